//! The Learn screen: the course, practice, and the glossary.

mod contents;
mod practice;

use std::sync::Arc;

use eframe::egui::Ui;
use practice::Practice;

use super::reader::LessonReader;
use crate::gui::action::Action;
use crate::gui::context::ViewContext;
use crate::gui::theme::is_narrow;
use crate::gui::widgets::{Button, Look, Prose, Tab, fill_column, menu, split, tabs};
use crate::teach::{Change, Progress, course};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Section {
    #[default]
    Course,
    Practice,
    Glossary,
}

#[derive(Default)]
pub(crate) struct Learn {
    section: Section,
    pub(crate) reader: Option<LessonReader>,
    practice: Practice,
}

impl Learn {
    /// Opens a lesson of the course where it was left, or else at its first page still to do.
    pub(crate) fn take_up(&mut self, index: usize, progress: &Progress) {
        let (name, lesson) = &course()[index];
        let record = progress.lessons.get(*name).cloned().unwrap_or_default();
        let undone = (0..lesson.pages.len()).find(|page| !record.done.contains(page));
        let page = if record.done.contains(&record.page) || record.page + 1 >= lesson.pages.len() {
            undone.unwrap_or(0)
        } else {
            record.page
        };
        self.reader = Some(LessonReader::new(Arc::new(lesson.clone()), Some(name), page));
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        if let Some(reader) = &mut self.reader {
            let is_closed = reader.show(ui, cx);
            self.reader.take_if(|_| is_closed);
            return;
        }
        split(ui, "header", 0.0, |start, end| self.header(start, end, cx));
        fill_column(ui, &format!("{:?} section", self.section), |ui| match self.section {
            Section::Course => {
                if let Some(index) = contents::lessons(ui, cx.progress) {
                    self.take_up(index, cx.progress);
                    ui.request_repaint();
                }
            }
            Section::Practice => self.practice.show(ui, cx),
            Section::Glossary => contents::glossary(ui),
        });
    }

    fn header(&mut self, ui: &mut Ui, end: &mut Ui, cx: &mut ViewContext<'_>) {
        let sections = [
            Tab {
                texts: ["The course", "Course", "Course"],
                ..Tab::new(Section::Course, "The course")
            },
            Tab::new(Section::Practice, "Practice"),
            Tab::new(Section::Glossary, "Glossary"),
        ];
        if let Some(section) = tabs(ui, Some(self.section), &sections) {
            self.section = section;
            ui.request_repaint();
        }
        let reset = Button::new(if is_narrow(ui) { "Reset" } else { "Reset progress" })
            .named("Reset progress")
            .with_menu();
        menu(&reset.show(end), 260.0, |ui| {
            Prose::new(
                "This forgets which pages you have done, and your practice scores. It \
                 cannot be undone.",
            )
            .show(ui);
            ui.add_space(6.0);
            if Button::new("Forget them").look(Look::Primary).show(ui).clicked() {
                cx.actions.push(Action::Record(Change::Reset));
                ui.close();
            }
        });
    }
}
