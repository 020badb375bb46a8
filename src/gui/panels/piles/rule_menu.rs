//! The menu that gives a part its rule.

use eframe::egui::{Align2, Context, Id, Popup, Rect, Response, Ui, vec2};

use crate::figure::Ink;
use crate::game::{Kind, Position, Recurrence, Rules};
use crate::gui::action::{Action, PickFor};
use crate::gui::commands::Command;
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::widgets::{
    Button, Field, Look, Prose, across, inset, label, menu, menu_item, steady,
};
use crate::notation::{parse_part, parse_rules};
use crate::rules::{Family, samples, with_code};
use crate::syntax::{Code, Digit, ParseError, Parsed};
use crate::view::View;

/// The most rows of ticks. Longer codes are typed.
const TICK_ROWS: u64 = 8;

pub(super) fn rule_button_id(part: usize) -> Id {
    Id::unique(("rule", part))
}

/// Opens a part's menu, if its row is on screen within a few frames.
pub(crate) fn open_rule_menu(ctx: &Context, part: usize) {
    let deadline = ctx.cumulative_frame_nr() + 8;
    ctx.data_mut(|data| data.insert_temp(rule_button_id(part), deadline));
}

/// The position with one part under other rules, in the same state.
fn under(position: &Position, index: usize, text: &str) -> Parsed<Position> {
    let (rules, part) = (parse_rules(text)?, &position.parts()[index]);
    let misfit = |why: String| ParseError::new(0..text.len(), why);
    if rules.kind() != part.rules.kind() {
        return Err(misfit(
            "That game has a different kind of position. Choose “Another game” below.".into(),
        ));
    }
    let part =
        parse_part(&rules, &part.write_state()).map_err(|error| misfit(error.to_string()))?;
    Ok(position.edited(|parts| parts[index] = part))
}

/// A compact row has no other way to show its table or be removed.
pub(super) fn rule_menu(
    button: &Response,
    index: usize,
    is_compact: bool,
    cx: &mut ViewContext<'_>,
) {
    let deadline = button.ctx.data_mut(|data| data.remove_temp::<u64>(button.id));
    if deadline.is_some_and(|deadline| button.ctx.cumulative_frame_nr() <= deadline) {
        Popup::open_id(&button.ctx, Popup::default_response_id(button));
    }
    let position = cx.position;
    let current = &position.parts()[index].rules;
    let has_parameter = Family::of(current).is_some_and(Family::has_parameter);
    menu(button, 320.0, |ui| {
        if is_compact {
            let place = position.place(index);
            if menu_item(ui, &format!("Remove {place}"), "", false).clicked() {
                cx.edit(
                    position.edited(|parts| {
                        parts.remove(index);
                    }),
                    Cause::Nudge,
                );
            }
            if menu_item(ui, &format!("Show the table of {place}"), "", false).clicked() {
                cx.actions.push(Action::Show(View::table(index, &position.parts()[index].state)));
            }
            ui.separator();
        }
        if current.is_pile() || (has_parameter && current.kind() != Kind::Token) {
            let id = Id::unique(("typed rule", index));

            let typed = Field::new(id, "Type a rule", current.shorthand()).hint("1, 3, 4").show(
                ui,
                None,
                |text| under(position, index, text),
            );
            if let Some(edited) = typed.value {
                cx.edit(edited, Cause::Typing(id));
            }
            if typed.response.lost_focus() {
                cx.actions.push(Action::EndGesture);
            }
        }
        ui.add_space(2.0);
        // Room for the longest echo, so that ticking a box does not move the boxes.
        let least = if current.is_pile() { 66.0 } else { 0.0 };
        steady(ui, "echo", 0, least, |ui| {
            inset(ui, "echo", [6.0; 2], |ui| Prose::caption(current.echo()).show(ui))
        });

        let mut choose = |text: &str| {
            if let Ok(edited) = under(position, index, text) {
                cx.edit(edited, Cause::Nudge);
            }
        };
        if let Recurrence::Code(code) = current.recurrence() {
            if let Some(code) = ticks(ui, code) {
                choose(&with_code(code).to_string());
            }
        } else {
            for (sample, rules) in
                samples(current).filter_map(|sample| Some((sample, parse_rules(sample).ok()?)))
            {
                let detail = if sample.len() > 18 { "" } else { sample };
                if menu_item(ui, &rules.title(), detail, rules == *current).clicked() {
                    choose(sample);
                }
            }
        }
        ui.separator();
        more(ui, index, current, cx);
    });
}

fn more(ui: &mut Ui, index: usize, current: &Rules, cx: &mut ViewContext<'_>) {
    if menu_item(ui, "Another game…", "", false).clicked() {
        cx.actions.push(Action::Pick(PickFor::Replace(index)));
    }
    let is_invented = current.invention().is_some();
    if menu_item(ui, if is_invented { "Change these rules…" } else { "Invent a game…" }, "", false)
        .clicked()
    {
        let change = Action::ChangeRules(current.clone());
        cx.actions.push(if is_invented { change } else { Action::Run(Command::Invent) });
    }
    let everywhere = current
        .is_pile()
        .then(|| cx.position.with_pile_rules(current))
        .filter(|all| all != cx.position);
    if let Some(everywhere) =
        everywhere.filter(|_| menu_item(ui, "Use this rule for every pile", "", false).clicked())
    {
        cx.edit(everywhere, Cause::Nudge);
    }
}

/// A row of boxes for each number taken: what such a move may leave. Returns the code if one is
/// ticked.
fn ticks(ui: &mut Ui, code: &Code) -> Option<Code> {
    let line = |ui: &mut Ui, height: f32| {
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        let [_, name, boxes @ ..] = across(rect, [6.0, 56.0, 48.0, 48.0, 48.0, 48.0, 62.0], 0.0);
        (id, name, boxes)
    };
    let (_, name, boxes) = line(ui, 18.0);
    label(ui, name, Align2::LEFT_CENTER, "Leaving", Ink::Quiet);
    for (rect, text) in
        boxes.into_iter().zip(["0 piles", "1 pile", "2 piles", "3 piles", "unequal"])
    {
        label(ui, rect, Align2::CENTER_CENTER, text, Ink::Quiet);
    }

    let mut ticked = None;
    for taken in 0..(code.lengths().0 + 1).clamp(5, TICK_ROWS) {
        let (id, name, boxes) = line(ui, 26.0);
        let digit = code.digit(taken);
        label(ui, name, Align2::LEFT_CENTER, format!("Take {taken}"), Ink::Text);
        // Taking nothing must split the pile, or play would never end.
        let counts = (0..=Digit::MOST_PILES).filter(|&piles| taken > 0 || piles > 1);
        let counts = counts.map(|piles| {
            (piles, digit.leaves(piles), format!("leaving {piles}"), digit.toggled(piles))
        });
        let unequal = digit.splits().then(|| {
            (4, digit.unequal, "leaving unequal piles".to_owned(), digit.toggled_unequal())
        });
        for (column, is_ticked, words, toggled) in counts.chain(unequal) {
            let button = Button::new(if is_ticked { "✓" } else { " " })
                .padding(0.0)
                .look(Look::Switch(is_ticked))
                .named(format!("Take {taken}, {words}"));
            if button
                .at(
                    ui,
                    id.with(column),
                    Rect::from_center_size(boxes[column].center(), vec2(30.0, 24.0)),
                )
                .clicked()
            {
                ticked = Some(code.with_digit(taken, toggled));
            }
        }
    }
    ticked
}
