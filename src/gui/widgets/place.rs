//! Sharing out a rectangle.

use std::ops::Range;

use eframe::egui::{Align, Layout, Pos2, Rect, ScrollArea, Ui, UiBuilder, pos2, vec2};

/// The heights at which something can be used, and at which it is comfortable.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Needs {
    pub(crate) least: f32,
    pub(crate) wanted: f32,
}

impl Needs {
    pub(crate) fn new(least: f32, wanted: f32) -> Self {
        Self { least, wanted: wanted.max(least) }
    }

    pub(crate) fn plus(self, height: f32) -> Self {
        Self::new(self.least + height, self.wanted + height)
    }
}

/// Pieces of these widths, from the left.
pub(crate) fn across<const N: usize>(rect: Rect, widths: [f32; N], gap: f32) -> [Rect; N] {
    let mut left = rect.left();
    widths.map(|width| {
        let piece = Rect::from_x_y_ranges(left.round()..=(left + width).round(), rect.y_range());
        left += width + gap;
        piece
    })
}

/// Pieces of these heights, from the top.
pub(crate) fn down<const N: usize>(rect: Rect, heights: [f32; N], gap: f32) -> [Rect; N] {
    let mut top = rect.top();
    heights.map(|height| {
        let piece = Rect::from_x_y_ranges(rect.x_range(), top..=top + height.max(0.0));
        top += height.max(0.0) + gap;
        piece
    })
}

/// Pieces that have these shares of the width.
pub(crate) fn side_by_side<const N: usize>(rect: Rect, shares: [f32; N], gap: f32) -> [Rect; N] {
    let unit = (rect.width() - gap * (N - 1) as f32) / shares.iter().sum::<f32>();
    across(rect, shares.map(|share| share * unit), gap)
}

/// Each piece has its least, then all go alike towards what they want, and any height beyond that
/// is given out in these shares.
pub(crate) fn one_above_another<const N: usize>(
    rect: Rect,
    needs: [Needs; N],
    shares: [f32; N],
    gap: f32,
) -> [Rect; N] {
    let spare =
        (rect.height() - gap * (N - 1) as f32 - needs.iter().map(|needs| needs.least).sum::<f32>())
            .max(0.0);
    let wished: f32 = needs.iter().map(|needs| needs.wanted - needs.least).sum();
    let (granted, unit) = (
        (spare / wished.max(0.01)).min(1.0),
        (spare - wished).max(0.0) / shares.iter().sum::<f32>(),
    );
    let height = |index: usize| {
        let Needs { least, wanted } = needs[index];
        (least + (wanted - least) * granted + shares[index] * unit).round()
    };
    down(rect, std::array::from_fn(height), gap)
}

/// The middle of `rect`, at most `width` wide.
pub(crate) fn middle(rect: Rect, width: f32) -> Rect {
    rect.shrink2(vec2(((rect.width() - width) / 2.0).max(0.0).floor(), 0.0))
}

fn child(ui: &mut Ui, name: &str, rect: Rect, layout: Layout) -> Ui {
    // An id of its own keeps the focus in place when a neighbour comes or goes.
    ui.new_child(
        UiBuilder::new()
            .scope_id(ui.scope_id().with(("region", name)))
            .max_rect(rect)
            .layout(layout),
    )
}

/// A column of widgets in `rect`.
pub(crate) fn within(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    child(ui, name, rect, Layout::top_down(Align::Min))
}

pub(crate) fn row(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    child(ui, name, rect, Layout::left_to_right(Align::Center))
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
    // A scroll area would keep the page from scrolling to what takes the focus.
    if height * count as f32 <= rect.height() + 0.5 {
        return show(
            &mut within(ui, "rows", rect),
            0..count,
            rect.with_max_y(rect.top() + height * count as f32),
        );
    }
    let (id, mut ui) = (ui.scope_id().with("rows"), within(ui, "scrolled rows", rect));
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
            let builder = UiBuilder::new().scope_id(id).max_rect(all);
            show(&mut ui.new_child(builder), start..end, span(start..end));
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
