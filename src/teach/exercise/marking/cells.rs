//! Marking a table or a graph, cell by cell.

use itertools::Itertools;

use super::numbers::{mex, mex_of, misread_mex};
use super::{Checked, Mistake, slip, unfinished};
use crate::analysis::Labels;
use crate::figure::words;
use crate::game::{Move, Position, Recurrence};
use crate::solve::{Budget, Solved, Solver};
use crate::teach::exercise::worked::label;

/// The most moves from one cell that are looked through.
const OPTIONS: usize = 200;

pub(super) fn all(
    cells: &[Position],
    given: &[Option<u64>],
    labels: Labels,
    solver: &mut Solver,
    budget: &Budget,
) -> Checked {
    let right: Vec<u64> =
        cells.iter().map(|cell| label(cell, labels, solver, budget)).collect::<Solved<_>>()?;
    let filled = || {
        given
            .iter()
            .zip(&right)
            .enumerate()
            .filter_map(|(index, (given, &right))| Some((index, (*given)?, right)))
    };
    let Some((index, answer, _)) = filled().find(|(_, given, right)| given != right) else {
        return match cells.len() - filled().count() {
            0 => Ok(()),
            blank if blank == cells.len() => {
                Err(unfinished("Fill in some cells first. Start where the game ends."))
            }
            blank => Err(unfinished(format!(
                "Right so far, with {} to go.",
                words::count(blank, "cell")
            ))),
        };
    };
    if labels == Labels::Outcomes
        && filled().count() > 1
        && filled().all(|(_, given, right)| given != right)
        && !cells[0].is_misere()
    {
        return Err(Mistake::SwappedLabels
            .at("Every label is the wrong way round. N is for the next player, whose turn it \
             is. P is for the previous one.")
            .into());
    } else if labels == Labels::Values
        && filled().count() > 2
        && filled().all(|(_, given, right)| given == right.min(1))
    {
        return Err(Mistake::AllNAlike
            .at("You wrote 1 for every N-position. A value says more than who wins: it is \
             the mex of the options' values.")
            .into());
    }
    // Its options all come before it, so this is where the trouble starts.
    one(&cells[index], answer, labels, solver, budget)
}

fn name(position: &Position) -> String {
    let states = position.parts().iter().map(|part| part.write_state());
    if position.parts().len() == 1 {
        states.collect()
    } else {
        format!("({})", { states }.join(", "))
    }
}

/// Diagnoses a wrong label from the true labels of the position's options.
pub(super) fn one(
    cell: &Position,
    given: u64,
    labels: Labels,
    solver: &mut Solver,
    budget: &Budget,
) -> Checked {
    let (here, moves) = (name(cell), cell.first_moves(OPTIONS, budget)?);
    let to = |mv: &Move| {
        if cell.parts().len() == 1 {
            cell.parts()[0].rules.write_leaves(&mv.leaves)
        } else {
            name(&cell.after(mv))
        }
    };
    if moves.is_empty() {
        let is_empty = cell.parts().iter().all(|part| part.size().is_none_or(|size| size == 0));
        let (mistake, why) = match labels {
            _ if cell.is_misere() => {
                (Mistake::XorUnderMisere, "the previous player has made the last move, and lost")
            }
            _ if !is_empty => (Mistake::OnlyZeroEnds, "the game is over there, just as at 0"),
            Labels::Outcomes => (
                Mistake::SwappedLabels,
                "the next player is stuck, and the previous player has won",
            ),
            Labels::Values => (Mistake::ForgotZero, "its options have no values at all"),
        };
        return Err(mistake.at(format!("From {here} there is no move, so {why}.")).into());
    }
    let options: Vec<u64> = moves
        .iter()
        .map(|mv| label(&cell.after(mv), labels, solver, budget))
        .collect::<Solved<_>>()?;
    let from = |list: &[u64]| {
        if labels == Labels::Values { mex_of(list) } else { list.contains(&0).into() }
    };
    if let Some(missed) =
        options.iter().position(|&option| option == given).filter(|_| given < from(&options))
    {
        let is_only = labels == Labels::Outcomes
            || options.iter().filter(|&&option| option == given).count() == 1;
        if is_only || misread_mex(&options, given).is_none() {
            let worth =
                if labels == Labels::Values { format!("worth {given}") } else { "P".into() };
            return Err(Mistake::MissedMove
                .at(format!(
                    "At {here} you missed the move to {}, which is {worth}.",
                    to(&moves[missed])
                ))
                .into());
        }
    }
    let is_misread = labels == Labels::Values
        && misread_mex(&options, given).is_some_and(|idea| idea != Mistake::CountedOptions);
    if let ([pile], false) = (cell.parts(), is_misread)
        && let Recurrence::Subtraction(_) = pile.rules.recurrence()
    {
        let size = pile.state.size();
        for wrong in (1..=size.min(8))
            .map(|take| Move::to_size(0, size - take))
            .filter(|mv| !moves.contains(mv))
        {
            let with_it = options
                .iter()
                .copied()
                .chain([label(&cell.after(&wrong), labels, solver, budget)?])
                .collect_vec();
            if from(&with_it) == given {
                let left = wrong.leaves[0].size();
                return Err(Mistake::MoveOutsideTheSet
                    .at(format!(
                        "At {here} you may have counted a move to {left}. That takes {}, which \
                     is not in the set.",
                        size - left
                    ))
                    .into());
            }
        }
    }
    let named = words::list(words::shortened(moves.iter().map(to), 6), "and");
    match labels {
        Labels::Values => mex(
            &options,
            given,
            &format!(
                "From {here} the moves lead to {named}, worth {}. That list",
                words::list(words::shortened(options.iter().copied(), 6), "and")
            ),
        ),
        Labels::Outcomes => slip(format!(
            "From {here} the moves lead to {named}. No such position is P, so the player to move has no good move."
        )),
    }
}
