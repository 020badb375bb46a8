//! Clicking on a board makes its legal moves, and no others.

use std::collections::HashSet;

use proptest::prelude::*;

use super::random::{board, seeded, small_position};
use super::{AllMoves, position};
use crate::draw::{TableInput, Tabletop};
use crate::figure::{Mark, Shape, Tag};
use crate::game::{Move, Position};

const ROOM: kurbo::Size = kurbo::Size::new(700.0, 500.0);

fn reachable(position: &Position, hand: &TableInput, found: &mut HashSet<Move>) {
    found.extend(hand.move_so_far(position));
    let figure = Tabletop::new(position).figure(ROOM, hand);
    for spot in figure.spots.into_iter().filter(|spot| spot.active) {
        match spot.tag {
            Tag::Place { part, at } => {
                let places = hand.places.iter().copied().chain([at]).collect();
                reachable(position, &TableInput { part, places, ..hand.clone() }, found);
            }
            tag => found.extend(Move::from_tag(&tag)),
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn clicks_make_just_the_legal_moves(board in board(4)) {
        let (position, mut found) = (position(&board), HashSet::new());
        reachable(&position, &TableInput { is_playing: true, ..TableInput::default() }, &mut found);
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
        reachable(&position, &TableInput { is_playing: true, ..TableInput::default() }, &mut found);
        assert_eq!(found == position.all_moves().collect(), is_whole, "{text}");
        let figure = Tabletop::new(&position).figure(ROOM, &TableInput::default());
        let says_so = |mark: &Mark| matches!(&mark.shape, Shape::Label { text, .. } if text.starts_with("Only"));
        assert_eq!(figure.marks.iter().any(says_so), !is_whole, "{text}");
    }
}
