//! The table while a game is under way, and the computer's turn at it.

use eframe::egui::accesskit::Role;
use eframe::egui::{Color32, CursorIcon, Mesh, Pos2, Rect, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::Playing;
use crate::draw::{Diagram, Tabletop};
use crate::figure::Ink;
use crate::game::Played;
use crate::gui::context::ViewContext;
use crate::gui::panels::pane::{Clicked, Use};
use crate::gui::theme::{GAP, Inks, is_narrow};
use crate::gui::widgets::{Button, Look, Needs, Prose, fill, middle, strip, to_size};
use crate::teach::MatchEvent;
use crate::teach::Side;

/// In seconds from the last move coming to rest: when the computer shows its own, and makes it.
const SHOWS_AT: f64 = 0.3;
const MOVES_AT: f64 = 1.0;

/// How much larger than usual a table is drawn: as much as its room allows without panning.
fn magnification(table: &Tabletop, room: Vec2) -> f32 {
    let most = (room / vec2(560.0, 330.0)).min_elem().min(2.4);
    let fits = |&scale: &f32| {
        // With none to spare, the pieces would be at their smallest under large words.
        let room = to_size(room / scale) * 0.85;
        table.size(room) == room
    };
    let scales = (11..=24).rev().map(|tenths| tenths as f32 / 10.0);
    scales.filter(|&scale| scale <= most).find(fits).unwrap_or(1.0)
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

impl Playing<'_> {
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
        let scale =
            *self.view.table_scale.get((table.spread.start.clone(), inside.size()), |(_, room)| {
                magnification(&table, *room)
            });
        match self.view.pane.show_in(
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

    /// The computer's move, from when it is to be shown. It is made a little later.
    fn computers_turn(&mut self, ui: &Ui) -> Option<Played> {
        if !self.game.is_thinking() {
            return None;
        }
        let time = ui.input(|input| input.time);
        let Some(played) = self.game.computer_move() else {
            // However long it thinks, its move is still shown before it is made.
            self.view.turn.settled_at = self.view.turn.settled_at.and(Some(time));
            return None;
        };

        ui.request_repaint();
        let waited = time - self.view.turn.settled_at?;
        if waited >= MOVES_AT {
            self.send(MatchEvent::ComputerMoves);
        }
        (waited >= SHOWS_AT).then_some(played)
    }

    /// `is_alone` says that nothing stands beside it, so that it has the rule and the hints too.
    pub(super) fn table(&mut self, ui: &mut Ui, is_alone: bool, cx: &mut ViewContext<'_>) {
        ui.spacing_mut().item_spacing.y = if is_narrow(ui) { 6.0 } else { GAP };
        let far_tray = self.seat(ui, Side::Far, |_, _| {});
        if is_alone {
            self.opponent_as_a_button(ui);
            Prose::caption(self.rule()).show(ui);
        }

        let on_the_table = self.pieces(ui, far_tray, cx);
        if is_alone {
            self.hint_text(ui);
        }
        let by_a_button = self.under_the_table(ui, cx);
        self.seat(ui, Side::Near, |playing, ui| {
            if is_alone {
                playing.few_buttons(ui);
            }
        });

        if let Some(played) = on_the_table.or(by_a_button) {
            self.send(MatchEvent::Move(played));
        }
    }

    fn opponent_as_a_button(&mut self, ui: &Ui) {
        if self.game.is_free() {
            let face = Rect::from_min_size(ui.max_rect().min, vec2(110.0, 46.0));
            let response = ui.interact(face, ui.scope_id().with("opponent"), Sense::CLICK);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, "Change the opponent"));
            self.view.shows_settings |=
                response.on_hover_cursor(CursorIcon::PointingHand).clicked();
        }
    }

    /// Returns the move that was made on them.
    fn pieces(&mut self, ui: &mut Ui, far_tray: Pos2, cx: &ViewContext<'_>) -> Option<Played> {
        let game = self.game;
        let table = Tabletop {
            shown: self.computers_turn(ui).or_else(|| game.hinted_move()),
            ink: self.player(game.to_move()).ink,
            ..Tabletop::of(game.game().spread(game.moves_made()))
        };
        let near_tray = Pos2::new(far_tray.x, ui.max_rect().bottom() - 24.0);
        let usage = Use {
            moves_in: game.awaits_a_person().then(|| game.now()),
            layouts: cx.layouts.clone(),
            taker: Some(if game.to_move() == Side::Near { far_tray } else { near_tray }),
            ..Use::default()
        };

        let rect = fill(ui, Needs::new(170.0, 320.0));
        let played = self.cloth(ui, rect, table, usage);
        if !self.view.pane.is_moving() && self.view.turn.settled_at.is_none() {
            self.view.turn.settled_at = Some(ui.input(|input| input.time));
            ui.request_repaint();
        }
        played
    }

    fn under_the_table(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) -> Option<Played> {
        if let Some(waiting) = &self.waiting {
            cx.pending(ui, if self.game.is_thinking() { "a move" } else { "the game" }, waiting);
            return None;
        }
        if self.game.is_held() && !self.game.is_over() {
            let start = Button::new(format!("Let {} start", self.player(Side::Far).name))
                .look(Look::Primary);
            let place = middle(strip(ui, 44.0), 220.0);
            if start.scaled(1.2).at(ui, ui.scope_id().with("start"), place).clicked() {
                self.send(MatchEvent::HandOver);
            }
            return None;
        }
        self.move_controls(ui)
    }
}
