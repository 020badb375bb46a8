//! A game against the computer or a friend.

mod record;
mod settings;

use eframe::egui::Ui;
use itertools::Itertools;

use super::pane::{Clicked, DiagramPane, Use};
use super::{Shareable, share};
use crate::analysis::{Cover, HidesNothing, Question, Solve};
use crate::draw::{Diagram, Layouts, Tabletop};
use crate::figure::{Ink, Rich, Tag, rich};
use crate::game::{Move, Position};
use crate::gui::context::ViewContext;
use crate::gui::history::{Cause, History, Travel};
use crate::gui::theme::{CONTROL, GAP, HEADING, TITLE, is_narrow};
use crate::gui::widgets::{
    Needs, Prose, card, cards, column, fill, line, needs, point_down, split, steady,
};
use crate::solve::{Budget, Solved, Solver};
use crate::teach::{Activity, Dice, Game, Opponent, Seat};
use crate::view::{PositionView, ViewKind};

/// Counters keep their size through a game, but are never kept smaller than a pile of this needs.
const STEADY: u64 = 31;
/// In seconds: how long the computer's move is shown before it is made.
const POINTING: f64 = 0.7;

#[derive(Clone, PartialEq)]
struct ComputerMove {
    position: Position,
    opponent: Opponent,
    /// The round and the move, which seed its choice.
    seed: [u64; 2],
}

impl HidesNothing for ComputerMove {}

impl Question for ComputerMove {
    type Answer = Option<Move>;

    fn answer(&self, solver: &mut Solver, budget: &Budget) -> Solved<Option<Move>> {
        self.opponent.choose(
            &self.position,
            &mut Dice::new(self.seed[0], self.seed[1]),
            solver,
            budget,
        )
    }
}

/// Which of the settings the player may change.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Adjustable {
    All,
    Seat,
    None,
}

#[derive(Clone, Copy, PartialEq)]
enum Player {
    You,
    Computer,
    Friend(Seat),
}

impl Player {
    fn name(self) -> &'static str {
        match self {
            Self::You => "You",
            Self::Computer => "Nimlab",
            Self::Friend(Seat::First) => "Player 1",
            Self::Friend(Seat::Second) => "Player 2",
        }
    }
}

pub(crate) struct PlayView {
    history: History<Game>,
    seat: Seat,
    opponent: Opponent,
    adjustable: Adjustable,
    /// How many games have been started, so that the computer does not repeat itself.
    round: u64,
    hints: usize,
    shows_outcomes: bool,
    /// Whether the last click on the table was where no move can be made.
    has_missed: bool,
    /// A move of the finished game that is being looked at again.
    reviewed: Option<usize>,
    /// When the computer began to show its move.
    pointing_since: Option<f64>,

    pane: DiagramPane,
}

impl PlayView {
    pub(crate) fn new(
        start: &Position,
        seat: Seat,
        opponent: Opponent,
        adjustable: Adjustable,
    ) -> Self {
        let (round, hints, shows_outcomes, reviewed, pointing_since, pane) = Default::default();
        Self {
            history: History::new(Game::new(start)),
            seat,
            opponent,
            adjustable,
            round,
            hints,
            shows_outcomes,
            has_missed: false,
            reviewed,
            pointing_since,
            pane,
        }
    }

    /// The game from where it now stands.
    pub(crate) fn offer(&self, cx: &ViewContext<'_>) -> Shareable {
        let view = PositionView {
            position: self.game().now().clone(),
            cover: Cover::new(true),
            ..cx.view(ViewKind::Board)
        };
        let seat =
            Some(if self.game().to_move() == self.seat { Seat::First } else { Seat::Second });
        let mut offer = Shareable::from(view);
        (offer.page.activity, offer.page.cover) =
            (Activity::Play { seat, opponent: self.opponent, must_win: false }, Cover::OFF);
        offer
    }

    /// Whether the player won, once the game is over.
    pub(crate) fn result(&self) -> Option<bool> {
        self.game().winner().map(|winner| self.is_person(winner))
    }

    fn is_person(&self, seat: Seat) -> bool {
        self.opponent == Opponent::Friend || seat == self.seat
    }

    fn player(&self, seat: Seat) -> Player {
        match self.opponent {
            Opponent::Friend => Player::Friend(seat),
            _ if seat == self.seat => Player::You,
            _ => Player::Computer,
        }
    }

    fn change(&mut self, ui: &Ui, change: impl FnOnce(&mut History<Game>)) {
        change(&mut self.history);
        self.has_missed = false;

        (self.hints, self.reviewed, self.pointing_since, self.pane.pointing) =
            (0, None, None, None);
        ui.request_repaint();
    }

    fn restart(&mut self, ui: &Ui, start: &Position) {
        self.round += 1;
        self.change(ui, |history| *history = History::new(Game::new(start)));
    }

    pub(crate) fn travel(&mut self, ui: &Ui, travel: Travel) {
        self.change(ui, |history| {
            history.travel(travel);
        });
    }

    pub(crate) fn can(&self, travel: Travel) -> bool {
        self.history.can(travel)
    }

    fn game(&self) -> &Game {
        self.history.now()
    }

    /// Undo takes back a person's move together with the computer's reply.
    fn play(&mut self, ui: &Ui, mv: Move) {
        let (mut game, is_person) = (self.game().clone(), self.is_person(self.game().to_move()));
        game.play(mv);
        self.change(ui, |history| match is_person {
            true => history.edit(game, Cause::Nudge),
            false => *history.amend() = game,
        });
    }

    /// Takes back all but the first `moves` moves.
    fn rewind(&mut self, ui: &Ui, moves: usize) {
        self.change(ui, |history| {
            while history.now().moves().len() > moves && history.travel(Travel::Undo) {}
            // A very long game goes back further than its history.
            history.amend().rewind(moves);
        });
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, start: &Position, cx: &mut ViewContext<'_>) {
        if self.game().after(0) != start {
            self.restart(ui, start);
        }
        // Even to see whether such a game is over could take for ever.
        if start.can_move(&Budget::glance()).is_err()
            && let Err(waiting) = cx.ask(Solve(start.clone()))
        {
            return cx.pending_card(ui, "the game", &waiting);
        }
        point_down(ui);
        let width = ui.available_width();
        let side = if width >= 640.0 { (width * 0.3).clamp(300.0, 440.0) } else { 0.0 };
        let [table, game] = cards(ui, [("Table", width - side), ("Game", side)], side > 0.0);
        card(ui, "Table", table, |ui| self.table(ui, cx));
        card(ui, "Game", game, |ui| self.panel(ui, cx));
        self.pane.end_frame(ui);
    }

    fn table(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let now = self.game().now().clone();
        split(ui, "heading", 0.0, |start, end| {
            Prose::heading(self.status(), if is_narrow(start) { HEADING } else { TITLE })
                .show(start);
            if self.adjustable == Adjustable::All {
                share(end, "the game", true, cx, |cx| self.offer(cx));
            }
        });
        // The solver meets any fault in a typed rule, so nobody moves before it has looked.
        let solved = cx.ask(Solve(now.clone()));
        let to_move = self.game().to_move();
        let is_playing =
            solved.is_ok() && self.game().winner().is_none() && self.is_person(to_move);
        let (mut shown, mut awaited) = (None, None);
        match (&solved, self.game().winner()) {
            (Err(waiting), _) => awaited = Some(("the game", waiting.clone())),
            (_, None) if !is_playing => {
                let think = ComputerMove {
                    position: now.clone(),
                    opponent: self.opponent,
                    seed: [self.round, self.game().moves().len() as u64],
                };
                match cx.ask(think) {
                    Ok(mv) => shown = Option::clone(&mv),
                    Err(waiting) => awaited = Some(("a move", waiting)),
                }
            }
            _ => {}
        }

        let table = match self.reviewed {
            Some(index) => Tabletop {
                shown: Some(self.game().moves()[index].clone()),
                ..Tabletop::new(self.game().after(index))
            },
            None => Tabletop { shown: shown.clone(), ..Tabletop::new(&now) },
        };
        let room_for =
            self.game().after(0).parts().iter().filter_map(|part| part.size()).fold(0, u64::max);
        let table = Tabletop { room_for: room_for.min(STEADY), ..table };
        let top = ui.cursor().top();
        let mut chosen = self.board(ui, table, is_playing.then_some(&now), cx.layouts);
        let body = ui.min_rect().with_min_y(top);
        // The table must not change its size from one turn to the next.
        steady(ui, "controls", cx.edition, 32.0 + GAP + CONTROL, |ui| {
            if let Some((what, waiting)) = &awaited {
                cx.pending(ui, what, waiting);
            }
            if is_playing {
                let hint = now
                    .parts()
                    .iter()
                    .unique_by(|part| &part.rules)
                    .take(4)
                    .map(Tabletop::hint)
                    .unique()
                    .join(" ");
                if ui.rect_contains_pointer(body)
                    && ui.input(|input| input.pointer.primary_clicked())
                {
                    self.has_missed = chosen.is_none()
                        && !matches!(
                            self.pane.pointing,
                            Some(Tag::Place { .. } | Tag::Move { .. })
                        );
                }
                // On a phone the list of moves is out of view.
                let last = self
                    .game()
                    .moves()
                    .len()
                    .checked_sub(1)
                    .filter(|_| is_narrow(ui) && !self.has_missed);
                let reply = last.map(|index| {
                    Rich::inked(format!("{}. ", self.move_in_words(index)), Ink::Text)
                });
                let miss = if self.has_missed { "The rules allow no move there. " } else { "" };
                steady(ui, "how", cx.edition, 32.0, |ui| {
                    Prose::caption(rich![
                        Rich::inked(miss, Ink::N),
                        reply.unwrap_or_default(),
                        hint
                    ])
                    .show(ui)
                });
                chosen = chosen.take().or(line(ui, "moves", |ui| self.pane.controls(ui)));
            }
        });
        if let Some(mv) = shown {
            let time = ui.input(|input| input.time);
            chosen = (time - *self.pointing_since.get_or_insert(time) >= POINTING).then_some(mv);
            ui.request_repaint();
        }
        if let Some(mv) = chosen {
            self.play(ui, mv);
        }
    }

    fn status(&self) -> String {
        let winner = self.game().winner().map(|winner| self.player(winner));
        match (self.reviewed, winner, self.player(self.game().to_move())) {
            (Some(index), ..) => format!("Move {}", index + 1),
            (_, Some(Player::You), _) => "You win".into(),
            (_, Some(winner), _) => format!("{} wins", winner.name()),
            (_, None, Player::You) => "Your move".into(),
            (_, None, mover) => format!("{} to move", mover.name()),
        }
    }

    /// A crowded table scrolls, since one drawn small enough to fit could not be played on.
    fn board(
        &mut self,
        ui: &mut Ui,
        table: Tabletop,
        moves_in: Option<&Position>,
        layouts: &Layouts,
    ) -> Option<Move> {
        let scale =
            (ui.available_width() / 640.0).min(ui.content_rect().height() / 640.0).clamp(1.0, 1.5);
        let usage = Use { moves_in, layouts: layouts.clone(), ..Use::default() };
        let inner = needs(ui, "Tabletop");
        let rect = fill(ui, Needs::new(inner.least.min(200.0), inner.wanted));
        match column(ui, "Tabletop", rect, |ui| {
            self.pane.show(ui, &Diagram::Table(table), scale, usage)
        })? {
            Clicked::Move(mv) => Some(mv),
            Clicked::Tag(_) => None,
        }
    }
}
