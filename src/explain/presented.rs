//! The steps of an explanation as slides, each with one large diagram.

use std::sync::Arc;

use itertools::Itertools;

use super::{Block, Fact, Slide};
use crate::analysis::{Basis, Claim, Graph, Secret, Twins, adds_up};
use crate::draw::{BitGrid, Diagram, Ladder, Tabletop};
use crate::figure::Ink;
use crate::game::{Move, Position};
use crate::solve::{Budget, Solved, Solver};

impl Claim {
    /// The answers that its step gives away. `None` if it has none to give.
    pub(crate) fn secrets(&self, position: &Position) -> Option<Vec<Secret>> {
        let values = || position.parts().iter().cloned().map(Secret::Value).collect();
        Some(match self {
            Self::Rules
            | Self::CyclicRules
            | Self::Parts
            | Self::NoValues
            | Self::MisereRule(_)
            | Self::Copying => {
                return None;
            }
            Self::OneNimPile(_) | Self::LoneVerdict(..) | Self::Twins(..) => {
                let moves = (0..position.parts().len()).map(Secret::Moves);
                moves.chain([Secret::Outcome(position.clone())]).collect()
            }
            Self::Backwards(_) | Self::LabelsRepeat(_) => Vec::new(),
            Self::Sizes { .. }
            | Self::OtherValues { .. }
            | Self::Binary { .. }
            | Self::Genera(..)
            | Self::Classes(_)
            | Self::GeneralValues(_) => values(),
            Self::Value(working) => {
                let part = &position.parts()[working.part];
                let options = match &working.basis {
                    Basis::Mex { options, .. } => &options.listed[..],
                    _ => &[],
                };
                let states = options.iter().flat_map(|(leaves, _)| leaves).chain([&working.state]);
                states.map(|state| Secret::Value(part.at(state.clone()))).collect()
            }
            Self::Columns { .. } => vec![Secret::Sum],
            Self::Verdict { .. }
            | Self::MisereVerdict(_)
            | Self::TameVerdict(_)
            | Self::CyclicVerdict(_)
            | Self::Product(_)
            | Self::Tried { .. }
            | Self::Patterned(..)
            | Self::Cited { .. } => vec![Secret::Outcome(position.clone())],
            Self::Win { .. } | Self::Moves(_) | Self::Holding(_) | Self::Refuted { .. } => {
                (0..position.parts().len()).map(Secret::Moves).collect()
            }
            Self::Choice { .. }
            | Self::TameRule(_)
            | Self::Wild(_)
            | Self::Relations(_)
            | Self::Rest { .. }
            | Self::Period { .. }
            | Self::Principle(_) => Vec::new(),
        })
    }

    pub(crate) fn slide(&self, position: &Position, solver: &mut Solver) -> Solved<Slide> {
        let verdict = solver.judge(position)?;
        let step = self.step(position);
        let table = |block: &Block| match block {
            Block::Table(table) => Some((String::new(), Diagram::Sizes(table.clone()))),
            _ => None,
        };
        // One table is the slide's diagram. Several stay beside the words that tell them apart.
        let lone_table = step.words.iter().filter_map(table).exactly_one().ok();
        let is_drawn = |block: &Block| {
            matches!(block, Block::Columns { .. })
                || (lone_table.is_some() && table(block).is_some())
        };
        let grid = verdict.rows().map(|rows| BitGrid::new(position, &rows));
        let diagram = match (self.diagram(position, grid, &solver.budget())?, lone_table.clone()) {
            (diagram, None) => diagram,
            (_, Some((_, table))) if matches!(self, Self::Backwards(_) | Self::LabelsRepeat(_)) => {
                table
            }
            (Diagram::Down(mut all), Some(table)) => {
                all[0] = table;
                Diagram::Down(all)
            }
            (diagram, Some(table)) => Diagram::Down(vec![table, (String::new(), diagram)]),
        };
        let mut slide = Slide::new(self.title(position), diagram);
        slide.words = step.words.into_iter().filter(|block| !is_drawn(block)).collect();
        // A ring round every 1 would pick out nothing.
        slide.marks = if matches!(self, Self::Binary { .. } | Self::Parts | Self::Sizes { .. }) {
            Vec::new()
        } else {
            step.marks
        };
        slide.facts.extend(
            self.secrets(position).map(|_| Fact::Outcome(position.clone(), verdict.outcome())),
        );
        Ok(slide)
    }

    fn diagram(
        &self,
        position: &Position,
        grid: Option<BitGrid>,
        budget: &Budget,
    ) -> Solved<Diagram> {
        let table = Diagram::Table(Tabletop::new(position));
        Ok(match (self, grid) {
            (Self::Value(working), _) => match &working.basis {
                Basis::Mex { options, .. } if !options.listed.is_empty() => {
                    let moves = options.listed.iter().map(|(leaves, value)| {
                        (Move { part: working.part, leaves: leaves.clone() }, *value)
                    });
                    let ladder = Ladder {
                        position: position.clone(),
                        options: moves.collect(),
                        mex: working.value,
                        shows_mex: true,
                        chosen: None,
                    };
                    Diagram::Down(vec![
                        (String::new(), Diagram::table(position)),
                        (String::new(), Diagram::Ladder(ladder)),
                    ])
                }
                _ => Diagram::table(position),
            },
            (Self::Binary { .. } | Self::OtherValues { .. }, Some(grid)) => {
                Diagram::Bits(grid.without_sum())
            }
            (Self::Win { chosen, from, solution, .. }, Some(grid)) => Diagram::Bits(grid.changing(
                chosen.part,
                *from ^ solution.verdict.value().unwrap_or_default(),
                Ink::P,
            )),
            (Self::Twins(Twins { made_by: Some(mv) }, _), _) => Diagram::moving(position, mv),
            (Self::OneNimPile(solution) | Self::LoneVerdict(_, solution), _) => {
                solution.winning_moves.first().map_or(table, |mv| Diagram::moving(position, mv))
            }
            (Self::Moves(solution) | Self::Holding(solution), _) => {
                solution.best_move().map_or(table, |mv| Diagram::moving(position, mv))
            }
            (Self::Wild(Some(exception)), _) => Diagram::Table(Tabletop::new(&exception.piles)),
            (Self::Tried { .. }, _) => {
                Graph::whole(position, budget)?.map_or(table, |graph| Diagram::Graph {
                    labelled: vec![true; graph.nodes.len()],
                    focus: Some(graph.start()),
                    graph: Arc::new(graph),
                })
            }
            (
                Self::Columns { .. }
                | Self::Verdict { .. }
                | Self::Choice { .. }
                | Self::Refuted { .. }
                | Self::TameVerdict(_)
                | Self::CyclicVerdict(_)
                | Self::MisereVerdict(_),
                Some(grid),
            ) if adds_up(position)
                || matches!(self, Self::Columns { .. } | Self::Choice { .. }) =>
            {
                Diagram::Bits(grid)
            }
            _ => table,
        })
    }
}
