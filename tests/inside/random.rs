//! Seeded random inputs.

use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::position;
use crate::game::Position;

pub(super) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1901),
        failure_persistence: None,
        // A case that is skipped does not count, and a test that skips most of its cases fails.
        max_global_rejects: cases,
        ..ProptestConfig::default()
    }
}

pub(super) const SET_NAMES: [&str; 9] = [
    "squares",
    "cubes",
    "primes",
    "fibonacci",
    "triangular",
    "factorials",
    "odd",
    "even",
    "powers of 3",
];

/// The inside of a set's braces: numbers, ranges and perhaps a name.
pub(super) fn set() -> impl Strategy<Value = String> {
    let item = prop_oneof![
        8 => (1..10u64).prop_map(|n| n.to_string()),
        2 => (1..20u64, 0..14u64).prop_map(|(start, more)| format!("{start}..{}", start + more)),
        1 => select(SET_NAMES.to_vec()).prop_map(str::to_owned),
    ];
    vec(item, 0..5).prop_map(|items| items.join(","))
}

fn numbers(below: u64, count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<u64>> {
    vec(0..below, count)
}

fn code() -> impl Strategy<Value = String> {
    let digit = || {
        (0..16u8, any::<bool>())
            .prop_map(|(bits, unequal)| format!("{bits:X}{}", if unequal { "!" } else { "" }))
    };
    let parts =
        (select(vec!["0", "0", "4", "8", "C", "4!"]), vec(digit(), 0..4), vec(digit(), 0..3));
    parts.prop_map(|(first, digits, repeating)| match repeating.concat() {
        repeating if repeating.is_empty() => format!("code{{{first}.{}}}", digits.concat()),
        repeating => format!("code{{{first}.{}[{repeating}]}}", digits.concat()),
    })
}

pub(super) fn pile_rules() -> impl Strategy<Value = String> {
    let fixed = "nim|nim|nim|kayles|dawson-chess|dawson-kayles|officers|lasker|grundy|take{k <= n/2}|take{k divides n and k < n}|take{(n xor k) % 3 = 1}";
    prop_oneof![
        4 => select(fixed.split('|').collect_vec()).prop_map(str::to_owned),
        2 => set().prop_map(|set| format!("sub{{{set}}}")),
        1 => set().prop_map(|set| format!("allbut{{{set}}}")),
        2 => code(),
    ]
}

/// One board, whose numbers are below `size` or thereabouts.
pub(super) fn board(size: u64) -> impl Strategy<Value = String> {
    let bracket = |name: &'static str| {
        move |numbers: Vec<u64>| format!("{name}({})", numbers.iter().join(","))
    };
    let length = size as usize;
    let coins = (
        select(vec!["turtles", "mock-turtles", "ruler"]),
        vec(select(vec!['H', 'T']), 0..length + 1),
    );
    // Each edge starts from the ground or from the far end of an earlier edge.
    let picture = vec((0..64usize, 0..size), 0..length + 2).prop_map(|edges| {
        let start = |index: usize, pick: usize| {
            (pick % (index + 1)).checked_sub(1).map_or(0, |earlier| edges[earlier].1)
        };
        format!(
            "hackenbush({})",
            edges
                .iter()
                .enumerate()
                .map(|(index, &(pick, end))| format!("{}-{end}", start(index, pick)))
                .join(",")
        )
    });
    let graph = (vec((0..size, 1..4u64), 1..2 * length), 1..3usize).prop_map(|(arrows, tokens)| {
        let tokens = arrows.iter().take(tokens).map(|(from, _)| format!("v{from}")).join(",");
        format!(
            "graph{{{}}}({tokens})",
            arrows.iter().map(|(from, by)| format!("v{from}>v{}", from + by)).join(",")
        )
    });
    prop_oneof![
        numbers(size + 2, 2..3).prop_map(bracket("wythoff")),
        (1..4u64, numbers(size, 0..4))
            .prop_map(|(k, piles)| format!("moore{{{k}}}({})", piles.iter().join(","))),
        numbers(2 * size, 1..3).prop_map(bracket("fibonacci")),
        numbers(size, 0..4)
            .prop_map(|rows| rows.into_iter().sorted().rev().collect())
            .prop_map(bracket("chomp")),
        numbers(size + 1, 0..4).prop_map(bracket("nimble")),
        numbers(size / 2 + 1, 0..5).prop_map(bracket("staircase")),
        numbers(2 * size, 0..5)
            .prop_map(|squares| squares.into_iter().map(|square| square + 1).unique().collect())
            .prop_map(bracket("sliding")),
        coins.prop_map(|(name, faces)| format!("{name}({})", String::from_iter(faces))),
        picture,
        graph,
    ]
}

/// A sum of any games, under either ending, that brute force can search.
pub(super) fn small_position() -> impl Strategy<Value = Position> {
    let piles = (pile_rules(), numbers(7, 0..3))
        .prop_map(|(rules, piles)| format!("{rules}({})", piles.iter().join(",")));
    let terms = vec(prop_oneof![piles, board(4)], 1..3);
    (select(vec!["", "", "misere "]), terms)
        .prop_map(|(ending, terms)| position(&format!("{ending}{}", terms.join("+"))))
}
