//! Buttons and tabs.

use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Color32, CursorIcon, Galley, Id, Rect, Response, Sense, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::{Icon, focus_ring, text_width};
use crate::figure::Ink;
use crate::gui::theme::{CONTROL, CORNER, Inks, LABEL, font};

const ICON_WIDTH: f32 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    Plain,
    Primary,
    /// No background until it is pointed at.
    Bare,
    /// One of a set, of which one is chosen.
    Tab(bool),
    /// On or off.
    Switch(bool),
    /// A fill and the ink on it.
    Tinted(Ink, Ink),
}

pub(crate) struct Button {
    text: String,
    /// What a screen reader says, where the text is not enough.
    name: Option<String>,
    tip: Option<String>,
    icon: Option<Icon>,
    look: Look,
    enabled: bool,
    padding: f32,
    height: f32,
    scale: f32,
    corner: f32,
}

impl Button {
    pub(crate) fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            name: None,
            tip: None,
            icon: None,
            look: Look::Plain,
            enabled: true,
            padding: 10.0,
            height: CONTROL,
            scale: 1.0,
            corner: CORNER,
        }
    }

    /// A square button whose name shows as a tooltip.
    pub(crate) fn icon(icon: Icon, name: impl Into<String>) -> Self {
        Self { icon: Some(icon), look: Look::Bare, height: 28.0, ..Self::new("").named(name) }
    }

    pub(crate) fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    pub(crate) fn tip(self, tip: impl Into<String>) -> Self {
        Self { tip: Some(tip.into()), ..self }
    }

    /// A disc, if it is given a square.
    pub(crate) fn round(self) -> Self {
        Self { corner: 100.0, ..self }
    }

    /// Marks it as opening a menu.
    pub(crate) fn with_menu(self) -> Self {
        Self { icon: Some(Icon::Down), ..self }
    }

    pub(crate) fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(crate) fn padding(self, padding: f32) -> Self {
        Self { padding, ..self }
    }

    pub(crate) fn small(self) -> Self {
        Self { height: 28.0, padding: 8.0, ..self }
    }

    /// Makes it larger, to be read from the back of a room.
    pub(crate) fn scaled(self, scale: f32) -> Self {
        Self { height: self.height * scale, padding: self.padding * scale, scale, ..self }
    }

    pub(crate) fn height(&self) -> f32 {
        self.height
    }

    fn is_bold(&self) -> bool {
        matches!(self.look, Look::Primary | Look::Tab(_) | Look::Bare)
    }

    pub(crate) fn width(&self, ui: &Ui) -> f32 {
        if self.text.is_empty() {
            return self.height;
        }
        text_width(ui, &self.text, LABEL * self.scale, self.is_bold())
            + 2.0 * self.padding
            + self.icon.map_or(0.0, |_| ICON_WIDTH)
    }

    /// It takes more than one line if it is wider than `room`.
    pub(crate) fn size(&self, ui: &Ui, room: f32) -> Vec2 {
        let natural = self.width(ui);
        match natural <= room || self.text.is_empty() {
            true => vec2(natural, self.height),
            false => vec2(room, self.face(ui, room, usize::MAX).size().y + 12.0 * self.scale),
        }
    }

    pub(crate) fn show(self, ui: &mut Ui) -> Response {
        let (id, rect) = ui.allocate_space(self.size(ui, ui.max_rect().width()));
        self.at(ui, id, rect)
    }

    /// Says the first of its own text and these that fits in `width`, and keeps its name.
    pub(crate) fn fitted(
        mut self,
        ui: &Ui,
        width: f32,
        shorter: impl IntoIterator<Item = String>,
    ) -> Self {
        self.name.get_or_insert_with(|| self.text.clone());
        for text in shorter {
            if self.width(ui) <= width {
                break;
            }
            self.text = text;
        }
        self
    }

    fn face(&self, ui: &Ui, width: f32, max_rows: usize) -> Arc<Galley> {
        let max_width = width - 2.0 * self.padding - self.icon.map_or(0.0, |_| ICON_WIDTH) + 1.5;
        let mut job = LayoutJob::simple_singleline(
            self.text.clone(),
            font(LABEL * self.scale, self.is_bold()),
            Color32::PLACEHOLDER,
        );
        job.wrap = TextWrapping { max_width, max_rows, ..Default::default() };
        ui.painter().layout_job(job)
    }

    pub(crate) fn at(self, ui: &Ui, id: Id, rect: Rect) -> Response {
        let response =
            ui.interact(rect, id, if self.enabled { Sense::click() } else { Sense::hover() });
        let name = self.name.as_ref().unwrap_or(&self.text);
        response.widget_info(|| match self.look {
            Look::Tab(chosen) => {
                WidgetInfo::selected(Role::RadioButton, self.enabled, chosen, name)
            }
            Look::Switch(on) => WidgetInfo::selected(Role::Button, self.enabled, on, name),
            _ => WidgetInfo::labeled(Role::Button, self.enabled, name),
        });
        focus_ring(ui, &response, rect, self.corner);
        if ui.is_rect_visible(rect) {
            self.paint(ui, rect, &response);
        }
        let response = match self.tip.as_ref().or(self.text.is_empty().then_some(name)) {
            Some(tip) => response.on_hover_text(tip),
            None => response,
        };
        if self.enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
    }

    fn paint(&self, ui: &Ui, rect: Rect, response: &Response) {
        let hovered = self.enabled && response.hovered();
        let (fill, ink) = match self.look {
            Look::Primary if self.enabled => (Some(Ink::Accent), Ink::Card),
            Look::Plain | Look::Primary | Look::Switch(false) => (Some(Ink::Control), Ink::Text),
            Look::Tab(true) | Look::Switch(true) => (Some(Ink::AccentWash), Ink::Accent),
            Look::Bare | Look::Tab(false) if hovered => (Some(Ink::Control), Ink::Text),
            Look::Bare if !self.text.is_empty() => (None, Ink::Text),
            Look::Bare | Look::Tab(false) => (None, Ink::Quiet),
            Look::Tinted(fill, ink) => (Some(fill), ink),
        };
        let colour = ui.ink(ink).gamma_multiply(if self.enabled { 1.0 } else { 0.4 });
        if let Some(fill) = fill {
            let shade = if response.is_pointer_button_down_on() {
                0.16
            } else if hovered {
                0.07
            } else {
                0.0
            };
            ui.painter().rect_filled(
                rect,
                self.corner,
                ui.ink(fill).lerp_to_gamma(ui.ink(ink), shade),
            );
        }
        if self.text.is_empty() {
            if let Some(icon) = self.icon {
                icon.paint(ui.painter(), rect.center(), colour);
            }
            return;
        }
        let galley = self.face(
            ui,
            rect.width(),
            ((rect.height() / (LABEL * self.scale * 1.2)) as usize).max(1),
        );
        let left = if self.icon.is_some() {
            rect.left() + self.padding
        } else {
            rect.center().x - galley.size().x / 2.0
        };
        ui.painter().galley(pos2(left, rect.center().y - galley.size().y / 2.0), galley, colour);
        if let Some(icon) = self.icon {
            icon.paint(
                ui.painter(),
                pos2(rect.right() - self.padding - 4.0, rect.center().y),
                colour,
            );
        }
    }
}

/// A few choices side by side on one track. Returns whether the choice was changed.
pub(crate) fn segments<T: Copy + PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    choices: &[(T, &str)],
) -> bool {
    let before = *chosen;
    let buttons: Vec<_> = choices
        .iter()
        .map(|&(choice, text)| {
            (choice, Button::new(text).small().look(Look::Tab(choice == before)))
        })
        .collect();
    let (id, track) =
        ui.allocate_space(vec2(buttons.iter().map(|(_, button)| button.width(ui)).sum(), 28.0));
    ui.painter().rect_filled(track, CORNER, ui.ink(Ink::Page));
    let mut left = track.left();
    for (index, (choice, button)) in buttons.into_iter().enumerate() {
        let rect = track.with_min_x(left).with_max_x(left + button.width(ui));
        left = rect.right();
        if button.at(ui, id.with(index), rect).clicked() {
            *chosen = choice;
        }
    }
    *chosen != before
}
