//! The bar, and what fills the window below it.

mod bar;
mod examples;
mod explore;
mod games;
mod help;

pub(super) use bar::{bar, focus_position_field};
pub(super) use explore::Explore;
pub(super) use games::Games;
pub(super) use help::help;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Screen {
    Explore,
    Games,
    Help,
}
