//! Paragraphs broken into lines, by the true widths of the bundled fonts.

use std::ops::RangeInclusive;
use std::sync::Arc;

use kurbo::{Point, Rect};

use super::{BASELINE, Figure, Formula, Ink, Phrase, Rich, Shape, Type};

const LEADING: f64 = 1.4;
/// TeX's letters are small beside Inter's, so a formula is set this much larger: in a line, and on its own.
const FORMULA_SCALES: [f64; 2] = [1.16, 1.3];

/// What no line ends inside.
#[derive(Clone, Copy)]
enum Run<'a> {
    Letters(&'a str, Type, &'a Phrase),
    Formula(&'a Arc<Formula>, Type),
}

impl Run<'_> {
    fn width(self) -> f64 {
        match self {
            Self::Letters(text, style, _) => style.measure(text.trim_end_matches('\n')),
            Self::Formula(formula, style) => formula.width * style.size,
        }
    }

    /// The same without a space at its end, which may hang out of the line.
    fn inked_width(self) -> f64 {
        match self {
            Self::Letters(text, style, _) => style.measure(text.trim_end()),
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
                word.push(Run::Letters(piece, style, phrase));
                if is_long || piece.ends_with([' ', '\n']) {
                    words.push(std::mem::take(&mut word));
                }
            }
        }
    }
    words.push(word);
    words
}

/// How far a line reaches above its baseline, and below it.
fn extent(runs: &[Run<'_>], plain: Type) -> (f64, f64) {
    let mut above = (LEADING / 2.0 + BASELINE) * plain.size;
    let mut below = (LEADING / 2.0 - BASELINE) * plain.size;
    for &run in runs {
        if let Run::Formula(formula, style) = run {
            let air = if formula.is_displayed { 0.4 } else { 0.08 };
            above = above.max((formula.height + air) * style.size);
            below = below.max((formula.depth + air) * style.size);
        }
    }
    (above, below)
}

fn line(runs: &[Run<'_>], plain: Type, room: f64) -> Figure {
    let (above, below) = extent(runs, plain);
    let displayed =
        runs.iter().rfind(|run| matches!(run, Run::Formula(formula, _) if formula.is_displayed));
    let mut left = displayed.map_or(0.0, |formula| (room - formula.width()) / 2.0);

    let mut figure = Figure::new(room, above + below);
    let is_one_label = |a: &Run<'_>, b: &Run<'_>| match (a, b) {
        (Run::Letters(_, a, _), Run::Letters(_, b, _)) => a == b,
        _ => false,
    };
    for stretch in runs.chunk_by(is_one_label) {
        match stretch[0] {
            Run::Letters(_, style, _) => {
                let letters = stretch
                    .iter()
                    .map(|run| if let Run::Letters(text, ..) = run { text } else { "" });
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

/// The runs of each line.
fn broken(text: &Rich, plain: Type, room: f64) -> Vec<Vec<Run<'_>>> {
    let mut lines = Vec::new();
    let mut runs = Vec::new();
    let mut right = 0.0;
    for word in words(text, plain, room) {
        let needed: f64 = word.iter().map(|run| run.inked_width()).sum();
        let is_ended = matches!(runs.last(), Some(Run::Letters(text, ..)) if text.ends_with('\n'));
        if is_ended || (right > 0.0 && right + needed > room) {
            lines.push(std::mem::take(&mut runs));
            right = 0.0;
        }
        right += word.iter().map(|run| run.width()).sum::<f64>();
        runs.extend(word);
    }
    lines.push(runs);
    lines
}

/// A figure for each line, as wide as `room`.
pub(crate) fn lines(text: &Rich, plain: Type, room: f64) -> Vec<Figure> {
    broken(text, plain, room).iter().map(|runs| line(runs, plain, room)).collect()
}

/// Where each word of the [`paragraph`] stands, down to its baseline, with the phrase that it is in.
pub(crate) fn places_of_words(text: &Rich, plain: Type, room: f64) -> Vec<(Rect, &Phrase)> {
    let mut places = Vec::new();
    let mut top = 0.0;
    for runs in broken(text, plain, room) {
        let (above, below) = extent(&runs, plain);
        let mut left = 0.0;
        for run in runs {
            if let Run::Letters(.., phrase) = run {
                places.push((
                    Rect::new(left, top + above - plain.size, left + run.width(), top + above),
                    phrase,
                ));
            }
            left += run.width();
        }
        top += above + below;
    }
    places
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
