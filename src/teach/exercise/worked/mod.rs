//! Worked solutions. Every number in them comes from the solver.

mod patterns;
mod positions;

use itertools::Itertools;
use patterns::{pattern, period};

use super::{Attempt, Task};
use crate::analysis::Labels;
use crate::draw::{BitGrid, BitRow, Diagram};
use crate::explain::{Block, equation};
use crate::figure::Rich;
use crate::game::{Nimber, Position, mex};
use crate::rules::piles;
use crate::solve::{Solved, Solver};
use crate::teach::REMAINDER;

/// How far a guess in one, two or three letters is tried.
pub(super) const GUESSED_TO: [u64; 3] = [200, 30, 12];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Worked {
    /// An attempt that is right.
    pub(crate) answer: Attempt,
    /// The answer in a line, and then how to get it.
    pub(crate) result: String,
    pub(crate) blocks: Vec<Block>,
    pub(crate) diagram: Option<Diagram>,
}

fn text(text: impl Into<Rich>) -> Block {
    Block::Text(text.into())
}

/// What follows a list of winning moves that stops after `shown` of them.
pub(super) fn moves_left_out(count: usize, shown: usize) -> Option<String> {
    (count > shown).then(|| "More moves win too.".into())
}

/// The sentences that give the answer to a guess in the form that its box takes.
pub(super) fn rule_to_type(rule: &str) -> Vec<String> {
    let mut sentences = Vec::new();
    if !rule.is_empty() {
        sentences.push(format!("You can type that as “{rule}”."));
    }
    if rule.contains('%') {
        sentences.push(REMAINDER.into());
    }
    sentences
}

pub(crate) fn bundles(number: u64) -> String {
    if number == 0 {
        "0".into()
    } else {
        Nimber(number).ones().map(|column| 1u64 << column).join(" + ")
    }
}

pub(super) fn columns(numbers: &[u64], total: &str) -> Diagram {
    let rows = numbers.iter().map(|&number| BitRow::new("", Nimber(number))).collect();
    let sum = numbers.iter().copied().map(Nimber).sum();
    Diagram::Bits(BitGrid {
        rows,
        totals: Vec::from_iter((numbers.len() > 1).then(|| BitRow::new(total, sum))),
        as_bundles: false,
    })
}

impl Worked {
    fn typed(answer: impl ToString, blocks: Vec<Block>, diagram: Option<Diagram>) -> Self {
        let result = answer.to_string();
        Self {
            answer: Attempt { texts: [result.clone(), String::new()], ..Attempt::default() },
            result,
            blocks,
            diagram,
        }
    }

    fn adding(numbers: &[u64], lead: String, total: &str) -> Self {
        let values = numbers.iter().copied().map(Nimber).collect_vec();
        let sum: Nimber = values.iter().copied().sum();
        let lines = numbers
            .iter()
            .map(|&number| Block::Item(format!("{number} = {}", bundles(number)).into()));
        let end = [
            text(format!("Equal bundles cancel in pairs, leaving {}.", bundles(sum.0))),
            Block::Formula(equation(&values, sum)),
        ];
        Self::typed(
            sum,
            [text(lead)].into_iter().chain(lines).chain(end).collect(),
            Some(columns(numbers, total)),
        )
    }
}

impl Task {
    pub(crate) fn worked(&self, solver: &mut Solver) -> Solved<Worked> {
        Ok(match self {
            Self::Binary(number) => {
                let blocks = vec![
                    text(
                        "Keep taking the largest power of two that fits. Write 1 for each \
                         that you use, and 0 for each that you skip.",
                    ),
                    Block::Formula(format!("{number} = {}", bundles(*number)).into()),
                ];
                Worked::typed(format!("{number:b}"), blocks, Some(columns(&[*number], "")))
            }
            Self::NimSum(numbers) => {
                Worked::adding(numbers, "Break each number into bundles.".into(), "Nim-sum")
            }
            Self::Equation { known, sum } => Worked::adding(
                &[*known, *sum],
                format!(
                    "Add {known} to both sides, without carrying. It cancels on the left, so x = {known} ⊕ {sum}."
                ),
                "x",
            ),
            Self::Mex(numbers) => {
                let mex = mex(&numbers.iter().copied().map(Nimber).collect_vec());
                let reason = match mex.0 {
                    0 => "Count up from 0. It is missing already.".into(),
                    1 => "Count up from 0, which is there. But 1 is not.".into(),
                    _ => format!(
                        "Count up from 0. Every number up to {} is there, but {mex} is not.",
                        mex.0 - 1
                    ),
                };
                Worked::typed(mex, vec![text(reason)], None)
            }
            Self::Winner(position)
            | Self::Value(position)
            | Self::Moves(position)
            | Self::Sum(position) => self.solved(position, solver)?,
            Self::Table(_, labels) | Self::Graph(_, labels) => self.filled_in(*labels, solver)?,
            Self::Period(pile) => period(pile, solver)?,
            Self::Guess(position, letters) => pattern(position, *letters, solver)?,
            Self::Disguise(board) => {
                let disguise =
                    board.rules.theorem().and_then(|theorem| theorem.disguise(&board.state));
                let (mapping, hidden) =
                    disguise.map(|disguise| (disguise.mapping, disguise.piles)).unwrap_or_default();
                let nim = piles(hidden.iter().copied());
                let (values, listed) = (solver.values(&nim)?, hidden.iter().join(", "));
                let sum: Nimber = values.iter().copied().sum();
                let mut worked = Worked::typed(
                    &listed,
                    vec![text(mapping), Block::Formula(equation(&values, sum))],
                    Some(Diagram::Bits(BitGrid::new(&nim, &values))),
                );
                let found = match hidden.is_empty() {
                    true => "There are no piles".into(),
                    false => format!("The piles are {listed}"),
                };
                worked.answer.outcome = Some(sum.outcome());
                worked.result = format!("{found}, so it is {}.", sum.outcome());
                worked
            }
            Self::Design { piles: count, all_differ, sum } => {
                let sum = sum.unwrap_or(1);
                // The last pile is whatever makes the nim-sum right.
                let complete = |mut sizes: Vec<u64>| {
                    sizes.push(sizes.iter().fold(sum, |last, size| last ^ size));
                    sizes
                };
                let has_three =
                    |sizes: &Vec<u64>| sizes.iter().filter(|&&size| size ^ sum < size).count() == 3;
                let mut designs = (1..32).combinations(count - 1).map(complete).filter(has_three);
                let sizes = designs
                    .find(|sizes| !sizes.contains(&0) && (!all_differ || sizes.iter().all_unique()))
                    .unwrap_or_default();
                let nim = piles(sizes.iter().copied());
                let blocks = vec![text(
                    "A pile has a winning move exactly when it has a 1 in the leftmost odd \
                     column. So give three piles a 1 there, and make every column to its left \
                     even. Many answers work.",
                )];
                Worked::typed(
                    sizes.iter().join(", "),
                    blocks,
                    Some(Diagram::Bits(BitGrid::new(&nim, &solver.values(&nim)?))),
                )
            }
        })
    }
}

/// What belongs in the cell for a position.
pub(super) fn label(position: &Position, labels: Labels, solver: &mut Solver) -> Solved<u64> {
    let verdict = solver.judge(position)?;
    Ok(verdict
        .value()
        .filter(|_| labels == Labels::Values)
        .map_or(verdict.outcome().height(), |value| value.0))
}
