//! Before homework opens: a pupil's name and code, or their hand-in.

use eframe::egui::{Id, Key, Ui};

use crate::figure::{Ink, Rich, words};
use crate::gui::action::FileRequest;
use crate::gui::context::ViewContext;
use crate::gui::theme::{BODY, HEADING, LABEL};
use crate::gui::widgets::{Button, Field, Look, Prose, line};
use crate::platform::random_name;
use crate::teach::{
    Admission, Enrolment, HandIn, Homework, Received, SHORTEST_CODE, is_long_enough, pupil_name,
};

enum Refusal {
    ShortCode,
    WrongCode,
}

#[derive(Default)]
pub(super) struct SignIn {
    name: String,
    code: String,
    refusal: Option<Refusal>,
    /// A hand-in to carry on from.
    file: Option<Received>,
    /// Whether the field that is to be typed in has been given the keyboard.
    has_taken_the_keyboard: bool,
}

fn name_id() -> Id {
    Id::unique("pupil's name")
}

fn code_id() -> Id {
    Id::unique("pupil's code")
}

fn warning(ui: &mut Ui, text: String) {
    Prose::new(Rich::inked(text, Ink::N)).size(LABEL).show(ui);
}

impl SignIn {
    pub(super) fn with_file(file: Received) -> Self {
        Self { file: Some(file), ..Self::default() }
    }

    /// Returns what opens the pupil's book, once they are let in.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        homework: &Homework,
        cx: &mut ViewContext<'_>,
    ) -> Option<Enrolment> {
        let hand_in = self.hand_in(ui, homework);
        self.take_the_keyboard(
            ui,
            if hand_in.is_some() || !self.name.is_empty() { code_id() } else { name_id() },
        );
        match &hand_in {
            Some(hand_in) => {
                let heading = format!("Carry on as {}", words::both_ends(&hand_in.name, 30));
                Prose::heading(heading, HEADING).show(ui);
            }
            None => self.ask_name(ui),
        }
        let is_entered = self.ask_code(ui, hand_in.is_some());
        self.explain_refusal(ui);

        let is_named = hand_in.is_some() || !pupil_name(&self.name).is_empty();
        let is_filled_in = is_named && !self.code.trim().is_empty();
        let books = &cx.progress.books;
        let mut enrolment = None;
        line(ui, "signing in", |ui| {
            let start =
                Button::new("Start").padding(22.0).look(Look::Primary).enabled(is_filled_in);
            if (start.show(ui).clicked() || is_entered) && is_named {
                enrolment = self.admitted(homework, hand_in.as_ref(), cx);
                self.has_taken_the_keyboard = false;
                ui.request_repaint();
            }
            if matches!(self.refusal, Some(Refusal::WrongCode)) {
                let text = if hand_in.is_some() {
                    "Carry on from the file alone"
                } else {
                    "Start afresh, as someone new"
                };
                if Button::new(text).show(ui).clicked() {
                    enrolment = match &hand_in {
                        Some(file) => {
                            homework.carrying_on(file, &self.code, &random_name(), books).ok()
                        }
                        None => {
                            Some(homework.enrolment(&random_name(), &self.name, &self.code, books))
                        }
                    };
                }
            }
            if hand_in.is_none() {
                if Button::new("Carry on from my hand-in…").show(ui).clicked() {
                    cx.send(FileRequest::FindHandIn);
                }
            } else if Button::new("That is not me").show(ui).clicked() {
                *self = Self::default();
                ui.request_repaint();
            }
        });
        enrolment
    }

    /// The file that was offered, unless it will not do. Then it says why.
    fn hand_in(&self, ui: &mut Ui, homework: &Homework) -> Option<HandIn> {
        let (name, contents) = self.file.as_ref()?;
        let why = match contents {
            Ok(hand_in) => match homework.objection_to(hand_in) {
                None => return Some(hand_in.clone()),
                Some(why) => why,
            },
            Err(why) => why.clone(),
        };
        warning(ui, format!("{name} {why}."));
        None
    }

    /// It waits for the dialog that opened the file to go, and for the Enter that left the last field.
    fn take_the_keyboard(&mut self, ui: &Ui, field: Id) {
        if self.has_taken_the_keyboard {
            return;
        }
        let is_entering = ui.input(|input| input.key_pressed(Key::Enter));
        if !is_entering && ui.memory(|memory| memory.top_modal_layer().is_none()) {
            self.has_taken_the_keyboard = true;
            Field::focus(ui, field);
        }
        ui.request_repaint();
    }

    fn ask_name(&mut self, ui: &mut Ui) {
        Prose::heading("What is your name?", HEADING).show(ui);
        let field =
            Field::new(name_id(), "Your name", self.name.clone()).hint("As your teacher knows it");
        let typed = field.size(BODY + 2.0).show(ui, None, |text| Ok(text.to_owned()));
        if let Some(name) = typed.value {
            (self.name, self.refusal) = (name, None);
        }
        if typed.is_entered {
            self.has_taken_the_keyboard = false;
            ui.request_repaint();
        }
    }

    /// Returns whether Enter was pressed in it.
    fn ask_code(&mut self, ui: &mut Ui, has_file: bool) -> bool {
        let advice = if has_file {
            "If you have a code at this device, give it, and the file joins your answers here. \
                Otherwise make one up. Do not use a real password."
        } else {
            "Your name and code bring back the answers that are kept at this device. The first time, \
                make a code up, and remember it. Do not use a real password."
        };
        Prose::heading("Your code", HEADING).show_unnamed(ui);
        Prose::new(advice).size(LABEL).show(ui);
        let hint = format!("{SHORTEST_CODE} or more letters or digits");
        let field = Field::new(code_id(), "Your code", self.code.clone()).hint(&hint);
        let typed = field.size(BODY + 2.0).show(ui, None, |text| Ok(text.to_owned()));
        if let Some(code) = typed.value.filter(|code| *code != self.code) {
            (self.code, self.refusal) = (code, None);
        }
        typed.is_entered
    }

    fn explain_refusal(&self, ui: &mut Ui) {
        match self.refusal {
            Some(Refusal::ShortCode) => {
                warning(ui, format!("A code needs {SHORTEST_CODE} or more letters or digits."))
            }
            Some(Refusal::WrongCode) if self.file.is_some() => warning(
                ui,
                "This device has answers \
                under that name, with another code. Try again, or go on without them."
                    .into(),
            ),
            Some(Refusal::WrongCode) => warning(
                ui,
                "That name has been used here with another code. Try again, or carry on from your \
                    hand-in if you have forgotten yours."
                    .into(),
            ),
            None => {}
        }
    }

    fn admitted(
        &mut self,
        homework: &Homework,
        hand_in: Option<&HandIn>,
        cx: &ViewContext<'_>,
    ) -> Option<Enrolment> {
        if !is_long_enough(&self.code) {
            self.refusal = Some(Refusal::ShortCode);
            return None;
        }
        let (books, new_pupil) = (&cx.progress.books, random_name());
        let name = hand_in.map_or(&self.name, |file| &file.name);
        match homework.admit(name, &self.code, &new_pupil, books) {
            Admission::Open(enrolment) => match hand_in {
                Some(file) => homework.carrying_on(file, &self.code, &new_pupil, books).ok(),
                None => Some(*enrolment),
            },
            Admission::WrongCode => {
                self.refusal = Some(Refusal::WrongCode);
                None
            }
        }
    }
}
