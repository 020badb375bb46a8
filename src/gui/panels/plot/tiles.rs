//! A dense plot, as textures that fill in while the worker computes them.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use eframe::egui::{ColorImage, TextureHandle, TextureOptions, Ui};
use egui_plot::{PlotImage, PlotPoint, PlotUi};
use itertools::{Itertools, iproduct};

use super::marks::Palette;
use crate::analysis::{PlotSubject, Raster, Shown, TILE};
use crate::draw::plot::Window;
use crate::gui::engine::Pending;
use crate::gui::panels::plot::ViewContext;

/// The most tiles that are kept, and that are asked for or coloured in one frame.
const KEPT: usize = 300;
const ASKED: usize = 2;
const COLOURED: usize = 6;

/// The sizes to a pixel, and the corner.
type TileKey = (u64, [u64; 2]);

struct Tile {
    raster: Arc<Raster>,
    texture: Option<(Palette, TextureHandle)>,
}

#[derive(Default)]
pub(super) struct Tiles {
    subject: Option<PlotSubject>,
    tiles: HashMap<TileKey, Tile>,
    /// What to draw, from the back. Tiles of another scale stand in until the right ones come.
    shown: Vec<TileKey>,
}

impl Tiles {
    /// Asks for the next of the tiles in view. `pitch` is how many pixels a size has on screen.
    pub(super) fn update(
        &mut self,
        ui: &Ui,
        subject: &PlotSubject,
        windows: [Window; 2],
        pitch: f64,
        cx: &mut ViewContext<'_>,
    ) -> Option<Pending> {
        if self.subject.as_ref() != Some(subject) {
            *self = Self { subject: Some(subject.clone()), ..Self::default() };
        }
        // A pixel of a tile is never smaller than one of the screen, so no mark is lost.
        let least = if subject.axes.len() == 1 { 1.5 } else { 1.0 };
        let step = ((least / pitch).ceil() as u64).next_power_of_two();
        let spans =
            [windows[0].sizes(), if subject.axes.len() == 1 { 0..=0 } else { windows[1].sizes() }];
        let corners = |sizes: &RangeInclusive<u64>| {
            (sizes.start() / (TILE * step) * (TILE * step)..=*sizes.end())
                .step_by((TILE * step) as usize)
        };
        let wanted = iproduct!(corners(&spans[0]), corners(&spans[1])).map(|(x, y)| (step, [x, y]));
        let wanted = wanted.sorted_by_key(|&(_, [x, y])| x.max(y)).collect_vec();
        if self.tiles.len() > KEPT {
            self.tiles.retain(|key, _| wanted.contains(key));
        }
        let missing =
            wanted.iter().filter(|key| !self.tiles.contains_key(key)).copied().collect_vec();
        let mut waiting = None;
        for &key in missing.iter().take(ASKED) {
            match cx.ask(subject.tile(key.0, key.1)) {
                Ok(Shown::Hidden) => return None,
                Ok(Shown::Open(raster)) => {
                    self.tiles.insert(key, Tile { raster, texture: None });
                }
                Err(pending) => {
                    let done = (wanted.len() - missing.len()) as f32;
                    waiting =
                        Some(pending.with_progress(|share| (done + share) / wanted.len() as f32));
                    break;
                }
            }
        }
        if waiting.is_none() && !missing.is_empty() {
            ui.request_repaint();
        }
        let overlaps = |&(other, corner): &TileKey, (_, gap): &TileKey| {
            (0..2).all(|axis| {
                corner[axis] < gap[axis] + TILE * step && gap[axis] < corner[axis] + TILE * other
            })
        };
        let stand_ins = self
            .tiles
            .keys()
            .filter(|key| key.0 != step && missing.iter().any(|gap| overlaps(key, gap)));
        self.shown = stand_ins
            .sorted()
            .rev()
            .chain(wanted.iter().filter(|key| self.tiles.contains_key(key)))
            .copied()
            .collect();
        waiting
    }

    /// The least and the greatest value in the tiles on show.
    pub(super) fn heights(&self) -> Option<(u64, u64)> {
        let ends = self
            .shown
            .iter()
            .map(|key| &self.tiles[key].raster.heights)
            .flat_map(|heights| [*heights.start(), *heights.end()]);
        ends.minmax().into_option()
    }

    pub(super) fn draw(
        &mut self,
        plot: &mut PlotUi<'_>,
        windows: [Window; 2],
        palette: Palette,
        is_pair: bool,
    ) {
        let mut allowance = COLOURED;
        for key in &self.shown {
            let Some(Tile { raster, texture }) = self.tiles.get_mut(key) else { continue };
            if texture.as_ref().is_none_or(|(colours, _)| *colours != palette) {
                if allowance > 0 {
                    let rows = raster.pixels.rchunks(raster.size[0]).flatten();
                    let image = ColorImage::new(
                        raster.size,
                        rows.map(|&pixel| palette.pixel(pixel, is_pair, raster.step[0])).collect(),
                    );
                    *texture = Some((
                        palette,
                        plot.ctx().load_texture("tile", image, TextureOptions::NEAREST),
                    ));
                }
                allowance = allowance.saturating_sub(1);
                plot.ctx().request_repaint();
            }
            let Some((_, texture)) = texture else { continue };
            let extent = [0, 1].map(|axis| (raster.size[axis] as u64 * raster.step[axis]) as f64);
            let [x, y] = [0, 1].map(|axis| {
                windows[axis].coordinate(raster.origin[axis]) - 0.5 + extent[axis] / 2.0
            });
            plot.image(
                PlotImage::new(
                    "",
                    texture.id(),
                    PlotPoint::new(x, y),
                    extent.map(|length| length as f32),
                )
                .allow_hover(false),
            );
        }
    }
}
