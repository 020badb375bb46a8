//! Paragraphs broken into lines, by the true widths of the bundled fonts.

use std::ops::RangeInclusive;
use std::sync::Arc;

use kurbo::Point;

use super::{BASELINE, Figure, Formula, Ink, Rich, Shape, Type};

const LEADING: f64 = 1.4;
/// TeX's letters are small beside Inter's, so a formula is set this much larger: in a line, and on its own.
const FORMULA_SCALES: [f64; 2] = [1.16, 1.3];

/// What no line ends inside.
#[derive(Clone, Copy)]
enum Run<'a> {
    Letters(&'a str, Type),
    Formula(&'a Arc<Formula>, Type),
}

impl Run<'_> {
    fn width(self) -> f64 {
        match self {
            Self::Letters(text, style) => style.measure(text.trim_end_matches('\n')),
            Self::Formula(formula, style) => formula.width * style.size,
        }
    }

    /// The same without a space at its end, which may hang out of the line.
    fn inked_width(self) -> f64 {
        match self {
            Self::Letters(text, style) => style.measure(text.trim_end()),
            formula => formula.width(),
        }
    }
}

/// A word may run through several phrases, as "g(3)," does.
fn words(text: &Rich, plain: Type, room: f64) -> Vec<Vec<Run<'_>>> {
    let (mut words, mut word) = (Vec::new(), Vec::new());
    for phrase in text.phrases() {
        let style = phrase.stress.map_or(plain, |ink: Ink| ink.bold(plain.size));
        let style = Type { italic: phrase.italic || plain.italic, ..style };
        if let Some(formula) = &phrase.formula {
            let size = plain.size * FORMULA_SCALES[usize::from(formula.is_displayed)];
            word.push(Run::Formula(
                formula,
                Type { size: size.min(room / formula.width), ..style },
            ));
            continue;
        }
        for piece in phrase.text.split_inclusive([' ', '\n']) {
            // A word that no line can hold is broken between any two letters.
            let is_long = piece.len() > 20 && style.measure(piece) > room;
            for piece in piece.split_inclusive(|_| is_long) {
                word.push(Run::Letters(piece, style));
                if is_long || piece.ends_with([' ', '\n']) {
                    words.push(std::mem::take(&mut word));
                }
            }
        }
    }
    words.push(word);
    words
}

fn line(runs: &[Run<'_>], plain: Type, room: f64) -> Figure {
    let (mut above, mut below) =
        ((LEADING / 2.0 + BASELINE) * plain.size, (LEADING / 2.0 - BASELINE) * plain.size);
    let mut left = 0.0;
    for &run in runs {
        if let Run::Formula(formula, style) = run {
            let air = if formula.is_displayed { 0.4 } else { 0.08 };
            above = above.max((formula.height + air) * style.size);
            below = below.max((formula.depth + air) * style.size);
            left = if formula.is_displayed { (room - run.width()) / 2.0 } else { left };
        }
    }
    let mut figure = Figure::new(room, above + below);
    let is_one_label = |a: &Run<'_>, b: &Run<'_>| matches!((a, b), (Run::Letters(_, a), Run::Letters(_, b)) if a == b);
    for stretch in runs.chunk_by(is_one_label) {
        match stretch[0] {
            Run::Letters(_, style) => {
                let letters = stretch
                    .iter()
                    .map(|run| if let Run::Letters(text, _) = run { text } else { "" });
                let text = letters.collect::<String>().replace('\u{a0}', " ").replace('\n', "");
                figure.caption((left, above - BASELINE * plain.size), text, style);
            }
            Run::Formula(formula, style) => {
                let (at, formula) = (Point::new(left, above), Arc::clone(formula));
                figure.add(Shape::Formula { at, formula, style });
            }
        }
        left += stretch.iter().map(|run| run.width()).sum::<f64>();
    }
    figure
}

/// A figure for each line, as wide as `room`.
pub(crate) fn lines(text: &Rich, plain: Type, room: f64) -> Vec<Figure> {
    let (mut lines, mut runs, mut right) = (Vec::new(), Vec::new(), 0.0);
    for word in words(text, plain, room) {
        let needed: f64 = word.iter().map(|run| run.inked_width()).sum();
        let is_ended = matches!(runs.last(), Some(Run::Letters(text, _)) if text.ends_with('\n'));
        if is_ended || (right > 0.0 && right + needed > room) {
            lines.push(line(&std::mem::take(&mut runs), plain, room));
            right = 0.0;
        }
        right += word.iter().map(|run| run.width()).sum::<f64>();
        runs.extend(word);
    }
    lines.push(line(&runs, plain, room));
    lines
}

/// A figure as wide as `room`, and as tall as the text needs.
pub(crate) fn paragraph(text: &Rich, plain: Type, room: f64) -> Figure {
    Figure::stacked(lines(text, plain, room), 0.0)
}

/// The largest whole size of type at which some text is no higher than `room`, or else the smallest.
pub(crate) fn fitting_type(
    sizes: RangeInclusive<f64>,
    room: f64,
    mut height_at: impl FnMut(f64) -> f64,
) -> f64 {
    let mut fits = *sizes.start();
    let mut too_large = sizes.end().floor();
    if too_large <= fits || height_at(too_large) <= room {
        return too_large.max(fits);
    }

    while too_large - fits > 1.0 {
        let middle = fits.midpoint(too_large).floor();
        if height_at(middle) <= room {
            fits = middle;
        } else {
            too_large = middle;
        }
    }
    fits
}
