//! The end of a game: who won, the game as a picture, and where it turned.

use std::sync::Arc;

use eframe::egui::{Rect, Ui, vec2};

use super::players::Side;
use super::secret::SecretStage;
use super::table::paint_cloth;
use super::{Adjustable, PlayView, drawn};
use crate::analysis::{Behind, Question, Secret, Shown};
use crate::draw::{Replay, Stage, Tabletop, confetti};
use crate::figure::{Figure, Ink, Rich, Tag, rich, words};
use crate::gui::action::Action;
use crate::gui::commands::Command;
use crate::gui::context::ViewContext;
use crate::gui::panels::pane::Use;
use crate::gui::theme::{BODY, GAP, HEADING, LABEL, has_motion, is_narrow};
use crate::gui::widgets::{
    Button, Look, Needs, Prose, centred_line, column, fill, middle, needs, paint, show_figure,
    sideways, split, strip, to_size,
};
use crate::solve::{Solved, Solver};
use crate::teach::{Change, Game, Opponent, Review, Seat, lone_pile, short_name};

/// How long confetti flies, in seconds.
const CONFETTI: f64 = 1.4;
/// The most moves that are pictured. A longer game shows its end, or the stretch round its turning point.
const PICTURED: usize = 40;

#[derive(Clone, PartialEq)]
struct ReviewOf(Game);

impl Question for ReviewOf {
    type Answer = Review;

    fn answer(&self, solver: &mut Solver) -> Solved<Review> {
        Review::new(&self.0, solver)
    }
}

/// The picture of the game, which is drawn again only when it changes.
#[derive(Default)]
pub(super) struct DrawnReplay(Option<((Replay, f32), Figure)>);

impl PlayView {
    /// A win counts towards the ladder only if it was the player's own.
    pub(super) fn record_a_win(&mut self, cx: &mut ViewContext<'_>) {
        let (opponent, start) = (self.opponent(), self.start());
        let counts =
            self.adjustable == Adjustable::All && opponent != Opponent::Friend && !self.was_helped;
        if counts
            && self.turn.is_first_win.is_none()
            && self.winner() == Some(Side::Near)
            && !self.game().moves().is_empty()
        {
            let is_first = !cx.progress.learner().has_beaten(start, opponent);
            cx.actions.extend(is_first.then(|| Action::Record(Change::beat(start, opponent))));
            self.turn.is_first_win = Some(is_first);
        }
    }

    fn review_secret(&self) -> Secret {
        Secret::Outcome(self.game().now().clone())
    }

    pub(super) fn review(&self, cx: &mut ViewContext<'_>) -> Option<Arc<Review>> {
        cx.ask(Behind(self.review_secret(), ReviewOf(self.game().clone()))).ok()?.open()
    }

    /// Whether the player lost to the computer without ever having had a winning move.
    fn was_hopeless(&self, winner: Option<Side>, cx: &mut ViewContext<'_>) -> bool {
        winner.is_some_and(|winner| !self.is_person(winner))
            && self.adjustable != Adjustable::None
            && !self.game().moves().is_empty()
            && self.review(cx).is_some_and(|review| review.turning_point().is_none())
    }

    /// The headline, and a sentence under it.
    fn verdict(&self, winner: Side, was_hopeless: bool, cx: &ViewContext<'_>) -> (String, String) {
        let (won, lost, count) =
            (self.player(winner), self.player(winner.other()), self.game().moves().len());
        let Some(last) = count.checked_sub(1) else {
            return (
                "There is no move to make".into(),
                "Set out some pieces, or choose a game.".into(),
            );
        };
        let is_emptied = lone_pile(self.game().now()).filter(|pile| pile.state.size() == 0);
        let deed = match (is_emptied, self.start().is_misere()) {
            (Some(pile), false) => format!("took the last {}", pile.rules.piece().name()),
            (Some(pile), true) => format!("had to take the last {}", pile.rules.piece().name()),
            (None, false) => match self.game().now().parts() {
                [part] if let Some(rest) = part.rules.left_at_the_end() => {
                    format!("made the last move, and left only {rest}")
                }
                [part] if let Some(size) = part.size() => {
                    format!("left {size}, from which there is no move")
                }
                _ => "made the last move".into(),
            },
            (None, true) => "had to make the last move".into(),
        };
        let deed = format!("{} {deed}", self.mover(last).name);
        let is_unearned = self.was_helped
            && self.adjustable == Adjustable::All
            && !cx.progress.learner().has_beaten(self.start(), self.opponent());
        match (won.is_you, lost.is_you) {
            (true, _)
                if self.turn.is_first_win == Some(true) && self.opponent() == Opponent::Perfect =>
            {
                ("You beat Perfect!".into(), format!("{deed}. Nobody plays this game better."))
            }
            (true, _) if self.turn.is_first_win == Some(true) => (
                "You win!".into(),
                format!("{deed}. That is your first win over {} at this game.", lost.name),
            ),
            (true, _) if is_unearned => (
                "You win!".into(),
                format!("{deed}. Win with no help, and {} is marked as beaten.", lost.name),
            ),
            (true, _) => ("You win!".into(), format!("{deed}.")),
            // A lesson may mean this game to be lost.
            (_, true) if self.adjustable == Adjustable::None => {
                (format!("{} wins this one", won.name), format!("{deed}."))
            }
            (_, true) if was_hopeless => (
                format!("{} wins this one", won.name),
                format!("{deed}. From your side it could not be won: it matters who starts."),
            ),
            (_, true) => (
                format!("{} wins this one", won.name),
                format!("{deed}. It takes practice, so have another go."),
            ),
            _ => (format!("{} wins!", won.name), format!("{deed}.")),
        }
    }

    fn announcement(&mut self, ui: &mut Ui, rect: Rect, cx: &mut ViewContext<'_>) {
        let winner = self.winner();
        paint_cloth(ui, rect);
        if self.result() == Some(true) && !self.game().moves().is_empty() {
            let since = self.turn.settled_at.filter(|_| has_motion(ui)).unwrap_or(f64::MIN);
            let share = ((ui.input(|input| input.time) - since) / CONFETTI).min(1.0);
            paint(ui, rect.min, &confetti(to_size(rect.size()), share));
            if share < 1.0 {
                ui.request_repaint();
            }
        }
        let was_hopeless = self.was_hopeless(winner, cx);
        let (headline, sentence) = match winner {
            Some(winner) => self.verdict(winner, was_hopeless, cx),
            None => drawn::ANNOUNCEMENT.map(String::from).into(),
        };
        let is_large = !is_narrow(ui) && ui.content_rect().height() > 700.0;
        let above = ((rect.height() - needs(ui, "Result").wanted) * 0.45).max(GAP).round();
        column(
            ui,
            "Result",
            middle(rect.shrink2(vec2(GAP, 0.0)), 620.0).with_min_y(rect.top() + above),
            |ui| {
                let face = if is_large { 64.0 } else { 40.0 };
                ui.spacing_mut().item_spacing.y = if is_large { GAP } else { 4.0 };
                let centre = strip(ui, face).center();
                for (side, way) in [(Side::Near, -0.6), (Side::Far, 0.6)] {
                    if winner != Some(side.other()) {
                        let aside = if winner.is_some() { 0.0 } else { way * face };
                        self.player(side).paint_face(ui, centre + vec2(aside, 0.0), face);
                    }
                }
                Prose::heading(headline, if is_large { 40.0 } else { 24.0 }).centred().show(ui);
                Prose::new(sentence).size(if is_large { 17.0 } else { LABEL }).centred().show(ui);
                ui.add_space(if is_large { GAP } else { 2.0 });
                centred_line(ui, "again", |ui| {
                    self.next_game_buttons(ui, winner, if is_large { 1.4 } else { 1.0 }, cx)
                });
            },
        );
    }

    fn next_game_buttons(
        &mut self,
        ui: &mut Ui,
        winner: Option<Side>,
        scale: f32,
        cx: &mut ViewContext<'_>,
    ) {
        let harder = self
            .opponent()
            .harder()
            .filter(|_| winner == Some(Side::Near) && self.adjustable == Adjustable::All);
        let (plain, has_moves) =
            (Look::Tinted(Ink::Card, Ink::Text), !self.game().moves().is_empty());
        // After a win in a lesson or a puzzle, the way on is the button outside the game.
        let was_hopeless = self.was_hopeless(winner, cx);
        if was_hopeless {
            let swap = match self.seat {
                Seat::First => format!("Let {} start this time", self.player(Side::Far).name),
                Seat::Second => "Start this time".into(),
            };
            if Button::new(swap).look(Look::Primary).scaled(scale).show(ui).clicked() {
                self.restart_as(ui, self.seat.other());
            }
        }
        let leads_on = was_hopeless
            || harder.is_some()
            || (self.adjustable != Adjustable::All && winner == Some(Side::Near));
        let again = Button::new("Play again").look(if leads_on { plain } else { Look::Primary });
        if has_moves && again.scaled(scale).show(ui).clicked() {
            self.restart(ui, &self.start().clone());
        }
        self.deal_button(ui, Button::new("New position").look(plain).scaled(scale));
        if let Some(harder) = harder.filter(|_| has_moves)
            && Button::new(format!("Take on {} →", harder.name()))
                .look(Look::Primary)
                .scaled(scale)
                .show(ui)
                .clicked()
        {
            self.take_on(ui, harder);
        }
        let is_at_the_top = self.opponent() == Opponent::Perfect && winner == Some(Side::Near);
        if (is_at_the_top || !has_moves)
            && self.adjustable == Adjustable::All
            && Button::new("Another game").look(plain).scaled(scale).show(ui).clicked()
        {
            cx.run(Command::Games);
        }
    }

    /// "Move 3. You: take 2 from pile 1, leaving 5".
    fn move_in_words(&self, index: usize) -> String {
        let sentence = self.game().after(index).describe(&self.game().moves()[index].mv).sentence;
        format!(
            "Move {}. {}: {}",
            index + 1,
            self.mover(index).name,
            words::both_ends(&words::uncapitalised(&sentence), 90)
        )
    }

    /// One move of the game, on the table as it then stood.
    fn replayed(&mut self, ui: &mut Ui, rect: Rect, index: usize, cx: &mut ViewContext<'_>) {
        column(ui, "Replayed move", rect, |ui| {
            split(ui, "replayed", 0.0, |start, end| {
                Prose::heading(self.move_in_words(index), BODY).show(start);
                if Button::new("Close").named("Close the move").show(end).clicked() {
                    self.turn.reviewed = None;
                    end.request_repaint();
                }
            });
            let (rect, shown) =
                (fill(ui, Needs::default()), Some(self.game().moves()[index].clone()));
            let table = Tabletop {
                shown,
                ink: self.mover(index).ink,
                ..Tabletop::of(self.game().spread(index))
            };
            self.cloth(ui, rect, table, Use { layouts: cx.layouts.clone(), ..Use::default() });
        });
    }

    fn how_it_went(&mut self, ui: &mut Ui, turning_point: Option<usize>) {
        let (game, count) = (self.game(), self.game().moves().len());
        split(ui, "how it went", 110.0, |start, end| {
            Prose::heading("How it went", if is_narrow(start) { BODY } else { HEADING })
                .show(start);
            let key = |side: Side, sign: &str| {
                let player = self.player(side);
                rich![Rich::inked(sign, player.ink), format!("\u{a0}what {} left", player.called())]
            };
            Prose::caption(rich![key(Side::Near, "●"), "   ", key(Side::Far, "○")]).show(end);
        });
        let stage = |moves: usize| {
            let index = moves.checked_sub(1);
            let stage = Stage {
                spread: Arc::clone(game.spread(moves)),
                name: short_name(game.after(moves)),
                spoken: index.map_or("The start".into(), |index| self.move_in_words(index)),
                mover: index.map(|index| {
                    (self.mover(index).ink, self.side(Seat::after(index)) == Side::Near)
                }),
            };
            (moves, stage)
        };
        let end =
            turning_point.map_or(count, |index| count.min((index + PICTURED / 2).max(PICTURED)));
        let replay = Replay {
            stages: (end.saturating_sub(PICTURED)..=end).map(stage).collect(),
            is_numbers: lone_pile(self.start()).is_some(),
            turned: turning_point.map(|index| index + 1),
        };
        let key = (replay, ui.available_width());
        self.replay.0.take_if(|(drawn, _)| *drawn != key);
        let (_, figure) = self.replay.0.get_or_insert_with(|| {
            let figure = key.0.figure(key.1.into());
            (key, figure)
        });
        let rect = strip(ui, figure.size.height as f32);
        let is_lit = |tag: &Tag| self.turn.reviewed.map(Tag::Node).as_ref() == Some(tag);
        let touch = sideways(ui, rect, figure.size.width as f32, |ui, corner| {
            show_figure(ui, "The game, move by move", corner, figure, is_lit)
        });
        if let Some(Tag::Node(index)) = touch.chosen {
            self.turn.reviewed = Some(index).filter(|_| self.turn.reviewed != Some(index));
            self.turn.secret = SecretStage::Nudge;
            ui.request_repaint();
        }
    }

    /// Where it could have gone the other way. The move that would have done it is left to be found.
    pub(super) fn turning_point(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        Prose::caption("The turning point").show(ui);
        let review = match cx.ask(Behind(self.review_secret(), ReviewOf(self.game().clone()))) {
            Ok(Shown::Open(review)) => review,
            Ok(Shown::Hidden) => {
                return cx.uncover(ui, "the turning point", [self.review_secret()]);
            }
            Err(waiting) => return cx.pending(ui, "the turning point", &waiting),
        };
        if let Some(why) = self.why_drawn(&review).filter(|_| self.winner().is_none()) {
            return drop(Prose::new(why).size(LABEL).show(ui));
        }
        // In a draw, this is the side that was let off.
        let let_off = review.turning_point().map(|index| self.side(Seat::after(index + 1)));
        let Some(winner) = self.winner().or(let_off) else { return };
        let (won, lost) = (self.player(winner), self.player(winner.other()));
        let Some(index) = review.turning_point() else {
            let text =
                format!("There was none. {} never gave {} a chance.", won.name, lost.called());
            Prose::new(text).size(LABEL).show(ui);
            return;
        };
        // The picture of one pile has its sizes on it, and any other has the moves' numbers.
        let size = |index: usize| lone_pile(self.game().after(index)).map(|pile| pile.state.size());
        let when = |index: usize| {
            size(index).map_or(format!("at move {}", index + 1), |size| format!("with {size} left"))
        };
        let label = words::both_ends(&words::uncapitalised(&self.move_label(index)), 40);
        let text = format!(
            "{}, {} could still have {}, but chose “{label}”. The “!” marks that mistake.",
            words::capitalised(&when(index)),
            lost.called(),
            if review.outcomes[index].is_drawn() { "held a draw" } else { "won" }
        );
        Prose::new(text).size(LABEL).show(ui);
        // The winner may have been lucky, and has something to learn there too.
        let own = if self.is_person(winner.other()) {
            Some(index)
        } else {
            review.last_slip_of(self.seat)
        };
        let Some(own) = own else { return };
        if own != index {
            Prose::new(format!("You had given it that chance {}.", when(own))).size(LABEL).show(ui);
        }
        if Button::new(format!("Try again {}", when(own))).show(ui).clicked() {
            self.rewind(ui, own);
        }
    }

    pub(super) fn ending(&mut self, ui: &mut Ui, is_alone: bool, cx: &mut ViewContext<'_>) {
        let review = self.review(cx);
        let is_open = !matches!(self.turn.secret, SecretStage::Nudge);
        let inner = needs(ui, if is_open { "The secret" } else { "Result" });
        let least = if self.turn.reviewed.is_some() { 240.0 } else { inner.least + 2.0 * GAP };
        let rect = fill(ui, Needs::new(least, least + 40.0));
        match self.turn.reviewed {
            Some(index) => self.replayed(ui, rect, index, cx),
            None if is_open => column(ui, "The secret", rect, |ui| self.secret(ui, cx)),
            None => self.announcement(ui, rect, cx),
        }
        if self.has_ended() && !self.game().moves().is_empty() {
            self.how_it_went(ui, review.as_ref().and_then(|review| review.turning_point()));
            if let Some(review) = review.filter(|_| self.adjustable == Adjustable::All && !is_open)
                && let Some(winner) = self.winner()
            {
                self.nudge(ui, &review, winner);
            }
            if is_alone {
                self.turning_point(ui, cx);
            }
        }
        if is_alone && self.adjustable == Adjustable::All {
            self.score_line(ui);
            centred_line(ui, "settings", |ui| {
                self.settings_button(ui, Button::new("Change the opponent or the rule"))
            });
        }
    }
}
