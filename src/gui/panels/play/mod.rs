//! A game against the computer or a friend.

mod controls;
mod drawn;
mod ending;
mod in_lesson;
mod inside;
mod players;
mod secret;
mod side;
mod table;

use drawn::CyclesIn;
use eframe::egui::Ui;
pub(crate) use in_lesson::Insight;
use players::{Friend, Side};
pub(crate) use table::paint_cloth;

use super::Shareable;
use super::pane::DiagramPane;
use crate::analysis::{Cover, Solve};
use crate::figure::Hue;
use crate::game::{Played, Position};
use crate::gui::context::ViewContext;
use crate::gui::history::{Cause, History, Travel};
use crate::gui::widgets::{card, cards, column, fill_card, point_down};
use crate::solve::Budget;
use crate::teach::{Activity, Game, Opponent, Seat};
use crate::view::{PositionView, ViewKind};

/// With less width than this, what stands beside the table goes behind a button.
const WITH_SIDE: f32 = 900.0;
/// With this much, the working alone can still stand beside it.
const WITH_INSIDE: f32 = 720.0;

/// Which of the settings the player may change.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Adjustable {
    All,
    Seat,
    None,
}

/// What lasts only until the game next changes.
#[derive(Default)]
struct ThisTurn {
    hints: usize,
    /// Why a move was handed back.
    refusal: Option<String>,
    /// When the last move came to rest.
    settled_at: Option<f64>,
    /// A move of the finished game that is being looked at again.
    reviewed: Option<usize>,
    secret: secret::SecretStage,
    /// Whether this win has been put on record, and if so whether it was the first of its kind.
    is_first_win: Option<bool>,
    /// Whether a new position was asked for, and none was found.
    has_no_deal: bool,
}

pub(crate) struct PlayView {
    history: History<Game>,
    /// The near player's.
    seat: Seat,
    /// `None` until the screen is first shown, when it is the easiest that has not been beaten.
    opponent: Option<Opponent>,
    adjustable: Adjustable,
    friends: [Friend; 2],
    /// The games that each side won before this one.
    earlier_wins: [u32; 2],
    /// Seeds the computer's choices, so that it does not repeat itself.
    round: u64,
    /// Whether a move has been shown or taken back, or the working looked at.
    was_helped: bool,
    /// Whether a hint has been seen since the last win, and a move of this game taken back.
    was_hinted: bool,
    was_undone: bool,
    insight: Insight,
    /// Whether the computer waits to be told to start, so that the position can first be studied.
    is_held: bool,
    /// Whether a move that would throw the game away is handed back.
    is_coached: bool,
    /// How many have been, in this game. After a few, a move stands, so that guessing cannot win.
    handed_back: u8,
    turn: ThisTurn,
    inside: Option<inside::InsideTab>,
    /// Whether the settings stand in for the table, where there is no room for both.
    shows_settings: bool,
    is_dealing: bool,
    /// Whether play from the start can go round in a cycle.
    has_cycles: bool,
    pane: DiagramPane,
    controls: controls::MoveControls,
    scale: table::TableScale,
    replay: ending::DrawnReplay,
}

impl PlayView {
    pub(crate) fn new(
        start: &Position,
        seat: Seat,
        opponent: Option<Opponent>,
        adjustable: Adjustable,
    ) -> Self {
        let (turn, pane, controls, scale, replay) = Default::default();
        Self {
            history: History::new(Game::new(start)),
            seat,
            opponent,
            adjustable,
            friends: [Friend::new("Player 1", Hue::Blue), Friend::new("Player 2", Hue::Amber)],
            earlier_wins: [0; 2],
            round: 0,
            was_helped: false,
            was_hinted: false,
            was_undone: false,
            insight: Insight::All,
            is_held: adjustable == Adjustable::None && seat == Seat::Second,
            is_coached: false,
            handed_back: 0,
            turn,
            inside: None,
            shows_settings: false,
            is_dealing: false,
            has_cycles: false,
            pane,
            controls,
            scale,
            replay,
        }
    }

    /// The game from where it now stands.
    pub(crate) fn offer(&self, cx: &ViewContext<'_>) -> Shareable {
        let position = if self.is_over() { self.start() } else { self.game().now() }.clone();
        let is_first = self.game().to_move() == self.seat || self.is_over();
        let mut offer = Shareable::from(PositionView {
            position,
            cover: Cover::new(true),
            ..cx.view(ViewKind::Board)
        });
        let seat = Some(if is_first { Seat::First } else { Seat::Second });
        (offer.page.activity, offer.page.cover) =
            (Activity::Play { seat, opponent: self.opponent(), must_win: false }, Cover::OFF);
        offer
    }

    /// Whether the player won, once the game is over.
    pub(crate) fn result(&self) -> Option<bool> {
        self.is_over().then(|| self.winner().is_some_and(|winner| self.is_person(winner)))
    }

    fn is_over(&self) -> bool {
        self.game().is_over()
    }

    fn game(&self) -> &Game {
        self.history.now()
    }

    fn start(&self) -> &Position {
        self.game().after(0)
    }

    fn opponent(&self) -> Opponent {
        self.opponent.unwrap_or(Opponent::Random)
    }

    fn side(&self, seat: Seat) -> Side {
        if seat == self.seat { Side::Near } else { Side::Far }
    }

    fn to_move(&self) -> Side {
        self.side(self.game().to_move())
    }

    fn winner(&self) -> Option<Side> {
        self.game().winner().map(|seat| self.side(seat))
    }

    fn is_person(&self, side: Side) -> bool {
        self.opponent() == Opponent::Friend || side == Side::Near
    }

    /// A game with no move in it counts for nobody.
    fn score(&self) -> [u32; 2] {
        let winner = self.winner().filter(|_| !self.game().moves().is_empty());
        [Side::Near, Side::Far]
            .map(|side| self.earlier_wins[side as usize] + u32::from(winner == Some(side)))
    }

    /// Whether the game is over and its last move has been seen.
    fn has_ended(&self) -> bool {
        self.is_over() && self.turn.settled_at.is_some()
    }

    fn change(&mut self, ui: &Ui, change: impl FnOnce(&mut History<Game>)) {
        change(&mut self.history);
        (self.turn, self.pane.pointing, self.pane.picker) = Default::default();
        ui.request_repaint();
    }

    /// The player may choose again who starts. Friends take it in turns.
    fn restart(&mut self, ui: &Ui, start: &Position) {
        (self.earlier_wins, self.handed_back) = (self.score(), 0);
        self.was_hinted &= self.result() != Some(true);
        self.seat = match (self.adjustable, self.opponent()) {
            (Adjustable::None, _) => self.seat,
            (_, Opponent::Friend) if self.is_over() => self.seat.other(),
            (_, Opponent::Friend) => self.seat,
            _ => Seat::First,
        };
        // When someone clicks is as good as a throw of the dice.
        self.round = self.round.wrapping_add(1 + ui.input(|input| input.time * 1000.0) as u64);
        (self.was_helped, self.was_undone, self.shows_settings) = (false, false, false);
        self.change(ui, |history| *history = History::new(Game::new(start)));
    }

    /// A new game, with the near player in this seat.
    fn restart_as(&mut self, ui: &Ui, seat: Seat) {
        self.restart(ui, &self.start().clone());
        self.seat = seat;
    }

    fn take_on(&mut self, ui: &Ui, opponent: Opponent) {
        let shows_settings = self.shows_settings && opponent == Opponent::Friend;
        self.restart(ui, &self.start().clone());
        (self.opponent, self.earlier_wins, self.seat) = (Some(opponent), [0; 2], Seat::First);
        self.shows_settings = shows_settings;
    }

    pub(crate) fn travel(&mut self, ui: &Ui, travel: Travel) {
        (self.was_helped, self.was_undone) = (true, true);
        self.change(ui, |history| {
            history.travel(travel);
        });
    }

    pub(crate) fn can(&self, travel: Travel) -> bool {
        self.history.can(travel)
    }

    /// Undo takes back a person's move together with the computer's reply.
    fn record(&mut self, played: Played) {
        let (mut game, is_person) = (self.game().clone(), self.is_person(self.to_move()));
        game.play(played);
        match is_person {
            true => self.history.edit(game, Cause::Nudge),
            false => *self.history.amend() = game,
        }
    }

    fn play(&mut self, ui: &Ui, played: Played) {
        self.record(played);
        self.change(ui, |_| {});
    }

    /// Takes back all but the first `moves` moves. The game that ended still counts.
    fn rewind(&mut self, ui: &Ui, moves: usize) {
        (self.earlier_wins, self.was_helped, self.was_undone) = (self.score(), true, true);
        self.change(ui, |history| {
            while history.now().moves().len() > moves && history.travel(Travel::Undo) {}
            // A very long game goes back further than its history.
            history.amend().rewind(moves);
        });
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, start: &Position, cx: &mut ViewContext<'_>) {
        self.lay_out(ui, start, ui.available_width() >= WITH_SIDE, cx);
    }

    /// A class needs all the room for the table, so the settings go behind a button.
    pub(crate) fn present(&mut self, ui: &mut Ui, start: &Position, cx: &mut ViewContext<'_>) {
        self.lay_out(ui, start, false, cx);
    }

    fn lay_out(&mut self, ui: &mut Ui, start: &Position, has_side: bool, cx: &mut ViewContext<'_>) {
        if self.opponent.is_none() {
            let is_unbeaten =
                |&opponent: &Opponent| !cx.progress.learner().has_beaten(start, opponent);
            self.take_on(
                ui,
                Opponent::LADDER.into_iter().find(is_unbeaten).unwrap_or(Opponent::Perfect),
            );
        }
        if self.start() != start {
            let is_same_game = self.start().rules().eq(start.rules());
            self.restart(ui, start);
            if !is_same_game {
                self.earlier_wins = [0; 2];
                self.inside.take_if(|_| self.adjustable == Adjustable::All);
            }
        }
        // Even to see whether such a game is over could take for ever.
        if start.can_move(&Budget::glance()).is_err()
            && let Err(waiting) = cx.ask(Solve(start.clone()))
        {
            return cx.pending_card(ui, "the game", &waiting);
        }
        self.has_cycles = !start.rules().all(|rules| rules.always_ends())
            && cx.ask(CyclesIn(start.clone())).is_ok_and(|has| *has);
        self.deal(cx);
        self.record_a_win(cx);
        point_down(ui);
        let width = ui.available_width();
        if has_side {
            let side =
                (width * if self.inside.is_some() { 0.31 } else { 0.24 }).clamp(290.0, 460.0);
            let [table, rest] =
                cards(ui, [("Table", width - side), ("Beside the table", side)], true);
            card(ui, "Table", table, |ui| self.table_card(ui, false, cx));
            column(ui, "Beside the table", rest, |ui| self.side_cards(ui, cx));
        } else if self.is_looked_into() && !self.shows_settings && width >= WITH_INSIDE {
            let [table, inside] =
                cards(ui, [("Table", width - 290.0), ("Inside the game", 290.0)], true);
            card(ui, "Table", table, |ui| self.table(ui, true, cx));
            card(ui, "Inside the game", inside, |ui| self.inside_view(ui, cx));
        } else if self.shows_settings {
            self.settings_page(ui, cx);
        } else {
            fill_card(ui, "Table", |ui| {
                self.table_card(ui, true, cx);
                if self.is_looked_into() {
                    self.inside_strip(ui, cx);
                }
            });
        }
        self.pane.end_frame(ui);
    }

    fn table_card(&mut self, ui: &mut Ui, is_alone: bool, cx: &mut ViewContext<'_>) {
        if self.has_ended() { self.ending(ui, is_alone, cx) } else { self.table(ui, is_alone, cx) }
    }
}
