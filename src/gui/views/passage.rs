//! Linked text, and the paragraphs of a step.

use eframe::egui::{Rect, Ui, vec2};

use crate::explain::{Block, Claim, Why};
use crate::figure::Ink;
use crate::game::Position;
use crate::gui::desk::Desk;
use crate::gui::engine::Question;
use crate::gui::theme::Inks;
use crate::gui::widgets::Prose;
use crate::solve::{Budget, Solved, Solver};

/// The answer to a "why?".
#[derive(Clone, PartialEq)]
pub(super) struct Reason(pub(super) Position, pub(super) Why);

impl Question for Reason {
    type Answer = Claim;

    fn answer(&self, solver: &mut Solver, budget: &Budget) -> Solved<Claim> {
        self.1.answer(&self.0, solver, budget)
    }
}

impl Desk<'_> {
    /// Fits text in `rect`, with its phrases linked to the other views.
    pub(super) fn say_at(&mut self, ui: &Ui, name: &str, rect: Rect, prose: Prose<'_>) {
        if let Some(tag) =
            prose.lighting(self.links.pointed()).at(ui, ui.scope_id().with(name), rect)
        {
            self.point(tag);
        }
    }

    fn say(&mut self, ui: &mut Ui, prose: Prose<'_>) {
        if let Some(tag) = prose.lighting(self.links.pointed()).show(ui) {
            self.point(tag);
        }
    }
}

pub(super) fn show_blocks(ui: &mut Ui, desk: &mut Desk<'_>, blocks: &[Block], size: f32) {
    let is_item = |block: &Block| matches!(block, Block::Item(_));
    for group in blocks.chunk_by(|a, b| is_item(a) && is_item(b)) {
        match &group[0] {
            Block::Text(text) => desk.say(ui, Prose::new(text.clone()).size(size)),
            Block::Formula(formula) => desk.say(ui, Prose::new(formula.clone()).size(size + 3.0)),
            Block::Item(_) => drop(ui.scope(|ui| items(ui, desk, group, size))),
            // The XOR grid shows these.
            Block::Columns { .. } => {}
        }
    }
}

fn items(ui: &mut Ui, desk: &mut Desk<'_>, items: &[Block], size: f32) {
    ui.spacing_mut().item_spacing = vec2(0.0, 2.0);
    for item in items {
        let Block::Item(text) = item else { continue };
        ui.horizontal_top(|ui| {
            let (_, bullet) = ui.allocate_space(vec2(12.0, size * 1.4));
            ui.painter().circle_filled(
                bullet.left_center() + vec2(3.0, 0.0),
                2.0,
                ui.ink(Ink::Quiet),
            );
            desk.say(ui, Prose::new(text.clone()).size(size));
        });
    }
}
