//! The plot of P-positions, as far as the window and the exports share it.

mod axes;
mod figure;
mod overlay;
mod scene;
mod window;

pub(crate) use axes::AxesOf;
pub(crate) use figure::{plot_figure, tiles_in_view};
pub(crate) use overlay::{Overlay, PlotPlace};
pub(crate) use scene::{PlotScene, held};
pub(crate) use window::{FROM_ZERO, MOST_SIZES, SPARSE, Window, value_radius};
