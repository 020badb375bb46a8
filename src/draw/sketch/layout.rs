//! Where the vertices of a sketch go until someone moves them, from 0 to 1 across and down.

use std::collections::VecDeque;

use itertools::Itertools;
use kurbo::{Affine, Point, Rect, Size, Vec2};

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

/// The longest path to each vertex, leaving out the arrows that close a cycle.
fn ranks(sketch: &Sketch) -> Vec<usize> {
    let count = sketch.vertices.len();
    let mut options = vec![Vec::new(); count];
    sketch.edges.iter().for_each(|&(from, to)| options[from].push(to));
    let (mut tried, mut is_met, mut finished) = (vec![0; count], vec![false; count], Vec::new());
    for root in 0..count {
        let mut path =
            Vec::from_iter((!std::mem::replace(&mut is_met[root], true)).then_some(root));
        while let Some(&vertex) = path.last() {
            match options[vertex].get(tried[vertex]) {
                Some(&next) => {
                    path.extend((!std::mem::replace(&mut is_met[next], true)).then_some(next))
                }
                None => finished.extend(path.pop()),
            }
            tried[vertex] += 1;
        }
    }
    let (mut ranks, mut is_placed) = (vec![0; count], vec![false; count]);
    for &from in finished.iter().rev() {
        is_placed[from] = true;
        for &to in options[from].iter().filter(|&&to| !is_placed[to]) {
            ranks[to] = ranks[to].max(ranks[from] + 1);
        }
    }
    ranks
}

/// Layers by longest path, so that arrows point to the right. A chain zigzags, or its
/// shortcuts would all lie on top of it.
pub(super) fn layered(sketch: &Sketch, step: f64) -> Vec<Point> {
    let count = sketch.vertices.len();
    let ranks = ranks(sketch);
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

/// The fewest edges between each two vertices, if any path joins them.
pub(super) fn distances(sketch: &Sketch) -> Vec<Vec<Option<usize>>> {
    let mut neighbours = vec![Vec::new(); sketch.vertices.len()];
    for &(a, b) in &sketch.edges {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let from = |start: usize| {
        let mut found = vec![None; neighbours.len()];
        let mut waiting = VecDeque::from([(start, 0)]);
        while let Some((vertex, steps)) = waiting.pop_front() {
            if found[vertex].is_none() {
                found[vertex] = Some(steps);
                waiting.extend(neighbours[vertex].iter().map(|&next| (next, steps + 1)));
            }
        }
        found
    };
    (0..neighbours.len()).map(from).collect()
}

/// Vertices about as far apart as the paths between them are long (stress majorisation), lying
/// along a field of this size, with no edge much longer than `longest`.
pub(super) fn relaxed(sketch: &Sketch, field: Size, longest: f64) -> Vec<Point> {
    let (distances, count) = (distances(sketch), sketch.vertices.len());
    let apart = 1.5 + (count as f64).sqrt() / 2.0;
    // An uneven ring, so that no symmetry holds two vertices on one spot.
    let on_ring = |vertex: usize| {
        let angle = std::f64::consts::TAU * vertex as f64 / count as f64;
        (Vec2::from_angle(angle) * (apart + (vertex * vertex % 7) as f64 / 20.0)).to_point()
    };
    let mut points = (0..count).map(on_ring).collect_vec();
    for vertex in (0..count).cycle().take(count * (2_000 / count.max(1)).clamp(12, 80)) {
        let (mut sum, mut weights) = (Vec2::ZERO, 0.0);
        for other in (0..count).filter(|&other| other != vertex) {
            let away = points[vertex] - points[other];
            let length = away.hypot().max(0.01);
            // Parts that are not joined need only keep clear of each other.
            let wanted =
                distances[vertex][other].map_or(length.clamp(1.3, apart), |steps| steps as f64);
            let weight = wanted.powi(-2);
            sum += (points[other].to_vec2() + away * (wanted / length)) * weight;
            weights += weight;
        }
        if weights > 0.0 {
            points[vertex] = (sum / weights).to_point();
        }
    }
    let spans = points.iter().array_combinations().map(|[&a, &b]| b - a);
    let widest = spans.max_by(|a, b| a.hypot2().total_cmp(&b.hypot2())).unwrap_or_default();
    let upright = if field.height > field.width { std::f64::consts::FRAC_PI_2 } else { 0.0 };
    let turned =
        points.iter().map(|&point| Affine::rotate(upright - widest.atan2()) * point).collect_vec();
    let bounds = turned.iter().map(|&at| Rect::from_points(at, at)).reduce(|a, b| a.union(b));
    let bounds = bounds.unwrap_or_default();
    let share = |offset: f64, span: f64, room: f64| {
        0.5 + offset * (longest / room.max(1.0)).min(1.0 / span.max(0.01))
    };
    let placed = |point: Point| {
        let offset = point - bounds.center();
        Point::new(
            share(offset.x, bounds.width(), field.width),
            share(offset.y, bounds.height(), field.height),
        )
    };
    turned.into_iter().map(placed).collect()
}
