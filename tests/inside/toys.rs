//! Games that exist only here, to show that nothing but `moves` is needed.

use super::brute_force::BruteForce;
use super::{position, solve};
use crate::game::{
    Budget, Canvas, Ending, FoundMoves, Kind, MoveWords, Nimber, Outcome, Part, Position,
    RuleBoard, RuleNotation, RuleStates, RuleWords, Rules, Ruleset, State, unfailing,
};

/// Take one counter, and perhaps split what is left: a pile game that splits.
struct Snap;

/// A token on a grid steps one or two squares left, or one down: a game that is no pile.
struct Walk;

impl Ruleset for Snap {
    fn moves<'a>(&'a self, state: &'a State, _: &'a Budget) -> FoundMoves<'a> {
        let splits = |rest: u64| {
            (0..=rest / 2).map(move |side| {
                [side, rest - side]
                    .into_iter()
                    .skip(usize::from(side == 0))
                    .map(State::pile)
                    .collect()
            })
        };
        unfailing(state.size().checked_sub(1).into_iter().flat_map(splits))
    }
}

impl RuleNotation for Snap {
    fn notation(&self) -> String {
        "snap".into()
    }
}

impl RuleWords for Snap {
    fn title(&self) -> String {
        "Snap".into()
    }

    fn in_words(&self) -> String {
        "Take one counter, and split the rest if you like.".into()
    }
}

impl RuleStates for Snap {}

impl RuleBoard for Snap {}

impl Ruleset for Walk {
    fn moves<'a>(&'a self, state: &'a State, _: &'a Budget) -> FoundMoves<'a> {
        let step = |(left, down): (u64, u64)| {
            Some(
                State::from_iter([state[0].checked_sub(left)?, state[1].checked_sub(down)?])
                    .alone(),
            )
        };
        unfailing([(1, 0), (2, 0), (0, 1)].into_iter().filter_map(step))
    }

    fn kind(&self) -> Kind {
        Kind::Board
    }
}

impl RuleNotation for Walk {
    fn notation(&self) -> String {
        "walk".into()
    }
}

impl RuleWords for Walk {
    fn title(&self) -> String {
        "Walk".into()
    }

    fn in_words(&self) -> String {
        "Step one or two squares left, or one down.".into()
    }

    fn describe(&self, _: &State, leaves: &[State], place: &str) -> MoveWords {
        MoveWords {
            brief: "Step".into(),
            sentence: format!("Step to {} in {place}", self.write_state(&leaves[0])),
        }
    }
}

impl RuleStates for Walk {
    fn dial(&self, slot: usize) -> Option<String> {
        Some(["column", "row"][slot].into())
    }
}

impl RuleBoard for Walk {
    fn draw(&self, state: &State, canvas: &mut Canvas<'_>) {
        let square = kurbo::Rect::new(0.0, 0.0, 30.0, 30.0);
        canvas.offer(square, 4.0, "+", state.with(0, state[0] + 1), "Step right".into());
    }
}

pub(super) fn walk(x: u64, y: u64) -> Part {
    Part { rules: Rules::new(Walk), state: State::from_iter([x, y]) }
}

pub(super) fn toy_sum(snap: u64, x: u64, y: u64) -> Position {
    position("nim(2)")
        .edited(|parts| parts.extend([Part::pile(&Rules::new(Snap), snap), walk(x, y)]))
}

#[test]
fn games_that_split_or_are_no_pile_are_solved_from_their_moves() {
    let mut brute = BruteForce::default();
    for (snap, x, y) in itertools::iproduct!(0..7, 0..4, 0..3) {
        let position = toy_sum(snap, x, y);
        let solution = solve(&position);
        assert_eq!(solution.verdict.value(), brute.nimber(&position), "{position}");
        assert_eq!(solution.winning_moves, brute.winning_moves(&position), "{position}");
        let misere = position.with_ending(Ending::Misere);
        assert_eq!(solve(&misere).winning_moves, brute.winning_moves(&misere), "{misere}");
    }
}

#[test]
fn a_very_long_play_does_not_overflow_the_stack() {
    // Along one edge this is the game of taking 1 or 2.
    let long = Position::new([walk(200_000, 0)]);
    assert_eq!(solve(&long).verdict.value(), Some(Nimber(200_000 % 3)));
    assert_eq!(solve(&long.with_ending(Ending::Misere)).outcome(), Outcome::N);
}
