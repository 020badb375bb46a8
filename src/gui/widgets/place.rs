//! Fixed regions. Views cut up the rectangle they are given, so nothing moves when content changes.

use std::ops::Range;

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align, Id, Layout, Pos2, Rect, ScrollArea, StrokeKind, Ui, UiBuilder, pos2, vec2,
};

use crate::figure::Ink;
use crate::gui::theme::{CARD_CORNER, Inks, PADDING};

/// Slices a piece off one side of a rectangle, leaving the rest.
pub(crate) trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let piece;
        (piece, *self) = self.split_top_bottom_at_y((self.top() + height).min(self.bottom()));
        piece
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let piece;
        (*self, piece) = self.split_top_bottom_at_y((self.bottom() - height).max(self.top()));
        piece
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let piece;
        (piece, *self) = self.split_left_right_at_x((self.left() + width).min(self.right()));
        piece
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let piece;
        (*self, piece) = self.split_left_right_at_x((self.right() - width).max(self.left()));
        piece
    }
}

fn child(ui: &mut Ui, name: &str, rect: Rect, layout: Layout) -> Ui {
    // An id of its own keeps the focus in place when a neighbour comes or goes.
    ui.new_child(UiBuilder::new().scope_id(ui.scope_id().with(name)).max_rect(rect).layout(layout))
}

/// A column of widgets in `rect`.
pub(crate) fn within(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    child(ui, name, rect, Layout::top_down(Align::Min))
}

pub(crate) fn row(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    child(ui, name, rect, Layout::left_to_right(Align::Center))
}

/// Paints a card, and returns a named region for its contents.
pub(crate) fn card(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    ui.painter().rect(
        rect,
        CARD_CORNER,
        ui.ink(Ink::Card),
        ui.stroke(1.0, Ink::Line),
        StrokeKind::Inside,
    );
    let inside = rect.shrink2(vec2(PADDING, 12.0));
    let builder = UiBuilder::new().scope_id(Id::unique(("card", name))).max_rect(inside);
    let mut ui = ui.new_child(builder.accessibility_role(Role::Region).accessibility_label(name));
    ui.shrink_clip_rect(rect.shrink(1.0));
    ui
}

/// A scrolling list of equal rows. `show` gets those in view and the rectangle that they fill.
pub(crate) fn rows(
    ui: &mut Ui,
    rect: Rect,
    height: f32,
    count: usize,
    reveal: Option<usize>,
    show: impl FnOnce(&mut Ui, Range<usize>, Rect),
) {
    let mut ui = within(ui, "rows", rect);
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show_viewport(
        &mut ui,
        |ui, viewport| {
            let (_, all) = ui.allocate_space(vec2(rect.width(), height * count as f32));
            let span = |rows: Range<usize>| {
                Rect::from_x_y_ranges(
                    all.x_range(),
                    all.top() + height * rows.start as f32..=all.top() + height * rows.end as f32,
                )
            };
            if let Some(index) = reveal {
                ui.scroll_to_rect(span(index..index + 1), None);
            }
            // One more on each side gives the Tab key somewhere to go.
            let end = ((viewport.bottom() / height).ceil() as usize + 1).min(count);
            let start = ((viewport.top() / height) as usize).saturating_sub(1).min(end);
            show(ui, start..end, span(start..end));
        },
    );
}

/// Lays things of these widths out in lines, from the origin. Returns where each goes.
pub(crate) fn flow(
    widths: impl IntoIterator<Item = f32>,
    room: f32,
    height: f32,
    gap: f32,
) -> Vec<Rect> {
    let mut corner = Pos2::ZERO;
    let place = |width: f32| {
        if corner.x > 0.0 && corner.x + width > room {
            corner = pos2(0.0, corner.y + height + gap);
        }
        let rect = Rect::from_min_size(corner, vec2(width.min(room), height));
        corner.x += width + gap;
        rect
    };
    widths.into_iter().map(place).collect()
}
