//! What the controls of a view have in common.

use eframe::egui::Ui;

use crate::game::Position;
use crate::gui::context::ViewContext;
use crate::teach::Turn;
use crate::view::View;

/// The window's side of one kind of [`View`].
pub(super) trait Panel {
    /// Its settings as they now stand.
    fn view(&self) -> View;

    fn set(&mut self, view: &View, position: &Position);

    /// Returns whether it had a use for Next or Back.
    fn turn(&mut self, _turn: Turn) -> bool {
        false
    }

    fn show(&mut self, ui: &mut Ui, place: Placement, cx: &mut ViewContext<'_>);
}

/// What a panel has to know of the card that it is in.
#[derive(Clone, Copy, Default)]
pub(crate) struct Placement {
    /// The end of the first line, which the card's own buttons take.
    pub(crate) corner: f32,
    /// Whether the card could be given more room.
    pub(crate) can_expand: bool,
    /// Whether a tab names it already.
    pub(crate) is_tab: bool,
}
