//! Who wins, in a sentence, and the switch for what the last move means.

use eframe::egui::{Align2, Rect, Ui, Vec2};

use crate::analysis::{Secret, Shown};
use crate::explain::summary;
use crate::figure::{Ink, Rich, rich};
use crate::game::Ending;
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::theme::{Inks, TITLE, font};
use crate::gui::widgets::{Button, Cut, Prose, menu, menu_item, row, segments};
use crate::solve::Verdict;

/// `previewed` is the verdict on another position that the grid shows while it is pointed at.
pub(super) fn show(
    ui: &mut Ui,
    mut rect: Rect,
    previewed: Option<&Verdict>,
    cx: &mut ViewContext<'_>,
) {
    let badge = Rect::from_center_size(rect.cut_left(40.0).center(), Vec2::splat(40.0));
    rect.cut_left(12.0);
    let mut title = rect.cut_top(29.0);
    ending(ui, &mut title, cx);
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
    let solution = match cx.solution.clone() {
        Ok(solution) => solution,
        Err(waiting) => {
            paint_badge("?".into(), Ink::Control, Ink::Quiet);
            return cx.pending(ui, "who wins", title.with_max_y(rect.bottom()), &waiting);
        }
    };
    let Shown::Open(outcome) = solution.outcome() else {
        cx.uncover_button(ui, badge, "who wins", [Secret::Outcome(cx.position.clone())]);
        cx.say_at(ui, "verdict", title, Prose::new(Rich::strong("Who wins?")).size(TITLE));
        let hint = cx.notice.map_or(
            "Make a prediction. Then click any ? to uncover that answer.".into(),
            |notice| Rich::inked(notice, Ink::N),
        );
        return cx.say_at(ui, "reason", rect.cut_top(17.0), Prose::caption(hint));
    };
    paint_badge(outcome.to_string(), outcome.wash(), outcome.ink());
    cx.say_at(ui, "verdict", title, Prose::new(Rich::strong(outcome.verdict())).size(TITLE));
    let reason = match (cx.notice, previewed) {
        (Some(notice), _) => rich![Rich::inked(notice, Ink::N), " The position stays as it was."],
        (None, Some(verdict)) => {
            let then = Rich::inked(verdict.outcome().position(), verdict.outcome().ink());
            let sum = verdict.value().map(|sum| format!(", with nim-sum {sum}"));
            rich![
                Rich::inked("Preview: ", Ink::Accent),
                "that would leave ",
                then,
                sum.unwrap_or_default(),
                "."
            ]
        }
        (None, None) => match solution.whole() {
            Shown::Open(solution) => summary(cx.position, solution),
            Shown::Hidden => "Can you say why? Each ? hides another answer.".into(),
        },
    };
    cx.say_at(
        ui,
        "reason",
        rect.cut_top(17.0).with_max_x(rect.right() + 22.0),
        Prose::caption(reason),
    );
}

fn ending(ui: &mut Ui, line: &mut Rect, cx: &mut ViewContext<'_>) {
    let mut ending = cx.position.ending();
    let is_roomy = line.width() > 530.0;
    let ui = &mut row(ui, "ending", line.cut_right(if is_roomy { 262.0 } else { 144.0 }));
    line.cut_right(12.0);
    let choices = [(Ending::Normal, "Last move wins"), (Ending::Misere, "Last move loses")];
    if is_roomy {
        segments(ui, &mut ending, &choices);
    } else {
        menu(&Button::new(choices[ending as usize].1).small().with_menu().show(ui), 150.0, |ui| {
            for (choice, text) in choices {
                if menu_item(ui, text, "", choice == ending).clicked() {
                    ending = choice;
                }
            }
        });
    }
    if ending != cx.position.ending() {
        cx.edit(cx.position.with_ending(ending), Cause::Nudge);
    }
}
