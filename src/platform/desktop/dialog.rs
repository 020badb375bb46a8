//! The system's dialogs for choosing a file.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::platform::{DialogAnswer, FileWanted, Job, Wake};

/// rfd answers alike for Cancel and for a system with no dialogs. Nobody cancels this quickly.
const NO_DIALOG: Duration = Duration::from_millis(1200);

pub(crate) struct FileDialog {
    job: Job<Option<PathBuf>>,
    since: Instant,
}

impl FileDialog {
    pub(crate) fn open(wanted: &FileWanted<'_>, wake: &Wake) -> Self {
        let &FileWanted { heading, ending, folder, name, is_one_of_many } = wanted;
        let dialog = rfd::AsyncFileDialog::new()
            .set_title(heading)
            .set_directory(folder)
            .add_filter(ending.to_uppercase(), &[ending]);
        // macOS wants the dialog started from the main thread, and only awaited elsewhere.
        let job = match name {
            Some(name) => awaited(dialog.set_file_name(name).save_file(), wake),
            None if is_one_of_many => awaited(dialog.pick_folder(), wake),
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
