//! A look at the pages that are about to be printed.

use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Color32, ColorImage, Rect, Sense, StrokeKind, TextureHandle, TextureOptions, Ui, WidgetInfo,
    pos2, vec2,
};

use crate::analysis::{HidesNothing, Question};
use crate::export::{Image, Paper, Printout, image};
use crate::figure::{Ink, Medium};
use crate::gui::context::ViewContext;
use crate::gui::engine::WORKER_ONLY;
use crate::gui::panels::SLIDE_SHAPE;
use crate::gui::theme::Inks;
use crate::gui::widgets::{Button, Icon, Prose, fill_column, segments, split};
use crate::solve::{Solved, Solver};
use crate::teach::{Lesson, Worksheet};

#[derive(Clone, PartialEq)]
pub(super) enum Papers {
    /// Its first version.
    Worksheet(Worksheet),
    Lesson(Lesson, Printout),
}

/// One page, so many pixels high.
#[derive(Clone, PartialEq)]
struct PrintedPage {
    papers: Papers,
    paper: Paper,
    is_key: bool,
    page: usize,
    height: u32,
}

impl HidesNothing for PrintedPage {}

impl Question for PrintedPage {
    /// The page, and how many there are.
    type Answer = (Image, usize);

    fn answer(&self, solver: &mut Solver) -> Solved<Self::Answer> {
        solver.budget().spend(WORKER_ONLY)?;
        let file = usize::from(self.is_key);
        let pages = match &self.papers {
            Papers::Worksheet(worksheet) => self.paper.pages(&worksheet.handouts(solver)?[file][0]),
            Papers::Lesson(lesson, printout) => {
                printout.pages(lesson, self.paper, solver)?.swap_remove(file)
            }
        };
        let page = &pages[self.page.min(pages.len() - 1)];
        Ok((image(page, f64::from(self.height) / page.size.height, Medium::Paper), pages.len()))
    }
}

#[derive(Default)]
pub(super) struct PaperPreview {
    is_key: bool,
    pub(super) page: usize,
    /// It stays on show while the next is drawn.
    shown: Option<(Arc<(Image, usize)>, TextureHandle)>,
}

impl PaperPreview {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        papers: Papers,
        paper: Paper,
        cx: &mut ViewContext<'_>,
    ) {
        let has_key = matches!(papers, Papers::Worksheet(_) | Papers::Lesson(_, Printout::Sheet));
        let aspect = if matches!(papers, Papers::Lesson(_, Printout::Slides)) {
            SLIDE_SHAPE
        } else {
            paper.aspect() as f32
        };
        self.is_key &= has_key;
        let count = self.shown.as_ref().map_or(1, |(leaf, _)| leaf.1);
        self.page = self.page.min(count - 1);
        let place = format!("Page {} of {count}", self.page + 1);
        split(ui, "which", 0.0, |start, end| {
            if has_key && segments(start, &mut self.is_key, &[(false, "Sheet"), (true, "Key")]) {
                self.page = 0;
            }
            Prose::caption(place.as_str()).show(end);
            let turns = [
                (Icon::Left, "Previous page", self.page.checked_sub(1)),
                (Icon::Right, "Next page", Some(self.page + 1).filter(|&next| next < count)),
            ];
            for (icon, name, page) in turns {
                if Button::icon(icon, name).enabled(page.is_some()).show(end).clicked() {
                    self.page = page.unwrap_or(self.page);
                }
            }
        });
        // The page is as wide as the card, so that it can be read, and scrolls.
        let width = ui.available_width().min(900.0);
        let (height, most) = (width * aspect, ui.input(|input| input.max_texture_side));
        let leaf = PrintedPage {
            papers,
            paper,
            is_key: self.is_key,
            page: self.page,
            height: ((height * ui.pixels_per_point()) as u32).min(most as u32 - 1),
        };
        match cx.ask(leaf) {
            Ok(leaf) if self.shown.as_ref().is_none_or(|(shown, _)| !Arc::ptr_eq(shown, &leaf)) => {
                let texture = ui.load_texture(
                    "page",
                    ColorImage::from_rgba_unmultiplied(leaf.0.size, &leaf.0.rgba),
                    TextureOptions::LINEAR,
                );
                self.shown = Some((leaf, texture));
                ui.request_repaint();
            }
            Err(waiting) if self.shown.is_none() || waiting.progress.is_err() => {
                cx.pending(ui, "the page", &waiting)
            }
            _ => {}
        }
        let Some((_, texture)) = &self.shown else { return };
        fill_column(ui, "Paper", |ui| {
            let size = vec2(width, width / texture.aspect_ratio()).floor();
            let (id, all) = ui.allocate_space(vec2(ui.available_width(), size.y));
            let rect =
                Rect::from_min_size(pos2(all.center().x - size.x / 2.0, all.top()).round(), size);
            ui.painter().image(
                texture.id(),
                rect,
                Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
                Color32::WHITE,
            );
            ui.painter().rect_stroke(rect, 0.0, ui.stroke(1.0, Ink::Line), StrokeKind::Inside);
            ui.interact(rect, id, Sense::hover()).widget_info(|| {
                WidgetInfo::labeled(Role::Figure, true, format!("Preview: {place}"))
            });
        });
    }
}
