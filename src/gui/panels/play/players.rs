//! Who is playing: their seats at the table, the choice of an opponent, and the score.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Id, Pos2, Rect, Sense, Shape, Ui, Vec2, WidgetInfo, vec2};

use super::{Adjustable, PlayView};
use crate::draw::{Avatar, Haul, hue_of, tray};
use crate::figure::{Hue, Ink, words};
use crate::gui::context::ViewContext;
use crate::gui::theme::{BODY, CAPTION, CORNER, GAP, Inks, LABEL, font, is_narrow};
use crate::gui::widgets::{
    Button, Field, ListEntry, Prose, focus_ring, inset, paint, side_by_side, split, strip,
    text_width, to_size,
};
use crate::teach::{Opponent, Seat};

const LONGEST_NAME: usize = 14;

/// Which edge of the table a player sits at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Near,
    Far,
}

impl Side {
    pub(super) fn other(self) -> Self {
        if self == Self::Near { Self::Far } else { Self::Near }
    }
}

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

impl PlayView {
    pub(super) fn player(&self, side: Side) -> Player {
        let person = |name: &str, hue: Hue, is_you: bool| Player {
            name: name.into(),
            is_you,
            ink: Ink::Player(hue),
            avatar: Avatar::Person,
        };
        match (self.opponent(), side, &self.friends[side as usize]) {
            (Opponent::Friend, _, Friend { name, usual, hue }) => {
                person(if name.trim().is_empty() { usual } else { name.trim() }, *hue, false)
            }
            (_, Side::Near, _) => person("You", Hue::Blue, true),
            (opponent, Side::Far, _) => Player::of(opponent),
        }
    }

    pub(super) fn mover(&self, index: usize) -> Player {
        self.player(self.side(Seat::after(index)))
    }

    /// "Take 2, leave 14".
    pub(super) fn move_label(&self, index: usize) -> String {
        self.game().after(index).label(&self.game().moves()[index].mv)
    }

    /// What a side's moves took, leaving out any that is still on its way.
    fn hauls(&self, side: Side) -> Vec<Haul> {
        let moves = self.game().moves();
        let arrived = moves.len().saturating_sub(usize::from(self.turn.settled_at.is_none()));
        let haul = |index: usize| {
            let (played, before) = (&moves[index], self.game().after(index));
            let (piece, hue) =
                (before.parts()[played.mv.part].rules.piece(), hue_of(before, played.mv.part));
            Haul { piece, hue, count: played.pieces.end - played.pieces.start }
        };
        let own = (0..arrived).filter(|&index| self.side(Seat::after(index)) == side);
        own.map(haul).filter(|haul| haul.count > 0).collect()
    }

    fn status(&self, side: Side) -> String {
        let last =
            (0..self.game().moves().len()).rfind(|&index| self.side(Seat::after(index)) == side);
        match last {
            _ if self.to_move() == side && !self.is_over() => match self.player(side) {
                Player { is_you: true, .. } => "Your turn".into(),
                _ if self.is_person(side) => "To move".into(),
                _ if self.is_held && self.moves_made() == 0 => {
                    "Moves first, when you are ready".into()
                }
                _ => "Thinking…".into(),
            },
            Some(index) => format!(
                "Last: {}{}",
                words::both_ends(&words::uncapitalised(&self.move_label(index)), 40),
                match self.game().after(index) {
                    before if before.parts().len() > 1 =>
                        format!(" ({})", before.place(self.game().moves()[index].mv.part)),
                    _ => String::new(),
                }
            ),
            None if side == Side::Far && !self.is_person(side) => self.opponent().manner().into(),
            None => "Moves second".into(),
        }
    }

    /// A player's place at the table, with `buttons` at its end. Returns where taken pieces go.
    pub(super) fn seat(
        &mut self,
        ui: &mut Ui,
        side: Side,
        buttons: impl FnOnce(&mut Self, &mut Ui),
    ) -> Pos2 {
        let (player, face) = (self.player(side), if is_narrow(ui) { 34.0 } else { 40.0 });
        let (is_to_move, top) = (self.to_move() == side && !self.is_over(), ui.cursor().top());
        let (wash, name) = (ui.painter().add(Shape::Noop), format!("seat {side:?}"));
        let room = inset(ui, &name, [GAP, GAP], |ui| {
            split(ui, &name, 0.0, |start, end| {
                let rect = strip(start, face + 12.0);
                player.paint_face(start, rect.left_center() + vec2(face / 2.0, 0.0), face);
                let (status, text) =
                    (self.status(side), rect.with_min_x(rect.left() + face + 10.0));
                let width = text_width(start, &status, CAPTION, false).max(text_width(
                    start,
                    &player.name,
                    BODY,
                    true,
                ));
                let most = (text.width() / 7.0) as usize;
                let status = match status.strip_prefix("Last: ") {
                    _ if width <= text.width() => status,
                    Some(last) => words::both_ends(&words::capitalised(last), most),
                    None => String::new(),
                };
                let (above, below) = text.shrink2(vec2(0.0, 5.0)).split_top_bottom_at_fraction(0.5);
                Prose::heading(&player.name, if is_narrow(start) { LABEL } else { BODY }).at(
                    start,
                    start.scope_id().with("name"),
                    above.with_max_x(f32::INFINITY),
                );
                let ink = if is_to_move { player.ink } else { Ink::Quiet };
                Prose::caption(status).ink(ink).at(
                    start,
                    start.scope_id().with("status"),
                    below.with_max_x(f32::INFINITY),
                );
                let can_hand_over =
                    self.game().moves().is_empty() && self.adjustable != Adjustable::None;
                if can_hand_over && !is_to_move && self.is_person(side.other()) && !self.is_over() {
                    let button = Button::new(format!("Let {} start", player.name));
                    let button = button.fitted(
                        end,
                        end.max_rect().width() * 0.42,
                        ["Let them start".into(), "Swap".into()],
                    );
                    if button.show(end).clicked() {
                        self.seat = self.seat.other();
                        self.change(end, |_| {});
                    }
                }
                buttons(self, end);
                text.with_min_x(text.left() + width.min(text.width()) + GAP).shrink2(vec2(0.0, 5.0))
            })
        });
        let whole = Rect::from_x_y_ranges(ui.max_rect().x_range(), top..=ui.min_rect().bottom());
        if is_to_move {
            ui.painter()
                .set(wash, Shape::rect_filled(whole, GAP, ui.ink(player.ink).gamma_multiply(0.12)));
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
            let is_beaten = cx.progress.learner().has_beaten(self.start(), opponent);
            let name = format!("{}{}", opponent.name(), if is_beaten { ", beaten" } else { "" });
            let entry = ListEntry {
                margins: [48.0, 4.0],
                least_height: 44.0,
                ..ListEntry::new(&name, self.opponent() == opponent)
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
            if is_chosen && self.opponent() != opponent {
                self.take_on(ui, opponent);
            }
        }
        if self.opponent() == Opponent::Friend {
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
        let Friend { name, usual, .. } = &mut self.friends[index];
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
            let name = format!("{hue:?} for {}", self.friends[index].usual);
            let (response, is_own) = (
                ui.interact(rect, Id::unique(&name), Sense::click()),
                self.friends[index].hue == hue,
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
                let old = std::mem::replace(&mut self.friends[index].hue, hue);
                if self.friends[1 - index].hue == hue {
                    self.friends[1 - index].hue = old;
                }
            }
        }
    }

    /// The two faces, with the games that each has won between them.
    pub(super) fn score_line(&self, ui: &mut Ui) {
        let ([near, far], players) =
            (self.score(), [Side::Near, Side::Far].map(|side| self.player(side)));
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
