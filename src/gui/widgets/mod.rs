//! Controls that size, name and paint themselves. None knows anything about games.

mod button;
mod field;
mod figure;
mod focus;
mod icon;
mod menu;
mod motion;
mod pending;
mod place;
mod prose;
mod slider;
mod text_box;

pub(super) use button::{Button, Look, segments};
pub(super) use field::Field;
pub(super) use figure::{paint, rect_at, show_figure, to_point, to_size};
pub(super) use focus::{FocusKeeper, claim_arrows, focus_ring, pressed, roving, scroll_by_keys};
pub(super) use icon::Icon;
pub(super) use menu::{entry, menu, menu_item};
pub(super) use motion::Motion;
pub(super) use pending::{pending, placeholder};
pub(super) use place::{Cut, card, flow, row, rows, within};
pub(super) use prose::{Prose, label, text_width};
pub(super) use slider::{Grip, Slider};
pub(super) use text_box::text_box;
