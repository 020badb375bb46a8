//! Homework, for the pupil: the questions, and the file to hand in.

use std::sync::Arc;

use eframe::egui::Ui;

use super::sign_in::SignIn;
use crate::figure::{Ink, Rich, rich};
use crate::gui::action::Action;
use crate::gui::context::{Saving, ViewContext};
use crate::gui::screens::overview::{front, page_line};
use crate::gui::screens::reader::LessonReader;
use crate::gui::widgets::{Button, Look, Prose, confirmed, fill_card, fill_centred, line};
use crate::teach::{
    Book, Change, Handed, Homework, Lesson, Origin, Received, Standing, StandingsOf,
};

const PRACTICE: &str = "This is practice: you can check each answer, and try again. Your teacher sees your \
    last answer, and your first try if that was wrong.";
const KEPT_ON_A_DESKTOP: &str = "Your answers are kept on this computer.";
const KEPT_IN_A_BROWSER: &str = "This browser keeps your answers, but may clear them, as Safari does after a \
    week away. The file to hand in is your safe copy: you can carry on from it anywhere.";
const LIMITS_OF_A_CODE: &str = "Sign out when you leave. Your code does not stop someone who has your file, or \
    who looks through what this device stores.";

pub(crate) struct HomeworkView {
    homework: Homework,
    sign_in: SignIn,
    /// The id of the pupil's book, once it is open.
    pupil: Option<String>,
    /// Whether they have only just been let in, and so go straight to the first page if they are new.
    has_just_come: bool,
}

pub(super) enum HomeworkChoice {
    Read(Box<LessonReader>),
    Close,
}

impl HomeworkView {
    pub(super) fn new(lesson: &Lesson) -> Self {
        Self {
            homework: Homework::new(lesson),
            sign_in: SignIn::default(),
            pupil: None,
            has_just_come: false,
        }
    }

    pub(crate) fn pupil(&self) -> Option<&str> {
        self.pupil.as_deref()
    }

    pub(super) fn sign_out(&mut self) {
        self.pupil = None;
    }

    pub(crate) fn carry_on_from(&mut self, file: Received) {
        (self.sign_in, self.pupil) = (SignIn::with_file(file), None);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) -> Option<HomeworkChoice> {
        // Another window may have removed the book.
        self.pupil.take_if(|pupil| cx.progress.books.get(pupil).is_none());
        let pupil = self.pupil.clone();
        let mut is_closed = false;
        let page = fill_card(ui, "Homework", |ui| {
            fill_centred(ui, "Front of the homework", 560.0, |ui| {
                ui.spacing_mut().item_spacing.y = 10.0;
                front(ui, "Homework", self.homework.lesson());
                let page = match pupil
                    .as_ref()
                    .and_then(|pupil| Some((pupil, cx.progress.books.get(pupil)?)))
                {
                    Some((pupil, book)) => self.questions(ui, pupil, book, cx),
                    None => {
                        self.ask_who(ui, cx);
                        None
                    }
                };
                Prose::note(PRACTICE).show(ui);
                is_closed = self.ways_out(ui, pupil.as_deref(), cx);
                page
            })
        });
        if is_closed || page.is_some() || pupil != self.pupil {
            cx.redraw();
        }

        if let (Some(page), Some(pupil)) = (page, pupil) {
            let lesson = Arc::clone(self.homework.lesson());
            let reader = LessonReader::new(lesson, Origin::Homework(pupil), page, cx.progress);
            return Some(HomeworkChoice::Read(Box::new(reader)));
        }
        is_closed.then_some(HomeworkChoice::Close)
    }

    fn ask_who(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        if let Some(enrolment) = self.sign_in.show(ui, &self.homework, cx) {
            self.pupil = Some(enrolment.id.clone());
            self.sign_in = SignIn::default();
            self.has_just_come = true;
            cx.record([Change::Enrol(Box::new(enrolment))]);
        }
    }

    /// Returns whether the homework is to be closed.
    fn ways_out(&mut self, ui: &mut Ui, pupil: Option<&str>, cx: &mut ViewContext<'_>) -> bool {
        if pupil.is_some() {
            let kept = match cx.saving {
                Saving::ToDisk => KEPT_ON_A_DESKTOP,
                Saving::ByDownload => KEPT_IN_A_BROWSER,
            };
            Prose::note(format!("{kept} {LIMITS_OF_A_CODE}")).show(ui);
        }
        line(ui, "leaving", |ui| {
            if let Some(pupil) = pupil {
                let remove = Button::new("Remove my answers…").small().show(ui);
                let warning = "This removes your answers to this homework from this device. It \
                    cannot be undone, but you can carry on from a file that you saved.";
                if confirmed(&remove, warning, "Remove them") {
                    cx.record([Change::RemoveBook(pupil.into())]);
                }
            }
            Button::new("Close the homework").small().show(ui).clicked()
        })
    }

    /// Returns the page to go to.
    fn questions(
        &mut self,
        ui: &mut Ui,
        pupil: &str,
        book: &Book,
        cx: &mut ViewContext<'_>,
    ) -> Option<usize> {
        let lesson = Arc::clone(self.homework.lesson());
        if std::mem::take(&mut self.has_just_come) && book.record.work.is_empty() {
            return Some(0);
        }
        let standings = match cx.ask(StandingsOf::new(&lesson, Some(&book.record))) {
            Ok(standings) => standings,
            Err(waiting) => {
                cx.pending(ui, "your answers", &waiting);
                return None;
            }
        };

        let count = lesson.questions().count();
        let pages = lesson.questions().map(|(index, _)| index);
        let untouched: Vec<usize> =
            pages.filter(|&index| standings[index] == Standing::Untouched).collect();
        let answered = count - untouched.len();
        let so_far = format!(", you have answered {answered} of {count}.");
        Prose::new(rich![Rich::strong(&book.name), so_far]).show(ui);

        let mut chosen = None;
        line(ui, "handing in", |ui| {
            if let Some(&next) = untouched.first()
                && Button::new("Carry on").padding(16.0).look(Look::Primary).show(ui).clicked()
            {
                chosen = Some(if answered == 0 { 0 } else { next });
            }
            let look = if untouched.is_empty() { Look::Primary } else { Look::Plain };
            let text = match cx.saving {
                Saving::ToDisk => "Save the file to hand in…",
                Saving::ByDownload => "Download the file to hand in",
            };
            if Button::new(text).padding(16.0).look(look).show(ui).clicked() {
                cx.actions
                    .push(Action::HandIn { homework: self.homework.clone(), pupil: pupil.into() });
            }
            if Button::new("Sign out").padding(16.0).show(ui).clicked() {
                cx.actions.push(Action::SignOut);
            }
        });
        Prose::new(advice(self.homework.last_handed(book), cx.saving)).show(ui);

        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (number, (index, page)) in (1..).zip(lesson.questions()) {
                if page_line(ui, number, page, Some(in_words(standings[index]))) {
                    chosen = Some(index);
                }
            }
        });
        chosen
    }
}

/// With whether there is no more to do.
fn in_words(standing: Standing) -> (&'static str, bool) {
    match standing {
        Standing::Untouched => ("Not answered", false),
        Standing::NotChecked => ("Not checked", false),
        Standing::NotRightYet => ("Not right yet", false),
        Standing::NotWonYet => ("Not won yet", false),
        Standing::Written => ("Answered", true),
        Standing::Done => ("✓ Done", true),
    }
}

fn advice(handed: Handed<'_>, saving: Saving) -> Rich {
    match handed {
        Handed::Never => {
            "When you have finished, get that file and send it to your teacher.".into()
        }
        Handed::AsItWasOpened => "The file that you carried on from has these same answers.".into(),
        Handed::AsItStands(path) if saving == Saving::ToDisk => {
            rich![Rich::inked("✓ Saved. ", Ink::P), format!("Send your teacher this file: {path}")]
        }
        Handed::AsItStands(name) => rich![
            "Look in your downloads for ",
            Rich::strong(name),
            ", and send it to your teacher as you would a photo. If it is not there, download it \
                again. On a shared device, delete it once it is sent."
        ],
        Handed::BeforeAChange => Rich::inked(
            "You have changed something since your last file. Get a new one, and send that.",
            Ink::N,
        ),
        Handed::AtSomeTime(path) => {
            format!("Your last file was {path}. If you have changed anything since, get a new one.")
                .into()
        }
    }
}
