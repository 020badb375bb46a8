//! The solver's fast paths against brute force, and its limits.

use itertools::Itertools;
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::sample::select;

use super::brute_force::{BruteForce, in_order, subtraction_table};
use super::random::{seeded, set, small_position};
use super::{budget, moves_from, position, rules, solve};
use crate::game::{Nimber, Part, State};
use crate::solve::{Budget, Knowledge, Method, Solver, Stop};

fn takes(text: &str, up_to: u64) -> Vec<u64> {
    moves_from(&rules(text), &State::pile(up_to)).map(|leaves| up_to - leaves[0].size()).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn sums_agree_with_brute_force(position in small_position()) {
        let (solution, mut brute) = (solve(&position), BruteForce::default());
        prop_assert_eq!((solution.outcome(), solution.verdict.value()), (brute.outcome(&position), brute.nimber(&position)));
        prop_assert_eq!(in_order(&solution.winning_moves), in_order(&brute.winning_moves(&position)));
    }

    #[test]
    fn a_table_is_the_same_however_often_it_is_interrupted(set in set(), name in select(vec!["sub", "allbut"]), allowances in vec(0..4_000u64, 0..6)) {
        let text = format!("{name}{{{set}}}");
        let mut solver = Solver::default();
        for (round, allowance) in (1..).zip(allowances) {
            let _ = super::allowing(&mut solver, allowance).pile_values(&rules(&text), round * 40);
super::allowing(&mut solver, Budget::DEFAULT);
        }
        let values = solver.pile_values(&rules(&text), 299).unwrap();
        prop_assert_eq!((0..300).map(|n| values.get(n).0).collect_vec(), subtraction_table(&takes(&text, 300), 300));
    }

    #[test]
    fn a_proved_period_lasts_and_is_the_least(takes in btree_set(1..16u64, 0..5)) {
        let rules = rules(&format!("sub{{{}}}", takes.iter().join(",")));
        let period = Solver::default().period(&rules).unwrap().unwrap();
        let (start, length) = (period.preperiod as usize, period.period as usize);
        let values = subtraction_table(&takes.into_iter().collect_vec(), 5 * (start + length) + 100);
        let holds = |start: usize, length: usize| (start..values.len() - length).all(|n| values[n] == values[n + length]);
        prop_assert!(holds(start, length));
        prop_assert!(start == 0 || !holds(start - 1, length));
        prop_assert!((1..length).all(|shorter| !holds(start, shorter)));
    }
}

#[test]
fn values_wider_than_a_byte_keep_their_period() {
    for most in [255, 256, 300, 70_000] {
        let n = 10u64.pow(18);
        assert_eq!(
            solve(&position(&format!("sub{{1..{most}}}({n})"))).verdict.value(),
            Some(Nimber(n % (most + 1)))
        );
    }
}

#[test]
fn an_endless_set_never_gets_a_period() {
    let mut solver = Solver::default();
    let factorials = rules("sub{factorials}");
    assert_eq!(solver.period(&factorials), Ok(None));
    // The values repeat every 25 right up to here.
    assert_eq!(solver.value(&factorials, &State::pile(5050)).unwrap().0, 4);
}

#[test]
fn the_method_does_not_depend_on_what_is_cached() {
    let (mut solver, rules) = (Solver::default(), rules("sub{2,5,7}"));
    assert!(matches!(solver.method(&Part::pile(&rules, 1_000)), Ok(Method::Period(_))));
    assert_eq!(solver.method(&Part::pile(&rules, 20)), Ok(Method::Mex));
}

#[test]
fn hopeless_work_is_refused_before_it_starts() {
    let stop = |text: &str| Solver::default().solve(&position(text)).unwrap_err();
    assert_eq!(stop("sub{squares}(10^8)"), Stop::OverBudget);
    for text in ["sub{squares}(10^10)", "sub{1,10^12}(10^18)"] {
        assert!(matches!(stop(text), Stop::PastLimit(limit) if limit.contains("10^9")), "{text}");
    }
}

#[test]
fn cancelled_work_stops() {
    let budget = Budget::new(Budget::UNLIMITED);
    budget.watch().cancel();
    assert_eq!(Solver::new(budget).solve(&position("sub{squares}(10^9)")), Err(Stop::Cancelled));
}

#[test]
fn the_list_of_winning_moves_stops_at_its_limit_and_says_so() {
    let listed = |text: &str| {
        let solution = solve(&position(text));
        (solution.winning_moves.len(), solution.all_listed)
    };
    assert_eq!(listed("sub{odd}(1999)"), (1_000, true));
    assert_eq!(listed("sub{odd}(2001)"), (1_000, false));
}

/// Prints how long each job takes to stop. It asserts nothing about those times.
#[test]
#[ignore = "needs a release build, and two minutes"]
fn every_kind_of_long_work_can_be_cancelled_midway() {
    use std::time::{Duration, Instant};
    for text in [
        "officers(10^8)",
        "code{0.007}(10^7)",
        "grundy(10^8)",
        "code{0.FF}(10^5)",
        "sub{squares}(10^8)",
        "sub{1,3,8,13,999999998}(999999999)",
        "take{k <= n/2}(10^6)",
        "chomp(30,30,30,30,30,30,30,30,30,30,30,30)",
        "misere dawson-kayles(200)",
        "cram(8x16)",
    ] {
        let wait = |delay: u64| {
            let budget = Budget::new(Budget::UNLIMITED);
            let watch = budget.watch();
            let job = std::thread::spawn(move || {
                let mut solver = Solver::new(budget);
                (solver.solve(&position(text)).err(), Instant::now())
            });
            std::thread::sleep(Duration::from_millis(delay));
            let asked = Instant::now();
            watch.cancel();
            let (stop, ended) = job.join().unwrap();
            assert_eq!(stop, Some(Stop::Cancelled), "{text}");
            ended - asked
        };
        println!("{text}: at most {:?}", (1..=10).map(|tenth| wait(230 * tenth)).max().unwrap());
    }
}

#[test]
fn a_sparing_solver_lists_fewer_moves_only_on_a_long_board() {
    let listed = |mut solver: Solver, text: &str| {
        let position: crate::Position = text.parse().unwrap();
        let solution = solver.solve(&position).unwrap();
        (solution.winning_moves, solution.all_listed)
    };
    assert_eq!(
        listed(Solver::knowing(Knowledge::sparing(), budget()), "sub{odd}(1999)"),
        listed(Solver::default(), "sub{odd}(1999)")
    );
    let long = format!("turtles({})", "HTTH".repeat(750));
    let ((all, is_whole), (some, all_listed)) = (
        listed(Solver::default(), &long),
        listed(Solver::knowing(Knowledge::sparing(), budget()), &long),
    );
    assert!(is_whole && !all_listed);
    assert!(some.len() < all.len() && !some.is_empty() && all.starts_with(&some));
}
