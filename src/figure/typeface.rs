//! The bundled fonts, and where they put the letters of a line.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::LazyLock;

use harfrust::font::Blob;
use harfrust::{Buffer, Font, ShapeOptions, ShaperFont};
use kurbo::Vec2;
use rustc_hash::FxHashMap;

/// How far the baseline is below the middle of a line of Inter, in ems.
pub(crate) const BASELINE: f64 = 0.364;
/// The font's ⊕ is too small to read in print, so it is set this much larger.
const PLUS: f64 = 1.3;
/// A frame measures the same few labels again and again, so this many widths are remembered.
const WIDTHS_KEPT: usize = 4096;

/// The fonts of the window and of every export.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Face {
    Regular,
    Bold,
    /// The signs that the other two lack.
    Maths,
}

impl Face {
    pub(crate) const ALL: [Self; 3] = [Self::Regular, Self::Bold, Self::Maths];

    pub(crate) fn bytes(self) -> &'static [u8] {
        match self {
            Self::Regular => include_bytes!("../../assets/fonts/Inter-Regular.ttf"),
            Self::Bold => include_bytes!("../../assets/fonts/Inter-SemiBold.ttf"),
            Self::Maths => include_bytes!("../../assets/fonts/NotoSansMath-Subset.ttf"),
        }
    }

    fn shaped(self, text: &str) -> Vec<Glyph> {
        static FONTS: LazyLock<[Font; 3]> = LazyLock::new(|| {
            Face::ALL.map(|face| {
                Font::new(Blob::from(face.bytes()), 0).expect("the bundled fonts are sound")
            })
        });
        let font = &FONTS[self as usize];
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.guess_segment_properties();
        if harfrust::shape(&ShaperFont::new(font), &mut buffer, ShapeOptions::new()).is_err() {
            return Vec::new();
        }

        let em = f64::from(font.units_per_em());
        let mut starts: Vec<usize> =
            buffer.glyph_infos().iter().map(|info| info.cluster as usize).collect();
        starts.sort_unstable();
        let placed = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
        let glyphs = placed.map(|(info, place)| {
            let start = info.cluster as usize;
            let next = starts.get(starts.partition_point(|&other| other <= start));
            Glyph {
                face: self,
                id: info.glyph_id as u16,
                offset: Vec2::new(place.x_offset.into(), (-place.y_offset).into()) / em,
                advance: f64::from(place.x_advance) / em,
                scale: 1.0,
                letters: start..next.copied().unwrap_or(text.len()),
            }
        });
        glyphs.collect()
    }
}

/// One shape in a line of text. Lengths are in ems of the line.
#[derive(Clone, Debug)]
pub(crate) struct Glyph {
    pub(crate) face: Face,
    /// 0 is the box that stands for a letter that no font has.
    pub(crate) id: u16,
    /// From where the glyphs before it end.
    pub(crate) offset: Vec2,
    pub(crate) advance: f64,
    pub(crate) scale: f64,
    /// The bytes of the text that it stands for.
    pub(crate) letters: Range<usize>,
}

/// The glyphs of a line, from the left.
pub(crate) fn glyphs(text: &str, bold: bool) -> Vec<Glyph> {
    let mut glyphs = if bold { Face::Bold } else { Face::Regular }.shaped(text);
    for glyph in glyphs.iter_mut().filter(|glyph| glyph.id == 0) {
        let sign = &text[glyph.letters.clone()];
        if let Some(found) = Face::Maths.shaped(sign).into_iter().find(|found| found.id != 0) {
            let scale = if sign == "⊕" { PLUS } else { 1.0 };
            *glyph = Glyph {
                advance: found.advance * scale,
                scale,
                letters: glyph.letters.clone(),
                ..found
            };
        }
    }
    glyphs
}

/// The width of a line, in ems.
pub(super) fn ems(text: &str, bold: bool) -> f64 {
    thread_local!(static KNOWN: RefCell<[FxHashMap<String, f64>; 2]> = RefCell::default());
    KNOWN.with_borrow_mut(|known| {
        let known = &mut known[usize::from(bold)];
        if let Some(&width) = known.get(text) {
            return width;
        }
        if known.len() >= WIDTHS_KEPT {
            known.clear();
        }
        let width = glyphs(text, bold).iter().map(|glyph| glyph.advance).sum();
        known.insert(text.into(), width);
        width
    })
}
