//! A sample position with the moves from it, by which to check that a rule says what was meant.

use eframe::egui::{Frame, Id, Ui};
use itertools::Itertools;

use crate::analysis::{ReachOf, Shown};
use crate::figure::{Ink, Rich, rich, words};
use crate::game::{Budget, Edit, Leaves, Outcome, Part};
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::theme::{BODY, Inks, LABEL};
use crate::gui::widgets::{Button, Field, Look, Prose, line, text_width};
use crate::notation::{FormReading, RuleForm};

const MOST_SHOWN: usize = 24;

/// "7", "(1, 3)", "2 and 5".
fn name(part: &Part, leaves: &Leaves) -> String {
    let name = part.rules.name_leaves(leaves);
    let from_its_start = || part.rules.describe(&part.state, leaves, "").brief;
    words::both_ends(&if name.len() > 30 { from_its_start() } else { name }, 36)
}

fn options(ui: &mut Ui, part: &Part, cx: &mut ViewContext<'_>) {
    // The moves are shown even while the game cannot be solved, since they may show why.
    let budget = Budget::glance();
    let moves = part.moves(&budget).take(MOST_SHOWN + 1).map_while(Result::ok).collect_vec();
    let reach = cx
        .solution
        .is_ok()
        .then(|| cx.ask(ReachOf(part.clone(), cx.position.ending())).ok())
        .flatten();
    let outcome = |index: usize| {
        let reach = reach.as_ref().filter(|reach| index < reach.options().len())?;
        if let Shown::Open(cell) = reach.option(index).1 { Some(cell.outcome()) } else { None }
    };
    if moves.is_empty() && cx.solution.is_ok() {
        Prose::new("There is no move from here. Try another position.").size(LABEL).show(ui);
    }
    line(ui, "options", |ui| {
        for (index, leaves) in moves.iter().take(MOST_SHOWN).enumerate() {
            let (text, look) = match outcome(index) {
                Some(left @ (Outcome::P | Outcome::D)) => (
                    format!("{} {left}", name(part, leaves)),
                    Look::Tinted(left.wash(), left.ink()),
                ),
                Some(Outcome::N) | None => (name(part, leaves), Look::Tinted(Ink::Card, Ink::Text)),
            };
            let button = Button::new(&text).named(format!("Leave {text}")).look(look).small();
            if button.show(ui).clicked() {
                cx.apply(&Edit { part: 0, states: leaves[0].clone().alone() });
            }
        }
        if moves.len() > MOST_SHOWN {
            Prose::caption("and more").show(ui);
        }
    });
}

/// Returns how the form was changed, if it was.
pub(super) fn show(
    ui: &mut Ui,
    form: &mut RuleForm,
    reading: &FormReading,
    cx: &mut ViewContext<'_>,
) -> Option<Cause> {
    Prose::heading("Is this what you meant?", BODY).show(ui);
    let (id, mut cause) = (Id::unique("sample"), None);
    Frame::NONE.fill(ui.ink(Ink::Table)).corner_radius(8).inner_margin(12).show(ui, |ui| {
        line(ui, "from", |ui| {
            Prose::new("From").show(ui);
            let width = (text_width(ui, &form.state, BODY, false) + 40.0).max(90.0);
            let field = Field::new(id, "Sample position", form.state.clone());
            let width = width.min(ui.max_rect().width() - 50.0);
            if let Some(text) = field.show(ui, Some(width), |text| Ok(text.to_owned())).value {
                (form.state, cause) = (text, Some(Cause::Typing(id)));
            }
            Prose::new("a move can leave:").show(ui);
        });
        match (&reading.position, cx.position.parts().first()) {
            (Some(Err(error)), _) => {
                Prose::new(Rich::inked(error, Ink::N)).size(LABEL).show(ui);
            }
            (None, _) => {
                Prose::caption("The moves appear here once each line above can be read.").show(ui);
            }
            (Some(Ok(_)), Some(part)) if cx.notice.is_none() => options(ui, part, cx),
            (Some(Ok(_)), _) => {}
        }
        match cx.solution.clone() {
            Ok(solution) => {
                if let (Some(Ok(_)), Shown::Open(outcome)) = (&reading.position, solution.outcome())
                {
                    let verdict = Rich::inked(format!("{}.", outcome.verdict()), outcome.ink());
                    let key = match outcome {
                        Outcome::P => "",
                        Outcome::N => " P marks a move that wins.",
                        Outcome::D => " D marks a move that keeps the draw.",
                    };
                    Prose::new(rich![verdict, key]).size(LABEL).show(ui);
                }
            }
            Err(waiting) => cx.pending(ui, "the game", &waiting),
        }
    });
    cause
}
