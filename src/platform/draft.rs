//! A copy of the lesson that is being edited, from which it comes back after a crash.

use std::io;
use std::path::{Path, PathBuf};

use super::{Draft, Job, Wake};
use crate::teach::Lesson;

/// Keeps one window's draft up to date, on another thread.
#[derive(Default)]
pub(crate) struct DraftKeeper {
    /// Without a folder, no draft is kept.
    folder: Option<PathBuf>,
    /// The job has the draft while it runs.
    draft: Option<Draft>,
    job: Option<Job<(Option<Draft>, io::Result<()>)>>,
    next: Option<Update>,
}

enum Update {
    Keep(Lesson),
    Discard,
}

impl Update {
    fn apply(self, folder: &Path, draft: Option<Draft>) -> (Option<Draft>, io::Result<()>) {
        match (self, draft) {
            (Self::Keep(lesson), draft) => match draft.map_or_else(|| Draft::new(folder), Ok) {
                Ok(draft) => {
                    let result = draft.keep(&lesson);
                    (Some(draft), result)
                }
                Err(error) => (None, Err(error)),
            },
            (Self::Discard, Some(draft)) => {
                draft.discard();
                (None, Ok(()))
            }
            (Self::Discard, None) => (None, Ok(())),
        }
    }
}

impl DraftKeeper {
    pub(crate) fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, draft: None, job: None, next: None }
    }

    /// Takes up the work of a window that crashed.
    pub(crate) fn recover(&mut self) -> Option<Result<Lesson, String>> {
        Some(Draft::recover(self.folder.as_deref()?)?.map(|(draft, lesson)| {
            self.draft = Some(draft);
            lesson
        }))
    }

    /// With no unsaved lesson, the draft is to be removed.
    pub(crate) fn keep(&mut self, unsaved: Option<&Lesson>) {
        self.next =
            self.folder.as_ref().map(|_| unsaved.cloned().map_or(Update::Discard, Update::Keep));
    }

    pub(crate) fn has_folder(&self) -> bool {
        self.folder.is_some()
    }

    #[cfg(test)]
    pub(crate) fn is_saving(&self) -> bool {
        self.job.is_some() || self.next.is_some()
    }

    /// Takes in a copy that has ended, and starts the next.
    pub(crate) fn tick(&mut self, wake: &Wake) -> Result<(), String> {
        let Some(folder) = self.folder.clone() else { return Ok(()) };
        let mut result = Ok(());
        if let Some(ended) = self.job.as_ref().and_then(Job::poll) {
            self.job = None;
            (self.draft, result) =
                ended.unwrap_or_else(|crashed| (None, Err(io::Error::other(crashed))));
        }
        if let Some(update) = self.next.take_if(|_| self.job.is_none()) {
            let (folder, draft) = (folder.clone(), self.draft.take());
            self.job = Some(Job::start(wake, move || update.apply(&folder, draft)));
        }
        result.map_err(|error| {
            let folder = folder.display();
            format!("No spare copy of the lesson can be kept in {folder}: {error}. Save it often.")
        })
    }
}

impl Drop for DraftKeeper {
    fn drop(&mut self) {
        let draft = self.job.take().and_then(|job| job.wait().ok()?.0).or(self.draft.take());
        if let Some((update, folder)) = self.next.take().zip(self.folder.as_deref()) {
            // The program is ending, so there is nobody to tell of a failure.
            let _ = update.apply(folder, draft);
        }
    }
}
