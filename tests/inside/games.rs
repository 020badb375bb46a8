//! Each game's theorem and quick table against its own moves.

use itertools::{Itertools, iproduct};
use proptest::prelude::*;

use super::brute_force::{BruteForce, in_order};
use super::random::{board, pile_rules, seeded};
use super::{AllMoves, moves_from, position, rules, solve};
use crate::game::{Nimber, Outcome, Part, Position, State};
use crate::notation::parse_part;
use crate::rules::{CATALOG, Family};
use crate::solve::{Solver, Stop, Verdict};

fn leaves(text: &str) -> String {
    let position = position(text);
    position
        .all_moves()
        .map(|mv| position.parts()[0].rules.label_leaves(&mv.leaves))
        .sorted()
        .join(" ")
}

/// Brute force trusts `moves`, so these are worked out from the rules as they are written.
#[test]
fn moves_follow_the_rules() {
    for (text, expected) in [
        ("code{0.8}(7)", "1+1+4 1+2+3 2+2+2"),
        ("code{0.8!}(8)", "1+2+4"),
        ("code{4!.1[02]}(6)", "1 1+5 2+4 3"),
        ("allbut{odd}(5)", "1 3"),
        ("wythoff(1,2)", "0,1 0,2 1,0 1,1"),
        ("moore{2}(1,1,2)", "0,0,2 0,1,0 0,1,1 0,1,2 1,0,0 1,0,1 1,0,2 1,1,0 1,1,1"),
        ("fibonacci(7,3)", "4,4 5,4 6,2"),
        ("chomp(3,2)", "1,1 2,2 3 3,1"),
        ("chomp(1)", ""),
        ("nimble(0,2,2)", "0,0,2 0,1,2"),
        ("staircase(1,2)", "0,2 2,1 3,0"),
        ("sliding(2,3,6)", "1,3,6 2,3,4 2,3,5"),
        ("turtles(THH)", "HHT HTH THT TTH TTT"),
        ("mock-turtles(TTH)", "HHT HTT THT TTT"),
        ("ruler(HTH)", "HHT HTT THT TTH"),
        ("hackenbush(0-1,1-0,1-2,2-2)", "0-1,1-0 0-1,1-0,1-2 1-0,1-2,2-2"),
    ] {
        assert_eq!(leaves(text), expected, "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]


    #[test]
    fn boards_agree_with_brute_force_for_every_target(text in board(6)) {
        let (alone, mut brute, mut solver) = (position(&text), BruteForce::default(), Solver::default());
        let part = &alone.parts()[0];
        let value = brute.part(part);
        prop_assert_eq!(solver.value(&part.rules, &part.state), Ok(value));
        let moves = moves_from(&part.rules, &part.state).collect_vec();
        prop_assert!(moves.iter().all_unique());
        for target in (0..value.0 + 5).map(Nimber).filter(|&target| target != value) {
            let found = solver.moves_to(part, target, usize::MAX).unwrap().unwrap();
            let expected = moves.iter().filter(|leaves| brute.part(&part.at(leaves[0].clone())) == target);
            prop_assert_eq!(found.iter().sorted().collect_vec(), expected.sorted().collect_vec());
        }
        if let Some(theorem) = part.rules.theorem() {
            prop_assert!(theorem.value(&part.state).map_or(value != Nimber::ZERO, |claimed| claimed == value));
        }
        for leaves in &moves {
            prop_assert_eq!(parse_part(&part.rules, &part.rules.write_state(&leaves[0])), Ok(part.at(leaves[0].clone())));
        }
        prop_assert!(alone.all_moves().map(|mv| alone.describe(&mv).sentence).all_unique());
    }

    #[test]
    fn tables_of_piles_agree_with_brute_force(text in pile_rules()) {
        let (rules, mut brute) = (rules(&text), BruteForce::default());
        let values = Solver::default().pile_values(&rules, 9).unwrap();
        prop_assert!((0..=9).all(|n| values.get(n) == brute.part(&Part::pile(&rules, n))));
        prop_assert!(moves_from(&rules, &State::pile(9)).all_unique());
    }
}

#[test]
fn misere_nim_follows_boutons_rule() {
    let mut brute = BruteForce::default();
    for sizes in (0..4).map(|_| 0..5u64).multi_cartesian_product() {
        let position = position(&format!("misere nim({})", sizes.iter().join(",")));
        let solution = solve(&position);
        assert_eq!(
            (solution.outcome(), solution.winning_moves),
            (brute.outcome(&position), brute.winning_moves(&position)),
            "{position}"
        );
        // The grid is offered rows to add only where their nim-sum decides.
        assert!(solution.verdict.rows().is_none_or(|rows| {
            rows.iter().copied().sum::<Nimber>().outcome() == brute.outcome(&position)
        }));
    }
}

#[test]
fn the_quick_square_tables_obey_the_mex_rule_far_out() {
    for name in ["wythoff", "fibonacci nim"] {
        let (rules, mut solver) = (rules(name), Solver::default());
        for state in iproduct!((0..300).step_by(13), (0..300).step_by(17))
            .map(|(a, b)| rules.checked(&[a, b]).unwrap())
        {
            let part = Part { rules: rules.clone(), state };
            let options = solver
                .options(&part, usize::MAX)
                .unwrap()
                .listed
                .into_iter()
                .map(|(_, value)| value)
                .collect_vec();
            assert_eq!(
                solver.value(&rules, &part.state).ok(),
                (0..).map(Nimber).find(|value| !options.contains(value)),
                "{part}"
            );
        }
    }
}

#[test]
fn wythoff_is_exact_where_floating_point_is_not() {
    // Neighbouring Fibonacci numbers are P for every second pair, missing φ by under 10^-17.
    let fibonacci = std::iter::successors(Some((1u64, 2u64)), |&(a, b)| Some((b, a + b)));
    for (index, (a, b)) in fibonacci.take_while(|&(_, b)| b <= 10u64.pow(18)).enumerate() {
        assert_eq!(
            solve(&position(&format!("wythoff({a},{b})"))).outcome() == Outcome::P,
            index % 2 == 0,
            "{a}, {b}"
        );
    }
}

#[test]
fn a_theorem_gives_the_outcome_and_moves_where_there_is_no_value() {
    for text in ["wythoff(10^18,10^17)", "moore{2}(10^18,10^17,123456789)", "fibonacci(10^18)"] {
        let position = position(text);
        let solution = solve(&position);
        assert!(
            matches!(solution.verdict, Verdict::Unvalued { part: 0, .. })
                && !solution.winning_moves.is_empty(),
            "{text}"
        );
        assert!(
            solution
                .winning_moves
                .iter()
                .all(|mv| solve(&position.after(mv)).outcome() == Outcome::P),
            "{text}"
        );
        assert!(in_order(&solution.winning_moves).iter().tuple_windows().all(|(a, b)| a != b));
    }
    // Moves in the other parts cannot be ruled out, and the list says so.
    assert!(
        solve(&position("wythoff(10^18,10^17)")).all_listed
            && !solve(&position("wythoff(10^18,10^17) + nim(1,1)")).all_listed
    );
    assert!(matches!(
        Solver::default().solve(&position("wythoff(10^18,10^17) + nim(1)")),
        Err(Stop::PastLimit(_))
    ));
}

#[test]
fn a_late_fault_in_a_rule_is_found_under_either_ending() {
    for text in ["take{k/(n-300) = 0}(400)", "misere take{k/(n-300) = 0}(400)"] {
        let fault = Solver::default().solve(&position(text)).unwrap_err();
        assert_eq!(fault, Stop::Fault("The rule divides by zero when n = 300 and k = 1.".into()));
    }
}

#[test]
fn long_pictures_and_graphs_do_not_overflow_the_stack() {
    let stalk = position(&format!("hackenbush({})", (0..=5_000).join("-")));
    assert_eq!(Solver::default().judge(&stalk).unwrap().value(), Some(Nimber(5_000)));
    let chain: Position = position(&format!("graph{{{}}}(0)", (0..=5_001).join(">")));
    assert_eq!(solve(&chain).verdict.value(), Some(Nimber(1)));
}

#[test]
fn the_catalog_is_consistent() {
    for family in CATALOG.iter() {
        let example = family.example();
        assert_eq!(example.to_string(), family.example);
        assert_eq!(
            Family::of(&example.parts()[0].rules).map(|found| found.title),
            Some(family.title)
        );
        assert!(family.samples.iter().all(|sample| rules(sample).to_string() == *sample));
    }
}
