//! The tables that are not of a pile's values: of two numbers, of a lone head, or of outcomes.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use super::failure::Failure;
use crate::analysis::{Arena, Cell};
use crate::figure::words;
use crate::game::{Ending, MOST_COINS, Outcome, Stop, TableShape, TabledGame};
use crate::solve::Solver;

/// The last entry of each kind of table.
const MOST_PILES: u64 = 1_000_000;
const MOST_SIDE: u64 = 1_000;

pub(super) struct GameTable {
    game: TabledGame,
    from: u64,
    to: u64,
    /// What its one or two numbers are.
    names: Vec<String>,
    /// Row by row. Some pairs of numbers are no position.
    entries: Vec<Option<Cell>>,
}

#[derive(Serialize)]
pub(super) struct GameSummary {
    rules: String,
    #[serde(skip_serializing_if = "is_zero")]
    from: u64,
    to: u64,
    largest_value: Option<u64>,
    p_positions: usize,
    last_value: Option<u64>,
}

/// A table that starts at 0 does not say so.
pub(super) fn is_zero(from: &u64) -> bool {
    *from == 0
}

/// Where there is no finite value, the outcome is all that there is to write.
fn written(cell: Cell) -> String {
    cell.value().map_or_else(|| cell.outcome().to_string(), |value| value.to_string())
}

impl GameTable {
    pub(super) fn new(
        game: TabledGame,
        numbers: RangeInclusive<u64>,
        solver: &mut Solver,
    ) -> Result<Self, Failure> {
        let (rules, (from, to)) = (&game.rules, numbers.into_inner());
        let (names, most) = match rules.table_shape() {
            Some(TableShape::Piles) => (vec!["pile".to_owned()], MOST_PILES),
            Some(TableShape::Numbers) => (Vec::from_iter(rules.dial(0)), MOST_PILES),
            Some(TableShape::Heads) => (vec!["head".to_owned()], MOST_COINS),
            Some(TableShape::Pairs) | None => {
                ((0..2).filter_map(|slot| rules.dial(slot)).collect(), MOST_SIDE)
            }
        };
        if to > most {
            return Err(Stop::PastLimit(format!(
                "This kind of table may not go past the limit of {most}."
            ))
            .into());
        }
        let mut entries = Vec::new();
        if rules.is_pile() {
            entries.resize(to as usize + 1, Some(Cell::Outcome(Outcome::N)));
            let arena = Arena::of_game(rules, game.ending, 1).map_err(Failure::Unusable)?;
            for numbers in arena.p_positions(to, solver)? {
                entries[numbers[0] as usize] = Some(Cell::Outcome(Outcome::P));
            }
            entries.drain(..from as usize);
        } else {
            let side = to - from + 1;
            let state = |index: u64| match names.len() {
                1 => Some(rules.entry(from + index)),
                _ => rules.checked(&[from + index / side, from + index % side]).ok(),
            };
            // The largest comes first, so that the solver makes its own table only once.
            for index in (0..side.pow(names.len() as u32)).rev() {
                entries.push(
                    state(index)
                        .map(|state| Cell::of(&game.position(state.alone()), solver))
                        .transpose()?,
                );
            }
            entries.reverse();
        }
        Ok(Self { game, from, to, names, entries })
    }

    fn rows(&self) -> impl Iterator<Item = &[Option<Cell>]> {
        self.entries.chunks(if self.names.len() == 1 {
            1
        } else {
            (self.to - self.from) as usize + 1
        })
    }

    pub(super) fn json(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct GameTableJson {
            rules: String,
            #[serde(skip_serializing_if = "is_zero")]
            from: u64,
            #[serde(flatten)]
            entries: Value,
        }
        let entry = |entry: &Option<Cell>| match entry {
            None | Some(Cell::Infinite(_)) => Value::Null,
            Some(Cell::Value(value)) => value.0.into(),
            Some(cell) => cell.outcome().to_string().into(),
        };
        let (key, entries): (_, Value) = match self.names.len() {
            1 => ("values", self.entries.iter().map(entry).collect()),
            _ => {
                ("rows", self.rows().map(|row| row.iter().map(entry).collect::<Value>()).collect())
            }
        };
        let key = match self.game.ending {
            Ending::Normal => key,
            Ending::Misere => "outcomes",
        };
        GameTableJson {
            rules: self.game.to_string(),
            from: self.from,
            entries: json!({ key: entries }),
        }
    }

    pub(super) fn headings(&self) -> Vec<&str> {
        self.names.iter().map(String::as_str).chain([self.game.noun()]).collect()
    }

    /// The numbers of each position, and its entry.
    pub(super) fn records(&self) -> impl Iterator<Item = Vec<String>> {
        (self.from..).zip(self.rows()).flat_map(move |(first, row)| {
            (self.from..).zip(row).filter_map(move |(second, entry)| {
                let numbers = [first, second]
                    .into_iter()
                    .take(self.names.len())
                    .map(|number| number.to_string());
                Some(numbers.chain([written((*entry)?)]).collect())
            })
        })
    }

    pub(super) fn summary(&self) -> GameSummary {
        let entries = || self.entries.iter().flatten();
        GameSummary {
            rules: self.game.to_string(),
            from: self.from,
            to: self.to,
            largest_value: entries().filter_map(|entry| entry.value().map(|value| value.0)).max(),
            p_positions: entries().filter(|entry| entry.outcome().is_p()).count(),
            last_value: entries().next_back().and_then(|entry| entry.value().map(|value| value.0)),
        }
    }

    pub(super) fn write_summary(&self, out: &mut impl Write) -> io::Result<()> {
        let GameSummary { rules, from, to, largest_value, p_positions, .. } = self.summary();
        writeln!(out, "{rules}: {}\nNumbers:       {from} to {to}", self.game.rules.in_words())?;
        if let Some(value) = largest_value {
            writeln!(out, "Largest value: {value}")?;
        }
        writeln!(out, "P-positions:   {p_positions}")
    }

    pub(super) fn write(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}: {}\n", self.game, self.game.rules.in_words())?;
        let text = |entry: &Option<Cell>| entry.map_or("-".into(), written);
        let widest = self.entries.iter().map(|entry| text(entry).chars().count());
        let widest = widest.fold(self.to.to_string().len(), usize::max);
        let (width, columns) = match &self.names[..] {
            [down, across] => {
                writeln!(
                    out,
                    "Each {}, by {down} (down) and {across} (across):\n",
                    self.game.noun()
                )?;
                (
                    widest,
                    [String::new()]
                        .into_iter()
                        .chain((self.from..=self.to).map(|number| number.to_string()))
                        .collect_vec(),
                )
            }
            _ => (widest.max(7), self.headings().into_iter().map(words::capitalised).collect()),
        };
        let line =
            |cells: Vec<String>| cells.iter().map(|cell| format!("{cell:>width$}")).join("  ");
        writeln!(out, "{}", line(columns))?;
        for (number, row) in (self.from..).zip(self.rows()) {
            writeln!(
                out,
                "{}",
                line([number.to_string()].into_iter().chain(row.iter().map(text)).collect())
            )?;
        }
        Ok(())
    }
}
