//! Words for finding a winning move, and for why there is none.

use super::columns::{column_name, column_names};
use super::{PARTS_SHOWN, place};
use crate::analysis::{AnsweredMove, Principle, Why, adds_up};
use crate::explain::Slide;
use crate::figure::{Ink, Rich, Tag, rich, words};
use crate::game::{Genus, Move, Nimber, Position};
use crate::solve::{Options, Solution, Verdict};

const OTHER_MOVES_SHOWN: usize = 4;

/// "pile 2 from 7 to 4", or for a board "part 2: cut 1-2".
pub(crate) fn change(position: &Position, mv: &Move) -> String {
    let (part, place) = (&position.parts()[mv.part], position.place(mv.part));
    match part.size() {
        Some(size) => format!("{place} from {size} to {}", part.rules.name_leaves(&mv.leaves)),
        None if position.parts().len() == 1 => words::uncapitalised(&position.describe(mv).brief),
        None => format!("{place}, {}", words::uncapitalised(&position.describe(mv).brief)),
    }
}

/// The change that answers `attempt`. A split gives the parts new numbers, which the reader has not
/// seen, so the reply goes by those of `position`.
pub(crate) fn change_in_reply(position: &Position, attempt: &Move, reply: &Move) -> String {
    let after = position.after(attempt);
    let pieces = attempt.part..attempt.part + attempt.leaves.len();
    if pieces.len() == 1 {
        return change(&after, reply);
    }
    if reply.part < pieces.start {
        return change(position, reply);
    }
    if reply.part >= pieces.end {
        let part = reply.part - (pieces.len() - 1);
        return change(position, &Move { part, leaves: reply.leaves.clone() });
    }

    let piece = &after.parts()[reply.part];
    if let Some(size) = piece.size() {
        return format!("the new pile of {size} to {}", piece.rules.name_leaves(&reply.leaves));
    }
    let mut text = words::uncapitalised(&after.describe(reply).brief);
    // Where the pieces stay on one board, the squares or vertices of the move say which is meant.
    let is_one_board =
        piece.rules.joined(&attempt.leaves).is_some() || piece.rules.sketched().is_some();
    if !is_one_board {
        text = format!("from {}, {text}", words::both_ends(&piece.name(), 40));
    }
    if position.parts().len() > 1 {
        text = format!("{}, {text}", position.place(attempt.part));
    }
    text
}

/// A change in an answer, where a lone pile needs no name.
pub(crate) fn listed(position: &Position, mv: &Move) -> String {
    match position.parts() {
        [_] => words::uncapitalised(&position.label(mv)),
        _ => change(position, mv),
    }
}

/// A change, to start a line, and linked to the move.
pub(super) fn linked(position: &Position, mv: &Move) -> Rich {
    Rich::link(words::capitalised(&change(position, mv)), mv.tag())
}

/// A winning move as a sentence.
pub(super) fn winning(position: &Position, mv: &Move) -> Rich {
    Rich::inked(format!("{}.", position.describe(mv).sentence), Ink::P).tagged(mv.tag())
}

pub(super) fn choice(position: &Position, sum: Nimber, column: u32, parts: &[usize]) -> Slide {
    let noun = position.noun();
    let which = match sum.0.count_ones() {
        1 => "Go to the leftmost odd column. Here there is only one, the ",
        _ => "Go to the leftmost odd column, the ",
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
    Slide::default()
        .here(format!("We want to make every odd column even by changing just one {noun}."))
        .here(rich![
            which,
            column_name(column, Ink::N),
            format!(". Look for a {noun} with a 1 in it.")
        ])
        .here(found)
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
) -> Slide {
    let (index, sum) = (chosen.part, solution.verdict.value().unwrap_or_default());
    let part = &position.parts()[index];
    let target = from ^ sum;
    let mut step = Slide::default()
        .here(rich![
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
        step = step.here(format!("So this pile must shrink to {target}."));
    } else if let Some(finding) = part.finding(target) {
        step = step.here(finding.method).items(finding.lines);
    } else {
        let line = |(leaves, value): &(_, Nimber)| {
            let mv = Move { part: index, leaves: Clone::clone(leaves) };
            let left = Rich::link(position.label(&mv), mv.tag());
            let worth = if *value == target {
                Rich::inked(format!("{value} ✓"), Ink::P)
            } else {
                (*value).into()
            };
            rich![left, ": worth ", worth]
        };
        step = step
            .here(format!(
                "So we need a move that leaves {} worth {target}. There is one, since a mex \
                 has every smaller value within reach.",
                position.place(index)
            ))
            .items(options.listed.iter().filter(|_| options.all_listed).map(line));
    }
    step = step.here(rich![winning(position, chosen), " The nim-sum is then 0."]);
    other_moves(step, position, chosen, solution)
        .marking([Tag::Part(index), chosen.tag()])
        .marking(sum.ones().map(|column| Tag::Bit { part: index, column }))
        .whys([Why::Principle(Principle::ZeroLoses)])
}

pub(super) fn other_moves(
    step: Slide,
    position: &Position,
    chosen: &Move,
    solution: &Solution,
) -> Slide {
    let others: Vec<&Move> = solution.winning_moves.iter().filter(|&mv| mv != chosen).collect();
    if others.is_empty() {
        return step.here(if solution.all_listed {
            "It is the only winning move."
        } else {
            "Other moves may win too, but a part is too large to tell."
        });
    }
    let line = |mv: &&Move| {
        let link = linked(position, mv);
        let Some((from, sum)) = solution.verdict.value_of(mv.part).zip(solution.verdict.value())
        else {
            return link;
        };
        let to = from ^ sum;
        match position.parts()[mv.part].rules.value_is_size() {
            _ if position.parts().len() == 1 => link,
            true => rich![link, format!(", since {from} ⊕ {sum} = {to}")],
            false => rich![
                link,
                format!(
                    ", which {} its value from {from} to {to}",
                    if to > from { "raises" } else { "takes" }
                )
            ],
        }
    };
    let over = if solution.all_listed { "" } else { "at least " };
    let count = words::capitalised(&format!("{over}{}", words::count(others.len(), "other move")));
    let among = if others.len() > OTHER_MOVES_SHOWN { ", among them" } else { "" };
    let verb = match solution.verdict.has_cycles() {
        true => words::one_or_many(others.len(), "keeps the win", "keep the win"),
        false => words::one_or_many(others.len(), "wins", "win"),
    };
    step.here(format!("{count} {verb} too{among}:"))
        .items(others.iter().take(OTHER_MOVES_SHOWN).map(line))
}

/// A winning move, where a theorem or a search finds it and not the columns.
pub(super) fn to_p(position: &Position, solution: &Solution) -> Slide {
    let Some(chosen) = solution.best_move() else { return Slide::default() };
    let after = position.after(chosen);
    let sentence = winning(position, chosen);
    let mut step = Slide::default();
    match &solution.verdict {
        Verdict::MisereNim(nim) if nim.large > 1 => {
            let size = nim.sizes[chosen.part];
            step = step
                .here(
                    "Two or more piles are above 1, so one will still be after any move. \
                     Play as in ordinary Nim: flip the odd columns in a pile that has a 1 in \
                     the leftmost.",
                )
                .formula(format!("{size} ⊕ {} = {}", nim.sum(), size ^ nim.sum()))
                .here(sentence);
        }
        Verdict::MisereNim(nim) => {
            let plan = if nim.large == 1 {
                "Only one pile is above 1. Cut it down to 0 or 1, to leave"
            } else {
                "Leave"
            };
            step = step
                .here(format!(
                    "{plan} an odd number of single counters. The other player will have to \
                 take the last."
                ))
                .here(sentence);
        }
        Verdict::Patterned(_) => {
            step = step.here("Pick a move that the pattern shows to leave a P.").here(sentence)
        }
        Verdict::Searched(_) => {
            step = step.here("Pick a move that the search found to be P.").here(sentence)
        }
        Verdict::Tame(_) if !adds_up(position) => {
            step = step.here("Pick a move that leaves a raised number of 0.").here(sentence)
        }
        Verdict::Tame(genera) => {
            let noun = position.noun();
            let mut others = genera.iter().enumerate().filter(|&(part, _)| part != chosen.part);
            let rest: Genus = others.clone().map(|(_, &genus)| genus).sum();
            let plan = match others.all(|(_, genus)| genus.is_fickle) {
                true => format!(
                    " The others are all fickle, with nim-sum {}. So leave a raised number of {} here.",
                    rest.value, rest.value
                ),
                false => format!(
                    " Another {noun} is firm, so play as in ordinary Nim: leave the value {}, the \
                     nim-sum of the others.",
                    rest.value
                ),
            };
            step = step
                .here(rich!["Move in ", place(position, chosen.part), ".", plan])
                .here(sentence);
        }
        Verdict::Classes(sum) => {
            let sizes = after.parts().iter().map(|pile| pile.state.size());
            let left = Rich::inked(sum.name(sum.quotient.class_of(sizes)), Ink::P);
            step = step
                .here("Try the moves, until one leaves piles whose product is a P class.")
                .here(rich![sentence, " The product is then ", left, "."]);
        }
        Verdict::Cyclic(_) | Verdict::Labelled(_) => {
            let rule = match position.is_misere() || !adds_up(position) {
                true => "So pick the P that was labelled first.",
                false => {
                    "So lower a value if you can. If not, go to the position that got the needed value first."
                }
            };
            step = step
                .here(format!("Move to a P. But take care: going from one P to another could go on for ever. {rule}"))
                .here(sentence)
        }
        Verdict::Values(_) | Verdict::Unvalued { .. } => {
            step = step.here(rich![
                "Look for a move that leaves ",
                place(position, chosen.part),
                " worth 0, which is P."
            ]);
            let finding = position.parts()[chosen.part].finding(Nimber::ZERO);
            if let Some(finding) = finding.filter(|finding| finding.leaves == chosen.leaves) {
                step = step.here(finding.method).items(finding.lines);
            }
            step = step.here(sentence);
            let left = &after.parts()[chosen.part];
            let theorem = left.rules.theorem().filter(|_| chosen.leaves.len() == 1);
            if let Some(check) = theorem.and_then(|theorem| theorem.working(&left.state).pop()) {
                step = step.here(rich![Rich::strong("Check what it leaves. "), check]);
            }
        }
    }
    other_moves(step, position, chosen, solution).marking([Tag::Part(chosen.part), chosen.tag()])
}

pub(super) fn refuted(
    position: &Position,
    skipped: usize,
    refutations: &[AnsweredMove],
    all_listed: bool,
) -> Slide {
    let adds = adds_up(position) && refutations.iter().all(|answered| answered.sum.is_some());
    let line = |AnsweredMove { attempt, sum, reply }: &AnsweredMove| {
        let worth = sum.map(|sum| {
            rich![if adds { ": nim-sum " } else { ": value " }, Rich::inked(sum, Ink::N)]
        });
        let reply = match reply {
            Some(reply) => format!(". Reply: {}.", change_in_reply(position, attempt, reply)),
            None => " is the last move, and loses.".into(),
        };
        rich![linked(position, attempt), worth.unwrap_or_default(), reply]
    };
    let mut step = Slide::default();
    if skipped == 0 && adds {
        step = step
            .here("Every column is even. A move changes one row, so at least one column turns odd.")
            .here("Each move gives a nim-sum that is not 0, and has a reply that brings it back to 0:")
            .marking([Tag::Sum])
            .whys([Principle::ValueChanges, Principle::LeftmostColumn].map(Why::Principle));
    } else if skipped == 0 {
        step = step
            .here("No move leads to a P-position, so whichever you make, the other player wins:");
    }
    let more = (!all_listed).then_some(Why::OtherMoves { skipped: skipped + refutations.len() });
    step.items(refutations.iter().map(line))
        .here(if all_listed {
            "Those are all the moves."
        } else {
            "The other moves fail in the same way."
        })
        .whys(more)
}
