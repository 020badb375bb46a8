//! Marking an attempt, and working out from a wrong one what went wrong.

mod cells;
mod numbers;
mod positions;

use itertools::Itertools;
pub(super) use positions::usual_values;

use super::mistakes::{Diagnosis, Mistake};
use super::worked::{GUESSED_TO, label};
use super::{Attempt, Task};
use crate::explain::Block;
use crate::figure::words;
use crate::game::{Nimber, Position};
use crate::rules::piles;
use crate::solve::{Solved, Solver, Stop};
use crate::syntax::{ParseError, parse_number};
use crate::teach::{Arena, Guess, parse_guess, parse_worded_guess};

/// A guess that lasts this long has seen a pattern.
const CONVINCING: u64 = 9;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Marking {
    Right,
    /// Something is missing or cannot be read. That is no mistake yet.
    Unfinished(String),
    Wrong(Diagnosis),
}

/// Why marking stops short of "right".
enum Halt {
    Marked(Marking),
    Stopped(Stop),
}

type Checked<T = ()> = Result<T, Halt>;

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Fault(why) => unfinished(why),
            stop => Self::Stopped(stop),
        }
    }
}

impl From<Diagnosis> for Halt {
    fn from(diagnosis: Diagnosis) -> Self {
        Self::Marked(Marking::Wrong(diagnosis))
    }
}

impl From<ParseError> for Halt {
    fn from(error: ParseError) -> Self {
        unfinished(error.to_string())
    }
}

fn unfinished(why: impl Into<String>) -> Halt {
    Halt::Marked(Marking::Unfinished(why.into()))
}

fn slip(text: String) -> Checked {
    Err(Mistake::Slip.at(text).into())
}

fn nim_sizes(text: &str) -> Checked<Vec<u64>> {
    let position: Position = text.parse()?;
    match position.is_nim() && !position.is_misere() {
        true => Ok(position.parts().iter().map(|part| part.state.size()).collect()),
        false => Err(unfinished("Give the sizes of some Nim piles, such as 3, 5, 7.")),
    }
}

impl Task {
    pub(crate) fn mark(&self, attempt: &Attempt, solver: &mut Solver) -> Solved<Marking> {
        match self.check(attempt, solver) {
            Ok(()) => Ok(Marking::Right),
            Err(Halt::Marked(Marking::Wrong(diagnosis))) => {
                diagnosis.in_full(solver).map(Marking::Wrong)
            }
            Err(Halt::Marked(marking)) => Ok(marking),
            Err(Halt::Stopped(stop)) => Err(stop),
        }
    }

    /// Whether each cell is right, for those that are filled in.
    pub(crate) fn mark_cells(
        &self,
        attempt: &Attempt,
        solver: &mut Solver,
    ) -> Solved<Vec<Option<bool>>> {
        let labels = self.form().cells.unwrap_or_default();
        let cells = self.cells(&solver.budget())?;
        let mark = |(cell, given): (&Position, &Option<u64>)| {
            given.map(|given| Ok(given == label(cell, labels, solver)?)).transpose()
        };
        cells.iter().zip(&attempt.cells).map(mark).collect()
    }

    fn check(&self, attempt: &Attempt, solver: &mut Solver) -> Checked {
        let form = self.form();
        if let Some((name, _)) =
            form.boxes.iter().zip(&attempt.texts).find(|(_, text)| text.trim().is_empty())
        {
            return Err(unfinished(format!("Fill in “{name}” first.")));
        } else if form.outcome && attempt.outcome.is_none() {
            return Err(unfinished("Say who wins first."));
        }
        let [first, second] = &attempt.texts;
        match self {
            Self::Binary(number) => numbers::binary(*number, first),
            Self::NimSum(terms) => {
                numbers::in_decimal(first, |given| numbers::nim_sum(terms, given))
            }
            Self::Equation { known, sum } => {
                numbers::in_decimal(first, |given| numbers::equation(*known, *sum, given))
            }
            Self::Mex(list) => numbers::mex(list, parse_number(first)?),
            Self::Winner(position)
            | Self::Value(position)
            | Self::Moves(position)
            | Self::Sum(position) => {
                if !form.boxes.is_empty() {
                    let is_sum = position.parts().len() > 1;
                    let mut check = |given| positions::value(position, given, solver);
                    if is_sum {
                        numbers::in_decimal(first, check)
                    } else {
                        check(parse_number(first)?)
                    }?;
                }
                let moves = form.moves.map(|_| &attempt.moves[..]);
                positions::verdict(
                    position,
                    attempt.outcome.filter(|_| form.outcome),
                    moves,
                    solver,
                )
            }
            Self::Table(_, labels) | Self::Graph(_, labels) => {
                cells::all(&self.cells(&solver.budget())?, &attempt.cells, *labels, solver)
            }
            Self::Period(pile) => {
                numbers::period(pile, parse_number(first)?, parse_number(second)?, solver)
            }
            Self::Guess(position, letters) => guess(position, *letters, first, solver),
            Self::Disguise(board) => {
                let hidden =
                    board.rules.theorem().and_then(|theorem| theorem.disguise(&board.state));
                let standing = |sizes: Vec<u64>| {
                    sizes.into_iter().filter(|&size| size > 0).sorted().collect_vec()
                };
                let given = standing(nim_sizes(first)?);
                match hidden.filter(|hidden| standing(hidden.piles.clone()) != given) {
                    Some(hidden) => slip(format!("Those are not the piles. {}", hidden.mapping)),
                    None => positions::verdict(&piles(given), attempt.outcome, None, solver),
                }
            }
            Self::Design { piles: count, all_differ, sum } => {
                design(&nim_sizes(first)?, *count, *all_differ, *sum, solver)
            }
        }
    }
}

fn guess(position: &Position, letters: usize, text: &str, solver: &mut Solver) -> Checked {
    let example = [
        "“every tenth number”, “1, 5, 9, 13” or “n is even”",
        "“a = 2b” or “a + b is even”",
        "“a\u{a0}+\u{a0}b\u{a0}=\u{a0}c” or “all the same”",
    ][letters - 1];
    let condition = parse_worded_guess(text, letters).map_err(|error| {
        // A fault in a formula is worth naming, but a parser's view of a sentence is not.
        let why = if text.contains(['=', '%', '<', '>']) {
            error.to_string()
        } else {
            "Nimlab cannot read that yet.".into()
        };
        unfinished(format!("{why} Try a few words or a formula, such as {example}."))
    })?;
    let reading = parse_guess(text)
        .is_err()
        .then(|| Block::Text(format!("Your rule was read as “{}”.", condition.in_words()).into()));
    let arena = Arena::round(position, letters).filter(|_| condition.variables().len() == letters);
    let arena = arena.ok_or_else(|| {
        unfinished(format!("Write the rule with {}.", ["n", "a and b", "a, b and c"][letters - 1]))
    })?;
    let guess = Guess::Condition(condition);
    let trial = guess.test(&arena, Some(GUESSED_TO[letters - 1]), solver)?;
    let Some(refutation) = &trial.refutation else { return Ok(()) };
    let counters: u64 = arena.numbers_of(&refutation.counterexample).into_iter().flatten().sum();
    let mistake = if counters >= CONVINCING { Mistake::EarlyPattern } else { Mistake::Slip };
    Err(Diagnosis {
        mistake,
        blocks: reading
            .into_iter()
            .chain(trial.in_words(&arena).into_iter().map(Block::Text))
            .collect(),
        picture: None,
    }
    .into())
}

fn design(
    sizes: &[u64],
    count: usize,
    all_differ: bool,
    sum: Option<u64>,
    solver: &mut Solver,
) -> Checked {
    if sizes.len() != count || sizes.contains(&0) || (all_differ && !sizes.iter().all_unique()) {
        return Err(unfinished(format!(
            "Use {}, none empty{}.",
            words::count(count, "pile"),
            if all_differ { " and all different" } else { "" }
        )));
    }
    let solution = solver.solve(&piles(sizes.iter().copied()))?;
    let found = solution.verdict.value().unwrap_or_default();
    match (solution.winning_moves.len(), found.ones().next()) {
        _ if sum.is_some_and(|sum| Nimber(sum) != found) => {
            slip(format!("The nim-sum of your piles is {found}."))
        }
        (3, _) => Ok(()),
        (_, None) => slip("Your piles have a nim-sum of 0, so no move wins.".into()),
        (moves, Some(column)) => slip(format!(
            "Your piles have {}: one for each pile with a 1 in the leftmost odd column, the {}s.",
            words::count(moves, "winning move"),
            words::power_of_two(column)
        )),
    }
}
