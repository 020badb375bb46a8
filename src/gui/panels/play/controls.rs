//! Under the table: a button for each move where moves are few, or else how to make one.

use eframe::egui::{Id, Key, Rect, Ui, vec2};
use itertools::Itertools;

use super::PlayView;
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

#[derive(Default)]
pub(super) struct MoveControls {
    /// The button that had the keyboard when the turn passed, and is to have it again.
    resumed: Option<Id>,
}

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

impl PlayView {
    pub(super) fn move_controls(&mut self, ui: &mut Ui, is_playing: bool) -> Option<Played> {
        let height = if is_narrow(ui) { 44.0 } else { 48.0 };
        // The buttons stay as they began for as long as they can, so that they never shift.
        let [at_first, now] =
            [self.start(), self.game().now()].map(|position| lone_pile(position).and_then(takes));
        let few = now.map(|now| {
            at_first.filter(|first| now.iter().all(|take| first.contains(take))).unwrap_or(now)
        });
        // The table must not change its size from one turn to the next.
        steady(ui, "controls", self.round, height, |ui| match few.filter(|few| !few.is_empty()) {
            Some(takes) => self.take_buttons(ui, &takes, height, is_playing),
            None if self.pane.picker.controls().len() > 1 => self.finishing_buttons(ui, height),
            None => self.how_to_move(ui, is_playing),
        })
    }

    fn take_buttons(
        &mut self,
        ui: &mut Ui,
        takes: &[u64],
        height: f32,
        is_playing: bool,
    ) -> Option<Played> {
        let (now, mut chosen) = (self.game().now().clone(), None);
        let input = self.pane.picker.input(Some(&now), self.pane.pointed());
        let shown = input.previewed.clone().or(input.move_so_far(&now));
        let rect = strip(ui, height);
        // With a button for each move there is no line to say how to move, so that goes over them.
        let picker = &self.pane.picker;
        let note = match picker.unplayable_count() {
            Some(count) => Some((format!("You cannot take {count}. Choose more."), Ink::N)),
            None if picker.is_under_way() => {
                Some(("Choose more next to it, or press a button".into(), Ink::Quiet))
            }
            None => picker.has_missed.then(|| ("That is no move.".into(), Ink::N)),
        };
        if let Some((text, ink)) = note {
            let above =
                middle(rect.translate(vec2(0.0, -height)), text_width(ui, &text, BODY, true) + 2.0);
            Prose::new(Rich::inked(text, ink)).at(ui, ui.scope_id().with("note"), above);
        }
        let places = side_by_side(rect, &vec![108.0; takes.len()]);
        let (size, is_typing) = (now.parts()[0].state.size(), ui.text_edit_focused());
        let legal = |take: u64| {
            size.checked_sub(take).map(|left| Move::to_size(0, left)).filter(|mv| now.allows(mv))
        };
        for (&take, place) in takes.iter().zip(places) {
            let (mv, id) = (legal(take).filter(|_| is_playing), Id::unique(("take", take)));
            let is_shown = mv.is_some() && shown.as_ref().map(|played| &played.mv) == mv.as_ref();
            let look = if is_shown {
                Look::Tinted(self.player(self.to_move()).ink, Ink::Card)
            } else {
                Look::Tinted(Ink::Control, Ink::Text)
            };
            let button = Button::new(format!("Take {take}"))
                .look(look)
                .scaled(if place.width() > 90.0 { 1.3 } else { 1.0 });
            let response = button.padding(2.0).enabled(mv.is_some()).at(ui, id, place);
            let Some(mv) = mv else { continue };
            // If that button's move is no longer allowed, the first will do.
            let is_gone = |old: Id| {
                !takes
                    .iter()
                    .any(|&take| Id::unique(("take", take)) == old && legal(take).is_some())
            };
            if self.controls.resumed.take_if(|old| *old == id || is_gone(*old)).is_some() {
                response.request_focus();
            }
            let is_typed = DIGITS
                .get(take as usize - 1)
                .is_some_and(|&key| !is_typing && pressed(ui, key) > 0);
            if let Some(mv) =
                offered(&response, mv.clone(), &mut self.pane.pointing).or(is_typed.then_some(mv))
            {
                self.controls.resumed = response.has_focus().then_some(id);
                chosen =
                    shown.clone().filter(|played| played.mv == mv).or(Some(Played::new(&now, mv)));
            }
        }
        chosen
    }

    fn finishing_buttons(&mut self, ui: &mut Ui, height: f32) -> Option<Played> {
        let scale = if is_narrow(ui) { 1.0 } else { 1.2 };
        let controls = self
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
            chosen =
                self.pane.picker.control(control, &response, &mut self.pane.pointing).or(chosen);
        }
        chosen
    }

    fn how_to_move(&mut self, ui: &mut Ui, is_playing: bool) -> Option<Played> {
        let hints = self
            .start()
            .parts()
            .iter()
            .unique_by(|part| &part.rules)
            .take(8)
            .map(Tabletop::hint)
            .unique()
            .collect_vec();
        let how = match &hints[..] {
            [hint] => hint.clone(),
            [_, _] if !is_narrow(ui) => hints.join(" "),
            _ => "Move in any one part: choose a piece or a place, or drag.".into(),
        };
        // What was tried looked like a move, so it is the rule that needs saying.
        let rules = self.start().rules().exactly_one().ok();
        let text = match rules.filter(|_| self.pane.picker.has_missed) {
            Some(rules) => rich![
                Rich::inked("That is no move. ", Ink::N),
                words::beginning(&rules.in_words(), 150)
            ],
            None if self.pane.picker.has_missed => {
                rich![Rich::inked("That is no move. ", Ink::N), "Each part has its own rule."]
            }
            None => how.into(),
        };
        ui.add_space(4.0);
        split(ui, "how", 0.0, |start, end| {
            Prose::caption(text).size(if is_narrow(start) { 13.0 } else { 15.0 }).show(start);
            if let Some((button, Control::Cancel)) = self.pane.picker.controls().pop() {
                let response = button.show(end);
                return self.pane.picker.control(
                    Control::Cancel,
                    &response,
                    &mut self.pane.pointing,
                );
            }
            let list = Button::new("List the moves").with_menu().fitted(
                end,
                end.max_rect().width() * 0.3,
                ["Moves".into()],
            );
            let response = list.enabled(is_playing).show(end);
            self.pane.picker.control(Control::List, &response, &mut self.pane.pointing)
        })
    }
}
