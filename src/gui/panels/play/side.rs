//! What stands beside the table: the rule, the opponents, the moves so far and the hints.

use std::sync::Arc;

use eframe::egui::Ui;
use itertools::Itertools;

use super::inside::InsideTab;
use super::players::Side;
use super::{Adjustable, Insight, PlayView};
use crate::analysis::{HidesNothing, Question};
use crate::explain::Block;
use crate::figure::{Ink, Rich, rich, words};
use crate::game::{Ending, Position};
use crate::gui::context::ViewContext;
use crate::gui::history::{Cause, Travel};
use crate::gui::panels::passage::show_blocks;
use crate::gui::panels::share;
use crate::gui::theme::{BODY, GAP, LABEL, TITLE, gutter, is_narrow};
use crate::gui::widgets::{
    Button, Icon, Look, Prose, card, cards, fill_card, fill_column, line, segments, side_by_side,
    split, strip, whole_card,
};
use crate::solve::{Solved, Solver};
use crate::teach::{Dice, Hints, deal, hints, lone_pile, short_name};

/// The most moves that are listed.
const LISTED: usize = 40;

#[derive(Clone, PartialEq)]
struct HintsOf(Position, bool);

impl Question for HintsOf {
    type Answer = Hints;

    fn answer(&self, solver: &mut Solver) -> Solved<Hints> {
        Ok(hints(&self.0, &solver.solve(&self.0)?, self.1))
    }
}

/// A hint is shown only when it is asked for.
impl HidesNothing for HintsOf {}

/// A fresh position like this one, from this seed.
#[derive(Clone, PartialEq)]
struct DealOf(Position, u64);

impl HidesNothing for DealOf {}

impl Question for DealOf {
    type Answer = Option<Position>;

    fn answer(&self, solver: &mut Solver) -> Solved<Option<Position>> {
        deal(&self.0, &mut Dice::new(self.1, 0), solver)
    }
}

impl PlayView {
    /// "21 matches", "Nim", "Three games at once".
    fn title(&self) -> String {
        let games = self.start().rules().collect_vec();
        match (lone_pile(self.start()), &games[..]) {
            (Some(pile), _) => words::both_ends(&pile.rules.piece().counted(pile.state.size()), 30),
            (_, []) => "An empty table".into(),
            (_, [rules]) => words::both_ends(&rules.title(), 40),
            _ => words::capitalised(&format!("{} at once", words::count(games.len(), "game"))),
        }
    }

    pub(super) fn rule(&self) -> Rich {
        let start = self.start();
        let moves = match start.rules().exactly_one() {
            Ok(rules) if start.parts().len() == 1 && rules.is_pile() => {
                words::capitalised(&rules.in_one_part())
            }
            Ok(rules) => rules.in_words(),
            Err(_) => "Move in any one part, by its own rule.".into(),
        };
        let draw = if self.has_cycles {
            " If one player meets a position three times, it is a draw."
        } else {
            ""
        };
        let result = Rich::strong(if start.is_misere() { "loses" } else { "wins" });
        rich![words::both_ends(&moves, 240), " Whoever makes the last move ", result, ".", draw]
    }

    pub(super) fn hints(&self, cx: &mut ViewContext<'_>) -> Option<Arc<Hints>> {
        (self.turn.hints > 0)
            .then(|| {
                cx.ask(HintsOf(self.game().now().clone(), self.game().moves().is_empty())).ok()
            })
            .flatten()
    }

    /// The latest hint.
    pub(super) fn hint_text(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        if let Some(why) = &self.turn.refusal {
            Prose::new(Rich::inked(why, Ink::N)).size(LABEL).show(ui);
        }
        let Some(hints) = self.hints(cx) else { return };
        let blocks = [Block::Text(hints.stages[self.turn.hints - 1].clone())];
        self.pane.pointing =
            show_blocks(ui, &blocks, LABEL, self.pane.pointed()).or(self.pane.pointing.take());
    }

    /// Sets out the new position that was asked for, once it has been found.
    pub(super) fn deal(&mut self, cx: &mut ViewContext<'_>) {
        if !self.is_dealing {
            return;
        }
        let dealt = cx.ask(DealOf(self.start().clone(), self.round));
        self.is_dealing = dealt.as_ref().is_err_and(|waiting| waiting.progress.is_ok());
        match dealt.as_deref() {
            Ok(Some(position)) => cx.edit(position.clone(), Cause::Fresh),
            _ if !self.is_dealing => self.turn.has_no_deal = true,
            _ => {}
        }
    }

    pub(super) fn deal_button(&mut self, ui: &mut Ui, button: Button) {
        let button = if self.turn.has_no_deal {
            Button::new("No other position suits").enabled(false)
        } else {
            button
        };
        if self.adjustable == Adjustable::All && button.show(ui).clicked() {
            self.round = self.round.wrapping_add(1 + ui.input(|input| input.time * 1000.0) as u64);
            self.is_dealing = true;
            ui.request_repaint();
        }
    }

    fn rule_card(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        ui.spacing_mut().item_spacing.y = 6.0;
        split(ui, "title", 0.0, |start, end| {
            Prose::heading(
                cx.progress.name_of_game(self.start()).map_or_else(|| self.title(), str::to_owned),
                TITLE,
            )
            .show(start);
            if self.adjustable == Adjustable::All {
                share(end, "the game", true, cx, |cx| self.offer(cx));
            }
        });
        Prose::new(self.rule()).size(LABEL).show(ui);
        if self.adjustable == Adjustable::All && !self.has_ended() {
            let mut ending = cx.position.ending();
            if cx.position.with_ending(Ending::Misere).check_ending().is_ok()
                && segments(
                    ui,
                    &mut ending,
                    &[(Ending::Normal, "Last move wins"), (Ending::Misere, "Last move loses")],
                )
            {
                cx.edit(cx.position.with_ending(ending), Cause::Nudge);
            }
            self.deal_button(ui, Button::new("New position").small());
        }
    }

    /// Numbers go along one line, and other moves each have their own, the latest first.
    fn moves_so_far(&self, ui: &mut Ui) {
        let (game, count) = (self.game(), self.game().moves().len());
        let first = count.saturating_sub(LISTED);
        if lone_pile(self.start()).is_some() {
            let left = |index: usize| {
                Rich::inked(short_name(game.after(index + 1)), self.mover(index).ink)
            };
            let all =
                [short_name(game.after(first)).into()].into_iter().chain((first..count).map(left));
            Prose::new(Rich::join(all, "\u{a0}→ ")).size(BODY + 1.0).show(ui);
            return;
        }
        if count == 0 {
            Prose::caption("No move has been made yet.").show(ui);
        }
        for index in (first..count).rev() {
            let (mover, sentence) =
                (self.mover(index), game.after(index).describe(&game.moves()[index].mv).sentence);
            Prose::caption(rich![
                Rich::inked(&mover.name, mover.ink),
                ": ",
                words::both_ends(&words::uncapitalised(&sentence), 90)
            ])
            .show(ui);
        }
    }

    fn hint_button(&self) -> Button {
        let stages = [
            ("Hint", "Hint: who is winning"),
            ("More help", "Hint: where to look"),
            ("Show me", "Hint: the move"),
        ];
        let (text, name) = stages[self.turn.hints.min(2)];
        Button::new(text)
            .named(name)
            .enabled(self.turn.hints < 3 && !self.is_over() && self.is_person(self.to_move()))
    }

    fn next_hint(&mut self, ui: &Ui) {
        (self.turn.hints, self.was_hinted) = (self.turn.hints + 1, true);
        self.was_helped |= self.turn.hints == 3;
        ui.request_repaint();
    }

    fn game_buttons(&mut self, ui: &mut Ui) {
        let [hint, back, restart] = side_by_side(strip(ui, 32.0), [1.0; 3], GAP / 2.0);
        if self.hint_button().padding(2.0).at(ui, ui.scope_id().with("hint"), hint).clicked() {
            self.next_hint(ui);
            self.shows_settings = false;
        }
        let press = |text: &str, is_enabled: bool, rect| {
            Button::new(text)
                .padding(2.0)
                .enabled(is_enabled)
                .at(ui, ui.scope_id().with(text), rect)
                .clicked()
        };
        if press("Take back", self.can(Travel::Undo), back) {
            self.travel(ui, Travel::Undo);
            self.shows_settings = false;
        }
        if press("Restart", !self.game().moves().is_empty(), restart) {
            self.restart(ui, &self.start().clone());
        }
    }

    /// The buttons that go in the near seat when nothing stands beside the table.
    pub(super) fn few_buttons(&mut self, ui: &mut Ui) {
        let scale = if is_narrow(ui) { 1.3 } else { 1.0 };
        let plain = if self.to_move() == Side::Near {
            Look::Tinted(Ink::Card, Ink::Text)
        } else {
            Look::Plain
        };
        if self.hint_button().look(plain).scaled(scale).padding(8.0).show(ui).clicked() {
            self.next_hint(ui);
        }
        if !is_narrow(ui)
            && Button::new("Take back")
                .look(plain)
                .enabled(self.can(Travel::Undo))
                .show(ui)
                .clicked()
        {
            self.travel(ui, Travel::Undo);
        }
        if !is_narrow(ui) && self.adjustable != Adjustable::All {
            self.inside_button(ui);
        }
        self.settings_button(
            ui,
            Button::icon(Icon::More, "More about this game").look(plain).scaled(scale * 1.07),
        );
    }

    pub(super) fn settings_button(&mut self, ui: &mut Ui, button: Button) {
        if button.show(ui).clicked() {
            self.shows_settings = true;
            ui.request_repaint();
        }
    }

    pub(super) fn inside_button(&mut self, ui: &mut Ui) {
        if self.insight != Insight::None
            && Button::new("Look inside")
                .small()
                .look(Look::Switch(self.inside.is_some()))
                .show(ui)
                .clicked()
        {
            self.inside = self.inside.xor(Some(match self.insight {
                Insight::All => InsideTab::suiting(self.start()),
                _ => InsideTab::Grid,
            }));
            self.shows_settings = false;
            ui.request_repaint();
        }
    }

    fn so_far_card(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        split(ui, "so far", 0.0, |start, end| {
            let score = self.score();
            let score = if score == [0; 2] {
                String::new()
            } else {
                format!(" (games {} : {})", score[0], score[1])
            };
            Prose::caption(format!("So far{score}")).show(start);
            self.inside_button(end);
        });
        fill_column(ui, "Moves so far", |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            self.hint_text(ui, cx);
            self.moves_so_far(ui);
        });
        self.game_buttons(ui);
    }

    pub(super) fn side_cards(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        ui.spacing_mut().item_spacing.y = gutter(ui);
        whole_card(ui, "Rule", |ui| self.rule_card(ui, cx));
        if self.has_ended() && self.game().moves().is_empty() {
            return;
        } else if self.has_ended() {
            whole_card(ui, "Score", |ui| {
                Prose::caption("Score").show(ui);
                self.score_line(ui);
            });
            whole_card(ui, "Turning point", |ui| self.turning_point(ui, cx));
            if self.adjustable == Adjustable::All {
                fill_card(ui, "Opponents", |ui| self.opponents(ui, cx));
            }
            return;
        }
        if self.inside.is_some() {
            let [inside, so_far] = cards(ui, [("Inside the game", 0.0), ("So far", 1.0)], false);
            card(ui, "Inside the game", inside, |ui| {
                fill_column(ui, "The working", |ui| self.inside_view(ui, cx))
            });
            return card(ui, "So far", so_far, |ui| self.so_far_card(ui, cx));
        } else if self.adjustable == Adjustable::All {
            whole_card(ui, "Opponents", |ui| self.opponents(ui, cx));
        }
        fill_card(ui, "So far", |ui| self.so_far_card(ui, cx));
    }

    /// The same cards as a page of their own.
    pub(super) fn settings_page(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        ui.spacing_mut().item_spacing.y = gutter(ui);
        line(ui, "back", |ui| {
            if Button::new("← Back to the game").look(Look::Primary).show(ui).clicked() {
                self.shows_settings = false;
                ui.request_repaint();
            }
            self.inside_button(ui);
        });
        self.game_buttons(ui);
        whole_card(ui, "Rule", |ui| self.rule_card(ui, cx));
        if self.adjustable == Adjustable::All {
            whole_card(ui, "Opponents", |ui| self.opponents(ui, cx));
        }
        whole_card(ui, "So far", |ui| {
            Prose::caption("So far").show(ui);
            self.moves_so_far(ui);
        });
    }
}
