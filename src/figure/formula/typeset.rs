//! From TeX to an outline, by RaTeX and the fonts of KaTeX.

use std::borrow::Cow;

use kurbo::{BezPath, Point, Rect, Shape, Stroke, StrokeOpts, Vec2};
use ratex_font::{FontId, katex_ttf_glyph_char};
use ratex_layout::{LayoutOptions, layout, to_display_list, validate_layout};
use ratex_types::display_item::DisplayItem;
use ratex_types::math_style::MathStyle;
use ratex_types::path_command::PathCommand;
use skrifa::{FontRef, MetadataProvider};

use super::Formula;
use super::commands::checked;
use crate::figure::{font, glyphs, trace};

const LONGEST: usize = 2000;
/// The width of a drawn line, such as the edge of a box.
const RULE: f64 = 0.04;
const TOLERANCE: f64 = 0.001;

impl Formula {
    /// A fault is a sentence without its capital.
    pub(crate) fn new(source: &str, is_displayed: bool) -> Result<Self, String> {
        if source.len() > LONGEST {
            return Err(format!("it is longer than the limit of {LONGEST} characters."));
        }
        let latex = checked(source.trim())?;
        let nodes = ratex_parser::parse(&latex).map_err(|error| plain(&error.message))?;
        let style = if is_displayed { MathStyle::Display } else { MathStyle::Text };
        let boxes = layout(&nodes, &LayoutOptions { style, ..LayoutOptions::default() });
        validate_layout(&boxes).map_err(|_| "it is too large to set.")?;
        let list = to_display_list(&boxes);
        let mut outline = BezPath::new();
        for item in &list.items {
            draw(&mut outline, item, Vec2::new(0.0, -list.height));
        }
        let (width, height, depth) = (list.width, list.height, list.depth);
        if !(outline.is_finite() && width + height + depth < 400.0) {
            return Err("it is too large to set.".into());
        }
        Ok(Self {
            source: source.trim().into(),
            latex,
            is_displayed,
            width,
            height,
            depth,
            outline,
        })
    }
}

/// The parser's commonest complaints, in plain words.
fn plain(message: &str) -> String {
    let known = [
        ("end of input in a macro argument", "a command lacks what it works on."),
        ("got '&'", "an & belongs in aligned, cases or array."),
        ("Double superscript", "a sign has two exponents. Use braces, as in 2^{2^n}."),
        ("Double subscript", "a sign has two indices. Use braces, as in x_{i_1}."),
        ("Expected group after", "nothing follows a ^ or a _."),
        ("Expected '\\right'", "a \\left has no \\right."),
    ];
    match known.into_iter().find(|(jargon, _)| message.contains(jargon)) {
        Some((_, words)) => words.into(),
        None => crate::figure::words::uncapitalised(&message.replace("'EOF'", "the end")) + ".",
    }
}

fn draw(outline: &mut BezPath, item: &DisplayItem, shift: Vec2) {
    let bar = |x: f64, y: f64, width: f64, height: f64| {
        (Rect::new(x, y, x + width, y + height) + shift).path_elements(TOLERANCE)
    };
    match *item {
        DisplayItem::GlyphPath { x, y, scale, ref font, char_code, .. } => {
            sign(outline, font, char_code, Point::new(x, y) + shift, scale)
        }
        DisplayItem::Line { x, y, width, thickness, .. } => {
            outline.extend(bar(x, y - thickness / 2.0, width, thickness))
        }
        DisplayItem::Rect { x, y, width, height, .. } => outline.extend(bar(x, y, width, height)),
        DisplayItem::Path { x, y, ref commands, fill, .. } => {
            let path = path(commands, Vec2::new(x, y) + shift);
            outline.extend(match fill {
                true => path,
                false => kurbo::stroke(path, &Stroke::new(RULE), &StrokeOpts::default(), TOLERANCE),
            })
        }
    }
}

/// A letter that KaTeX's fonts lack comes from those of the text.
fn sign(outline: &mut BezPath, name: &str, code: u32, origin: Point, size: f64) {
    let letter = katex_ttf_glyph_char(FontId::parse(name).unwrap_or(FontId::MainRegular), code);
    let file =
        ratex_katex_fonts::ttf_bytes(&format!("KaTeX_{name}.ttf")).unwrap_or(Cow::Borrowed(&[]));
    let own = FontRef::new(&file).ok().and_then(|font| Some((font.charmap().map(letter)?, font)));
    match own {
        Some((glyph, font)) => trace(outline, &font, glyph, origin, size, 0.0),
        None => {
            for glyph in glyphs(&letter.to_string(), false) {
                trace(outline, &font(glyph.face), glyph.id.into(), origin, size * 0.85, 0.0);
            }
        }
    }
}

fn path(commands: &[PathCommand], shift: Vec2) -> BezPath {
    let (mut path, at) = (BezPath::new(), |x, y| Point::new(x, y) + shift);
    for &command in commands {
        match command {
            PathCommand::MoveTo { x, y } => path.move_to(at(x, y)),
            _ if path.elements().is_empty() => {}
            PathCommand::LineTo { x, y } => path.line_to(at(x, y)),
            PathCommand::QuadTo { x1, y1, x, y } => path.quad_to(at(x1, y1), at(x, y)),
            PathCommand::CubicTo { x1, y1, x2, y2, x, y } => {
                path.curve_to(at(x1, y1), at(x2, y2), at(x, y))
            }
            PathCommand::Close => path.close_path(),
        }
    }
    path
}
