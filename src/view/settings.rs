//! What a view must say of itself, and what it is given to draw from.

use std::collections::BTreeSet;

use crate::analysis::{Cover, Hides, NoSum, Shown, ShownSolution, Solve};
use crate::draw::Layouts;
use crate::figure::{Figure, Type, words};
use crate::game::{Position, State, TabledGame};
use crate::solve::{Solved, Solver, Stop};
use crate::syntax::NumberSet;

/// The width that a figure is drawn for.
pub(super) const WIDTH: f64 = 640.0;
/// The most parts that a figure has a row for.
const MOST_ROWS: usize = 100;

/// The settings of one kind of view.
pub(crate) trait ViewSettings {
    /// As lesson files and the command line have it.
    fn name(&self) -> &'static str;

    fn title(&self) -> &'static str;

    /// The settings that have names of their own.
    fn all() -> Vec<Self>
    where
        Self: Default,
    {
        vec![Self::default()]
    }

    fn figure(&self, subject: &mut Subject<'_>) -> Drawn<Figure>;

    fn has_rows(&self) -> bool {
        false
    }

    /// Its numbers for a spreadsheet, under their headings. A hidden answer is an empty cell.
    fn rows(&self, _subject: &mut Subject<'_>) -> Drawn<Vec<Vec<String>>> {
        Ok(Vec::new())
    }

    /// Takes up the keys that it has controls for.
    fn read(&mut self, _keys: &ViewKeys) {}

    fn keys(&self) -> ViewKeys {
        ViewKeys::default()
    }
}

/// Settings as a lesson file or the command line spells them. Everything is counted from 0.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ViewKeys {
    pub(crate) part: Option<usize>,
    pub(crate) moves: Option<TabledGame>,
    pub(crate) cell: Option<State>,
    pub(crate) filled: Option<u64>,
    pub(crate) numbers: Option<NumberSet>,
    pub(crate) values: bool,
    pub(crate) axes: Option<[usize; 2]>,
    pub(crate) range: Option<[[u64; 2]; 2]>,
    pub(crate) guess: String,
    pub(crate) marked: BTreeSet<Vec<u64>>,
    pub(crate) step: usize,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum NoFigure {
    #[error(transparent)]
    Stopped(#[from] Stop),
    /// The view has nothing to show of such a position, for this reason.
    #[error("{0}")]
    Unsuited(String),
}

pub(crate) type Drawn<T> = Result<T, NoFigure>;

/// The position that a view is to draw, and its only way to the solver.
pub(crate) struct Subject<'a> {
    pub(crate) position: &'a Position,
    pub(crate) layouts: &'a Layouts,
    solver: &'a mut Solver,
    cover: &'a Cover,
}

impl<'a> Subject<'a> {
    pub(super) fn new(
        position: &'a Position,
        layouts: &'a Layouts,
        cover: &'a Cover,
        solver: &'a mut Solver,
    ) -> Self {
        Self { position, layouts, solver, cover }
    }

    pub(crate) fn ask<H: Hides>(&mut self, question: H) -> Solved<H::Shown> {
        question.shown(self.solver, self.cover)
    }

    pub(crate) fn solution(&mut self) -> Solved<ShownSolution> {
        self.ask(Solve(self.position.clone()))
    }

    /// For a figure with a row for each part.
    pub(super) fn check_rows(&self) -> Solved<()> {
        match self.position.parts().len() {
            ..=MOST_ROWS => Ok(()),
            _ => Err(Stop::PastLimit(format!(
                "This figure may not pass the limit of {MOST_ROWS} parts."
            ))),
        }
    }
}

impl From<NoSum> for NoFigure {
    fn from(why: NoSum) -> Self {
        let text = match why {
            NoSum::Infinite => "A part has no finite value, so this position has no XOR grid.",
            NoSum::SmallPiles | NoSum::AllFickle | NoSum::Wild | NoSum::Misere => {
                "When the last move loses, values do not add up, so this position has no XOR grid."
            }
            NoSum::Unvalued(_) => {
                "This position is too large for its value to be found, so it has no XOR grid."
            }
        };
        Self::Unsuited(text.into())
    }
}

/// A line of text, as a figure to append to.
pub(super) fn line(text: impl ToString, style: Type) -> Figure {
    let mut figure = Figure::new(0.0, style.size * 1.3);
    figure.caption((0.0, style.size * 0.65), words::both_ends(&text.to_string(), 110), style);
    figure
}

pub(super) fn cell_text(answer: Shown<impl ToString>) -> String {
    answer.open().map_or(String::new(), |answer| answer.to_string())
}
