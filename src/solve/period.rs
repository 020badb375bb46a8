//! Periods that are proved to last for ever.

use super::packed::Packed;

/// g(n + period) = g(n) for every n ≥ preperiod, with both as small as they can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Period {
    pub(crate) preperiod: u64,
    pub(crate) period: u64,
    /// How many values in a row had to repeat for the proof.
    pub(crate) window: u64,
}

impl Period {
    /// The smallest pile that the period gives the same value as pile `n`.
    pub(crate) fn reduce(self, n: u64) -> u64 {
        match n.checked_sub(self.preperiod) {
            Some(past) => self.preperiod + past % self.period,
            None => n,
        }
    }

    /// How many piles, from 0, the proof looks at.
    pub(crate) fn piles_needed(self) -> u64 {
        self.preperiod + self.period + self.window
    }

    /// The period of a subtraction game that takes at most `window`, if `values` prove it.
    ///
    /// From pile `window` on every move is legal, so a value is a fixed function of the `window`
    /// values before it. Once that many in a row recur, all that follows recurs too. For the same
    /// reason the nearest recurrence is the least period.
    pub(super) fn of_subtraction(values: &Packed, window: u64) -> Option<Self> {
        let period = values.last_repeat(usize::try_from(window).ok()?)?;
        let last_break =
            (0..values.len() - period).rfind(|&n| values.get(n) != values.get(n + period));
        let preperiod = last_break.map_or(0, |n| n + 1);
        Some(Self { preperiod: preperiod as u64, period: period as u64, window })
    }
}
