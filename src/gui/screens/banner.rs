//! One line under the bar: the offer to start the course or carry on, or why progress is not being saved.

use eframe::egui::{Rect, Ui, vec2};

use crate::figure::Ink;
use crate::gui::action::Action;
use crate::gui::context::ViewContext;
use crate::gui::theme::{CORNER, GAP, Inks, LABEL, PADDING};
use crate::gui::widgets::{Button, Cut, Icon, Look, Prose, text_width};
use crate::teach::{Change, course};

pub(crate) enum Banner<'a> {
    Greeting,
    /// The index of the lesson to carry on with.
    Return(usize),
    Trouble(&'a str),
}

impl Banner<'_> {
    /// Takes its line from the top of `area`.
    pub(crate) fn show(self, ui: &Ui, area: &mut Rect, cx: &mut ViewContext<'_>) {
        let (text, offer) = match self {
            Self::Greeting => (
                "New to Nim? A course of twelve short lessons starts from nothing.".into(),
                Some(("Start the course", 0)),
            ),
            Self::Return(index) => (
                format!(
                    "Welcome back. You are up to lesson {}: {}.",
                    index + 1,
                    course()[index].1.title
                ),
                Some(("Carry on", index)),
            ),
            Self::Trouble(why) => (why.into(), None),
        };
        let (wash, dismissal) = match offer {
            Some(_) => (Ink::AccentWash, Action::Record(Change::Greeted)),
            None => (Ink::NWash, Action::Dismiss),
        };
        let mut line = area.cut_top(34.0 + GAP).cut_top(34.0).shrink2(vec2(PADDING, 0.0));
        ui.painter().rect_filled(line, CORNER, ui.ink(wash));
        line.cut_left(12.0);
        let close = line.cut_right(34.0).shrink(3.0);
        let width = (text_width(ui, &text, LABEL, false) + 12.0).min(line.width() - 130.0);
        let words = if offer.is_some() { line.cut_left(width) } else { line };
        Prose::new(text).size(LABEL).at(ui, ui.scope_id().with("banner"), words);
        if let Some((name, index)) = offer {
            let (start, place) =
                (Button::new(name).small().look(Look::Primary), line.cut_left(130.0));
            if start.at(ui, ui.scope_id().with("start"), place.shrink2(vec2(0.0, 4.0))).clicked() {
                cx.actions.push(Action::TakeUp(index));
            }
        }
        if Button::icon(Icon::Close, "Dismiss")
            .at(ui, ui.scope_id().with("dismiss"), close)
            .clicked()
        {
            cx.actions.push(dismissal);
        }
    }
}
