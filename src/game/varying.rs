//! The states of a game that a slider, a plot or a fresh deal may ask for.

use std::ops::RangeInclusive;

use super::State;

/// A game of piles needs none of these.
pub(crate) trait RuleStates {
    /// For a coin game, the row with heads in just these places. Place 0 stands for no head.
    fn heads_at(&self, _places: &[u64]) -> Option<State> {
        None
    }

    /// For a coin game, the places of a row's heads.
    fn heads_in(&self, _state: &State) -> Option<Vec<u64>> {
        None
    }

    /// The name of a board's number, such as "row 2", if it is a quantity that can be varied.
    fn dial(&self, _slot: usize) -> Option<String> {
        None
    }

    /// Whether a state is a fixed few numbers, each of which can be set by a slider.
    fn has_sliders(&self) -> bool {
        false
    }

    /// A random state of the same sort as `like`, where the usual way of dealing would not do.
    fn dealt(
        &self,
        _like: &State,
        _roll: &mut dyn FnMut(RangeInclusive<u64>) -> u64,
    ) -> Option<State> {
        None
    }
}
