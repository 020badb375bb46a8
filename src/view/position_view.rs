//! One view of one position, standing by itself: what is exported, and what a lesson's page keeps.

use crate::analysis::{Cover, HidesNothing, Question};
use crate::draw::Layouts;
use crate::figure::Figure;
use crate::game::Position;
use crate::solve::{Solved, Solver};
use crate::view::{Drawn, NoFigure, Subject, View};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PositionView {
    pub(crate) position: Position,
    pub(crate) view: View,
    pub(crate) cover: Cover,
    pub(crate) layouts: Layouts,
}

impl PositionView {
    pub(crate) fn new(position: Position, view: impl Into<View>) -> Self {
        Self { position, view: view.into(), cover: Cover::OFF, layouts: Layouts::default() }
    }

    pub(crate) fn title(&self) -> String {
        format!("{} of {}", self.view.title(), self.position)
    }

    fn subject<'a>(&'a self, solver: &'a mut Solver) -> Subject<'a> {
        Subject::new(&self.position, &self.layouts, &self.cover, solver)
    }

    /// It is no larger than what is drawn in it.
    pub(crate) fn figure(&self, solver: &mut Solver) -> Drawn<Figure> {
        Ok(self.view.figure(&mut self.subject(solver))?.trimmed(0.0))
    }

    pub(crate) fn rows(&self, solver: &mut Solver) -> Drawn<Vec<Vec<String>>> {
        self.view.rows(&mut self.subject(solver))
    }
}

impl Question for PositionView {
    type Answer = Result<Figure, String>;

    fn answer(&self, solver: &mut Solver) -> Solved<Self::Answer> {
        NoFigure::apart(self.figure(solver))
    }
}

/// It brings its own cover.
impl HidesNothing for PositionView {}

impl NoFigure {
    /// Tells work that stopped from an answer which says why there is nothing to show.
    pub(crate) fn apart<T>(drawn: Drawn<T>) -> Solved<Result<T, String>> {
        match drawn {
            Ok(thing) => Ok(Ok(thing)),
            Err(Self::Unsuited(why)) => Ok(Err(why)),
            Err(Self::Stopped(stop)) => Err(stop),
        }
    }
}
