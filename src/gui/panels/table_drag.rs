//! A drag on the table: across pieces it makes a move, and on a table that does not fit it pans.

use eframe::egui::accesskit::Role;
use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Pos2, Sense, Ui, WidgetInfo};

use super::move_picker::MovePicker;
use crate::figure::{Figure, Tag};
use crate::game::{Place, Played};
use crate::gui::widgets::{is_tap, rect_at, to_point};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum TableDrag {
    Moving,
    /// It began on the bare table, and goes by the last place that it crossed.
    Sweeping(Option<(usize, Place)>),
    Panning,
}

#[derive(Default)]
pub(super) struct Dragged {
    /// The place where it would end, or that the pointer is near.
    pub(super) over: Option<Tag>,
    pub(super) has_ended: bool,
    pub(super) played: Option<Played>,
}

/// The place under a point of a figure, or close by it.
fn place_at(figure: &Figure, point: kurbo::Point) -> Option<(usize, Place)> {
    let near = figure.spots.iter().filter(|spot| spot.rect.inset(spot.reach).contains(point));
    let places = near.filter_map(|spot| match spot.tag {
        Tag::Place { part, at } => Some((spot.rect.center().distance(point), part, at)),
        _ => None,
    });
    places.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, part, at)| (part, at))
}

/// Call it before the figure is shown, so that the figure's spots get the clicks.
pub(super) fn drag(
    ui: &Ui,
    corner: Pos2,
    (figure, can_pan): (&Figure, bool),
    kind: &mut Option<TableDrag>,
    picker: &mut MovePicker,
) -> Dragged {
    let table = ui.interact(
        rect_at(corner, figure.size.to_rect()),
        ui.scope_id().with("table"),
        Sense::CLICK | Sense::DRAG,
    );
    table.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "The table"));
    let place = |pos: Option<Pos2>| place_at(figure, to_point(pos? - corner.to_vec2()));
    if table.clicked() {
        let Some((part, at)) = place(table.interact_pointer_pos()) else {
            picker.click_beside();
            return Dragged { has_ended: true, ..Dragged::default() };
        };
        return Dragged {
            over: None,
            has_ended: true,
            played: picker.choose(part, at, is_tap(ui)),
        };
    }
    if table.drag_started() {
        let from = place(ui.input(|input| input.pointer.press_origin()));
        *kind = Some(match from {
            Some(_) => TableDrag::Moving,
            None if can_pan => TableDrag::Panning,
            None => TableDrag::Sweeping(None),
        });
        if let Some((part, at)) = from {
            picker.pick_up(part, at);
            ui.request_repaint();
        }
    }
    let here = place(table.interact_pointer_pos());
    match (*kind, table.dragged()) {
        (None, _) => {
            let over = place(table.hover_pos()).map(|(part, at)| Tag::Place { part, at });
            return Dragged { over, ..Dragged::default() };
        }
        (Some(TableDrag::Panning), true) => {
            ui.scroll_with_delta_animation(table.drag_delta(), ScrollAnimation::none());
        }
        (Some(TableDrag::Sweeping(last)), true) => {
            if let Some((part, at)) = here.filter(|_| last.is_none()) {
                picker.pick_up(part, at);
            }
            let last = here.or(last);
            *kind = Some(TableDrag::Sweeping(last));
            return Dragged {
                over: last.map(|(part, at)| Tag::Place { part, at }),
                ..Dragged::default()
            };
        }
        (Some(TableDrag::Moving), true) => {
            let over = here.filter(|&(part, at)| picker.can_drop(part, at));
            return Dragged {
                over: over.map(|(part, at)| Tag::Place { part, at }),
                ..Dragged::default()
            };
        }
        (Some(_), false) => {
            let played = match kind.take() {
                Some(TableDrag::Moving) => picker.drop_at(here),
                Some(TableDrag::Sweeping(last @ Some(_))) => picker.drop_at(last),
                _ => None,
            };
            return Dragged { over: None, has_ended: true, played };
        }
    }
    Dragged::default()
}
