//! The quotients of one game, for larger and larger piles.

use std::sync::Arc;

use super::monoid::{Class, Monoid};
use super::slices::{PileOptions, SetMemo, SetWork, Unfinished};
use super::verify::LivePile;
use super::{MOST_BYTES, Quotient};
use crate::game::{Rules, State};
use crate::solve::packed::Packed;
use crate::solve::{Argument, Budget, Period, Solved};

/// The last pile that is given a class one by one, and the last for which a quotient is worked
/// out afresh, which goes one level deeper for each pile.
const LAST_PILE: usize = 2_000;
const LAST_AFRESH: usize = 300;
/// The most moves, of all piles together.
const MOST_OPTIONS: usize = 2_000_000;

/// One quotient, with the classes of all the piles that it is right for.
#[derive(Clone, Debug)]
struct QuotientStage {
    monoid: Arc<Monoid>,
    classes: Vec<Class>,
    /// What the sets took up once it was found.
    bytes: usize,
}

#[derive(Clone, Debug)]
pub(in crate::solve) struct Quotients {
    stages: Vec<QuotientStage>,
    /// For the piles from 0, and perhaps for one that has no class yet.
    options: Vec<PileOptions>,
    /// The piles of the last stage, less those that another covers.
    live: Vec<LivePile>,
    sets: SetMemo,
    period: Option<Period>,
    /// The largest allowance of memory with which the next pile was given up.
    gave_up_at: usize,
}

impl Default for Quotients {
    fn default() -> Self {
        let first = QuotientStage {
            monoid: Arc::new(Monoid::trivial()),
            classes: vec![Class::ONE],
            bytes: 0,
        };
        Self {
            stages: vec![first],
            options: vec![Vec::new()],
            live: Default::default(),
            sets: Default::default(),
            period: Default::default(),
            gave_up_at: 0,
        }
    }
}

impl QuotientStage {
    fn pile(&self, class: Class, options: &PileOptions) -> LivePile {
        let left = |sizes: &[u16]| {
            self.monoid.product(sizes.iter().map(|&it| self.classes[usize::from(it)]))
        };
        LivePile::new(&self.monoid, class, options.iter().map(|sizes| left(sizes)))
    }
}

impl Quotients {
    fn last(&self) -> &QuotientStage {
        &self.stages[self.stages.len() - 1]
    }

    fn option_count(&self) -> usize {
        self.options.iter().map(Vec::len).sum()
    }

    pub(in crate::solve) fn size_in_bytes(&self) -> usize {
        let monoids: usize = self.stages.iter().map(|stage| stage.monoid.size_in_bytes()).sum();
        self.sets.size_in_bytes() + monoids + 24 * self.option_count()
    }

    /// Orders two of one game by how much they know.
    pub(in crate::solve) fn knowledge(&self) -> [usize; 3] {
        [self.last().classes.len(), self.gave_up_at, self.sets.size_in_bytes()]
    }

    pub(super) fn can_grow(&self, to: u64, most_bytes: usize) -> bool {
        self.period.is_none()
            && self.last().classes.len() as u64 <= to
            && self.last().bytes <= most_bytes
            && self.gave_up_at < most_bytes
    }

    /// The same quotient whatever else has been worked out, so that its classes keep their names.
    pub(super) fn up_to(&self, to: u64, most_bytes: usize) -> Quotient {
        let allowed =
            &self.stages[..self.stages.partition_point(|stage| stage.bytes <= most_bytes)];
        let holding = allowed.iter().find(|stage| stage.classes.len() as u64 > to);
        let stage = holding.unwrap_or(&allowed[allowed.len() - 1]);
        let piles = (stage.classes.len() as u64).min(to.saturating_add(1));
        let period = self.period.filter(|_| piles == self.last().classes.len() as u64);
        let classes = stage.classes[..piles as usize].to_vec();
        Quotient { monoid: Arc::clone(&stage.monoid), classes, period }
    }

    /// If it is stopped, it keeps what it has.
    pub(super) fn grow(
        &mut self,
        rules: &Rules,
        to: u64,
        most_bytes: usize,
        budget: &Budget,
    ) -> Solved<()> {
        while self.can_grow(to, most_bytes) {
            match self.add_pile(rules, most_bytes, budget) {
                Ok(()) => self.look_for_a_period(rules),
                Err(Unfinished::Stopped(stop)) => return Err(stop),
                Err(Unfinished::GaveUp) => self.gave_up_at = most_bytes,
            }
            budget.report(self.sets.size_in_bytes() as f64 / most_bytes as f64);
        }
        if self.period.is_some() || self.gave_up_at == MOST_BYTES {
            self.sets = Default::default();
            self.options = Default::default();
        }
        Ok(())
    }

    /// A pile whose options have the same classes as an older pile's joins its class. So the
    /// arguments for a period of values hold for classes too, and the quotient then grows no more.
    fn look_for_a_period(&mut self, rules: &Rules) {
        let mut classes = Packed::new();
        self.last().classes.iter().for_each(|class| classes.push(class.0.into()));
        let argument = Argument::of(rules).filter(|it| !matches!(it, Argument::AllBut { .. }));
        self.period = argument.and_then(|argument| argument.prove(&classes));
    }

    fn keep_live(&mut self, pile: LivePile) {
        if !self.live.iter().any(|old| old.covers(&pile)) {
            self.live.retain(|old| !pile.covers(old));
            self.live.push(pile);
        }
    }

    fn add_pile(
        &mut self,
        rules: &Rules,
        most_bytes: usize,
        budget: &Budget,
    ) -> Result<(), Unfinished> {
        let size = self.last().classes.len();
        if size > LAST_PILE || self.option_count() > MOST_OPTIONS {
            return Err(Unfinished::GaveUp);
        } else if self.options.len() == size {
            let (pile, mut options) = (State::pile(size as u64), Vec::new());
            for leaves in rules.moves(&pile, budget) {
                budget.spend(3 * Budget::MOVE)?;
                options
                    .push(leaves?.iter().map(|it| it.size() as u16).filter(|&it| it > 0).collect());
            }
            self.options.push(options);
        }
        let (stage, options) = (self.last(), &self.options[size]);
        let class = match options.is_empty() {
            true => Some(Class::ONE),
            false => stage
                .pile(Class::ONE, options)
                .placed(&stage.monoid, &self.live, budget)?
                .map(|pile| {
                    let class = pile.class;
                    self.keep_live(pile);
                    class
                }),
        };
        match (class, self.stages.last_mut()) {
            (Some(class), Some(stage)) => stage.classes.push(class),
            _ if size > LAST_AFRESH => return Err(Unfinished::GaveUp),
            _ => self.start_afresh(most_bytes, budget)?,
        }
        Ok(())
    }

    fn start_afresh(&mut self, most_bytes: usize, budget: &Budget) -> Result<(), Unfinished> {
        let mut work = SetWork { memo: &mut self.sets, options: &self.options, most_bytes, budget };
        let (monoid, classes) = Monoid::exact(&mut work)?;
        let stage =
            QuotientStage { monoid: Arc::new(monoid), classes, bytes: self.sets.size_in_bytes() };
        let piles =
            stage.classes.iter().zip(&self.options).filter(|(_, options)| !options.is_empty());
        let piles: Vec<_> = piles.map(|(&class, options)| stage.pile(class, options)).collect();
        self.live.clear();
        piles.into_iter().for_each(|pile| self.keep_live(pile));
        self.stages.push(stage);
        Ok(())
    }
}
