//! A game against the computer or a friend. It draws a [`Match`], and sends that what the players do.

mod controls;
mod ending;
mod inside;
mod players;
mod result;
mod review;
mod secret;
mod side;
mod table;

use eframe::egui::{Id, Ui, Vec2};
use players::Friend;
pub(crate) use table::paint_cloth;

use super::Shareable;
use super::move_picker::MovePicker;
use super::pane::DiagramPane;
use crate::analysis::Cover;
use crate::draw::Replay;
use crate::figure::{Figure, Hue};
use crate::game::Position;
use crate::gui::context::ViewContext;
use crate::gui::engine::Pending;
use crate::gui::history::Cause;
use crate::gui::widgets::{Memo, cards, fill_card, point_down};
use crate::teach::page_kinds::GamePage;
use crate::teach::{Activity, DealOf, Link, Match, MatchEvent, Page, SavedWork, Seat, Side};
use crate::view::{PositionView, ViewKind};

/// With less width than this, what stands beside the table goes behind a button.
const WITH_SIDE: f32 = 900.0;
/// With this much, the working alone can still stand beside it.
const WITH_INSIDE: f32 = 720.0;
const NARROWEST_SIDE: f32 = 290.0;

/// How the game is shown. Whatever could change who wins, or what a win earns, is in the match.
pub(crate) struct PlayView {
    friends: [Friend; 2],
    /// The start and the revision of the match that `turn` is about.
    seen: Option<(Position, u64)>,
    turn: TurnView,
    inside_tab: Option<inside::InsideTab>,
    /// Whether the settings stand in for the table, where there is no room for both.
    shows_settings: bool,
    /// The seed of a new position that has been asked for.
    dealing: Option<u64>,
    /// The button that had the keyboard when the turn passed, and is to have it again.
    last_button: Option<Id>,
    pane: DiagramPane,
    /// By the start, and the room.
    table_scale: Memo<(Position, Vec2), f32>,
    replay: Memo<(Replay, f32), Figure>,
}

/// What lasts only until the game next changes.
#[derive(Default)]
struct TurnView {
    /// When the last move came to rest.
    settled_at: Option<f64>,
    /// A move of the finished game that is being looked at again.
    reviewed: Option<usize>,
    /// Whether a new position was asked for, and none was found.
    has_no_deal: bool,
}

/// One pass of drawing a match.
struct Playing<'a> {
    game: &'a Match,
    view: &'a mut PlayView,
    /// Why the match is still waiting for the solver.
    waiting: Option<Pending>,
    events: Vec<MatchEvent>,
}

impl Default for PlayView {
    fn default() -> Self {
        Self {
            friends: [Friend::new("Player 1", Hue::Blue), Friend::new("Player 2", Hue::Amber)],
            seen: None,
            turn: TurnView::default(),
            inside_tab: None,
            shows_settings: false,
            dealing: None,
            last_button: None,
            pane: DiagramPane::default(),
            table_scale: Memo::default(),
            replay: Memo::default(),
        }
    }
}

/// A lesson gets the game from where it now stands. A link gets the moves that led there too.
pub(crate) fn offer_of_game(game: &Match, cx: &ViewContext<'_>) -> Shareable {
    let page = |position: &Position, seat: Seat| {
        let kind = GamePage { seat: Some(seat), opponent: game.opponent(), must_win: false };
        Page { layouts: cx.layouts.clone(), ..Page::new(position.clone(), Activity::new(kind)) }
    };
    let (position, seat) = match game.to_move() {
        _ if game.is_over() => (game.start(), Seat::First),
        Side::Near => (game.now(), Seat::First),
        Side::Far => (game.now(), Seat::Second),
    };
    let so_far = SavedWork { game: game.underway(), ..SavedWork::default() };
    let link = Link::Page(Box::new(page(game.start(), game.seat())), Box::new(so_far));

    let board = PositionView {
        position: position.clone(),
        cover: Cover::new(true),
        ..cx.view(ViewKind::Board)
    };
    Shareable { page: page(position, seat), link: Some(link), ..board.into() }
}

impl PlayView {
    pub(crate) fn show(&mut self, ui: &mut Ui, game: &mut Match, cx: &mut ViewContext<'_>) {
        self.pass(ui, game, ui.available_width() >= WITH_SIDE, cx);
    }

    /// A class needs all the room for the table, so the settings go behind a button.
    pub(crate) fn present(&mut self, ui: &mut Ui, game: &mut Match, cx: &mut ViewContext<'_>) {
        self.pass(ui, game, false, cx);
    }

    fn pass(&mut self, ui: &mut Ui, game: &mut Match, has_side: bool, cx: &mut ViewContext<'_>) {
        let waiting = cx.consult(game).err();
        if !game.is_ready() {
            if let Some(waiting) = &waiting {
                cx.pending_card(ui, "the game", waiting);
            }
            return;
        }
        self.catch_up_with(game);
        self.deal(game, cx);

        let mut playing = Playing { game, view: self, waiting, events: Vec::new() };
        playing.lay_out(ui, has_side, cx);
        let events = playing.events;
        self.pane.end_frame(ui);

        for event in events {
            game.apply(event, ui.input(|input| input.time));
            cx.redraw();
        }
        cx.record(game.claim(cx.progress.learner()));
    }

    fn catch_up_with(&mut self, game: &Match) {
        let now = Some((game.start().clone(), game.revision()));
        if self.seen == now {
            return;
        }
        if self.seen.as_ref().is_some_and(|(start, _)| start != game.start()) {
            self.shows_settings = false;
            self.inside_tab = None;
        }
        self.seen = now;
        self.turn = TurnView::default();
        self.pane.pointing = None;
        self.pane.picker = MovePicker::default();
    }

    /// Sets out the new position that was asked for, once it has been found.
    fn deal(&mut self, game: &Match, cx: &mut ViewContext<'_>) {
        let Some(seed) = self.dealing else { return };
        match cx.ask(DealOf(game.start().clone(), seed)).as_deref() {
            Err(waiting) if waiting.progress.is_ok() => return,
            Ok(Some(position)) => cx.edit(position.clone(), Cause::Fresh),
            Ok(None) | Err(_) => self.turn.has_no_deal = true,
        }
        self.dealing = None;
    }
}

impl Playing<'_> {
    fn send(&mut self, event: MatchEvent) {
        self.events.push(event);
    }

    /// The same, from a button that may be on the page of settings.
    fn send_and_return(&mut self, event: MatchEvent) {
        self.view.shows_settings = false;
        self.send(event);
    }

    /// Whether the game is over and its last move has been seen.
    fn has_ended(&self) -> bool {
        self.game.is_over() && self.view.turn.settled_at.is_some()
    }

    fn shows_inside(&self) -> bool {
        self.game.is_looking_inside() && !self.has_ended()
    }

    fn lay_out(&mut self, ui: &mut Ui, has_side: bool, cx: &mut ViewContext<'_>) {
        point_down(ui);
        let width = ui.available_width();
        if has_side {
            let share = if self.game.is_looking_inside() { 0.31 } else { 0.24 };
            let side = (width * share).clamp(NARROWEST_SIDE, 460.0);
            let [table, rest] =
                cards(ui, [("Table", width - side), ("Beside the table", side)], true);
            table.card(ui, |ui| self.table_or_ending(ui, false, cx));
            rest.column(ui, |ui| self.side_cards(ui, cx));
        } else if self.view.shows_settings {
            self.settings_page(ui, cx);
        } else if self.shows_inside() && width >= WITH_INSIDE {
            let [table, inside] = cards(
                ui,
                [("Table", width - NARROWEST_SIDE), ("Inside the game", NARROWEST_SIDE)],
                true,
            );
            table.card(ui, |ui| self.table(ui, true, cx));
            inside.card(ui, |ui| self.inside(ui, cx));
        } else {
            fill_card(ui, "Table", |ui| {
                self.table_or_ending(ui, true, cx);
                self.inside_under_the_table(ui, cx);
            });
        }
    }

    fn table_or_ending(&mut self, ui: &mut Ui, is_alone: bool, cx: &mut ViewContext<'_>) {
        if self.has_ended() { self.ending(ui, is_alone, cx) } else { self.table(ui, is_alone, cx) }
    }
}
