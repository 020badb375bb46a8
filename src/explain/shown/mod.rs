//! Steps, proofs and labelled graphs, as far as they are not hidden.

mod graph;
mod slides;
mod steps;

pub(crate) use graph::{GraphOf, ShownGraph};
pub(crate) use slides::{ShownSlides, SlidesOf};
pub(crate) use steps::{ShownSteps, SlideOf, StepsOf};
