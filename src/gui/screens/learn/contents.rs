//! The course's table of contents, and the glossary.

use std::cmp::Ordering;

use eframe::egui::{Align2, Rect, Ui, vec2};

use crate::draw::glimpse;
use crate::figure::{Ink, Rich};
use crate::gui::theme::{HEADING, LABEL};
use crate::gui::widgets::{
    CardGrid, Prose, card_button, inset, label, paint, progress_bar, scroll_by_keys, strip, to_size,
};
use crate::teach::{GLOSSARY, GOAL, Learner, course};

/// Returns the number of the lesson that is chosen, if one is.
pub(super) fn lessons(ui: &mut Ui, learner: &Learner) -> Option<usize> {
    let next = learner.next_lesson();
    let mut chosen = None;
    scroll_by_keys(ui);
    let least_width = (ui.available_width() / 4.6).max(300.0);
    let grid = CardGrid { name: "Lesson", count: course().len(), least_width, tallest: 230.0 };
    grid.show(ui, |ui, index, rect| {
        let (_, lesson) = &course()[index];
        let (done, count) = (learner.pages_done(index), lesson.path().count());
        let state = match done {
            0 if next == Some(index) => "Start here".into(),
            0 => format!("{count} pages"),
            _ if done == count => "✓ Finished".into(),
            _ => format!("{done} of {count} done"),
        };
        let name = format!("Lesson {}: {}. {state}", index + 1, lesson.title);
        chosen = chosen.or(card_button(ui, rect, &name, next == Some(index)).then_some(index));
        let width = if ui.available_width() > 330.0 { 88.0 } else { 72.0 };
        let picture = Rect::from_center_size(
            rect.right_center() - vec2(14.0 + width / 2.0, 10.0),
            vec2(width, 72.0),
        );
        paint(ui, picture.min, &glimpse(&lesson.pages[0].position, to_size(picture.size())));
        inset(ui, "words", [0.0, width + 10.0], |ui| {
            let (kind, ink) = match index.cmp(&GOAL) {
                Ordering::Less => ("", Ink::Accent),
                Ordering::Equal => (": the goal", Ink::P),
                Ordering::Greater => (": going further", Ink::Quiet),
            };
            Prose::caption(Rich::inked(format!("Lesson {}{kind}", index + 1), ink))
                .show_unnamed(ui);
            Prose::heading(&lesson.title, HEADING).show_unnamed(ui);
            Prose::note(lesson.summary.as_str()).show(ui);
        });
        let foot = strip(ui, 24.0);
        let foot =
            Rect::from_x_y_ranges(foot.x_range(), rect.bottom() - 30.0..=rect.bottom() - 10.0);
        let ink = if done == count { Ink::P } else { Ink::Accent };
        let bar = foot.shrink2(vec2(0.0, 7.5)).with_max_x(foot.right() - 96.0);
        progress_bar(ui, bar, done as f32 / count as f32, ink);
        label(
            ui,
            foot,
            Align2::RIGHT_CENTER,
            state,
            if done == count || next == Some(index) { ink } else { Ink::Quiet },
        );
    });
    chosen
}

pub(super) fn glossary(ui: &mut Ui) {
    scroll_by_keys(ui);
    CardGrid { name: "Term", count: GLOSSARY.len(), least_width: 330.0, tallest: 118.0 }.show(
        ui,
        |ui, index, _| {
            Prose::heading(GLOSSARY[index].name, HEADING).show(ui);
            Prose::new(GLOSSARY[index].meaning).size(LABEL).show(ui);
        },
    );
}
