//! Under the table: a button for each move where moves are few, or else how to make one.

use eframe::egui::{Id, Key, Rect, Ui, vec2};
use itertools::Itertools;

use super::Playing;
use crate::draw::Tabletop;
use crate::figure::{Ink, Rich, rich, words};
use crate::game::{Move, Part, Played};
use crate::gui::panels::move_picker::{Control, offered};
use crate::gui::theme::{BODY, GAP, is_narrow};
use crate::gui::widgets::{Button, Look, Prose, middle, pressed, split, steady, strip, text_width};
use crate::teach::lone_pile;

const MOST_BUTTONS: usize = 5;
const DIGITS: [Key; 9] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
    Key::Num9,
];

/// How many a pile's moves take, if there are only a few of them.
fn takes(pile: &Part) -> Option<Vec<u64>> {
    let moves =
        Some(pile.first_moves(MOST_BUTTONS + 1)).filter(|moves| moves.len() <= MOST_BUTTONS)?;
    moves
        .iter()
        .map(|leaves| pile.state.taken_to_leave(leaves).filter(|&taken| taken < 1000))
        .collect()
}

/// Places for buttons of these widths in the middle of `rect`, squeezed if they must be.
fn side_by_side(rect: Rect, widths: &[f32]) -> Vec<Rect> {
    let (gaps, total) = (GAP * (widths.len() as f32 - 1.0), widths.iter().sum::<f32>());
    let squeeze = ((rect.width() - gaps) / total).min(1.0);
    let mut left = middle(rect, total * squeeze + gaps).left();
    let place = |width: &f32| {
        let place =
            Rect::from_min_size(rect.with_min_x(left).min, vec2(width * squeeze, rect.height()));
        left = place.right() + GAP;
        place
    };
    widths.iter().map(place).collect()
}

impl Playing<'_> {
    pub(super) fn move_controls(&mut self, ui: &mut Ui) -> Option<Played> {
        let height = if is_narrow(ui) { 44.0 } else { 48.0 };
        let takes = self.takes_with_buttons();
        // The table must not change its size from one turn to the next.
        steady(ui, "controls", self.game.seed(), height, |ui| {
            if !takes.is_empty() {
                self.take_buttons(ui, &takes, height)
            } else if self.view.pane.picker.controls().len() > 1 {
                self.finishing_buttons(ui, height)
            } else {
                self.how_to_move(ui)
            }
        })
    }

    /// The buttons stay as they began for as long as they can, so that they never shift.
    fn takes_with_buttons(&self) -> Vec<u64> {
        let Some(now) = lone_pile(self.game.now()).and_then(takes) else { return Vec::new() };
        match lone_pile(self.game.start()).and_then(takes) {
            Some(at_first) if now.iter().all(|take| at_first.contains(take)) => at_first,
            _ => now,
        }
    }

    /// With a button for each move there is no line to say how to move, so that goes over them.
    fn note_over_buttons(&self, ui: &Ui, buttons: Rect) {
        let picker = &self.view.pane.picker;
        let (text, ink) = match picker.unplayable_count() {
            Some(count) => (format!("You cannot take {count}. Choose more."), Ink::N),
            None if picker.is_under_way() => {
                ("Choose more next to it, or press a button".into(), Ink::Quiet)
            }
            None if picker.has_missed => ("That is no move.".into(), Ink::N),
            None => return,
        };
        let above = middle(
            buttons.translate(vec2(0.0, -buttons.height())),
            text_width(ui, &text, BODY, true) + 2.0,
        );
        Prose::new(Rich::inked(text, ink)).at(ui, ui.scope_id().with("note"), above);
    }

    /// The move that takes so many, if a person may make it now.
    fn taking(&self, take: u64) -> Option<Move> {
        let now = self.game.now();
        let mv = Move::to_size(0, now.parts()[0].state.size().checked_sub(take)?);
        (self.game.awaits_a_person() && now.allows(&mv)).then_some(mv)
    }

    fn take_buttons(&mut self, ui: &mut Ui, takes: &[u64], height: f32) -> Option<Played> {
        let now = self.game.now();
        let input = self.view.pane.picker.input(Some(now), self.view.pane.pointed());
        let shown = input.previewed.clone().or(input.move_so_far(now));
        let rect = strip(ui, height);
        self.note_over_buttons(ui, rect);

        let id_of = |take: u64| Id::unique(("take", take));
        let usable = takes
            .iter()
            .filter(|&&take| self.taking(take).is_some())
            .map(|&take| id_of(take))
            .collect_vec();
        // If the last button's move is no longer allowed, the first will do.
        let to_focus = match (self.view.last_button, usable.first()) {
            (Some(last), Some(&first)) => Some(if usable.contains(&last) { last } else { first }),
            _ => None,
        };
        if to_focus.is_some() {
            self.view.last_button = None;
        }

        let mut chosen = None;
        for (&take, place) in takes.iter().zip(side_by_side(rect, &vec![108.0; takes.len()])) {
            let mv = self.taking(take);
            let on_show = shown.clone().filter(|played| Some(&played.mv) == mv.as_ref());
            let look = match on_show {
                Some(_) => Look::Tinted(self.player(self.game.to_move()).ink, Ink::Card),
                None => Look::Tinted(Ink::Control, Ink::Text),
            };
            let button = Button::new(format!("Take {take}"))
                .look(look)
                .scaled(if place.width() > 90.0 { 1.3 } else { 1.0 });
            let response = button.padding(2.0).enabled(mv.is_some()).at(ui, id_of(take), place);
            let Some(mv) = mv else { continue };

            if to_focus == Some(response.id) {
                response.request_focus();
            }
            let key = DIGITS.get(take as usize - 1);
            let is_typed = !ui.text_edit_focused() && key.is_some_and(|&key| pressed(ui, key) > 0);
            if offered(&response, mv.clone(), &mut self.view.pane.pointing).is_some() || is_typed {
                self.view.last_button = response.has_focus().then_some(response.id);
                chosen = Some(on_show.unwrap_or_else(|| Played::new(now, mv)));
            }
        }
        chosen
    }

    fn finishing_buttons(&mut self, ui: &mut Ui, height: f32) -> Option<Played> {
        let scale = if is_narrow(ui) { 1.0 } else { 1.2 };
        let controls = self
            .view
            .pane
            .picker
            .controls()
            .into_iter()
            .map(|(button, control)| (button.scaled(scale).padding(6.0), control));
        let (controls, rect, mut chosen) = (controls.collect_vec(), strip(ui, height), None);
        // A long label can take two lines, and Cancel cannot.
        let width = |(button, control): &(Button, Control)| {
            button.width(ui) + if matches!(control, Control::Cancel) { 36.0 } else { 16.0 }
        };
        let places = side_by_side(rect, &controls.iter().map(width).collect_vec());
        for (index, ((button, control), place)) in controls.into_iter().zip(places).enumerate() {
            let response = button.at(ui, ui.scope_id().with(("finish", index)), place);
            chosen = self
                .view
                .pane
                .picker
                .control(control, &response, &mut self.view.pane.pointing)
                .or(chosen);
        }
        chosen
    }

    fn instructions(&self, ui: &Ui) -> Rich {
        let start = self.game.start();
        if self.view.pane.picker.has_missed {
            // What was tried looked like a move, so it is the rule that needs saying.
            let rule = match start.rules().exactly_one() {
                Ok(rules) => words::beginning(&rules.in_words(), 150),
                Err(_) => "Each part has its own rule.".into(),
            };
            return rich![Rich::inked("That is no move. ", Ink::N), rule];
        }

        let games = start.parts().iter().unique_by(|part| &part.rules).take(8);
        let hints = games.map(Tabletop::hint).unique().collect_vec();
        match hints.len() {
            1 => hints.concat().into(),
            2 if !is_narrow(ui) => hints.join(" ").into(),
            _ => "Move in any one part: choose a piece or a place, or drag.".into(),
        }
    }

    fn how_to_move(&mut self, ui: &mut Ui) -> Option<Played> {
        let text = self.instructions(ui);
        ui.add_space(4.0);
        split(ui, "how", 0.0, |start, end| {
            Prose::caption(text).size(if is_narrow(start) { 13.0 } else { 15.0 }).show(start);
            let pane = &mut self.view.pane;
            let (button, control) = match pane.picker.controls().pop() {
                Some((cancel, Control::Cancel)) => (cancel, Control::Cancel),
                _ => {
                    let list = Button::new("List the moves")
                        .with_menu()
                        .enabled(self.game.awaits_a_person());
                    (
                        list.fitted(end, end.max_rect().width() * 0.3, ["Moves".into()]),
                        Control::List,
                    )
                }
            };
            pane.picker.control(control, &button.show(end), &mut pane.pointing)
        })
    }
}
