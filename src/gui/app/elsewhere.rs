//! Others at the same machine: another window or tab, and whoever sits down next.

use std::time::Duration;

use eframe::egui::{Context, Event};

use super::App;
use crate::gui::engine::repainter;
use crate::platform::{has_data_changed, warn_before_closing};

/// The seconds between tries to save, while the folder cannot be written.
const RETRY: f64 = 3.0;

/// A pupil who does nothing for so many seconds has probably left.
const ABSENCE: f64 = 20.0 * 60.0;

impl App {
    /// It goes by the time before this frame's input, which may be the next pupil's.
    pub(super) fn sign_out_if_absent(&mut self, ctx: &Context) {
        let (now, is_active) = ctx.input(|input| (input.time, !input.events.is_empty()));
        if now - self.last_active >= ABSENCE {
            self.screens.learn.sign_out();
        }
        if is_active || self.screens.learn.pupil().is_none() {
            self.last_active = now;
        }
        if self.screens.learn.pupil().is_some() {
            ctx.request_repaint_after(Duration::from_secs_f64(self.last_active + ABSENCE - now));
        }
    }

    /// Takes in what another window has stored. Nobody can use this one before it has the focus.
    pub(super) fn catch_up_if_due(&mut self, ctx: &Context) {
        let has_come_back = ctx.input(|input| input.events.contains(&Event::WindowFocused(true)));
        if has_data_changed() || has_come_back {
            self.catch_up();
        }
    }

    pub(super) fn catch_up(&mut self) {
        self.progress.look_again();
        self.files.catch_up();
        if let Some(reader) = &mut self.screens.learn.reader {
            reader.catch_up(self.progress.progress());
        }
    }

    pub(super) fn keep_progress(&mut self, ctx: &Context) {
        let is_stuck = self.progress.is_stuck();
        if is_stuck {
            let now = ctx.input(|input| input.time);
            if now >= self.next_retry {
                self.next_retry = now + RETRY;
                self.progress.retry();
            }
            ctx.request_repaint_after(Duration::from_secs_f64(self.next_retry - now));
        }
        self.progress.tick(&repainter(ctx));
        warn_before_closing(is_stuck || self.files.is_lesson_at_risk());
    }
}
