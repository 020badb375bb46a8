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
        ..ProptestConfig::default()
    }
}

/// The inside of a set's braces: numbers, ranges and perhaps a name.
pub(super) fn set() -> impl Strategy<Value = String> {
    let names = [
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
    let item = prop_oneof![
        8 => (1..10u64).prop_map(|n| n.to_string()),
        2 => (1..20u64, 0..14u64).prop_map(|(start, more)| format!("{start}..{}", start + more)),
        1 => select(names.to_vec()).prop_map(str::to_owned),
    ];
    vec(item, 0..5).prop_map(|items| items.join(","))
}

/// A sum that brute force can search.
pub(super) fn small_position() -> impl Strategy<Value = Position> {
    let rules = prop_oneof![Just("nim".to_owned()), set().prop_map(|set| format!("sub{{{set}}}"))];
    let term = (rules, vec(0..8u64, 0..3))
        .prop_map(|(rules, piles)| format!("{rules}({})", piles.iter().join(",")));
    vec(term, 1..3).prop_map(|terms| position(&terms.join("+")))
}
