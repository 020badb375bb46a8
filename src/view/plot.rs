//! The plot of P-positions: two numbers against each other, or one pile's value against its size.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::analysis::{Axis, Cell, MarksOf, PlotSubject};
use crate::draw::plot::{MOST_SIZES, PlotScene, SPARSE, Window, plot_figure, tiles_in_view};
use crate::figure::Figure;
use crate::game::Position;
use crate::solve::Stop;
use crate::view::{Drawn, NoFigure, Subject, ViewKeys, ViewSettings};

/// About as many as a spreadsheet holds.
const MOST_ROWS: u64 = 1_000_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PlotSettings {
    /// Whether the values are told apart by colour.
    pub(crate) by_value: bool,
    /// Which of the position's numbers go across and up, and the first and last size of each.
    pub(crate) axes: Option<[usize; 2]>,
    pub(crate) range: Option<[[u64; 2]; 2]>,
    /// Whether its figure is drawn small, so that its type comes out large on a slide.
    pub(crate) is_compact: bool,
}

impl PlotSettings {
    /// The stretches of a plot with this many axes, if they have been chosen.
    pub(crate) fn windows(&self, axes: usize) -> Option<[Window; 2]> {
        let most = MOST_SIZES[axes - 1] as u64;
        Some(
            self.range?
                .map(|[first, last]| Window::showing(first, last.clamp(first, first + most))),
        )
    }

    /// The chosen axes, or the first two if the position has no such axes.
    pub(crate) fn indices(&self, all: &[Axis]) -> [usize; 2] {
        self.axes.filter(|&[x, y]| x != y && x.max(y) < all.len()).unwrap_or([0, 1])
    }

    /// The axes of the plot, and the stretch of each.
    fn plotted(&self, position: &Position) -> Drawn<(Vec<Axis>, [Window; 2])> {
        let all = Axis::all(position);
        let chosen = self.indices(&all);
        let axes: Vec<Axis> = chosen.iter().filter_map(|&index| all.get(index).copied()).collect();
        let Some((first, last)) = axes.first().zip(axes.last()) else {
            return Err(NoFigure::Unsuited(
                "This position has no numbers to vary, so it has no plot.".into(),
            ));
        };
        let home = || Window::home([first.get(position), last.get(position)], 0);
        let windows = self.windows(axes.len()).unwrap_or_else(home);
        Ok((axes, windows))
    }
}

impl ViewSettings for PlotSettings {
    fn name(&self) -> &'static str {
        "plot"
    }

    fn title(&self) -> &'static str {
        "Plot"
    }

    fn figure(&self, subject: &mut Subject<'_>) -> Drawn<Figure> {
        let position = subject.position;
        let (axes, windows) = self.plotted(position)?;
        let marks = subject.ask(MarksOf(position, &axes))?;
        let by_value = self.by_value && !position.is_misere() && !marks.is_hidden();
        let is_dense =
            windows[0].span().max(windows[axes.len() - 1].span()) > SPARSE[axes.len() - 1];
        let (plotted, mut grid, mut rasters) =
            (PlotSubject::new(position, &axes, by_value), None, Vec::new());
        if is_dense {
            for (step, origin) in tiles_in_view(axes.len(), windows) {
                rasters.extend(subject.ask(plotted.tile(step, origin))?.open());
            }
        } else {
            grid = subject.ask(plotted.grid(sizes(windows)))?.open();
        }
        let heights = grid.iter().flat_map(|grid| grid.cells()).map(|(.., cell)| cell.height());
        let heights = heights
            .chain(rasters.iter().flat_map(|tile| [*tile.heights.start(), *tile.heights.end()]));
        let heights = heights.minmax().into_option();
        let mut scene = PlotScene { position, axes, grid, is_dense, marks, windows, top: None };
        scene.fit_scales(heights, by_value);
        Ok(plot_figure(&scene, &rasters, &subject.solution()?, self.is_compact))
    }

    fn has_rows(&self) -> bool {
        true
    }

    fn rows(&self, subject: &mut Subject<'_>) -> Drawn<Vec<Vec<String>>> {
        let position = subject.position;
        let (axes, windows) = self.plotted(position)?;
        if sizes(windows)[..axes.len()]
            .iter()
            .map(|sizes| sizes.end() - sizes.start() + 1)
            .product::<u64>()
            > MOST_ROWS
        {
            return Err(Stop::PastLimit(
                "That is past the limit of a million rows. Zoom in first.".into(),
            )
            .into());
        }
        let grid = subject
            .ask(PlotSubject::new(position, &axes, self.by_value).grid(sizes(windows)))?
            .open();
        let names =
            axes.iter().map(|axis| axis.name(position)).chain(["outcome".into(), "value".into()]);
        let row = |[x, y]: [u64; 2]| {
            let cell = grid.as_ref().and_then(|grid| grid.get(x, y));
            let answers = [
                cell.map(|cell| cell.outcome().to_string()),
                cell.and_then(Cell::value).map(|value| value.to_string()),
            ];
            [x, y][..axes.len()]
                .iter()
                .map(u64::to_string)
                .chain(answers.map(Option::unwrap_or_default))
                .collect()
        };
        Ok([names.collect()]
            .into_iter()
            .chain(Axis::places(&axes, position, sizes(windows)).map(row))
            .collect())
    }

    fn read(&mut self, keys: &ViewKeys) {
        *self = Self { by_value: keys.values, axes: keys.axes, range: keys.range, ..*self };
    }

    fn keys(&self) -> ViewKeys {
        ViewKeys {
            values: self.by_value,
            axes: self.axes,
            range: self.range,
            ..ViewKeys::default()
        }
    }
}

fn sizes(windows: [Window; 2]) -> [RangeInclusive<u64>; 2] {
    windows.map(Window::ends).map(|[first, last]| first..=last)
}
