//! One state of any game, with the values that its moves leave.

use std::sync::Arc;

use crate::analysis::{Behind, Cover, Hides, Question, Reply, Secret, Shown, Source};
use crate::game::{Leaves, Nimber, Part, mex_of_set};
use crate::solve::{Budget, Options, Solved, Solver};
use crate::syntax::NumberSet;

/// The most options that are looked at.
const OPTIONS: usize = 2_000;

/// How a state gets its value.
#[derive(Debug)]
pub(crate) struct MexWorking {
    pub(crate) value: Nimber,
    pub(crate) options: Options,
}

impl MexWorking {
    pub(crate) fn has(&self, value: u64) -> bool {
        self.options.listed.iter().any(|(_, option)| option.0 == value)
    }

    /// The last number on its number line. Nothing is said of values above the mex unless every
    /// option was looked at.
    pub(crate) fn last_shown(&self) -> u64 {
        let largest =
            self.options.listed.iter().map(|(_, value)| value.0).fold(self.value.0, u64::max);
        if self.options.all_listed { largest + 2 } else { self.value.0 }
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct ReachOf(pub(crate) Part);

impl Question for ReachOf {
    type Answer = MexWorking;

    fn answer(&self, solver: &mut Solver, budget: &Budget) -> Solved<MexWorking> {
        let value = solver.value(&self.0.rules, &self.0.state, budget)?;
        Ok(MexWorking { value, options: solver.options(&self.0, OPTIONS, budget)? })
    }
}

impl Hides for ReachOf {
    type Shown = Reach;

    fn shown<S: Source>(self, source: &mut S, cover: &Cover) -> Reply<Self, S> {
        Ok(Reach { working: source.answer(self.clone())?, chosen: self.0, cover: cover.clone() })
    }
}

pub(crate) struct Reach {
    pub(crate) chosen: Part,
    working: Arc<MexWorking>,
    cover: Cover,
}

impl Reach {
    /// What each move leaves.
    pub(crate) fn options(&self) -> impl ExactSizeIterator<Item = &Leaves> + Clone {
        self.working.options.listed.iter().map(|(leaves, _)| leaves)
    }

    pub(crate) fn option(&self, index: usize) -> (&Leaves, Shown<Nimber>) {
        let (leaves, value) = &self.working.options.listed[index];
        (leaves, Shown::unless(self.cover.hides_option(&self.chosen, leaves), *value))
    }

    pub(crate) fn splits(&self) -> bool {
        self.options().any(|leaves| leaves.len() > 1)
    }

    /// The values that its working gives away.
    pub(crate) fn secrets(&self) -> impl Iterator<Item = Secret> {
        let states = self.options().flatten().chain([&self.chosen.state]);
        states.map(|state| Secret::Value(self.chosen.at(state.clone())))
    }

    pub(crate) fn working(&self) -> Shown<&MexWorking> {
        let is_hidden =
            self.cover.is_on() && self.secrets().any(|secret| self.cover.hides(&secret));
        Shown::unless(is_hidden, &self.working)
    }
}

/// The mex of a list of numbers.
#[derive(Clone, PartialEq)]
pub(crate) struct MexOf(NumberSet);

impl MexOf {
    pub(crate) fn list(list: &NumberSet) -> Behind<Self> {
        Behind(Secret::Mex(list.to_string()), Self(list.clone()))
    }
}

impl Question for MexOf {
    type Answer = Nimber;

    fn answer(&self, _: &mut Solver, _: &Budget) -> Solved<Nimber> {
        Ok(mex_of_set(&self.0))
    }
}
