//! A walk through one proof: where it has got to, and the choices made on the way.

use std::borrow::Cow;
use std::sync::Arc;

use eframe::egui::{Ui, vec2};

use super::Shareable;
use super::slide::{Event, Showing, SlideView};
use crate::analysis::{Cover, Secret};
use crate::explain::{Choice, PROOFS, Proof, ShownSlides, Slide, SlidesOf};
use crate::figure::Rich;
use crate::game::Position;
use crate::gui::context::ViewContext;
use crate::gui::engine::Pending;
use crate::gui::export::{ExportedFigure, Words};
use crate::gui::history::Cause;
use crate::gui::theme::BODY;
use crate::gui::widgets::{Button, Look, Prose, fill_card, fill_centred};
use crate::teach::{Activity, Page};
use crate::view::ViewKind;

/// How far a run of slides has got, for the controls round it.
#[derive(Clone, Default)]
pub(crate) struct StepCount {
    pub(crate) title: String,
    pub(crate) part: Option<usize>,
    pub(crate) index: usize,
    /// Unknown while answers are hidden, since it may give them away.
    pub(crate) count: Option<usize>,
    pub(crate) can_go_on: bool,
}

pub(crate) struct ProofView {
    pub(crate) proof: &'static Proof,
    /// One for each slide before the one on show.
    choices: Vec<Option<Choice>>,
    /// The slides that have been uncovered.
    uncovered: Vec<usize>,
    /// A part of the outline to go to, once the slides are known.
    wanted: Option<usize>,
    /// A slide to go to likewise, with those that are uncovered by then.
    first: Option<(usize, Vec<usize>)>,
    position: Option<Position>,
    slides: Option<ShownSlides>,
    waiting: Option<Pending>,
    is_hiding: bool,
    view: SlideView,
}

impl Default for ProofView {
    fn default() -> Self {
        Self::new(&PROOFS[2])
    }
}

impl ProofView {
    pub(crate) fn new(proof: &'static Proof) -> Self {
        let (first, choices, uncovered, wanted, position, slides, waiting, is_hiding, view) =
            Default::default();
        Self {
            proof,
            first,
            choices,
            uncovered,
            wanted,
            position,
            slides,
            waiting,
            is_hiding,
            view,
        }
    }

    fn len(&self) -> usize {
        self.slides.as_ref().map_or(0, |slides| slides.parts().len())
    }

    fn slide(&self, index: usize) -> Option<Cow<'_, Slide>> {
        self.slides.as_ref()?.slide(index, &self.uncovered)
    }

    /// Whether the proof is known to need another position.
    pub(crate) fn is_misfit(&self) -> bool {
        self.slides.as_ref().is_some_and(|slides| slides.misfit().is_some())
    }

    /// Whether the slide on show invites a choice, which Next would make by itself.
    pub(crate) fn invites_a_choice(&self) -> bool {
        self.slide(self.choices.len()).is_some_and(|slide| !slide.is_hidden && slide.ask.is_some())
    }

    fn is_covered(&self, index: usize) -> bool {
        self.slide(index).is_some_and(|slide| slide.is_hidden)
    }

    /// Whether the last thing done was to uncover the slide on show. A choice uncovers it in passing.
    pub(crate) fn was_uncovered(&self) -> bool {
        self.uncovered.contains(&self.choices.len())
            && !matches!(self.choices.last(), Some(Some(_)))
    }

    /// Next uncovers a slide before it leaves it, and Back undoes just one of those.
    pub(crate) fn turn(&mut self, by: isize) {
        let index = self.choices.len();
        if by < 0 {
            let was_uncovered = self.was_uncovered();
            self.uncovered.retain(|&shown| shown < index);
            if !was_uncovered {
                self.choices.pop();
            }
        } else if self.is_covered(index) {
            self.uncovered.push(index);
        } else if index + 1 < self.len() {
            self.choices.push(None);
        }
    }

    /// Starts from the slide with this number, as Next alone would reach it, hiding what `page` hides.
    pub(crate) fn starting_at(self, index: usize, page: &Page) -> Self {
        let is_lifted =
            |&slide: &usize| page.cover.lifted().any(|secret| *secret == Secret::Step(slide));
        let uncovered = (0..=index).filter(is_lifted).collect();
        Self { first: Some((index, uncovered)), ..self }
    }

    pub(crate) fn offer(&self, cx: &ViewContext<'_>) -> Shareable {
        let (index, mut cover) = (self.choices.len(), Cover::new(self.is_hiding));
        for &slide in &self.uncovered {
            cover.lift(Secret::Step(slide));
        }
        let page = Page {
            activity: Activity::Proof(self.proof, index),
            cover,
            ..cx.view(ViewKind::Board).into()
        };
        let all = (0..).map_while(|index| self.slide(index));
        let slides = all.take_while(|slide| !slide.is_hidden).map(Cow::into_owned).collect();
        let slide = self.slide(index).filter(|slide| !slide.is_hidden);
        Shareable {
            page,
            picture: slide.map(|slide| {
                ExportedFigure::Slide(
                    slide.title.clone(),
                    Arc::new(slide.diagram.clone()),
                    cx.layouts.clone(),
                )
            }),
            words: Some(Words::Proof(self.proof, cx.position.clone(), slides)),
        }
    }

    /// The same proof, to be begun on another position at the part that this one has reached.
    pub(crate) fn at_the_same_part(&self) -> Self {
        Self {
            wanted: self.slide(self.choices.len()).map(|slide| slide.part),
            ..Self::new(self.proof)
        }
    }

    pub(crate) fn go_to(&mut self, part: usize) {
        self.wanted = Some(part);
    }

    /// Works out this frame's slides. A new position keeps the place in the outline.
    pub(crate) fn prepare(&mut self, cx: &mut ViewContext<'_>) -> StepCount {
        if self.position.as_ref() != Some(cx.position) {
            self.wanted = self.wanted.or(self.slide(self.choices.len()).map(|slide| slide.part));
            (self.position, self.choices, self.uncovered) =
                (Some(cx.position.clone()), Vec::new(), Vec::new());
        }
        self.is_hiding = cx.is_hiding();
        self.uncovered.retain(|_| self.is_hiding);
        let made = self.choices.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        let reply = cx.ask(SlidesOf {
            proof: self.proof,
            position: cx.position.clone(),
            choices: self.choices[..made].to_vec(),
        });
        (self.waiting, self.slides) = (reply.as_ref().err().cloned(), reply.ok());
        let first = self
            .slides
            .iter()
            .flat_map(ShownSlides::parts)
            .position(|part| Some(part) == self.wanted);
        if let Some(first) = first {
            self.choices.resize(first, None);
            self.uncovered.retain(|&shown| shown <= first);
            self.wanted = None;
        }
        if let Some(last) = self.len().checked_sub(1)
            && let Some((first, uncovered)) = self.first.take()
        {
            self.choices.resize(first.min(last), None);
            self.uncovered = uncovered;
        }
        let (index, count) = (self.choices.len(), self.len());
        self.slide(index).map_or_else(StepCount::default, |slide| StepCount {
            title: slide.title.clone(),
            part: Some(slide.part),
            index,
            count: self.slides.as_ref().and_then(ShownSlides::count),
            can_go_on: index + 1 < count || self.is_covered(index),
        })
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, scale: f32, cx: &mut ViewContext<'_>) {
        let index = self.choices.len();
        let Some(answer) = self.slides.clone() else {
            if let Some(waiting) = &self.waiting {
                cx.pending_card(ui, "the proof", waiting);
            }
            return;
        };
        if let Some((why, others)) = answer.misfit() {
            return fill_card(ui, "Argument", |ui| {
                fill_centred(ui, "Misfit", 560.0 * scale, |ui| {
                    self.misfit(ui, why, others, scale, cx)
                })
            });
        }
        let Some(slide) = answer.slide(index, &self.uncovered) else { return };
        match self.view.show(ui, Showing { slide: &slide, layouts: cx.layouts }, scale) {
            Some(Event::Uncover) => self.uncovered.push(index),
            Some(Event::Choose(choice)) => {
                self.choices.push(Some(choice));
                self.uncovered.push(index + 1);
            }
            None => {}
        }
    }

    fn misfit(
        &mut self,
        ui: &mut Ui,
        why: &str,
        others: &[&'static Proof],
        scale: f32,
        cx: &mut ViewContext<'_>,
    ) {
        ui.spacing_mut().item_spacing = vec2(6.0, 10.0) * scale;
        Prose::new(Rich::strong("This proof needs another position")).size(20.0 * scale).show(ui);
        Prose::new(why).size((BODY + 1.0) * scale).show(ui);
        let example = self.proof.example();
        if Button::new(format!("Use {example}"))
            .look(Look::Primary)
            .scaled(scale)
            .show(ui)
            .clicked()
        {
            cx.edit(example, Cause::Fresh);
        }
        if !others.is_empty() {
            Prose::caption("Or keep this position, and choose a proof that fits it:")
                .size(BODY * scale)
                .show(ui);
        }
        ui.horizontal_wrapped(|ui| {
            for proof in others {
                if Button::new(proof.title)
                    .named(format!("Prove instead: {}", proof.title))
                    .scaled(scale)
                    .show(ui)
                    .clicked()
                {
                    *self = Self::new(proof);
                    ui.request_repaint();
                }
            }
        });
    }
}
