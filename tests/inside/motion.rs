//! The figures between two figures.

use std::collections::HashMap;

use itertools::Itertools;
use kurbo::Size;
use proptest::prelude::*;

use super::random::{seeded, small_position};
use super::{budget, position};
use crate::draw::{Diagram, Grouping, TableInput};
use crate::figure::{Figure, Mark, Shape};
use crate::game::Position;
use crate::tests::Solver;
use crate::view::{PositionView, View};

fn drawn(start: Position, view: View) -> Option<Figure> {
    PositionView::new(start, view).figure(&mut Solver::default(), &budget()).ok()
}

#[test]
fn each_counter_goes_straight_to_its_bundle() {
    let [from, to] = [Grouping::Piles, Grouping::Bundles]
        .map(|grouping| drawn(position("3 5 7"), View::board(grouping)).unwrap());
    let discs = |figure: &Figure| {
        let disc = |mark: &Mark| match mark.shape {
            Shape::Disc { centre, .. } => Some((mark.key.unwrap(), (centre, mark.opacity))),
            _ => None,
        };
        figure.marks.iter().filter_map(disc).collect::<HashMap<_, _>>()
    };
    let [start, middle, end] = [&from, &Figure::between(&from, &to, 0.5), &to].map(discs);
    assert_eq!([start.len(), middle.len(), end.len()], [15; 3]);
    for (key, (centre, opacity)) in middle {
        assert!(centre.distance(start[&key].0.midpoint(end[&key].0)) < 1e-9 && opacity == 1.0);
    }
}

#[test]
fn only_what_a_move_takes_fades() {
    let table = |text| {
        Diagram::table(&position(text)).figure(Size::new(600.0, 300.0), &TableInput::default())
    };
    let between = Figure::between(&table("3 5 7"), &table("3 5 4"), 0.25);
    let discs = between.marks.iter().filter(|mark| matches!(mark.shape, Shape::Disc { .. }));
    assert_eq!(
        discs.map(|mark| mark.opacity).dedup_with_count().collect_vec(),
        [(12, 1.0), (3, 0.75)]
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn it_starts_at_one_figure_and_ends_at_the_other(a in small_position(), b in small_position()) {
        let [from, to] = [a, b].map(|start| drawn(start, View::default()).unwrap());
        let seen = |figure: &Figure| figure.marks.iter().filter(|mark| mark.opacity > 0.01).count();
        prop_assert_eq!(seen(&Figure::between(&from, &to, 0.0)), seen(&from));
        prop_assert_eq!(&Figure::between(&from, &to, 1.0), &to);
        prop_assert_eq!(&Figure::between(&from, &to, 0.5).spots, &to.spots);
        prop_assert_eq!(Figure::between(&to, &to, 0.3).marks.len(), seen(&to));
    }
}
