//! The front page of a lesson that someone has sent: its title, and its pages to go to.

use eframe::egui::{Ui, vec2};

use crate::figure::{Ink, Rich, words};
use crate::gui::theme::{BODY, CAPTION, LABEL, TITLE};
use crate::gui::widgets::{ListEntry, Prose, badge};
use crate::teach::{Lesson, Page};

pub(super) fn front(ui: &mut Ui, kind: &str, lesson: &Lesson) {
    Prose::new(Rich::inked(kind, Ink::Accent)).size(CAPTION).show(ui);
    ui.add_space(-6.0);
    Prose::heading(words::both_ends(&lesson.title, 200), TITLE + 4.0).show(ui);
    if !lesson.summary.is_empty() {
        Prose::new(lesson.summary.as_str()).size(BODY + 1.0).show(ui);
    }
}

/// A numbered line for a page, with how it stands if that is known. Returns whether it was chosen.
pub(super) fn page_line(
    ui: &mut Ui,
    number: usize,
    page: &Page,
    state: Option<(&str, bool)>,
) -> bool {
    let title = words::both_ends(&page.caption(), 70);
    let name = format!(
        "{number}. {title}{}",
        state.map_or(String::new(), |(state, _)| format!(": {state}"))
    );
    let entry =
        ListEntry { margins: [40.0, 8.0], least_height: 36.0, ..ListEntry::new(&name, false) };
    let words = [Prose::new(title).size(LABEL)]
        .into_iter()
        .chain(state.map(|(state, _)| Prose::caption(state)));
    let (line, is_chosen) = entry.show(ui, &words.collect::<Vec<_>>());
    let inks = if matches!(state, Some((_, true))) {
        [Ink::Accent, Ink::Card]
    } else {
        [Ink::Control, Ink::Text]
    };
    badge(ui, line.left_center() + vec2(18.0, 0.0), number, inks);
    is_chosen
}
