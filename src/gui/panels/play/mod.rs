//! A game against the computer or a friend.

mod record;
mod settings;

use eframe::egui::{Rect, ScrollArea, Ui, vec2};
use itertools::Itertools;

use super::pane::{Clicked, DiagramPane, Use};
use super::{Shareable, share};
use crate::analysis::{Cover, HidesNothing, Question, Solve};
use crate::draw::{Diagram, Layouts, Tabletop};
use crate::figure::{Figure, Ink, Rich, Tag, rich};
use crate::game::{Move, Position};
use crate::gui::context::ViewContext;
use crate::gui::theme::{CONTROL, GAP, TITLE};
use crate::gui::widgets::{Cut, Prose, card, paint, row, to_size, within};
use crate::solve::{Budget, Solved, Solver};
use crate::teach::{Activity, Dice, Game, Opponent, Seat};
use crate::view::{PositionView, ViewKind};

/// Counters keep their size through a game, but are never kept smaller than a pile of this needs.
const STEADY: u64 = 31;
/// In seconds: how long the computer's move is shown before it is made, and how long any move takes.
const POINTING: f64 = 0.7;
const FADING: f64 = 0.25;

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

pub(crate) struct PlayView {
    game: Game,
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
    /// The table before the last change, and when that was.
    fading: Option<(Figure, f64)>,
    pane: DiagramPane,
}

impl PlayView {
    pub(crate) fn new(
        start: &Position,
        seat: Seat,
        opponent: Opponent,
        adjustable: Adjustable,
    ) -> Self {
        let (round, hints, shows_outcomes, reviewed, pointing_since, fading, pane) =
            Default::default();
        Self {
            game: Game::new(start),
            seat,
            opponent,
            adjustable,
            round,
            hints,
            shows_outcomes,
            has_missed: false,
            reviewed,
            pointing_since,
            fading,
            pane,
        }
    }

    /// The game from where it now stands.
    pub(crate) fn offer(&self, cx: &ViewContext<'_>) -> Shareable {
        let view = PositionView {
            position: self.game.now().clone(),
            cover: Cover::new(true),
            ..cx.view(ViewKind::Board)
        };
        let seat = Some(if self.game.to_move() == self.seat { Seat::First } else { Seat::Second });
        let mut offer = Shareable::from(view);
        (offer.page.activity, offer.page.cover) =
            (Activity::Play { seat, opponent: self.opponent, must_win: false }, Cover::OFF);
        offer
    }

    /// Whether the player won, once the game is over.
    pub(crate) fn result(&self) -> Option<bool> {
        self.game.winner().map(|winner| self.is_person(winner))
    }

    fn is_person(&self, seat: Seat) -> bool {
        self.opponent == Opponent::Friend || seat == self.seat
    }

    fn name(&self, seat: Seat) -> &'static str {
        match (self.opponent, seat) {
            (Opponent::Friend, Seat::First) => "Player 1",
            (Opponent::Friend, Seat::Second) => "Player 2",
            _ if seat == self.seat => "You",
            _ => "Nimlab",
        }
    }

    /// Changes the game, and lets the old table fade.
    fn change(&mut self, ui: &Ui, change: impl FnOnce(&mut Game)) {
        change(&mut self.game);
        self.has_missed = false;
        self.fading =
            self.pane.figure().map(|figure| (figure.clone(), ui.input(|input| input.time)));
        (self.hints, self.reviewed, self.pointing_since, self.pane.pointing) =
            (0, None, None, None);
        ui.request_repaint();
    }

    fn restart(&mut self, ui: &Ui, start: &Position) {
        self.round += 1;
        self.change(ui, |game| *game = Game::new(start));
    }

    /// How many moves are left after taking back the player's last, if there is one to take back.
    fn taken_back(&self) -> Option<usize> {
        (0..self.game.moves().len()).rfind(|&moves| self.is_person(Seat::after(moves)))
    }

    /// Returns whether there was a move to take back.
    pub(crate) fn take_back(&mut self, ui: &Ui) -> bool {
        self.taken_back().map(|moves| self.change(ui, |game| game.rewind(moves))).is_some()
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        start: &Position,
        cx: &mut ViewContext<'_>,
    ) {
        if self.game.after(0) != start {
            self.restart(ui, start);
        }
        // Even to see whether such a game is over could take for ever.
        if start.can_move(&Budget::glance()).is_err()
            && let Err(waiting) = cx.ask(Solve(start.clone()))
        {
            let line =
                Rect::from_center_size(area.center(), vec2(area.width().min(552.0) - 32.0, 48.0));
            return cx.pending(&card(ui, "Table", area), "the game", line, &waiting);
        }
        let side = match area.width() >= 600.0 {
            true => area.cut_right((area.width() * 0.3).clamp(290.0, 440.0).round()),
            false => area.cut_bottom(area.height() * 0.45),
        };
        let side = if side.top() > area.top() {
            side.with_min_y(side.top() + 12.0)
        } else {
            side.with_min_x(side.left() + 12.0)
        };
        self.table(&mut card(ui, "Table", area), cx);
        self.panel(&mut card(ui, "Game", side), cx);
        self.pane.end_frame(ui);
    }

    fn table(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let (mut body, now) = (ui.max_rect(), self.game.now().clone());
        let (mut heading, footer) = (body.cut_top(36.0), body.cut_bottom(CONTROL));
        if self.adjustable == Adjustable::All {
            share(ui, heading.cut_right(CONTROL).cut_top(CONTROL), "the game", true, cx, |cx| {
                self.offer(cx)
            });
        }
        let caption = body.cut_bottom(40.0);
        // The solver meets any fault in a typed rule, so nobody moves before it has looked.
        let solved = cx.ask(Solve(now.clone()));
        let to_move = self.game.to_move();
        let is_playing = solved.is_ok() && self.game.winner().is_none() && self.is_person(to_move);
        let mut shown = None;
        match (&solved, self.game.winner()) {
            (Err(waiting), _) => cx.pending(ui, "the game", footer, waiting),
            (_, None) if !is_playing => {
                let think = ComputerMove {
                    position: now.clone(),
                    opponent: self.opponent,
                    seed: [self.round, self.game.moves().len() as u64],
                };
                match cx.ask(think) {
                    Ok(mv) => shown = Option::clone(&mv),
                    Err(waiting) => cx.pending(ui, "a move", footer, &waiting),
                }
            }
            _ => {}
        }
        Prose::new(Rich::strong(self.status())).size(TITLE).at(
            ui,
            ui.scope_id().with("status"),
            heading,
        );
        let table = match self.reviewed {
            Some(index) => Tabletop {
                shown: Some(self.game.moves()[index].clone()),
                ..Tabletop::new(self.game.after(index))
            },
            None => Tabletop { shown: shown.clone(), ..Tabletop::new(&now) },
        };
        let room_for =
            self.game.after(0).parts().iter().filter_map(|part| part.size()).fold(0, u64::max);
        let table = Tabletop { room_for: room_for.min(STEADY), ..table };
        let mut chosen = self.board(ui, body, table, is_playing.then_some(&now), cx.layouts);
        if is_playing {
            let hint = now
                .parts()
                .iter()
                .unique_by(|part| &part.rules)
                .take(4)
                .map(Tabletop::hint)
                .unique()
                .join(" ");
            if ui.rect_contains_pointer(body) && ui.input(|input| input.pointer.primary_clicked()) {
                self.has_missed = chosen.is_none()
                    && !matches!(self.pane.pointing, Some(Tag::Place { .. } | Tag::Move { .. }));
            }
            let miss = if self.has_missed { "The rules allow no move there. " } else { "" };
            Prose::caption(rich![Rich::inked(miss, Ink::N), hint]).at(
                ui,
                ui.scope_id().with("how"),
                caption,
            );
            let mut controls = row(ui, "controls", footer);
            controls.spacing_mut().item_spacing.x = GAP / 2.0;
            chosen = chosen.or(self.pane.controls(&mut controls));
        }
        if let Some(mv) = shown {
            let time = ui.input(|input| input.time);
            chosen = (time - *self.pointing_since.get_or_insert(time) >= POINTING).then_some(mv);
            ui.request_repaint();
        }
        if let Some(mv) = chosen {
            self.change(ui, |game| game.play(mv));
        }
    }

    fn status(&self) -> String {
        match (
            self.reviewed,
            self.game.winner().map(|winner| self.name(winner)),
            self.name(self.game.to_move()),
        ) {
            (Some(index), ..) => format!("Move {}", index + 1),
            (_, Some("You"), _) => "You win".into(),
            (_, Some(winner), _) => format!("{winner} wins"),
            (_, None, "You") => "Your move".into(),
            (_, None, mover) => format!("{mover} to move"),
        }
    }

    /// A crowded table scrolls, since one drawn small enough to fit could not be played on.
    fn board(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        table: Tabletop,
        moves_in: Option<&Position>,
        layouts: &Layouts,
    ) -> Option<Move> {
        let scale = (rect.width() / 640.0).min(rect.height() / 400.0).clamp(1.0, 1.5);
        let height = table.height(to_size(rect.size() / scale)) as f32 * scale;
        let mut chosen = None;
        ScrollArea::vertical().auto_shrink(false).show(&mut within(ui, "board", rect), |ui| {
            let (_, rect) = ui.allocate_space(vec2(rect.width(), height));
            if let Some(Clicked::Move(mv)) = self.pane.show(
                ui,
                rect,
                &Diagram::Table(table),
                scale,
                Use { moves_in, layouts: layouts.clone(), ..Use::default() },
            ) {
                chosen = Some(mv);
            }
            let time = ui.input(|input| input.time);
            self.fading.take_if(|(_, since)| time - *since >= FADING);
            if let Some((old, since)) = &self.fading {
                let mut ghost = Figure::default();
                ghost.faded(1.0 - (time - since) / FADING, |ghost| {
                    ghost.inset(old.clone(), kurbo::Point::ZERO)
                });
                paint(ui, rect.min, &ghost);
                ui.request_repaint();
            }
        });
        chosen
    }
}
