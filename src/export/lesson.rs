//! A lesson as files to print.

use super::beamer::beamer;
use super::slide::{eyebrow, slide};
use super::{Format, Paper, pdf_of};
use crate::figure::Figure;
use crate::solve::{Solved, Solver, Stop};
use crate::teach::{Lesson, Readers};

const MOST_PAGES: usize = 500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Printout {
    #[default]
    Slides,
    Handout,
    /// The handout, with the teacher's private notes.
    Notes,
    /// The questions, and in a second file their key.
    Sheet,
}

impl Printout {
    pub(crate) const ALL: [Self; 4] = [Self::Slides, Self::Handout, Self::Notes, Self::Sheet];

    pub(crate) fn name(self) -> &'static str {
        ["slides", "handout", "notes", "sheet"][self as usize]
    }

    /// Whom each of its files is for. Slides are not laid out on paper.
    fn readers(self) -> &'static [Readers] {
        match self {
            Self::Slides => &[],
            Self::Handout => &[Readers::Class],
            Self::Notes => &[Readers::Teacher],
            Self::Sheet => &[Readers::Solvers, Readers::Markers],
        }
    }

    /// The pages of each of its files.
    pub(crate) fn pages(
        self,
        lesson: &Lesson,
        paper: Paper,
        solver: &mut Solver,
    ) -> Solved<Vec<Vec<Figure>>> {
        check_size(lesson)?;
        if self == Self::Slides {
            let slides = lesson.slides(solver)?;
            let drawn = slides.iter().map(|(page, step)| {
                slide(&eyebrow(&lesson.title, *page, lesson.pages.len()), step)
            });
            return Ok(vec![drawn.collect()]);
        }
        let pages = |&readers: &Readers| Ok(paper.pages(&lesson.handout(readers, solver)?));
        self.readers().iter().map(pages).collect()
    }
}

fn check_size(lesson: &Lesson) -> Solved<()> {
    match lesson.pages.len() {
        ..=MOST_PAGES => Ok(()),
        _ => Err(Stop::PastLimit(format!(
            "A lesson to print may not pass the limit of {MOST_PAGES} pages."
        ))),
    }
}

impl Format {
    /// One file, or a sheet and its key: LaTeX, or else PDF.
    pub(crate) fn lesson(
        self,
        lesson: &Lesson,
        printout: Printout,
        paper: Paper,
        solver: &mut Solver,
    ) -> Solved<Vec<Vec<u8>>> {
        check_size(lesson)?;
        match (self, printout) {
            (Self::Tex, Printout::Slides) => {
                let slides = lesson.slides(solver)?;
                Ok(vec![beamer(&lesson.title, slides.iter().map(|(_, step)| step)).into_bytes()])
            }
            (Self::Tex, _) => {
                let file = |&readers: &Readers| {
                    self.handouts(&[lesson.handout(readers, solver)?], paper, &solver.budget())
                };
                printout.readers().iter().map(file).collect()
            }
            _ => {
                let files = printout.pages(lesson, paper, solver)?;
                files.iter().map(|pages| pdf_of(pages, &lesson.title, &solver.budget())).collect()
            }
        }
    }

    /// What to tell the user if some of a lesson's letters cannot be shown in this format.
    pub(crate) fn lesson_warning(self, lesson: &Lesson) -> Option<String> {
        let texts = lesson.pages.iter().flat_map(|page| [&page.text, &page.then, &page.notes]);
        let words: Vec<String> = texts.map(|text| text.without_formulas()).collect();
        let titles =
            lesson.pages.iter().map(|page| &page.title).chain([&lesson.title, &lesson.summary]);
        self.warning(titles.chain(&words).map(String::as_str))
    }
}
