//! The position being looked at, and its history.

use std::collections::VecDeque;

use eframe::egui::Id;

use crate::game::Position;

const UNDO_DEPTH: usize = 500;

/// How a new position came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    /// A click or a key that changed the position a little.
    Nudge,
    /// A slider in mid-drag.
    Drag,
    /// A key in this text field.
    Typing(Id),
    /// A different position altogether.
    Fresh,
}

pub(super) struct Document {
    position: Position,
    undo: VecDeque<Position>,
    redo: Vec<Position>,
    /// The drag or the typing in progress. All of it is undone at once.
    gesture: Option<Cause>,
    edition: u64,
}

impl Document {
    pub(super) fn new(position: Position) -> Self {
        Self { position, undo: VecDeque::new(), redo: Vec::new(), gesture: None, edition: 0 }
    }

    pub(super) fn position(&self) -> &Position {
        &self.position
    }

    /// Stays the same through drags and moves, so that views can keep their scales through them.
    pub(super) fn edition(&self) -> u64 {
        self.edition
    }

    pub(super) fn edit(&mut self, position: Position, cause: Cause) {
        if position == self.position {
            return;
        }
        if !matches!(cause, Cause::Nudge | Cause::Drag)
            || position.parts().len() != self.position.parts().len()
        {
            self.edition += 1;
        }
        let before = std::mem::replace(&mut self.position, position);
        if self.gesture != Some(cause) {
            self.end_gesture_from(&before);
            self.undo.push_back(before);
            if self.undo.len() > UNDO_DEPTH {
                self.undo.pop_front();
            }
        }
        self.gesture = matches!(cause, Cause::Drag | Cause::Typing(_)).then_some(cause);
        self.redo.clear();
    }

    /// Goes back to an earlier position, leaving no trace of the edit that turned out to be bad.
    pub(super) fn revert_to(&mut self, position: Position) {
        if self.gesture.is_none() && self.undo.back() == Some(&position) {
            self.undo.pop_back();
        }
        self.position = position;
    }

    pub(super) fn end_gesture(&mut self) {
        self.end_gesture_from(&self.position.clone());
    }

    /// A gesture that ends where it began leaves nothing to undo.
    fn end_gesture_from(&mut self, end: &Position) {
        if self.gesture.take().is_some() && self.undo.back() == Some(end) {
            self.undo.pop_back();
        }
    }

    pub(super) fn is_in_gesture(&self) -> bool {
        self.gesture.is_some()
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub(super) fn undo(&mut self) {
        self.end_gesture();
        if let Some(earlier) = self.undo.pop_back() {
            self.redo.push(std::mem::replace(&mut self.position, earlier));
            self.edition += 1;
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(later) = self.redo.pop() {
            self.undo.push_back(std::mem::replace(&mut self.position, later));
            self.edition += 1;
        }
    }
}
