//! Slides as a Beamer document, laid out as the presenter lays them out.

use kurbo::Rect;

use super::latex::{blocks, without_columns};
use super::slide::{SLIDE, SlidePart, SlideScale};
use super::tex::{BEAMER, document_of, escaped};
use super::tikz;
use crate::draw::BitGrid;
use crate::explain::Block;
use crate::explain::Illustration;
use crate::explain::{Slide, SlideLayout};
use crate::figure::{Ink, Medium, words};

/// How many of TeX's points a unit of a slide is. The frame has 398 by about 200 under its title.
const UNIT: f64 = 0.34;

fn picture(part: SlidePart) -> String {
    format!("\\centering\n{}\n", tikz::picture(&part.figure.trimmed(1.0), UNIT))
}

fn frame(step: &Slide) -> String {
    let (scale, room) = (SlideScale::new(SLIDE), Rect::new(0.0, 0.0, 1200.0, 580.0));
    // A caption is text, and so is set by LaTeX.
    let caption = step.picture.as_ref().and_then(|picture| picture.caption.clone());
    let bare = step.picture.clone().map(|picture| Illustration { caption: None, ..picture });
    let bare = Slide { picture: bare, ..step.clone() };
    let room = Rect { y1: room.y1 - if caption.is_some() { 50.0 } else { 0.0 }, ..room };
    let body = scale.body(&bare, room);
    let set = |words: &[Block], size: f64| {
        let (leading, gap) = (size * 1.25, size * 0.5);
        format!(
            "{{\\fontsize{{{size:.1}}}{{{leading:.1}}}\\selectfont\\setlength{{\\parskip}}{{{gap:.1}pt}}%\n{}\\par}}\n",
            blocks(&without_columns(words), |_| BitGrid::default())
        )
    };
    let words = set(&step.words, (body.type_size * UNIT * 1.08).max(3.0));
    let caption =
        caption.map_or(String::new(), |caption| format!("\n{}", set(&[Block::Text(caption)], 7.5)));
    let contents = match (body.words, body.picture) {
        (Some(text), Some(beside)) if text.card.y0 == beside.card.y0 => {
            let share = text.card.width() / room.width() - 0.02;
            let column = |share: f64, contents: String| {
                format!("\\column{{{share:.2}\\textwidth}}\n{contents}")
            };
            let mut columns =
                [column(share, words), column(0.97 - share, picture(beside) + &caption)];
            columns.rotate_left(usize::from(step.layout == SlideLayout::PictureFirst));
            format!("\\begin{{columns}}[c,onlytextwidth]\n{}\\end{{columns}}\n", columns.concat())
        }
        (Some(_), Some(below)) => format!("{words}\\bigskip\n{}{caption}", picture(below)),
        (None, Some(alone)) => picture(alone) + &caption,
        (_, None) => words,
    };
    let title = escaped(&words::both_ends(&step.title, 70));
    format!("\\begin{{frame}}\n\\frametitle{{{title}}}\n{contents}\\end{{frame}}\n\n")
}

pub(super) fn beamer<'a>(title: &str, steps: impl Iterator<Item = &'a Slide>) -> String {
    let [red, green, blue] = Ink::Accent.rgb(Medium::Paper);
    let mut body = format!(
        "\\definecolor{{accent}}{{RGB}}{{{red},{green},{blue}}}\\setbeamercolor{{structure}}{{fg=accent}}\n\
         \\setbeamertemplate{{itemize item}}{{\\textbullet}}\n\
         \\setbeamerfont{{itemize/enumerate body}}{{size={{}}}}\n\n\
         \\begin{{frame}}\\centering\\LARGE\\color{{accent}}{}\\par\\end{{frame}}\n\n",
        escaped(&words::both_ends(title, 200))
    );
    body.extend(steps.map(frame));
    document_of(BEAMER, &body)
}
