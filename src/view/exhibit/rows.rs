//! A view's numbers as rows for a spreadsheet. A hidden answer is an empty cell.

use itertools::Itertools;

use super::Exhibit;
use super::mex::stretch;
use crate::analysis::{Axis, Cell, Grid, Secret};
use crate::draw::SquareTable;
use crate::draw::plot::Window;
use crate::game::{Nimber, Part};
use crate::solve::{Budget, Solved, Solver, Stop};
use crate::view::View;

/// About as many as a spreadsheet holds.
const MOST_ROWS: u64 = 1_000_000;

type Rows = Vec<Vec<String>>;

fn headed(headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Rows {
    [headings.iter().map(|&heading| heading.into()).collect()].into_iter().chain(rows).collect()
}

impl Exhibit {
    pub(crate) fn has_rows(&self) -> bool {
        matches!(self.view, View::Xor | View::Mex | View::Plot)
    }

    /// The first row holds the headings. A part is written in the notation, which starts with a
    /// game's name, so no vertex name can be taken for a formula.
    pub(crate) fn rows(&self, solver: &mut Solver, budget: &Budget) -> Solved<Rows> {
        let shown = |part: &Part, value: Nimber| {
            if self.cover.hides_value(part) { String::new() } else { value.to_string() }
        };
        let chosen = self.setting.chosen(&self.position);
        match self.view {
            View::Mex if chosen.rules.is_pile() => {
                let piles = stretch(chosen.state.size());
                let first = piles.end().checked_sub(1000).map_or(0, |_| *piles.start());
                let table = solver.pile_values(&chosen.rules, *piles.end(), budget)?;
                let row = |pile: u64| match self.setting.filled.is_some_and(|filled| pile >= filled)
                {
                    true => vec![pile.to_string(), String::new()],
                    false => vec![
                        pile.to_string(),
                        shown(&Part::pile(&chosen.rules, pile), table.get(pile)),
                    ],
                };
                Ok(headed(&["pile", "value"], (first..=*piles.end()).map(row)))
            }
            View::Mex => {
                let mut states = vec![chosen.state.clone()];
                if SquareTable::suits(&chosen) {
                    let [xs, ys] = [0, 1].map(|slot| stretch(chosen.state[slot]));
                    states = xs
                        .cartesian_product(ys)
                        .filter_map(|(x, y)| chosen.rules.checked(&[x, y]).ok())
                        .unique()
                        .collect();
                } else {
                    states.extend(
                        solver
                            .options(&chosen, 2000, budget)?
                            .listed
                            .into_iter()
                            .flat_map(|(leaves, _)| leaves),
                    );
                }
                let row = |state| {
                    let value = solver.value(&chosen.rules, &state, budget)?;
                    let part = chosen.at(state);
                    Ok(vec![part.to_string(), shown(&part, value)])
                };
                Ok(headed(
                    &["position", "value"],
                    states.into_iter().map(row).collect::<Solved<Rows>>()?,
                ))
            }
            View::Plot => self.plot_rows(solver, budget),
            _ => {
                let values = self.values(solver, budget)?;
                let rows = self
                    .position
                    .parts()
                    .iter()
                    .zip(&values)
                    .map(|(part, &value)| vec![part.to_string(), shown(part, value)]);
                let sum = (!self.cover.hides(&Secret::Sum))
                    .then(|| values.iter().copied().sum::<Nimber>().to_string());
                Ok(headed(
                    &["part", "value"],
                    rows.chain([vec!["nim-sum".into(), sum.unwrap_or_default()]]),
                ))
            }
        }
    }

    fn plot_rows(&self, solver: &mut Solver, budget: &Budget) -> Solved<Rows> {
        let (axes, windows) = self.setting.plotted(&self.position)?;
        let ends = windows.map(Window::ends);
        if ends[..axes.len()].iter().map(|[first, last]| last - first + 1).product::<u64>()
            > MOST_ROWS
        {
            return Err(Stop::PastLimit(
                "That is past the limit of a million rows. Zoom in first.".into(),
            ));
        }
        let (blank, sizes) =
            (Axis::blanked(&axes, &self.position), ends.map(|[first, last]| first..=last));
        let grid = Grid::new(
            &blank,
            &axes,
            sizes,
            self.setting.values || axes.len() == 1,
            solver,
            budget,
        )?;
        let names = axes
            .iter()
            .map(|axis| axis.name(&self.position))
            .chain(["outcome".into(), "value".into()]);
        let is_hidden = self.cover.hides(&Secret::Plot);
        let row = |(x, y, cell): (u64, u64, Cell)| {
            let answers =
                [Some(cell.outcome().to_string()), cell.value().map(|value| value.to_string())];
            let answers = answers.map(|answer| answer.filter(|_| !is_hidden).unwrap_or_default());
            [x, y][..axes.len()].iter().map(u64::to_string).chain(answers).collect()
        };
        Ok([names.collect()].into_iter().chain(grid.cells().map(row)).collect())
    }
}
