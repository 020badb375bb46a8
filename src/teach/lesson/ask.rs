//! The questions that a page can ask about its position.

use serde::{Deserialize, Serialize};

use crate::analysis::{Axis, Labels};
use crate::game::{Position, Recurrence, Rules};
use crate::solve::Budget;
use crate::teach::working::drawable;
use crate::teach::{Arena, Task, Work, WorkKind};

/// The largest take in a period to find.
const MAX_TAKE: u64 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Ask {
    Winner,
    Value,
    Moves,
    Sum,
    Outcomes,
    Values,
    Graph,
    Period,
    Guess,
    Disguise,
    Binary,
    NimSum,
    Mex,
}

impl Ask {
    pub(crate) const ALL: [Self; 13] = [
        Self::Winner,
        Self::Value,
        Self::Moves,
        Self::Sum,
        Self::Outcomes,
        Self::Values,
        Self::Graph,
        Self::Period,
        Self::Guess,
        Self::Disguise,
        Self::Binary,
        Self::NimSum,
        Self::Mex,
    ];

    /// Whether it takes the position's piles as plain numbers.
    pub(super) fn is_about_numbers(self) -> bool {
        matches!(self, Self::Binary | Self::NimSum | Self::Mex)
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Winner => "Who wins?",
            Self::Value => "The value",
            Self::Moves => "All winning moves",
            Self::Sum => "Value and moves",
            Self::Outcomes => "A table of P and N",
            Self::Values => "A table of values",
            Self::Graph => "Label the graph",
            Self::Period => "The period",
            Self::Guess => "Guess the P-positions",
            Self::Disguise => "Unmask the disguise",
            Self::Binary => "The size in binary",
            Self::NimSum => "The nim-sum of the sizes",
            Self::Mex => "The mex of the sizes",
        }
    }

    /// The task, or what the position lacks for it.
    pub(crate) fn task(self, position: &Position) -> Result<Task, String> {
        let (only, owned) =
            (position.parts().first().filter(|_| position.parts().len() == 1), position.clone());
        if position.is_misere()
            && matches!(
                self,
                Self::Value | Self::Sum | Self::Values | Self::Period | Self::Disguise
            )
        {
            return Err("a game in which the last move wins".into());
        } else if position.can_move(&Budget::glance()).is_err() {
            return Err("a smaller pile".into());
        }
        let sizes: Vec<u64> = position.parts().iter().filter_map(|part| part.size()).collect();
        let numbers = |counts: std::ops::RangeInclusive<usize>, needs: &str| {
            let suits = position.is_nim() && counts.contains(&sizes.len());
            suits.then(|| sizes.clone()).ok_or(needs.to_owned())
        };
        match self {
            Self::Binary => numbers(1..=1, "one Nim pile").map(|sizes| Task::Binary(sizes[0])),
            Self::NimSum => numbers(2..=8, "two to eight Nim piles").map(Task::NimSum),
            Self::Mex => numbers(1..=20, "up to twenty Nim piles").map(Task::Mex),
            Self::Winner => Ok(Task::Winner(owned)),
            Self::Value => Ok(Task::Value(owned)),
            Self::Moves => Ok(Task::Moves(owned)),
            Self::Sum => Ok(Task::Sum(owned)),
            Self::Outcomes | Self::Values => {
                let labels = if self == Self::Values { Labels::Values } else { Labels::Outcomes };
                Work::new(WorkKind::Outcomes, position, 0).map(|_| Task::Table(owned, labels))
            }
            Self::Graph => drawable(position)
                .map(|_| Task::Graph(owned, Labels::Outcomes))
                .ok_or("a game with a graph small enough to draw".into()),
            Self::Period => {
                let is_finite = |rules: &Rules| {
                    let Recurrence::Subtraction(set) = rules.recurrence() else { return false };
                    set.largest().is_some_and(|largest| largest <= MAX_TAKE)
                };
                only.filter(|pile| is_finite(&pile.rules))
                    .cloned()
                    .map(Task::Period)
                    .ok_or(format!("one pile of a subtraction game that takes at most {MAX_TAKE}"))
            }
            Self::Guess => {
                let letters = Some(Axis::all(position).len()).filter(|letters| {
                    (1..=3).contains(letters) && Arena::round(position, *letters).is_some()
                });
                letters
                    .map(|letters| Task::Guess(owned, letters))
                    .ok_or("a position of one, two or three numbers".into())
            }
            Self::Disguise => {
                let board = only.filter(|board| {
                    board
                        .rules
                        .theorem()
                        .is_some_and(|theorem| theorem.disguise(&board.state).is_some())
                });
                board.cloned().map(Task::Disguise).ok_or(
                    "one board of Nimble, Staircase Nim, sliding coins or Turning Turtles".into(),
                )
            }
        }
    }
}
