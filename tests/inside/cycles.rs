//! Games that need not end, against labelling the graph of the whole position.

use std::collections::HashMap;

use itertools::Itertools;
use proptest::prelude::*;

use super::brute_force::{Labelled, in_order};
use super::random::seeded;
use super::{AllMoves, budget, position, solve};
use crate::analysis::{Approach, Arena, Axis, Graph, Grid, Guess, Labels, parse_guess};
use crate::draw::GraphDrawing;
use crate::game::{Outcome, Played, Position};
use crate::solve::Solver;
use crate::teach::{Dice, Game, Opponent, Review, Seat, hints};

const RULE: &str = "rule{n -> n-2; n -> n+1 if n%2=1 and n<9; n -> n-1 if n%4=2}";

/// Tokens on a random graph, perhaps beside a Nim pile, under either ending.
fn tokens() -> impl Strategy<Value = Position> {
    let arrows = prop::collection::vec((0..7u8, 0..7u8), 4..14);
    (arrows, prop::collection::vec(0..7u8, 1..4), 0..4u8, 0..4u8).prop_map(
        |(arrows, tokens, nim, ending)| {
            // Most arrows go down, or nearly every position would be drawn.
            let arrow = |(index, (a, b)): (usize, (u8, u8))| match index % 4 {
                0 => format!("v{a}>v{b}"),
                _ => format!("v{}>v{}", a.max(b).max(1), a.min(b).min(a.max(b).max(1) - 1)),
            };
            let graph = (0..7)
                .map(|it| format!("v{it}"))
                .chain(arrows.into_iter().enumerate().map(arrow))
                .join(",");
            let (ending, tokens) = (
                if ending == 0 { "misere " } else { "" },
                tokens.iter().map(|it| format!("v{it}")).join(","),
            );
            position(&format!(
                "{ending}graph{{{graph}}}({tokens}){}",
                if nim > 0 { format!(" + nim({nim})") } else { String::new() }
            ))
        },
    )
}

/// Whether Perfect, to move, wins against every line of replies without meeting a position twice.
fn always_wins(
    position: &Position,
    won: &mut HashMap<Position, bool>,
    solver: &mut Solver,
) -> bool {
    if let Some(&known) = won.get(position) {
        return known;
    }
    won.insert(position.clone(), false);
    let wins = match Opponent::Perfect.choose(position, &mut Dice::new(0, 0), solver).unwrap() {
        None => position.is_misere(),
        Some(mv) => {
            let left = position.after(&mv);
            (!left.is_over() || !left.is_misere())
                && left.all_moves().all(|reply| always_wins(&left.after(&reply), won, solver))
        }
    };
    won.insert(position.clone(), wins);
    wins
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn outcomes_and_moves_agree_with_the_whole_graph(start in tokens()) {
        let (labelled, solver) = (Labelled::new(&start), &mut Solver::default());
        // The options come first, so that the start is also valued from what is remembered.
        for here in start.all_moves().take(3).map(|mv| start.after(&mv)).chain([start.clone()]) {
            let solution = solver.solve(&here).unwrap();
            prop_assert_eq!(solution.outcome(), labelled.of(&here), "{}", here);
            prop_assert_eq!(in_order(&solution.winning_moves), in_order(&labelled.moves_to(&here, Outcome::P)));
            let holding = if solution.outcome().is_drawn() { labelled.moves_to(&here, Outcome::D) } else { Vec::new() };
            prop_assert_eq!(in_order(&solution.holding_moves), in_order(&holding));
        }
    }

    #[test]
    fn the_computer_wins_every_won_game_whatever_the_replies(start in tokens()) {
        let is_won = solve(&start).outcome() == Outcome::N;
        prop_assert_eq!(always_wins(&start, &mut HashMap::new(), &mut Solver::default()), is_won);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn steps_hints_and_graphs_say_what_is_true(start in tokens()) {
        let (labelled, solver) = (Labelled::new(&start), &mut Solver::default());
        let steps = crate::explain::write_explanation(&start, true, solver).unwrap().split_whitespace().join(" ");
        for outcome in Outcome::ALL {
            prop_assert!(outcome == labelled.of(&start) || !steps.contains(&format!("this is {}", outcome.position())), "{}", steps);
        }
        for claim in Approach::Shortest.claims(&start, solver).unwrap() {
            claim.slide(&start, solver).unwrap();
        }
        let hinted = hints(&start, &solve(&start), true).winning;
        prop_assert!(hinted.is_none_or(|mv| labelled.of(&start.after(&mv)) == labelled.of(&start).other()));
        let Some(graph) = Graph::whole(&start, &budget()).unwrap() else { return Err(TestCaseError::reject("too large to draw")) };
        prop_assert_eq!(&graph.nodes[graph.start()].position, &start);
        for (index, node) in graph.nodes.iter().enumerate() {
            prop_assert_eq!(node.outcome, labelled.of(&node.position));
            let reason = graph.reason(index, Labels::Outcomes).to_string();
            prop_assert_eq!(reason.contains("which is P"), node.outcome == Outcome::N && !node.options.is_empty(), "{}", reason);
        }
        GraphDrawing::whole(&graph, (600.0, 400.0).into()).figure(Labels::Outcomes, |_| true, None);
    }
}

#[test]
fn a_plot_and_a_guess_tell_draws_apart() {
    let start = position(
        "rule{n -> n-1 if n<4; n -> n+1 if n>=4 and n<7; n -> 4 if n=7; n -> 0 if n=8}(5)",
    );
    let (axes, solver) = (Axis::all(&start), &mut Solver::default());
    let grid = Grid::new(&start, &axes, [0..=8, 0..=0], true, solver).unwrap();
    assert_eq!(grid.cells().map(|(.., cell)| cell.outcome()).join(""), "PNPNDDDDN");
    let arena = Arena::round(&start, 1).unwrap();
    let mut said = |guess: &str| {
        let trial = Guess::Condition(parse_guess(guess).unwrap()).test(&arena, Some(8), 1, solver);
        trial.unwrap().in_words(&arena).iter().join(" ")
    };
    assert!(said("n % 2 = 0").contains("counterexample is 4. It is D, a draw"));
    assert!(said("n = 0 or n = 2").contains("Some of the other positions are draws"));
    assert_eq!(solve(&position(&format!("{RULE}(7,9)"))).outcome(), Outcome::N);
}

#[test]
fn the_third_repetition_is_a_draw_and_a_lost_draw_is_a_slip() {
    let start = position("graph{a>b,b>a,b>c,c>d}(a)");
    let mut game = Game::new(&start);
    let play = |game: &mut Game, option: usize| {
        let mv = game.now().all_moves().nth(option).unwrap();
        game.play(Played::new(game.now(), mv));
    };
    for _ in 0..4 {
        assert!(!game.is_over());
        play(&mut game, 0);
    }
    assert_eq!((game.is_over(), game.winner()), (true, None));
    game.rewind(1);
    play(&mut game, 1);
    play(&mut game, 0);
    let review = Review::new(&game, &mut Solver::default()).unwrap();
    assert_eq!((game.winner(), review.slips), (Some(Seat::First), vec![1]));
}

#[test]
fn the_library_keeps_two_outcomes_and_judges_draws_apart() {
    let drawn = position("graph{a>b,b>a}(a)");
    assert!(crate::solve(&drawn).unwrap_err().to_string().contains("Neither"));
    assert_eq!(crate::judge(&drawn), Ok(crate::Ruling::Drawn(vec![position("graph{a>b,b>a}(b)")])));
    let won = crate::solve(&position("graph{a>b,b>a,b>c}(b)")).unwrap();
    assert_eq!(won.winning_moves[0].to, position("graph{a>b,b>a,b>c}(c)"));
}
