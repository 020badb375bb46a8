//! The menu that gives a pile its rule.

use eframe::egui::{Id, Response, vec2};

use crate::game::{Position, Rules};
use crate::gui::desk::{Action, Desk};
use crate::gui::document::Cause;
use crate::gui::theme::CONTROL;
use crate::gui::widgets::{Field, Prose, menu, menu_item};
use crate::notation::{check_limits, parse_rules};
use crate::rules::CATALOG;
use crate::syntax::ParseError;

pub(super) fn rule_menu(button: &Response, index: usize, desk: &mut Desk<'_>) {
    let position = desk.position;
    let current = &position.parts()[index].rules;
    let under = |rules: &Rules| position.edited(|parts| parts[index].rules = rules.clone());
    menu(button, 300.0, |ui| {
        let id = Id::unique(("typed rule", index));
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), CONTROL));
        let parse = |text: &str| {
            let edited = under(&parse_rules(text)?);
            check_limits(&edited).map_err(|limit| ParseError::new(0..text.len(), limit))?;
            Ok::<Position, ParseError>(edited)
        };
        let typed =
            Field::new(id, "Type a rule", current.shorthand()).hint("1, 3, 4").at(ui, rect, parse);
        if let Some(edited) = typed.value {
            desk.edit(edited, Cause::Typing(id));
        }
        if typed.response.lost_focus() {
            desk.actions.push(Action::EndGesture);
        }
        ui.add_space(2.0);
        Prose::caption(current.in_words() + " Type the numbers that a move may take, or choose:")
            .show(ui);
        ui.add_space(2.0);

        for rules in CATALOG
            .iter()
            .flat_map(|family| family.samples)
            .filter_map(|sample| parse_rules(sample).ok())
        {
            if menu_item(ui, &rules.title(), &rules.to_string(), rules == *current).clicked() {
                desk.edit(under(&rules), Cause::Nudge);
            }
        }
        let everywhere =
            position.edited(|parts| parts.iter_mut().for_each(|part| part.rules = current.clone()));
        if everywhere != *position {
            ui.separator();
            if menu_item(ui, "Use this rule for every pile", "", false).clicked() {
                desk.edit(everywhere, Cause::Nudge);
            }
        }
    });
}
