//! What keeps the answers out of sight across a restart or a reload.

use eframe::Storage;
use serde::{Deserialize, Serialize};

use super::App;
use crate::analysis::Cover;
use crate::gui::mode::Screen;

const GUARD_KEY: &str = "guard";

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Guard {
    is_hiding: bool,
    /// Explore would show how to win the game or the puzzle, so the window must not come back there.
    is_playing: bool,
    is_puzzling: bool,
    is_practising: bool,
}

impl App {
    pub(super) fn resume(&mut self, storage: &dyn Storage) {
        self.guard = eframe::get_value(storage, GUARD_KEY).unwrap_or_default();
        self.covers.screens = Cover::new(self.guard.is_hiding);
        if self.notes.has_opening || self.screens.current != Screen::Explore {
            return;
        }
        if self.guard.is_playing {
            self.screens.current = Screen::Play;
        } else if self.guard.is_puzzling {
            self.screens.current = Screen::Learn;
            self.screens.learn.open_puzzles();
        } else if self.guard.is_practising {
            self.screens.current = Screen::Learn;
            self.screens.learn.open_practice();
        }
    }

    /// Writes it as soon as it changes. The other settings wait for a timer, which a reload would beat.
    pub(crate) fn keep_guard(&mut self, storage: &mut dyn Storage) {
        // A lesson of the course opens again by itself. Any other leaves its position to Explore.
        let page_hides = self.reading.is_none() && self.covers.of(self.screens.mode()).is_on();
        let guard = Guard {
            is_hiding: self.covers.screens.is_on() || page_hides,
            is_playing: self.screens.current == Screen::Play,
            is_puzzling: self.screens.current == Screen::Learn
                && self.screens.learn.is_at_puzzles(),
            is_practising: self.screens.current == Screen::Learn
                && self.screens.learn.is_at_practice(),
        };
        if guard != self.guard {
            self.guard = guard;
            eframe::set_value(storage, GUARD_KEY, &guard);
            storage.flush();
        }
    }
}
