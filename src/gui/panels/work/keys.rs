//! The keys that fill in a box, on screen and on the keyboard.

use eframe::egui::{Event, Key, Ui, vec2};

use crate::figure::Ink;
use crate::gui::theme::is_narrow;
use crate::gui::widgets::{Button, Look};
use crate::teach::Keypad;

const MOST_DIGITS: usize = 3;

#[derive(Clone, Copy)]
enum KeyPress {
    Digit(u64),
    Erase,
    Enter,
}

fn on_screen(reply: Keypad, is_narrow: bool) -> Vec<(KeyPress, Button)> {
    let plain = Look::Tinted(Ink::Control, Ink::Text);
    let digit = |digit: u64| {
        let button = Button::new(digit.to_string()).named(format!("Write {digit}"));
        (KeyPress::Digit(digit), button.look(plain).padding(if is_narrow { 12.0 } else { 14.0 }))
    };
    match reply {
        Keypad::Label => {
            let labels = [("P", "loses", Ink::PWash, Ink::P), ("N", "wins", Ink::NWash, Ink::N)];
            let key = |(number, (label, fate, wash, ink))| {
                let who = if is_narrow { "mover" } else { "the player to move" };
                let button = Button::new(format!("{label}: {who} {fate}")).padding(8.0);
                (
                    KeyPress::Digit(number),
                    button.named(format!("Write {label}")).look(Look::Tinted(wash, ink)),
                )
            };
            (0..).zip(labels).map(key).collect()
        }
        Keypad::Digit(largest) => (0..=largest).map(digit).collect(),
        Keypad::Number => {
            let erase = (KeyPress::Erase, Button::new("←").named("Erase a digit").look(plain));
            let enter =
                (KeyPress::Enter, Button::new("OK").named("Check the number").look(Look::Primary));
            (0..10).map(digit).chain([erase, enter]).collect()
        }
    }
}

fn typed(event: &Event, reply: Keypad) -> Option<KeyPress> {
    match (event, reply) {
        (Event::Text(text), Keypad::Label) => (0..)
            .zip(["p", "n"])
            .find(|(_, key)| key.eq_ignore_ascii_case(text))
            .map(|(number, _)| KeyPress::Digit(number)),
        (Event::Text(text), Keypad::Digit(_) | Keypad::Number) => {
            text.parse().ok().map(KeyPress::Digit)
        }
        (Event::Key { key: Key::Backspace, pressed: true, .. }, Keypad::Number) => {
            Some(KeyPress::Erase)
        }
        (Event::Key { key: Key::Enter, pressed: true, .. }, Keypad::Number) => {
            Some(KeyPress::Enter)
        }
        _ => None,
    }
}

/// Shows the keys, and returns the answers that were given. `digits` holds a number until it is entered.
pub(super) fn entered(ui: &mut Ui, reply: Keypad, digits: &mut String) -> Vec<u64> {
    let is_free = !ui.text_edit_focused();
    let mut strokes: Vec<KeyPress> = ui.input(|input| {
        input.events.iter().filter(|_| is_free).filter_map(|event| typed(event, reply)).collect()
    });
    // Enter presses the button that has the keyboard, unless it ends a number that was typed.
    if strokes.iter().any(|stroke| matches!(stroke, KeyPress::Digit(_))) {
        ui.memory_mut(|memory| memory.focused().map(|id| memory.surrender_focus(id)));
    } else if ui.memory(|memory| memory.focused().is_some()) {
        strokes.retain(|stroke| !matches!(stroke, KeyPress::Enter));
    }
    let keys = on_screen(reply, is_narrow(ui));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        for (stroke, button) in keys {
            let is_useful = matches!(stroke, KeyPress::Digit(_)) || !digits.is_empty();
            strokes.extend(
                button.scaled(1.35).enabled(is_useful).show(ui).clicked().then_some(stroke),
            );
        }
    });
    let mut answers = Vec::new();
    for stroke in strokes {
        match stroke {
            KeyPress::Digit(digit) if reply != Keypad::Number => answers.push(digit),
            KeyPress::Digit(digit) if digits.len() < MOST_DIGITS => *digits += &digit.to_string(),
            KeyPress::Digit(_) => {}
            KeyPress::Erase => drop(digits.pop()),
            KeyPress::Enter => answers.extend(std::mem::take(digits).parse::<u64>()),
        }
    }
    answers
}
