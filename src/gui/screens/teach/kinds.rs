//! The editor's controls for what a page shows. Each kind of page says what they are.

use eframe::egui::Ui;

use crate::analysis::Cover;
use crate::game::Position;
use crate::gui::widgets::{Button, Look, menu, menu_item};
use crate::teach::page_kinds::{CATEGORIES, Setting};
use crate::teach::{Activity, Page};

/// The lines of a menu of the kinds that suit a position. Returns what the chosen one starts with.
pub(super) fn kinds(
    ui: &mut Ui,
    position: &Position,
    current: Option<&Activity>,
) -> Option<Activity> {
    let mut chosen = None;
    for category in CATEGORIES {
        let Some(first) = (category.choices)(position).into_iter().next() else { continue };
        let is_current = current.is_some_and(|activity| activity.category() == category);
        if menu_item(ui, category.name, category.purpose, is_current).clicked() && !is_current {
            chosen = Some(first);
        }
    }
    chosen
}

/// A button with a menu, whose `choices` are asked for only while it is open.
fn chooser(
    ui: &mut Ui,
    name: &str,
    current: &str,
    choices: impl FnOnce() -> Vec<(String, Activity)>,
) -> Option<Activity> {
    let mut chosen = None;
    menu(&Button::new(current).named(name).with_menu().show(ui), 260.0, |ui| {
        for (text, activity) in choices() {
            if menu_item(ui, &text, "", text == current).clicked() && text != current {
                chosen = Some(activity);
            }
        }
    });
    chosen
}

fn control(ui: &mut Ui, setting: Setting) -> Option<Activity> {
    match setting {
        Setting::Menu { name, current, choices } => chooser(ui, name, &current, || choices),
        Setting::Switch { name, is_on, toggled } => {
            Button::new(name).look(Look::Switch(is_on)).show(ui).clicked().then_some(toggled)
        }
        Setting::Button { name, pressed } => {
            Button::new(name).show(ui).clicked().then_some(pressed)
        }
    }
}

/// Returns the page if they have changed it.
pub(super) fn controls(ui: &mut Ui, page: &Page) -> Option<Page> {
    let category = page.activity.category();
    let mut chosen = None;
    let button = Button::new(category.name).named("Choose the kind of page").with_menu();
    menu(&button.show(ui), 290.0, |ui| chosen = kinds(ui, &page.position, Some(&page.activity)));

    if let Some(detail) = page.activity.detail() {
        let labelled = |activity: Activity| (activity.detail().unwrap_or_default(), activity);
        let choices = || (category.choices)(&page.position).into_iter().map(labelled).collect();
        chosen = chooser(ui, "What the page shows", &detail, choices).or(chosen);
    }
    for setting in page.activity.settings() {
        chosen = control(ui, setting).or(chosen);
    }

    let is_hiding = page.cover.is_on();
    let hide = Button::new("Hide answers")
        .named("Hide the answers on this page")
        .look(Look::Switch(is_hiding));
    if !page.activity.is_task() && page.activity.has_picture() && hide.show(ui).clicked() {
        return Some(Page { cover: Cover::new(!is_hiding), ..page.clone() });
    }
    Some(Page { activity: chosen?, cover: Cover::new(is_hiding), ..page.clone() })
}
