//! A deck: the slides of one page, with the one on show and those that have been uncovered.
//!
//! The steps under Explore, a proof under Prove, and every page that is presented are decks.

mod argument;
mod events;
mod showing;

use std::sync::Arc;

use argument::{Hold, ShownArgument};
pub(crate) use events::{DeckEvent, Turn};
pub(crate) use showing::Pace;

use super::lesson::Place;
use super::{Page, Phase};
use crate::analysis::{Consults, Cover, CoverChange, Question, Secret, Source};
use crate::draw::Layouts;
use crate::explain::Choices;
use crate::solve::{Solved, Solver};

/// Which of a page's slides a deck goes through.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Extent {
    /// All, from the step at which the page starts its argument.
    Page,
    /// Only those of its argument, and back to the very first.
    Argument,
}

/// A slide of the argument that has been uncovered.
#[derive(Clone, Debug)]
struct Uncovering {
    slide: usize,
    /// What that lifted which had been hidden, and Back must hide again.
    lifted: Vec<Secret>,
    /// Whether it came uncovered with the page, so that all it lifted is still to be worked out.
    is_inherited: bool,
}

#[derive(Clone)]
pub(crate) struct Deck {
    page: Page,
    extent: Extent,
    cursor: Place,
    /// A part of a proof's outline to go to, once its slides are known.
    wanted_part: Option<usize>,
    choices: Choices,
    uncovered: Vec<Uncovering>,
    /// Whether someone has the controls, in place of the picture.
    is_tried: bool,
    hold: Hold,
    /// See [`follow`](Self::follow).
    edition: Option<u64>,

    /// What was hidden when it was last consulted, and the changes to that which are still to be made.
    cover: Cover,
    cover_changes: Vec<CoverChange>,
    /// Every slide that can be reached, in order. There are none until the solver has answered.
    places: Vec<Place>,
    argument: Option<ShownArgument>,
}

impl Deck {
    pub(crate) fn new(page: Page, extent: Extent) -> Self {
        let uncovered = page.cover.lifted().filter_map(|secret| match secret {
            Secret::Step(slide) => {
                Some(Uncovering { slide: *slide, lifted: vec![secret.clone()], is_inherited: true })
            }
            _ => None,
        });
        let mut deck = Self {
            extent,
            cursor: Place::new(Phase::Opening, 0),
            wanted_part: None,
            choices: page
                .activity
                .argument()
                .map(|argument| argument.choices.clone())
                .unwrap_or_default(),
            uncovered: uncovered.collect(),
            is_tried: false,
            hold: Hold::default(),
            edition: None,
            cover: page.cover.clone(),
            cover_changes: Vec::new(),
            places: Vec::new(),
            argument: None,
            page,
        };
        if extent == Extent::Argument && deck.page.has_argument() {
            deck.cursor = Place::new(Phase::Argument, deck.first_step());
        }
        deck
    }

    pub(crate) fn page(&self) -> &Page {
        &self.page
    }

    /// The step at which the page starts its argument.
    fn first_step(&self) -> usize {
        self.page.activity.argument().map_or(0, |argument| argument.first)
    }

    /// The step of the argument that is on show, if one is.
    fn step(&self) -> Option<usize> {
        if self.cursor.phase == Phase::Argument { self.cursor.index } else { None }
    }

    /// A class that has not begun the argument is first shown what leads up to it.
    pub(crate) fn set_extent(&mut self, extent: Extent) {
        if extent == self.extent || !self.page.has_argument() {
            return;
        }
        self.extent = extent;
        self.forget_slides();

        let start = Place::new(Phase::Argument, self.first_step());
        match extent {
            Extent::Page if self.cursor == start => self.cursor = Place::new(Phase::Opening, 0),
            Extent::Argument if self.cursor.phase < Phase::Argument => self.cursor = start,
            Extent::Page | Extent::Argument => {}
        }
    }

    /// Puts the vertices of its sketches where the user has.
    pub(crate) fn arrange(&mut self, layouts: &Layouts) {
        self.page.layouts.clone_from(layouts);
    }

    /// What Next and Back have done to the cover since this was last called.
    pub(crate) fn take_cover_changes(&mut self) -> Vec<CoverChange> {
        std::mem::take(&mut self.cover_changes)
    }

    /// Decks share a cover. Each counts as uncovered only the steps that it uncovered itself, and only
    /// until the answers are hidden afresh.
    fn take_cover(&mut self, shared: &Cover) {
        let mut cover = shared.clone();
        for change in &self.cover_changes {
            cover.apply(change.clone());
        }
        self.uncovered.retain(|step| cover.is_on() && !cover.hides(&Secret::Step(step.slide)));

        let is_foreign =
            |secret: &&Secret| matches!(secret, Secret::Step(slide) if !self.has_uncovered(*slide));
        let foreign: Vec<Secret> = cover.lifted().filter(is_foreign).cloned().collect();
        for secret in &foreign {
            cover.lower(secret);
        }

        // Whoever hides the answers means those on this slide too.
        if cover.is_on() && !self.cover.is_on() && self.is_past_hiding() {
            self.cursor = Place::new(Phase::Opening, 0);
        }
        self.cover = cover;
    }

    /// Each answer belongs to the first step that needs it, just as if Next had uncovered them in turn.
    fn trace_inherited_steps(&mut self) {
        let Some(argument) = &self.argument else { return };
        self.uncovered.sort_by_key(|step| step.slide);
        let mut earlier = Vec::new();
        for step in &mut self.uncovered {
            if std::mem::take(&mut step.is_inherited) && !argument.is_hidden(step.slide) {
                step.lifted = argument.secrets(step.slide);
                step.lifted.retain(|secret| !earlier.contains(secret));
            }
            earlier.extend_from_slice(&step.lifted);
        }
    }

    /// Its slides may have changed, so it takes no event until it has been consulted again.
    fn forget_slides(&mut self) {
        self.places.clear();
    }

    fn has_uncovered(&self, slide: usize) -> bool {
        self.uncovered.iter().any(|step| step.slide == slide)
    }

    /// `plan` has one place for the whole of any argument.
    fn lay_out(&mut self, plan: &[Place]) {
        if let Some(argument) = &self.argument
            && let Some(first) = self.wanted_part.and_then(|part| argument.start_of_part(part))
        {
            self.cursor = Place::new(Phase::Argument, first);
            self.wanted_part = None;
        }

        let last_step = self.argument.as_ref().map_or(0, ShownArgument::last);
        let first_step = match self.extent {
            Extent::Page => self.first_step().min(self.step().unwrap_or(last_step)).min(last_step),
            Extent::Argument => 0,
        };
        for &place in plan {
            if place.phase == Phase::Argument {
                self.places
                    .extend((first_step..=last_step).map(|step| Place::new(Phase::Argument, step)));
            } else {
                self.places.push(place);
            }
        }

        // The slide that was on show may be gone, as when the answers are hidden or shown.
        let nearest =
            self.places.iter().rfind(|&&place| place <= self.cursor).or(self.places.first());
        self.cursor = nearest.copied().unwrap_or(self.cursor);
    }
}

impl Consults for Deck {
    fn consult<S: Source>(&mut self, source: &mut S, cover: &Cover) -> Result<(), S::Error> {
        self.take_cover(cover);
        self.forget_slides();
        self.argument = None;

        let plan = if self.extent == Extent::Argument && self.page.has_argument() {
            Arc::new(vec![Place::new(Phase::Argument, 0)])
        } else {
            source.answer(PlanOf(self.page.clone(), self.cover.clone()))?
        };
        self.consult_argument(source)?;
        self.trace_inherited_steps();
        self.lay_out(&plan);
        Ok(())
    }
}

#[derive(Clone, PartialEq)]
struct PlanOf(Page, Cover);

impl Question for PlanOf {
    type Answer = Vec<Place>;

    fn answer(&self, solver: &mut Solver) -> Solved<Vec<Place>> {
        self.0.plan(&self.1, solver)
    }
}
