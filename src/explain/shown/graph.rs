//! A game graph, with the labels that may be seen.

use std::sync::Arc;

use kurbo::Size;

use crate::analysis::{Cover, Graph, Hides, Labels, Question, Reply, Secret, Source};
use crate::draw::GraphDrawing;
use crate::figure::{Figure, Rich};
use crate::game::Position;
use crate::solve::{Solved, Solver};

pub(crate) struct GraphOf {
    pub(crate) start: Position,
    pub(crate) room: Size,
    /// Where the ring of options starts, if the whole graph does not fit. With `None`, a whole
    /// graph takes as much more room as it needs.
    pub(crate) skipped: Option<usize>,
    /// While the nodes are labelled one at a time, how many are done. That too uncovers them.
    pub(crate) filled: Option<usize>,
}

#[derive(Clone, PartialEq)]
struct DrawingOf {
    start: Position,
    room: Size,
    skipped: Option<usize>,
    winners_first: bool,
}

impl Question for DrawingOf {
    type Answer = GraphDrawing;

    fn answer(&self, solver: &mut Solver) -> Solved<GraphDrawing> {
        if self.skipped.is_none()
            && let Some(graph) = Graph::whole(&self.start, &solver.budget())?
        {
            return Ok(GraphDrawing::whole(&graph, self.room));
        }
        GraphDrawing::new(
            &self.start,
            self.room,
            self.skipped.unwrap_or(0),
            self.winners_first,
            solver,
        )
    }
}

impl Hides for GraphOf {
    type Shown = ShownGraph;

    fn shown<S: Source>(self, source: &mut S, cover: &Cover) -> Reply<Self, S> {
        let (Self { start, room, skipped, filled }, winners_first) = (self, !cover.is_on());
        let drawing = source.answer(DrawingOf { start, room, skipped, winners_first })?;
        let (graph, is_hiding) = (&drawing.graph, filled.is_none() && cover.hides(&Secret::Graph));
        let is_labelled = |node: usize| match filled {
            Some(filled) => node < filled,
            None => !is_hiding || !cover.hides_outcome(&graph.nodes[node].position),
        };
        Ok(ShownGraph {
            labelled: (0..graph.nodes.len()).map(is_labelled).collect(),
            is_hiding,
            winners_first,
            is_whole: graph.is_whole,
            whole_size: drawing.whole_size,
            skipped: graph.skipped,
            has_more: graph.has_more,
            has_values: graph.has_values(),
            has_cycles: graph.has_cycles(),
            drawing,
        })
    }
}

pub(crate) struct ShownGraph {
    drawing: Arc<GraphDrawing>,
    /// One for each node.
    pub(crate) labelled: Vec<bool>,
    /// Whether the labels that are missing have to be uncovered.
    pub(crate) is_hiding: bool,
    pub(crate) winners_first: bool,
    /// These are as in [`Graph`] and [`GraphDrawing`].
    pub(crate) is_whole: bool,
    pub(crate) whole_size: Option<usize>,
    pub(crate) skipped: usize,
    pub(crate) has_more: bool,
    pub(crate) has_values: bool,
    pub(crate) has_cycles: bool,
}

impl ShownGraph {
    pub(crate) fn start(&self) -> usize {
        self.drawing.graph.start()
    }

    pub(crate) fn position(&self, node: usize) -> &Position {
        &self.drawing.graph.nodes[node].position
    }

    pub(crate) fn find(&self, position: &Position) -> Option<usize> {
        self.drawing.graph.find(position)
    }

    /// The arrows from `focus` stand out.
    pub(crate) fn figure(&self, labels: Labels, focus: Option<usize>) -> Figure {
        self.drawing.figure(labels, |node| self.labelled[node], focus)
    }

    /// Why a node has its label, once it and its options all have theirs.
    pub(crate) fn reason(&self, node: usize, labels: Labels) -> Option<Rich> {
        let graph = &self.drawing.graph;
        // Round a cycle, a reason rests only on the options that come before.
        let needed = graph.nodes[node].options.iter().filter(|&&it| it < node || self.is_hiding);
        let is_open = needed.chain([&node]).all(|&node| self.labelled[node]);
        is_open.then(|| graph.reason(node, labels))
    }
}
