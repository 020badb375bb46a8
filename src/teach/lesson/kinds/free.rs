//! A question that is answered in words. The page's afterword is its model answer.

use super::{Activity, Category, PageKind, Read, Setting};
use crate::explain::Block;
use crate::figure::{Ink, Rich};
use crate::game::Position;
use crate::solve::{Solved, Solver};
use crate::teach::Task;
use crate::teach::lesson::keys::{PageKeys, key, plain, sound};
use crate::teach::lesson::{Page, Phase};

/// The most room that it may have, which is about a page.
const MOST_LINES: u8 = 40;

pub(super) static CATEGORY: Category = Category {
    name: "Free question",
    purpose: "Such as “prove that…”",
    sets_a_task: true,
    choices: |_| vec![Activity::new(FreePage::default())],
    read,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FreePage {
    /// The room to write on paper.
    lines: u8,
    shows_board: bool,
}

impl Default for FreePage {
    fn default() -> Self {
        Self { lines: 6, shows_board: false }
    }
}

fn read(keys: &PageKeys, _: &Position) -> Read {
    if plain(&keys.free) != Some(true) {
        return Ok(None);
    }
    let lines = sound(&keys.lines, |lines| *lines <= MOST_LINES.into(), "up to 40 lines")?;
    let lines = lines.map_or(FreePage::default().lines, |lines| lines as u8);
    Ok(Some(Activity::new(FreePage { lines, shows_board: plain(&keys.board).unwrap_or(false) })))
}

impl PageKind for FreePage {
    fn category(&self) -> &'static Category {
        &CATEGORY
    }

    fn write(&self, keys: &mut PageKeys) {
        keys.free = key(true);
        keys.lines = key(u64::from(self.lines));
        keys.board = key(self.shows_board.then_some(true));
    }

    fn settings(&self) -> Vec<Setting> {
        let rooms = [0, 3, 6, 10, 15, 25, MOST_LINES];
        let label = |lines| format!("{lines} lines on paper");
        let toggled = Activity::new(Self { shows_board: !self.shows_board, ..*self });
        vec![
            Setting::menu("Room to write", self.lines, rooms, label, |lines| Self {
                lines,
                ..*self
            }),
            Setting::Switch { name: "With a board", is_on: self.shows_board, toggled },
        ]
    }

    fn shows_position(&self) -> bool {
        self.shows_board
    }

    fn task(&self, page: &Page) -> Option<Task> {
        Some(Task::Write { lines: self.lines, has_model_answer: !page.then.is_empty() })
    }

    fn question_key(&self, _: &str) -> Option<String> {
        Some("free".into())
    }

    /// The model answer stands under the question.
    fn words(
        &self,
        page: &Page,
        phase: Phase,
        own: Vec<Block>,
        solver: &mut Solver,
    ) -> Solved<Vec<Block>> {
        if phase != Phase::Afterwards {
            return Ok(own);
        }
        let heading = Block::Text(Rich::inked("Answer", Ink::Accent));
        Ok([page.text.answered(solver)?, vec![heading], own].concat())
    }
}
