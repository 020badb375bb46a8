//! Published and independently computed answers.

use itertools::Itertools;

use super::brute_force::unordered;
use super::{position, rows, rules, solve};
use crate::solve::{Budget, Solver};

#[test]
fn positions() {
    for [text, outcome, value, options, _] in rows(include_str!("../data/positions.tsv")) {
        let position = position(text);
        let solution = solve(&position);
        let distinct =
            solution.winning_moves.iter().map(|mv| unordered(&position.after(mv))).unique().count();
        // The opening of Fibonacci Nim prints with its limit.
        let found = [
            position.to_string().replace("(43,42)", "(43)"),
            solution.outcome().to_string(),
            solution.verdict.value().iter().join(""),
            distinct.to_string(),
        ];
        assert_eq!(found, [text, outcome, value, options]);
    }
}

#[test]
fn invented_games() {
    for [text, outcome, value, _] in rows(include_str!("../data/invented.tsv")) {
        let (typed, solution) = (position(text), solve(&position(text)));
        let found = [solution.outcome().to_string(), solution.verdict.value().iter().join("")];
        assert_eq!(found, [outcome, value], "{text}");
        assert_eq!(position(&typed.to_string()), typed);
        assert_eq!(solution.winning_moves.is_empty(), outcome != "N", "{text}");
        for mv in &solution.winning_moves {
            assert!(typed.allows(mv) && solve(&typed.after(mv)).outcome().is_p(), "{text}");
        }
    }
}

#[test]
fn values() {
    for [text, expected, _] in rows(include_str!("../data/values.tsv")) {
        let last = expected.split(',').count() as u64 - 1;
        let values = Solver::default().pile_values(&rules(text), last).unwrap();
        assert_eq!((0..=last).map(|n| values.get(n)).join(","), expected, "{text}");
    }
}

fn check_periods(is_long: bool) {
    let rows = rows::<4>(include_str!("../data/periods.tsv")).into_iter();
    for [text, preperiod, length, saltus] in
        rows.filter(|[_, preperiod, ..]| (preperiod.len() > 6) == is_long)
    {
        let period =
            Solver::new(Budget::new(Budget::UNLIMITED)).period(&rules(text)).unwrap().expect(text);
        assert_eq!(
            [period.preperiod, period.period, period.saltus].map(|number| number.to_string()),
            [preperiod, length, saltus],
            "{text}"
        );
    }
}

#[test]
fn periods() {
    check_periods(false);
}

#[test]
#[ignore = "needs a release build, and most of a minute"]
fn the_longest_periods() {
    check_periods(true);
}
