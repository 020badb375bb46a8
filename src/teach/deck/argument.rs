//! The part of a deck that is a proof or an explanation, and how it follows the position.

use super::{Deck, Extent};
use crate::analysis::{Approach, Cover, Hides, Secret, Source};
use crate::explain::{Choice, Proof};
use crate::explain::{ShownSlides, ShownSteps, SlidesOf, StepsOf};
use crate::figure::Rich;
use crate::game::Position;
use crate::syntax::Condition;
use crate::teach::lesson::Place;
use crate::teach::page_kinds::{Argument, ArgumentPage};
use crate::teach::{Activity, Page, Phase};

#[derive(Clone)]
pub(super) enum ShownArgument {
    Proof(ShownSlides),
    Steps(ShownSteps),
}

impl ShownArgument {
    /// The last step that can be reached as things stand.
    pub(super) fn last(&self) -> usize {
        match self {
            Self::Proof(slides) => slides.parts().len().saturating_sub(1),
            Self::Steps(steps) => steps.last(),
        }
    }

    pub(super) fn start_of_part(&self, wanted: usize) -> Option<usize> {
        match self {
            Self::Proof(slides) => slides.parts().position(|part| part == wanted),
            Self::Steps(_) => None,
        }
    }

    pub(super) fn part_of(&self, step: usize) -> Option<usize> {
        match self {
            Self::Proof(slides) => slides.parts().nth(step),
            Self::Steps(_) => None,
        }
    }

    pub(super) fn is_hidden(&self, step: usize) -> bool {
        match self {
            Self::Proof(slides) => slides.is_hidden(step),
            Self::Steps(steps) => step >= steps.open().len(),
        }
    }

    /// What uncovers a hidden step. An explanation's answers are in the views beside it too.
    pub(super) fn secrets(&self, step: usize) -> Vec<Secret> {
        match self {
            Self::Proof(_) => vec![Secret::Step(step)],
            Self::Steps(steps) => steps.secrets(step),
        }
    }
}

/// A slider that passes a position with a short cut must not change the steps under the reader.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Hold {
    #[default]
    None,
    /// The position has no short cut, so its steps go by values.
    OnlyWay,
    /// It has been nudged since, and they go on by values whether it has one or not.
    ByValues,
}

impl Deck {
    /// A proof from its start, or the steps.
    pub(crate) fn of_argument(argument: Argument, position: &Position) -> Self {
        Self::new(
            Page::new(position.clone(), Activity::new(ArgumentPage::new(argument, 0))),
            Extent::Argument,
        )
    }

    /// The proof of a position's pattern, in the user's own words if there are any.
    pub(crate) fn of_a_pattern(position: &Position, own: Option<Condition>) -> Self {
        let mut deck = Self::of_argument(Argument::Proof(Proof::of_a_pattern()), position);
        deck.choices.extend(own.map(|own| (0, Choice::Pattern(own))));
        deck
    }

    /// The theorem of its proof, as that is on this position.
    pub(crate) fn statement(&self) -> Option<Rich> {
        Some(self.page.proof()?.statement_on(self.ready_slide().as_ref()))
    }

    pub(crate) fn argument(&self) -> Option<Argument> {
        match self.page.activity.argument()?.argument {
            Argument::Steps(_) if self.hold == Hold::ByValues => {
                Some(Argument::Steps(Approach::ByValues))
            }
            argument => Some(argument),
        }
    }

    pub(super) fn consult_argument<S: Source>(&mut self, source: &mut S) -> Result<(), S::Error> {
        if self.step().is_none_or(|step| step == 0) {
            self.hold = Hold::None;
        }

        let position = self.page.position.clone();
        match self.argument() {
            Some(Argument::Proof(proof)) => {
                let slides = SlidesOf { proof, position, choices: self.choices.clone() }
                    .shown(source, &self.cover)?;
                self.argument = Some(ShownArgument::Proof(slides));
            }
            Some(Argument::Steps(approach)) => {
                let steps = StepsOf(position, approach).shown(source, &self.cover)?;
                if self.hold != Hold::ByValues {
                    self.hold = if steps.has_two_ways() { Hold::None } else { Hold::OnlyWay };
                }
                self.argument = Some(ShownArgument::Steps(steps));
            }
            None => {}
        }
        Ok(())
    }

    /// Takes its argument to the position. `edition` stays the same while that is only nudged, by a
    /// slider or a move.
    pub(crate) fn follow(&mut self, position: &Position, edition: u64) {
        if *position != self.page.position {
            let page = Page { position: position.clone(), cover: Cover::OFF, ..self.page.clone() };
            *self = self.moved_to(page, edition);
        }
        self.edition = Some(edition);
    }

    /// A deck for `page`, which is this one's on another position. A proof goes on from the part that
    /// it had reached, and the steps from the same number, unless the game is another.
    pub(in crate::teach) fn moved_to(&self, page: Page, edition: u64) -> Self {
        let title_of_game =
            |page: &Page| page.position.parts().first().map(|part| part.rules.title());
        let is_same_game = title_of_game(&page) == title_of_game(&self.page);

        let mut moved = Self::new(page, Extent::Argument);
        moved.choices = self.choices.clone();
        moved.choices.retain(|_, choice| is_same_game && matches!(choice, Choice::Pattern(_)));
        moved.uncovered.clear();
        moved.is_tried = self.is_tried;
        moved.edition = Some(edition);

        match (moved.argument(), self.step()) {
            (Some(Argument::Proof(_)), step) => {
                let reached = step.and_then(|step| self.argument.as_ref()?.part_of(step));
                moved.wanted_part = self.wanted_part.or(reached);
                moved.cursor = Place::new(Phase::Argument, 0);
            }
            (Some(Argument::Steps(_)), Some(step)) if is_same_game => {
                moved.cursor = Place::new(Phase::Argument, step);
                if self.edition == Some(edition) && self.hold != Hold::None {
                    moved.hold = Hold::ByValues;
                }
            }
            (Some(Argument::Steps(_)), _) => moved.cursor = Place::new(Phase::Argument, 0),
            (None, _) => {}
        }
        moved
    }

    /// The other way to explain the position. It is offered at the end of the short one, and at the
    /// start of the long one.
    pub(crate) fn other_way(&self) -> Option<Approach> {
        let (Some(ShownArgument::Steps(steps)), Some(step)) = (&self.argument, self.step()) else {
            return None;
        };
        if !steps.has_two_ways() || self.is_covered() {
            return None;
        }
        match self.argument()? {
            Argument::Steps(Approach::Shortest) if step == steps.last() => Some(Approach::ByValues),
            Argument::Steps(Approach::ByValues) if step <= 1 => Some(Approach::Shortest),
            _ => None,
        }
    }

    /// Both ways open with the rules, so it goes on from the step after those.
    pub(super) fn take_other_way(&mut self) {
        let Some(approach) = self.other_way() else { return };
        self.cover_from(1);
        self.page.activity = Activity::new(ArgumentPage::new(Argument::Steps(approach), 0));
        self.hold = Hold::None;
        self.cursor = Place::new(Phase::Argument, 1);
        self.forget_slides();
    }
}
