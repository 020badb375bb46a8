//! The plot of P-positions: two piles against each other, or one pile's value against its size.

mod controls;
mod marks;
mod overlay;
mod window;

use std::ops::RangeInclusive;
use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::{CursorIcon, Id, Key, Rect, Response, Ui, WidgetInfo, vec2};
use egui_plot::{AxisHints, Plot, PlotResponse};

use super::{NO_PILES, WAITING};
use crate::explain::{Axis, Grid};
use crate::figure::{Ink, Rich, words};
use crate::game::{Nimber, Position};
use crate::gui::desk::Desk;
use crate::gui::document::Cause;
use crate::gui::engine::Question;
use crate::gui::theme::{CAPTION, Inks, font};
use crate::gui::widgets::{
    Cut, Prose, claim_arrows, focus_ring, pending, placeholder, pressed, text_width, within,
};
use crate::solve::{Budget, Solved, Solver};
use crate::syntax::MAX_PILE;
use marks::{Marks, Palette};
use overlay::{Overlay, Place};
use window::Window;

/// The most sizes along an axis, with one pile and with two.
const MOST: [f64; 2] = [4300.0, 540.0];
/// Up to this size the plot starts at 0; beyond it, it shows the sizes round about.
const FROM_ZERO: u64 = 255;

#[derive(Clone, PartialEq)]
struct Values(Position, Vec<(Axis, RangeInclusive<u64>)>);

impl Question for Values {
    type Answer = Grid;

    fn answer(&self, solver: &mut Solver, budget: &Budget) -> Solved<Grid> {
        Grid::new(&self.0, &self.1, solver, budget)
    }
}

#[derive(Default)]
pub(crate) struct PlotView {
    /// Which of the position's axes go across and up.
    axes: [usize; 2],
    by_value: bool,
    /// Where the user has panned or zoomed to. Until then the plot follows the position.
    moved: Option<[Window; 2]>,
    /// The last size in view when following. Through one edition it only grows.
    end: u64,
    edition: u64,
    /// The sizes that the keyboard has moved to.
    cursor: Option<Place>,
    marks: Marks,
}

/// What one frame of the plot is made from.
struct Scene<'a> {
    position: &'a Position,
    axes: Vec<Axis>,
    grid: Arc<Grid>,
    windows: [Window; 2],
    palette: Palette,
}

impl Scene<'_> {
    fn sizes(&self, position: &Position) -> Place {
        [0, 1].map(|slot| self.axes.get(slot).map_or(0, |axis| axis.get(position)))
    }

    fn position_at(&self, sizes: Place) -> Position {
        self.axes
            .iter()
            .zip(sizes)
            .fold(self.position.clone(), |position, (axis, size)| axis.set(&position, size))
    }

    /// Where another position is plotted, if it differs from this one only along the axes.
    fn place_of(&self, other: &Position) -> Option<Place> {
        let (ours, theirs) = (self.position.parts(), other.parts());
        let comparable =
            ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(a, b)| a.rules == b.rules);
        let sizes = comparable
            .then(|| self.sizes(other))
            .filter(|&sizes| self.position_at(sizes) == *other)?;
        Some(self.place(sizes))
    }

    fn place(&self, [x, y]: Place) -> Place {
        if self.axes.len() == 2 {
            [x, y]
        } else {
            [x, self.grid.get(x, 0).map_or(0, |value| value.0)]
        }
    }

    fn reading(&self, [x, y]: Place) -> Option<String> {
        let value = self.grid.get(x, y)?;
        let [x, y, number] = [x, y, value.0].map(|n| words::ending(&n.to_string(), 7));
        Some(match self.axes.len() {
            1 => format!("Size {x}: {}, value {number}", value.outcome()),
            _ => format!("({x}, {y}): {}, nim-sum {number}", value.outcome()),
        })
    }
}

impl PlotView {
    /// `wheel_zooms` is false where the wheel must scroll the page.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        header: Rect,
        mut body: Rect,
        desk: &mut Desk<'_>,
        wheel_zooms: bool,
    ) {
        let position = desk.position;
        let all = Axis::all(position);
        if all.is_empty() || desk.solution.is_err() {
            desk.say_at(ui, "title", header, Prose::new(Rich::strong("P-positions")));
            return placeholder(ui, body, if all.is_empty() { NO_PILES } else { WAITING });
        }
        if std::mem::replace(&mut self.edition, desk.edition) != desk.edition {
            (self.moved, self.end, self.cursor) = (None, 0, None);
        }
        if self.axes[0] == self.axes[1] || self.axes.iter().any(|&index| index >= all.len()) {
            self.axes = [0, 1];
        }
        let zoom = self.header(ui, header, desk);
        let legend = body.cut_top(if body.width() < 300.0 { 32.0 } else { 18.0 });
        self.footer(ui, body.cut_bottom(28.0), position, &all);
        body = body.shrink2(vec2(0.0, 4.0));

        let axes: Vec<Axis> =
            self.axes.iter().filter_map(|&index| all.get(index).copied()).collect();
        let mut windows = self.moved.unwrap_or_else(|| self.home(position, &axes));
        let ranges = axes.iter().copied().zip(windows.map(Window::sizes)).collect();
        let grid = match desk.engine.ask(Values(position.clone(), ranges)) {
            Ok(grid) => grid,
            Err(waiting) => {
                return pending(ui, "the plot", body.cut_top(48.0), &waiting, desk.engine);
            }
        };
        let values = || grid.cells().map(|(.., value)| value);
        if axes.len() == 1 {
            let (least, most) = values().fold((u64::MAX, 0), |(least, most), value| {
                (least.min(value.0), most.max(value.0))
            });
            windows[1] = Window::showing(if least > FROM_ZERO { least } else { 0 }, most.max(3));
        }
        let palette = Palette::new(ui, self.by_value.then(|| values().max().unwrap_or_default()));
        let key = controls::legend(
            position,
            &axes,
            palette.top,
            values().any(|value| value == Nimber::ZERO),
        );
        desk.say_at(ui, "legend", legend, Prose::caption(key));

        let scene = Scene { position, axes, grid, windows, palette };
        let plot = self.plot(ui, body, &scene);
        let pointed = self.point(ui, &plot, &scene);
        self.overlay(ui, &plot, &scene, pointed, desk);
        if let Some(sizes) = pointed {
            desk.preview(scene.position_at(sizes));
            if plot.response.clicked() {
                desk.edit(scene.position_at(sizes), Cause::Nudge);
            }
        }
        self.navigate(ui, &plot, &scene, zoom, wheel_zooms);
    }

    /// The windows that show the position.
    fn home(&mut self, position: &Position, axes: &[Axis]) -> [Window; 2] {
        let sizes = [axes[0], axes[axes.len() - 1]].map(|axis| axis.get(position));
        let largest = sizes[0].max(sizes[1]);
        if largest > FROM_ZERO {
            return sizes.map(|size| Window::block_of(size, 32));
        }
        self.end = self.end.max((largest + 1).next_power_of_two() - 1).max(15);
        [Window::showing(0, self.end); 2]
    }

    fn plot(&mut self, ui: &mut Ui, mut rect: Rect, scene: &Scene<'_>) -> PlotResponse<()> {
        let (windows, is_pair) = (scene.windows, scene.axes.len() == 2);
        if is_pair {
            // Nearly square, or the diagonals that matter would lean.
            let size = rect.size().min(vec2(rect.height(), rect.width()) * 1.25);
            rect = Rect::from_center_size(rect.center(), size);
        }
        let tick = |window: Window, coordinate: f64| {
            words::ending(&window.size_at(coordinate).to_string(), 5)
        };
        let hints = |slot: usize| {
            let hints = if slot == 0 { AxisHints::new_x() } else { AxisHints::new_y() };
            let name = scene.axes.get(slot).map_or("value".into(), |axis| {
                if is_pair { axis.name(scene.position) } else { "size".into() }
            });
            let name = eframe::egui::RichText::new(words::capitalised(&name))
                .size(CAPTION)
                .color(ui.ink(Ink::Quiet));
            let hints = if rect.height() > 240.0 || !is_pair { hints.label(name) } else { hints };
            let formatter = move |mark: egui_plot::GridMark, _: &RangeInclusive<f64>| {
                tick(windows[slot], mark.value)
            };
            vec![
                hints
                    .formatter(formatter)
                    .label_spacing(1.0..=2.0)
                    .tick_label_color(ui.ink(Ink::Quiet))
                    .tick_label_font(font(CAPTION, false)),
            ]
        };
        let pitch = [0, 1].map(|slot| f64::from(rect.size()[slot] - 36.0) / windows[slot].span());
        let least_step = 46.0 / pitch[0].min(if is_pair { pitch[1] } else { f64::MAX });
        let plot = Plot::new("plot")
            .id(Id::unique("plot"))
            .width(rect.width())
            .height(rect.height())
            .custom_x_axes(hints(0))
            .custom_y_axes(hints(1))
            .x_grid_spacer(move |_| windows[0].marks(least_step))
            .y_grid_spacer(move |_| {
                windows[1].marks(if is_pair { least_step } else { 28.0 / pitch[1] })
            })
            .grid_color(ui.ink(Ink::Line))
            .grid_fade(0.0)
            .show_background(false)
            .show_x(false)
            .show_y(false)
            .allow_drag([true, is_pair])
            .allow_zoom(false)
            .allow_scroll(false)
            .allow_boxed_zoom(false)
            .allow_axis_zoom_drag(false)
            .allow_double_click_reset(false);
        plot.show(&mut within(ui, "plot", rect), |plot| {
            plot.set_plot_bounds_x(windows[0].min..=windows[0].max);
            plot.set_plot_bounds_y(windows[1].min..=windows[1].max);
            match is_pair {
                true => self.marks.positions(
                    plot,
                    &scene.grid,
                    windows,
                    scene.palette,
                    pitch[0].min(pitch[1]),
                ),
                false => marks::values(plot, &scene.grid, windows, scene.palette, pitch[0]),
            }
        })
    }

    /// The sizes under the keyboard's cursor, or else under the pointer.
    fn point(&mut self, ui: &Ui, plot: &PlotResponse<()>, scene: &Scene<'_>) -> Option<Place> {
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

    fn overlay(
        &self,
        ui: &mut Ui,
        plot: &PlotResponse<()>,
        scene: &Scene<'_>,
        pointed: Option<Place>,
        desk: &Desk<'_>,
    ) {
        let Ok(solution) = &desk.solution else { return };
        let mut overlay = Overlay::new(&plot.transform, scene.windows);
        let sizes = scene.sizes(scene.position);
        let here = if scene.axes.len() == 2 { sizes } else { [sizes[0], solution.sum.0] };
        if scene.axes.len() == 2 {
            overlay.numbers(&scene.grid, scene.palette);
        }
        let on_axes =
            scene.axes.iter().flat_map(|axis| solution.winning_moves_in(axis.part).iter().take(32));
        for mv in on_axes {
            if let Some(place) = scene.place_of(&scene.position.after(mv)) {
                overlay.arrow(here, place, desk.links.is_lit(&mv.tag()));
            }
        }
        overlay.here(ui, here, solution.sum == Nimber::ZERO);
        let linked = desk.links.previewed().and_then(|other| scene.place_of(other));
        if let Some(place) = pointed.map(|sizes| scene.place(sizes)).or(linked) {
            overlay.ring(place);
        }
        if let Some((sizes, text)) = pointed.and_then(|sizes| Some((sizes, scene.reading(sizes)?)))
        {
            overlay.reading(scene.place(sizes), &text, text_width(ui, &text, CAPTION, false));
        }
        overlay.paint(ui);
    }

    /// Takes up this frame's dragging and zooming, and keeps the keyboard's cursor in view.
    fn navigate(
        &mut self,
        ui: &Ui,
        plot: &PlotResponse<()>,
        scene: &Scene<'_>,
        mut zoom: f64,
        wheel_zooms: bool,
    ) {
        let (bounds, most) = (plot.transform.bounds(), MOST[scene.axes.len() - 1]);
        let pointer =
            plot.response.hover_pos().map(|pointer| plot.transform.value_from_position(pointer));
        if pointer.is_some() {
            let wheel = |input: &eframe::egui::InputState| {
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
        if windows != scene.windows {
            self.moved = Some(windows);
            ui.request_repaint();
        }
    }
}
