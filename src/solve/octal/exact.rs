//! The options of one pile, with nothing assumed.

use bytemuck::cast_slice;
use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x64, u16x32};

use super::Takes;
use crate::solve::packed::Width;

/// How many splits are looked at together, and how many values are hunted together.
const LANES: usize = 64;
const PAGE: usize = u128::BITS as usize;
/// How many splits, at least, are marked one by one before the hunt, in which each find costs far more.
const MARKED: usize = 256;

/// Hunts through the unequal splits that moves can leave of `pile`, for the values `base + i` with
/// bit i of `missing` set. Returns the bits of those that it does not find.
///
/// The set is a table of 16 bytes, so a byte shuffle looks up a whole vector of values in it at once.
#[inline(always)]
pub(super) fn hunt<S: Simd, T: Width>(
    simd: S,
    values: &[T],
    pile: usize,
    takes: &Takes,
    (base, mut missing): (T, u128),
    work: &mut usize,
) -> u128 {
    let table = |bytes: u128| u8x64::block_splat(u8x16::from_slice(simd, &bytes.to_le_bytes()));
    let bits = table(0x8040_2010_0804_0201);

    let strike = |missing: u128, offset: usize| {
        if offset < PAGE { missing & !(1 << offset) } else { missing }
    };
    for (take, _) in takes.splitting.iter().filter(|(take, _)| *take < pile) {
        // The splits nearest to halves have the most varied values, so they come first.
        let (total, mut wanted, mut steps) = (pile - take, table(missing), LANES / 2);
        let (smalls, larges) = (&values[1..total.div_ceil(2)], &values[total / 2 + 1..total]);
        let ((last_smalls, smalls), (larges, last_larges)) =
            (smalls.as_rchunks::<LANES>(), larges.as_chunks::<LANES>());
        for (smalls, larges) in smalls.iter().rev().zip(larges) {
            let offsets = offsets(simd, smalls, larges, base);
            let looked_up = wanted.swizzle_dyn_within_blocks(offsets >> 3 & 15)
                & bits.swizzle_dyn_within_blocks(offsets & 7);
            let mut hits = (looked_up.simd_ne(0) & offsets.simd_lt(PAGE as u8)).to_bitmask();
            steps += 3;
            if hits == 0 {
                continue;
            }
            while hits != 0 {
                missing &= !(1 << (offsets[hits.trailing_zeros() as usize % LANES] % PAGE as u8));
                hits &= hits - 1;
            }
            (wanted, steps) = (table(missing), steps + 10);
            if missing == 0 {
                break;
            }
        }
        for (&small, &large) in
            last_smalls.iter().rev().zip(last_larges).take(if missing == 0 { 0 } else { LANES })
        {
            missing = strike(missing, (small ^ large ^ base).index());
        }
        *work += steps;
        if missing == 0 {
            break;
        }
    }
    missing
}

/// For splits whose small sides run backwards and whose large sides run forwards, the nim-sum of
/// each one's value with `base`, or 255 if that is more, in any order.
#[inline(always)]
fn offsets<S: Simd, T: Width>(
    simd: S,
    smalls: &[T; LANES],
    larges: &[T; LANES],
    base: T,
) -> u8x64<S> {
    match size_of::<T>() {
        1 => {
            u8x64::from_slice(simd, cast_slice(smalls)).reverse()
                ^ u8x64::from_slice(simd, cast_slice(larges))
                ^ base.index() as u8
        }
        2 => {
            let (smalls, larges, base): (&[u16], &[u16], u16) =
                (cast_slice(smalls), cast_slice(larges), base.index() as u16);
            let low = u16x32::from_slice(simd, &smalls[32..]).reverse()
                ^ u16x32::from_slice(simd, &larges[..32])
                ^ base;
            let high = u16x32::from_slice(simd, &smalls[..32]).reverse()
                ^ u16x32::from_slice(simd, &larges[32..])
                ^ base;
            // The order of the lanes does not matter, and this is quicker than narrowing.
            (low.min(255) | high.min(255) << 8).bitcast()
        }
        _ => u8x64::from_fn(simd, |lane| {
            (smalls[LANES - 1 - lane] ^ larges[lane] ^ base).index().min(255) as u8
        }),
    }
}

/// The value of the next pile. `seen` is room to work in.
#[inline(always)]
pub(super) fn value<S: Simd, T: Width>(
    simd: S,
    values: &[T],
    takes: &Takes,
    bound: usize,
    seen: &mut Vec<u8>,
    work: &mut usize,
) -> usize {
    let n = values.len();
    seen.clear();
    seen.resize(bound.max(PAGE), 0);
    let seen = &mut seen[..];
    takes.simple_options(values, n, |option| seen[option] = 1);
    if let Some(total) = n.checked_sub(takes.splitting[0].0).filter(|&total| total > 0) {
        for (&small, &large) in values[1..total.div_ceil(2)]
            .iter()
            .rev()
            .zip(&values[total / 2 + 1..total])
            .take(MARKED.max(bound / 2))
        {
            seen[(small ^ large).index()] = 1;
        }
        *work += MARKED.max(bound / 2).min(total) / 2;
    }
    for (page, marks) in seen.chunks_exact(PAGE).enumerate() {
        let low = u8x64::from_slice(simd, &marks[..64]).simd_eq(0).to_bitmask();
        let high = u8x64::from_slice(simd, &marks[64..]).simd_eq(0).to_bitmask();
        let mut missing = u128::from(low) | u128::from(high) << 64;
        if let (Ok(base), 1..) = (T::try_from(page * PAGE), missing) {
            missing = hunt(simd, values, n, takes, (base, missing), work);
        }
        if missing != 0 {
            return page * PAGE + missing.trailing_zeros() as usize;
        }
    }
    seen.len()
}
