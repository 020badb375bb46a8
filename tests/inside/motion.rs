//! The figures between two figures.

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;
use kurbo::{Point, Size};
use proptest::prelude::*;

use super::position;
use super::random::{seeded, small_position};
use crate::draw::{Grouping, Spread, TableInput, Tabletop};
use crate::figure::{Figure, Hue, Ink, Mark, Shape};
use crate::game::{Place, Position};
use crate::tests::Solver;
use crate::view::{PositionView, View};

fn drawn(start: Position, view: View) -> Option<Figure> {
    PositionView::new(start, view).figure(&mut Solver::default()).ok()
}

/// The middle and the strength of the topmost mark of each thing that is in this ink.
fn things(figure: &Figure, ink: Ink) -> HashMap<String, (Point, f64)> {
    let thing = |mark: &Mark| {
        let centre = match mark.shape {
            Shape::Disc { centre, fill, .. } if fill == ink => centre,
            Shape::Tile { rect, fill, .. } if fill == Some(ink) => rect.center(),
            _ => return None,
        };
        Some((
            format!("{:?}", mark.key?).split("stroke").next()?.to_owned(),
            (centre, mark.opacity),
        ))
    };
    figure.marks.iter().filter_map(thing).collect()
}

/// The table before and after the move that these places make.
fn around(text: &str, places: &[Place]) -> [Figure; 2] {
    let before = Spread::new(&position(text));
    let after = before.after(&before.now.parts()[0].gesture(places).unwrap().played(0).unwrap());
    [before, after].map(|spread| {
        Tabletop::of(&Arc::new(spread)).figure(Size::new(600.0, 300.0), &TableInput::default())
    })
}

const BLUE: Ink = Ink::Paint(Hue::Blue);
const TAKER: Point = Point::new(600.0, 400.0);

#[test]
fn each_counter_goes_straight_to_its_bundle() {
    let [from, to] = [Grouping::Piles, Grouping::Bundles]
        .map(|grouping| drawn(position("3 5 7"), View::board(grouping)).unwrap());
    let [start, middle, end] =
        [&from, &Figure::between(&from, &to, 0.5, None), &to].map(|figure| things(figure, BLUE));
    assert_eq!([start.len(), middle.len(), end.len()], [15; 3]);
    for (key, (centre, opacity)) in middle {
        assert!(centre.distance(start[&key].0.midpoint(end[&key].0)) < 1e-9 && opacity == 1.0);
    }
}

#[test]
fn what_is_taken_goes_to_the_taker_before_the_rest_close_up() {
    let [from, to] = around("9 5", &[[2, 0], [4, 0]]);
    let [start, early, late] =
        [0.0, 0.4, 0.85].map(|t| things(&Figure::between(&from, &to, t, Some(TAKER)), BLUE));
    let moved = |then: &HashMap<String, (Point, f64)>| {
        then.iter()
            .filter(|(key, (at, _))| start[*key].0.distance(*at) > 0.01)
            .map(|(key, _)| key.clone())
            .collect_vec()
    };
    assert_eq!((moved(&early).len(), early.len()), (3, 14));
    assert!(
        moved(&early)
            .iter()
            .all(|key| early[key].0.distance(TAKER) < start[key].0.distance(TAKER) * 0.6)
    );
    assert_eq!((moved(&late).len(), late.len()), (4, 11));
}

#[test]
fn a_coin_is_one_coin_all_the_way_to_its_square() {
    for (text, places) in [("nimble(2,2,5)", [[5, 0], [1, 0]]), ("sliding(2,7)", [[7, 0], [4, 0]])]
    {
        let [from, to] = around(text, &places);
        let [start, middle] =
            [0.0, 0.5].map(|t| things(&Figure::between(&from, &to, t, Some(TAKER)), Ink::Gold));
        assert!(
            middle.len() == things(&from, Ink::Gold).len()
                && middle.values().all(|&(_, opacity)| opacity == 1.0)
        );
        assert_eq!(
            middle.iter().filter(|(key, (at, _))| start[*key].0 != *at).count(),
            1,
            "{text}"
        );
    }
}

#[test]
fn a_coin_shows_one_face_at_a_time_and_a_cut_branch_falls() {
    let [from, to] = around("turtles(H)", &[[0, 0]]);
    let faces = |t| {
        [Ink::Gold, Ink::Silver]
            .map(|ink| things(&Figure::between(&from, &to, t, Some(TAKER)), ink).len())
    };
    assert_eq!([0.3, 0.7].map(faces), [[1, 0], [0, 1]]);

    let [from, to] = around("hackenbush(0-1,1-2)", &[[1, 0]]);
    let heights = |t| {
        let stem = |mark: Mark| match mark.shape {
            Shape::Curve { curve, pen } if pen.ink == Ink::Stem => {
                Some(curve.p0.midpoint(curve.p3).y)
            }
            _ => None,
        };
        Figure::between(&from, &to, t, Some(TAKER)).marks.into_iter().filter_map(stem).collect_vec()
    };
    assert!(heights(0.4)[0] == heights(0.0)[0] && heights(0.4)[1] > heights(0.0)[1] + 20.0);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn it_starts_at_one_figure_and_ends_at_the_other(a in small_position(), b in small_position()) {
        let [from, to] = [a, b].map(|start| drawn(start, View::default()).unwrap());
        let seen = |figure: &Figure| figure.marks.iter().filter(|mark| mark.opacity > 0.01).count();
        prop_assert_eq!(seen(&Figure::between(&from, &to, 0.0, None)), seen(&from));
        prop_assert_eq!(&Figure::between(&from, &to, 1.0, None), &to);
        prop_assert_eq!(&Figure::between(&from, &to, 0.5, None).spots, &to.spots);
        prop_assert_eq!(Figure::between(&to, &to, 0.3, None).marks.len(), seen(&to));
    }
}
