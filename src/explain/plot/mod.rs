//! The plot of P-positions, as far as the window and the exports share it.

mod figure;
mod grid;
mod overlay;
mod raster;
mod scene;
mod window;

pub(super) use figure::plot_figure;
pub(crate) use grid::{Axis, Cell, Grid};
pub(crate) use overlay::{Overlay, Place};
pub(crate) use raster::{Pixel, Raster, TILE};
pub(crate) use scene::{PlotScene, held};
pub(crate) use window::{FROM_ZERO, MOST_SIZES, SPARSE, Window, value_radius};
