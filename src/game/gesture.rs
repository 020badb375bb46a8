//! Making a move by choosing places on a board, or pieces of a pile.

use std::ops::Range;

use itertools::Itertools;

use super::{Leaves, Move, Part, Position, State};

/// The longest run of pieces that is offered when one piece is chosen.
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
        Self::leaving(state.alone(), can_go_on)
    }

    pub(crate) fn leaving(leaves: Leaves, can_go_on: bool) -> Self {
        Self { leaves: Some(leaves), pieces: 0..0, can_go_on }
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
        let after = || mv.leaves[1..].iter().map(State::size).sum();
        let size = position.parts().get(mv.part).and_then(Part::size);
        let pieces = size.map_or(0..0, |size| mv.leaves[0].size()..size.saturating_sub(after()));
        Self { mv, pieces }
    }
}

impl Part {
    /// What choosing these places does, or `None` if no move starts that way. In a pile they mark out
    /// a run of pieces, and to choose one of those again takes the run.
    pub(crate) fn gesture(&self, places: &[Place]) -> Option<Gesture> {
        if !self.rules.is_pile() {
            return self.rules.gesture(&self.state, places);
        }
        let (&[last, _], earlier) = places.split_last()?;
        if earlier.is_empty() {
            return self.gestures_at(last).into_iter().next();
        }
        let before = self.gesture(earlier)?;
        let finished = |gesture| Gesture { can_go_on: false, ..gesture };
        // The first choice may have brought others along, and to choose one of those is to count it.
        let is_counted = matches!(*earlier, [[only, _]] if only != last) && !self.rules.is_row();
        if before.can_go_on && before.pieces.contains(&last) && !is_counted {
            return before.leaves.is_some().then(|| finished(before));
        }
        let (first, last) = places.iter().map(|&[piece, _]| piece).minmax().into_option()?;
        let (pieces, length) = (first..last + 1, last + 1 - first);
        let longer = |more: u64| [first..last + 1 + more, first.saturating_sub(more)..last + 1];
        let can_go_on = before.can_go_on
            && (1..=LONGEST_RUN)
                .flat_map(longer)
                .any(|run| run.end - run.start > length && self.taking(run).is_some());
        match self.taking(pieces.clone()) {
            Some(gesture) => Some(Gesture { can_go_on, ..gesture }),
            None if length == 1 => Some(finished(before)),
            None => can_go_on.then_some(Gesture { pieces, ..Gesture::BEGUN }),
        }
    }

    /// For a view that has no way to finish a move: a piece near the end takes the rest with it.
    pub(crate) fn gesture_at_once(&self, piece: u64) -> Option<Gesture> {
        let to_the_end = (!self.rules.is_row()).then(|| self.taking(piece..self.state.size()));
        to_the_end.flatten().or_else(|| self.gesture(&[[piece, 0]]))
    }

    /// The moves that choosing one piece of a pile may mean, the likeliest first.
    pub(crate) fn gestures_at(&self, piece: u64) -> Vec<Gesture> {
        let size = self.state.size();
        let own = self
            .rules
            .value_is_size()
            .then_some(piece..size)
            .or(self.rules.taken_with(piece, size));
        if let Some(pieces) = own {
            return Vec::from_iter(self.taking(pieces));
        }
        let run = |count: u64| {
            let first = piece.min(size.checked_sub(count)?);
            self.taking(first..first + count)
        };
        let mut all = match self.rules.is_row() {
            true => {
                let ends =
                    (piece + 1..=size.min(piece + LONGEST_RUN)).chain([size, piece]).unique();
                ends.filter_map(|end| self.taking(piece..end)).collect_vec()
            }
            false => (1..=LONGEST_RUN).filter_map(run).collect_vec(),
        };
        if all.is_empty() {
            let mut starts = (piece.saturating_sub(LONGEST_RUN)..piece).rev();
            all.extend(starts.find_map(|start| self.taking(start..piece + 1)));
        }
        if all.is_empty() && !self.rules.is_row() {
            all.extend((1..=size.min(LONGEST_RUN * LONGEST_RUN)).find_map(run));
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
