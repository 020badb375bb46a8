//! What the controls of a view have in common.

use eframe::egui::Ui;

use crate::game::Position;
use crate::gui::context::ViewContext;
use crate::gui::widgets::{placeholder, whole_figure};
use crate::view::View;

/// The window's side of one kind of [`View`].
pub(super) trait Panel {
    /// Its settings as they now stand.
    fn view(&self) -> View;

    fn set(&mut self, view: &View, position: &Position);

    /// Returns whether it had a use for Next or Back.
    fn turn(&mut self, _by: isize) -> bool {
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

/// A view with no controls of its own is shown as its figure.
impl Panel for View {
    fn view(&self) -> View {
        self.clone()
    }

    fn set(&mut self, view: &View, _: &Position) {
        self.clone_from(view);
    }

    fn show(&mut self, ui: &mut Ui, _: Placement, cx: &mut ViewContext<'_>) {
        match cx.ask(cx.view(self.clone())).as_deref() {
            Ok(Ok(figure)) => whole_figure(ui, self.title(), figure),
            Ok(Err(why)) => placeholder(ui, why),
            Err(waiting) => cx.pending(ui, "the figure", waiting),
        }
    }
}
