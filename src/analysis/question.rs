//! Work for the solver, and the one way by which its answers reach a view.
//!
//! A view can ask only what implements [`Hides`], and so is never handed a hidden answer.

use std::sync::Arc;

use crate::analysis::{Cover, Secret};
use crate::solve::{Budget, Solved, Solver, Stop};

/// Work for the solver. Equal questions have equal answers.
pub(crate) trait Question: Clone + PartialEq + Send + Sync + 'static {
    type Answer: Send + Sync + 'static;

    /// The work that it may do before the user is asked whether to keep going.
    fn budget(&self) -> u64 {
        Budget::DEFAULT
    }

    fn answer(&self, solver: &mut Solver) -> Solved<Self::Answer>;
}

/// Whatever gets questions answered.
pub(crate) trait Source {
    /// Why there is no answer, or none yet.
    type Error;

    fn answer<Q: Question>(&mut self, question: Q) -> Result<Arc<Q::Answer>, Self::Error>;
}

/// Answers on the spot, however long that takes.
impl Source for Solver {
    type Error = Stop;

    fn answer<Q: Question>(&mut self, question: Q) -> Solved<Arc<Q::Answer>> {
        question.answer(self).map(Arc::new)
    }
}

/// Something that a view may ask, since it takes out of the answer whatever is hidden.
pub(crate) trait Hides {
    type Shown;

    fn shown<S: Source>(self, source: &mut S, cover: &Cover) -> Reply<Self, S>;
}

pub(crate) type Reply<H, S> = Result<<H as Hides>::Shown, <S as Source>::Error>;

/// A model that keeps the solver's answers to itself until its own rules let them be seen.
pub(crate) trait Consults {
    /// Takes in the answers that it is waiting for. A window calls this before each drawing.
    fn consult<S: Source>(&mut self, source: &mut S, cover: &Cover) -> Result<(), S::Error>;
}

/// A question whose answer is never hidden, such as one that a button asks for.
pub(crate) trait HidesNothing: Question {}

impl<Q: HidesNothing> Hides for Q {
    type Shown = Arc<Q::Answer>;

    fn shown<S: Source>(self, source: &mut S, _: &Cover) -> Reply<Self, S> {
        source.answer(self)
    }
}

/// A question whose whole answer is one secret. While that is hidden, it is not even worked out.
pub(crate) struct Behind<Q>(pub(crate) Secret, pub(crate) Q);

impl<Q: Question> Hides for Behind<Q> {
    type Shown = Shown<Arc<Q::Answer>>;

    fn shown<S: Source>(self, source: &mut S, cover: &Cover) -> Reply<Self, S> {
        Ok(if cover.hides(&self.0) { Shown::Hidden } else { Shown::Open(source.answer(self.1)?) })
    }
}

/// An answer, or the gap where it is hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shown<T> {
    Open(T),
    Hidden,
}

impl<T> Shown<T> {
    pub(crate) fn unless(is_hidden: bool, answer: T) -> Self {
        if is_hidden { Self::Hidden } else { Self::Open(answer) }
    }

    pub(crate) fn open(self) -> Option<T> {
        match self {
            Self::Open(answer) => Some(answer),
            Self::Hidden => None,
        }
    }

    pub(crate) fn as_ref(&self) -> Shown<&T> {
        match self {
            Self::Open(answer) => Shown::Open(answer),
            Self::Hidden => Shown::Hidden,
        }
    }

    pub(crate) fn is_hidden(&self) -> bool {
        matches!(self, Self::Hidden)
    }
}
