//! A finished game as a picture, and where it turned.

use std::sync::Arc;

use eframe::egui::{Rect, Ui};

use super::Playing;
use crate::draw::{Replay, Stage, Tabletop};
use crate::figure::{Rich, Tag, rich, words};
use crate::gui::context::ViewContext;
use crate::gui::panels::pane::Use;
use crate::gui::theme::{BODY, HEADING, LABEL, is_narrow};
use crate::gui::widgets::{
    Button, Needs, Prose, column, fill, show_figure, sideways, split, strip,
};
use crate::teach::{MatchEvent, Review, Seat, SecretStage, Side, lone_pile, short_name};

/// The most moves that are pictured. A longer game shows its end, or the stretch round its turning point.
const PICTURED: usize = 40;

impl Playing<'_> {
    /// "Move 3. You: take 2 from pile 1, leaving 5".
    fn move_in_words(&self, index: usize) -> String {
        let game = self.game.game();
        let sentence = game.after(index).describe(&game.moves()[index].mv).sentence;
        let deed = words::both_ends(&words::uncapitalised(&sentence), 90);
        format!("Move {}. {}: {deed}", index + 1, self.mover(index).name)
    }

    /// One move of the game, on the table as it then stood.
    pub(super) fn replayed(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        index: usize,
        cx: &mut ViewContext<'_>,
    ) {
        let game = self.game.game();
        column(ui, "Replayed move", rect, |ui| {
            split(ui, "replayed", 0.0, |start, end| {
                Prose::heading(self.move_in_words(index), BODY).show(start);
                if Button::new("Close").named("Close the move").show(end).clicked() {
                    self.view.turn.reviewed = None;
                    cx.redraw();
                }
            });

            let shown = Some(game.moves()[index].clone());
            let table =
                Tabletop { shown, ink: self.mover(index).ink, ..Tabletop::of(game.spread(index)) };
            let rect = fill(ui, Needs::default());
            self.cloth(ui, rect, table, Use { layouts: cx.layouts.clone(), ..Use::default() });
        });
    }

    fn replay(&self, turning_point: Option<usize>) -> Replay {
        let game = self.game.game();
        let stage = |moves: usize| {
            let last = moves.checked_sub(1);
            let is_near = |index: usize| self.game.side(Seat::after(index)) == Side::Near;
            let stage = Stage {
                spread: Arc::clone(game.spread(moves)),
                name: short_name(game.after(moves)),
                spoken: last.map_or("The start".into(), |index| self.move_in_words(index)),
                mover: last.map(|index| (self.mover(index).ink, is_near(index))),
            };
            (moves, stage)
        };

        let count = self.game.moves_made();
        let end =
            turning_point.map_or(count, |index| count.min((index + PICTURED / 2).max(PICTURED)));
        Replay {
            stages: (end.saturating_sub(PICTURED)..=end).map(stage).collect(),
            is_numbers: lone_pile(self.game.start()).is_some(),
            turned: turning_point.map(|index| index + 1),
        }
    }

    pub(super) fn how_it_went(&mut self, ui: &mut Ui, turning_point: Option<usize>) {
        let legend = |side: Side, sign: &str| {
            let player = self.player(side);
            rich![Rich::inked(sign, player.ink), format!("\u{a0}what {} left", player.called())]
        };
        split(ui, "how it went", 110.0, |start, end| {
            Prose::heading("How it went", if is_narrow(start) { BODY } else { HEADING })
                .show(start);
            Prose::caption(rich![legend(Side::Near, "●"), "   ", legend(Side::Far, "○")]).show(end);
        });

        let key = (self.replay(turning_point), ui.available_width());
        let figure = self.view.replay.get(key, |(replay, width)| replay.figure((*width).into()));
        let reviewed = self.view.turn.reviewed;
        let is_lit = |tag: &Tag| reviewed.map(Tag::Node).as_ref() == Some(tag);
        let rect = strip(ui, figure.size.height as f32);
        let touch = sideways(ui, rect, figure.size.width as f32, |ui, corner| {
            show_figure(ui, "The game, move by move", corner, figure, is_lit)
        });

        if let Some(Tag::Node(index)) = touch.chosen {
            self.view.turn.reviewed = (reviewed != Some(index)).then_some(index);
            self.send(MatchEvent::Secret(SecretStage::Offered));
        }
    }

    /// What to say in place of a turning point, if there is none to speak of.
    fn why_none(&self, review: &Review) -> Option<String> {
        if let Some(winner) = self.game.winner() {
            let (won, lost) = (self.player(winner), self.player(winner.other()));
            let text =
                format!("There was none. {} never gave {} a chance.", won.name, lost.called());
            return review.slips.is_empty().then_some(text);
        }
        match self.game.game().to_move().winner(*review.outcomes.last()?) {
            Some(seat) => Some(format!(
                "To the very end, {} could have forced a win. That takes moves that bring the end nearer.",
                self.player(self.game.side(seat)).called()
            )),
            None => review
                .slips
                .is_empty()
                .then(|| "There was none. With best play this game is a draw.".into()),
        }
    }

    /// The picture of one pile has its sizes on it, and any other has the moves' numbers.
    fn when(&self, index: usize) -> String {
        match lone_pile(self.game.game().after(index)) {
            Some(pile) => format!("with {} left", pile.state.size()),
            None => format!("at move {}", index + 1),
        }
    }

    /// Where it could have gone the other way. The move that would have done it is left to be found.
    pub(super) fn turning_point(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        Prose::caption("The turning point").show(ui);
        let Some(review) =
            self.game.review().and_then(|question| cx.opened(ui, "the turning point", question))
        else {
            return;
        };
        if let Some(why) = self.why_none(&review) {
            Prose::new(why).size(LABEL).show(ui);
            return;
        }

        let Some(index) = review.turning_point() else { return };
        let text = format!(
            "{}, {} could still have {}, but chose “{}”. The “!” marks that mistake.",
            words::capitalised(&self.when(index)),
            self.mover(index).called(),
            if review.outcomes[index].is_drawn() { "held a draw" } else { "won" },
            words::both_ends(&words::uncapitalised(&self.move_label(index)), 40),
        );
        Prose::new(text).size(LABEL).show(ui);

        // The winner may have been lucky, and has something to learn there too.
        let is_a_persons = self.game.is_person(self.game.side(Seat::after(index)));
        let Some(own) =
            (if is_a_persons { Some(index) } else { review.last_slip_of(self.game.seat()) })
        else {
            return;
        };
        if own != index {
            Prose::new(format!("You had given it that chance {}.", self.when(own)))
                .size(LABEL)
                .show(ui);
        }
        if Button::new(format!("Try again {}", self.when(own))).show(ui).clicked() {
            self.send(MatchEvent::Rewind(own));
        }
    }
}
