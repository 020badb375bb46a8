//! Printing the user's lesson, and sending it as homework.

use eframe::egui::Ui;

use super::paper::{PaperPreview, Papers};
use crate::export::{Format, Paper, Printout};
use crate::figure::words;
use crate::gui::action::{FileRequest, NextLesson};
use crate::gui::context::ViewContext;
use crate::gui::export::Export;
use crate::gui::theme::{HEADING, LABEL};
use crate::gui::widgets::Slot;
use crate::gui::widgets::{Button, ListEntry, Look, Prose, line, segments};
use crate::teach::{Lesson, Link, PRACTICE_ONLY, homework_for};

const PRINTOUTS: [(Printout, &str, &str); 4] = [
    (Printout::Slides, "Slides", "For a projector. In LaTeX, for Beamer"),
    (Printout::Handout, "Handout", "For the class: every answer and proof, and none of your notes"),
    (Printout::Notes, "Teacher's notes", "The handout, with your private notes"),
    (
        Printout::Sheet,
        "Sheet and key",
        "Just the questions, and a second file with the working and your notes",
    ),
];

#[derive(Default)]
pub(super) struct Printing {
    printout: Printout,
    paper: Paper,
    preview: PaperPreview,
}

impl Printing {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        [form, preview]: [Slot<'_>; 2],
        lesson: &Lesson,
        cx: &mut ViewContext<'_>,
    ) {
        form.card(ui, |ui| {
            self.form(ui, lesson, cx);
            ui.add_space(4.0);
            ui.separator();
            homework(ui, lesson, cx);
        });
        let papers = Papers::Lesson(lesson.clone(), self.printout);
        preview.card(ui, |ui| self.preview.show(ui, papers, self.paper, cx));
    }

    fn form(&mut self, ui: &mut Ui, lesson: &Lesson, cx: &mut ViewContext<'_>) {
        Prose::heading("Print it", HEADING).show(ui);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (printout, name, purpose) in PRINTOUTS {
                let words = [Prose::heading(name, LABEL), Prose::caption(purpose)];
                if ListEntry::new(name, printout == self.printout).show(ui, &words).1 {
                    (self.printout, self.preview.page) = (printout, 0);
                    ui.request_repaint();
                }
            }
        });
        line(ui, "save", |ui| {
            for (format, name, look) in [
                (Format::Pdf, "Save as PDF…", Look::Primary),
                (Format::Tex, "Save as LaTeX…", Look::Plain),
            ] {
                if Button::new(name).padding(16.0).look(look).show(ui).clicked() {
                    cx.send(FileRequest::Make(Box::new(Export::Lesson(
                        lesson.clone(),
                        self.printout,
                        self.paper,
                        format,
                    ))));
                }
            }
            let link = Button::new("Share the lesson…")
                .tip("To the lesson, for going through on screen. Your private notes are left out");
            if link.show(ui).clicked() {
                cx.send(FileRequest::Share(Link::Lesson(Box::new(Lesson {
                    is_homework: false,
                    ..lesson.clone()
                }))));
            }
            if self.printout != Printout::Slides {
                segments(ui, &mut self.paper, &[(Paper::A4, "A4"), (Paper::Letter, "Letter")]);
            }
        });
    }
}

fn homework(ui: &mut Ui, lesson: &Lesson, cx: &mut ViewContext<'_>) {
    let ready = homework_for(lesson);
    Prose::heading(
        if ready.is_some() { "Send its homework" } else { "Send it as homework" },
        HEADING,
    )
    .show(ui);
    if let Some(ready) = ready {
        let offer = format!("This lesson comes with “{}”. {}", ready.title, ready.summary);
        Prose::new(offer).size(LABEL).show(ui);
    }
    let lesson = ready.unwrap_or(lesson);
    let count = lesson.questions().count();
    let how = match count {
        0 => "It needs a question first. Add one under My lesson.".into(),
        _ => format!(
            "Pupils open the link or the file, answer its {}, and send you back a small file. Add those \
             under Marks. Your private notes and model answers are left out.",
            words::count(count, "question")
        ),
    };
    Prose::new(how).size(LABEL).show(ui);
    let shared = "If pupils use this same computer and browser, they can find your lesson under \
        Teach, with its notes. To prevent that, keep it in a file of your own, and delete any copy \
        under File.";
    Prose::note(shared).show(ui);
    line(ui, "send", |ui| {
        if Button::new("Share as homework…").enabled(count > 0).show(ui).clicked() {
            cx.send(FileRequest::Share(Link::Lesson(Box::new(lesson.as_homework()))));
        }
        if Button::new("Save as homework…").enabled(count > 0).show(ui).clicked() {
            cx.send(FileRequest::Make(Box::new(Export::Homework(lesson.clone()))));
        }
        if ready.is_some() && Button::new("Open the homework").show(ui).clicked() {
            cx.send(FileRequest::Replace(NextLesson::Copy(Box::new(lesson.clone()))));
        }
    });
    Prose::caption(PRACTICE_ONLY).show(ui);
}
