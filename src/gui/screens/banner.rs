//! One line under the bar: the offer to start the course or carry on, or why progress is not being saved.

use eframe::egui::{Frame, Margin, Ui};

use crate::figure::Ink;
use crate::gui::action::Action;
use crate::gui::context::ViewContext;
use crate::gui::theme::{CAPTION, CORNER, Inks, LABEL, is_narrow};
use crate::gui::widgets::{Button, Icon, Look, Prose, split};
use crate::teach::{Change, course};

pub(crate) enum Banner<'a> {
    Greeting,
    /// The index of the lesson to carry on with.
    Return(usize),
    Trouble(&'a str),
}

impl Banner<'_> {
    pub(crate) fn show(self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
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
        let frame = Frame::NONE
            .fill(ui.ink(wash))
            .corner_radius(CORNER)
            .inner_margin(Margin { left: 12, ..Margin::same(3) });
        frame.show(ui, |ui| {
            split(ui, "banner", 0.0, |start, end| {
                Prose::new(text).size(if is_narrow(start) { CAPTION } else { LABEL }).show(start);
                if let Some((name, index)) = offer
                    && Button::new(name).small().look(Look::Primary).show(end).clicked()
                {
                    cx.actions.push(Action::TakeUp(index));
                }
                if Button::icon(Icon::Close, "Dismiss").show(end).clicked() {
                    cx.actions.push(dismissal);
                }
            })
        });
    }
}
