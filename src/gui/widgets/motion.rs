//! Eases a figure into the next one that is shown in its place.

use std::borrow::Cow;

use eframe::egui::emath::easing;
use eframe::egui::{Context, Id, Ui};

use crate::figure::Figure;

/// In seconds.
const DURATION: f64 = 0.25;

#[derive(Default)]
pub(crate) struct Motion {
    target: Figure,
    /// Where it is coming from, and since when.
    start: Option<(Figure, f64)>,
    /// The frame in which it was last shown.
    frame: u64,
}

fn cut_id() -> Id {
    Id::unique("no motion")
}

impl Motion {
    /// Makes every figure jump, so that no answer is seen fading once it has been hidden.
    pub(crate) fn cut(ctx: &Context) {
        let until = ctx.cumulative_frame_nr() + 1;
        ctx.data_mut(|data| data.insert_temp(cut_id(), until));
    }

    /// What to show now, on the way to `figure`.
    pub(crate) fn towards<'a>(&mut self, ui: &Ui, figure: &'a Figure) -> Cow<'a, Figure> {
        let (time, frame) = (ui.input(|input| input.time), ui.cumulative_frame_nr());
        let was_away = std::mem::replace(&mut self.frame, frame) + 1 < frame;
        let is_cut =
            ui.data(|data| data.get_temp::<u64>(cut_id())).is_some_and(|until| frame <= until);
        if self.target.marks != figure.marks {
            let is_same_room = self.target.size == figure.size;
            let shown = self.at(time).unwrap_or_else(|| std::mem::take(&mut self.target));
            (self.start, self.target) = (is_same_room.then_some((shown, time)), figure.clone());
        }
        // What follows a drag must keep up with the pointer.
        self.start.take_if(|(_, since)| {
            was_away || is_cut || ui.dragged_id().is_some() || time - *since >= DURATION
        });
        match self.at(time) {
            Some(between) => {
                ui.request_repaint();
                Cow::Owned(Figure { spots: figure.spots.clone(), ..between })
            }
            None => Cow::Borrowed(figure),
        }
    }

    fn at(&self, time: f64) -> Option<Figure> {
        let (from, since) = self.start.as_ref()?;
        let share = easing::cubic_out(((time - since) / DURATION).min(1.0) as f32);
        Some(Figure::between(from, &self.target, share.into()))
    }
}
