//! The worked solution of one position, by the simplest method that a course has met.

use itertools::Itertools;

use crate::analysis::Graph;
use crate::draw::{BitGrid, Diagram};
use crate::explain::{Block, summary};
use crate::figure::{Rich, rich, words};
use crate::game::{Ending, Move, Outcome, Position};
use crate::notation::mex_formula;
use crate::solve::{Solution, Verdict};
use crate::solve::{Solved, Solver};
use crate::teach::problem::solution::text;
use crate::teach::problem::{Entry, WorkedSolution};

/// How many parts are worked out, and how many winning moves the solution and the last hint give.
const PARTS_WORKED: usize = 8;
const MOVES_WORKED: usize = 12;
const MOVES_HINTED: usize = 6;
const MORE_MOVES: &str = "More moves win too.";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    Outcome,
    Value,
}

pub(super) fn hints_for_a_sum(position: &Position) -> [&'static str; 2] {
    if position.must_end() {
        return [
            "Find the value of each part by itself. A Nim pile is worth its size.",
            "Take the nim-sum of the values. A move wins if it leaves a nim-sum of 0.",
        ];
    }
    [
        "Find what each part is worth by itself. One that can keep play going may be worth ∞.",
        "A sum is P just when every value is a number and their nim-sum is 0. If it is not P, and no \
         move leaves a P, it is a draw.",
    ]
}

/// An argument that needs no values: a course meets one pile, and mirroring in Nim, before those.
fn without_values(position: &Position, solution: &Solution) -> Option<Rich> {
    let is_plain_nim = position.is_nim() && !position.is_misere();
    let is_p = solution.outcome().is_p();
    let argument = match position.parts() {
        [pile] if pile.rules.is_pile() => match solution.outcome() {
            Outcome::P => "Label the sizes from 0 up. From this one, no move leads to a P.",
            Outcome::N => "Label the sizes from 0 up. From this one, a move leads to a P:",
            Outcome::D => return None,
        },
        [_, _] if is_plain_nim && is_p => {
            "The piles are equal, so every move can be copied in the other."
        }
        [_, _] if is_plain_nim => "Make the piles equal, and then copy every move:",
        [a, b, spare]
            if is_plain_nim
                && a == b
                && spare.size() != Some(0)
                && solution.winning_moves.len() == 1 =>
        {
            "Two piles are equal. Take all of the third, and then copy every move:"
        }
        _ => return None,
    };
    Some(if position.is_over() { summary(position, solution) } else { argument.into() })
}

/// Each part's value, and what follows from those.
fn by_values(position: &Position, solution: &Solution, solver: &mut Solver) -> Solved<Vec<Block>> {
    let verdict = &solution.verdict;
    let place = |index: usize| words::capitalised(&position.place(index));
    let mut blocks = Vec::new();

    for (index, part) in position.parts().iter().enumerate().take(PARTS_WORKED) {
        let Some(value) = verdict.value_of(index) else { continue };
        if part.rules.value_is_size() || verdict.has_cycles() {
            continue;
        }
        if let Some(theorem) = part.rules.theorem() {
            blocks.extend(theorem.working(&part.state).into_iter().map(text));
        } else {
            let lead = if position.parts().len() > 1 { place(index) + ": " } else { String::new() };
            blocks.push(Block::Item(rich![
                lead,
                mex_formula(part, value, &solver.options(part, 200)?)
            ]));
        }
    }
    if let Verdict::Tame(genera) = verdict {
        for (index, genus) in genera.iter().enumerate().take(PARTS_WORKED) {
            let line = format!(
                "{} has the value {}, and is {}.",
                place(index),
                genus.value,
                genus.temper()
            );
            blocks.push(Block::Item(line.into()));
        }
    }
    blocks.push(text(summary(position, solution)));
    if matches!(verdict, Verdict::Searched(_) | Verdict::Classes(_))
        && let Some(graph) = Graph::whole(position, &solver.budget())?
    {
        blocks.push(labelled(&graph));
    }
    Ok(blocks)
}

/// What a search by hand finds, when the last move loses.
fn labelled(graph: &Graph) -> Block {
    let zeros = graph.nodes.iter().filter(|node| node.outcome.is_p());
    let names = zeros.map(|node| format!("({})", node.name)).collect_vec();
    text(format!(
        "Work back from the end. {} Of those within reach, that makes these P and the rest N: {}.",
        Ending::Misere.labelling_rule(),
        if names.is_empty() { "none".into() } else { names.join(", ") }
    ))
}

/// What follows a winning move, to say why it wins.
fn why_it_wins(position: &Position, verdict: &Verdict, mv: &Move, uses_values: bool) -> String {
    if let Verdict::MisereNim(nim) = verdict
        && nim.large <= 1
    {
        return " That leaves an odd number of single counters.".into();
    }
    match verdict.value_of(mv.part).zip(verdict.value()) {
        Some((own, sum)) if uses_values && position.parts().len() > 1 => {
            let noun = if position.is_nim() { "size" } else { "value" };
            format!(" Its {noun} becomes {own} ⊕ {sum} = {}.", own ^ sum)
        }
        _ => String::new(),
    }
}

/// For a form with a field for what is `wanted`, and then perhaps one for all the winning moves.
pub(super) fn solve_by_hand(
    position: &Position,
    wanted: Wanted,
    with_moves: bool,
    solver: &mut Solver,
) -> Solved<WorkedSolution> {
    let solution = solver.solve(position)?;
    let Solution { verdict, winning_moves, .. } = &solution;
    let outcome = solution.outcome();
    let mut worked = WorkedSolution::default();

    let elementary =
        if wanted == Wanted::Outcome { without_values(position, &solution) } else { None };
    let uses_values = elementary.is_none();
    worked.blocks = match elementary {
        Some(argument) => vec![text(argument)],
        None => by_values(position, &solution, solver)?,
    };
    if uses_values && let Some(rows) = verdict.rows().filter(|rows| rows.len() > 1) {
        worked.diagram = Some(Diagram::Bits(BitGrid::new(position, &rows)));
    }

    let sentence = |mv: &Move| format!("{}.", position.describe(mv).sentence);
    for mv in winning_moves.iter().take(if with_moves { MOVES_WORKED } else { 1 }) {
        let line = sentence(mv) + &why_it_wins(position, verdict, mv, uses_values);
        worked.blocks.push(Block::Item(line.into()));
    }

    if let (Wanted::Value, Some(value)) = (wanted, verdict.value()) {
        worked.result = format!("The value is {value}.");
        worked.entries.set(0, Some(Entry::text(value)));
    } else {
        worked.result = format!("It is {outcome}. {}.", outcome.verdict());
        worked.entries.set(0, Some(Entry::Outcome(outcome)));
    }
    if with_moves {
        worked.entries.set(1, Some(Entry::Moves(winning_moves.clone())));
        worked.details.extend(winning_moves.iter().take(MOVES_HINTED).map(sentence));
        worked.details.extend((winning_moves.len() > MOVES_HINTED).then(|| MORE_MOVES.into()));
        worked.blocks.extend((winning_moves.len() > MOVES_WORKED).then(|| text(MORE_MOVES)));
    }
    Ok(worked)
}
