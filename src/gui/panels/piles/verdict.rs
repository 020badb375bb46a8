//! Who wins, in a sentence, and the switch for what the last move means.

use eframe::egui::{Align2, Pos2, Rect, Ui, Vec2, vec2};

use crate::analysis::{Secret, Shown, ShownSolution};
use crate::explain::summary;
use crate::figure::{Figure, Ink, Rich, rich};
use crate::game::{Ending, Outcome};
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::theme::{HEADING, Inks, TITLE, font};
use crate::gui::widgets::{
    Button, Prose, inset, menu, menu_item, paint, segments, split, steady, to_point,
};
use crate::solve::Verdict;

/// It keeps clear of the `corner`. A compact one leaves the ending to the foot of the card, and the
/// reason to the steps.
pub(super) fn show(
    ui: &mut Ui,
    corner: f32,
    is_compact: bool,
    previewed: Option<&Verdict>,
    cx: &mut ViewContext<'_>,
) {
    let (side, size) = if is_compact { (30.0, HEADING - 1.0) } else { (40.0, TITLE) };
    let badge =
        Rect::from_min_size(ui.cursor().min + vec2(0.0, (side - 30.0) / 2.0), Vec2::splat(side));
    let outcome = cx.solution.as_ref().ok().map(ShownSolution::outcome);
    let paint_badge = |letter: String, wash: Ink, ink: Ink| {
        if ink == Ink::D {
            let mut shape = Figure::default();
            shape.diamond(to_point(badge.center()), f64::from(side) * 0.58, wash);
            paint(ui, Pos2::ZERO, &shape);
        } else {
            ui.painter().rect_filled(badge, side / 4.0, ui.ink(wash));
        }
        ui.painter().text(
            badge.center(),
            Align2::CENTER_CENTER,
            letter,
            font(size, true),
            ui.ink(ink),
        );
    };
    match outcome {
        None => paint_badge("?".into(), Ink::Control, Ink::Quiet),
        Some(Shown::Hidden) => {
            cx.uncover_button(ui, badge, "who wins", [Secret::Outcome(cx.position.clone())])
        }
        Some(Shown::Open(outcome)) => {
            paint_badge(outcome.to_string(), outcome.wash(), outcome.ink())
        }
    }
    let (edition, is_hidden) = (2 * cx.edition, outcome == Some(Shown::Hidden));
    let contents = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let is_roomy = ui.available_width() - corner > 550.0;
        inset(ui, "title", [0.0, corner], |ui| {
            split(ui, "title", 0.0, |start, end| {
                let title = outcome.and_then(Shown::open).map_or("Who wins?", Outcome::verdict);
                start.add_space(if is_compact { 3.0 } else { 0.0 });
                match cx.solution.clone() {
                    Ok(_) => cx.say(start, Prose::heading(title, size)),
                    Err(waiting) => cx.pending(start, "who wins", &waiting),
                }
                if !is_compact {
                    ending(end, is_roomy, cx);
                }
            })
        });
        let is_wanted = !is_compact || cx.notice.is_some() || is_hidden;
        if let Some(reason) = reason(previewed, cx).filter(|_| is_wanted) {
            cx.say(ui, Prose::caption(reason));
        }
    };
    let (key, least) = (edition + u64::from(is_hidden), 2.0 * side - 30.0);
    steady(ui, "verdict", key, least, |ui| inset(ui, "verdict", [side + 10.0, 0.0], contents));
}

fn reason(previewed: Option<&Verdict>, cx: &ViewContext<'_>) -> Option<Rich> {
    let solution = cx.solution.as_ref().ok()?;
    Some(match (cx.notice, previewed, solution.whole()) {
        (Some(notice), ..) => rich![Rich::inked(notice, Ink::N), " The position stays as it was."],
        _ if solution.outcome().is_hidden() => {
            "Make a prediction. Then choose any ? to uncover that answer.".into()
        }
        (None, Some(verdict), _) => {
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
        (None, None, Shown::Open(solution)) => summary(cx.position, solution),
        (None, None, Shown::Hidden) => "Can you say why? Each ? hides another answer.".into(),
    })
}

pub(super) fn ending(ui: &mut Ui, is_roomy: bool, cx: &mut ViewContext<'_>) {
    let mut ending = cx.position.ending();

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
