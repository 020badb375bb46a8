//! The Prove screen: the list of proofs with the outline of one, and its current slide.

use eframe::egui::{Ui, vec2};

use crate::explain::{PROOFS, Proof};
use crate::figure::{Ink, Rich, rich, words};
use crate::gui::context::ViewContext;
use crate::gui::engine::Awaited;
use crate::gui::panels::{SlideView, offer_of_argument, share, stepper};
use crate::gui::theme::{BODY, CAPTION, HEADING, Inks, LABEL, TITLE, gutter, is_narrow};
use crate::gui::widgets::{
    Button, ListEntry, Needs, Prose, badge, card, column, fill, fill_column, inset, menu,
    menu_heading, menu_item, point_down, side_by_side, split, start_at_top, whole_card,
};
use crate::teach::page_kinds::Argument;
use crate::teach::{Deck, DeckEvent};

/// In a narrower window, the list of proofs is a menu.
const WITH_LIST: f32 = 968.0;
/// What the list of proofs keeps of its height for those.
const HEADINGS_AND_OUTLINE: f32 = 270.0;

pub(crate) struct Prove {
    deck: Deck,
    slides: SlideView,
    /// What has been pressed in this pass.
    event: Option<DeckEvent>,
}

impl Default for Prove {
    fn default() -> Self {
        let proof = Proof::of_nim();
        let deck = Deck::of_argument(Argument::Proof(proof), &proof.example());
        Self { deck, slides: SlideView::default(), event: None }
    }
}

impl Prove {
    pub(crate) fn deck(&mut self) -> &mut Deck {
        &mut self.deck
    }

    fn proof(&self) -> &'static Proof {
        self.deck.page().proof().unwrap_or_else(Proof::of_nim)
    }

    /// The part of the outline that has been reached.
    fn part(&self) -> Option<usize> {
        self.deck.pace()?.part
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        self.deck.follow(cx.position, cx.edition);
        let consulted = cx.consult_deck(&mut self.deck);

        let width = ui.available_width();
        if width < WITH_LIST {
            self.page(ui, consulted, 1.0, false, cx);
        } else {
            let area = fill(ui, Needs::default());
            let scale = (width / 1248.0).min(area.height() / 730.0).clamp(1.0, 1.5);
            let list = (width * 0.215).clamp(232.0, 300.0).round();
            let [list, page] = side_by_side(area, [list, width - list], gutter(ui));
            card(ui, "Proofs", list, |ui| {
                inset(ui, "list", [-8.0; 2], |ui| self.rail(ui, list.height()))
            });
            column(ui, "Proof and controls", page, |ui| self.page(ui, consulted, scale, true, cx));
        }

        if let Some(event) = self.event.take() {
            self.deck.apply(event);
            cx.redraw();
        }
    }

    fn page(
        &mut self,
        ui: &mut Ui,
        consulted: Awaited<()>,
        scale: f32,
        has_list: bool,
        cx: &mut ViewContext<'_>,
    ) {
        let (proof, pace) = (self.proof(), self.deck.pace());
        let step = pace.as_ref().map_or(0, |pace| pace.index);
        let fits = self.deck.misfit().is_none();

        fill_column(ui, "Proof", |ui| {
            start_at_top(ui, (proof.name, step));
            point_down(ui);
            if !has_list {
                self.menu_of_proofs(ui);
            }
            // A small window has no room to repeat the theorem over every slide.
            if ui.content_rect().size().min_elem() >= 600.0 || step == 0 {
                whole_card(ui, "Theorem", |ui| statement(ui, proof, self.deck.statement(), scale));
            }
            split(ui, "title", 0.0, |start, end| {
                Prose::heading(
                    self.deck.title(),
                    if is_narrow(start) { HEADING } else { TITLE * scale },
                )
                .show(start);
                if fits {
                    share(end, "the proof", true, cx, |_| offer_of_argument(&self.deck));
                }
            });
            self.slides.show_argument(ui, &mut self.deck, consulted, scale, cx);
        });
        stepper(ui, if fits { pace.as_ref() } else { None }, scale, cx);
    }

    fn menu_of_proofs(&mut self, ui: &mut Ui) {
        let proof = self.proof();
        let text = match self.part() {
            Some(part) => format!("{}, part {} of {}", proof.title, part + 1, proof.outline.len()),
            None => proof.title.into(),
        };
        menu(&Button::new(text).named("Choose a proof").with_menu().show(ui), 280.0, |ui| {
            for other in &PROOFS {
                if let Some(heading) = other.heading() {
                    menu_heading(ui, heading);
                }
                if menu_item(ui, other.title, "", other == proof).clicked() {
                    self.event = Some(DeckEvent::Prove(other));
                }
            }
        });
    }

    fn rail(&mut self, ui: &mut Ui, height: f32) {
        let least_height =
            ((height - HEADINGS_AND_OUTLINE) / PROOFS.len() as f32).clamp(27.0, 40.0).floor();
        ui.spacing_mut().item_spacing.y = 0.0;
        for (number, proof) in (1..).zip(&PROOFS) {
            if let Some(heading) = proof.heading() {
                ui.add_space(if number > 1 { 7.0 } else { 0.0 });
                inset(ui, heading, [7.0, 0.0], |ui| Prose::caption(heading).show(ui));
            }

            let is_open = proof == self.proof();
            let entry = ListEntry {
                fill: None,
                margins: [36.0, 2.0],
                least_height,
                ..ListEntry::new(proof.title, is_open)
            };
            let text = if is_open { Rich::strong(proof.title) } else { proof.title.into() };
            let (line, is_chosen) = entry.show(ui, &[Prose::new(text).size(LABEL)]);
            let inks = if is_open { [Ink::Accent, Ink::Card] } else { [Ink::Control, Ink::Quiet] };
            badge(ui, line.left_center() + vec2(17.0, 0.0), number, inks);

            if is_chosen {
                self.event = Some(DeckEvent::Prove(proof));
            }
            if is_open {
                self.outline(ui);
            }
        }
    }

    fn outline(&mut self, ui: &mut Ui) {
        let reached = self.part();
        for (part, name) in self.proof().outline.iter().enumerate() {
            let is_here = reached == Some(part);
            let text = if is_here { Rich::inked(name, Ink::Accent) } else { (*name).into() };
            let label = format!("Part {}: {name}", part + 1);
            let entry = ListEntry { margins: [30.0, 2.0], ..ListEntry::new(&label, is_here) };
            let (line, is_chosen) = entry.show(ui, &[Prose::caption(text)]);

            let ink = if reached >= Some(part) { Ink::Accent } else { Ink::Line };
            ui.painter().circle_filled(line.left_center() + vec2(17.0, 0.0), 4.0, ui.ink(ink));
            if is_chosen {
                self.event = Some(DeckEvent::GoToPart(part));
            }
        }
        ui.add_space(4.0);
    }
}

fn statement(ui: &mut Ui, proof: &Proof, theorem: Option<Rich>, scale: f32) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let size = if is_narrow(ui) { BODY } else { (BODY + 2.0) * scale };
    Prose::new(rich![
        Rich::inked("Theorem. ", Ink::Accent),
        theorem.unwrap_or_else(|| proof.statement())
    ])
    .size(size)
    .show(ui);
    let earlier =
        words::list(proof.rests_on().map(|earlier| format!("“{}”", earlier.title)), "and");
    let basis = if earlier.phrases().is_empty() {
        "It rests on nothing but the rules.".into()
    } else {
        rich!["It rests on ", earlier, "."]
    };
    Prose::caption(basis).size(CAPTION * scale).show(ui);
}
