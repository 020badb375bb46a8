//! The piles as counters.

use eframe::egui::{Ui, emath::easing};

use super::{NO_PILES, WAITING};
use crate::explain::Grouping;
use crate::explain::diagram::{Counters, Pile, counters_caption};
use crate::figure::{Ink, Tag};
use crate::game::Move;
use crate::gui::desk::Desk;
use crate::gui::theme::{EASE, LABEL};
use crate::gui::widgets::{
    Cut, Prose, paint, placeholder, row, rows, segments, show_figure, to_size,
};

#[derive(Default)]
pub(crate) struct CountersView {
    pub(crate) grouping: Grouping,
}

impl CountersView {
    pub(crate) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        let mut body = ui.max_rect();
        let Ok(solution) = desk.solution.clone() else { return placeholder(ui, body, WAITING) };
        if solution.values.is_empty() {
            return placeholder(ui, body, NO_PILES);
        }
        let choices = [
            (Grouping::Piles, "Piles"),
            (Grouping::Bundles, "Bundle up"),
            (Grouping::Pairs, "Pair off"),
        ];
        segments(&mut row(ui, "grouping", body.cut_top(28.0)), &mut self.grouping, &choices);
        let caption = counters_caption(desk.position, &solution.values, self.grouping);
        desk.say_at(
            ui,
            "caption",
            body.cut_bottom(36.0),
            Prose::new(caption).size(LABEL).ink(Ink::Quiet),
        );

        let stage = ui.animate_value_with_time(
            ui.scope_id().with("stage"),
            f32::from(self.grouping as u8),
            0.25,
        );
        let stage = stage.floor() + easing::cubic_in_out(stage.fract());
        let headings = body.cut_top(20.0);
        let counters = Counters::new(desk.position, &solution.values, to_size(body.size()));
        paint(ui, headings.min, &counters.headings(headings.height().into(), stage.into()));
        rows(
            ui,
            body,
            counters.row_height as f32,
            solution.values.len(),
            None,
            |ui, visible, rect| {
                let pile = |part: usize| {
                    // Only piles small enough to draw in full are eased, so `f32` is exact enough.
                    let size = desk.position.parts()[part].size().unwrap_or(0).min(1 << 20) as f32;
                    let id = ui.scope_id().with(part);
                    let time = if ui.dragged_id().is_some() { 0.0 } else { EASE };
                    let left = desk
                        .links
                        .change_in(part)
                        .filter(|mv| mv.leaves.len() == 1)
                        .map(|mv| mv.leaves[0].size());
                    Pile { easing: ui.animate_value_with_time(id, size, time).into(), left }
                };
                let figure = counters.figure(visible, stage.into(), pile);
                let is_lit = |tag: &Tag| match tag {
                    Tag::Change { .. } => false,
                    Tag::Bit { .. } if self.grouping == Grouping::Pairs => desk.links.is_lit(tag),
                    _ => desk.links.is_pointed(tag),
                };
                let touch = show_figure(ui, "Piles of counters", rect.min, &figure, is_lit);
                touch.pointed.into_iter().for_each(|tag| desk.point(tag));
                touch.chosen.iter().filter_map(Move::from_tag).for_each(|mv| desk.play(&mv));
            },
        );
    }
}
