//! Where the fonts put the letters of a line.

use std::cell::RefCell;
use std::ops::Range;

use harfrust::{Buffer, Direction, Font, GlyphInfo, ShapeOptions, ShaperFont};
use itertools::Itertools;
use kurbo::Vec2;
use rustc_hash::FxHashMap;
use unicode_bidi::ParagraphBidiInfo;

use super::Face;

/// How far the baseline is below the middle of a line of Inter, in ems.
pub(crate) const BASELINE: f64 = 0.364;
/// The font's ⊕ is too small to read in print, so it is set this much larger.
const PLUS: f64 = 1.3;
/// A frame measures the same few labels again and again, so this many widths are remembered.
const WIDTHS_KEPT: usize = 4096;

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

/// The glyphs of a stretch of a line in one font. Its letters say which way it runs, unless `direction` does.
fn shaped(
    face: Face,
    line: &str,
    stretch: Range<usize>,
    direction: Option<Direction>,
) -> Vec<Glyph> {
    let mut buffer = Buffer::new();
    buffer.push_str(&line[stretch.clone()]);
    buffer.guess_segment_properties();
    if let Some(direction) = direction {
        buffer.set_direction(direction);
    }
    let shape = |font: &Font| {
        harfrust::shape(&ShaperFont::new(font), &mut buffer, ShapeOptions::new()).ok()?;
        Some(f64::from(font.units_per_em()))
    };
    let Some(em) = face.with_font(shape).flatten() else { return Vec::new() };
    let start_of = |info: &GlyphInfo| stretch.start + info.cluster as usize;
    let starts = buffer.glyph_infos().iter().map(start_of).sorted().collect_vec();
    let placed = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
    let glyphs = placed.map(|(info, place)| {
        let start = start_of(info);
        let next = starts.get(starts.partition_point(|&other| other <= start));
        let letters = start..next.copied().unwrap_or(stretch.end);
        let scale = if face == Face::Maths && &line[letters.clone()] == "⊕" { PLUS } else { 1.0 };
        Glyph {
            face,
            id: info.glyph_id as u16,
            offset: Vec2::new(place.x_offset.into(), (-place.y_offset).into()) / em,
            advance: f64::from(place.x_advance) / em * scale,
            scale,
            letters,
        }
    });
    glyphs.collect()
}

/// The glyphs of a line, from the left.
pub(crate) fn glyphs(text: &str, bold: bool) -> Vec<Glyph> {
    let own = if bold { Face::Bold } else { Face::Regular };
    let mut glyphs = shaped(own, text, 0..text.len(), None);
    for glyph in glyphs.iter_mut().filter(|glyph| glyph.id == 0) {
        let signs = shaped(Face::Maths, text, glyph.letters.clone(), None);
        if let Some(found) = signs.into_iter().find(|found| found.id != 0) {
            *glyph = Glyph { letters: glyph.letters.clone(), ..found };
        }
    }
    if glyphs.iter().all(|glyph| glyph.id != 0) { glyphs } else { in_any_script(text, own) }
}

/// The same for a line that needs the system's fonts, and may run from right to left in places.
fn in_any_script(text: &str, own: Face) -> Vec<Glyph> {
    let face_at = |at: usize, letter: char| {
        let has = |&face: &Face| {
            shaped(face, text, at..at + letter.len_utf8(), None).iter().all(|glyph| glyph.id != 0)
        };
        [own, Face::Maths]
            .into_iter()
            .find(has)
            .or_else(|| Face::of_the_system(letter))
            .unwrap_or(own)
    };
    let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
    let of_run = |run: Range<usize>| {
        let letters = text[run.clone()].char_indices().map(|(at, letter)| {
            let at = run.start + at;
            (face_at(at, letter), at..at + letter.len_utf8())
        });
        let mut stretches = letters
            .coalesce(|a, b| if a.0 == b.0 { Ok((a.0, a.1.start..b.1.end)) } else { Err((a, b)) })
            .collect_vec();
        let mut direction = Direction::LeftToRight;
        if levels[run.start].is_rtl() {
            stretches.reverse();
            direction = Direction::RightToLeft;
        }
        stretches
            .into_iter()
            .flat_map(move |(face, stretch)| shaped(face, text, stretch, Some(direction)))
    };
    runs.into_iter().flat_map(of_run).collect()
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
