//! Who is playing: their seats at the table, the choice of an opponent, and the score.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Id, Pos2, Rect, Sense, Shape, Ui, Vec2, WidgetInfo, vec2};

use super::Playing;
use crate::draw::{Avatar, Haul, hue_of, tray};
use crate::figure::{Hue, Ink, words};
use crate::gui::context::ViewContext;
use crate::gui::theme::{BODY, CAPTION, CORNER, GAP, Inks, LABEL, font, is_narrow};
use crate::gui::widgets::{
    Button, Field, ListEntry, Prose, focus_ring, inset, paint, side_by_side, split, strip,
    text_width, to_size,
};
use crate::teach::{MatchEvent, Opponent, Seat, Side};

const LONGEST_NAME: usize = 14;

pub(super) struct Friend {
    /// As it was typed, and what stands in while that is blank.
    name: String,
    usual: &'static str,
    hue: Hue,
}

impl Friend {
    pub(super) fn new(usual: &'static str, hue: Hue) -> Self {
        Self { name: String::new(), usual, hue }
    }
}

pub(super) struct Player {
    pub(super) name: String,
    pub(super) is_you: bool,
    pub(super) ink: Ink,
    pub(super) avatar: Avatar,
}

impl Player {
    /// As it stands inside a sentence.
    pub(super) fn called(&self) -> &str {
        if self.is_you { "you" } else { &self.name }
    }

    pub(super) fn paint_face(&self, ui: &Ui, centre: Pos2, side: f32) {
        paint(ui, centre - Vec2::splat(side / 2.0), &self.avatar.figure(side.into(), self.ink));
    }

    fn of(opponent: Opponent) -> Self {
        let (ink, avatar) = match opponent {
            Opponent::Random => (Ink::Player(Hue::Green), Avatar::Die),
            Opponent::Endgame | Opponent::Careless => (Ink::Player(Hue::Red), Avatar::Robot),
            Opponent::Perfect => (Ink::Text, Avatar::Robot),
            Opponent::Friend => (Ink::Player(Hue::Amber), Avatar::Person),
        };
        Self { name: opponent.name().into(), is_you: false, ink, avatar }
    }
}

impl Playing<'_> {
    pub(super) fn player(&self, side: Side) -> Player {
        let person = |name: &str, hue: Hue, is_you: bool| Player {
            name: name.into(),
            is_you,
            ink: Ink::Player(hue),
            avatar: Avatar::Person,
        };
        match (self.game.opponent(), side, &self.view.friends[side as usize]) {
            (Opponent::Friend, _, Friend { name, usual, hue }) => {
                person(if name.trim().is_empty() { usual } else { name.trim() }, *hue, false)
            }
            (_, Side::Near, _) => person("You", Hue::Blue, true),
            (opponent, Side::Far, _) => Player::of(opponent),
        }
    }

    pub(super) fn mover(&self, index: usize) -> Player {
        self.player(self.game.side(Seat::after(index)))
    }

    /// "Take 2, leave 14".
    pub(super) fn move_label(&self, index: usize) -> String {
        self.game.game().after(index).label(&self.game.game().moves()[index].mv)
    }

    /// What a side's moves took, leaving out any that is still on its way.
    fn hauls(&self, side: Side) -> Vec<Haul> {
        let moves = self.game.game().moves();
        let arrived = moves.len().saturating_sub(usize::from(self.view.turn.settled_at.is_none()));
        let haul = |index: usize| {
            let (played, before) = (&moves[index], self.game.game().after(index));
            let (piece, hue) =
                (before.parts()[played.mv.part].rules.piece(), hue_of(before, played.mv.part));
            Haul { piece, hue, count: played.pieces.end - played.pieces.start }
        };
        let own = (0..arrived).filter(|&index| self.game.side(Seat::after(index)) == side);
        own.map(haul).filter(|haul| haul.count > 0).collect()
    }

    /// "take 2, leave 14 (pile 1)", if it is not that side's turn and they have moved.
    fn last_move_of(&self, side: Side) -> Option<String> {
        if self.is_to_move(side) {
            return None;
        }
        let index = (0..self.game.moves_made())
            .rfind(|&index| self.game.side(Seat::after(index)) == side)?;
        let (before, played) = (self.game.game().after(index), &self.game.game().moves()[index]);

        let mut text = words::both_ends(&words::uncapitalised(&self.move_label(index)), 40);
        if before.parts().len() > 1 {
            text += &format!(" ({})", before.place(played.mv.part));
        }
        Some(text)
    }

    fn is_to_move(&self, side: Side) -> bool {
        self.game.to_move() == side && !self.game.is_over()
    }

    fn status(&self, side: Side) -> String {
        if let Some(last) = self.last_move_of(side) {
            return format!("Last: {last}");
        }
        match (self.is_to_move(side), self.game.is_person(side)) {
            (true, true) if self.player(side).is_you => "Your turn",
            (true, true) => "To move",
            (true, false) if self.game.is_held() => "Moves first, when you are ready",
            (true, false) => "Thinking…",
            (false, true) => "Moves second",
            (false, false) => self.game.opponent().manner(),
        }
        .into()
    }

    /// A player's face, name and status. Returns the room that is left for the pieces they have taken.
    fn name_plate(&self, ui: &mut Ui, side: Side) -> Rect {
        let player = self.player(side);
        let face = if is_narrow(ui) { 34.0 } else { 40.0 };
        let rect = strip(ui, face + 12.0);
        player.paint_face(ui, rect.left_center() + vec2(face / 2.0, 0.0), face);

        let room = rect.with_min_x(rect.left() + face + 10.0).shrink2(vec2(0.0, 5.0));
        let mut status = self.status(side);
        let width =
            text_width(ui, &status, CAPTION, false).max(text_width(ui, &player.name, BODY, true));
        if width > room.width() {
            let letters = (room.width() / 7.0) as usize;
            let brief = |last: String| words::both_ends(&words::capitalised(&last), letters);
            status = self.last_move_of(side).map(brief).unwrap_or_default();
        }

        let (above, below) = room.with_max_x(f32::INFINITY).split_top_bottom_at_fraction(0.5);
        let ink = if self.is_to_move(side) { player.ink } else { Ink::Quiet };
        Prose::heading(&player.name, if is_narrow(ui) { LABEL } else { BODY }).at(
            ui,
            ui.scope_id().with("name"),
            above,
        );
        Prose::caption(status).ink(ink).at(ui, ui.scope_id().with("status"), below);
        room.with_min_x(room.left() + width.min(room.width()) + GAP)
    }

    fn hand_over_button(&mut self, ui: &mut Ui, side: Side) {
        let is_offered = self.game.awaits_a_person() && !self.is_to_move(side);
        if !is_offered || !self.game.allows(&MatchEvent::HandOver) {
            return;
        }
        let button = Button::new(format!("Let {} start", self.player(side).name));
        let shorter = ["Let them start".into(), "Swap".into()];
        if button.fitted(ui, ui.max_rect().width() * 0.42, shorter).show(ui).clicked() {
            self.send(MatchEvent::HandOver);
        }
    }

    /// A player's place at the table, with `buttons` at its end. Returns where taken pieces go.
    pub(super) fn seat(
        &mut self,
        ui: &mut Ui,
        side: Side,
        buttons: impl FnOnce(&mut Self, &mut Ui),
    ) -> Pos2 {
        let top = ui.cursor().top();
        let wash = ui.painter().add(Shape::Noop);
        let name = format!("seat {side:?}");
        let room = inset(ui, &name, [GAP, GAP], |ui| {
            split(ui, &name, 0.0, |start, end| {
                let room = self.name_plate(start, side);
                self.hand_over_button(end, side);
                buttons(self, end);
                room
            })
        });

        if self.is_to_move(side) {
            let whole =
                Rect::from_x_y_ranges(ui.max_rect().x_range(), top..=ui.min_rect().bottom());
            let colour = ui.ink(self.player(side).ink).gamma_multiply(0.12);
            ui.painter().set(wash, Shape::rect_filled(whole, GAP, colour));
        }
        if room.width() > 24.0 {
            paint(ui, room.min, &tray(&self.hauls(side), to_size(room.size())));
        }
        room.right_center() - vec2(12.0, 0.0)
    }

    pub(super) fn opponents(&mut self, ui: &mut Ui, cx: &ViewContext<'_>) {
        ui.spacing_mut().item_spacing.y = 2.0;
        Prose::caption("Opponent").show(ui);
        for opponent in Opponent::LADDER.into_iter().chain([Opponent::Friend]) {
            let is_beaten = cx.progress.learner().has_beaten(self.game.start(), opponent);
            let name = format!("{}{}", opponent.name(), if is_beaten { ", beaten" } else { "" });
            let entry = ListEntry {
                margins: [48.0, 4.0],
                least_height: 44.0,
                ..ListEntry::new(&name, self.game.opponent() == opponent)
            };
            let (rect, is_chosen) = entry.show(
                ui,
                &[Prose::heading(opponent.name(), BODY), Prose::caption(opponent.manner())],
            );
            Player::of(opponent).paint_face(ui, rect.left_center() + vec2(24.0, 0.0), 32.0);
            if is_beaten {
                let badge =
                    Rect::from_min_size(rect.right_top() + vec2(-66.0, 4.0), vec2(60.0, 19.0));
                ui.painter().rect_filled(badge, CORNER, ui.ink(Ink::PWash));
                ui.painter().text(
                    badge.center(),
                    Align2::CENTER_CENTER,
                    "Beaten",
                    font(CAPTION, true),
                    ui.ink(Ink::P),
                );
            }
            if is_chosen && self.game.opponent() != opponent {
                // Friends have yet to give their names.
                self.view.shows_settings &= opponent == Opponent::Friend;
                self.send(MatchEvent::TakeOn(opponent));
            }
        }
        if self.game.opponent() == Opponent::Friend {
            ui.add_space(4.0);
            // Both names come first for the Tab key.
            let [names, colours] = [(); 2].map(|()| side_by_side(strip(ui, 30.0), [1.0; 2], 4.0));
            for (index, rect) in names.into_iter().enumerate() {
                self.name_field(ui, index, rect);
            }
            for (index, rect) in colours.into_iter().enumerate() {
                self.colours(ui, index, rect);
            }
        }
    }

    fn name_field(&mut self, ui: &mut Ui, index: usize, rect: Rect) {
        let Friend { name, usual, .. } = &mut self.view.friends[index];
        let label = format!("Name of {usual}");
        let kept = |text: &str| {
            Ok(text.chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect::<String>())
        };
        if let Some(typed) = Field::new(Id::unique(&label), &label, name.clone())
            .hint(usual)
            .at(ui, rect, kept)
            .value
        {
            *name = typed;
        }
    }

    /// To take the other's colour is to swap.
    fn colours(&mut self, ui: &Ui, index: usize, rect: Rect) {
        for (hue, rect) in Hue::ALL.into_iter().zip(side_by_side(rect, [1.0; 5], 0.0)) {
            let name = format!("{hue:?} for {}", self.view.friends[index].usual);
            let (response, is_own) = (
                ui.interact(rect, Id::unique(&name), Sense::click()),
                self.view.friends[index].hue == hue,
            );
            response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_own, &name));
            focus_ring(ui, &response, rect, CORNER);
            ui.painter().circle_filled(
                rect.center(),
                if is_own { 7.0 } else { 8.5 },
                ui.ink(Ink::Player(hue)),
            );
            if is_own {
                ui.painter().circle_stroke(rect.center(), 10.5, ui.stroke(2.0, Ink::Player(hue)));
            }
            if response.clicked() {
                let old = std::mem::replace(&mut self.view.friends[index].hue, hue);
                if self.view.friends[1 - index].hue == hue {
                    self.view.friends[1 - index].hue = old;
                }
            }
        }
    }

    /// The two faces, with the games that each has won between them.
    pub(super) fn score_line(&self, ui: &mut Ui) {
        let ([near, far], players) =
            (self.game.score(), [Side::Near, Side::Far].map(|side| self.player(side)));
        let (rect, text) = (strip(ui, 38.0), format!("{near} : {far}"));
        let half = text_width(ui, &text, 28.0, true) / 2.0 + 30.0;
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            text,
            font(28.0, true),
            ui.ink(Ink::Text),
        );
        for (player, way) in players.iter().zip([-1.0, 1.0]) {
            player.paint_face(ui, rect.center() + vec2(way * half, 0.0), 34.0);
        }
        let spoken = format!("Score: {} {near}, {} {far}", players[0].name, players[1].name);
        ui.interact(rect, ui.scope_id().with("score"), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, &spoken));
    }
}
