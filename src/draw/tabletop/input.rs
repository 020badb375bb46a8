//! What the user has done to a table: a move in the making, and how its pictures are laid out.

use itertools::Itertools;

use crate::draw::Layouts;
use crate::game::{Gesture, Place, Played, Position};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct TableInput {
    /// Whether moves can be made at all.
    pub(crate) is_playing: bool,
    /// The places chosen so far, all in one part.
    pub(crate) part: usize,
    pub(crate) places: Vec<Place>,
    /// The move that is being looked at before it is made, and the place that it was asked for at.
    pub(crate) previewed: Option<Played>,
    pub(crate) pointed: Option<(usize, Place)>,
    /// The move that has been chosen and waits to be confirmed. Its label is a button that does so.
    pub(crate) held: Option<Played>,
    pub(crate) layouts: Layouts,
}

impl TableInput {
    /// The move that the places chosen so far make, if they make one.
    pub(crate) fn move_so_far(&self, position: &Position) -> Option<Played> {
        let part = position.parts().get(self.part).filter(|_| !self.places.is_empty())?;
        part.gesture(&self.places)?.played(self.part)
    }

    /// What one more place adds up to, if the move in the making can go on there.
    pub(crate) fn continued(&self, position: &Position, part: usize, at: Place) -> Option<Gesture> {
        let places = self.places.iter().copied().chain([at]).collect_vec();
        let goes_on = self.part == part && !self.places.is_empty();
        position.parts().get(part).filter(|_| goes_on)?.gesture(&places)
    }

    /// The places after one more is chosen, and what they add up to. A place that does not go on
    /// with the move may start another.
    pub(crate) fn with(
        &self,
        position: &Position,
        part: usize,
        at: Place,
    ) -> Option<(Vec<Place>, Gesture)> {
        match self.continued(position, part, at) {
            Some(gesture) => Some((self.places.iter().copied().chain([at]).collect(), gesture)),
            None => Some((vec![at], position.parts().get(part)?.gesture(&[at])?)),
        }
    }
}
