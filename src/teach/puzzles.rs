//! Ladders of positions to win from. Each rung names a family, and the solver picks from it.

use std::sync::LazyLock;

use itertools::{Itertools, iproduct};
use serde::Deserialize;

use super::{Learner, Match, Opponent, Seat, Terms};
use crate::analysis::{HidesNothing, Question};
use crate::game::Position;
use crate::solve::{Solved, Solver, Stop};

pub(crate) const RUNGS: usize = 8;
/// Enough moves to tell how likely luck is to find a winning one.
const MOVES_COUNTED: usize = 1000;

#[derive(Deserialize)]
pub(crate) struct PuzzleLadder {
    name: String,
    pub(crate) title: String,
    pub(crate) summary: String,
    rungs: [Family; RUNGS],
}

#[derive(Deserialize)]
struct Family {
    family: String,
    idea: String,
}

pub(crate) fn ladders() -> &'static [PuzzleLadder] {
    #[derive(Deserialize)]
    struct File {
        ladder: Vec<PuzzleLadder>,
    }
    static FILE: LazyLock<File> = LazyLock::new(|| {
        toml::from_str(include_str!("../../assets/puzzles.toml")).expect("the puzzles are valid")
    });
    &FILE.ladder
}

/// Which puzzle. Both are counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rung {
    pub(crate) ladder: usize,
    pub(crate) number: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Puzzle {
    pub(crate) position: Position,
    pub(crate) winning_moves: usize,
    /// It is told after the win.
    pub(crate) idea: &'static str,
}

/// Every position of a family.
fn members(family: &str) -> Vec<String> {
    let Some((before, rest)) = family.split_once('[') else { return vec![family.into()] };
    let (range, after) = rest.split_once(']').expect("a family's brackets are closed");
    let ends = range.split('-').map(|end| end.parse::<u64>().expect("a range is two numbers"));
    let (first, last) = ends.collect_tuple().expect("a range is two numbers");
    (first..=last).flat_map(|number| members(&format!("{before}{number}{after}"))).collect()
}

impl Rung {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        iproduct!(0..ladders().len(), 0..RUNGS).map(|(ladder, number)| Self { ladder, number })
    }

    /// What its stars are kept under.
    pub(crate) fn key(self) -> String {
        format!("{}/{}", ladders()[self.ladder].name, self.number + 1)
    }

    pub(crate) fn title(self) -> String {
        format!("{}, puzzle {}", ladders()[self.ladder].title, self.number + 1)
    }

    pub(crate) fn stars(self, learner: &Learner) -> u8 {
        learner.stars(&self.key())
    }

    /// The one that `learner` is in the middle of.
    pub(crate) fn underway(learner: &Learner) -> Option<Self> {
        let (key, _) = learner.underway.puzzle.as_ref()?;
        Self::all().find(|rung| rung.key() == *key)
    }

    /// The first that is unsolved, from the start of this ladder on and then round again.
    pub(crate) fn first_unsolved(ladder: usize, learner: &Learner) -> Option<Self> {
        let from_here = Self::all().filter(|rung| rung.ladder >= ladder);
        from_here.chain(Self::all()).find(|rung| rung.stars(learner) == 0)
    }

    /// The one to offer once this has been won.
    pub(crate) fn next(self, learner: &Learner) -> Option<Self> {
        if self.number + 1 < RUNGS {
            return Some(Self { number: self.number + 1, ..self });
        }
        Self::first_unsolved(self.ladder, learner)
    }

    /// A match at its puzzle, from where `learner` left it if they did.
    pub(crate) fn begin(self, puzzle: &Puzzle, learner: &Learner) -> Match {
        let terms =
            Terms { puzzle: Some(self.key()), ..Terms::fixed(Seat::First, Opponent::Perfect) };
        let left = learner.underway.puzzle.as_ref().filter(|(key, _)| *key == self.key());
        Match::resumed(&puzzle.position, terms, left.map(|(_, saved)| saved))
    }

    /// Of the family's positions that can be won, the one in which luck is least likely to do it.
    pub(crate) fn puzzle(self, solver: &mut Solver) -> Solved<Puzzle> {
        let Family { family, idea } = &ladders()[self.ladder].rungs[self.number];
        let mut found = Vec::new();
        for text in members(family) {
            let position: Position = text.parse().expect("the families are valid notation");
            let winning_moves = solver.solve(&position)?.winning_moves.len();
            if winning_moves > 0 {
                let moves = position.first_moves(MOVES_COUNTED, &solver.budget())?.len();
                found
                    .push((1000 * winning_moves / moves, Puzzle { position, winning_moves, idea }));
            }
        }

        let hardest = found.into_iter().min_by_key(|(luck, _)| *luck).map(|(_, puzzle)| puzzle);
        hardest.ok_or_else(|| Stop::Fault(format!("No position of {family} can be won.")))
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct AllPuzzles;

/// Every puzzle says that it can be won, and none says how.
impl HidesNothing for AllPuzzles {}

impl Question for AllPuzzles {
    type Answer = PuzzleSet;

    fn answer(&self, solver: &mut Solver) -> Solved<PuzzleSet> {
        Rung::all().map(|rung| rung.puzzle(solver)).try_collect().map(PuzzleSet)
    }
}

pub(crate) struct PuzzleSet(Vec<Puzzle>);

impl PuzzleSet {
    pub(crate) fn at(&self, rung: Rung) -> &Puzzle {
        &self.0[rung.ladder * RUNGS + rung.number]
    }
}
