//! Words for finding a winning move, and for why there is none.

use super::columns::{column_name, column_names};
use super::{PARTS_SHOWN, place};
use crate::explain::claim::Refutation;
use crate::explain::why::Principle;
use crate::explain::{Grouping, Scene, Step, Why};
use crate::figure::{Ink, Rich, Tag, rich, words};
use crate::game::{Move, Nimber, Position};
use crate::solve::{Options, Solution};

const OTHER_MOVES_SHOWN: usize = 4;

/// "pile 2 → 4".
fn arrow(position: &Position, mv: &Move) -> String {
    let left = position.parts()[mv.part].rules.write_leaves(&mv.leaves);
    format!("{} → {left}", position.place(mv.part))
}

pub(super) fn choice(position: &Position, sum: Nimber, column: u32, parts: &[usize]) -> Step {
    let noun = position.noun();
    let which = match sum.0.count_ones() {
        1 => "The only odd column is the ",
        _ => "The leftmost odd column is the ",
    };
    let found = match parts {
        [only] => rich!["Only ", place(position, *only), " has a 1 there."],
        _ => {
            let numbers = parts.iter().map(|&part| Rich::link(part + 1, Tag::Part(part)));
            rich![
                format!("{}s ", words::capitalised(noun)),
                words::list(words::shortened(numbers, PARTS_SHOWN), "and"),
                " each have a 1 there. Any of them will do; take ",
                place(position, parts[0]),
                "."
            ]
        }
    };
    Step::default()
        .text(format!("We want to make every odd column even by changing just one {noun}."))
        .text(rich![
            which,
            column_name(column, Ink::N),
            format!(". Look for a {noun} with a 1 in it.")
        ])
        .text(found)
        .showing(Scene::Counters(Grouping::Pairs))
        .marking(parts.iter().map(|&part| Tag::Bit { part, column }))
        .marking([Tag::Column(column), Tag::Part(parts[0])])
        .whys([Why::Principle(Principle::LeftmostColumn)])
}

pub(super) fn win(
    position: &Position,
    chosen: &Move,
    from: Nimber,
    options: &Options,
    solution: &Solution,
) -> Step {
    let (index, sum) = (chosen.part, solution.sum);
    let part = &position.parts()[index];
    let target = from ^ sum;
    let mut step = Step::default()
        .text(rich![
            "In the row of ",
            place(position, index),
            ", flip the bit in each odd column: the ",
            column_names(sum),
            "."
        ])
        .formula(rich![
            Rich::link(from, Tag::Part(index)),
            " ⊕ ",
            Rich::inked(sum, Ink::N).tagged(Tag::Sum),
            " = ",
            Rich::inked(target, Ink::P).tagged(chosen.tag())
        ]);
    if part.rules.value_is_size() {
        step = step
            .text(format!("So this pile must shrink to {target}."))
            .showing(Scene::Counters(Grouping::Piles));
    } else {
        let line = |(leaves, value): &(_, Nimber)| {
            let mv = Move { part: index, leaves: Clone::clone(leaves) };
            let left = Rich::link(part.rules.write_leaves(&mv.leaves), mv.tag());
            let worth = if *value == target {
                Rich::inked(format!("{value} ✓"), Ink::P)
            } else {
                (*value).into()
            };
            rich![position.describe(&mv).brief, " → ", left, ", worth ", worth]
        };
        step = step
            .text(format!("So we need a move that leaves it worth {target}. There is one, since a mex has every smaller value within reach."))
            .items(options.listed.iter().filter(|_| options.all_listed).map(line))
            .showing(Scene::Table { part: index, state: part.state.clone() });
    }
    let sentence = Rich::inked(format!("{}.", position.describe(chosen).sentence), Ink::P);
    step = step.text(rich![sentence.tagged(chosen.tag()), " The nim-sum is then 0."]);
    other_moves(step, position, chosen, solution)
        .marking([Tag::Part(index), chosen.tag()])
        .marking(sum.ones().map(|column| Tag::Bit { part: index, column }))
        .whys([Why::Principle(Principle::ZeroLoses)])
}

fn other_moves(step: Step, position: &Position, chosen: &Move, solution: &Solution) -> Step {
    let others: Vec<&Move> = solution.winning_moves.iter().filter(|&mv| mv != chosen).collect();
    if others.is_empty() {
        return step.text("It is the only winning move.");
    }
    let line = |mv: &&Move| {
        let from = solution.values[mv.part];
        let to = from ^ solution.sum;
        let link = Rich::link(arrow(position, mv), mv.tag());
        match to > from {
            true => rich![link, format!(", which raises its value from {from} to {to}")],
            false => rich![link, format!(", since {from} ⊕ {} = {to}", solution.sum)],
        }
    };
    let over = if solution.all_listed { "" } else { "over " };
    let count = words::capitalised(&format!("{over}{}", words::count(others.len(), "other move")));
    let among = if others.len() > OTHER_MOVES_SHOWN { ", among them" } else { "" };
    step.text(format!("{count} {} too{among}:", words::one_or_many(others.len(), "wins", "win")))
        .items(others.iter().take(OTHER_MOVES_SHOWN).map(line))
}

pub(super) fn refuted(
    position: &Position,
    skipped: usize,
    refutations: &[Refutation],
    all_listed: bool,
) -> Step {
    let line = |Refutation { attempt, sum, reply }: &Refutation| {
        rich![
            Rich::link(arrow(position, attempt), attempt.tag()),
            " gives ",
            Rich::inked(sum, Ink::N),
            format!("; reply {}", arrow(&position.after(attempt), reply))
        ]
    };
    let mut step = Step::default().showing(Scene::Graph);
    if skipped == 0 {
        step = step
            .text("Every column is even. A move changes one row, so at least one column turns odd.")
            .text("Each move gives a nim-sum that is not 0, and has a reply that brings it back to 0:")
            .marking([Tag::Sum])
            .whys([Why::Principle(Principle::ValueChanges)]);
    }
    let more = (!all_listed).then_some(Why::OtherMoves { skipped: skipped + refutations.len() });
    step.items(refutations.iter().map(line))
        .text(if all_listed {
            "Those are all the moves."
        } else {
            "The other moves fail in the same way."
        })
        .whys(more)
}
