//! Solving a position that is too large for a table, by a pattern that has been proved.

use std::sync::Arc;

use itertools::Itertools;

use super::proofs::{Effort, Ground, Proof};
use super::{Argument, Budget, Solved, Solver, Verdict};
use crate::automata::Numbers;
use crate::discover::{Sought, point};
use crate::game::{Leaves, Move, Nimber, Outcome, Part, Position};
use crate::prove::{Aim, Claim, MOST_NUMBERS, Reached, Setting};

/// With fewer positions than this in reach, a part is left to the tables.
const SMALL: u64 = 20_000;
/// With more than this, they seldom get there.
const VAST: u64 = 10_000_000;
/// The steps that the tables get first, since play may reach few of those positions.
const FIRST_TRY: u64 = 20_000_000;
/// The steps that the rules get to tell which of some doubtful moves they allow.
const LISTING: u64 = 2_000_000;

/// Who wins, as proved patterns tell it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Patterned {
    pub(crate) outcome: Outcome,
    /// For each part, its value if that is known.
    pub(crate) values: Vec<Option<Nimber>>,
    pub(crate) proofs: Proofs,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Proofs {
    /// For each part, unless the tables have valued it.
    OfParts(Vec<Option<Arc<Proof>>>),
    /// Of the whole position as one game, where values are of no use or have no pattern.
    OfWhole(Arc<Proof>),
}

/// Roughly how many positions play may reach from a part.
fn extent(part: &Part) -> u64 {
    let below = part.state.iter().fold(1u64, |count, number| count.saturating_mul(number + 1));
    below.max(part.rules.horizon())
}

/// The numbers of a board, or the one number of each part of a sum.
pub(crate) fn numbers_of(position: &Position) -> Vec<u64> {
    match position.parts() {
        [part] => point(&part.state)[..part.state.len().max(1)].to_vec(),
        parts => parts.iter().map(|part| part.state[0]).collect(),
    }
}

/// Whether the prover may do for a part what no table, theorem or period does.
fn is_large(part: &Part, position: &Position) -> bool {
    let Part { rules, state } = part;
    state.len() <= MOST_NUMBERS
        && extent(part) > SMALL
        && (rules.theorem().is_none() || (position.is_misere() && !position.is_nim()))
        && (rules.invention().is_some() || rules.clauses(state.len()).is_some())
        && Argument::of(rules).is_none()
}

/// The whole position as one game, if it has few enough numbers.
fn setting_of(position: &Position) -> Option<Setting> {
    let games = position.parts().iter().map(|part| part.rules.clone()).collect_vec();
    let is_of_numbers =
        games.len() <= MOST_NUMBERS && position.parts().iter().all(|part| part.state.len() == 1);
    (games.len() == 1 || is_of_numbers).then(|| Setting {
        games,
        size: numbers_of(position).len(),
        ending: position.ending(),
    })
}

impl Proof {
    /// Some moves from these numbers that have an aim. `None` unless it is a proof by the moves.
    fn reached(
        &self,
        from: &[u64],
        aim: Aim<'_>,
        most: usize,
        budget: &Budget,
    ) -> Solved<Option<Reached>> {
        let Ground::Moves(prover, certificate) = &self.ground else { return Ok(None) };
        prover.reached(from, (aim, Some(certificate)), most, budget).map(Some)
    }

    /// Whether some move has an aim, if that can be told.
    fn reaches(&self, from: &[u64], aim: Aim<'_>, budget: &Budget) -> Solved<Option<bool>> {
        Ok(self.reached(from, aim, 1, budget)?.and_then(|it| match it.surely.is_empty() {
            true => (it.is_all && it.perhaps.is_empty()).then_some(false),
            false => Some(true),
        }))
    }

    /// Play may start where no move may go. The claim says nothing there, but it does of the options.
    fn covers(&self, numbers: &[u64], budget: &Budget) -> Solved<bool> {
        let Ground::Moves(prover, _) = &self.ground else { return Ok(true) };
        Ok(prover.domain(self.claim.numeration(), budget)?.contains(numbers))
    }

    fn outcome(&self, numbers: &[u64], budget: &Budget) -> Solved<Option<Outcome>> {
        let is_p = match self.covers(numbers, budget)? {
            true => Some(self.claim.p_positions(budget)?.contains(numbers)),
            false => self.reaches(numbers, self.claim.winning(), budget)?.map(|wins| !wins),
        };
        Ok(is_p.map(|is_p| if is_p { Outcome::P } else { Outcome::N }))
    }

    fn value(&self, numbers: &[u64], budget: &Budget) -> Solved<Option<Nimber>> {
        const MOST_TRIED: u64 = 64;
        let Some(values) = self.values() else {
            return Ok(self.outcome(numbers, budget)?.filter(|it| it.is_p()).map(|_| Nimber::ZERO));
        };
        if self.covers(numbers, budget)? {
            return Ok(values.of(numbers, budget)?.map(Nimber));
        }
        for value in 0..MOST_TRIED {
            match self.reaches(numbers, Aim::Worth(values, value), budget)? {
                Some(true) => {}
                told => return Ok(told.map(|_| Nimber(value))),
            }
        }
        Ok(None)
    }

    /// Up to `most` moves that have an aim, and whether they are all. The proof is of the whole position.
    fn moves(
        &self,
        position: &Position,
        aim: Aim<'_>,
        most: usize,
        budget: &Budget,
    ) -> Solved<(Vec<Move>, bool)> {
        let from = numbers_of(position);
        let Some((reached, setting)) =
            self.reached(&from, aim, most, budget)?.zip(setting_of(position))
        else {
            return Ok((Vec::new(), false));
        };
        let as_move = |left: &Vec<Numbers>| {
            let part = (0..from.len())
                .position(|it| setting.games.len() == 1 || left[0][it] != from[it])?;
            let leaves: Leaves =
                left.iter().map(|numbers| setting.state(part, numbers)).collect::<Option<_>>()?;
            Some(Move { part, leaves })
        };
        let (mut moves, mut is_all) =
            (reached.surely.iter().filter_map(as_move).unique().collect_vec(), reached.is_all);
        if is_all && !reached.perhaps.is_empty() {
            let doubtful = reached.perhaps.iter().filter_map(as_move).collect_vec();
            let legal = budget
                .try_within(LISTING, |share| position.moves(share).collect::<Solved<Vec<_>>>())?;
            is_all = legal.is_some();
            moves.extend(
                legal.into_iter().flatten().filter(|mv| doubtful.iter().any(|it| it.is_like(mv))),
            );
        }
        moves.sort_by_key(|mv| mv.part);
        let is_all = is_all && moves.len() <= most;
        moves.truncate(most);
        Ok((moves, is_all))
    }
}

impl Patterned {
    pub(crate) fn value(&self) -> Option<Nimber> {
        self.values.iter().copied().sum()
    }

    /// Each proof that it rests on, with the part that it is about unless it is about the whole.
    pub(crate) fn each_proof(&self) -> Vec<(Option<usize>, &Arc<Proof>)> {
        match &self.proofs {
            Proofs::OfParts(all) => all
                .iter()
                .enumerate()
                .filter_map(|(part, it)| Some((Some(part), it.as_ref()?)))
                .collect(),
            Proofs::OfWhole(proof) => vec![(None, proof)],
        }
    }
}

impl Solver {
    pub(crate) fn judge(&mut self, position: &Position) -> Solved<Verdict> {
        let large = position.parts().iter().filter(|part| is_large(part, position));
        let Some(largest) = large.max_by_key(|part| extent(part)) else {
            return self.judge_by_tables(position);
        };
        let positions = extent(largest);
        if let Some(verdict) =
            self.try_within(FIRST_TRY, |solver| solver.judge_by_tables(position))?
        {
            return Ok(verdict);
        }
        let effort = if positions > VAST { Effort::Full } else { Effort::Quick };
        let Some(patterned) = self.judge_by_patterns(position, effort)? else {
            return self.judge_by_tables(position);
        };
        // A pattern of outcomes gives no value, so a table that may be within reach is still worth making.
        let work_for_each = largest.state.iter().copied().fold(10 * Budget::MOVE, u64::max);
        let is_in_reach = positions.saturating_mul(work_for_each)
            < self.budget.left().clamp(Budget::DEFAULT, 1_000 * Budget::DEFAULT);
        if patterned.value().is_none() && !position.is_misere() && is_in_reach {
            let most = (self.budget.left() / 10 * 9).max(Budget::DEFAULT / 2);
            if let Some(verdict) =
                self.try_within(most, |solver| solver.judge_by_tables(position))?
            {
                return Ok(verdict);
            }
        }
        Ok(Verdict::Patterned(patterned))
    }

    fn judge_by_patterns(
        &mut self,
        position: &Position,
        effort: Effort,
    ) -> Solved<Option<Patterned>> {
        if position.check_ending().is_err() {
            return Ok(None);
        } else if !position.is_misere() {
            if let Some(patterned) = self.judge_by_parts(position, effort)? {
                return Ok(Some(patterned));
            } else if position.parts().len() == 1 {
                return Ok(None);
            }
        }
        let Some(setting) = setting_of(position) else { return Ok(None) };
        let Ok(proof) = self.proof(&setting, Sought::Outcomes, effort)? else { return Ok(None) };
        let outcome = proof
            .certificate()
            .map(|_| proof.outcome(&numbers_of(position), &self.budget))
            .transpose()?
            .flatten();
        let values = vec![None; position.parts().len()];
        Ok(outcome.map(|outcome| Patterned { outcome, values, proofs: Proofs::OfWhole(proof) }))
    }

    /// A part's value if that can be had. If not, and there is a proof, then it is known not to be 0.
    fn value_by_pattern(
        &mut self,
        part: &Part,
        is_alone: bool,
        effort: Effort,
    ) -> Solved<Option<(Option<Nimber>, Arc<Proof>)>> {
        let (setting, numbers) =
            (Setting::of_part(part), numbers_of(&Position::new([part.clone()])));
        let mut sought = |sought, effort| -> Solved<_> {
            let Ok(proof) = self.proof(&setting, sought, effort)? else { return Ok(None) };
            let (value, outcome) =
                (proof.value(&numbers, &self.budget)?, proof.outcome(&numbers, &self.budget)?);
            Ok(outcome.map(|_| (value, proof)))
        };
        if !is_alone && let Some(valued @ (Some(_), _)) = sought(Sought::Values, effort)? {
            return Ok(Some(valued));
        }
        Ok(match sought(Sought::Outcomes, effort)? {
            Some(unvalued @ (None, _)) if is_alone => Some(
                sought(Sought::Values, Effort::Quick)?
                    .filter(|it| it.0.is_some())
                    .unwrap_or(unvalued),
            ),
            found => found,
        })
    }

    fn judge_by_parts(&mut self, position: &Position, effort: Effort) -> Solved<Option<Patterned>> {
        let (mut values, mut proofs) = (Vec::new(), Vec::new());
        let is_alone = position.parts().len() == 1;
        for part in position.parts() {
            let found = if is_large(part, position) {
                self.value_by_pattern(part, is_alone, effort)?
            } else {
                None
            };
            let (value, proof) = match found {
                Some((value, proof)) => (value, Some(proof)),
                None if is_alone => return Ok(None),
                None => match self.try_within(self.budget.left() / 2, |it| {
                    it.judge_by_tables(&Position::new([part.clone()]))
                })? {
                    Some(verdict @ (Verdict::Values(_) | Verdict::Unvalued { .. })) => {
                        (verdict.value(), None)
                    }
                    _ => return Ok(None),
                },
            };
            values.push(value);
            proofs.push(proof);
        }
        let known: Nimber = values.iter().flatten().copied().sum();
        let outcome = match values.iter().filter(|value| value.is_none()).count() {
            0 => known.outcome(),
            1 if known == Nimber::ZERO => Outcome::N,
            _ => return Ok(None),
        };
        Ok(Some(Patterned { outcome, values, proofs: Proofs::OfParts(proofs) }))
    }

    /// Up to `most` winning moves, and whether they are all.
    pub(super) fn patterned_moves(
        &mut self,
        position: &Position,
        patterned: &Patterned,
        most: usize,
    ) -> Solved<(Vec<Move>, bool)> {
        let budget = self.budget();
        let proofs = match &patterned.proofs {
            Proofs::OfWhole(proof) => {
                return proof.moves(position, proof.claim.winning(), most, &budget);
            }
            Proofs::OfParts(proofs) => proofs,
        };
        self.moves_by_values(position, &patterned.values, most, |solver, index, target, room| {
            let part = &position.parts()[index];
            let Some(proof) = &proofs[index] else {
                return solver.listed_moves_to(part, target, room);
            };
            let aim = match &proof.claim {
                Claim::Values(values) => Aim::Worth(values, target.0),
                Claim::Outcomes(set) if target == Nimber::ZERO => Aim::Among(set),
                Claim::Outcomes(_) => return Ok((Vec::new(), false)),
            };
            let (moves, is_all) =
                proof.moves(&Position::new([part.clone()]), aim, room, &budget)?;
            Ok((moves.into_iter().map(|mv| mv.leaves).collect(), is_all))
        })
    }
}
