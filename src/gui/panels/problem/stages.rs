//! Boxes that are checked one by one: each stage's picture, with the keys under the one in hand.

use eframe::egui::{Rect, Ui, Vec2, vec2};

use super::feedback::{feedback, hints};
use super::keys::keypad;
use crate::draw::Diagram;
use crate::figure::{Figure, Ink, Rich, Tag, words};
use crate::gui::theme::{BODY, GAP, HEADING, LABEL, is_narrow};
use crate::gui::widgets::{
    Memo, Prose, badge, bring_end_into_view, bring_into_view, inset, point_down, show_figure,
    sideways, strip, to_size,
};
use crate::teach::{Attempt, AttemptEvent, Form, Seat};

/// What a picture that has its card to itself leaves of it: for its heading, the question, the keys
/// and a few lines of feedback.
const ROUND_A_PICTURE: f32 = 280.0;
const MOST_MAGNIFIED: f64 = 1.5;
/// For each box of a table that stands beside a game.
const SMALL_BOX: f32 = 40.0;

#[derive(Default)]
pub(super) struct StagesView {
    /// For each stage, with the room that it was drawn for.
    drawn: Vec<Memo<(Diagram, Vec2), Figure>>,
    /// Whether a key has been pressed here. Before that, the page must not scroll to the keys.
    has_begun: bool,
}

impl StagesView {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        attempt: &Attempt,
        has_hints_beside: bool,
    ) -> Vec<AttemptEvent> {
        let mut events = Vec::new();
        let Some(form) = attempt.form() else { return events };
        let in_hand = attempt.cursor().and_then(|at| form.stage_of(at));
        let count = form.stages.len() + usize::from(form.ends_in_a_game());
        let has_card_to_itself = has_hints_beside && form.stages.len() == 1;
        let height =
            if has_card_to_itself { ui.max_rect().height() - ROUND_A_PICTURE } else { 0.0 };

        point_down(ui);
        for (index, stage) in form.stages.iter().enumerate() {
            let top = ui.cursor().top();
            let progress = match in_hand {
                Some(current) if index == current => Progress::InHand,
                Some(current) if index > current => Progress::ToCome,
                _ => Progress::Passed,
            };
            heading(ui, (count > 1).then_some(index + 1), &stage.title, progress);
            if !stage.note.is_empty() {
                ui.add_space(-GAP / 2.0);
                Prose::note(stage.note.as_str()).show(ui);
            }
            if progress != Progress::ToCome || !is_narrow(ui) {
                events.extend(self.picture(
                    ui,
                    attempt,
                    form,
                    index,
                    vec2(ui.available_width(), height),
                ));
            }

            if progress == Progress::InHand {
                let keys_top = ui.cursor().top();
                events.extend(asking(ui, attempt, has_hints_beside));
                // The keys matter most, and then as much of the picture over them as fits.
                bring_into_view(ui, "stage", Some(index), ui.min_rect().with_min_y(top));
                let news = self
                    .has_begun
                    .then(|| format!("{:?} {}", attempt.entries(), attempt.hints_taken()));
                bring_end_into_view(ui, "keys", news, keys_top);
            }
            ui.add_space(GAP / 2.0);
        }

        if form.ends_in_a_game() {
            heading(ui, Some(count), "Win the game", Progress::ToCome);
        } else if in_hand.is_none() {
            feedback(ui, attempt);
        }
        self.has_begun |= !events.is_empty();
        events
    }

    /// What is needed while the closing game is played: what was found, and the tables.
    pub(super) fn summary(&mut self, ui: &mut Ui, attempt: &Attempt) {
        let (Some(form), Some(game)) = (attempt.form(), attempt.game()) else { return };
        let (title, advice) = match game.seat() {
            Seat::Second => (
                "Go second, and win",
                "The nim-sum began at 0. After each of Perfect's moves, make it 0 again.".into(),
            ),
            Seat::First if game.moves_made() == 0 => {
                let found = words::list(attempt.advice(), "and");
                (
                    "Make a winning move, and play on",
                    format!("You found that {found}. Find one that a move can reach."),
                )
            }
            Seat::First => (
                "Make a winning move, and play on",
                "Each turn, bring the nim-sum back to 0. If you are stuck, press “Look inside”."
                    .into(),
            ),
        };

        ui.spacing_mut().item_spacing.y = 4.0;
        heading(ui, Some(form.stages.len() + 1), title, Progress::InHand);
        Prose::new(advice).size(LABEL).show(ui);
        // The last stage is about the start of the game, and the others are tables that still hold.
        for (index, stage) in form.stages.iter().enumerate().take(form.stages.len() - 1) {
            Prose::caption(stage.title.as_str()).show(ui);
            let width = ui.available_width().min(stage.boxes.len() as f32 * SMALL_BOX);
            self.picture(ui, attempt, form, index, vec2(width, 0.0));
        }
    }

    /// It has the width of `room`, and grows towards its height if it can.
    fn picture(
        &mut self,
        ui: &mut Ui,
        attempt: &Attempt,
        form: &Form,
        index: usize,
        room: Vec2,
    ) -> Option<AttemptEvent> {
        self.drawn.resize_with(form.stages.len(), Memo::default);
        let figure =
            self.drawn[index].get((attempt.stage_diagram(index)?, room), |(diagram, _)| {
                let (room, figure) = (to_size(room), diagram.in_width(room.x.into()));
                let scale = (room.width / figure.size.width).min(room.height / figure.size.height);
                figure.scaled(scale.clamp(1.0, MOST_MAGNIFIED))
            });

        let stage = &form.stages[index];
        let box_at = |tag: &Tag| {
            if let Tag::Node(place) = tag { Some(stage.boxes.start + place) } else { None }
        };
        for spot in &mut figure.spots {
            spot.active = box_at(&spot.tag).is_some_and(|number| attempt.can_choose(number));
        }

        let rect = strip(ui, figure.size.height as f32);
        let touch = sideways(ui, rect, figure.size.width as f32, |ui, corner| {
            show_figure(ui, &stage.title, corner, figure, |_| false)
        });
        box_at(&touch.chosen?).map(AttemptEvent::ChooseBox)
    }
}

/// The question for one box, its keys, and what there is to say of the last entry.
fn asking(ui: &mut Ui, attempt: &Attempt, has_hints_beside: bool) -> Vec<AttemptEvent> {
    let question = attempt.question_at_cursor().unwrap_or_default();
    Prose::heading(question, if is_narrow(ui) { BODY } else { HEADING }).show(ui);
    let keys = keypad(ui, attempt);
    let mut events = if keys.is_empty() { Vec::new() } else { vec![AttemptEvent::Keys(keys)] };

    if attempt.feedback().is_some() {
        feedback(ui, attempt);
    } else if !attempt.is_supported() {
        Prose::note("You have the idea, so now find the moves yourself. A hint shows them again.")
            .show(ui);
    } else if let Some(aside) = attempt.aside() {
        Prose::note(aside).show(ui);
    }

    if !has_hints_beside {
        events.extend(hints(ui, attempt));
    }
    events
}

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Passed,
    InHand,
    ToCome,
}

/// A stage's title, after its number if there are several.
fn heading(ui: &mut Ui, number: Option<usize>, title: &str, progress: Progress) {
    let corner = ui.cursor().min;
    let size = if is_narrow(ui) { BODY + 1.0 } else { HEADING };
    inset(ui, title, [if number.is_some() { 32.0 } else { 0.0 }, 0.0], |ui| {
        let ink = if progress == Progress::ToCome { Ink::Quiet } else { Ink::Text };
        Prose::new(Rich::inked(title, ink)).size(size).show(ui);
    });

    if let Some(number) = number {
        let inks = if progress == Progress::InHand {
            [Ink::Accent, Ink::Card]
        } else {
            [Ink::Control, Ink::Text]
        };
        badge(ui, Rect::from_min_size(corner, vec2(23.0, size * 1.35)).center(), number, inks);
    }
}
