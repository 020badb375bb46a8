//! Choosing what goes on a worksheet, beside the pages that it gives.

use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, Color32, ColorImage, Id, Rect, Sense, StrokeKind, TextureHandle, TextureOptions, Ui,
    WidgetInfo, pos2, vec2,
};

use super::editor::labelled;
use crate::analysis::{HidesNothing, Question};
use crate::export::{Format, Image, Paper, image};
use crate::figure::{Ink, Medium};
use crate::gui::action::FileRequest;
use crate::gui::context::ViewContext;
use crate::gui::engine::WORKER_ONLY;
use crate::gui::export::Export;
use crate::gui::theme::{GAP, Inks};
use crate::gui::widgets::{
    Button, Field, Icon, Look, Prose, card, down, fill_column, label, line, segments, side_by_side,
    split, strip,
};
use crate::solve::{Budget, Solved, Solver};
use crate::syntax::{ParseError, parse_number};
use crate::teach::{Level, Topic, Worksheet};

/// One page of the first version, so many pixels high.
#[derive(Clone, PartialEq)]
struct WorksheetPage {
    worksheet: Worksheet,
    paper: Paper,
    is_key: bool,
    page: usize,
    height: u32,
}

impl HidesNothing for WorksheetPage {}

impl Question for WorksheetPage {
    /// The page, and how many there are.
    type Answer = (Image, usize);

    fn answer(&self, solver: &mut Solver, budget: &Budget) -> Solved<Self::Answer> {
        budget.spend(WORKER_ONLY)?;
        let first =
            Worksheet { versions: self.worksheet.versions.min(2), ..self.worksheet.clone() };
        let pages = self.paper.pages(&first.handouts(solver, budget)?[usize::from(self.is_key)][0]);
        let page = &pages[self.page.min(pages.len() - 1)];
        Ok((image(page, f64::from(self.height) / page.size.height, Medium::Paper), pages.len()))
    }
}

#[derive(Default)]
pub(super) struct Worksheets {
    worksheet: Worksheet,
    paper: Paper,
    is_key: bool,
    page: usize,
    /// It stays on show while the next is drawn.
    shown: Option<(Arc<(Image, usize)>, TextureHandle)>,
}

impl Worksheets {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        [form, preview]: [Rect; 2],
        cx: &mut ViewContext<'_>,
    ) {
        card(ui, "Worksheet", form, |ui| {
            fill_column(ui, "Form of the worksheet", |ui| self.form(ui));
            line(ui, "save", |ui| self.buttons(ui, cx));
        });
        card(ui, "Preview", preview, |ui| self.preview(ui, cx));
    }

    fn buttons(&self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        for (format, name, look) in [
            (Format::Pdf, "Save as PDF…", Look::Primary),
            (Format::Tex, "Save as LaTeX…", Look::Plain),
        ] {
            if Button::new(name)
                .padding(16.0)
                .look(look)
                .tip("The key is saved beside it")
                .show(ui)
                .clicked()
            {
                cx.send(FileRequest::Make(Box::new(Export::Worksheet(
                    self.worksheet.clone(),
                    self.paper,
                    format,
                ))));
            }
        }
    }

    fn form(&mut self, ui: &mut Ui) {
        let Worksheet { title, topics, level, count, seed, versions } = &mut self.worksheet;
        let place = labelled(ui, "Title");
        let short = |text: &str| match text.char_indices().nth(Worksheet::LONGEST_TITLE) {
            Some((end, _)) => Err(ParseError::new(
                end..text.len(),
                format!("A title may have up to {} characters.", Worksheet::LONGEST_TITLE),
            )),
            None => Ok(text.to_owned()),
        };
        if let Some(typed) =
            Field::new(Id::unique("sheet title"), "Title of the worksheet", title.clone())
                .at(ui, place, short)
                .value
        {
            *title = typed;
        }
        Prose::caption("Topics").show(ui);
        ui.add_space(-6.0);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            if Button::new("All topics")
                .small()
                .look(Look::Switch(topics.is_empty()))
                .show(ui)
                .clicked()
            {
                topics.clear();
            }
            for topic in Topic::ALL {
                let is_on = topics.contains(&topic);
                if Button::new(topic.title()).small().look(Look::Switch(is_on)).show(ui).clicked() {
                    topics.retain(|&other| other != topic);
                    topics.extend((!is_on).then_some(topic));
                }
            }
        });
        let places = side_by_side(strip(ui, 56.0), [1.0; 3], GAP);
        let numbers = [
            ("Exercises", count, 1..=Worksheet::MOST_EXERCISES),
            ("Versions", versions, 1..=Worksheet::MOST_VERSIONS),
            ("Seed", seed, 0..=u64::MAX),
        ];
        for ((name, number, range), both) in numbers.into_iter().zip(places) {
            let [heading, place] = down(both, [24.0, 32.0], 0.0);
            label(ui, heading, Align2::LEFT_CENTER, name, Ink::Quiet);
            let parse = |text: &str| match parse_number(text)? {
                number if range.contains(&number) => Ok(number),
                _ => Err(ParseError::new(
                    0..text.len(),
                    format!("Expected a number from {} to {}.", range.start(), range.end()),
                )),
            };
            let typed = Field::new(Id::unique(("sheet", name)), name, number.to_string())
                .number()
                .at(ui, place, parse);
            *number = typed.value.unwrap_or(*number);
        }
        ui.add_space(2.0);
        ui.horizontal_wrapped(|ui| {
            segments(
                ui,
                level,
                &[(Level::One, "Level 1"), (Level::Two, "Level 2"), (Level::Three, "Level 3")],
            );
            segments(ui, &mut self.paper, &[(Paper::A4, "A4"), (Paper::Letter, "Letter")]);
        });
        Prose::caption(
            "The same seed always gives the same sheet. Versions have the same topics \
             with other numbers, and go in one file. The key with the working is a second file.",
        )
        .show(ui);
    }

    fn preview(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let count = self.shown.as_ref().map_or(1, |(leaf, _)| leaf.1);
        self.page = self.page.min(count - 1);
        let place = format!("Page {} of {count}", self.page + 1);
        split(ui, "which", 0.0, |start, end| {
            if segments(start, &mut self.is_key, &[(false, "Sheet"), (true, "Key")]) {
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
        let (height, most) =
            (width * self.paper.aspect() as f32, ui.input(|input| input.max_texture_side));
        let leaf = WorksheetPage {
            worksheet: self.worksheet.clone(),
            paper: self.paper,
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
            let size = vec2(width, height).floor();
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
