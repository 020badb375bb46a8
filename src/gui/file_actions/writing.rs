//! Writes lessons, drafts and exports on another thread, and takes in what comes of it.

use std::time::Duration;

use eframe::egui::Context;

use super::chooser::Chooser;
use super::{FileActions, PathUse, file_name};
use crate::gui::action::{Action, FileRequest, NextLesson};
use crate::gui::engine::repainter;
use crate::platform::{Crashed, Job, LessonFile};
use crate::teach::Change;

/// The most seconds that a change waits to be copied to the draft.
const DRAFT_DELAY: f64 = 1.0;

pub(super) enum Written {
    Lesson(LessonFile, Option<NextLesson>),
    /// The names of the files, and any warning about them.
    Export(String, Option<String>),
    /// The name of a hand-in, and what puts it on record.
    HandIn(String, Change),
}

#[derive(Default)]
pub(super) struct Writing {
    job: Option<Job<Result<Written, String>>>,
    /// Where to ask for another path, if this one fails.
    chooser: Option<(Chooser, PathUse)>,
}

/// The program must not end in the middle of a file.
impl Drop for Writing {
    fn drop(&mut self) {
        let _ = self.job.take().map(Job::wait);
    }
}

impl FileActions {
    #[cfg(test)]
    pub(crate) fn is_saving(&self) -> bool {
        self.writing.job.is_some() || self.drafts.is_saving()
    }

    pub(super) fn write(
        &mut self,
        ctx: &Context,
        chooser: Option<(Chooser, PathUse)>,
        work: impl FnOnce() -> Result<Written, String> + Send + 'static,
    ) {
        self.finish_writing(ctx);
        self.writing = Writing { job: Some(Job::start(&repainter(ctx), work)), chooser };
    }

    pub(super) fn poll_writing(&mut self, ctx: &Context) {
        if let Some(result) = self.writing.job.as_ref().and_then(Job::poll) {
            self.writing.job = None;
            self.written(ctx, result);
        }
    }

    pub(super) fn finish_writing(&mut self, ctx: &Context) {
        if let Some(job) = self.writing.job.take() {
            self.written(ctx, job.wait());
        }
    }

    fn written(&mut self, ctx: &Context, result: Result<Result<Written, String>, Crashed>) {
        ctx.request_repaint();
        match (
            result.unwrap_or_else(|crashed| Err(crashed.to_string())),
            self.writing.chooser.take(),
        ) {
            (Ok(Written::Export(names, warning)), _) => {
                self.tell_of_export(format!("Saved {names}."), warning)
            }
            (Ok(Written::HandIn(name, receipt)), _) => {
                self.tell(Ok(format!("Saved {name}.")));
                self.actions.push(Action::Record(receipt));
            }
            (Ok(Written::Lesson(file, then)), _) => {
                self.tell(Ok(format!("Saved {}.", file_name(&file.path))));
                self.document.saved_as(file);
                self.keep_draft();
                self.remember();
                if let Some(next) = then {
                    self.run(ctx, FileRequest::Replace(next));
                }
            }
            (Err(why), Some((mut chooser, purpose))) => {
                chooser.fault = Some(why);
                self.chooser = Some((chooser, purpose));
            }
            (Err(why), None) => self.tell(Err(why)),
        }
    }

    /// Brings the draft up to date when that is due.
    pub(super) fn tick_draft(&mut self, ctx: &Context) -> Result<(), String> {
        if self.document.is_touched && self.drafts.has_folder() {
            let now = ctx.input(|input| input.time);
            match *self.draft_due.get_or_insert(now + DRAFT_DELAY) - now {
                ..=0.0 => self.keep_draft(),
                wait => ctx.request_repaint_after(Duration::from_secs_f64(wait)),
            }
        }
        self.drafts.tick(&repainter(ctx))
    }

    pub(crate) fn keep_draft(&mut self) {
        (self.document.is_touched, self.draft_due) = (false, None);
        self.drafts.keep(self.document.is_unsaved().then(|| self.document.lesson()));
    }
}
