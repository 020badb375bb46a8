//! What passes between the window and the world: lesson files, exports and the clipboard.

mod chooser;
mod clipboard;
mod dialog;
mod lessons;
mod opening;
mod progress;
mod report;
mod sharing;
mod writing;

use std::path::{Path, PathBuf};

use chooser::{Chooser, PathPrompt};
use clipboard::Copying;
use eframe::egui::{Context, Ui};
use lessons::Doubt;
use report::{Report, under_way};
use sharing::Sharing;

use self::chooser::PathChoice;
use self::writing::{Writing, Written};
use super::engine::Engine;
use super::widgets::Field;
use crate::analysis::Source;
use crate::figure::words;
use crate::gui::action::{Action, FileRequest, NextLesson};
use crate::gui::export::{Export, Made};
use crate::gui::lesson_document::{LessonDocument, LessonEdit};
use crate::platform::{
    HAS_PATHS, LessonFile, Shelf, as_delivered, key_beside, starting_folder, write_all,
};
use crate::teach::{Change, Page, Progress};

/// What the chosen path is for.
enum PathUse {
    Open,
    Save { then: Option<NextLesson> },
    Make(Box<Export>),
    TakeProgress(Box<Progress>),
    BringProgress(Box<Progress>),
    Collect,
    FindHandIn,
}

#[derive(Default)]
pub(super) struct FileActions {
    pub(super) document: LessonDocument,
    pub(super) shelf: Shelf,
    /// When the copy on the shelf is to catch up with the lesson.
    copy_due: Option<f64>,
    writing: Writing,
    has_dialogs: bool,
    doubt: Option<Doubt>,
    /// With what it is, and any warning about it.
    copying: Option<(Copying, &'static str, Option<String>)>,
    chooser: Option<(Chooser, PathUse)>,
    running: Option<(Box<Export>, Option<PathBuf>)>,
    report: Option<Report>,
    sharing: Option<Sharing>,
    /// Where the user has said that the class's copy of Nimlab is on the web.
    pub(super) address: Option<String>,
    /// Where the last file went or came from.
    folder: Option<PathBuf>,
    /// Whether the lesson has been saved or given up, and the window is closing.
    is_closing: bool,
    actions: Vec<Action>,
}

impl FileActions {
    /// With no file to open, it takes up the newest lesson that is kept in `data`.
    pub(super) fn new(data: Option<&Path>, file: Option<Result<LessonFile, String>>) -> Self {
        let mut files =
            Self { shelf: Shelf::new(data), folder: data.map(Path::to_owned), ..Self::default() };
        match file {
            Some(Ok(file)) => files.take_up(file),
            Some(Err(why)) => files.tell(Err(why)),
            None => files.take_up_the_newest(),
        }
        files
    }

    /// Lets it open the system's dialogs, starting in the folder that the program was started in.
    pub(super) fn go_live(&mut self) {
        self.has_dialogs = true;
        if self.document.path().is_none() {
            self.folder = None;
        }
    }

    /// Takes down any offer to go to the lesson.
    pub(super) fn stop_pointing_to_lesson(&mut self) {
        self.report.take_if(|report| report.is_about_lesson);
    }

    /// A message may name the last pupil's file.
    pub(super) fn take_down_message(&mut self) {
        self.report = None;
    }

    /// Whether a question has the keyboard.
    pub(super) fn is_asking(&self) -> bool {
        self.doubt.is_some() || self.chooser.is_some() || self.sharing.is_some()
    }

    pub(super) fn tell(&mut self, result: Result<String, String>) {
        self.report = Some(Report::new(result));
    }

    /// A warning stays until it is dismissed.
    fn tell_of_export(&mut self, done: String, warning: Option<String>) {
        self.tell(match warning {
            Some(warning) => Err(format!("{done} {warning}")),
            None => Ok(done),
        });
    }

    fn tell_of_lesson(&mut self, result: Result<String, String>) {
        self.report = Some(Report::new(result).about_the_lesson());
    }

    pub(super) fn run(&mut self, ctx: &Context, request: FileRequest) {
        // Each request must see what came of the one before.
        self.finish_writing(ctx);
        // What is written would have the field's last good value, and not the one on show.
        if request.copies_what_is_shown()
            && let Some(field) = Field::refused(ctx)
        {
            return self.tell(Err(format!("First put right “{field}”, whose text is underlined.")));
        }
        match request {
            FileRequest::Decline(why) => self.tell(Err(why.into())),
            FileRequest::Keep(page) => {
                let title = page.short_caption();
                self.document.edit(LessonEdit::Append(Box::new(Page { title, ..*page })));
                self.tell_of_lesson(Ok(format!(
                    "Added as page {} of your lesson.",
                    self.document.selected() + 1
                )));
            }
            FileRequest::Make(job) => match job.file() {
                Some((name, ending)) => {
                    let has_key = job.has_key();
                    let prompt = PathPrompt {
                        heading: format!("Save {}", job.noun()),
                        ending,
                        name: Some(name),
                        has_key,
                        is_for_a_folder: false,
                    };
                    self.choose(ctx, prompt, PathUse::Make(job));
                }
                None => self.running = Some((job, None)),
            },
            FileRequest::Save | FileRequest::SaveAs if self.document.lesson().pages.is_empty() => {
                self.tell_of_lesson(Ok("Your lesson has no pages to save yet.".into()))
            }
            FileRequest::TakeProgress(progress) => self.ask_where_to_keep(ctx, progress),
            FileRequest::BringProgress(here) => self.ask_what_to_bring(ctx, here),
            FileRequest::Share(link) => match Sharing::new(&link) {
                Ok(sharing) => self.sharing = Some(sharing),
                Err(why) => self.tell(Err(why)),
            },
            FileRequest::Collect => self.ask_for_hand_ins(ctx),
            FileRequest::FindHandIn => self.ask_for_own_hand_in(ctx),
            FileRequest::Delete => self.doubt = Some(Doubt::Deleting),
            FileRequest::Replace(NextLesson::File(path)) => self.open(ctx, &path),
            FileRequest::Replace(NextLesson::Chosen) => self.ask_what_to_open(ctx),
            FileRequest::Save => self.save(ctx, None),
            FileRequest::SaveAs => self.save_as(ctx, None),
            FileRequest::Replace(next) if self.must_ask_first() => {
                (self.doubt, self.chooser) = (Some(Doubt::Unsaved(next)), None)
            }
            FileRequest::Replace(next) => self.replace(ctx, next),
        }
    }

    fn choose(&mut self, ctx: &Context, prompt: PathPrompt, purpose: PathUse) {
        let folder = self.folder.clone().unwrap_or_else(starting_folder);
        self.chooser = Some((Chooser::new(ctx, prompt, &folder, self.has_dialogs), purpose));
    }

    /// Draws whatever lies over the screen, and gets on with the requests.
    pub(super) fn show(&mut self, ui: &Ui, engine: &mut Engine) -> Vec<Action> {
        self.take_dropped(ui);
        self.report_copying();
        let was_asking = self.is_asking();
        self.settle_doubt(ui);
        self.ask_for_path(ui);
        self.sharing.take_if(|sharing| sharing.show(ui, &mut self.address));
        if was_asking != self.is_asking() {
            ui.request_repaint();
        }
        if !self.work(ui, engine) {
            self.report.take_if(|report| report.show(ui, &mut self.actions));
        }
        std::mem::take(&mut self.actions)
    }

    fn ask_for_path(&mut self, ui: &Ui) {
        let Some((mut chooser, purpose)) = self.chooser.take() else { return };
        let result = match (chooser.show(ui), &purpose) {
            (None, _) => return self.chooser = Some((chooser, purpose)),
            (Some(PathChoice::Cancel), _) => Ok(()),
            (Some(PathChoice::Path(path)), PathUse::Open) => {
                LessonFile::open(&path).map(|file| self.opened(ui, file))
            }
            (Some(PathChoice::Path(path)), PathUse::Collect) => self.collect_beside(&path),
            (Some(PathChoice::Path(path)), PathUse::FindHandIn) => self.take_own_hand_in(path),
            (Some(PathChoice::Path(path)), PathUse::Save { then }) => {
                let (lesson, then) = (self.document.lesson().clone(), then.clone());
                let write = move || Ok(Written::Lesson(LessonFile::create(&path, &lesson)?, then));
                return self.write(ui, Some((chooser, purpose)), write);
            }
            (Some(PathChoice::Path(path)), PathUse::TakeProgress(progress)) => {
                let (name, file) = (file_name(&path), [(path, progress.written().into_bytes())]);
                let write = move || write_all(&file).map(|()| Written::Export(name, None));
                return self.write(ui, Some((chooser, purpose)), write);
            }
            (Some(PathChoice::Path(path)), PathUse::BringProgress(here)) => self.bring(&path, here),
            (Some(PathChoice::Path(path)), PathUse::Make(job)) => {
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
        let receipt = match (&*job, &path) {
            (Export::HandIn(hand_in, book), Some(path)) => {
                Some(hand_in.saved_to(book, &path.to_string_lossy()))
            }
            _ => None,
        };
        let made = match engine.answer(*job) {
            Ok(made) => made,
            Err(waiting) => {
                self.running.take_if(|_| under_way(ui, noun, &waiting, &mut self.actions));
                return true;
            }
        };
        self.running = None;
        let (made, warning) = match &*made {
            Ok(product) => (&product.made, product.warning.clone()),
            Err(why) => {
                self.tell(Err(why.clone()));
                return false;
            }
        };
        match made {
            Made::Text(text) => self.copying = Some((Copying::text(ui, text), noun, warning)),
            Made::Image(image) => self.copying = Some((Copying::image(ui, image), noun, warning)),
            Made::Files(files) => {
                let paths = path.iter().flat_map(|path| [path.clone(), key_beside(path)]);
                let files = paths.zip(files.iter().cloned()).collect();
                self.write(ui, None, move || {
                    let files = as_delivered(files)?;
                    write_all(&files)?;
                    let names = words::list(files.iter().map(|(path, _)| file_name(path)), "and")
                        .to_string();
                    Ok(match receipt {
                        Some(receipt) => Written::HandIn(names, receipt),
                        None => Written::Export(names, warning),
                    })
                });
            }
        }
        false
    }

    fn report_copying(&mut self) {
        let Some(has_worked) = self.copying.as_ref().and_then(|(copying, ..)| copying.has_worked())
        else {
            return;
        };
        let Some((_, noun, warning)) = self.copying.take() else { return };
        if has_worked {
            self.tell_of_export(
                format!("{} is on the clipboard.", words::capitalised(noun)),
                warning,
            );
        } else {
            self.tell(Err(format!("This browser did not let Nimlab copy {noun}.")));
        }
    }
}

/// Puts a file among the recent ones, if it can be found again.
fn used(path: &Path) -> Option<Action> {
    let path = path.to_str()?;
    HAS_PATHS.then(|| Action::Record(Change::Used(path.into())))
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}
