//! A learner's progress as a file to take along.

use std::path::Path;

use eframe::egui::Context;

use super::chooser::PathPrompt;
use super::{FileActions, PathUse, file_name};
use crate::figure::words;
use crate::gui::action::Action;
use crate::platform::{now, read_progress};
use crate::teach::{Change, Progress, called};

impl FileActions {
    pub(super) fn ask_where_to_keep(&mut self, ctx: &Context, progress: Box<Progress>) {
        let name =
            Some(format!("{} progress {}", called(&progress.current), now().format("%Y %m %d")));
        let heading = "Save your progress".into();
        let prompt = PathPrompt { heading, ending: "json", name, ..PathPrompt::default() };
        self.choose(ctx, prompt, PathUse::TakeProgress(progress));
    }

    /// `here` is the progress that the file's learners are to join.
    pub(super) fn ask_what_to_bring(&mut self, ctx: &Context, here: Box<Progress>) {
        let heading = "Load progress".into();
        let prompt = PathPrompt { heading, ending: "json", ..PathPrompt::default() };
        self.choose(ctx, prompt, PathUse::BringProgress(here));
    }

    pub(super) fn bring(&mut self, path: &Path, here: &Progress) -> Result<(), String> {
        let change = read_progress(path)
            .and_then(|other| here.bringing(other))
            .map_err(|why| format!("As a file of progress, {} {why}.", file_name(path)))?;
        if let Change::Bring(brought) = &change {
            let names = words::shortened(brought.learners.keys().map(|name| called(name)), 4);
            self.tell(Ok(format!("Loaded the progress of {}.", words::list(names, "and"))));
        }
        self.actions.push(Action::Record(change));
        Ok(())
    }
}
