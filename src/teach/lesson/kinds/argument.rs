//! A proof, or the steps that solve the page's position.

use itertools::Itertools;

use super::{Activity, Category, PageKind, Read};
use crate::analysis::{Approach, Cover};
use crate::draw::Diagram;
use crate::explain::{Block, Choices, Illustration, Misfit, PROOFS, Proof, Slide};
use crate::figure::{Ink, Rich, rich};
use crate::game::Position;
use crate::solve::{Solved, Solver};
use crate::teach::lesson::keys::{PageKeys, key};
use crate::teach::lesson::{Page, Phase};
use crate::view::{Drawn, StepsSettings, View};

pub(super) static CATEGORY: Category =
    Category { name: "Proof", purpose: "Step by step", sets_a_task: false, choices, read };

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Argument {
    Proof(&'static Proof),
    Steps(Approach),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ArgumentPage {
    pub(crate) argument: Argument,
    /// The step at which the page starts, from 0.
    pub(crate) first: usize,
    /// What was chosen on the way there.
    pub(crate) choices: Choices,
}

fn choices(_: &Position) -> Vec<Activity> {
    let steps = [Approach::Shortest, Approach::ByValues].map(Argument::Steps);
    let all = steps.into_iter().chain(PROOFS.iter().map(Argument::Proof));
    all.map(|argument| Activity::new(ArgumentPage::new(argument, 0))).collect()
}

/// The steps are read as a view.
fn read(keys: &PageKeys, _: &Position) -> Read {
    let Some(name) = &keys.proof else { return Ok(None) };
    let proof =
        Proof::parse(name.get_ref()).map_err(|error| (name.span().start, error.to_string()))?;
    let page = ArgumentPage {
        argument: Argument::Proof(proof),
        first: keys.first_step(),
        choices: keys.choices()?,
    };
    Ok(Some(Activity::new(page)))
}

impl ArgumentPage {
    pub(crate) fn new(argument: Argument, first: usize) -> Self {
        Self { argument, first, choices: Choices::new() }
    }

    pub(crate) fn proof(&self) -> Option<&'static Proof> {
        match self.argument {
            Argument::Proof(proof) => Some(proof),
            Argument::Steps(_) => None,
        }
    }

    /// How many slides it has, if that can be found.
    pub(crate) fn length(&self, position: &Position, solver: &mut Solver) -> Option<usize> {
        match self.argument {
            Argument::Proof(_) => Some(self.slides(position, solver).ok()?.ok()?.len()),
            Argument::Steps(approach) => Some(approach.claims(position, solver).ok()?.len()),
        }
    }

    /// Every slide from the very start, with nothing hidden, or why there are none.
    pub(crate) fn slides(
        &self,
        position: &Position,
        solver: &mut Solver,
    ) -> Solved<Result<Vec<Slide>, Misfit>> {
        match self.argument {
            Argument::Proof(proof) => proof.slides(position, &self.choices, solver),
            Argument::Steps(approach) => {
                let claims = approach.claims(position, solver)?;
                Ok(Ok(claims.iter().map(|claim| claim.slide(position, solver)).try_collect()?))
            }
        }
    }
}

impl PageKind for ArgumentPage {
    fn category(&self) -> &'static Category {
        &CATEGORY
    }

    fn detail(&self) -> Option<String> {
        match (self.proof(), self.first) {
            (Some(proof), 0) => Some(proof.title.into()),
            (Some(proof), first) => Some(format!("{}, step {}", proof.title, first + 1)),
            (None, _) => self.view(None).map(|view| view.title().into()),
        }
    }

    fn title(&self) -> String {
        let detail = self.detail().unwrap_or_default();
        if self.proof().is_some() { format!("Proof: {detail}") } else { detail }
    }

    fn write(&self, keys: &mut PageKeys) {
        keys.proof = key(self.proof().map(|proof| proof.name.to_owned()));
        keys.view = key(self.view(None).map(|view| view.name().to_owned()));
        keys.start_at_step(self.first);
        keys.make_choices(&self.choices);
    }

    fn fault(&self, position: &Position, solver: &mut Solver) -> Solved<Option<String>> {
        match self.argument {
            Argument::Proof(_) => Ok(self.slides(position, solver)?.err()),
            Argument::Steps(_) => Ok(None),
        }
    }

    fn argument(&self) -> Option<&Self> {
        Some(self)
    }

    fn view(&self, _: Option<Phase>) -> Option<View> {
        match self.argument {
            Argument::Steps(approach) => {
                Some(View::Steps(StepsSettings { approach, step: self.first }))
            }
            Argument::Proof(_) => None,
        }
    }

    /// It opens with the teacher's words, or with the theorem of a proof that starts at its beginning.
    fn phases(&self, page: &Page, _: &Cover, _: &mut Solver) -> Solved<Vec<Phase>> {
        let states_a_theorem = self.proof().is_some() && self.first == 0;
        if page.text.is_empty() && !states_a_theorem {
            return Ok(vec![Phase::Argument]);
        }
        Ok(vec![Phase::Opening, Phase::Argument])
    }

    fn words(
        &self,
        _: &Page,
        phase: Phase,
        mut own: Vec<Block>,
        _: &mut Solver,
    ) -> Solved<Vec<Block>> {
        if let (Phase::Opening, Some(proof)) = (phase, self.proof()) {
            own.push(Block::Text(rich![Rich::inked("Theorem. ", Ink::Accent), proof.statement()]));
        }
        Ok(own)
    }

    /// Before the argument it is the first picture of that, and afterwards the last.
    fn picture(
        &self,
        page: &Page,
        phase: Phase,
        cover: &Cover,
        solver: &mut Solver,
    ) -> Drawn<Option<Illustration>> {
        let slide = match self.slides(&page.position, solver)? {
            Err(_) => Some(Slide::new("", Diagram::table(&page.position))),
            Ok(_) if cover.is_on() => Some(Slide::hidden("", &page.position)),
            Ok(mut slides) => {
                if phase == Phase::Opening {
                    slides.truncate(self.first + 1);
                }
                slides.pop()
            }
        };
        Ok(slide.and_then(|slide| slide.arranged(&page.layouts).picture))
    }
}
