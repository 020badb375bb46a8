//! Guessing a block of piles: each gets the least common value that is none of its options.

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use super::rarity::Rarity;
use super::{MAX_DIGITS, Takes};
use crate::solve::packed::Width;

/// How many totals are paired with a rare pile at once, one in each lane of a vector.
const RUN: usize = 16;
/// How many totals are remembered, which is more than a run and the most that a move takes.
const RING: usize = 2 * MAX_DIGITS as usize;

/// For each 32 values and each of the last few totals, which of those values the total's splits
/// with a rare side have. One total serves every move that leaves it.
pub(super) type Splits = Vec<[u32; RING]>;

/// Adds up to `count` guesses to `values`, and returns the work that took. It stops at a pile whose
/// guess would be well above the `largest` value so far. The table must be longer than any take.
#[inline(always)]
pub(super) fn guess<S: Simd, T: Width>(
    simd: S,
    values: &mut Vec<T>,
    count: usize,
    takes: &Takes,
    rarity: &Rarity,
    largest: usize,
    splits: &mut Splits,
) -> usize {
    let (start, least, most) =
        (values.len(), takes.splitting[0].0, takes.splitting[takes.splitting.len() - 1].0);
    let (words, end) = (largest / 32 + 1, start + count - least);
    let work =
        |piles: usize| (piles + RUN) * (rarity.rare.len() * (words + 3) / 24 + 12 + 2 * words);
    // The other side of a near one is among the piles that are being guessed.
    let (near, far) =
        rarity.rare.split_at(rarity.rare.partition_point(|&(pile, _)| (pile as usize) < RUN));
    splits.resize(words.next_multiple_of(5), [0; RING]);
    let splits = &mut splits[..];
    // The candidates of an even pile and of an odd one. Whether it can be halved goes by parity too.
    let candidates = |word: usize, parity: usize| {
        rarity.common_bits(parity, word)
            & !u32::from(word == 0 && takes.halves(start + (start + parity) % 2))
    };
    let candidates: Vec<[u32; 2]> =
        (0..words).map(|word| [0, 1].map(|parity| candidates(word, parity))).collect();
    for run in ((start - most) / RUN * RUN..end).step_by(RUN) {
        match words {
            1 => mark::<S, T, 1>(simd, values, run, far, 0, splits),
            2 => mark::<S, T, 2>(simd, values, run, far, 0, splits),
            3 => mark::<S, T, 3>(simd, values, run, far, 0, splits),
            _ => {
                for first in (0..words).step_by(5) {
                    mark::<S, T, 5>(simd, values, run, far, first, splits);
                }
            }
        }
        for total in run..end.min(run + RUN) {
            // Most options are small, and gathering those in a register saves waiting on memory.
            let mut small = 0u64;
            for &(pile, value) in near {
                match values[total - pile as usize].index() ^ value as usize {
                    option @ ..64 => small |= 1 << option,
                    option => {
                        if let Some(ring) = splits.get_mut(option / 32) {
                            ring[total % RING] |= 1 << (option % 32);
                        }
                    }
                }
            }
            splits[0][total % RING] |= small as u32;
            splits[1][total % RING] |= (small >> 32) as u32;
            if total + least >= start {
                let Some(value) = least_missing(values, takes, &candidates, splits) else {
                    return work(values.len() - start);
                };
                values.push(value);
            }
        }
    }
    work(count)
}

/// Fills in `WORDS` words, from the one numbered `first`, for the run of totals that starts at `run`.
#[inline(always)]
fn mark<S: Simd, T: Width, const WORDS: usize>(
    simd: S,
    values: &[T],
    run: usize,
    rare: &[(u32, u32)],
    first: usize,
    splits: &mut [[u32; RING]],
) {
    // Piles near half the total, or near all of it, need care. Giving them a loop of their own
    // keeps the words in registers for the rest.
    let before = |size: usize| match rare.last() {
        Some(&(last, _)) if (last as usize) < size => rare.len(),
        _ => rare.partition_point(|&(pile, _)| (pile as usize) < size),
    };
    let [half, past_half, all] = [run / 2, (run + RUN) / 2, run].map(before);
    let mut words = [u32x16::splat(simd, 0); WORDS];
    for &(pile, value) in rare[half..past_half].iter().chain(&rare[all..]) {
        add(simd, &mut words, first, &awkward(values, run, pile as usize), value);
    }
    let mut plain = [u32x16::splat(simd, 0); WORDS];
    for stretch in [&rare[..half], &rare[past_half..all]] {
        for &(pile, value) in stretch {
            let sides = &values[run - pile as usize..][..RUN];
            add(simd, &mut plain, first, &std::array::from_fn(|lane| sides[lane].into()), value);
        }
    }
    for ((bits, plain), ring) in words.into_iter().zip(plain).zip(&mut splits[first..]) {
        (bits | plain).store_slice(&mut ring[run % RING..][..RUN]);
    }
}

/// Sets, in each lane, the bit of the split with these two sides.
#[inline(always)]
fn add<S: Simd, const WORDS: usize>(
    simd: S,
    words: &mut [u32x16<S>; WORDS],
    first: usize,
    others: &[u32; RUN],
    rare: u32,
) {
    let options = u32x16::from_slice(simd, others) ^ rare;
    let (word, bit) = (options >> 5, u32x16::splat(simd, 1) << (options & 31));
    for (index, bits) in words.iter_mut().enumerate() {
        *bits = word.simd_eq((first + index) as u32).select(*bits | bit, *bits);
    }
}

/// The values of the other sides, for a pile that leaves none, or an equal one, of some total in the
/// run. Those totals get a value too large to be marked.
#[cold]
fn awkward<T: Width>(values: &[T], run: usize, pile: usize) -> [u32; RUN] {
    let other = |total: usize| total.checked_sub(pile).filter(|&other| other > 0 && other != pile);
    std::array::from_fn(|lane| other(run + lane).map_or(u32::MAX, |other| values[other].into()))
}

#[inline(always)]
fn least_missing<T: Width>(
    values: &[T],
    takes: &Takes,
    candidates: &[[u32; 2]],
    splits: &[[u32; RING]],
) -> Option<T> {
    let n = values.len();
    for (word, (candidates, ring)) in candidates.iter().zip(splits).enumerate() {
        let mut missing = candidates[n % 2];
        for option in takes.plain.iter().map(|take| values[n - take].index()) {
            missing &= !(u32::from(option / 32 == word) << (option % 32));
        }
        for (take, _) in &takes.splitting {
            missing &= !ring[(n - take) % RING];
        }
        if missing != 0 {
            return T::try_from(32 * word + missing.trailing_zeros() as usize).ok();
        }
    }
    None
}
