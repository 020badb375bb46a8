//! The steps that solve a position, up to the first that is hidden.

use std::sync::Arc;

use crate::analysis::{Claim, Cover, Hides, HidesNothing, Question, Reply, Secret, Source, claims};
use crate::explain::Slide;
use crate::game::Position;
use crate::solve::{Budget, Solved, Solver};

#[derive(Clone, PartialEq)]
pub(crate) struct StepsOf(pub(crate) Position);

impl Question for StepsOf {
    type Answer = Vec<Claim>;

    fn answer(&self, solver: &mut Solver, budget: &Budget) -> Solved<Vec<Claim>> {
        claims(&self.0, solver, budget)
    }
}

impl Hides for StepsOf {
    type Shown = ShownSteps;

    fn shown<S: Source>(self, source: &mut S, cover: &Cover) -> Reply<Self, S> {
        let claims = source.answer(self.clone())?;
        let is_open = |index: &usize| {
            !cover.hides(&Secret::Step(*index)) || claims[*index].secrets(&self.0).is_none()
        };
        let open = (0..claims.len()).take_while(is_open).count();
        Ok(ShownSteps {
            position: self.0,
            count: (!cover.is_on()).then_some(claims.len()),
            claims,
            open,
        })
    }
}

/// Which steps there are depends on the answers, so nothing is told of those past a hidden one.
#[derive(Clone)]
pub(crate) struct ShownSteps {
    position: Position,
    claims: Arc<Vec<Claim>>,
    open: usize,
    pub(crate) count: Option<usize>,
}

impl ShownSteps {
    pub(crate) fn open(&self) -> &[Claim] {
        &self.claims[..self.open]
    }

    /// The last step that can be reached: the first hidden one, if any is.
    pub(crate) fn last(&self) -> usize {
        self.open.min(self.claims.len() - 1)
    }

    pub(crate) fn title(&self, index: usize) -> String {
        self.claims[index.min(self.last())].title(&self.position)
    }

    /// What uncovers the first hidden step.
    pub(crate) fn secrets(&self) -> Vec<Secret> {
        let secrets = self.claims.get(self.open).and_then(|claim| claim.secrets(&self.position));
        secrets.into_iter().flatten().chain([Secret::Step(self.open)]).collect()
    }
}

/// A step that is open, as a slide.
#[derive(Clone, PartialEq)]
pub(crate) struct SlideOf(pub(crate) Position, pub(crate) Claim);

impl Question for SlideOf {
    type Answer = Slide;

    fn answer(&self, solver: &mut Solver, budget: &Budget) -> Solved<Slide> {
        self.1.slide(&self.0, solver, budget)
    }
}

impl HidesNothing for SlideOf {}
