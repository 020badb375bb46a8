//! Worked solutions about one position, or a table or graph of them.

use itertools::Itertools;

use super::{Worked, label, moves_left_out, text};
use crate::analysis::{Graph, Labels};
use crate::draw::{BitGrid, Diagram};
use crate::explain::{Block, summary};
use crate::figure::{Rich, rich, words};
use crate::game::{Ending, Genus, Move, Nimber, Outcome, Position};
use crate::notation::mex_formula;
use crate::solve::{Solved, Solver, Verdict};
use crate::teach::exercise::question::cell_text;
use crate::teach::{Attempt, Task};

/// How many cells of a table have their working written out.
const CELLS_WORKED: usize = 4;
/// How many winning moves are written out, where all are asked for.
const MOVES_WORKED: usize = 12;

impl Task {
    pub(super) fn solved(&self, position: &Position, solver: &mut Solver) -> Solved<Worked> {
        let (solution, form) = (solver.solve(position)?, self.form());
        let (outcome, value) = (solution.outcome(), solution.verdict.value());
        // A course meets one pile, and mirroring in Nim, before it meets values.
        let has_spare = matches!(position.parts(), [a, b, spare] if a == b && spare.size() != Some(0))
            && solution.winning_moves.len() == 1;
        let is_elementary = form.outcome
            && (position.parts().len() == 1 && position.parts()[0].rules.is_pile()
                || (position.parts().len() == 2 || has_spare)
                    && position.is_nim()
                    && !position.is_misere());
        let mut blocks = Vec::new();
        for (index, part) in position
            .parts()
            .iter()
            .enumerate()
            .take(if is_elementary { 0 } else { 8 })
            .filter(|(_, part)| !part.rules.value_is_size())
        {
            let value = solution.verdict.value_of(index).filter(|_| !solution.verdict.has_cycles());
            let Some(value) = value else { continue };
            let lead = if position.parts().len() > 1 {
                words::capitalised(&position.place(index)) + ": "
            } else {
                String::new()
            };
            match part.rules.theorem() {
                Some(theorem) => blocks.extend(theorem.working(&part.state).into_iter().map(text)),
                None => blocks.push(Block::Item(rich![
                    lead,
                    mex_formula(part, value, &solver.options(part, 200)?)
                ])),
            }
        }
        if let (Verdict::Tame(genera), false) = (&solution.verdict, is_elementary) {
            let line = |(part, genus): (usize, &Genus)| {
                let place = words::capitalised(&position.place(part));
                Block::Item(
                    format!("{place} has the value {}, and is {}.", genus.value, genus.temper())
                        .into(),
                )
            };
            blocks.extend(genera.iter().enumerate().take(8).map(line));
        }
        blocks.push(text(match (is_elementary, position.parts().len(), outcome) {
            (false, ..) => summary(position, &solution),
            _ if position.is_over() => summary(position, &solution),
            (_, 1, Outcome::P) => {
                Rich::from("Label the sizes from 0 up. From this one, no move leads to a P.")
            }
            (_, 1, Outcome::N) => {
                "Label the sizes from 0 up. From this one, a move leads to a P:".into()
            }
            (_, 3, _) => {
                "Two piles are equal. Take all of the third, and then copy every move:".into()
            }
            (.., Outcome::P) => {
                "The piles are equal, so every move can be copied in the other.".into()
            }
            (.., Outcome::N | Outcome::D) => {
                "Make the piles equal, and then copy every move:".into()
            }
        }));
        if matches!(solution.verdict, Verdict::Searched(_) | Verdict::Classes(_)) && !is_elementary
        {
            blocks.extend(Graph::whole(position, &solver.budget())?.as_ref().map(labelled));
        }
        let moves =
            solution.winning_moves.iter().take(if form.moves.is_some() { MOVES_WORKED } else { 1 });
        let reason =
            |mv: &Move| match (&solution.verdict, solution.verdict.value_of(mv.part).zip(value)) {
                (Verdict::MisereNim(nim), _) if nim.large <= 1 => {
                    " That leaves an odd number of single counters.".into()
                }
                (_, Some((own, sum))) if position.parts().len() > 1 && !is_elementary => {
                    let noun = if position.is_nim() { "size" } else { "value" };
                    format!(" Its {noun} becomes {own} ⊕ {sum} = {}.", own ^ sum)
                }
                _ => String::new(),
            };
        blocks.extend(moves.map(|mv| {
            Block::Item(format!("{}.{}", position.describe(mv).sentence, reason(mv)).into())
        }));
        if form.moves.is_some() {
            blocks.extend(moves_left_out(solution.winning_moves.len(), MOVES_WORKED).map(text));
        }
        let answer = Attempt {
            texts: [value.map_or(String::new(), |value| value.to_string()), String::new()],
            outcome: Some(outcome),
            moves: if form.moves.is_some() { solution.winning_moves.clone() } else { Vec::new() },
            cells: Vec::new(),
        };
        let result = match value.filter(|_| !form.outcome) {
            Some(value) => format!("The value is {value}."),
            None => format!("It is {outcome}. {}.", outcome.verdict()),
        };
        let grid = solution
            .verdict
            .rows()
            .filter(|rows| rows.len() > 1 && !is_elementary)
            .map(|rows| Diagram::Bits(BitGrid::new(position, &rows)));
        Ok(Worked { answer, result, blocks, diagram: grid })
    }

    pub(super) fn filled_in(&self, labels: Labels, solver: &mut Solver) -> Solved<Worked> {
        let (cells, graph) = (self.cells(&solver.budget())?, self.graph(&solver.budget())?);
        let numbers: Vec<u64> =
            cells.iter().map(|cell| label(cell, labels, solver)).collect::<Solved<_>>()?;
        let ending = self.position().map_or(Ending::Normal, |position| position.ending());
        let rule = ending.labelling_rule();
        let mut blocks = vec![text(match labels {
            _ if graph.as_ref().is_some_and(Graph::has_cycles) => {
                format!("{rule} What never gets a label is a draw.")
            }
            Labels::Outcomes => rule,
            Labels::Values => "Start from the positions with no move, which are worth 0. Each \
                other value is the mex of the values that one move can leave."
                .into(),
        })];
        for (index, cell) in
            cells.iter().enumerate().filter(|(_, cell)| !cell.is_over()).take(CELLS_WORKED)
        {
            let part = &cell.parts()[0];
            blocks.push(Block::Item(match (&graph, labels) {
                (Some(graph), _) => graph.reason(index, labels),
                (None, Labels::Values) => {
                    mex_formula(part, Nimber(numbers[index]), &solver.options(part, 200)?)
                }
                (None, Labels::Outcomes) => match solver.solve(cell)?.winning_moves.first() {
                    Some(mv) => format!(
                        "{index} can move to {}, which is P. So it is N.",
                        part.rules.name_leaves(&mv.leaves)
                    )
                    .into(),
                    None => format!("{index} can move only to N-positions. So it is P.").into(),
                },
            }));
        }
        let named = |(index, &number): (usize, &u64)| {
            graph.as_ref().map_or(String::new(), |graph| format!("({}) ", graph.nodes[index].name))
                + &cell_text(labels, number)
        };
        let result = numbers.iter().enumerate().map(named).join(", ");
        let answer =
            Attempt { cells: numbers.into_iter().map(Some).collect(), ..Attempt::default() };
        Ok(Worked {
            diagram: self.diagram(&answer, &[], &solver.budget())?,
            answer,
            result,
            blocks,
        })
    }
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
