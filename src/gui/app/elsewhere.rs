//! Keeping the stored progress in step with this window, and with any other window or tab.

use std::time::Duration;

use eframe::egui::{Context, Event};

use super::App;
use crate::gui::engine::repainter;
use crate::platform::{has_data_changed, warn_before_closing};

/// The seconds between tries to save, while the folder cannot be written.
const RETRY: f64 = 3.0;

impl App {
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
