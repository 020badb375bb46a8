//! The Teach screen: the user's own lesson, and worksheets.

mod editor;
mod pages;
mod worksheets;

use std::path::Path;
use std::sync::Arc;

use eframe::egui::Ui;
use worksheets::Worksheets;

use super::reader::LessonReader;
use crate::figure::{Ink, Rich, rich, words};
use crate::gui::action::{Action, FileRequest, NextLesson};
use crate::gui::commands::Command;
use crate::gui::context::ViewContext;
use crate::gui::lesson_document::{LessonDocument, LessonEdit};
use crate::gui::mode::Mode;
use crate::gui::theme::is_narrow;
use crate::gui::widgets::{
    Button, Look, Prose, Tab, card, cards, fill_card, fill_centred, menu, menu_heading, menu_item,
    split, tabs,
};
use crate::teach::{Lesson, course};

/// With less room than this, the cards stack in one scrolling column.
const SIDE_BY_SIDE: f32 = 908.0;

#[derive(Default)]
pub(crate) struct Teach {
    shows_worksheets: bool,
    pub(crate) reader: Option<LessonReader>,
    worksheets: Worksheets,
}

impl Teach {
    /// Goes through a lesson, which must have pages.
    pub(crate) fn read(&mut self, lesson: &Lesson, page: usize) {
        self.reader = Some(LessonReader::new(Arc::new(lesson.clone()), page));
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
        document: &LessonDocument,
        cx: &mut ViewContext<'_>,
    ) {
        if let Some(reader) = &mut self.reader {
            if reader.show(ui, cx) {
                cx.edit_lesson(LessonEdit::Select(reader.index()));
                self.edit();
            }
            return;
        }
        split(ui, "header", 210.0, |start, end| {
            if let Some(is_worksheets) = tabs(
                start,
                Some(self.shows_worksheets),
                &[Tab::new(false, "My lesson"), Tab::new(true, "Worksheets")],
            ) {
                self.shows_worksheets = is_worksheets;
                start.request_repaint();
            }
            if !self.shows_worksheets {
                self.toolbar(end, document, cx);
            }
        });
        let is_wide = ui.available_width() >= SIDE_BY_SIDE;
        if self.shows_worksheets {
            let places = cards(
                ui,
                [("Worksheet", if is_wide { 0.4 } else { 0.6 }), ("Preview", 0.6)],
                ui.available_width() >= 640.0,
            );
            self.worksheets.show(ui, places, cx);
        } else if document.lesson().pages.is_empty() {
            fill_card(ui, "Pages", |ui| {
                fill_centred(ui, "How to begin", 560.0, |ui| pages::none(ui, cx))
            });
        } else {
            let [list, form, preview] =
                cards(ui, [("Pages", 0.26), ("Page", 0.35), ("Preview", 0.39)], is_wide);
            card(ui, "Pages", list, |ui| pages::list(ui, document, cx));
            card(ui, "Page", form, |ui| editor::form(ui, document, cx));
            card(ui, "Preview", preview, |ui| editor::preview(ui, document, cx));
        }
    }

    fn toolbar(&mut self, ui: &mut Ui, document: &LessonDocument, cx: &mut ViewContext<'_>) {
        let has_pages = !document.lesson().pages.is_empty();
        let buttons = [
            Button::new("New").enabled(has_pages),
            Button::new("Open").with_menu(),
            Button::new("Save")
                .tip(Command::Save.hint(ui))
                .enabled(has_pages && (document.is_unsaved() || document.path().is_none())),
            Button::new("Save as…").tip(Command::SaveAs.hint(ui)).enabled(has_pages),
            Button::new(if is_narrow(ui) { "Show" } else { "Show from this page" })
                .named("Show from this page")
                .look(Look::Primary)
                .enabled(has_pages),
        ];

        let name = document
            .path()
            .and_then(Path::file_name)
            .map(|name| words::both_ends(&name.to_string_lossy(), 36) + "  ");
        let state = if document.is_unsaved() {
            Rich::inked("Not saved", Ink::N)
        } else {
            document.path().map_or("", |_| "Saved").into()
        };
        let mut status = (document.is_unsaved() || document.path().is_some())
            .then(|| Prose::caption(rich![name.unwrap_or_default(), state, " "]));
        // A phone's line is full with the buttons alone.
        if let Some(status) = status.take_if(|_| !is_narrow(ui)) {
            status.show(ui);
        }
        let [new, open, save, save_as, show] = buttons.map(|button| button.show(ui));
        if let Some(status) = status {
            status.show(ui);
        }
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
        menu_heading(ui, text);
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
