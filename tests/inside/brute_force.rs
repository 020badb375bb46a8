//! A slow, obvious solver. It searches whole positions from their moves alone, with no XOR.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;

use super::AllMoves;
use crate::game::{Ending, Kind, Move, Nimber, Outcome, Part, Position};

#[derive(Default)]
pub(super) struct BruteForce {
    values: HashMap<Vec<String>, u64>,
    misere: HashMap<Vec<String>, Outcome>,
}

/// A position up to the order of its parts.
pub(super) fn unordered(position: &Position) -> Vec<String> {
    let parts = position.parts().iter().filter(|part| part.size() != Some(0));
    itertools::sorted(parts.map(Part::to_string)).collect()
}

impl BruteForce {
    /// The value when the last move wins, whatever the position's own ending.
    pub(super) fn value(&mut self, position: &Position) -> Nimber {
        let key = unordered(position);
        if let Some(&value) = self.values.get(&key) {
            return Nimber(value);
        }
        let options: BTreeSet<u64> =
            position.all_moves().map(|mv| self.value(&position.after(&mv)).0).collect();
        let value = (0..).find(|value| !options.contains(value)).unwrap();
        self.values.insert(key, value);
        Nimber(value)
    }

    pub(super) fn part(&mut self, part: &Part) -> Nimber {
        self.value(&Position::new([part.clone()]))
    }

    /// A part's value, and its misère value: the Nim pile that it makes a misère P with.
    pub(super) fn pair(&mut self, part: &Part) -> [Nimber; 2] {
        let beside = |size: &u64| {
            let both = Position::new([part.clone(), Part::pile(&crate::rules::nim(), *size)]);
            self.outcome(&both.with_ending(Ending::Misere)).is_p()
        };
        let misere = (0..).find(beside).unwrap();
        [self.part(part), Nimber(misere)]
    }

    pub(super) fn outcome(&mut self, position: &Position) -> Outcome {
        if position.rules().any(|rules| rules.kind() == Kind::Token && !rules.always_ends()) {
            return Labelled::new(position).of(position);
        } else if !position.is_misere() {
            return self.value(position).outcome();
        }
        let key = unordered(position);
        if let Some(&outcome) = self.misere.get(&key) {
            return outcome;
        }
        let wins = position.is_over() || !self.winning_moves(position).is_empty();
        *self.misere.entry(key).or_insert(if wins { Outcome::N } else { Outcome::P })
    }

    /// The value, for a position that has one.
    pub(super) fn nimber(&mut self, position: &Position) -> Option<Nimber> {
        (!position.is_misere()).then(|| self.value(position))
    }

    pub(super) fn winning_moves(&mut self, position: &Position) -> Vec<Move> {
        position.all_moves().filter(|mv| self.outcome(&position.after(mv)) == Outcome::P).collect()
    }
}

/// The outcome of everything within reach.
pub(super) struct Labelled(HashMap<Vec<String>, Outcome>);

impl Labelled {
    pub(super) fn new(start: &Position) -> Self {
        let (mut options, mut waiting) = (HashMap::new(), vec![start.clone()]);
        while let Some(here) = waiting.pop() {
            options.entry(unordered(&here)).or_insert_with(|| {
                let after = here.all_moves().map(|mv| here.after(&mv)).collect_vec();
                waiting.extend(after.clone());
                after.iter().map(unordered).collect_vec()
            });
        }
        let mut labels: HashMap<_, _> =
            options.keys().map(|key| (key.clone(), Outcome::D)).collect();
        loop {
            let label =
                |options: &[Vec<String>]| match options.iter().map(|it| labels[it]).collect_vec() {
                    all if all.is_empty() => start.ending().at_the_end(),
                    all if all.contains(&Outcome::P) => Outcome::N,
                    all if all.contains(&Outcome::D) => Outcome::D,
                    _ => Outcome::P,
                };
            let next: HashMap<_, _> =
                options.iter().map(|(key, options)| (key.clone(), label(options))).collect();
            if next == labels {
                return Self(labels);
            }
            labels = next;
        }
    }

    pub(super) fn of(&self, position: &Position) -> Outcome {
        self.0[&unordered(position)]
    }

    pub(super) fn moves_to(&self, position: &Position, wanted: Outcome) -> Vec<Move> {
        position.all_moves().filter(|mv| self.of(&position.after(mv)) == wanted).collect()
    }
}

/// Moves in an order that does not depend on how they were found.
pub(super) fn in_order(moves: &[Move]) -> Vec<Move> {
    let mut moves = moves.to_vec();
    moves.sort_by_key(|mv| (mv.part, mv.leaves.clone()));
    moves
}

/// The values of a subtraction game, straight from the definition.
pub(super) fn subtraction_table(takes: &[u64], piles: usize) -> Vec<u64> {
    let mut values: Vec<u64> = Vec::new();
    for n in 0..piles {
        let options: Vec<u64> = takes
            .iter()
            .filter_map(|&take| n.checked_sub(take as usize))
            .map(|left| values[left])
            .collect();
        values.push((0..).find(|value| !options.contains(value)).unwrap());
    }
    values
}
