//! The steps that solve a position, up to the first that is hidden.

use std::sync::Arc;

use crate::analysis::{Approach, Claim, Cover, Hides, Question, Reply, Secret, Source, short_cut};
use crate::explain::Slide;
use crate::game::Position;
use crate::solve::{Solved, Solver};

#[derive(Clone, PartialEq)]
pub(crate) struct StepsOf(pub(crate) Position, pub(crate) Approach);

impl Question for StepsOf {
    /// The steps, and whether the other approach has different ones.
    type Answer = (Vec<Claim>, bool);

    fn answer(&self, solver: &mut Solver) -> Solved<Self::Answer> {
        let has_two_ways = short_cut(&self.0, solver)?.is_some();
        Ok((self.1.claims(&self.0, solver)?, has_two_ways))
    }
}

impl Hides for StepsOf {
    type Shown = ShownSteps;

    fn shown<S: Source>(self, source: &mut S, cover: &Cover) -> Reply<Self, S> {
        let answer = source.answer(self.clone())?;
        let claims = &answer.0;
        let is_open = |index: &usize| {
            !cover.hides(&Secret::Step(*index)) || claims[*index].secrets(&self.0).is_none()
        };
        let open = (0..claims.len()).take_while(is_open).count();
        Ok(ShownSteps { position: self.0, answer, open })
    }
}

/// Which steps there are depends on the answers, so nothing is told of those past a hidden one.
#[derive(Clone)]
pub(crate) struct ShownSteps {
    position: Position,
    answer: Arc<(Vec<Claim>, bool)>,
    open: usize,
}

impl ShownSteps {
    pub(crate) fn has_two_ways(&self) -> bool {
        self.answer.1
    }

    pub(crate) fn open(&self) -> &[Claim] {
        &self.answer.0[..self.open]
    }

    /// The last step that can be reached: the first hidden one, if any is.
    pub(crate) fn last(&self) -> usize {
        self.open.min(self.answer.0.len() - 1)
    }

    pub(crate) fn title(&self, index: usize) -> String {
        self.answer.0[index.min(self.last())].title(&self.position)
    }

    /// What uncovers a step. Of those that are hidden, only the first can be asked about.
    pub(crate) fn secrets(&self, step: usize) -> Vec<Secret> {
        let step = step.min(self.open);
        let secrets = self.answer.0.get(step).and_then(|claim| claim.secrets(&self.position));
        secrets.into_iter().flatten().chain([Secret::Step(step)]).collect()
    }
}

/// A step that is open, as a slide.
#[derive(Clone, PartialEq)]
pub(crate) struct SlideOf(pub(crate) Position, pub(crate) Claim);

impl Question for SlideOf {
    type Answer = Slide;

    fn answer(&self, solver: &mut Solver) -> Solved<Slide> {
        self.1.slide(&self.0, solver)
    }
}
