//! Lessons: pages of text, each with a position and something to look at or do.

mod course;
mod file;
mod keys;
pub(crate) mod kinds;
mod markup;
mod mending;
mod questions;
mod slides;
mod spelling;
mod text;
mod warnings;

use std::sync::Arc;

pub(crate) use course::{CLASS_AUDIENCES, GOAL, classes, course, homework_for, lesson_named};
pub(crate) use file::MAX_LESSON;
#[cfg(test)]
pub(crate) use keys::PageKeys;
pub(crate) use kinds::Activity;
pub(crate) use mending::Unread;
pub(crate) use questions::{AnsweredText, FaultOf, FirstSlideOf, PrintedSlidesOf};
pub(crate) use slides::Phase;
pub(super) use slides::Place;
pub(crate) use text::Text;

use super::{Checking, Problem, Task};
use crate::analysis::Cover;
use crate::draw::Layouts;
use crate::explain::{Block, Proof};
use crate::figure::words;
use crate::game::Position;
use crate::solve::{Solved, Solver};
use crate::view::{PositionView, View};
use itertools::Itertools;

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
    /// Where it starts in its file, if it was read from one.
    pub(crate) line: usize,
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
            activity: view.into(),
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
        self.activity.fault(&self.position, solver)
    }

    /// The same page with no title or notes, so that typing those asks the solver nothing new.
    pub(crate) fn without_words(&self) -> Self {
        Self {
            title: String::new(),
            text: Text::default(),
            then: Text::default(),
            notes: Text::default(),
            ..self.clone()
        }
    }

    /// The same page about another position, or what its question needs.
    pub(crate) fn moved_to(&self, position: Position) -> Result<Self, String> {
        let activity = self.activity.moved_to(&position)?.unwrap_or_else(|| self.activity.clone());
        Ok(Self {
            text: Text::new(self.text.source(), &position),
            then: Text::new(self.then.source(), &position),
            notes: Text::new(self.notes.source(), &position),
            position,
            stored_position: None,
            unread: None,
            cover: Cover::new(self.cover.is_on()),
            activity,
            ..self.clone()
        })
    }

    /// The page for a class that asks "What about this position?". Its own words are about another
    /// position, and are left out. A page with no use for this position shows the board.
    pub(crate) fn asked_of(&self, position: Position) -> Self {
        let mut page = match self.without_words().moved_to(position.clone()) {
            Ok(moved) if self.activity.shows_position() => moved,
            _ => Self::new(position, View::default().into()),
        };
        page.title = Self::what_about(&page.position.name_in_full());
        page.cover = self.cover.clone();
        page.activity.clone().what_if(&mut page);
        page
    }

    fn what_about(subject: &str) -> String {
        format!("What about {}?", words::beginning(subject, 80))
    }

    /// Its title, or else that of its proof.
    pub(crate) fn heading(&self) -> String {
        match self.proof() {
            Some(proof) if self.title.is_empty() => proof.title.into(),
            _ => self.title.clone(),
        }
    }

    /// What a thumbnail calls it: its heading, or else its kind.
    pub(crate) fn short_caption(&self) -> String {
        if self.heading().is_empty() { self.activity.title() } else { self.heading() }
    }

    /// What a list calls it: its heading, or else what it asks or shows.
    pub(crate) fn caption(&self) -> String {
        if !self.heading().is_empty() {
            return self.heading();
        }
        if let Some(problem) = self.question() {
            let position = problem.position().map(|position| position.name_in_full());
            return [problem.question()].into_iter().chain(position).join(" ");
        }
        if (self.is_words_alone() || self.is_free_question())
            && let Some(Block::Text(text)) = self.text.covered().first()
        {
            return text.to_string().split_whitespace().join(" ");
        }
        self.activity.title()
    }

    pub(crate) fn task(&self) -> Option<Task> {
        self.activity.task(self)
    }

    /// The problem that it sets, if that is answered as a whole.
    pub(crate) fn question(&self) -> Option<Problem> {
        match self.task()? {
            Task::Solve(assignment) if assignment.checking == Checking::AtTheEnd => {
                Some(assignment.problem)
            }
            _ => None,
        }
    }

    /// Whether it is answered in words, and so has its model answer for an afterword.
    pub(crate) fn is_free_question(&self) -> bool {
        self.activity.of_kind::<kinds::FreePage>().is_some()
    }

    pub(crate) fn is_words_alone(&self) -> bool {
        !self.activity.is_task() && !self.activity.has_picture()
    }

    pub(crate) fn has_argument(&self) -> bool {
        self.activity.argument().is_some()
    }

    pub(crate) fn proof(&self) -> Option<&'static Proof> {
        self.activity.argument()?.proof()
    }
}
