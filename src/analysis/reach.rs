//! One state of any game, with the values or the outcomes that its moves leave.

use std::sync::Arc;

use crate::analysis::{Behind, Cell, Cover, Hides, Question, Reply, Secret, Shown, Source};
use crate::game::{Ending, Leaves, Move, Nimber, Part, Position, mex_of_set};
use crate::solve::{Options, Solved, Solver};
use crate::syntax::NumberSet;

/// The most options that are looked at. Each is a whole state, so a long one has fewer.
fn most_options(part: &Part) -> usize {
    (500_000 / part.state.len().max(1)).clamp(8, 2_000)
}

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

    pub(crate) fn has_no_move(&self) -> bool {
        self.options.all_listed && self.options.listed.is_empty()
    }

    /// The last number on its number line. Nothing is said of values above the mex unless every
    /// option was looked at.
    pub(crate) fn last_shown(&self) -> u64 {
        let largest =
            self.options.listed.iter().map(|(_, value)| value.0).fold(self.value.0, u64::max);
        if self.options.all_listed && !self.has_no_move() { largest + 2 } else { self.value.0 }
    }
}

/// How a state gets its entry when the last move loses, or play can go round in a cycle.
#[derive(Debug)]
pub(crate) struct LabelWorking {
    pub(crate) cell: Cell,
    /// The first moves, each with the entry that it leaves.
    pub(crate) options: Vec<(Leaves, Cell)>,
    pub(crate) all_listed: bool,
}

#[derive(Debug)]
pub(crate) enum CellWorking {
    Mex(MexWorking),
    Label(LabelWorking),
}

#[derive(Clone, PartialEq)]
pub(crate) struct ReachOf(pub(crate) Part, pub(crate) Ending);

impl Question for ReachOf {
    type Answer = CellWorking;

    fn answer(&self, solver: &mut Solver) -> Solved<CellWorking> {
        let Self(part, ending) = self;
        if *ending == Ending::Normal && !solver.can_cycle(part)? {
            let value = solver.value(&part.rules, &part.state)?;
            return Ok(CellWorking::Mex(MexWorking {
                value,
                options: solver.options(part, most_options(part))?,
            }));
        }
        let position = Position::new([part.clone()]).with_ending(*ending);
        let cell = Cell::in_table(&position, solver)?;
        let moves = position.first_moves(most_options(part), &solver.budget())?;
        let judged = |mv: Move| {
            let left = Cell::in_table(&position.after(&mv), solver)?;
            Ok((mv.leaves, left))
        };
        let options: Vec<_> = moves.into_iter().map(judged).collect::<Solved<_>>()?;
        let all_listed = options.len() < most_options(part);
        Ok(CellWorking::Label(LabelWorking { cell, options, all_listed }))
    }
}

impl Hides for ReachOf {
    type Shown = Reach;

    fn shown<S: Source>(self, source: &mut S, cover: &Cover) -> Reply<Self, S> {
        Ok(Reach {
            working: source.answer(self.clone())?,
            chosen: self.0,
            ending: self.1,
            cover: cover.clone(),
        })
    }
}

pub(crate) struct Reach {
    pub(crate) chosen: Part,
    ending: Ending,
    working: Arc<CellWorking>,
    cover: Cover,
}

impl Reach {
    /// What each move leaves.
    pub(crate) fn options(&self) -> impl ExactSizeIterator<Item = &Leaves> + Clone {
        let count = match &*self.working {
            CellWorking::Mex(working) => working.options.listed.len(),
            CellWorking::Label(working) => working.options.len(),
        };
        (0..count).map(|index| self.entry(index).0)
    }

    fn entry(&self, index: usize) -> (&Leaves, Cell) {
        match &*self.working {
            CellWorking::Mex(working) => {
                let (leaves, value) = &working.options.listed[index];
                (leaves, Cell::Value(*value))
            }
            CellWorking::Label(working) => (&working.options[index].0, working.options[index].1),
        }
    }

    pub(crate) fn is_misere(&self) -> bool {
        self.ending == Ending::Misere
    }

    pub(crate) fn option(&self, index: usize) -> (&Leaves, Shown<Cell>) {
        let (leaves, cell) = self.entry(index);
        (leaves, Shown::unless(self.cover.hides_option(&self.chosen, leaves), cell))
    }

    pub(crate) fn splits(&self) -> bool {
        self.options().any(|leaves| leaves.len() > 1)
    }

    /// The values that its working gives away.
    pub(crate) fn secrets(&self) -> impl Iterator<Item = Secret> {
        let states = self.options().flatten().chain([&self.chosen.state]);
        states.map(|state| Secret::Value(self.chosen.at(state.clone())))
    }

    pub(crate) fn working(&self) -> Shown<&CellWorking> {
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

    fn answer(&self, _: &mut Solver) -> Solved<Nimber> {
        Ok(mex_of_set(&self.0))
    }
}
