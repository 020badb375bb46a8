//! A figure that may be larger than its room, and can be panned and zoomed.

use eframe::egui::{Pos2, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};

use super::column::lay_out_again;
use super::{Button, Icon, Look, within};
use crate::figure::Ink;

const CLOSEST: f32 = 3.0;
const STEP: f32 = 1.5;

pub(crate) struct Viewport {
    zoom: f32,
    offset: Vec2,
    /// Of the figure, when it was last panned.
    size: Vec2,
    /// Where the view is to jump to.
    wanted: Option<Vec2>,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { zoom: 1.0, offset: Vec2::ZERO, size: Vec2::ZERO, wanted: None }
    }
}

impl Viewport {
    /// How many times its own size the figure is to be drawn.
    pub(crate) fn zoom(&self) -> f32 {
        self.zoom
    }

    /// Pans to this part of the figure, as it is now drawn, unless some of it is in `rect` already.
    pub(crate) fn bring_into_view(&mut self, part: Rect, rect: Rect) {
        let in_view = Rect::from_min_size(self.offset.to_pos2(), rect.size());
        if self.wanted.is_none() && !in_view.shrink(12.0).intersects(part) {
            self.wanted = Some((part.center().to_vec2() - rect.size() / 2.0).max(Vec2::ZERO));
        }
    }

    /// `add` is given the corner for a figure of `size`, which is already zoomed.
    pub(crate) fn show<T>(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        size: Vec2,
        add: impl FnOnce(&Ui, Pos2) -> T,
    ) -> T {
        // One id either way keeps the focus in place when the scroll area comes or goes.
        let builder = UiBuilder::new().scope_id(ui.scope_id().with("viewport"));
        let corner = |all: Rect| (all.center() - size / 2.0).round();
        let (wanted, overflows) =
            (self.wanted.take(), [0, 1].map(|axis| size[axis] > rect.size()[axis] + 1.0));
        if overflows == [false; 2] {
            self.offset = Vec2::ZERO;
            return add(&ui.new_child(builder.max_rect(rect)), corner(rect));
        }
        let area = ScrollArea::new(overflows).auto_shrink(false).min_scrolled_height(0.0);
        let wanted = wanted.map(|offset| offset.min((size - rect.size()).max(Vec2::ZERO)));
        let area = wanted.into_iter().fold(area, ScrollArea::scroll_offset);
        let mut panned = within(ui, "panned", rect);
        panned.spacing_mut().scroll.kinetic.rubber_band = false;
        let shown = area.show(&mut panned, |ui| {
            let (_, all) = ui.allocate_space(size.max(rect.size()));
            add(&ui.new_child(builder.max_rect(all)), corner(all))
        });
        self.offset = shown.state.clamped_offset();
        // The area keeps to the ends that it had in the last pass, so after a zoom it is told again.
        if std::mem::replace(&mut self.size, size) != size && wanted.is_some() {
            self.wanted = wanted;
            lay_out_again(ui);
        }
        shown.inner
    }

    /// Takes a pinch, or Ctrl and the wheel. It has buttons too if `is_fine` says that they would help.
    pub(crate) fn controls(&mut self, ui: &Ui, rect: Rect, size: Vec2, is_fine: bool) {
        let fitting = (rect.size() / (size / self.zoom)).min_elem();
        let furthest = if fitting > 0.99 { 1.0 } else { fitting };
        let (mut zoom, mut about) = (self.zoom, rect.center());
        if let Some(pointer) = ui.pointer_latest_pos().filter(|_| ui.rect_contains_pointer(rect)) {
            let pinch = ui.input(|input| input.zoom_delta());
            (zoom, about) = (zoom * pinch, if pinch == 1.0 { about } else { pointer });
        }
        if is_fine || furthest < 1.0 || self.zoom != 1.0 {
            let buttons = [
                (Icon::ZoomIn, "Zoom in", (self.zoom * STEP).min(CLOSEST)),
                (Icon::ZoomOut, "Zoom out", (self.zoom / STEP).max(furthest)),
                (Icon::Shrink, "Show the whole table", furthest),
            ];
            // They cover a corner of the figure, so one that fits has only the first. It is a top
            // corner, since a pile is taken from its end.
            let count = if furthest < 1.0 || self.zoom != 1.0 { 3 } else { 1 };
            for (slot, (icon, name, to)) in buttons.into_iter().take(count).enumerate() {
                let corner = rect.right_top() - vec2(8.0 + 34.0 * (slot + 1) as f32, 0.0);
                let button = Button::icon(icon, name)
                    .look(Look::Tinted(Ink::Card, Ink::Text))
                    .enabled(to != self.zoom);
                if button
                    .at(
                        ui,
                        ui.scope_id().with(name),
                        Rect::from_min_size(corner, Vec2::splat(30.0)),
                    )
                    .clicked()
                {
                    zoom = to;
                }
            }
        }
        let zoom = zoom.clamp(furthest, CLOSEST);
        if zoom != self.zoom {
            let (inside, margin) = (about - rect.min, (rect.size() - size).max(Vec2::ZERO) / 2.0);
            self.wanted =
                Some(((self.offset + inside - margin) * zoom / self.zoom - inside).max(Vec2::ZERO));
            self.zoom = zoom;
            ui.request_repaint();
        }
    }
}
