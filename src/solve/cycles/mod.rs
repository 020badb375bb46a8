//! Games that need not end: who wins, which move makes progress, and which hold a draw.

mod values;
mod whole;

use itertools::Itertools;
use rustc_hash::FxHashMap;
pub(super) use values::CycleMemo;
pub(super) use whole::WholeMemo;

use super::shared::unshare;
use super::{Budget, Solved, Solver, Stop};
use crate::game::{GeneralValue, Leaves, Move, Nimber, Outcome, Part, Position, Remoteness, mex};

/// The most moves of a part that is sure to end that are tried for holding a draw.
const TRIED: usize = 40;

/// The values of the parts of a sum in which play can go round in a cycle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CyclicSum(pub(crate) Vec<GeneralValue>);

impl CyclicSum {
    /// The nim-sum of the values that are finite.
    pub(crate) fn finite_sum(&self) -> Nimber {
        self.0.iter().filter_map(GeneralValue::finite).sum()
    }

    /// The parts whose values are not.
    pub(crate) fn infinite(&self) -> Vec<usize> {
        self.0.iter().positions(|value| value.finite().is_none()).collect()
    }

    pub(crate) fn outcome(&self) -> Outcome {
        match self.infinite()[..] {
            [] => self.finite_sum().outcome(),
            [part] => self.0[part].outcome_beside(self.finite_sum()),
            _ => Outcome::D,
        }
    }

    fn with(&self, part: usize, value: GeneralValue) -> Self {
        let mut changed = self.clone();
        changed.0[part] = value;
        changed
    }
}

impl Solver {
    pub(crate) fn can_cycle(&mut self, part: &Part) -> Solved<bool> {
        if part.rules.always_ends() {
            return Ok(false);
        }
        match self.value(&part.rules, &part.state) {
            Err(Stop::Cycle) => Ok(true),
            value => value.map(|_| false),
        }
    }

    pub(crate) fn has_cycles(&mut self, position: &Position) -> Solved<bool> {
        let mut parts = position.parts().iter();
        parts.try_fold(false, |has, part| Ok(has || self.can_cycle(part)?))
    }

    pub(crate) fn general_value(&mut self, part: &Part) -> Solved<GeneralValue> {
        match self.value(&part.rules, &part.state) {
            Err(Stop::Cycle) => {}
            value => return value.map(GeneralValue::Finite),
        }
        let memo = &mut self.known.store(&part.rules).cycles;
        loop {
            if let Some(valued) = memo.get(&part.state) {
                return Ok(valued.value.clone());
            }
            let bytes = memo.size_in_bytes();
            unshare(memo, bytes, &self.budget)?.search(&part.rules, &part.state, &self.budget)?;
        }
    }

    /// The same for what a move leaves. Only a game that is sure to end may split.
    fn general_value_left(&mut self, part: &Part, leaves: &Leaves) -> Solved<GeneralValue> {
        match &leaves[..] {
            [state] => self.general_value(&part.at(state.clone())),
            _ => self.value_left(&part.rules, leaves).map(GeneralValue::Finite),
        }
    }

    pub(super) fn cyclic_sum(&mut self, position: &Position) -> Solved<CyclicSum> {
        let values = position.parts().iter().map(|part| self.general_value(part));
        values.collect::<Solved<_>>().map(CyclicSum)
    }

    /// When the last move loses.
    pub(super) fn remoteness(&mut self, position: &Position) -> Solved<Remoteness> {
        self.budget.spend(3 * Budget::MOVE * position.parts().len() as u64)?;
        if let Some(label) = self.known.wholes.get(position) {
            return Ok(label);
        }
        // The values meet a game with no bound, or with splits, at less cost.
        self.cyclic_sum(position)?;
        let bytes = self.known.wholes.size_in_bytes();
        unshare(&mut self.known.wholes, bytes, &self.budget)?.search(position, &self.budget)
    }

    /// Up to `most` of the moves that leave the outcome `wanted`, which is P or D.
    pub(super) fn cyclic_moves(
        &mut self,
        position: &Position,
        sum: &CyclicSum,
        (wanted, most): (Outcome, usize),
    ) -> Solved<Vec<Move>> {
        let exits = sum.0.iter().find_map(|value| match value {
            GeneralValue::Infinite(exits) => Some(exits),
            GeneralValue::Finite(_) => None,
        });
        let mut found = Vec::new();
        for (index, part) in position.parts().iter().enumerate() {
            let moves: Vec<Leaves> = match sum.0[index].finite() {
                // Its moves may be too many to go through, so those that matter are asked for.
                Some(value) if !self.can_cycle(part)? => {
                    let target =
                        value ^ sum.finite_sum() ^ exits.map_or(Nimber::ZERO, |it| mex(it));
                    let aimed = self.moves_to(part, target, most)?.unwrap_or_default();
                    let others = part.first_moves(if wanted.is_drawn() { TRIED } else { 0 });
                    others.into_iter().chain(aimed).unique().collect()
                }
                _ => part.moves(&self.budget).try_collect()?,
            };
            for leaves in moves {
                self.budget.spend(4 * sum.0.len() as u64)?;
                let then = sum.with(index, self.general_value_left(part, &leaves)?);
                if found.len() < most && then.outcome() == wanted {
                    found.push(Move { part: index, leaves });
                }
            }
        }
        Ok(found)
    }

    /// Of some moves to P, one that is sure to bring the end nearer: it leaves the least total of
    /// values, and then of rounds. Whatever the reply, some move then leaves less again.
    pub(super) fn surest(&mut self, position: &Position, winning: &[Move]) -> Solved<Option<Move>> {
        if winning.len() < 2 {
            return Ok(winning.first().cloned());
        }
        let (mut cycling, mut rounds) = (Vec::new(), FxHashMap::default());
        for part in position.parts().iter().filter(|_| !position.is_misere()) {
            cycling.extend(self.can_cycle(part)?.then_some((&part.rules, part.state.clone())));
        }
        for (rules, states) in cycling.into_iter().into_group_map() {
            rounds.insert(rules, values::rounds(rules, &states, &self.budget)?);
        }
        let mut distance = |mv: &Move| -> Solved<[i128; 2]> {
            if position.is_misere() {
                return Ok([self.remoteness(&position.after(mv))?.moves as i128, 0]);
            }
            let part = &position.parts()[mv.part];
            let mut measure = |leaves: &Leaves| -> Solved<[i128; 2]> {
                let value = self.general_value_left(part, leaves)?.finite();
                let round = match self.can_cycle(&part.at(leaves[0].clone()))? {
                    true => {
                        rounds.get(&part.rules).and_then(|all| all.get(&leaves[0])).map(|it| it + 1)
                    }
                    false => None,
                };
                Ok([value.unwrap_or_default().0.into(), round.unwrap_or(0) as i128])
            };
            let [from, to] = [measure(&part.state.clone().alone())?, measure(&mv.leaves)?];
            Ok([to[0] - from[0], to[1] - from[1]])
        };
        let distances: Vec<_> = winning.iter().map(&mut distance).try_collect()?;
        Ok(distances.iter().position_min().map(|best| winning[best].clone()))
    }
}
