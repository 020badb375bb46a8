//! The lesson in hand: saving it, keeping a copy of it, and giving it up for another.
//!
//! A desktop has files, so a copy is kept only of what is not saved. A page cannot tell whether a download
//! was saved, so in a browser the copy is the lesson, and stays until it is deleted.

use std::path::Path;
use std::time::Duration;

use eframe::egui::{Context, Ui, ViewportCommand};

use super::chooser::PathPrompt;
use super::dialog::{choice, dialog};
use super::writing::Written;
use super::{FileActions, PathUse, used};
use crate::figure::words;
use crate::gui::action::{Action, FileRequest, NextLesson};
use crate::gui::engine::repainter;
use crate::gui::lesson_document::LessonDocument;
use crate::gui::widgets::Prose;
use crate::platform::{HAS_PATHS, LessonFile, Shelf};
use crate::teach::Lesson;

/// The most seconds that a change waits to be copied. A tab may be reloaded at any moment.
const COPY_DELAY: f64 = if HAS_PATHS { 1.0 } else { 0.0 };

/// What waits for the user's word.
#[derive(Clone)]
pub(super) enum Doubt {
    Unsaved(NextLesson),
    /// Saving would drop the comments in the file. With what is to follow the save.
    Comments(Option<NextLesson>),
    Deleting,
}

impl FileActions {
    pub(super) fn take_up_the_newest(&mut self) {
        let Some(newest) = self.shelf.others().next().map(|kept| kept.path.clone()) else { return };
        match Shelf::read(&newest) {
            Ok(lesson) => {
                self.go_on_from(&newest, lesson);
                if HAS_PATHS {
                    self.tell_of_lesson(Err("Your unsaved lesson has been recovered.".into()));
                }
            }
            Err(why) => self.tell(Err(format!(
                "A lesson could not be recovered, and is left where it is. {why}"
            ))),
        }
    }

    /// Follows another window's edits of the lesson in hand, so that the two do not part ways.
    pub(crate) fn catch_up(&mut self) {
        self.shelf.look_again();
        if !self.document.is_touched
            && self.document.file().is_none()
            && let Some(copy) = self.shelf.successor().map(Path::to_owned)
            && let Ok(lesson) = Shelf::read(&copy)
        {
            self.go_on_from(&copy, lesson);
        }
    }

    fn go_on_from(&mut self, copy: &Path, lesson: Lesson) {
        self.shelf.turn_to(Some(copy.into()));
        self.document = LessonDocument::recovered(lesson);
    }

    /// Whether giving up the lesson would lose something, or leave its file out of date.
    pub(super) fn must_ask_first(&self) -> bool {
        self.document.is_unsaved() && (HAS_PATHS || self.shelf.trouble().is_some())
    }

    /// Whether a change has yet to reach the shelf.
    pub(crate) fn is_lesson_at_risk(&self) -> bool {
        self.document.is_unsaved() && (self.document.is_touched || self.shelf.trouble().is_some())
    }

    /// Saves to the lesson's file, or else asks for one.
    pub(super) fn save(&mut self, ctx: &Context, then: Option<NextLesson>) {
        match self.document.file() {
            None => self.save_as(ctx, then),
            Some(file) if file.has_comments() => self.doubt = Some(Doubt::Comments(then)),
            Some(_) => self.replace_the_file(ctx, then),
        }
    }

    fn replace_the_file(&mut self, ctx: &Context, then: Option<NextLesson>) {
        let Some(file) = self.document.file().cloned() else { return };
        let lesson = self.document.lesson().clone();
        self.write(ctx, None, move || Ok(Written::Lesson(file.replaced_by(&lesson)?, then)));
    }

    pub(super) fn save_as(&mut self, ctx: &Context, then: Option<NextLesson>) {
        let name = Some(self.document.lesson().title.clone());
        let prompt = PathPrompt {
            heading: "Save the lesson".into(),
            ending: "toml",
            name,
            ..PathPrompt::default()
        };
        self.choose(ctx, prompt, PathUse::Save { then });
    }

    pub(super) fn saved(&mut self, ctx: &Context, file: LessonFile, then: Option<NextLesson>) {
        if HAS_PATHS {
            self.document.saved_as(file);
            self.remember();
        }
        self.keep_copy();
        match then {
            Some(next) if HAS_PATHS => self.run(ctx, FileRequest::Replace(next)),
            // Only the user can see whether the download arrived, so they are asked again.
            Some(next) => self.doubt = Some(Doubt::Unsaved(next)),
            None => {}
        }
    }

    pub(super) fn remember(&mut self) {
        let path = self.document.path();
        self.folder = path.and_then(Path::parent).map(Path::to_owned);
        self.actions.extend(path.and_then(used));
    }

    /// On a desktop it has by now been saved or given up.
    fn put_away(&mut self) {
        if HAS_PATHS {
            self.shelf.discard();
        } else {
            self.keep_copy_if_touched();
            self.shelf.turn_to(None);
        }
    }

    pub(super) fn start(&mut self, lesson: Lesson, file: Option<LessonFile>) {
        self.put_away();
        self.document = LessonDocument::new(lesson, file.filter(|_| HAS_PATHS));
    }

    /// The lesson in hand is given up only once its successor is there.
    pub(super) fn replace(&mut self, ctx: &Context, next: NextLesson) {
        match next {
            NextLesson::New => self.start(Lesson::default(), None),
            NextLesson::Copy(lesson) => self.start(Lesson { is_homework: false, ..*lesson }, None),
            NextLesson::Sent(lesson) => {
                self.start(*lesson, None);
                return self.actions.push(Action::ReadLesson);
            }
            NextLesson::File(path) => match LessonFile::open(&path) {
                Ok(file) => self.take_up(file),
                Err(why) => return self.tell(Err(why)),
            },
            NextLesson::Kept(copy) => match Shelf::read(&copy) {
                Ok(lesson) => {
                    self.put_away();
                    self.go_on_from(&copy, lesson);
                }
                Err(why) => return self.tell(Err(why)),
            },
            NextLesson::Chosen => return self.ask_what_to_open(ctx),
            NextLesson::Quit => {
                self.start(Lesson::default(), None);
                self.is_closing = true;
                return ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
        self.actions.push(Action::GoToLesson);
    }

    pub(super) fn settle_doubt(&mut self, ui: &Ui) {
        let Some(doubt) = self.doubt.clone() else { return };
        let title = words::both_ends(&self.document.lesson().title, 60);
        let (heading, text, choices): (_, String, &[&str]) = match doubt {
            Doubt::Unsaved(_) => (
                "Save your lesson first?",
                "It has changes that have not been saved.".into(),
                &["Save it", "Discard the changes", "Cancel"],
            ),
            Doubt::Comments(_) => (
                "Keep the file's comments?",
                "This file has comments, which start with #. Nimlab cannot write those back, so it \
                    can save your changes as another file, or drop them.".into(),
                &["Save as another file…", "Drop the comments", "Cancel"],
            ),
            Doubt::Deleting => (
                "Delete this lesson?",
                format!("This removes “{title}” from this browser. It cannot be undone. Any file \
                    that you downloaded is left alone."),
                &["Keep it", "Delete it"],
            ),
        };
        let cancel = if let Doubt::Deleting = doubt { 0 } else { 2 };
        let chosen = dialog(ui, heading, cancel, |ui| {
            Prose::new(text).show(ui);
            choice(ui, choices)
        });
        let Some(chosen) = chosen else { return };

        self.doubt = None;
        match (doubt, chosen) {
            (Doubt::Unsaved(next), 0) => self.save(ui, Some(next)),
            (Doubt::Unsaved(next), 1) => self.replace(ui, next),
            (Doubt::Comments(then), 0) => self.save_as(ui, then),
            (Doubt::Comments(then), 1) => self.replace_the_file(ui, then),
            (Doubt::Deleting, 1) => {
                self.shelf.discard();
                self.document = LessonDocument::default();
            }
            _ => {}
        }
    }

    /// What must go on even while nothing is drawn: the copy, and asking before the window closes.
    pub(crate) fn keep_safe(&mut self, ctx: &Context, is_hidden: bool) {
        let is_asked_to_close = ctx.input(|input| input.viewport().close_requested());
        if is_asked_to_close && self.must_ask_first() && !self.is_closing {
            for command in [
                ViewportCommand::CancelClose,
                ViewportCommand::Minimized(false),
                ViewportCommand::Focus,
            ] {
                ctx.send_viewport_cmd(command);
            }
            self.run(ctx, FileRequest::Replace(NextLesson::Quit));
        }
        self.poll_writing(ctx);
        // A hidden window's clock stands still, so its copy would never fall due.
        if is_hidden {
            self.keep_copy_if_touched();
        }
        self.tend_shelf(ctx);
    }

    /// Brings the copy up to date when that is due.
    pub(crate) fn tend_shelf(&mut self, ctx: &Context) {
        if self.document.is_touched && self.shelf.is_open() {
            let now = ctx.input(|input| input.time);
            match *self.copy_due.get_or_insert(now + COPY_DELAY) - now {
                ..=0.0 => self.keep_copy(),
                wait => ctx.request_repaint_after(Duration::from_secs_f64(wait)),
            }
        }

        let was_in_trouble = self.shelf.trouble().is_some();
        self.shelf.tick(&repainter(ctx));
        if !was_in_trouble && let Some(why) = self.shelf.trouble() {
            let advice = if HAS_PATHS { "Save it often" } else { "Download it before you leave" };
            self.tell(Err(format!("No copy of the lesson can be kept: {why}. {advice}.")));
        }
    }

    pub(crate) fn keep_copy_if_touched(&mut self) {
        if self.document.is_touched {
            self.keep_copy();
        }
    }

    pub(super) fn keep_copy(&mut self) {
        (self.document.is_touched, self.copy_due) = (false, None);
        let lesson = self.document.lesson();
        let is_wanted =
            if HAS_PATHS { self.document.is_unsaved() } else { !lesson.pages.is_empty() };
        if is_wanted {
            self.shelf.keep(lesson);
        } else {
            self.shelf.discard();
        }
    }
}
