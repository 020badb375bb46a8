//! The marks of the plot, and their colours.

use eframe::egui::{Color32, Ui};
use egui_plot::{PlotUi, Points};

use crate::analysis::{Cell, Grid, Pixel};
use crate::draw::plot::{Window, value_radius};
use crate::figure::Ink;
use crate::game::Nimber;
use crate::gui::panels::plot::PlotScene;
use crate::gui::theme::colour;

/// Closer than this, in points, dots would run together.
const DOT_PITCH: f64 = 4.5;

/// The colours of the values in view.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Palette {
    is_dark: bool,
    /// The largest value, if the other values are told apart at all.
    pub(super) top: Option<Nimber>,
}

impl Palette {
    pub(super) fn new(ui: &Ui, top: Option<Nimber>) -> Self {
        Self { is_dark: ui.visuals().dark_mode, top }
    }

    fn ink(self, ink: Ink) -> Color32 {
        colour(ink, self.is_dark)
    }

    pub(super) fn pixel(self, pixel: Pixel, is_pair: bool, step: u64) -> Color32 {
        let (ink, opacity) = pixel.ink(self.top, is_pair, step);
        self.ink(ink).gamma_multiply_u8(opacity)
    }
}

/// Two piles: a mark for each position. `pitch` is the distance between them on screen.
pub(super) fn positions(
    plot: &mut PlotUi<'_>,
    grid: &Grid,
    [x, y]: [Window; 2],
    palette: Palette,
    pitch: f64,
) {
    let dots = |zero: bool| -> Vec<[f64; 2]> {
        let cells = grid.cells().filter(|&(.., cell)| cell.outcome().is_p() == zero);
        cells.map(|(across, up, _)| [x.coordinate(across), y.coordinate(up)]).collect()
    };
    let radius = (pitch as f32 * 0.3).clamp(2.0, 11.0);
    let others = if pitch < 8.0 { Vec::new() } else { dots(false) };
    plot.points(
        Points::new("", others)
            .radius((radius * 0.25).max(0.8))
            .color(palette.ink(Ink::Quiet).gamma_multiply(0.5))
            .allow_hover(false),
    );
    plot.points(
        Points::new("", dots(true)).radius(radius).color(palette.ink(Ink::P)).allow_hover(false),
    );
}

/// One pile: its value against its size, with larger dots for the zeros.
pub(super) fn values(
    plot: &mut PlotUi<'_>,
    grid: &Grid,
    [x, y]: [Window; 2],
    palette: Palette,
    pitch: f64,
) {
    let radius = value_radius(pitch) as f32;
    let dot = |size: u64, cell: Cell| [x.coordinate(size), y.coordinate(cell.height())];
    let others = grid.cells().filter(|&(.., cell)| !cell.outcome().is_p());
    if let Some(top) = palette.top {
        for (size, _, value) in others {
            let colour = palette.ink(Ink::dot_shade(value.height(), top.0));
            plot.points(
                Points::new("", dot(size, value))
                    .radius(radius * 0.8)
                    .color(colour)
                    .allow_hover(false),
            );
        }
    } else {
        let dots: Vec<_> = others.map(|(size, _, value)| dot(size, value)).collect();
        plot.points(
            Points::new("", dots)
                .radius(radius * 0.6)
                .color(palette.ink(Ink::Quiet))
                .allow_hover(false),
        );
    }
    let zeros: Vec<_> = grid
        .cells()
        .filter(|&(.., cell)| cell.outcome().is_p())
        .map(|(size, _, value)| dot(size, value))
        .collect();
    plot.points(
        Points::new("", zeros).radius(radius * 1.15).color(palette.ink(Ink::P)).allow_hover(false),
    );
}

/// A dot for each position, all alike.
pub(super) fn hidden(plot: &mut PlotUi<'_>, scene: &PlotScene<'_>, palette: Palette, pitch: f64) {
    let [x, y] = scene.windows;
    let dots: Vec<_> = scene
        .places()
        .take_while(|_| pitch >= DOT_PITCH)
        .map(|[across, up]| [x.coordinate(across), y.coordinate(up)])
        .collect();
    plot.points(
        Points::new("", dots)
            .radius((pitch as f32 * 0.1).clamp(0.8, 3.0))
            .color(palette.ink(Ink::Quiet).gamma_multiply(0.6))
            .allow_hover(false),
    );
}
