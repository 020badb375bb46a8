//! Published and independently computed answers.

use itertools::Itertools;

use super::brute_force::unordered;
use super::{budget, position, rows, rules, solve};
use crate::solve::Solver;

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
fn values() {
    for [text, expected, _] in rows(include_str!("../data/values.tsv")) {
        let last = expected.split(',').count() as u64 - 1;
        let values = Solver::default().pile_values(&rules(text), last, &budget()).unwrap();
        assert_eq!((0..=last).map(|n| values.get(n)).join(","), expected, "{text}");
    }
}

#[test]
fn periods() {
    for [text, preperiod, length, _] in rows(include_str!("../data/periods.tsv")) {
        let period = Solver::default().period(&rules(text), &budget()).unwrap().expect(text);
        assert_eq!(
            [period.preperiod.to_string(), period.period.to_string()],
            [preperiod, length],
            "{text}"
        );
    }
}
