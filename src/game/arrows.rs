//! Working backwards through a graph, which is given as the options of each vertex.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Ending, Outcome};

/// For each vertex, those that have an arrow to it.
pub(crate) fn reversed(options: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut sources = vec![Vec::new(); options.len()];
    for (from, options) in options.iter().enumerate() {
        options.iter().for_each(|&to| sources[to].push(from));
    }
    sources
}

/// The moves in the longest play from each vertex, or `None` where play can reach a cycle.
pub(crate) fn depths(options: &[Vec<usize>]) -> Vec<Option<usize>> {
    let (sources, mut depths) = (reversed(options), vec![None; options.len()]);
    let mut open: Vec<usize> = options.iter().map(Vec::len).collect();
    let mut ready: Vec<usize> = (0..options.len()).filter(|&vertex| open[vertex] == 0).collect();
    while let Some(vertex) = ready.pop() {
        let deepest = options[vertex].iter().filter_map(|&option| depths[option]).max();
        depths[vertex] = Some(deepest.map_or(0, |depth: usize| depth + 1));
        for &source in &sources[vertex] {
            open[source] -= 1;
            ready.extend((open[source] == 0).then_some(source));
        }
    }
    depths
}

/// Who wins, and in how many moves if the winner hurries and the loser delays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Remoteness {
    pub(crate) outcome: Outcome,
    pub(crate) moves: usize,
}

impl Remoteness {
    pub(crate) const DRAWN: Self = Self { outcome: Outcome::D, moves: usize::MAX };
}

/// Labels from the ends until what is left is drawn. A vertex that is `known` is given no options.
pub(crate) fn label_backwards(
    options: &[Vec<usize>],
    known: impl Fn(usize) -> Option<Remoteness>,
    ending: Ending,
) -> Vec<Remoteness> {
    let end = Remoteness { outcome: ending.at_the_end(), moves: 0 };
    let given = |vertex: usize| known(vertex).or(options[vertex].is_empty().then_some(end));
    let mut labels: Vec<Remoteness> =
        (0..options.len()).map(|vertex| given(vertex).unwrap_or(Remoteness::DRAWN)).collect();
    let decided = labels.iter().enumerate().filter(|(_, label)| !label.outcome.is_drawn());
    let mut next: BinaryHeap<_> = decided.map(|(at, label)| Reverse((label.moves, at))).collect();
    let (sources, mut open) = (reversed(options), options.iter().map(Vec::len).collect::<Vec<_>>());
    while let Some(Reverse((moves, vertex))) = next.pop() {
        let then = labels[vertex].outcome;
        for &source in &sources[vertex] {
            open[source] -= 1;
            if labels[source].outcome.is_drawn() && (then.is_p() || open[source] == 0) {
                labels[source] = Remoteness { outcome: then.other(), moves: moves + 1 };
                next.push(Reverse((moves + 1, source)));
            }
        }
    }
    labels
}
