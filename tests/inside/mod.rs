//! Tests that need the crate's private parts. `lib.rs` includes them, so they make one binary.

mod brute_force;
mod claims;
mod conditions;
mod course;
mod cycles;
mod every_token;
mod exercises;
mod exports;
mod fuzz;
mod games;
mod gestures;
mod guesses;
mod homework;
mod invented;
mod known_answers;
mod lessons;
mod links;
mod misere;
mod models;
mod motion;
mod notation;
mod notes;
mod patterns;
mod periods;
mod plain_rules;
mod play;
mod printing;
mod progress;
mod proofs;
mod prover;
mod pupils;
mod random;
mod regions;
mod snapshots;
mod solver;
mod statements;
mod stored;
mod toy_page;
mod toy_problem;
mod toys;
mod tuned;
mod window;
mod working;
mod worksheets;

use crate::game::{Ending, Leaves, Move, Position, Rules, State};
use crate::notation::parse_rules;
use crate::solve::{Budget, Solution, Solver};

fn position(text: &str) -> Position {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn rules(text: &str) -> Rules {
    parse_rules(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn budget() -> Budget {
    Budget::new(Budget::DEFAULT)
}

/// The solver with all that it knows, on a fresh budget of so many steps.
fn allowing(solver: &mut Solver, steps: u64) -> &mut Solver {
    *solver = Solver::knowing(std::mem::take(solver).into_knowledge(), Budget::new(steps));
    solver
}

fn solve(position: &Position) -> Solution {
    Solver::default().solve(position).unwrap_or_else(|stop| panic!("{position}: {stop}"))
}

/// The rows of a file in `tests/data`, without its heading.
fn rows<const N: usize>(file: &str) -> Vec<[&str; N]> {
    let rows = file
        .lines()
        .skip(1)
        .map(|line| line.split('\t').collect::<Vec<_>>().try_into().expect(line));
    rows.collect()
}

/// Every move, for tests whose positions are small and whose rules are sound.
trait AllMoves {
    fn all_moves(&self) -> std::vec::IntoIter<Move>;
}

impl AllMoves for Position {
    fn all_moves(&self) -> std::vec::IntoIter<Move> {
        self.first_moves(usize::MAX, &budget()).unwrap().into_iter()
    }
}

fn moves_from(rules: &Rules, state: &State) -> std::vec::IntoIter<Leaves> {
    rules.moves(state, &budget()).map(Result::unwrap).collect::<Vec<_>>().into_iter()
}

/// Each game's example, and the same with the last move losing unless its rules refuse that.
fn examples_under_both_endings() -> Vec<Position> {
    let both = |example: Position| [example.with_ending(Ending::Misere), example];
    let all = crate::rules::CATALOG.iter().flat_map(|family| both(family.example()));
    all.filter(|position| position.check_ending().is_ok()).collect()
}
