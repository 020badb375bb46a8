//! Where the vertices of drawn graphs and pictures have been put.

use std::collections::{BTreeMap, BTreeSet};

use kurbo::Point;

use super::{SketchDrawing, panels};
use crate::game::{Position, Sketch};

/// By the first part of each picture, each vertex's place from 0 to 1 across and down.
pub(crate) type Places = BTreeMap<usize, BTreeMap<String, [f64; 2]>>;

/// Moves and Undo only take lines away or bring them back, so the places hold for as long as every
/// line is one that they have seen.
#[derive(Clone, Debug, Default, PartialEq)]
struct Pins {
    places: BTreeMap<String, [f64; 2]>,
    lines: BTreeSet<(String, String)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Layouts(BTreeMap<usize, Pins>);

fn lines(sketch: &Sketch) -> impl Iterator<Item = (String, String)> {
    sketch
        .edges
        .iter()
        .map(|&(from, to)| (sketch.vertices[from].clone(), sketch.vertices[to].clone()))
}

fn sketches(position: &Position) -> impl Iterator<Item = (usize, Sketch)> {
    panels(position).into_iter().filter_map(|panel| {
        let parts = &position.parts()[panel.clone()];
        let states: Vec<_> = parts.iter().map(|part| part.state.clone()).collect();
        Some((panel.start, parts[0].rules.sketched()?.sketch(&states)))
    })
}

impl Layouts {
    /// Those of `places` that have a place for every vertex of a picture in `position`.
    pub(crate) fn new(position: &Position, places: &Places) -> Self {
        let pins = |(panel, sketch): (usize, Sketch)| {
            let place = |name: &String| Some((name.clone(), *places.get(&panel)?.get(name)?));
            let places = sketch.vertices.iter().map(place).collect::<Option<_>>()?;
            Some((panel, Pins { places, lines: lines(&sketch).collect() }))
        };
        Self(sketches(position).filter_map(pins).collect())
    }

    /// The places of the pictures in `position`, to a thousandth.
    pub(crate) fn places(&self, position: &Position) -> Places {
        let places = |(panel, sketch): (usize, Sketch)| {
            let rounded = |at: Point| [at.x, at.y].map(|share| (share * 1000.0).round() / 1000.0);
            let points = self.points(panel, &sketch)?.into_iter().map(rounded);
            Some((panel, sketch.vertices.into_iter().zip(points).collect()))
        };
        sketches(position).filter_map(places).collect()
    }

    pub(crate) fn points(&self, panel: usize, sketch: &Sketch) -> Option<Vec<Point>> {
        let pins = self
            .0
            .get(&panel)
            .filter(|pins| lines(sketch).all(|line| pins.lines.contains(&line)))?;
        sketch
            .vertices
            .iter()
            .map(|name| pins.places.get(name).map(|&[x, y]| Point::new(x, y)))
            .collect()
    }

    /// Puts the vertices where they were, or else remembers where they have been put.
    pub(crate) fn settle(&mut self, panel: usize, drawing: &mut SketchDrawing) {
        if let Some(points) = self.points(panel, &drawing.sketch) {
            return drawing.place(points);
        }
        self.forget(panel);
        self.allow(panel, &drawing.sketch);
        for (name, &point) in drawing.sketch.vertices.iter().zip(&drawing.points) {
            self.pin(panel, name, drawing.place_of(point));
        }
    }

    /// Lets the places stand although the picture now has these lines.
    pub(crate) fn allow(&mut self, panel: usize, sketch: &Sketch) {
        self.0.entry(panel).or_default().lines.extend(lines(sketch));
    }

    pub(crate) fn pin(&mut self, panel: usize, name: &str, place: Point) {
        self.0.entry(panel).or_default().places.insert(name.into(), [place.x, place.y]);
    }

    pub(crate) fn forget(&mut self, panel: usize) {
        self.0.remove(&panel);
    }
}
