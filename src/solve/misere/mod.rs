//! Outcomes when the last move loses.
//!
//! The solver tries the rule for tame sums, then the game's quotient, then a search.

mod nim;
mod search;
mod tame;

use itertools::Itertools;
pub(crate) use nim::MisereNim;
pub(super) use search::MisereMemo;
pub(super) use tame::GenusMemo;

use super::shared::unshare;
use super::{Budget, Period, Solved, Solver, Stop, Verdict, huge, quotient};
use crate::game::{Genus, Leaves, Move, Outcome, Part, Position, Recurrence, Rules};

/// How a part is known to be tame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tameness {
    Nim,
    /// Every subtraction game is, by Ferguson's pairing.
    Subtraction,
    /// Every state within reach was looked at.
    Checked,
    Period(Period),
}

/// Whether the values 0 and 1 are fickle, and all others firm.
fn is_like_nim(rules: &Rules) -> bool {
    rules.value_is_size() || matches!(rules.recurrence(), Recurrence::Subtraction(_))
}

impl Solver {
    /// `None` unless the part is known to be tame. Its game must be sure to end.
    pub(crate) fn genus(&mut self, part: &Part) -> Solved<Option<Genus>> {
        let Part { rules, state } = part;
        if is_like_nim(rules) {
            return Ok(Some(Genus::of_nim_pile(self.value(rules, state)?)));
        }
        self.budget.spend(Budget::for_move(state))?;
        let memo = &mut self.known.store(rules).genera;
        loop {
            if let Some(genus) = memo.get(rules, state) {
                return Ok(genus);
            }
            let bytes = memo.size_in_bytes();
            unshare(memo, bytes, &self.budget)?.search(rules, state, &self.budget)?;
        }
    }

    /// Of a part that `genus` has found to be tame.
    pub(crate) fn tameness(&mut self, part: &Part) -> Tameness {
        let period =
            part.size().and_then(|size| self.known.store(&part.rules).genera.period_for(size));
        match period {
            _ if part.rules.value_is_size() => Tameness::Nim,
            _ if is_like_nim(&part.rules) => Tameness::Subtraction,
            Some(period) => Tameness::Period(period),
            None => Tameness::Checked,
        }
    }

    fn genera(&mut self, position: &Position) -> Solved<Option<Vec<Genus>>> {
        // A search of one board stops at its first winning move, and so is quicker.
        if position.parts().len() == 1 && position.has_boards() {
            return Ok(None);
        }
        // Piles are the quickest to be found wild.
        for pile in position.parts().iter().filter(|part| part.rules.is_pile()) {
            // A value meets any fault in a typed rule, and any size that is hopeless, at less cost.
            if !matches!(pile.rules.recurrence(), Recurrence::Code(_)) {
                self.value(&pile.rules, &pile.state)?;
            }
            if self.genus(pile)?.is_none() {
                return Ok(None);
            }
        }
        position.parts().iter().map(|part| self.genus(part)).process_results(|all| all.collect())
    }

    pub(super) fn judge_misere(&mut self, position: &Position) -> Solved<Verdict> {
        if let Some(nim) = MisereNim::of(position) {
            return Ok(Verdict::MisereNim(nim));
        }
        position.check_ending().map_err(|why| Stop::Fault(why.into()))?;
        if self.has_cycles(position)? {
            return Ok(Verdict::Labelled(self.remoteness(position)?.outcome));
        }
        if let Some(genera) = self.genera(position)? {
            return Ok(Verdict::Tame(genera));
        }
        // A pile that stays alone has nothing to be multiplied by, and only a code's classes have a period.
        let stays_alone = |part: &Part| {
            !matches!(part.rules.recurrence(), Recurrence::Code(_))
                && part.rules.invention().is_none_or(|rule| !rule.splits())
        };
        if !matches!(position.parts(), [part] if stays_alone(part))
            && let Some(sum) = self.class_sum(position)?
        {
            return Ok(Verdict::Classes(sum));
        }
        let searched = self.search_misere(position);
        searched
            .map(Verdict::Searched)
            .map_err(|stop| quotient::stopped(stop, position, &self.budget))
    }

    pub(super) fn search_misere(&mut self, position: &Position) -> Solved<Outcome> {
        self.budget
            .spend(position.parts().iter().map(|part| 3 * Budget::for_move(&part.state)).sum())?;
        if let Some(outcome) = self.known.misere.get(position) {
            return Ok(outcome);
        }
        quotient::check_searchable(position)?;
        for pile in position.parts().iter().filter(|part| part.rules.is_pile()) {
            self.value(&pile.rules, &pile.state)?;
        }
        let bytes = self.known.misere.size_in_bytes();
        unshare(&mut self.known.misere, bytes, &self.budget)?.search(position, &self.budget)
    }

    /// Up to `most` of the winning moves in a sum of tame parts.
    pub(super) fn tame_moves(
        &mut self,
        position: &Position,
        genera: &[Genus],
        most: usize,
    ) -> Solved<Vec<Move>> {
        let sum: Genus = genera.iter().copied().sum();
        let firm = genera.iter().filter(|genus| !genus.is_fickle).count();
        let mut found = Vec::new();
        for (index, (part, genus)) in position.parts().iter().zip(genera).enumerate() {
            let is_fickle = firm == usize::from(!genus.is_fickle);
            let rest = Genus { value: sum.value ^ genus.value, is_fickle };
            let moves = self.tame_moves_in(part, rest, most - found.len())?;
            found.extend(moves.into_iter().map(|leaves| Move { part: index, leaves }));
        }
        Ok(found)
    }

    fn tame_moves_in(&mut self, part: &Part, rest: Genus, most: usize) -> Solved<Vec<Leaves>> {
        if is_like_nim(&part.rules) {
            return Ok(self.moves_to(part, rest.misere_value(), most)?.unwrap_or_default());
        }
        let memo = &self.known.store(&part.rules).genera;
        let wins = |left: Option<Genus>| left.is_some_and(|left| rest.plus(left).outcome().is_p());
        let fits = |sizes: &[u64]| wins(sizes.iter().map(|&size| memo.pile(size)).sum());
        if let Some(period) = part.size().and_then(|size| memo.period_for(size))
            && let Some(moves) = huge::fitting_moves(part, period, &fits, most, &self.budget)?
        {
            return Ok(moves);
        }
        let is_winning = |leaves: &Leaves| {
            self.budget.charge(Budget::for_move(&part.state));
            wins(leaves.iter().map(|state| memo.get(&part.rules, state).flatten()).sum())
        };
        part.moves(&self.budget).filter_ok(is_winning).take(most).collect()
    }
}
