//! A figure as a TikZ picture, in the reader's own sans-serif font.

use itertools::Itertools;
use kurbo::{Point, Rect};

use super::{POINTS, tex};
use crate::figure::{Anchor, BASELINE, Figure, Ink, Mark, Medium, Pen, Shape};

/// TeX has no images and little memory, so a dense plot has at most this many squares each way.
const COARSE: usize = 128;

fn point(at: Point) -> String {
    format!("({:.1},{:.1})", at.x, at.y)
}

fn corners(rect: Rect) -> String {
    format!("{} rectangle {}", point(rect.origin()), point(Point::new(rect.x1, rect.y1)))
}

struct Picture {
    /// How many of TeX's points a unit is.
    unit: f64,
    inks: Vec<Ink>,
}

impl Picture {
    fn name(ink: Ink) -> String {
        format!("nim{ink:?}").replace(['(', ')'], "")
    }

    fn paint(&mut self, ink: Ink, opacity: f64) -> String {
        self.inks.extend((!self.inks.contains(&ink)).then_some(ink));
        Self::name(ink)
            + &if opacity < 1.0 { format!(",opacity={opacity:.2}") } else { String::new() }
    }

    fn pen(&mut self, pen: Pen, opacity: f64) -> String {
        format!("{},line width={:.2}pt", self.paint(pen.ink, opacity), pen.width * self.unit)
    }

    fn rounded(&self, rect: Rect, radius: f64) -> String {
        match radius.min(rect.size().min_side() / 2.0 - 0.1) * self.unit {
            ..0.1 => format!("] {};", corners(rect)),
            radius => format!(",rounded corners={radius:.2}pt] {};", corners(rect)),
        }
    }

    fn commands(&mut self, &Mark { ref shape, opacity, .. }: &Mark) -> Vec<String> {
        match shape {
            Shape::Tile { rect, radius, fill, outline } => {
                let fill = fill.map(|ink| {
                    format!("\\fill[{}{}", self.paint(ink, opacity), self.rounded(*rect, *radius))
                });
                let outline = outline.map(|pen| {
                    let inside =
                        self.rounded(rect.inset(-pen.width / 2.0), radius - pen.width / 2.0);
                    format!("\\draw[{}{inside}", self.pen(pen, opacity))
                });
                fill.into_iter().chain(outline).collect()
            }
            Shape::Disc { centre, radius, fill } => {
                vec![format!(
                    "\\fill[{}] {} circle ({radius:.2});",
                    self.paint(*fill, opacity),
                    point(*centre)
                )]
            }
            Shape::Curve { curve, pen } => {
                let [from, first, second, to] = [curve.p0, curve.p1, curve.p2, curve.p3].map(point);
                vec![format!(
                    "\\draw[{}] {from} .. controls {first} and {second} .. {to};",
                    self.pen(*pen, opacity)
                )]
            }
            Shape::Polygon { corners, fill } => {
                vec![format!(
                    "\\fill[{}] {} -- cycle;",
                    self.paint(*fill, opacity),
                    corners.iter().copied().map(point).join(" -- ")
                )]
            }
            Shape::Label { text, .. } if text.is_empty() => Vec::new(),
            Shape::Label { at, anchor, text, style } => vec![format!(
                "\\node[{},anchor={},font=\\sffamily{}\\fontsize{{{size:.1}}}{{{size:.1}}}\\selectfont] at {} {{{}}};",
                self.paint(style.ink, opacity),
                if *anchor == Anchor::Left { "base west" } else { "base" },
                [(style.bold, "\\bfseries"), (style.italic, "\\itshape")]
                    .map(|(is_on, name)| if is_on { name } else { "" })
                    .concat(),
                point(Point::new(at.x, at.y + BASELINE * style.size)),
                tex::escaped(text),
                size = style.size * self.unit,
            )],
            Shape::Formula { at, formula, style } => vec![format!(
                "\\node[{},anchor=base west,font=\\fontsize{{{size:.1}}}{{{size:.1}}}\\selectfont] at {} {{${}$}};",
                self.paint(style.ink, opacity),
                point(*at),
                tex::mathematics(formula),
                size = style.size * self.unit,
            )],
            Shape::Pixels(pixels) => {
                // One path for many squares takes far less of TeX's memory than one for each.
                let paints = pixels.coarse(COARSE).into_iter().map(|(rect, ink, solid)| {
                    (self.paint(ink, solid * opacity), corners(rect.inset(0.1)))
                });
                let groups = paints.into_group_map().into_iter().sorted();
                groups
                    .flat_map(|(paint, squares)| {
                        squares
                            .chunks(64)
                            .map(|squares| format!("\\fill[{paint}] {};", squares.join(" ")))
                            .collect_vec()
                    })
                    .collect()
            }
        }
    }
}

/// It needs only the `tikz` package. `unit` is how many of TeX's points a unit is, unless the line is too
/// short for that, as in a Beamer frame.
pub(super) fn picture(figure: &Figure, unit: f64) -> String {
    let mut picture = Picture { unit, inks: Vec::new() };
    let commands = figure.marks.iter().flat_map(|mark| picture.commands(mark)).join("\n");
    let colour = |&ink: &Ink| {
        format!(
            "\\definecolor{{{}}}{{RGB}}{{{}}}\n",
            Picture::name(ink),
            ink.rgb(Medium::Paper).iter().join(",")
        )
    };
    format!(
        "\\begin{{tikzpicture}}[x={unit:.3}pt,y=-{unit:.3}pt,inner \
         sep=0pt]\n{}\\pgfmathsetmacro\\nimfit{{min(1,\\linewidth/{:.1}pt)}}\n\
         \\useasboundingbox[scale=\\nimfit] {};\n\\begin{{scope}}[transform canvas={{scale=\\nimfit}}]\n\
         {commands}\n\\end{{scope}}\n\\end{{tikzpicture}}",
        picture.inks.iter().map(colour).collect::<String>(),
        (figure.size.width * unit).max(1.0),
        corners(figure.size.to_rect())
    )
}

/// A page of just the picture's size.
pub(super) fn document(figure: &Figure) -> String {
    let size = figure.size * POINTS;
    let page =
        format!("papersize={{{:.0}pt,{:.0}pt}},margin=0pt", size.width + 2.0, size.height + 2.0);
    tex::document(&page, &format!("\\pagestyle{{empty}}\n{}\n", picture(figure, POINTS)))
}
