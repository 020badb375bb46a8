//! Controls that size, name and paint themselves. None knows anything about games.

mod button;
mod card;
mod column;
mod entry;
mod field;
mod figure;
mod focus;
mod formula;
mod icon;
mod line;
mod memo;
mod menu;
mod motion;
mod pending;
mod place;
mod prose;
mod slider;
mod tabs;
mod text_box;
mod viewport;

pub(super) use button::{Button, Look, segments};
pub(super) use card::{
    CardGrid, Slot, card, card_button, card_needs, cards, fill_card, paint_plain_card, whole_card,
};
pub(super) use column::{
    bring_end_into_view, bring_into_view, column, fill, fill_centred, fill_column, is_scrolled,
    needs, point_down, reserve, start_at_top, steady, strip,
};
pub(super) use entry::{ListEntry, badge};
pub(super) use field::Field;
pub(super) use figure::{
    is_tap, paint, rect_at, show_figure, sideways, to_point, to_size, whole_figure,
};
pub(super) use focus::{FocusKeeper, claim_arrows, focus_ring, pressed, roving, scroll_by_keys};
pub(super) use icon::Icon;
pub(super) use line::{centred, centred_line, inset, line, split};
pub(super) use memo::Memo;
pub(super) use menu::{confirmed, menu, menu_heading, menu_item};
pub(super) use motion::Motion;
pub(super) use pending::{pending, placeholder, placeholder_at, progress_bar, segmented_bar};
pub(super) use place::{
    Needs, across, down, flow, middle, one_above_another, row, rows, side_by_side, within,
};
pub(super) use prose::{Prose, label, text_width};
pub(super) use slider::{Grip, Slider};
pub(super) use tabs::{Tab, tabs};
pub(super) use text_box::text_box;
pub(super) use viewport::Viewport;
