//! Buttons that write a rule about one pile: how often its labels repeat, and where the Ps are.

use std::collections::BTreeSet;

use eframe::egui::{Ui, vec2};

use crate::analysis::cycle;
use crate::figure::Ink;
use crate::gui::widgets::{Button, Look, Prose};

const PERIODS: std::ops::RangeInclusive<u64> = 2..=14;

#[derive(Default)]
pub(super) struct RuleBuilder {
    period: Option<u64>,
    places: BTreeSet<u64>,
}

/// Returns the number that was pressed.
fn numbers(
    ui: &mut Ui,
    all: impl Iterator<Item = u64>,
    name: &str,
    look: impl Fn(u64) -> Look,
) -> Option<u64> {
    let row = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        let button = |number: u64| {
            Button::new(number.to_string()).named(format!("{name} {number}")).look(look(number))
        };
        all.filter(|&number| {
            button(number).padding(if number < 10 { 12.0 } else { 8.0 }).show(ui).clicked()
        })
        .last()
    });
    row.inner
}

impl RuleBuilder {
    /// Returns the rule, when it changes.
    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<String> {
        Prose::caption("Or build it. The labels repeat every:").show(ui);
        let look = |period| {
            if self.period == Some(period) {
                Look::Tinted(Ink::Accent, Ink::Card)
            } else {
                Look::Plain
            }
        };
        let chosen = numbers(ui, PERIODS, "Repeats every", look);
        self.period = chosen.or(self.period);
        let period = self.period?;
        Prose::caption("In the first round, these sizes are P:").show(ui);
        let look = |place| {
            if self.places.contains(&place) { Look::Tinted(Ink::P, Ink::Card) } else { Look::Plain }
        };
        let marked = numbers(ui, 0..period, "P at size", look);
        if let Some(place) = marked.filter(|place| !self.places.remove(place)) {
            self.places.insert(place);
        }
        self.places.retain(|&place| place < period);
        let places: Vec<u64> = self.places.iter().copied().collect();
        chosen
            .or(marked)
            .map(|_| if places.is_empty() { String::new() } else { cycle(period, &places) })
    }
}
