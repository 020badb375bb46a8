//! The opponents, new positions, hints, the review and the quiz, against brute force.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;
use proptest::prelude::*;

use super::brute_force::BruteForce;
use super::random::{seeded, small_position};
use super::{AllMoves, examples_under_both_endings, position, solve};
use crate::explain::write_blocks;
use crate::game::{Move, Outcome, Played, Position};
use crate::rules::CATALOG;
use crate::solve::Solver;
use crate::teach::{Dice, Game, Opponent, Quiz, Review, Seat, deal, hints, strategy};

/// The opponent takes `seat`, and the other side moves at random.
fn played(start: &Position, opponent: Opponent, seat: Seat, seed: u64) -> Game {
    let (mut game, dice, solver) =
        (Game::new(start), &mut Dice::new(seed, 0), &mut Solver::default());
    while !game.is_over() {
        let legal: Vec<Move> = game.now().all_moves().collect();
        let mv = if game.to_move() == seat {
            opponent.choose(game.now(), dice, solver).unwrap().unwrap()
        } else {
            dice.pick(&legal)
        };
        assert!(legal.contains(&mv));
        game.play(Played::new(game.now(), mv));
    }
    game
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_perfect_opponent_wins_every_game_that_can_be_won(start in small_position(), seed: u64) {
        let seat = Seat::First.winner(BruteForce::default().outcome(&start)).unwrap();
        prop_assert_eq!(played(&start, Opponent::Perfect, seat, seed).winner(), Some(seat));
    }

    #[test]
    fn the_review_and_the_hints_are_true(start in small_position(), seed: u64) {
        let (game, mut brute) = (played(&start, Opponent::Careless, Seat::Second, seed), BruteForce::default());
        let review = Review::new(&game, &mut Solver::default()).unwrap();
        let mut could_win = Vec::new();
        for index in 0..game.moves().len() {
            let (before, winning) = (game.after(index), brute.winning_moves(game.after(index)));
            let slipped = !winning.is_empty() && !winning.contains(&game.moves()[index].mv);
            prop_assert_eq!(review.slips.contains(&index), slipped);
            could_win.extend((!winning.is_empty() && Some(Seat::after(index)) != game.winner()).then_some(index));
            let hints = hints(before, &solve(before), index == 0);
            prop_assert_eq!(hints.stages[0].to_string().starts_with("You can win"), !winning.is_empty());
            prop_assert_eq!(hints.winning.map(|mv| winning.contains(&mv)), (!winning.is_empty()).then_some(true));
            let words = hints.stages.iter().join(" ");
            prop_assert!(!["P-", "N-", " P ", " N ", "nim-sum", "⊕"].iter().any(|term| words.contains(term)), "{}", words);
        }
        prop_assert_eq!(review.turning_point(), could_win.pop());
    }

    #[test]
    fn endgame_takes_any_win_that_is_four_moves_off(start in small_position(), seed: u64) {
        prop_assume!(start.all_moves().count() <= 12);
        let mv = Opponent::Endgame.choose(&start, &mut Dice::new(seed, 0), &mut Solver::default()).unwrap();
        if let Some(mv) = mv.filter(|_| wins_within(&start, 4)) {
            prop_assert!(loses_within(&start.after(&mv), 3));
        }
    }

    #[test]
    fn a_quiz_is_marked_truly(start in small_position()) {
        let (quiz, mut brute) = (Quiz::new(&start, &mut Solver::default()).unwrap(), BruteForce::default());
        let good: BTreeSet<usize> = quiz.positions.iter().positions(|(position, _)| brute.outcome(position).is_p()).collect();
        prop_assert!(quiz.mark(&good).0);
        for (index, (position, reply)) in quiz.positions.iter().enumerate() {
            prop_assert!(reply.iter().all(|mv| brute.winning_moves(position).contains(mv)));
            prop_assert!(!quiz.mark(&(&good ^ &BTreeSet::from([index]))).0);
        }
    }
}

fn wins_within(position: &Position, moves: u32) -> bool {
    match position.is_over() {
        true => position.is_misere(),
        false => {
            moves > 0
                && position.all_moves().any(|mv| loses_within(&position.after(&mv), moves - 1))
        }
    }
}

fn loses_within(position: &Position, moves: u32) -> bool {
    match position.is_over() {
        true => !position.is_misere(),
        false => {
            moves > 0 && position.all_moves().all(|mv| wins_within(&position.after(&mv), moves - 1))
        }
    }
}

#[test]
fn a_hint_gives_the_simplest_reason() {
    for (text, reason) in
        [("0 5 0", "last move"), ("3 5", "copy"), ("kayles(7)", "copy"), ("3 5 7", "an answer")]
    {
        let start = position(text);
        let hints = hints(&start, &solve(&start), true);
        let leaves_pairs = text != "kayles(7)"
            || hints.winning.is_some_and(|mv| mv.leaves.len() == 2 && mv.leaves[0] == mv.leaves[1]);
        assert_eq!(hints.stages[2].to_string().contains(reason), leaves_pairs, "{text}");
    }
}

#[test]
fn it_wins_in_every_family_under_both_endings() {
    for (start, seed) in itertools::iproduct!(examples_under_both_endings(), 0..3) {
        let seat = Seat::First.winner(solve(&start).outcome()).unwrap();
        assert_eq!(played(&start, Opponent::Perfect, seat, seed).winner(), Some(seat), "{start}");
    }
}

fn choices(text: &str, opponent: Opponent) -> HashMap<String, usize> {
    let choice =
        |seed| opponent.choose(&position(text), &mut Dice::new(seed, 0), &mut Solver::default());
    (0..90).map(|seed| position(text).after(&choice(seed).unwrap().unwrap()).to_string()).counts()
}

#[test]
fn when_lost_the_perfect_opponent_varies_its_play_and_hides_the_win() {
    let takes = choices("sub{1..3}(20)", Opponent::Perfect);
    assert!(takes.len() == 3 && takes.values().all(|&count| count > 15), "{takes:?}");
    // To empty a pile would let the other player see two piles and make them equal.
    let moves = choices("2 5 7", Opponent::Perfect);
    let obvious: usize =
        moves.iter().filter(|(left, _)| left.contains('0')).map(|(_, count)| count).sum();
    assert!(moves.len() >= 6 && obvious <= 3, "{moves:?}");
    assert_eq!(
        choices("2 2", Opponent::Perfect).keys().filter(|left| left.contains('0')).count(),
        0
    );
}

#[test]
fn each_opponent_is_harder_than_the_one_before() {
    let wins = |opponent| {
        let games =
            (0..60).map(|seed| played(&position("sub{1..3}(21)"), opponent, Seat::First, seed));
        games.filter(|game| game.winner() == Some(Seat::First)).count()
    };
    let [dice, endgame, perfect] = Opponent::LADDER.map(wins);
    assert!(dice < 40 && dice < endgame && endgame < perfect && perfect == 60, "{dice} {endgame}");
    assert!((dice..60).contains(&wins(Opponent::Careless)));
    assert_eq!(choices("sub{1..3}(21)", Opponent::Endgame).len(), 3);
}

#[test]
fn a_new_position_is_of_the_same_game_and_as_often_won_by_either_player() {
    for like in examples_under_both_endings() {
        let (seeds, solver) = (if like.is_misere() { 0..2 } else { 0..24 }, &mut Solver::default());
        let dealt = seeds
            .filter_map(|seed| deal(&like, &mut Dice::new(seed, 0), solver).unwrap())
            .collect_vec();
        for fresh in &dealt {
            assert!(
                fresh.ending() == like.ending()
                    && fresh.parts().iter().all(|part| part.rules == like.parts()[0].rules)
            );
            assert!(position(&fresh.to_string()) == *fresh && *fresh != like && !fresh.is_over());
        }
        // One token on four vertices leaves nothing else to play.
        if !like.is_misere() && !like.to_string().starts_with("graph") {
            let lost = dealt.iter().filter(|fresh| solve(fresh).outcome() == Outcome::P).count();
            assert!(
                dealt.len() == 24 && (7..=17).contains(&lost),
                "{like}: {lost} of {}",
                dealt.len()
            );
            assert!(dealt.iter().unique().count() > 5, "{like}");
        }
    }
}

#[test]
fn the_secret_of_each_game_is_as_it_was_reviewed() {
    let others = [
        "sub{1..3}(21)",
        "misere sub{1..3}(21)",
        "sub{squares}(12)",
        "4 7",
        "misere 3 5 7",
        "kayles(4) + nim(2,3)",
        "misere kayles(5)",
    ];
    let secret = |text: &str| {
        let blocks = strategy(&position(text), &mut Solver::default()).unwrap();
        format!("{text}\n{}", write_blocks(&position(text), &blocks))
    };
    let all = CATALOG.iter().map(|family| family.example).chain(others).map(secret).join("\n");
    super::snapshots::assert_snapshot("secrets.txt", &all);
}

#[test]
fn the_pile_that_a_hint_names_has_a_one_in_the_odd_column() {
    // The first pile wins only by a move to a higher value.
    let start = position("sub{1,3,4}(7) + nim(2)");
    assert_eq!(solve(&start).winning_moves[0].part, 0);
    assert!(hints(&start, &solve(&start), true).stages[1].to_string().contains("pile 2"));
}
