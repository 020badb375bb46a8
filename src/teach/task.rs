//! What a page can set a learner to do, and the state of their work on it.

use super::{Assignment, Attempt, Insight, Match, SavedWork, Terms};
use crate::game::Position;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Task {
    Solve(Assignment),
    Play(Position, Terms),
    /// An answer in words, which the solver cannot mark.
    Write {
        /// The room for it on paper.
        lines: u8,
        has_model_answer: bool,
    },
}

impl Task {
    /// The same, with no more to be seen inside a game than this.
    pub(crate) fn with_insight(self, insight: Insight) -> Self {
        match self {
            Self::Solve(assignment) => Self::Solve(Assignment { insight, ..assignment }),
            Self::Play(start, terms) => Self::Play(start, Terms { insight, ..terms }),
            Self::Write { .. } => self,
        }
    }
}

pub(crate) struct WrittenAnswer {
    pub(crate) text: String,
    pub(crate) has_model_answer: bool,
    /// Whether the model answer has been asked for.
    pub(crate) is_compared: bool,
}

/// A learner's work on one task.
pub(crate) enum Effort {
    Solving(Box<Attempt>),
    Playing(Box<Match>),
    Writing(WrittenAnswer),
}

/// How that work now stands, as far as the learner has been told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Untouched,
    NotChecked,
    NotRightYet,
    NotWonYet,
    /// Nobody has yet said that an answer in words is right.
    Written,
    Done,
}

impl Effort {
    pub(crate) fn resumed(task: Task, saved: &SavedWork) -> Self {
        match task {
            Task::Solve(assignment) => Self::Solving(Box::new(Attempt::resumed(assignment, saved))),
            Task::Play(start, terms) => {
                Self::Playing(Box::new(Match::resumed(&start, terms, saved.game.as_ref())))
            }
            Task::Write { has_model_answer, .. } => Self::Writing(WrittenAnswer {
                text: saved.text().into(),
                has_model_answer,
                is_compared: saved.is_checked,
            }),
        }
    }

    pub(crate) fn saved(&self) -> SavedWork {
        match self {
            Self::Solving(attempt) => attempt.saved(),
            Self::Playing(game) => SavedWork { game: game.saved(), ..SavedWork::default() },
            Self::Writing(answer) => {
                SavedWork { is_checked: answer.is_compared, ..SavedWork::written(&answer.text) }
            }
        }
    }

    pub(crate) fn is_done(&self) -> bool {
        match self {
            Self::Solving(attempt) => attempt.is_done(),
            Self::Playing(game) => game.is_done(),
            Self::Writing(answer) if answer.has_model_answer => answer.is_compared,
            Self::Writing(answer) => !answer.text.trim().is_empty(),
        }
    }

    pub(crate) fn standing(&self) -> Standing {
        let is_attempted = self.saved().is_attempted();
        match self {
            Self::Writing(_) if is_attempted => Standing::Written,
            Self::Solving(_) | Self::Playing(_) if self.is_done() => Standing::Done,
            Self::Playing(_) if is_attempted => Standing::NotWonYet,
            Self::Solving(attempt) if is_attempted => attempt.standing_so_far(),
            _ => Standing::Untouched,
        }
    }

    /// The game that is on the table, if there is one.
    pub(crate) fn game_mut(&mut self) -> Option<&mut Match> {
        match self {
            Self::Solving(attempt) => attempt.game_mut(),
            Self::Playing(game) => Some(game),
            Self::Writing(_) => None,
        }
    }
}
