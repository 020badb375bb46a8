//! The Prove screen: the list of proofs with the outline of one, and its current slide.

use eframe::egui::{Align2, Rect, ScrollArea, Ui, vec2};

use crate::explain::{PROOFS, Proof};
use crate::figure::{Ink, Rich, rich, words};
use crate::gui::context::ViewContext;
use crate::gui::panels::{ProofView, StepCount, share, stepper};
use crate::gui::theme::{BODY, CAPTION, GAP, Inks, LABEL, PADDING, TITLE, font};
use crate::gui::widgets::{Button, Cut, Prose, card, entry, menu, menu_item, within};

/// With less room than this, the cards stack in one scrolling column.
const SIDE_BY_SIDE: [f32; 2] = [1000.0, 540.0];

#[derive(Default)]
pub(crate) struct Prove {
    proof_view: ProofView,
}

impl Prove {
    pub(crate) fn proof_view(&mut self) -> &mut ProofView {
        &mut self.proof_view
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, area: Rect, cx: &mut ViewContext<'_>) {
        let pace = self.proof_view.prepare(cx);
        let mut area =
            Rect::from_min_max(area.min + vec2(PADDING, 0.0), area.max - vec2(PADDING, 12.0));
        if area.width() + 2.0 * PADDING < SIDE_BY_SIDE[0] || area.height() < SIDE_BY_SIDE[1] {
            return self.stacked(ui, area, &pace, cx);
        }
        let scale = (area.width() / 1248.0).min(area.height() / 730.0).clamp(1.0, 1.5);
        let rail = area.cut_left((area.width() * 0.215).clamp(232.0, 300.0).round());
        area.cut_left(12.0);
        let chosen = self.rail(&mut card(ui, "Proofs", rail), &pace);
        let lines = self.theorem(scale).height(ui, area.width() - 2.0 * PADDING);
        self.statement(ui, area.cut_top((lines + 46.0 * scale).round()), scale);
        self.title(ui, area.cut_top(48.0 * scale), &pace, scale, cx);
        let footer = area.cut_bottom(34.0 * scale);
        area.cut_bottom(10.0);
        let words = area.cut_right((area.width() * 0.43).round());
        area.cut_right(12.0);
        self.proof_view.show(ui, [area, words], scale, cx);
        stepper(ui, footer, &pace, scale, cx);
        self.choose(ui, chosen);
    }

    fn choose(&mut self, ui: &Ui, proof: Option<&'static Proof>) {
        if let Some(proof) = proof {
            self.proof_view = ProofView::new(proof);
            ui.request_repaint();
        }
    }

    fn stacked(&mut self, ui: &mut Ui, mut area: Rect, pace: &StepCount, cx: &mut ViewContext<'_>) {
        stepper(ui, area.cut_bottom(32.0), pace, 1.0, cx);
        area.cut_bottom(GAP);
        let mut chosen = None;
        ScrollArea::vertical().auto_shrink(false).show(&mut within(ui, "stack", area), |ui| {
            let proof = self.proof_view.proof;
            let part = pace.part.map_or(String::new(), |part| {
                format!(", part {} of {}", part + 1, proof.outline.len())
            });
            menu(
                &Button::new(format!("{}{part}", proof.title))
                    .named("Choose a proof")
                    .with_menu()
                    .show(ui),
                280.0,
                |ui| {
                    chosen = PROOFS
                        .iter()
                        .filter(|other| menu_item(ui, other.title, "", *other == proof).clicked())
                        .last();
                },
            );
            let [statement, heading, words, picture] = [96.0, 36.0, 340.0, 340.0]
                .map(|height| ui.allocate_space(vec2(area.width(), height)).1);
            self.statement(ui, statement, 1.0);
            self.title(ui, heading, pace, 1.0, cx);
            self.proof_view.show(ui, [picture, words], 1.0, cx);
        });
        self.choose(ui, chosen);
    }

    fn title(
        &self,
        ui: &Ui,
        mut rect: Rect,
        pace: &StepCount,
        scale: f32,
        cx: &mut ViewContext<'_>,
    ) {
        let corner = Rect::from_center_size(rect.cut_right(36.0).center(), vec2(30.0, 30.0));
        Prose::new(Rich::strong(&pace.title)).size(TITLE * scale).at(
            ui,
            ui.scope_id().with("slide title"),
            rect.shrink2(vec2(4.0, 0.0)),
        );
        if !self.proof_view.is_misfit() {
            share(ui, corner, "the proof", true, cx, |cx| self.proof_view.offer(cx));
        }
    }

    fn statement(&self, ui: &mut Ui, rect: Rect, scale: f32) {
        let (ui, proof) = (&mut card(ui, "Theorem", rect), self.proof_view.proof);
        let mut inside = ui.max_rect().expand2(vec2(0.0, 3.0));
        let earlier =
            words::list(proof.rests_on().map(|earlier| format!("“{}”", earlier.title)), "and");
        let basis = if earlier.phrases().is_empty() {
            "It rests on nothing but the rules.".into()
        } else {
            rich!["It rests on ", earlier, "."]
        };
        Prose::caption(basis).size(CAPTION * scale).at(
            ui,
            ui.scope_id().with("basis"),
            inside.cut_bottom(19.0 * scale),
        );
        self.theorem(scale).at(ui, ui.scope_id().with("statement"), inside);
    }

    fn theorem(&self, scale: f32) -> Prose<'static> {
        let text = rich![Rich::inked("Theorem. ", Ink::Accent), self.proof_view.proof.statement()];
        Prose::new(text).size((BODY + 2.0) * scale)
    }

    /// Returns the proof that is chosen, if one is.
    fn rail(&mut self, ui: &mut Ui, pace: &StepCount) -> Option<&'static Proof> {
        let (mut chosen, rect) = (None, ui.max_rect().expand2(vec2(8.0, 2.0)));
        ScrollArea::vertical().auto_shrink(false).show(&mut within(ui, "list", rect), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let height = ((rect.height() - 160.0) / PROOFS.len() as f32).clamp(30.0, 40.0);
            for (number, proof) in (1..).zip(&PROOFS) {
                let is_open = proof == self.proof_view.proof;
                let (line, clicked) = entry(ui, height, proof.title, is_open, None);
                chosen = chosen.or(clicked.then_some(proof));
                let (centre, (fill, ink)) = (
                    line.left_center() + vec2(17.0, 0.0),
                    if is_open { (Ink::Accent, Ink::Card) } else { (Ink::Control, Ink::Quiet) },
                );
                ui.painter().circle_filled(centre, 11.0, ui.ink(fill));
                ui.painter().text(
                    centre,
                    Align2::CENTER_CENTER,
                    number,
                    font(CAPTION, true),
                    ui.ink(ink),
                );
                let text = if is_open { Rich::strong(proof.title) } else { proof.title.into() };
                Prose::new(text).size(LABEL).paint(ui, line.with_min_x(line.left() + 36.0));
                if is_open {
                    self.outline(ui, pace);
                }
            }
        });
        chosen
    }

    fn outline(&mut self, ui: &mut Ui, pace: &StepCount) {
        for (part, name) in self.proof_view.proof.outline.iter().enumerate() {
            let is_here = pace.part == Some(part);
            let (line, clicked) = entry(
                ui,
                30.0,
                &format!("Part {}: {name}", part + 1),
                is_here,
                is_here.then_some(Ink::AccentWash),
            );
            let (centre, is_reached) =
                (line.left_center() + vec2(17.0, 0.0), pace.part >= Some(part));
            ui.painter().circle_filled(
                centre,
                4.0,
                ui.ink(if is_reached { Ink::Accent } else { Ink::Line }),
            );
            let text = if is_here { Rich::inked(name, Ink::Accent) } else { (*name).into() };
            Prose::caption(text).paint(ui, line.with_min_x(line.left() + 30.0));
            if clicked {
                self.proof_view.go_to(part);
                ui.request_repaint();
            }
        }
        ui.add_space(4.0);
    }
}
