//! A game's table of values, and what is known of the whole of it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::analysis::plot::GridOf;
use crate::analysis::{
    Axis, Behind, Cell, Cover, Hides, PlotSubject, Question, Reply, Secret, Shown, Source,
};
use crate::figure::Rich;
use crate::game::{Citation, Ending, Nimber, Part, Position, Rules, State, TabledGame};
use crate::solve::{Argument, Budget, Pattern, PileValues, Solved, Solver, Stop};

/// The values of a game's piles, up to this size.
#[derive(Clone, PartialEq)]
pub(crate) struct PilesOf(pub(crate) Rules, pub(crate) u64);

impl Question for PilesOf {
    type Answer = PileValues;

    fn answer(&self, solver: &mut Solver) -> Solved<PileValues> {
        solver.pile_values(&self.0, self.1)
    }
}

impl Hides for PilesOf {
    type Shown = ShownPiles;

    fn shown<S: Source>(self, source: &mut S, cover: &Cover) -> Reply<Self, S> {
        Ok(ShownPiles { values: source.answer(self.clone())?, rules: self.0, cover: cover.clone() })
    }
}

pub(crate) struct ShownPiles {
    rules: Rules,
    values: Arc<PileValues>,
    cover: Cover,
}

impl ShownPiles {
    pub(crate) fn get(&self, size: u64) -> Shown<Nimber> {
        Shown::unless(self.cover.hides_value(&Part::pile(&self.rules, size)), self.values.get(size))
    }
}

/// A block of the table of a game of two numbers.
pub(crate) struct SquareOf(pub(crate) Part, pub(crate) Ending, pub(crate) [RangeInclusive<u64>; 2]);

impl Hides for SquareOf {
    /// Row by row from the bottom, with `None` where the numbers make no state.
    type Shown = Vec<([u64; 2], Option<Shown<Cell>>)>;

    fn shown<S: Source>(self, source: &mut S, cover: &Cover) -> Reply<Self, S> {
        let Self(part, ending, sizes) = self;
        let held = Position::new([part.clone()]).with_ending(ending);
        let subject = PlotSubject { axes: Axis::all(&held), held, with_values: true };
        let is_hidden = |numbers: &[u64]| {
            cover.is_on()
                && part.rules.checked(numbers).is_ok_and(|state| cover.hides_value(&part.at(state)))
        };
        let grid = source.answer(GridOf(subject, sizes))?;
        let shown = |(x, y, cell): (u64, u64, Option<Cell>)| {
            ([x, y], cell.map(|cell| Shown::unless(is_hidden(&[x, y]), cell)))
        };
        Ok(grid.places().map(shown).collect())
    }
}

/// The entries of these states, as far as the budget goes. So the small ones should come first.
#[derive(Clone, PartialEq)]
pub(crate) struct EntriesOf(pub(crate) TabledGame, pub(crate) Vec<State>);

impl Question for EntriesOf {
    type Answer = Vec<Cell>;

    /// Nobody asked for them all.
    fn budget(&self) -> u64 {
        Budget::DEFAULT / 16
    }

    fn answer(&self, solver: &mut Solver) -> Solved<Vec<Cell>> {
        let cells = self
            .1
            .iter()
            .map(|state| Cell::in_table(&self.0.position(state.clone().alone()), solver));
        cells.take_while(|cell| *cell != Err(Stop::OverBudget)).collect()
    }
}

impl Hides for EntriesOf {
    type Shown = Vec<Shown<Cell>>;

    fn shown<S: Source>(self, source: &mut S, cover: &Cover) -> Reply<Self, S> {
        let cells = source.answer(self.clone())?;
        let Self(TabledGame { rules, .. }, states) = self;
        let shown = |(state, &cell)| {
            Shown::unless(cover.hides_value(&Part { rules: rules.clone(), state }), cell)
        };
        Ok(states.into_iter().zip(cells.iter()).map(shown).collect())
    }
}

/// The rules, and how many times the user has asked to look further.
#[derive(Clone, PartialEq)]
pub(crate) struct PatternOf(Rules, u32);

impl Question for PatternOf {
    type Answer = Pattern;

    /// Nobody asked for the first look, so it is brief, above all where nothing can be proved.
    fn budget(&self) -> u64 {
        let first = Budget::DEFAULT / if Argument::of(&self.0).is_some() { 64 } else { 1024 };
        first.saturating_mul(16u64.saturating_pow(self.1))
    }

    fn answer(&self, solver: &mut Solver) -> Solved<Pattern> {
        solver.pattern(&self.0, None)
    }
}

impl PatternOf {
    pub(crate) fn table(rules: &Rules, effort: u32) -> Behind<Self> {
        Behind(Secret::Pattern(rules.clone()), Self(rules.clone(), effort))
    }
}

/// What a theorem says of a whole table.
pub(crate) struct TheoremOf<'a>(pub(crate) &'a Rules);

impl Hides for TheoremOf<'_> {
    type Shown = Option<(Citation, Rich)>;

    fn shown<S: Source>(self, _: &mut S, cover: &Cover) -> Reply<Self, S> {
        let secret = if self.0.is_pile() { Secret::Pattern } else { Secret::Table };
        let theorem = self.0.theorem().filter(|_| !cover.hides(&secret(self.0.clone())));
        Ok(theorem.map(|theorem| (theorem.citation(), theorem.statement())))
    }
}
