//! Nimlab's own copies of the lessons that are being made.
//!
//! A copy is an ordinary lesson file, named after its last change and its first copy. It is never written over: a
//! change makes a new file, and then removes the one that it came from. So two windows need no lock. If
//! both go on from one copy, both lessons are kept.

use std::io;
use std::path::{Path, PathBuf};

use chrono::{DateTime, Local};
use itertools::Itertools;

use super::{
    Job, LessonFile, Wake, files_in, make_folder, now, random_name, read, remove, write_atomically,
};
use crate::figure::words;
use crate::teach::{Lesson, MAX_LESSON};

const PREFIX: &str = "lesson-";
/// A copy from format 2 has no time in its name.
const OLD_PREFIX: &str = "draft-";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct KeptLesson {
    pub(crate) path: PathBuf,
    title: String,
    /// In milliseconds since 1970.
    changed: Option<i64>,
}

impl KeptLesson {
    fn at(path: PathBuf) -> Option<Self> {
        let stem = path.file_name()?.to_str()?.strip_suffix(".toml")?;
        let changed = match stem.strip_prefix(PREFIX) {
            Some(rest) => Some(rest.split('-').next()?.parse().ok()?),
            None if stem.starts_with(OLD_PREFIX) => None,
            None => return None,
        };
        let title = || {
            let file: toml::Table = toml::from_slice(&read(&path, MAX_LESSON).ok()?).ok()?;
            Some(file.get("title")?.as_str()?.to_owned())
        };
        Some(Self { title: title().unwrap_or_default(), path, changed })
    }

    pub(crate) fn name(&self) -> String {
        if self.title.is_empty() { "No title".into() } else { words::both_ends(&self.title, 60) }
    }

    pub(crate) fn when(&self) -> String {
        let time = self.changed.and_then(DateTime::from_timestamp_millis);
        time.map(|time| time.with_timezone(&Local).format("%Y-%m-%d %H:%M").to_string())
            .unwrap_or_default()
    }
}

/// The part of a copy's name that all later copies of that lesson have too.
fn family_of(path: &Path) -> Option<&str> {
    path.file_stem()?.to_str()?.strip_prefix(PREFIX)?.split('-').nth(1)
}

enum Update {
    Keep(Box<Lesson>),
    Discard,
    /// The window has gone on to another lesson, which may have this copy.
    TurnTo(Option<PathBuf>),
}

#[derive(Clone, Default)]
struct Contents {
    folder: PathBuf,
    /// The copy of the lesson that this window has.
    own: Option<PathBuf>,
    /// The newest first.
    all: Vec<KeptLesson>,
}

impl Contents {
    fn look(&mut self) {
        let known = std::mem::take(&mut self.all);
        let listed = |path: PathBuf| match known.iter().find(|kept| kept.path == path) {
            Some(kept) => Some(kept.clone()),
            None => KeptLesson::at(path),
        };
        let files = files_in(&self.folder).unwrap_or_default().into_iter().sorted();
        self.all = files.filter_map(listed).collect();
        self.all.sort_by_key(|kept| std::cmp::Reverse(kept.changed));
    }

    fn keep(&mut self, lesson: &Lesson) -> io::Result<()> {
        self.look();
        // It must be the newest even if the clock has been put back.
        let after_the_newest =
            self.all.first().and_then(|kept| kept.changed).map_or(0, |time| time.saturating_add(1));
        let time = now().timestamp_millis().max(after_the_newest);
        let family =
            self.own.as_deref().and_then(family_of).map_or_else(random_name, str::to_owned);
        let path = self.folder.join(format!("{PREFIX}{time}-{family}-{}.toml", random_name()));

        make_folder(&self.folder)?;
        write_atomically(&path, lesson.written().as_bytes())?;
        self.discard();
        self.own = Some(path);
        Ok(())
    }

    fn discard(&mut self) {
        if let Some(path) = self.own.take() {
            // Another window may have gone on from it. At worst, an older copy stays in the list.
            let _ = remove(&path);
        }
    }

    fn updated(mut self, updates: Vec<Update>) -> (Self, io::Result<()>) {
        let mut result = Ok(());
        for update in updates {
            match update {
                Update::Keep(lesson) => result = self.keep(&lesson),
                Update::Discard => self.discard(),
                Update::TurnTo(path) => self.own = path,
            }
        }
        self.look();
        (self, result)
    }
}

/// It writes on another thread.
#[derive(Default)]
pub(crate) struct Shelf {
    /// Without a data folder there are none, and nothing is kept.
    contents: Option<Contents>,
    job: Option<Job<(Contents, io::Result<()>)>>,
    waiting: Vec<Update>,
    trouble: Option<String>,
}

impl Shelf {
    pub(crate) fn new(folder: Option<&Path>) -> Self {
        let mut shelf = Self::default();
        shelf.contents =
            folder.map(|folder| Contents { folder: folder.into(), ..Contents::default() });
        shelf.look_again();
        shelf
    }

    /// Sees what other windows have kept.
    pub(crate) fn look_again(&mut self) {
        if let Some(contents) = &mut self.contents {
            contents.look();
        }
    }

    /// All but the lesson that this window has, the newest first.
    pub(crate) fn others(&self) -> impl Iterator<Item = &KeptLesson> {
        let contents = self.contents.iter();
        contents.flat_map(|it| it.all.iter().filter(|kept| Some(&kept.path) != it.own.as_ref()))
    }

    /// What another window has made of this one's lesson, if this one has done nothing to it since.
    pub(crate) fn successor(&self) -> Option<&Path> {
        let contents = self.contents.as_ref()?;
        let own = contents.own.as_deref()?;
        if self.is_saving()
            || self.trouble.is_some()
            || contents.all.iter().any(|kept| kept.path == own)
        {
            return None;
        }
        let family = family_of(own)?;
        contents
            .all
            .iter()
            .map(|kept| kept.path.as_path())
            .find(|path| family_of(path) == Some(family))
    }

    /// Whether the lesson that this window has is on it.
    pub(crate) fn has_own(&self) -> bool {
        self.trouble.is_none()
            && self.contents.as_ref().is_some_and(|contents| contents.own.is_some())
    }

    /// Why the last copy could not be kept.
    pub(crate) fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    pub(crate) fn is_open(&self) -> bool {
        self.contents.is_some()
    }

    pub(crate) fn is_saving(&self) -> bool {
        self.job.is_some() || !self.waiting.is_empty()
    }

    pub(crate) fn read(path: &Path) -> Result<Lesson, String> {
        Ok(LessonFile::open(path)?.lesson)
    }

    pub(crate) fn keep(&mut self, lesson: &Lesson) {
        self.waiting.pop_if(|last| matches!(last, Update::Keep(_)));
        self.ask_for(Update::Keep(Box::new(lesson.clone())));
    }

    pub(crate) fn discard(&mut self) {
        self.ask_for(Update::Discard);
    }

    /// Leaves the copy of the last lesson where it is. `copy` is that of the next, if it has one.
    pub(crate) fn turn_to(&mut self, copy: Option<PathBuf>) {
        self.ask_for(Update::TurnTo(copy));
    }

    fn ask_for(&mut self, update: Update) {
        if self.is_open() {
            self.waiting.push(update);
        }
    }

    /// Takes in an update that has ended, and starts the next.
    pub(crate) fn tick(&mut self, wake: &Wake) {
        if let Some(ended) = self.job.as_ref().and_then(Job::poll) {
            self.job = None;
            self.trouble = match ended {
                Ok((contents, result)) => {
                    self.contents = Some(contents);
                    result.err().map(|error| error.to_string())
                }
                Err(crashed) => Some(crashed.to_string()),
            };
        }
        if self.job.is_none()
            && !self.waiting.is_empty()
            && let Some(contents) = self.contents.clone()
        {
            let updates = std::mem::take(&mut self.waiting);
            self.job = Some(Job::start(wake, move || contents.updated(updates)));
        }
    }
}

impl Drop for Shelf {
    fn drop(&mut self) {
        let ended = self.job.take().and_then(|job| job.wait().ok());
        if let Some(contents) = ended.map(|(contents, _)| contents).or(self.contents.take()) {
            // The program is ending, so there is nobody to tell of a failure.
            let _ = contents.updated(std::mem::take(&mut self.waiting));
        }
    }
}
