//! The formula for a subtraction game whose set is one unbroken range.

use crate::figure::{Rich, rich};
use crate::game::{Citation, Moves, Nimber, Repeat, State, Theorem};
use crate::syntax::{MAX_PILE, NumberSet};

/// A range with smaller numbers than this has a quick table, which shows where its values come from.
const WIDE: u64 = 1_000_000;

/// A move takes from `least` to `most`. If `most` is the largest pile, there is no upper bound.
#[derive(Clone, Copy)]
pub(crate) struct TakeRange {
    pub(crate) least: u64,
    pub(crate) most: u64,
}

impl TakeRange {
    pub(super) fn if_wide(set: &NumberSet) -> Option<Self> {
        set.largest()?;
        let (least, most) = itertools::Itertools::exactly_one(set.runs()).ok()?.into_inner();
        Some(Self { least, most }).filter(|range| range.period().unwrap_or(least) >= WIDE)
    }

    fn period(self) -> Option<u64> {
        (self.most < MAX_PILE).then_some(self.least + self.most)
    }

    /// How far a pile is into its turn of the period.
    fn phase(self, size: u64) -> u64 {
        self.period().map_or(size, |period| size % period)
    }
}

impl Theorem for TakeRange {
    fn citation(&self) -> Citation {
        Citation::quoted("the formula for a range of moves")
    }

    fn value(&self, pile: &State) -> Option<Nimber> {
        Some(Nimber(self.phase(pile.size()) / self.least))
    }

    /// The piles of one value are a run in each turn, and a move reaches into two turns at most.
    fn moves_to<'a>(&'a self, pile: &'a State, target: Nimber) -> Option<Moves<'a>> {
        let (size, period) = (pile.size(), self.period().unwrap_or(MAX_PILE + 1));
        let (start, offset) =
            (size - self.phase(size), target.0.saturating_mul(self.least).min(period));
        let within_reach = move |turn: u64| {
            let end = (turn + (offset + self.least).min(period))
                .min((size + 1).saturating_sub(self.least));
            ((turn + offset).max(size.saturating_sub(self.most))..end).rev()
        };
        let turns = std::iter::once(start).chain(start.checked_sub(period));
        Some(Box::new(turns.flat_map(within_reach).map(|left| State::pile(left).alone())))
    }

    fn repeat(&self) -> Option<Repeat> {
        Some(match self.period() {
            Some(period) => Repeat { preperiod: 0, period, saltus: 0 },
            None => Repeat { preperiod: 0, period: self.least, saltus: 1 },
        })
    }

    fn statement(&self) -> Rich {
        let again =
            self.period().map_or(String::new(), |period| format!(" At {period} they start again."));
        format!("The values go 0, 1, 2, … in runs of {}.{again}", self.least).into()
    }

    fn working(&self, pile: &State) -> Vec<Rich> {
        let (size, phase) = (pile.size(), self.phase(pile.size()));
        let reduced = self.period().filter(|_| phase < size).map_or(String::new(), |period| {
            format!("{size} leaves {phase} when divided by {period}. ")
        });
        let division = format!("{phase} divided by {}, rounded down, is the value: ", self.least);
        vec![self.statement(), rich![reduced, division, Rich::strong(phase / self.least), "."]]
    }
}
