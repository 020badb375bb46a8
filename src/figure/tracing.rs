//! The outlines of letters.

use kurbo::{Affine, BezPath, Point};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::Face;

pub(crate) fn font(face: Face) -> FontRef<'static> {
    let file = face.file();
    FontRef::from_index(file.bytes, file.index).expect("a font is read before it is chosen")
}

/// Adds a glyph that stands on `origin`, and leans by `slant`.
pub(crate) fn trace(
    path: &mut BezPath,
    font: &FontRef<'_>,
    glyph: GlyphId,
    origin: Point,
    size: f64,
    slant: f64,
) {
    let unit =
        size / f64::from(font.metrics(Size::unscaled(), LocationRef::default()).units_per_em);
    let placing = Affine::new([unit, 0.0, slant * unit, -unit, origin.x, origin.y]);
    if let Some(shape) = font.outline_glyphs().get(glyph) {
        let unhinted = DrawSettings::unhinted(Size::unscaled(), LocationRef::default());
        // A damaged outline in one of the system's fonts spoils that letter alone.
        let _ = shape.draw(unhinted, &mut Tracer { path, placing });
    }
}

struct Tracer<'a> {
    path: &'a mut BezPath,
    placing: Affine,
}

impl Tracer<'_> {
    fn at(&self, x: f32, y: f32) -> Point {
        self.placing * Point::new(x.into(), y.into())
    }
}

impl OutlinePen for Tracer<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.at(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.at(x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.path.quad_to(self.at(cx, cy), self.at(x, y));
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.path.curve_to(self.at(cx0, cy0), self.at(cx1, cy1), self.at(x, y));
    }

    fn close(&mut self) {
        self.path.close_path();
    }
}
