//! Menus that drop from a button, and lines to choose from.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, Color32, CursorIcon, Event, FocusDirection, Key, Popup, PopupCloseBehavior, Response,
    ScrollArea, Sense, Ui, WidgetInfo, vec2,
};

use super::{Button, Look, Prose, focus_ring, inset, line, pressed};
use crate::figure::Ink;
use crate::gui::theme::{CORNER, Inks, LABEL};

/// Shows `contents` while the menu of `button` is open.
pub(crate) fn menu(button: &Response, width: f32, contents: impl FnOnce(&mut Ui)) {
    let window = button.ctx.content_rect();
    let width = width.min(window.width() - 24.0);
    let room = (window.bottom() - button.rect.bottom()).max(button.rect.top()) - 32.0;
    let popup = Popup::from_toggle_button_response(button)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let shown = popup.gap(4.0).width(width).show(|ui| {
        // Left to itself, egui would let these keys reach the controls that the menu covers.
        for (key, direction) in
            [(Key::ArrowDown, FocusDirection::Next), (Key::ArrowUp, FocusDirection::Previous)]
        {
            if pressed(ui, key) > 0 {
                ui.memory_mut(|memory| {
                    memory.surrender_focus(button.id);
                    memory.move_focus(direction);
                });
            }
        }
        ui.set_width(width);
        ui.spacing_mut().item_spacing.y = 2.0;
        ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, contents);
    });
    let is_closed =
        shown.is_some() && !Popup::is_id_open(&button.ctx, Popup::default_response_id(button));
    if is_closed
        && button
            .ctx
            .input(|input| input.events.iter().any(|event| matches!(event, Event::Key { .. })))
    {
        button.request_focus();
    }
}

/// Asks, under `button`, before something is done that cannot be undone. Returns whether it is to be.
pub(crate) fn confirmed(button: &Response, warning: &str, yes: &str) -> bool {
    let mut is_sure = false;
    menu(button, 300.0, |ui| {
        Prose::new(warning).size(LABEL).show(ui);
        ui.add_space(6.0);
        line(ui, "confirm", |ui| {
            is_sure = Button::new(yes).look(Look::Primary).show(ui).clicked();
            if Button::new("Cancel").show(ui).clicked() || is_sure {
                ui.close();
            }
        });
    });
    is_sure
}

/// A line in a menu, with quieter `detail` to its right. Choosing it closes the menu.
pub(crate) fn menu_item(ui: &mut Ui, text: &str, detail: &str, is_current: bool) -> Response {
    let (room, ink) =
        (ui.available_width() - 16.0, if is_current { Ink::Accent } else { Ink::Text });
    let [words, aside] = [Prose::new(text).size(LABEL).ink(ink), Prose::caption(detail)]
        .map(|prose| prose.close_set(ui, room));
    let is_one_line = detail.is_empty() || words.size().x + 12.0 + aside.size().x <= room;
    let height = words.size().y + if is_one_line { 0.0 } else { aside.size().y };
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height + 10.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::MenuItem, true, is_current, text));
    if ui.is_rect_visible(rect) {
        if is_current || response.hovered() {
            ui.painter().rect_filled(
                rect,
                CORNER,
                ui.ink(if is_current { Ink::AccentWash } else { Ink::Control }),
            );
        }
        let inside = rect.shrink2(vec2(8.0, 5.0));
        let align = if is_one_line { Align2::RIGHT_CENTER } else { Align2::LEFT_BOTTOM };
        ui.painter().galley(inside.min, words, Color32::PLACEHOLDER);
        ui.painter().galley(
            align.align_size_within_rect(aside.size(), inside).min,
            aside,
            Color32::PLACEHOLDER,
        );
    }
    focus_ring(ui, &response, rect.shrink(3.0), CORNER);
    if response.clicked() {
        ui.close();
    }
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// A heading over some lines of a menu.
pub(crate) fn menu_heading(ui: &mut Ui, text: &str) {
    ui.add_space(4.0);
    inset(ui, text, [8.0; 2], |ui| Prose::caption(text).show(ui));
}
