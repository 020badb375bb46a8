//! The game graph, labelled from the end backwards.

use eframe::egui::Ui;

use super::{CAPTION_HEIGHT, FIGURE, WAITING};
use crate::analysis::{Labels, Secret};
use crate::explain::{GraphOf, ShownGraph};
use crate::figure::{Rich, Tag, words};
use crate::game::{Ending, Position};
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::panels::Placement;
use crate::gui::panels::panel::Panel;
use crate::gui::theme::is_narrow;
use crate::gui::widgets::{
    Button, Icon, Look, Needs, Prose, column, fill, line, placeholder, reserve, segments,
    show_figure, split, steady, to_size,
};
use crate::teach::Turn;
use crate::view::{GraphSettings, View};

#[derive(Default)]
pub(crate) struct GraphView {
    labels: Labels,
    /// While the nodes are labelled one at a time, how many are done.
    labelled: Option<usize>,
    /// How many nodes there were when it was last drawn.
    count: usize,
    /// Where each earlier page of options began, and then this one.
    pages: Vec<usize>,
    /// The positions walked through to get here, and last the one on screen.
    trail: Vec<Position>,
}

impl GraphView {
    fn arrive(&mut self, position: Position, on_foot: bool) {
        if !on_foot {
            self.trail.clear();
        }
        self.trail.push(position);
        self.pages.clear();
        self.labelled = None;
    }

    fn introduction(&self, graph: &ShownGraph, ending: Ending, can_expand: bool) -> Rich {
        if self.labelled.is_some() && !graph.is_whole {
            return "The end is out of sight, so the solver labels these. For a whole graph, \
                 try the piles 2 and 3."
                .into();
        } else if graph.has_cycles {
            let rule = ending.labelling_rule();
            return Rich::stressed(&format!("{rule} What never gets a label is a draw, *D*."));
        } else if self.labelled.is_some() {
            return "Work backwards: a position can be labelled once all its options are.".into();
        } else if graph.is_whole {
            return "Each arrow is a move, and the thick ones win. Positions that differ only \
                 in order are drawn once."
                .into();
        }
        let shown = match (graph.skipped, graph.has_more) {
            (0, false) => "Here are the moves from this position.".to_owned(),
            (skipped, _) => format!(
                "Here are moves {} to {}{}.",
                skipped + 1,
                skipped + graph.start(),
                if graph.winners_first { ", winning ones first" } else { "" }
            ),
        };
        match graph.whole_size.filter(|_| can_expand) {
            Some(size) => format!(
                "{shown} Choose one to walk on, or expand to make room for all {}.",
                words::count(size, "position")
            ),
            None => format!("The whole graph is too large to read. {shown} Choose one to walk on."),
        }
        .into()
    }

    fn controls(&mut self, ui: &mut Ui, graph: &ShownGraph, cx: &mut ViewContext<'_>) {
        if graph.has_values {
            segments(
                ui,
                &mut self.labels,
                &[(Labels::Outcomes, "P, N"), (Labels::Values, "Values")],
            );
        }

        let unfinished = self.labelled.filter(|&done| done < graph.labelled.len());
        let button = match unfinished {
            Some(_) => Button::new("Next node").look(Look::Primary),
            None => {
                Button::new(if graph.is_whole { "Label from the end" } else { "Label one by one" })
            }
        };
        if button.small().show(ui).clicked() {
            self.labelled = Some(unfinished.map_or(0, |done| done + 1));
        }
        if self.labelled.is_some() {
            if Button::new("Label all").small().show(ui).clicked() {
                cx.lift(Secret::Graph);
                self.labelled = None;
            }
            return;
        }
        if self.trail.len() > 1
            && Button::new("← Back").named("Walk back").small().show(ui).clicked()
        {
            self.trail.pop();
            self.pages.clear();
            cx.edit(self.trail[self.trail.len() - 1].clone(), Cause::Nudge);
        }
    }

    fn pager(&mut self, ui: &mut Ui, graph: &ShownGraph) {
        if self.labelled.is_none() && (graph.has_more || graph.skipped > 0) {
            ui.spacing_mut().item_spacing.x = 0.0;
            if Button::icon(Icon::Left, "Earlier moves")
                .enabled(graph.skipped > 0)
                .show(ui)
                .clicked()
            {
                self.pages.pop();
            }
            if Button::icon(Icon::Right, "More moves").enabled(graph.has_more).show(ui).clicked() {
                self.pages.push(graph.skipped + graph.start());
            }
        }
    }
}

impl Panel for GraphView {
    fn view(&self) -> View {
        View::Graph(GraphSettings { labels: self.labels, filled: self.labelled })
    }

    fn set(&mut self, view: &View, position: &Position) {
        let View::Graph(settings) = view else { return };
        self.arrive(position.clone(), false);
        (self.labels, self.labelled) = (settings.labels, settings.filled);
    }

    /// Labels one more node or one fewer. Returns whether there was one to label or to clear.
    fn turn(&mut self, turn: Turn) -> bool {
        let next = self.labelled.and_then(|done| turn.away_from(done));
        let next = next.filter(|&done| done <= self.count);
        self.labelled = next.or(self.labelled);
        next.is_some()
    }

    fn show(&mut self, ui: &mut Ui, place: Placement, cx: &mut ViewContext<'_>) {
        if cx.solution.is_err() {
            return placeholder(ui, WAITING);
        }
        if self.trail.last() != Some(cx.position) {
            self.arrive(cx.position.clone(), false);
        }
        ui.spacing_mut().item_spacing.y = 4.0;
        let controls = reserve(ui, "Graph controls");
        let body =
            fill(ui, Needs { wanted: if is_narrow(ui) { 200.0 } else { FIGURE.wanted }, ..FIGURE });
        let skipped = self.pages.last().copied().unwrap_or(0);
        let room = to_size(body.size());
        let graph = match cx.ask(GraphOf {
            start: cx.position.clone(),
            room,
            skipped: Some(skipped),
            filled: self.labelled,
        }) {
            Ok(graph) => graph,
            Err(waiting) => {
                return steady(ui, "reason", cx.edition, CAPTION_HEIGHT, |ui| {
                    cx.pending(ui, "the graph", &waiting)
                });
            }
        };
        let count = graph.labelled.len();
        self.count = count;
        self.labelled.take_if(|done| *done > count);
        let latest = self.labelled.and_then(|done| done.checked_sub(1));
        let before = self.labelled;
        column(ui, "Graph controls", controls, |ui| {
            split(ui, "controls", 0.0, |start, end| {
                line(start, "labelling", |ui| self.controls(ui, &graph, cx));
                self.pager(end, &graph);
            })
        });
        if self.labelled != before {
            ui.request_repaint();
        }
        let pointed = match (cx.links.pointed(), cx.links.previewed()) {
            (Some(Tag::Node(index)), _) => {
                Some(*index).filter(|&index| index < graph.labelled.len())
            }
            (_, Some(position)) => graph.find(position),
            _ => None,
        };
        let figure = graph.figure(self.labels, pointed.or(latest));
        let is_lit = |tag: &Tag| {
            [pointed, latest].into_iter().flatten().any(|index| *tag == Tag::Node(index))
        };
        let touch = show_figure(ui, "Graph of positions", body.min, &figure, is_lit);

        // The caption holds still while its own phrases are pointed at.
        let on_figure =
            pointed.filter(|_| !ui.rect_contains_pointer(ui.max_rect().with_min_y(body.bottom())));
        let reason = |node: usize| graph.reason(node, self.labels);
        let text = match on_figure.and_then(reason).or(latest.and_then(reason)) {
            Some(reason) => reason,
            None if graph.is_hiding => {
                "Each arrow is a move. Choose a position to uncover its label.".into()
            }
            None => self.introduction(&graph, cx.position.ending(), place.can_expand),
        };
        cx.say_steadily(ui, "reason", CAPTION_HEIGHT, Prose::note(text));

        if let Some(Tag::Node(index)) = touch.pointed {
            cx.point(Tag::Node(index));
            if self.labelled.is_none() && index != graph.start() {
                cx.preview(graph.position(index).clone());
            }
        }
        if let Some(Tag::Node(index)) = touch.chosen.clone().filter(|tag| {
            graph.is_hiding && matches!(tag, Tag::Node(node) if !graph.labelled[*node])
        }) {
            cx.lift(Secret::Outcome(graph.position(index).clone()));
        } else if let Some(Tag::Node(index)) = touch.chosen {
            self.arrive(graph.position(index).clone(), true);
            cx.edit(graph.position(index).clone(), Cause::Nudge);
        }
    }
}
