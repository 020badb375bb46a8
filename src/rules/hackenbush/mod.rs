//! Green Hackenbush: cut an edge, and whatever no longer reaches the ground falls.

mod cut;
mod survey;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::props::nim_sum_in_words;
use crate::figure::{Rich, rich, words};
use crate::game::{
    Budget, Citation, Finding, FoundMoves, Gesture, Kind, MoveWords, Moves, Nimber, Part, Place,
    Quoted, RuleBoard, RuleNotation, RuleStates, RuleWords, Rules, Ruleset, Sketch, SketchStyle,
    Sketched, State, Stroke, Theorem, unfailing,
};
use crate::syntax::{ParseError, Parsed, Reader};
use survey::{FORKS_SHOWN, GROUND, Survey, survey};

/// A state is the two ends of each edge, in the order given.
struct Hackenbush;

pub(crate) fn hackenbush() -> Rules {
    Rules::new(Hackenbush)
}

fn edges(state: &[u64]) -> &[[u64; 2]] {
    state.as_chunks().0
}

fn unordered(&[a, b]: &[u64; 2]) -> [u64; 2] {
    [a.min(b), a.max(b)]
}

/// The edges that pass `keep` and still reach the ground.
fn standing(state: &State, keep: impl Fn(usize, &[u64; 2]) -> bool) -> State {
    let kept = edges(state)
        .iter()
        .enumerate()
        .filter(|(index, edge)| keep(*index, edge))
        .map(|(_, &edge)| edge)
        .collect_vec();
    let standing = survey(&kept).standing;
    kept.into_iter().filter(|edge| standing.contains(&edge[0])).flatten().collect()
}

fn vertices(state: &State) -> Vec<u64> {
    std::iter::once(GROUND).chain(state.iter().copied()).unique().collect()
}

impl Ruleset for Hackenbush {
    fn moves<'a>(&'a self, state: &'a State, _: &'a Budget) -> FoundMoves<'a> {
        let distinct = (0..state.len() / 2).unique_by(|&index| unordered(&edges(state)[index]));
        unfailing(distinct.map(|cut| standing(state, |index, _| index != cut).alone()))
    }

    fn kind(&self) -> Kind {
        Kind::Board
    }

    fn theorem(&self) -> Option<&dyn Theorem> {
        Some(self)
    }
}

impl RuleNotation for Hackenbush {
    fn notation(&self) -> String {
        "hackenbush".into()
    }

    fn read_states(&self, reader: &mut Reader<'_>) -> Parsed<Vec<State>> {
        let (mut inside, mut ends, mut spans) = (reader.state_text(), Vec::new(), Vec::new());
        while !inside.is_done() {
            let (mut start, mut from) = (inside.here().start, inside.literal()?);
            if !inside.at("-") {
                return Err(inside.expected("“-” and the edge's other end, as in 0-1"));
            }
            // A path such as 0-1-2 is a run of edges.
            while inside.eat("-") {
                let (next, to) = (inside.here().start, inside.literal()?);
                ends.extend([from, to]);
                spans.push(inside.since(start));
                (start, from) = (next, to);
            }
            inside.before_next("another edge")?;
        }
        let standing = survey(edges(&ends)).standing;
        match edges(&ends).iter().position(|edge| !standing.contains(&edge[0])) {
            Some(index) => Err(ParseError::new(
                spans.swap_remove(index),
                "This edge is not joined to the ground, which is vertex 0.",
            )),
            None => Ok(vec![ends.into_iter().collect()]),
        }
    }

    fn write_state(&self, state: &State) -> String {
        edges(state).iter().map(|[a, b]| format!("{a}-{b}")).join(",")
    }
}

impl RuleWords for Hackenbush {
    fn title(&self) -> String {
        "Hackenbush".into()
    }

    fn in_words(&self) -> String {
        "Cut one edge. Whatever is no longer joined to the ground falls away.".into()
    }

    fn describe(&self, from: &State, leaves: &[State], _: &str) -> MoveWords {
        let mut left = edges(&leaves[0]).iter().counts();
        let gone = edges(from)
            .iter()
            .filter(|edge| {
                left.get_mut(edge)
                    .is_none_or(|count| std::mem::replace(count, count.saturating_sub(1)) == 0)
            })
            .collect_vec();
        // Of the edges that went, only the cut one touches what still stands.
        let standing: FxHashSet<u64> = vertices(&leaves[0]).into_iter().collect();
        let [a, b] = gone
            .iter()
            .find(|edge| edge.iter().any(|end| standing.contains(end)))
            .map_or([GROUND; 2], |edge| **edge);
        let falls = match gone.len() {
            0 | 1 => String::new(),
            count => format!(
                ", and {} {}",
                words::count(count - 1, "more edge"),
                words::one_or_many(count - 1, "falls", "fall")
            ),
        };
        MoveWords::new(format!("Cut {a}-{b}"), falls)
    }
}

impl RuleStates for Hackenbush {}

impl RuleBoard for Hackenbush {
    fn gesture(&self, state: &State, places: &[Place]) -> Option<Gesture> {
        let &[[edge, _]] = places else { return None };
        // Of parallel edges, the moves cut the first.
        let cut = edges(state)
            .iter()
            .position(|other| unordered(other) == unordered(&edges(state)[edge as usize]))?;
        Some(Gesture::finished(standing(state, |index, _| index != cut)))
    }

    fn sketched(&self) -> Option<&dyn Sketched> {
        Some(self)
    }
}

impl Sketched for Hackenbush {
    fn sketch(&self, states: &[State]) -> Sketch {
        let vertices = vertices(&states[0]);
        let index: FxHashMap<u64, usize> = vertices.iter().copied().zip(0..).collect();
        let edges = edges(&states[0]).iter().map(|[a, b]| (index[a], index[b])).collect();
        Sketch {
            vertices: vertices.iter().map(u64::to_string).collect(),
            edges,
            style: SketchStyle::Grounded,
            tokens: Vec::new(),
        }
    }

    fn edited(&self, states: &[State], stroke: Stroke) -> Result<Vec<Part>, String> {
        let (state, vertices) = (&states[0], vertices(&states[0]));
        let unused = || (1..).find(|vertex| !vertices.contains(vertex)).unwrap_or(GROUND);
        let state = match stroke {
            Stroke::Join(from, to) => state
                .iter()
                .copied()
                .chain([vertices[from], to.map_or_else(unused, |to| vertices[to])])
                .collect(),
            Stroke::EraseEdge(cut) => standing(state, |index, _| index != cut),
            Stroke::EraseVertex(0) => return Err("The ground cannot be rubbed out.".into()),
            Stroke::EraseVertex(vertex) => {
                standing(state, |_, edge| !edge.contains(&vertices[vertex]))
            }
            Stroke::Vertex => return Err("A new vertex must be joined to the rest.".into()),
            Stroke::Token(_) => return Err("Hackenbush has no tokens.".into()),
        };
        Ok(vec![Part { rules: hackenbush(), state }])
    }
}

impl Theorem for Hackenbush {
    fn citation(&self) -> Citation {
        Citation { name: "the colon and fusion principles", quoted: Quoted::Part("fusion") }
    }

    fn value(&self, state: &State) -> Option<Nimber> {
        Some(Nimber(survey(edges(state)).value()))
    }

    fn moves_to<'a>(&'a self, _: &'a State, _: Nimber) -> Option<Moves<'a>> {
        None
    }

    fn finding(&self, state: &State, target: Nimber) -> Option<Finding> {
        cut::finding(state, target.0)
    }

    fn advice(&self) -> Vec<Rich> {
        [
            "A plain stalk is a Nim pile: cutting it leaves any shorter stalk. Two equal stalks *cancel*, \
             since a cut in one can be copied in the other.",
            "Where stalks meet at a fork, split their lengths into bundles of 1, 2, 4, 8, …, and cancel \
             equal bundles. What is left acts as one stalk, on top of the branch below.",
            "A ring of branches acts as one stalk of 1 for each branch in it. Those, and all that grows \
             on the ring, stand at its foot.",
            "Work down to the ground, and cut so that *everything there cancels*.",
        ]
        .map(Rich::stressed)
        .into()
    }

    fn statement(&self) -> Rich {
        "Stalks that stand on one vertex are worth one stalk of their nim-sum, and the edge under \
         them adds 1. A cycle may be fused to one vertex, with a loop worth 1 for each edge."
            .into()
    }

    fn working(&self, state: &State) -> Vec<Rich> {
        let Survey { mut stalks, ground_loops, loops, forks, .. } = survey(edges(state));
        let mut paragraphs = vec!["A stalk of n edges is a Nim pile of n.".into()];
        if loops > 0 {
            let edges = words::count(loops as usize, "edge");
            paragraphs.push(rich![
                Rich::strong("Fusion:"),
                format!(
                    " the vertices of a cycle may be pulled into one. Each of its edges becomes \
                 a loop, worth 1. Here {edges} {} on cycles.",
                    words::one_or_many(loops as usize, "lies", "lie")
                )
            ]);
        }
        paragraphs.push(rich![
            Rich::strong("Colon:"),
            " the stalks and loops that stand on one vertex may be replaced by one stalk, whose \
             length is their nim-sum, ⊕. That adds in binary with no carrying, so equal stalks cancel. \
             The edge under that vertex makes it 1 longer, and so on down to the next fork."
        ]);
        let fork = |(vertex, values): &(u64, Vec<u64>)| {
            let below = values.iter().fold(0, |sum, value| sum ^ value) + 1;
            rich![
                format!("At vertex {vertex} that gives "),
                nim_sum_in_words(values),
                format!(", or {below} with the edge below.")
            ]
        };
        paragraphs.extend(forks.iter().take(FORKS_SHOWN).map(fork));
        paragraphs.extend((forks.len() > FORKS_SHOWN).then(|| "And so on down.".into()));
        let mut left = match stalks.len() {
            0 => Vec::new(),
            1 => vec![rich!["a stalk of ", stalks[0]]],
            _ => vec![rich![
                "stalks of ",
                words::list(words::shortened(stalks.iter().copied(), 8), "and")
            ]],
        };
        if ground_loops > 0 {
            left.push(words::count(ground_loops as usize, "loop").into());
            stalks.extend((0..ground_loops).map(|_| 1));
        }
        let left = if left.is_empty() { "nothing".into() } else { Rich::join(left, " and ") };
        paragraphs.push(rich![
            "On the ground, that leaves ",
            left,
            if ground_loops > 0 {
                ". A loop is worth 1, so the value is "
            } else {
                ". So the value is "
            },
            nim_sum_in_words(&stalks),
            "."
        ]);
        paragraphs
    }
}
