//! Who wins a whole position, and with which moves.

use super::{Budget, ClassSum, CyclicSum, Method, MisereNim, Patterned, Solved, Solver, huge};
use crate::game::{Genus, Leaves, Move, Nimber, Outcome, Part, Position};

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
    /// The last move loses, and every part is tame.
    Tame(Vec<Genus>),
    /// The last move loses, and the piles have a misère quotient.
    Classes(ClassSum),
    /// The last move loses, and the whole position was searched.
    Searched(Outcome),
    /// The last move wins, and play can go round in a cycle.
    Cyclic(CyclicSum),
    /// The last move loses, play can go round in a cycle, and the whole graph was labelled.
    Labelled(Outcome),
    /// Some part is too large for a table, and a proved pattern decides.
    Patterned(Patterned),
}

impl Verdict {
    pub(crate) fn outcome(&self) -> Outcome {
        match self {
            Self::Values(values) => values.iter().copied().sum::<Nimber>().outcome(),
            Self::Unvalued { .. } => Outcome::N,
            Self::MisereNim(nim) => nim.outcome(),
            Self::Tame(genera) => genera.iter().copied().sum::<Genus>().outcome(),
            Self::Classes(sum) => sum.outcome(),
            Self::Cyclic(sum) => sum.outcome(),
            Self::Patterned(patterned) => patterned.outcome,
            Self::Searched(outcome) | Self::Labelled(outcome) => *outcome,
        }
    }

    pub(crate) fn has_cycles(&self) -> bool {
        matches!(self, Self::Cyclic(_) | Self::Labelled(_))
    }

    pub(crate) fn values(&self) -> Option<&[Nimber]> {
        match self {
            Self::Values(values) => Some(values),
            _ => None,
        }
    }

    /// The value of the whole position.
    pub(crate) fn value(&self) -> Option<Nimber> {
        match self {
            Self::Cyclic(sum) => sum.infinite().is_empty().then(|| sum.finite_sum()),
            Self::Patterned(patterned) => patterned.value(),
            _ => self.values().map(|values| values.iter().copied().sum()),
        }
    }

    pub(crate) fn value_of(&self, part: usize) -> Option<Nimber> {
        match self {
            Self::Values(values) => Some(values[part]),
            Self::Unvalued { values, .. } | Self::Patterned(Patterned { values, .. }) => {
                values[part]
            }
            Self::Cyclic(sum) => sum.0[part].finite(),
            Self::MisereNim(_)
            | Self::Tame(_)
            | Self::Classes(_)
            | Self::Searched(_)
            | Self::Labelled(_) => None,
        }
    }

    /// What stands for a part in the sum, where that is no plain value.
    pub(crate) fn label_of(&self, part: usize) -> Option<String> {
        match self {
            Self::Tame(genera) => Some(genera[part].to_string()),
            Self::Classes(sum) => Some(sum.name(sum.classes[part]).to_string()),
            Self::Cyclic(sum) => sum.0[part].finite().is_none().then(|| sum.0[part].to_string()),
            _ => None,
        }
    }

    /// A part's label, or else its value: what `noun` names.
    pub(crate) fn entry_of(&self, part: usize) -> Option<String> {
        self.label_of(part).or_else(|| Some(self.value_of(part)?.to_string()))
    }

    /// What is known of each part.
    pub(crate) fn noun(&self) -> &'static str {
        match self {
            Self::Tame(_) => "genus",
            Self::Classes(_) => "class",
            _ => "value",
        }
    }

    /// Numbers whose nim-sum is 0 exactly when the position is P, if there are any.
    pub(crate) fn rows(&self) -> Option<Vec<Nimber>> {
        match self {
            Self::MisereNim(nim) if nim.large > 0 => Some(nim.sizes.clone()),
            Self::Tame(genera) if genera.iter().any(|genus| !genus.is_fickle) => {
                Some(genera.iter().map(|genus| genus.value).collect())
            }
            Self::Cyclic(sum) => sum.0.iter().map(|value| value.finite()).collect(),
            Self::Patterned(patterned) => patterned.values.iter().copied().collect(),
            _ => self.values().map(Vec::from),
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
    /// Where play can go round in a cycle, a winning move that is sure to bring the end nearer.
    pub(crate) surest: Option<Move>,
    /// In a draw, some of the moves that keep it one, part by part.
    pub(crate) holding_moves: Vec<Move>,
}

impl Solution {
    pub(crate) fn winning_move(&self) -> Option<&Move> {
        self.surest.as_ref().or(self.winning_moves.first())
    }

    /// A move that wins, or else holds the draw.
    pub(crate) fn best_move(&self) -> Option<&Move> {
        self.winning_move().or(self.holding_moves.first())
    }

    pub(crate) fn outcome(&self) -> Outcome {
        self.verdict.outcome()
    }

    /// Those that win, or in a draw those that hold it.
    pub(crate) fn good_moves(&self) -> &[Move] {
        if self.outcome().is_drawn() { &self.holding_moves } else { &self.winning_moves }
    }

    pub(crate) fn good_moves_in(&self, part: usize) -> &[Move] {
        let moves = self.good_moves();
        &moves[moves.partition_point(|mv| mv.part < part)
            ..moves.partition_point(|mv| mv.part <= part)]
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
    /// By theorems, tables and searches alone.
    pub(super) fn judge_by_tables(&mut self, position: &Position) -> Solved<Verdict> {
        if position.is_misere() {
            return self.judge_misere(position);
        } else if self.has_cycles(position)? {
            return self.cyclic_sum(position).map(Verdict::Cyclic);
        }
        let mut value = |part: &Part| match part.rules.theorem().filter(|_| !is_small(part)) {
            Some(theorem) => Ok(theorem.value(&part.state)),
            None => self.value(&part.rules, &part.state).map(Some),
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
            _ => Verdict::Values(self.values(position)?),
        })
    }

    fn most_listed(&self, position: &Position) -> usize {
        let longest = position.parts().iter().map(|part| part.state.len()).fold(1, usize::max);
        if self.known.is_sparing {
            (SPARING_NUMBERS / longest).clamp(8, MAX_LISTED)
        } else {
            MAX_LISTED
        }
    }

    pub(crate) fn solve(&mut self, position: &Position) -> Solved<Solution> {
        let verdict = self.judge(position)?;
        let most = self.most_listed(position);
        let wanted = if verdict.outcome().is_drawn() { Outcome::D } else { Outcome::P };
        let mut moves = Vec::new();
        let mut all_listed = true;
        match &verdict {
            _ if verdict.outcome().is_p() => {}
            Verdict::MisereNim(nim) => moves = nim.winning_moves(),
            Verdict::Tame(genera) => moves = self.tame_moves(position, genera, most + 1)?,
            Verdict::Classes(sum) => moves = sum.winning_moves(position, most + 1, &self.budget)?,
            Verdict::Cyclic(sum) => moves = self.cyclic_moves(position, sum, (wanted, most + 1))?,
            Verdict::Searched(_) | Verdict::Labelled(_) => {
                for mv in position.moves(&self.budget()) {
                    let (mv, is_cyclic) = (mv?, verdict.has_cycles());
                    let then = match position.after(&mv) {
                        _ if moves.len() > most => break,
                        after if is_cyclic => self.remoteness(&after)?.outcome,
                        after => self.search_misere(&after)?,
                    };
                    moves.extend((then == wanted).then_some(mv));
                }
            }
            Verdict::Values(_) | Verdict::Unvalued { .. } => {
                let parts = position.parts();
                let values: Vec<_> = (0..parts.len()).map(|part| verdict.value_of(part)).collect();
                (moves, all_listed) = self.moves_by_values(
                    position,
                    &values,
                    most + 1,
                    |solver, part, target, room| solver.listed_moves_to(&parts[part], target, room),
                )?;
            }
            Verdict::Patterned(patterned) => {
                (moves, all_listed) = self.patterned_moves(position, patterned, most + 1)?
            }
        }
        if wanted.is_drawn() {
            moves.truncate(most);
            return Ok(Solution {
                verdict,
                winning_moves: Default::default(),
                all_listed,
                surest: Default::default(),
                holding_moves: moves,
            });
        }
        let surest = verdict.has_cycles().then(|| self.surest(position, &moves));
        let surest = surest.transpose()?.flatten();
        moves.sort_by_key(|mv| (mv.part, Some(mv) != surest.as_ref()));
        all_listed &= moves.len() <= most;
        moves.truncate(most);
        Ok(Solution {
            verdict,
            winning_moves: moves,
            all_listed,
            surest,
            holding_moves: Vec::new(),
        })
    }

    /// Up to `most` winning moves in a sum that is N, and whether they are all. At most one part has
    /// no value, and then the others add up to 0. `moves_to` gives those of a part that leave a value.
    pub(super) fn moves_by_values(
        &mut self,
        position: &Position,
        values: &[Option<Nimber>],
        most: usize,
        mut moves_to: impl FnMut(&mut Self, usize, Nimber, usize) -> Solved<(Vec<Leaves>, bool)>,
    ) -> Solved<(Vec<Move>, bool)> {
        let sum: Option<Nimber> = values.iter().copied().sum();
        let (mut moves, mut all_listed) = (Vec::new(), true);
        for (index, part) in position.parts().iter().enumerate() {
            let room = most - moves.len();
            let (found, is_all) = match (values[index], sum) {
                (Some(value), Some(sum)) => moves_to(self, index, value ^ sum, room)?,
                (None, _) => moves_to(self, index, Nimber::ZERO, room)?,
                // A move here would have to match a value that is not known.
                (Some(_), None) => (Vec::new(), part.moves(&Budget::glance()).next().is_none()),
            };
            all_listed &= is_all;
            moves.extend(found.into_iter().map(|leaves| Move { part: index, leaves }));
        }
        Ok((moves, all_listed))
    }

    /// The same as [`Self::moves_to`], with whether it could tell.
    pub(super) fn listed_moves_to(
        &mut self,
        part: &Part,
        target: Nimber,
        most: usize,
    ) -> Solved<(Vec<Leaves>, bool)> {
        Ok(self.moves_to(part, target, most)?.map_or((Vec::new(), false), |moves| (moves, true)))
    }

    /// Up to `most` of the moves that leave `part` worth `target`, which may be more than it is now.
    /// `None` if it is too large to tell.
    pub(crate) fn moves_to(
        &mut self,
        part: &Part,
        target: Nimber,
        most: usize,
    ) -> Solved<Option<Vec<Leaves>>> {
        if let Some(moves) =
            part.rules.theorem().and_then(|theorem| theorem.moves_to(&part.state, target))
        {
            let paid = |leaves| self.budget.spend(Budget::for_move(&part.state)).map(|()| leaves);
            return moves.take(most).map(paid).collect::<Solved<_>>().map(Some);
        }
        let budget = self.budget();
        if let Some(size) = part.size()
            && part.rules.theorem().is_none()
            && let Some(moves) =
                huge::moves_to(self.table(&part.rules, size)?, part, target, most, &budget)?
        {
            return Ok(Some(moves));
        }
        // A large part that only a theorem has valued has options that nothing has.
        if !is_small(part) && self.method(part)? == Method::Theorem {
            return Ok(None);
        }
        let reaches = |leaves: Solved<Leaves>| {
            let leaves = leaves?;
            Ok((self.value_left(&part.rules, &leaves)? == target).then_some(leaves))
        };
        part.moves(&budget)
            .map(reaches)
            .filter_map(Result::transpose)
            .take(most)
            .collect::<Solved<_>>()
            .map(Some)
    }

    pub(crate) fn options(&mut self, part: &Part, most: usize) -> Solved<Options> {
        let budget = self.budget();
        let mut moves = part.moves(&budget);
        let mut listed = Vec::new();
        for leaves in moves.by_ref().take(most) {
            let leaves = leaves?;
            let value = self.value_left(&part.rules, &leaves)?;
            listed.push((leaves, value));
        }
        Ok(Options { listed, all_listed: moves.next().transpose()?.is_none() })
    }
}
