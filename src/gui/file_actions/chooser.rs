//! Asking for a file: by the system's dialog where there is one, and always by a typed path too.

use std::path::{Path, PathBuf};

use eframe::egui::{Context, Id, Ui, vec2};

use super::dialog::{choice, dialog};
use crate::figure::{Ink, Rich, words};
use crate::gui::engine::repainter;
use crate::gui::theme::{CONTROL, LABEL};
use crate::gui::widgets::{Field, Prose};
use crate::platform::{
    DialogAnswer, FileDialog, FileWanted, HAS_PATHS, has_ending, key_beside, typed_path,
};

/// What is asked for.
#[derive(Default)]
pub(super) struct PathPrompt {
    pub(super) heading: String,
    pub(super) ending: &'static str,
    /// The name to suggest for a file to write. `None` asks for one to read.
    pub(super) name: Option<String>,
    pub(super) has_key: bool,
    /// Whether a folder will do as well as a file in it.
    pub(super) is_for_a_folder: bool,
}

pub(super) enum PathChoice {
    Path(PathBuf),
    Cancel,
}

pub(super) struct Chooser {
    prompt: PathPrompt,
    /// Where a bare name goes.
    folder: PathBuf,
    text: String,
    /// What is wrong with the path as it stands.
    pub(super) fault: Option<String>,
    /// The files that the user has been told will be replaced.
    warned: Vec<PathBuf>,
    native: Option<FileDialog>,
    is_new: bool,
}

impl Chooser {
    pub(super) fn new(ctx: &Context, prompt: PathPrompt, folder: &Path, has_dialogs: bool) -> Self {
        let name = prompt.name.as_ref().map_or(String::new(), |name| {
            let words =
                name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).take(12);
            let stem: String =
                words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(100).collect();
            format!("{}.{}", if stem.is_empty() { "untitled" } else { &stem }, prompt.ending)
        });
        let native = has_dialogs.then(|| {
            let name = prompt.name.as_ref().map(|_| name.as_str());
            let PathPrompt { heading, ending, is_for_a_folder: is_one_of_many, .. } = &prompt;
            let wanted =
                FileWanted { heading, ending, folder, name, is_one_of_many: *is_one_of_many };
            FileDialog::open(&wanted, &repainter(ctx))
        });
        Self {
            folder: folder.into(),
            text: folder.join(name).display().to_string(),
            prompt,
            fault: None,
            warned: Vec::new(),
            native,
            is_new: true,
        }
    }

    pub(super) fn show(&mut self, ui: &Ui) -> Option<PathChoice> {
        if let Some(answer) = self.native.as_ref().and_then(FileDialog::poll) {
            match answer {
                // The system's dialog has asked about replacing that file already.
                DialogAnswer::Path(path) => {
                    (self.text, self.warned, self.native) =
                        (path.display().to_string(), vec![path.clone()], None);
                    return if HAS_PATHS { self.checked(path) } else { Some(path) }
                        .map(PathChoice::Path);
                }
                DialogAnswer::Cancelled => return Some(PathChoice::Cancel),
                DialogAnswer::Unavailable => self.native = None,
            }
        }
        let heading = self.prompt.heading.clone();
        if !HAS_PATHS {
            let closed = dialog(ui, &heading, 0, |ui| {
                let text = self
                    .fault
                    .as_ref()
                    .map_or("Choose it in the browser's dialog.".into(), |why| {
                        Rich::inked(why, Ink::N)
                    });
                Prose::new(text).size(LABEL).show(ui);
                choice(ui, &["Close"])
            });
            return closed.map(|_| PathChoice::Cancel);
        }
        let verb = match &self.prompt.name {
            None => "Open",
            Some(_) if self.warned.is_empty() => "Save",
            Some(_) => "Replace",
        };
        let pressed = dialog(ui, &heading, 1, |ui| {
            let lead = if self.native.is_some() {
                "Choose the file in the system's dialog, or type its path here."
            } else {
                "Type the path of the file, or just a name to use this folder."
            };
            Prose::caption(lead).size(LABEL).show(ui);
            let (id, (_, rect)) =
                (Id::unique("path"), ui.allocate_space(vec2(ui.available_width(), CONTROL + 2.0)));
            // A dialog is first laid out unseen, and its field cannot take the keyboard until after that.
            if self.is_new && !ui.is_sizing_pass() {
                self.is_new = false;
                Field::focus(ui, id);
            }
            let typed =
                Field::new(id, "Path", self.text.clone()).at(ui, rect, |text| Ok(text.to_owned()));
            if let Some(text) = typed.value {
                (self.text, self.fault, self.warned) = (text, None, Vec::new());
            }
            Prose::new(Rich::inked(self.fault.as_deref().unwrap_or(" "), Ink::N))
                .size(LABEL)
                .show(ui);
            choice(ui, &[verb, "Cancel"]).or(typed.is_entered.then_some(0))
        });
        match pressed? {
            0 => {
                ui.memory_mut(|memory| memory.request_focus(Id::unique("path")));
                ui.request_repaint();
                self.checked(self.folder.join(typed_path(&self.text))).map(PathChoice::Path)
            }
            _ => Some(PathChoice::Cancel),
        }
    }

    /// The path to use, or else it notes what is wrong with it.
    fn checked(&mut self, mut path: PathBuf) -> Option<PathBuf> {
        let PathPrompt { ending, name, has_key, .. } = &self.prompt;
        let wants_folder = self.prompt.is_for_a_folder;
        self.fault = (!wants_folder && (path.is_dir() || path.file_name().is_none()))
            .then(|| "That is a folder. Add the name of a file.".into());
        if self.fault.is_none() && name.is_some() {
            if path.extension().is_none() {
                path.set_extension(ending);
            }
            let existing: Vec<PathBuf> = [Some(path.clone()), has_key.then(|| key_beside(&path))]
                .into_iter()
                .flatten()
                .filter(|path| path.exists())
                .collect();
            if !has_ending(&path, ending) {
                self.fault = Some(format!("The name must end in .{ending}."));
            } else if path
                .parent()
                .is_some_and(|folder| folder != Path::new("") && !folder.is_dir())
            {
                self.fault = Some("There is no such folder.".into());
            } else if existing.iter().any(|path| !self.warned.contains(path)) {
                let names = existing
                    .iter()
                    .map(|path| path.file_name().unwrap_or_default().display().to_string());
                self.fault = Some(format!("This would replace {}.", words::list(names, "and")));
                self.warned = existing;
            }
        }
        self.fault.is_none().then_some(path)
    }
}
