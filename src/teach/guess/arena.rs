//! The positions that a guess is about, and a quick way through them all.

use itertools::Itertools;

use crate::analysis::Axis;
use crate::figure::words;
use crate::game::{Ending, Nimber, Outcome, Part, Position, Rules, State};
use crate::solve::{Budget, PileValues, Solved, Solver};

/// Some piles, or one board, with one, two or three numbers free to vary.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Arena {
    /// With 0 on its axes.
    held: Position,
    pub(crate) axes: Vec<Axis>,
    /// A guess is held only to the positions whose numbers are all at least this.
    pub(crate) least: u64,
}

impl Arena {
    /// The game that a position starts with, given by `count` numbers: that many piles, or the
    /// first numbers of a board.
    pub(crate) fn round(position: &Position, count: usize) -> Option<Self> {
        let first = position.parts().first()?;
        let piles: Vec<&Part> =
            position.parts().iter().take_while(|part| part.rules.is_pile()).collect();
        let parts = match piles.last() {
            Some(last) => {
                piles.iter().chain(std::iter::repeat(last)).take(count).copied().cloned().collect()
            }
            None => vec![first.clone()],
        };
        let position = Position::new(parts).with_ending(position.ending());
        let axes = Axis::all(&position).get(..count)?.to_vec();
        Some(Self { held: Axis::blanked(&axes, &position), axes, least: 0 })
    }

    /// The same from rules alone, or why `count` numbers make no position of theirs.
    pub(crate) fn of_game(rules: &Rules, ending: Ending, count: usize) -> Result<Self, String> {
        let state =
            if rules.is_pile() { State::pile(0) } else { rules.checked(&[3, 2, 1][..count])? };
        let part = Part { rules: rules.clone(), state };
        let is_whole = rules.is_pile() || part.state.len() == count;
        let arena =
            Self::round(&Position::new([part]).with_ending(ending), count).filter(|_| is_whole);
        arena.ok_or_else(|| {
            format!("The letters of this guess make no position of {}.", rules.title())
        })
    }

    /// A sum of pile games, with a pile of each.
    pub(crate) fn of_sum(games: &[Rules], ending: Ending, count: usize) -> Result<Self, String> {
        let piles =
            Position::new(games.iter().map(|rules| Part::pile(rules, 0))).with_ending(ending);
        Self::round(&piles, count).filter(|_| count == games.len()).ok_or_else(|| {
            format!("A sum of {} needs a letter for each.", words::count(games.len(), "game"))
        })
    }

    pub(super) fn ending(&self) -> Ending {
        self.held.ending()
    }

    /// What each letter is.
    pub(super) fn noun(&self) -> &'static str {
        if self.held.parts()[0].rules.is_pile() { "pile" } else { "number" }
    }

    /// What the letters stand for, and in which game.
    pub(crate) fn legend(&self) -> String {
        let letters = if self.axes.len() == 1 { &["n"][..] } else { &["a", "b", "c"] };
        let titles = self.held.parts().iter().map(|part| part.rules.title()).dedup().join(" + ");
        let meaning = match self.held.parts()[0].rules.is_pile() {
            true if self.axes.len() == 1 => "n is one pile".into(),
            true => format!(
                "{} are the piles",
                words::list(letters[..self.axes.len()].iter().copied(), "and")
            ),
            false => letters
                .iter()
                .zip(&self.axes)
                .map(|(letter, axis)| format!("{letter} is {}", axis.name(&self.held)))
                .join(", "),
        };
        format!("{titles}: {meaning}.")
    }

    /// Where a game keeps its numbers in order, only that order counts.
    pub(crate) fn position_at(&self, numbers: &[u64]) -> Option<Position> {
        let is_in_order = |position: &Position| {
            self.axes.iter().zip(numbers).all(|(axis, &number)| axis.get(position) == number)
        };
        Axis::set(&self.axes, numbers, &self.held).filter(is_in_order)
    }

    pub(crate) fn numbers_of(&self, position: &Position) -> Option<Vec<u64>> {
        Axis::numbers_of(&self.axes, position, &self.held)
    }

    /// The same, of a position that a guess is held to.
    pub(super) fn covered(&self, position: &Position) -> Option<Vec<u64>> {
        self.numbers_of(position)
            .filter(|numbers| numbers.iter().all(|&number| number >= self.least))
    }

    /// The P-positions whose numbers are at most `side`.
    pub(crate) fn p_positions(
        &self,
        side: u64,
        solver: &mut Solver,
        budget: &Budget,
    ) -> Solved<Vec<Vec<u64>>> {
        let mut found = Vec::new();
        self.visit(side, solver, budget, |numbers, outcome| {
            found.extend(outcome.is_p().then(|| numbers.to_vec()));
            Ok(())
        })?;
        Ok(found)
    }

    /// How many positions have no number above `side`.
    pub(super) fn count(&self, side: u64) -> u64 {
        (side + 1).saturating_pow(self.axes.len() as u32)
    }

    /// Gives `visit` every position whose numbers are at most `side`, in dictionary order.
    pub(super) fn visit(
        &self,
        side: u64,
        solver: &mut Solver,
        budget: &Budget,
        mut visit: impl FnMut(&[u64], Outcome) -> Solved<()>,
    ) -> Solved<()> {
        budget.afford(self.count(side))?;
        let parts = self.held.parts();
        let piles =
            self.axes.iter().map(|axis| &parts[axis.part].rules).filter(|rules| rules.is_pile());
        // The tables also meet any fault in a typed rule, which `moves` would pass over.
        let tables: Vec<PileValues> =
            piles.map(|rules| solver.pile_values(rules, side, budget)).collect::<Solved<_>>()?;
        let adds_up = !self.held.is_misere() && tables.len() == self.axes.len();

        let mut known = Known { arena: self, side, outcomes: Vec::new() };
        let mut numbers = vec![0; self.axes.len()];
        loop {
            let outcome = match parts {
                _ if adds_up => Some(
                    tables
                        .iter()
                        .zip(&numbers)
                        .map(|(table, &size)| table.get(size))
                        .sum::<Nimber>()
                        .outcome(),
                ),
                _ if self.held.is_misere() && !self.held.is_nim() => {
                    known.next(&numbers, solver, budget)?
                }
                _ => {
                    budget.spend(10 * Budget::MOVE * parts.len() as u64)?;
                    self.position_at(&numbers)
                        .map(|position| self.judge(&position, solver, budget))
                        .transpose()?
                }
            };
            outcome.map(|outcome| visit(&numbers, outcome)).transpose()?;
            let Some(wheel) = numbers.iter().rposition(|&number| number < side) else {
                return Ok(());
            };
            numbers[wheel] += 1;
            numbers[wheel + 1..].fill(0);
        }
    }

    /// A theorem's word on a lone board saves working out its value.
    fn judge(&self, position: &Position, solver: &mut Solver, budget: &Budget) -> Solved<Outcome> {
        if let ([part], false) = (position.parts(), position.is_misere())
            && let Some(theorem) = part.rules.theorem()
        {
            return Ok(theorem.value(&part.state).map_or(Outcome::N, Nimber::outcome));
        }
        Ok(solver.judge(position, budget)?.outcome())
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
        for (axis, &number) in self.arena.axes.iter().zip(numbers) {
            varied += usize::from(axis.part == index);
            let number = if axis.part == index { *to.get(varied - 1)? } else { number };
            place = place * (self.side + 1) + Some(number).filter(|&number| number <= self.side)?;
        }
        let is_inside = to.len() == from.len() && to.get(varied..) == from.get(varied..);
        self.outcomes.get(place as usize).copied().flatten().filter(|_| is_inside)
    }

    fn next(
        &mut self,
        numbers: &[u64],
        solver: &mut Solver,
        budget: &Budget,
    ) -> Solved<Option<Outcome>> {
        budget.spend(10 * Budget::MOVE)?;
        let position = self.arena.position_at(numbers);
        let outcome =
            position.map(|position| self.label(&position, numbers, solver, budget)).transpose()?;
        self.outcomes.push(outcome);
        Ok(outcome)
    }

    fn label(
        &self,
        position: &Position,
        numbers: &[u64],
        solver: &mut Solver,
        budget: &Budget,
    ) -> Solved<Outcome> {
        let mut outcome = Outcome::N;
        for mv in position.moves(budget) {
            let mv = mv?;
            budget.spend(Budget::MOVE)?;
            let known = match &mv.leaves[..] {
                [to] => self.after(numbers, mv.part, &position.parts()[mv.part].state, to),
                _ => None,
            };
            match known
                .map_or_else(|| self.arena.judge(&position.after(&mv), solver, budget), Ok)?
            {
                Outcome::P => return Ok(Outcome::N),
                Outcome::N => outcome = Outcome::P,
            }
        }
        Ok(outcome)
    }
}
