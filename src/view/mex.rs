//! A table of values, with the working of its chosen cell.

use std::ops::RangeInclusive;

use itertools::Itertools;
use kurbo::{Point, Size};

use crate::analysis::{Behind, CellWorking, EntriesOf, Question, Reach, ReachOf, Secret, Shown};
use crate::draw::{SquareTable, SquareTableOf, TableLook, ValueTableOf};
use crate::explain::period_sentence;
use crate::figure::{Figure, Ink, Type};
use crate::game::{Ending, Part, Position, Rules, State, TableShape, TabledGame};
use crate::notation::mex_formula;
use crate::rules::nim;
use crate::solve::{Budget, Period, Solved, Solver, Stop};
use crate::syntax::MAX_PILE;
use crate::view::settings::{WIDTH, cell_text, line};
use crate::view::{Drawn, Subject, ViewKeys, ViewSettings};

const CELL: f64 = 36.0;
/// The most cells that Next fills in, one by one.
const MOST_BUILT: u64 = 26;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct MexSettings {
    /// The part whose rules are shown, and rules that stand in for those.
    pub(crate) part: Option<usize>,
    pub(crate) moves: Option<TabledGame>,
    /// A chosen cell other than the part's own state.
    pub(crate) cell: Option<State>,
    /// While the table is built a cell at a time, how many cells are filled in.
    pub(crate) filled: Option<u64>,
}

/// A period that is quick to find. A fresh solver makes it the same whatever was worked out before.
#[derive(Clone, PartialEq)]
struct QuickPeriod(Rules);

impl Question for QuickPeriod {
    type Answer = Option<Period>;

    fn answer(&self, _: &mut Solver) -> Solved<Option<Period>> {
        Ok(Solver::new(Budget::new(2_000_000)).period(&self.0).ok().flatten())
    }
}

/// The piles that a table shows round the chosen one.
fn stretch(size: u64) -> RangeInclusive<u64> {
    let last = (size + 2).clamp(17, MAX_PILE);
    last.saturating_sub(if last < 1000 { 25 } else { 12 })..=last
}

impl MexSettings {
    /// The part whose table is shown: by default, the first that is not Nim.
    pub(crate) fn tabled(&self, position: &Position) -> usize {
        let parts = position.parts();
        let most_telling =
            || parts.iter().position(|part| !part.rules.value_is_size()).unwrap_or(0);
        self.part.filter(|&index| index < parts.len()).unwrap_or_else(most_telling)
    }

    /// The chosen cell of the mex table.
    pub(crate) fn chosen(&self, position: &Position) -> Part {
        let part = position.parts().get(self.tabled(position));
        let typed = self.moves.as_ref().map(|game| game.rules.clone());
        let rules = typed.or(part.map(|part| part.rules.clone())).unwrap_or_else(nim);
        let own = part.filter(|part| part.rules == rules).map(|part| part.state.clone());
        let cell = self.cell.as_ref().and_then(|cell| match rules.is_pile() {
            true => Some(cell.clone()).filter(|cell| cell.len() == 1),
            false => rules.checked(cell).ok(),
        });
        let example = || match rules.table_shape() {
            Some(TableShape::Pairs) => rules.checked(&[4, 3]).unwrap_or_default(),
            _ => rules.entry(8),
        };
        Part { state: cell.or(own).unwrap_or_else(example), rules }
    }

    /// While a pile's table is being built, how many cells are filled in now, and at its end.
    pub(crate) fn fillings(&self, position: &Position) -> Option<RangeInclusive<u64>> {
        let first = self.filled.filter(|_| self.chosen(position).rules.is_pile())?.max(1);
        Some(first..=self.cells_to_build(position).clamp(first, first + MOST_BUILT))
    }

    /// The same table with so many cells filled in and the last of them chosen, or else whole.
    pub(crate) fn filled_to(&self, cells: Option<usize>) -> Self {
        let last = cells.map(|cells| State::pile(cells as u64 - 1));
        let cell = last.or(self.cell.clone().filter(|_| self.filled.is_none()));
        Self { filled: cells.map(|cells| cells as u64), cell, ..self.clone() }
    }

    /// A table is built as far as the position's own pile, but never so short that it shows nothing.
    pub(crate) fn cells_to_build(&self, position: &Position) -> u64 {
        let own = Self { cell: None, ..self.clone() }.chosen(position);
        (own.size().unwrap_or(0) + 1).clamp(8, MOST_BUILT)
    }

    /// Moves that are typed bring their own ending.
    pub(crate) fn ending(&self, position: &Position) -> Ending {
        self.moves.as_ref().map_or(position.ending(), |game| game.ending)
    }

    fn strip(&self, chosen: &Part, figure: &mut Figure, subject: &mut Subject<'_>) -> Solved<()> {
        let (rules, ending) = (&chosen.rules, self.ending(subject.position));
        let marks_p = ending == Ending::Normal && !subject.position.is_misere();
        let around = rules.entry_of(&chosen.state).unwrap_or(0);
        let period = match self.filled.is_none() && marks_p && rules.theorem().is_none() {
            true => subject
                .ask(Behind(Secret::Pattern(rules.clone()), QuickPeriod(rules.clone())))?
                .open()
                .and_then(|period| *period),
            false => None,
        };
        let built = self
            .fillings(subject.position)
            .map(|cells| *cells.end())
            .filter(|&end| around < end && end <= MOST_BUILT);
        let piles = built.map_or_else(|| stretch(around), |end| 0..=end.max(12) - 1);
        let table = subject.ask(ValueTableOf(chosen.clone(), ending, piles.clone()))?;
        let mut look = TableLook {
            room: Size::new(0.0, if built.is_some() { 150.0 } else { 170.0 }),
            cell: CELL,
            first: *piles.start(),
            filled: self.filled.filter(|_| rules.is_pile()).unwrap_or(u64::MAX),
            period,
            shows_working: true,
            marks_p,
        };
        look.room.width = look.width_for(piles.count() as u64, around);
        // While it is built, room is kept for the arrows to come, so that it stays put.
        let cells = table.figure(&look);
        figure.append_with_spots(
            if built.is_some() && !table.reach.splits() { cells } else { cells.trimmed(0.0) },
            14.0,
        );
        if table.reach.splits() || !rules.is_pile() {
            figure.append(options(&table.reach), 12.0);
        }
        append_working(figure, &table.reach);
        if let Some(period) = period {
            figure.append(
                line(format!("Proved: {}", period_sentence(period)), Ink::Quiet.plain(13.0)),
                8.0,
            );
        }
        Ok(())
    }
}

fn options(reach: &Reach) -> Figure {
    reach.figure(Size::new(WIDTH, 260.0), 0).0.trimmed(0.0)
}

fn append_working(figure: &mut Figure, reach: &Reach) {
    let working = match reach.working() {
        Shown::Hidden => return,
        Shown::Open(CellWorking::Label(working)) => {
            return figure
                .append(line(working.in_words(&reach.chosen), Ink::Text.plain(17.0)), 14.0);
        }
        Shown::Open(CellWorking::Mex(working)) => working,
    };
    let mut within = Figure::new(0.0, 34.0);
    let heading = working.heading(false);
    let indent = (Type::width(heading, 13.0) + 12.0).ceil();
    within.caption((0.0, 17.0), heading, Ink::Quiet.plain(13.0));
    within.inset(working.number_line(30.0, WIDTH - indent), Point::new(indent, 0.0));
    figure.append(within, 14.0);
    figure.append(
        line(mex_formula(&reach.chosen, working.value, &working.options), Ink::Text.plain(19.0)),
        10.0,
    );
}

impl ViewSettings for MexSettings {
    fn name(&self) -> &'static str {
        "mex"
    }

    fn title(&self) -> &'static str {
        "Mex table"
    }

    fn figure(&self, subject: &mut Subject<'_>) -> Drawn<Figure> {
        let chosen = self.chosen(subject.position);
        let mut figure = line(chosen.rules.in_words(), Ink::Quiet.plain(13.0));
        let ending = self.ending(subject.position);
        if matches!(
            chosen.rules.table_shape(),
            Some(TableShape::Piles | TableShape::Numbers | TableShape::Heads)
        ) {
            self.strip(&chosen, &mut figure, subject)?;
        } else if SquareTable::suits(&chosen) {
            let table = subject.ask(SquareTableOf(chosen, ending, Size::new(WIDTH, 380.0)))?;
            figure.append(table.figure().trimmed(0.0), 14.0);
            append_working(&mut figure, &table.reach);
        } else {
            let reach = subject.ask(ReachOf(chosen, ending))?;
            figure.append(options(&reach), 14.0);
            append_working(&mut figure, &reach);
        }
        let note = match (ending, subject.position.ending()) {
            (Ending::Misere, _) => "Here the last move loses.",
            (Ending::Normal, Ending::Misere) => "These are the values when the last move wins.",
            (Ending::Normal, Ending::Normal) => return Ok(figure),
        };
        figure.append(line(note, Ink::N.bold(13.0)), 8.0);
        Ok(figure)
    }

    fn has_rows(&self) -> bool {
        true
    }

    fn rows(&self, subject: &mut Subject<'_>) -> Drawn<Vec<Vec<String>>> {
        let chosen = self.chosen(subject.position);
        let game =
            TabledGame { rules: chosen.rules.clone(), ending: self.ending(subject.position) };
        let states: Vec<State> = if let Some(size) = chosen.size() {
            let (first, last) = stretch(size).into_inner();
            (if last < 1000 { 0 } else { first }..=last).map(State::pile).collect()
        } else if SquareTable::suits(&chosen) {
            let [xs, ys] = [0, 1].map(|slot| stretch(chosen.state[slot]));
            xs.cartesian_product(ys)
                .filter_map(|(x, y)| chosen.rules.checked(&[x, y]).ok())
                .unique()
                .collect()
        } else {
            let reach = subject.ask(ReachOf(chosen.clone(), game.ending))?;
            [&chosen.state].into_iter().chain(reach.options().flatten()).cloned().collect()
        };
        let heading = if chosen.rules.is_pile() { "pile" } else { "position" };
        let mut rows = vec![vec![heading.into(), game.noun().into()]];
        let cells = subject.ask(EntriesOf(game, states.clone()))?;
        if cells.len() < states.len() {
            return Err(Stop::OverBudget.into());
        }
        for (part, cell) in states.into_iter().map(|state| chosen.at(state)).zip(cells) {
            let is_blank =
                part.size().zip(self.filled).is_some_and(|(pile, filled)| pile >= filled);
            let name = part.size().map_or_else(|| part.to_string(), |size| size.to_string());
            rows.push(vec![name, if is_blank { String::new() } else { cell_text(cell) }]);
        }
        Ok(rows)
    }

    fn read(&mut self, keys: &ViewKeys) {
        let ViewKeys { part, moves, cell, filled, .. } = keys.clone();
        *self = Self { part, moves, cell, filled };
    }

    fn keys(&self) -> ViewKeys {
        let Self { part, moves, cell, filled } = self.clone();
        ViewKeys { part, moves, cell, filled, ..ViewKeys::default() }
    }
}
