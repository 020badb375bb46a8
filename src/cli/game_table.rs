//! The tables that are not of a pile's values: of two numbers, of a lone head, or of outcomes.

use crate::figure::words;
use std::io::{self, Write};

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use super::failure::Failure;
use crate::game::{Budget, Ending, Nimber, Outcome, Part, Position, Rules, State, Stop};
use crate::solve::Solver;
use crate::teach::Arena;

/// The last entry of each kind of table.
const MOST_PILES: u64 = 1_000_000;
const MOST_COINS: u64 = 10_000;
const MOST_SIDE: u64 = 1_000;

#[derive(Clone, Copy)]
enum TableEntry {
    Value(Nimber),
    Outcome(Outcome),
}

impl TableEntry {
    fn outcome(self) -> Outcome {
        match self {
            Self::Value(value) => value.outcome(),
            Self::Outcome(outcome) => outcome,
        }
    }

    fn value(self) -> Option<u64> {
        match self {
            Self::Value(value) => Some(value.0),
            Self::Outcome(_) => None,
        }
    }

    fn text(self) -> String {
        self.value().map_or_else(|| self.outcome().to_string(), |value| value.to_string())
    }
}

pub(super) struct GameTable {
    rules: Rules,
    ending: Ending,
    to: u64,
    /// What its one or two numbers are.
    names: Vec<String>,
    /// Row by row. Some pairs of numbers are no position.
    entries: Vec<Option<TableEntry>>,
}

#[derive(Serialize)]
pub(super) struct GameSummary {
    rules: String,
    to: u64,
    largest_value: Option<u64>,
    p_positions: usize,
    last_value: Option<u64>,
}

impl GameTable {
    pub(super) fn new(
        rules: &Rules,
        ending: Ending,
        to: u64,
        solver: &mut Solver,
        budget: &Budget,
    ) -> Result<Self, Failure> {
        let (names, most) = match (rules.dial(0), rules.dial(1)) {
            _ if rules.is_pile() => (vec!["pile".to_owned()], MOST_PILES),
            _ if rules.lone_piece(0).is_some() => (vec!["head".to_owned()], MOST_COINS),
            (Some(first), Some(second)) => (vec![first, second], MOST_SIDE),
            _ => {
                return Err(Failure::Unusable(format!(
                    "{} has no table, since its positions are not one or two numbers. Try nimlab solve.",
                    rules.title()
                )));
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
            entries.resize(to as usize + 1, Some(TableEntry::Outcome(Outcome::N)));
            for numbers in Arena::of_game(rules, ending, 1)
                .map_err(Failure::Unusable)?
                .p_positions(to, solver, budget)?
            {
                entries[numbers[0] as usize] = Some(TableEntry::Outcome(Outcome::P));
            }
        } else {
            let count = (to + 1).pow(names.len() as u32);
            let state = |index: u64| -> Option<State> {
                rules
                    .lone_piece(index)
                    .or_else(|| rules.checked(&[index / (to + 1), index % (to + 1)]).ok())
            };
            // The largest comes first, so that the solver makes its own table only once.
            for index in (0..count).rev() {
                let position = state(index).map(|state| {
                    Position::new([Part { rules: rules.clone(), state }]).with_ending(ending)
                });
                entries.push(match (position, ending) {
                    (None, _) => None,
                    (Some(position), Ending::Normal) => {
                        Some(TableEntry::Value(solver.values(&position, budget)?.into_iter().sum()))
                    }
                    (Some(position), Ending::Misere) => {
                        Some(TableEntry::Outcome(solver.judge(&position, budget)?.outcome()))
                    }
                });
            }
            entries.reverse();
        }
        Ok(Self { rules: rules.clone(), ending, to, names, entries })
    }

    fn name(&self) -> String {
        match self.ending {
            Ending::Normal => self.rules.to_string(),
            Ending::Misere => format!("misere {}", self.rules),
        }
    }

    fn noun(&self) -> &'static str {
        match self.ending {
            Ending::Normal => "value",
            Ending::Misere => "outcome",
        }
    }

    fn rows(&self) -> impl Iterator<Item = &[Option<TableEntry>]> {
        self.entries.chunks(if self.names.len() == 1 { 1 } else { self.to as usize + 1 })
    }

    pub(super) fn json(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct GameTableJson {
            rules: String,
            #[serde(flatten)]
            entries: Value,
        }
        let entry = |entry: &Option<TableEntry>| {
            entry.map_or(Value::Null, |entry| {
                entry.value().map_or_else(|| entry.text().into(), Value::from)
            })
        };
        let (key, entries): (_, Value) = match self.names.len() {
            1 => ("values", self.entries.iter().map(entry).collect()),
            _ => {
                ("rows", self.rows().map(|row| row.iter().map(entry).collect::<Value>()).collect())
            }
        };
        let key = match self.ending {
            Ending::Normal => key,
            Ending::Misere => "outcomes",
        };
        GameTableJson { rules: self.name(), entries: json!({ key: entries }) }
    }

    pub(super) fn headings(&self) -> Vec<&str> {
        self.names.iter().map(String::as_str).chain([self.noun()]).collect()
    }

    /// The numbers of each position, and its entry.
    pub(super) fn records(&self) -> impl Iterator<Item = Vec<String>> {
        self.rows().enumerate().flat_map(move |(first, row)| {
            row.iter().enumerate().filter_map(move |(second, entry)| {
                let numbers = [first, second]
                    .into_iter()
                    .take(self.names.len())
                    .map(|number| number.to_string());
                Some(numbers.chain([entry.as_ref()?.text()]).collect())
            })
        })
    }

    pub(super) fn summary(&self) -> GameSummary {
        let entries = || self.entries.iter().flatten();
        GameSummary {
            rules: self.name(),
            to: self.to,
            largest_value: entries().filter_map(|entry| entry.value()).max(),
            p_positions: entries().filter(|entry| entry.outcome().is_p()).count(),
            last_value: entries().next_back().and_then(|entry| entry.value()),
        }
    }

    pub(super) fn write_summary(&self, out: &mut impl Write) -> io::Result<()> {
        let GameSummary { rules, to, largest_value, p_positions, .. } = self.summary();
        writeln!(out, "{rules}: {}\nNumbers:       0 to {to}", self.rules.in_words())?;
        if let Some(value) = largest_value {
            writeln!(out, "Largest value: {value}")?;
        }
        writeln!(out, "P-positions:   {p_positions}")
    }

    pub(super) fn write(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}: {}\n", self.name(), self.rules.in_words())?;
        let text = |entry: &Option<TableEntry>| entry.map_or("-".into(), TableEntry::text);
        let widest = self.summary().largest_value.unwrap_or(0).max(self.to).to_string().len();
        let (width, columns) = match &self.names[..] {
            [down, across] => {
                writeln!(out, "Each {}, by {down} (down) and {across} (across):\n", self.noun())?;
                (
                    widest,
                    [String::new()]
                        .into_iter()
                        .chain((0..=self.to).map(|number| number.to_string()))
                        .collect_vec(),
                )
            }
            _ => (widest.max(7), self.headings().into_iter().map(words::capitalised).collect()),
        };
        let line =
            |cells: Vec<String>| cells.iter().map(|cell| format!("{cell:>width$}")).join("  ");
        writeln!(out, "{}", line(columns))?;
        for (number, row) in self.rows().enumerate() {
            writeln!(
                out,
                "{}",
                line([number.to_string()].into_iter().chain(row.iter().map(text)).collect())
            )?;
        }
        Ok(())
    }
}
