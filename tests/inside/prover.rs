//! The prover's automata, against the plain interpreter and against the rules' own moves.

use std::collections::BTreeSet;

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;

use super::plain_rules::PlainRule;
use super::random::{pile_rules, seeded};
use super::{budget, rules};
use crate::automata::{Automaton, Numbers, Numeration};
use crate::game::{Budget, Ending, Leaves, Part, Position, Rules};
use crate::notation::parse_rules;
use crate::prove::{Aim, Claim, Obstacle, Prover, Setting, bracketed, stated};
use crate::solve::Solver;
use crate::syntax::{Condition, Tokens};

const NUMERATIONS: [Numeration; 5] = [
    Numeration::BINARY,
    Numeration::BINARY,
    Numeration::Base(3),
    Numeration::Zeckendorf,
    Numeration::Pell,
];

fn read(text: &str) -> Option<Condition> {
    Tokens::new(text).ok()?.reader().guess(&["a", "b"]).ok()
}

fn set(text: &str, count: usize, numeration: Numeration) -> Automaton {
    stated(&read(text).expect(text), count, numeration, &budget()).unwrap().expect(text)
}

/// Each `#` of one of the shapes is filled from `inner`.
fn filled(
    shapes: &'static [&'static str],
    inner: BoxedStrategy<String>,
) -> impl Strategy<Value = String> {
    (select(shapes), [inner.clone(), inner.clone(), inner]).prop_map(|(shape, terms)| {
        terms
            .iter()
            .fold(shape.to_string(), |text, term| text.replacen('#', &format!("({term})"), 1))
    })
}

fn term() -> BoxedStrategy<String> {
    const SHAPES: &[&str] = &[
        "# + #",
        "# - #",
        "# - #",
        "3*#",
        "-#",
        "# * #",
        "#/3",
        "#/(-2)",
        "# % 4",
        "# % (-3)",
        "#/#",
        "# % #",
        "# xor #",
        "min(#, #)",
        "max(#, #, #)",
        "abs(#)",
        "gcd(#, #)",
        "gcd(#, 6)",
        "sqrt(#)",
        "digit(#, #)",
        "pow(#, 2)",
        "pow(2, #)",
        "pow(#, #)",
        "ones(#)",
        "twos(#)",
        "lowbit(#)",
        "lowfib(#)",
        "floor(# * phi)",
        "ceil(# / phi)",
        "floor(# * sqrt(2))",
        "ceil(#/2 + #/3)",
        "floor((1 + sqrt(5)) * # / 4)",
    ];
    let leaf = select(&["a", "a", "b", "b", "a", "0", "1", "2", "7", "a - 3", "100"][..])
        .prop_map(String::from);
    leaf.prop_recursive(2, 4, 2, |inner| filled(SHAPES, inner)).boxed()
}

fn test() -> impl Strategy<Value = String> {
    const TESTS: &[&str] = &[
        "# = #",
        "# != #",
        "# < #",
        "# >= #",
        "# <= # < #",
        "# divides #",
        "# divides 12",
        "# in {1,4..9,200}",
        "# in {primes}",
        "# in {squares}",
        "# in {cubes}",
        "# in {triangular}",
        "# in {factorials}",
        "# in {odd}",
        "# in {fibonacci}",
        "# in {powers of 4}",
        "# in {powers of 3}",
        "# in {a + 1, b}",
        "# = # (mod 5)",
        "# != 1 (mod #)",
    ];
    const FOR_SOME: &[&str] = &[
        "# = 3*k + 1 for some k",
        "# = 2^(2*k + 1) for some k",
        "3^k <= # < 2*3^k for some k",
        "# = k*k for some k",
        "# = 2^k + k for some k",
        "a = k*b + # and k < 4 for some k",
    ];
    let one = filled(TESTS, term()).boxed();
    prop_oneof![
        5 => one.clone(),
        3 => filled(&["not #", "# and #", "# or not #"], one),
        2 => filled(FOR_SOME, term()),
    ]
}

fn points(size: usize, side: u64) -> impl Iterator<Item = Vec<u64>> {
    std::iter::repeat_n(0..side, size).multi_cartesian_product()
}

/// Holds the moves that the prover has compiled against the game's own. Returns whether it could.
fn check_moves(game: &Rules, size: usize) -> bool {
    let (setting, budget) =
        (Setting::of_game(game, size, Ending::Normal), Budget::new(300_000_000));
    let Ok(Ok(prover)) = Prover::new(&setting, &budget) else { return false };
    let (anything, domain) =
        (set("a >= 0", size, prover.home), prover.domain(prover.home, &budget).unwrap());
    for from in points(size, [14, 5, 4][size - 1]).filter(|it| domain.contains(it)) {
        let position = setting.position(&from).unwrap();
        let real: Result<BTreeSet<Leaves>, _> =
            position.moves(&super::budget()).map_ok(|mv| mv.leaves).collect();
        let (Ok(real), Ok(reached)) =
            (real, prover.reached(&from, (Aim::Among(&anything), None), 200, &budget))
        else {
            continue;
        };
        let as_leaves = |all: &[Vec<_>]| -> BTreeSet<Leaves> {
            let state = |numbers: &Numbers| setting.state(0, numbers).unwrap();
            all.iter().map(|parts| parts.iter().map(state).sorted().collect()).collect()
        };
        let (surely, perhaps) = (as_leaves(&reached.surely), as_leaves(&reached.perhaps));
        assert!(surely.is_subset(&real), "{position}: {surely:?} {real:?}");
        assert!(
            !reached.is_all || real.is_subset(&(&surely | &perhaps)),
            "{position}: {surely:?} {real:?}"
        );
        let part = Part { rules: game.clone(), state: position.parts()[0].state.clone() };
        assert_ne!(
            Solver::new(Budget::new(20_000_000)).has_cycles(&Position::new([part])),
            Ok(true),
            "{position}"
        );
    }
    true
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_condition_lies_between_its_narrow_automaton_and_its_wide_one(
        text in test(),
        numeration in select(&NUMERATIONS[..]),
        modulus in select(&[2i16, 3, 4, 6][..]),
        far in proptest::collection::vec((0..3_000u64, 0..1u64 << 40), 20),
    ) {
        let Some(condition) = read(&text) else { return Ok(()) };
        let Ok([narrow, wide]) = bracketed(&condition, 2, (numeration, modulus), &Budget::new(15_000_000)) else { return Ok(()) };
        for point in points(2, 13).chain(far.into_iter().flat_map(|(a, b)| [vec![a, b % 200], vec![a, b], vec![b, a]])) {
            if let Ok(holds) = condition.holds(&point) {
                prop_assert!(narrow.contains(&point) <= holds && holds <= wide.contains(&point), "{} at {:?}", text, point);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_random_rule_has_the_moves_of_its_automata_and_ends_if_that_is_proved(rule in PlainRule::any(), size in 1..4usize) {
        if let Ok(game) = parse_rules(&rule.to_string()) {
            check_moves(&game, game.number_count().unwrap_or(size));
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_pile_game_has_the_moves_of_its_clauses(text in pile_rules()) {
        check_moves(&rules(&text), 1);
    }

    #[test]
    fn members_are_listed_in_order_and_counted(
        text in select(&["a % 3 = b % 2", "2*a < b + 3", "a + b = 17 or b > 20"][..]),
        numeration in select(&NUMERATIONS[..]),
        ranges in [(0..15u64, 0..30u64), (0..15u64, 0..30u64)],
    ) {
        let ranges = ranges.map(|(from, to)| from..=to);
        let members = set(text, 2, numeration).members(&ranges, &budget()).unwrap();
        let expected = ranges.into_iter().multi_cartesian_product().filter(|it| read(text).unwrap().holds(it) == Ok(true));
        let expected = expected.sorted_by_key(|it| (it[0] + it[1], it[0])).collect_vec();
        prop_assert_eq!(members.count(), expected.len().into());
        prop_assert_eq!(members.ascending().map(|it| it.to_vec()).collect_vec(), expected);
    }
}

#[test]
fn every_board_of_numbers_has_the_moves_of_its_clauses() {
    let any_size = [
        "moore{1}",
        "moore{2}",
        "nimble",
        "staircase",
        "sliding",
        "chomp",
        "welter",
        "piles{a, b -> i, j, a - i - j if i < b; lose if count > 3}",
    ];
    for (game, size) in any_size
        .into_iter()
        .cartesian_product(1..=3)
        .filter(|it| !it.0.starts_with("piles") || it.1 == 3)
    {
        assert!(check_moves(&rules(game), size), "{game} {size}");
    }
    for (game, size) in [
        ("wythoff", 2),
        ("Fibonacci Nim", 2),
        ("empty-and-divide", 2),
        ("lasker", 1),
        ("code{C!.F[36]}", 1),
    ] {
        assert!(check_moves(&rules(game), size), "{game}");
    }
}

#[test]
fn what_the_prover_is_meant_to_reach_is_exact() {
    for (text, numeration) in [
        ("(a + 1) xor (b - 1) = lowbit(a) and twos(a) = twos(b) + 1", Numeration::BINARY),
        ("ones(a) % 3 = twos(b) % 2 or ones(a) = 20", Numeration::BINARY),
        ("a = 4000000000 or a % 97 = b % 89", Numeration::BINARY),
        ("a = 2^(2*k + 1) for some k", Numeration::BINARY),
        ("6*12^k <= a < 12^(k + 1) for some k", Numeration::Base(12)),
        ("min(a, b) = floor(abs(a - b)*(1 + sqrt(5))/2) or b < lowfib(a)", Numeration::Zeckendorf),
        ("b = floor(a*(2 + sqrt(2)))", Numeration::Pell),
    ] {
        let (set, condition) = (set(text, 2, numeration), read(text).unwrap());
        assert!(
            points(2, 60).all(|point| Ok(set.contains(&point)) == condition.holds(&point)),
            "{text}"
        );
    }
}

/// In the first, both "even" and "odd" have no move that stays, and a move that enters.
#[test]
fn play_that_need_not_end_is_never_proved_to() {
    for text in [
        "rule{n -> n - 1 if n % 2 = 1; n -> n + 1 if n % 2 = 0}",
        "rule{n -> n - 1; n -> n + 1 if n = 4000000000}",
        "rule{n -> n + 1}",
        "rule{n -> n | 0; n -> n - 1}",
        "rule{(a, b) -> (a - 1, b + 1); (a, b) -> (a + 1, b - 1) if b > 1000000}",
        "rule{(a, b) -> (a + 1, b + 2) if a < b}",
        "rule{(a, b) -> (b, a); (a, b) -> (a - k, b)}",
        "piles{a, b -> a - 1, b + 1}",
    ] {
        let game = rules(text);
        let setting = Setting::of_game(&game, game.number_count().unwrap_or(2), Ending::Normal);
        assert_eq!(
            Prover::new(&setting, &budget()).unwrap().err(),
            Some(Obstacle::MayNotEnd),
            "{text}"
        );
    }
}

#[test]
fn the_first_error_is_a_real_one_even_where_it_is_not_the_smallest_breach() {
    // Here play goes up, so calling 50 P gives 48 a move to a P, though 48 is rightly called P.
    let setting = Setting::of_game(
        &rules("rule{n -> n + k for k in 1..3; lose if n > 100}"),
        1,
        Ending::Normal,
    );
    let prover = Prover::new(&setting, &budget()).unwrap().unwrap();
    let claim = |text| Claim::Outcomes(set(text, 1, Numeration::BINARY));
    assert!(prover.prove(&claim("a % 4 = 0"), &budget()).unwrap().is_some());
    let errors = prover.first_errors(&claim("a % 4 = 0 or a = 50"), &budget()).unwrap();
    assert_eq!(errors, Some(set("a = 50", 1, Numeration::BINARY)));
}
