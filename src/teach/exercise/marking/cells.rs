//! Marking a table or a graph, cell by cell.

use super::{Checked, Mistake, unfinished};
use crate::analysis::Labels;
use crate::figure::words;
use crate::game::Position;
use crate::solve::{Solved, Solver};
use crate::teach::exercise::Choices;
use crate::teach::exercise::worked::label;

pub(super) fn all(
    cells: &[Position],
    given: &[Option<u64>],
    labels: Labels,
    solver: &mut Solver,
) -> Checked {
    let right: Vec<u64> =
        cells.iter().map(|cell| label(cell, labels, solver)).collect::<Solved<_>>()?;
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
        && filled().count() > 3
        && filled().all(|(_, given, right)| given != right)
        && !cells[0].is_misere()
    {
        return Err(Mistake::SwappedLabels
            .at("Every label is the wrong way round. N means that the player to move wins, and \
             P that the player to move loses.")
            .into());
    } else if labels == Labels::Values
        && filled().filter(|(_, _, right)| *right > 1).count() > 1
        && filled().all(|(_, given, right)| given == right.min(1))
    {
        return Err(Mistake::AllNAlike
            .at("You wrote 1 for every N-position. A value says more than who wins: it is \
             the mex of the options' values.")
            .into());
    }
    // Its options all come before it, so this is where the trouble starts.
    one(&cells[index], answer, labels, solver)
}

/// Diagnoses a wrong label from the true labels of the position's options.
pub(super) fn one(cell: &Position, given: u64, labels: Labels, solver: &mut Solver) -> Checked {
    Err(Choices::of(cell, labels, solver)?.diagnosis(given).into())
}
