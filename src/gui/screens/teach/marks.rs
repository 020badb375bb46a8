//! The marks of the homework that has come back.

use std::sync::Arc;

use eframe::egui::Ui;
use itertools::Itertools;

use super::hand_ins::{self, Ruling};
use super::marks_table::{Listing, table};
use super::sources;
use crate::explain::Block;
use crate::export::SheetFormat;
use crate::figure::{Ink, Rich, rich, words};
use crate::gui::action::FileRequest;
use crate::gui::context::ViewContext;
use crate::gui::export::Export;
use crate::gui::theme::{BODY, HEADING, LABEL, TITLE};
use crate::gui::widgets::{
    Button, Look, Prose, cards, confirmed, fill_card, fill_centred, fill_column, line, menu,
    menu_item, split, start_at_top,
};
use crate::teach::{
    Collection, Credit, Lesson, MarkedAnswer, Marks, MarksFor, Mistake, PRACTICE_ONLY, Pupil,
    Received, classes,
};

#[derive(Default)]
pub(super) struct MarksView {
    files: Arc<Collection>,
    /// The homework that was last opened.
    pub(super) homework: Option<Lesson>,
    /// Whether the hand-ins answer no lesson that is open.
    pub(super) lacks_lesson: bool,
    listing: Option<Listing>,
    /// Whether the pupils who have least right come first.
    is_by_score: bool,
}

impl MarksView {
    pub(super) fn receive(&mut self, files: Vec<Received>) -> Result<(), String> {
        self.forget_pupil();
        Arc::make_mut(&mut self.files).add(files)
    }

    /// The pupils are about to be numbered afresh.
    fn forget_pupil(&mut self) {
        self.listing.take_if(|listing| matches!(listing, Listing::Pupil(_)));
    }

    fn rule(&mut self, ruling: Ruling) {
        let files = Arc::make_mut(&mut self.files);
        match ruling {
            Ruling::Count(number) => return files.count(number),
            Ruling::Remove(number) => files.set_removed(number, true),
            Ruling::PutBack(number) => files.set_removed(number, false),
        }
        self.forget_pupil();
    }

    /// The lesson that most of the hand-ins answer.
    fn lesson<'a>(&'a self, own: &'a Lesson) -> Option<&'a Lesson> {
        let answering = |lesson: &Lesson| {
            self.files.hand_ins().filter(|hand_in| hand_in.answers_to(lesson).is_ok()).count()
        };
        let all = classes()
            .iter()
            .chain(&self.homework)
            .chain([own])
            .map(|lesson| (answering(lesson), lesson));
        all.filter(|(count, _)| *count > 0)
            .max_by_key(|(count, _)| *count)
            .map(|(_, lesson)| lesson)
    }

    pub(super) fn show(&mut self, ui: &mut Ui, own: &Lesson, cx: &mut ViewContext<'_>) {
        let lesson = self.lesson(own).cloned();
        self.lacks_lesson = lesson.is_none() && !self.files.files().is_empty();
        let Some(lesson) = lesson else {
            return fill_card(ui, "Marks", |ui| {
                fill_centred(ui, "No marks", 560.0, |ui| self.none(ui, cx))
            });
        };
        let marks = match cx.ask(MarksFor(lesson.clone(), Arc::clone(&self.files))) {
            Ok(marks) => marks,
            Err(waiting) => return cx.pending_card(ui, "the marks", &waiting),
        };
        let [left, right] =
            cards(ui, [("Marks", 0.62), ("Findings", 0.38)], ui.available_width() >= 800.0);
        left.card(ui, |ui| {
            split(ui, "heading", 200.0, |start, end| {
                Prose::heading(words::both_ends(&lesson.title, 80), HEADING).show(start);
                self.buttons(end, cx);
                save_menu(end, &lesson, &marks, cx);
            });
            if let Some(listing) = table(ui, &marks, self.listing, &mut self.is_by_score) {
                self.listing = Some(listing);
                ui.request_repaint();
            }
            let sign = |credit: Credit| {
                format!("{}\u{a0}{}", credit.sign(), credit.meaning().replace(' ', "\u{a0}"))
            };
            Prose::caption(Credit::ALL.map(sign).join("     ")).show(ui);
        });
        right.card(ui, |ui| {
            fill_column(ui, "List of findings", |ui| {
                start_at_top(ui, self.listing);
                if self.listing.is_some()
                    && Button::new("← The whole class").small().show(ui).clicked()
                {
                    self.listing = None;
                    ui.request_repaint();
                }
                let ruling = match self.listing {
                    Some(Listing::Question(index)) if index < marks.questions.len() => {
                        answers_to(ui, &marks, index, cx);
                        None
                    }
                    Some(Listing::Pupil(index)) if let Some(pupil) = marks.pupils.get(index) => {
                        Prose::heading(pupil.name.as_str(), HEADING).show(ui);
                        let ruling = hand_ins::of_a_pupil(ui, &pupil.hand_ins);
                        ui.separator();
                        answers_of(ui, &marks, pupil, cx);
                        ruling
                    }
                    _ => {
                        let ruling = hand_ins::removed(ui, &self.files);
                        findings(ui, &marks, cx);
                        ruling
                    }
                };
                if let Some(ruling) = ruling {
                    self.rule(ruling);
                    cx.redraw();
                }
            });
            Prose::caption(PRACTICE_ONLY).show(ui);
        });
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        if Button::new("Add hand-ins…").show(ui).clicked() {
            cx.send(FileRequest::Collect);
        }
        let warning = "This empties the table, and forgets which hand-ins you chose. The files \
            themselves are left alone.";
        if !self.files.files().is_empty()
            && confirmed(&Button::new("Clear…").show(ui), warning, "Clear the marks")
        {
            self.files = Arc::default();
            self.listing = None;
            ui.request_repaint();
        }
    }

    fn none(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        ui.spacing_mut().item_spacing.y = 12.0;
        let titles = self
            .files
            .hand_ins()
            .map(|hand_in| format!("“{}”", words::both_ends(&hand_in.lesson, 60)))
            .unique()
            .collect_vec();
        let (heading, words) = match titles.is_empty() {
            true => (
                "Drop your pupils' hand-ins here",
                "A folder or a zip file from your learning platform will do. You will see who has \
                    which question right, and the commonest mistakes. To set \
                 homework, open a lesson and go to Print or send."
                    .into(),
            ),
            false => (
                "Now open the lesson",
                format!(
                    "These hand-ins are for {}. Open that lesson, or the homework file that you \
                     sent. It must have the same title and questions, in any words and any order.",
                    words::list(words::shortened(titles.clone(), 4), "and")
                ),
            ),
        };
        Prose::heading(heading, TITLE).show(ui);
        Prose::new(words).size(BODY + 1.0).show(ui);
        line(ui, "ways on", |ui| {
            if !titles.is_empty() {
                menu(
                    &Button::new("Open the lesson").look(Look::Primary).with_menu().show(ui),
                    300.0,
                    |ui| sources(ui, cx),
                );
            }
            self.buttons(ui, cx);
        });
        for (name, why) in
            self.files.files().iter().filter_map(|(name, file)| Some((name, file.as_ref().err()?)))
        {
            Prose::new(Rich::inked(format!("{name} {why}."), Ink::N)).size(LABEL).show(ui);
        }
        Prose::note(PRACTICE_ONLY).show(ui);
    }
}

fn save_menu(ui: &mut Ui, lesson: &Lesson, marks: &Marks, cx: &mut ViewContext<'_>) {
    let button = Button::new("Spreadsheet").named("Save as a spreadsheet").look(Look::Primary);
    menu(&button.with_menu().show(ui), 280.0, |ui| {
        let formats = [
            (SheetFormat::Excel, "For Excel…", ".xlsx, which Sheets and Numbers read too"),
            (SheetFormat::Csv, "As CSV…", "With commas, for a gradebook to import"),
        ];
        for (format, name, purpose) in formats {
            if menu_item(ui, name, purpose, false).clicked() {
                let export = Export::Marks(lesson.title.clone(), marks.spreadsheet(), format);
                cx.send(FileRequest::Make(Box::new(export)));
            }
        }
    });
}

/// One answer, after the name of its pupil or its question.
fn answer_line(name: &str, answer: &MarkedAnswer) -> Block {
    let mistake = answer.mistake.filter(|&mistake| mistake != Mistake::Slip);
    let mistake =
        mistake.map_or(String::new(), |mistake| format!("  {}.", mistake.for_the_teacher()));
    let given = if answer.given.is_empty() { "No answer" } else { &answer.given };
    Block::Text(rich![
        Rich::strong(name),
        format!("  {}  {given}", answer.credit.sign()),
        Rich::inked(mistake, Ink::N)
    ])
}

fn answers_to(ui: &mut Ui, marks: &Marks, question: usize, cx: &mut ViewContext<'_>) {
    // The key starts with the question itself.
    Prose::heading(format!("Question {}", question + 1), HEADING).show(ui);
    cx.paragraphs(ui, &marks.keys[question], LABEL);
    ui.separator();
    let line = |pupil: &Pupil| answer_line(&pupil.name, &pupil.answers[question]);
    cx.paragraphs(ui, &marks.pupils.iter().map(line).collect_vec(), LABEL);
}

fn answers_of(ui: &mut Ui, marks: &Marks, pupil: &Pupil, cx: &mut ViewContext<'_>) {
    let lines = (1..).zip(&marks.questions).zip(&pupil.answers);
    let lines = lines
        .map(|((number, question), answer)| answer_line(&format!("{number}. {question}"), answer));
    cx.paragraphs(ui, &lines.collect_vec(), LABEL);
}

fn findings(ui: &mut Ui, marks: &Marks, cx: &mut ViewContext<'_>) {
    let items =
        |lines: &[String]| lines.iter().map(|line| Block::Item(line.as_str().into())).collect_vec();
    if !marks.remarks.is_empty() {
        Prose::heading("About the files", HEADING).show(ui);
        cx.paragraphs(ui, &items(&marks.remarks), LABEL);
        ui.add_space(4.0);
    }
    Prose::heading("The commonest mistakes", HEADING).show(ui);
    match marks.mistakes() {
        none if none.is_empty() => {
            Prose::note("No mistake stands out.").show(ui);
        }
        lines => cx.paragraphs(ui, &items(&lines), LABEL),
    }
    ui.add_space(4.0);
    Prose::heading("The questions", HEADING).show(ui);
    let line = |(index, question): (usize, &String)| {
        let right = marks.right(index).map_or("for you to read".into(), |right| {
            let is_blank = |pupil: &&Pupil| pupil.answers[index].credit == Credit::Blank;
            match marks.pupils.iter().filter(is_blank).count() {
                0 => format!("{right} of {} right", marks.pupils.len()),
                blank => format!("{right} of {} right, {blank} with no answer", marks.pupils.len()),
            }
        });
        Block::Text(rich![
            Rich::inked(format!("{}.  ", index + 1), Ink::Accent),
            question.as_str(),
            "  ",
            Rich::inked(right, Ink::Quiet)
        ])
    };
    ui.spacing_mut().item_spacing.y = 4.0;
    cx.paragraphs(ui, &marks.questions.iter().enumerate().map(line).collect_vec(), LABEL);
    Prose::note("Choose a name or a column of the table to read its answers.").show(ui);
    Prose::note("Nimlab keeps no marks. Save them as a spreadsheet, or add the hand-ins again.")
        .show(ui);
}
