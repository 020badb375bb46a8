//! Who wins, in a sentence.

use eframe::egui::{Align2, Rect, Ui, Vec2};

use crate::explain::summary;
use crate::figure::{Ink, Rich, rich};
use crate::game::Nimber;
use crate::gui::desk::Desk;
use crate::gui::theme::{Inks, TITLE, font};
use crate::gui::widgets::{Cut, Prose, pending};

/// `previewed` is the nim-sum that the grid shows while another position is pointed at.
pub(super) fn show(ui: &Ui, mut rect: Rect, previewed: Option<Nimber>, desk: &mut Desk<'_>) {
    let badge = Rect::from_center_size(rect.cut_left(40.0).center(), Vec2::splat(40.0));
    rect.cut_left(12.0);
    let paint_badge = |letter: String, wash: Ink, ink: Ink| {
        ui.painter().rect_filled(badge, 10.0, ui.ink(wash));
        ui.painter().text(
            badge.center(),
            Align2::CENTER_CENTER,
            letter,
            font(TITLE, true),
            ui.ink(ink),
        );
    };
    let solution = match desk.solution.clone() {
        Ok(solution) => solution,
        Err(waiting) => {
            paint_badge("?".into(), Ink::Control, Ink::Quiet);
            rect.cut_right(12.0);
            return pending(ui, "who wins", rect, &waiting, desk.engine);
        }
    };
    let outcome = solution.outcome();
    paint_badge(outcome.to_string(), outcome.wash(), outcome.ink());
    desk.say_at(
        ui,
        "verdict",
        rect.cut_top(29.0),
        Prose::new(Rich::strong(outcome.verdict())).size(TITLE),
    );
    let reason = match previewed.map(|sum| (sum, sum.outcome())) {
        Some((sum, then)) => rich![
            Rich::inked("Preview: ", Ink::Accent),
            format!("the nim-sum would be {sum}, "),
            Rich::inked(then.position(), then.ink()),
            "."
        ],
        None => summary(desk.position, &solution),
    };
    desk.say_at(ui, "reason", rect.cut_top(17.0), Prose::caption(reason));
}
