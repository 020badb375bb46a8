//! Homework: the copy of a lesson that is sent out, the files that come back, and their marks.

mod credit;
mod hand_in;
mod marks;
mod standings;

pub(crate) use credit::{Credit, MarkedAnswer};
pub(crate) use hand_in::{HandIn, Handed, MAX_HAND_IN, pupil_name};
pub(crate) use marks::{MOST_HAND_INS, Marks, MarksFor, PRACTICE_ONLY, Pupil, Received};
pub(crate) use standings::StandingsOf;

use super::{Lesson, Page, SavedWork, Text};
use crate::notation::parse_stored;

/// FNV-1a, since the standard library's hashers may change from one version to the next.
pub(super) fn lasting_hash(bytes: impl IntoIterator<Item = u8>) -> u64 {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, step)
}

/// A question's key with its position as it would now be printed, and no spaces. The pupil's copy of a
/// lesson may be older than the teacher's, or written in another way.
fn in_full(key: &str) -> String {
    let words = if key.starts_with("play ") { 1 } else { 2 };
    let typed = key.splitn(words + 1, ' ').last().unwrap_or_default();
    let position = parse_stored(typed).map_or(typed.into(), |position| position.to_string());
    [&key[..key.len() - typed.len()], &position].concat().replace(' ', "")
}

impl Page {
    /// What it asks, whatever words stand round that. It is empty for a page that asks nothing.
    pub(in crate::teach) fn question_key(&self) -> String {
        let position = self.position_as_stored();
        match self.unread.as_ref().and_then(|unread| unread.task_name()) {
            Some(task) => format!("{task} {position}"),
            None => self.activity.question_key(&position).unwrap_or_default(),
        }
    }

    /// Whether work that was kept under this page's name was done on what the page now asks.
    pub(in crate::teach) fn is_answered_by(&self, work: &SavedWork) -> bool {
        let key = self.question_key();
        work.about.as_ref().is_none_or(|about| *about == key || in_full(about) == in_full(&key))
    }
}

impl Lesson {
    /// The pages that set something to do, with their places in the lesson.
    pub(crate) fn questions(&self) -> impl Iterator<Item = (usize, &Page)> {
        self.pages.iter().enumerate().filter(|(_, page)| page.activity.is_task())
    }

    /// The copy for pupils, which has no private notes and no model answers.
    pub(crate) fn as_homework(&self) -> Self {
        let page = |page: &Page| {
            let then = if page.is_free_question() { Text::default() } else { page.then.clone() };
            Page { notes: Text::default(), then, ..page.clone() }
        };
        Self { is_homework: true, pages: self.pages.iter().map(page).collect(), ..self.clone() }
    }

    /// The start of the name under which each pupil's answers are kept. It is the same for a copy
    /// whose wording has been put right.
    pub(crate) fn homework_prefix(&self) -> String {
        let keys = self.questions().map(|(_, page)| page.question_key());
        let bytes = keys.chain([self.title.clone()]).flat_map(String::into_bytes);
        format!("homework/{:016x}/", lasting_hash(bytes))
    }

    /// The lesson with its questions named by their numbers, by which the answers are kept.
    pub(crate) fn numbered(mut self) -> Self {
        let mut questions = 1..;
        for page in &mut self.pages {
            let number = page.activity.is_task().then(|| questions.next()).flatten();
            page.name = number.map_or(String::new(), |number: usize| number.to_string());
            page.is_side_trip = false;
        }
        self
    }
}
