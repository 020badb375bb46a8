//! The keys that fill in a box, on screen and on the keyboard.

use eframe::egui::{Event, Key, Ui, vec2};

use crate::figure::Ink;
use crate::game::Outcome;
use crate::gui::theme::is_narrow;
use crate::gui::widgets::{Button, Look};
use crate::teach::{Attempt, Checking, Input, Keystroke};

const PLAIN: Look = Look::Tinted(Ink::Control, Ink::Text);
/// Where each box is a question of its own, its keys are the main thing on the page.
const LARGE: f32 = 1.35;

fn label_key(outcome: Outcome, is_brief: bool) -> (Keystroke, Button) {
    let who = if is_brief { "mover" } else { "the player to move" };
    let (meaning, wash) = match outcome {
        Outcome::P => (format!("{who} loses"), Ink::PWash),
        Outcome::N => (format!("{who} wins"), Ink::NWash),
        Outcome::D => ("a draw".into(), Ink::Control),
    };
    let button =
        Button::new(format!("{outcome}: {meaning}")).named(format!("Write {outcome}")).padding(8.0);
    (Keystroke::Label(outcome), button.look(Look::Tinted(wash, outcome.ink())))
}

fn on_screen(attempt: &Attempt, input: &Input, is_brief: bool) -> Vec<(Keystroke, Button)> {
    let digit = |digit: u64| {
        let button = Button::new(digit.to_string()).named(format!("Write {digit}"));
        (Keystroke::Digit(digit), button.look(PLAIN).padding(if is_brief { 12.0 } else { 14.0 }))
    };
    match input {
        Input::Digit { largest } => (0..=*largest).map(digit).collect(),
        Input::Number => {
            let has_digits = attempt.has_digits_in_hand();
            let erase = Button::new("←").named("Erase a digit").look(PLAIN).enabled(has_digits);
            let enter =
                Button::new("OK").named("Check the number").look(Look::Primary).enabled(has_digits);
            (0..10)
                .map(digit)
                .chain([(Keystroke::Erase, erase), (Keystroke::Enter, enter)])
                .collect()
        }
        _ => input.outcomes().iter().map(|&outcome| label_key(outcome, is_brief)).collect(),
    }
}

fn typed(event: &Event, input: &Input) -> Option<Keystroke> {
    match event {
        Event::Text(text) if input.outcomes().is_empty() => {
            text.parse().ok().filter(|&digit| digit < 10).map(Keystroke::Digit)
        }
        Event::Text(text) => {
            let mut outcomes = input.outcomes().iter().copied();
            outcomes
                .find(|outcome| outcome.to_string().eq_ignore_ascii_case(text))
                .map(Keystroke::Label)
        }
        Event::Key { key: Key::Backspace, pressed: true, .. } => Some(Keystroke::Erase),
        Event::Key { key: Key::Enter, pressed: true, .. } => Some(Keystroke::Enter),
        _ => None,
    }
}

fn from_the_keyboard(ui: &Ui, input: &Input) -> Vec<Keystroke> {
    if ui.text_edit_focused() {
        return Vec::new();
    }
    let mut keys: Vec<Keystroke> =
        ui.input(|all| all.events.iter().filter_map(|event| typed(event, input)).collect());

    // Enter presses the button that has the keyboard, unless it follows something that was typed.
    if let Some(focused) = ui.memory(|memory| memory.focused()) {
        if keys.iter().any(|key| matches!(key, Keystroke::Digit(_) | Keystroke::Label(_))) {
            ui.memory_mut(|memory| memory.surrender_focus(focused));
        } else {
            keys.retain(|&key| key != Keystroke::Enter);
        }
    }
    keys
}

/// Shows the keys for the box at the cursor. Returns those that were pressed or typed.
pub(super) fn keypad(ui: &mut Ui, attempt: &Attempt) -> Vec<Keystroke> {
    let Some(input) = attempt.keypad() else { return Vec::new() };
    let mut keys = from_the_keyboard(ui, &input);

    let is_large = attempt.checking() == Checking::BoxByBox;
    let buttons = on_screen(attempt, &input, is_narrow(ui) || !is_large);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = if is_large { vec2(6.0, 6.0) } else { vec2(4.0, 4.0) };
        for (key, button) in buttons {
            let response = button.scaled(if is_large { LARGE } else { 1.0 }).show(ui);
            // The second half of a double click would answer a question that nobody has read.
            let is_hasty =
                is_large && matches!(key, Keystroke::Label(_)) && response.double_clicked();
            if response.clicked() && !is_hasty {
                keys.push(key);
            }
        }
    });
    keys
}
