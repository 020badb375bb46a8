//! The XOR grid and the tables of values, beside a game and following it.

use eframe::egui::Ui;

use super::Playing;
use crate::draw::BitGrid;
use crate::figure::Ink;
use crate::gui::context::ViewContext;
use crate::gui::panels::passage::show_blocks;
use crate::gui::theme::CAPTION;
use crate::gui::widgets::{
    Button, Icon, Look, Prose, bring_into_view, segments, show_figure, sideways, split, strip,
};
use crate::teach::{Insight, MatchEvent, grid_note};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum InsideTab {
    Grid,
    Values,
}

fn grid(ui: &mut Ui, grid: &BitGrid) {
    let bits = grid.rows.iter().map(|row| row.value.width()).max().unwrap_or(0);
    let width = ui.available_width().max(210.0 + 16.0 * bits as f32);
    let rect = strip(ui, 44.0 + 30.0 * (grid.rows.len() + 1) as f32);
    let figure = grid.figure(kurbo::Size::new(width.into(), rect.height().into()));
    sideways(ui, rect, width, |ui, corner| {
        show_figure(ui, "Live XOR grid", corner, &figure, |_| false)
    });
}

impl Playing<'_> {
    pub(super) fn inside_button(&mut self, ui: &mut Ui) {
        let is_looking = self.game.is_looking_inside();
        let event = MatchEvent::LookInside(!is_looking);
        let button = Button::new("Look inside").small().look(Look::Switch(is_looking));
        if self.game.allows(&event) && button.show(ui).clicked() {
            self.send_and_return(event);
        }
    }

    /// Returns the tab that is open.
    fn inside_header(&mut self, ui: &mut Ui) -> InsideTab {
        let has_choice = self.game.insight() == Insight::All;
        let is_one_part = self.game.start().parts().len() == 1;
        let usual = if has_choice && is_one_part { InsideTab::Values } else { InsideTab::Grid };
        let mut tab = self.view.inside_tab.unwrap_or(usual);

        split(ui, "inside", 0.0, |start, end| {
            if !has_choice {
                Prose::caption("The piles in binary").show(start);
            } else if segments(
                start,
                &mut tab,
                &[(InsideTab::Grid, "Nim-sum"), (InsideTab::Values, "Values")],
            ) {
                self.view.inside_tab = Some(tab);
            }
            if Button::icon(Icon::Close, "Close the working").show(end).clicked() {
                self.send(MatchEvent::LookInside(false));
            }
        });
        tab
    }

    pub(super) fn inside(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let Some(question) = self.game.inside() else { return };
        let tab = self.inside_header(ui);
        let Some(inside) = cx.opened(ui, "the working", question) else { return };

        if tab == InsideTab::Values {
            show_blocks(ui, &inside.values, CAPTION, None);
            return;
        }
        if let Some(bits) = &inside.grid {
            grid(ui, bits);
        }
        Prose::caption(grid_note(self.game.now(), inside.grid.as_ref())).ink(Ink::Quiet).show(ui);
    }

    /// There it would otherwise open out of sight.
    pub(super) fn inside_under_the_table(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let top = ui.cursor().top();
        if self.shows_inside() {
            self.inside(ui, cx);
        }
        bring_into_view(
            ui,
            "inside",
            self.shows_inside().then_some(()),
            ui.min_rect().with_min_y(top),
        );
    }
}
