//! Paragraphs broken into lines, by the true widths of the bundled fonts.

use std::sync::LazyLock;

use rustybuzz::{Face, UnicodeBuffer};

use super::svg::PLUS;
use crate::figure::{FONTS, Figure, Ink, Rich, Type};

const LEADING: f64 = 1.4;

pub(super) fn width(text: &str, style: Type) -> f64 {
    static FACES: LazyLock<[Face<'static>; 3]> = LazyLock::new(|| {
        FONTS.map(|font| Face::from_slice(font, 0).expect("the bundled fonts are sound"))
    });
    let (face, maths) = (&FACES[usize::from(style.bold)], &FACES[2]);
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(text);
    let shaped = rustybuzz::shape(face, &[], buffer);
    let ems = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(glyph, place)| {
        let sign = text[glyph.cluster as usize..].chars().next().filter(|_| glyph.glyph_id == 0);
        match sign.and_then(|sign| maths.glyph_hor_advance(maths.glyph_index(sign)?)) {
            Some(advance) => {
                f64::from(advance) / f64::from(maths.units_per_em())
                    * if sign == Some('⊕') { PLUS } else { 1.0 }
            }
            None => f64::from(place.x_advance) / f64::from(face.units_per_em()),
        }
    });
    ems.sum::<f64>() * style.size
}

/// A stretch of one line in one style.
struct Run {
    left: f64,
    text: String,
    style: Type,
}

/// A figure as wide as `room`, and as tall as the text needs.
pub(super) fn paragraph(text: &Rich, plain: Type, room: f64) -> Figure {
    // A word may run through several phrases, as "g(3)," does.
    let mut words: Vec<Vec<(&str, Type)>> = vec![Vec::new()];
    for phrase in text.phrases() {
        let style = phrase.stress.map_or(plain, |ink: Ink| ink.bold(plain.size));
        for piece in phrase.text.split_inclusive([' ', '\n']) {
            // A word that no line can hold is broken between any two letters.
            let is_long = piece.len() > 20 && width(piece, style) > room;
            for piece in piece.split_inclusive(|_| is_long) {
                words.last_mut().into_iter().for_each(|word| word.push((piece, style)));
                words.extend((is_long || piece.ends_with([' ', '\n'])).then(Vec::new));
            }
        }
    }
    let (mut lines, mut right): (Vec<Vec<Run>>, f64) = (vec![Vec::new()], 0.0);
    for word in words {
        let needed: f64 = word.iter().map(|(piece, style)| width(piece.trim_end(), *style)).sum();
        if right > 0.0 && right + needed > room {
            lines.push(Vec::new());
            right = 0.0;
        }
        let line = lines.last_mut().expect("there is always a line");
        for (piece, style) in word {
            match line.last_mut().filter(|run| run.style == style) {
                Some(run) => run.text += piece,
                None => line.push(Run { left: right, text: piece.into(), style }),
            }
            right += width(piece, style);
        }
    }
    let pitch = plain.size * LEADING;
    let mut figure = Figure::new(room, pitch * lines.len() as f64);
    for (number, line) in lines.into_iter().enumerate() {
        for run in line {
            figure.caption(
                (run.left, (number as f64 + 0.5) * pitch),
                run.text.replace('\u{a0}', " "),
                run.style,
            );
        }
    }
    figure
}
