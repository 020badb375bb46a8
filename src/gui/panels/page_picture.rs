//! A slide, small: a thumbnail or a preview. It is the printed slide, drawn into a texture.

use std::collections::BTreeMap;
use std::sync::Arc;

use eframe::egui::{
    Color32, ColorImage, Pos2, Rect, StrokeKind, TextureHandle, TextureOptions, Ui, pos2,
};

use crate::explain::Slide;
use crate::export::{SLIDE, eyebrow, image, slide};
use crate::figure::{Ink, Medium, Rich};
use crate::gui::context::ViewContext;
use crate::gui::theme::Inks;
use crate::gui::widgets::Memo;
use crate::teach::{FirstSlideOf, Lesson};

/// A slide's height over its width.
pub(crate) const SLIDE_SHAPE: f32 = (SLIDE.height / SLIDE.width) as f32;
const THUMBNAILS_KEPT: usize = 120;

#[derive(Default)]
pub(crate) struct SlidePicture {
    /// With the heading, the step, the width in pixels and the medium that it is of.
    drawn: Memo<(Rich, Slide, u32, Medium), TextureHandle>,
}

impl SlidePicture {
    /// With no step, the last one stays on show. Returns whether it had to be drawn anew.
    pub(crate) fn show(
        &mut self,
        ui: &Ui,
        rect: Rect,
        eyebrow: Rich,
        step: Option<&Slide>,
    ) -> bool {
        let most = ui.input(|input| input.max_texture_side) as u32;
        let width = ((rect.width() * ui.pixels_per_point()).round() as u32).clamp(16, most - 1);
        let medium = if ui.visuals().dark_mode { Medium::Dark } else { Medium::Light };
        let mut is_new = false;
        if let Some(step) = step {
            self.drawn.get((eyebrow, step.clone(), width, medium), |(eyebrow, ..)| {
                is_new = true;
                let scale = (f64::from(width) + 0.01) / SLIDE.width;
                let image = image(&slide(eyebrow, step), scale, medium);
                let image = ColorImage::from_rgba_unmultiplied(image.size, &image.rgba);
                ui.load_texture("slide", image, TextureOptions::LINEAR)
            });
        }
        ui.painter().rect_filled(rect, 0.0, ui.ink(Ink::Page));
        if let Some(texture) = self.drawn.last_value() {
            let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
            ui.painter().image(texture.id(), rect, whole, Color32::WHITE);
        }
        ui.painter().rect_stroke(rect, 2.0, ui.stroke(1.0, Ink::Line), StrokeKind::Outside);
        is_new
    }
}

/// The thumbnails of a lesson's pages.
#[derive(Default)]
pub(crate) struct Thumbnails {
    pictures: BTreeMap<usize, SlidePicture>,
    /// The frame in which some were last drawn, and how many.
    drawn: (u64, usize),
}

impl Thumbnails {
    pub(crate) fn show(
        &mut self,
        ui: &Ui,
        rect: Rect,
        lesson: &Lesson,
        index: usize,
        cx: &mut ViewContext<'_>,
    ) {
        if !ui.is_rect_visible(rect) {
            return;
        } else if self.pictures.len() > THUMBNAILS_KEPT {
            self.pictures.retain(|other, _| other.abs_diff(index) < THUMBNAILS_KEPT / 3);
        }
        let frame = ui.cumulative_frame_nr();
        let done = if self.drawn.0 == frame { self.drawn.1 } else { 0 };
        let step: Option<Arc<Slide>> = cx.ask(FirstSlideOf(lesson.pages[index].clone())).ok();
        // A few at a time, so that a whole screen of them does not hold up a frame.
        let is_due = done < 4;
        let heading = eyebrow(&lesson.title, index, lesson.pages.len());
        let is_new = self.pictures.entry(index).or_default().show(
            ui,
            rect,
            heading,
            step.as_deref().filter(|_| is_due),
        );
        self.drawn = (frame, done + usize::from(is_new));
        if !is_due {
            ui.request_repaint();
        }
    }
}
