//! What stands beside the table: the rule, the opponents, the moves so far and the hints.

use eframe::egui::Ui;
use itertools::Itertools;

use super::{Playing, offer_of_game};
use crate::explain::Block;
use crate::figure::{Ink, Rich, rich, words};
use crate::game::Ending;
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::panels::passage::show_blocks;
use crate::gui::panels::share;
use crate::gui::theme::{BODY, GAP, LABEL, TITLE, gutter, is_narrow};
use crate::gui::widgets::{
    Button, Icon, Look, Prose, cards, fill_card, fill_column, line, segments, side_by_side, split,
    strip, whole_card,
};
use crate::teach::Side;
use crate::teach::{MatchEvent, lone_pile, short_name};

/// The most moves that are listed.
const LISTED: usize = 40;

impl Playing<'_> {
    /// "21 matches", "Nim", "Three games at once".
    fn title(&self) -> String {
        let games = self.game.start().rules().collect_vec();
        match (lone_pile(self.game.start()), &games[..]) {
            (Some(pile), _) => words::both_ends(&pile.rules.piece().counted(pile.state.size()), 30),
            (_, []) => "An empty table".into(),
            (_, [rules]) => words::both_ends(&rules.title(), 40),
            _ => words::capitalised(&format!("{} at once", words::count(games.len(), "game"))),
        }
    }

    pub(super) fn rule(&self) -> Rich {
        let start = self.game.start();
        let moves = match start.rules().exactly_one() {
            Ok(rules) if start.parts().len() == 1 && rules.is_pile() => rules.for_one_pile(),
            Ok(rules) => rules.in_words(),
            Err(_) => "Move in any one part, by its own rule.".into(),
        };
        let draw = if self.game.has_cycles() {
            " If one player meets a position three times, it is a draw."
        } else {
            ""
        };
        let result = Rich::strong(if start.is_misere() { "loses" } else { "wins" });
        rich![words::both_ends(&moves, 240), " Whoever makes the last move ", result, ".", draw]
    }

    /// The latest hint, and why a move was handed back.
    pub(super) fn hint_text(&mut self, ui: &mut Ui) {
        if let Some(why) = self.game.refusal() {
            Prose::new(Rich::inked(why, Ink::N)).size(LABEL).show(ui);
        }
        if let Some(hint) = self.game.hint()
            && let Some(tag) =
                show_blocks(ui, &[Block::Text(hint)], LABEL, self.view.pane.pointed())
        {
            self.view.pane.pointing = Some(tag);
        }
    }

    pub(super) fn deal_button(&mut self, ui: &mut Ui, button: Button) {
        if !self.game.is_free() {
            return;
        }
        let button = if self.view.turn.has_no_deal {
            Button::new("No other position suits").enabled(false)
        } else {
            button
        };
        if button.show(ui).clicked() {
            // When someone clicks is as good as a throw of the dice.
            let milliseconds = ui.input(|input| input.time * 1000.0) as u64;
            self.view.dealing = Some(self.game.seed().wrapping_add(milliseconds));
            ui.request_repaint();
        }
    }

    fn rule_card(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        ui.spacing_mut().item_spacing.y = 6.0;
        split(ui, "title", 0.0, |start, end| {
            Prose::heading(
                cx.progress.name_of_game(self.game.start()).unwrap_or_else(|| self.title()),
                TITLE,
            )
            .show(start);
            if self.game.is_free() {
                share(end, "the game", true, cx, |cx| offer_of_game(self.game, cx));
            }
        });
        Prose::new(self.rule()).size(LABEL).show(ui);
        if self.game.is_free() && !self.has_ended() {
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
        let (game, count) = (self.game.game(), self.game.moves_made());
        let first = count.saturating_sub(LISTED);
        if lone_pile(self.game.start()).is_some() {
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
        let (text, name) = match self.game.hints_taken() {
            0 => ("Hint", "Hint: who is winning"),
            1 => ("More help", "Hint: where to look"),
            _ => ("Show me", "Hint: the move"),
        };
        Button::new(text).named(name).enabled(self.game.allows(&MatchEvent::Hint))
    }

    fn game_buttons(&mut self, ui: &mut Ui) {
        let buttons = [
            (self.hint_button(), MatchEvent::Hint),
            (Button::new("Take back"), MatchEvent::TakeBack),
            (Button::new("Restart"), MatchEvent::Restart),
        ];
        let places = side_by_side(strip(ui, 32.0), [1.0; 3], GAP / 2.0);
        for (index, ((button, event), place)) in buttons.into_iter().zip(places).enumerate() {
            let button = button.padding(2.0).enabled(self.game.allows(&event));
            if button.at(ui, ui.scope_id().with(("game button", index)), place).clicked() {
                self.send_and_return(event);
            }
        }
    }

    /// The buttons that go in the near seat when nothing stands beside the table.
    pub(super) fn few_buttons(&mut self, ui: &mut Ui) {
        let scale = if is_narrow(ui) { 1.3 } else { 1.0 };
        let look = if self.game.to_move() == Side::Near {
            Look::Tinted(Ink::Card, Ink::Text)
        } else {
            Look::Plain
        };
        if self.hint_button().look(look).scaled(scale).padding(8.0).show(ui).clicked() {
            self.send(MatchEvent::Hint);
        }

        if !is_narrow(ui) {
            let take_back = Button::new("Take back")
                .look(look)
                .enabled(self.game.allows(&MatchEvent::TakeBack));
            if take_back.show(ui).clicked() {
                self.send(MatchEvent::TakeBack);
            }
            if !self.game.is_free() {
                self.inside_button(ui);
            }
        }
        self.settings_button(
            ui,
            Button::icon(Icon::More, "More about this game").look(look).scaled(scale * 1.07),
        );
    }

    pub(super) fn settings_button(&mut self, ui: &mut Ui, button: Button) {
        if button.show(ui).clicked() {
            self.view.shows_settings = true;
            ui.request_repaint();
        }
    }

    fn so_far_card(&mut self, ui: &mut Ui) {
        split(ui, "so far", 0.0, |start, end| {
            let score = self.game.score();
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
            self.hint_text(ui);
            self.moves_so_far(ui);
        });
        self.game_buttons(ui);
    }

    pub(super) fn side_cards(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        ui.spacing_mut().item_spacing.y = gutter(ui);
        whole_card(ui, "Rule", |ui| self.rule_card(ui, cx));
        if self.has_ended() && self.game.moves_made() == 0 {
            return;
        } else if self.has_ended() {
            whole_card(ui, "Score", |ui| {
                Prose::caption("Score").show(ui);
                self.score_line(ui);
            });
            whole_card(ui, "Turning point", |ui| self.turning_point(ui, cx));
            if self.game.is_free() {
                fill_card(ui, "Opponents", |ui| self.opponents(ui, cx));
            }
            return;
        }
        if self.game.is_looking_inside() {
            let [inside, so_far] = cards(ui, [("Inside the game", 0.0), ("So far", 1.0)], false);
            inside.card(ui, |ui| fill_column(ui, "The working", |ui| self.inside(ui, cx)));
            return so_far.card(ui, |ui| self.so_far_card(ui));
        } else if self.game.is_free() {
            whole_card(ui, "Opponents", |ui| self.opponents(ui, cx));
        }
        fill_card(ui, "So far", |ui| self.so_far_card(ui));
    }

    /// The same cards as a page of their own.
    pub(super) fn settings_page(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        ui.spacing_mut().item_spacing.y = gutter(ui);
        line(ui, "back", |ui| {
            if Button::new("← Back to the game").look(Look::Primary).show(ui).clicked() {
                self.view.shows_settings = false;
                ui.request_repaint();
            }
            self.inside_button(ui);
        });
        self.game_buttons(ui);
        whole_card(ui, "Rule", |ui| self.rule_card(ui, cx));
        if self.game.is_free() {
            whole_card(ui, "Opponents", |ui| self.opponents(ui, cx));
        }
        whole_card(ui, "So far", |ui| {
            Prose::caption("So far").show(ui);
            self.moves_so_far(ui);
        });
    }
}
