//! Writes lessons and exports on another thread, and takes in what comes of it.

use eframe::egui::Context;

use super::chooser::Chooser;
use super::{FileActions, PathUse, file_name};
use crate::gui::action::{Action, NextLesson};
use crate::gui::engine::repainter;
use crate::platform::{Crashed, HAS_PATHS, Job, LessonFile};
use crate::teach::Change;

/// A page cannot tell whether a download was saved, or under what name.
fn news_of(names: &str) -> String {
    if HAS_PATHS {
        format!("Saved {names}.")
    } else {
        format!("Look for {names} in your downloads.")
    }
}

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
        self.writing.job.is_some() || self.shelf.is_saving()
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
                self.tell_of_export(news_of(&names), warning)
            }
            (Ok(Written::HandIn(name, receipt)), _) => {
                self.tell(Ok(news_of(&name)));
                self.actions.push(Action::Record(receipt));
            }
            (Ok(Written::Lesson(file, then)), _) => {
                self.tell(Ok(news_of(&file_name(&file.path))));
                self.saved(ctx, file, then);
            }
            (Err(why), Some((mut chooser, purpose))) => {
                chooser.fault = Some(why);
                self.chooser = Some((chooser, purpose));
            }
            (Err(why), None) => self.tell(Err(why)),
        }
    }
}
