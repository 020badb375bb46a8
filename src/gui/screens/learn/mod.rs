//! The Learn screen: the course, puzzles, practice, and the glossary.

mod begun;
mod contents;
mod homework;
mod practice;
mod puzzles;
mod sign_in;
mod skills;

use std::sync::Arc;

use eframe::egui::Ui;
use homework::{HomeworkChoice, HomeworkView};
use practice::Practice;
use puzzles::Puzzles;

use super::learners::learner_menu;
use super::reader::LessonReader;
use crate::gui::context::ViewContext;
use crate::gui::theme::is_narrow;
use crate::gui::widgets::{Tab, fill_column, split, tabs};
use crate::teach::{Lesson, Match, Origin, Progress, Round, course};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Section {
    #[default]
    Course,
    Puzzles,
    Practice,
    Glossary,
}

#[derive(Default)]
pub(crate) struct Learn {
    section: Section,
    pub(crate) reader: Option<LessonReader>,
    /// It stands in for the whole screen until it is closed.
    pub(crate) homework: Option<HomeworkView>,
    puzzles: Puzzles,
    practice: Practice,
}

impl Learn {
    /// Opens a lesson of the course where it was left.
    pub(crate) fn take_up(&mut self, index: usize, progress: &Progress) {
        let ((name, lesson), page) = (&course()[index], progress.learner().place_in(index));
        self.reader =
            Some(LessonReader::new(Arc::new(lesson.clone()), Origin::Course(name), page, progress));
        (self.section, self.homework) = (Section::Course, None);
    }

    pub(crate) fn is_at_puzzles(&self) -> bool {
        self.section == Section::Puzzles && self.reader.is_none() && self.homework.is_none()
    }

    pub(crate) fn open_puzzles(&mut self) {
        self.section = Section::Puzzles;
    }

    pub(crate) fn is_at_practice(&self) -> bool {
        self.section == Section::Practice && self.reader.is_none() && self.homework.is_none()
    }

    pub(crate) fn open_practice(&mut self) {
        self.section = Section::Practice;
    }

    /// Whose homework is open.
    pub(crate) fn pupil(&self) -> Option<&str> {
        self.homework.as_ref()?.pupil()
    }

    pub(crate) fn sign_out(&mut self) {
        if let Some(homework) = &mut self.homework {
            homework.sign_out();
            self.reader = None;
        }
    }

    pub(crate) fn close_homework(&mut self) {
        if self.homework.take().is_some() {
            self.reader = None;
        }
    }

    pub(super) fn practise(&mut self, round: Round) {
        *self =
            Self { section: Section::Practice, practice: Practice::of(round), ..Self::default() };
    }

    pub(super) fn change_learner(&mut self) {
        *self = Self { section: self.section, homework: self.homework.take(), ..Self::default() };
    }

    /// The game of the page or the puzzle that is on show.
    pub(super) fn game(&mut self) -> Option<&mut Match> {
        if self.is_at_puzzles() { self.puzzles.game() } else { self.reader.as_mut()?.game() }
    }

    pub(super) fn open_homework(&mut self, lesson: &Lesson) {
        (self.reader, self.homework) = (None, Some(HomeworkView::new(lesson)));
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        if let Some(reader) = &mut self.reader {
            if reader.show(ui, cx) {
                self.reader = None;
            }
            return;
        } else if let Some(homework) = &mut self.homework {
            match homework.show(ui, cx) {
                Some(HomeworkChoice::Read(reader)) => self.reader = Some(*reader),
                Some(HomeworkChoice::Close) => self.homework = None,
                None => {}
            }
            return;
        }
        let (before, learner) = (self.section, cx.progress.learner());
        split(ui, "header", 0.0, |start, end| {
            let course = Tab {
                texts: ["The course", "Course", "Course"],
                ..Tab::new(Section::Course, "The course")
            };
            let sections = [
                course,
                Tab::new(Section::Puzzles, "Puzzles"),
                Tab::new(Section::Practice, "Practice"),
                Tab::new(Section::Glossary, "Glossary"),
            ];
            self.section = tabs(start, Some(self.section), &sections).unwrap_or(self.section);
            begun::homework_menu(end, cx);
            // Elsewhere it is in the bar.
            if is_narrow(end) {
                learner_menu(end, cx);
            }
        });
        fill_column(ui, &format!("{:?} section", self.section), |ui| match self.section {
            Section::Course => {
                if let Some(index) = contents::lessons(ui, learner) {
                    self.take_up(index, cx.progress);
                }
            }
            Section::Puzzles => {
                if self.puzzles.show(ui, cx) {
                    self.practice.begin(None, learner);
                    self.section = Section::Practice;
                }
            }
            Section::Practice => self.practice.show(ui, cx),
            Section::Glossary => contents::glossary(ui),
        });
        if self.section != before || self.reader.is_some() {
            ui.request_repaint();
        }
    }
}
