//! What passes between the window and the world: lesson files, exports and the clipboard.

mod chooser;
mod dialog;
mod job;
mod notebook;
mod report;

use std::path::{Path, PathBuf};

use chooser::{Chooser, Chosen, Wish};
use dialog::{choice, dialog};
use eframe::egui::{ColorImage, Context, Ui, ViewportCommand};
use job::Made;
pub(super) use job::{Job, Picture, Words};
pub(super) use notebook::Notebook;
use report::{Report, under_way};

use super::desk::Action;
use super::engine::Engine;
use super::widgets::Prose;
use crate::figure::words;
use crate::files::{LessonFile, key_beside, write_all};
use crate::teach::{Activity, Change, Lesson, Page, course};

pub(super) enum Errand {
    Keep(Box<Page>),
    /// Says why a page was not kept.
    Decline(&'static str),
    Make(Box<Job>),
    Save,
    SaveAs,
    Replace(Successor),
}

/// What is to take the place of the lesson in hand.
#[derive(Clone)]
pub(super) enum Successor {
    New,
    /// A file still to be chosen.
    Chosen,
    File(PathBuf),
    /// A copy of this lesson of the course.
    Copy(usize),
    /// Nothing: the window closes.
    Quit,
}

/// What the chosen path is for.
enum Purpose {
    Open,
    Save { then: Option<Successor> },
    Make(Box<Job>),
}

#[derive(Default)]
pub(super) struct Office {
    pub(super) notebook: Notebook,
    has_dialogs: bool,
    /// What waits for the user's word on unsaved work.
    waiting: Option<Successor>,
    chooser: Option<(Chooser, Purpose)>,
    running: Option<(Box<Job>, Option<PathBuf>)>,
    report: Option<Report>,
    /// Where the last file went or came from.
    folder: Option<PathBuf>,
    /// Whether the lesson has been saved or given up, and the window is closing.
    is_closing: bool,
    /// A draft that cannot be kept is reported once.
    has_warned: bool,
    actions: Vec<Action>,
}

impl Office {
    /// With no file to open, it takes up any draft that a crash has left in `data`.
    pub(super) fn new(data: Option<&Path>, file: Option<LessonFile>) -> Self {
        let mut office = Self {
            notebook: Notebook::new(data.map(Path::to_owned)),
            folder: data.map(Path::to_owned),
            ..Self::default()
        };
        match file {
            Some(file) => office.take_up(file),
            None if office.notebook.recover() => {
                office.tell_of_lesson(Err("Your unsaved lesson has been recovered.".into()))
            }
            None => {}
        }
        office
    }

    /// Lets it open the system's dialogs, starting in the folder that the program was started in.
    pub(super) fn go_live(&mut self) {
        self.has_dialogs = true;
        self.folder = std::env::current_dir()
            .ok()
            .filter(|_| self.notebook.path().is_none())
            .or(self.folder.take());
    }

    /// The lesson is in view, so nothing need point to it.
    pub(super) fn arrive(&mut self) {
        self.report.take_if(|report| report.is_about_lesson);
    }

    /// Whether a question has the keyboard.
    pub(super) fn is_asking(&self) -> bool {
        self.waiting.is_some() || self.chooser.is_some()
    }

    fn tell(&mut self, result: Result<String, String>) {
        self.report = Some(Report::new(result));
    }

    fn tell_of_lesson(&mut self, result: Result<String, String>) {
        self.report = Some(Report::new(result).about_the_lesson());
    }

    pub(super) fn run(&mut self, ctx: &Context, errand: Errand) {
        match errand {
            Errand::Decline(why) => self.tell(Err(why.into())),
            Errand::Keep(page) => {
                let title = if let Activity::Proof(proof, _) = page.activity {
                    proof.title.into()
                } else {
                    page.activity.title()
                };
                self.notebook.edit(None, |lesson, selected| {
                    *selected = lesson.pages.len();
                    lesson.pages.push(Page { title, ..*page });
                });
                self.tell_of_lesson(Ok(format!(
                    "Added as page {} of your lesson.",
                    self.notebook.selected + 1
                )));
            }
            Errand::Make(job) => match job.file() {
                Some((name, format)) => {
                    let has_key = matches!(*job, Job::Worksheet(..));
                    let wish = Wish {
                        heading: format!("Save {}", job.noun()),
                        ending: format.ending(),
                        name: Some(name),
                        has_key,
                    };
                    self.choose(ctx, wish, Purpose::Make(job));
                }
                None => self.running = Some((job, None)),
            },
            Errand::Save | Errand::SaveAs if self.notebook.lesson().pages.is_empty() => {
                self.tell_of_lesson(Ok("Your lesson has no pages to save yet.".into()))
            }
            Errand::Save => self.save(ctx, None),
            Errand::SaveAs => self.save_as(ctx, None),
            Errand::Replace(next) if self.notebook.is_unsaved() => {
                (self.waiting, self.chooser) = (Some(next), None)
            }
            Errand::Replace(next) => self.replace(ctx, next),
        }
    }

    fn choose(&mut self, ctx: &Context, wish: Wish, purpose: Purpose) {
        let folder = self.folder.clone().unwrap_or_else(std::env::temp_dir);
        self.chooser = Some((Chooser::new(ctx, wish, &folder, self.has_dialogs), purpose));
    }

    fn save(&mut self, ctx: &Context, then: Option<Successor>) {
        if self.notebook.path().is_none() {
            return self.save_as(ctx, then);
        }
        match self.notebook.save(None) {
            Ok(()) => self.saved(ctx, then),
            Err(why) => self.tell(Err(why)),
        }
    }

    fn save_as(&mut self, ctx: &Context, then: Option<Successor>) {
        let name = Some(self.notebook.lesson().title.clone());
        self.choose(
            ctx,
            Wish { heading: "Save the lesson".into(), ending: "toml", name, has_key: false },
            Purpose::Save { then },
        );
    }

    fn saved(&mut self, ctx: &Context, then: Option<Successor>) {
        self.remember();
        self.tell(Ok(format!(
            "Saved {}.",
            self.notebook.path().map(file_name).unwrap_or_default()
        )));
        then.into_iter().for_each(|next| self.replace(ctx, next));
    }

    fn remember(&mut self) {
        let path = self.notebook.path();
        self.folder = path.and_then(Path::parent).map(Path::to_owned);
        self.actions.extend(
            path.and_then(Path::to_str).map(|path| Action::Record(Change::Used(path.into()))),
        );
    }

    fn take_up(&mut self, file: LessonFile) {
        self.notebook.start(file.lesson.clone(), Some(file));
        self.remember();
    }

    /// The lesson in hand is given up only once its successor is there.
    fn replace(&mut self, ctx: &Context, next: Successor) {
        match next {
            Successor::New => self.notebook.start(Lesson::default(), None),
            Successor::Copy(index) => self.notebook.start(course()[index].1.clone(), None),
            Successor::File(path) => match LessonFile::open(&path) {
                Ok(file) => self.take_up(file),
                Err(why) => return self.tell(Err(why)),
            },
            Successor::Chosen => {
                return self.choose(
                    ctx,
                    Wish {
                        heading: "Open a lesson".into(),
                        ending: "toml",
                        name: None,
                        has_key: false,
                    },
                    Purpose::Open,
                );
            }
            Successor::Quit => {
                self.notebook.start(Lesson::default(), None);
                self.is_closing = true;
                return ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
        self.actions.push(Action::EditLesson);
    }

    /// For when the program is ending and cannot ask.
    pub(super) fn keep_draft(&mut self) {
        let _ = self.notebook.keep_draft();
    }

    /// Draws whatever lies over the screen, and gets on with the errands.
    pub(super) fn show(&mut self, ui: &Ui, engine: &mut Engine) -> Vec<Action> {
        if ui.input(|input| input.viewport().close_requested())
            && self.notebook.is_unsaved()
            && !self.is_closing
        {
            ui.send_viewport_cmd(ViewportCommand::CancelClose);
            self.run(ui, Errand::Replace(Successor::Quit));
        }
        if let Some(path) =
            ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
        {
            self.run(ui, Errand::Replace(Successor::File(path)));
        }
        if let Err(why) = self.notebook.tick(ui)
            && !std::mem::replace(&mut self.has_warned, true)
        {
            self.tell(Err(why));
        }
        let was_asking = self.is_asking();
        self.ask_about_unsaved(ui);
        self.ask_for_path(ui);
        if was_asking != self.is_asking() {
            ui.request_repaint();
        }
        if !self.work(ui, engine) {
            self.report.take_if(|report| report.show(ui, &mut self.actions));
        }
        std::mem::take(&mut self.actions)
    }

    fn ask_about_unsaved(&mut self, ui: &Ui) {
        let Some(next) = self.waiting.clone() else { return };
        let Some(chosen) = dialog(ui, "Save your lesson first?", 2, |ui| {
            Prose::new("It has changes that have not been saved.").show(ui);
            choice(ui, &["Save it", "Discard the changes", "Cancel"])
        }) else {
            return;
        };
        self.waiting = None;
        match chosen {
            0 => self.save(ui, Some(next)),
            1 => self.replace(ui, next),
            _ => {}
        }
    }

    fn ask_for_path(&mut self, ui: &Ui) {
        let Some((mut chooser, purpose)) = self.chooser.take() else { return };
        let result = match (chooser.show(ui), &purpose) {
            (None, _) => return self.chooser = Some((chooser, purpose)),
            (Some(Chosen::Cancel), _) => Ok(()),
            (Some(Chosen::Path(path)), Purpose::Open) => LessonFile::open(&path).map(|file| {
                self.take_up(file);
                self.actions.push(Action::EditLesson);
            }),
            (Some(Chosen::Path(path)), Purpose::Save { then }) => {
                self.notebook.save(Some(&path)).map(|()| self.saved(ui, then.clone()))
            }
            (Some(Chosen::Path(path)), Purpose::Make(job)) => {
                self.folder = path.parent().map(Path::to_owned);
                self.running = Some((job.clone(), Some(path)));
                Ok(())
            }
        };
        if let Err(why) = result {
            chooser.fault = Some(why);
            self.chooser = Some((chooser, purpose));
        }
    }

    /// Returns whether a job is still under way.
    fn work(&mut self, ui: &Ui, engine: &mut Engine) -> bool {
        let Some((job, path)) = self.running.clone() else { return false };
        let noun = job.noun();
        let made = match engine.ask(*job) {
            Ok(made) => made,
            Err(waiting) => {
                self.running.take_if(|_| under_way(ui, noun, &waiting, engine));
                return true;
            }
        };
        self.running = None;
        let copied = Ok(format!("{} is on the clipboard.", words::capitalised(noun)));
        match &*made {
            Made::Text(text) => ui.copy_text(text.clone()),
            Made::Image(image) => {
                ui.copy_image(ColorImage::from_rgba_unmultiplied(image.size, &image.rgba))
            }
            Made::Files(files) => {
                let paths = path.iter().flat_map(|path| [path.clone(), key_beside(path)]);
                let files: Vec<_> = paths.zip(files.iter().cloned()).collect();
                let names = words::list(files.iter().map(|(path, _)| file_name(path)), "and");
                self.tell(write_all(&files).map(|()| format!("Saved {names}.")));
                return false;
            }
        }
        self.tell(copied);
        false
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}
