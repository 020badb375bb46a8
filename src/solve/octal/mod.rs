//! The tuned way to extend the table of a finite octal game.
//!
//! A pile of n has n/2 splits, so the plain way takes time that grows with the square of the table.
//! But in most of these games nearly every pile has a *common* value, and then:
//!
//! 1. the common options of a pile all come from the few *rare* piles ([`rarity`]), so a block of
//!    piles can be guessed quickly, on the assumption that none of them is rare ([`guess`]);
//! 2. a guess is right if each smaller rare value is an option too, which bitmaps show for a whole
//!    block at once ([`confirm`]).
//!
//! Any pile that this does not settle is worked out alone ([`exact`]). Nothing is assumed that is
//! not then checked, so a poor choice of rare values costs time and never a wrong value.

mod confirm;
mod exact;
mod guess;
mod rarity;

use confirm::{BLOCK, Bitmaps};
use fearless_simd::{Level, Simd, dispatch};
use guess::{Splits, guess};
use rarity::Rarity;

use super::packed::{Packed, Width, at_any_width};
use super::{Budget, Solved};
use crate::syntax::Code;

/// Longer codes take the plain way.
const MAX_DIGITS: u64 = 64;
/// So many piles in a row must be common before a block is guessed.
const STREAK: usize = 32;

/// The moves of a code, by what they leave. Each is given by how many it takes.
#[derive(Clone, Debug)]
struct Takes {
    emptying: Vec<usize>,
    plain: Vec<usize>,
    /// With whether the two piles may be equal.
    splitting: Vec<(usize, bool)>,
}

impl Takes {
    /// Gives `mark` the options of pile `n` other than its unequal splits.
    #[inline(always)]
    fn simple_options<T: Width>(&self, values: &[T], n: usize, mut mark: impl FnMut(usize)) {
        for &take in self.plain.iter().filter(|&&take| take < n) {
            mark(values[n - take].index());
        }
        if self.halves(n) || (n <= MAX_DIGITS as usize && self.emptying.contains(&n)) {
            mark(0);
        }
    }

    /// Whether a move leaves two equal piles of `n`.
    #[inline(always)]
    fn halves(&self, n: usize) -> bool {
        self.splitting
            .iter()
            .any(|&(take, may_be_equal)| may_be_equal && take < n && (n - take).is_multiple_of(2))
    }
}

/// What is kept beside a table, so that it can be extended from where it stopped.
#[derive(Clone, Debug)]
pub(super) struct Octal {
    takes: Takes,
    /// The largest value that was worked out alone. Guesses stay within its word of 32.
    largest: usize,
    rarity: Rarity,
    splits: Splits,
    bitmaps: Bitmaps,
    /// How many of the last piles were common.
    streak: usize,
    /// Room for the options of one pile.
    seen: Vec<u8>,
}

impl Octal {
    /// `None` unless the code is finite, splits, and never leaves three piles.
    pub(super) fn new(code: &Code) -> Option<Self> {
        let (length, repeating) = code.lengths();
        let leaving = |piles: usize| {
            (0..length)
                .filter(move |&take| code.digit(take).leaves(piles))
                .map(|take| take as usize)
        };
        let splitting: Vec<_> =
            leaving(2).map(|take| (take, !code.digit(take as u64).unequal)).collect();
        let suits = repeating == 0
            && length <= MAX_DIGITS
            && !splitting.is_empty()
            && leaving(3).next().is_none();
        let takes =
            Takes { emptying: leaving(0).collect(), plain: leaving(1).collect(), splitting };
        suits.then(|| Self {
            rarity: Rarity::new(&takes),
            takes,
            largest: 0,
            splits: Vec::new(),
            bitmaps: Bitmaps::default(),
            streak: 0,
            seen: Vec::new(),
        })
    }

    pub(super) fn size_in_bytes(&self) -> usize {
        self.rarity.size_in_bytes() + self.bitmaps.size_in_bytes()
    }

    /// Extends `values` to `goal` piles with the instructions of `level`, calling `report` now and
    /// then with how many there are. The work that it counts is the same at every level.
    pub(super) fn extend(
        &mut self,
        values: &mut Packed,
        goal: usize,
        level: Level,
        budget: &Budget,
        report: &dyn Fn(usize),
    ) -> Solved<()> {
        while let Some(too_wide) = at_any_width!(values, values => {
            dispatch!(level, simd => self.fill(simd, values, goal, budget, report))
        })? {
            values.push(too_wide as u32);
            self.note(values.len() - 1, too_wide);
        }
        Ok(())
    }

    /// Returns the next value if it is too wide for the table.
    ///
    /// All that it calls is inlined, so that it is compiled afresh for each level of instructions.
    #[inline(always)]
    fn fill<S: Simd, T: Width>(
        &mut self,
        simd: S,
        values: &mut Vec<T>,
        goal: usize,
        budget: &Budget,
        report: &dyn Fn(usize),
    ) -> Solved<Option<usize>> {
        while values.len() < goal {
            budget.afford(0)?;
            let (start, mut work) = (values.len(), self.rarity.review(values, self.bound()));
            let (mut wanted, bound) = (0, self.bound());
            if self.streak >= STREAK && self.rarity.pays(start) {
                wanted = self.streak.min(BLOCK).min(goal - start);
                work += guess(
                    simd,
                    values,
                    wanted,
                    &self.takes,
                    &self.rarity,
                    self.largest,
                    &mut self.splits,
                );
                work += self.bitmaps.confirm(simd, values, start, &self.takes, &self.rarity, bound);
                self.rarity.count_common(values, start);
                self.streak += values.len() - start;
            }
            if wanted == 0 || values.len() < start + wanted {
                let value =
                    exact::value(simd, values, &self.takes, bound, &mut self.seen, &mut work);
                let Ok(narrow) = T::try_from(value) else { return Ok(Some(value)) };
                values.push(narrow);
                self.note(values.len() - 1, value);
            }
            budget.charge(work as u64);
            report(values.len());
        }
        Ok(None)
    }

    /// A power of two above every value and every guess, and so above every nim-sum of them.
    fn bound(&self) -> usize {
        (self.largest + 1).next_power_of_two().max(64)
    }

    /// Takes note of a pile that was worked out alone.
    fn note(&mut self, pile: usize, value: usize) {
        self.largest = self.largest.max(value);
        self.streak =
            if self.rarity.count(pile, value, self.bound()) { self.streak + 1 } else { 0 };
    }
}
