//! The formula for a subtraction game whose set is one unbroken range.

use crate::figure::{Rich, rich};
use crate::game::{Citation, Moves, Nimber, Repeat, State, Theorem};
use crate::syntax::NumberSet;

/// A range with smaller numbers than this has a quick table, which shows where its values come from.
const WIDE: u64 = 1_000_000;

/// A move takes from `least` to `most`.
#[derive(Clone, Copy)]
pub(crate) struct TakeRange {
    pub(crate) least: u64,
    pub(crate) most: u64,
}

impl TakeRange {
    pub(super) fn if_wide(set: &NumberSet) -> Option<Self> {
        set.largest()?;
        let (least, most) = itertools::Itertools::exactly_one(set.runs()).ok()?.into_inner();
        Some(Self { least, most }).filter(|range| range.period() >= WIDE)
    }

    fn period(self) -> u64 {
        self.least + self.most
    }

    /// How far a pile is into its turn of the period.
    fn phase(self, size: u64) -> u64 {
        size % self.period()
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
        let (size, period) = (pile.size(), self.period());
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
        Some(Repeat { preperiod: 0, period: self.period(), saltus: 0 })
    }

    fn statement(&self) -> Rich {
        let (least, period) = (self.least, self.period());
        format!("The values go 0, 1, 2, … in runs of {least}. At {period} they start again.").into()
    }

    fn working(&self, pile: &State) -> Vec<Rich> {
        let (size, phase) = (pile.size(), self.phase(pile.size()));
        let reduced = match phase < size {
            true => format!("{size} leaves {phase} when divided by {}. ", self.period()),
            false => String::new(),
        };
        let division = format!("{phase} divided by {}, rounded down, is the value: ", self.least);
        vec![self.statement(), rich![reduced, division, Rich::strong(phase / self.least), "."]]
    }
}
