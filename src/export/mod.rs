//! Figures, explanations, lessons and worksheets in the formats of other programs.

mod beamer;
mod bitmap;
mod handout;
mod latex;
mod lesson;
mod outline;
mod passage;
mod pdf;
mod slide;
mod spreadsheet;
mod svg;
mod tex;
mod tikz;

pub(crate) use bitmap::{Image, image, stencil};
pub(crate) use handout::Paper;
pub(crate) use latex::{proof_in_latex, steps_in_latex};
pub(crate) use lesson::Printout;
pub(crate) use slide::{SLIDE, SlideBody, SlideScale, eyebrow, slide};
pub(crate) use spreadsheet::SheetFormat;

use itertools::Itertools;

use crate::figure::{Figure, glyphs, words};
use crate::solve::{Budget, Solved, Solver};
use crate::teach::{Handout, Worksheet};

/// The white round an exported figure.
const MARGIN: f64 = 12.0;
/// A figure's units are those of the web, 96 to the inch, and paper's are 72.
const POINTS: f64 = 0.75;

const LETTERS_NAMED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Svg,
    Png,
    Pdf,
    Tex,
}

impl Format {
    pub(crate) const FIGURES: [Self; 4] = [Self::Svg, Self::Png, Self::Pdf, Self::Tex];
    pub(crate) const DOCUMENTS: [Self; 2] = [Self::Pdf, Self::Tex];

    pub(crate) fn ending(self) -> &'static str {
        ["svg", "png", "pdf", "tex"][self as usize]
    }

    /// The whole of a file that holds one figure.
    pub(crate) fn figure(self, figure: &Figure, title: &str) -> Vec<u8> {
        let figure = with_margin(figure);
        match self {
            Self::Svg => svg::svg(&figure, title).into_bytes(),
            Self::Png => bitmap::png(&figure),
            Self::Pdf => pdf::pdf([&figure], title),
            Self::Tex => tikz::document(&figure).into_bytes(),
        }
    }

    /// What to tell the user if some letters of `texts` cannot be shown in this format.
    pub(crate) fn warning<'a>(self, texts: impl IntoIterator<Item = &'a str>) -> Option<String> {
        let lacking = |text: &str| match self {
            Self::Tex => {
                tex::escaped(text).chars().filter(|&letter| !tex::can_set(letter)).collect_vec()
            }
            _ => {
                let text = text.replace(char::is_control, " ");
                let boxes = glyphs(&text, false).into_iter().filter(|glyph| glyph.id == 0);
                boxes.flat_map(|glyph| text[glyph.letters].chars()).collect()
            }
        };
        let letters = texts.into_iter().unique().flat_map(lacking).unique().collect_vec();
        let named = |letter: &char| format!("{letter} (U+{:04X})", u32::from(*letter));
        let mut list = letters.iter().take(LETTERS_NAMED).map(named).join(", ");
        if letters.len() > LETTERS_NAMED {
            list += &format!(" or {}", words::count(letters.len() - LETTERS_NAMED, "other letter"));
        }
        let cause = match self {
            Self::Tex => "LaTeX cannot set",
            _ => "No font on this computer can draw",
        };
        let result = match self {
            Self::Tex => "a code stands in for each. A PDF can use this computer's fonts",
            _ => "a box stands in for each",
        };
        (!letters.is_empty()).then(|| format!("{cause} {list}, so {result}."))
    }

    /// The files of a worksheet and of its key: LaTeX, or else PDF.
    pub(crate) fn worksheet(
        self,
        worksheet: &Worksheet,
        paper: Paper,
        solver: &mut Solver,
    ) -> Solved<[Vec<u8>; 2]> {
        let [sheets, keys] = worksheet.handouts(solver)?;
        Ok([
            self.handouts(&sheets, paper, &solver.budget())?,
            self.handouts(&keys, paper, &solver.budget())?,
        ])
    }

    fn handouts(self, handouts: &[Handout], paper: Paper, budget: &Budget) -> Solved<Vec<u8>> {
        if self == Self::Tex {
            return Ok(latex::handouts(handouts, paper).into_bytes());
        }
        let pages: Vec<Figure> = handouts.iter().flat_map(|handout| paper.pages(handout)).collect();
        pdf_of(&pages, handouts.first().map_or("", |handout| &handout.title), budget)
    }
}

/// Laying out pages takes far less than drawing them, so that is what can be stopped.
fn pdf_of(pages: &[Figure], title: &str, budget: &Budget) -> Solved<Vec<u8>> {
    let mut stop = Ok(());
    let drawn = pages.iter().enumerate().map_while(|(done, page)| {
        budget.report(done as f64 / pages.len() as f64);
        stop = budget.spend(1_000_000);
        stop.is_ok().then_some(page)
    });
    let bytes = pdf::pdf(drawn, title);
    stop.map(|()| bytes)
}

pub(crate) fn with_margin(figure: &Figure) -> Figure {
    figure.clone().trimmed(MARGIN)
}

/// With tabs between the cells, which is how a spreadsheet takes a table from the clipboard.
pub(crate) fn tabbed(rows: &[Vec<String>]) -> String {
    separated(rows, b'\t')
}

pub(crate) fn csv(rows: &[Vec<String>]) -> String {
    separated(rows, b',')
}

fn separated(rows: &[Vec<String>], by: u8) -> String {
    let mut writer = csv::WriterBuilder::new().delimiter(by).from_writer(Vec::new());
    rows.iter().try_for_each(|row| writer.write_record(row)).expect("the rows are of one length");
    String::from_utf8(writer.into_inner().expect("memory takes any write"))
        .expect("the rows are text")
}
