//! The opponent, the hints and the review, against brute force.

use proptest::prelude::*;

use super::brute_force::BruteForce;
use super::random::{seeded, small_position};
use super::{AllMoves, budget, position, solve};
use crate::game::{Move, Outcome, Position};
use crate::rules::CATALOG;
use crate::solve::Solver;
use crate::teach::{Dice, Game, Opponent, Review, Seat, hints};

/// The opponent takes `seat`, and the other side moves at random.
fn played(start: &Position, opponent: Opponent, seat: Seat, seed: u64) -> Game {
    let (mut game, dice, solver) =
        (Game::new(start), &mut Dice::new(seed, 0), &mut Solver::default());
    while game.winner().is_none() {
        let legal: Vec<Move> = game.now().all_moves().collect();
        let mv = if game.to_move() == seat {
            opponent.choose(game.now(), dice, solver, &budget()).unwrap().unwrap()
        } else {
            dice.pick(&legal)
        };
        assert!(legal.contains(&mv));
        game.play(mv);
    }
    game
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_perfect_opponent_wins_every_game_that_can_be_won(start in small_position(), seed: u64) {
        let seat = Seat::First.winner(BruteForce::default().outcome(&start));
        prop_assert_eq!(played(&start, Opponent::Perfect, seat, seed).winner(), Some(seat));
    }

    #[test]
    fn the_review_and_the_hints_are_true(start in small_position(), seed: u64) {
        let (game, mut brute) = (played(&start, Opponent::Careless, Seat::Second, seed), BruteForce::default());
        let review = Review::new(&game, &mut Solver::default(), &budget()).unwrap();
        let mut could_win = Vec::new();
        for index in 0..game.moves().len() {
            let (before, winning) = (game.after(index), brute.winning_moves(game.after(index)));
            prop_assert_eq!(review.outcomes[index], brute.outcome(game.after(index + 1)));
            let slipped = !winning.is_empty() && !winning.contains(&game.moves()[index]);
            prop_assert_eq!(review.better[index].as_ref().map(|(mv, _)| winning.contains(mv)), slipped.then_some(true));
            could_win.extend((!winning.is_empty() && Some(Seat::after(index)) != game.winner()).then_some(index));
            let [who, _, how] = hints(before, &solve(before));
            prop_assert!(who.to_string().contains(brute.outcome(before).position()));
            let hinted = how.phrases()[0].tag.as_ref().and_then(Move::from_tag);
            prop_assert_eq!(hinted.map(|mv| winning.contains(&mv)), (!winning.is_empty()).then_some(true));
        }
        prop_assert_eq!(review.turning_point, could_win.pop());
    }
}

#[test]
fn a_hint_in_nim_gives_the_simplest_reason() {
    for (text, reason) in [("0 5 0", "last counter"), ("3 5", "equal"), ("3 5 7", "nim-sum is 1")] {
        let start = position(text);
        assert!(hints(&start, &solve(&start))[2].to_string().contains(reason), "{text}");
    }
}

#[test]
fn it_wins_in_every_family_under_both_endings() {
    for (family, ending, seed) in itertools::iproduct!(CATALOG, ["", "misere "], 0..3) {
        let start = position(&format!("{ending}{}", family.example));
        let seat = Seat::First.winner(solve(&start).outcome());
        assert_eq!(played(&start, Opponent::Perfect, seat, seed).winner(), Some(seat), "{start}");
    }
}

#[test]
fn when_lost_it_makes_things_hard_and_a_careless_one_sometimes_loses() {
    let lost = position("6 6");
    let mv = Opponent::Perfect
        .choose(&lost, &mut Dice::new(0, 0), &mut Solver::default(), &budget())
        .unwrap()
        .unwrap();
    assert_eq!((solve(&lost).outcome(), mv.leaves[0].size()), (Outcome::P, 5));
    let wins = (0..40)
        .filter(|&seed| {
            played(&position("3 5 7"), Opponent::Careless, Seat::First, seed).winner()
                == Some(Seat::First)
        })
        .count();
    assert!((15..40).contains(&wins), "{wins}");
}

#[test]
fn the_pile_that_a_hint_names_has_a_one_in_the_odd_column() {
    // The first pile wins only by a move to a higher value.
    let start = position("sub{1,3,4}(7) + nim(2)");
    assert_eq!(solve(&start).winning_moves[0].part, 0);
    assert!(hints(&start, &solve(&start))[1].to_string().contains("pile 2. It has a 1"));
}
