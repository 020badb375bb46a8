//! The Teach screen: the user's own lesson, what is printed from it, worksheets, and marks.

mod editor;
mod hand_ins;
mod kinds;
mod marks;
mod marks_table;
mod pages;
mod paper;
mod preview;
mod printing;
mod worksheets;

use std::path::Path;
use std::sync::Arc;

use eframe::egui::Ui;
use worksheets::Worksheets;

use super::learners::learner_menu;
use super::overview::{front, page_line};
use super::reader::LessonReader;
use crate::figure::{Ink, Rich, rich, words};
use crate::gui::action::{Action, FileRequest, NextLesson};
use crate::gui::commands::Command;
use crate::gui::context::{Saving, ViewContext};
use crate::gui::lesson_document::{LessonDocument, LessonEdit};
use crate::gui::mode::{Mode, Screen};
use crate::gui::theme::is_narrow;
use crate::gui::widgets::{
    Button, Look, Prose, Tab, cards, fill_card, fill_centred, line, menu, menu_heading, menu_item,
    split, tabs,
};
use crate::platform::Shelf;
use crate::teach::{CLASS_AUDIENCES, Lesson, Origin, Progress, Received, classes, course};

/// With less room than this, the cards stack in one scrolling column.
const SIDE_BY_SIDE: f32 = 908.0;
const MOST_LISTED: usize = 200;

#[derive(Clone, Copy, Default, PartialEq)]
enum TeachTab {
    #[default]
    Lesson,
    Print,
    Worksheets,
    Marks,
}

#[derive(Default)]
pub(crate) struct Teach {
    tab: TeachTab,
    pub(crate) reader: Option<LessonReader>,
    /// Whether the reader is there only for the presenter, so that leaving that comes back here.
    is_presenting: bool,
    /// The last presentation, which is taken up again if the lesson has not changed.
    paused: Option<LessonReader>,
    /// Whether the editor came up from the presenter, and so may still be in front of the class.
    is_projected: bool,
    /// Whether the lesson is one that was sent, and is not yet being edited.
    is_sent: bool,
    pages: pages::PageList,
    preview: preview::PagePreview,
    printing: printing::Printing,
    worksheets: Worksheets,
    marks: marks::MarksView,
}

impl Teach {
    /// Goes through a lesson, which must have pages.
    fn read(&mut self, lesson: &Lesson, page: usize) {
        let origin = if self.is_sent { Origin::Sent } else { Origin::Own };
        self.reader =
            Some(LessonReader::new(Arc::new(lesson.clone()), origin, page, &Progress::default()));
    }

    pub(crate) fn read_as_sent(&mut self, lesson: &Lesson) {
        self.is_sent = true;
        self.read(lesson, 0);
    }

    /// Readies what is in front for the presenter. Returns whether there is anything.
    pub(crate) fn present(&mut self, document: &LessonDocument) -> bool {
        let (lesson, page) = (document.lesson(), document.selected());
        if self.reader.is_some() || matches!(self.tab, TeachTab::Worksheets | TeachTab::Marks) {
            return true;
        } else if lesson.pages.is_empty() {
            return false;
        }
        // Starting from another page is a new presentation, and shows nothing of a rehearsal.
        self.reader = self.paused.take().filter(|paused| {
            paused.reading().index() == page && **paused.reading().lesson() == *lesson
        });
        match &mut self.reader {
            Some(reader) => reader.resume(),
            None => self.read(lesson, page),
        }
        self.is_presenting = true;
        true
    }

    /// Returns the page that was reached, if the editor now comes back.
    pub(crate) fn stop_presenting(&mut self) -> Option<usize> {
        self.paused = std::mem::take(&mut self.is_presenting).then(|| self.reader.take())?;
        self.is_projected = true;
        self.paused.as_ref().map(|paused| paused.reading().index())
    }

    pub(crate) fn go_to_lesson(&mut self) {
        let tab = if self.is_looking_for_a_lesson() { TeachTab::Marks } else { TeachTab::Lesson };
        (self.reader, self.tab, self.is_sent, self.is_presenting) = (None, tab, false, false);
    }

    pub(super) fn is_looking_for_a_lesson(&self) -> bool {
        self.tab == TeachTab::Marks && self.marks.lacks_lesson
    }

    /// Hand-ins may answer homework that was opened, and not the lesson in the editor.
    pub(super) fn know_of(&mut self, homework: Lesson) {
        self.marks.homework = Some(homework);
    }

    pub(crate) fn receive(&mut self, files: Vec<Received>) -> Result<(), String> {
        (self.reader, self.tab, self.is_sent) = (None, TeachTab::Marks, false);
        self.marks.receive(files)
    }

    /// Whoever comes next may be a pupil.
    pub(crate) fn put_notes_away(&mut self) {
        self.is_projected = true;
    }

    pub(crate) fn mode(&self) -> Mode {
        match &self.reader {
            Some(reader) => reader.mode(),
            None if self.tab == TeachTab::Lesson && !self.is_sent => Mode::EditingLesson,
            None => Mode::Printing,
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
                cx.edit_lesson(LessonEdit::Select(reader.reading().index()));
                self.reader = None;
            }
            return;
        } else if self.is_sent {
            return fill_card(ui, "Lesson", |ui| {
                fill_centred(ui, "Front of the lesson", 560.0, |ui| {
                    self.overview(ui, document.lesson(), cx)
                })
            });
        }
        let before = self.tab;
        split(ui, "header", 330.0, |start, end| {
            let all = [
                Tab {
                    texts: ["My lesson", "Lesson", "Lesson"],
                    ..Tab::new(TeachTab::Lesson, "My lesson")
                },
                Tab {
                    texts: ["Print or send", "Print", "Print"],
                    ..Tab::new(TeachTab::Print, "Print or send")
                },
                Tab::new(TeachTab::Worksheets, "Worksheets"),
                Tab::new(TeachTab::Marks, "Marks"),
            ];
            self.tab = tabs(start, Some(self.tab), &all).unwrap_or(self.tab);
            // A wider window has it in the bar.
            if is_narrow(end) {
                learner_menu(end, cx);
            }
            if before == TeachTab::Lesson && !document.lesson().pages.is_empty() {
                self.toolbar(end, document, cx);
            }
        });
        if self.tab != before {
            ui.request_repaint();
        }
        let is_wide = ui.available_width() >= SIDE_BY_SIDE;
        let with_paper = |ui: &mut Ui, name: &'static str| {
            cards(
                ui,
                [(name, if is_wide { 0.4 } else { 0.6 }), ("Preview", 0.6)],
                ui.available_width() >= 640.0,
            )
        };
        match before {
            TeachTab::Marks => self.marks.show(ui, document.lesson(), cx),
            TeachTab::Worksheets => {
                let places = with_paper(ui, "Worksheet");
                self.worksheets.show(ui, places, cx)
            }
            _ if document.lesson().pages.is_empty() => fill_card(ui, "Pages", |ui| {
                fill_centred(ui, "How to begin", 560.0, |ui| pages::none(ui, cx))
            }),
            TeachTab::Print => {
                let places = with_paper(ui, "Printing");
                self.printing.show(ui, places, document.lesson(), cx)
            }
            TeachTab::Lesson => {
                let [list, form, preview] =
                    cards(ui, [("Pages", 0.21), ("Page", 0.34), ("Preview", 0.45)], is_wide);
                list.card(ui, |ui| self.pages.show(ui, document, cx));
                form.card(ui, |ui| editor::form(ui, document, &mut self.is_projected, cx));
                preview.card(ui, |ui| self.preview.show(ui, document, &mut self.is_projected, cx));
            }
        }
    }

    /// Where a lesson that was sent ends. It is edited only if that is asked for.
    fn overview(&mut self, ui: &mut Ui, lesson: &Lesson, cx: &mut ViewContext<'_>) {
        front(ui, "Lesson", lesson);
        let mut page = None;
        line(ui, "what next", |ui| {
            page = Button::new("Start again").look(Look::Primary).show(ui).clicked().then_some(0);
            if Button::new("Take the course").show(ui).clicked() {
                cx.run(Command::Go(Screen::Learn));
            }
            if Button::new("Edit this lesson").show(ui).clicked() {
                cx.actions.push(Action::GoToLesson);
            }
        });
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, listed) in lesson.pages.iter().enumerate().take(MOST_LISTED) {
            page = page.or(page_line(ui, index + 1, listed, None).then_some(index));
        }
        if let Some(page) = page {
            self.read(lesson, page);
            ui.request_repaint();
        }
    }

    fn toolbar(&mut self, ui: &mut Ui, document: &LessonDocument, cx: &mut ViewContext<'_>) {
        let has_files = cx.saving == Saving::ToDisk;
        let mut status = standing(document, cx.shelf, cx.saving).map(Prose::caption);
        // A phone's line is full with the buttons alone.
        if let Some(status) = status.take_if(|_| !is_narrow(ui)) {
            status.show(ui);
        }
        menu(&Button::new("File").with_menu().show(ui), 360.0, |ui| {
            if menu_item(ui, "Start a new lesson", "", false).clicked() {
                cx.send(FileRequest::Replace(NextLesson::New));
            }
            if has_files && menu_item(ui, "Save as…", &Command::SaveAs.key(ui), false).clicked() {
                cx.run(Command::SaveAs);
            }
            if !has_files
                && cx.shelf.has_own()
                && menu_item(ui, "Delete this lesson…", "", false).clicked()
            {
                cx.send(FileRequest::Delete);
            }
            sources(ui, cx);
        });
        let save =
            Button::new(if has_files { "Save" } else { "Download" }).tip(Command::Save.hint(ui));
        if save.enabled(document.is_unsaved() || document.path().is_none()).show(ui).clicked() {
            cx.run(Command::Save);
        }
        let trial = Button::new(if is_narrow(ui) { "Try" } else { "Try as a pupil" })
            .named("Try as a pupil")
            .tip("Go through it from this page, as someone would by themselves");
        if trial.show(ui).clicked() {
            self.read(document.lesson(), document.selected());
            ui.request_repaint();
        }
        let page = document.selected() + 1;
        if page > 1 && !is_narrow(ui) && Button::new("Present from the start").show(ui).clicked() {
            cx.edit_lesson(LessonEdit::Select(0));
            cx.run(Command::Present);
        }
        let name = Command::Present.name();
        let text =
            if page > 1 && !is_narrow(ui) { format!("From page {page}") } else { name.into() };
        let present = Button::new(text).named(name).look(Look::Primary);
        if present.tip(Command::Present.hint(ui)).show(ui).clicked() {
            cx.run(Command::Present);
        }
        if let Some(status) = status {
            status.show(ui);
        }
    }
}

/// Where the lesson is safe, if there is anything to lose.
fn standing(document: &LessonDocument, shelf: &Shelf, saving: Saving) -> Option<Rich> {
    if saving == Saving::ByDownload {
        return match shelf.trouble() {
            Some(_) => Some(Rich::inked("Not kept ", Ink::N)),
            None => shelf.has_own().then(|| "Kept in this browser ".into()),
        };
    }
    let name = document.path().and_then(Path::file_name);
    let name = name.map(|name| words::both_ends(&name.to_string_lossy(), 24) + "  ");
    if document.is_unsaved() {
        return Some(rich![name.unwrap_or_default(), Rich::inked("Not saved", Ink::N), " "]);
    }
    Some(rich![name?, "Saved "])
}

/// The lines of a menu of lessons to open.
fn sources(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let mut next = menu_item(ui, "Open a file…", &Command::Open.keys(ui), false)
        .clicked()
        .then_some(NextLesson::Chosen);
    let heading = |ui: &mut Ui, text: &str| {
        ui.separator();
        menu_heading(ui, text);
    };
    let has_files = cx.saving == Saving::ToDisk;
    for (place, kept) in cx.shelf.others().enumerate() {
        if place == 0 {
            heading(
                ui,
                if has_files { "Lessons that were not saved" } else { "Kept in this browser" },
            );
        }
        if menu_item(ui, &kept.name(), &kept.when(), false).clicked() {
            next = Some(NextLesson::Kept(kept.path.clone()));
        }
    }
    if !cx.progress.recent.is_empty() {
        heading(ui, "Recent files");
    }
    for path in cx.progress.recent.iter().map(Path::new) {
        let name = words::both_ends(&path.file_name().unwrap_or_default().to_string_lossy(), 34);
        if menu_item(ui, &name, "", false).on_hover_text(path.display().to_string()).clicked() {
            next = Some(NextLesson::File(path.into()));
        }
    }
    heading(ui, "A copy of a ready-made class");
    for (lesson, audience) in classes().iter().zip(CLASS_AUDIENCES) {
        if menu_item(ui, &lesson.title, audience, false).on_hover_text(&lesson.summary).clicked() {
            next = Some(NextLesson::Copy(Box::new(lesson.clone())));
        }
    }
    heading(ui, "A copy of a lesson of the course");
    for (index, (_, lesson)) in course().iter().enumerate() {
        if menu_item(ui, &format!("{}. {}", index + 1, lesson.title), "", false).clicked() {
            next = Some(NextLesson::Copy(Box::new(lesson.clone())));
        }
    }
    if let Some(next) = next {
        cx.send(FileRequest::Replace(next));
    }
}
