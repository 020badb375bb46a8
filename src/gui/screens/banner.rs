//! One line under the bar: the offer of the course, or why progress is not being saved.

use eframe::egui::{Rect, Ui, vec2};

use crate::figure::Ink;
use crate::gui::desk::{Action, Desk};
use crate::gui::theme::{CORNER, GAP, Inks, LABEL, PADDING};
use crate::gui::widgets::{Button, Cut, Icon, Look, Prose, text_width};
use crate::teach::Change;

pub(crate) enum Banner<'a> {
    Greeting,
    Trouble(&'a str),
}

impl Banner<'_> {
    /// Takes its line from the top of `area`.
    pub(crate) fn show(self, ui: &Ui, area: &mut Rect, desk: &mut Desk<'_>) {
        let (text, wash, dismissal) = match self {
            Self::Greeting => (
                "New to Nim? A course of twelve short lessons starts from nothing.",
                Ink::AccentWash,
                Action::Record(Change::Greeted),
            ),
            Self::Trouble(why) => (why, Ink::NWash, Action::Dismiss),
        };
        let mut line = area.cut_top(34.0 + GAP).cut_top(34.0).shrink2(vec2(PADDING, 0.0));
        ui.painter().rect_filled(line, CORNER, ui.ink(wash));
        line.cut_left(12.0);
        let close = line.cut_right(34.0).shrink(3.0);
        let words = match self {
            Self::Greeting => {
                line.cut_left((text_width(ui, text, LABEL, false) + 12.0).min(line.width() - 130.0))
            }
            Self::Trouble(_) => line,
        };
        Prose::new(text).size(LABEL).at(ui, ui.scope_id().with("banner"), words);
        let start = Button::new("Start the course").small().look(Look::Primary);
        if matches!(self, Self::Greeting)
            && start
                .at(ui, ui.scope_id().with("start"), line.cut_left(130.0).shrink2(vec2(0.0, 4.0)))
                .clicked()
        {
            desk.actions.push(Action::StartCourse);
        }
        if Button::icon(Icon::Close, "Dismiss")
            .at(ui, ui.scope_id().with("dismiss"), close)
            .clicked()
        {
            desk.actions.push(dismissal);
        }
    }
}
