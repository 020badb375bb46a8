//! Things side by side, which go onto more lines when they must.

use eframe::egui::{Align, Layout, Pos2, Rect, Ui, UiBuilder, Vec2, vec2};

use super::column::{differ, lay_out_again, strip};
use super::within;
use crate::gui::theme::{CONTROL, GAP};

/// Controls in a row that wraps.
pub(crate) fn line<T>(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui) -> T) -> T {
    let mut inside = wrapping(ui, name, ui.cursor().min, ui.available_width());
    let result = add(&mut inside);
    strip(ui, inside.min_rect().height());
    result
}

/// The same, in the middle.
pub(crate) fn centred_line<T>(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui) -> T) -> T {
    let (id, room) = (ui.scope_id().with(("centred", name)), ui.available_width());
    let before: (f32, f32) = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    // A line that was measured in other room may have wrapped differently.
    let indent =
        if before.1 == room { ((room - before.0) / 2.0 - 1.0).max(0.0).floor() } else { 0.0 };
    let mut inside = wrapping(ui, name, ui.cursor().min + vec2(indent, 0.0), room);
    inside.spacing_mut().item_spacing.x = GAP;
    let result = add(&mut inside);
    if differ(before.0, inside.min_rect().width()) || before.1 != room {
        ui.data_mut(|data| data.insert_temp(id, (inside.min_rect().width(), room)));
        lay_out_again(ui);
    }
    strip(ui, inside.min_rect().height());
    result
}

fn wrapping(ui: &mut Ui, name: &str, corner: Pos2, width: f32) -> Ui {
    let builder = UiBuilder::new()
        .scope_id(ui.scope_id().with(name))
        .max_rect(Rect::from_min_size(corner, vec2(width, CONTROL)));
    let mut ui =
        ui.new_child(builder.layout(Layout::left_to_right(Align::Center).with_main_wrap(true)));
    ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
    ui
}

/// A line with a row of controls at its end, and a column at its start that has the width they
/// leave. Where that would be less than `least`, the controls go under it.
pub(crate) fn split<T>(
    ui: &mut Ui,
    name: &str,
    least: f32,
    add: impl FnOnce(&mut Ui, &mut Ui) -> T,
) -> T {
    let (id, room) = (ui.scope_id().with(("split", name)), ui.available_rect_before_wrap());
    let (start_height, end_size): (f32, Vec2) =
        ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let beside = room.width() - if end_size.x > 0.0 { end_size.x + GAP } else { 0.0 };
    let is_stacked = beside < least && end_size.x > 0.0;
    let (start_width, start_top, end_top) = match (end_size.y - start_height) / 2.0 {
        _ if is_stacked => (room.width(), 0.0, start_height + GAP / 2.0),
        // Beside a long text, the controls stay by its first lines.
        excess => (beside, excess.max(0.0), (-excess).clamp(0.0, 6.0)),
    };
    let start = Rect::from_min_size(
        room.min + vec2(0.0, start_top.round()),
        vec2(start_width.max(1.0), 0.0),
    );
    let mut start = within(ui, &format!("start of {name}"), start);
    let corner = room.right_top() + vec2(-end_size.x, end_top.round());
    let mut end = wrapping(ui, &format!("end of {name}"), corner, room.width());
    let result = add(&mut start, &mut end);
    let size = Some(end.min_rect().size()).filter(|size| size.x > 0.0).unwrap_or_default();
    let height = start.min_rect().height();
    if differ(start_height, height) || differ(end_size.x, size.x) || differ(end_size.y, size.y) {
        ui.data_mut(|data| data.insert_temp(id, (height, size)));
        lay_out_again(ui);
    }
    strip(ui, if is_stacked { height + GAP / 2.0 + size.y } else { height.max(size.y) });
    result
}

/// A part of a column that keeps clear of its left and right edges by these margins.
pub(crate) fn inset<T>(
    ui: &mut Ui,
    name: &str,
    [left, right]: [f32; 2],
    add: impl FnOnce(&mut Ui) -> T,
) -> T {
    let room = ui.available_rect_before_wrap();
    let mut inside =
        within(ui, name, room.with_min_x(room.left() + left).with_max_x(room.right() - right));
    let result = add(&mut inside);
    strip(ui, inside.min_rect().height());
    result
}

/// The same, in the middle and at most `width` wide.
pub(crate) fn centred<T>(ui: &mut Ui, name: &str, width: f32, add: impl FnOnce(&mut Ui) -> T) -> T {
    let margin = ((ui.available_width() - width) / 2.0).max(0.0).floor();
    inset(ui, name, [margin; 2], add)
}
