use itertools::iproduct;

use super::*;
use crate::game::Move;
use crate::teach::{Change, Learner, Opponent, Side, Terms};
use crate::tests::position;

fn puzzle() -> Terms {
    Terms {
        puzzle: Some("p/1".into()),
        must_win: true,
        ..Terms::fixed(Seat::First, Opponent::Perfect)
    }
}

#[test]
fn a_win_is_never_lost_and_earns_just_what_was_done() {
    let coached = Terms { is_coached: true, puzzle: None, ..puzzle() };
    let all_terms = [
        Terms::FREE,
        puzzle(),
        coached,
        Terms { seat: None, ..Terms::fixed(Seat::First, Opponent::Friend) },
    ];
    let starts = [
        "sub{1,2}(7)",
        "1 2 4",
        "misere 2 3",
        "kayles(4)",
        "chomp(3,2)",
        "graph{a>b, b>a, b>c}(b)",
    ];
    let (mut wins, mut claims) = (0, 0);

    for (seed, (terms, start)) in (0..).zip(iproduct!(all_terms, starts.map(position))) {
        let (dice, solver) = (&mut Dice::new(seed, 0), &mut Solver::default());
        let mut game = Match::new(&start, terms.clone());
        let mut has_won = false;

        for second in 0..120 {
            let _ = game.consult(&mut Slow { solver, dice }, &Cover::OFF);
            let (event, before) = (event_of_a_match(&game, solver, dice), game.saved());
            let is_allowed = game.allows(&event);
            game.apply(event.clone(), second.into());
            assert!(is_allowed || game.saved() == before, "{event:?} was greyed out");

            has_won |= game.is_won();
            wins += usize::from(game.is_won());
            assert_eq!(game.best_result() == Some(true), has_won, "{start}");
            assert!(terms.seat.is_none_or(|seat| seat == game.seat()));

            match game.claim(&Learner::default()) {
                Some(Change::Solved { stars, .. }) => assert_eq!(Some(stars), game.stars()),
                Some(_) => assert!(
                    game.is_free() && game.winner() == Some(Side::Near) && !game.was_helped()
                ),
                None => continue,
            }
            claims += 1;
            assert_eq!(game.claim(&Learner::default()), None, "a win is claimed once");
        }

        let resumed = Match::resumed(&start, terms, through_a_file(&game.saved()).as_ref());
        let seen = |game: &Match| {
            (game.now().clone(), game.seat(), game.score(), game.best_result(), game.stars())
        };
        assert_eq!(seen(&resumed), seen(&game), "{start}");
    }
    assert!(wins > 100 && claims > 20, "{wins} wins, and {claims} claims");
}

/// A match, and a clock that goes on by a second with each event.
struct Table(Match, f64);

impl Table {
    fn send(&mut self, event: MatchEvent) {
        self.1 += 1.0;
        for event in [event, MatchEvent::ComputerMoves] {
            consult(&mut self.0, &mut Solver::default());
            self.0.apply(event, self.1);
        }
    }

    fn leave(&mut self, size: u64) {
        self.send(MatchEvent::Move(Played::new(self.0.now(), Move::to_size(0, size))));
    }
}

#[test]
fn each_go_at_a_puzzle_starts_with_three_stars_to_be_had() {
    let mut table = Table(Match::new(&position("sub{1,2}(4)"), puzzle()), 0.0);
    table.send(MatchEvent::Hint);
    table.leave(2);
    assert_eq!(table.0.winner(), Some(Side::Far));

    table.send(MatchEvent::Restart);
    table.leave(3);
    table.leave(0);
    assert_eq!(
        table.0.claim(&Learner::default()),
        Some(Change::Solved { puzzle: "p/1".into(), stars: 3 })
    );
}

#[test]
fn a_double_click_makes_one_move_between_friends() {
    let mut game =
        Match::new(&position("sub{1,2}(9)"), Terms::fixed(Seat::First, Opponent::Friend));
    for (left, time) in [(7, 1.0), (5, 1.15)] {
        consult(&mut game, &mut Solver::default());
        game.apply(MatchEvent::Move(Played::new(game.now(), Move::to_size(0, left))), time);
    }
    assert_eq!(game.moves_made(), 1);
}

#[test]
fn a_game_that_is_tried_again_is_scored_once() {
    let mut table = Table(Match::new(&position("sub{1,2}(2)"), Terms::FREE), 0.0);
    table.leave(0);
    for event in [MatchEvent::Rewind(0), MatchEvent::Redo] {
        table.send(event);
    }
    assert_eq!(table.0.score(), [1, 0]);
}

#[test]
fn a_reload_gives_no_more_moves_to_be_handed_back() {
    let (start, terms) = (position("5 9"), Terms { is_coached: true, ..puzzle() });
    let mut table = Table(Match::new(&start, terms.clone()), 0.0);
    for _ in 0..3 {
        assert_eq!(table.0.moves_made(), 0);
        table.leave(4);
        table.0 = Match::resumed(&start, terms.clone(), through_a_file(&table.0.saved()).as_ref());
    }
    assert!(table.0.moves_made() > 0);
}

#[test]
fn a_reload_does_not_wash_out_a_hint() {
    let start = position("sub{1,2}(4)");
    let mut table = Table(Match::new(&start, puzzle()), 0.0);
    table.send(MatchEvent::Hint);
    table.0 = Match::resumed(&start, puzzle(), table.0.underway().as_ref());
    table.leave(3);
    table.leave(0);
    assert_eq!(table.0.stars(), Some(2));
}
