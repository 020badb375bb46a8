//! What is drawn in the plot: dots when there is room for them, and otherwise a texture.

use std::sync::Arc;

use eframe::egui::{Color32, ColorImage, TextureHandle, TextureOptions, Ui};
use egui_plot::{PlotImage, PlotPoint, PlotUi, Points};

use super::window::Window;
use crate::explain::{Cell, Grid};
use crate::figure::Ink;
use crate::game::{Nimber, Outcome};
use crate::gui::theme::Inks;

/// Closer than this, in points, positions are pixels of a texture and not dots.
const DOT_PITCH: f64 = 4.5;

/// The colours of the values in view.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Palette {
    pub(super) zero: Color32,
    ramp: [Color32; 2],
    quiet: Color32,
    /// The largest value, if the other values are told apart at all.
    pub(super) top: Option<Nimber>,
}

impl Palette {
    pub(super) fn new(ui: &Ui, top: Option<Nimber>) -> Self {
        Self {
            zero: ui.ink(Ink::P),
            ramp: [ui.ink(Ink::NWash), ui.ink(Ink::N)],
            quiet: ui.ink(Ink::Quiet),
            top,
        }
    }

    /// How far up the ramp a value is, from 0 to 1.
    pub(super) fn strength(self, value: Nimber) -> f32 {
        self.top.map_or(0.0, |top| {
            value.0.saturating_sub(1) as f32 / top.0.saturating_sub(1).max(1) as f32
        })
    }

    pub(super) fn colour(self, cell: Cell) -> Color32 {
        match self.top.and(cell.value()) {
            _ if cell.outcome() == Outcome::P => self.zero,
            Some(value) => self.ramp[0].lerp_to_gamma(self.ramp[1], self.strength(value)),
            None => Color32::TRANSPARENT,
        }
    }
}

/// Keeps a texture for as long as it shows the same grid in the same colours.
#[derive(Default)]
pub(super) struct Marks {
    texture: Option<(Arc<Grid>, Palette, TextureHandle)>,
}

impl Marks {
    /// Two piles: a mark for each position. `pitch` is the distance between them on screen.
    pub(super) fn positions(
        &mut self,
        plot: &mut PlotUi<'_>,
        grid: &Arc<Grid>,
        [x, y]: [Window; 2],
        palette: Palette,
        pitch: f64,
    ) {
        if palette.top.is_some() || pitch < DOT_PITCH {
            let texture = self.texture(plot, grid, palette);
            let middle = |window: Window, sizes: &std::ops::RangeInclusive<u64>| {
                f64::midpoint(window.coordinate(*sizes.start()), window.coordinate(*sizes.end()))
            };
            let centre = PlotPoint::new(middle(x, &grid.xs), middle(y, &grid.ys));
            return plot.image(
                PlotImage::new("", texture.id(), centre, texture.resolution_vec2())
                    .allow_hover(false),
            );
        }
        let dots = |zero: bool| -> Vec<[f64; 2]> {
            let cells = grid.cells().filter(|&(.., cell)| (cell.outcome() == Outcome::P) == zero);
            cells.map(|(across, up, _)| [x.coordinate(across), y.coordinate(up)]).collect()
        };
        let radius = (pitch as f32 * 0.3).clamp(2.4, 11.0);
        let others = if pitch < 6.0 { Vec::new() } else { dots(false) };
        plot.points(
            Points::new("", others)
                .radius((radius * 0.25).max(0.8))
                .color(palette.quiet.gamma_multiply(0.5))
                .allow_hover(false),
        );
        plot.points(
            Points::new("", dots(true)).radius(radius).color(palette.zero).allow_hover(false),
        );
    }

    fn texture(&mut self, plot: &PlotUi<'_>, grid: &Arc<Grid>, palette: Palette) -> TextureHandle {
        if let Some((_, _, texture)) = self
            .texture
            .as_ref()
            .filter(|(kept, colours, _)| Arc::ptr_eq(kept, grid) && *colours == palette)
        {
            return texture.clone();
        }
        let size = [grid.xs.clone().count(), grid.ys.clone().count()];
        let upwards: Vec<Color32> = grid
            .places()
            .map(|(.., cell)| cell.map_or(Color32::TRANSPARENT, |cell| palette.colour(cell)))
            .collect();
        let image = ColorImage::new(size, upwards.rchunks(size[0]).flatten().copied().collect());
        // Sharp squares when zoomed in, and no lost dots when zoomed out.
        let options = TextureOptions {
            minification: eframe::egui::TextureFilter::Linear,
            ..TextureOptions::NEAREST
        };
        let texture = plot.ctx().load_texture("plot", image, options);
        self.texture = Some((Arc::clone(grid), palette, texture.clone()));
        texture
    }
}

/// One pile: its value against its size, with larger dots for the zeros.
pub(super) fn values(
    plot: &mut PlotUi<'_>,
    grid: &Grid,
    [x, y]: [Window; 2],
    palette: Palette,
    pitch: f64,
) {
    let radius = (pitch as f32 * 0.3).clamp(1.5, 7.0);
    let dot = |size: u64, cell: Cell| [x.coordinate(size), y.coordinate(cell.height())];
    let others = grid.cells().filter(|&(.., cell)| cell.outcome() == Outcome::N);
    if palette.top.is_some() {
        for (size, _, value) in others {
            let colour = palette.colour(value).lerp_to_gamma(palette.ramp[1], 0.3);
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
            Points::new("", dots).radius(radius * 0.6).color(palette.quiet).allow_hover(false),
        );
    }
    let zeros: Vec<_> = grid
        .cells()
        .filter(|&(.., cell)| cell.outcome() == Outcome::P)
        .map(|(size, _, value)| dot(size, value))
        .collect();
    plot.points(
        Points::new("", zeros).radius(radius * 1.15).color(palette.zero).allow_hover(false),
    );
}

/// A dot for each position, all alike.
pub(super) fn hidden(
    plot: &mut PlotUi<'_>,
    grid: &Grid,
    [x, y]: [Window; 2],
    palette: Palette,
    pitch: f64,
) {
    let dots: Vec<_> = grid
        .cells()
        .take_while(|_| pitch >= DOT_PITCH)
        .map(|(across, up, _)| [x.coordinate(across), y.coordinate(up)])
        .collect();
    plot.points(
        Points::new("", dots)
            .radius((pitch as f32 * 0.1).clamp(0.8, 3.0))
            .color(palette.quiet.gamma_multiply(0.6))
            .allow_hover(false),
    );
}
