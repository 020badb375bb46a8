//! Marking what is said of a whole position: its value, who wins, and its winning moves.

use itertools::Itertools;

use super::{Checked, Mistake, cells, numbers, slip};
use crate::analysis::Labels;
use crate::explain::{change, change_in_reply};
use crate::figure::words;
use crate::game::{Ending, Move, Nimber, Outcome, Position};
use crate::solve::{Solution, Solved, Solver};
use crate::teach::exercise::mistakes::{Diagnosis, singled_out};

/// The most moves that a diagnosis lists.
const LISTED: usize = 8;

/// "take 1 from pile 2, leaving 4".
fn in_words(position: &Position, mv: &Move) -> String {
    words::uncapitalised(&position.describe(mv).sentence)
}

/// The sizes, where every part is a pile. The mistakes that they betray are those of normal play.
fn sizes(position: &Position) -> Option<Vec<u64>> {
    position.parts().iter().map(|part| part.size().filter(|_| !position.is_misere())).collect()
}

/// What comes of treating the piles as Nim, when they are not.
fn sum_of_sizes(position: &Position) -> Option<u64> {
    sizes(position)
        .filter(|sizes| !position.is_nim() && sizes.len() > 1)
        .map(|sizes| sizes.iter().fold(0, |sum, size| sum ^ size))
}

fn has_a_sum(position: &Position) -> bool {
    let is_sum = |sizes: Vec<u64>| {
        sizes.len() > 2
            && sizes.iter().any(|&size| {
                sizes.iter().map(|&size| u128::from(size)).sum::<u128>() == 2 * u128::from(size)
            })
    };
    position.is_nim() && sizes(position).is_some_and(is_sum)
}

fn side_by_side(position: &Position, solver: &mut Solver) -> Solved<Diagnosis> {
    let line = |(index, value): (usize, Nimber)| {
        format!(
            "{}: size {}, value {value}, bits {:03b}",
            words::capitalised(&position.place(index)),
            position.parts()[index].write_state(),
            value.0
        )
    };
    let lines = solver.values(position)?.into_iter().enumerate().take(LISTED).map(line);
    Ok(Mistake::SizesForValues
        .at("Outside Nim, a pile need not be worth its size. Find each value first.")
        .listing(lines))
}

pub(super) fn value(position: &Position, given: u64, solver: &mut Solver) -> Checked {
    let values = solver.values(position)?.into_iter().map(|value| value.0).collect_vec();
    let mistake = singled_out(usual_values(position, &values).into_iter(), given);
    match position.parts() {
        _ if values.iter().fold(0, |sum, value| sum ^ value) == given => Ok(()),
        [_] => cells::one(position, given, Labels::Values, solver),
        _ if position.is_nim() || mistake == Mistake::Carried => numbers::nim_sum(&values, given),
        _ if mistake == Mistake::SizesForValues => Err(side_by_side(position, solver)?.into()),
        _ => slip(format!(
            "Check the value of each {} first. The first is worth {}.",
            position.noun(),
            values[0]
        )),
    }
}

/// What the usual mistakes make of the value of a sum, whose parts have these values.
pub(in crate::teach::exercise) fn usual_values(
    position: &Position,
    values: &[u64],
) -> Vec<(Mistake, u64)> {
    let carried = values.iter().try_fold(0u64, |sum, &value| sum.checked_add(value));
    let answers = [(Mistake::Carried, carried), (Mistake::SizesForValues, sum_of_sizes(position))];
    answers.into_iter().filter_map(|(mistake, answer)| Some((mistake, answer?))).collect()
}

/// `moves` is `None` where they are not asked for, and so is `said`.
pub(super) fn verdict(
    position: &Position,
    said: Option<Outcome>,
    moves: Option<&[Move]>,
    solver: &mut Solver,
) -> Checked {
    let solution = solver.solve(position)?;
    let given = moves.unwrap_or_default();
    let is_among = |mv: &Move, all: &[Move]| all.iter().any(|other| other.is_like(mv));
    let mut wrong = None;
    // A list that reached its limit leaves out moves that win.
    for mv in given.iter().filter(|mv| !is_among(mv, &solution.winning_moves)) {
        if solution.all_listed || !solver.judge(&position.after(mv))?.outcome().is_p() {
            wrong = Some(mv);
            break;
        }
    }
    let missed =
        moves.and_then(|given| solution.winning_moves.iter().find(|mv| !is_among(mv, given)));
    let is_misjudged = said.is_some_and(|said| said != solution.outcome());
    // One of two answers singles out no mistake, so there must be moves to go by.
    if position.is_misere() && wrong.is_some() {
        let normal = solver.solve(&position.with_ending(Ending::Normal))?;
        if said.is_none_or(|said| said == normal.outcome())
            && given.iter().all(|mv| is_among(mv, &normal.winning_moves))
        {
            return Err(Mistake::XorUnderMisere
                .at("Here the last move loses, so the nim-sum alone does not decide. Look at \
                 how the game ends.")
                .into());
        }
    }
    if solution.outcome().is_drawn() && (is_misjudged || wrong.is_some()) {
        let held = solution
            .best_move()
            .map(|mv| format!(" But one need not lose: {}.", in_words(position, mv)));
        return slip(format!("No move from here forces a win.{}", held.unwrap_or_default()));
    } else if is_misjudged && said.is_some_and(Outcome::is_drawn) {
        return slip(
            "One of the players can force a win here. Work back from the end to see which.".into(),
        );
    } else if is_misjudged && !given.is_empty() && wrong.is_none() && missed.is_none() {
        return Err(Mistake::SwappedLabels
            .at("Your list of moves is right. A position is N when there is a winning move, and P \
             when there is none.")
            .into());
    } else if solution.outcome().is_p() && (is_misjudged || wrong.is_some()) {
        let diagnosis = refuted(position, given, solver)?;
        let mistake = if given.is_empty() { Mistake::Slip } else { diagnosis.mistake };
        return Err(Diagnosis { mistake, ..diagnosis }.into());
    } else if let Some(mv) = wrong {
        return losing_move(position, &solution, mv, solver);
    } else if is_misjudged {
        let remark = match has_a_sum(position) {
            true => {
                " One pile is the sum of the others, but those share a bundle, so not every \
                bundle has a twin."
            }
            false => "",
        };
        return slip(format!("The player to move has a winning move here.{remark}"));
    }
    if said == Some(Outcome::N) && missed.is_some() && given.is_empty() {
        return Err(super::unfinished(
            "Yes, the player to move wins. Now make a winning move in the picture, to list it.",
        ));
    }
    let Some(mv) = missed else {
        return Ok(());
    };
    match solution.verdict.value_of(mv.part).zip(solution.verdict.value()) {
        Some((value, sum))
            if value ^ sum > value
                && position.parts().len() > 1
                && !solution.verdict.has_cycles() =>
        {
            let lead = "A winning move may raise a value.";
            let diagnosis = options(position, mv.part, value ^ sum, lead, solver)?;
            Err(Diagnosis { mistake: Mistake::MissedMove, ..diagnosis }.into())
        }
        _ => Err(Mistake::MissedMove
            .at(format!(
                "There is a winning move in {} that is not on your list.",
                position.place(mv.part)
            ))
            .into()),
    }
}

/// Each move from a P-position with its answer, the learner's own first.
fn refuted(position: &Position, given: &[Move], solver: &mut Solver) -> Solved<Diagnosis> {
    let first = position.first_moves(LISTED + 1, &solver.budget())?;
    let tried = given
        .iter()
        .cloned()
        .chain(first.iter().filter(|mv| !given.iter().any(|own| own.is_like(mv))).cloned());
    let line = |mv: Move| {
        let after = position.after(&mv);
        let reply = solver
            .solve(&after)?
            .winning_moves
            .first()
            .map(|reply| format!(", then {}", change_in_reply(position, &mv, reply)));
        Ok(words::capitalised(&change(position, &mv))
            + &reply.unwrap_or(" is the last move".into()))
    };
    let lines: Vec<String> = tried.take(LISTED).map(line).collect::<Solved<_>>()?;
    let more = first.get(LISTED).map(|_| "and so on".to_owned());
    Ok(Mistake::WinFromP
        .at("This is a P-position. No move from it wins:")
        .listing(lines)
        .listing(more))
}

fn losing_move(
    position: &Position,
    solution: &Solution,
    mv: &Move,
    solver: &mut Solver,
) -> Checked {
    let (after, yours) = (position.after(mv), change(position, mv));
    let target = solution
        .verdict
        .value_of(mv.part)
        .zip(solution.verdict.value())
        .filter(|_| !solution.verdict.has_cycles())
        .map(|(value, sum)| value ^ sum);
    let target = target
        .filter(|_| !position.parts()[mv.part].rules.value_is_size() && position.parts().len() > 1);
    let left =
        mv.leaves.iter().exactly_one().ok().filter(|_| position.parts()[mv.part].rules.is_pile());
    let took_value_for_size =
        target.zip(left).is_some_and(|(target, left)| left.size() == target.0);
    if has_a_sum(&after) {
        return Err(Mistake::SumOfTheOthers
            .at(format!(
                "Your move, {yours}, leaves one pile equal to the others together. But those \
             others share a bundle, so not every bundle has a twin."
            ))
            .into());
    } else if sum_of_sizes(&after) == Some(0) && !took_value_for_size {
        return Err(side_by_side(position, solver)?.into());
    } else if let Some(target) = target {
        let lead = format!("Your move, {yours}, leaves the wrong value.");
        let diagnosis = options(position, mv.part, target, &lead, solver)?;
        let is_sure = took_value_for_size && sum_of_sizes(&after) != Some(0);
        let mistake = if is_sure { diagnosis.mistake } else { Mistake::Slip };
        return Err(Diagnosis { mistake, ..diagnosis }.into());
    }
    match solver.solve(&after)?.best_move() {
        Some(reply) if mv.leaves.len() > 1 => slip(format!(
            "Your move, {yours}, does not win. The other player would reply: {}.",
            change_in_reply(position, mv, reply)
        )),
        Some(reply) => slip(format!(
            "Your move, {yours}, does not win. The other player would {}.",
            in_words(&after, reply)
        )),
        None => slip(format!("Your move, {yours}, is the last move, and loses.")),
    }
}

/// Each move in a part, with the value that it leaves.
fn options(
    position: &Position,
    part: usize,
    target: Nimber,
    lead: &str,
    solver: &mut Solver,
) -> Solved<Diagnosis> {
    let options = solver.options(&position.parts()[part], LISTED)?;
    let more = (!options.all_listed).then(|| "and so on".to_owned());
    let lines = options.listed.into_iter().map(|(leaves, value)| {
        format!(
            "{} leaves the value {value}",
            words::capitalised(&change(position, &Move { part, leaves }))
        )
    });
    Ok(Mistake::ValueForMove
        .at(format!(
            "{lead} To win in {}, you must leave it worth {target}. See what each move leaves:",
            position.place(part)
        ))
        .listing(lines)
        .listing(more))
}
