//! Drawing over a slide by hand.

use eframe::egui::accesskit::Role;
use eframe::egui::{CursorIcon, Event, Pos2, Rect, Sense, Ui, WidgetInfo};

use crate::figure::{Hue, Ink, words};
use crate::gui::theme::Inks;

/// Paints the strokes and, while the pen `is_held`, adds to them. Their places run from 0 to 1.
pub(super) fn draw(ui: &Ui, slide: Rect, strokes: &mut Vec<Vec<Pos2>>, is_held: bool) {
    if is_held {
        let response = ui.interact(slide, ui.scope_id().with("pen"), Sense::DRAG);
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Figure,
                true,
                format!("Drawing, with {}", words::count(strokes.len(), "stroke")),
            )
        });
        let share = |at: Pos2| ((slide.clamp(at) - slide.min) / slide.size()).to_pos2();
        if response.drag_started() && ui.current_pass_index() == 0 {
            strokes.push(Vec::from_iter(ui.input(|input| input.pointer.press_origin()).map(share)));
        }
        // A quick hand moves many times in one frame.
        let moved = |event: &Event| {
            if let Event::PointerMoved(at) = event { Some(share(*at)) } else { None }
        };
        if response.dragged()
            && !response.drag_started()
            && let Some(stroke) = strokes.last_mut()
        {
            ui.input(|input| stroke.extend(input.events.iter().filter_map(moved)));
            stroke.dedup();
        }
        response.on_hover_cursor(CursorIcon::Crosshair);
    }
    let pen = ui.stroke((slide.height() / 170.0).max(3.0), Ink::Paint(Hue::Red));
    for stroke in strokes {
        let points: Vec<Pos2> = stroke.iter().map(|at| slide.lerp_inside(at.to_vec2())).collect();
        for &end in points.first().into_iter().chain(points.last()) {
            ui.painter().circle_filled(end, pen.width / 2.0, pen.color);
        }
        ui.painter().line(points, pen);
    }
}
