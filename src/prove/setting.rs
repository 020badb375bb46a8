//! The game that a claim is about, as rules on a fixed count of numbers.

use std::sync::Arc;

use itertools::Itertools;

use super::Obstacle;
use crate::game::{Ending, Part, Position, Rules, State};
use crate::syntax::{Clause, Invention, Material};

pub(crate) const MOST_NUMBERS: usize = 3;
/// A move among piles may leave up to this many.
const MOST_RESULTS: usize = 4;

/// One board of `size` numbers, or a sum with one number for each game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Setting {
    pub(crate) games: Vec<Rules>,
    pub(crate) size: usize,
    pub(crate) ending: Ending,
}

/// Where a number of what a move leaves comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// This one of the clause's results.
    Result(usize),
    Kept,
    Empty,
}

/// A clause, with the places of the numbers that it works on.
///
/// Piles have no order, so there a position is any arrangement of them with zeros between. Each
/// arrangement has moves to arrangements of just the real options, and so has the same value.
#[derive(Clone, Debug)]
pub(crate) struct Way {
    pub(crate) rule: Arc<Invention>,
    clause: usize,
    /// The place of each letter of the clause's pattern.
    pub(crate) picked: Vec<usize>,
    /// The numbers of each part that it leaves. A result with no place must be 0, and so must a pile
    /// that is neither picked nor kept.
    pub(crate) parts: Vec<Vec<Source>>,
}

impl Way {
    pub(crate) fn clause(&self) -> &Clause {
        &self.rule.moves[self.clause]
    }

    pub(super) fn is_of_piles(&self) -> bool {
        self.rule.material == Material::Piles
    }

    /// The places of the numbers that its rule's endings speak of.
    pub(super) fn own_places(&self) -> Vec<usize> {
        if self.is_of_piles() { (0..self.parts[0].len()).collect() } else { self.picked.clone() }
    }
}

impl Setting {
    pub(crate) fn of_game(rules: &Rules, size: usize, ending: Ending) -> Self {
        Self { games: vec![rules.clone()], size, ending }
    }

    /// The same game with the last move winning.
    pub(crate) fn of_part(part: &Part) -> Self {
        Self::of_game(&part.rules, part.state.len().max(1), Ending::Normal)
    }

    /// The state with these numbers of one of its games, if they make one.
    pub(crate) fn state(&self, game: usize, numbers: &[u64]) -> Option<State> {
        let own = if self.games.len() > 1 { &numbers[game..=game] } else { &numbers[..self.size] };
        self.games[game].checked(own).ok()
    }

    pub(crate) fn position(&self, numbers: &[u64]) -> Option<Position> {
        let part = |(game, rules): (usize, &Rules)| {
            Some(Part { rules: rules.clone(), state: self.state(game, numbers)? })
        };
        let parts: Option<Vec<Part>> = self.games.iter().enumerate().map(part).collect();
        Some(Position::new(parts?).with_ending(self.ending))
    }

    /// The rule of each game.
    pub(super) fn rules(&self) -> Result<Vec<Arc<Invention>>, Obstacle> {
        let numbers = self.size / self.games.len();
        let rule = |rules: &Rules| {
            let rule = rules.as_rule(numbers).filter(|_| self.size <= MOST_NUMBERS);
            let fits = |rule: &Invention| match rule.material {
                Material::Numbers => rule.names().len() == numbers,
                Material::Piles => self.games.len() == 1,
                Material::Coins => false,
            };
            rule.filter(fits).map(Arc::new).ok_or_else(|| Obstacle::Game(rules.title()))
        };
        self.games.iter().map(rule).collect()
    }

    pub(super) fn ways(&self, rules: &[Arc<Invention>]) -> Result<Vec<Way>, Obstacle> {
        let mut ways = Vec::new();
        for (game, rule) in rules.iter().enumerate() {
            if rule.splits() && (rules.len() > 1 || self.ending == Ending::Misere) {
                return Err(Obstacle::Splits);
            }
            for (index, clause) in rule.moves.iter().enumerate() {
                let placings = match rule.material {
                    Material::Piles if clause.results.len() > MOST_RESULTS => {
                        return Err(Obstacle::ManyPiles);
                    }
                    Material::Piles => self.among_piles(clause),
                    _ => vec![self.on_numbers(clause, game)],
                };
                let way =
                    |(picked, parts)| Way { rule: Arc::clone(rule), clause: index, picked, parts };
                ways.extend(placings.into_iter().map(way));
            }
        }
        Ok(ways)
    }

    fn on_numbers(&self, clause: &Clause, first: usize) -> (Vec<usize>, Vec<Vec<Source>>) {
        let own = first..first + clause.pattern.len();
        let source = |part: usize, place: usize| match own.contains(&place) {
            true => Source::Result(part * own.len() + place - first),
            false => Source::Kept,
        };
        let part = |part: usize| (0..self.size).map(|place| source(part, place)).collect();
        (own.clone().collect(), (0..clause.results.len()).map(part).collect())
    }

    /// Results take the places of the picked piles. Any more take empty places, or are 0 themselves.
    fn among_piles(&self, clause: &Clause) -> Vec<(Vec<usize>, Vec<Vec<Source>>)> {
        let (picks, results) = (clause.pattern.len(), clause.results.len());
        let mut placings = Vec::new();
        for picked in (0..self.size).permutations(picks) {
            let others = (0..self.size).filter(|place| !picked.contains(place));
            for borrowed in
                others.powerset().filter(|it| it.is_empty() || picks + it.len() <= results)
            {
                let places = [&picked[..], &borrowed].concat();
                for placed in (0..results).combinations(places.len().min(results)) {
                    let source = |place| match places.iter().position(|&it| it == place) {
                        Some(index) => {
                            placed.get(index).map_or(Source::Empty, |&it| Source::Result(it))
                        }
                        None => Source::Kept,
                    };
                    placings.push((picked.clone(), vec![(0..self.size).map(source).collect()]));
                }
            }
        }
        placings
    }
}
