//! Node Kayles: remove a vertex and its neighbours.

use std::ops::RangeInclusive;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::figure::words;
use crate::game::{
    Budget, FoundMoves, Gesture, Kind, Leaves, MoveWords, Part, Place, RuleBoard, RuleNotation,
    RuleStates, RuleWords, Rules, Ruleset, Sketch, SketchStyle, Sketched, State, Stroke, unfailing,
};
use crate::syntax::{ParseError, Parsed, Reader, Tokens, VertexGaps};

const MOST_EDGES: usize = 500;
/// A name that is no number is kept as its bytes, under this bit.
const WORD: u64 = 1 << 62;

/// A state is the two ends of each edge, in the order given. A lone vertex is joined to itself.
struct NodeKayles;

type Edge = [u64; 2];

pub(super) fn node_kayles() -> Rules {
    Rules::new(NodeKayles)
}

fn edges(state: &[u64]) -> &[Edge] {
    state.as_chunks().0
}

fn name(vertex: u64) -> String {
    match vertex & WORD {
        0 => vertex.to_string(),
        _ => String::from_utf8_lossy(&vertex.to_le_bytes()[..7]).trim_end_matches('\0').into(),
    }
}

fn is_quoted(reader: &Reader<'_>) -> bool {
    reader.peek().is_some_and(|token| token.text.starts_with('"'))
}

/// Whether a textbook would take this for a whole graph, as it would K5 or P7. Where there are no
/// edges, a vertex of such a name stands in quotes.
fn names_a_graph(name: &str) -> bool {
    let name = name.to_lowercase();
    let stem = name.trim_end_matches(|c: char| c.is_numeric() || c == '_');
    let is_a_shape =
        ["path", "cycle", "star", "wheel", "ring", "line", "grid", "clique"].contains(&stem);
    is_a_shape || (stem.len() < name.len() && ["k", "p", "c", "w", "s", "q"].contains(&stem))
}

fn read_vertex(reader: &mut Reader<'_>) -> Parsed<u64> {
    if reader.at_number() {
        return reader.literal();
    } else if !reader.at_word() && !is_quoted(reader) {
        return Err(reader.expected("a vertex, as in 1-2 or a-b"));
    } else if reader.at("and") {
        return Err(ParseError::new(
            reader.here(),
            "“and” goes between edges, so it cannot name a vertex.",
        ));
    }
    let (span, name) = (reader.here(), reader.own_name().unwrap_or_default());
    let reads_back =
        Tokens::new(&name).is_ok_and(|it| it.reader().len() == 1 && it.reader().at_word());
    if !reads_back || name.trim() != name || name.eq_ignore_ascii_case("and") {
        return Err(ParseError::new(span, "Expected a vertex, as in 1-2 or a-b."));
    }
    match name.len() {
        ..=7 => Ok(name.bytes().rev().fold(0, |all, byte| all << 8 | u64::from(byte)) | WORD),
        _ => Err(ParseError::new(span, "This name is past the limit of 7 letters.")),
    }
}

/// The graph with these edges, each once, and those of `vertices` that have none.
fn graph(edges: impl IntoIterator<Item = Edge>, vertices: impl IntoIterator<Item = u64>) -> State {
    let edges = edges.into_iter().filter(|[a, b]| a != b).unique_by(|&[a, b]| [a.min(b), a.max(b)]);
    let mut ends = edges.flatten().collect_vec();
    let mut known: FxHashSet<u64> = ends.iter().copied().collect();
    ends.extend(
        vertices.into_iter().filter(|&vertex| known.insert(vertex)).flat_map(|it| [it, it]),
    );
    ends.into_iter().collect()
}

fn without(state: &State, gone: &[u64]) -> State {
    let kept =
        edges(state).iter().copied().filter(|edge| !edge.iter().any(|end| gone.contains(end)));
    graph(kept, state.iter().copied().filter(|vertex| !gone.contains(vertex)))
}

fn neighbours(state: &State, vertex: u64) -> Vec<u64> {
    let touching = edges(state).iter().filter(|edge| edge.contains(&vertex));
    touching.flatten().copied().filter(|&other| other != vertex).collect()
}

/// The connected parts of a graph, or the empty graph alone.
fn apart(state: &State) -> Leaves {
    let mut parents: FxHashMap<u64, u64> = FxHashMap::default();
    let root = |parents: &FxHashMap<u64, u64>, vertex: u64| {
        std::iter::successors(Some(vertex), |it| parents.get(it).copied()).last().unwrap_or(vertex)
    };
    for &[a, b] in edges(state) {
        let [a, b] = [a, b].map(|end| root(&parents, end));
        parents.extend((a != b).then_some((b, a)));
    }
    let parts = edges(state).iter().into_group_map_by(|edge| root(&parents, edge[0]));
    let parts = parts.into_values().map(|edges| edges.into_iter().flatten().copied().collect());
    let parts: Leaves = parts.sorted().collect();
    if parts.is_empty() { State::default().alone() } else { parts }
}

fn played(state: &State, vertex: u64) -> Leaves {
    apart(&without(state, &[&neighbours(state, vertex)[..], &[vertex]].concat()))
}

impl Ruleset for NodeKayles {
    fn moves<'a>(&'a self, state: &'a State, budget: &'a Budget) -> FoundMoves<'a> {
        let moves = state.iter().unique().map(|&vertex| {
            budget.charge(400 + 40 * state.len() as u64);
            played(state, vertex)
        });
        unfailing(moves.unique())
    }

    fn kind(&self) -> Kind {
        Kind::Board
    }

    fn checked(&self, numbers: &[u64]) -> Result<State, String> {
        Ok(graph(edges(numbers).iter().copied(), numbers.iter().copied()))
    }
}

impl RuleNotation for NodeKayles {
    fn notation(&self) -> String {
        "node-kayles".into()
    }

    fn read_states(&self, reader: &mut Reader<'_>) -> Parsed<Vec<State>> {
        let (mut inside, mut edges, mut vertices) = (reader.state_text(), Vec::new(), Vec::new());
        let has_edges = inside.any(|token| token == "-");
        let mut gaps = VertexGaps::new("-");
        while !inside.is_done() {
            let (start, is_bare) = (inside.here().start, !is_quoted(&inside));
            let mut from = read_vertex(&mut inside)?;
            if is_bare && !has_edges && names_a_graph(&name(from)) {
                let message = format!(
                    "Nimlab knows no graph called “{0}”. List its edges, as in 1-2,2-3,3-1. For one \
                     vertex of that name, write \"{0}\".",
                    name(from)
                );
                return Err(ParseError::new(inside.since(start), message));
            }
            let is_alone = !inside.at("-");
            vertices.push(from);
            // A path such as 1-2-3 is a run of edges.
            while inside.eat("-") {
                let to = read_vertex(&mut inside)?;
                if to == from {
                    return Err(ParseError::new(
                        inside.since(start),
                        "A vertex cannot be joined to itself.",
                    ));
                }
                edges.push([std::mem::replace(&mut from, to), to]);
            }
            if edges.len().max(vertices.len()) > MOST_EDGES {
                let message = format!(
                    "This graph is past the limit of {MOST_EDGES} edges and lone vertices."
                );
                return Err(ParseError::new(inside.since(start), message));
            }
            let is_parted = inside.before_next("another edge")?;
            gaps.check(is_alone, is_parted, &inside)?;
        }
        Ok(vec![graph(edges, vertices)])
    }

    fn write_state(&self, state: &State) -> String {
        let has_edges = edges(state).iter().any(|[a, b]| a != b);
        let written = |&vertex: &u64| match name(vertex) {
            name if !has_edges && names_a_graph(&name) => format!("\"{name}\""),
            name => name,
        };
        edges(state).iter().map(|edge| edge.iter().dedup().map(written).join("-")).join(",")
    }
}

impl RuleWords for NodeKayles {
    fn title(&self) -> String {
        "Node Kayles".into()
    }

    fn in_words(&self) -> String {
        "Remove one vertex, and all the vertices that are joined to it.".into()
    }

    fn describe(&self, from: &State, leaves: &[State], _: &str) -> MoveWords {
        let left: FxHashSet<u64> = leaves.iter().flat_map(|part| part.iter().copied()).collect();
        let gone =
            from.iter().copied().unique().filter(|vertex| !left.contains(vertex)).collect_vec();
        let takes_all = |&vertex: &u64| {
            let others = neighbours(from, vertex);
            others.len() + 1 == gone.len() && others.iter().all(|other| gone.contains(other))
        };
        let vertex = gone.iter().copied().find(takes_all).unwrap_or(0);
        let others =
            gone.iter().filter(|&&other| other != vertex).map(|&other| name(other)).collect_vec();
        let rest = match others.is_empty() {
            true => String::new(),
            false => {
                format!(", and with it {}", words::list(words::abridged(others, 6, "other"), "and"))
            }
        };
        MoveWords::new(format!("Remove {}", name(vertex)), rest)
    }
}

impl RuleStates for NodeKayles {
    fn dealt(&self, _: &State, roll: &mut dyn FnMut(RangeInclusive<u64>) -> u64) -> Option<State> {
        let count = roll(7..=10);
        let mut edges = (2..=count).map(|it| [roll(it.max(4) - 3..=it - 1), it]).collect_vec();
        edges.push([roll(1..=count), roll(1..=count)]);
        Some(graph(edges, []))
    }
}

impl RuleBoard for NodeKayles {
    fn gesture(&self, state: &State, places: &[Place]) -> Option<Gesture> {
        let &[[vertex, _]] = places else { return None };
        state.contains(&vertex).then(|| Gesture::leaving(played(state, vertex), false))
    }

    fn regions(&self, state: &State) -> Leaves {
        apart(state)
    }

    fn sketched(&self) -> Option<&dyn Sketched> {
        Some(self)
    }
}

impl Sketched for NodeKayles {
    fn sketch(&self, states: &[State]) -> Sketch {
        let vertices = states.iter().flat_map(|state| state.iter().copied()).unique().collect_vec();
        let index: FxHashMap<u64, usize> = vertices.iter().copied().zip(0..).collect();
        let all = states.iter().flat_map(|state| edges(state)).filter(|[a, b]| a != b);
        Sketch {
            vertices: vertices.iter().map(|&vertex| name(vertex)).collect(),
            edges: all.map(|[a, b]| (index[a], index[b])).collect(),
            style: SketchStyle::Plain(vertices),
            tokens: Vec::new(),
        }
    }

    fn edited(&self, states: &[State], stroke: Stroke) -> Result<Vec<Part>, String> {
        let (state, vertices) = (&states[0], states[0].iter().copied().unique().collect_vec());
        let unused = (1..).find(|vertex| !vertices.contains(vertex)).unwrap_or(0);
        let mut lines = edges(state).iter().copied().filter(|[a, b]| a != b).collect_vec();
        let mut all = vertices.clone();
        let part = |state: State| Part { rules: node_kayles(), state };
        match stroke {
            Stroke::Join(from, to) => {
                lines.push([vertices[from], to.map_or(unused, |to| vertices[to])])
            }
            Stroke::Vertex => all.push(unused),
            Stroke::EraseEdge(index) => drop(lines.remove(index)),
            Stroke::EraseVertex(index) => {
                return Ok(vec![part(without(state, &[vertices[index]]))]);
            }
            Stroke::Token(index) => {
                return Ok(played(state, vertices[index]).into_iter().map(part).collect());
            }
        }
        Ok(vec![part(graph(lines, all))])
    }
}
