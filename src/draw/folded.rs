//! A table of values folded at its period, so that the repeats line up and the exceptions stand out.

use itertools::Itertools;
use kurbo::{Rect, Size};

use super::cells::{CellGrid, cell};
use crate::analysis::{Behind, Question, Secret};
use crate::figure::{Figure, Ink, Tag, Type, words};
use crate::game::{Nimber, Rules};
use crate::solve::{Period, PileValues, Solved, Solver};

const HEADINGS: Size = Size::new(58.0, 18.0);
const ROW: f64 = 26.0;
const NARROWEST: f64 = 19.0;

#[derive(Debug)]
pub(crate) struct Folded {
    period: Period,
    values: PileValues,
    pub(crate) exceptions: u64,
    pub(crate) last_exception: Option<u64>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct FoldOf(Rules, Period);

impl FoldOf {
    pub(crate) fn table(rules: &Rules, period: Period) -> Behind<Self> {
        Behind(Secret::Table(rules.clone()), Self(rules.clone(), period))
    }
}

impl Question for FoldOf {
    type Answer = Folded;

    fn answer(&self, solver: &mut Solver) -> Solved<Folded> {
        let (rules, period) = (&self.0, self.1);
        let values = solver.pile_values(rules, period.piles_needed())?;
        solver.budget().spend(8 * period.preperiod)?;
        let mut folded = Folded {
            period,
            values,
            exceptions: 0,
            last_exception: period.preperiod.checked_sub(1),
        };
        folded.exceptions =
            (0..period.preperiod).filter(|&size| folded.is_exception(size)).count() as u64;
        Ok(folded)
    }
}

impl Folded {
    /// Whether a pile differs from what the pattern, run backwards, would give it.
    fn is_exception(&self, size: u64) -> bool {
        let turns = self.period.preperiod.saturating_sub(size).div_ceil(self.period.period);
        self.values.get(size + turns * self.period.period).0
            != self.values.get(size).0 + turns * self.period.saltus
    }

    /// How many rows and columns there are, and how many of each fit in `room`. The last two rows
    /// are wholly periodic.
    pub(crate) fn extent(&self, room: Size) -> ([u64; 2], [u64; 2]) {
        let all = [self.period.preperiod.div_ceil(self.period.period) + 2, self.period.period];
        let fit = [
            (room.height - HEADINGS.height) / ROW,
            (room.width - HEADINGS.width) / self.narrowest(),
        ];
        (all, [all[0].min((fit[0] as u64).max(2)), all[1].min((fit[1] as u64).max(1))])
    }

    fn narrowest(&self) -> f64 {
        let sample = (0..self.period.period.min(50))
            .map(|phase| self.values.get(self.period.preperiod + self.period.period + phase));
        (Type::width(&sample.max().unwrap_or_default().to_string(), 12.0) + 6.0).max(NARROWEST)
    }

    /// The rows and columns from `first` on. The last row is always among them.
    pub(crate) fn figure(&self, room: Size, first: [u64; 2]) -> Figure {
        let (all, shown) = self.extent(room);
        let columns = (first[1].min(all[1] - shown[1])..).take(shown[1] as usize).collect_vec();
        let rows =
            (first[0].min(all[0] - shown[0])..).take(shown[0] as usize - 1).chain([all[0] - 1]);
        let pitch = ((room.width - HEADINGS.width) / shown[1] as f64).min(40.0);
        let grid = CellGrid {
            corner: HEADINGS.to_vec2().to_point(),
            pitch: Size::new(pitch, ROW),
            cell: Size::new(pitch - 2.0, ROW - 3.0),
            across: columns.len(),
        };

        let mut figure = Figure::new(room.width, room.height);
        let every = (Type::width(&format!("+{}", all[1]), 11.0) / pitch).ceil() as usize;
        for (slot, column) in columns.iter().enumerate().step_by(every) {
            figure.label(
                (grid.at(slot, 0).center().x, 8.0),
                format!("+{column}"),
                Ink::Quiet.plain(11.0),
            );
        }
        for (line, row) in rows.enumerate() {
            let (start, is_last) = (row * all[1], row + 1 == all[0]);
            let style = if is_last { Ink::P.bold(13.0) } else { Ink::Quiet.plain(13.0) };
            figure.caption(
                (0.0, grid.at(0, line).center().y),
                words::ending(&start.to_string(), 7),
                style,
            );
            for (slot, column) in columns.iter().enumerate() {
                self.paint(&mut figure, grid.at(slot, line), start + column, is_last);
            }
        }
        figure
    }

    fn paint(&self, figure: &mut Figure, rect: Rect, size: u64, is_bold: bool) {
        let value = self.values.get(size);
        let (fill, outline, style, said) = match value {
            _ if self.is_exception(size) => {
                (Ink::NWash, Some(Ink::N.pen(1.5)), Ink::N.bold(12.0), ", an exception")
            }
            Nimber::ZERO => (Ink::PWash, None, Ink::P.bold(12.0), ""),
            _ => (Ink::Page, None, Type { bold: is_bold, ..Ink::Text.plain(12.0) }, ""),
        };
        let name = format!("Size {size}: value {value}{said}");
        cell(figure, rect, 4.0)
            .tile(fill, outline)
            .text(value, style)
            .button(Tag::Cell(size), name);
    }
}
