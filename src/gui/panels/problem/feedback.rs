//! What is said of an answer, and the hints.

use eframe::egui::Ui;

use crate::explain::Block;
use crate::figure::{Ink, Rich, rich, words};
use crate::gui::panels::note::note;
use crate::gui::panels::passage::show_blocks;
use crate::gui::theme::{BODY, LABEL};
use crate::gui::widgets::{Button, Prose, bring_end_into_view};
use crate::teach::{Attempt, AttemptEvent, Checking, Feedback, HINTS, glossed};

pub(super) fn feedback(ui: &mut Ui, attempt: &Attempt) {
    let (size, praise) = match attempt.checking() {
        Checking::AtTheEnd => (BODY, "✓ That is right."),
        Checking::BoxByBox => (LABEL, "✓ Every box is right."),
    };
    let line = |text: Rich| vec![Block::Text(text)];
    let (wash, blocks) = match attempt.feedback() {
        None => return,
        Some(Feedback::Right) => (Ink::PWash, line(Rich::inked(praise, Ink::P))),
        Some(Feedback::Unfinished(why)) => (Ink::Page, line(why.into())),
        Some(Feedback::Wrong(diagnosis)) => (Ink::NWash, diagnosis.in_words()),
        Some(Feedback::Earlier { answer, diagnosis }) => {
            let heading = format!("Your last try was “{}”.", words::both_ends(&answer, 48));
            (Ink::Page, [line(Rich::inked(heading, Ink::Quiet)), diagnosis.blocks.clone()].concat())
        }
        Some(Feedback::Solution(solution)) => {
            let result = rich![Rich::strong("The answer. "), solution.result.as_str()];
            (Ink::Page, [line(result), solution.blocks.clone()].concat())
        }
    };

    note(ui, wash, |ui| {
        ui.spacing_mut().item_spacing.y = size * 0.4;
        show_blocks(ui, &glossed(blocks), size, None);
    });
}

/// Those that have been taken, and the button for another.
pub(super) fn hints(ui: &mut Ui, attempt: &Attempt) -> Option<AttemptEvent> {
    let (taken, top) = (attempt.hints(), ui.cursor().top());
    if !taken.is_empty() {
        note(ui, Ink::AccentWash, |ui| {
            Prose::heading(format!("Hint {} of {HINTS}", taken.len()), LABEL).show(ui);
            // An earlier hint may hold the numbers that a later one speaks of.
            for hint in &taken {
                Prose::new(hint.clone()).size(LABEL).show(ui);
            }
        });
    }

    let text = match attempt.hints_taken() {
        0 => "Hint",
        count if count + 1 < HINTS => "Another hint",
        _ => "Show the answer",
    };
    let is_asked = attempt.can_hint() && Button::new(text).padding(16.0).show(ui).clicked();
    bring_end_into_view(ui, "hint", (!taken.is_empty()).then_some(taken.len()), top);
    is_asked.then_some(AttemptEvent::Hint)
}
