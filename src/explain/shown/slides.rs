//! The slides of a proof, with their answers hidden until each is uncovered.

use std::borrow::Cow;
use std::sync::Arc;

use crate::analysis::{Cover, Hides, Question, Reply, Secret, Source};
use crate::draw::Diagram;
use crate::explain::{Choices, Misfit, Proof, Slide};
use crate::game::Position;
use crate::solve::{Solved, Solver};

#[derive(Clone, PartialEq)]
pub(crate) struct SlidesOf {
    pub(crate) proof: &'static Proof,
    pub(crate) position: Position,
    pub(crate) choices: Choices,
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
            cover: cover.clone(),
        })
    }
}

#[derive(Clone)]
pub(crate) struct ShownSlides {
    slides: Arc<Slides>,
    position: Position,
    cover: Cover,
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

    /// A slide with no answers of its own still shows those of the slides before it.
    pub(crate) fn is_hidden(&self, index: usize) -> bool {
        let up_to_it = self.all().iter().enumerate().take(index + 1);
        let mut covered_run =
            up_to_it.rev().take_while(|(index, _)| self.cover.hides(&Secret::Step(*index)));
        covered_run.any(|(_, slide)| !slide.facts.is_empty())
    }

    pub(crate) fn slide(&self, index: usize) -> Option<Cow<'_, Slide>> {
        let slide = self.all().get(index)?;
        if !self.is_hidden(index) {
            return Some(Cow::Borrowed(slide));
        }

        let hidden = Slide {
            part: slide.part,
            general: if slide.theorem.is_some() { Vec::new() } else { slide.general.clone() },
            ..Slide::hidden(&slide.title, &self.position)
        };
        let seen_before = index.checked_sub(1).filter(|&before| !self.is_hidden(before));
        Some(Cow::Owned(match seen_before.and_then(|before| self.all()[before].diagram()) {
            Some(diagram) => hidden
                .with_diagram(Diagram::Down(vec![("The step before".into(), diagram.clone())])),
            None => hidden,
        }))
    }
}
