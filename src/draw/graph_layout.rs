//! Where a game graph's nodes and arrows go.
//!
//! A general layered layout routes each long arrow through every layer that it crosses. Game graphs
//! are mostly long arrows, so that fills them with bends. Here each arrow is one gentle arc.

use std::f64::consts::TAU;

use itertools::Itertools;
use kurbo::{CubicBez, ParamCurve, Point, QuadBez, Rect, Size, Vec2};

use crate::analysis::Graph;
use crate::figure::Type;

const NODE_HEIGHT: f64 = 28.0;
pub(super) const NAME_SIZE: f64 = 14.0;
/// The room between layers, and between neighbours in a layer, that keeps arrows readable.
const LAYER_GAP: f64 = 22.0;
const SIDE_GAP: f64 = 16.0;
/// Room for the labels that hang off the corners of the nodes.
const MARGIN: f64 = 10.0;
const SMALLEST_SCALE: f64 = 0.8;
const LARGEST_SCALE: f64 = 1.6;
/// How far an arc may bow out, as a share of its length.
const BOWS: [f64; 7] = [0.0, 0.06, 0.11, 0.16, 0.22, 0.29, 0.37];

#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub(super) scale: f64,
    pub(super) nodes: Vec<Rect>,
    /// Where a node's label hangs, as a share of the way from its centre to its edges.
    pub(super) badge: Vec2,
    /// From, to, and the curve between their edges.
    pub(super) arrows: Vec<(usize, usize, CubicBez)>,
}

pub(super) fn badge_at(node: Rect, badge: Vec2) -> Point {
    node.center() + Vec2::new(badge.x * node.width(), badge.y * node.height()) / 2.0
}

fn size_for(name: &str) -> Size {
    Size::new((Type::width(name, NAME_SIZE) + 20.0).max(NODE_HEIGHT), NODE_HEIGHT)
}

/// The size that every node's name fits in.
fn node_size(graph: &Graph) -> Size {
    graph.nodes.iter().map(|node| size_for(&node.name)).fold(Size::ZERO, Size::max)
}

/// From the start on: by longest play, or where there is a cycle by the fewest moves from the start.
fn layers(graph: &Graph) -> Vec<Vec<usize>> {
    if let Some(depths) = graph.depths() {
        let layer = |depth: usize| depths.iter().positions(|&it| it == depth).collect();
        return (0..=depths[graph.start()]).rev().map(layer).collect();
    }
    let mut is_placed = vec![false; graph.nodes.len()];
    is_placed[graph.start()] = true;
    let next = |layer: &Vec<usize>| {
        let options = layer.iter().flat_map(|&node| &graph.nodes[node].options).copied();
        let new =
            options.filter(|&node| !std::mem::replace(&mut is_placed[node], true)).collect_vec();
        (!new.is_empty()).then_some(new)
    };
    std::iter::successors(Some(vec![graph.start()]), next).collect()
}

/// In layers, across or down as fits best, or `None` if neither would be readable.
pub(super) fn in_layers(graph: &Graph, room: Size) -> Option<Layout> {
    let mut layers = layers(graph);
    let count = layers.len() as f64;
    let widest = layers.iter().map(Vec::len).max().unwrap_or(1) as f64;

    // Downward layouts are worked out across, and then mirrored in the diagonal.
    let turned =
        |size: Size, down: bool| if down { Size::new(size.height, size.width) } else { size };
    let inner = room - Size::new(2.0 * MARGIN, 2.0 * MARGIN);
    let scale_for = |down: bool| {
        let (node, inner) = (turned(node_size(graph), down), turned(inner, down));
        let along = inner.width / (count * (node.width + LAYER_GAP) - LAYER_GAP);
        along.min(inner.height / (widest * (node.height + SIDE_GAP)))
    };
    let down = scale_for(true) > scale_for(false) * 1.15;
    let spare = scale_for(down);
    if spare < SMALLEST_SCALE {
        return None;
    }
    // Spare room goes to the arrows first.
    let scale = spare.min((spare * 0.75).clamp(1.0, LARGEST_SCALE));
    let (node, inner) = (turned(node_size(graph) * scale, down), turned(inner, down));
    let layer_step =
        ((inner.width - node.width) / (count - 1.0).max(1.0)).min(node.width + 110.0 * scale);
    let side_step = (inner.height / (widest + 0.1)).min(node.height + 150.0 * scale);

    let place = |layers: &[Vec<usize>]| {
        let mut centres = vec![Point::ZERO; graph.nodes.len()];
        for (rank, layer) in layers.iter().enumerate() {
            for (slot, &index) in layer.iter().enumerate() {
                let along = (rank as f64 - (count - 1.0) / 2.0) * layer_step;
                let aside = (slot as f64 - (layer.len() as f64 - 1.0) / 2.0) * side_step;
                let offset = if down { Vec2::new(aside, along) } else { Vec2::new(along, aside) };
                centres[index] = room.to_rect().center() + offset;
            }
        }
        centres
    };
    untangle(graph, &mut layers, place);
    // On the side that arrows use least.
    let badge = if down { Vec2::new(1.1, 0.0) } else { Vec2::new(0.0, -1.15) };
    Some(routed(graph, &place(&layers), scale, badge, room))
}

/// Swaps neighbours in each layer for as long as that shortens the arrows.
fn untangle(graph: &Graph, layers: &mut [Vec<usize>], place: impl Fn(&[Vec<usize>]) -> Vec<Point>) {
    let strain = |layers: &[Vec<usize>]| {
        let centres = place(layers);
        arrows(graph).map(|(from, to)| centres[from].distance_squared(centres[to])).sum::<f64>()
    };
    let mut least = strain(layers);
    loop {
        let before = least;
        for rank in 0..layers.len() {
            for slot in 1..layers[rank].len() {
                layers[rank].swap(slot - 1, slot);
                match strain(layers) {
                    now if now < least - 1.0 => least = now,
                    _ => layers[rank].swap(slot - 1, slot),
                }
            }
        }
        if least == before {
            return;
        }
    }
}

/// The start in the middle and its options round it, or `None` if they would touch.
pub(super) fn in_a_ring(graph: &Graph, room: Size) -> Option<Layout> {
    let scale = (room.height / 300.0).min(room.width / 480.0).clamp(0.9, 1.4);
    let node = node_size(graph) * scale;
    let radii = ((room - node) / 2.0).to_vec2() - Vec2::new(MARGIN, MARGIN);
    let middle = room.to_rect().center();
    let start = Rect::from_center_size(middle, size_for(&graph.nodes[graph.start()].name) * scale);
    // The ring begins on the left, or at the top if the start leaves no room there.
    let first = if radii.x < (start.width() + node.width) / 2.0 + 12.0 { 0.25 } else { 0.0 };
    let at = |turn: f64| {
        let (sin, cos) = ((first + turn) * TAU).sin_cos();
        Vec2::new(-radii.x * cos, -radii.y * sin)
    };

    // Equal steps when measured in nodes, so that the gaps look the same all the way round.
    const SAMPLES: usize = 240;
    let room_for_one = node + Size::new(12.0, 10.0);
    let mut walked = vec![0.0];
    for sample in 0..SAMPLES {
        let step = at((sample + 1) as f64 / SAMPLES as f64) - at(sample as f64 / SAMPLES as f64);
        walked.push(
            walked[sample]
                + (step.x / room_for_one.width).abs().max((step.y / room_for_one.height).abs()),
        );
    }
    let options = graph.start();
    if options > 1 && walked[SAMPLES] < options as f64 * 1.05 {
        return None;
    }
    let on_ring = (0..options).map(|option| {
        let sample = walked
            .partition_point(|&length| length < walked[SAMPLES] * option as f64 / options as f64);
        middle + at(sample as f64 / SAMPLES as f64)
    });

    let nodes =
        on_ring.map(|centre| Rect::from_center_size(centre, node)).chain([start]).collect_vec();
    if options > 1 && nodes[..options].iter().any(|node| node.overlaps(start)) {
        return None;
    }
    let arrows =
        arrows(graph).map(|(from, to)| (from, to, arc(nodes[from], nodes[to], 0.0))).collect();
    Some(Layout { scale, nodes, badge: Vec2::new(0.85, -1.0), arrows })
}

fn arrows(graph: &Graph) -> impl Iterator<Item = (usize, usize)> {
    graph
        .nodes
        .iter()
        .enumerate()
        .flat_map(|(from, node)| node.options.iter().map(move |&to| (from, to)))
}

/// Gives each arrow, shortest first, the flattest arc that keeps clear of nodes and arrowheads.
fn routed(graph: &Graph, centres: &[Point], scale: f64, badge: Vec2, room: Size) -> Layout {
    let node = node_size(graph) * scale;
    let nodes = centres.iter().map(|&centre| Rect::from_center_size(centre, node)).collect_vec();
    let with_badge = |&rect: &Rect| {
        rect.inflate(6.0, 6.0)
            .union(Rect::from_center_size(badge_at(rect, badge), (22.0 * scale, 22.0 * scale)))
    };
    let obstacles = nodes.iter().map(with_badge).collect_vec();
    let length = |&(from, to): &(usize, usize)| centres[from].distance(centres[to]) as u32;
    let mut routed: Vec<(usize, usize, CubicBez)> = Vec::new();
    for (from, to) in arrows(graph).sorted_by_key(length) {
        if from == to {
            routed.push((from, to, circuit(nodes[from], badge)));
            continue;
        }
        // Arrows that join two nodes both ways must each bow to their own side.
        let has_twin = graph.nodes[to].options.contains(&from);
        // Within a layer, a straight arrow would end under a label.
        let least_bow = match (centres[to] - centres[from]).cross(badge).abs() < 1.0 {
            true => 0.25,
            false => 0.1 * f64::from(has_twin),
        };
        let samples = (length(&(from, to)) / 14).clamp(4, 40);
        let trouble = |curve: &CubicBez| {
            let points = (1..samples).map(|i| curve.eval(f64::from(i) / f64::from(samples)));
            let blocked = |point: &Point| {
                let hits = |(index, rect): (usize, &Rect)| {
                    index != from && index != to && rect.contains(*point)
                };
                !room.to_rect().contains(*point) || obstacles.iter().enumerate().any(hits)
            };
            let crowded =
                routed.iter().filter(|(_, _, other)| other.p3.distance(curve.p3) < 7.0).count();
            points.filter(blocked).count() as f64 + crowded as f64 * 0.15
        };
        let mut best = (f64::INFINITY, arc(nodes[from], nodes[to], 0.0));
        let bows = BOWS.into_iter().flat_map(|bow| [bow, -bow]).skip(1);
        for bow in bows.filter(|&bow| bow.abs() >= least_bow && (!has_twin || bow > 0.0)) {
            if best.0 <= bow.abs() {
                break;
            }
            let curve = arc(nodes[from], nodes[to], bow);
            // Between equals, bow away from the middle, where there is more room.
            let cost = trouble(&curve)
                + bow.abs()
                + 1e-3 / (1.0 + curve.eval(0.5).distance(room.to_rect().center()));
            if cost < best.0 {
                best = (cost, curve);
            }
        }
        routed.push((from, to, best.1));
    }
    Layout { scale, nodes, badge, arrows: routed }
}

/// An arrow from a node to itself, on the side away from its label.
fn circuit(node: Rect, badge: Vec2) -> CubicBez {
    let (edge, out) = (badge_at(node, -badge.normalize()), -badge.normalize() * node.height());
    let aside = out.turn_90();
    let [from, to] = [edge + aside * 0.22, edge - aside * 0.22];
    CubicBez::new(from, from + out * 0.9 + aside * 0.5, to + out * 0.9 - aside * 0.5, to)
}

/// An arc from the edge of one node to the edge of another.
fn arc(from: Rect, to: Rect, bow: f64) -> CubicBez {
    let chord = to.center() - from.center();
    let control = from.center().midpoint(to.center()) + chord.turn_90() * 2.0 * bow;
    let whole = QuadBez::new(from.center(), control, to.center()).raise();
    // Nodes are pills, so a point is inside one when it is near enough to the pill's spine.
    let crossing = |node: Rect, mut inside: f64| {
        let spine = (node.width() - node.height()) / 2.0;
        let mut outside = 0.5;
        for _ in 0..10 {
            let t = f64::midpoint(inside, outside);
            let offset = whole.eval(t) - node.center();
            let distance = (offset.x.abs() - spine).max(0.0).hypot(offset.y);
            if distance < node.height() / 2.0 + 2.0 { inside = t } else { outside = t }
        }
        outside
    };
    whole.subsegment(crossing(from, 0.0)..crossing(to, 1.0))
}
