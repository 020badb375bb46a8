//! Every claim of every explanation, and every diagram's numbers, against brute force.

use itertools::Itertools;
use proptest::prelude::*;

use super::brute_force::{BruteForce, in_order, unordered};
use super::random::{seeded, small_position};
use super::toys::toy_sum;
use super::{AllMoves, moves_from, position, solve};
use crate::analysis::{
    Approach, Axis, Basis, Claim, Exception, FirstValues, Graph, Grid, Labels, Why, Working,
};
use crate::draw::GraphDrawing;
use crate::figure::Tag;
use crate::game::{Genus, Move, Nimber, Outcome, Part, Position};
use crate::solve::{Options, Solver};

fn check_options(brute: &mut BruteForce, part: &Part, options: &Options) {
    let moves = moves_from(&part.rules, &part.state).collect_vec();
    assert_eq!(options.all_listed, options.listed.len() == moves.len());
    for ((leaves, value), expected) in options.listed.iter().zip(&moves) {
        assert_eq!(leaves, expected);
        assert_eq!(
            *value,
            brute.value(&Position::new(leaves.iter().map(|state| part.at(state.clone()))))
        );
    }
}

fn check_table(brute: &mut BruteForce, position: &Position, table: &FirstValues) {
    for (size, value) in (0..).zip(&table.values) {
        assert_eq!(*value, brute.part(&Part::pile(&position.parts()[table.part].rules, size)));
    }
}

fn brute_pair(genus: Genus) -> [Nimber; 2] {
    [genus.value, genus.misere_value()]
}

fn check(brute: &mut BruteForce, position: &Position, claim: &Claim) {
    let parts = position.parts();
    let true_values = parts.iter().map(|part| brute.part(part)).collect_vec();
    let is_legal = |position: &Position, mv: &Move| position.all_moves().contains(mv);
    match claim {
        Claim::Rules | Claim::Parts | Claim::Principle(_) => {}
        Claim::Patterned(patterned, _) => assert_eq!(patterned.outcome, brute.outcome(position)),
        Claim::Copying => assert!(!position.is_misere()),
        Claim::Twins(twins, solution) => {
            let paired = twins.made_by.as_ref().map_or(position.clone(), |mv| position.after(mv));
            assert_eq!(solution.outcome(), brute.outcome(position));
            assert!(twins.made_by.iter().all(|mv| is_legal(position, mv)));
            let live = paired.parts().iter().filter(|part| !part.first_moves(1).is_empty());
            let pairs = twins.pairs(position);
            assert_eq!(live.counts(), pairs.iter().chain(&pairs).counts());
        }
        Claim::Backwards(pile) | Claim::LabelsRepeat(pile) => {
            let last = if pile.cycle.is_some() { 120 } else { parts[0].state.size() };
            for size in 0..=last {
                let lone = position.edited(|parts| parts[0] = Part::pile(&parts[0].rules, size));
                assert_eq!(pile.outcome(size), brute.outcome(&lone), "{lone}");
            }
        }
        Claim::OneNimPile(solution) | Claim::LoneVerdict(_, solution) => {
            assert_eq!(in_order(&solution.winning_moves), in_order(&brute.winning_moves(position)))
        }
        Claim::NoValues => assert!(position.is_misere()),
        Claim::Cited { part } => assert!(parts[*part].rules.theorem().is_some()),
        Claim::Rest { values, .. } => {
            assert_eq!(values.iter().copied().sum::<Nimber>(), Nimber::ZERO)
        }
        Claim::MisereRule(nim) | Claim::MisereVerdict(nim) => {
            assert_eq!((&nim.sizes, nim.outcome()), (&true_values, brute.outcome(position)))
        }
        Claim::Genera(genera, kinds) => {
            assert_eq!(
                genera.iter().map(|it| brute_pair(*it)).collect_vec(),
                parts.iter().map(|it| brute.pair(it)).collect_vec()
            );
            for kind in kinds {
                for (size, &genus) in (0..).zip(&kind.table) {
                    assert_eq!(
                        brute_pair(genus),
                        brute.pair(&Part::pile(&parts[kind.part].rules, size))
                    );
                }
            }
        }
        Claim::TameRule(genera) | Claim::TameVerdict(genera) => {
            assert_eq!(genera.iter().copied().sum::<Genus>().outcome(), brute.outcome(position))
        }
        Claim::Wild(exception) => {
            for Exception { piles, values, outcome } in exception.iter() {
                assert_eq!(
                    *values,
                    piles.parts().iter().map(|pile| brute.part(pile)).collect_vec()
                );
                let as_nim = crate::rules::piles(values.iter().map(|it| it.0))
                    .with_ending(position.ending());
                assert_eq!(
                    [*outcome, outcome.other()],
                    [brute.outcome(piles), brute.outcome(&as_nim)]
                );
            }
        }
        Claim::Classes(sum) | Claim::Product(sum) => {
            assert_eq!(sum.outcome(), brute.outcome(position))
        }
        Claim::Relations(relations) => assert!(!relations.is_empty()),
        Claim::CyclicRules
        | Claim::GeneralValues(_)
        | Claim::CyclicVerdict(_)
        | Claim::Holding(_) => {
            panic!("{position} is sure to end")
        }
        Claim::Tried { moves, all_listed, outcome, .. } => {
            assert_eq!(
                (*outcome, *all_listed),
                (brute.outcome(position), moves.len() == position.all_moves().count())
            );
            assert!(
                moves.iter().all(|(mv, then)| is_legal(position, mv)
                    && brute.outcome(&position.after(mv)) == *then)
            );
        }
        Claim::Moves(solution) => {
            assert_eq!(in_order(&solution.winning_moves), in_order(&brute.winning_moves(position)))
        }
        Claim::Sizes { values } => {
            assert_eq!(*values, true_values);
            assert!(parts.iter().zip(values).all(|(part, value)| part.size() == Some(value.0)));
        }
        Claim::Binary { values } => assert_eq!(*values, true_values),
        Claim::OtherValues { values, tables, .. } => {
            assert_eq!(*values, true_values);
            tables.iter().for_each(|table| check_table(brute, position, table));
        }
        Claim::Columns { values, sum } => {
            assert_eq!((values, *sum), (&true_values, brute.value(position)))
        }
        Claim::Verdict { sum, can_move } => {
            assert_eq!((*sum, *can_move), (brute.value(position), position.all_moves().count() > 0))
        }
        Claim::Value(Working { part, state, value, basis, table }) => {
            table.iter().for_each(|table| check_table(brute, position, table));
            let part = parts[*part].at(state.clone());
            assert_eq!(*value, brute.part(&part));
            match basis {
                Basis::Theorem => assert!(part.rules.theorem().is_some()),
                Basis::Mex { options, pieces } => {
                    check_options(brute, &part, options);
                    let states = options.listed.iter().flat_map(|(leaves, _)| leaves);
                    assert_eq!(
                        states.map(|state| brute.part(&part.at(state.clone()))).collect_vec(),
                        pieces.concat()
                    );
                }
                Basis::Witnesses(witnesses) => {
                    assert_eq!(witnesses.len() as u64, value.0.min(12));
                    for (smaller, (leaves, said)) in (0..).map(Nimber).zip(witnesses) {
                        let left = Position::new(leaves.iter().map(|state| part.at(state.clone())));
                        assert!(
                            moves_from(&part.rules, &part.state).contains(leaves)
                                && [*said, brute.value(&left)] == [smaller; 2]
                        );
                    }
                }
                Basis::Period(period) => assert_eq!(
                    *value,
                    brute.part(&Part::pile(&part.rules, period.reduce(state.size())))
                ),
            }
        }
        Claim::Choice { sum, column, parts } => {
            assert_eq!((*sum, sum.0 >> column), (brute.value(position), 1));
            let winning = brute.winning_moves(position);
            assert!(
                !parts.is_empty()
                    && parts.iter().all(|part| winning.iter().any(|mv| mv.part == *part))
            );
        }
        Claim::Win { chosen, from, options, solution } => {
            assert_eq!(*from, true_values[chosen.part]);
            assert_eq!(in_order(&solution.winning_moves), in_order(&brute.winning_moves(position)));
            assert!(solution.winning_moves.contains(chosen));
            check_options(brute, &parts[chosen.part], options);
        }
        Claim::Refuted { skipped, refutations, all_listed } => {
            assert_eq!(*all_listed, skipped + refutations.len() == position.all_moves().count());
            for (refutation, attempt) in refutations.iter().zip(position.all_moves().skip(*skipped))
            {
                let after = position.after(&attempt);
                assert_eq!((&refutation.attempt, refutation.sum), (&attempt, brute.nimber(&after)));
                match &refutation.reply {
                    Some(reply) => assert!(brute.winning_moves(&after).contains(reply)),
                    None => assert!(after.is_misere() && after.is_over()),
                }
            }
        }
        Claim::Period { period, repeated } => {
            for (n, value) in (period.preperiod..).zip(repeated) {
                let rules = &parts[0].rules;
                assert_eq!(
                    [*value; 2],
                    [n, n + period.period].map(|n| brute.part(&Part::pile(rules, n)))
                );
            }
        }
    }
}

/// Checks the steps, and the answer to every question that they lead to, however deep.
fn check_explanation(position: &Position) {
    let (mut solver, mut brute) = (Solver::default(), BruteForce::default());
    let ways = [Approach::Shortest, Approach::ByValues];
    let mut waiting = ways.map(|way| way.claims(position, &mut solver).unwrap()).concat();
    let mut asked: Vec<Why> = Vec::new();
    while let Some(claim) = waiting.pop() {
        check(&mut brute, position, &claim);
        let step = claim.step(position);
        assert!(!step.words.is_empty() && !claim.title(position).is_empty());
        for mark in &step.marks {
            match mark {
                Tag::Part(part) | Tag::Bit { part, .. } => assert!(*part < position.parts().len()),
                Tag::Move { .. } => {
                    assert!(position.all_moves().contains(&Move::from_tag(mark).unwrap()))
                }
                _ => {}
            }
        }
        for why in step.whys {
            if let Why::Value { part, state, value } = &why {
                assert_eq!(*value, brute.part(&position.parts()[*part].at(state.clone())));
            }
            if !asked.contains(&why) {
                waiting.push(why.answer(position, &mut solver).unwrap());
                asked.push(why);
            }
        }
    }
}

fn check_graph(graph: &Graph, brute: &mut BruteForce) {
    assert!(graph.nodes.iter().map(|node| unordered(&node.position)).all_unique());
    for (index, node) in graph.nodes.iter().enumerate() {
        assert_eq!(
            (node.outcome, node.value),
            (brute.outcome(&node.position), brute.nimber(&node.position))
        );
        assert!(node.options.iter().all(|&option| option < index));
        assert!(
            graph
                .reason(index, Labels::Outcomes)
                .to_string()
                .ends_with(&format!(" {}.", node.outcome))
        );
        assert!(node.value.is_none_or(|value| {
            graph.reason(index, Labels::Values).to_string().ends_with(&format!(" {value}."))
        }));
        if graph.is_whole {
            let drawn = node.options.iter().map(|&option| unordered(&graph.nodes[option].position));
            let real = node.position.all_moves().map(|mv| unordered(&node.position.after(&mv)));
            assert_eq!(drawn.sorted().collect_vec(), real.sorted().dedup().collect_vec());
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_claim_is_true(position in small_position()) {
        check_explanation(&position);
    }

    #[test]
    fn graphs_have_every_move_and_true_labels(position in small_position(), width in 300.0..900.0, height in 150.0..600.0) {
        let (mut brute, mut shown) = (BruteForce::default(), Vec::new());
        loop {
            let room = kurbo::Size::new(width, height);
            let graph = GraphDrawing::new(&position, room, shown.len(), true, &mut Solver::default()).unwrap().graph;
            check_graph(&graph, &mut brute);
            shown.extend(graph.nodes[graph.start()].options.iter().map(|&option| unordered(&graph.nodes[option].position)));
            if !graph.has_more {
                break;
            }
        }
        let options = position.all_moves().map(|mv| unordered(&position.after(&mv)));
        prop_assert_eq!(shown.into_iter().sorted().collect_vec(), options.sorted().dedup().collect_vec());
    }

    #[test]
    fn plots_show_true_values(position in small_position(), count in 1..3usize, wants_values: bool) {
        let axes = Axis::all(&position).into_iter().rev().take(count).collect_vec();
        prop_assume!(!axes.is_empty());
        let (mut brute, held) = (BruteForce::default(), Axis::blanked(&axes, &position));
        for (x, y, cell) in Grid::new(&held, &axes, [0..=3, 1..=3], wants_values, &mut Solver::default()).unwrap().places() {
            let there = Axis::set(&axes, &[x, y], &position);
            prop_assert_eq!(cell.map(|cell| cell.outcome()), there.as_ref().map(|there| brute.outcome(there)));
            if let Some((cell, there)) = cell.zip(there).filter(|(cell, _)| wants_values || cell.value().is_some()) {
                prop_assert_eq!(cell.value(), brute.nimber(&there));
            }
        }
    }
}

#[test]
fn claims_that_rest_on_a_period_or_a_toy_game_are_true() {
    for text in [
        "sub{1,3,4}(100)",
        "sub{2,4,7}(61) + nim(2)",
        "sub{squares}(170)",
        "nim(9,9)",
        "wythoff(4,6)",
        "kayles(15)",
        "misere kayles(5,5)",
        "misere kayles(9,4,2)",
        "misere dawson-kayles(10,7)",
        "misere sub{1,3,4}(9,8) + kayles(4)",
    ] {
        check_explanation(&position(text));
    }
    check_explanation(&toy_sum(5, 3, 2));
}

#[test]
fn huge_and_crowded_positions_are_explained_briefly() {
    for text in [
        "10^18 10^17 5",
        "10^18 10^18",
        "misere 10^18 10^18 1",
        "wythoff(10^18,10^17) + nim(2,2)",
        "wythoff(0,0) + moore{2}(10^18,10^18,10^18) + nim(1)",
        "fibonacci(10^18)",
        "staircase(10^17,5,10^16)",
        &"sub{2,5,7}(10^18) + 77 + ".repeat(500)[..12_497],
    ] {
        let position = position(text);
        let explanation = crate::explain(&position).unwrap();
        assert!(
            explanation
                .contains(solve(&position).outcome().position().split(' ').next_back().unwrap())
        );
        assert!(explanation.lines().filter(|line| !line.contains("Pile ")).count() < 140);
    }
    assert_eq!(solve(&position("10^18 10^18")).outcome(), Outcome::P);
}

#[test]
fn a_lone_pile_is_explained_without_values_and_its_pattern_is_named() {
    for (text, pattern) in [
        ("sub{1..3}(21)", "it is a multiple of 4."),
        ("misere sub{1..3}(21)", "it is 1 more than a multiple of 4."),
        ("sub{1,3,4}(10^18)", "it is a multiple of 7, or 2 more than a multiple."),
        ("sub{1,3}(8)", "it is an even number."),
        ("sub{2,4,7}(9)", "it is 0 or 1, or from 4 on, a multiple of 3."),
        ("sub{squares}(30)", "30 is N."),
    ] {
        let words = crate::explain(&position(text)).unwrap().split_whitespace().join(" ");
        assert!(words.contains(pattern), "{words}");
        assert!(!["binary", "nim-sum", "value"].iter().any(|word| words.contains(word)), "{words}");
        assert_eq!(words.contains("for ever"), !text.contains("squares"));
    }
}

#[test]
fn the_labels_of_every_small_set_and_code_repeat_as_is_said() {
    let sets = (1..=6).powerset().skip(1).map(|set| format!("sub{{{}}}", set.iter().join(",")));
    let codes =
        itertools::iproduct!(0..4, 0..4, 0..4).map(|(a, b, c)| format!("code{{0.{a}{b}{c}}}"));
    for (rules, ending) in itertools::iproduct!(sets.chain(codes), ["", "misere "]) {
        let (lone, brute) = (position(&format!("{ending}{rules}(9)")), &mut BruteForce::default());
        for claim in Approach::Shortest.claims(&lone, &mut Solver::default()).unwrap() {
            check(brute, &lone, &claim);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_cut_that_is_carried_up_has_the_value_that_was_needed(ends in prop::collection::vec((0..8u64, 0..9u64), 1..9)) {
        // Each edge starts on a vertex that is already standing.
        let mut standing = vec![0];
        let edge = |(from, to): (u64, u64)| {
            let from = standing[from as usize % standing.len()];
            standing.push(to);
            format!("{from}-{to}")
        };
        let start = position(&format!("hackenbush({})", ends.into_iter().map(edge).join(",")));
        let (part, mut brute) = (&start.parts()[0], BruteForce::default());
        for target in (0..brute.part(part).0).map(Nimber) {
            let finding = part.finding(target);
            prop_assert!(finding.is_some(), "{} to {}", start, target);
            let mv = Move { part: 0, leaves: finding.unwrap().leaves };
            prop_assert!(start.all_moves().contains(&mv));
            prop_assert_eq!(brute.value(&start.after(&mv)), target);
        }
    }
}
