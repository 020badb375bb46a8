//! Text, plain and rich.

use std::fmt::Display;
use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Align, Align2, Color32, Galley, Id, Rect, Response, Sense, Stroke, TextFormat, Ui, WidgetInfo,
    vec2,
};

use super::{paint, rect_at};
use crate::figure::{Figure, Ink, Phrase, Rich, Tag, paragraph, places_of_words};
use crate::gui::theme::{BODY, CAPTION, Inks, LABEL, font};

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
    is_centred: bool,
}

impl<'a> Prose<'a> {
    pub(crate) fn new(text: impl Into<Rich>) -> Self {
        Self { text: text.into(), size: BODY, ink: Ink::Text, pointed: None, is_centred: false }
    }

    pub(crate) fn caption(text: impl Into<Rich>) -> Self {
        Self::new(text).size(CAPTION).ink(Ink::Quiet)
    }

    /// Quiet text under a figure.
    pub(crate) fn note(text: impl Into<Rich>) -> Self {
        Self::caption(text).size(LABEL)
    }

    pub(crate) fn heading(text: impl Display, size: f32) -> Self {
        Self::new(Rich::strong(text)).size(size)
    }

    /// The height of a line, in type sizes. Only text that is read at length needs much air.
    fn spacing(&self) -> f32 {
        if self.ink == Ink::Quiet { 1.25 } else { 1.4 }
    }

    pub(crate) fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub(crate) fn ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    /// For a few lines with no links in them.
    pub(crate) fn centred(self) -> Self {
        Self { is_centred: true, ..self }
    }

    pub(crate) fn lighting(self, pointed: Option<&'a Tag>) -> Self {
        Self { pointed, ..self }
    }

    /// A link that is pointed at, and a term that explains itself, are underlined.
    fn underline(&self, ui: &Ui, phrase: &Phrase) -> Stroke {
        if phrase.tag.is_some() && phrase.tag.as_ref() == self.pointed {
            Stroke::new(1.5, ui.ink(phrase.stress.unwrap_or(self.ink)))
        } else if phrase.meaning.is_some() {
            Stroke::new(1.0, ui.ink(Ink::Accent).gamma_multiply(0.45))
        } else {
            Stroke::NONE
        }
    }

    fn layout(&self, ui: &Ui, width: f32, spacing: f32) -> Arc<Galley> {
        let (size, wrap) = (self.size, TextWrapping::wrap_at_width(width));
        let halign = if self.is_centred { Align::Center } else { Align::Min };
        let mut job = LayoutJob { wrap, halign, ..Default::default() };
        for phrase in self.text.phrases() {
            let colour = ui.ink(phrase.stress.unwrap_or(self.ink));
            let format = TextFormat {
                line_height: Some((size * spacing).round()),
                underline: self.underline(ui, phrase),
                valign: Align::Center,
                italics: phrase.italic,
                ..TextFormat::simple(font(size, phrase.stress.is_some()), colour)
            };
            job.append(&phrase.text, 0.0, format);
        }
        ui.painter().layout_job(job)
    }

    /// How high it is when shown in a column of this width.
    pub(crate) fn height(&self, ui: &Ui, width: f32) -> f32 {
        match self.with_formulas(width) {
            Some(figure) => figure.size.height as f32,
            None => self.layout(ui, width, self.spacing()).size().y,
        }
    }

    /// egui cannot leave room in a line for a formula, so text that has one is set as it is in print.
    fn with_formulas(&self, width: f32) -> Option<Figure> {
        let style = self.ink.plain(self.size.round().into());
        self.text.has_formula().then(|| paragraph(&self.text, style, width.into()))
    }

    /// Adds it to the layout, wrapped. Returns the tag of the phrase under the pointer.
    pub(crate) fn show(self, ui: &mut Ui) -> Option<Tag> {
        if let Some(figure) = self.with_formulas(ui.available_width()) {
            return self.show_as_in_print(ui, &figure);
        }
        let galley = self.layout(ui, ui.available_width(), self.spacing());
        let width = if self.is_centred { ui.available_width() } else { galley.size().x };
        let (_, response) = ui.allocate_exact_size(vec2(width, galley.size().y), Sense::hover());
        self.finish(ui, &response, galley)
    }

    fn show_as_in_print(self, ui: &mut Ui, figure: &Figure) -> Option<Tag> {
        let size = vec2(ui.available_width(), figure.size.height as f32);
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &self.text));
        paint(ui, rect.min, figure);

        let mut pointed = None;
        for (place, phrase) in
            places_of_words(&self.text, self.ink.plain(self.size.round().into()), size.x.into())
        {
            let place = rect_at(rect.min, place).expand2(vec2(0.0, 0.2 * self.size));
            ui.painter().hline(place.x_range(), place.bottom(), self.underline(ui, phrase));
            if response.hover_pos().is_some_and(|pointer| place.contains(pointer)) {
                pointed = Some(phrase);
            }
        }
        point_at(pointed?, &response)
    }

    /// Adds it as the face of a control that has a name already.
    pub(crate) fn show_unnamed(self, ui: &mut Ui) {
        let galley = self.close_set(ui, ui.available_width());
        let (_, rect) = ui.allocate_space(galley.size());
        ui.painter().galley(rect.min, galley, Color32::PLACEHOLDER);
    }

    /// Puts it in a cell of a grid, which has been made large enough for it.
    pub(crate) fn at(self, ui: &Ui, id: Id, rect: Rect) -> Option<Tag> {
        let galley = self.close_set(ui, rect.width());
        let place = Align2::LEFT_CENTER.align_size_within_rect(galley.size(), rect);
        self.finish(ui, &ui.interact(place, id, Sense::hover()), galley)
    }

    /// Laid out with its lines close together, as the face of a control.
    pub(crate) fn close_set(&self, ui: &Ui, width: f32) -> Arc<Galley> {
        self.layout(ui, width, 1.25)
    }

    fn finish(self, ui: &Ui, response: &Response, galley: Arc<Galley>) -> Option<Tag> {
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, galley.text()));
        let origin = if self.is_centred { response.rect.center_top() } else { response.rect.min };
        ui.painter().galley(origin, Arc::clone(&galley), Color32::PLACEHOLDER);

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
                return point_at(letters.nth(index)?, response);
            }
            before += row.glyphs.len() + usize::from(row.ends_with_newline);
        }
        None
    }
}

/// Tells what a term means, and returns what a link leads to.
fn point_at(phrase: &Phrase, response: &Response) -> Option<Tag> {
    if let Some(meaning) = phrase.meaning {
        response.clone().on_hover_text_at_pointer(meaning);
    }
    phrase.tag.clone()
}
