//! Boards that fall apart, against a search of the whole board.

use std::collections::HashMap;

use itertools::{Itertools, iproduct};
use proptest::collection::vec;
use proptest::prelude::*;

use super::random::seeded;
use super::{AllMoves, position, solve};
use crate::game::{Nimber, Position};
use crate::notation::parse_move;

/// Each move is the bits that must be there, and the bits that it removes.
fn value(left: u64, moves: &[(u64, u64)], known: &mut HashMap<u64, u64>) -> u64 {
    if let Some(&value) = known.get(&left) {
        return value;
    }
    let open = moves.iter().filter(|(needed, _)| left & needed == *needed);
    let seen = open.map(|(_, removed)| value(left & !removed, moves, known)).collect_vec();
    *known.entry(left).or_insert((0..).find(|value| !seen.contains(value)).unwrap())
}

fn check(start: &Position, left: u64, moves: &[(u64, u64)]) {
    let mut known = HashMap::new();
    assert_eq!(
        solve(start).verdict.value(),
        Some(Nimber(value(left, moves, &mut known))),
        "{start}"
    );
    let open = moves.iter().filter(|(needed, _)| left & needed == *needed);
    let options = open.map(|(_, removed)| left & !removed).unique();
    let expected = options.map(|left| value(left, moves, &mut known)).sorted().collect_vec();
    let found = start.all_moves().map(|mv| solve(&start.after(&mv)).verdict.value().unwrap().0);
    assert_eq!(found.sorted().collect_vec(), expected, "{start}");
    for mv in start.all_moves() {
        assert_eq!(position(&start.after(&mv).to_string()), start.after(&mv));
        let typed =
            mv.leaves.iter().map(|it| format!("({})", start.parts()[0].rules.write_state(it)));
        assert_eq!(parse_move(start, 0, &{ typed }.join("+")).as_ref(), Ok(&mv));
    }
    assert!(start.all_moves().map(|mv| start.describe(&mv).sentence).all_unique());
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn cram_agrees_with_a_search_of_the_whole_board(
        (height, width) in prop_oneof![(1..5usize, 1..5usize), (1..3usize, 8..10usize), (15..17usize, 1..2usize), Just((1, 16))],
        holes in vec(0..20usize, 0..5),
    ) {
        let bit = |row: usize, column: usize| 1u64 << (row * width + column);
        let free = holes.iter().fold((1u64 << (height * width)) - 1, |all, hole| all & !(1 << hole));
        let row = |row| (0..width).map(|column| if free & bit(row, column) > 0 { '.' } else { '#' }).join("");
        let across = iproduct!(0..height, 1..width).map(|(row, column)| bit(row, column) | bit(row, column - 1));
        let down = iproduct!(1..height, 0..width).map(|(row, column)| bit(row, column) | bit(row - 1, column));
        let moves = across.chain(down).map(|domino| (domino, domino)).collect_vec();
        check(&position(&format!("cram({})", (0..height).map(row).join("/"))), free, &moves);
    }

    #[test]
    fn node_kayles_agrees_with_a_search_of_the_whole_graph(edges in vec((0..10u64, 1..10u64), 0..13)) {
        let edges = edges.into_iter().map(|(a, by)| [a, (a + by) % 10]).collect_vec();
        let removed = |vertex: u64| {
            edges.iter().filter(|edge| edge.contains(&vertex)).flatten().fold(1 << vertex, |all, end| all | 1 << end)
        };
        let moves = (0..10).map(|vertex| (1 << vertex, removed(vertex))).collect_vec();
        let text = edges.iter().map(|[a, b]| format!("{a}-{b}")).chain((0..10).map(|it| it.to_string())).join(",");
        check(&position(&format!("node-kayles({text})")), 1023, &moves);
    }
}

#[test]
fn a_move_that_parts_a_board_leaves_a_sum() {
    let after = |text: &str, said: &str| {
        let start = position(text);
        let mv = start.all_moves().find(|mv| start.describe(mv).sentence == said).expect(said);
        start.after(&mv).to_string()
    };
    assert_eq!(
        after("cram(2x3)", "Cover B1 and B2, leaving two regions"),
        "cram(.##/.##) + cram(##./##.)"
    );
    assert_eq!(
        after("node-kayles(1-2-3-4-5-6)", "Remove 3, and with it 2 and 4"),
        "node-kayles(1) + node-kayles(5-6)"
    );
}
