//! What other programs may call.

use std::fmt;

use crate::explain::write_explanation;
use crate::game::{Move, Outcome, Position};
use crate::notation::readable_after;
use crate::solve::{Solver, Stop};

/// A position that could not be solved, because it is past a limit or needs too much work, or
/// for which [`solve`] can name no winner.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct SolveError(Stop);

/// Who wins with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Winner {
    /// The previous player wins, so the player to move loses.
    P,
    /// The next player, who is to move, wins.
    N,
}

impl fmt::Display for Winner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// What best play leads to, in a game that need not end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ruling {
    /// One of the players can force a win.
    Won(Answer),
    /// Neither can. These are some of the positions that a move can leave, and keep it so.
    Drawn(Vec<Position>),
}

/// Who wins a position, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// Who wins with best play.
    pub outcome: Winner,
    /// The position's value: its nimber, or Grundy value. `None` when the last move loses, and
    /// where the position is too large for it although a theorem gives the outcome, or has a part
    /// with no finite value.
    pub value: Option<u64>,
    /// The first thousand winning moves, part by part. Where play can go round in a cycle, the
    /// first is instead one that is sure to bring the end nearer.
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

/// Solves a position within the default work budget, which is some ten seconds of work.
/// A draw is an error here; [`judge`] tells it apart.
///
/// ```
/// let answer = nimlab::solve(&"sub{1,3,4}(12,11) + nim(3)".parse()?)?;
/// assert_eq!((answer.outcome, answer.value), (nimlab::Outcome::N, Some(2)));
/// assert_eq!(answer.winning_moves[0].text, "Take 4 from pile 1, leaving 8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(position: &Position) -> Result<Answer, SolveError> {
    match judge(position)? {
        Ruling::Won(answer) => Ok(answer),
        Ruling::Drawn(_) => Err(SolveError(Stop::Fault(format!("{}.", Outcome::D.verdict())))),
    }
}

/// The same as [`solve`], for a position that may be a draw.
///
/// ```
/// let ruling = nimlab::judge(&"graph{a>b,b>a}(a)".parse()?)?;
/// assert!(matches!(ruling, nimlab::Ruling::Drawn(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn judge(position: &Position) -> Result<Ruling, SolveError> {
    let mut solution = Solver::default().solve(position).map_err(SolveError)?;
    let after = |mv: &Move| readable_after(position, mv).unwrap_or_else(|| position.after(mv));
    let outcome = match solution.outcome() {
        Outcome::P => Winner::P,
        Outcome::N => Winner::N,
        Outcome::D => return Ok(Ruling::Drawn(solution.holding_moves.iter().map(after).collect())),
    };
    solution.winning_moves.sort_by_key(|mv| Some(mv) != solution.surest.as_ref());
    let winning_move = |mv| WinningMove { to: after(mv), text: position.describe(mv).sentence };
    Ok(Ruling::Won(Answer {
        outcome,
        value: solution.verdict.value().map(|value| value.0),
        winning_moves: solution.winning_moves.iter().map(winning_move).collect(),
        all_moves_listed: solution.all_listed,
    }))
}

/// Explains a position step by step, as plain text for people to read.
///
/// ```
/// assert!(nimlab::explain(&"3 5 7".parse()?)?.contains("3 ⊕ 5 ⊕ 7 = 1"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explain(position: &Position) -> Result<String, SolveError> {
    write_explanation(position, false, &mut Solver::default()).map_err(SolveError)
}
