//! Eases a figure into the next one that is shown in its place.

use std::borrow::Cow;

use eframe::egui::emath::easing;
use eframe::egui::{Context, Id, Ui};

use kurbo::Point;

use crate::figure::Figure;
use crate::gui::theme::has_motion;

/// In seconds: for a change, and for a move in which pieces go to their taker.
const DURATION: f64 = 0.25;
const TAKING: f64 = 0.5;

#[derive(Default)]
pub(crate) struct Motion {
    target: Figure,
    start: Option<Departure>,
    /// The frame in which it was last shown.
    frame: u64,
}

/// Where a figure is coming from, and since when.
struct Departure {
    figure: Figure,
    time: f64,
    taker: Option<Point>,
}

impl Departure {
    fn share(&self, time: f64) -> f64 {
        (time - self.time) / if self.taker.is_some() { TAKING } else { DURATION }
    }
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

    pub(crate) fn is_moving(&self) -> bool {
        self.start.is_some()
    }

    /// What to show now, on the way to `figure`.
    pub(crate) fn towards<'a>(&mut self, ui: &Ui, figure: &'a Figure) -> Cow<'a, Figure> {
        self.taking(ui, figure, None)
    }

    /// The same, with any pieces that are gone from `figure` going to `taker`.
    pub(crate) fn taking<'a>(
        &mut self,
        ui: &Ui,
        figure: &'a Figure,
        taker: Option<Point>,
    ) -> Cow<'a, Figure> {
        let (time, frame) = (ui.input(|input| input.time), ui.cumulative_frame_nr());
        let was_away = std::mem::replace(&mut self.frame, frame) + 1 < frame;
        let is_cut =
            ui.data(|data| data.get_temp::<u64>(cut_id())).is_some_and(|until| frame <= until);
        if self.target.marks != figure.marks {
            let is_same_room = self.target.size == figure.size;
            // Pointing at the next move must not hold up the one that is under way.
            let goes_on =
                taker.is_none() && self.start.as_ref().is_some_and(|start| start.taker.is_some());
            if !(goes_on && is_same_room) {
                let shown = self.at(time).unwrap_or_else(|| std::mem::take(&mut self.target));
                self.start = is_same_room.then_some(Departure { figure: shown, time, taker });
            }
            self.target = figure.clone();
        }
        self.start.take_if(|start| {
            // What follows a drag must keep up with the pointer.
            let is_dragged = ui.dragged_id().is_some() && start.taker.is_none();
            was_away || is_cut || is_dragged || !has_motion(ui) || start.share(time) >= 1.0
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
        let start = self.start.as_ref()?;
        let share = start.share(time).min(1.0);
        // A move is made in stages, and each eases by itself.
        let share =
            if start.taker.is_some() { share } else { easing::cubic_out(share as f32).into() };
        Some(Figure::between(&start.figure, &self.target, share, start.taker))
    }
}
