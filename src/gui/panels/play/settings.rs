//! What stands beside the table: the settings, the rules and the hints.

use eframe::egui::Ui;
use itertools::Itertools;

use super::{Adjustable, PlayView};
use crate::analysis::{HidesNothing, Question};
use crate::explain::Block;
use crate::figure::{Rich, rich};
use crate::game::{Ending, Position, Rules};
use crate::gui::context::ViewContext;
use crate::gui::history::{Cause, Travel};
use crate::gui::panels::passage::show_blocks;
use crate::gui::theme::{LABEL, is_narrow};
use crate::gui::widgets::{Button, Look, Prose, segments};
use crate::solve::{Budget, Solved, Solver};
use crate::teach::{Opponent, Seat, glossed, hints};

#[derive(Clone, PartialEq)]
struct HintsOf(Position);

impl Question for HintsOf {
    type Answer = Vec<Rich>;

    fn answer(&self, solver: &mut Solver, budget: &Budget) -> Solved<Vec<Rich>> {
        Ok(hints(&self.0, &solver.solve(&self.0, budget)?).into())
    }
}

/// A hint is shown only when it is asked for.
impl HidesNothing for HintsOf {}

impl PlayView {
    pub(super) fn panel(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        // Under the table, only the top of this card is in view.
        let buttons_first = is_narrow(ui)
            && (self.adjustable != Adjustable::Seat || !self.game().moves().is_empty());
        if buttons_first {
            self.buttons(ui, cx);
        }
        self.settings(ui, cx);
        let start = self.game().after(0);
        let rules = start.parts().iter().map(|part| &part.rules).unique().take(4).collect_vec();
        let line = |game: &&Rules| {
            if rules.len() > 1 && !game.in_words().starts_with(&game.title()) {
                format!("{}: {}", game.title(), game.in_words())
            } else {
                game.in_words()
            }
        };
        let ending = if start.is_misere() {
            rich!["The last move ", Rich::strong("loses"), "."]
        } else {
            "The last move wins.".into()
        };
        Prose::caption(rich![rules.iter().map(line).join(" "), " ", ending]).show(ui);
        if !buttons_first {
            self.buttons(ui, cx);
        }
        if self.hints > 0
            && let Ok(hints) = cx.ask(HintsOf(self.game().now().clone()))
        {
            let blocks = glossed(hints.iter().take(self.hints).cloned().map(Block::Text).collect());
            self.pane.pointing =
                show_blocks(ui, &blocks, LABEL, self.pane.pointed()).or(self.pane.pointing.take());
        }
        self.record(ui, cx);
    }

    fn settings(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let mut is_changed = false;
        if self.adjustable == Adjustable::All {
            Prose::caption("Opponent").show(ui);
            is_changed |= segments(
                ui,
                &mut self.opponent,
                &[
                    (Opponent::Perfect, "Perfect"),
                    (Opponent::Careless, "Careless"),
                    (Opponent::Friend, "A friend"),
                ],
            );
            let mut ending = cx.position.ending();
            if segments(
                ui,
                &mut ending,
                &[(Ending::Normal, "Last move wins"), (Ending::Misere, "Last move loses")],
            ) {
                cx.edit(cx.position.with_ending(ending), Cause::Nudge);
            }
        }
        if self.adjustable != Adjustable::None && self.opponent != Opponent::Friend {
            is_changed |= segments(
                ui,
                &mut self.seat,
                &[(Seat::First, "You start"), (Seat::Second, "Nimlab starts")],
            );
        }
        if is_changed {
            self.restart(ui, &self.game().after(0).clone());
        }
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &ViewContext<'_>) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let is_over = self.game().winner().is_some();
            let (text, name) = [
                ("Hint", "Hint: who is winning"),
                ("Where?", "Hint: where to look"),
                ("Show me", "Hint: the move"),
            ][self.hints.min(2)];
            if Button::new(text)
                .named(name)
                .enabled(self.hints < 3 && !is_over && self.is_person(self.game().to_move()))
                .show(ui)
                .clicked()
            {
                self.hints += 1;
            }
            if Button::new("Take back").enabled(self.can(Travel::Undo)).show(ui).clicked() {
                self.travel(ui, Travel::Undo);
            }
            let again = Button::new("New game").look(if self.result() == Some(false) {
                Look::Primary
            } else {
                Look::Plain
            });
            if again.enabled(!self.game().moves().is_empty()).show(ui).clicked() {
                self.restart(ui, &self.game().after(0).clone());
            }
            self.shows_outcomes &= !cx.is_hiding();
            if self.adjustable == Adjustable::All && !is_over && !cx.is_hiding() {
                self.shows_outcomes ^= Button::new("Show P and N")
                    .look(Look::Switch(self.shows_outcomes))
                    .show(ui)
                    .clicked();
            }
        });
    }
}
