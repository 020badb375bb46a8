//! What a window may ask the solver about a page.

use super::{Page, Phase, Text};
use crate::analysis::{Behind, HidesNothing, Question, Secret};
use crate::explain::{Block, Slide};
use crate::solve::{Solved, Solver};

/// A passage with its queries answered.
#[derive(Clone, PartialEq)]
pub(crate) struct AnsweredText(Text);

impl AnsweredText {
    pub(crate) fn behind(secret: Secret, text: &Text) -> Behind<Self> {
        Behind(secret, Self(text.clone()))
    }
}

impl Question for AnsweredText {
    type Answer = Vec<Block>;

    fn answer(&self, solver: &mut Solver) -> Solved<Vec<Block>> {
        self.0.answered(solver)
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct FirstSlideOf(pub(crate) Page);

/// It hides what the page itself does.
impl HidesNothing for FirstSlideOf {}

impl Question for FirstSlideOf {
    type Answer = Slide;

    fn answer(&self, solver: &mut Solver) -> Solved<Slide> {
        self.0.first_slide(solver)
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct PrintedSlidesOf(pub(crate) Page);

/// It is for the page's author.
impl HidesNothing for PrintedSlidesOf {}

impl Question for PrintedSlidesOf {
    type Answer = Vec<(Phase, Slide)>;

    fn answer(&self, solver: &mut Solver) -> Solved<Self::Answer> {
        self.0.printed(solver)
    }
}

/// Why a page cannot be done.
#[derive(Clone, PartialEq)]
pub(crate) struct FaultOf(pub(crate) Page);

/// It is for the page's author.
impl HidesNothing for FaultOf {}

impl Question for FaultOf {
    type Answer = Option<String>;

    fn answer(&self, solver: &mut Solver) -> Solved<Option<String>> {
        self.0.fault(solver)
    }
}
