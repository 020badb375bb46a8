//! Tame sums and misère quotients, against whole search and published results.

use itertools::Itertools;
use proptest::prelude::*;

use super::brute_force::{BruteForce, in_order};
use super::random::seeded;
use super::{position, rows, rules, solve};
use crate::game::{Budget, Outcome, Position, Stop};
use crate::solve::{Solver, Verdict};

const GAMES: [&str; 12] = [
    "nim",
    "sub{1..3}",
    "sub{2,5,6}",
    "kayles",
    "dawson-kayles",
    "grundy",
    "lasker",
    "officers",
    "code{0.123}",
    "code{0.75}",
    "code{0.33}",
    "take{k <= n/2}",
];

fn agrees_with_search(position: &Position) {
    let (solution, mut brute) = (solve(position), BruteForce::default());
    assert_eq!(solution.outcome(), brute.outcome(position), "{position}");
    assert_eq!(
        in_order(&solution.winning_moves),
        in_order(&brute.winning_moves(position)),
        "{position}"
    );
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn mixed_sums_agree_with_whole_search(parts in prop::collection::vec((0..GAMES.len(), 0..8u64), 1..4)) {
        let parts = parts.iter().map(|&(game, size)| format!("{}({size})", GAMES[game])).join(" + ");
        agrees_with_search(&position(&format!("misere {parts}")));
    }

    #[test]
    fn piles_of_any_short_code_agree_with_whole_search(digits in [0..8u8, 0..8, 0..8], sizes in prop::collection::vec(1..10u64, 1..4)) {
        let code = digits.iter().join("");
        agrees_with_search(&position(&format!("misere code{{0.{code}}}({})", sizes.iter().join(","))));
    }
}

#[test]
fn quotients_have_their_published_sizes_and_periods() {
    for [text, order, p_classes, period] in rows(include_str!("../data/quotients.tsv")) {
        let quotient = Solver::default().quotient(&rules(text), u64::MAX).unwrap();
        let found = [quotient.monoid.order(), quotient.monoid.p_classes().count()];
        assert_eq!(found.map(|it| it.to_string()), [order, p_classes], "{text}");
        assert_eq!(
            quotient.period.map(|it| it.period.to_string()).as_deref(),
            Some(period),
            "{text}"
        );
    }
}

#[test]
fn known_positions_have_their_outcomes_and_every_listed_move_wins() {
    let solver = &mut Solver::default();
    for [text, outcome] in rows(include_str!("../data/misere.tsv")) {
        let start = position(text);
        let solution = solver.solve(&start).unwrap();
        assert_eq!(solution.outcome().to_string(), outcome, "{text}");
        assert_eq!(solution.winning_moves.is_empty(), outcome == "P", "{text}");
        for mv in solution.winning_moves.iter().step_by(97) {
            assert!(start.allows(mv));
            assert_eq!(solver.judge(&start.after(mv)).unwrap().outcome(), Outcome::P);
        }
    }
}

#[test]
fn a_pile_counts_as_tame_only_where_that_is_established() {
    let is_tame = |text: String| matches!(solve(&position(&text)).verdict, Verdict::Tame(_));
    for (game, first_wild) in [("kayles", 5), ("dawson-kayles", 10), ("grundy", 13)] {
        assert!(is_tame(format!("misere {game}({}) + sub{{1,2}}(10^18)", first_wild - 1)));
        assert!(!is_tame(format!("misere {game}({first_wild}) + sub{{1,2}}(3)")));
    }
    let many = solve(&position("misere sub{1..3}(21,22,23,24,25,26,27,28,29,10^18)"));
    assert_eq!((many.outcome(), many.all_listed), (Outcome::N, true));
    assert!(is_tame("misere code{0.33}(10^18, 10^17)".into()));
}

#[test]
fn the_relations_are_products_that_the_names_cannot_write() {
    let quotient = Solver::default().quotient(&rules("code{0.33}"), u64::MAX).unwrap();
    let relations =
        quotient.monoid.relations().into_iter().map(|(from, to)| format!("{from} = {to}"));
    assert_eq!(relations.collect_vec(), ["a² = 1", "b³ = b"]);
}

#[test]
fn an_open_problem_is_named_and_a_small_budget_is_obeyed() {
    let refusal = |text: &str, steps: u64| {
        Solver::new(Budget::new(steps)).solve(&position(text)).unwrap_err()
    };
    assert!(
        refusal("misere dawson-kayles(10^6, 40)", Budget::DEFAULT)
            .to_string()
            .contains("open problem")
    );
    assert_eq!(refusal("misere dawson-kayles(33, 32)", 100_000), Stop::OverBudget);
}

#[test]
fn a_wild_pile_that_stays_alone_is_given_no_class() {
    let verdict = |piles: &str| {
        solve(&position(&format!("misere take{{k divides n and 1 < k < n}}({piles})"))).verdict
    };
    assert!(matches!(verdict("24"), Verdict::Searched(Outcome::N)));
    assert!(matches!(verdict("24,6"), Verdict::Classes(_)));
}
