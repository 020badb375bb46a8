//! A quick way through all the positions of an arena.

use itertools::Itertools;

use super::Arena;
use crate::analysis::Cell;
use crate::discover::Sought;
use crate::game::{Nimber, Outcome, Part, Position, Recurrence, State};
use crate::solve::{Budget, PileValues, Solved, Solver};

/// A board whose moves leave an arena has such a move by this size.
const SAMPLED: u64 = 12;

impl Arena {
    /// Whether a move can lead to a position that a guess says nothing of.
    pub(super) fn can_be_left(&self) -> bool {
        let splits = |part: &Part| matches!(part.rules.recurrence(), Recurrence::Code(code) if code.splits());
        let leaves = |position: Position| {
            let moves = position.first_moves(200, &Budget::glance()).unwrap_or_default();
            moves.iter().any(|mv| self.covered(&position.after(mv)).is_none())
        };
        let rising = [SAMPLED - 2, SAMPLED - 1, SAMPLED];
        let samples = [rising, [SAMPLED, SAMPLED - 1, SAMPLED - 2]]
            .map(|numbers| self.position_at(&numbers[..self.letters()]));
        // Moves to a 0 that is left out start from the small positions.
        let largest = match (self.least, self.letters()) {
            (0, _) => 0,
            (_, 1) => 30,
            _ => 4,
        };
        let small = std::iter::repeat_n(1..=largest, self.letters()).multi_cartesian_product();
        let small = small.filter_map(|numbers| self.position_at(&numbers));
        self.held.parts().iter().any(splits)
            || samples.into_iter().flatten().chain(small).any(leaves)
    }

    pub(super) fn always_ends(&self) -> bool {
        self.held.rules().all(|rules| rules.always_ends())
    }

    /// The P-positions whose numbers are at most `side`.
    pub(crate) fn p_positions(&self, side: u64, solver: &mut Solver) -> Solved<Vec<Vec<u64>>> {
        let mut found = Vec::new();
        self.visit(side, Sought::Outcomes, solver, |numbers, truth| {
            found.extend(truth.outcome().is_p().then(|| numbers.to_vec()));
            Ok(())
        })?;
        Ok(found)
    }

    /// How many positions have no number above `side`.
    pub(super) fn count(&self, side: u64) -> u64 {
        (side + 1).saturating_pow(self.letters() as u32)
    }

    /// Gives `visit` every position whose numbers are at most `side`, in dictionary order.
    pub(super) fn visit(
        &self,
        side: u64,
        sought: Sought,
        solver: &mut Solver,
        mut visit: impl FnMut(&[u64], Cell) -> Solved<()>,
    ) -> Solved<()> {
        solver.budget().afford(self.count(side))?;
        let parts = self.held.parts();
        let piles =
            self.axes().iter().map(|axis| &parts[axis.part].rules).filter(|rules| rules.is_pile());
        // The tables also meet any fault in a typed rule, which `moves` would pass over.
        let tables: Vec<PileValues> =
            piles.map(|rules| solver.pile_values(rules, side)).collect::<Solved<_>>()?;
        let adds_up = !self.held.is_misere() && tables.len() == self.letters();

        let mut known = Known { arena: self, side, outcomes: Vec::new() };
        let mut numbers = vec![0; self.letters()];
        loop {
            let truth = match parts {
                _ if adds_up => Some(Cell::Value(
                    tables.iter().zip(&numbers).map(|(table, &size)| table.get(size)).sum(),
                )),
                _ if self.held.is_misere() && !self.held.is_nim() && !self.axes().is_empty() => {
                    known.next(&numbers, solver)?.map(Cell::Outcome)
                }
                _ => {
                    solver.budget().spend(10 * Budget::MOVE * parts.len() as u64)?;
                    self.position_at(&numbers)
                        .map(|position| match sought {
                            Sought::Outcomes => self.judge(&position, solver).map(Cell::Outcome),
                            Sought::Values => Cell::of(&position, solver),
                        })
                        .transpose()?
                }
            };
            truth.map(|truth| visit(&numbers, truth)).transpose()?;
            let Some(wheel) = numbers.iter().rposition(|&number| number < side) else {
                return Ok(());
            };
            numbers[wheel] += 1;
            numbers[wheel + 1..].fill(0);
        }
    }

    /// A theorem's word on a lone board saves working out its value.
    fn judge(&self, position: &Position, solver: &mut Solver) -> Solved<Outcome> {
        if let ([part], false) = (position.parts(), position.is_misere())
            && let Some(theorem) = part.rules.theorem()
        {
            part.rules.prepare(&part.state, &solver.budget())?;
            return Ok(theorem.value(&part.state).map_or(Outcome::N, Nimber::outcome));
        }
        Ok(solver.judge(position)?.outcome())
    }
}

/// When the last move loses, the outcomes so far. Looking options up in them is far quicker than
/// a search, which is left for the moves that leave the box, as splits do.
struct Known<'a> {
    arena: &'a Arena,
    side: u64,
    outcomes: Vec<Option<Outcome>>,
}

impl Known<'_> {
    /// The outcome once the part numbered `index` has gone from `from` to `to`, if it is known.
    fn after(&self, numbers: &[u64], index: usize, from: &State, to: &State) -> Option<Outcome> {
        let (mut place, mut varied) = (0, 0);
        for (axis, &number) in self.arena.axes().iter().zip(numbers) {
            varied += usize::from(axis.part == index);
            let number = if axis.part == index { *to.get(varied - 1)? } else { number };
            place = place * (self.side + 1) + Some(number).filter(|&number| number <= self.side)?;
        }
        let is_inside = to.len() == from.len() && to.get(varied..) == from.get(varied..);
        if is_inside { *self.outcomes.get(place as usize)? } else { None }
    }

    fn next(&mut self, numbers: &[u64], solver: &mut Solver) -> Solved<Option<Outcome>> {
        solver.budget().spend(10 * Budget::MOVE)?;
        let position = self.arena.position_at(numbers);
        let outcome =
            position.map(|position| self.label(&position, numbers, solver)).transpose()?;
        self.outcomes.push(outcome);
        Ok(outcome)
    }

    fn label(&self, position: &Position, numbers: &[u64], solver: &mut Solver) -> Solved<Outcome> {
        let mut outcome = Outcome::N;
        for mv in position.moves(&solver.budget()) {
            let mv = mv?;
            solver.budget().spend(Budget::MOVE)?;
            let known = match &mv.leaves[..] {
                [to] => self.after(numbers, mv.part, &position.parts()[mv.part].state, to),
                _ => None,
            };
            match known.map_or_else(|| self.arena.judge(&position.after(&mv), solver), Ok)? {
                Outcome::P => return Ok(Outcome::N),
                Outcome::N if outcome.is_drawn() => {}
                Outcome::N => outcome = Outcome::P,
                Outcome::D => outcome = Outcome::D,
            }
        }
        Ok(outcome)
    }
}
