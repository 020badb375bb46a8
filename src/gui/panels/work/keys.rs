//! The keys that fill in a box, on screen and on the keyboard.

use eframe::egui::{Event, Key, Ui, vec2};

use crate::figure::Ink;
use crate::gui::theme::is_narrow;
use crate::gui::widgets::{Button, Look};
use crate::teach::Reply;

const MOST_DIGITS: usize = 3;

#[derive(Clone, Copy)]
enum Stroke {
    Digit(u64),
    Erase,
    Enter,
}

fn on_screen(reply: Reply, is_narrow: bool) -> Vec<(Stroke, Button)> {
    let plain = Look::Tinted(Ink::Control, Ink::Text);
    let digit = |digit: u64| {
        let button = Button::new(digit.to_string()).named(format!("Write {digit}"));
        (Stroke::Digit(digit), button.look(plain).padding(if is_narrow { 12.0 } else { 14.0 }))
    };
    match reply {
        Reply::Label => {
            let labels = [("P", "loses", Ink::PWash, Ink::P), ("N", "wins", Ink::NWash, Ink::N)];
            let key = |(number, (label, fate, wash, ink))| {
                let who = if is_narrow { "mover" } else { "the player to move" };
                let button = Button::new(format!("{label}: {who} {fate}")).padding(8.0);
                (
                    Stroke::Digit(number),
                    button.named(format!("Write {label}")).look(Look::Tinted(wash, ink)),
                )
            };
            (0..).zip(labels).map(key).collect()
        }
        Reply::Digit(largest) => (0..=largest).map(digit).collect(),
        Reply::Number => {
            let erase = (Stroke::Erase, Button::new("←").named("Erase a digit").look(plain));
            let enter =
                (Stroke::Enter, Button::new("OK").named("Check the number").look(Look::Primary));
            (0..10).map(digit).chain([erase, enter]).collect()
        }
    }
}

fn typed(event: &Event, reply: Reply) -> Option<Stroke> {
    match (event, reply) {
        (Event::Text(text), Reply::Label) => (0..)
            .zip(["p", "n"])
            .find(|(_, key)| key.eq_ignore_ascii_case(text))
            .map(|(number, _)| Stroke::Digit(number)),
        (Event::Text(text), Reply::Digit(_) | Reply::Number) => {
            text.parse().ok().map(Stroke::Digit)
        }
        (Event::Key { key: Key::Backspace, pressed: true, .. }, Reply::Number) => {
            Some(Stroke::Erase)
        }
        (Event::Key { key: Key::Enter, pressed: true, .. }, Reply::Number) => Some(Stroke::Enter),
        _ => None,
    }
}

/// Shows the keys, and returns the answers that were given. `digits` holds a number until it is entered.
pub(super) fn entered(ui: &mut Ui, reply: Reply, digits: &mut String) -> Vec<u64> {
    let is_free = !ui.text_edit_focused();
    let mut strokes: Vec<Stroke> = ui.input(|input| {
        input.events.iter().filter(|_| is_free).filter_map(|event| typed(event, reply)).collect()
    });
    // Enter presses the button that has the keyboard, unless it ends a number that was typed.
    if strokes.iter().any(|stroke| matches!(stroke, Stroke::Digit(_))) {
        ui.memory_mut(|memory| memory.focused().map(|id| memory.surrender_focus(id)));
    } else if ui.memory(|memory| memory.focused().is_some()) {
        strokes.retain(|stroke| !matches!(stroke, Stroke::Enter));
    }
    let keys = on_screen(reply, is_narrow(ui));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        for (stroke, button) in keys {
            let is_useful = matches!(stroke, Stroke::Digit(_)) || !digits.is_empty();
            strokes.extend(
                button.scaled(1.35).enabled(is_useful).show(ui).clicked().then_some(stroke),
            );
        }
    });
    let mut answers = Vec::new();
    for stroke in strokes {
        match stroke {
            Stroke::Digit(digit) if reply != Reply::Number => answers.push(digit),
            Stroke::Digit(digit) if digits.len() < MOST_DIGITS => *digits += &digit.to_string(),
            Stroke::Digit(_) => {}
            Stroke::Erase => drop(digits.pop()),
            Stroke::Enter => answers.extend(std::mem::take(digits).parse::<u64>()),
        }
    }
    answers
}
