//! What can be done to a deck.

use super::{Deck, Uncovering};
use crate::analysis::{CoverChange, Secret};
use crate::explain::{Choice, Proof};
use crate::teach::Phase;
use crate::teach::lesson::Place;
use crate::teach::page_kinds::Argument;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Back,
    Next,
}

impl Turn {
    /// The number before `index`, or the one after it.
    pub(crate) fn away_from(self, index: usize) -> Option<usize> {
        match self {
            Self::Back => index.checked_sub(1),
            Self::Next => index.checked_add(1),
        }
    }
}

/// One that makes no sense as things stand is ignored. Until the slides are known, few do.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum DeckEvent {
    /// Next uncovers a slide before it leaves it, and Back undoes just one of those.
    Turn(Turn),
    /// To the slide with this number, as [`Pace`](super::Pace) counts them.
    GoTo(usize),
    /// To the start of this part of a proof's outline.
    GoToPart(usize),
    /// Takes up the slide's invitation, and shows what comes of that.
    Choose(Choice),
    TakeOtherWay,
    /// Starts on another proof, of the same position.
    Prove(&'static Proof),
    /// Swaps the picture for the controls, or back.
    Try(bool),
}

impl Deck {
    pub(crate) fn apply(&mut self, event: DeckEvent) {
        let index = match (self.index(), &event) {
            (_, DeckEvent::Prove(proof)) => return self.start_on(proof),
            (Some(index), _) => index,
            (None, _) => return,
        };
        match event {
            DeckEvent::Prove(_) => {}
            DeckEvent::Turn(turn) if !self.can_turn(turn) => {}
            DeckEvent::Turn(Turn::Next) if self.is_covered() => self.uncover(),
            DeckEvent::Turn(Turn::Next) => self.go_to(self.places[index + 1]),
            DeckEvent::Turn(Turn::Back) => self.go_back(index),
            DeckEvent::GoTo(index) => {
                if let Some(&place) = self.places.get(index) {
                    self.go_to(place);
                }
            }
            DeckEvent::GoToPart(part) => {
                if let Some(step) =
                    self.argument.as_ref().and_then(|argument| argument.start_of_part(part))
                {
                    self.go_to(Place::new(Phase::Argument, step));
                }
            }
            DeckEvent::Choose(choice) => self.choose(choice),
            DeckEvent::TakeOtherWay => self.take_other_way(),
            DeckEvent::Try(is_tried) => self.is_tried = is_tried && self.can_be_tried(),
        }
    }

    pub(crate) fn can_turn(&self, turn: Turn) -> bool {
        let Some(index) = self.index() else { return false };
        match turn {
            Turn::Next => self.is_covered() || index + 1 < self.places.len(),
            Turn::Back => self.was_uncovered_by_next() || index > 0,
        }
    }

    /// A choice uncovers the slide that it leads to in passing, and Back undoes the two together.
    fn was_uncovered_by_next(&self) -> bool {
        let follows_a_choice = |step: usize| step > 0 && self.choices.contains_key(&(step - 1));
        self.step().is_some_and(|step| self.has_uncovered(step) && !follows_a_choice(step))
    }

    fn start_on(&mut self, proof: &'static Proof) {
        self.cover_from(0);
        let cover_changes = self.take_cover_changes();
        *self = Self {
            cover_changes,
            ..Self::of_argument(Argument::Proof(proof), &self.page.position)
        };
    }

    fn go_back(&mut self, index: usize) {
        match self.step() {
            Some(step) if self.was_uncovered_by_next() => self.cover_from(step),
            _ => self.go_to(self.places[index - 1]),
        }
    }

    /// Whatever lies ahead is covered again, and its choices are open again.
    fn go_to(&mut self, place: Place) {
        if let (Phase::Argument, Some(step)) = (place.phase, place.index) {
            self.cover_from(step + 1);
            self.choices
                .retain(|&slide, choice| slide < step || matches!(choice, Choice::Pattern(_)));
        }
        self.cursor = place;
        self.is_tried = false;
    }

    /// Lets the slides go on from where someone at the controls has got to.
    pub(in crate::teach) fn skip_to(&mut self, phase: Phase) {
        if phase > self.cursor.phase
            && let Some(&place) = self.places.iter().rfind(|place| place.phase == phase)
        {
            self.cursor = place;
        }
    }

    fn choose(&mut self, choice: Choice) {
        let Some(step) = self.step() else { return };
        if !self.prompt().is_some_and(|prompt| prompt.admits(&choice)) {
            return;
        }
        self.choices.retain(|&slide, _| slide < step);
        self.choices.insert(step, choice);
        self.lift(step + 1, vec![Secret::Step(step + 1)]);
        self.cursor = Place::new(Phase::Argument, step + 1);
        self.forget_slides();
    }

    fn uncover(&mut self) {
        if let (Some(argument), Some(step)) = (&self.argument, self.step()) {
            self.lift(step, argument.secrets(step));
            self.forget_slides();
        }
    }

    fn lift(&mut self, slide: usize, mut secrets: Vec<Secret>) {
        secrets.retain(|secret| self.cover.hides(secret));
        if secrets.is_empty() {
            return;
        }
        for secret in &secrets {
            self.change_cover(CoverChange::Lift(secret.clone()));
        }
        self.uncovered.push(Uncovering { slide, lifted: secrets, is_inherited: false });
    }

    /// Covers this step again, and every later one.
    pub(super) fn cover_from(&mut self, first: usize) {
        let later: Vec<Uncovering> =
            self.uncovered.extract_if(.., |step| step.slide >= first).collect();
        for secret in later.into_iter().flat_map(|step| step.lifted) {
            self.change_cover(CoverChange::Lower(secret));
        }
    }

    pub(in crate::teach) fn change_cover(&mut self, change: CoverChange) {
        self.cover.apply(change.clone());
        self.cover_changes.push(change);
    }
}
