//! The step that a proof or an explanation has got to, with its large diagram.

use std::sync::Arc;

use eframe::egui::{Ui, vec2};

use super::{Shareable, SlideView};
use crate::explain::Proof;
use crate::figure::Rich;
use crate::gui::context::ViewContext;
use crate::gui::engine::Awaited;
use crate::gui::export::{ExportedFigure, Words};
use crate::gui::history::Cause;
use crate::gui::theme::BODY;
use crate::gui::widgets::{Button, Look, Prose, fill_card, fill_centred};
use crate::teach::{Deck, DeckEvent};

impl SlideView {
    /// `consulted` is what came of consulting the deck in this pass.
    pub(crate) fn show_argument(
        &mut self,
        ui: &mut Ui,
        deck: &mut Deck,
        consulted: Awaited<()>,
        scale: f32,
        cx: &mut ViewContext<'_>,
    ) {
        let proof = deck.page().proof();
        let slide = consulted.and_then(|()| deck.slide().map(|slide| cx.ask(slide)).transpose());

        let event = match (slide, proof, deck.misfit()) {
            (Err(waiting), ..) => {
                return cx.pending_card(
                    ui,
                    if proof.is_some() { "the proof" } else { "the steps" },
                    &waiting,
                );
            }
            (_, Some(proof), Some((why, others))) => fill_card(ui, "Argument", |ui| {
                fill_centred(ui, "Misfit", 560.0 * scale, |ui| {
                    misfit(ui, proof, why, others, scale, cx)
                })
            }),
            (Ok(slide), ..) => slide.and_then(|slide| self.show(ui, &slide, cx.layouts, scale)),
        };
        if let Some(event) = event {
            deck.apply(event);
            cx.redraw();
        }
    }
}

fn misfit(
    ui: &mut Ui,
    proof: &Proof,
    why: &str,
    others: &[&'static Proof],
    scale: f32,
    cx: &mut ViewContext<'_>,
) -> Option<DeckEvent> {
    ui.spacing_mut().item_spacing = vec2(6.0, 10.0) * scale;
    Prose::new(Rich::strong("This proof needs another position")).size(20.0 * scale).show(ui);
    Prose::new(why).size((BODY + 1.0) * scale).show(ui);
    let example = proof.example();
    if Button::new(format!("Use {example}")).look(Look::Primary).scaled(scale).show(ui).clicked() {
        cx.edit(example, Cause::Fresh);
    }
    if others.is_empty() {
        return None;
    }

    Prose::caption("Or keep this position, and choose a proof that fits it:")
        .size(BODY * scale)
        .show(ui);
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        for other in others {
            let button = Button::new(other.title).named(format!("Prove instead: {}", other.title));
            if button.scaled(scale).show(ui).clicked() {
                chosen = Some(DeckEvent::Prove(other));
            }
        }
    });
    chosen
}

/// The argument as it now stands, with no more of it than has been uncovered.
pub(crate) fn offer_of_argument(deck: &Deck) -> Shareable {
    let page = deck.as_page();
    let words = match page.proof() {
        Some(proof) => Words::Proof(proof, page.position.clone(), deck.open_slides()),
        None => Words::Steps(page.position.clone(), deck.open_claims().to_vec()),
    };
    let picture = deck.ready_slide().filter(|slide| !slide.is_hidden).and_then(|slide| {
        let diagram = Arc::new(slide.diagram()?.clone());
        Some(ExportedFigure::Slide(slide.title, diagram, page.layouts.clone()))
    });
    Shareable { page, link: None, picture, words: Some(words) }
}
