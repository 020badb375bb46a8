//! Files that come in: lessons to edit, homework to do, and hand-ins to mark.

use std::path::{Path, PathBuf};

use eframe::egui::Context;

use super::chooser::PathPrompt;
use super::lessons::Doubt;
use super::{FileActions, PathUse, file_name, used};
use crate::figure::words;
use crate::gui::action::{Action, NextLesson};
use crate::platform::{
    HAS_PATHS, LessonFile, arrived_files, files_in, has_ending, has_hand_ins, read_hand_ins,
};
use crate::teach::one_pupils_latest;

impl FileActions {
    pub(super) fn ask_what_to_open(&mut self, ctx: &Context) {
        let prompt =
            PathPrompt { heading: "Open a lesson".into(), ending: "toml", ..PathPrompt::default() };
        self.choose(ctx, prompt, PathUse::Open);
    }

    pub(super) fn open(&mut self, ctx: &Context, path: &Path) {
        match LessonFile::open(path) {
            Ok(file) => self.opened(ctx, file),
            Err(why) => self.tell(Err(why)),
        }
    }

    /// Homework never takes the place of the lesson in hand, so only a lesson has to ask first.
    pub(super) fn opened(&mut self, ctx: &Context, file: LessonFile) {
        if file.lesson.is_homework {
            self.folder = file.path.parent().map(Path::to_owned);
            self.actions.extend(used(&file.path));
            self.actions.push(Action::OpenHomework(Box::new(file.lesson)));
        } else if self.must_ask_first() {
            (self.doubt, self.chooser) = (Some(Doubt::Unsaved(NextLesson::File(file.path))), None);
        } else {
            self.take_up(file);
            self.actions.push(Action::GoToLesson);
        }
        ctx.request_repaint();
    }

    pub(super) fn take_up(&mut self, file: LessonFile) {
        if let [first, others @ ..] = &file.warnings[..] {
            let more = if others.is_empty() {
                String::new()
            } else {
                format!(" (And {}.)", words::count(others.len(), "more warning"))
            };
            self.tell(Err(format!("{} is open, but see {first}{more}", file_name(&file.path))));
        }
        self.start(file.lesson.clone(), Some(file));
        if HAS_PATHS {
            self.remember();
        } else {
            self.keep_copy();
        }
    }

    /// Among several files, whatever is no lesson is taken for a hand-in, and named if it is none.
    pub(super) fn take_dropped(&mut self, ctx: &Context) {
        let dropped = ctx.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
        let dropped: Vec<PathBuf> =
            dropped.iter().map(|file| file.path().to_owned()).chain(arrived_files()).collect();
        let is_lesson = |path: &PathBuf| match dropped.len() {
            1 => !has_hand_ins(path),
            _ => has_ending(path, "toml"),
        };
        let (lessons, others): (Vec<_>, Vec<_>) = dropped.iter().cloned().partition(is_lesson);
        if let Some(path) = lessons.first() {
            self.finish_writing(ctx);
            self.open(ctx, path);
        }
        if !others.is_empty()
            && let Err(why) = self.collect(others)
        {
            self.tell(Err(why));
        }
    }

    pub(super) fn ask_for_hand_ins(&mut self, ctx: &Context) {
        let heading = if HAS_PATHS {
            "Choose the folder of hand-ins"
        } else {
            "Choose the hand-ins, or a zip file of them"
        };
        let heading = heading.into();
        self.choose(
            ctx,
            PathPrompt { heading, ending: "json", is_for_a_folder: true, ..PathPrompt::default() },
            PathUse::Collect,
        );
    }

    pub(super) fn ask_for_own_hand_in(&mut self, ctx: &Context) {
        let heading = "Choose the file that you handed in".into();
        self.choose(
            ctx,
            PathPrompt { heading, ending: "json", ..PathPrompt::default() },
            PathUse::FindHandIn,
        );
    }

    pub(super) fn take_own_hand_in(&mut self, path: PathBuf) -> Result<(), String> {
        let files = read_hand_ins(&[path])?;
        let own = one_pupils_latest(&files).ok_or("Choose one file: the hand-in that you made.")?;
        self.actions.push(Action::CarryOnFrom(Box::new(own.clone())));
        Ok(())
    }

    /// A hand-in stands for its whole folder. A browser names one of the files that were chosen.
    pub(super) fn collect_beside(&mut self, path: &Path) -> Result<(), String> {
        let beside = path.parent().and_then(files_in).filter(|all| all.iter().any(|it| it == path));
        let is_one_hand_in = has_ending(path, "json");
        match beside {
            Some(chosen) if !HAS_PATHS => self.collect(chosen),
            Some(_) if is_one_hand_in => {
                self.collect(Vec::from_iter(path.parent().map(Path::to_owned)))
            }
            None if files_in(path).is_none() => Err("There is no such file or folder.".into()),
            _ => self.collect(vec![path.into()]),
        }
    }

    pub(super) fn collect(&mut self, mut paths: Vec<PathBuf>) -> Result<(), String> {
        // A copy's name is the longer, and it is the one to be left out.
        paths.sort_by_key(|path| path.as_os_str().len());
        let files = Some(read_hand_ins(&paths)?).filter(|files| !files.is_empty());
        self.actions.push(Action::Receive(
            files.ok_or("That has no hand-ins in it. Their names end in .json.")?,
        ));
        Ok(())
    }
}
