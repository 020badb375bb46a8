//! What the XOR grid would be after a change that is being pointed at.

use std::sync::Arc;

use crate::analysis::solution::{nim_sum, row_number};
use crate::analysis::{Cover, Hides, NimSum, NoSum, Question, Reply, Shown, Source};
use crate::game::Position;
use crate::game::{Edit, Nimber};
use crate::solve::{Budget, Solved, Solver, Verdict};

#[derive(Clone, PartialEq)]
pub(crate) struct PreviewOf {
    pub(crate) position: Position,
    /// In the order of their parts.
    pub(crate) changes: Vec<Edit>,
}

pub(crate) struct Preview {
    pub(crate) verdict: Verdict,
    /// For the rows as they are now: one that a move splits has the nim-sum of its pieces.
    pub(crate) numbers: Vec<Option<Nimber>>,
    pub(crate) nim_sum: Result<NimSum, NoSum>,
}

impl PreviewOf {
    pub(crate) fn after(&self) -> Position {
        self.changes.iter().rev().fold(self.position.clone(), |position, edit| position.with(edit))
    }
}

impl Question for PreviewOf {
    type Answer = Preview;

    /// A preview is not worth waiting for.
    fn budget(&self) -> u64 {
        Budget::DEFAULT / 16
    }

    fn answer(&self, solver: &mut Solver) -> Solved<Preview> {
        let after = self.after();
        let verdict = solver.judge(&after)?;
        let mut next = 0;
        let row = |part: usize| {
            let change = self.changes.iter().find(|edit| edit.part == part);
            let pieces = next..next + change.map_or(1, |edit| edit.states.len());
            next = pieces.end;
            pieces.map(|piece| row_number(&verdict, piece)).sum()
        };
        let numbers = (0..self.position.parts().len()).map(row).collect();
        Ok(Preview { numbers, nim_sum: nim_sum(&verdict, &after, &Cover::OFF), verdict })
    }
}

impl Hides for PreviewOf {
    type Shown = Shown<Arc<Preview>>;

    fn shown<S: Source>(self, source: &mut S, cover: &Cover) -> Reply<Self, S> {
        Ok(if cover.is_on() { Shown::Hidden } else { Shown::Open(source.answer(self)?) })
    }
}
