//! The position being looked at, and its history.

use crate::game::Part;
use crate::game::Position;
use crate::gui::history::{Cause, History, Travel};
use crate::rules::nim;

pub(super) struct Document {
    pub(super) history: History<Position>,
    edition: u64,
}

impl Document {
    pub(super) fn new(position: Position) -> Self {
        Self { history: History::new(position), edition: 0 }
    }

    pub(super) fn position(&self) -> &Position {
        self.history.now()
    }

    /// Stays the same through drags and moves, so that views can keep their scales through them.
    pub(super) fn edition(&self) -> u64 {
        self.edition
    }

    pub(super) fn edit(&mut self, position: Position, cause: Cause) {
        let is_slight = matches!(cause, Cause::Nudge | Cause::Drag)
            && position.parts().len() == self.position().parts().len();
        self.edition += u64::from(!is_slight && position != *self.position());
        self.history.edit(position, cause);
    }

    pub(super) fn travel(&mut self, travel: Travel) {
        self.edition += u64::from(self.history.travel(travel));
    }
}

/// The position with one more pile, like the last one.
pub(super) fn with_another_pile(position: &Position) -> Position {
    let last_pile = position.parts().iter().rfind(|part| part.rules.is_pile());
    let pile = Part::pile(&last_pile.map_or_else(nim, |part| part.rules.clone()), 4);
    position.edited(|parts| parts.push(pile))
}
