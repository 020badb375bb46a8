//! Columns whose layout follows their content.
//!
//! A column holds text and controls at their natural height, and at most one [`fill`], which takes
//! the rest. It scrolls only when even the least that it needs does not fit. What it needs is
//! measured as it is drawn, and a frame that was laid out on old measurements is drawn again.

use std::fmt::Debug;
use std::hash::Hash;

use eframe::egui::{Align, Context, Id, Layout, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};

use super::place::{Needs, middle};
use super::{Button, Icon, Look, within};
use crate::gui::theme::GAP;

/// The least height of a list that scrolls between things that stay put.
const LEAST_LIST: f32 = 96.0;
/// How much of something tall is scrolled into view.
const IN_VIEW: f32 = 140.0;
/// How far outside a column its scroll bar stands.
const BAR: f32 = 8.0;

/// What the last pass found out about a column.
#[derive(Clone, Copy, Default)]
struct Measured {
    needs: Needs,
    below_fill: f32,
}

/// The column that is being drawn.
#[derive(Clone, Copy, Default)]
struct OpenColumn {
    /// Where the fill should end.
    fill_bottom: f32,
    fill: Option<(Rect, Needs)>,
    is_scrolled: bool,
    starts_at_top: bool,
    points_down: bool,
}

fn id_of(name: &str) -> Id {
    Id::unique(("column", name))
}

fn with_open<T>(ui: &Ui, change: impl FnOnce(&mut OpenColumn) -> T) -> T {
    ui.data_mut(|data| change(data.get_temp_mut_or_default(Id::unique("open column"))))
}

/// Call it when a measurement that the layout used has turned out wrong.
pub(crate) fn lay_out_again(ctx: &Context) {
    ctx.request_discard("a measurement changed");
    if !ctx.will_discard() {
        ctx.request_repaint();
    }
}

/// Whether two lengths differ by more than rounding does.
pub(super) fn differ(a: f32, b: f32) -> bool {
    (a - b).abs() > 0.6
}

/// What the column of this name needed when it was last drawn.
pub(crate) fn needs(ctx: &Context, name: &str) -> Needs {
    ctx.data(|data| data.get_temp::<Measured>(id_of(name))).unwrap_or_default().needs
}

/// No two columns on one screen may have the same name.
pub(crate) fn column<T>(ui: &mut Ui, name: &str, rect: Rect, add: impl FnOnce(&mut Ui) -> T) -> T {
    let id = id_of(name);
    let before: Measured = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let scrolls = before.needs.least > rect.height() + 1.0;
    let outer = with_open(ui, |open| *open);
    let contents = |ui: &mut Ui| {
        let room = Rect::from_min_size(ui.max_rect().min + vec2(BAR, 0.0), rect.size());
        with_open(ui, |open| {
            let (fill_bottom, is_scrolled) =
                (room.bottom() - before.below_fill, scrolls || outer.is_scrolled);
            *open = OpenColumn { fill_bottom, is_scrolled, ..OpenColumn::default() };
        });
        // An id of its own keeps the focus in place when the scroll area comes or goes.
        let mut inside = ui.new_child(
            UiBuilder::new().scope_id(id).max_rect(room).layout(Layout::top_down(Align::Min)),
        );
        inside.spacing_mut().item_spacing = Vec2::splat(GAP);
        if ui.data_mut(|data| data.remove_temp::<bool>(id.with("paged"))).is_some() {
            ui.scroll_with_delta(vec2(0.0, -0.7 * rect.height()));
        }
        let result = add(&mut inside);
        let used = Rect::from_min_size(
            room.min,
            vec2(room.width(), inside.min_rect().bottom() - room.top()),
        );
        ui.advance_cursor_after_rect(used);
        (result, used)
    };
    let ui = &mut ui.new_child(
        UiBuilder::new()
            .scope_id(id.with("frame"))
            .max_rect(rect.expand2(vec2(BAR, 0.0)))
            .layout(Layout::top_down(Align::Min)),
    );
    let (result, used) = if scrolls {
        let mut shown =
            ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, contents);
        let open = with_open(ui, |open| *open);
        let is_cut = shown.state.clamped_offset().y + rect.height() < shown.content_size.y - 24.0;
        if open.points_down && is_cut && more_below(ui, rect) {
            ui.data_mut(|data| data.insert_temp(id.with("paged"), true));
            ui.request_repaint();
        }
        if open.starts_at_top {
            shown.state = Default::default();
            shown.state.store(ui, shown.id);
            lay_out_again(ui);
        }
        shown.inner
    } else {
        contents(ui)
    };
    let after = match with_open(ui, |open| std::mem::replace(open, outer)).fill {
        Some((fill, needs)) => Measured {
            needs: needs.plus(used.height() - fill.height()),
            below_fill: used.bottom() - fill.bottom(),
        },
        None => Measured { needs: Needs::default().plus(used.height()), below_fill: 0.0 },
    };
    if differ(before.below_fill, after.below_fill)
        || differ(before.needs.least, after.needs.least)
        || differ(before.needs.wanted, after.needs.wanted)
    {
        ui.data_mut(|data| data.insert_temp(id, after));
        lay_out_again(ui);
    }
    result
}

/// Returns whether it was pressed.
fn more_below(ui: &Ui, column: Rect) -> bool {
    let place = Rect::from_min_size(column.right_bottom() - Vec2::splat(34.0), Vec2::splat(30.0));
    let button = Button::icon(Icon::Down, "There is more below").look(Look::Primary);
    button.at(ui, ui.scope_id().with("more below"), place).clicked()
}

/// For a page that may look whole where it is cut off: a button shows while there is more below.
pub(crate) fn point_down(ui: &Ui) {
    with_open(ui, |open| open.points_down = true);
}

/// Scrolls to `rect` when `news` changes to something.
pub(crate) fn bring_into_view(ui: &Ui, name: &str, news: Option<impl Hash + Debug>, rect: Rect) {
    let (id, news) = (ui.scope_id().with(("news", name)), news.map(Id::unique));
    // The column learns only in a later pass that it has to scroll.
    let (seen, frames): (Option<Id>, u8) = ui.data(|data| data.get_temp(id)).unwrap_or((news, 0));
    let frames = if seen != news && news.is_some() { 3 } else { frames };
    if frames > 0 {
        ui.scroll_to_rect(rect.with_max_y(rect.bottom().min(rect.top() + IN_VIEW)), None);
        ui.request_repaint();
    }
    let left = frames.saturating_sub(u8::from(ui.current_pass_index() == 0));
    ui.data_mut(|data| data.insert_temp(id, (news, left)));
}

/// The same for the end of what has been added since `top`.
pub(crate) fn bring_end_into_view(ui: &Ui, name: &str, news: Option<impl Hash + Debug>, top: f32) {
    let all = ui.min_rect();
    bring_into_view(ui, name, news, all.with_min_y((all.bottom() - IN_VIEW).max(top)));
}

/// The height that is left for the column's fill.
pub(crate) fn spare(ui: &Ui) -> f32 {
    (with_open(ui, |open| open.fill_bottom) - ui.cursor().top() + 0.01).floor().max(0.0)
}

/// Takes all the height that the rest of the column leaves.
pub(crate) fn fill(ui: &mut Ui, needs: Needs) -> Rect {
    let rect = strip(ui, spare(ui).max(needs.least.ceil()));
    let earlier = with_open(ui, |open| open.fill.replace((rect, needs)));
    debug_assert!(earlier.is_none(), "a column has one fill");
    rect
}

/// A fill that is a column itself, and scrolls while what is round it stays put.
pub(crate) fn fill_column<T>(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui) -> T) -> T {
    let inner = needs(ui, name);
    let rect = fill(ui, Needs::new(inner.least.min(LEAST_LIST), inner.wanted));
    column(ui, name, rect, add)
}

/// A fill with a few things standing a little above its middle, at most `width` wide.
pub(crate) fn fill_centred<T>(
    ui: &mut Ui,
    name: &str,
    width: f32,
    add: impl FnOnce(&mut Ui) -> T,
) -> T {
    let inner = needs(ui, name);
    let rect = middle(fill(ui, inner), width);
    let above = ((rect.height() - inner.wanted) * 0.4).max(0.0).round();
    column(ui, name, rect.with_min_y(rect.top() + above), add)
}

/// Keeps a place for a column that cannot be drawn until the size of the fill is known.
pub(crate) fn reserve(ui: &mut Ui, name: &str) -> Rect {
    strip(ui, needs(ui, name).wanted)
}

/// The whole width, at this height.
pub(crate) fn strip(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_size_before_wrap().x, height)).1
}

/// For what changes as the pointer moves. While `key` and the width stay the same it never gets
/// shorter, or it could move the very thing that is pointed at back and forth.
pub(crate) fn steady<T>(
    ui: &mut Ui,
    name: &str,
    key: u64,
    least: f32,
    add: impl FnOnce(&mut Ui) -> T,
) -> T {
    let (id, key) = (ui.scope_id().with(("steady", name)), (key, ui.available_width().round()));
    let kept =
        ui.data(|data| data.get_temp::<((u64, f32), f32)>(id)).filter(|&(old, _)| old == key);
    let mut inside = within(ui, name, ui.available_rect_before_wrap());
    let result = add(&mut inside);
    let height = inside.min_rect().height().max(kept.map_or(least, |(_, height)| height));
    strip(ui, height);
    // A pass that is thrown away may have squeezed the text into far more lines than it needs.
    if !ui.will_discard() {
        ui.data_mut(|data| data.insert_temp(id, (key, height)));
    }
    result
}

/// Scrolls the column back to its top whenever `page` changes.
pub(crate) fn start_at_top(ui: &Ui, page: impl Hash + Debug) {
    let (id, page) = (ui.scope_id().with("page"), Id::unique(page));
    let before = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, page), page));
    with_open(ui, |open| open.starts_at_top |= before != page);
}

/// Whether this column or one round it scrolls, and so needs the wheel.
pub(crate) fn is_scrolled(ui: &Ui) -> bool {
    with_open(ui, |open| open.is_scrolled)
}
