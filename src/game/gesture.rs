//! Making a move by choosing places on a board, or pieces of a pile.

use std::ops::Range;

use itertools::Itertools;

use super::{Leaves, Move, Part, Position, State};

/// The longest run of pieces that is offered when one piece of a row is chosen.
const LONGEST_RUN: u64 = 12;

/// Somewhere on a board. What its numbers mean is up to the game. In a pile it is a piece, and 0.
pub(crate) type Place = [u64; 2];

/// What the places chosen so far add up to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Gesture {
    /// The move that they make, if they make one yet.
    pub(crate) leaves: Option<Leaves>,
    /// The pieces that it takes from a pile. A plain split takes none, at the place where it parts.
    pub(crate) pieces: Range<u64>,
    /// Whether another choice could make a different move.
    pub(crate) can_go_on: bool,
}

impl Gesture {
    pub(crate) const BEGUN: Self = Self { leaves: None, pieces: 0..0, can_go_on: true };

    pub(crate) fn finished(state: State) -> Self {
        Self::so_far(state, false)
    }

    pub(crate) fn so_far(state: State, can_go_on: bool) -> Self {
        Self { leaves: Some(state.alone()), pieces: 0..0, can_go_on }
    }

    pub(crate) fn played(self, part: usize) -> Option<Played> {
        Some(Played { mv: Move { part, leaves: self.leaves? }, pieces: self.pieces })
    }
}

/// A move, and in a pile which of the pieces it takes. The rules care only how many.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Played {
    pub(crate) mv: Move,
    pub(crate) pieces: Range<u64>,
}

impl Played {
    /// It takes the pieces that follow the first pile that it leaves.
    pub(crate) fn new(position: &Position, mv: Move) -> Self {
        let after: u64 = mv.leaves[1..].iter().map(State::size).sum();
        let size = position.parts().get(mv.part).and_then(Part::size);
        let pieces = size.map_or(0..0, |size| mv.leaves[0].size()..size.saturating_sub(after));
        Self { mv, pieces }
    }
}

impl Part {
    /// What choosing these places does, or `None` if no move starts that way. In a pile, two places
    /// are the ends of a run of pieces.
    pub(crate) fn gesture(&self, places: &[Place]) -> Option<Gesture> {
        let at = |piece: u64| self.gestures_at(piece).into_iter().next();
        match *places {
            _ if !self.rules.is_pile() => self.rules.gesture(&self.state, places),
            [[piece, _]] => at(piece),
            [[a, _], [b, _]] => {
                let run = self.taking(a.min(b)..a.max(b) + 1);
                let gesture = run.or_else(|| at(a).filter(|_| a == b))?;
                Some(Gesture { can_go_on: false, ..gesture })
            }
            _ => None,
        }
    }

    /// The moves that choosing one piece of a pile may mean, the likeliest first.
    pub(crate) fn gestures_at(&self, piece: u64) -> Vec<Gesture> {
        let size = self.state.size();
        if let Some(pieces) = self.rules.taken_with(piece, size) {
            return Vec::from_iter(self.taking(pieces));
        }
        if !self.rules.is_row() {
            // Any piece can be taken, though only those near the end can take the rest along.
            let fewest = || {
                let count = self.state.taken_to_leave(self.first_moves(1).first()?)?;
                let first = piece.min(size - count);
                self.taking(first..first + count)
            };
            return Vec::from_iter(self.taking(piece..size).or_else(fewest));
        }
        let ends = (piece + 1..=size.min(piece + LONGEST_RUN)).chain([size, piece]).unique();
        let mut all = ends.filter_map(|end| self.taking(piece..end)).collect_vec();
        if all.is_empty() {
            let mut starts = (piece.saturating_sub(LONGEST_RUN)..piece).rev();
            all.extend(starts.find_map(|start| self.taking(start..piece + 1)));
        }
        let can_go_on = all.len() > 1;
        all.into_iter().map(|gesture| Gesture { can_go_on, ..gesture }).collect()
    }

    /// The move that takes just these pieces, if the rules allow it.
    fn taking(&self, pieces: Range<u64>) -> Option<Gesture> {
        let sides = [pieces.start, self.state.size().checked_sub(pieces.end)?];
        let leaves: Leaves = match sides {
            [(1..), (1..)] if self.rules.is_row() => sides.map(State::pile).into(),
            _ if pieces.is_empty() => return None,
            [before, after] => State::pile(before + after).alone(),
        };
        let is_allowed =
            self.rules.allows(&self.state, &leaves.iter().cloned().sorted().collect_vec());
        is_allowed.then_some(Gesture { leaves: Some(leaves), pieces, can_go_on: false })
    }
}
