//! Periods, their traps, and moves in huge piles.

use itertools::Itertools;
use proptest::prelude::*;

use super::random::seeded;
use super::{moves_from, position, rules, solve};
use crate::analysis::{Axis, Grid, Raster, TILE};
use crate::game::{Leaves, Move, Nimber, Outcome, Part, Repeat, Rules, State, Theorem, mex};
use crate::rules::TakeRange;
use crate::solve::{Pattern, Solver};
use crate::syntax::MAX_PILE;

/// Straight from the moves.
fn plain(rules: &Rules, piles: u64) -> Vec<Nimber> {
    let mut values: Vec<Nimber> = Vec::new();
    for size in 0..piles {
        let options = moves_from(rules, &State::pile(size))
            .map(|leaves| leaves.iter().map(|pile| values[pile.size() as usize]).sum())
            .collect_vec();
        values.push(mex(&options));
    }
    values
}

fn pattern(text: &str, to: u64) -> Pattern {
    Solver::default().pattern(&rules(text), Some(to)).unwrap()
}

fn value(text: &str, size: u64) -> u64 {
    Solver::default().value(&rules(text), &State::pile(size)).unwrap().0
}

fn provable() -> impl Strategy<Value = String> {
    let set = || proptest::collection::vec(1..12u64, 0..4).prop_map(|set| set.iter().join(","));
    let digit = |most: u8| {
        (0..most, any::<bool>())
            .prop_map(|(bits, unequal)| format!("{bits:X}{}", if unequal { "!" } else { "" }))
    };
    let code = |most: u8| {
        (
            proptest::sample::select(vec!["0", "0", "4", "4!"]),
            proptest::collection::vec(digit(most), 1..4),
        )
            .prop_map(|(first, digits)| format!("code{{{first}.{}}}", digits.concat()))
    };
    prop_oneof![
        set().prop_map(|set| format!("sub{{{set}}}")),
        set().prop_map(|set| format!("allbut{{{set}}}")),
        code(4),
        code(8),
        code(16),
        Just("lasker".into())
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { max_global_rejects: 10_000, ..seeded(120) })]

    #[test]
    fn a_proved_period_is_true_and_least_and_finds_every_move(text in provable(), size in 60..110u64, target in 0..6u64) {
        let (game, solver) = (rules(&text), &mut Solver::default());
        let Some(period) = solver.pattern(&game, Some(60)).unwrap().proved else { return Err(TestCaseError::reject("no period yet")) };
        let values = plain(&game, 130);
        let holds = |start: u64, length: u64, saltus: u64| (start..130 - length).all(|n| values[(n + length) as usize].0 == values[n as usize].0 + saltus);
        prop_assert!(holds(period.preperiod, period.period, period.saltus));
        prop_assert!(period.preperiod == 0 || !holds(period.preperiod - 1, period.period, period.saltus));
        prop_assert!((1..period.period).all(|shorter| (0..=period.saltus).all(|saltus| !holds(period.preperiod, shorter, saltus))));

        let (pile, target) = (Part::pile(&game, size), Nimber(target + period.saltus.min(1) * size / 3));
        prop_assert_eq!(solver.value(&game, &pile.state).unwrap(), values[size as usize]);
        let reaches = |leaves: &Leaves| leaves.iter().map(|pile| values[pile.size() as usize]).sum::<Nimber>() == target;
        let found = solver.moves_to(&pile, target, usize::MAX).unwrap().unwrap();
        prop_assert_eq!(found.into_iter().sorted().collect_vec(), moves_from(&game, &pile.state).filter(reaches).sorted().collect_vec());
    }
}

#[test]
fn laskers_formula_finds_every_move() {
    let (game, solver) = (rules("lasker"), &mut Solver::default());
    let values = plain(&game, 70);
    for (size, target) in itertools::iproduct!(0..70, 0..80) {
        let (pile, reaches) = (Part::pile(&game, size), |leaves: &Leaves| {
            leaves.iter().map(|pile| values[pile.size() as usize]).sum::<Nimber>().0 == target
        });
        let found = solver.moves_to(&pile, Nimber(target), usize::MAX).unwrap().unwrap();
        assert_eq!(
            found.into_iter().sorted().collect_vec(),
            moves_from(&game, &pile.state).filter(reaches).sorted().collect_vec(),
            "{size} to {target}"
        );
    }
}

#[test]
fn no_trap_proves_a_false_period() {
    for (text, breaks, worth) in [("0.4", 3, 1), ("grundy", 13, 3), ("0.8!", 7, 1)] {
        assert!((0..breaks).all(|to| pattern(text, to).proved.is_none()), "{text}");
        assert_eq!(value(text, breaks), worth);
    }
    let [one, other] =
        ["0.161", "0.36"].map(|text| Solver::default().pile_values(&rules(text), 519).unwrap());
    assert_eq!((0..=519).find(|&size| one.get(size) != other.get(size)), Some(519));
    let seen = pattern("sub{factorials}", 5_000);
    assert_eq!(
        (seen.proved, seen.observed.map(|seen| seen.period), value("sub{factorials}", 5_050)),
        (None, Some(25), 4)
    );
    let officers = Solver::default().pile_values(&rules("officers"), 11_000).unwrap();
    assert!((0..=11_000).any(|size| officers.get(size).0 > 255));
}

#[test]
#[ignore = "needs a release build"]
fn a_long_repeat_of_0_376_is_not_taken_for_its_period() {
    let (game, solver) = (rules("0.376"), &mut Solver::default());
    assert_eq!(solver.pattern(&game, Some(2_173_058)).unwrap().proved, None);
    let values = solver.pile_values(&game, 2_173_059).unwrap();
    let repeats = |size: u64| values.get(size) == values.get(size - 4);
    assert!((2_173_059 - 49_000..2_173_059).all(repeats) && !repeats(2_173_059));
}

#[test]
fn a_period_is_proved_just_when_the_bound_is_met() {
    // 2 × 71 + 2 × 12 + 2 piles, which are 0 to 167.
    assert_eq!([166, 167].map(|to| pattern("kayles", to).proved.is_some()), [false, true]);
    assert!(pattern("kayles", 100_000).checked_to < 250);
    let rising = pattern("take{k % 2 = 1 or k = n}", 200);
    assert!(rising.proved.is_none() && rising.observed.is_some());
}

#[test]
fn a_wide_range_has_its_period_only_among_enough_piles() {
    let found = |set: &str, to| Solver::default().pattern(&rules(set), to).unwrap();
    let near = found("sub{10^7}", Some(300));
    assert_eq!((near.proved, near.checked_to), (None, 300));
    assert_eq!(found("sub{10^7}", None).proved.unwrap().period, 20_000_000);
    // A range that ends at the largest pile has no end.
    let endless = found("sub{5..10^18}", None).proved.unwrap();
    assert_eq!((endless.period, endless.saltus), (5, 1));
}

#[test]
fn huge_piles_have_legal_winning_moves() {
    for text in [
        "kayles(10^18)",
        "dawson-chess(10^18) + nim(1)",
        "allbut{2,3,7}(10^18) + nim(12345)",
        "lasker(10^18,10^17)",
        "code{0.156}(10^18)",
        "code{0.B3}(10^18) + nim(1)",
        "sub{5..10^18}(10^18)",
    ] {
        let start = position(text);
        let solution = solve(&start);
        assert_eq!(solution.winning_moves.is_empty(), solution.outcome() == Outcome::P, "{text}");
        let (solver, wins) = (&mut Solver::default(), |solver: &mut Solver, mv: &Move| {
            start.allows(mv) && solver.judge(&start.after(mv)).unwrap().outcome() == Outcome::P
        });
        assert!(
            solution.winning_moves.iter().all(|mv| wins(solver, mv))
                && solution.winning_moves.iter().all_unique(),
            "{text}"
        );
        let words = crate::explain(&start).unwrap().split_whitespace().join(" ");
        assert!(words.contains(solution.outcome().position()), "{words}");
    }
    assert!(!solve(&position("kayles(10^18)")).all_listed);
}

#[test]
fn a_tile_of_a_plot_loses_no_position() {
    for (text, step) in [("wythoff(0,0)", 2), ("nim(0,0,5)", 1), ("kayles(0)", 4), ("nim(0)", 8)] {
        let (held, solver) = (position(text), &mut Solver::default());
        let axes = Axis::all(&held).into_iter().take(2).collect_vec();
        let raster = Raster::new(&held, &axes, [0, 0], step, false, solver).unwrap();
        let grid =
            Grid::new(&held, &axes, [0..=TILE * step - 1, 0..=TILE * step - 1], false, solver)
                .unwrap();
        let place =
            |x: u64, up: u64| ((up - raster.origin[1]) / raster.step[1] * TILE + x / step) as usize;
        let zeros = grid
            .cells()
            .filter(|(.., cell)| cell.outcome() == Outcome::P)
            .counts_by(|(x, y, _)| place(x, y));
        assert!(
            raster
                .pixels
                .iter()
                .enumerate()
                .all(|(index, pixel)| pixel.p as usize == zeros.get(&index).copied().unwrap_or(0)),
            "{text}"
        );
        assert_eq!(
            raster.pixels.iter().map(|pixel| (pixel.p + pixel.n) as usize).sum::<usize>(),
            grid.cells().count()
        );
    }
}

#[test]
fn the_formula_for_a_range_agrees_with_its_table() {
    let ranges =
        (1..5).flat_map(|least| (least..9).chain([MAX_PILE]).map(move |most| (least, most)));
    for (least, most) in ranges {
        let (range, takes) = (TakeRange { least, most }, Vec::from_iter(least..=most.min(40)));
        let table = super::brute_force::subtraction_table(&takes, 40);
        let Repeat { period, saltus, .. } = range.repeat().unwrap();
        assert!(
            table
                .iter()
                .zip(&table[period as usize..])
                .all(|(before, after)| before + saltus == *after)
        );
        for size in 0..40 {
            let pile = State::pile(size);
            assert_eq!(range.value(&pile), Some(Nimber(table[size as usize])));
            for target in 0..12 {
                let found: Vec<u64> = range
                    .moves_to(&pile, Nimber(target))
                    .unwrap()
                    .map(|leaves| leaves[0].size())
                    .collect();
                let left = takes.iter().filter_map(|&take| size.checked_sub(take));
                let expected: Vec<u64> =
                    left.filter(|&left| table[left as usize] == target).collect();
                assert_eq!(found, expected, "{least}..{most} from {size} to the value {target}");
            }
        }
    }
}
