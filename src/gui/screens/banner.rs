//! Under the bar: the offer to start the course or carry on, or why progress is not being saved.

use eframe::egui::{Frame, Margin, Ui, vec2};

use crate::draw::glimpse;
use crate::figure::Ink;
use crate::gui::action::Action;
use crate::gui::context::ViewContext;
use crate::gui::theme::{
    BODY, CAPTION, CARD_CORNER, CORNER, HEADING, Inks, LABEL, TITLE, is_narrow,
};
use crate::gui::widgets::{Button, Icon, Look, Prose, paint, split, to_size};
use crate::teach::{Change, course};

pub(crate) enum Banner<'a> {
    Greeting,
    /// The index of the lesson to carry on with.
    Return(usize),
    Trouble(&'a str),
}

/// Games that the course will come to.
const TO_COME: [&str; 3] = ["kayles(5)", "chomp(4,4,3)", "wythoff(3,2)"];

/// The first thing that a newcomer sees.
fn invitation(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let (is_small, has_pictures) = (is_narrow(ui), ui.available_width() > 1000.0);
    let frame = Frame::NONE.fill(ui.ink(Ink::AccentWash)).stroke(ui.stroke(2.0, Ink::Accent));
    let margin = if is_small { Margin::same(10) } else { Margin::symmetric(18, 12) };
    frame.corner_radius(CARD_CORNER).inner_margin(margin).show(ui, |ui| {
        split(ui, "invitation", 260.0, |start, end| {
            start.spacing_mut().item_spacing.y = 2.0;
            Prose::heading("New to Nim? Start here.", if is_small { HEADING } else { TITLE + 2.0 }).show(start);
            let text = "Play your first game now, and learn to win them all. School arithmetic is all you need.";
            Prose::new(text).size(if is_small { CAPTION } else { BODY }).show(start);
            for position in TO_COME.iter().filter(|_| has_pictures).filter_map(|text| text.parse().ok()) {
                let (_, rect) = end.allocate_space(vec2(72.0, 56.0));
                paint(end, rect.min, &glimpse(&position, to_size(rect.size())));
            }
            let begin = Button::new("Start the course").look(Look::Primary);
            if begin.scaled(if is_small { 1.2 } else { 1.45 }).show(end).clicked() {
                cx.actions.push(Action::TakeUp(0));
            }
            if Button::new("Not now").named("Dismiss").look(Look::Bare).show(end).clicked() {
                cx.actions.push(Action::Record(Change::Greeted));
            }
        })
    });
}

impl Banner<'_> {
    pub(crate) fn show(self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let (text, offer) = match self {
            Self::Greeting if ui.content_rect().height() >= 560.0 => return invitation(ui, cx),
            Self::Greeting => (
                "New to Nim? The course starts from nothing.".into(),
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
