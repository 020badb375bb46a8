//! The game graph as a figure.

use kurbo::{Rect, Size};

use super::Filling;
use super::graph_layout::{Layout, NAME_SIZE, badge_at, in_a_ring, in_layers};
use crate::analysis::{Graph, Labels};
use crate::figure::{Figure, Ink, Tag, Type, words};
use crate::game::Position;
use crate::solve::{Solved, Solver};

/// The most options that stand round the start.
const RING: usize = 24;

/// As much of a game graph as can be read in the room there is.
#[derive(Debug)]
pub(crate) struct GraphDrawing {
    pub(crate) graph: Graph,
    /// How many nodes the whole graph has, if only a lack of room keeps it from being shown.
    pub(crate) whole_size: Option<usize>,
    layout: Layout,
    room: Size,
}

impl GraphDrawing {
    /// `skipped` says where the ring of options starts, if the whole graph does not fit.
    pub(crate) fn new(
        start: &Position,
        room: Size,
        skipped: usize,
        winners_first: bool,
        solver: &mut Solver,
    ) -> Solved<Self> {
        let whole = Graph::whole(start, &solver.budget())?;
        let whole_size = whole.as_ref().map(|graph| graph.nodes.len());
        if let Some(graph) = whole
            && let Some(layout) = in_layers(&graph, room)
        {
            return Ok(Self { graph, whole_size: None, layout, room });
        }
        let mut most = RING;
        loop {
            let graph = Graph::neighbourhood(start, skipped, most, winners_first, solver)?;
            match in_a_ring(&graph, room) {
                Some(layout) => return Ok(Self { graph, whole_size, layout, room }),
                None => most = graph.start() * 5 / 6,
            }
        }
    }

    /// A whole graph, drawn as much smaller than usual as it takes to fit.
    pub(crate) fn whole(graph: &Graph, room: Size) -> Self {
        let mut rooms = std::iter::successors(Some(room), |room| Some(*room * 1.12));
        let found = rooms.find_map(|room| Some((in_layers(graph, room)?, room)));
        let (layout, room) = found.expect("any graph fits in enough room");
        Self { graph: graph.clone(), whole_size: None, layout, room }
    }

    /// The arrows from `focus` stand out.
    pub(crate) fn figure(
        &self,
        labels: Labels,
        is_labelled: impl Fn(usize) -> bool,
        focus: Option<usize>,
    ) -> Figure {
        let nodes = &self.graph.nodes;
        let mut figure = self.arrows(
            |from, to| is_labelled(from) && is_labelled(to) && nodes[to].outcome.is_p(),
            focus,
        );
        for (index, node) in nodes.iter().enumerate() {
            let value = node.value.filter(|_| labels == Labels::Values);
            let text = value.map_or_else(
                || node.outcome.to_string(),
                |value| words::ending(&value.to_string(), 5),
            );
            let badge = is_labelled(index)
                .then_some((text.as_str(), (node.outcome.wash(), node.outcome.ink())));
            let rect = self.node(&mut figure, index, badge, index == self.graph.start());
            let name = format!(
                "Position {}{}",
                node.name,
                badge.map_or(String::new(), |_| format!(": {text}"))
            );
            match index == self.graph.start() && badge.is_some() {
                true => figure.spot(rect, rect.height() / 2.0, Tag::Node(index), name),
                false => figure.button(rect, rect.height() / 2.0, Tag::Node(index), name),
            }
        }
        figure
    }

    /// The graph with a learner's own labels.
    pub(super) fn filled_in(&self, entries: &[Filling], focus: Option<usize>) -> Figure {
        let mut figure = self.arrows(|_, _| false, focus);
        for (index, entry) in entries.iter().enumerate() {
            let text =
                format!("{}{}", entry.text(), if entry.is_right == Some(false) { "✗" } else { "" });
            let inks =
                if entry.is_right == Some(false) { (Ink::Line, Ink::Text) } else { entry.inks() };
            let rect = self.node(
                &mut figure,
                index,
                (!text.is_empty()).then_some((&text, inks)),
                focus == Some(index),
            );
            figure.button(
                rect,
                rect.height() / 2.0,
                Tag::Node(index),
                format!("Position {}: {}", self.graph.nodes[index].name, entry.spoken()),
            );
        }
        figure
    }

    fn arrows(&self, wins: impl Fn(usize, usize) -> bool, focus: Option<usize>) -> Figure {
        let Layout { scale, arrows, .. } = &self.layout;
        let mut figure = Figure::new(self.room.width, self.room.height);
        let focus = focus.filter(|&node| !self.graph.nodes[node].options.is_empty());
        for in_front in [false, true] {
            for &(from, to, curve) in
                arrows.iter().filter(|arrow| (Some(arrow.0) == focus) == in_front)
            {
                let (pen, opacity) = match (wins(from, to), in_front) {
                    (true, _) => (Ink::P.pen(1.6 * scale), 1.0),
                    (false, true) => (Ink::Accent.pen(1.4 * scale), 1.0),
                    (false, false) => (Ink::Quiet.pen(1.1 * scale), 0.6),
                };
                let dimmed = if focus.is_some() && !in_front { 0.6 } else { 1.0 };
                figure.faded(opacity * dimmed, |figure| figure.arrow(curve, pen));
            }
        }
        figure
    }

    /// Draws a node, with a label in a wash and an ink if it has one. Returns where it is.
    fn node(
        &self,
        figure: &mut Figure,
        index: usize,
        badge: Option<(&str, (Ink, Ink))>,
        stands_out: bool,
    ) -> Rect {
        let (rect, scale) = (self.layout.nodes[index], self.layout.scale);
        let (wash, ink) = badge.map_or((Ink::Page, Ink::Quiet), |(_, inks)| inks);
        figure.tile(
            rect,
            rect.height() / 2.0,
            Some(wash),
            Some(if stands_out { Ink::Accent.pen(2.5) } else { ink.pen(1.0) }),
        );
        figure.label(
            rect.center(),
            &self.graph.nodes[index].name,
            Type { bold: stands_out, ..Ink::Text.plain(NAME_SIZE * scale) },
        );
        if let Some((text, _)) = badge {
            let size = Size::new((Type::width(text, 11.0) + 8.0).max(16.0), 16.0) * scale;
            let badge = Rect::from_center_size(badge_at(rect, self.layout.badge), size);
            figure.raised(|figure| {
                if ink == Ink::D {
                    figure.diamond(badge.center(), size.height * 0.6 + 1.5, Ink::Card);
                    figure.diamond(badge.center(), size.height * 0.6, ink);
                } else {
                    figure.tile(badge.inflate(1.5, 1.5), size.height, Some(Ink::Card), None);
                    figure.tile(badge, size.height / 2.0, Some(ink), None);
                }
                figure.label(badge.center(), text, Ink::Card.bold(Type::LEGIBLE * scale.max(1.0)));
            });
        }
        rect
    }
}
