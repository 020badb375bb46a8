//! A row of tabs that fits any width.

use eframe::egui::{Ui, vec2};

use super::{Button, Icon, Look, menu, menu_item, row, strip};
use crate::gui::theme::CONTROL;

pub(crate) struct Tab<'a, T> {
    pub(crate) value: T,
    pub(crate) name: &'a str,
    /// What it says as the room gets less.
    pub(crate) texts: [&'a str; 3],
}

impl<'a, T> Tab<'a, T> {
    pub(crate) fn new(value: T, name: &'a str) -> Self {
        Self { value, name, texts: [name; 3] }
    }
}

/// Tabs get shorter to fit, and then the last ones go in a menu. Returns the one that is chosen.
pub(crate) fn tabs<T: Copy + PartialEq>(
    ui: &mut Ui,
    current: Option<T>,
    all: &[Tab<'_, T>],
) -> Option<T> {
    let room = strip(ui, CONTROL);
    let button = |tab: &Tab<'_, T>, (text, padding): (usize, f32)| {
        Button::new(tab.texts[text])
            .named(tab.name)
            .look(Look::Tab(current == Some(tab.value)))
            .padding(padding)
    };
    let mut shown: Vec<_> = all.iter().collect();
    let width = |shown: &[&Tab<'_, T>], form| {
        shown.iter().map(|tab| button(tab, form).width(ui)).sum::<f32>()
    };
    let tightest = (2, 6.0);
    let form = [(0, 11.0), (0, 8.0), (1, 10.0), (1, 7.0), (2, 9.0), tightest]
        .into_iter()
        .find(|&form| width(&shown, form) <= room.width());
    let more = Button::icon(Icon::Down, "More tabs");
    let mut rest = Vec::new();
    while form.is_none()
        && width(&shown, tightest) + more.width(ui) > room.width()
        && let Some(last) = shown.iter().rposition(|tab| Some(tab.value) != current)
    {
        rest.insert(0, shown.remove(last));
    }
    let (ui, mut chosen) = (&mut row(ui, "tabs", room), None);
    ui.spacing_mut().item_spacing.x = 0.0;
    for tab in shown {
        let button = button(tab, form.unwrap_or(tightest));
        let (_, rect) = ui.allocate_space(vec2(button.width(ui), CONTROL));
        if button.at(ui, ui.scope_id().with(tab.name), rect).clicked() {
            chosen = Some(tab.value);
        }
    }
    if !rest.is_empty() {
        menu(&more.show(ui), 180.0, |ui| {
            for tab in rest {
                if menu_item(ui, tab.name, "", false).clicked() {
                    chosen = Some(tab.value);
                }
            }
        });
    }
    chosen
}
