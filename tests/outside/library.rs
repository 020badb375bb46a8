//! The released interface, as another program uses it. Nothing here may need to change.

use std::collections::HashSet;
use std::error::Error;
use std::process::ExitCode;

use nimlab::{Answer, Outcome, ParseError, Position, SolveError, WinningMove};

/// Programs match on both variants, with no wildcard.
fn loser(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::P => "the player to move",
        Outcome::N => "the other player",
    }
}

#[test]
fn a_position_is_read_solved_and_explained() -> Result<(), Box<dyn Error + Send + Sync>> {
    let position: Position = "sub{1,3,4}(12, 11) + nim(3)".parse()?;
    assert_eq!(position.to_string(), "sub{1,3,4}(12,11) + nim(3)");

    let Answer { outcome, value, winning_moves, all_moves_listed, .. } = nimlab::solve(&position)?;
    assert_eq!((loser(outcome), value, all_moves_listed), ("the other player", Some(2u64), true));
    assert_eq!(outcome.to_string(), "N");

    let WinningMove { to, text, .. } = &winning_moves[0];
    assert_eq!(text, "Take 4 from pile 1, leaving 8");
    assert_eq!(nimlab::solve(to)?.outcome, Outcome::P);
    assert!(nimlab::explain(&position)?.contains("3 ⊕ 2 ⊕ 3 = 2"));
    Ok(())
}

#[test]
fn misere_play_has_an_outcome_but_no_value() -> Result<(), Box<dyn Error>> {
    let answer = nimlab::solve(&"misere 1 1 1".parse()?)?;
    assert_eq!((answer.outcome, answer.value, answer.winning_moves.len()), (Outcome::P, None, 0));
    Ok(())
}

#[test]
fn errors_say_what_is_wrong_and_where() {
    let error: ParseError = "nim(3,x)".parse::<Position>().unwrap_err();
    assert_eq!(error.span(), 6..7);
    assert!(error.to_string().starts_with("Expected"), "{error}");

    let position = "wythoff(10^18,10^17) + wythoff(10^18,10^16)".parse().unwrap();
    let error: SolveError = nimlab::solve(&position).unwrap_err();
    assert!(error.to_string().contains("limit"), "{error}");
}

#[test]
fn the_types_keep_their_traits() {
    fn is_plain<T: Clone + std::fmt::Debug + Eq + Send + Sync + 'static>() {}
    fn is_error<T: Error>() {}
    let _ =
        (is_plain::<Position>, is_plain::<Answer>, is_plain::<WinningMove>, is_plain::<Outcome>);
    let _ = (
        is_plain::<ParseError>,
        is_plain::<SolveError>,
        is_error::<ParseError>,
        is_error::<SolveError>,
    );
    let _: fn() -> ExitCode = nimlab::run;

    let positions: HashSet<Position> = ["3 5", "nim(3,5)"].map(|text| text.parse().unwrap()).into();
    let outcomes = HashSet::from([Outcome::P; 2]);
    assert_eq!((positions.len(), outcomes.len()), (1, 1));
}
