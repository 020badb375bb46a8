//! Things to be made for another program. Each is a question for the worker.

use std::sync::Arc;

use itertools::Itertools;
use kurbo::Size;

use crate::analysis::{Claim, Question};
use crate::draw::{Diagram, Layouts, TableInput};
use crate::explain::{Proof, Slide, write_proof, write_steps};
use crate::export::{
    Format, Image, Paper, Printout, SheetFormat, image, proof_in_latex, steps_in_latex, tabbed,
    with_margin,
};
use crate::figure::{Figure, Medium};
use crate::game::Position;
use crate::gui::engine::WORKER_ONLY;
use crate::solve::{Budget, Solved, Solver};
use crate::teach::{HandIn, Lesson, Spreadsheet, Worksheet};
use crate::view::{Drawn, NoFigure, PositionView};

#[derive(Clone, PartialEq)]
pub(crate) enum ExportedFigure {
    View(Box<PositionView>),
    /// The diagram of a slide, with the slide's title.
    Slide(String, Arc<Diagram>, Layouts),
}

/// As much of an explanation or a proof as is not hidden.
#[derive(Clone, PartialEq)]
pub(crate) enum Words {
    Steps(Position, Vec<Claim>),
    Proof(&'static Proof, Position, Vec<Slide>),
}

#[derive(Clone, PartialEq)]
pub(crate) enum Export {
    Figure(ExportedFigure, Format),
    Worksheet(Worksheet, Paper, Format),
    Lesson(Lesson, Printout, Paper, Format),
    Homework(Lesson),
    /// With the id of the book that it is from.
    HandIn(Box<HandIn>, String),
    /// The title of the homework, and the rows for a spreadsheet.
    Marks(String, Spreadsheet, SheetFormat),
    /// These go to the clipboard.
    Image(ExportedFigure),
    Table(Box<PositionView>),
    Text(Words),
    Latex(Words),
}

pub(crate) enum Made {
    /// A file, and for a worksheet its key too.
    Files(Vec<Vec<u8>>),
    Image(Image),
    Text(String),
}

pub(crate) struct Product {
    pub(crate) made: Made,
    /// What did not come out as it should.
    pub(crate) warning: Option<String>,
}

impl ExportedFigure {
    fn figure(&self, solver: &mut Solver) -> Drawn<(Figure, String)> {
        Ok(match self {
            Self::View(view) => (view.figure(solver)?, view.title()),
            Self::Slide(title, diagram, layouts) => {
                let input = TableInput { layouts: layouts.clone(), ..TableInput::default() };
                (diagram.figure(Size::new(640.0, 480.0), &input), title.clone())
            }
        })
    }
}

impl Export {
    /// The name that is suggested for its file and its ending, unless it needs no file.
    pub(crate) fn file(&self) -> Option<(String, &'static str)> {
        match self {
            Self::Figure(ExportedFigure::View(view), format) => {
                Some((view.view.title().into(), format.ending()))
            }
            Self::Figure(ExportedFigure::Slide(title, ..), format) => {
                Some((title.clone(), format.ending()))
            }
            Self::Worksheet(worksheet, _, format) => {
                Some((worksheet.title.clone(), format.ending()))
            }
            Self::Lesson(lesson, printout, _, format) => {
                Some((format!("{} {}", short(&lesson.title), printout.name()), format.ending()))
            }
            Self::Homework(lesson) => Some((format!("{} to do", short(&lesson.title)), "toml")),
            Self::HandIn(hand_in, _) => {
                let [name, title] = [&hand_in.name, &hand_in.lesson].map(|text| short(text));
                Some((format!("{name} {title} version {}", hand_in.number), "json"))
            }
            Self::Marks(title, _, format) => {
                Some((format!("{} marks", short(title)), format.ending()))
            }
            _ => None,
        }
    }

    /// Whether a second file goes beside the first.
    pub(crate) fn has_key(&self) -> bool {
        matches!(self, Self::Worksheet(..) | Self::Lesson(_, Printout::Sheet, ..))
    }

    pub(crate) fn noun(&self) -> &'static str {
        match self {
            Self::Figure(..) | Self::Image(_) => "the figure",
            Self::Worksheet(..) => "the worksheet",
            Self::Lesson(_, Printout::Slides, ..) => "the slides",
            Self::Lesson(_, Printout::Sheet, ..) => "the sheet",
            Self::Lesson(..) => "the handout",
            Self::Homework(_) => "the homework",
            Self::HandIn(..) => "the file to hand in",
            Self::Marks(..) => "the marks",
            Self::Table(_) => "the table",
            Self::Text(_) => "the text",
            Self::Latex(_) => "the LaTeX",
        }
    }
}

impl Export {
    fn make(&self, solver: &mut Solver) -> Drawn<Product> {
        solver.budget().spend(WORKER_ONLY)?;
        let mut warning = None;
        let made = match self {
            Self::Figure(picture, format) => {
                let (figure, title) = picture.figure(solver)?;
                warning = format.warning(figure.texts());
                Made::Files(vec![format.figure(&figure, &title)])
            }
            Self::Worksheet(worksheet, paper, format) => {
                warning = format.warning([worksheet.title.as_str()]);
                Made::Files(format.worksheet(worksheet, *paper, solver)?.into())
            }
            Self::Lesson(lesson, printout, paper, format) => {
                check(lesson, solver)?;
                warning = doubtful_page(lesson).or(format.lesson_warning(lesson));
                Made::Files(format.lesson(lesson, *printout, *paper, solver)?)
            }
            Self::Homework(lesson) => {
                check(lesson, solver)?;
                warning = doubtful_page(lesson);
                let bytes = lesson.as_homework().written().into_bytes();
                Lesson::read(&bytes).map_err(|error| NoFigure::Unsuited(error.message))?;
                Made::Files(vec![bytes])
            }
            Self::HandIn(hand_in, _) => Made::Files(vec![hand_in.written().into_bytes()]),
            Self::Marks(_, sheet, format) => {
                Made::Files(vec![format.written(sheet).map_err(NoFigure::Unsuited)?])
            }
            Self::Image(picture) => {
                let (figure, _) = picture.figure(solver)?;
                warning = Format::Png.warning(figure.texts());
                Made::Image(image(&with_margin(&figure), 2.0, Medium::Paper))
            }
            Self::Table(view) => Made::Text(tabbed(&view.rows(solver)?)),
            Self::Text(Words::Steps(position, claims)) => {
                Made::Text(write_steps(position, claims, false, solver)?)
            }
            Self::Text(Words::Proof(proof, position, slides)) => {
                Made::Text(write_proof(proof, position, slides))
            }
            Self::Latex(Words::Steps(position, claims)) => {
                Made::Text(steps_in_latex(position, claims))
            }
            Self::Latex(Words::Proof(proof, position, slides)) => {
                Made::Text(proof_in_latex(proof, position, slides))
            }
        };
        Ok(Product { made, warning })
    }
}

/// A file's name has only so many words, and its last must say what it is.
fn short(title: &str) -> String {
    title
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(5)
        .join(" ")
        .chars()
        .take(40)
        .collect()
}

/// The first page with something to put right, such as a formula that could not be set.
fn doubtful_page(lesson: &Lesson) -> Option<String> {
    (1..).zip(&lesson.pages).find_map(|(number, page)| {
        let why = [&page.text, &page.then]
            .into_iter()
            .find_map(|text| text.fault().or(text.warning()))?;
        Some(format!("But see page {number}. {why}"))
    })
}

fn check(lesson: &Lesson, solver: &mut Solver) -> Drawn<()> {
    lesson.fault(solver)?.map_or(Ok(()), |why| Err(NoFigure::Unsuited(why)))
}

impl Question for Export {
    /// What is made, or why this position has no such thing.
    type Answer = Result<Product, String>;

    fn answer(&self, solver: &mut Solver) -> Solved<Self::Answer> {
        NoFigure::apart(self.make(solver))
    }

    /// A worksheet's own limits bound its work.
    fn budget(&self) -> u64 {
        if matches!(self, Self::Worksheet(..)) { Budget::UNLIMITED } else { Budget::DEFAULT }
    }
}
