//! The picture of a page at each of its steps.

use std::ops::RangeInclusive;

use kurbo::Size;

use super::steps::Phase;
use super::{Activity, Page};
use crate::analysis::{AidsOf, Cover, Hides, Secret};
use crate::draw::{Diagram, Grouping, Layouts, Sheet, TableInput, Tabletop};
use crate::explain::GraphOf;
use crate::figure::{Figure, Ink, Rich, Tag, Type, rich};
use crate::game::Part;
use crate::solve::{Solved, Solver};
use crate::teach::{Work, WorkState};
use crate::view::{Drawn, GraphSettings, PlotSettings, PositionView, View, ViewKind};

/// A graph is drawn for little room, so that its labels come out large.
const GRAPH: Size = Size::new(440.0, 320.0);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Drawing {
    /// It can only be made larger or smaller.
    Fixed(Figure),
    /// It is laid out for the room that it gets.
    Fluid(Diagram, Layouts),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Illustration {
    pub(crate) drawing: Drawing,
    pub(crate) caption: Option<Rich>,
    /// What a click on each covered thing in it uncovers.
    pub(crate) secrets: Vec<(Tag, Secret)>,
}

impl Illustration {
    fn fixed(figure: Figure) -> Self {
        Self { drawing: Drawing::Fixed(figure), caption: None, secrets: Vec::new() }
    }

    /// Whether it is better under a page's words than beside them.
    pub(crate) fn is_wide(&self) -> bool {
        match &self.drawing {
            Drawing::Fixed(figure) => {
                figure.size.width > 2.0 * figure.size.height && figure.size.width > 450.0
            }
            Drawing::Fluid(Diagram::Table(table), _) => {
                matches!(table.position().parts(), [pile] if pile.size().is_some_and(|size| size > 10))
            }
            Drawing::Fluid(diagram, _) => {
                matches!(
                    diagram,
                    Diagram::Sheet(Sheet { graph: None, .. })
                        | Diagram::Windows(_)
                        | Diagram::Sizes(_)
                )
            }
        }
    }

    pub(crate) fn is_landscape(&self) -> bool {
        match &self.drawing {
            Drawing::Fixed(figure) => figure.size.width > 1.25 * figure.size.height,
            Drawing::Fluid(diagram, _) => {
                self.is_wide() || matches!(diagram, Diagram::Graph { .. } | Diagram::Sheet(_))
            }
        }
    }

    /// As small as can be read, and no smaller than `room`. It is for a picture that has to scroll.
    pub(crate) fn legible(&self, room: Size) -> Figure {
        match &self.drawing {
            Drawing::Fixed(figure) => {
                let figure = figure.clone().scaled((Type::LEGIBLE + 0.5) / figure.smallest_type());
                let room = figure.size.max(room);
                figure.centred_in(room)
            }
            Drawing::Fluid(diagram, _) => self.figure(diagram.least_room(room).max(room), 1.0),
        }
    }

    /// It fills `room` as far as it can, with its type about `scale` times the usual size.
    pub(crate) fn figure(&self, room: Size, scale: f64) -> Figure {
        match &self.drawing {
            Drawing::Fixed(figure) => figure.clone().scaled(1.45 * scale).centred_in(room),
            Drawing::Fluid(diagram, layouts) => {
                let input = TableInput { layouts: layouts.clone(), ..TableInput::default() };
                diagram.figure(room / scale, &input).scaled(scale).centred_in(room)
            }
        }
    }
}

impl Page {
    pub(super) fn drawn(&self, diagram: Diagram) -> Illustration {
        Illustration {
            drawing: Drawing::Fluid(diagram, self.layouts.clone()),
            caption: None,
            secrets: Vec::new(),
        }
    }

    /// How many cells, nodes or boxes are filled in at each step, if they are filled in one by one.
    pub(super) fn fillings(&self, solver: &mut Solver) -> Solved<Option<RangeInclusive<usize>>> {
        let (first, last) = match (&self.activity, self.work()) {
            (_, Some(work)) => (work.given, work.working(solver)?.blanks.len()),
            (Activity::View(View::Graph(GraphSettings { filled: Some(first), .. })), _) => {
                let graph = GraphOf {
                    start: self.position.clone(),
                    room: GRAPH,
                    skipped: None,
                    filled: None,
                };
                (*first, graph.shown(solver, &Cover::OFF)?.labelled.len())
            }
            (Activity::View(View::Mex(table)), _) => match table.fillings(&self.position) {
                Some(cells) => (*cells.start() as usize, *cells.end() as usize),
                None => return Ok(None),
            },
            _ => return Ok(None),
        };
        Ok(Some(first.min(last)..=last))
    }

    /// For a page that has no question and no argument.
    pub(super) fn picture(
        &self,
        phase: Phase,
        hidden: &Cover,
        solver: &mut Solver,
    ) -> Drawn<Option<Illustration>> {
        let filled = if let Phase::Filled(count) = phase { Some(count) } else { None };
        let cover = if phase == Phase::Opening { hidden } else { &Cover::OFF };
        if let Some(work) = self.work() {
            return Ok(Some(working(&work, filled, solver)?));
        }
        let view = match &self.activity {
            Activity::View(View::Graph(settings)) => {
                return Ok(Some(self.graph(settings, filled, cover, solver)?));
            }
            Activity::View(View::Mex(table)) => View::Mex(table.filled_to(filled)),
            Activity::View(View::Plot(plot)) => {
                View::Plot(PlotSettings { is_compact: true, ..plot.clone() })
            }
            Activity::View(view) => view.clone(),
            activity if activity.shows_position() => {
                return Ok(Some(self.drawn(Diagram::Table(Tabletop::new(&self.position)))));
            }
            _ => return Ok(None),
        };
        let mut picture = match &view {
            View::Board(board) if board.grouping == Grouping::Piles => {
                let shows_values = AidsOf(self.position.parts()).shown(solver, cover)?;
                self.drawn(Diagram::Table(Tabletop {
                    shows_values,
                    ..Tabletop::new(&self.position)
                }))
            }
            _ => {
                let (position, layouts) = (self.position.clone(), self.layouts.clone());
                let view =
                    PositionView { position, view: view.clone(), cover: cover.clone(), layouts };
                Illustration::fixed(view.figure(solver)?)
            }
        };
        // A board says who wins only where that has been asked, by hiding it.
        let is_asked = view.kind() == ViewKind::Board && (hidden.is_on() || self.cover.is_on());
        if view.kind() == ViewKind::Xor || is_asked {
            picture.caption = Some(self.verdict(cover, solver)?);
        }
        if let Drawing::Fixed(figure) = &picture.drawing {
            let secret = |tag: &Tag| {
                Some((tag.clone(), self.secret(&view, tag).filter(|secret| cover.hides(secret))?))
            };
            picture.secrets = figure.spots.iter().filter_map(|spot| secret(&spot.tag)).collect();
        }
        Ok(Some(picture))
    }

    fn verdict(&self, cover: &Cover, solver: &mut Solver) -> Solved<Rich> {
        if cover.hides_outcome(&self.position) {
            return Ok("Who wins?".into());
        }
        let outcome = solver.judge(&self.position)?.outcome();
        Ok(rich![Rich::inked(outcome, outcome.ink()), format!("  {}.", outcome.verdict())])
    }

    fn secret(&self, view: &View, tag: &Tag) -> Option<Secret> {
        Some(match (view, tag) {
            (View::Xor(_), Tag::Sum) => Secret::Sum,
            (View::Xor(_), &Tag::Column(column)) => Secret::Column(column),
            (View::Xor(_), &Tag::Part(part) | &Tag::Bit { part, .. }) => {
                Secret::Value(self.position.parts().get(part)?.clone())
            }
            (View::Mex(table), &Tag::Cell(size)) => {
                let rules = table.chosen(&self.position).rules;
                Secret::Value(Part { state: rules.entry(size), rules })
            }
            _ => return None,
        })
    }

    fn graph(
        &self,
        settings: &GraphSettings,
        filled: Option<usize>,
        cover: &Cover,
        solver: &mut Solver,
    ) -> Solved<Illustration> {
        let question = GraphOf { start: self.position.clone(), room: GRAPH, skipped: None, filled };
        let (graph, latest) =
            (question.shown(solver, cover)?, filled.and_then(|done| done.checked_sub(1)));
        let usual = match (graph.is_whole, filled) {
            (false, _) if graph.has_more => {
                "The whole graph is too large to draw. These are some of the moves from here."
            }
            (false, _) => "The whole graph is too large to draw. These are the moves from here.",
            (true, Some(_)) => "Each arrow is a move. Label the positions from the end backwards.",
            (true, None) if graph.is_hiding => "Each arrow is a move.",
            (true, None) => "Each arrow is a move, and the thick ones win.",
        };
        let covered =
            (0..graph.labelled.len()).filter(|&node| graph.is_hiding && !graph.labelled[node]);
        Ok(Illustration {
            drawing: Drawing::Fixed(graph.figure(settings.labels, latest)),
            caption: Some(
                latest.and_then(|node| graph.reason(node, settings.labels)).unwrap_or(usual.into()),
            ),
            secrets: covered
                .map(|node| (Tag::Node(node), Secret::Outcome(graph.position(node).clone())))
                .collect(),
        })
    }
}

/// All its stages, over the question for the next box.
fn working(work: &Work, filled: Option<usize>, solver: &mut Solver) -> Solved<Illustration> {
    let working = work.working(solver)?;
    let filled = filled.unwrap_or(working.blanks.len());
    let state = WorkState::new(0..filled);
    let stage = |index: usize| {
        let mut figure = Figure::new(0.0, 20.0);
        figure.caption((0.0, 10.0), &working.stages[index].title, Ink::Quiet.bold(14.0));
        figure.append(working.diagram(index, &state).in_width(560.0), 0.0);
        figure
    };
    let question = working.blanks.get(filled).map(|blank| blank.reason.question());
    let drawing = match working.stages.len() {
        1 => Drawing::Fluid(working.diagram(0, &state), Layouts::default()),
        count => Drawing::Fixed(Figure::stacked((0..count).map(stage), 12.0)),
    };
    Ok(Illustration {
        drawing,
        caption: Some(question.unwrap_or_default().into()),
        secrets: Vec::new(),
    })
}
