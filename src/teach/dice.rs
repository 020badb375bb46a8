//! Seeded chance that gives the same throws on every platform.

use std::ops::RangeInclusive;

use itertools::Itertools;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    /// Each `stream` of one seed is independent of the others.
    pub(crate) fn new(seed: u64, stream: u64) -> Self {
        let mut source = ChaCha8Rng::seed_from_u64(seed);
        source.set_stream(stream);
        Self(source)
    }

    /// The mapping is our own, since a library's may change between its versions.
    pub(crate) fn roll(&mut self, range: RangeInclusive<u64>) -> u64 {
        range.start() + self.0.next_u64() % (range.end() - range.start() + 1)
    }

    pub(crate) fn one_in(&mut self, odds: u64) -> bool {
        self.roll(1..=odds) == 1
    }

    pub(crate) fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.roll(0..=choices.len() as u64 - 1) as usize].clone()
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.roll(0..=last as u64) as usize);
        }
    }

    /// An index, as likely as its weight is large.
    pub(crate) fn weighted(&mut self, weights: &[f64]) -> usize {
        const FINE: u64 = 1 << 32;
        let mut left = weights.iter().sum::<f64>() * self.roll(0..=FINE - 1) as f64 / FINE as f64;
        let is_reached = |weight: &f64| {
            left -= weight;
            left < 0.0
        };
        weights.iter().position(is_reached).unwrap_or(0)
    }

    /// `count` different numbers, in the order that they came up.
    pub(crate) fn distinct(&mut self, count: usize, range: RangeInclusive<u64>) -> Vec<u64> {
        std::iter::repeat_with(|| self.roll(range.clone())).unique().take(count).collect()
    }
}
