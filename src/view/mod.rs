//! The views of a position, each with its own settings and the figure that it makes.

mod exhibit;
mod plot_figure;
mod setting;

pub(crate) use exhibit::Exhibit;
pub(crate) use setting::{Setting, View};
