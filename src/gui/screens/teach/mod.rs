//! The Teach screen: the user's own lesson, and worksheets.

mod editor;
mod pages;
mod worksheets;

use std::path::Path;
use std::sync::Arc;

use eframe::egui::{Rect, ScrollArea, Ui, vec2};
use worksheets::Worksheets;

use super::reader::LessonReader;
use crate::figure::{Ink, Rich, rich, words};
use crate::gui::action::{Action, FileRequest, NextLesson};
use crate::gui::commands::Command;
use crate::gui::context::ViewContext;
use crate::gui::lesson_document::{LessonDocument, LessonEdit};
use crate::gui::mode::Mode;
use crate::gui::theme::{GAP, PADDING};
use crate::gui::widgets::{Button, Cut, Look, Prose, card, menu, menu_item, row, within};
use crate::teach::{Lesson, course};

/// With less room than this, the cards stack in one scrolling column.
const SIDE_BY_SIDE: [f32; 2] = [940.0, 440.0];

#[derive(Default)]
pub(crate) struct Teach {
    shows_worksheets: bool,
    pub(crate) reader: Option<LessonReader>,
    worksheets: Worksheets,
}

/// Shows cards side by side in these shares of the width, or else stacked at these heights.
fn arranged<const N: usize>(
    ui: &mut Ui,
    mut area: Rect,
    sizes: [(f32, f32); N],
    show: impl FnOnce(&mut Ui, [Rect; N]),
) {
    if area.width() >= SIDE_BY_SIDE[0] && area.height() >= SIDE_BY_SIDE[1] {
        let width = area.width() + 12.0;
        return show(
            ui,
            sizes.map(|(share, _)| {
                area.cut_left((width * share).round()).cut_left((width * share).round() - 12.0)
            }),
        );
    }
    ScrollArea::vertical().auto_shrink(false).show(&mut within(ui, "stack", area), |ui| {
        let places = sizes.map(|(_, height)| ui.allocate_space(vec2(area.width(), height)).1);
        show(ui, places);
    });
}

impl Teach {
    /// Goes through a lesson, which must have pages.
    pub(crate) fn read(&mut self, lesson: &Lesson, page: usize) {
        self.reader = Some(LessonReader::new(Arc::new(lesson.clone()), None, page));
    }

    pub(crate) fn edit(&mut self) {
        (self.reader, self.shows_worksheets) = (None, false);
    }

    pub(crate) fn mode(&self) -> Mode {
        match &self.reader {
            Some(reader) => reader.mode(),
            None if self.shows_worksheets => Mode::MakingWorksheet,
            None => Mode::EditingLesson,
        }
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        document: &LessonDocument,
        cx: &mut ViewContext<'_>,
    ) {
        if let Some(reader) = &mut self.reader {
            if reader.show(ui, area, cx) {
                cx.edit_lesson(LessonEdit::Select(reader.index()));
                self.edit();
            }
            return;
        }
        area = area.shrink2(vec2(((area.width() - 1640.0) / 2.0).max(0.0), 0.0));
        let mut line = area.cut_top(32.0);
        let tabs = &mut row(ui, "sections", line.cut_left(210.0));
        tabs.spacing_mut().item_spacing.x = 2.0;
        for (is_worksheets, name) in [(false, "My lesson"), (true, "Worksheets")] {
            if Button::new(name)
                .look(Look::Tab(self.shows_worksheets == is_worksheets))
                .show(tabs)
                .clicked()
            {
                self.shows_worksheets = is_worksheets;
                ui.request_repaint();
            }
        }
        if !self.shows_worksheets {
            let line =
                if line.width() < 420.0 { area.cut_top(32.0 + GAP).cut_bottom(32.0) } else { line };
            self.toolbar(ui, line, document, cx);
        }
        area.cut_top(PADDING - 4.0);
        if self.shows_worksheets {
            arranged(ui, area, [(0.4, 620.0), (0.6, 640.0)], |ui, cards| {
                self.worksheets.show(ui, cards, cx)
            });
        } else if document.lesson().pages.is_empty() {
            pages::none(&mut card(ui, "Pages", area), cx);
        } else {
            arranged(
                ui,
                area,
                [(0.26, 340.0), (0.35, 520.0), (0.39, 380.0)],
                |ui, [list, form, preview]| {
                    pages::list(&mut card(ui, "Pages", list), document, cx);
                    editor::form(&mut card(ui, "Page", form), document, cx);
                    editor::preview(&mut card(ui, "Preview", preview), document, cx);
                },
            );
        }
    }

    fn toolbar(
        &mut self,
        ui: &mut Ui,
        mut line: Rect,
        document: &LessonDocument,
        cx: &mut ViewContext<'_>,
    ) {
        let has_pages = !document.lesson().pages.is_empty();
        let buttons = [
            Button::new("New").enabled(has_pages),
            Button::new("Open").with_menu(),
            Button::new("Save")
                .tip(Command::Save.hint(ui))
                .enabled(has_pages && (document.is_unsaved() || document.path().is_none())),
            Button::new("Save as…").tip(Command::SaveAs.hint(ui)).enabled(has_pages),
            Button::new("Show from this page").look(Look::Primary).enabled(has_pages),
        ];
        let places =
            line.cut_right(buttons.iter().map(|button| button.width(ui) + 4.0).sum::<f32>() - 4.0);
        let name = document
            .path()
            .and_then(Path::file_name)
            .map(|name| words::both_ends(&name.to_string_lossy(), 48) + "  ");
        let state = if document.is_unsaved() {
            Rich::inked("Not saved", Ink::N)
        } else {
            document.path().map_or("", |_| "Saved").into()
        };
        if line.width() > 80.0 {
            Prose::caption(rich![name.unwrap_or_default(), state]).at(
                ui,
                ui.scope_id().with("file"),
                line.shrink2(vec2(GAP, 0.0)),
            );
        }
        let bar = &mut row(ui, "files", places);
        bar.spacing_mut().item_spacing.x = 4.0;
        let [new, open, save, save_as, show] = buttons.map(|button| button.show(bar));
        menu(&open, 300.0, |ui| sources(ui, cx));
        for (button, request) in [
            (new, FileRequest::Replace(NextLesson::New)),
            (save, FileRequest::Save),
            (save_as, FileRequest::SaveAs),
        ] {
            cx.actions.extend(button.clicked().then_some(Action::Send(request)));
        }
        if show.clicked() {
            self.read(document.lesson(), document.selected());
            ui.request_repaint();
        }
    }
}

/// The lines of a menu of lessons to open.
fn sources(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let mut next = menu_item(ui, "A file…", &Command::Open.keys(ui), false)
        .clicked()
        .then_some(NextLesson::Chosen);
    let heading = |ui: &mut Ui, text: &str| {
        ui.separator();
        Prose::caption(format!("  {text}")).show(ui);
    };
    if !cx.progress.recent.is_empty() {
        heading(ui, "Recent files");
    }
    for path in cx.progress.recent.iter().map(Path::new) {
        let name = words::both_ends(&path.file_name().unwrap_or_default().to_string_lossy(), 34);
        if menu_item(ui, &name, "", false).on_hover_text(path.display().to_string()).clicked() {
            next = Some(NextLesson::File(path.into()));
        }
    }
    heading(ui, "A copy of a lesson of the course");
    for (index, (_, lesson)) in course().iter().enumerate() {
        if menu_item(ui, &format!("{}. {}", index + 1, lesson.title), "", false).clicked() {
            next = Some(NextLesson::Copy(index));
        }
    }
    if let Some(next) = next {
        cx.send(FileRequest::Replace(next));
    }
}
