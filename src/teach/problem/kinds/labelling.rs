//! Give every position of a table or a graph its label, or its value.

use std::sync::Arc;

use itertools::Itertools;

use super::{MEX_METHOD, MOST_SIZES, Posed, needs_normal_play, only_pile, work_backwards};
use crate::analysis::{Graph, Labels};
use crate::explain::Block;
use crate::figure::{Rich, rich, words};
use crate::game::{Kind, Move, Nimber, Position, TabledGame};
use crate::notation::mex_formula;
use crate::solve::{Budget, Stop};
use crate::solve::{Solved, Solver};
use crate::teach::problem::form::StagePicture;
use crate::teach::problem::marking::Checked;
use crate::teach::problem::marking::box_by_box;
use crate::teach::problem::reasons::{LabelFromOptions, ValueFromOptions};
use crate::teach::problem::solution::text;
use crate::teach::problem::{
    Entries, Entry, Form, Input, Mistake, Problem, ProblemKind, Room, WorkedSolution,
};
use crate::teach::problem::{ending_in_words, rules_in_words};

/// How far a table goes that is made to find a pattern, and to find a period.
const SHORT_TABLE: u64 = 14;
pub(super) const LONG_TABLE: u64 = 28;
/// How many boxes have their working written out in the solution.
const BOXES_WORKED: usize = 4;
/// The work of seeing whether a graph is small enough to label.
const GLANCE: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Over {
    /// Every size up to that of the position's one pile.
    Sizes,
    /// Every position that play can reach.
    Graph,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Labelling {
    pub(crate) position: Position,
    pub(crate) over: Over,
    pub(crate) labels: Labels,
}

fn small_graph(position: &Position) -> Option<Graph> {
    Graph::whole(position, &Budget::new(GLANCE)).ok().flatten()
}

fn whole_graph(position: &Position, solver: &Solver) -> Solved<Graph> {
    let graph = Graph::whole(position, &solver.budget())?;
    graph.ok_or_else(|| Stop::PastLimit("This graph is too large to draw.".into()))
}

/// A table for the position's one pile, if that is all that it has.
pub(super) fn table_up_to(position: &Position, size: u64, labels: Labels) -> Option<Problem> {
    only_pile(position)?;
    Labelling::pose_table(&position.after(&Move::to_size(0, size)), labels).ok()
}

/// A table that reaches a small pile, or that is long enough to suggest the pattern of a large one.
pub(super) fn table_to_find_a_pattern(position: &Position) -> Option<Problem> {
    let size = only_pile(position)?.state.size();
    table_up_to(position, if size > LONG_TABLE { SHORT_TABLE } else { size }, Labels::Outcomes)
}

impl Labelling {
    pub(crate) fn pose_table(position: &Position, labels: Labels) -> Posed {
        if labels == Labels::Values {
            needs_normal_play(position)?;
        }
        if only_pile(position).is_none_or(|pile| pile.state.size() > MOST_SIZES) {
            return Err(format!("one pile, of at most {MOST_SIZES}"));
        }
        Ok(Problem::new(Self { position: position.clone(), over: Over::Sizes, labels }))
    }

    /// It may have cycles, and so draws.
    pub(crate) fn pose_graph(position: &Position) -> Posed {
        small_graph(position).ok_or("a game with a graph small enough to draw")?;
        Ok(Problem::new(Self {
            position: position.clone(),
            over: Over::Graph,
            labels: Labels::Outcomes,
        }))
    }

    /// Without a cycle, each box follows from earlier ones, so it can be checked as it is filled.
    pub(crate) fn pose_graph_in_order(position: &Position, labels: Labels) -> Posed {
        if labels == Labels::Values {
            needs_normal_play(position)?;
        }
        if small_graph(position).is_none_or(|graph| graph.has_cycles()) {
            return Err("a game that is sure to end, with a graph small enough to draw".into());
        }
        Ok(Problem::new(Self { position: position.clone(), over: Over::Graph, labels }))
    }

    /// Catches a mistake that runs through the whole answer.
    fn check_pattern(&self, form: &Form, entries: &Entries) -> Checked {
        let pair = |number: usize| Some((entries.get(number)?.clone(), form.right_entry(number)?));
        let filled = form.boxes().filter_map(pair).collect_vec();

        let is_all_wrong = filled.len() > 3 && filled.iter().all(|(given, right)| given != right);
        if self.labels == Labels::Outcomes && is_all_wrong && !self.position.is_misere() {
            let why = "Every label is the wrong way round. N means that the player to move wins, and \
                P that the player to move loses.";
            return Err(Mistake::SwappedLabels.at(why).into());
        }

        let above_one = filled.iter().filter(|(_, right)| right.number() > Some(1)).count();
        let is_capped =
            |(given, right): &(Entry, Entry)| given.number() == right.number().min(Some(1));
        if above_one > 1 && filled.iter().all(is_capped) {
            let why = "You wrote 1 for every N-position. A value says more than who wins: it is the \
                mex of the options' values.";
            return Err(Mistake::AllNAlike.at(why).into());
        }
        Ok(())
    }

    fn method(&self, has_cycles: bool) -> Block {
        let rule = self.position.ending().labelling_rule();
        text(match self.labels {
            _ if has_cycles => format!("{rule} What never gets a label is a draw."),
            Labels::Outcomes => rule,
            Labels::Values => "Start from the positions with no move, which are worth 0. Each \
                other value is the mex of the values that one move can leave."
                .into(),
        })
    }

    /// Why a size of the table gets what it does.
    fn size_worked(&self, cell: &Position, solver: &mut Solver) -> Solved<Rich> {
        let pile = &cell.parts()[0];
        let size = pile.state.size();
        if self.labels == Labels::Values {
            let value: Nimber = solver.judge(cell)?.value().ok_or(Stop::Cycle)?;
            return Ok(mex_formula(pile, value, &solver.options(pile, 200)?));
        }
        let solution = solver.solve(cell)?;
        let why = match solution.winning_moves.first() {
            Some(mv) => format!(
                "can move to {}, which is P. So it is N",
                pile.rules.name_leaves(&mv.leaves)
            ),
            None if solution.outcome().is_drawn() => {
                "can move to no P, but to a draw. So it is D".into()
            }
            None => "can move only to N-positions. So it is P".into(),
        };
        Ok(format!("{size} {why}.").into())
    }
}

/// The position's one pile at each size from 0.
fn sizes_of(position: &Position) -> impl Iterator<Item = Position> {
    (0..=position.parts()[0].state.size()).map(|size| position.after(&Move::to_size(0, size)))
}

/// The keys must not hint at an answer, so they are the same for a whole picture.
fn keys_for_values(reasons: &[ValueFromOptions]) -> Input {
    let largest = reasons.iter().map(|reason| reason.value + 1).fold(4, u64::max);
    if largest > 9 { Input::Number } else { Input::Digit { largest } }
}

/// Adds a stage with a box for each size of the position's one pile.
pub(super) fn add_table(
    form: &mut Form,
    position: &Position,
    labels: Labels,
    solver: &mut Solver,
) -> Solved<()> {
    let cells = sizes_of(position).collect_vec();
    let start = form.start_of_stage();
    let mut has_arrows = true;
    let mut boxes = Vec::new();
    for (size, cell) in (0..).zip(&cells) {
        let mut reached = Vec::new();
        for mv in cell.moves(&solver.budget()) {
            let leaves = mv?.leaves;
            has_arrows &= leaves.len() <= 1;
            reached.extend(leaves.iter().map(|state| state.size()));
            reached.extend(leaves.is_empty().then_some(0));
        }
        let smaller = reached.into_iter().filter(|&left| left < size).sorted().dedup();
        boxes.push((
            format!("Size {size}"),
            smaller.map(|left| start + left as usize).collect_vec(),
        ));
    }

    let rules = position.parts()[0].rules.clone();
    let mut note = rules.for_one_pile();
    let title = match labels {
        Labels::Outcomes => {
            for ((name, from), cell) in boxes.into_iter().zip(&cells) {
                form.add_box(
                    name,
                    Input::outcome_of(position),
                    LabelFromOptions::of(cell, solver)?,
                    from,
                );
            }
            note += if position.is_misere() { " The last move loses." } else { "" };
            "Label each size P or N".into()
        }
        Labels::Values => {
            let reasons: Vec<_> =
                cells.iter().map(|cell| ValueFromOptions::of(cell, solver)).try_collect()?;
            let input = keys_for_values(&reasons);
            for ((name, from), reason) in boxes.into_iter().zip(reasons) {
                form.add_box(name, input.clone(), reason, from);
            }
            if rules.title_is_rule() {
                note.clear();
            }
            format!("Values for “{}”", words::both_ends(&rules.title(), 40))
        }
    };
    form.end_stage(&title, &note, StagePicture::Table { rules, has_arrows });
    Ok(())
}

/// A form with a box for each node.
fn graph_form(position: &Position, labels: Labels, solver: &mut Solver) -> Solved<Form> {
    let graph = whole_graph(position, solver)?;
    let name = |node: usize| match &graph.nodes[node].name {
        name if name.contains([',', '|']) => format!("({name})"),
        name => name.clone(),
    };
    let box_name = |node: usize| format!("Position {}", graph.nodes[node].name);
    let mut form = Form::default();

    let title = match labels {
        Labels::Outcomes => {
            for (index, node) in graph.nodes.iter().enumerate() {
                let reason = LabelFromOptions {
                    here: name(index),
                    is_misere: position.is_misere(),
                    outcome: node.outcome,
                    options: node
                        .options
                        .iter()
                        .map(|&to| (name(to), graph.nodes[to].outcome))
                        .collect(),
                };
                form.add_box(
                    box_name(index),
                    Input::outcome_of(position),
                    reason,
                    node.options.clone(),
                );
            }
            "Label each position P or N"
        }
        Labels::Values => {
            let mut reasons: Vec<ValueFromOptions> = Vec::new();
            for (index, node) in graph.nodes.iter().enumerate() {
                let options =
                    node.options.iter().map(|&to| (name(to), reasons[to].value)).collect();
                reasons.push(ValueFromOptions::named(name(index), options));
            }
            let input = keys_for_values(&reasons);
            for (index, reason) in reasons.into_iter().enumerate() {
                form.add_box(
                    box_name(index),
                    input.clone(),
                    reason,
                    graph.nodes[index].options.clone(),
                );
            }
            "Find the value of each position"
        }
    };
    let note = format!("Each arrow is a move. {}", ending_in_words(position));
    form.end_stage(title, &note, StagePicture::Graph(Arc::new(graph)));
    Ok(form)
}

impl ProblemKind for Labelling {
    fn question(&self) -> String {
        let noun = match self.over {
            Over::Sizes => "size",
            Over::Graph => "position",
        };
        match self.labels {
            Labels::Values => format!("Find the value of each {noun}."),
            Labels::Outcomes if self.position.must_end() => format!("Label each {noun} P or N."),
            Labels::Outcomes => format!("Label each {noun} P, N, or D for a draw."),
        }
    }

    fn form(&self, solver: &mut Solver) -> Solved<Form> {
        if self.over == Over::Graph {
            return graph_form(&self.position, self.labels, solver);
        }
        let mut form = Form::default();
        add_table(&mut form, &self.position, self.labels, solver)?;
        Ok(form)
    }

    fn check(&self, form: &Form, entries: &Entries, _: &mut Solver) -> Checked {
        self.check_pattern(form, entries)?;
        box_by_box(form, entries)
    }

    fn hints(&self) -> [String; 2] {
        let nudge = "Start where there is no move. Then go on to where every move leads to a box that is filled in.";
        match self.labels {
            Labels::Outcomes => [nudge.into(), work_backwards(&self.position)],
            Labels::Values => [nudge.into(), MEX_METHOD.into()],
        }
    }

    fn solution(&self, solver: &mut Solver) -> Solved<WorkedSolution> {
        let mut solution = WorkedSolution::filling_in(&self.form(solver)?);
        if self.over == Over::Sizes {
            solution.blocks.push(self.method(false));
            for cell in sizes_of(&self.position).filter(|cell| !cell.is_over()).take(BOXES_WORKED) {
                solution.blocks.push(Block::Item(self.size_worked(&cell, solver)?));
            }
            return Ok(solution);
        }

        let graph = whole_graph(&self.position, solver)?;
        solution.blocks.push(self.method(graph.has_cycles()));
        for node in graph.nodes.iter().positions(|node| !node.options.is_empty()).take(BOXES_WORKED)
        {
            solution.blocks.push(Block::Item(graph.reason(node, self.labels)));
        }
        let labelled = graph.nodes.iter().zip(solution.entries.iter().flatten());
        solution.result =
            labelled.map(|(node, entry)| format!("({}) {entry}", node.name)).join(", ");
        Ok(solution)
    }

    fn position(&self) -> Option<Position> {
        Some(self.position.clone())
    }

    /// The picture of a graph has no token in it to speak of.
    fn rules(&self) -> Vec<Block> {
        match self.position.parts().iter().map(|part| &part.rules).all_equal_value() {
            Ok(rules) if rules.kind() == Kind::Token => {
                vec![Block::Text(rich!["Each arrow is a move. ", ending_in_words(&self.position)])]
            }
            _ => rules_in_words(&self.position),
        }
    }

    fn table(&self) -> Option<TabledGame> {
        let rules = self.position.parts().first()?.rules.clone();
        (self.over == Over::Sizes).then(|| TabledGame { rules, ending: self.position.ending() })
    }

    fn room_on_paper(&self) -> Room {
        Room::lines(0)
    }
}
