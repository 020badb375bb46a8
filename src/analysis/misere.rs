//! The facts behind the steps when the last move loses, and the parts can still be taken one by one.

use itertools::Itertools;

use crate::game::{Ending, Genus, Nimber, Outcome, Part, Position};
use crate::solve::{ClassSum, Solved, Solver, Tameness};

/// The last pile of a table, and the most kinds of rule that are gone through.
const LAST_SHOWN: u64 = 20;
const KINDS_SHOWN: usize = 4;

/// The parts of one rule in a tame sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TameParts {
    /// The largest of them.
    pub(crate) part: usize,
    pub(crate) tameness: Tameness,
    /// For the piles from 0, where that is worth showing.
    pub(crate) table: Vec<Genus>,
}

impl TameParts {
    pub(super) fn all(position: &Position, solver: &mut Solver) -> Solved<Vec<Self>> {
        let (parts, mut all) = (position.parts(), Vec::new());
        for rules in position.rules().take(KINDS_SHOWN) {
            let alike = parts.iter().positions(|part| part.rules == *rules);
            let Some(part) = alike.max_by_key(|&part| parts[part].size()) else { continue };
            let last = parts[part].size().filter(|_| !rules.value_is_size());
            let sizes = last.into_iter().flat_map(|last| 0..=last.min(LAST_SHOWN));
            let table: Option<_> = sizes
                .map(|size| solver.genus(&Part::pile(rules, size)))
                .try_collect::<_, Vec<_>, _>()?
                .into_iter()
                .collect();
            all.push(Self {
                part,
                tameness: solver.tameness(&parts[part]),
                table: table.unwrap_or_default(),
            });
        }
        Ok(all)
    }
}

/// A few small piles that the rule of misère Nim gets wrong, although it is given their values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exception {
    pub(crate) piles: Position,
    pub(crate) values: Vec<Nimber>,
    /// What they really are.
    pub(crate) outcome: Outcome,
}

impl Exception {
    /// Equal piles are tried first, since they make the plainest case.
    pub(super) fn find(
        position: &Position,
        sum: &ClassSum,
        solver: &mut Solver,
    ) -> Solved<Option<Self>> {
        let (rules, last) =
            (&position.parts()[0].rules, sum.quotient.checked_to().min(2 * LAST_SHOWN));
        let table = solver.pile_values(rules, last)?;
        let twins = (1..=last).filter(|&size| table.get(size).0 > 1).map(|size| vec![size; 2]);
        let others = (1..=3).flat_map(|count| (1..=last).combinations_with_replacement(count));
        // Tame piles can break that rule too, when they are firm with a value of 0 or 1. They would
        // not show that the game is wild.
        let mut wild = Vec::new();
        for size in 1..=last {
            if solver.genus(&Part::pile(rules, size))?.is_none() {
                wild.push(size);
            }
        }
        let has_a_wild_pile = |sizes: &Vec<u64>| sizes.iter().any(|size| wild.contains(size));
        Ok(twins.chain(others).filter(has_a_wild_pile).find_map(|sizes| {
            let values = sizes.iter().map(|&size| table.get(size)).collect_vec();
            let as_nim: Genus = values.iter().copied().map(Genus::of_nim_pile).sum();
            let outcome = sum.quotient.monoid.outcome(sum.quotient.class_of(sizes.iter().copied()));
            (outcome != as_nim.outcome()).then(|| {
                let piles = Position::new(sizes.iter().map(|&size| Part::pile(rules, size)));
                Self { piles: piles.with_ending(Ending::Misere), values, outcome }
            })
        }))
    }
}
