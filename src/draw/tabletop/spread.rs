//! Where things lie on the table as a game goes on, so that only what a move touches is seen to move.

use std::ops::Range;

use crate::game::{Played, Position};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Spread {
    pub(crate) start: Position,
    pub(crate) now: Position,
    /// For each part, the part of the start that it comes from, and how far along that it begins.
    origins: Vec<(usize, u64)>,
    /// Where rows have parted with no piece taken: the part of the start, and the piece after the gap.
    partings: Vec<(usize, u64)>,
    /// The pieces that were taken from inside piles, which then closed up, in the order of the moves.
    closings: Vec<(usize, Range<u64>)>,
}

impl Spread {
    pub(crate) fn new(position: &Position) -> Self {
        Self {
            start: position.clone(),
            now: position.clone(),
            origins: (0..position.parts().len()).map(|part| (part, 0)).collect(),
            partings: Vec::new(),
            closings: Vec::new(),
        }
    }

    pub(crate) fn after(&self, Played { mv, pieces }: &Played) -> Self {
        let mut next = Self { now: self.now.after(mv), ..self.clone() };
        let (part, (home, mut first)) = (&self.now.parts()[mv.part], self.origins[mv.part]);
        let taken = pieces.end - pieces.start;
        let mut origins = Vec::new();
        match (part.size(), &mv.leaves[..]) {
            (None, leaves) => origins.extend(leaves.iter().map(|_| (home, 0))),
            (Some(_), [_]) if part.rules.is_row() && pieces.start == 0 => {
                origins.push((home, first + taken))
            }
            (Some(size), [_]) => {
                next.closings.extend((pieces.end < size).then(|| (home, pieces.clone())));
                origins.push((home, first));
            }
            (Some(_), leaves) => {
                for (index, pile) in leaves.iter().enumerate() {
                    let gap = if index == 1 { taken } else { 0 };
                    next.partings.extend((index > 0 && gap == 0).then_some((home, first)));
                    origins.push((home, first + gap));
                    first += gap + pile.size();
                }
            }
        }
        next.origins.splice(mv.part..=mv.part, origins);
        next
    }

    /// The parts that have come from these parts of the start.
    pub(in crate::draw) fn parts_from(&self, homes: Range<usize>) -> Range<usize> {
        let [first, end] = [homes.start, homes.end]
            .map(|bound| self.origins.partition_point(|&(home, _)| home < bound));
        first..end
    }

    /// How far along its first row a part begins.
    pub(in crate::draw) fn offset(&self, part: usize) -> u64 {
        self.origins[part].1
    }

    /// How many partings there are in a row, up to this piece.
    pub(in crate::draw) fn partings(&self, home: usize, piece: u64) -> usize {
        self.partings.iter().filter(|&&(row, at)| row == home && at <= piece).count()
    }

    /// Which piece of the start now lies this far along.
    pub(in crate::draw) fn identity(&self, home: usize, along: u64) -> u64 {
        let closings = self.closings.iter().rev().filter(|(pile, _)| *pile == home);
        closings
            .fold(along, |at, (_, gap)| if at >= gap.start { at + gap.end - gap.start } else { at })
    }
}
