//! Paragraphs broken into lines, by the true widths of the bundled fonts.

use super::{Figure, Ink, Rich, Type};

const LEADING: f64 = 1.4;

/// A stretch of one line in one style.
struct Run {
    left: f64,
    text: String,
    style: Type,
}

/// A figure as wide as `room`, and as tall as the text needs.
pub(crate) fn paragraph(text: &Rich, plain: Type, room: f64) -> Figure {
    // A word may run through several phrases, as "g(3)," does.
    let mut words: Vec<Vec<(&str, Type)>> = vec![Vec::new()];
    for phrase in text.phrases() {
        let style = phrase.stress.map_or(plain, |ink: Ink| ink.bold(plain.size));
        for piece in phrase.text.split_inclusive([' ', '\n']) {
            // A word that no line can hold is broken between any two letters.
            let is_long = piece.len() > 20 && style.measure(piece) > room;
            for piece in piece.split_inclusive(|_| is_long) {
                if let Some(word) = words.last_mut() {
                    word.push((piece, style));
                }
                words.extend((is_long || piece.ends_with([' ', '\n'])).then(Vec::new));
            }
        }
    }
    let (mut lines, mut right): (Vec<Vec<Run>>, f64) = (vec![Vec::new()], 0.0);
    for word in words {
        let needed: f64 = word.iter().map(|(piece, style)| style.measure(piece.trim_end())).sum();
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
            right += style.measure(piece);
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
