//! What a deck lets be seen.

use std::borrow::Cow;
use std::sync::Arc;

use super::argument::ShownArgument;
use super::{Deck, Turn};
use crate::analysis::{Claim, Cover, Hides, Question, Reply, Source};
use crate::explain::{Misfit, Prompt, Proof, Slide, SlideOf};
use crate::solve::{Solved, Solver};
use crate::teach::lesson::Place;
use crate::teach::page_kinds::ArgumentPage;
use crate::teach::{Activity, Page, Phase};

/// How far a deck has got, for the controls round it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Pace {
    /// The number of the slide on show, from 0.
    pub(crate) index: usize,
    /// It is unknown while an argument's answers are hidden, since it may give them away.
    pub(crate) count: Option<usize>,
    /// The part of a proof's outline.
    pub(crate) part: Option<usize>,
    pub(crate) can_go_back: bool,
    pub(crate) can_go_on: bool,
}

impl Deck {
    pub(super) fn index(&self) -> Option<usize> {
        self.places.iter().position(|&place| place == self.cursor)
    }

    /// There is none until its slides are known.
    pub(crate) fn pace(&self) -> Option<Pace> {
        let is_telling = self.argument.is_some() && self.cover.is_on();
        Some(Pace {
            index: self.index()?,
            count: (!is_telling).then_some(self.places.len()),
            part: self.step().and_then(|step| self.argument.as_ref()?.part_of(step)),
            can_go_back: self.can_turn(Turn::Back),
            can_go_on: self.can_turn(Turn::Next),
        })
    }

    pub(crate) fn phase(&self) -> Phase {
        self.cursor.phase
    }

    /// Whether the slide on show is a step whose answers Next would uncover.
    pub(crate) fn is_covered(&self) -> bool {
        matches!((&self.argument, self.step()), (Some(argument), Some(step)) if argument.is_hidden(step))
    }

    /// Whether the slides have got past hiding, so that the page's controls must hide nothing either.
    pub(crate) fn is_past_hiding(&self) -> bool {
        !matches!(self.cursor.phase, Phase::Opening | Phase::Argument)
    }

    /// Whether the argument has been gone through to its end.
    pub(crate) fn is_concluded(&self) -> bool {
        let Some(argument) = &self.argument else { return false };
        self.misfit().is_none()
            && !self.is_covered()
            && self.cursor >= Place::new(Phase::Argument, argument.last())
    }

    pub(crate) fn can_be_tried(&self) -> bool {
        let page = &self.page;
        !(page.activity.is_live()
            || page.is_words_alone()
            || page.is_free_question()
            || page.has_argument())
    }

    pub(crate) fn is_tried(&self) -> bool {
        self.is_tried && self.can_be_tried()
    }

    /// Why its proof needs another position, and the proofs that would fit this one.
    pub(crate) fn misfit(&self) -> Option<&(Misfit, Vec<&'static Proof>)> {
        match &self.argument {
            Some(ShownArgument::Proof(slides)) => slides.misfit(),
            _ => None,
        }
    }

    fn slide_of_proof(&self, step: usize) -> Option<Cow<'_, Slide>> {
        match &self.argument {
            Some(ShownArgument::Proof(slides)) => slides.slide(step),
            _ => None,
        }
    }

    /// The choice that the slide on show invites, which Next would make by itself.
    pub(crate) fn prompt(&self) -> Option<Prompt> {
        self.slide_of_proof(self.step()?)?.ask.clone()
    }

    /// The title of a step of the argument. Those past a hidden one of an explanation are not told.
    pub(crate) fn title_of(&self, step: usize) -> String {
        match &self.argument {
            Some(ShownArgument::Steps(steps)) => steps.title(step),
            _ => self.slide_of_proof(step).map(|slide| slide.title.clone()).unwrap_or_default(),
        }
    }

    /// Of the slide on show.
    pub(crate) fn title(&self) -> String {
        self.step().map_or_else(|| self.page.heading(), |step| self.title_of(step))
    }

    /// A proof's slides up to the first that is hidden.
    pub(crate) fn open_slides(&self) -> Vec<Slide> {
        let all = (0..).map_while(|step| self.slide_of_proof(step));
        all.take_while(|slide| !slide.is_hidden).map(Cow::into_owned).collect()
    }

    /// The same of an explanation.
    pub(crate) fn open_claims(&self) -> &[Claim] {
        match &self.argument {
            Some(ShownArgument::Steps(steps)) => steps.open(),
            _ => &[],
        }
    }

    /// What the step on show claims, unless that is hidden.
    pub(crate) fn claim(&self) -> Option<&Claim> {
        self.open_claims().get(self.step()?)
    }

    /// The slide on show, if it is at hand and needs no more of the solver.
    pub(crate) fn ready_slide(&self) -> Option<Slide> {
        let step = self.step()?;
        match self.argument.as_ref()? {
            ShownArgument::Proof(slides) => slides.slide(step).map(Cow::into_owned),
            ShownArgument::Steps(_) => {
                self.is_covered().then(|| Slide::hidden(&self.title(), &self.page.position))
            }
        }
    }

    /// What to ask for the slide on show.
    pub(crate) fn slide(&self) -> Option<SlideOnShow> {
        self.index()?;
        let wanted = match self.claim() {
            Some(claim) => Wanted::Step(SlideOf(self.page.position.clone(), claim.clone())),
            None if self.cursor.phase == Phase::Argument => {
                Wanted::Ready(Arc::new(self.ready_slide()?))
            }
            None => Wanted::OfPage(PageSlideOf(self.page.clone(), self.cursor, self.cover.clone())),
        };
        Some(SlideOnShow(wanted))
    }

    /// The page that opens as this deck now stands. It is how a deck is saved, and put in a link.
    pub(crate) fn as_page(&self) -> Page {
        let mut page = Page { cover: self.cover.clone(), ..self.page.clone() };
        if let (Some(argument), Some(first)) = (self.argument(), self.step()) {
            page.activity =
                Activity::new(ArgumentPage { argument, first, choices: self.choices.clone() });
        }
        page
    }
}

/// Only a deck can make one, and only for the slide that it has got to.
pub(crate) struct SlideOnShow(Wanted);

enum Wanted {
    Ready(Arc<Slide>),
    Step(SlideOf),
    OfPage(PageSlideOf),
}

impl Hides for SlideOnShow {
    type Shown = Arc<Slide>;

    fn shown<S: Source>(self, source: &mut S, _: &Cover) -> Reply<Self, S> {
        match self.0 {
            Wanted::Ready(slide) => Ok(slide),
            Wanted::Step(question) => source.answer(question),
            Wanted::OfPage(question) => source.answer(question),
        }
    }
}

#[derive(Clone, PartialEq)]
struct PageSlideOf(Page, Place, Cover);

impl Question for PageSlideOf {
    type Answer = Slide;

    fn answer(&self, solver: &mut Solver) -> Solved<Slide> {
        self.0.slide(self.1, &self.2, solver)
    }
}
