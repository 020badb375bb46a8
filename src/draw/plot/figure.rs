//! The whole plot as a figure, for export.

use std::sync::Arc;

use itertools::{Itertools, iproduct};
use kurbo::{Point, Rect, Vec2};

use crate::analysis::{Axis, Pixel, Raster, ShownSolution, TILE};
use crate::draw::plot::{Overlay, PlotScene, Window, held, value_radius};
use crate::figure::{Figure, Ink, Pixels, Shape, Type};
use crate::game::Outcome;

/// The most pixels across a dense plot of one pile and of two, and up one of a single pile.
const ACROSS: [u64; 2] = [640, 1100];
/// The most P-positions of a dense plot that get a dot each.
const FEW: usize = 2500;
const UP: u64 = 512;

/// The sizes to a pixel of a dense plot, and the corner of each tile that it needs.
pub(crate) fn tiles_in_view(
    axes: usize,
    windows: [Window; 2],
) -> impl Iterator<Item = (u64, [u64; 2])> {
    let ends = windows.map(Window::ends);
    let longest = ends[..axes].iter().map(|[first, last]| last - first).fold(0, u64::max);
    let step = (longest / ACROSS[axes - 1] + 1).next_power_of_two();
    let corners =
        |[first, last]: [u64; 2]| (first / step * step..=last).step_by((TILE * step) as usize);
    iproduct!(corners(ends[0]), corners(if axes == 2 { ends[1] } else { [0, 0] }))
        .map(move |(x, y)| (step, [x, y]))
}

pub(crate) fn plot_figure(
    scene: &PlotScene<'_>,
    rasters: &[Arc<Raster>],
    solution: &ShownSolution,
    is_compact: bool,
) -> Figure {
    let (windows, is_pair) = (scene.windows, scene.axes.len() == 2);
    let frame =
        if is_pair { Rect::new(0.0, 0.0, 480.0, 480.0) } else { Rect::new(0.0, 0.0, 640.0, 340.0) };
    let frame = frame.scale_from_origin(if is_compact { 0.65 } else { 1.0 });
    let bounds = Rect::new(windows[0].min, windows[1].min, windows[0].max, windows[1].max);
    let mut overlay = Overlay::new(frame, bounds, windows);
    ruled(&mut overlay, frame, scene);
    if scene.is_dense {
        dense(&mut overlay, rasters, scene)
    } else {
        dots(&mut overlay, scene)
    }
    scene.annotate(&mut overlay);
    if is_pair && scene.top.is_none() {
        embolden(&mut overlay, rasters, windows);
    }
    let sizes = scene.sizes(scene.position);
    if scene.is_in_view(sizes) {
        scene.winning_moves(&mut overlay, solution, |_| false);
        overlay.here(overlay.point(scene.place(sizes)), scene.is_p(sizes));
    }
    key(&mut overlay.figure, Point::new(8.0, frame.y1 + 62.0), scene, scene.is_in_view(sizes));
    overlay.figure
}

/// The grid lines, with their numbers and the names of the axes.
fn ruled(overlay: &mut Overlay, frame: Rect, scene: &PlotScene<'_>) {
    let ([across, up], [x, y], style) = (overlay.pitch(), scene.windows, Ink::Quiet.plain(13.0));
    let strength = if scene.is_ruled() { 1.0 } else { 0.0 };
    for size in x.marks(44.0 / across) {
        let at = overlay.point([size, 0]).x;
        overlay.figure.faded(strength, |figure| {
            figure.line((at, frame.y0), (at, frame.y1), Ink::Line.pen(0.75))
        });
        overlay.figure.label((at, frame.y1 + 12.0), scene.tick(0, size), style);
    }
    for size in y.marks(if scene.axes.len() == 2 { 44.0 } else { 28.0 } / up) {
        let (at, text) = (overlay.point([0, size]).y, scene.tick(1, size));
        overlay.figure.faded(strength, |figure| {
            figure.line((frame.x0, at), (frame.x1, at), Ink::Line.pen(0.75))
        });
        overlay.figure.label((-6.0 - style.measure(&text) / 2.0, at), text, style);
    }
    overlay.figure.label(
        (frame.center().x, frame.y1 + 34.0),
        scene.axis_name(0),
        Ink::Text.plain(14.0),
    );
    overlay.figure.caption((-24.0, -14.0), scene.axis_name(1), Ink::Text.plain(14.0));
}

fn dots(overlay: &mut Overlay, scene: &PlotScene<'_>) {
    let ([across, up], is_pair) = (overlay.pitch(), scene.axes.len() == 2);
    let radius = if is_pair { (across * 0.3).clamp(1.5, 11.0) } else { value_radius(across) };
    let Some(grid) = &scene.grid else {
        let sizes = scene.windows.map(Window::ends).map(|[first, last]| first..=last);
        for place in Axis::places(&scene.axes, scene.position, sizes) {
            overlay.figure.disc(overlay.point(place), (radius * 0.3).max(0.8), Ink::Quiet);
        }
        return;
    };
    for (x, y, cell) in grid.cells() {
        let (at, is_p) = (overlay.point(scene.place([x, y])), cell.outcome().is_p());
        let figure = &mut overlay.figure;
        match scene.top {
            Some(top) if is_pair => {
                let ink = if is_p { Ink::P } else { Ink::shade(cell.height(), top.0) };
                // A little overlap keeps seams from showing.
                figure.tile(
                    Rect::from_center_size(at, (across + 0.4, up + 0.4)),
                    0.0,
                    Some(ink),
                    None,
                );
            }
            _ if is_p => figure.disc(at, (radius * 1.1).max(2.6), Ink::P),
            Some(top) => figure.disc(at, radius * 0.8, Ink::dot_shade(cell.height(), top.0)),
            None if is_pair => figure.disc(at, (radius * 0.25).max(0.6), Ink::Line),
            None => figure.disc(at, radius * 0.6, Ink::Quiet),
        }
    }
}

/// Joins the tiles into one picture of just the sizes in view.
fn dense(overlay: &mut Overlay, rasters: &[Arc<Raster>], scene: &PlotScene<'_>) {
    let Some(first) = rasters.first() else { return };
    let (is_pair, ends) = (scene.axes.len() == 2, scene.windows.map(Window::ends));
    let rise = if is_pair {
        first.step[1]
    } else {
        ((ends[1][1] - ends[1][0]) / UP + 1).next_power_of_two()
    };
    let step = [first.step[0], rise];
    let origin = [0, 1].map(|axis| ends[axis][0] / step[axis] * step[axis]);
    let counts = [0, 1].map(|axis| ((ends[axis][1] - origin[axis]) / step[axis] + 1) as usize);
    let mut pixels = vec![Pixel::default(); counts[0] * counts[1]];
    for tile in rasters {
        for (index, pixel) in
            tile.pixels.iter().enumerate().filter(|(_, pixel)| pixel.p + pixel.n + pixel.d > 0)
        {
            let slots = [index % tile.size[0], index / tile.size[0]];
            let [x, y] = [0, 1].map(|axis| {
                let number = tile.origin[axis] + slots[axis] as u64 * tile.step[axis];
                (number.saturating_sub(origin[axis]) / step[axis]) as usize
            });
            if x < counts[0] && y < counts[1] {
                let sum = &mut pixels[(counts[1] - 1 - y) * counts[0] + x];
                *sum = Pixel {
                    p: sum.p + pixel.p,
                    n: sum.n + pixel.n,
                    d: sum.d + pixel.d,
                    value: pixel.value,
                };
            }
        }
    }
    let [across, up] = overlay.pitch();
    let corner = overlay.point(origin) + Vec2::new(-across, up) / 2.0;
    let extent = Vec2::new(
        across * (counts[0] as u64 * step[0]) as f64,
        -up * (counts[1] as u64 * step[1]) as f64,
    );
    overlay.figure.add(Shape::Pixels(Pixels {
        rect: Rect::from_points(corner, corner + extent),
        across: counts[0],
        inks: pixels.iter().map(|pixel| pixel.ink(scene.top, is_pair, step[0])).collect(),
    }));
}

/// A pixel is too small to see on paper, so P-positions that are few are drawn as dots too.
fn embolden(overlay: &mut Overlay, rasters: &[Arc<Raster>], [across, up]: [Window; 2]) {
    let zeros = rasters.iter().flat_map(|tile| {
        let place = |index: usize| {
            let slots = [index % tile.size[0], index / tile.size[0]];
            [0, 1].map(|axis| tile.origin[axis] + slots[axis] as u64 * tile.step[axis])
        };
        tile.pixels.iter().positions(|pixel| pixel.p > 0).map(place)
    });
    let zeros =
        zeros.filter(|&[x, y]| across.contains(x) && up.contains(y)).take(FEW + 1).collect_vec();
    for &sizes in zeros.iter().filter(|_| zeros.len() <= FEW) {
        let centre = overlay.point(sizes);
        overlay.figure.disc(centre, 1.0, Ink::P);
    }
}

/// What the marks mean, in a line.
fn key(figure: &mut Figure, mut at: Point, scene: &PlotScene<'_>, shows_here: bool) {
    let say = |figure: &mut Figure, at: &mut Point, text: &str| {
        figure.caption(*at + Vec2::new(10.0, 0.0), text, Ink::Quiet.plain(13.0));
        at.x += Type::width(text, 12.0) + 32.0;
    };
    figure.disc(at, 5.0, Ink::P);
    say(figure, &mut at, "P-position");
    if scene.has(Outcome::D) {
        figure.diamond(at, 6.0, Ink::D);
        say(figure, &mut at, "draw");
    }
    if let Some(top) = scene.top {
        for shade in [0, 64, 128, 192, 255] {
            figure.tile(
                Rect::from_center_size(at, (10.0, 10.0)),
                0.0,
                Some(Ink::Shade(shade)),
                None,
            );
            at.x += 10.0;
        }
        at.x -= 10.0;
        say(
            figure,
            &mut at,
            &if scene.is_dense { "low to high".into() } else { format!("1 to {}", top.0.max(1)) },
        );
    }
    if !scene.rays().is_empty() {
        figure.line(at - Vec2::new(6.0, -4.0), at + Vec2::new(6.0, -4.0), Ink::GoldRim.pen(1.5));
        let slopes = scene.rays().iter().map(|slope| format!("{slope:.3}"));
        say(figure, &mut at, &format!("slopes {}", slopes.format(", ")));
    }
    if shows_here {
        figure.tile(
            Rect::from_center_size(at, (11.0, 11.0)),
            5.5,
            None,
            Some(Ink::Accent.pen(2.0)),
        );
        say(figure, &mut at, "this position");
    }
    at.x -= 14.0;
    say(figure, &mut at, held(scene.position, &scene.axes).trim());
}
