//! One pile that never splits, labelled P or N from the empty pile up. It needs no values.

use itertools::Itertools;

use crate::game::{Outcome, Part, Position};
use crate::solve::{Argument, Solved, Solver};

/// The most sizes that are labelled one by one.
const LABELLED: u64 = 48;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LonePile {
    /// The outcomes of the sizes from 0.
    pub(crate) outcomes: Vec<Outcome>,
    /// Without one, `outcomes` reaches the pile's own size.
    pub(crate) cycle: Option<LabelCycle>,
}

/// Labels that are proved to repeat for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LabelCycle {
    pub(crate) preperiod: u64,
    pub(crate) period: u64,
    /// A label follows from this many before it, and that many from `checked` on were seen to recur.
    pub(crate) window: u64,
    pub(crate) checked: u64,
}

impl LabelCycle {
    /// The first stretch of `window` labels, from size `first` on, that comes again.
    fn find(outcomes: &[Outcome], window: usize, first: usize) -> Option<Self> {
        let stretches = outcomes.windows(window).collect_vec();
        let (checked, again) = (first..stretches.len()).find_map(|again| {
            Some(((first..again).find(|&start| stretches[start] == stretches[again])?, again))
        })?;
        let period = again - checked;
        let last_odd_one = (0..checked).rfind(|&size| outcomes[size] != outcomes[size + period]);
        Some(Self {
            preperiod: last_odd_one.map_or(0, |size| size as u64 + 1),
            period: period as u64,
            window: window as u64,
            checked: checked as u64,
        })
    }

    /// The smallest size that the cycle ties `size` to.
    pub(crate) fn reduce(self, size: u64) -> u64 {
        size.checked_sub(self.preperiod).map_or(size, |past| self.preperiod + past % self.period)
    }
}

impl LonePile {
    /// `None` unless the position is one such pile, and its labels are few enough to go through.
    pub(crate) fn of(position: &Position, solver: &mut Solver) -> Solved<Option<Self>> {
        let [part] = position.parts() else { return Ok(None) };
        let Some(size) = part.size() else { return Ok(None) };
        let mut labels = |last: u64| {
            let label = |size| {
                let pile = Position::new([Part::pile(&part.rules, size)]);
                Ok(solver.judge(&pile.with_ending(position.ending()))?.outcome())
            };
            (0..=last).map(label).collect::<Solved<Vec<_>>>()
        };
        // A code may have a rule of its own for taking a whole pile, so its size 0 is like no other.
        let window = match Argument::of(&part.rules) {
            Some(Argument::Window { takes }) => Some((takes, 0)),
            Some(Argument::Code { takes, piles: 1, .. }) => Some((takes.max(1), 1)),
            _ => None,
        };
        if let Some((window, first)) = window.filter(|&(window, _)| window < LABELLED) {
            let mut outcomes = labels(LABELLED)?;
            if let Some(cycle) = LabelCycle::find(&outcomes, window as usize, first) {
                let needed = cycle.checked + cycle.period + window;
                outcomes.truncate(needed.max(cycle.preperiod + 2 * cycle.period + 1) as usize);
                return Ok(Some(Self { outcomes, cycle: Some(cycle) }));
            }
        }
        let splits = |size| {
            let moves = Part::pile(&part.rules, size).first_moves(usize::MAX);
            moves.iter().any(|leaves| leaves.len() > 1)
        };
        if size > LABELLED || (0..=size).any(splits) {
            return Ok(None);
        }
        Ok(Some(Self { outcomes: labels(size)?, cycle: None }))
    }

    pub(crate) fn outcome(&self, size: u64) -> Outcome {
        self.outcomes[self.cycle.map_or(size, |cycle| cycle.reduce(size)) as usize]
    }
}
