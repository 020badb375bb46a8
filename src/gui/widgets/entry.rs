//! A line in a list of choices, as tall as its text.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Color32, CursorIcon, Id, Pos2, Rect, Sense, Ui, WidgetInfo, pos2};

use super::{Prose, focus_ring, strip};
use crate::figure::Ink;
use crate::gui::theme::{CAPTION, CORNER, Inks, font};

pub(crate) struct ListEntry<'a> {
    pub(crate) id: Id,
    pub(crate) name: &'a str,
    /// Whether it is the one chosen. `None` if there is nothing to choose.
    pub(crate) is_current: Option<bool>,
    pub(crate) fill: Option<Ink>,
    /// The room to its left and right, for the caller's badges.
    pub(crate) margins: [f32; 2],
    pub(crate) least_height: f32,
}

impl<'a> ListEntry<'a> {
    pub(crate) fn new(name: &'a str, is_current: bool) -> Self {
        Self {
            id: Id::unique(("entry", name)),
            name,
            is_current: Some(is_current),
            fill: is_current.then_some(Ink::AccentWash),
            margins: [8.0; 2],
            least_height: 30.0,
        }
    }

    /// Shows the paragraphs one under another. Returns its place, and whether it was chosen.
    pub(crate) fn show(self, ui: &mut Ui, text: &[Prose<'_>]) -> (Rect, bool) {
        let width = ui.available_width() - self.margins[0] - self.margins[1];
        let galleys: Vec<_> = text.iter().map(|prose| prose.close_set(ui, width)).collect();
        let height: f32 = galleys.iter().map(|galley| galley.size().y).sum();
        let rect = strip(ui, self.least_height.max(height + 10.0));
        let response = ui.interact(
            rect,
            self.id,
            if self.is_current.is_some() { Sense::click() } else { Sense::hover() },
        );
        response.widget_info(|| match self.is_current {
            Some(is_current) => {
                WidgetInfo::selected(Role::RadioButton, true, is_current, self.name)
            }
            None => WidgetInfo::labeled(Role::Label, true, self.name),
        });
        let is_pointed = response.hovered() && self.is_current == Some(false);
        if let Some(fill) = self.fill.or(is_pointed.then_some(Ink::Page)) {
            ui.painter().rect_filled(rect, CORNER, ui.ink(fill));
        }
        if is_pointed {
            ui.set_cursor_icon(CursorIcon::PointingHand);
        }
        let mut corner =
            pos2(rect.left() + self.margins[0], (rect.center().y - height / 2.0).round());
        for galley in galleys {
            let height = galley.size().y;
            ui.painter().galley(corner, galley, Color32::PLACEHOLDER);
            corner.y += height;
        }
        focus_ring(ui, &response, rect.shrink(3.0), CORNER);
        (rect, response.clicked())
    }
}

/// A number or a letter on a disc.
pub(crate) fn badge(ui: &Ui, centre: Pos2, text: impl ToString, [fill, ink]: [Ink; 2]) {
    ui.painter().circle_filled(centre, 11.5, ui.ink(fill));
    ui.painter().text(centre, Align2::CENTER_CENTER, text, font(CAPTION, true), ui.ink(ink));
}
