//! The way back to homework that has been begun at this machine. It names no pupil.

use eframe::egui::Ui;

use crate::figure::words;
use crate::gui::action::Action;
use crate::gui::context::ViewContext;
use crate::gui::widgets::{Button, menu, menu_heading, menu_item};
use crate::teach::Lesson;

pub(super) fn homework_menu(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let lessons = cx.progress.books.lessons();
    if lessons.is_empty() {
        return;
    }
    menu(&Button::new("Homework").with_menu().show(ui), 300.0, |ui| {
        menu_heading(ui, "Begun at this device");
        for kept in lessons.values() {
            let is_chosen = menu_item(ui, &words::both_ends(&kept.title, 60), "", false).clicked();
            if is_chosen && let Ok(lesson) = Lesson::read(kept.file.as_bytes()) {
                cx.actions.push(Action::OpenHomework(Box::new(lesson)));
            }
        }
    });
}
