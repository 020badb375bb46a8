//! A view of the page's position: a board, a grid, a table, a graph or a plot.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use kurbo::Size;

use super::TextPage;
use super::{Activity, Category, PageKind, Read, Setting};
use crate::analysis::{AidsOf, Cover, Hides, Secret};
use crate::draw::{Diagram, Grouping, Tabletop};
use crate::explain::{Drawing, GraphOf, Illustration};
use crate::figure::{Rich, Tag, rich, words};
use crate::game::Part;
use crate::game::Position;
use crate::solve::{Solved, Solver};
use crate::syntax::NumberSet;
use crate::teach::Text;
use crate::teach::lesson::keys::{PageKeys, key};
use crate::teach::lesson::{Page, Phase};
use crate::view::{
    Drawn, GraphSettings, ListSettings, MexSettings, PlotSettings, PositionView, View, ViewKind,
};

/// A graph is drawn for little room, so that its labels come out large.
const GRAPH: Size = Size::new(440.0, 320.0);

const VERDICT: &str = "Outcome: `=outcome`\n\nBest play: `=move`";
const VALUE_AND_VERDICT: &str = "Value: `=value`. Outcome: `=outcome`\n\nBest play: `=move`";

pub(super) static CATEGORY: Category = Category {
    name: "Picture",
    purpose: "A board, graph or table",
    sets_a_task: false,
    choices,
    read,
};

#[derive(Debug, PartialEq)]
pub(crate) struct PicturePage(pub(super) View);

fn choices(_: &Position) -> Vec<Activity> {
    let all = View::all().into_iter().map(Activity::from);
    all.filter(|activity| *activity.category() == CATEGORY).collect()
}

fn read(keys: &PageKeys, _: &Position) -> Read {
    let Some(name) = &keys.view else { return Ok(None) };
    let Some(view) = View::named(name.get_ref()) else {
        let names =
            words::list(View::all().iter().map(|view| view.name()).chain([TextPage::NAME]), "or");
        return Err((name.span().start, format!("Expected the name of a view: {names}.")));
    };
    Ok(Some(view.with_keys(&keys.view_keys()?).into()))
}

impl PageKind for PicturePage {
    fn category(&self) -> &'static Category {
        &CATEGORY
    }

    fn detail(&self) -> Option<String> {
        Some(self.0.title().into())
    }

    fn write(&self, keys: &mut PageKeys) {
        let counted = |index: usize| NonZeroUsize::MIN.saturating_add(index);
        let set = self.0.keys();
        keys.view = key(self.0.name().to_owned());
        keys.part = key(set.part.map(counted));
        keys.moves = key(set.moves.map(|moves| moves.to_string()));
        keys.cell = key(set.cell.map(|cell| cell.to_vec()));
        keys.filled = key(set.filled);
        keys.numbers = key(set.numbers.map(|numbers| numbers.to_string()));
        keys.values = key(set.values.then_some(true));
        keys.axes = key(set.axes.map(|axes| axes.map(counted)));
        keys.range = key(set.range);
        keys.guess = key((!set.guess.is_empty()).then_some(set.guess));
        keys.marked = key((!set.marked.is_empty()).then_some(set.marked));
    }

    fn settings(&self) -> Vec<Setting> {
        let (name, is_on, toggled) = match &self.0 {
            View::Graph(graph) => {
                let toggled = GraphSettings { filled: graph.filled.xor(Some(0)), ..graph.clone() };
                ("Label one by one", graph.filled.is_some(), View::Graph(toggled))
            }
            View::Mex(table) => {
                let toggled = MexSettings { filled: table.filled.xor(Some(1)), ..table.clone() };
                ("Fill in one by one", table.filled.is_some(), View::Mex(toggled))
            }
            _ => return Vec::new(),
        };
        vec![Setting::Switch { name, is_on, toggled: toggled.into() }]
    }

    fn uses_position(&self) -> bool {
        self.0.kind() != ViewKind::List
    }

    fn moved_to(&self, _: &Position) -> Result<Option<Activity>, String> {
        let View::Mex(table) = &self.0 else { return Ok(None) };
        Ok(Some(View::Mex(MexSettings { cell: None, ..table.clone() }).into()))
    }

    /// The solver's words take the place of the teacher's, which were about another position.
    fn what_if(&self, page: &mut Page) {
        let position = &page.position;
        match &self.0 {
            View::List(_) if position.is_nim() => {
                let sizes = position.parts().iter().map(|pile| pile.state.size());
                let numbers = NumberSet::new(sizes.map(|size| size..=size), Vec::new());
                page.title =
                    Page::what_about(&format!("{{{}}}", numbers.items(6, " to ").join(", ")));
                page.activity = View::List(ListSettings { numbers }).into();
            }
            View::Mex(table) => {
                page.text = Text::new(
                    if position.is_misere() { VERDICT } else { VALUE_AND_VERDICT },
                    position,
                );
                // The class is waiting for the answer, and has seen how a table is built.
                page.activity =
                    View::Mex(MexSettings { filled: None, moves: None, ..table.clone() }).into();
            }
            _ if self.is_live() => {}
            _ => page.text = Text::new(VERDICT, position),
        }
    }

    fn view(&self, phase: Option<Phase>) -> Option<View> {
        Some(match (&self.0, phase) {
            (View::Mex(table), Some(phase)) => View::Mex(table.filled_to(phase.filled())),
            (View::Graph(graph), Some(phase)) => {
                View::Graph(GraphSettings { filled: phase.filled(), ..graph.clone() })
            }
            (view, _) => view.clone(),
        })
    }

    fn is_live(&self) -> bool {
        self.0.kind().is_worked_in()
    }

    fn phases(&self, page: &Page, cover: &Cover, solver: &mut Solver) -> Solved<Vec<Phase>> {
        let Some(fillings) = self.fillings(&page.position, solver)? else {
            let has_something_to_uncover = cover.is_on() && !self.is_live();
            return Ok([Phase::Opening]
                .into_iter()
                .chain(has_something_to_uncover.then_some(Phase::Uncovered))
                .collect());
        };
        let mut phases: Vec<Phase> = fillings.map(Phase::Filled).collect();
        // A graph is whole once its last node is labelled, but a table goes on past its last step.
        if self.0.kind() == ViewKind::Mex {
            phases.push(Phase::Uncovered);
        }
        Ok(phases)
    }

    fn picture(
        &self,
        page: &Page,
        phase: Phase,
        hidden: &Cover,
        solver: &mut Solver,
    ) -> Drawn<Option<Illustration>> {
        let cover = if phase == Phase::Opening { hidden } else { &Cover::OFF };
        let view = match self.view(Some(phase)).unwrap_or_default() {
            View::Graph(settings) => return Ok(Some(graph(page, &settings, cover, solver)?)),
            View::Plot(plot) => View::Plot(PlotSettings { is_compact: true, ..plot }),
            view => view,
        };
        let mut picture = drawn(page, &view, cover, solver)?;

        // A board says who wins only where that has been asked, by hiding it.
        let is_asked = view.kind() == ViewKind::Board && (hidden.is_on() || page.cover.is_on());
        if view.kind() == ViewKind::Xor || is_asked {
            picture.caption = Some(verdict(&page.position, cover, solver)?);
        }
        if let Drawing::Fixed(figure) = &picture.drawing {
            for spot in &figure.spots {
                if let Some(secret) = secret_at(&page.position, &view, &spot.tag)
                    && cover.hides(&secret)
                {
                    picture.secrets.push((spot.tag.clone(), secret));
                }
            }
        }
        Ok(Some(picture))
    }
}

impl PicturePage {
    /// How many cells or nodes are filled in at each step, if they are filled in one by one.
    fn fillings(
        &self,
        position: &Position,
        solver: &mut Solver,
    ) -> Solved<Option<RangeInclusive<usize>>> {
        let (first, last) = match &self.0 {
            View::Graph(GraphSettings { filled: Some(first), .. }) => {
                let whole =
                    GraphOf { start: position.clone(), room: GRAPH, skipped: None, filled: None };
                (*first, whole.shown(solver, &Cover::OFF)?.labelled.len())
            }
            View::Mex(table) => match table.fillings(position) {
                Some(cells) => (*cells.start() as usize, *cells.end() as usize),
                None => return Ok(None),
            },
            _ => return Ok(None),
        };
        Ok(Some(first.min(last)..=last))
    }
}

fn drawn(page: &Page, view: &View, cover: &Cover, solver: &mut Solver) -> Drawn<Illustration> {
    let Page { position, layouts, .. } = page;
    if let View::Board(board) = view
        && board.grouping == Grouping::Piles
    {
        let shows_values = AidsOf(position.parts()).shown(solver, cover)?;
        return Ok(Illustration::of(
            Diagram::Table(Tabletop { shows_values, ..Tabletop::new(position) }),
            layouts,
        ));
    }
    let view = PositionView {
        position: position.clone(),
        view: view.clone(),
        cover: cover.clone(),
        layouts: layouts.clone(),
    };
    Ok(Illustration::fixed(view.figure(solver)?))
}

fn verdict(position: &Position, cover: &Cover, solver: &mut Solver) -> Solved<Rich> {
    if cover.hides_outcome(position) {
        return Ok("Who wins?".into());
    }
    let outcome = solver.judge(position)?.outcome();
    Ok(rich![Rich::inked(outcome, outcome.ink()), format!("  {}.", outcome.verdict())])
}

/// What a click on something in a view's figure uncovers.
fn secret_at(position: &Position, view: &View, tag: &Tag) -> Option<Secret> {
    Some(match (view, tag) {
        (View::Xor(_), Tag::Sum) => Secret::Sum,
        (View::Xor(_), &Tag::Column(column)) => Secret::Column(column),
        (View::Xor(_), &Tag::Part(part) | &Tag::Bit { part, .. }) => {
            Secret::Value(position.parts().get(part)?.clone())
        }
        (View::Mex(table), &Tag::Cell(size)) => {
            let rules = table.chosen(position).rules;
            Secret::Value(Part { state: rules.entry(size), rules })
        }
        _ => return None,
    })
}

fn graph(
    page: &Page,
    settings: &GraphSettings,
    cover: &Cover,
    solver: &mut Solver,
) -> Solved<Illustration> {
    let filled = settings.filled;
    let graph = GraphOf { start: page.position.clone(), room: GRAPH, skipped: None, filled }
        .shown(solver, cover)?;
    let latest = filled.and_then(|done| done.checked_sub(1));
    let usual = match (graph.is_whole, filled) {
        (false, _) if graph.has_more => {
            "The whole graph is too large to draw. These are some of the moves from here."
        }
        (false, _) => "The whole graph is too large to draw. These are the moves from here.",
        (true, Some(_)) => "Each arrow is a move. Label the positions from the end backwards.",
        (true, None) if graph.is_hiding => "Each arrow is a move.",
        (true, None) => "Each arrow is a move, and the thick ones win.",
    };
    let caption =
        latest.and_then(|node| graph.reason(node, settings.labels)).unwrap_or(usual.into());

    let covered =
        (0..graph.labelled.len()).filter(|&node| graph.is_hiding && !graph.labelled[node]);
    let secrets = covered
        .map(|node| (Tag::Node(node), Secret::Outcome(graph.position(node).clone())))
        .collect();
    Ok(Illustration {
        drawing: Drawing::Fixed(graph.figure(settings.labels, latest)),
        caption: Some(caption),
        secrets,
    })
}
