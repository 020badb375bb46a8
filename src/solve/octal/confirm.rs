//! Confirming a block of guesses: each pile must have every smaller rare value as an option.
//!
//! For each value there is a bitmap of the recent piles that have it. A split with small side i is
//! worth w wherever the other side is worth w ⊕ g(i). So one shifted load of that value's bitmap
//! shows the option w for many piles of the block at once.
//!
//! A pile's check reads only smaller piles. So all the guesses before the first that fails are right.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::u64x8;
use itertools::Itertools;

use super::Takes;
use super::exact::hunt;
use super::rarity::Rarity;
use crate::solve::packed::Width;

pub(super) const BLOCK: usize = 1024;
/// The largest small side that the bitmaps are used for, and how many are kept of each value.
const REACH: usize = 1 << 14;
const SIDES: usize = 256;
/// How many piles the bitmaps span before they are started afresh.
const SPAN: usize = 4 * REACH;
/// The words of one value's bitmap. The spare ones keep the bitmaps out of each other's cache sets.
const STRIDE: usize = SPAN / 64 + 24;
/// With so few piles left, hunting for each is quicker than more loads.
const STRAGGLERS: u64 = 3;
/// How many sides are tried between two counts of what is left.
const BATCH: usize = 16;

/// A bit for each pile of a block.
type Bits<S> = [u64x8<S>; 2];

#[derive(Clone, Debug, Default)]
pub(super) struct Bitmaps {
    words: Vec<u64>,
    /// The piles that the bitmaps cover.
    base: usize,
    end: usize,
    /// The first few piles that have each value, among those below `sides_end`.
    sides: Vec<Vec<u32>>,
    sides_end: usize,
}

impl Bitmaps {
    pub(super) fn size_in_bytes(&self) -> usize {
        size_of_val(&self.words[..])
    }

    /// Flips the bits of these piles, so that doing it again takes them out.
    #[inline(always)]
    fn flip<T: Width>(&mut self, values: &[T], piles: Range<usize>) {
        for (bit, value) in (piles.start - self.base..).zip(&values[piles]) {
            self.words[value.index() * STRIDE + bit / 64] ^= 1 << (bit % 64);
        }
    }

    /// Brings the bitmaps up to the end of the table. Returns the work.
    #[inline(always)]
    fn cover<T: Width>(
        &mut self,
        values: &[T],
        start: usize,
        largest_side: usize,
        bound: usize,
    ) -> usize {
        let mut work = values.len() - start;
        if self.words.len() != bound * STRIDE || start + BLOCK + 64 > self.base + SPAN {
            self.words.clear();
            self.words.resize(bound * STRIDE, 0);
            self.base = start.saturating_sub(REACH + super::MAX_DIGITS as usize);
            self.end = self.base;
            work += REACH + bound * STRIDE / 4;
        }
        self.flip(values, self.end..values.len());
        self.end = values.len();
        self.sides.resize(bound, Vec::new());
        for (side, value) in values[..=largest_side].iter().enumerate().skip(self.sides_end.max(1))
        {
            let sides = &mut self.sides[value.index()];
            sides.extend((sides.len() < SIDES).then_some(side as u32));
        }
        self.sides_end = self.sides_end.max(largest_side + 1);
        work
    }

    /// Clears the bits of those piles, from `first` on, that have this value.
    #[inline(always)]
    fn clear<S: Simd>(&self, simd: S, bits: &mut Bits<S>, value: usize, first: usize) {
        let (word, shift) = ((first - self.base) / 64, ((first - self.base) % 64) as u32);
        let words = &self.words[value * STRIDE + word..][..=BLOCK / 64];
        for (index, bits) in bits.iter_mut().enumerate() {
            let (low, high) = (
                u64x8::from_slice(simd, &words[8 * index..][..8]),
                u64x8::from_slice(simd, &words[8 * index + 1..][..8]),
            );
            *bits &= !(low >> shift | (high + high) << (63 - shift));
        }
    }

    /// Cuts `values` back to the first pile from `start` on whose guess is wrong. Returns the work.
    #[inline(always)]
    pub(super) fn confirm<S: Simd, T: Width>(
        &mut self,
        simd: S,
        values: &mut Vec<T>,
        start: usize,
        takes: &Takes,
        rarity: &Rarity,
        bound: usize,
    ) -> usize {
        let most = takes.splitting[takes.splitting.len() - 1].0;
        // Each side used is the smaller one, so no split is of equal piles.
        let mut work = self.cover(values, start, REACH.min((start - most - 1) / 2), bound);
        let mut counts = vec![0u32; bound];
        for value in &values[values.len().saturating_sub(BLOCK)..] {
            counts[value.index()] += 1;
        }
        // The more piles have a value, the more one load of its bitmap shows.
        let frequent = (0..bound)
            .filter(|&value| counts[value] > 0)
            .sorted_by_key(|&value| std::cmp::Reverse(counts[value]))
            .collect_vec();
        // The piles that are not above the value at hand. Those past the guesses never are.
        let (mut end, mut not_above) = (values.len(), [u64x8::splat(simd, u64::MAX); _]);
        for wanted in (0..=frequent.iter().copied().max().unwrap_or(0)).rev() {
            let rare_at = |offset: usize| {
                u64::from(!rarity.is_common(start + offset, wanted))
                    * (0x5555_5555_5555_5555 << offset)
            };
            let mut open = not_above;
            for bits in &mut open {
                *bits = !*bits & (rare_at(0) | rare_at(1));
            }
            self.clear(simd, &mut not_above, wanted, start);
            if rare_at(0) | rare_at(1) == 0 {
                continue;
            }
            work += 3 * self.strike(simd, &mut open, wanted, start, takes, &frequent);
            for (word, mut bits) in open.iter().flat_map(|bits| bits.to_array()).enumerate() {
                while bits != 0 && start + 64 * word + (bits.trailing_zeros() as usize) < end {
                    let pile = start + 64 * word + bits.trailing_zeros() as usize;
                    end = if has_option(simd, values, pile, wanted, takes, &mut work) {
                        end
                    } else {
                        pile
                    };
                    bits &= bits - 1;
                }
            }
        }
        self.flip(values, end..values.len());
        self.end = end;
        values.truncate(end);
        work + 8 * bound
    }

    /// Clears the piles that some small side shows to have the option `wanted`. Returns how many
    /// loads that took.
    #[inline(always)]
    fn strike<S: Simd>(
        &self,
        simd: S,
        open: &mut Bits<S>,
        wanted: usize,
        start: usize,
        takes: &Takes,
        frequent: &[usize],
    ) -> usize {
        for take in &takes.plain {
            self.clear(simd, open, wanted, start - take);
        }
        let (mut left, mut loads) = (count(open), 0);
        for &value in frequent {
            for sides in self.sides[value ^ wanted].chunks(BATCH) {
                if left <= STRAGGLERS {
                    return loads;
                }
                // A copy stays in registers.
                let mut bits = *open;
                for (take, _) in &takes.splitting {
                    for &side in sides {
                        self.clear(simd, &mut bits, value, start - take - side as usize);
                    }
                }
                *open = bits;
                loads += sides.len() * takes.splitting.len();
                // The piles that are left may never lie the right distance from this value.
                if std::mem::replace(&mut left, count(open)) == left {
                    break;
                }
            }
        }
        loads
    }
}

#[inline(always)]
fn count<S: Simd>(bits: &Bits<S>) -> u64 {
    (bits[0].count_ones() + bits[1].count_ones()).reduce_sum()
}

#[inline(always)]
fn has_option<S: Simd, T: Width>(
    simd: S,
    values: &[T],
    pile: usize,
    wanted: usize,
    takes: &Takes,
    work: &mut usize,
) -> bool {
    let mut is_found = false;
    takes.simple_options(values, pile, |option| is_found |= option == wanted);
    let Ok(wanted) = T::try_from(wanted) else { return false };
    is_found || hunt(simd, values, pile, takes, (wanted, 1), work) == 0
}
