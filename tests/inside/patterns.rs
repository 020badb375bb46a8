//! Patterns that are found and proved, against brute force, and at sizes that no table reaches.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;

use super::brute_force::{BruteForce, unordered};
use super::random::seeded;
use super::{AllMoves, allowing, position, rows, solve};
use crate::analysis::{
    Arena, Certainty, Discovery, Guess, Status, Trial, parse_formula, parse_guess,
};
use crate::discover::Sought;
use crate::game::{Move, Outcome, Position};
use crate::notation::parse_games;
use crate::prove::{MoveCase, Obstacle, Setting};
use crate::solve::{Budget, Effort, Solver, Verdict};
use crate::syntax::Condition;

fn arena(text: &str, letters: usize) -> Arena {
    let arena = match parse_games(text).expect(text) {
        (games, ending) if games.len() == 1 => {
            Arena::of_game(&games[0], ending, games[0].number_count().unwrap_or(letters))
        }
        (games, ending) => Arena::of_sum(&games, ending, games.len()),
    };
    arena.expect(text)
}

fn decide(rules: &str, guess: &str, most: usize) -> Trial {
    let condition = parse_guess(guess).unwrap();
    let arena = arena(rules, condition.variables().len());
    Guess::Condition(condition).decide(&arena, None, most, &mut Solver::default()).unwrap()
}

fn small_positions(arena: &Arena) -> Vec<(Vec<u64>, Position)> {
    let all = std::iter::repeat_n(arena.least..[16, 9, 6][arena.letters() - 1], arena.letters())
        .multi_cartesian_product();
    all.filter_map(|numbers| Some((numbers.clone(), arena.position_at(&numbers)?))).collect()
}

/// What a strategy leaves of a position.
fn after(cases: &[MoveCase], numbers: &[u64], position: &Position) -> Position {
    let case = cases
        .iter()
        .find(|case| case.guard.as_ref().is_none_or(|it| it.holds(numbers).unwrap()))
        .unwrap();
    let left = |terms: &Vec<Condition>| {
        terms.iter().map(|it| u64::try_from(it.value(numbers).unwrap()).unwrap()).collect_vec()
    };
    let (left, first) = (case.parts.iter().map(left).collect_vec(), &position.parts()[0]);
    position.edited(|parts| match parts.len() {
        1 => *parts = left.iter().map(|it| first.at(first.rules.checked(it).unwrap())).collect(),
        _ => parts
            .iter_mut()
            .zip(&left[0])
            .for_each(|(part, &size)| part.state = part.state.with(0, size)),
    })
}

/// Holds all that is said of an arena against brute force.
fn discover(arena: &Arena, sought: Sought) -> Discovery {
    let (found, mut brute) =
        (arena.discover(sought, &mut Solver::default()).unwrap(), BruteForce::default());
    let guess = found.wording.as_ref().map(Guess::from);
    for (numbers, position) in small_positions(arena) {
        let outcome = brute.outcome(&position);
        if let Some(guess) = &guess {
            assert_eq!(guess.says(&numbers), Ok(outcome), "{position}");
        }
        if let (Some(guess), Sought::Values) = (&guess, sought) {
            assert_eq!(
                guess.value(&numbers),
                Ok(Some(brute.value(&position).0.into())),
                "{position}"
            );
        }
        if let Some(cases) =
            found.strategy.as_ref().filter(|_| outcome == Outcome::N && !position.is_over())
        {
            let left = after(cases, &numbers, &position);
            assert!(
                position.all_moves().any(|mv| unordered(&position.after(&mv)) == unordered(&left)),
                "{position}"
            );
            assert_eq!(brute.outcome(&left), Outcome::P, "{position}");
        }
    }
    found
}

fn is_proved(found: &Discovery) -> bool {
    matches!(found.status, Status::Proved(_))
}

/// Each winning move is legal and leaves a P, and the first moves from a P each have a reply.
fn check_far(position: &Position, solver: &mut Solver) -> Outcome {
    let mut solve = |position: &Position| {
        allowing(solver, Budget::DEFAULT)
            .solve(position)
            .unwrap_or_else(|stop| panic!("{position}: {stop}"))
    };
    let solution = solve(position);
    for mv in solution.winning_moves.iter().take(2) {
        assert!(mv.leaves.len() > 1 || position.allows(mv), "{position} {mv:?}");
        assert_eq!(solve(&position.after(mv)).outcome(), Outcome::P, "{position} {mv:?}");
    }
    let tries: Vec<Move> =
        position.moves(&Budget::glance()).take(3).map_while(Result::ok).collect();
    for mv in tries.iter().filter(|_| solution.outcome().is_p()) {
        assert_eq!(solve(&position.after(mv)).outcome(), Outcome::N, "{position} {mv:?}");
    }
    solution.outcome()
}

#[test]
fn the_known_games_are_proved_and_solved_at_the_largest_size() {
    for [game, rules, proved, values_proved, numbers, outcome] in
        rows(include_str!("../data/patterns.tsv"))
    {
        if proved == "yes" {
            assert!(is_proved(&discover(&arena(rules, 1), Sought::Outcomes)), "{game}");
        }
        if values_proved == "yes" {
            assert!(is_proved(&discover(&arena(rules, 1), Sought::Values)), "{game}");
        }
        if !numbers.is_empty() {
            assert_eq!(
                solve(&position(&format!("{rules}{numbers}"))).outcome().to_string(),
                outcome,
                "{game}"
            );
        }
    }
}

#[test]
fn random_rules_are_solved_as_an_independent_program_solves_them() {
    for [rules, numbers, outcome] in
        rows(include_str!("../data/random-rules.tsv")).into_iter().step_by(8)
    {
        if !numbers.is_empty() {
            assert!(is_proved(&discover(&arena(rules, 2), Sought::Outcomes)), "{rules}");
            assert_eq!(
                solve(&position(&format!("{rules}{numbers}"))).outcome().to_string(),
                outcome,
                "{rules}"
            );
        }
    }
}

#[test]
fn every_kind_of_game_is_served() {
    for (rules, letters) in [
        ("allbut{2,3}", 1),
        ("take{k <= n/2}", 1),
        ("misere sub{2,5}", 1),
        ("misere kayles", 1),
        ("race-to-100", 1),
        ("Fibonacci Nim", 1),
        ("Fibonacci Nim", 2),
        ("misere wythoff", 2),
        ("chomp", 2),
        ("nim", 3),
        ("sliding", 3),
        ("staircase", 3),
        ("nimble", 2),
        ("empty-and-divide", 2),
        ("welter", 2),
        ("mock-turtles", 3),
        ("ruler", 2),
        ("sub{1..4} + nim", 2),
        ("misere nim + sub{1,2}", 2),
        ("lasker + kayles", 2),
        ("piles{a -> k, a - k if k < a; lose if count > 3}", 2),
        ("misere piles{a -> a - 1; a, b -> a - 1, b - 1}", 2),
    ] {
        let arena = arena(rules, letters);
        assert!(is_proved(&discover(&arena, Sought::Outcomes)), "{rules}");
        let to = [15, 8, 5][arena.letters() - 1];
        let orders = |numbers: &[u64]| match arena.has_no_order() {
            true => numbers.iter().permutations(numbers.len()).unique().count(),
            false => 1,
        };
        let mut brute = BruteForce::default();
        let expected: usize = small_positions(&arena)
            .iter()
            .filter(|it| brute.outcome(&it.1).is_p())
            .map(|it| orders(&it.0))
            .sum();
        let count = arena.count_p_positions(to, None, &mut Solver::default()).unwrap();
        assert_eq!((count.p_positions, count.is_by_pattern), (expected.into(), true), "{rules}");
    }
}

#[test]
fn conditions_are_those_that_people_write() {
    for (rules, letters, condition) in [
        ("sub{1,3,4}", 1, "n % 7 in {0,2}"),
        ("misere take{k divides n}", 1, "n % 2 = 1"),
        ("take{k <= n/2}", 1, "n + 1 in {powers of 2}"),
        ("sub{1..2024}", 1, "n % 2025 = 0"),
        ("misere sub{1..2024}", 1, "n % 2025 = 1"),
        ("sub{2..10^9}", 1, "n % 1000000002 < 2"),
        ("nim", 2, "a = b"),
        ("nim", 3, "a xor b xor c = 0"),
        ("wythoff", 2, "min(a, b) = floor(abs(a - b)*phi)"),
        ("Fibonacci Nim", 2, "b < lowfib(a) or a = 0"),
        ("sub{1..4} + sub{1..5}", 2, "a % 5 = b % 6"),
        ("empty-and-divide", 2, "a % 2 = 1 and b % 2 = 1"),
    ] {
        let found =
            arena(rules, letters).discover(Sought::Outcomes, &mut Solver::default()).unwrap();
        assert_eq!(found.wording.unwrap().text(), condition);
    }
}

#[test]
fn what_is_only_observed_says_so_and_answers_nothing() {
    let found = discover(&arena("euclid", 2), Sought::Outcomes);
    assert!(
        matches!(&found.status, Status::Observed(Obstacle::Term(term)) if term.contains('*')),
        "{found:?}"
    );
    let arena = arena("rulerette", 1);
    let found = arena.discover(Sought::Values, &mut Solver::default()).unwrap();
    assert_eq!(
        (found.wording.unwrap().text(), matches!(found.status, Status::Observed(_))),
        ("lowbit(n)/2", true)
    );
    assert!(arena.count_p_positions(1 << 40, None, &mut Solver::default()).is_err());
    let trial = decide("rule{n -> n - 1 if n % 2 = 1; n -> n + 1 if n % 2 = 0}", "n < 0", 1);
    assert_eq!(trial.certainty, Certainty::Tested(Some(Obstacle::MayNotEnd)));
}

#[test]
fn a_threshold_that_no_table_sees_refutes_a_guess() {
    let rules = "rule{n -> n - 1; n -> 0 if n = 4000000000}";
    let trial = decide(rules, "n % 2 = 0", 3);
    assert_eq!(trial.counterexamples, [[4_000_000_000], [4_000_000_001], [4_000_000_002]]);
    assert!(
        decide(rules, "(n < 4000000000 and n % 2 = 0) or (n > 4000000000 and n % 2 = 1)", 1)
            .is_proved()
    );
}

#[test]
fn a_move_past_the_limit_or_a_rule_that_makes_no_sense_gives_no_answer() {
    let barred = position("rule{(a,b) -> (0,10*b) if a = 1; lose if a = 1}(1,10^18)");
    assert!(Solver::default().solve(&barred).is_err());
    let solution = solve(&position("rule{(a,b) -> (0,10*b) if a = 1}(1,10^18)"));
    assert_eq!((solution.outcome(), solution.all_listed), (Outcome::N, false));
    let found = arena("rule{n -> n - 1; n -> n - 3 if 5/(n - 10^9) > 100}", 1)
        .discover(Sought::Outcomes, &mut Solver::default());
    assert!(matches!(found.unwrap().status, Status::Observed(Obstacle::Senseless(_))));
}

#[test]
fn many_counterexamples_show_the_exception() {
    let trial = decide("rule{n -> n - 1; n -> n/2}", "n = 0 or n % 4 = 2", 4);
    assert_eq!(
        (trial.counterexamples, trial.are_all),
        (vec![vec![8], vec![24], vec![32], vec![40]], false)
    );
    let trial = decide("dawson-kayles", "n % 34 in {5,9,21,25,29}", 8);
    assert_eq!((trial.counterexamples.concat(), trial.are_all), (vec![0, 1, 15, 35], true));
}

#[test]
fn a_formula_for_the_values_is_proved_or_refuted() {
    let decide = |rules: &str, formula: &str| {
        let formula = parse_formula(formula).unwrap();
        let arena = arena(rules, formula.variables().len());
        Guess::Values(formula).decide(&arena, None, 1, &mut Solver::default()).unwrap()
    };
    assert!(
        decide("lasker", "g(n) = n + 1 if n % 4 = 3, n - 1 if n > 0 and 4 divides n, n otherwise")
            .is_proved()
    );
    assert!(decide("take{k divides n and k < n}", "twos(n)").is_proved());
    assert!(decide("nim + sub{1..3}", "a xor (b % 4)").is_proved());
    assert_eq!(decide("lasker", "n").counterexamples, [[3]]);
    assert_eq!(decide("sub{1,2}", "n % 3 if n < 5").counterexamples, [[5]]);
    assert_eq!(decide("sub{1,2}", "7 if n = 10^15; else n % 3").counterexamples, [[10u64.pow(15)]]);
}

#[test]
fn proved_values_answer_sums_and_starts_that_are_barred() {
    let solver = &mut Solver::default();
    for (text, outcome) in [
        ("take{2*k >= n}(10^18) + nim(60)", Outcome::P),
        ("take{2*k >= n}(10^18) + nim(10^18) + kayles(7)", Outcome::N),
        ("rule{(a,b) -> (a-k,b); (a,b) -> (a,b-k); lose if a = b}(10^18,10^18)", Outcome::P),
        ("take{k divides n and k < n}(10^18) + nim(18)", Outcome::P),
        ("misere wythoff(1000000000000000000,618033988749894848)", Outcome::P),
        ("misere take{k % 2 = 1}(10^18) + nim(1)", Outcome::P),
        ("chomp(10^18,10^17)", Outcome::N),
        ("rule{n -> n + k for k in 1..10; lose if n > 10^17}(10)", Outcome::P),
        ("rule{n -> n - 1; n -> 0 if n = 4000000000}(10^18)", Outcome::N),
    ] {
        assert!(matches!(solve(&position(text)).verdict, Verdict::Patterned(_)), "{text}");
        assert_eq!(check_far(&position(text), solver), outcome, "{text}");
    }
}

/// Two to four moves on two numbers, of which each lowers the total.
fn falling_rule() -> impl Strategy<Value = String> {
    let results = select(
        &[
            "a - 1, b",
            "a, b - 2",
            "a - k, b",
            "a, b - k",
            "a - 1, b - 1",
            "a + 1, b - 3",
            "a - 2*k, b + k",
            "a/2, b",
            "k, a - k - 1",
        ][..],
    );
    let guards = select(&["", "", "", " if a > b", " if b % 2 = 1", " if a != 2*b"][..]);
    let clause =
        (results, guards).prop_map(|(result, guard)| format!("(a, b) -> ({result}){guard}"));
    (select(&["", "misere "][..]), proptest::collection::vec(clause, 2..4))
        .prop_map(|(ending, all)| format!("{ending}rule{{{}}}", all.join("; ")))
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_true_pattern_holds_far_out_and_is_refuted_once_altered_there(rules in falling_rule(), far in [1u64 << 40..1 << 58, 0..1u64 << 58]) {
        let (arena, solver) = (arena(&rules, 2), &mut Solver::default());
        let setting = Setting::of_game(arena.rules(), 2, arena.ending());
        if solver.proof(&setting, Sought::Outcomes, Effort::Quick).unwrap().is_err() {
            return Ok(());
        }
        let outcome = check_far(&arena.position_at(&far).unwrap(), solver);
        let Some(wording) = discover(&arena, Sought::Outcomes).wording else { return Ok(()) };
        prop_assert_eq!(Guess::from(&wording).says(&far), Ok(outcome));
        let (text, [a, b]) = (wording.text(), far);
        let altered = match outcome {
            Outcome::P => format!("({text}) and not (a = {a} and b = {b})"),
            _ => format!("{text} or (a = {a} and b = {b})"),
        };
        let trial = decide(&rules, &altered, 5);
        prop_assert_eq!((trial.is_proved(), trial.counterexamples, trial.are_all), (false, vec![far.to_vec()], true));
        prop_assert_eq!(trial.refutation.unwrap().outcome, outcome);
    }
}
