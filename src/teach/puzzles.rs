//! Ladders of positions to win from. Each rung names a family, and the solver picks from it.

use itertools::Itertools;

use crate::game::Position;
use crate::solve::{Solved, Solver, Stop};

pub(crate) const RUNGS: usize = 8;

pub(crate) struct PuzzleLadder {
    /// Stars are kept under this, so it must not change.
    name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) summary: &'static str,
    /// The family, in which `[3-7]` is any of those numbers, and the idea that wins.
    rungs: [(&'static str, &'static str); RUNGS],
}

#[rustfmt::skip]
pub(crate) const LADDERS: [PuzzleLadder; 7] = [
    PuzzleLadder { name: "one-pile", title: "One pile", summary: "Find the safe numbers", rungs: [
        ("sub{1,2}([4-5])", "Leave 3, and the other player cannot stop you."),
        ("sub{1,2}([10-11])", "Leave a multiple of 3, and make each pair of moves add up to 3."),
        ("sub{1..3}([13-15])", "Leave a multiple of 4, and make each pair of moves add up to 4."),
        ("sub{1..5}([20-23])", "Leave a multiple of 6, and make each pair of moves add up to 6."),
        ("misere sub{1..3}([15-16])", "Aim to leave the last match: one more than a multiple of 4."),
        ("sub{1,3,4}([12-13])", "The safe sizes are 0, 2, 7 and 9. They repeat every 7."),
        ("sub{2,5}([12-13])", "A pile of 1 is as stuck as an empty one. Work up from both."),
        ("sub{squares}([13-19])", "The safe sizes are 0, 2, 5, 7, 10 and 12. Only a table finds them."),
    ] },
    PuzzleLadder { name: "nim", title: "Nim", summary: "Mirror, then bundle", rungs: [
        ("nim(2,[4-5])", "Level the piles, and then copy."),
        ("nim(4,4,[2-3])", "Take away the odd one out, and then copy."),
        ("nim(2,2,3,[5-6])", "Make two equal pairs, and then copy."),
        ("nim(1,2,[5-6])", "Leave 1, 2 and 3. Every bundle then has a twin."),
        ("nim(1,4,[6-7])", "Leave 1, 4 and 5: a 4 and a 1 match the 5."),
        ("nim(3,[4-5],8)", "The 8 has no twin, so that is the pile to shrink."),
        ("nim(6,9,[12-13])", "Look for the largest bundle with no twin. It need not be in the largest pile."),
        ("nim(3,6,9,11)", "Flip a pile's bit in every odd column, not only the first."),
    ] },
    PuzzleLadder { name: "pins", title: "Skittles", summary: "Rows that split in two", rungs: [
        ("kayles(3)", "Knock out the middle, and leave two single pins."),
        ("kayles(4)", "With an even row, the middle is two pins."),
        ("kayles([8-9])", "Make two equal rows, and then copy every move."),
        ("kayles(3,3,[1-2])", "Two rows match already, so one way is to clear the third."),
        ("kayles(3,5)", "Shorten the longer row until the two are worth the same."),
        ("kayles(1,[5-6])", "A row of 4 is worth the same as a single pin, so rows need not be equal."),
        ("kayles(2,3,[5-6])", "Rows of 2, 3 and 4 are worth 2, 3 and 1, which cancel as in Nim."),
        ("kayles(5,[7-8],4)", "Find each row's value, and leave a nim-sum of 0."),
    ] },
    PuzzleLadder { name: "chocolate", title: "Chocolate", summary: "Leave them the poison", rungs: [
        ("chomp(2,2)", "Leave one square on each side of the poison."),
        ("chomp([4-5],1,1)", "The two arms are two Nim piles. Level them."),
        ("chomp(3,3,3)", "One bite leaves two equal arms."),
        ("chomp(4,4)", "With two rows, keep the top row one square longer."),
        ("chomp([6-7],3)", "With two rows, keep the top row one square longer, whichever row you bite."),
        ("chomp(5,4,3,2,1)", "Eat everything between the two equal arms, or leave just two rows or columns."),
        ("chomp(2,2,2,1,1)", "Turn it on its side: two columns follow the same rule as two rows."),
        ("chomp(4,4,4)", "No simple rule finds this bite. It takes a search from the end."),
    ] },
    PuzzleLadder { name: "coins", title: "Coins", summary: "Nim in disguise", rungs: [
        ("nimble(2,[5-6])", "A coin's square is a Nim pile. Put the coins together, and copy."),
        ("nimble(1,2,[6-7])", "Squares 1, 2 and 3 cancel, as those piles do in Nim."),
        ("staircase(3,[2-3])", "Only the odd steps count. Clear them."),
        ("staircase(1,0,[3-4])", "Steps 1 and 3 are two Nim piles. Level them."),
        ("sliding(3,[7-8])", "Close the gap, and then follow the first coin."),
        ("sliding(2,4,7,[11-12])", "Make the gaps inside the two pairs equal."),
        ("turtles(HHTTTH)", "A head in place n is a pile of n. Leave heads in places 1, 2 and 3."),
        ("turtles(TTHTHTH)", "Leave heads whose places have a nim-sum of 0."),
    ] },
    PuzzleLadder { name: "queen", title: "The queen", summary: "Bring her to the corner", rungs: [
        ("wythoff(1,[3-4])", "From a knight's move off the corner, every move lets the other player in."),
        ("wythoff([5-6],2)", "That safe square can be reached along a row."),
        ("wythoff(8,9)", "A diagonal move keeps the difference between the two distances."),
        ("wythoff(3,[7-8])", "The next safe square is 3 one way and 5 the other."),
        ("wythoff(6,8)", "A difference of 2 belongs to the safe square 3 and 5."),
        ("wythoff([9-10],4)", "After 3 and 5 comes 4 and 7: each safe square has a new difference."),
        ("wythoff(8,[11-12])", "Each number, and each difference, is in just one safe pair."),
        ("wythoff(12,[14-15])", "Look along all three lines for a safe square."),
    ] },
    PuzzleLadder { name: "sums", title: "Two games at once", summary: "Values, not sizes", rungs: [
        ("sub{1,2}(3) + nim([2-3])", "Under “take 1 or 2”, a pile of 3 is worth nothing."),
        ("sub{1,2}(5) + nim([4-5])", "Match the Nim pile to the other pile's value, not to its size."),
        ("sub{1..3}([6-7]) + nim(1)", "Under “take 1 to 3”, a pile is worth its remainder after fours."),
        ("sub{1,2}(7) + sub{1..3}([10-11])", "Make the two values equal."),
        ("sub{1,3,4}(8) + nim(3)", "Make the values equal. Raising one works as well as lowering the other."),
        ("kayles(4) + nim([3-4])", "A row of four pins is worth only 1."),
        ("chomp(2,2) + sub{1,2}(4) + nim([1-2])", "Even a bar of chocolate has a value."),
        ("sub{1,3,4}([11-13]) + kayles(5) + nim(3)", "Find three values, and leave a nim-sum of 0."),
    ] },
];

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

impl PuzzleLadder {
    /// What a rung's stars are kept under.
    pub(crate) fn key(&self, rung: usize) -> String {
        format!("{}/{}", self.name, rung + 1)
    }

    /// Of the family's positions that can be won, the one in which luck is least likely to do it.
    pub(crate) fn puzzle(&self, rung: usize, solver: &mut Solver) -> Solved<Puzzle> {
        let ((family, idea), mut found) = (self.rungs[rung], Vec::new());
        for text in members(family) {
            let position: Position = text.parse().expect("the families are valid notation");
            let winning_moves = solver.solve(&position)?.winning_moves.len();
            let luck =
                1000 * winning_moves / position.first_moves(1000, &solver.budget())?.len().max(1);
            found.extend(
                (winning_moves > 0).then_some((luck, Puzzle { position, winning_moves, idea })),
            );
        }
        let best = found.into_iter().min_by_key(|(luck, _)| *luck).map(|(_, puzzle)| puzzle);
        best.ok_or_else(|| Stop::Fault(format!("No position of {family} can be won.")))
    }
}
