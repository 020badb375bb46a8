//! A problem that is answered as a whole: its words and its fields, beside its picture.

use eframe::egui::Ui;

use super::feedback::{feedback, hints};
use super::fields::Told;
use super::keys::keypad;
use super::{ProblemView, send};
use crate::draw::Diagram;
use crate::figure::Tag;
use crate::gui::context::ViewContext;
use crate::gui::engine::Pending;
use crate::gui::panels::move_picker::MovePicker;
use crate::gui::panels::pane::{Clicked, Use};
use crate::gui::panels::passage::show_blocks;
use crate::gui::theme::{HEADING, LABEL, TITLE};
use crate::gui::widgets::{
    Button, Look, Prose, Slot, bring_into_view, cards, centred, column, needs, strip, whole_card,
};
use crate::teach::{Attempt, AttemptEvent, Feedback, Form, Keystroke};

/// With less width, the picture goes under the question.
const SIDE_BY_SIDE: f32 = 600.0;
const WORDS: &str = "Exercise";
const PICTURE: &str = "Diagram";
const LONGEST_LINE: f32 = 520.0;
const HEIGHT_OF_A_SMALL_CASE: f32 = 210.0;

impl ProblemView {
    /// Returns whether Enter has been pressed once more on a right answer.
    pub(super) fn question(
        &mut self,
        ui: &mut Ui,
        attempt: &mut Attempt,
        form: &Form,
        waiting: Option<Pending>,
        cx: &mut ViewContext<'_>,
    ) -> bool {
        self.working(ui, attempt, cx);

        let is_wide = ui.available_width() >= SIDE_BY_SIDE;
        let diagram = attempt.diagram();
        let mut events = Vec::new();
        let place = match &diagram {
            Some(diagram) if is_wide => {
                let [words, picture] = cards(ui, [(WORDS, 0.45), (PICTURE, 0.55)], true);
                events.extend(picture.card(ui, |ui| self.picture(ui, attempt, form, diagram, cx)));
                words
            }
            None if is_wide => cards(ui, [(WORDS, 1.0)], true)[0],
            // On a phone the words above it scroll away too, which leaves room for the feedback.
            _ => Slot::whole(ui, WORDS),
        };

        let mut is_entered = false;
        let contents = |ui: &mut Ui| {
            let has_own_picture = form.board.is_some() || !form.stages.is_empty();
            as_put(
                ui,
                attempt,
                is_wide && !has_own_picture && attempt.shows_working() != Some(true),
            );
            if !is_wide && let Some(diagram) = &diagram {
                let rect = strip(ui, needs(ui, PICTURE).wanted);
                events.extend(column(ui, PICTURE, rect, |ui| {
                    self.picture(ui, attempt, form, diagram, cx)
                }));
            }

            let told = self.answering(ui, attempt, form);
            is_entered = told.is_entered;
            events.extend(told.events);
            if let Some(waiting) = &waiting {
                cx.pending(ui, "the answer", waiting);
            }
            self.what_is_said(ui, attempt, has_own_picture);
            if let Some(hint) = hints(ui, attempt) {
                events.push(hint);
                self.fields.return_to_typing(attempt, form);
            }
        };
        place.card(ui, |ui| centred(ui, "column", LONGEST_LINE, contents));

        let was_done = attempt.is_done();
        self.tell_of_the_board(&mut events);
        self.pane.end_frame(ui);
        send(attempt, events, cx);
        is_entered && was_done && attempt.is_done()
    }

    /// The boxes that lead to the answer, if they have been asked for.
    fn working(&mut self, ui: &mut Ui, attempt: &mut Attempt, cx: &mut ViewContext<'_>) {
        let is_answered = attempt.is_done();
        let Some(working) = attempt.working_mut() else { return };
        let consulted = cx.consult(working);
        let events = whole_card(ui, "Working", |ui| {
            if let Err(waiting) = consulted {
                cx.pending(ui, "the working", &waiting);
            }
            let events = self.stages.show(ui, working, false);
            if working.is_done() && !is_answered {
                Prose::heading("Now use it to answer the question below.", LABEL).show(ui);
            }
            events
        });

        // The working has the keyboard until it is done.
        let was_done = working.is_done();
        send(working, events, cx);
        if !was_done {
            self.fields.take_keyboard(working.is_done());
        }
    }

    fn picture(
        &mut self,
        ui: &mut Ui,
        attempt: &Attempt,
        form: &Form,
        diagram: &Diagram,
        cx: &ViewContext<'_>,
    ) -> Option<AttemptEvent> {
        let can_choose =
            |tag: &Tag| matches!(tag, Tag::Node(number) if attempt.can_choose(*number));
        let board = if attempt.is_live() { form.list_of_moves() } else { None };
        let usage = Use {
            moves_in: board.map(|(_, position)| position),
            can_choose: Some(&can_choose),
            layouts: cx.layouts.clone(),
            ..Use::default()
        };
        match self.pane.show(ui, diagram, 1.0, usage)? {
            Clicked::Move(played) => Some(AttemptEvent::Toggle(played.mv)),
            Clicked::Tag(Tag::Node(number)) => Some(AttemptEvent::ChooseBox(number)),
            Clicked::Tag(_) => None,
        }
    }

    /// The fields, the keys for any boxes, and the buttons under them.
    fn answering(&mut self, ui: &mut Ui, attempt: &Attempt, form: &Form) -> Told {
        let mut told = self.fields.show(ui, attempt, form, &mut self.pane);
        if !form.boxes().is_empty() && attempt.is_live() {
            Prose::caption("Fill in the outlined cell, or choose another:").show(ui);
            let keys = keypad(ui, attempt);
            if !keys.is_empty() && !self.fields.awaits_the_keyboard() {
                told.is_entered |= keys.contains(&Keystroke::Enter);
                told.events.push(AttemptEvent::Keys(keys));
            }
        } else if told.is_entered {
            told.events.push(AttemptEvent::Check);
        }

        ui.add_space(2.0);
        ui.horizontal_wrapped(|ui| told.events.extend(buttons(ui, attempt)));
        told
    }

    fn what_is_said(&mut self, ui: &mut Ui, attempt: &Attempt, has_own_picture: bool) {
        let top = ui.cursor().top();
        feedback(ui, attempt);

        let said = attempt.feedback();
        if !has_own_picture
            && let Some(Feedback::Wrong(diagnosis) | Feedback::Earlier { diagnosis, .. }) = &said
            && let Some((picture, mark)) = diagnosis.picture.as_deref()
        {
            let rect = strip(ui, HEIGHT_OF_A_SMALL_CASE);
            let usage = Use { marks: std::slice::from_ref(mark), ..Use::default() };
            self.pane.show_in(ui, (rect, rect.size()), picture, 1.0, usage);
        }

        let is_news = !matches!(said, None | Some(Feedback::Earlier { .. }));
        let news = is_news.then(|| format!("{:?} {}", attempt.entries(), attempt.shows_solution()));
        bring_into_view(ui, "feedback", news, ui.min_rect().with_min_y(top));
    }

    /// A move that is on show counts as part of the answer, and a check lists it.
    fn tell_of_the_board(&mut self, events: &mut Vec<AttemptEvent>) {
        let on_show = self.pane.picker.unconfirmed();
        if on_show != self.considered {
            self.considered.clone_from(&on_show);
            events.insert(0, AttemptEvent::Consider(on_show));
        }
        if events.contains(&AttemptEvent::Check) {
            self.pane.picker = MovePicker::default();
        }
    }
}

/// A question that `is_alone` has the whole card, and stands larger and lower in it.
fn as_put(ui: &mut Ui, attempt: &Attempt, is_alone: bool) {
    if is_alone {
        ui.add_space((ui.content_rect().height() * 0.1 - 30.0).clamp(0.0, 72.0).round());
    }
    let problem = attempt.problem();
    show_blocks(ui, &[problem.headline()], if is_alone { TITLE + 4.0 } else { HEADING }, None);
    show_blocks(ui, &problem.rules(), LABEL, None);
}

fn buttons(ui: &mut Ui, attempt: &Attempt) -> Option<AttemptEvent> {
    let mut pressed = None;
    let check =
        Button::new("Check").padding(18.0).look(Look::Primary).enabled(!attempt.is_checked());
    if check.show(ui).clicked() {
        pressed = Some(AttemptEvent::Check);
    }
    if let Some(is_shown) = attempt.shows_working()
        && Button::new("Work it out here").look(Look::Switch(is_shown)).show(ui).clicked()
    {
        pressed = Some(AttemptEvent::ShowWorking(!is_shown));
    }
    if attempt.offers_solution()
        && Button::new("Worked solution")
            .look(Look::Switch(attempt.shows_solution()))
            .show(ui)
            .clicked()
    {
        pressed = Some(AttemptEvent::ShowSolution(!attempt.shows_solution()));
    }
    pressed
}
