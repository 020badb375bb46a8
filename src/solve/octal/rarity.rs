//! Rare and common values.
//!
//! Call a value common when its bits under a mask have odd parity. Two common values then have a
//! rare nim-sum, and so do two rare ones. So a split is worth a common value only if exactly one of
//! its sides is rare.
//!
//! Where all splitting moves take numbers of one parity, that of a pile fixes that of its two sides
//! together. Then the pile's own parity may join the value's, and the same still holds.

use itertools::{Itertools, iproduct};

use super::Takes;
use crate::solve::packed::Width;

/// Guessing pays when at most one pile in this many is rare.
const SPARSE: usize = 6;
/// One guessed pile in this many is counted. It is odd, so that both parities are.
const SAMPLE: usize = 7;

#[derive(Clone, Debug, Default)]
pub(super) struct Rarity {
    mask: usize,
    /// For even piles and for odd ones, whether the parity that is common is turned round.
    flips: [bool; 2],
    /// A bit for each of the values 0 to 31 that has odd parity under the mask.
    odd_values: u32,
    /// The parity of what every splitting move takes, if they share one.
    parity: Option<usize>,
    /// How many even piles, and how many odd ones, have each value.
    counts: [Vec<i64>; 2],
    /// The rare piles above 0, in order, each with its value. Kept only while they are few.
    pub(super) rare: Vec<(u32, u32)>,
    is_sparse: bool,
    /// The length of the table at which to choose again.
    next_review: usize,
}

impl Rarity {
    pub(super) fn new(takes: &Takes) -> Self {
        let mut parities = takes.splitting.iter().map(|(take, _)| take % 2);
        Self { parity: parities.all_equal_value().ok(), next_review: 128, ..Self::default() }
    }

    pub(super) fn size_in_bytes(&self) -> usize {
        size_of_val(&self.rare[..])
    }

    #[inline(always)]
    pub(super) fn is_common(&self, pile: usize, value: usize) -> bool {
        ((value & self.mask).count_ones() % 2 == 1) != self.flips[pile % 2]
    }

    /// Which of the 32 values from 32 × `word` on would be common for this pile.
    #[inline(always)]
    pub(super) fn common_bits(&self, pile: usize, word: usize) -> u32 {
        self.odd_values ^ u32::from(self.is_common(pile, 32 * word)).wrapping_neg()
    }

    pub(super) fn pays(&self, piles: usize) -> bool {
        self.is_sparse && self.rare.len() * SPARSE <= piles
    }

    /// Counts one more pile, and returns whether it is common.
    pub(super) fn count(&mut self, pile: usize, value: usize, bound: usize) -> bool {
        for counts in &mut self.counts {
            counts.resize(bound, 0);
        }
        self.counts[pile % 2][value] += 1;
        if self.is_sparse && !self.is_common(pile, value) {
            self.rare.push((pile as u32, value as u32));
        }
        self.is_common(pile, value)
    }

    /// Counts the piles from `start` on, which are all common.
    #[inline(always)]
    pub(super) fn count_common<T: Width>(&mut self, values: &[T], start: usize) {
        // The counts only steer the choice of a mask, so a sample will do.
        for pile in (start.next_multiple_of(SAMPLE)..values.len()).step_by(SAMPLE) {
            self.counts[pile % 2][values[pile].index()] += SAMPLE as i64;
        }
    }

    /// Chooses the mask again each time that the table has grown by a quarter. Returns the work.
    pub(super) fn review<T: Width>(&mut self, values: &[T], bound: usize) -> usize {
        if values.len() < self.next_review {
            return 0;
        }
        self.next_review = values.len() + values.len() / 4;
        // For each mask, the transform counts the piles of even parity less those of odd.
        let [even, odd] = self.counts.clone().map(walsh_hadamard);
        let flips = [Some([false; 2]), self.parity.map(|parity| [parity == 1, parity == 0])];
        let signed = |excess: i64, is_flipped: bool| if is_flipped { -excess } else { excess };
        let choices = iproduct!(0..bound, flips.into_iter().flatten());
        let rare_less_common = |&(mask, flips): &(usize, [bool; 2])| {
            signed(even[mask], flips[0]) + signed(odd[mask], flips[1])
        };
        let best = choices.min_by_key(rare_less_common).unwrap_or_default();
        let is_sparse = (values.len() as i64 + rare_less_common(&best)).max(0) as usize / 2
            * SPARSE
            <= values.len();
        if (best, is_sparse) == ((self.mask, self.flips), self.is_sparse) {
            return 30 * bound;
        }
        ((self.mask, self.flips), self.is_sparse) = (best, is_sparse);
        self.odd_values =
            (0..32).map(|value| ((value & self.mask).count_ones() % 2) << value).sum();
        let piles = values.iter().enumerate().skip(1).take_while(|_| is_sparse);
        self.rare = piles
            .filter(|(pile, value)| !self.is_common(*pile, value.index()))
            .map(|(pile, value)| (pile as u32, value.index() as u32))
            .collect();
        30 * bound + values.len()
    }
}

fn walsh_hadamard(mut counts: Vec<i64>) -> Vec<i64> {
    for half in (0..counts.len().trailing_zeros()).map(|bit| 1 << bit) {
        for pair in counts.chunks_mut(2 * half) {
            let (low, high) = pair.split_at_mut(half);
            for (a, b) in low.iter_mut().zip(high) {
                (*a, *b) = (*a + *b, *a - *b);
            }
        }
    }
    counts
}
