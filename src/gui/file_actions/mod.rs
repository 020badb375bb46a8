//! What passes between the window and the world: lesson files, exports and the clipboard.

mod chooser;
mod dialog;
mod opening;
mod progress;
mod report;
mod sharing;
mod writing;

use std::path::{Path, PathBuf};

use chooser::{Chooser, PathPrompt};
use dialog::{choice, dialog};
use eframe::egui::{ColorImage, Context, Ui, ViewportCommand};
use report::{Report, under_way};
use sharing::Sharing;

use self::chooser::PathChoice;
use self::writing::{Writing, Written};
use super::engine::Engine;
use super::widgets::{Field, Prose};
use crate::analysis::Source;
use crate::figure::words;
use crate::gui::action::{Action, FileRequest, NextLesson};
use crate::gui::export::{Export, Made};
use crate::gui::lesson_document::{LessonDocument, LessonEdit};
use crate::platform::{
    DraftKeeper, HAS_PATHS, LessonFile, key_beside, own_address, starting_folder, write_all,
};
use crate::teach::{Change, Lesson, Page, Progress};

/// What the chosen path is for.
enum PathUse {
    Open,
    Save { then: Option<NextLesson> },
    Make(Box<Export>),
    TakeProgress(Box<Progress>),
    BringProgress(Box<Progress>),
    Collect,
}

#[derive(Default)]
pub(super) struct FileActions {
    pub(super) document: LessonDocument,
    drafts: DraftKeeper,
    /// When the draft is to catch up with the lesson.
    draft_due: Option<f64>,
    writing: Writing,
    has_dialogs: bool,
    /// What waits for the user's word on unsaved work.
    waiting: Option<NextLesson>,
    chooser: Option<(Chooser, PathUse)>,
    running: Option<(Box<Export>, Option<PathBuf>)>,
    report: Option<Report>,
    sharing: Option<Sharing>,
    /// Where the class's copy of Nimlab is on the web.
    pub(super) address: Option<String>,
    /// Where the last file went or came from.
    folder: Option<PathBuf>,
    /// Whether the lesson has been saved or given up, and the window is closing.
    is_closing: bool,
    /// A draft that cannot be kept is reported once.
    has_warned: bool,
    actions: Vec<Action>,
}

impl FileActions {
    /// With no file to open, it takes up any draft that a crash has left in `data`.
    pub(super) fn new(data: Option<&Path>, file: Option<Result<LessonFile, String>>) -> Self {
        let mut files = Self {
            drafts: DraftKeeper::new(data.map(Path::to_owned)),
            folder: data.map(Path::to_owned),
            address: own_address(),
            ..Self::default()
        };
        match file {
            Some(Ok(file)) => files.take_up(file),
            Some(Err(why)) => files.tell(Err(why)),
            None => files.recover(),
        }
        files
    }

    fn recover(&mut self) {
        match self.drafts.recover() {
            Some(Ok(lesson)) => {
                self.document = LessonDocument::recovered(lesson);
                self.tell_of_lesson(Err("Your unsaved lesson has been recovered.".into()));
            }
            Some(Err(why)) => self.tell(Err(format!(
                "An unsaved lesson could not be recovered, and is left where it is. {why}"
            ))),
            None => {}
        }
    }

    /// Lets it open the system's dialogs, starting in the folder that the program was started in.
    pub(super) fn go_live(&mut self) {
        self.has_dialogs = true;
        if self.document.path().is_none() {
            self.folder = None;
        }
    }

    /// The lesson is in view, so nothing need point to it.
    pub(super) fn arrive(&mut self) {
        self.report.take_if(|report| report.is_about_lesson);
    }

    /// Whether a question has the keyboard.
    pub(super) fn is_asking(&self) -> bool {
        self.waiting.is_some() || self.chooser.is_some() || self.sharing.is_some()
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
            FileRequest::Replace(NextLesson::File(path)) => self.open(ctx, &path),
            FileRequest::Replace(NextLesson::Chosen) => self.ask_what_to_open(ctx),
            FileRequest::Save => self.save(ctx, None),
            FileRequest::SaveAs => self.save_as(ctx, None),
            FileRequest::Replace(next) if self.document.is_unsaved() => {
                (self.waiting, self.chooser) = (Some(next), None)
            }
            FileRequest::Replace(next) => self.replace(ctx, next),
        }
    }

    fn choose(&mut self, ctx: &Context, prompt: PathPrompt, purpose: PathUse) {
        let folder = self.folder.clone().unwrap_or_else(starting_folder);
        self.chooser = Some((Chooser::new(ctx, prompt, &folder, self.has_dialogs), purpose));
    }

    fn save(&mut self, ctx: &Context, then: Option<NextLesson>) {
        let Some(file) = self.document.file().cloned() else { return self.save_as(ctx, then) };
        let lesson = self.document.lesson().clone();
        self.write(ctx, None, move || Ok(Written::Lesson(file.replaced_by(&lesson)?, then)));
    }

    fn save_as(&mut self, ctx: &Context, then: Option<NextLesson>) {
        let name = Some(self.document.lesson().title.clone());
        self.choose(
            ctx,
            PathPrompt {
                heading: "Save the lesson".into(),
                ending: "toml",
                name,
                ..PathPrompt::default()
            },
            PathUse::Save { then },
        );
    }

    fn remember(&mut self) {
        let path = self.document.path();
        self.folder = path.and_then(Path::parent).map(Path::to_owned);
        self.actions.extend(path.and_then(used));
    }

    fn start(&mut self, lesson: Lesson, file: Option<LessonFile>) {
        self.document = LessonDocument::new(lesson, file);
        self.keep_draft();
    }

    /// The lesson in hand is given up only once its successor is there.
    fn replace(&mut self, ctx: &Context, next: NextLesson) {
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
            NextLesson::Chosen => return self.ask_what_to_open(ctx),
            NextLesson::Quit => {
                self.start(Lesson::default(), None);
                self.is_closing = true;
                return ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
        self.actions.push(Action::GoToLesson);
    }

    /// What must go on even while nothing is drawn: the draft, and asking before the window closes.
    pub(super) fn keep_safe(&mut self, ctx: &Context, is_hidden: bool) {
        if ctx.input(|input| input.viewport().close_requested())
            && self.document.is_unsaved()
            && !self.is_closing
        {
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
        // A hidden window's clock stands still, so its draft would never fall due.
        if is_hidden && self.document.is_touched {
            self.keep_draft();
        }
        self.tend_draft(ctx);
    }

    pub(super) fn tend_draft(&mut self, ctx: &Context) {
        if let Err(why) = self.tick_draft(ctx)
            && !std::mem::replace(&mut self.has_warned, true)
        {
            self.tell(Err(why));
        }
    }

    /// Draws whatever lies over the screen, and gets on with the requests.
    pub(super) fn show(&mut self, ui: &Ui, engine: &mut Engine) -> Vec<Action> {
        self.take_dropped(ui);
        self.tend_draft(ui);
        let was_asking = self.is_asking();
        self.ask_about_unsaved(ui);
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
            (Some(PathChoice::Cancel), _) => Ok(()),
            (Some(PathChoice::Path(path)), PathUse::Open) => {
                LessonFile::open(&path).map(|file| self.opened(ui, file))
            }
            (Some(PathChoice::Path(path)), PathUse::Collect) => self.collect_beside(&path),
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
            (Export::HandIn(hand_in, record), Some(path)) => {
                Some(hand_in.receipt(record, &path.to_string_lossy()))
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
        let copied = format!("{} is on the clipboard.", words::capitalised(noun));
        let (made, warning) = match &*made {
            Ok(product) => (&product.made, product.warning.clone()),
            Err(why) => {
                self.tell(Err(why.clone()));
                return false;
            }
        };
        match made {
            Made::Text(text) => ui.copy_text(text.clone()),
            Made::Image(image) => {
                ui.copy_image(ColorImage::from_rgba_unmultiplied(image.size, &image.rgba))
            }
            Made::Files(files) => {
                let paths = path.iter().flat_map(|path| [path.clone(), key_beside(path)]);
                let files: Vec<_> = paths.zip(files.iter().cloned()).collect();
                let names = words::list(files.iter().map(|(path, _)| file_name(path)), "and");
                self.write(ui, None, move || {
                    write_all(&files).map(|()| match receipt {
                        Some(receipt) => Written::HandIn(names.to_string(), receipt),
                        None => Written::Export(names.to_string(), warning),
                    })
                });
                return false;
            }
        }
        self.tell_of_export(copied, warning);
        false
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
