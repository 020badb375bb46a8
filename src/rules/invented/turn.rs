//! `turn{…}`: a row or a grid of coins, which is the sum of its heads.

use std::ops::RangeInclusive;

use itertools::{Itertools, iproduct};
use kurbo::Size;

use super::coin_grid::{self, CoinGrid};
use super::listed::narrowed;
use super::turnings::Turnings;
use super::{RuleText, distinct};
use crate::figure::{Rich, rich, words};
use crate::game::{
    Budget, Canvas, Citation, Finding, FoundMoves, Gesture, Kind, Leaves, MoveWords, Moves, Nimber,
    Place, RuleBoard, RuleNotation, RuleStates, RuleWords, Ruleset, Solved, State, Theorem,
};
use crate::rules::coin_row::{self, heads, turned};
use crate::rules::props::nim_sum_in_words;
use crate::syntax::{Invention, Parsed, Reader};

/// The most heads that the working goes through one by one.
const HEADS_SHOWN: usize = 6;

/// A row is laid out as in `coin_row`, and a grid as in `coin_grid`.
pub(super) struct TurnGame {
    text: RuleText,
    /// Only a grid has more than one row.
    rows: Option<Turnings>,
    columns: Turnings,
}

/// The value of a lone head in each row, and in each column.
struct Singles {
    rows: Vec<Nimber>,
    columns: Vec<Nimber>,
}

/// "row 2", "rows 1 and 3", "coins 2 to 5".
fn lines(noun: &str, places: &[usize]) -> String {
    format!("{noun}{} {}", words::one_or_many(places.len(), "", "s"), numbered(places))
}

fn numbered(places: &[usize]) -> String {
    match places {
        [first, _, .., last] if last - first + 1 == places.len() => {
            format!("{} to {}", first + 1, last + 1)
        }
        _ => words::list(places.iter().map(|&at| at as u64 + 1), "and").to_string(),
    }
}

impl TurnGame {
    pub(super) fn new(text: RuleText) -> Self {
        let (first, second) = (Turnings::new(&text.rule.moves), Turnings::new(&text.rule.columns));
        match text.rule.is_grid() {
            true => Self { text, rows: Some(first), columns: second },
            false => Self { text, rows: None, columns: first },
        }
    }

    fn grid<'a>(&self, state: &'a State) -> CoinGrid<'a> {
        if self.rows.is_some() { CoinGrid::of(state) } else { CoinGrid::of_row(state) }
    }

    /// As far as the last head.
    fn singles(&self, state: &State, budget: &Budget) -> Solved<Singles> {
        let reach = |[rows, columns]: [usize; 2], [row, column]: [usize; 2]| {
            [rows.max(row + 1), columns.max(column + 1)]
        };
        let [rows, columns] = self.grid(state).heads().fold([0; 2], reach);
        let rows = self.rows.as_ref().map_or(Ok(vec![Nimber(1)]), |it| it.values(rows, budget))?;
        Ok(Singles { rows, columns: self.columns.values(columns, budget)? })
    }

    /// For a state that the solver has prepared, and for any other that takes little work.
    fn known_singles(&self, state: &State) -> Option<Singles> {
        self.singles(state, &Budget::new(Budget::DEFAULT / 16)).ok()
    }

    /// The rows and the columns of each move from a head.
    fn crossings<'a>(
        &'a self,
        [row, column]: [usize; 2],
        budget: &'a Budget,
    ) -> impl Iterator<Item = Solved<[Vec<usize>; 2]>> + 'a {
        let only = self.rows.is_none().then(|| Ok(vec![0]));
        let rows = self.rows.iter().flat_map(move |it| it.with(row, budget)).chain(only);
        rows.flat_map(move |rows| {
            let fault = rows.as_ref().err().cloned().map(Err);
            let columns = self.columns.with(column, budget);
            fault.into_iter().chain(columns.map(move |columns| Ok([rows.clone()?, columns?])))
        })
    }

    fn after(&self, state: &State, [rows, columns]: &[Vec<usize>; 2]) -> State {
        let grid = self.grid(state);
        let mut slots = state.to_vec();
        for (&row, &column) in iproduct!(rows, columns) {
            slots[grid.slot([row, column])] ^= 1;
        }
        slots.into_iter().collect()
    }

    /// The rows and the columns in which two states differ.
    fn changed(&self, from: &State, to: &State) -> [Vec<usize>; 2] {
        let grid = self.grid(from);
        let coins =
            grid.places().filter(|&at| from[grid.slot(at)] != to[grid.slot(at)]).collect_vec();
        [0, 1].map(|axis| coins.iter().map(|at| at[axis]).sorted().dedup().collect())
    }
}

impl Singles {
    fn head(&self, [row, column]: [usize; 2]) -> Nimber {
        self.rows[row].times(self.columns[column])
    }

    /// The nim-sums of some rows' values and of some columns'.
    fn sums(&self, [rows, columns]: &[Vec<usize>; 2]) -> [Nimber; 2] {
        [(rows, &self.rows), (columns, &self.columns)]
            .map(|(places, values)| places.iter().map(|&at| values[at]).sum())
    }
}

impl Ruleset for TurnGame {
    fn moves<'a>(&'a self, state: &'a State, budget: &'a Budget) -> FoundMoves<'a> {
        // Only moves from one head can be alike, and their lines are shorter to keep than their grids.
        let crossings = self.grid(state).heads().flat_map(|head| {
            distinct(self.crossings(head, budget).map_ok(Some), |[rows, columns]| {
                rows.len() + columns.len()
            })
        });
        let moves = crossings.map(|crossing| {
            budget.spend(Budget::for_move(state) / 8)?;
            Ok(self.after(state, &crossing?).alone())
        });
        Box::new(moves.take_while_inclusive(Result::is_ok))
    }

    fn allows(&self, state: &State, leaves: &[State]) -> bool {
        let [left] = leaves else { return false };
        if left.len() != state.len() {
            return false;
        }
        let (wanted, budget) = (self.changed(state, left), Budget::new(Budget::DEFAULT / 16));
        let Some((&row, &column)) = wanted[0].last().zip(wanted[1].last()) else { return false };
        state[self.grid(state).slot([row, column])] == 1
            && self.after(state, &wanted) == *left
            && self.crossings([row, column], &budget).map_while(Result::ok).contains(&wanted)
    }

    fn kind(&self) -> Kind {
        Kind::Board
    }

    fn theorem(&self) -> Option<&dyn Theorem> {
        Some(self)
    }

    fn prepare(&self, state: &State, budget: &Budget) -> Solved<()> {
        self.singles(state, budget).map(drop)
    }

    fn checked(&self, numbers: &[u64]) -> Result<State, String> {
        let is_grid = || numbers.len() > 1 && (numbers.len() as u64 - 1).is_multiple_of(numbers[0]);
        let coins = numbers.iter().skip(usize::from(self.rows.is_some()));
        match { coins }.all(|&coin| coin <= 1) && (self.rows.is_none() || is_grid()) {
            true => Ok(numbers.iter().copied().collect()),
            false => Err("A position of this game is made of coins.".into()),
        }
    }
}

impl RuleNotation for TurnGame {
    fn notation(&self) -> String {
        self.text.notation()
    }

    fn invention(&self) -> Option<&Invention> {
        Some(&self.text.rule)
    }

    fn read_states(&self, reader: &mut Reader<'_>) -> Parsed<Vec<State>> {
        let read = if self.rows.is_some() { coin_grid::read } else { coin_row::read };
        Ok(vec![read(reader.state_text())?])
    }

    fn write_state(&self, state: &State) -> String {
        self.grid(state).write()
    }
}

impl RuleWords for TurnGame {
    fn title(&self) -> String {
        self.text.title()
    }

    fn in_words(&self) -> String {
        self.text.in_words()
    }

    fn describe(&self, from: &State, leaves: &[State], _: &str) -> MoveWords {
        let ([rows, columns], left) =
            (self.changed(from, &leaves[0]), self.write_state(&leaves[0]));
        match self.rows {
            Some(_) => MoveWords::new(
                format!("Turn {}, {}", lines("row", &rows), lines("column", &columns)),
                format!(", leaving {left}"),
            ),
            None => MoveWords {
                brief: format!("Turn {}", numbered(&columns)),
                sentence: format!("Turn {}, leaving {left}", lines("coin", &columns)),
            },
        }
    }
}

impl RuleStates for TurnGame {
    fn heads_at(&self, places: &[u64]) -> Option<State> {
        self.rows.is_none().then(|| coin_row::with_heads(places))
    }

    fn heads_in(&self, coins: &State) -> Option<Vec<u64>> {
        self.rows.is_none().then(|| heads(coins).map(|head| head as u64 + 1).collect())
    }

    fn dealt(&self, _: &State, roll: &mut dyn FnMut(RangeInclusive<u64>) -> u64) -> Option<State> {
        let coins = (0..16).map(|_| u64::from(roll(1..=4) == 1));
        self.rows.as_ref().map(|_| [4].into_iter().chain(coins).collect())
    }
}

impl RuleBoard for TurnGame {
    /// The coins of a run or a rectangle may be chosen by its two ends.
    fn gesture(&self, state: &State, places: &[Place]) -> Option<Gesture> {
        let (grid, moves) = (self.grid(state), self.text.offered(self, state));
        let turns = |leaves: &Leaves, [slot, _]: Place| {
            leaves[0].get(slot as usize) != state.get(slot as usize)
        };
        let is_coin = |&[slot, other]: &Place| {
            other == 0 && grid.places().any(|at| grid.slot(at) as u64 == slot)
        };
        if places.is_empty() || !places.iter().all(is_coin) {
            return None;
        }
        let exact = turned(state, |slot| places.contains(&[slot as u64, 0]));
        let corners = self.changed(state, &exact);
        let filled = corners.clone().map(|ends| (ends[0]..=ends[ends.len() - 1]).collect_vec());
        let meanings = [exact, self.after(state, &corners), self.after(state, &filled)];
        let meant = meanings.iter().find(|&left| moves.iter().any(|leaves| leaves[0] == *left));
        narrowed(&moves, places, turns, |leaves, _| Some(&leaves[0]) == meant)
    }

    fn least_room(&self, state: &State) -> Size {
        if self.rows.is_some() {
            self.grid(state).least_room()
        } else {
            coin_row::least_room(state)
        }
    }

    fn draw(&self, state: &State, canvas: &mut Canvas<'_>) {
        let singles =
            canvas.shows_values.then(|| self.singles(state, &Budget::glance()).ok()).flatten();
        if self.rows.is_some() {
            canvas.play_hint = "Choose the coins to turn, or two opposite corners of them.";
            return coin_grid::draw(
                state,
                canvas,
                singles.as_ref().map(|it| [&it.rows[..], &it.columns]),
            );
        }
        canvas.play_hint = coin_row::HOW_TO_TURN;
        coin_row::draw(state, canvas, |at| Some(singles.as_ref()?.columns[at].0));
    }
}

impl Theorem for TurnGame {
    fn citation(&self) -> Citation {
        match self.rows {
            Some(_) => Citation::quoted("the Tartan theorem"),
            None => Citation::proved("the rule of single heads"),
        }
    }

    fn value(&self, state: &State) -> Option<Nimber> {
        let singles = self.known_singles(state)?;
        Some(self.grid(state).heads().map(|head| singles.head(head)).sum())
    }

    fn moves_to<'a>(&'a self, _: &'a State, _: Nimber) -> Option<Moves<'a>> {
        None
    }

    /// Turning a coin either way changes the value by that of a lone head in its place.
    fn finding(&self, state: &State, target: Nimber) -> Option<Finding> {
        let (singles, budget) = (self.known_singles(state)?, Budget::new(Budget::DEFAULT / 64));
        let (value, grid) = (self.value(state)?, self.grid(state));
        let change = value ^ target;
        let all = grid.heads().flat_map(|head| self.crossings(head, &budget)).map_while(Result::ok);
        let crossing = { all }.find(|crossing| {
            let [rows, columns] = singles.sums(crossing);
            rows.times(columns) == change
        })?;
        let worth = |noun: &str, places: &[usize], values: &[Nimber]| {
            let values = places.iter().map(|&at| values[at].0).collect_vec();
            let verb = words::one_or_many(places.len(), " is worth ", " are worth ");
            rich![words::capitalised(&lines(noun, places)), verb, nim_sum_in_words(&values), "."]
        };
        let needed = format!(
            "To go from {value} to {target}, the change must be {value} ⊕ {target} = {change}."
        );
        let [rows, columns] = singles.sums(&crossing);
        let (method, lines) = match self.rows {
            Some(_) => (
                "A move changes the value by the nim-sum of its rows' values, nim-multiplied by \
                 the nim-sum of its columns' values.",
                vec![
                    worth("row", &crossing[0], &singles.rows),
                    worth("column", &crossing[1], &singles.columns),
                    rich![format!("{rows} ⊗ {columns} = "), Rich::strong(change), ", as needed."],
                ],
            ),
            None => (
                "Turning a coin either way changes the value by that of a lone head in its place.",
                vec![worth("coin", &crossing[1], &singles.columns)],
            ),
        };
        let leaves = self.after(state, &crossing).alone();
        Some(Finding { leaves, method: format!("{method} {needed}").into(), lines })
    }

    fn statement(&self) -> Rich {
        match self.rows {
            Some(_) => {
                "A grid is worth the nim-sum of its heads, each taken alone. A head is worth \
                 the nim-product ⊗ of two values: that of its row, and that of its column, each \
                 found as in a game on one line of coins."
            }
            None => {
                "A row is worth the nim-sum of its heads, each taken alone. The value of a \
                 lone head is the mex of what its moves leave, so those are found from the left."
            }
        }
        .into()
    }

    fn working(&self, state: &State) -> Vec<Rich> {
        let (mut working, heads) = (vec![self.statement()], self.grid(state).heads().collect_vec());
        let Some(singles) = self.known_singles(state) else { return working };
        let table = |noun: &str, values: &[Nimber]| {
            let values = words::abridged(values.iter().copied(), 17, "other");
            rich![format!("From {noun} 1 on, the values are "), Rich::join(values, ", "), "."]
        };
        let product = |&[row, column]: &[usize; 2]| {
            let (a, b) = (singles.rows[row], singles.columns[column]);
            let place = format!("The head in row {}, column {}", row + 1, column + 1);
            rich![format!("{place} is worth {a} ⊗ {b} = "), Rich::strong(a.times(b)), "."]
        };
        match (&self.rows, heads.is_empty()) {
            (_, true) => {}
            (Some(_), _) => {
                working.extend([table("row", &singles.rows), table("column", &singles.columns)]);
                working.extend(heads.iter().take(HEADS_SHOWN).map(product));
                working
                    .extend((heads.len() > HEADS_SHOWN).then(|| "And so on for the rest.".into()));
            }
            (None, _) => {
                let places = words::shortened(heads.iter().map(|head| head[1] as u64 + 1), 8);
                let lead = words::one_or_many(
                    heads.len(),
                    "The one head is in place ",
                    "The heads are in places ",
                );
                working.extend([
                    table("place", &singles.columns),
                    rich![lead, words::list(places, "and"), "."],
                ]);
            }
        }
        let values = heads.iter().map(|&head| singles.head(head).0).collect_vec();
        let lead = words::one_or_many(values.len(), "The head is worth ", "The heads are worth ");
        working.push(match values.is_empty() {
            true => "With no head, the value is 0.".into(),
            false => rich![lead, nim_sum_in_words(&values), "."],
        });
        working
    }
}
