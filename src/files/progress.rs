//! The file that keeps a learner's progress.

use std::fs::{
    File, {self},
};
use std::io::{
    ErrorKind, {self},
};
use std::path::{Path, PathBuf};

use super::write_atomically;
use crate::teach::{Change, Progress};

const NAME: &str = "progress.json";

/// Each change is applied to the file as it then stands, under a lock. So a second window adds to
/// what the first has saved, and a file that cannot be understood is never written over.
#[derive(Default)]
pub(crate) struct ProgressFile {
    /// Without a folder, progress lasts only as long as the window.
    folder: Option<PathBuf>,
    progress: Progress,
    unsaved: Vec<Change>,
    trouble: Option<String>,
}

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

fn load(folder: &Path) -> Result<Progress, LoadFault> {
    match fs::read(folder.join(NAME)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Progress::default()),
        bytes => Progress::read(&bytes?).map_err(LoadFault::Unusable),
    }
}

impl ProgressFile {
    pub(crate) fn open(folder: PathBuf) -> Self {
        let mut file = Self { folder: Some(folder.clone()), ..Self::default() };
        file.take(load(&folder), &folder);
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
        self.progress.apply(&change);
        let Some(folder) = self.folder.clone() else { return };
        self.unsaved.retain(|earlier| {
            !matches!((earlier, &change), (Change::Position(_), Change::Position(_)))
        });
        self.unsaved.push(change);
        self.take(self.save(&folder), &folder);
    }

    fn save(&self, folder: &Path) -> Result<Progress, LoadFault> {
        fs::create_dir_all(folder)?;
        let lock = File::create(folder.join("progress.lock"))?;
        lock.lock()?;
        let mut progress = match load(folder) {
            // Starting afresh is asked for, but the old file is still only set aside.
            Err(LoadFault::Unusable(_)) if self.unsaved.last() == Some(&Change::Reset) => {
                let mut names =
                    (1..).map(|number| folder.join(format!("progress-unread-{number}.json")));
                fs::rename(
                    folder.join(NAME),
                    names.find(|name| !name.exists()).unwrap_or_default(),
                )?;
                Progress::default()
            }
            loaded => loaded?,
        };
        self.unsaved.iter().for_each(|change| progress.apply(change));
        write_atomically(&folder.join(NAME), progress.written().as_bytes())?;
        Ok(progress)
    }

    fn take(&mut self, result: Result<Progress, LoadFault>, folder: &Path) {
        let path = folder.join(NAME);
        match result {
            Ok(progress) => {
                (self.progress, self.unsaved, self.trouble) = (progress, Vec::new(), None)
            }
            Err(LoadFault::Unusable(why)) => {
                self.trouble = Some(format!(
                    "Progress is not being saved: {} {why}, and is left as it is. Reset progress, under Learn, sets it aside.",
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
