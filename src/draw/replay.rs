//! A finished game as one picture: a hop for each move, above the line for one player and below
//! for the other.

use std::sync::Arc;

use kurbo::{CubicBez, Point, Rect, Size, Vec2};

use super::{Spread, Tabletop};
use crate::figure::{Figure, Ink, Tag, Type, words};

/// A lone pile up to this size has a place on the line for every number.
const NUMBERED: u64 = 40;
const CARD: Size = Size::new(88.0, 62.0);

/// What a move left, or the start.
#[derive(Clone, PartialEq)]
pub(crate) struct Stage {
    pub(crate) spread: Arc<Spread>,
    /// The position in a few characters, and the move in words.
    pub(crate) name: String,
    pub(crate) spoken: String,
    /// The colour of whoever left it, and whether that is the near player.
    pub(crate) mover: Option<(Ink, bool)>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Replay {
    /// Each with how many moves came before it. A long game is shown in part.
    pub(crate) stages: Vec<(usize, Stage)>,
    /// Whether the positions are just numbers.
    pub(crate) is_numbers: bool,
    /// How many moves had been made when the game had turned.
    pub(crate) turned: Option<usize>,
}

impl Replay {
    /// Few positions in a wide room are drawn larger, and so are sums.
    fn card(&self, width: f64) -> Size {
        let is_sum = self.stages.iter().any(|(_, stage)| stage.spread.start.rules().count() > 1);
        let least = if is_sum { 1.5 } else { 1.0 };
        CARD * (width / self.stages.len() as f64 / (CARD.width + 12.0)).clamp(least, 1.5)
    }

    /// It is wider than `width` if it must be.
    pub(crate) fn figure(&self, width: f64) -> Figure {
        let card = self.card(width);
        let height = if self.is_numbers { 120.0 } else { card.height + 60.0 };
        let size = |stage: &Stage| stage.spread.now.parts()[0].state.size();
        let first = self.stages.first().filter(|_| self.is_numbers).map(|(_, stage)| size(stage));
        let top = first.filter(|&top| top <= NUMBERED && (top + 1) as f64 * 25.0 <= width);
        let widest = self
            .stages
            .iter()
            .map(|(_, stage)| Type::width(&words::ending(&stage.name, 8), 13.0) + 12.0);
        let least = if self.is_numbers { widest.fold(30.0, f64::max) } else { card.width + 8.0 };
        let slots = top.map_or(self.stages.len(), |top| top as usize + 1) as f64;
        let pitch =
            (width / slots).clamp(if top.is_some() { 25.0 } else { least }, least.max(44.0) * 1.3);
        let mut figure = Figure::new(width.max(pitch * slots), height);
        let (left, middle) = ((figure.size.width - pitch * slots) / 2.0, height / 2.0);
        let node = if self.is_numbers {
            Size::new(pitch.min(least.max(36.0)) - 3.0, pitch.min(36.0) - 3.0)
        } else {
            card
        };
        let place = |slot: f64| Rect::from_center_size((left + (slot + 0.5) * pitch, middle), node);
        let slot = |index: usize| {
            top.map_or(index as f64, |top| (top - size(&self.stages[index].1)) as f64)
        };

        for number in top.into_iter().flat_map(|top| 0..=top) {
            if self.stages.iter().all(|(_, stage)| size(stage) != number) {
                let rect = place((top.unwrap_or(0) - number) as f64);
                figure.tile(rect, 18.0, Some(Ink::Page), None);
                figure.label(rect.center(), number, Ink::Quiet.plain(13.0));
            }
        }
        for (index, (moves, stage)) in self.stages.iter().enumerate() {
            let rect = place(slot(index));
            if let Some((ink, is_near)) = stage.mover.filter(|_| index > 0) {
                let (from, up) = (place(slot(index - 1)), if is_near { -1.0 } else { 1.0 });
                let foot =
                    |rect: Rect| rect.center() + Vec2::new(0.0, up * (node.height / 2.0 + 1.0));
                let rise =
                    (14.0 + (rect.x0 - from.x0) * 0.25).min(middle - node.height / 2.0 - 4.0);
                let (a, b, lift) = (foot(from), foot(rect), Vec2::new(0.0, up * rise));
                figure.curve(
                    CubicBez::new(a, a.lerp(b, 0.2) + lift, a.lerp(b, 0.8) + lift, b),
                    ink.pen(2.5),
                );
            }
            self.node(&mut figure, rect, stage);
            if let Some((ink, is_near)) = stage.mover.filter(|_| !self.is_numbers) {
                let up = if is_near { -1.0 } else { 1.0 };
                let at = (rect.center().x - pitch / 2.0, middle + up * (node.height / 2.0 + 8.0));
                figure.label(at, format!("move {moves}"), ink.bold(12.0));
            }
            if self.turned == Some(*moves) {
                // On the side where the hop into it is, so that the mark is on the move.
                let up = if stage.mover.is_some_and(|(_, is_near)| is_near) { -1.0 } else { 1.0 };
                let at = Point::new(rect.center().x, middle + up * (node.height / 2.0 + 16.0));
                figure.disc(at, 10.0, Ink::Gold);
                figure.label(at, "!", Ink::Jet.bold(14.0));
            }
            match moves.checked_sub(1) {
                Some(index) => figure.button(
                    rect,
                    node.height.min(16.0),
                    Tag::Node(index),
                    stage.spoken.clone(),
                ),
                None => figure.spot(rect, 8.0, Tag::Sum, stage.spoken.clone()),
            }
        }
        figure
    }

    /// The near player's are filled, so that the two differ by more than colour.
    fn node(&self, figure: &mut Figure, rect: Rect, stage: &Stage) {
        let (ink, is_near) = stage.mover.unwrap_or((Ink::Line, false));
        if self.is_numbers {
            figure.tile(
                rect,
                18.0,
                Some(if is_near { ink } else { Ink::Card }),
                Some(ink.pen(2.0)),
            );
            let text = if is_near { Ink::Card } else { Ink::Text };
            return figure.label(rect.center(), words::ending(&stage.name, 8), text.bold(13.0));
        }
        figure.tile(rect, 8.0, Some(Ink::Table), Some(ink.pen(if is_near { 3.0 } else { 1.5 })));
        position_card(figure, rect.inset(-5.0), &stage.spread, &stage.name);
    }
}

/// A position in miniature, over its name if that fits.
pub(crate) fn position_card(figure: &mut Figure, rect: Rect, spread: &Arc<Spread>, name: &str) {
    let is_sketch = spread.now.parts().iter().any(|part| part.rules.sketched().is_some());
    let is_named = !is_sketch && !name.is_empty() && Type::width(name, 12.0) <= rect.width();
    let room = rect.size() - Size::new(0.0, if is_named { 14.0 } else { 0.0 });
    let miniature = Tabletop::of(spread).miniature(room);
    if miniature.marks.is_empty() {
        return figure.label(rect.center(), "All gone", Ink::Quiet.plain(12.0));
    }
    figure.inset(miniature, rect.origin());
    if is_named {
        figure.label((rect.center().x, rect.y1 - 6.0), name, Ink::Text.bold(12.0));
    }
}
