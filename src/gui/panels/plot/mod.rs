//! The plot of P-positions: two piles against each other, or one pile's value against its size.

mod controls;
mod decorate;
mod input;
mod marks;
mod tiles;

use std::ops::RangeInclusive;
use std::sync::Arc;

use eframe::egui::{Id, Rect, Ui, vec2};
use egui_plot::{AxisHints, GridMark, Plot, PlotResponse};
use itertools::Itertools;
use marks::Palette;
use tiles::Tiles;

use super::{GuessView, NO_PILES, WAITING};
use crate::analysis::{Axis, Grid, MarksOf, PlotSubject, Secret, Shown};
use crate::draw::plot::{AxesOf, FROM_ZERO, PlotPlace, PlotScene, SPARSE, Window};
use crate::figure::Ink;
use crate::game::{Outcome, Position};
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::panels::Placement;
use crate::gui::panels::panel::Panel;
use crate::gui::theme::{BODY, CAPTION, Inks, font};
use crate::gui::widgets::{
    Needs, Prose, column, fill, is_scrolled, line, placeholder, steady, text_width, within,
};
use crate::view::{PlotSettings, View};

#[derive(Default)]
pub(crate) struct PlotView {
    /// Which of the position's axes go across and up.
    axes: [usize; 2],
    /// Whether a lesson chose them. Otherwise each new position opens on some P.
    has_own_axes: bool,
    by_value: bool,
    /// Where the user has panned or zoomed to. Until then the plot follows the position.
    moved: Option<[Window; 2]>,
    /// The last size in view when following. Through one edition it only grows.
    end: u64,
    edition: Option<u64>,
    /// The position that a guess last put in view.
    guessed: Option<Position>,
    /// The sizes that the keyboard has moved to.
    cursor: Option<PlotPlace>,
    /// The sizes that were pointed at in the last frame, and the zoom that is still to come, as a logarithm.
    pointed: Option<PlotPlace>,
    zooming: f64,
    tiles: Tiles,
    last: Option<(PlotSubject, Arc<Grid>)>,
}

impl PlotView {
    /// While there is a `guess`, the plot is of its game, and a click marks a position for it.
    pub(super) fn show_with(
        &mut self,
        ui: &mut Ui,
        place: Placement,
        mut guess: Option<&mut GuessView>,
        cx: &mut ViewContext<'_>,
    ) {
        ui.spacing_mut().item_spacing.y = 4.0;
        let subject = guess.as_ref().and_then(|guess| guess.subject(cx.position));
        guess.take_if(|_| subject.is_none());
        let position = subject.as_ref().unwrap_or(cx.position);
        let is_argued = guess.as_ref().is_some_and(|guess| guess.argues_about(cx.position));
        if self.guessed != subject && !is_argued {
            (self.guessed, self.end) = (subject.clone(), 0);
        }
        let all = Axis::all(position);
        if all.is_empty() || cx.solution.is_err() {
            if !place.is_tab {
                cx.say(ui, Prose::heading("P-positions", BODY));
            }
            let why = match position.parts() {
                [] => NO_PILES,
                _ if all.is_empty() => {
                    "This game has no numbers to vary. Add a pile to plot it against."
                }
                _ => WAITING,
            };
            return placeholder(ui, why);
        }
        let before = self.edition.replace(cx.edition);
        if before.is_some_and(|edition| edition != cx.edition) {
            (self.moved, self.end, self.cursor, self.has_own_axes) = (None, 0, None, false);
        }
        if before != self.edition && !self.has_own_axes {
            let chosen = cx.ask(AxesOf::plot(position)).ok().and_then(Shown::open);
            self.axes = chosen.map_or([0, 1], |axes| *axes);
        }
        if self.axes[0] == self.axes[1] || self.axes.iter().any(|&index| index >= all.len()) {
            self.axes = [0, 1];
        }
        let (zoom, legend) = self.header(ui, place, cx);
        let body = fill(ui, Needs::new(130.0, 300.0));

        let axes: Vec<Axis> =
            self.axes.iter().filter_map(|&index| all.get(index).copied()).collect();
        // A move may raise a number, and its arrow must end in view.
        let solution = cx
            .solution
            .as_ref()
            .ok()
            .and_then(|it| it.whole().open())
            .filter(|_| subject.is_none());
        for mv in solution.iter().flat_map(|it| it.winning_moves.iter().take(8)) {
            let there = Axis::numbers_of(&axes, &position.after(mv), position).unwrap_or_default();
            let largest = there.into_iter().max().filter(|&largest| largest <= FROM_ZERO);
            self.end = self.end.max(Window::end_for([largest.unwrap_or(0); 2]));
        }
        let windows = self.moved.unwrap_or_else(|| self.home(position, &axes));
        let marks = match cx.ask(MarksOf(position, &axes)) {
            Ok(marks) => marks,
            Err(waiting) => return cx.pending_at(ui, "the plot", body, &waiting),
        };
        let is_hidden = marks.is_hidden();
        // In a small card the plot needs the room, and Expand leads to its controls.
        if is_hidden || !place.can_expand {
            line(ui, "axes", |ui| {
                if !place.can_expand {
                    self.footer(ui, position, &all, is_hidden);
                }
                if is_hidden {
                    cx.uncover(ui, "the plot", [Secret::Plot]);
                }
            });
        }
        let by_value = self.by_value && !position.is_misere() && !is_hidden;
        let plotted = PlotSubject::new(position, &axes, by_value);
        let is_dense = windows[0].span() > SPARSE[axes.len() - 1];
        let sizes = if is_dense {
            self.pointed.map(|sizes| sizes.map(|size| size..=size))
        } else {
            Some(windows.map(Window::sizes))
        };
        let reply = sizes.map(|sizes| cx.ask(plotted.grid(sizes)));
        // While a new stretch is worked out, the last one of the same plot is still true.
        self.last.take_if(|(last, _)| {
            is_hidden || (&last.held, &last.axes) != (&plotted.held, &plotted.axes)
        });
        self.last = reply
            .clone()
            .and_then(|reply| reply.ok()?.open())
            .map(|grid| (plotted.clone(), grid))
            .or(self.last.take());
        let mut waiting = reply.and_then(Result::err).filter(|_| !is_dense);
        let grid = self.last.as_ref().map(|(_, grid)| Arc::clone(grid));
        let is_tiled = !is_hidden && (is_dense || (by_value && axes.len() == 2));
        if is_tiled {
            let side = if axes.len() == 1 { body.width() } else { body.size().min_elem() };
            let pitch =
                f64::from((side - 40.0).max(40.0) * ui.pixels_per_point()) / windows[0].span();
            waiting = self.tiles.update(ui, &plotted, windows, pitch, cx).or(waiting);
        }
        if let Some(waiting) = waiting.as_ref().filter(|_| !is_dense && grid.is_none()) {
            return cx.pending_at(ui, "the plot", body, waiting);
        }

        // Just past a power of two the values double, which would wash out all the rest.
        let is_featured =
            |x: u64, y: u64| axes.len() == 1 || (windows[0].features(x) && windows[1].features(y));
        let heights = if is_dense {
            self.tiles.heights()
        } else {
            let cells = grid.iter().flat_map(|grid| grid.cells());
            let in_view = cells.filter(|&(x, y, _)| is_featured(x, y));
            in_view.map(|(.., cell)| cell.height()).minmax().into_option()
        };
        let heights = heights.filter(|_| !is_hidden);
        let mut scene = PlotScene { position, axes, grid, is_dense, marks, windows, top: None };
        scene.fit_scales(heights, by_value);
        let say = |ui: &mut Ui, cx: &mut ViewContext<'_>| {
            if let Some(waiting) = &waiting {
                return cx.pending(ui, "the plot", waiting);
            }
            let axes = &scene.axes;
            let has_p =
                heights.is_none_or(|(least, _)| least == 0) && (is_dense || scene.has(Outcome::P));
            let key = match &guess {
                Some(guess) if !is_argued => {
                    controls::guess_legend(is_hidden, guess.refutation().is_some(), position, axes)
                }
                _ if is_hidden => controls::hidden_legend(),
                _ => controls::legend(&scene, by_value, has_p),
            };
            cx.say(ui, Prose::caption(key));
        };
        column(ui, controls::LEGEND, legend, |ui| {
            steady(ui, "legend", cx.edition, 0.0, |ui| say(ui, cx))
        });
        let plot = self.plot(ui, body, &scene);
        let pointed = self.point(ui, &plot, &scene);
        if std::mem::replace(&mut self.pointed, pointed) != pointed && is_dense {
            ui.request_repaint();
        }
        decorate::decorate(ui, &plot, &scene, pointed, guess.as_deref(), cx);
        if let Some((sizes, there)) =
            pointed.and_then(|sizes| Some((sizes, scene.position_at(sizes)?)))
        {
            match (guess.filter(|_| !is_argued), plot.response.clicked()) {
                (Some(guess), true) => guess.toggle(ui, &there),
                (Some(_), false) => {}
                (None, true) if scene.hides(sizes) => cx.lift(Secret::Outcome(there)),
                (None, true) => cx.edit(there, Cause::Nudge),
                (None, false) => cx.preview(there),
            }
        }
        self.navigate(ui, &plot, &scene, zoom, !is_scrolled(ui));
    }

    /// The windows that show the position.
    fn home(&mut self, position: &Position, axes: &[Axis]) -> [Window; 2] {
        let sizes = [axes[0], axes[axes.len() - 1]].map(|axis| axis.get(position));
        self.end = if sizes.iter().all(|&size| size <= FROM_ZERO) {
            self.end.max(Window::end_for(sizes))
        } else {
            self.end
        };
        Window::home(sizes, self.end)
    }

    fn plot(&mut self, ui: &mut Ui, mut rect: Rect, scene: &PlotScene<'_>) -> PlotResponse<()> {
        let (windows, is_pair) = (scene.windows, scene.axes.len() == 2);
        // The last number along the bottom may stand out past the end of the axis.
        rect.max.x -= if windows[0].ends()[1] > 999 { 12.0 } else { 0.0 };
        if is_pair {
            // Nearly square, or the diagonals that matter would lean.
            let size = rect.size().min(vec2(rect.height(), rect.width()) * 1.25);
            rect = Rect::from_center_size(rect.center(), size);
        }

        let palette = Palette::new(ui, scene.top);
        let tick =
            move |slot: usize, coordinate: f64| scene.tick(slot, windows[slot].size_at(coordinate));
        let hints = |slot: usize| {
            let hints = if slot == 0 { AxisHints::new_x() } else { AxisHints::new_y() };
            let name = eframe::egui::RichText::new(scene.axis_name(slot))
                .size(CAPTION)
                .color(ui.ink(Ink::Quiet));
            // Left to itself, the plot would learn how much room its axes need a frame too late.
            let ticks = match slot {
                0 => 16.0,
                _ => text_width(ui, &tick(1, windows[1].max), CAPTION, false) + 4.0,
            };
            let hints = match rect.height() > 240.0 || !is_pair {
                true => hints.label(name).min_thickness(ticks + 20.0),
                false => hints.min_thickness(ticks),
            };
            let formatter = move |mark: GridMark, _: &RangeInclusive<f64>| tick(slot, mark.value);
            vec![
                hints
                    .formatter(formatter)
                    .label_spacing(1.0..=2.0)
                    .tick_label_color(ui.ink(Ink::Quiet))
                    .tick_label_font(font(CAPTION, false)),
            ]
        };
        let pitch = [0, 1].map(|slot| f64::from(rect.size()[slot] - 36.0) / windows[slot].span());
        let least_step = 52.0 / pitch[0].min(if is_pair { pitch[1] } else { f64::MAX });
        let plot = Plot::new("plot")
            .id(Id::unique("plot"))
            .width(rect.width())
            .height(rect.height())
            .custom_x_axes(hints(0))
            .custom_y_axes(hints(1))
            .x_grid_spacer(move |_| grid_marks(windows[0], least_step))
            .y_grid_spacer(move |_| {
                grid_marks(windows[1], if is_pair { least_step } else { 28.0 / pitch[1] })
            })
            .show_grid(scene.is_ruled())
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
            match scene.sparse() {
                _ if scene.marks.is_hidden() => marks::hidden(plot, scene, palette, pitch[0]),
                Some(grid) if !is_pair => marks::values(plot, grid, windows, palette, pitch[0]),
                Some(grid) if scene.top.is_none() => {
                    marks::positions(plot, grid, windows, palette, pitch[0].min(pitch[1]))
                }
                _ => self.tiles.draw(plot, windows, palette, is_pair),
            }
        })
    }
}

fn grid_marks(window: Window, least_step: f64) -> Vec<GridMark> {
    let mark =
        |size: u64| GridMark { value: window.coordinate(size), step_size: least_step.max(1.0) };
    window.marks(least_step).into_iter().map(mark).collect()
}

impl Panel for PlotView {
    fn view(&self) -> View {
        View::Plot(PlotSettings {
            is_compact: false,
            by_value: self.by_value,
            axes: Some(self.axes).filter(|&axes| axes != [0, 1] && axes[0] != axes[1]),
            range: self.moved.map(|windows| windows.map(Window::ends)),
        })
    }

    fn set(&mut self, view: &View, position: &Position) {
        let View::Plot(settings) = view else { return };
        let all = Axis::all(position);
        (self.by_value, self.axes, self.edition) =
            (settings.by_value, settings.indices(&all), None);
        self.has_own_axes = true;
        self.moved = settings.windows(all.len().clamp(1, 2));
    }

    fn show(&mut self, ui: &mut Ui, place: Placement, cx: &mut ViewContext<'_>) {
        self.show_with(ui, place, None, cx);
    }
}
