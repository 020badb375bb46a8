//! Choosing places on the table makes its legal moves, and no others.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use itertools::Itertools;
use kurbo::Point;
use proptest::prelude::*;

use super::random::{board, seeded, small_position};
use super::{AllMoves, position};
use crate::draw::{Spread, TableInput, Tabletop};
use crate::figure::{Ink, Mark, Shape, Tag};
use crate::game::{Move, Position};

const ROOM: kurbo::Size = kurbo::Size::new(700.0, 500.0);

fn reachable(position: &Position, hand: &TableInput, found: &mut HashSet<Move>) {
    let figure = Tabletop::new(position).figure(ROOM, hand);
    for spot in figure.spots.into_iter().filter(|spot| spot.active) {
        let Tag::Place { part, at } = spot.tag else { panic!("{:?} is no place", spot.tag) };
        let (places, gesture) = hand.with(position, part, at).unwrap();
        // A drag goes on from any piece of a pile.
        let goes_on =
            gesture.can_go_on || (position.parts()[part].rules.is_pile() && places.len() == 1);
        let is_longer = places.len() > hand.places.len();
        found.extend(gesture.played(part).map(|played| played.mv).map(|mut mv| {
            mv.leaves.sort();
            mv
        }));
        // Runs are found from their two ends, so longer lists add nothing but time.
        if goes_on && is_longer && (places.len() < 2 || !position.parts()[part].rules.is_pile()) {
            reachable(position, &TableInput { part, places, ..hand.clone() }, found);
        }
    }
}

fn playing() -> TableInput {
    TableInput { is_playing: true, ..TableInput::default() }
}

#[test]
fn a_piece_that_the_first_choice_brought_along_is_counted_and_does_not_end_the_move() {
    let pile = position("sub{2,3,4}(9)").parts()[0].clone();
    let chosen = |pieces: &[u64]| {
        let gesture = pile.gesture(&pieces.iter().map(|&piece| [piece, 0]).collect_vec()).unwrap();
        (gesture.pieces, gesture.can_go_on)
    };
    assert_eq!(
        [chosen(&[8]), chosen(&[8, 7]), chosen(&[8, 7, 6])],
        [(7..9, true), (7..9, true), (6..9, true)]
    );
    assert_eq!(chosen(&[8, 8]), (7..9, false));
}

#[test]
fn every_piece_of_a_pile_starts_a_move_and_every_move_can_be_made() {
    let games = [
        "nim",
        "sub{1..3}",
        "sub{2,5}",
        "allbut{1}",
        "kayles",
        "dawson-chess",
        "dawson-kayles",
        "officers",
        "lasker",
        "grundy",
    ];
    for (game, size) in itertools::iproduct!(games, 1..12) {
        let (position, mut found) = (position(&format!("{game}({size})")), HashSet::new());
        reachable(&position, &playing(), &mut found);
        let pile = &position.parts()[0];
        // The buttons that follow a choice in a row.
        let offered = (0..size).flat_map(|piece| pile.gestures_at(piece));
        found.extend(offered.map(|gesture| Move {
            part: 0,
            leaves: gesture.leaves.unwrap().into_iter().sorted().collect(),
        }));
        assert_eq!(found, position.all_moves().collect(), "{position}");
        if !found.is_empty() && game != "grundy" {
            let takes_it = |piece| {
                pile.gesture(&[[piece, 0]]).is_some_and(|gesture| gesture.pieces.contains(&piece))
            };
            assert!((0..size).all(takes_it), "{position}");
        }
    }
}

/// The middle of each piece, by which piece it is.
fn pieces(spread: &Spread) -> HashMap<String, Point> {
    let figure = Tabletop::of(&Arc::new(spread.clone())).figure(ROOM, &TableInput::default());
    let head = |mark: &Mark| match mark.shape {
        Shape::Disc { centre, fill: Ink::Ivory, .. } => Some((format!("{:?}", mark.key), centre)),
        _ => None,
    };
    figure.marks.iter().filter_map(head).collect()
}

#[test]
fn a_row_is_never_broken_and_its_pins_stay_where_they_stood() {
    let mut spread = Spread::new(&position("kayles(60)"));
    let before = pieces(&spread);
    assert!(before.len() == 60 && before.values().map(|at| at.y.round()).all_equal());
    for (part, first, last, left) in [(0, 4, 5, 58), (1, 0, 0, 57), (1, 20, 20, 56), (0, 3, 3, 55)]
    {
        let gesture = spread.now.parts()[part].gesture(&[[first, 0], [last, 0]]).unwrap();
        spread = spread.after(&gesture.played(part).unwrap());
        let now = pieces(&spread);
        assert!(now.len() == left && now.iter().all(|(pin, at)| before[pin] == *at));
    }
    assert_eq!(spread.now.to_string(), "kayles(3,20,32)");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn clicks_make_just_the_legal_moves(board in board(4)) {
        let (position, mut found) = (position(&board), HashSet::new());
        reachable(&position, &playing(), &mut found);
        // Two tokens on one vertex make the same moves, and a click moves the first.
        let is_first = |mv: &Move| !position.parts()[..mv.part].contains(&position.parts()[mv.part]);
        prop_assert_eq!(found, position.all_moves().filter(is_first).collect());
    }

    #[test]
    fn a_move_is_allowed_just_when_it_is_listed(position in small_position()) {
        let legal: Vec<Move> = position.all_moves().collect();
        let twice = legal.iter().filter(|mv| mv.leaves.len() == 1).flat_map(|mv| {
            let after = position.after(mv);
            after.all_moves().filter(|next| next.part == mv.part).collect::<Vec<_>>()
        });
        let standing = position.parts().iter().enumerate().map(|(index, part)| Move { part: index, leaves: part.state.clone().alone() });
        for mv in legal.iter().cloned().chain(twice).chain(standing) {
            prop_assert_eq!(position.allows(&mv), legal.contains(&mv), "{:?}", mv);
        }
    }
}

#[test]
fn a_queen_has_all_her_moves_or_the_board_says_that_it_is_cut() {
    for (text, is_whole) in
        [("wythoff(20,50)", true), ("wythoff(60,3)", true), ("wythoff(20,500)", false)]
    {
        let (position, mut found) = (position(text), HashSet::new());
        reachable(&position, &playing(), &mut found);
        assert_eq!(found == position.all_moves().collect(), is_whole, "{text}");
        let figure = Tabletop::new(&position).figure(ROOM, &TableInput::default());
        let says_so = |mark: &Mark| matches!(&mark.shape, Shape::Label { text, .. } if text.starts_with("Only"));
        assert_eq!(figure.marks.iter().any(says_so), !is_whole, "{text}");
    }
}
