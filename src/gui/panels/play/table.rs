//! The table while a game is under way, and the computer's turn at it.

use eframe::egui::accesskit::Role;
use eframe::egui::{Color32, CursorIcon, Mesh, Pos2, Rect, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::in_lesson::WinningMoves;
use super::players::Side;
use super::{Adjustable, PlayView};
use crate::analysis::{HidesNothing, Question, Solve};
use crate::draw::{Diagram, Tabletop};
use crate::figure::Ink;
use crate::game::{Move, Played, Position};
use crate::gui::context::ViewContext;
use crate::gui::engine::Pending;
use crate::gui::panels::pane::{Clicked, Use};
use crate::gui::theme::{GAP, Inks, is_narrow};
use crate::gui::widgets::{Button, Look, Needs, Prose, fill, middle, strip, to_size};
use crate::solve::{Solved, Solver};
use crate::teach::{Dice, Opponent};

/// In seconds from the last move coming to rest: when the computer shows its own, and makes it.
const SHOWS_AT: f64 = 0.3;
const MOVES_AT: f64 = 1.0;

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

    fn answer(&self, solver: &mut Solver) -> Solved<Option<Move>> {
        self.opponent.choose(&self.position, &mut Dice::new(self.seed[0], self.seed[1]), solver)
    }
}

/// How much larger than usual a table is drawn: as much as its room allows without panning.
#[derive(Default)]
pub(super) struct TableScale(Option<((Position, Vec2), f32)>);

impl TableScale {
    fn of(&mut self, table: &Tabletop, room: Vec2) -> f32 {
        let key = (table.spread.start.clone(), room);
        self.0.take_if(|(old, _)| *old != key);
        let fitted = || {
            let most = (room / vec2(560.0, 330.0)).min_elem().min(2.4);
            let fits = |&scale: &f32| {
                // With none to spare, the pieces would be at their smallest under large words.
                let room = to_size(room / scale) * 0.85;
                table.size(room) == room
            };
            (1..=14)
                .rev()
                .map(|step| 1.0 + 0.1 * step as f32)
                .filter(|&scale| scale <= most)
                .find(fits)
                .unwrap_or(1.0)
        };
        self.0.get_or_insert_with(|| (key, fitted())).1
    }
}

/// A cloth that is lit from above its middle.
pub(crate) fn paint_cloth(ui: &Ui, rect: Rect) {
    const CORNERS: u32 = 48;
    ui.painter().rect_filled(rect, 10.0, ui.ink(Ink::TableEdge));
    let mut light = Mesh::default();
    light.colored_vertex(rect.center(), ui.ink(Ink::Table));
    for corner in 0..CORNERS {
        let way = Vec2::angled(std::f32::consts::TAU * corner as f32 / CORNERS as f32);
        // Between a circle and a square, so that the light reaches towards the corners.
        let reach = way / (way.x.powi(4) + way.y.powi(4)).powf(0.25);
        light.colored_vertex(rect.center() + reach * rect.size() / 2.0, Color32::TRANSPARENT);
        light.add_triangle(0, corner + 1, (corner + 1) % CORNERS + 1);
    }
    ui.painter().add(light);
}

impl PlayView {
    /// Paints the cloth in `rect` with `table` on it. Returns the move that was made there.
    pub(super) fn cloth(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        table: Tabletop,
        usage: Use<'_>,
    ) -> Option<Played> {
        paint_cloth(ui, rect);
        let inside = rect.shrink(if is_narrow(ui) { 6.0 } else { 14.0 });
        let table = Tabletop { is_worded: true, ..table };
        let scale = self.scale.of(&table, inside.size());
        match self.pane.show_in(
            ui,
            (inside, inside.size()),
            &Diagram::Table(table),
            scale,
            usage,
        )? {
            Clicked::Move(played) => Some(played),
            Clicked::Tag(_) => None,
        }
    }

    /// The computer's move once it is to be shown, and whether it is now to be made.
    fn computer_move(
        &self,
        ui: &Ui,
        cx: &mut ViewContext<'_>,
    ) -> Result<Option<(Played, bool)>, Pending> {
        let (position, moves) = (self.game().now().clone(), self.game().moves().len() as u64);
        let mv = cx.ask(ComputerMove {
            position: position.clone(),
            opponent: self.opponent(),
            seed: [self.round, moves],
        })?;
        ui.request_repaint();
        let waited = self.turn.settled_at.map_or(0.0, |since| ui.input(|input| input.time) - since);
        Ok(Option::clone(&mv)
            .filter(|_| waited >= SHOWS_AT)
            .map(|mv| (Played::new(&position, mv), waited >= MOVES_AT)))
    }

    /// `is_alone` says that nothing stands beside it, so that it has the rule and the hints too.
    pub(super) fn table(&mut self, ui: &mut Ui, is_alone: bool, cx: &mut ViewContext<'_>) {
        let (now, mover, time) =
            (self.game().now().clone(), self.to_move(), ui.input(|input| input.time));
        // The solver meets any fault in a typed rule, so nobody moves before it has looked.
        let mut waiting = cx.ask(Solve(now.clone())).err().map(|waiting| ("the game", waiting));
        let winning = self.is_coached.then(|| cx.ask(WinningMoves(now.clone()))).transpose();
        waiting = waiting.or(winning.clone().err().map(|waiting| ("the game", waiting)));
        let is_on = waiting.is_none() && !self.is_over();
        let is_playing = is_on && self.is_person(mover);
        let mut computer = None;
        let is_held = self.is_held && self.moves_made() == 0 && is_on && !is_playing;
        if is_on && !is_playing && !is_held {
            match self.computer_move(ui, cx) {
                Ok(shown) => computer = shown,
                Err(pending) => {
                    waiting = Some(("a move", pending));
                    // However long it thinks, its move is still shown before it is made.
                    self.turn.settled_at = self.turn.settled_at.map(|_| time);
                }
            }
        }
        let hinted =
            self.hints(cx).filter(|_| self.turn.hints == 3).and_then(|hints| hints.winning.clone());
        let shown =
            computer.clone().map(|(played, _)| played).or(hinted.map(|mv| Played::new(&now, mv)));

        ui.spacing_mut().item_spacing.y = if is_narrow(ui) { 6.0 } else { GAP };
        let far = self.seat(ui, Side::Far, |_, _| {});
        if is_alone && self.adjustable == Adjustable::All {
            let face = Rect::from_min_size(ui.max_rect().min, vec2(110.0, 46.0));
            let response = ui.interact(face, ui.scope_id().with("opponent"), Sense::CLICK);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, "Change the opponent"));
            self.shows_settings |= response.on_hover_cursor(CursorIcon::PointingHand).clicked();
        }
        if is_alone {
            Prose::caption(self.rule()).show(ui);
        }
        let rect = fill(ui, Needs::new(170.0, 320.0));
        let near = Pos2::new(far.x, ui.max_rect().bottom() - 24.0);
        let table = Tabletop {
            shown,
            ink: self.player(mover).ink,
            ..Tabletop::of(self.game().spread(self.game().moves().len()))
        };
        let usage = Use {
            moves_in: is_playing.then_some(&now),
            layouts: cx.layouts.clone(),
            taker: Some(if mover == Side::Near { far } else { near }),
            ..Use::default()
        };
        let chosen = self.cloth(ui, rect, table, usage);
        if !self.pane.is_moving() && self.turn.settled_at.is_none() {
            self.turn.settled_at = Some(time);
            ui.request_repaint();
        }
        if is_alone {
            self.hint_text(ui, cx);
        }
        let pressed = match waiting {
            Some((what, waiting)) => {
                cx.pending(ui, what, &waiting);
                None
            }
            None if is_held => {
                let start = Button::new(format!("Let {} start", self.player(mover).name));
                let place = middle(strip(ui, 44.0), 220.0);
                if start
                    .look(Look::Primary)
                    .scaled(1.2)
                    .at(ui, ui.scope_id().with("start"), place)
                    .clicked()
                {
                    self.is_held = false;
                    self.change(ui, |_| {});
                }
                None
            }
            None => self.move_controls(ui, is_playing),
        };
        self.seat(ui, Side::Near, |view, ui| {
            if is_alone {
                view.few_buttons(ui);
            }
        });
        let due = computer.filter(|(_, is_due)| *is_due).map(|(played, _)| played);
        // A button above may have changed the game.
        if let Some(played) = chosen
            .or(pressed)
            .or(due)
            .filter(|_| *self.game().now() == now && self.to_move() == mover)
        {
            let winning = winning.ok().flatten().filter(|_| is_playing);
            match winning.and_then(|winning| self.refusal(&played.mv, &winning)) {
                Some(why) => {
                    self.change(ui, |_| {});
                    (self.turn.refusal, self.handed_back) = (Some(why), self.handed_back + 1);
                }
                None => self.play(ui, played),
            }
        }
    }
}
