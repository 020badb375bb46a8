//! Who wins a whole position, and with which moves.

use super::{Budget, Method, MisereNim, Solved, Solver, huge};
use crate::game::{Leaves, Move, Nimber, Outcome, Part, Position};

/// The most winning moves that are listed.
pub(crate) const MAX_LISTED: usize = 1_000;
/// How many numbers, in all, a sparing solver's list of winning moves holds.
const SPARING_NUMBERS: usize = 500_000;

/// Who wins, in the form in which it is known. Only `Values` has anything to XOR.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The value of each part.
    Values(Vec<Nimber>),
    /// A theorem says that one part is N, though it is too large to value, and the rest add up to 0.
    Unvalued {
        part: usize,
        values: Vec<Option<Nimber>>,
    },
    MisereNim(MisereNim),
    /// The last move loses, and the whole position was searched.
    Searched(Outcome),
}

impl Verdict {
    pub(crate) fn outcome(&self) -> Outcome {
        match self {
            Self::Values(values) => values.iter().copied().sum::<Nimber>().outcome(),
            Self::Unvalued { .. } => Outcome::N,
            Self::MisereNim(nim) => nim.outcome(),
            Self::Searched(outcome) => *outcome,
        }
    }

    pub(crate) fn values(&self) -> Option<&[Nimber]> {
        match self {
            Self::Values(values) => Some(values),
            _ => None,
        }
    }

    /// The value of the whole position.
    pub(crate) fn value(&self) -> Option<Nimber> {
        self.values().map(|values| values.iter().copied().sum())
    }

    pub(crate) fn value_of(&self, part: usize) -> Option<Nimber> {
        match self {
            Self::Values(values) => Some(values[part]),
            Self::Unvalued { values, .. } => values[part],
            Self::MisereNim(_) | Self::Searched(_) => None,
        }
    }

    /// Numbers whose nim-sum is 0 exactly when the position is P, if there are any.
    pub(crate) fn rows(&self) -> Option<&[Nimber]> {
        match self {
            Self::MisereNim(nim) if nim.large > 0 => Some(&nim.sizes),
            _ => self.values(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solution {
    pub(crate) verdict: Verdict,
    /// Part by part.
    pub(crate) winning_moves: Vec<Move>,
    /// False if the list reached its limit, or if some part was too large to look for moves in.
    pub(crate) all_listed: bool,
}

impl Solution {
    pub(crate) fn outcome(&self) -> Outcome {
        self.verdict.outcome()
    }

    pub(crate) fn winning_moves_in(&self, part: usize) -> &[Move] {
        let start = self.winning_moves.partition_point(|mv| mv.part < part);
        let end = self.winning_moves.partition_point(|mv| mv.part <= part);
        &self.winning_moves[start..end]
    }
}

/// The first moves from a state, each with the value that it leaves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Options {
    pub(crate) listed: Vec<(Leaves, Nimber)>,
    pub(crate) all_listed: bool,
}

fn is_small(part: &Part) -> bool {
    part.rules.theorem().is_none_or(|theorem| theorem.is_small(&part.state))
}

impl Solver {
    pub(crate) fn judge(&mut self, position: &Position, budget: &Budget) -> Solved<Verdict> {
        if position.is_misere() {
            return Ok(match MisereNim::of(position) {
                Some(nim) => Verdict::MisereNim(nim),
                None => Verdict::Searched(self.search_misere(position, budget)?),
            });
        }
        let mut value = |part: &Part| match part.rules.theorem().filter(|_| !is_small(part)) {
            Some(theorem) => Ok(theorem.value(&part.state)),
            None => self.value(&part.rules, &part.state, budget).map(Some),
        };
        let values: Vec<Option<Nimber>> =
            position.parts().iter().map(&mut value).collect::<Solved<_>>()?;
        let unvalued: Vec<usize> =
            (0..values.len()).filter(|&part| values[part].is_none()).collect();
        Ok(match unvalued[..] {
            [] => Verdict::Values(values.into_iter().flatten().collect()),
            [part] if values.iter().flatten().copied().sum::<Nimber>() == Nimber::ZERO => {
                Verdict::Unvalued { part, values }
            }
            // Nothing but the values will do, however long they take.
            _ => Verdict::Values(self.values(position, budget)?),
        })
    }

    fn most_listed(&self, position: &Position) -> usize {
        let longest = position.parts().iter().map(|part| part.state.len()).fold(1, usize::max);
        if self.is_sparing { (SPARING_NUMBERS / longest).clamp(8, MAX_LISTED) } else { MAX_LISTED }
    }

    pub(crate) fn solve(&mut self, position: &Position, budget: &Budget) -> Solved<Solution> {
        let verdict = self.judge(position, budget)?;
        let most = self.most_listed(position);
        let mut winning_moves = Vec::new();
        let mut all_listed = true;
        match &verdict {
            _ if verdict.outcome().is_p() => {}
            Verdict::MisereNim(nim) => winning_moves = nim.winning_moves(),
            Verdict::Searched(_) => {
                for mv in position.moves(budget) {
                    let mv = mv?;
                    if winning_moves.len() > most {
                        break;
                    } else if self.search_misere(&position.after(&mv), budget)?.is_p() {
                        winning_moves.push(mv);
                    }
                }
            }
            Verdict::Values(_) | Verdict::Unvalued { .. } => {
                let sum = verdict.value();
                for (index, part) in position.parts().iter().enumerate() {
                    let room = most + 1 - winning_moves.len();
                    let found = match (verdict.value_of(index), sum) {
                        (Some(value), Some(sum)) => {
                            self.moves_to(part, value ^ sum, room, budget)?
                        }
                        (None, _) => self.moves_to(part, Nimber::ZERO, room, budget)?,
                        // A move here would have to match a value that is not known.
                        (Some(_), None) => part
                            .moves(budget)
                            .next()
                            .transpose()?
                            .map_or(Some(Vec::new()), |_| None),
                    };
                    all_listed &= found.is_some();
                    winning_moves.extend(
                        found.into_iter().flatten().map(|leaves| Move { part: index, leaves }),
                    );
                }
            }
        }
        all_listed &= winning_moves.len() <= most;
        winning_moves.truncate(most);
        Ok(Solution { verdict, winning_moves, all_listed })
    }

    /// Up to `most` of the moves that leave `part` worth `target`, which may be more than it is now.
    /// `None` if it is too large to tell.
    pub(crate) fn moves_to(
        &mut self,
        part: &Part,
        target: Nimber,
        most: usize,
        budget: &Budget,
    ) -> Solved<Option<Vec<Leaves>>> {
        if let Some(moves) =
            part.rules.theorem().and_then(|theorem| theorem.moves_to(&part.state, target))
        {
            let paid = |leaves| budget.spend(Budget::for_move(&part.state)).map(|()| leaves);
            return moves.take(most).map(paid).collect::<Solved<_>>().map(Some);
        }
        if let Some(size) = part.size().filter(|_| part.rules.theorem().is_none())
            && let Some(moves) =
                huge::moves_to(self.table(&part.rules, size, budget)?, part, target, most, budget)?
        {
            return Ok(Some(moves));
        }
        // A large part that only a theorem has valued has options that nothing has.
        if !is_small(part) && self.method(part, budget)? == Method::Theorem {
            return Ok(None);
        }
        let reaches = |leaves: Solved<Leaves>| {
            let leaves = leaves?;
            Ok((self.value_left(&part.rules, &leaves, budget)? == target).then_some(leaves))
        };
        part.moves(budget)
            .map(reaches)
            .filter_map(Result::transpose)
            .take(most)
            .collect::<Solved<_>>()
            .map(Some)
    }

    pub(crate) fn options(&mut self, part: &Part, most: usize, budget: &Budget) -> Solved<Options> {
        let mut moves = part.moves(budget);
        let mut listed = Vec::new();
        for leaves in moves.by_ref().take(most) {
            let leaves = leaves?;
            let value = self.value_left(&part.rules, &leaves, budget)?;
            listed.push((leaves, value));
        }
        Ok(Options { listed, all_listed: moves.next().transpose()?.is_none() })
    }
}
