//! The Learn screen: the course, practice, and the glossary.

mod contents;
mod practice;

use std::sync::Arc;

use eframe::egui::{Rect, Ui, vec2};
use practice::Practice;

use super::reader::LessonReader;
use crate::gui::action::Action;
use crate::gui::context::ViewContext;
use crate::gui::theme::PADDING;
use crate::gui::widgets::{Button, Cut, Look, Prose, menu, row};
use crate::teach::{Change, Progress, course};

#[derive(Clone, Copy, Default, PartialEq)]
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

    pub(crate) fn show(&mut self, ui: &mut Ui, mut area: Rect, cx: &mut ViewContext<'_>) {
        if let Some(reader) = &mut self.reader {
            let is_closed = reader.show(ui, area, cx);
            self.reader.take_if(|_| is_closed);
            return;
        }
        area = area.shrink2(vec2(((area.width() - 1640.0) / 2.0).max(0.0), 0.0));
        self.header(ui, area.cut_top(32.0), cx);
        area.cut_top(PADDING - 4.0);
        match self.section {
            Section::Course => {
                if let Some(index) = contents::lessons(ui, area, cx.progress) {
                    self.take_up(index, cx.progress);
                    ui.request_repaint();
                }
            }
            Section::Practice => self.practice.show(ui, area, cx),
            Section::Glossary => contents::glossary(ui, area),
        }
    }

    fn header(&mut self, ui: &mut Ui, mut line: Rect, cx: &mut ViewContext<'_>) {
        let reset = Button::new("Reset progress").with_menu();
        let place = line.cut_right(reset.width(ui));
        let tabs = &mut row(ui, "sections", line);
        tabs.spacing_mut().item_spacing.x = 2.0;
        for (section, name) in [
            (Section::Course, "The course"),
            (Section::Practice, "Practice"),
            (Section::Glossary, "Glossary"),
        ] {
            if Button::new(name).look(Look::Tab(self.section == section)).show(tabs).clicked() {
                self.section = section;
                ui.request_repaint();
            }
        }
        menu(&reset.at(ui, ui.scope_id().with("reset"), place), 260.0, |ui| {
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
