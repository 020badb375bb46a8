//! An attempt as saved work, and back.

use std::sync::Arc;

use super::{Assignment, Attempt, Check, Checking, HINTS, HelpTaken, InHand};
use crate::teach::problem::{Entries, Form};
use crate::teach::{Match, SavedAnswer, SavedWork};

impl Attempt {
    pub(crate) fn resumed(assignment: Assignment, saved: &SavedWork) -> Self {
        let mut help = HelpTaken::default();
        let mut working = None;
        if assignment.checking == Checking::AtTheEnd {
            help.hints = saved.hints.min(HINTS);
            help.shows_working = assignment.given > 0 || !saved.filled.is_empty();
            working = assignment.problem.working(assignment.given > 0).map(|problem| {
                let boxes = Assignment { problem, checking: Checking::BoxByBox, ..assignment };
                let saved = SavedWork { filled: saved.filled.clone(), ..SavedWork::default() };
                Box::new(Self::resumed(boxes, &saved))
            });
        }
        Self {
            assignment,
            form: None,
            resumed: saved.clone(),
            entries: Entries::default(),
            in_hand: InHand::default(),
            last_check: None,
            first_try: saved.first_try,
            first_wrong: None,
            streak: 0,
            help,
            solution: None,
            working,
            game: None,
        }
    }

    /// Puts the saved work into the form, now that there is one.
    pub(super) fn take_up(&mut self, form: Arc<Form>) {
        let saved = std::mem::take(&mut self.resumed);
        self.form = Some(Arc::clone(&form));
        match self.checking() {
            Checking::AtTheEnd => {
                self.entries = saved.answer.read_into(&form);
                self.first_wrong = saved.first_wrong.map(|answer| answer.read_into(&form));
                if saved.is_checked {
                    self.last_check = Some(Check { entries: self.entries.clone(), marking: None });
                }
            }
            Checking::BoxByBox => {
                for number in form.boxes() {
                    if number < self.assignment.given || saved.filled.contains(&number) {
                        self.entries.set(number, form.right_entry(number));
                    }
                }
                self.begin_game_if_due(saved.game.as_ref());
            }
        }
    }

    pub(crate) fn saved(&self) -> SavedWork {
        let Some(form) = &self.form else {
            return SavedWork { about: None, ..self.resumed.clone() };
        };
        match self.checking() {
            Checking::AtTheEnd => SavedWork {
                answer: SavedAnswer::of(&self.answer()),
                is_checked: self.is_checked(),
                first_try: self.first_try,
                first_wrong: self.first_wrong.as_ref().map(SavedAnswer::of),
                hints: self.help.hints,
                filled: self.working.as_ref().map_or(Vec::new(), |working| working.saved().filled),
                ..SavedWork::default()
            },
            Checking::BoxByBox => SavedWork {
                filled: form
                    .boxes()
                    .skip(self.assignment.given)
                    .filter(|&number| self.is_right(number))
                    .collect(),
                game: self.game.as_ref().and_then(Match::saved),
                ..SavedWork::default()
            },
        }
    }
}
