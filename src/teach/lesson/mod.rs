//! Lessons: pages of text, each with a position and something to look at or do.

mod course;
mod file;
mod text;

use serde::{Deserialize, Serialize};

use super::{Level, Opponent, Seat, Task, Topic};
use crate::explain::Proof;
use crate::game::Position;
pub(crate) use course::course;
pub(crate) use file::{LessonError, MAX_LESSON};
pub(crate) use text::Text;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lesson {
    pub(crate) title: String,
    pub(crate) summary: String,
    pub(crate) pages: Vec<Page>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Page {
    pub(crate) title: String,
    pub(crate) text: Text,
    /// Shown once the page's task is done.
    pub(crate) then: Text,
    pub(crate) position: Position,
    pub(crate) hides_answers: bool,
    pub(crate) activity: Activity,
    /// Where it starts in its file.
    pub(crate) line: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Activity {
    View(View),
    /// A proof, from the step with this number on.
    Proof(&'static Proof, usize),
    /// Without a seat, the learner chooses one.
    Play {
        seat: Option<Seat>,
        opponent: Opponent,
        must_win: bool,
    },
    /// A question about the page's position.
    Ask(Ask, Task),
    Practice(Topic, Level, u64),
}

/// A live view of the page's position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum View {
    #[default]
    Board,
    Xor,
    Bundles,
    Pairs,
    Mex,
    List,
    Graph,
    Plot,
    Guess,
    Steps,
}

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
}

impl Page {
    /// The exercise that it sets, if it sets one.
    pub(crate) fn task(&self) -> Option<Task> {
        match &self.activity {
            Activity::Ask(_, task) => Some(task.clone()),
            Activity::Practice(topic, level, seed) => Some(topic.task(*level, *seed)),
            _ => None,
        }
    }
}
