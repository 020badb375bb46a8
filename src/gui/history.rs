//! Undo and Redo, for the position, the lesson and a game alike.

use std::collections::VecDeque;

use eframe::egui::Id;

const DEPTH: usize = 500;

/// How a change came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    /// A click or a key that changed it a little.
    Nudge,
    /// A slider in mid-drag.
    Drag,
    /// A key in this text field.
    Typing(Id),
    /// Something different altogether.
    Fresh,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Travel {
    Undo,
    Redo,
}

#[derive(Default)]
pub(super) struct History<T> {
    now: T,
    earlier: VecDeque<T>,
    later: Vec<T>,
    /// The drag or the typing in progress. All of it is undone at once.
    gesture: Option<Cause>,
}

impl<T: PartialEq> History<T> {
    pub(super) fn new(now: T) -> Self {
        Self { now, earlier: VecDeque::new(), later: Vec::new(), gesture: None }
    }

    pub(super) fn now(&self) -> &T {
        &self.now
    }

    /// For a change that is undone together with the edit before it.
    pub(super) fn amend(&mut self) -> &mut T {
        &mut self.now
    }

    pub(super) fn edit(&mut self, next: T, cause: Cause) {
        if next == self.now {
            return;
        }
        let goes_on = self.gesture == Some(cause);
        if !goes_on {
            self.end_gesture();
        }
        let before = std::mem::replace(&mut self.now, next);
        if !goes_on {
            self.earlier.push_back(before);
            self.earlier.drain(..self.earlier.len().saturating_sub(DEPTH));
        }
        self.gesture = matches!(cause, Cause::Drag | Cause::Typing(_)).then_some(cause);
        self.later.clear();
    }

    /// Goes back, leaving no trace of the edit that turned out to be bad.
    pub(super) fn revert_to(&mut self, good: T) {
        if self.gesture.is_none() && self.earlier.back() == Some(&good) {
            self.earlier.pop_back();
        }
        self.now = good;
    }

    /// A gesture that ends where it began leaves nothing to undo.
    pub(super) fn end_gesture(&mut self) {
        if self.gesture.take().is_some() && self.earlier.back() == Some(&self.now) {
            self.earlier.pop_back();
        }
    }

    pub(super) fn is_in_gesture(&self) -> bool {
        self.gesture.is_some()
    }

    pub(super) fn can(&self, travel: Travel) -> bool {
        match travel {
            Travel::Undo => !self.earlier.is_empty(),
            Travel::Redo => !self.later.is_empty(),
        }
    }

    /// Returns whether there was anywhere to go.
    pub(super) fn travel(&mut self, travel: Travel) -> bool {
        self.end_gesture();
        let other = match travel {
            Travel::Undo => self.earlier.pop_back(),
            Travel::Redo => self.later.pop(),
        };
        let Some(other) = other else { return false };
        let left = std::mem::replace(&mut self.now, other);
        match travel {
            Travel::Undo => self.later.push(left),
            Travel::Redo => self.earlier.push_back(left),
        }
        true
    }
}
