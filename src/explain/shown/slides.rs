//! The slides of a proof, with their answers hidden until each is uncovered.

use std::borrow::Cow;
use std::sync::Arc;

use crate::analysis::{Cover, Hides, Question, Reply, Source};
use crate::draw::Diagram;
use crate::explain::{Choice, Misfit, Proof, Slide};
use crate::game::Position;
use crate::solve::{Solved, Solver};

#[derive(Clone, PartialEq)]
pub(crate) struct SlidesOf {
    pub(crate) proof: &'static Proof,
    pub(crate) position: Position,
    /// Without the defaults at its end, so that Next asks nothing new.
    pub(crate) choices: Vec<Option<Choice>>,
}

/// The slides, or else why there are none and which proofs would fit.
type Slides = Result<Vec<Slide>, (Misfit, Vec<&'static Proof>)>;

impl Question for SlidesOf {
    type Answer = Slides;

    fn answer(&self, solver: &mut Solver) -> Solved<Slides> {
        let slides = self.proof.slides(&self.position, &self.choices, solver)?;
        Ok(slides.map_err(|misfit| (misfit, Proof::fitting(&self.position, solver))))
    }
}

impl Hides for SlidesOf {
    type Shown = ShownSlides;

    fn shown<S: Source>(self, source: &mut S, cover: &Cover) -> Reply<Self, S> {
        Ok(ShownSlides {
            slides: source.answer(self.clone())?,
            position: self.position,
            is_hiding: cover.is_on(),
        })
    }
}

#[derive(Clone)]
pub(crate) struct ShownSlides {
    slides: Arc<Slides>,
    position: Position,
    is_hiding: bool,
}

impl ShownSlides {
    fn all(&self) -> &[Slide] {
        self.slides.as_deref().unwrap_or_default()
    }

    /// Why the proof needs another position, and the proofs that would fit this one.
    pub(crate) fn misfit(&self) -> Option<&(Misfit, Vec<&'static Proof>)> {
        self.slides.as_ref().as_ref().err()
    }

    /// The part of the outline that each slide belongs to.
    pub(crate) fn parts(&self) -> impl ExactSizeIterator<Item = usize> {
        self.all().iter().map(|slide| slide.part)
    }

    /// How many there are may give an answer away.
    pub(crate) fn count(&self) -> Option<usize> {
        (!self.is_hiding).then_some(self.all().len())
    }

    /// A slide with no answers of its own still shows those of the slides before it.
    fn is_hidden(&self, index: usize, uncovered: &[usize]) -> bool {
        let is_telling = || {
            !self.all()[index].facts.is_empty()
                || (index > 0 && self.is_hidden(index - 1, uncovered))
        };
        self.is_hiding && !uncovered.contains(&index) && is_telling()
    }

    pub(crate) fn slide(&self, index: usize, uncovered: &[usize]) -> Option<Cow<'_, Slide>> {
        let slide = self.all().get(index)?;
        if !self.is_hidden(index, uncovered) {
            return Some(Cow::Borrowed(slide));
        }
        let mut hidden = Slide {
            part: slide.part,
            general: slide.general.clone(),
            ..Slide::hidden(&slide.title, &self.position)
        };
        if let Some(before) =
            index.checked_sub(1).filter(|&before| !self.is_hidden(before, uncovered))
        {
            hidden.diagram =
                Diagram::Down(vec![("The step before".into(), self.all()[before].diagram.clone())]);
        }
        Some(Cow::Owned(hidden))
    }
}
