//! The Prove screen: the list of proofs with the outline of one, and its current slide.

use eframe::egui::{Ui, vec2};

use crate::explain::{PROOFS, Proof};
use crate::figure::{Ink, Rich, rich, words};
use crate::gui::context::ViewContext;
use crate::gui::panels::{ProofView, StepCount, share, stepper};
use crate::gui::theme::{BODY, CAPTION, HEADING, Inks, LABEL, TITLE, gutter, is_narrow};
use crate::gui::widgets::{
    Button, ListEntry, Needs, Prose, badge, card, column, fill, fill_column, inset, menu,
    menu_heading, menu_item, point_down, side_by_side, split, start_at_top, whole_card,
};

/// In a narrower window, the list of proofs is a menu.
const WITH_LIST: f32 = 968.0;

#[derive(Default)]
pub(crate) struct Prove {
    proof_view: ProofView,
}

impl Prove {
    pub(crate) fn proof_view(&mut self) -> &mut ProofView {
        &mut self.proof_view
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let (pace, width) = (self.proof_view.prepare(cx), ui.available_width());
        if width < WITH_LIST {
            return self.page(ui, &pace, 1.0, false, cx);
        }
        let area = fill(ui, Needs::default());
        let scale = (width / 1248.0).min(area.height() / 730.0).clamp(1.0, 1.5);
        let list = (width * 0.215).clamp(232.0, 300.0).round();
        let [list, page] = side_by_side(area, [list, width - list], gutter(ui));
        let chosen = card(ui, "Proofs", list, |ui| {
            inset(ui, "list", [-8.0; 2], |ui| self.rail(ui, &pace, list.height()))
        });
        column(ui, "Proof and controls", page, |ui| self.page(ui, &pace, scale, true, cx));
        self.choose(ui, chosen);
    }

    fn page(
        &mut self,
        ui: &mut Ui,
        pace: &StepCount,
        scale: f32,
        has_list: bool,
        cx: &mut ViewContext<'_>,
    ) {
        let (proof, mut chosen) = (self.proof_view.proof, None);
        fill_column(ui, "Proof", |ui| {
            start_at_top(ui, (proof.title, pace.index));
            point_down(ui);
            if !has_list {
                let part = pace.part.map_or(String::new(), |part| {
                    format!(", part {} of {}", part + 1, proof.outline.len())
                });
                let button = Button::new(format!("{}{part}", proof.title))
                    .named("Choose a proof")
                    .with_menu();
                menu(&button.show(ui), 280.0, |ui| {
                    for other in &PROOFS {
                        other.heading().into_iter().for_each(|heading| menu_heading(ui, heading));
                        if menu_item(ui, other.title, "", other == proof).clicked() {
                            chosen = Some(other);
                        }
                    }
                });
            }
            // A small window has no room to repeat the theorem over every slide.
            if ui.content_rect().size().min_elem() >= 600.0 || pace.index == 0 {
                whole_card(ui, "Theorem", |ui| statement(ui, proof, scale));
            }
            split(ui, "title", 0.0, |start, end| {
                Prose::heading(&pace.title, if is_narrow(start) { HEADING } else { TITLE * scale })
                    .show(start);
                if !self.proof_view.is_misfit() {
                    share(end, "the proof", true, cx, |cx| self.proof_view.offer(cx));
                }
            });
            self.proof_view.show(ui, scale, cx);
        });
        stepper(ui, pace, scale, cx);
        self.choose(ui, chosen);
    }

    fn choose(&mut self, ui: &Ui, proof: Option<&'static Proof>) {
        if let Some(proof) = proof {
            self.proof_view = ProofView::new(proof);
            ui.request_repaint();
        }
    }

    /// Returns the proof that is chosen, if one is.
    fn rail(&mut self, ui: &mut Ui, pace: &StepCount, height: f32) -> Option<&'static Proof> {
        let (least_height, mut chosen) =
            (((height - 270.0) / PROOFS.len() as f32).clamp(27.0, 40.0).floor(), None);
        ui.spacing_mut().item_spacing.y = 0.0;
        for (number, proof) in (1..).zip(&PROOFS) {
            if let Some(heading) = proof.heading() {
                ui.add_space(if number > 1 { 7.0 } else { 0.0 });
                inset(ui, heading, [7.0, 0.0], |ui| Prose::caption(heading).show(ui));
            }
            let is_open = proof == self.proof_view.proof;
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
            chosen = chosen.or(is_chosen.then_some(proof));
            if is_open {
                self.outline(ui, pace);
            }
        }
        chosen
    }

    fn outline(&mut self, ui: &mut Ui, pace: &StepCount) {
        for (part, name) in self.proof_view.proof.outline.iter().enumerate() {
            let is_here = pace.part == Some(part);
            let (text, label) = (
                if is_here { Rich::inked(name, Ink::Accent) } else { (*name).into() },
                format!("Part {}: {name}", part + 1),
            );
            let (line, clicked) =
                ListEntry { margins: [30.0, 2.0], ..ListEntry::new(&label, is_here) }
                    .show(ui, &[Prose::caption(text)]);
            let (centre, is_reached) =
                (line.left_center() + vec2(17.0, 0.0), pace.part >= Some(part));
            ui.painter().circle_filled(
                centre,
                4.0,
                ui.ink(if is_reached { Ink::Accent } else { Ink::Line }),
            );

            if clicked {
                self.proof_view.go_to(part);
                ui.request_repaint();
            }
        }
        ui.add_space(4.0);
    }
}

fn statement(ui: &mut Ui, proof: &Proof, scale: f32) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let size = if is_narrow(ui) { BODY } else { (BODY + 2.0) * scale };
    Prose::new(rich![Rich::inked("Theorem. ", Ink::Accent), proof.statement()]).size(size).show(ui);
    let earlier =
        words::list(proof.rests_on().map(|earlier| format!("“{}”", earlier.title)), "and");
    let basis = if earlier.phrases().is_empty() {
        "It rests on nothing but the rules.".into()
    } else {
        rich!["It rests on ", earlier, "."]
    };
    Prose::caption(basis).size(CAPTION * scale).show(ui);
}
