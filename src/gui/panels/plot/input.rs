//! Pointing, panning and zooming, by mouse or by keyboard.

use eframe::egui::accesskit::Role;
use eframe::egui::{CursorIcon, InputState, Key, Response, Ui, WidgetInfo};
use egui_plot::PlotResponse;

use super::PlotView;
use crate::draw::plot::{MOST_SIZES, PlotPlace, PlotScene};
use crate::gui::widgets::{claim_arrows, focus_ring, pressed};
use crate::syntax::MAX_PILE;

impl PlotView {
    /// The sizes under the keyboard's cursor, or else under the pointer.
    pub(super) fn point(
        &mut self,
        ui: &Ui,
        plot: &PlotResponse<()>,
        scene: &PlotScene<'_>,
    ) -> Option<PlotPlace> {
        let response: &Response = &plot.response;
        let up = u64::from(scene.axes.len() == 2);
        self.cursor = claim_arrows(ui, response).then(|| {
            let [x, y] = self.cursor.unwrap_or_else(|| scene.sizes(scene.position));
            let step = |size: u64, more: Key, less: Key| {
                size.saturating_add_signed(pressed(ui, more) - pressed(ui, less)).min(MAX_PILE)
            };
            [step(x, Key::ArrowRight, Key::ArrowLeft), step(y, Key::ArrowUp, Key::ArrowDown) * up]
        });
        let hovered = response.hover_pos().filter(|_| !response.dragged()).map(|pointer| {
            ui.set_cursor_icon(CursorIcon::PointingHand);
            let point = plot.transform.value_from_position(pointer);
            [scene.windows[0].size_at(point.x), scene.windows[1].size_at(point.y) * up]
        });
        let pointed =
            self.cursor.filter(|_| !ui.input(|input| input.pointer.any_released())).or(hovered);
        response.widget_info(|| {
            let reading = scene.reading(pointed.unwrap_or_else(|| scene.sizes(scene.position)));
            WidgetInfo::labeled(
                Role::Figure,
                true,
                format!("Plot of P-positions. {}", reading.unwrap_or_default()),
            )
        });
        focus_ring(ui, response, response.rect, 4.0);
        pointed
    }

    /// Takes up this frame's dragging and zooming, and keeps the keyboard's cursor in view.
    pub(super) fn navigate(
        &mut self,
        ui: &Ui,
        plot: &PlotResponse<()>,
        scene: &PlotScene<'_>,
        mut zoom: f64,
        wheel_zooms: bool,
    ) {
        // A button's zoom is spread over a few frames.
        self.zooming += zoom.ln();
        let now = if self.zooming.abs() < 0.02 {
            self.zooming
        } else {
            self.zooming * (f64::from(ui.input(|input| input.stable_dt)) * 22.0).min(1.0)
        };
        (self.zooming, zoom) = (self.zooming - now, now.exp());
        let (bounds, most) = (plot.transform.bounds(), MOST_SIZES[scene.axes.len() - 1]);
        let pointer =
            plot.response.hover_pos().map(|pointer| plot.transform.value_from_position(pointer));
        if pointer.is_some() {
            let wheel = |input: &InputState| {
                if wheel_zooms { (input.smooth_scroll_delta.y / 200.0).exp() } else { 1.0 }
            };
            zoom *= f64::from(ui.input(|input| input.zoom_delta() * wheel(input)));
        }
        if self.cursor.is_some() {
            zoom *= 2f64.powi(
                (pressed(ui, Key::Plus) + pressed(ui, Key::Equals) - pressed(ui, Key::Minus))
                    as i32,
            );
        }
        let centre = self.cursor.unwrap_or_else(|| scene.sizes(scene.position));
        let mut windows = scene.windows;
        for (slot, window) in windows.iter_mut().enumerate().take(scene.axes.len()) {
            if plot.response.dragged() {
                *window = window.moved_to(bounds.min()[slot], bounds.max()[slot], most);
            }
            let wanted = window.coordinate(centre[slot]);
            if zoom != 1.0 {
                let about = pointer
                    .map_or(wanted.clamp(window.min, window.max), |point| [point.x, point.y][slot]);
                *window = window.zoomed(zoom, about, most);
            }
            if self.cursor.is_some() && !window.contains(centre[slot]) {
                *window = window.moved_to(
                    wanted - window.span() / 2.0,
                    wanted + window.span() / 2.0,
                    most,
                );
            }
        }
        if windows == scene.windows {
            self.zooming = 0.0;
        } else {
            self.moved = Some(windows);
            ui.request_repaint();
        }
    }
}
