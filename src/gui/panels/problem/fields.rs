//! The blanks under a question: text to type, who wins, and a list of moves.

use eframe::egui::{Align2, Key, Ui, vec2};

use super::rule_builder::RuleBuilder;
use crate::analysis::REMAINDER;
use crate::draw::Tabletop;
use crate::explain::listed;
use crate::figure::{Ink, words};
use crate::game::{Move, Outcome, Position};
use crate::gui::panels::pane::DiagramPane;
use crate::gui::theme::{CAPTION, CONTROL};
use crate::gui::widgets::{Button, Field, Look, Prose, label, text_width};
use crate::teach::{Attempt, AttemptEvent, Entry, Form, Input};

pub(super) struct Fields {
    /// Which field is to take the keyboard. They are counted from 0, leaving out any boxes.
    to_focus: Option<usize>,
    /// Otherwise a button that took the keyboard would only show a needless ring.
    came_by_key: bool,
    builder: RuleBuilder,
}

impl Default for Fields {
    fn default() -> Self {
        Self { to_focus: Some(0), came_by_key: false, builder: RuleBuilder::default() }
    }
}

/// What the fields have been told in one pass.
#[derive(Default)]
pub(super) struct Told {
    pub(super) events: Vec<AttemptEvent>,
    pub(super) is_entered: bool,
}

fn is_typed(input: &Input) -> bool {
    matches!(input, Input::Text | Input::Rule { .. })
}

impl Fields {
    pub(super) fn take_keyboard(&mut self, takes: bool) {
        self.to_focus = takes.then_some(0);
    }

    /// After a click on something else, such as a hint.
    pub(super) fn return_to_typing(&mut self, attempt: &Attempt, form: &Form) {
        let first_typed = form.fields().position(|(_, blank)| is_typed(&blank.input));
        self.to_focus = first_empty(attempt, form).or(first_typed);
    }

    /// The Enter that dealt this problem must not also answer it, so the keyboard waits for that to pass.
    pub(super) fn awaits_the_keyboard(&self) -> bool {
        self.to_focus.is_some()
    }

    fn due_focus(&mut self, ui: &Ui) -> Option<usize> {
        self.to_focus?;
        ui.request_repaint();
        if ui.input(|input| input.key_pressed(Key::Enter)) {
            self.came_by_key = true;
            return None;
        }
        self.came_by_key |= ui.memory(|memory| memory.focused().is_some());
        self.to_focus.take()
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        attempt: &Attempt,
        form: &Form,
        pane: &mut DiagramPane,
    ) -> Told {
        let focus = self.due_focus(ui);
        if focus.is_some() && !form.boxes().is_empty() {
            ui.memory_mut(|memory| memory.stop_text_input());
        }

        let mut told = Told::default();
        for (place, (number, blank)) in form.fields().enumerate() {
            let takes_focus = focus == Some(place);
            let entry = match &blank.input {
                Input::Moves(position) => {
                    if attempt.is_live() {
                        let toggled =
                            list_of_moves(ui, position, attempt.entries().moves(number), pane);
                        told.events.extend(toggled.map(AttemptEvent::Toggle));
                    }
                    None
                }
                Input::Outcome { .. } => {
                    let chosen = attempt.entries().outcome(number);
                    who_wins(ui, blank.input.outcomes(), chosen, takes_focus && self.came_by_key)
                        .map(Entry::Outcome)
                }
                _ => {
                    let (text, is_entered) = self.text(ui, attempt, form, number, takes_focus);
                    if is_entered {
                        told.is_entered = true;
                        self.to_focus = first_empty(attempt, form).or(Some(place));
                    }
                    text.map(Entry::Text)
                }
            };
            told.events.extend(entry.map(|entry| AttemptEvent::Fill(number, entry)));
        }
        told
    }

    /// Returns the text if it has changed, and whether Enter was pressed.
    fn text(
        &mut self,
        ui: &mut Ui,
        attempt: &Attempt,
        form: &Form,
        number: usize,
        takes_focus: bool,
    ) -> (Option<String>, bool) {
        let (blank, text) = (&form.blanks[number], attempt.entries().text(number));
        let typed_fields = form.fields().filter(|(_, blank)| is_typed(&blank.input));
        let widest = typed_fields
            .map(|(_, blank)| text_width(ui, &blank.name, CAPTION, false))
            .fold(0.0, f32::max);

        let (id, rect) = ui.allocate_space(vec2(ui.available_width().min(380.0), CONTROL + 2.0));
        let (heading, line) = rect.split_left_right_at_x(rect.left() + widest + 12.0);
        label(ui, heading, Align2::LEFT_CENTER, &blank.name, Ink::Quiet);
        let field = Field::new(id.with(number), &blank.name, text.to_owned());
        let mut typed = field.at(ui, line, |text| Ok(text.to_owned()));
        if takes_focus {
            typed.response.request_focus();
        }

        if let Input::Rule { letters } = blank.input {
            if letters == 1 {
                typed.value = self.builder.show(ui).or(typed.value);
            }
            if text.contains('%') {
                Prose::caption(REMAINDER).show(ui);
            }
        }
        (typed.value, typed.is_entered)
    }
}

fn first_empty(attempt: &Attempt, form: &Form) -> Option<usize> {
    form.fields().position(|(number, blank)| {
        is_typed(&blank.input) && attempt.entries().get(number).is_none()
    })
}

/// Returns the outcome that was pressed.
fn who_wins(
    ui: &mut Ui,
    outcomes: &[Outcome],
    chosen: Option<Outcome>,
    takes_focus: bool,
) -> Option<Outcome> {
    let mut pressed = None;
    for (index, &outcome) in outcomes.iter().enumerate() {
        let text = match outcome {
            Outcome::P => "P: the player to move loses",
            Outcome::N => "N: the player to move wins",
            Outcome::D => "D: neither can force a win",
        };
        let switch = Button::new(text).look(Look::Switch(chosen == Some(outcome))).show(ui);
        if takes_focus && index == 0 {
            switch.request_focus();
        }
        if switch.clicked() {
            pressed = Some(outcome);
        }
    }
    pressed
}

/// Returns the move that is to be listed, or taken off the list.
fn list_of_moves(
    ui: &mut Ui,
    position: &Position,
    moves: &[Move],
    pane: &mut DiagramPane,
) -> Option<Move> {
    if moves.is_empty() {
        let how = position.parts().first().map(Tabletop::hint).unwrap_or_default();
        Prose::caption(format!("Your winning moves: none yet. {how}")).show(ui);
    } else {
        Prose::caption("Your winning moves:").show(ui);
    }

    let mut toggled = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        // The controls come first, so that they stay put as moves are added.
        toggled = pane.controls(ui).map(|played| played.mv);
        for mv in moves {
            let text = words::capitalised(&listed(position, mv));
            let chip = Button::new(format!("{text}  ×")).named(format!("Remove: {text}"));
            if chip.look(Look::Tinted(Ink::AccentWash, Ink::Accent)).show(ui).clicked() {
                toggled = Some(mv.clone());
            }
        }
    });
    toggled
}
