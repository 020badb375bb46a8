//! How large everything is drawn: by the user's choice, the size of the window, and the audience.

use eframe::egui::gui_zoom::kb_shortcuts::{ZOOM_IN, ZOOM_IN_SECONDARY, ZOOM_OUT, ZOOM_RESET};
use eframe::egui::{Context, Memory, Vec2, vec2};
use std::ops::RangeInclusive;

/// The least room that the screens are laid out for, in points.
pub(super) const SMALLEST: Vec2 = vec2(360.0, 360.0);
/// In a larger window than this, things grow instead of spreading out.
const LARGEST: Vec2 = vec2(1920.0, 1080.0);
/// The same for a class. It is a small projector's screen, so that a larger one never holds less.
pub(super) const PRESENTED: Vec2 = vec2(1024.0, 768.0);
/// A game needs less room than a table of values, and its controls must be seen from further off.
pub(super) const PRESENTED_GAME: Vec2 = vec2(880.0, 600.0);

const LEAST_ZOOM: f32 = 0.25;
const CHOICES: RangeInclusive<f32> = 0.5..=4.0;
const STORAGE_KEY: &str = "zoom";

/// Whether there is the room that the screens count on. A window that lacks it stays blank.
pub(super) fn has_room(ctx: &Context) -> bool {
    (ctx.content_rect().size() - SMALLEST).min_elem() > -4.0
}

pub(super) struct Zoom {
    chosen: f32,
}

impl Default for Zoom {
    fn default() -> Self {
        Self { chosen: 1.0 }
    }
}

impl Zoom {
    pub(super) fn update(&mut self, ctx: &Context, presented: Option<Vec2>) {
        let now = ctx.zoom_factor();
        let window = ctx.content_rect().size() * now;
        // Steps keep a window that is being resized from filling the glyph atlas with every size.
        let fitting = |room: Vec2| ((window / room).min_elem() * 20.0 + 0.01).floor() / 20.0;
        let base = fitting(presented.unwrap_or(LARGEST)).max(1.0);
        let most = fitting(SMALLEST).max(LEAST_ZOOM);
        let pressed = |keys| ctx.input_mut(|input| input.consume_shortcut(&keys));
        let in_force = self.chosen.min(most / base);
        if pressed(ZOOM_RESET) {
            self.chosen = 1.0;
        } else if pressed(ZOOM_IN) || pressed(ZOOM_IN_SECONDARY) {
            self.chosen = (in_force + 0.1).clamp(*CHOICES.start(), *CHOICES.end());
        } else if pressed(ZOOM_OUT) {
            self.chosen = (in_force - 0.1).max(*CHOICES.start());
        }
        let wanted = (self.chosen * base).min(most);
        if (wanted / now - 1.0).abs() > 0.005 {
            ctx.set_zoom_factor(wanted);
        }
    }

    pub(super) fn restored(storage: &dyn eframe::Storage) -> Self {
        let chosen =
            eframe::get_value(storage, STORAGE_KEY).filter(|chosen| CHOICES.contains(chosen));
        chosen.map_or_else(Self::default, |chosen| Self { chosen })
    }

    pub(super) fn save(&self, ctx: &Context, storage: &mut dyn eframe::Storage) {
        eframe::set_value(storage, STORAGE_KEY, &self.chosen);
        // eframe stores the window's size in zoomed points, and looks here for the zoom to undo.

        let mut memory = Memory::default();
        memory.options.zoom_factor = ctx.zoom_factor();
        eframe::set_value(storage, "egui", &memory);
    }
}
