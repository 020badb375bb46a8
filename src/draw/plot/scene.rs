//! Between positions and places in the plot.

use std::sync::Arc;

use itertools::Itertools;

use super::{Overlay, PlotPlace, Window};
use crate::analysis::{Axis, Cell, Grid, PlotMarks, ShownSolution};
use crate::figure::words;
use crate::game::{Move, Nimber, Outcome, Position};

/// What one frame of the plot is made from.
pub(crate) struct PlotScene<'a> {
    pub(crate) position: &'a Position,
    pub(crate) axes: Vec<Axis>,
    /// The positions in view, or in a dense plot just the one that is pointed at.
    pub(crate) grid: Option<Arc<Grid>>,
    pub(crate) is_dense: bool,
    pub(crate) marks: PlotMarks,
    pub(crate) windows: [Window; 2],
    /// The largest value, if the values are told apart by colour.
    pub(crate) top: Option<Nimber>,
}

impl PlotScene<'_> {
    /// Fits the colours, and the upright axis of one pile's plot, to the least and greatest value in view.
    pub(crate) fn fit_scales(&mut self, heights: Option<(u64, u64)>, by_value: bool) {
        let (least, most) = heights.unwrap_or((0, 0));
        let is_pair = self.axes.len() == 2;
        if !is_pair {
            self.windows[1] = Window::of_values(least, most, self.position.is_misere());
        }
        let top =
            if self.is_dense && is_pair { Window::top_of_dense(self.windows, most) } else { most };
        self.top = by_value.then_some(Nimber(top));
    }

    pub(crate) fn sizes(&self, position: &Position) -> PlotPlace {
        [0, 1].map(|slot| self.axes.get(slot).map_or(0, |axis| axis.get(position)))
    }

    pub(crate) fn cell(&self, sizes @ [x, y]: PlotPlace) -> Option<Cell> {
        match &self.marks {
            PlotMarks::Open(own) => {
                let cell = self.grid.as_ref().and_then(|grid| grid.get(x, y));
                cell.or((sizes == self.sizes(self.position)).then_some(*own))
            }
            PlotMarks::Uncovered(marks) => marks
                .iter()
                .find(|(place, _)| *place == sizes)
                .map(|&(_, outcome)| Cell::Outcome(outcome)),
        }
    }

    /// Whether some position in a plot that is not dense has this outcome.
    pub(crate) fn has(&self, outcome: Outcome) -> bool {
        self.sparse().is_some_and(|grid| grid.has(outcome))
    }

    pub(crate) fn is_p(&self, sizes: PlotPlace) -> bool {
        self.cell(sizes).is_some_and(|cell| cell.outcome().is_p())
    }

    /// The sizes in view that make a position, unless they are too many to have a mark each.
    pub(crate) fn places(&self) -> impl Iterator<Item = PlotPlace> {
        let sizes = self.windows.map(Window::sizes);
        Axis::places(&self.axes, self.position, sizes).take_while(|_| !self.is_dense)
    }

    /// The grid, if it has a cell for each position in view.
    pub(crate) fn sparse(&self) -> Option<&Grid> {
        self.grid.as_deref().filter(|_| !self.is_dense)
    }

    /// Grid lines would strike through the numbers in squares, and pass for gaps in one pile's bands.
    pub(crate) fn is_ruled(&self) -> bool {
        if self.axes.len() == 2 { self.top.is_none() } else { !self.is_dense }
    }

    pub(crate) fn position_at(&self, sizes: PlotPlace) -> Option<Position> {
        Axis::set(&self.axes, &sizes, self.position)
    }

    /// Where another position is plotted, if it differs from this one only along the axes.
    pub(crate) fn place_of(&self, other: &Position) -> Option<PlotPlace> {
        Axis::numbers_of(&self.axes, other, self.position).map(|_| self.place(self.sizes(other)))
    }

    pub(crate) fn hides(&self, sizes: PlotPlace) -> bool {
        self.marks.is_hidden() && self.cell(sizes).is_none()
    }

    pub(crate) fn place(&self, [x, y]: PlotPlace) -> PlotPlace {
        match self.axes.len() {
            2 => [x, y],
            // Height would give a hidden value away.
            _ => [x, self.cell([x, 0]).filter(|_| !self.marks.is_hidden()).map_or(0, Cell::height)],
        }
    }

    /// Whether the upright axis has P and N in place of numbers.
    fn shows_outcomes(&self) -> bool {
        self.axes.len() == 1 && !self.marks.is_hidden() && self.position.is_misere()
    }

    pub(crate) fn axis_name(&self, slot: usize) -> String {
        words::capitalised(&match self.axes.get(slot) {
            Some(axis) if self.axes.len() == 2 || self.position.has_boards() => {
                axis.name(self.position)
            }
            Some(_) => "size".into(),
            None => if self.shows_outcomes() { "outcome" } else { "value" }.into(),
        })
    }

    pub(crate) fn tick(&self, slot: usize, size: u64) -> String {
        match size {
            _ if slot == 1 && self.marks.is_hidden() && self.axes.len() == 1 => String::new(),
            _ if slot == 1 && self.shows_outcomes() => {
                Outcome::ALL.get(size as usize).map_or(String::new(), Outcome::to_string)
            }
            _ => self.windows[slot].label(size),
        }
    }

    /// The slopes of the lines that a theorem puts the P-positions along.
    pub(crate) fn rays(&self) -> &[f64] {
        match self.position.parts() {
            [part]
                if self.axes.len() == 2
                    && !self.marks.is_hidden()
                    && !self.position.is_misere() =>
            {
                part.rules.theorem().map_or(&[], |theorem| theorem.rays())
            }
            _ => &[],
        }
    }

    /// Adds the marks that were uncovered one by one, or else a theorem's rays and the values.
    pub(crate) fn annotate(&self, overlay: &mut Overlay) {
        if let PlotMarks::Uncovered(marks) = &self.marks {
            for &(sizes, outcome) in marks.iter().filter(|(sizes, _)| self.is_in_view(*sizes)) {
                overlay.outcome(self.place(sizes), outcome);
            }
        }
        // On a scale of values, a cross keeps an N that has none from being read as 0.
        let is_marked = |cell: Cell| {
            cell.outcome().is_drawn() || (self.axes.len() == 1 && matches!(cell, Cell::Infinite(_)))
        };
        let cells = self.sparse().into_iter().flat_map(Grid::cells);
        for (x, y, cell) in cells.filter(|&(x, y, cell)| is_marked(cell) && self.is_in_view([x, y]))
        {
            overlay.outcome(self.place([x, y]), cell.outcome());
        }
        for &slope in self.rays() {
            overlay.ray(slope);
        }
        if let Some((grid, top)) = self.sparse().zip(self.top).filter(|_| self.axes.len() == 2) {
            overlay.numbers(grid, top);
        }
    }

    pub(crate) fn is_in_view(&self, [x, y]: PlotPlace) -> bool {
        self.windows[0].contains(x) && (self.axes.len() == 1 || self.windows[1].contains(y))
    }

    /// Adds an arrow for each winning move that is along the axes and not hidden.
    pub(crate) fn winning_moves(
        &self,
        overlay: &mut Overlay,
        solution: &ShownSolution,
        is_lit: impl Fn(&Move) -> bool,
    ) {
        let is_won = solution.outcome().open().is_none_or(|outcome| !outcome.is_drawn());
        let parts = self.axes.iter().map(|axis| axis.part).dedup().filter(|_| is_won);
        let moves = parts.filter_map(|part| solution.good_moves_in(part).open());
        for mv in moves.flat_map(|moves| moves.iter().take(32)) {
            if let Some(place) = self.place_of(&self.position.after(mv)) {
                overlay.arrow(self.place(self.sizes(self.position)), place, is_lit(mv));
            }
        }
    }

    pub(crate) fn reading(&self, sizes: PlotPlace) -> Option<String> {
        let short = |number: u64| words::ending(&number.to_string(), 9);
        let name = if self.position.parts().len() > 1 { "nim-sum" } else { "value" };
        let answer = match self.cell(sizes) {
            Some(Cell::Value(value)) => format!("{}, {name} {}", value.outcome(), short(value.0)),
            Some(Cell::Infinite(outcome)) => format!("{outcome}, value ∞"),
            Some(cell) => cell.outcome().to_string(),
            None => self
                .position_at(sizes)
                .filter(|_| self.marks.is_hidden())
                .map(|_| "hidden".into())?,
        };
        let [x, y] = sizes.map(short);
        Some(if self.axes.len() == 1 {
            format!("{} {x}: {answer}", if self.position.has_boards() { "At" } else { "Size" })
        } else {
            format!("({x}, {y}): {answer}")
        })
    }
}

/// A sentence, after a space, on the parts and the numbers of a board that do not vary.
pub(crate) fn held(position: &Position, axes: &[Axis]) -> String {
    let varies = |part: usize| axes.iter().any(|axis| axis.part == part);
    let held = (0..position.parts().len()).filter(|&part| !varies(part)).collect_vec();
    let mut numbers = Axis::all(position);
    numbers.retain(|axis| varies(axis.part) && !axes.contains(axis));
    let at = |name: String, state: String| {
        format!(" {} is held at {}.", words::capitalised(&name), words::ending(&state, 7))
    };
    match (&held[..], &numbers[..]) {
        ([], []) => String::new(),
        (&[part], []) => at(position.place(part), position.parts()[part].write_state()),
        ([], [axis]) => at(axis.name(position), axis.get(position).to_string()),
        (_, [_, ..]) => " The rest is held.".into(),
        _ => {
            format!(" {} are held.", words::capitalised(&words::count(held.len(), position.noun())))
        }
    }
}
