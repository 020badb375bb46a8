//! Lessons: pages of text, each with a position and something to look at or do.

mod ask;
mod course;
mod file;
mod keys;
mod markup;
mod mending;
mod picture;
mod spelling;
mod steps;
mod text;
mod warnings;

pub(crate) use ask::Ask;
pub(crate) use course::{CLASS_AUDIENCES, GOAL, classes, course, homework_for, lesson_named};
pub(crate) use file::MAX_LESSON;
pub(crate) use keys::spelt;
pub(crate) use mending::Unread;
pub(crate) use picture::{Drawing, Illustration};
pub(crate) use steps::{PageStep, Phase, StepPlace, solution};

use std::sync::Arc;

use super::{Level, Opponent, Seat, Task, Topic, Work, WorkKind};
use crate::analysis::Cover;
use crate::draw::Layouts;
use crate::explain::Proof;
use crate::figure::words;
use crate::game::Position;
use crate::solve::{Solved, Solver};
use crate::syntax::NumberSet;
use crate::view::{MexSettings, PositionView, View, ViewKind};

pub(crate) use text::Text;

/// The most room that a free question may have, which is about a page.
pub(crate) const MOST_LINES: u8 = 40;

const VERDICT: &str = "Outcome: `=outcome`\n\nBest play: `=move`";

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Lesson {
    pub(crate) title: String,
    pub(crate) summary: String,
    /// Whether it opens to be done and handed in.
    pub(crate) is_homework: bool,
    pub(crate) pages: Vec<Page>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Page {
    /// What progress knows it by. It may be empty.
    pub(crate) name: String,
    /// Whether Next passes it by, and the page before offers it.
    pub(crate) is_side_trip: bool,
    pub(crate) title: String,
    pub(crate) text: Text,
    /// Shown once the page's task is done. For a free question, it is the model answer.
    pub(crate) then: Text,
    /// For the teacher alone.
    pub(crate) notes: Text,
    pub(crate) position: Position,
    /// The position in its file, where that is not how it would now be typed.
    pub(crate) stored_position: Option<String>,
    /// What must be mended before the page can be used. Until then it shows only its words.
    pub(crate) unread: Option<Arc<Unread>>,
    pub(crate) cover: Cover,
    pub(crate) layouts: Layouts,
    pub(crate) activity: Activity,
    /// How many boxes of its working are filled in already.
    pub(crate) given: usize,
    /// Where it starts in its file, if it was read from one.
    pub(crate) line: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Activity {
    /// Nothing but the page's words.
    Text,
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
    Work(WorkKind),
    /// The page's words are a question that the solver cannot mark.
    Free {
        /// The room to write on paper.
        lines: u8,
        shows_board: bool,
    },
}

impl Lesson {
    /// The pages that are no side trips.
    pub(crate) fn path(&self) -> impl Iterator<Item = &Page> {
        self.pages.iter().filter(|page| !page.is_side_trip)
    }

    /// The first page that cannot be done, and why.
    pub(crate) fn fault(&self, solver: &mut Solver) -> Solved<Option<String>> {
        for (number, page) in (1..).zip(&self.pages) {
            if let Some(why) = page.fault(solver)? {
                return Ok(Some(format!("Page {number} cannot be done. {why}")));
            }
        }
        Ok(None)
    }

    pub(crate) fn page_named(&self, name: &str) -> Option<usize> {
        self.pages.iter().position(|page| page.name == name)
    }

    /// The page of the path that Next leads to.
    pub(crate) fn after(&self, index: usize) -> Option<usize> {
        (index + 1..self.pages.len()).find(|&page| !self.pages[page].is_side_trip)
    }

    pub(crate) fn before(&self, index: usize) -> Option<usize> {
        (0..index).rfind(|&page| !self.pages[page].is_side_trip)
    }

    /// The side trips that a page offers.
    pub(crate) fn trips(&self, index: usize) -> std::ops::Range<usize> {
        index + 1..self.after(index).unwrap_or(self.pages.len())
    }
}

impl Activity {
    pub(crate) const FREE: Self = Self::Free { lines: 6, shows_board: false };

    /// Whether it sets the reader something to do.
    pub(crate) fn is_task(&self) -> bool {
        !matches!(self, Self::Text | Self::View(_) | Self::Proof(..))
    }

    /// Whether the page's position is seen on it.
    pub(crate) fn shows_position(&self) -> bool {
        !matches!(self, Self::Text | Self::Practice(..) | Self::Free { shows_board: false, .. })
    }

    /// The same, but for a list of numbers, which is a picture of no position.
    pub(crate) fn uses_position(&self) -> bool {
        self.shows_position() && !matches!(self, Self::View(View::List(_)))
    }

    pub(crate) fn title(&self) -> String {
        match self {
            Self::Text => "Text".into(),
            Self::Free { .. } => "Free question".into(),
            Self::View(view) => view.title().into(),
            Self::Proof(proof, 0) => format!("Proof: {}", proof.title),
            Self::Proof(proof, first) => format!("Proof: {}, step {}", proof.title, first + 1),
            Self::Play { .. } => "Play".into(),
            Self::Ask(ask, _) => format!("Ask: {}", ask.title()),
            Self::Practice(topic, ..) => format!("Practice: {}", topic.title()),
            Self::Work(method) => format!("Work: {}", method.title()),
        }
    }
}

impl From<PositionView> for Page {
    fn from(PositionView { position, view, cover, layouts }: PositionView) -> Self {
        let layouts = Layouts::new(&position, &layouts.places(&position));
        Self {
            name: String::new(),
            is_side_trip: false,
            title: String::new(),
            text: Text::default(),
            then: Text::default(),
            notes: Text::default(),
            position,
            stored_position: None,
            unread: None,
            cover,
            layouts,
            activity: Activity::View(view),
            given: 0,
            line: 0,
        }
    }
}

impl Page {
    pub(crate) fn new(position: Position, activity: Activity) -> Self {
        Self { activity, ..PositionView::new(position, View::default()).into() }
    }

    /// What is wrong with its notation, in a key or in a query.
    pub(crate) fn what_to_mend(&self) -> Option<String> {
        let in_a_query = [&self.text, &self.then, &self.notes].into_iter().find_map(Text::fault);
        self.unread.as_deref().map(Unread::what_to_mend).or(in_a_query.map(str::to_owned))
    }

    /// Why the page cannot be done on its position.
    pub(crate) fn fault(&self, solver: &mut Solver) -> Solved<Option<String>> {
        if let Some(why) = self.what_to_mend() {
            return Ok(Some(why));
        }
        Ok(match self.activity {
            Activity::Proof(proof, _) => proof.slides(&self.position, &[], solver)?.err(),
            Activity::Play { seat: Some(seat), must_win: true, opponent: Opponent::Perfect } => {
                let winner = Seat::First.winner(solver.judge(&self.position)?.outcome());
                (Some(seat) != winner)
                    .then(|| "This game cannot be won from that seat against perfect play.".into())
            }
            Activity::Ask(Ask::Value | Ask::Sum, _) => solver
                .has_cycles(&self.position)?
                .then(|| "This question needs a game that is sure to end.".into()),
            _ => None,
        })
    }

    /// The same page with no title or notes, so that typing those asks the solver nothing new.
    pub(crate) fn without_words(&self) -> Self {
        let (title, text, then, notes) = Default::default();
        Self { title, text, then, notes, ..self.clone() }
    }

    /// The same page about another position, or what its question needs.
    pub(crate) fn moved_to(&self, position: Position) -> Result<Self, String> {
        let activity = match &self.activity {
            Activity::Ask(ask, _) => Activity::Ask(
                *ask,
                ask.task(&position).map_err(|why| format!("This question needs {why}."))?,
            ),
            Activity::View(View::Mex(table)) => {
                Activity::View(View::Mex(MexSettings { cell: None, ..table.clone() }))
            }
            &Activity::Work(method) => Work::new(method, &position, 0)
                .map(|_| Activity::Work(method))
                .map_err(|why| format!("This work needs {why}."))?,
            other => other.clone(),
        };
        let [text, then, notes] =
            [&self.text, &self.then, &self.notes].map(|text| Text::new(text.source(), &position));
        let cover = Cover::new(self.cover.is_on());
        let (stored_position, unread) = (None, None);
        Ok(Self {
            text,
            then,
            notes,
            position,
            stored_position,
            unread,
            cover,
            activity,
            ..self.clone()
        })
    }

    /// The page for a class that asks "What about this position?". Its own words are about another
    /// position, so the solver's take their place. A page with no use for a position shows the board.
    pub(crate) fn asked_of(&self, position: Position) -> Self {
        let moved = self
            .without_words()
            .moved_to(position.clone())
            .ok()
            .filter(|_| self.activity.shows_position());
        let mut page =
            moved.unwrap_or_else(|| Self::new(position, Activity::View(View::default())));
        let mut subject = page.position.name_in_full();
        let words = match &mut page.activity {
            Activity::View(View::List(list)) if page.position.is_nim() => {
                let sizes = page.position.parts().iter().map(|pile| pile.state.size());
                list.numbers = NumberSet::new(sizes.map(|size| size..=size), Vec::new());
                subject = format!("{{{}}}", list.numbers.items(6, " to ").join(", "));
                ""
            }
            Activity::View(View::Mex(table)) => {
                // The class is waiting for the answer, and has seen how a table is built.
                (table.filled, table.moves) = (None, None);
                match page.position.is_misere() {
                    true => VERDICT,
                    false => "Value: `=value`. Outcome: `=outcome`\n\nBest play: `=move`",
                }
            }
            Activity::View(view)
                if !view.kind().is_worked_in() && view.kind() != ViewKind::Steps =>
            {
                VERDICT
            }
            _ => "",
        };
        let title = format!("What about {}?", words::beginning(&subject, 80));
        Self { title, text: Text::new(words, &page.position), cover: self.cover.clone(), ..page }
    }

    /// The step at which its proof or its explanation starts.
    pub(crate) fn first_slide(&self) -> usize {
        match &self.activity {
            Activity::Proof(_, first) => *first,
            Activity::View(View::Steps(settings)) => settings.step,
            _ => 0,
        }
    }

    /// The working that it sets, if that is its whole task.
    pub(crate) fn work(&self) -> Option<Work> {
        let Activity::Work(method) = self.activity else { return None };
        Some(Work { method, position: self.position.clone(), given: self.given })
    }

    /// The exercise that it sets, if it sets one.
    pub(crate) fn task(&self) -> Option<Task> {
        match &self.activity {
            Activity::Ask(_, task) => Some(task.clone()),
            Activity::Practice(topic, level, seed) => Some(topic.task(*level, *seed)),
            _ => None,
        }
    }
}
