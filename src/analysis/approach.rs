//! Which argument the steps follow.

use itertools::Itertools;

use super::LonePile;
use super::claim::{Claim, by_values};
use crate::game::{Move, Outcome, Part, Position};
use crate::solve::{Budget, Solution, Solved, Solver};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Approach {
    /// The simplest argument that is complete.
    #[default]
    Shortest,
    /// Values, binary and columns, whatever the position.
    ByValues,
}

impl Approach {
    /// The steps that solve `position`, in order.
    pub(crate) fn claims(self, position: &Position, solver: &mut Solver) -> Solved<Vec<Claim>> {
        let short = match self {
            Self::Shortest => short_cut(position, solver)?,
            Self::ByValues => None,
        };
        short.map_or_else(|| by_values(position, true, solver), Ok)
    }
}

/// The steps, if there is a simpler argument than the one by values and columns.
pub(crate) fn short_cut(position: &Position, solver: &mut Solver) -> Solved<Option<Vec<Claim>>> {
    let solution = solver.solve(position)?;
    let lone = position.parts().iter().exactly_one().ok().filter(|part| part.rules.is_pile());
    if lone.is_some_and(|part| part.rules.value_is_size()) {
        return Ok(Some(vec![Claim::Rules, Claim::OneNimPile(solution)]));
    }
    if let Some(pile) = LonePile::of(position, solver)? {
        let pattern = pile.cycle.map(|_| Claim::LabelsRepeat(pile.clone()));
        let claims = [Claim::Rules, Claim::Backwards(pile.clone())].into_iter().chain(pattern);
        return Ok(Some(claims.chain([Claim::LoneVerdict(pile, solution)]).collect()));
    }
    if let Some(evening) = Twins::of(position, &solution) {
        return Ok(Some(vec![Claim::Rules, Claim::Copying, Claim::Twins(evening, solution)]));
    }
    let has_no_columns = lone.is_some() && !position.is_misere();
    has_no_columns.then(|| by_values(position, false, solver)).transpose()
}

/// A position whose parts pair off as equals, now or after one move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Twins {
    pub(crate) made_by: Option<Move>,
}

impl Twins {
    pub(crate) fn of(position: &Position, solution: &Solution) -> Option<Self> {
        // Copying wins only where play must end.
        if position.is_misere() || solution.verdict.has_cycles() {
            return None;
        }
        let made_by = match solution.outcome() {
            Outcome::P => pair_off(position).then_some(None),
            Outcome::D => None,
            Outcome::N => {
                // One move changes one part, so no more than a few can be without a twin.
                let moves = solution.winning_moves.iter().filter(|_| position.parts().len() <= 12);
                { moves }.find(|mv| pair_off(&position.after(mv))).cloned().map(Some)
            }
        };
        made_by.map(|made_by| Self { made_by })
    }

    /// One of each pair.
    pub(crate) fn pairs(&self, position: &Position) -> Vec<Part> {
        let paired =
            self.made_by.as_ref().map_or_else(|| position.clone(), |mv| position.after(mv));
        let counts = paired.parts().iter().counts();
        let kinds = paired.parts().iter().unique().filter(|part| is_live(part));
        kinds.flat_map(|part| std::iter::repeat_n(part.clone(), counts[part] / 2)).collect()
    }
}

fn is_live(part: &Part) -> bool {
    part.moves(&Budget::glance()).next().is_some()
}

/// Whether some parts have a move, and each of those has a twin.
fn pair_off(position: &Position) -> bool {
    let counts = position.parts().iter().filter(|part| is_live(part)).counts();
    !counts.is_empty() && counts.values().all(|count| count % 2 == 0)
}
