//! Homework, for the pupil: a name, the questions, and the file to hand in.

use std::sync::Arc;

use eframe::egui::{Id, Ui};

use crate::figure::{Ink, Rich, rich, words};
use crate::gui::action::FileRequest;
use crate::gui::context::ViewContext;
use crate::gui::export::Export;
use crate::gui::screens::overview::{front, page_line};
use crate::gui::screens::reader::LessonReader;
use crate::gui::theme::{BODY, HEADING};
use crate::gui::widgets::{Button, Field, Look, Prose, fill_card, fill_centred, line};
use crate::teach::{HandIn, Handed, Learner, Lesson, Origin, Standing, StandingsOf, pupil_name};

pub(crate) struct Homework {
    lesson: Arc<Lesson>,
    typed: String,
    /// Whose it is, once they have said.
    name: Option<String>,
    is_new: bool,
}

pub(super) enum HomeworkChoice {
    Read(Box<LessonReader>),
    Close,
}

impl Homework {
    pub(super) fn new(lesson: &Lesson) -> Self {
        Self {
            lesson: Arc::new(lesson.as_homework().numbered()),
            typed: String::new(),
            name: None,
            is_new: true,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) -> Option<HomeworkChoice> {
        let (before, learner) = (self.name.clone(), cx.progress.learner());
        let mut is_closed = false;
        let page = fill_card(ui, "Homework", |ui| {
            fill_centred(ui, "Front of the homework", 560.0, |ui| {
                ui.spacing_mut().item_spacing.y = 10.0;
                front(ui, "Homework", &self.lesson);
                let page = match before.clone() {
                    Some(name) => self.questions(ui, &name, cx),
                    None => self.ask_name(ui, learner),
                };
                let practice = "This is practice: you can check each answer, and try again. Your teacher \
                    sees your last answer, and your first try if that was wrong.";
                Prose::note(practice).show(ui);
                line(ui, "leaving", |ui| {
                    if before.is_some() && Button::new("Someone else").small().show(ui).clicked() {
                        (self.name, self.typed, self.is_new) = (None, String::new(), true);
                    }
                    is_closed = Button::new("Close the homework").small().show(ui).clicked();
                });
                page
            })
        });
        if is_closed || page.is_some() || before != self.name {
            ui.request_repaint();
        }
        let read = page.zip(self.name.as_ref()).map(|(page, name)| {
            let origin = Origin::Homework(self.lesson.homework_prefix() + name);
            Box::new(LessonReader::new(Arc::clone(&self.lesson), origin, page, learner))
        });
        read.map(HomeworkChoice::Read).or(is_closed.then_some(HomeworkChoice::Close))
    }

    /// Returns the page to start at, for a pupil who is new.
    fn ask_name(&mut self, ui: &mut Ui, learner: &Learner) -> Option<usize> {
        let (prefix, id) = (self.lesson.homework_prefix(), Id::unique("pupil's name"));
        let known: Vec<&str> =
            learner.lessons.keys().filter_map(|key| key.strip_prefix(&prefix)).collect();
        if !known.is_empty() {
            Prose::heading("Welcome back. Your answers are still here", HEADING).show(ui);
            line(ui, "names", |ui| {
                for &known in &known {
                    let carry_on =
                        Button::new(format!("Carry on as {}", words::both_ends(known, 24)));
                    if carry_on.look(Look::Primary).show(ui).clicked() {
                        self.name = Some(known.into());
                    }
                }
            });
        }
        let question =
            if known.is_empty() { "What is your name?" } else { "New here? What is your name?" };
        Prose::heading(question, HEADING).show(ui);
        // The dialog that opened the file has the keyboard until it has gone.
        if self.is_new && ui.memory(|memory| memory.top_modal_layer().is_none()) {
            self.is_new = false;
            // A phone's keyboard would cover the names.
            if known.is_empty() {
                Field::focus(ui, id);
            }
        } else if self.is_new {
            ui.request_repaint();
        }
        let field = Field::new(id, "Your name", self.typed.clone())
            .hint("As your teacher knows it")
            .size(BODY + 2.0);
        let typed = field.show(ui, None, |text| Ok(text.to_owned()));
        self.typed = typed.value.unwrap_or(self.typed.clone());
        let name = pupil_name(&self.typed);
        let start =
            Button::new("Start").padding(22.0).look(Look::Primary).enabled(!name.is_empty());
        let is_begun = (start.show(ui).clicked() || typed.is_entered) && !name.is_empty();
        let earlier = known.iter().find(|known| known.to_lowercase() == name.to_lowercase());
        if is_begun {
            self.name = Some(earlier.map_or(name, |known| (*known).into()));
        }
        (is_begun && earlier.is_none()).then_some(0)
    }

    /// Returns the page to go to.
    fn questions(&self, ui: &mut Ui, name: &str, cx: &mut ViewContext<'_>) -> Option<usize> {
        let record = self.lesson.homework_prefix() + name;
        let learner = cx.progress.learner();
        let standings = match cx.ask(StandingsOf::new(&self.lesson, learner.lessons.get(&record))) {
            Ok(standings) => standings,
            Err(waiting) => {
                cx.pending(ui, "your answers", &waiting);
                return None;
            }
        };

        let count = self.lesson.questions().count();
        let pages = self.lesson.questions().map(|(index, _)| index);
        let untouched: Vec<usize> =
            pages.filter(|&index| standings[index] == Standing::Untouched).collect();
        let answered = count - untouched.len();
        let so_far = format!(
            ", you have answered {answered} of {count}. Your answers are kept on this device."
        );
        Prose::new(rich![Rich::strong(name), so_far]).show(ui);

        let hand_in = HandIn::new(&self.lesson, name, learner);
        let mut chosen = None;
        line(ui, "handing in", |ui| {
            if let Some(&next) = untouched.first()
                && Button::new("Carry on").padding(16.0).look(Look::Primary).show(ui).clicked()
            {
                chosen = Some(if answered == 0 { 0 } else { next });
            }
            let look = if untouched.is_empty() { Look::Primary } else { Look::Plain };
            if Button::new("Save the file to hand in…").padding(16.0).look(look).show(ui).clicked()
            {
                cx.send(FileRequest::Make(Box::new(Export::HandIn(
                    hand_in.clone(),
                    record.clone(),
                ))));
            }
        });
        Prose::new(advice(hand_in.last_saved(&record, learner))).show(ui);

        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (number, (index, page)) in (1..).zip(self.lesson.questions()) {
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

fn advice(handed: Handed<'_>) -> Rich {
    match handed {
        Handed::Never => {
            "When you have finished, save that file and send it to your teacher.".into()
        }
        Handed::AsItStands(path) => {
            // A browser tells only the name.
            let whence = if path.contains(['/', '\\']) {
                ""
            } else {
                " from your downloads, as you would a photo"
            };
            rich![
                Rich::inked("✓ Saved. ", Ink::P),
                format!("Send your teacher this file{whence}: {path}")
            ]
        }
        Handed::BeforeAChange => {
            Rich::inked("You have changed something since you saved it. Save it again.", Ink::N)
        }
        Handed::AtSomeTime(path) => {
            format!("You saved it as {path}. If you have changed anything since, save it again.")
                .into()
        }
    }
}
