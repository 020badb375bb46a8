//! Testing guesses, against brute force.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;

use super::brute_force::BruteForce;
use super::random::{board, pile_rules, seeded};
use super::{AllMoves, position};
use crate::analysis::{Arena, Breach, Guess, Trial, parse_guess};
use crate::game::Outcome;
use crate::solve::Solver;

fn test(game: &str, guess: &str, to: Option<u64>) -> (Arena, Trial) {
    let condition = parse_guess(guess).unwrap();
    let arena = Arena::round(&position(game), condition.variables().len()).unwrap();
    let trial = Guess::Condition(condition).test(&arena, to, 1, &mut Solver::default()).unwrap();
    (arena, trial)
}

proptest! {
    #![proptest_config(seeded(250))]

    /// The guess is the truth with a few positions changed, so that counterexamples come late too.
    #[test]
    fn the_counterexample_is_the_smallest_and_its_breach_is_real(
        game in prop_oneof![pile_rules().prop_map(|rules| format!("{rules}(0)")), board(4)],
        ending in select(vec!["", "misere "]),
        count in 1..4usize,
        slips in proptest::collection::vec(0..1000usize, 0..3),
    ) {
        let Some(mut arena) = Arena::round(&position(&format!("{ending}{game}")), count) else { return Err(TestCaseError::reject("too few numbers")) };
        arena.least = 0;
        let (to, mut brute) = ([12, 5, 3][count - 1], BruteForce::default());
        let all = (0..count).map(|_| 0..=to).multi_cartesian_product().filter(|numbers| arena.position_at(numbers).is_some()).collect_vec();
        let slips = slips.iter().filter_map(|slip| all.get(slip % all.len().max(1))).unique().collect_vec();
        let marked = all.iter().filter(|numbers| (brute.outcome(&arena.position_at(numbers).unwrap()) == Outcome::P) != slips.contains(numbers));
        let guess = Guess::Marked(marked.cloned().collect());
        let trial = guess.test(&arena, Some(to), 1, &mut Solver::default()).unwrap();
        let smallest = slips.into_iter().min_by_key(|numbers| (numbers.iter().sum::<u64>(), *numbers));
        prop_assert_eq!(trial.refutation.as_ref().map(|found| found.counterexample.clone()), smallest.and_then(|numbers| arena.position_at(numbers)));
        let Some(found) = &trial.refutation else { prop_assert_eq!(trial.checked_to, to); return Ok(()); };
        prop_assert_eq!(found.outcome, brute.outcome(&found.counterexample));
        let mut said = |position| arena.numbers_of(&position).map_or_else(|| brute.outcome(&position), |numbers| guess.says(&numbers).unwrap());
        let at = &found.at;
        prop_assert!(match &found.breach {
            Breach::Labelled(_) | Breach::Value { .. } | Breach::Far => false,
            Breach::End => at.is_over() && said(at.clone()) != at.ending().at_the_end(),
            Breach::MoveWithin(mv) => at.allows(mv) && [said(at.clone()), said(at.after(mv))] == [Outcome::P; 2],
            Breach::NoWayIn => !at.is_over() && said(at.clone()) == Outcome::N && at.all_moves().all(|mv| said(at.after(&mv)) == Outcome::N),
        }, "{:?}", found);
    }
}

#[test]
fn a_guess_that_survives_is_never_called_proved() {
    let (arena, trial) = test("nim(0)", "a xor b xor c = 0", Some(20));
    let text = trial.in_words(&arena).iter().join(" ");
    assert!(
        text.contains("holds up to 20") && text.contains("not a proof") && !text.contains("proved"),
        "{text}"
    );
}

#[test]
fn a_guess_that_leaves_out_0_says_where_it_starts() {
    let guess = parse_guess("a is odd and b is odd").unwrap();
    let mut arena = Arena::round(&position("empty-and-divide(4,3)"), 2).unwrap();
    arena.least = 1;
    let trial = Guess::Condition(guess).test(&arena, Some(20), 1, &mut Solver::default()).unwrap();
    let text = trial.in_words(&arena).iter().join(" ");
    assert!(text.contains("holds from 1 up to 20"), "{text}");
}

#[test]
fn the_usual_guesses_fail_where_they_should() {
    for (game, guess, counterexample) in [
        ("sub{squares}(0)", "n % 5 in {0, 2}", "sub{squares}(25)"),
        ("nim(0)", "a + b = c or a + c = b or b + c = a", "nim(1,1,2)"),
        ("misere nim(0)", "a = b", "misere nim(0,0)"),
        ("kayles(0)", "n % 3 = 0", "kayles(3)"),
        ("wythoff(0,0)", "b = 2a or a = 2b", "wythoff(2,4)"),
    ] {
        assert_eq!(
            test(game, guess, None).1.refutation.unwrap().counterexample.to_string(),
            counterexample
        );
    }
}

#[test]
fn multiples_may_be_named_in_words() {
    for text in [
        "multiples of 3",
        "multiple of 3",
        "a multiple of 3",
        "divisible by 3",
        "n is a multiple of 3",
        "N is divisible by 3",
    ] {
        assert_eq!(parse_guess(text), parse_guess("3 divides n"));
        assert_eq!(test("sub{1,2}(0)", text, Some(50)).1.refutation, None);
    }
    assert!(parse_guess("a = b or even").is_err());
    assert_eq!(parse_guess("not even").unwrap(), parse_guess("n is not even").unwrap());
    assert_eq!(parse_guess("a is not a multiple of b + 1"), parse_guess("not b + 1 divides a"));
}

#[test]
fn leaving_out_0_is_a_gap_in_a_proof_only_if_a_move_leads_there() {
    for (game, guess, is_gap) in
        [("sub{1,2}(3)", "3 divides n", true), ("take{k = 1 and n > 1}(3)", "n is odd", false)]
    {
        let mut arena = Arena::round(&super::position(game), 1).unwrap();
        arena.least = 1;
        let guess = Guess::Condition(parse_guess(guess).unwrap());
        let trial = guess.test(&arena, Some(40), 1, &mut Solver::default()).unwrap();
        assert_eq!(
            (trial.in_words(&arena).len(), trial.refutation),
            (2 + usize::from(is_gap), None),
            "{game}"
        );
    }
}
