//! One view of one position, standing by itself: what is exported, and what a lesson's page keeps.

mod mex;
mod rows;

use kurbo::Size;

use super::{Setting, View};
use crate::analysis::{Cover, Graph, Labels, Secret};
use crate::draw::{BitGrid, BitRow, Counters, GraphDrawing, Layouts, Pile, TableInput, Tabletop};
use crate::figure::{Figure, Ink, words};
use crate::game::{Move, Nimber, Part, Position};
use crate::solve::{Budget, Solved, Solver, Stop};
use crate::view::plot_figure::plot_figure;

/// The most parts that a figure has a row for.
const MOST_ROWS: usize = 100;
const WIDTH: f64 = 640.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Exhibit {
    pub(crate) position: Position,
    pub(crate) view: View,
    pub(crate) setting: Setting,
    pub(crate) cover: Cover,
    pub(crate) layouts: Layouts,
}

impl Exhibit {
    pub(crate) fn new(position: Position, view: View) -> Self {
        Self {
            position,
            view,
            setting: Setting::default(),
            cover: Cover::OFF,
            layouts: Layouts::default(),
        }
    }

    pub(crate) fn title(&self) -> String {
        format!("{} of {}", self.view.title(), self.position)
    }

    /// It is no larger than what is drawn in it.
    pub(crate) fn figure(&self, solver: &mut Solver, budget: &Budget) -> Solved<Figure> {
        let figure = match self.view {
            View::Mex => self.mex_table(solver, budget)?,
            View::List => self.mex_list(),
            View::Graph => self.graph(solver, budget)?,
            View::Plot | View::Guess => plot_figure(self, solver, budget)?,
            _ if self.position.parts().len() > MOST_ROWS => {
                return Err(Stop::PastLimit(format!(
                    "This figure may not pass the limit of {MOST_ROWS} parts."
                )));
            }
            View::Xor => self.grid(solver, budget)?.figure(self.grid_room()),
            View::Bundles | View::Pairs => self.bundles(solver, budget)?,
            View::Board | View::Steps => self.board(),
        };
        Ok(figure.trimmed(0.0))
    }

    fn board(&self) -> Figure {
        let (parts, cover) = (self.position.parts(), &self.cover);
        let table = Tabletop {
            shows_values: parts.iter().all(|part| !cover.hides_value(part)),
            ..Tabletop::new(&self.position)
        };
        let is_piles = parts.iter().all(|part| part.rules.is_pile());
        let height = if is_piles { 56.0 * parts.len().max(1) as f64 } else { 360.0 };
        table.figure(
            Size::new(WIDTH, height),
            &TableInput { layouts: self.layouts.clone(), ..TableInput::default() },
        )
    }

    /// The numbers in the XOR grid.
    fn values(&self, solver: &mut Solver, budget: &Budget) -> Solved<Vec<Nimber>> {
        let why = match self.position.is_misere() {
            true => {
                "When the last move loses, values do not add up, so this position has no XOR grid."
            }
            false => "This position is too large for its value to be found, so it has no XOR grid.",
        };
        solver
            .judge(&self.position, budget)?
            .rows()
            .map(<[Nimber]>::to_vec)
            .ok_or(Stop::Fault(why.into()))
    }

    fn grid_room(&self) -> Size {
        Size::new(1400.0, 42.0 + 44.0 * (self.position.parts().len() + 1) as f64)
    }

    fn grid(&self, solver: &mut Solver, budget: &Budget) -> Solved<BitGrid> {
        let Self { position, cover, .. } = self;
        let (values, solution) = (self.values(solver, budget)?, solver.solve(position, budget)?);
        let mut grid = BitGrid::new(position, &values);
        // How many columns there are must not give a hidden value away.
        let bound = |(part, value): (&Part, &Nimber)| match cover.hides_value(part) {
            true => Nimber(part.size().filter(|_| part.rules.value_is_size()).unwrap_or(15)),
            false => *value,
        };
        let columns =
            position.parts().iter().zip(&values).map(bound).map(Nimber::width).fold(3, u32::max);
        let hide = |row: &mut BitRow, hides: &dyn Fn(u32) -> bool| {
            row.covered = (0..columns)
                .filter(|&column| hides(column))
                .map(|column| Nimber(1 << column))
                .sum();
            row.value = Nimber(row.value.0 & !row.covered.0 & (u64::MAX >> (64 - columns)));
        };
        for (index, (row, part)) in grid.rows.iter_mut().zip(position.parts()).enumerate() {
            if !position.is_nim() || cover.hides_value(part) {
                row.name = words::both_ends(&part.to_string(), 32);
            }
            if cover.hides_value(part) {
                hide(row, &|_| true);
            }
            let winning = solution
                .winning_moves_in(index)
                .first()
                .filter(|_| !cover.hides(&Secret::Moves(index)));
            let said = |mv: &Move| match part.rules.is_pile() {
                false => position.describe(mv).brief,
                _ => format!(
                    "{} → {}",
                    position.describe(mv).brief,
                    part.rules.write_leaves(&mv.leaves)
                ),
            };
            row.note = winning.map(|mv| (words::both_ends(&said(mv), 48), Ink::P));
        }
        if cover.hides(&Secret::Sum) {
            hide(&mut grid.totals[0], &|column| cover.hides(&Secret::Column(column)));
        }
        Ok(grid)
    }

    fn bundles(&self, solver: &mut Solver, budget: &Budget) -> Solved<Figure> {
        let (values, parts) = (self.values(solver, budget)?, self.position.parts());
        let is_paired = self.view == View::Pairs;
        if parts.iter().any(|part| self.cover.hides_value(part))
            || (is_paired && self.cover.hides(&Secret::Sum))
        {
            return Ok(self.board());
        }
        let (room, stage) =
            (Size::new(WIDTH, 72.0 * parts.len().max(1) as f64), if is_paired { 2.0 } else { 1.0 });
        let counters = Counters::new(&self.position, 0..parts.len(), &values, room);
        let mut figure = counters.headings(18.0, stage);
        figure.append(
            counters.figure(0..parts.len(), stage, |_| Pile { easing: 0.0, left: None }),
            0.0,
        );
        Ok(figure)
    }

    fn graph(&self, solver: &mut Solver, budget: &Budget) -> Solved<Figure> {
        let Self { position, setting, cover, .. } = self;
        let room = Size::new(WIDTH, 420.0);
        let drawing = match Graph::whole(position, budget)? {
            Some(graph) => GraphDrawing::whole(&graph, room),
            None => GraphDrawing::new(position, room, 0, !cover.is_on(), solver, budget)?,
        };
        let is_labelled = |node: usize| match setting.filled {
            Some(filled) => (node as u64) < filled,
            None => {
                !cover.hides(&Secret::Graph)
                    || !cover.hides_outcome(&drawing.graph.nodes[node].position)
            }
        };
        let mut figure = drawing.figure(
            if setting.values { Labels::Values } else { Labels::Outcomes },
            is_labelled,
            None,
        );
        if !drawing.graph.is_whole {
            let which = if drawing.graph.has_more { "some of the moves" } else { "the moves" };
            let text = format!(
                "The whole graph is too large to draw. These are {which} from this position."
            );
            figure.label((WIDTH / 2.0, room.height + 18.0), text, Ink::Quiet.plain(13.0));
        }
        Ok(figure)
    }
}
