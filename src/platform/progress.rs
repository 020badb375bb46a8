//! The file that keeps a learner's progress.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::{
    is_file, keep_learner_for_this_tab, learner_of_this_tab, lock, now, random_name, read, rename,
    write_atomically,
};
use crate::platform::{Crashed, Job, Wake};
use crate::teach::{Change, MAX_PROGRESS, Progress, Stamp};

const NAME: &str = "progress.json";

/// Each change is applied to the file as it then stands, under a lock. So a second window adds to
/// what the first has saved, and a file that cannot be understood is never written over.
#[derive(Default)]
pub(crate) struct ProgressFile {
    /// Without a folder, progress lasts only as long as the window.
    folder: Option<PathBuf>,
    progress: Progress,
    unsaved: Vec<Entered>,
    /// Whether there has been a change since the last save began, and that save with its changes.
    is_due: bool,
    saving: Option<(Job<Loaded>, Vec<Entered>)>,
    trouble: Option<String>,
    /// Of the last change.
    stamp: Stamp,
}

/// A change, and the learner who made it. Another window may have another learner.
type Entered = (String, Change);

fn apply(progress: &mut Progress, changes: &[Entered]) {
    for (learner, change) in changes {
        progress.current.clone_from(learner);
        progress.apply(change);
    }
}

/// Reads a file of progress that a learner has brought along.
pub(crate) fn read_progress(path: &Path) -> Result<Progress, String> {
    Progress::read(
        &read(path, MAX_PROGRESS).map_err(|error| format!("could not be read: {error}"))?,
    )
}

type Loaded = Result<Progress, LoadFault>;

enum LoadFault {
    /// What is wrong with the file's contents.
    Unusable(String),
    Io(io::Error),
}

impl From<io::Error> for LoadFault {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

fn load(folder: &Path) -> Loaded {
    match read(&folder.join(NAME), MAX_PROGRESS) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Progress::default()),
        bytes => Progress::read(&bytes?).map_err(LoadFault::Unusable),
    }
}

fn save(folder: &Path, changes: &[Entered]) -> Loaded {
    let _lock = lock(folder)?;
    let mut progress = match load(folder) {
        // Starting afresh is asked for, but the old file is still only set aside.
        Err(LoadFault::Unusable(_))
            if changes.iter().any(|(_, change)| *change == Change::Reset) =>
        {
            let mut names =
                (1..).map(|number| folder.join(format!("progress-unread-{number}.json")));
            rename(
                &folder.join(NAME),
                &names.find(|name| is_file(name).is_err()).unwrap_or_default(),
            )?;
            Progress::default()
        }
        loaded => loaded?,
    };
    apply(&mut progress, changes);
    write_atomically(&folder.join(NAME), progress.written().as_bytes())?;
    Ok(progress)
}

impl Drop for ProgressFile {
    fn drop(&mut self) {
        self.flush();
    }
}

impl ProgressFile {
    pub(crate) fn open(folder: PathBuf) -> Self {
        let (mut file, loaded) = (Self::default(), load(&folder));
        file.folder = Some(folder);
        let last_learner = || Some(loaded.as_ref().ok()?.current.clone());
        file.progress.current = learner_of_this_tab().or_else(last_learner).unwrap_or_default();
        keep_learner_for_this_tab(&file.progress.current);
        file.take(loaded);
        file
    }

    pub(crate) fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The user's data folder, if anything is kept.
    pub(crate) fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// Why progress is not being saved, if it is not.
    pub(crate) fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    pub(crate) fn record(&mut self, change: Change) {
        let before = self.progress.current.clone();
        self.enter(change);
        if self.progress.current != before {
            keep_learner_for_this_tab(&self.progress.current);
        }
        let learner = self.progress.learners.get(&self.progress.current);
        if learner.is_some_and(|learner| learner.ids.is_empty()) {
            self.enter(Change::Identify(random_name()));
        }
    }

    fn enter(&mut self, mut change: Change) {
        if self.stamp.edit == 0 {
            self.stamp.author = random_name();
        }
        self.stamp.edit += 1;
        self.stamp.time = now().timestamp().unsigned_abs();
        change.sign(&self.stamp);

        let learner = self.progress.current.clone();
        self.progress.apply(&change);
        if self.folder.is_some() {
            self.unsaved.retain(|(whose, earlier)| *whose != learner || !change.outdates(earlier));
            self.unsaved.push((learner, change));
            self.is_due = true;
        }
    }

    #[cfg(test)]
    pub(crate) fn is_saving(&self) -> bool {
        self.is_due || self.saving.is_some()
    }

    /// Takes in a save that has ended, and starts the next.
    pub(crate) fn tick(&mut self, wake: &Wake) {
        if let Some(result) = self.saving.as_ref().and_then(|(job, _)| job.poll())
            && let Some((_, changes)) = self.saving.take()
        {
            self.saved(result, changes);
        }
        if self.saving.is_none()
            && let Some((folder, changes)) = self.take_due()
        {
            let copy = changes.clone();
            self.saving = Some((Job::start(wake, move || save(&folder, &copy)), changes));
        }
    }

    /// Whether there are changes that a save has failed to store.
    pub(crate) fn is_stuck(&self) -> bool {
        self.trouble.is_some() && (self.saving.is_some() || !self.unsaved.is_empty())
    }

    pub(crate) fn retry(&mut self) {
        self.is_due |= !self.unsaved.is_empty();
    }

    /// Takes in what other windows have saved.
    pub(crate) fn look_again(&mut self) {
        self.flush();
        if self.unsaved.is_empty()
            && let Some(folder) = &self.folder
        {
            self.take(load(folder));
        }
    }

    /// Saves everything before it returns.
    pub(crate) fn flush(&mut self) {
        if let Some((job, changes)) = self.saving.take() {
            self.saved(job.wait(), changes);
        }
        self.retry();
        if let Some((folder, changes)) = self.take_due() {
            self.saved(Ok(save(&folder, &changes)), changes);
        }
    }

    fn take_due(&mut self) -> Option<(PathBuf, Vec<Entered>)> {
        let folder = self.folder.clone().filter(|_| std::mem::take(&mut self.is_due))?;
        Some((folder, std::mem::take(&mut self.unsaved)))
    }

    /// Changes that could not be saved wait for the next try.
    fn saved(&mut self, result: Result<Loaded, Crashed>, changes: Vec<Entered>) {
        let result = result.unwrap_or_else(|crashed| Err(io::Error::other(crashed).into()));
        if result.is_err() {
            self.unsaved.splice(0..0, changes);
        }
        self.take(result);
    }

    fn take(&mut self, result: Loaded) {
        let path = self.folder.clone().unwrap_or_default().join(NAME);
        match result {
            Ok(mut progress) => {
                apply(&mut progress, &self.unsaved);
                progress.current = std::mem::take(&mut self.progress.current);
                (self.progress, self.trouble) = (progress, None);
            }
            Err(LoadFault::Unusable(why)) => {
                self.trouble = Some(format!(
                    "Progress is not being saved: {} {why}, and is left as it is. “Forget this \
                     learner”, in the learner’s menu, sets it aside.",
                    path.display()
                ))
            }
            Err(LoadFault::Io(error)) => {
                self.trouble =
                    Some(format!("Progress is not being saved in {}: {error}.", path.display()))
            }
        }
    }
}
