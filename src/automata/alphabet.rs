//! What an automaton reads in one step: a digit of each of its numbers.

use itertools::Itertools;
use smallvec::SmallVec;

use super::{Numeration, too_large};
use crate::game::Solved;

const MOST_LETTERS: usize = 1 << 17;

/// One of the numbers in a tuple. Automata that have the same track speak of the same number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Track(pub(crate) u32);

/// A letter is an index, which has the digit of the first track as its own last digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Alphabet {
    pub(super) numeration: Numeration,
    /// In order.
    pub(super) tracks: Vec<Track>,
    pub(super) size: usize,
}

impl Alphabet {
    pub(crate) fn new(
        numeration: Numeration,
        tracks: impl IntoIterator<Item = Track>,
    ) -> Solved<Self> {
        let tracks = tracks.into_iter().sorted().dedup().collect_vec();
        let size = usize::from(numeration.radix()).checked_pow(tracks.len() as u32);
        let size = size.filter(|&size| size <= MOST_LETTERS).ok_or_else(too_large)?;
        Ok(Self { numeration, tracks, size })
    }

    pub(crate) fn size(&self) -> usize {
        self.size
    }

    /// The tracks of both.
    pub(super) fn joined(&self, other: &Self) -> Solved<Self> {
        assert_eq!(self.numeration, other.numeration);
        Self::new(self.numeration, self.tracks.iter().chain(&other.tracks).copied())
    }

    pub(super) fn only(&self, is_kept: impl Fn(Track) -> bool) -> Self {
        let tracks = self.tracks.iter().copied().filter(|&track| is_kept(track));
        Self::new(self.numeration, tracks).expect("fewer tracks make fewer letters")
    }

    /// For each letter, the sum of its digits, each times the weight of its track.
    pub(super) fn weighed(&self, weight: impl Fn(Track) -> i64) -> Vec<i64> {
        let mut sums = Vec::with_capacity(self.size);
        sums.push(0);
        for &track in &self.tracks {
            let (weight, earlier) = (weight(track), sums.len());
            for at in 0..earlier * usize::from(self.numeration.radix() - 1) {
                sums.push(sums[at] + weight);
            }
        }
        sums
    }

    /// What a digit 1 on `track` adds to a letter.
    pub(super) fn unit(&self, track: Track) -> i64 {
        let index = self.tracks.iter().position(|&own| own == track);
        index.map_or(0, |index| i64::from(self.numeration.radix()).pow(index as u32))
    }

    /// For each letter, what an automaton that reads only `other` makes of it.
    pub(super) fn seen_by(&self, other: &Self) -> Vec<usize> {
        self.weighed(|track| other.unit(track)).into_iter().map(|letter| letter as usize).collect()
    }

    /// The digits of a letter, track by track.
    pub(crate) fn digits(&self, mut letter: usize) -> impl Iterator<Item = u8> {
        let radix = usize::from(self.numeration.radix());
        self.tracks.iter().map(move |_| {
            let digit = letter % radix;
            letter /= radix;
            digit as u8
        })
    }

    /// For each letter, the tracks whose digit passes `test`, as bits.
    pub(super) fn masks(&self, test: impl Fn(u8) -> bool) -> Vec<u32> {
        let mask = |letter| self.digits(letter).positions(&test).map(|index| 1 << index).sum();
        (0..self.size).map(mask).collect()
    }

    /// The letters that spell a tuple.
    pub(super) fn word(&self, numbers: &[u64]) -> impl Iterator<Item = usize> {
        let largest = numbers.iter().copied().fold(0, u64::max);
        let places = self.numeration.places().take_while(|&place| place <= largest.into());
        let places: SmallVec<[u64; 24]> = places.map(|place| place as u64).collect();
        let mut left = SmallVec::<[u64; 8]>::from(numbers);
        places.into_iter().rev().map(move |place| {
            left.iter_mut().rfold(0, |rest, number| {
                let digit = *number / place;
                *number %= place;
                rest * usize::from(self.numeration.radix()) + digit as usize
            })
        })
    }
}
