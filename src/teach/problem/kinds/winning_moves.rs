//! Checking what is said of a whole position: who wins, and which moves do.

use itertools::Itertools;

use super::nim_sum::nim_sum;
use crate::explain::{change, change_in_reply};
use crate::figure::words;
use crate::game::{Ending, Move, Nimber, Outcome, Part, Position};
use crate::solve::Solution;
use crate::solve::{Solved, Solver};
use crate::teach::problem::marking::{Checked, slip, unfinished};
use crate::teach::problem::{Diagnosis, Mistake};

/// The most moves that a diagnosis lists.
const LISTED: usize = 8;

/// Each is `None` where it was not asked for.
#[derive(Clone, Copy)]
pub(super) struct Claimed<'a> {
    pub(super) outcome: Option<Outcome>,
    pub(super) moves: Option<&'a [Move]>,
}

/// "take 1 from pile 2, leaving 4".
fn in_words(position: &Position, mv: &Move) -> String {
    words::uncapitalised(&position.describe(mv).sentence)
}

fn is_among(mv: &Move, all: &[Move]) -> bool {
    all.iter().any(|other| other.is_like(mv))
}

/// The sizes, where every part is a pile. The mistakes that they betray are those of normal play.
fn sizes(position: &Position) -> Option<Vec<u64>> {
    if position.is_misere() {
        return None;
    }
    position.parts().iter().map(Part::size).collect()
}

/// What comes of treating the piles as Nim, when they are not.
pub(super) fn sum_of_sizes(position: &Position) -> Option<u64> {
    let sizes = sizes(position)?;
    (!position.is_nim() && sizes.len() > 1).then(|| nim_sum(&sizes))
}

/// Whether it is Nim with one pile as large as two or more others together.
fn has_a_sum(position: &Position) -> bool {
    let Some(sizes) = sizes(position) else { return false };
    let total: u128 = sizes.iter().map(|&size| u128::from(size)).sum();
    position.is_nim() && sizes.len() > 2 && sizes.iter().any(|&size| 2 * u128::from(size) == total)
}

/// Each pile's size beside its value.
pub(super) fn sizes_for_values(position: &Position, solver: &mut Solver) -> Solved<Diagnosis> {
    let line = |(index, value): (usize, Nimber)| {
        let place = words::capitalised(&position.place(index));
        format!(
            "{place}: size {}, value {value}, bits {:03b}",
            position.parts()[index].write_state(),
            value.0
        )
    };
    let lines = solver.values(position)?.into_iter().enumerate().take(LISTED).map(line);
    let why = "Outside Nim, a pile need not be worth its size. Find each value first.";
    Ok(Mistake::SizesForValues.at(why).listing(lines))
}

pub(super) fn check_claims(
    position: &Position,
    claimed: Claimed<'_>,
    solver: &mut Solver,
) -> Checked {
    let solution = solver.solve(position)?;
    let outcome = solution.outcome();
    let given = claimed.moves.unwrap_or_default();

    let is_misjudged = claimed.outcome.is_some_and(|said| said != outcome);
    let losing = first_losing(position, &solution, given, solver)?;
    let missed = claimed
        .moves
        .and_then(|given| solution.winning_moves.iter().find(|mv| !is_among(mv, given)));
    let is_wrong = is_misjudged || losing.is_some();

    // One of two answers singles out no mistake, so there must be moves to go by.
    if losing.is_some()
        && position.is_misere()
        && is_right_in_normal_play(position, claimed, solver)?
    {
        let why = "Here the last move loses, so the nim-sum alone does not decide. Look at how the game ends.";
        return Err(Mistake::XorUnderMisere.at(why).into());
    }
    if is_wrong && outcome.is_drawn() {
        let holding = solution
            .best_move()
            .map(|mv| format!(" But one need not lose: {}.", in_words(position, mv)));
        return slip(format!("No move from here forces a win.{}", holding.unwrap_or_default()));
    }
    if is_misjudged && claimed.outcome.is_some_and(Outcome::is_drawn) {
        return slip(
            "One of the players can force a win here. Work back from the end to see which.",
        );
    }
    if is_misjudged && !given.is_empty() && losing.is_none() && missed.is_none() {
        let why = "Your list of moves is right. A position is N when there is a winning move, and P \
            when there is none.";
        return Err(Mistake::SwappedLabels.at(why).into());
    }
    if is_wrong && outcome.is_p() {
        return Err(every_move_refuted(position, given, solver)?.into());
    }
    if let Some(mv) = losing {
        return Err(why_it_loses(position, &solution, mv, solver)?.into());
    }
    if is_misjudged {
        let remark = " One pile is the sum of the others, but those share a bundle, so not every \
            bundle has a twin.";
        let remark = if has_a_sum(position) { remark } else { "" };
        return slip(format!("The player to move has a winning move here.{remark}"));
    }

    match missed {
        None => Ok(()),
        Some(_) if given.is_empty() && claimed.outcome.is_some() => Err(unfinished(
            "Yes, the player to move wins. Now make a winning move in the picture, to list it.",
        )),
        Some(mv) => Err(missed_move(position, &solution, mv, solver)?.into()),
    }
}

fn first_losing<'a>(
    position: &Position,
    solution: &Solution,
    given: &'a [Move],
    solver: &mut Solver,
) -> Solved<Option<&'a Move>> {
    for mv in given.iter().filter(|mv| !is_among(mv, &solution.winning_moves)) {
        // A list that reached its limit leaves out moves that win.
        if solution.all_listed || !solver.judge(&position.after(mv))?.outcome().is_p() {
            return Ok(Some(mv));
        }
    }
    Ok(None)
}

fn is_right_in_normal_play(
    position: &Position,
    claimed: Claimed<'_>,
    solver: &mut Solver,
) -> Solved<bool> {
    let normal = solver.solve(&position.with_ending(Ending::Normal))?;
    let all_win = claimed.moves.into_iter().flatten().all(|mv| is_among(mv, &normal.winning_moves));
    Ok(all_win && claimed.outcome.is_none_or(|said| said == normal.outcome()))
}

/// A part's value and the value that it must be left with, in a sum whose values add.
fn value_and_target(
    position: &Position,
    solution: &Solution,
    part: usize,
) -> Option<(Nimber, Nimber)> {
    if position.parts().len() < 2 || solution.verdict.has_cycles() {
        return None;
    }
    let value = solution.verdict.value_of(part)?;
    Some((value, value ^ solution.verdict.value()?))
}

fn missed_move(
    position: &Position,
    solution: &Solution,
    mv: &Move,
    solver: &mut Solver,
) -> Solved<Diagnosis> {
    if let Some((value, target)) = value_and_target(position, solution, mv.part)
        && target > value
    {
        let lead = "A winning move may raise a value.";
        return with_options(Mistake::MissedMove, lead, position, (mv.part, target), solver);
    }
    let place = position.place(mv.part);
    Ok(Mistake::MissedMove
        .at(format!("There is a winning move in {place} that is not on your list.")))
}

/// Each move from a P-position with its answer, the learner's own first.
fn every_move_refuted(
    position: &Position,
    given: &[Move],
    solver: &mut Solver,
) -> Solved<Diagnosis> {
    let first = position.first_moves(LISTED + 1, &solver.budget())?;
    let others = first.iter().filter(|mv| !is_among(mv, given));

    let mut lines = Vec::new();
    for mv in given.iter().chain(others).take(LISTED) {
        let answer = match solver.solve(&position.after(mv))?.winning_moves.first() {
            Some(reply) => format!(", then {}", change_in_reply(position, mv, reply)),
            None => " is the last move".into(),
        };
        lines.push(words::capitalised(&change(position, mv)) + &answer);
    }
    if first.len() > LISTED {
        lines.push("and so on".into());
    }
    let mistake = if given.is_empty() { Mistake::Slip } else { Mistake::WinFromP };
    Ok(mistake.at("This is a P-position. No move from it wins:").listing(lines))
}

fn why_it_loses(
    position: &Position,
    solution: &Solution,
    mv: &Move,
    solver: &mut Solver,
) -> Solved<Diagnosis> {
    let after = position.after(mv);
    let yours = change(position, mv);
    if has_a_sum(&after) {
        return Ok(Mistake::SumOfTheOthers.at(format!(
            "Your move, {yours}, leaves one pile equal to the others together. But those \
             others share a bundle, so not every bundle has a twin."
        )));
    }

    let rules = &position.parts()[mv.part].rules;
    let target = match rules.value_is_size() {
        true => None,
        false => value_and_target(position, solution, mv.part).map(|(_, target)| target),
    };
    let left_target_as_size = match (target, mv.leaves.iter().exactly_one()) {
        (Some(target), Ok(left)) => rules.is_pile() && left.size() == target.0,
        _ => false,
    };
    let balanced_the_sizes = sum_of_sizes(&after) == Some(0);
    if balanced_the_sizes && !left_target_as_size {
        return sizes_for_values(position, solver);
    }
    if let Some(target) = target {
        let is_sure = left_target_as_size && !balanced_the_sizes;
        let mistake = if is_sure { Mistake::ValueForMove } else { Mistake::Slip };
        let lead = format!("Your move, {yours}, leaves the wrong value.");
        return with_options(mistake, &lead, position, (mv.part, target), solver);
    }

    let fate = match solver.solve(&after)?.best_move() {
        Some(reply) if mv.leaves.len() > 1 => {
            format!(
                "does not win. The other player would reply: {}",
                change_in_reply(position, mv, reply)
            )
        }
        Some(reply) => format!("does not win. The other player would {}", in_words(&after, reply)),
        None => "is the last move, and loses".into(),
    };
    Ok(Mistake::Slip.at(format!("Your move, {yours}, {fate}.")))
}

/// Lists each move in a part with the value that it leaves, beside the value that it should.
fn with_options(
    mistake: Mistake,
    lead: &str,
    position: &Position,
    (part, target): (usize, Nimber),
    solver: &mut Solver,
) -> Solved<Diagnosis> {
    let options = solver.options(&position.parts()[part], LISTED)?;
    let mut lines = Vec::new();
    for (leaves, value) in options.listed {
        let mv = words::capitalised(&change(position, &Move { part, leaves }));
        lines.push(format!("{mv} leaves the value {value}"));
    }
    if !options.all_listed {
        lines.push("and so on".into());
    }
    let place = position.place(part);
    let why = format!(
        "{lead} To win in {place}, you must leave it worth {target}. See what each move leaves:"
    );
    Ok(mistake.at(why).listing(lines))
}
