//! Linked text, and the paragraphs of a step.

use std::sync::Arc;

use eframe::egui::{Rect, Ui, vec2};

use crate::analysis::{Behind, Question, Secret, Shown};
use crate::explain::Block;
use crate::figure::{Figure, Ink, Tag};
use crate::gui::action::Action;
use crate::gui::context::ViewContext;
use crate::gui::engine::Pending;
use crate::gui::theme::{BODY, Inks};
use crate::gui::widgets::{
    Button, Look, Prose, column, fill_card, fill_centred, pending, show_figure, steady, strip,
    within,
};

const ITEM_GAP: f32 = 2.0;

impl ViewContext<'_> {
    /// Shows text, with its phrases linked to the other views.
    pub(crate) fn say(&mut self, ui: &mut Ui, prose: Prose<'_>) {
        if let Some(tag) = prose.lighting(self.links.pointed()).show(ui) {
            self.point(tag);
        }
    }

    /// The same for text that changes as the pointer moves, with at least `height` kept for it.
    pub(crate) fn say_steadily(&mut self, ui: &mut Ui, name: &str, height: f32, prose: Prose<'_>) {
        steady(ui, name, self.edition, height, |ui| self.say(ui, prose));
    }

    /// Shows paragraphs, with their phrases linked to the other views.
    pub(crate) fn paragraphs(&mut self, ui: &mut Ui, blocks: &[Block], size: f32) {
        if let Some(tag) = show_blocks(ui, blocks, size, self.links.pointed()) {
            self.point(tag);
        }
    }

    /// Stands in for `what` while it is worked out.
    pub(crate) fn pending(&mut self, ui: &mut Ui, what: &str, waiting: &Pending) {
        self.actions.extend(pending(ui, what, waiting).map(Action::Decide));
    }

    /// The same, in the place of a figure.
    pub(crate) fn pending_at(&mut self, ui: &mut Ui, what: &str, rect: Rect, waiting: &Pending) {
        column(ui, what, rect, |ui| self.pending(ui, what, waiting));
    }

    /// The same, in the place of whole cards.
    pub(crate) fn pending_card(&mut self, ui: &mut Ui, what: &str, waiting: &Pending) {
        fill_card(ui, "Waiting", |ui| {
            fill_centred(ui, what, 520.0, |ui| self.pending(ui, what, waiting))
        });
    }

    /// The answer, or else nothing and in its place the button that uncovers it, or its progress.
    pub(crate) fn opened<Q: Question>(
        &mut self,
        ui: &mut Ui,
        what: &str,
        question: Behind<Q>,
    ) -> Option<Arc<Q::Answer>> {
        let secret = question.0.clone();
        match self.ask(question) {
            Ok(Shown::Open(answer)) => return Some(answer),
            Ok(Shown::Hidden) => self.uncover(ui, what, [secret]),
            Err(waiting) => self.pending(ui, what, &waiting),
        }
        None
    }

    /// A button that stands where `what` is hidden, and uncovers it.
    pub(crate) fn uncover(
        &mut self,
        ui: &mut Ui,
        what: &str,
        secrets: impl IntoIterator<Item = Secret>,
    ) {
        if Button::new(format!("Uncover {what}")).small().show(ui).clicked() {
            self.actions.extend(secrets.into_iter().map(Action::Lift));
        }
    }

    /// The same in a given place, where it may have room only for a question mark.
    pub(crate) fn uncover_button(
        &mut self,
        ui: &Ui,
        rect: Rect,
        what: &str,
        secrets: impl IntoIterator<Item = Secret>,
    ) {
        let name = format!("Uncover {what}");
        let whole = Button::new(&name).small();
        let (button, place) = match whole.width(ui) <= rect.width() {
            true => (
                Button::new(&name).small(),
                Rect::from_center_size(
                    rect.center(),
                    vec2(whole.width(ui), rect.height().min(28.0)),
                ),
            ),
            false => (Button::new("?").padding(0.0).named(&name), rect),
        };
        if button.look(Look::Plain).at(ui, ui.scope_id().with(&name), place).clicked() {
            for secret in secrets {
                self.lift(secret);
            }
        }
    }
}

/// A block as prose, and how far it is indented.
fn prose(block: &Block, size: f32) -> Option<(Prose<'static>, f32)> {
    match block {
        Block::Text(text) => Some((Prose::new(text.clone()).size(size), 0.0)),
        Block::Formula(formula) => Some((Prose::new(formula.clone()).size(size * 1.2), 0.0)),
        Block::Item(text) => Some((Prose::new(text.clone()).size(size), size * 0.8)),
        // The XOR grid shows the columns.
        Block::Columns { .. } | Block::Table(_) => None,
    }
}

fn table_figure(block: &Block, size: f32, width: f32) -> Option<Figure> {
    let Block::Table(table) = block else { return None };
    let scale = f64::from(size / BODY).max(1.0);
    Some(table.in_width(f64::from(width) / scale).scaled(scale))
}

fn groups(blocks: &[Block]) -> impl Iterator<Item = &[Block]> {
    blocks.chunk_by(|a, b| matches!((a, b), (Block::Item(_), Block::Item(_))))
}

/// The height that [`show_blocks`] takes, with `gap` after each paragraph.
pub(super) fn blocks_height(ui: &Ui, blocks: &[Block], size: f32, width: f32, gap: f32) -> f32 {
    let lines = blocks
        .iter()
        .filter_map(|block| prose(block, size))
        .map(|(prose, indent)| prose.height(ui, width - indent) + ITEM_GAP);
    let tables = blocks.iter().filter_map(|block| table_figure(block, size, width));
    lines.chain(tables.map(|figure| figure.size.height as f32)).sum::<f32>()
        + groups(blocks).count() as f32 * (gap - ITEM_GAP)
}

/// Returns the tag of the phrase under the pointer.
pub(super) fn show_blocks(
    ui: &mut Ui,
    blocks: &[Block],
    size: f32,
    lit: Option<&Tag>,
) -> Option<Tag> {
    let mut pointed = None;
    let shown = groups(blocks).filter(|group| !matches!(group[0], Block::Columns { .. }));
    for (index, group) in shown.enumerate() {
        if let Some(figure) = table_figure(&group[0], size, ui.available_width()) {
            let rect = strip(ui, figure.size.height as f32);
            let place = within(ui, &format!("table {index}"), rect);
            show_figure(&place, "Table of sizes", rect.min, &figure, |_| false);
            continue;
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = vec2(0.0, ITEM_GAP);
            for (prose, indent) in group.iter().filter_map(|block| prose(block, size)) {
                ui.horizontal_top(|ui| {
                    let (_, bullet) = ui.allocate_space(vec2(indent, size * 1.3));
                    if indent > 0.0 {
                        ui.painter().circle_filled(
                            bullet.left_center() + vec2(size * 0.2, 1.0),
                            size * 0.14,
                            ui.ink(Ink::Quiet),
                        );
                    }
                    pointed = prose.lighting(lit).show(ui).or(pointed.take());
                });
            }
        });
    }
    pointed
}
