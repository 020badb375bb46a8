//! Tokens on a directed graph of the user's own.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::game::{
    Budget, FoundMoves, Gesture, Kind, MoveWords, Part, Place, RuleBoard, RuleNotation, RuleStates,
    RuleWords, Rules, Ruleset, Sketch, SketchStyle, Sketched, State, Stroke, depths, unfailing,
};
use crate::syntax::{Parsed, Reader, Tokens, VertexGaps};

const ARROWS: &[&str] = &[">", "- >", "- - >", "→"];

/// Arrows and lone vertices by name, in the order given.
type Items = Vec<(String, Option<String>)>;

/// A state is the number of a vertex. Vertices are numbered as they first appear in the notation.
struct GraphGame {
    names: Vec<String>,
    arrows: Vec<(usize, usize)>,
    options: Vec<Vec<usize>>,
    notation: String,
    has_cycle: bool,
}

pub(super) fn graph(mut reader: Reader<'_>) -> Parsed<Rules> {
    let name = |reader: &mut Reader<'_>| {
        reader.own_name().ok_or_else(|| reader.expected("a vertex's name, as in a>b"))
    };
    let mut items = Items::new();
    let mut gaps = VertexGaps::new(">");
    while !reader.is_done() {
        let mut from = name(&mut reader)?;
        let is_alone = !reader.at_any(ARROWS);
        items.push((from.clone(), None));
        while reader.eat_any(ARROWS) {
            let to = name(&mut reader)?;
            items.push((std::mem::replace(&mut from, to.clone()), Some(to)));
        }
        let is_parted = reader.eat_any(&[",", ";"]);
        gaps.check(is_alone, is_parted, &reader)?;
    }
    Ok(Rules::new(GraphGame::new(items)))
}

/// A name as it is written: bare if it reads back as itself, and otherwise in quotes.
fn written(name: &str) -> String {
    let reads_back = |tokens: Tokens<'_>| tokens.reader().own_name().as_deref() == Some(name);
    if Tokens::new(name).is_ok_and(reads_back) { name.into() } else { format!("\"{name}\"") }
}

impl GraphGame {
    fn new(items: Items) -> Self {
        let joined: rustc_hash::FxHashSet<&String> =
            items.iter().flat_map(|(from, to)| to.iter().flat_map(move |to| [from, to])).collect();
        let items = items
            .iter()
            .filter(|(from, to)| to.is_some() || !joined.contains(from))
            .unique()
            .collect_vec();
        let names = items
            .iter()
            .flat_map(|(from, to)| std::iter::once(from).chain(to))
            .unique()
            .cloned()
            .collect_vec();
        let index: FxHashMap<&String, usize> = names.iter().zip(0..).collect();
        let arrows = items
            .iter()
            .filter_map(|(from, to)| Some((index[from], index[to.as_ref()?])))
            .collect_vec();
        let mut options = vec![Vec::new(); names.len()];
        for &(from, to) in &arrows {
            options[from].push(to);
        }
        let text = items
            .iter()
            .map(|(from, to)| std::iter::once(from).chain(to).map(|name| written(name)).join(">"))
            .join(",");
        let has_cycle = depths(&options).contains(&None);
        Self { notation: format!("graph{{{text}}}"), names, arrows, options, has_cycle }
    }

    /// The vertex of this name, or else the only one whose name differs from it just in case.
    fn find(&self, name: &str) -> Option<usize> {
        let loosely = || {
            self.names
                .iter()
                .positions(|known| known.to_lowercase() == name.to_lowercase())
                .exactly_one()
                .ok()
        };
        self.names.iter().position(|known| known == name).or_else(loosely)
    }

    fn unused_name(&self) -> String {
        let letters = ('a'..='z').map(String::from).chain((1..).map(|n| format!("v{n}")));
        { letters }.find(|name| self.find(name).is_none()).unwrap_or_default()
    }
}

impl Ruleset for GraphGame {
    fn moves<'a>(&'a self, state: &'a State, _: &'a Budget) -> FoundMoves<'a> {
        unfailing(
            self.options[state[0] as usize].iter().map(|&to| State::from_iter([to as u64]).alone()),
        )
    }

    fn kind(&self) -> Kind {
        Kind::Token
    }

    fn always_ends(&self) -> bool {
        !self.has_cycle
    }
}

impl RuleNotation for GraphGame {
    fn notation(&self) -> String {
        self.notation.clone()
    }

    fn read_states(&self, reader: &mut Reader<'_>) -> Parsed<Vec<State>> {
        let (mut inside, mut tokens) = (reader.state_text(), Vec::new());
        while !inside.is_done() {
            let unknown = inside.clone();
            let vertex = inside.own_name().and_then(|name| self.find(&name));
            tokens.push(State::from_iter([vertex
                .ok_or_else(|| unknown.expected("the name of a vertex in the graph"))?
                as u64]));
            if inside.eat_any(&[",", ";", "+"]) && inside.is_after("+") && inside.is_done() {
                return Err(inside.expected("another token"));
            }
        }
        Ok(tokens)
    }

    fn write_state(&self, state: &State) -> String {
        written(&self.names[state[0] as usize])
    }
}

impl RuleWords for GraphGame {
    fn title(&self) -> String {
        "Graph".into()
    }

    fn in_words(&self) -> String {
        "Move one token along an arrow. Tokens may share a vertex.".into()
    }

    fn describe(&self, from: &State, leaves: &[State], _: &str) -> MoveWords {
        let (from, to) = (self.write_state(from), self.write_state(&leaves[0]));
        MoveWords {
            brief: format!("Move to {to}"),
            sentence: format!("Move the token from {from} to {to}"),
        }
    }
}

impl RuleStates for GraphGame {}

impl RuleBoard for GraphGame {
    fn gesture(&self, state: &State, places: &[Place]) -> Option<Gesture> {
        let &[[arrow, _]] = places else { return None };
        let (from, to) = self.arrows[arrow as usize];
        (from as u64 == state[0]).then(|| Gesture::finished(State::from_iter([to as u64])))
    }

    fn sketched(&self) -> Option<&dyn Sketched> {
        Some(self)
    }
}

impl Sketched for GraphGame {
    fn sketch(&self, states: &[State]) -> Sketch {
        let tokens = states.iter().map(|state| state[0] as usize).collect();
        Sketch {
            vertices: self.names.clone(),
            edges: self.arrows.clone(),
            style: SketchStyle::Arrows,
            tokens,
        }
    }

    fn edited(&self, states: &[State], stroke: Stroke) -> Result<Vec<Part>, String> {
        let Sketch { vertices: mut names, edges: mut arrows, mut tokens, .. } = self.sketch(states);
        let mut erased = None;
        match stroke {
            Stroke::Join(from, to) => {
                arrows.push((from, to.unwrap_or(names.len())));
                names.extend(to.is_none().then(|| self.unused_name()));
            }
            Stroke::Vertex => return Err("A new vertex needs an arrow to it.".into()),
            Stroke::EraseEdge(arrow) => drop(arrows.remove(arrow)),
            Stroke::EraseVertex(vertex) => {
                arrows.retain(|&(from, to)| from != vertex && to != vertex);
                tokens.retain(|&token| token != vertex);
                erased = Some(vertex);
            }
            Stroke::Token(vertex) => match tokens.iter().rposition(|&token| token == vertex) {
                Some(token) => drop(tokens.remove(token)),
                None => tokens.push(vertex),
            },
        }
        if tokens.is_empty() {
            return Err("The graph needs a token. Put one on another vertex first.".into());
        }
        let lone = (0..names.len())
            .filter(|&vertex| Some(vertex) != erased)
            .map(|vertex| (names[vertex].clone(), None));
        let graph = Self::new(
            arrows
                .iter()
                .map(|&(from, to)| (names[from].clone(), Some(names[to].clone())))
                .chain(lone)
                .collect(),
        );
        let states = tokens
            .iter()
            .filter_map(|&token| graph.find(&names[token]))
            .map(|vertex| State::from_iter([vertex as u64]))
            .collect_vec();
        let rules = Rules::new(graph);
        Ok(states.into_iter().map(|state| Part { rules: rules.clone(), state }).collect())
    }
}
