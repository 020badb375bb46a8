//! A figure as paths, letters and pixels, which is all that SVG, PNG and PDF need to tell apart.

use kurbo::{Affine, BezPath, Circle, Point, Shape as _, Vec2};

use crate::figure::{
    Anchor, BASELINE, Glyph, Ink, Medium, Pen, Pixels, Shape, Type, font, glyphs, trace,
};

/// How far a drawn circle may stray from the true one.
const TOLERANCE: f64 = 0.01;

pub(super) enum Drawn<'a> {
    Fill(BezPath, Ink),
    Stroke(BezPath, Pen),
    Text(SetLine),
    Pixels(&'a Pixels),
}

/// A label with each glyph at its place on the baseline.
pub(super) struct SetLine {
    pub(super) text: String,
    pub(super) style: Type,
    pub(super) glyphs: Vec<(Point, Glyph)>,
}

impl SetLine {
    pub(super) fn new(at: Point, anchor: Anchor, text: &str, style: Type) -> Self {
        let text = text.replace(char::is_control, " ");
        let indent = if anchor == Anchor::Centre { style.measure(&text) / 2.0 } else { 0.0 };
        let mut pen = at + Vec2::new(-indent, BASELINE * style.size);
        let place = |glyph: Glyph| {
            let origin = pen + glyph.offset * style.size;
            pen.x += glyph.advance * style.size;
            (origin, glyph)
        };
        Self { glyphs: glyphs(&text, style.bold).into_iter().map(place).collect(), text, style }
    }

    /// All its letters as one shape.
    pub(super) fn outline(&self) -> BezPath {
        let mut path = BezPath::new();
        for (origin, glyph) in &self.glyphs {
            let (size, slant) = (self.style.size * glyph.scale, self.style.slant());
            trace(&mut path, &font(glyph.face), glyph.id.into(), *origin, size, slant);
        }
        path
    }
}

pub(super) fn drawn(shape: &Shape) -> Vec<Drawn<'_>> {
    match shape {
        Shape::Tile { rect, radius, fill, outline } => {
            let rounded = |inset: f64| {
                let rect = rect.inset(-inset).abs();
                match (radius - inset).min(rect.size().min_side() / 2.0) {
                    ..=0.0 => rect.to_path(TOLERANCE),
                    radius => rect.to_rounded_rect(radius).to_path(TOLERANCE),
                }
            };
            let inside = fill.map(|ink| Drawn::Fill(rounded(0.0), ink));
            let edge = outline.map(|pen| Drawn::Stroke(rounded(pen.width / 2.0), pen));
            inside.into_iter().chain(edge).collect()
        }
        Shape::Disc { centre, radius, fill } => {
            vec![Drawn::Fill(Circle::new(*centre, *radius).to_path(TOLERANCE), *fill)]
        }
        Shape::Curve { curve, pen } => vec![Drawn::Stroke(curve.to_path(TOLERANCE), *pen)],
        Shape::Polygon { corners, fill } => {
            let mut path = BezPath::new();
            for &corner in corners {
                if path.elements().is_empty() { path.move_to(corner) } else { path.line_to(corner) }
            }
            vec![Drawn::Fill(path, *fill)]
        }
        Shape::Label { text, .. } if text.is_empty() => Vec::new(),
        Shape::Label { at, anchor, text, style } => {
            vec![Drawn::Text(SetLine::new(*at, *anchor, text, *style))]
        }
        Shape::Formula { at, formula, style } => {
            let placing = Affine::scale(style.size).then_translate(at.to_vec2());
            vec![Drawn::Fill(placing * &formula.outline, style.ink)]
        }
        Shape::Pixels(pixels) => vec![Drawn::Pixels(pixels)],
    }
}

/// Four bytes for each pixel, of which the last is how solid it is.
pub(super) fn rgba(pixels: &Pixels, medium: Medium) -> Vec<u8> {
    let bytes = |&(ink, solid): &(Ink, u8)| {
        let [red, green, blue] = ink.rgb(medium);
        [red, green, blue, solid]
    };
    pixels.inks.iter().flat_map(bytes).collect()
}
