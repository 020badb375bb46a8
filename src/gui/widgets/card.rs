//! Cards: columns on a panel of their own, side by side or one above another.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    CursorIcon, Id, Rect, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

use super::column::{column, differ, fill, lay_out_again, needs, spare, strip};
use super::place::{Needs, one_above_another, side_by_side};
use super::{focus_ring, within};
use crate::figure::Ink;
use crate::gui::theme::{CARD_CORNER, GAP, Inks, PADDING, gutter, is_narrow};

/// With this much height, a card that is short of room scrolls by itself. With less, the page does.
const ROOMY: f32 = 340.0;

fn padding(ui: &Ui) -> Vec2 {
    if is_narrow(ui) { vec2(12.0, 10.0) } else { vec2(PADDING, 12.0) }
}

fn paint_card(ui: &Ui, rect: Rect, outline: Stroke) {
    ui.painter().rect(rect, CARD_CORNER, ui.ink(Ink::Card), outline, StrokeKind::Inside);
}

/// A card for something that lays itself out.
pub(crate) fn paint_plain_card(ui: &Ui, rect: Rect) {
    paint_card(ui, rect, ui.stroke(1.0, Ink::Line));
}

pub(crate) fn card<T>(ui: &mut Ui, name: &str, rect: Rect, add: impl FnOnce(&mut Ui) -> T) -> T {
    paint_card(ui, rect, ui.stroke(1.0, Ink::Line));
    let builder = UiBuilder::new().scope_id(Id::unique(("card", name))).max_rect(rect);
    let ui = &mut ui.new_child(builder.accessibility_role(Role::Region).accessibility_label(name));
    ui.expand_to_include_rect(rect);
    ui.shrink_clip_rect(rect.shrink(1.0));
    column(ui, name, rect.shrink2(padding(ui)), add)
}

pub(crate) fn card_needs(ui: &Ui, name: &str) -> Needs {
    needs(ui, name).plus(2.0 * padding(ui).y)
}

/// A card of just the height that it wants.
pub(crate) fn whole_card<T>(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui) -> T) -> T {
    Slot::whole(ui, name).card(ui, add)
}

/// A place that was measured for the card or the column of one name. That name is written only once,
/// so no rewording can part the two.
#[derive(Clone, Copy)]
pub(crate) struct Slot<'a> {
    name: &'a str,
    rect: Rect,
}

impl<'a> Slot<'a> {
    pub(crate) fn whole(ui: &mut Ui, name: &'a str) -> Self {
        Self { name, rect: strip(ui, card_needs(ui, name).wanted) }
    }

    pub(crate) fn card<T>(self, ui: &mut Ui, add: impl FnOnce(&mut Ui) -> T) -> T {
        card(ui, self.name, self.rect, add)
    }

    /// For cards of its own.
    pub(crate) fn column<T>(self, ui: &mut Ui, add: impl FnOnce(&mut Ui) -> T) -> T {
        column(ui, self.name, self.rect, add)
    }
}

/// Takes the fill for the cards of these names. If `is_wide` they stand side by side in these
/// shares of the width, and otherwise one above another.
pub(crate) fn cards<'a, const N: usize>(
    ui: &mut Ui,
    cards: [(&'a str, f32); N],
    is_wide: bool,
) -> [Slot<'a>; N] {
    let (each, shares, gap) =
        (cards.map(|(name, _)| card_needs(ui, name)), cards.map(|(_, share)| share), gutter(ui));
    let both = |a: f32, b: f32| if is_wide { a.max(b) } else { a + gap + b };
    let all = each
        .into_iter()
        .reduce(|a, b| Needs::new(both(a.least, b.least), both(a.wanted, b.wanted)))
        .unwrap_or_default();
    let least = if is_wide { all.least.min(ROOMY) } else { all.least.max(0.7 * all.wanted) };
    // Once the page has to scroll, nothing is gained by squeezing.
    let rect =
        fill(ui, Needs::new(if spare(ui) >= least { least } else { all.wanted }, all.wanted));
    let rects = if is_wide {
        side_by_side(rect, shares, gap)
    } else {
        one_above_another(rect, each, shares, gap)
    };
    std::array::from_fn(|index| Slot { name: cards[index].0, rect: rects[index] })
}

pub(crate) fn fill_card<T>(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui) -> T) -> T {
    let [slot] = cards(ui, [(name, 1.0)], true);
    slot.card(ui, add)
}

/// A grid of small cards, all as tall as the fullest.
pub(crate) struct CardGrid<'a> {
    pub(crate) name: &'a str,
    pub(crate) count: usize,
    pub(crate) least_width: f32,
    /// The height that they may be stretched to, so as to fill the page.
    pub(crate) tallest: f32,
}

impl CardGrid<'_> {
    /// `add` is given each card's inside, its number and its whole rectangle.
    pub(crate) fn show(self, ui: &mut Ui, mut add: impl FnMut(&mut Ui, usize, Rect)) {
        let (id, gap, margin) = (Id::unique(("grid", self.name)), gutter(ui), vec2(14.0, 10.0));
        let width = ui.available_width() + gap;
        let across = ((width / (self.least_width + gap)) as usize).clamp(1, 5);
        let down = self.count.div_ceil(across) as f32;
        let before: f32 = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        let stretched = ((spare(ui) + gap) / down - gap).min(self.tallest).floor();
        let size = vec2(width / across as f32 - gap, stretched.max(before + 2.0 * margin.y));
        let (all, mut fullest) = (strip(ui, (size.y + gap) * down - gap), 0.0_f32);
        for index in 0..self.count {
            let slot = vec2((index % across) as f32, (index / across) as f32);
            let rect = Rect::from_min_size(
                (all.min + slot * (size + Vec2::splat(gap))).round(),
                size.floor(),
            );
            paint_card(ui, rect, ui.stroke(1.0, Ink::Line));
            let inside = rect.shrink2(vec2(margin.x, ((size.y - before) / 2.0).floor()));
            let inside = &mut within(ui, &format!("{} {index}", self.name), inside);
            inside.spacing_mut().item_spacing = vec2(GAP, 2.0);
            add(inside, index, rect);
            fullest = fullest.max(inside.min_rect().height());
        }
        if differ(before, fullest) {
            ui.data_mut(|data| data.insert_temp(id, fullest));
            lay_out_again(ui);
        }
    }
}

/// Makes a card of a grid into a button. Returns whether it was pressed.
pub(crate) fn card_button(ui: &Ui, rect: Rect, name: &str, stands_out: bool) -> bool {
    let response = ui.interact(rect, ui.scope_id().with("button"), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    focus_ring(ui, &response, rect, CARD_CORNER);
    if stands_out || response.hovered() {
        paint_card(ui, rect, ui.stroke(1.5, Ink::Accent));
    }
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}
