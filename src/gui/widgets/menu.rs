//! Menus that drop from a button, and lines to choose from.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, CursorIcon, Event, FocusDirection, Key, Popup, PopupCloseBehavior, Rect, Response,
    ScrollArea, Sense, Ui, WidgetInfo, vec2,
};

use super::{focus_ring, pressed};
use crate::figure::Ink;
use crate::gui::theme::{CAPTION, CORNER, Inks, LABEL, font};

/// Shows `contents` while the menu of `button` is open.
pub(crate) fn menu(button: &Response, width: f32, contents: impl FnOnce(&mut Ui)) {
    let window = button.ctx.content_rect();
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

/// A line in a menu, with quieter `detail` to its right. Choosing it closes the menu.
pub(crate) fn menu_item(ui: &mut Ui, text: &str, detail: &str, is_current: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 28.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::MenuItem, true, is_current, text));
    if ui.is_rect_visible(rect) {
        if is_current || response.hovered() {
            ui.painter().rect_filled(
                rect,
                CORNER,
                ui.ink(if is_current { Ink::AccentWash } else { Ink::Control }),
            );
        }
        let (inside, ink) =
            (rect.shrink2(vec2(8.0, 0.0)), if is_current { Ink::Accent } else { Ink::Text });
        ui.painter().text(
            inside.left_center(),
            Align2::LEFT_CENTER,
            text,
            font(LABEL, false),
            ui.ink(ink),
        );
        ui.painter().text(
            inside.right_center(),
            Align2::RIGHT_CENTER,
            detail,
            font(CAPTION, false),
            ui.ink(Ink::Quiet),
        );
    }
    focus_ring(ui, &response, rect.shrink(3.0), CORNER);
    if response.clicked() {
        ui.close();
    }
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// A line in a list of choices, to be painted by the caller. Returns it, and whether it was chosen.
pub(crate) fn entry(
    ui: &mut Ui,
    height: f32,
    name: &str,
    is_current: bool,
    fill: Option<Ink>,
) -> (Rect, bool) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let response = ui
        .interact(rect, ui.scope_id().with(name), Sense::click())
        .on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_current, name));
    if let Some(fill) = fill.or(response.hovered().then_some(Ink::Page)) {
        ui.painter().rect_filled(rect, CORNER, ui.ink(fill));
    }
    focus_ring(ui, &response, rect.shrink(3.0), CORNER);
    (rect, response.clicked())
}
