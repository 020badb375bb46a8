//! What other programs may call.

use crate::explain::write_explanation;
use crate::game::{Outcome, Position};
use crate::notation::readable_after;
use crate::solve::{Budget, Solver, Stop};

/// A position that could not be solved, because it is past a limit or needs too much work.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct SolveError(Stop);

/// Who wins a position, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// Who wins with best play.
    pub outcome: Outcome,
    /// The position's value: its nimber, or Grundy value. `None` when the last move loses, and
    /// where the position is too large for it although a theorem gives the outcome.
    pub value: Option<u64>,
    /// The first thousand winning moves, part by part.
    pub winning_moves: Vec<WinningMove>,
    /// Whether `winning_moves` has them all.
    pub all_moves_listed: bool,
}

/// A move to a P-position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WinningMove {
    /// The position that it leaves, without its empty piles if they would take it past 1,000 parts.
    pub to: Position,
    /// The move in words.
    pub text: String,
}

/// Solves a position within the default work budget, which is some ten seconds at most.
///
/// ```
/// let answer = nimlab::solve(&"sub{1,3,4}(12,11) + nim(3)".parse()?)?;
/// assert_eq!((answer.outcome, answer.value), (nimlab::Outcome::N, Some(2)));
/// assert_eq!(answer.winning_moves[0].text, "Take 4 from pile 1, leaving 8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(position: &Position) -> Result<Answer, SolveError> {
    let solution =
        Solver::default().solve(position, &Budget::new(Budget::DEFAULT)).map_err(SolveError)?;
    let winning_move = |mv| WinningMove {
        to: readable_after(position, mv).unwrap_or_else(|| position.after(mv)),
        text: position.describe(mv).sentence,
    };
    Ok(Answer {
        outcome: solution.outcome(),
        value: solution.verdict.value().map(|value| value.0),
        winning_moves: solution.winning_moves.iter().map(winning_move).collect(),
        all_moves_listed: solution.all_listed,
    })
}

/// Explains a position step by step, as plain text for people to read.
///
/// ```
/// assert!(nimlab::explain(&"3 5 7".parse()?)?.contains("3 ⊕ 5 ⊕ 7 = 1"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explain(position: &Position) -> Result<String, SolveError> {
    let (solver, budget) = (&mut Solver::default(), &Budget::new(Budget::DEFAULT));
    write_explanation(position, false, solver, budget).map_err(SolveError)
}
