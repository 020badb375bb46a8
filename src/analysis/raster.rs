//! A square of a plot that has too many positions for each to have a mark of its own.

use std::ops::RangeInclusive;

use super::{Axis, Cell, Grid};
use crate::figure::Ink;
use crate::game::{Nimber, Outcome, Position};
use crate::solve::{Solved, Solver};
use crate::syntax::MAX_PILE;

/// The pixels along the side of a tile, and the most that the values of one pile are spread over.
pub(crate) const TILE: u64 = 128;
const HEIGHTS: u64 = 512;
/// The most sizes of one pile that are looked at together.
const BATCH: u64 = 1 << 16;

/// What the positions under one pixel are.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Pixel {
    pub(crate) p: u32,
    pub(crate) n: u32,
    pub(crate) d: u32,
    /// The value of one of the N-positions.
    pub(crate) value: u64,
}

impl Pixel {
    /// Its ink, and how solid that is out of 255. `top` is the largest value, if values are told
    /// apart, and `step` how many sizes go across it. One P-position among them is enough to show.
    pub(crate) fn ink(self, top: Option<Nimber>, is_pair: bool, step: u64) -> (Ink, u8) {
        match (self, top) {
            (Self { p: 1.., .. }, _) => (Ink::P, 255),
            (Self { d: 1.., .. }, _) => (Ink::D, 110),
            (Self { n: 0, .. }, _) => (Ink::Card, 0),
            (_, None) if is_pair => (Ink::Card, 0),
            (Self { value, .. }, Some(top)) if is_pair => (Ink::shade(value, top.0), 255),
            // The more piles have this value, the stronger the ink.
            (Self { n, value, .. }, _) => (
                top.map_or(Ink::Accent, |top| Ink::dot_shade(value, top.0)),
                (64.0 + 191.0 * (n as f32 * 24.0 / step as f32).sqrt()) as u8,
            ),
        }
    }
}

#[derive(Debug)]
pub(crate) struct Raster {
    /// The numbers at the bottom left corner, and how many go to a pixel each way. With one axis,
    /// the second number is the value.
    pub(crate) origin: [u64; 2],
    pub(crate) step: [u64; 2],
    pub(crate) size: [usize; 2],
    /// Row by row from the bottom.
    pub(crate) pixels: Vec<Pixel>,
    pub(crate) heights: RangeInclusive<u64>,
}

impl Raster {
    /// The tile at `origin`, with `step` sizes to a pixel. That is a power of two.
    pub(crate) fn new(
        position: &Position,
        axes: &[Axis],
        origin: [u64; 2],
        step: u64,
        wants_values: bool,
        solver: &mut Solver,
    ) -> Solved<Self> {
        let stretch = |first: u64, length: u64| first..=(first + length - 1).min(MAX_PILE);
        let across = stretch(origin[0], TILE * step);
        let mut visit = |visit: &mut dyn FnMut(u64, u64, Cell)| {
            for first in across.clone().step_by(BATCH as usize) {
                let sizes =
                    [stretch(first, BATCH.min(TILE * step)), stretch(origin[1], TILE * step)];
                let grid = Grid::new(position, axes, sizes, wants_values, solver)?;
                solver
                    .budget()
                    .spend(4 * BATCH.min(TILE * step) * (grid.ys.end() - grid.ys.start() + 1))?;
                for (x, y, cell) in grid.cells() {
                    visit(x, y, cell);
                }
            }
            Ok(())
        };
        let (mut least, mut most) = (u64::MAX, 0);
        let (origin, step, rows) = match axes.len() {
            1 => {
                visit(&mut |_, _, cell| {
                    (least, most) = (least.min(cell.height()), most.max(cell.height()))
                })?;
                let rise = (most.saturating_sub(least) / HEIGHTS + 1).next_power_of_two();
                let floor = least.min(most) / rise * rise;
                ([origin[0], floor], [step, rise], (most - floor) / rise + 1)
            }
            _ => (origin, [step; 2], TILE),
        };
        let mut pixels = vec![Pixel::default(); (TILE * rows) as usize];
        let shifts = step.map(u64::trailing_zeros);
        visit(&mut |x, y, cell| {
            let up = if axes.len() == 1 { cell.height() } else { y };
            let pixel = &mut pixels[(((up - origin[1]) >> shifts[1]) * TILE
                + ((x - origin[0]) >> shifts[0])) as usize];
            match cell.outcome() {
                Outcome::P => pixel.p += 1,
                Outcome::D => pixel.d += 1,
                Outcome::N => (pixel.n, pixel.value) = (pixel.n + 1, cell.height()),
            }
            (least, most) = (least.min(cell.height()), most.max(cell.height()));
        })?;
        Ok(Self {
            origin,
            step,
            size: [TILE as usize, rows as usize],
            pixels,
            heights: least.min(most)..=most,
        })
    }
}
