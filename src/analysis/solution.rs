//! Who wins a position and how, as far as that is not hidden.

use std::sync::Arc;

use crate::analysis::{Cover, Hides, Question, Reply, Secret, Shown, Source};
use crate::game::{Move, Nimber, Part};
use crate::game::{Outcome, Position};
use crate::solve::{Solution, Solved, Solver, Verdict};

/// Who wins, and how?
#[derive(Clone, PartialEq)]
pub(crate) struct Solve(pub(crate) Position);

impl Question for Solve {
    type Answer = Solution;

    fn answer(&self, solver: &mut Solver) -> Solved<Solution> {
        solver.solve(&self.0)
    }
}

impl Hides for Solve {
    type Shown = ShownSolution;

    fn shown<S: Source>(self, source: &mut S, cover: &Cover) -> Reply<Self, S> {
        let solution = source.answer(self.clone())?;
        Ok(ShownSolution { position: self.0, solution, cover: cover.clone() })
    }
}

#[derive(Clone)]
pub(crate) struct ShownSolution {
    position: Position,
    solution: Arc<Solution>,
    cover: Cover,
}

/// The bottom row of the XOR grid.
#[derive(Clone, Copy)]
pub(crate) struct NimSum {
    pub(crate) value: Shown<Nimber>,
    /// The bits that may be seen, and the columns of those that may not.
    pub(crate) bits: Nimber,
    pub(crate) hidden: Nimber,
}

/// Why no nim-sum decides a position.
#[derive(Clone, Copy)]
pub(crate) enum NoSum {
    /// It is misère Nim with no pile above 1.
    SmallPiles,
    AllFickle,
    /// The piles have classes instead.
    Wild,
    Misere,
    Infinite,
    /// This part is too large to value.
    Unvalued(Shown<usize>),
}

/// The number whose bits stand in a part's row: its value, or in misère Nim its size.
pub(super) fn row_number(verdict: &Verdict, part: usize) -> Option<Nimber> {
    match verdict {
        Verdict::MisereNim(nim) => Some(nim.sizes[part]),
        Verdict::Tame(genera) => Some(genera[part].value),
        _ => verdict.value_of(part),
    }
}

pub(super) fn nim_sum(
    verdict: &Verdict,
    position: &Position,
    cover: &Cover,
) -> Result<NimSum, NoSum> {
    // That there is no nim-sum says what the parts are worth, so it is hidden for as long as they are.
    let is_untold = (0..u64::BITS).all(|column| cover.hides(&Secret::Column(column)))
        && position.parts().iter().any(|part| cover.hides_value(part));
    let rows = match verdict {
        Verdict::Tame(_) | Verdict::Cyclic(_) if is_untold => Vec::new(),
        Verdict::Values(values) => values.clone(),
        Verdict::Tame(_) => verdict.rows().ok_or(NoSum::AllFickle)?,
        Verdict::Classes(_) => return Err(NoSum::Wild),
        Verdict::Cyclic(_) => verdict.rows().ok_or(NoSum::Infinite)?,
        Verdict::MisereNim(_) => verdict.rows().ok_or(NoSum::SmallPiles)?,
        Verdict::Searched(_) | Verdict::Labelled(_) => return Err(NoSum::Misere),
        Verdict::Patterned(_) if position.is_misere() => return Err(NoSum::Misere),
        Verdict::Patterned(patterned) => verdict.rows().ok_or_else(|| {
            let part = patterned.values.iter().position(Option::is_none).unwrap_or(0);
            NoSum::Unvalued(Shown::unless(cover.hides_outcome(position), part))
        })?,
        Verdict::Unvalued { part, .. } => {
            return Err(NoSum::Unvalued(Shown::unless(cover.hides_outcome(position), *part)));
        }
    };
    let sum: Nimber = rows.iter().copied().sum();
    let columns = (0..u64::BITS).filter(|&column| cover.hides(&Secret::Column(column)));
    let hidden: Nimber = columns.map(|column| Nimber(1 << column)).sum();
    Ok(NimSum {
        value: Shown::unless(cover.hides(&Secret::Sum), sum),
        bits: Nimber(sum.0 & !hidden.0),
        hidden,
    })
}

impl ShownSolution {
    /// All of it, for words that draw on every answer.
    pub(crate) fn whole(&self) -> Shown<&Solution> {
        Shown::unless(self.cover.is_on(), &self.solution)
    }

    pub(crate) fn outcome(&self) -> Shown<Outcome> {
        Shown::unless(self.cover.hides_outcome(&self.position), self.solution.outcome())
    }

    /// The number in a part's row of the XOR grid, if it has one. A size is no secret.
    pub(crate) fn number(&self, part: usize) -> Option<Shown<Nimber>> {
        let number = row_number(&self.solution.verdict, part).map(Shown::Open);
        match self.solution.verdict {
            Verdict::MisereNim(_) | Verdict::Searched(_) | Verdict::Labelled(_) => number,
            _ if self.cover.hides_value(&self.position.parts()[part]) => Some(Shown::Hidden),
            _ => number,
        }
    }

    /// What a part's row has in place of a value, unless that is hidden.
    pub(crate) fn label(&self, part: usize) -> Option<String> {
        let is_hidden = || self.cover.hides_value(&self.position.parts()[part]);
        self.solution.verdict.label_of(part).filter(|_| !is_hidden())
    }

    /// The heading over the values or the labels, if the parts have any.
    pub(crate) fn noun(&self) -> Option<&'static str> {
        let verdict = &self.solution.verdict;
        let has_none =
            matches!(verdict, Verdict::MisereNim(_) | Verdict::Searched(_) | Verdict::Labelled(_));
        (!has_none).then(|| verdict.noun())
    }

    pub(crate) fn nim_sum(&self) -> Result<NimSum, NoSum> {
        nim_sum(&self.solution.verdict, &self.position, &self.cover)
    }

    /// The numbers to bundle up. Pairing the bundles off would give the nim-sum away too.
    pub(crate) fn bundled(&self, is_paired: bool) -> Result<Shown<Vec<Nimber>>, NoSum> {
        let hides_sum = self.nim_sum()?.value.is_hidden();
        let hides_value = self.position.parts().iter().any(|part| self.cover.hides_value(part));
        let rows = self.solution.verdict.rows().unwrap_or_default();
        Ok(Shown::unless(hides_value || (is_paired && hides_sum), rows))
    }

    pub(crate) fn all_listed(&self) -> bool {
        self.solution.all_listed
    }

    /// Those that win, or in a draw those that hold it.
    pub(crate) fn good_moves_in(&self, part: usize) -> Shown<&[Move]> {
        Shown::unless(self.cover.hides(&Secret::Moves(part)), self.solution.good_moves_in(part))
    }
}

/// May these boards be drawn with the marks that help to find their values?
pub(crate) struct AidsOf<'a>(pub(crate) &'a [Part]);

impl Hides for AidsOf<'_> {
    type Shown = bool;

    fn shown<S: Source>(self, _: &mut S, cover: &Cover) -> Reply<Self, S> {
        Ok(self.0.iter().all(|part| !cover.hides_value(part)))
    }
}
