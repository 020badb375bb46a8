//! Where the vertices of a sketch go until someone moves them, from 0 to 1 across and down.

use std::collections::VecDeque;

use itertools::Itertools;
use kurbo::Point;

use crate::game::Sketch;

/// Spreads `count` things evenly from 0 to 1, closer together when they are few.
fn spread(index: f64, count: usize, most: f64) -> f64 {
    0.5 + (index - (count as f64 - 1.0) / 2.0) * (1.0 / (count as f64 - 1.0).max(1.0)).min(most)
}

/// A tree of shortest paths from the ground, with each fork over the middle of its tips.
pub(super) fn growing(sketch: &Sketch, step: f64) -> Vec<Point> {
    let count = sketch.vertices.len();
    let (mut heights, mut branches) = (vec![None; count], vec![Vec::new(); count]);
    heights[0] = Some(0usize);
    let mut waiting = VecDeque::from([(0, 0)]);
    while let Some((vertex, height)) = waiting.pop_front() {
        for other in sketch
            .edges
            .iter()
            .filter_map(|&(a, b)| if a == vertex { Some(b) } else { (b == vertex).then_some(a) })
        {
            if heights[other].is_none() {
                heights[other] = Some(height + 1);
                branches[vertex].push(other);
                waiting.push_back((other, height + 1));
            }
        }
    }
    fn line_up(vertex: usize, branches: &[Vec<usize>], tips: &mut usize, slots: &mut [f64]) {
        let first = *tips;
        for &branch in &branches[vertex] {
            line_up(branch, branches, tips, slots);
        }
        *tips += usize::from(branches[vertex].is_empty());
        slots[vertex] = (first + *tips - 1) as f64 / 2.0;
    }
    let (mut tips, mut slots) = (0, vec![0.0; count]);
    line_up(0, &branches, &mut tips, &mut slots);
    let tallest = heights.iter().flatten().copied().fold(2, usize::max) as f64 + 0.1;
    (0..count)
        .map(|vertex| {
            Point::new(
                spread(slots[vertex], tips, step),
                1.0 - heights[vertex].unwrap_or(0) as f64 / tallest,
            )
        })
        .collect()
}

/// Layers by longest path, so that every arrow points to the right. A chain zigzags, or its
/// shortcuts would all lie on top of it.
pub(super) fn layered(sketch: &Sketch, step: f64) -> Vec<Point> {
    let count = sketch.vertices.len();
    let mut ranks = vec![0usize; count];
    for _ in 0..count {
        for &(from, to) in &sketch.edges {
            ranks[to] = ranks[to].max(ranks[from] + 1);
        }
    }
    let layers = ranks.iter().max().map_or(1, |last| last + 1);
    let is_chain = layers == count && sketch.edges.len() >= count;
    let mut points = vec![Point::ZERO; count];
    for rank in 0..layers {
        let pull = |vertex: usize| {
            let above = sketch
                .edges
                .iter()
                .filter(|edge| edge.1 == vertex)
                .map(|edge| points[edge.0].y)
                .collect_vec();
            above.iter().sum::<f64>() / above.len().max(1) as f64
        };
        let layer = (0..count)
            .filter(|&vertex| ranks[vertex] == rank)
            .sorted_by(|&a, &b| pull(a).total_cmp(&pull(b)))
            .collect_vec();
        for (slot, &vertex) in layer.iter().enumerate() {
            let y = if is_chain {
                0.15 + 0.7 * (rank % 2) as f64
            } else {
                spread(slot as f64, layer.len(), 0.6)
            };
            points[vertex] = Point::new(spread(rank as f64, layers, step), y);
        }
    }
    points
}
