//! Counting the P-positions in a box: by a proved pattern, or else one at a time.

use itertools::Itertools;
use num_bigint::BigUint;

use super::{Arena, Guess};
use crate::discover::Sought;
use crate::game::MOST_COINS;
use crate::prove::{Obstacle, stated};
use crate::solve::{Effort, MAX_TABLE, Proving, Solved, Solver, Stop};
use crate::syntax::Condition;

/// A box with no more positions than this is soon counted by a table.
const SMALL: u64 = 100_000;

/// How many P-positions there are, and whether a proved pattern told it.
pub(crate) struct Count {
    pub(crate) p_positions: BigUint,
    pub(crate) is_by_pattern: bool,
}

impl Arena {
    /// Among the tuples up to `to` that meet `filter`. Each order of the same piles counts.
    pub(crate) fn count_p_positions(
        &self,
        to: u64,
        filter: Option<&Condition>,
        solver: &mut Solver,
    ) -> Solved<Count> {
        // This finds a filter that makes no sense, which the prover might never have to work out.
        let corner =
            self.counted_one_by_one(to.min(self.least.saturating_add(3)).min(8), filter, solver);
        corner.or_else(|stop| if let Stop::Fault(_) = stop { Err(stop) } else { Ok(0) })?;
        let effort = if self.count(to) <= SMALL { Effort::Quick } else { Effort::Full };
        let obstacle = match self.counted_by_pattern(to, filter, effort, solver)? {
            Ok(p_positions) => return Ok(Count { p_positions, is_by_pattern: true }),
            Err(obstacle) => obstacle,
        };
        if self.count(to) > self.count(1).saturating_add(MAX_TABLE)
            || (self.is_of_heads() && to > MOST_COINS)
        {
            return Err(Stop::PastLimit(format!(
                "{obstacle} Without a proof, this box is past the limit for a table."
            )));
        }
        Ok(Count {
            p_positions: self.counted_one_by_one(to, filter, solver)?.into(),
            is_by_pattern: false,
        })
    }

    fn counted_by_pattern(
        &self,
        to: u64,
        filter: Option<&Condition>,
        effort: Effort,
        solver: &mut Solver,
    ) -> Proving<BigUint> {
        let found = match self.embedding(solver)? {
            Ok(embedding) => solver
                .proof(&embedding.setting, Sought::Outcomes, effort)?
                .map(|proof| (embedding, proof)),
            Err(obstacle) => Err(obstacle),
        };
        let (embedding, proof) = match found {
            Ok(both) => both,
            Err(obstacle) => return Ok(Err(obstacle)),
        };
        solver.proving(effort, |solver| {
            let (budget, numeration) = (solver.budget(), proof.claim.numeration());
            let (covered, true) = embedding.covered(numeration, solver)? else {
                return Ok(Err(Obstacle::Term("lose if".into())));
            };
            let set = embedding
                .claim_seen(&proof.claim, &budget)?
                .p_positions(&budget)?
                .and(&covered, &budget)?;
            let set = embedding.in_any_order(&set, &budget)?;
            let set = match filter
                .map(|it| stated(it, self.letters(), numeration, &budget))
                .transpose()?
            {
                Some(Ok(filter)) => set.and(&filter, &budget)?,
                Some(Err(doubt)) => return Ok(Err(Obstacle::Term(doubt.term))),
                None => set,
            };
            Ok(Ok(set.members_within(0..=to, &budget)?.count()))
        })
    }

    fn counted_one_by_one(
        &self,
        to: u64,
        filter: Option<&Condition>,
        solver: &mut Solver,
    ) -> Solved<u64> {
        let (filter, has_no_order, mut count) =
            (filter.cloned().map(Guess::Condition), self.has_no_order(), 0);
        let mut note = |numbers: &[u64]| -> Solved<()> {
            count += u64::from(
                filter.as_ref().map_or(Ok(true), |it| it.says(numbers).map(|it| it.is_p()))?,
            );
            Ok(())
        };
        self.visit(to, Sought::Outcomes, solver, |numbers, truth| match numbers {
            _ if !truth.outcome().is_p() || numbers.iter().any(|&number| number < self.least) => {
                Ok(())
            }
            _ if has_no_order => numbers
                .iter()
                .copied()
                .permutations(numbers.len())
                .unique()
                .try_for_each(|it| note(&it)),
            _ => note(numbers),
        })?;
        Ok(count)
    }
}
