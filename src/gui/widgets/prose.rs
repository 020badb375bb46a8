//! Text, plain and rich.

use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Align, Align2, Color32, Galley, Id, Pos2, Rect, Response, Sense, Stroke, TextFormat, Ui,
    WidgetInfo, pos2,
};

use crate::figure::{Ink, Rich, Tag};
use crate::gui::theme::{BODY, CAPTION, Inks, font};

pub(crate) fn text_width(ui: &Ui, text: &str, size: f32, bold: bool) -> f32 {
    ui.painter()
        .layout_no_wrap(text.to_owned(), font(size, bold), Color32::PLACEHOLDER)
        .size()
        .x
        .ceil()
}

/// Paints a heading or a unit that says nothing a screen reader would miss.
pub(crate) fn label(ui: &Ui, rect: Rect, align: Align2, text: impl ToString, ink: Ink) {
    ui.painter().text(align.pos_in_rect(&rect), align, text, font(CAPTION, false), ui.ink(ink));
}

/// Rich text whose linked phrases can be pointed at.
pub(crate) struct Prose<'a> {
    text: Rich,
    size: f32,
    ink: Ink,
    /// The tag that is being pointed at, here or elsewhere.
    pointed: Option<&'a Tag>,
}

impl<'a> Prose<'a> {
    pub(crate) fn new(text: impl Into<Rich>) -> Self {
        Self { text: text.into(), size: BODY, ink: Ink::Text, pointed: None }
    }

    pub(crate) fn caption(text: impl Into<Rich>) -> Self {
        Self::new(text).size(CAPTION).ink(Ink::Quiet)
    }

    pub(crate) fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub(crate) fn ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    pub(crate) fn lighting(self, pointed: Option<&'a Tag>) -> Self {
        Self { pointed, ..self }
    }

    fn layout(&self, ui: &Ui, size: f32, wrap: TextWrapping, spacing: f32) -> Arc<Galley> {
        let mut job = LayoutJob { wrap, ..Default::default() };
        for phrase in self.text.phrases() {
            let colour = ui.ink(phrase.stress.unwrap_or(self.ink));
            let is_lit = phrase.tag.is_some() && phrase.tag.as_ref() == self.pointed;
            let format = TextFormat {
                line_height: Some((size * spacing).round()),
                underline: match phrase.meaning {
                    _ if is_lit => Stroke::new(1.5, colour),
                    Some(_) => Stroke::new(1.0, ui.ink(Ink::Accent).gamma_multiply(0.45)),
                    None => Stroke::NONE,
                },
                valign: Align::Center,
                ..TextFormat::simple(font(size, phrase.stress.is_some()), colour)
            };
            job.append(&phrase.text, 0.0, format);
        }
        ui.painter().layout_job(job)
    }

    /// How high it is when shown in a column of this width.
    pub(crate) fn height(&self, ui: &Ui, width: f32) -> f32 {
        self.layout(ui, self.size, TextWrapping::wrap_at_width(width), 1.4).size().y
    }

    /// Adds it to the layout, wrapped. Returns the tag of the phrase under the pointer.
    pub(crate) fn show(self, ui: &mut Ui) -> Option<Tag> {
        let galley =
            self.layout(ui, self.size, TextWrapping::wrap_at_width(ui.available_width()), 1.4);
        let (_, response) = ui.allocate_exact_size(galley.size(), Sense::hover());
        self.finish(ui, &response, galley)
    }

    /// Fits it in `rect`, on as many lines as there is room for, and a little smaller if need be.
    pub(crate) fn at(self, ui: &Ui, id: Id, rect: Rect) -> Option<Tag> {
        self.fit(ui, id, rect, Align::Center)
    }

    /// The same, from the top of `rect` and not in its middle.
    pub(crate) fn at_top(self, ui: &Ui, id: Id, rect: Rect) -> Option<Tag> {
        self.fit(ui, id, rect, Align::Min)
    }

    /// Paints it fitted in `rect`, as the face of a control that has a name already.
    pub(crate) fn paint(self, ui: &Ui, rect: Rect) {
        let (corner, galley) = self.fitted(ui, rect, Align::Center);
        ui.painter().galley(corner, galley, Color32::PLACEHOLDER);
    }

    fn fitted(&self, ui: &Ui, rect: Rect, align: Align) -> (Pos2, Arc<Galley>) {
        let fitted = |size: f32| {
            let max_rows = ((rect.height() / (size * 1.25).round()) as usize).max(1);
            self.layout(
                ui,
                size,
                TextWrapping { max_width: rect.width(), max_rows, ..Default::default() },
                1.25,
            )
        };
        let (mut size, mut galley) = (self.size, fitted(self.size));
        while galley.elided && size > CAPTION {
            size = (size - 2.0).max(CAPTION);
            galley = fitted(size);
        }
        (
            pos2(
                rect.left(),
                align.align_size_within_range(galley.size().y, rect.y_range()).min.round(),
            ),
            galley,
        )
    }

    fn fit(self, ui: &Ui, id: Id, rect: Rect, align: Align) -> Option<Tag> {
        let (corner, galley) = self.fitted(ui, rect, align);
        let mut response =
            ui.interact(Rect::from_min_size(corner, galley.size()), id, Sense::hover());
        if galley.elided {
            response = response.on_hover_text(galley.text());
        }
        self.finish(ui, &response, galley)
    }

    fn finish(self, ui: &Ui, response: &Response, galley: Arc<Galley>) -> Option<Tag> {
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, galley.text()));
        ui.painter().galley(response.rect.min, Arc::clone(&galley), Color32::PLACEHOLDER);

        let pointer = response.hover_pos()? - response.rect.min.to_vec2();
        let mut before = 0;
        for row in &galley.rows {
            if row.rect().contains(pointer) {
                let x = pointer.x - row.pos.x;
                let index = before + row.glyphs.iter().position(|glyph| x <= glyph.max_x())?;
                let mut letters = self
                    .text
                    .phrases()
                    .iter()
                    .flat_map(|phrase| phrase.text.chars().map(move |_| phrase));
                let phrase = letters.nth(index)?;
                if let Some(meaning) = phrase.meaning {
                    response.clone().on_hover_text_at_pointer(meaning);
                }
                return phrase.tag.clone();
            }
            before += row.glyphs.len() + usize::from(row.ends_with_newline);
        }
        None
    }
}
