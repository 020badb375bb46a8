//! A table of values with the working of its chosen cell, and the mex of a list.

use std::ops::RangeInclusive;

use itertools::Itertools;
use kurbo::{Point, Size};

use super::{Exhibit, WIDTH};
use crate::analysis::Secret;
use crate::draw::{NumberLine, Reach, SquareTable, TableLook, ValueTable};
use crate::explain::period_sentence;
use crate::figure::{Figure, Ink, Type, words};
use crate::game::{Part, mex_of_set};
use crate::notation::mex_formula;
use crate::solve::{Budget, Period, Solved, Solver};
use crate::syntax::MAX_PILE;

const CELL: f64 = 36.0;
/// Nobody asked for the period, so the look for one is brief.
const GLANCE: u64 = 2_000_000;

fn line(text: impl ToString, style: Type) -> Figure {
    let mut figure = Figure::new(0.0, style.size * 1.3);
    figure.caption((0.0, style.size * 0.65), words::both_ends(&text.to_string(), 110), style);
    figure
}

/// The piles that a table shows round the chosen one.
pub(super) fn stretch(size: u64) -> RangeInclusive<u64> {
    let last = (size + 2).clamp(17, MAX_PILE);
    last.saturating_sub(if last < 1000 { 25 } else { 12 })..=last
}

impl Exhibit {
    pub(super) fn mex_table(&self, solver: &mut Solver, budget: &Budget) -> Solved<Figure> {
        let chosen = self.setting.chosen(&self.position);
        let mut figure = line(chosen.rules.in_words(), Ink::Quiet.plain(13.0));
        let options =
            |reach: &Reach| reach.figure(Size::new(WIDTH, 260.0), 0, &self.cover).0.trimmed(0.0);
        if chosen.rules.is_pile() {
            let (piles, period) = (stretch(chosen.state.size()), self.period(&chosen));
            let table = ValueTable::new(&chosen, *piles.end(), solver, budget)?;
            let mut look = TableLook {
                cover: &self.cover,
                room: Size::new(0.0, 170.0),
                cell: CELL,
                first: *piles.start(),
                filled: self.setting.filled.unwrap_or(u64::MAX),
                period,
                shows_working: true,
                marks_p: !self.position.is_misere(),
            };
            look.room.width = look.width_for(piles.count() as u64, chosen.state.size());
            figure.append(table.figure(&look).trimmed(0.0), 14.0);
            if table.reach.splits() {
                figure.append(options(&table.reach), 12.0);
            }
            self.working(&mut figure, &table.reach);
            if let Some(period) = period {
                figure.append(
                    line(format!("Proved: {}", period_sentence(period)), Ink::Quiet.plain(13.0)),
                    8.0,
                );
            }
        } else if SquareTable::suits(&chosen) {
            let table = SquareTable::new(&chosen, Size::new(WIDTH, 380.0), solver, budget)?;
            figure.append(table.figure(&self.cover).trimmed(0.0), 14.0);
            self.working(&mut figure, &table.reach);
        } else {
            let reach = Reach::new(&chosen, solver, budget)?;
            figure.append(options(&reach), 14.0);
            self.working(&mut figure, &reach);
        }
        if self.position.is_misere() {
            figure.append(
                line("These are the values when the last move wins.", Ink::N.bold(13.0)),
                8.0,
            );
        }
        Ok(figure)
    }

    /// A fresh solver makes it the same whatever has been worked out before.
    fn period(&self, chosen: &Part) -> Option<Period> {
        let is_shown = self.setting.filled.is_none()
            && !self.cover.hides(&Secret::Pattern(chosen.rules.clone()));
        let is_plain = chosen.rules.theorem().is_some() || self.position.is_misere();
        (is_shown && !is_plain)
            .then(|| Solver::default().period(&chosen.rules, &Budget::new(GLANCE)).ok())??
    }

    fn working(&self, figure: &mut Figure, reach: &Reach) {
        if reach.secrets().any(|secret| self.cover.hides(&secret)) {
            return;
        }
        let numbers = NumberLine {
            mex: reach.value,
            has: &|value| reach.has(value),
            last: reach.last_shown(),
            tile: 30.0,
            is_calculator: false,
        };
        let mut within = Figure::new(0.0, 34.0);
        within.caption((0.0, 17.0), "Values within reach", Ink::Quiet.plain(13.0));
        within.inset(numbers.figure(WIDTH - 130.0), Point::new(130.0, 0.0));
        figure.append(within, 14.0);
        figure.append(
            line(mex_formula(&reach.chosen, reach.value, &reach.options), Ink::Text.plain(19.0)),
            10.0,
        );
    }

    pub(super) fn mex_list(&self) -> Figure {
        let list = self.setting.list();
        let (mex, items) =
            (mex_of_set(&list), words::shortened(list.items(6, " to "), 10).into_iter().join(", "));
        if self.cover.hides(&Secret::Mex(list.to_string())) {
            return line(format!("mex{{{items}}} = ?"), Ink::Text.plain(22.0));
        }
        let numbers = NumberLine {
            mex,
            has: &|number| list.lists(number),
            last: u64::MAX,
            tile: 48.0,
            is_calculator: true,
        };
        let mut figure = numbers.figure(WIDTH);
        figure.append(line(format!("mex{{{items}}} = {mex}"), Ink::Text.plain(22.0)), 10.0);
        figure
    }
}
