//! The system's dialogs for choosing a file.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::{Job, Wake};

/// rfd answers alike for Cancel and for a system with no dialogs. Nobody cancels this quickly.
const NO_DIALOG: Duration = Duration::from_millis(1200);

pub(crate) struct FileDialog {
    job: Job<Option<PathBuf>>,
    since: Instant,
}

pub(crate) enum DialogAnswer {
    Path(PathBuf),
    Cancelled,
    /// This system has no dialogs.
    Unavailable,
}

impl FileDialog {
    /// With a `name` to suggest, it asks for a file to write.
    pub(crate) fn open(
        heading: &str,
        ending: &str,
        folder: &Path,
        name: Option<&str>,
        wake: &Wake,
    ) -> Self {
        let dialog = rfd::AsyncFileDialog::new()
            .set_title(heading)
            .set_directory(folder)
            .add_filter(ending.to_uppercase(), &[ending]);
        // macOS wants the dialog started from the main thread, and only awaited elsewhere.
        let job = match name {
            Some(name) => awaited(dialog.set_file_name(name).save_file(), wake),
            None => awaited(dialog.pick_file(), wake),
        };
        Self { job, since: Instant::now() }
    }

    pub(crate) fn poll(&self) -> Option<DialogAnswer> {
        Some(match self.job.poll()? {
            Ok(Some(path)) => DialogAnswer::Path(path),
            Ok(None) if self.since.elapsed() > NO_DIALOG => DialogAnswer::Cancelled,
            Ok(None) | Err(_) => DialogAnswer::Unavailable,
        })
    }
}

fn awaited(
    asked: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static,
    wake: &Wake,
) -> Job<Option<PathBuf>> {
    Job::start(wake, move || Some(pollster::block_on(asked)?.path().to_owned()))
}
