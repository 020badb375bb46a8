//! What the grid shows: the position's own numbers, or those of a change being pointed at.

use std::sync::Arc;

use crate::figure::Tag;
use crate::game::{Edit, Nimber, Position};
use crate::gui::context::ViewContext;
use crate::gui::engine::Question;
use crate::solve::{Budget, Solved, Solver, Verdict};

/// The number whose bits stand in each row.
pub(super) fn numbers(verdict: &Verdict, rows: usize) -> Vec<Option<Nimber>> {
    match verdict {
        Verdict::MisereNim(nim) => nim.sizes.iter().copied().map(Some).collect(),
        _ => (0..rows).map(|part| verdict.value_of(part)).collect(),
    }
}

pub(super) struct Preview {
    pub(super) verdict: Verdict,
    /// For the rows as they are now: one that a move splits has the nim-sum of its pieces.
    pub(super) numbers: Vec<Option<Nimber>>,
}

#[derive(Clone, PartialEq)]
struct After {
    position: Position,
    /// In the order of their parts.
    changes: Vec<Edit>,
}

impl Question for After {
    type Answer = Preview;
    /// A preview is not worth waiting for.
    fn budget(&self) -> u64 {
        Budget::DEFAULT / 16
    }

    fn answer(&self, solver: &mut Solver, budget: &Budget) -> Solved<Preview> {
        let after =
            self.changes.iter().rev().fold(self.position.clone(), |position, mv| position.with(mv));
        let verdict = solver.judge(&after, budget)?;
        let mut pieces = numbers(&verdict, after.parts().len()).into_iter();
        let count = |part: usize| {
            self.changes.iter().find(|mv| mv.part == part).map_or(1, |mv| mv.states.len())
        };
        let row =
            |part: usize| pieces.by_ref().take(count(part)).collect::<Vec<_>>().into_iter().sum();
        Ok(Preview { numbers: (0..self.position.parts().len()).map(row).collect(), verdict })
    }
}

/// The preview to show, if its bits fit in `columns`.
pub(super) fn preview(cx: &mut ViewContext<'_>, columns: u32) -> Option<Arc<Preview>> {
    let (solution, changes) =
        (cx.solution.as_ref().ok().filter(|_| !cx.cover.is_on())?, cx.links.changes().to_vec());
    // Crossing the plot would make the whole grid flicker, so there only a winning move counts.
    let is_meant = matches!(
        cx.links.pointed(),
        Some(Tag::Move { .. } | Tag::Edit { .. } | Tag::Node(_))
    ) || matches!(&changes[..], [edit] if solution.winning_moves.iter().any(|mv| Edit::from(mv.clone()) == *edit));
    let question = After { position: cx.position.clone(), changes };
    let preview =
        (is_meant && !question.changes.is_empty()).then(|| cx.engine.ask(question))?.ok()?;
    preview.numbers.iter().flatten().all(|number| number.width() <= columns).then_some(preview)
}
