//! Who won, and the buttons for the next game.

use eframe::egui::{Rect, Ui, vec2};

use super::Playing;
use super::table::paint_cloth;
use crate::draw::confetti;
use crate::figure::Ink;
use crate::gui::commands::Command;
use crate::gui::context::ViewContext;
use crate::gui::theme::{GAP, LABEL, has_motion, is_narrow};
use crate::gui::widgets::{
    Button, Look, Prose, centred_line, column, middle, needs, paint, strip, to_size,
};
use crate::teach::{Learner, MatchEvent, Opponent, Review, Seat, Side, lone_pile};

/// How long confetti flies, in seconds.
const CONFETTI: f64 = 1.4;
/// The name of its column.
pub(super) const RESULT: &str = "Result";
const PLAIN: Look = Look::Tinted(Ink::Card, Ink::Text);

struct Announcement {
    headline: String,
    sentence: String,
}

impl Announcement {
    fn new(headline: impl Into<String>, sentence: impl Into<String>) -> Self {
        Self { headline: headline.into(), sentence: sentence.into() }
    }
}

impl Playing<'_> {
    /// "took the last match".
    fn last_deed(&self) -> String {
        let now = self.game.now();
        let emptied = lone_pile(now).filter(|pile| pile.state.size() == 0);
        match (emptied, now.is_misere(), now.parts()) {
            (Some(pile), false, _) => format!("took the last {}", pile.rules.piece().name()),
            (Some(pile), true, _) => format!("had to take the last {}", pile.rules.piece().name()),
            (None, true, _) => "had to make the last move".into(),
            (None, false, [part]) if let Some(rest) = part.rules.left_at_the_end() => {
                format!("made the last move, and left only {rest}")
            }
            (None, false, [part]) if let Some(size) = part.size() => {
                format!("left {size}, from which there is no move")
            }
            (None, false, _) => "made the last move".into(),
        }
    }

    fn in_words(&self, was_hopeless: bool, learner: &Learner) -> Announcement {
        let Some(last) = self.game.moves_made().checked_sub(1) else {
            return Announcement::new(
                "There is no move to make",
                "Set out some pieces, or choose a game.",
            );
        };
        let Some(winner) = self.game.winner() else {
            let why =
                "One player met the same position three times, so the game could go on for ever.";
            return Announcement::new("A draw", why);
        };
        let (won, lost) = (self.player(winner), self.player(winner.other()));
        let deed = format!("{} {}.", self.mover(last).name, self.last_deed());

        if won.is_you {
            return self.congratulation(&deed, learner);
        }
        if !lost.is_you {
            return Announcement::new(format!("{} wins!", won.name), deed);
        }
        let comfort = if was_hopeless {
            " From your side it could not be won: it matters who starts."
        } else if self.game.can_choose_seat() {
            " It takes practice, so have another go."
        } else {
            // A lesson may mean this game to be lost.
            ""
        };
        Announcement::new(format!("{} wins this one", won.name), deed + comfort)
    }

    fn congratulation(&self, deed: &str, learner: &Learner) -> Announcement {
        let opponent = self.game.opponent();
        let name = opponent.name();
        let is_unearned = self.game.is_free()
            && self.game.was_helped()
            && !learner.has_beaten(self.game.start(), opponent);

        if self.game.is_first_win() && opponent == Opponent::Perfect {
            Announcement::new("You beat Perfect!", format!("{deed} Nobody plays this game better."))
        } else if self.game.is_first_win() {
            Announcement::new(
                "You win!",
                format!("{deed} That is your first win over {name} at this game."),
            )
        } else if is_unearned {
            Announcement::new(
                "You win!",
                format!("{deed} Win with no help, and {name} is marked as beaten."),
            )
        } else {
            Announcement::new("You win!", deed)
        }
    }

    fn confetti(&self, ui: &Ui, rect: Rect) {
        let share = match self.view.turn.settled_at {
            Some(since) if has_motion(ui) => {
                ((ui.input(|input| input.time) - since) / CONFETTI).min(1.0)
            }
            _ => 1.0,
        };
        paint(ui, rect.min, &confetti(to_size(rect.size()), share));
        if share < 1.0 {
            ui.request_repaint();
        }
    }

    /// The winner's, or both after a draw.
    fn faces(&self, ui: &mut Ui, size: f32) {
        let centre = strip(ui, size).center();
        if let Some(winner) = self.game.winner() {
            return self.player(winner).paint_face(ui, centre, size);
        }
        self.player(Side::Near).paint_face(ui, centre - vec2(0.6 * size, 0.0), size);
        self.player(Side::Far).paint_face(ui, centre + vec2(0.6 * size, 0.0), size);
    }

    pub(super) fn announcement(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        review: Option<&Review>,
        cx: &mut ViewContext<'_>,
    ) {
        paint_cloth(ui, rect);
        if self.game.is_won() && self.game.moves_made() > 0 {
            self.confetti(ui, rect);
        }

        let was_hopeless = review.is_some_and(|review| self.game.was_hopeless(review));
        let Announcement { headline, sentence } =
            self.in_words(was_hopeless, cx.progress.learner());
        let is_large = !is_narrow(ui) && ui.content_rect().height() > 700.0;
        let above = ((rect.height() - needs(ui, RESULT).wanted) * 0.45).max(GAP).round();
        let place = middle(rect.shrink2(vec2(GAP, 0.0)), 620.0).with_min_y(rect.top() + above);

        column(ui, RESULT, place, |ui| {
            ui.spacing_mut().item_spacing.y = if is_large { GAP } else { 4.0 };
            self.faces(ui, if is_large { 64.0 } else { 40.0 });
            Prose::heading(headline, if is_large { 40.0 } else { 24.0 }).centred().show(ui);
            Prose::new(sentence).size(if is_large { 17.0 } else { LABEL }).centred().show(ui);
            ui.add_space(if is_large { GAP } else { 2.0 });
            centred_line(ui, "again", |ui| {
                self.next_game(ui, was_hopeless, if is_large { 1.4 } else { 1.0 }, cx)
            });
        });
    }

    fn next_game(&mut self, ui: &mut Ui, was_hopeless: bool, scale: f32, cx: &mut ViewContext<'_>) {
        let is_pressed = |ui: &mut Ui, text: &str, look: Look| {
            Button::new(text).look(look).scaled(scale).show(ui).clicked()
        };
        let game = self.game;
        let has_moves = game.moves_made() > 0;
        let has_won = has_moves && game.winner() == Some(Side::Near);
        let harder = if has_won && game.is_free() { game.opponent().harder() } else { None };

        if was_hopeless {
            let text = match game.seat() {
                Seat::First => format!("Let {} start this time", self.player(Side::Far).name),
                Seat::Second => "Start this time".into(),
            };
            if is_pressed(ui, &text, Look::Primary) {
                self.send(MatchEvent::RestartAs(game.seat().other()));
            }
        }

        // After a win in a lesson or a puzzle, the way on is the button outside the game.
        let has_better_way_on = was_hopeless || harder.is_some() || (has_won && !game.is_free());
        if has_moves
            && is_pressed(ui, "Play again", if has_better_way_on { PLAIN } else { Look::Primary })
        {
            self.send(MatchEvent::Restart);
        }
        self.deal_button(ui, Button::new("New position").look(PLAIN).scaled(scale));
        if let Some(harder) = harder
            && is_pressed(ui, &format!("Take on {} →", harder.name()), Look::Primary)
        {
            self.send(MatchEvent::TakeOn(harder));
        }

        let is_exhausted = !has_moves || (has_won && game.opponent() == Opponent::Perfect);
        if is_exhausted && game.is_free() && is_pressed(ui, "Another game", PLAIN) {
            cx.run(Command::Games);
        }
    }
}
