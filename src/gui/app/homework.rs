//! A pupil's coming and going, and where hand-ins are taken.

use std::time::Duration;

use eframe::egui::{Context, Ui};

use super::{App, Framing};
use crate::gui::action::FileRequest;
use crate::gui::export::Export;
use crate::gui::mode::Screen;
use crate::platform::now;
use crate::teach::{Homework, Received, one_pupils_latest};

/// A pupil who does nothing for so many seconds has probably left.
const ABSENCE: f64 = 20.0 * 60.0;

impl App {
    pub(super) fn sign_out(&mut self) {
        self.screens.learn.sign_out();
        self.files.take_down_message();
    }

    /// It goes by the time before this frame's input, which may be the next pupil's.
    pub(super) fn sign_out_if_absent(&mut self, ctx: &Context) {
        let (now, is_active) = ctx.input(|input| (input.time, !input.events.is_empty()));
        if self.screens.learn.pupil().is_some() && now - self.last_active >= ABSENCE {
            self.sign_out();
        }
        if is_active || self.screens.learn.pupil().is_none() {
            self.last_active = now;
        }
        if self.screens.learn.pupil().is_some() {
            ctx.request_repaint_after(Duration::from_secs_f64(self.last_active + ABSENCE - now));
        }
    }

    /// The marks stand beside the teacher's own lesson, so a pupil's files never lead there.
    pub(super) fn receive(&mut self, files: Vec<Received>) {
        let is_at_homework =
            self.screens.learn.homework.is_some() || self.notes.has_come_for_homework;
        match one_pupils_latest(&files) {
            Some(file) if is_at_homework && self.screens.current != Screen::Teach => {
                self.carry_on_from(file.clone())
            }
            _ => self.mark(files),
        }
    }

    pub(super) fn carry_on_from(&mut self, file: Received) {
        let Some(homework) = &mut self.screens.learn.homework else {
            let advice = "To carry on from a hand-in, first open its homework, under Learn.";
            return self.files.tell(Err(advice.into()));
        };
        homework.carry_on_from(file);
        self.screens.learn.reader = None;
        self.screens.current = Screen::Learn;
        self.frame(Framing::Plain);
    }

    fn mark(&mut self, files: Vec<Received>) {
        self.frame(Framing::Plain);
        self.screens.learn.close_homework();
        self.notes.has_come_for_homework = false;
        self.screens.current = Screen::Teach;
        if let Err(why) = self.screens.teach.receive(files) {
            self.files.tell(Err(why));
        }
    }

    /// Another window may have newer answers.
    pub(super) fn hand_in(&mut self, ui: &Ui, homework: &Homework, pupil: &str) {
        self.catch_up();
        if let Some(book) = self.progress.progress().books.get(pupil) {
            let file = Export::HandIn(Box::new(homework.hand_in(book, now())), pupil.into());
            self.files.run(ui, FileRequest::Make(Box::new(file)));
        }
    }
}
