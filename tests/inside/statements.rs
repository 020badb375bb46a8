//! Every statement carries its hypotheses, and no sentence for a learner has notation in it.

use itertools::Itertools;

use super::exercises::{marked, typed};
use super::{budget, examples_under_both_endings, position, solve};
use crate::analysis::{Approach, Labels, Why};
use crate::explain::Choices;
use crate::explain::{Block, PROOFS, Proof, write_explanation};
use crate::figure::words;
use crate::game::{Move, Position};
use crate::rules::CATALOG;
use crate::solve::Solver;
use crate::teach::problem_kinds::{FindTheValue, GuessTheRule, Labelling, WhoWins};
use crate::teach::{Level, Problem, QUESTIONS, WORKINGS, Worksheet};
use crate::teach::{hints, short_name, strategy};

const SUMS_AND_INVENTIONS: [&str; 14] = [
    "sub{1,3,4}(6) + kayles(4) + nim(2)",
    "cram(2x4)",
    "cram(2x4) + nim(1,1)",
    "hackenbush(0-1,1-2,1-3)",
    "hackenbush() + graph{a>a}(a)",
    "graph{a>b}(a,a)",
    "chomp(2,1) + chomp(2,1)",
    "node-kayles(1-2)",
    "turtles()",
    "sub{2,4,7}(9)",
    "piles{a -> a-1}(1)",
    "rule{n -> a | b if a*b = n and 1 < a <= b}(24,8)",
    "rule{(a,b) -> (a-1,b); (a,b) -> (a,b-1)}(2,2)",
    "misere sub{2}(1)",
];

/// The position when the first move on offer has been made until there is none, or for long enough.
fn played_out(start: &Position) -> Position {
    let mut now = start.clone();
    for _ in 0..200 {
        let Some(mv) = now.first_moves(1, &budget()).unwrap().pop() else { break };
        now = now.after(&mv);
    }
    now
}

fn swept_positions() -> Vec<Position> {
    let mut all = examples_under_both_endings();
    all.extend(SUMS_AND_INVENTIONS.map(position));
    all.extend(all.iter().map(played_out).collect_vec());
    all.into_iter().unique().collect()
}

fn texts(blocks: &[Block]) -> Vec<String> {
    let text = |block: &Block| match block {
        Block::Text(text) | Block::Formula(text) | Block::Item(text) => Some(text.to_string()),
        Block::Table(_) | Block::Columns { .. } => None,
    };
    blocks.iter().filter_map(text).collect()
}

/// Some positions are too large for some questions, which then have nothing to say.
fn on_a_small_budget(solver: &mut Solver) -> &mut Solver {
    super::allowing(solver, 20_000_000)
}

fn explanations(position: &Position, solver: &mut Solver) -> Vec<String> {
    let mut said = Vec::new();
    for approach in [Approach::Shortest, Approach::ByValues] {
        for claim in approach.claims(position, on_a_small_budget(solver)).unwrap_or_default() {
            let step = claim.step(position);
            said.push(claim.title(position));
            said.extend(texts(&step.words));
            for why in step.whys.iter().filter(|why| !matches!(why, Why::Period { .. })) {
                said.push(why.question(position));
                if let Ok(answer) = why.answer(position, on_a_small_budget(solver)) {
                    said.extend(texts(&answer.step(position).words));
                }
            }
        }
    }
    said
}

fn proofs(position: &Position, solver: &mut Solver) -> Vec<String> {
    let mut said = Vec::new();
    for proof in &PROOFS {
        match proof.slides(position, &Choices::new(), on_a_small_budget(solver)) {
            Ok(Ok(slides)) => said.extend(slides.iter().flat_map(|slide| texts(&slide.words))),
            Ok(Err(refusal)) => said.push(refusal),
            Err(_) => {}
        }
    }
    said
}

fn exercise(problem: &Problem, solver: &mut Solver) -> Vec<String> {
    let mut said = texts(&problem.as_put());
    said.extend(problem.hints());
    if let Ok(solution) = problem.solution(on_a_small_budget(solver)) {
        said.push(solution.last_hint().to_string());
        said.extend(texts(&solution.blocks));
        said.push(solution.result);
    }
    said
}

/// What is asked of each box of a table or a graph, its hints, and the reply to a wrong entry.
fn working(position: &Position, solver: &mut Solver) -> Vec<String> {
    let mut said = Vec::new();
    for recipe in
        WORKINGS.iter().filter(|recipe| ["outcomes", "values", "graph"].contains(&recipe.name))
    {
        let Ok(problem) = recipe.pose(position) else { continue };
        let Ok(form) = problem.form(on_a_small_budget(solver)) else { continue };
        for reason in form.boxes().filter_map(|number| form.reason(number)) {
            said.push(reason.question());
            said.extend(reason.hints().map(|hint| hint.to_string()));
        }
    }
    said
}

fn play(position: &Position, solver: &mut Solver) -> Vec<String> {
    let mut said = vec![format!("{} is {}.", short_name(position), position.name_in_full())];
    said.extend(texts(&strategy(position, on_a_small_budget(solver)).unwrap_or_default()));
    if let Ok(solution) = on_a_small_budget(solver).solve(position) {
        said.extend(hints(position, &solution, true).stages.map(|hint| hint.to_string()));
    }
    said
}

/// The notation or the gap that a sentence has, if it has any.
fn fault_in(sentence: &str) -> Option<String> {
    // That sentence is there to give the notation.
    let prose = sentence.split("You can type that as").next().unwrap_or_default();
    let gaps = [" ,", " .", "()", "From  ", "leaving  "].map(str::to_owned);
    let braces = ["rule{", "piles{", "turn{", "sub{", "take{", "graph{", "code{", " in {"];
    let names = CATALOG.iter().map(|family| format!("{}(", family.names[0]));
    let mut signs = gaps.into_iter().chain(braces.map(str::to_owned)).chain(names);
    let starts_with_a_gap = prose.starts_with(" is ").then(|| "no subject".to_owned());
    signs.find(|sign| prose.contains(sign)).or(starts_with_a_gap)
}

#[test]
fn no_sentence_has_notation_or_an_empty_name() {
    let mut faults = Vec::new();
    for position in swept_positions() {
        let solver = &mut Solver::default();
        let mut said = explanations(&position, solver);
        said.extend(proofs(&position, solver));
        said.extend(working(&position, solver));
        said.extend(play(&position, solver));
        for task in QUESTIONS.iter().filter_map(|recipe| recipe.pose(&position).ok()) {
            said.extend(exercise(&task, solver));
        }
        for sentence in said.into_iter().unique() {
            if let Some(fault) = fault_in(&sentence) {
                faults.push(format!("{position}: “{fault}” in: {sentence}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Each theorem, the hypotheses that it must name, and games that break just one of them.
#[rustfmt::skip]
const THEOREMS: [(&str, &[&str], &[&str]); 17] = [
    ("labelling", &["impartial", "must end"], &["graph{a>a}(a)"]),
    ("mirroring", &["last move wins", "Nim piles", "must end"],
        &["misere nim(1,1)", "graph{a>a}(a,a)", "sub{1}(1,3)"]),
    ("bouton", &["last move wins", "in Nim"], &["misere nim(1,1)", "sub{1}(1,3)"]),
    ("addition", &["last move wins", "Nim piles"], &["misere nim(2,2)", "sub{1}(1,3)"]),
    ("mex", &["last move wins", "impartial", "must end"],
        &["misere kayles(5)", "graph{a>a,a>b,b>c}(a)"]),
    ("sum", &["last move wins", "impartial", "must end"],
        &["misere kayles(5,5)", "graph{a>a}(a) + nim(1)"]),
    ("period", &["last move win", "fixed finite set", "without splitting"],
        &["misere sub{1,2}(9)", "sub{squares}(9)", "take{k = 1 and n is a square}(9)", "officers(9)"]),
    ("guy-smith", &["last move win", "octal", "only on the number taken", "any sizes"],
        &["misere kayles(9)", "grundy(13)", "lasker(5)", "take{k = 1 and n != 21}(30)", "code{0.F}(9)"]),
    ("misere", &["last move lose", "Nim pile"], &["misere kayles(5,5)"]),
    ("moore", &["last move win", "at most k"], &["misere moore{2}(1,1,1)", "wythoff(1,2)"]),
    ("disguise", &["last move wins", "Nimble"], &["misere nimble(2,2)", "welter(2,3)"]),
    ("heads", &["last move win", "rightmost", "places alone"], &["misere turtles(HH)", "nimble(2,3)"]),
    ("colon", &["last move win", "either player"], &["misere hackenbush(0-1,1-2,1-3)"]),
    ("stealing", &["last move win", "rectangle larger than 1×1"],
        &["misere chomp(2)", "chomp(2,1)", "chomp(1)"]),
    ("wythoff", &["last move win", "equally from both"], &["misere wythoff(1,2)", "nim(1,2)"]),
    ("zeckendorf", &["last move win", "twice the last take"], &["misere fibonacci(1,1)", "nim(8)"]),
    ("pattern", &["play must end", "last move loses"], &["graph{a>a}(a)", "nim(1,2,3,4)", "euclid(5,8)"]),
];

fn refusal(name: &str, text: &str) -> Option<String> {
    let proof = Proof::named(name).unwrap();
    proof.slides(&position(text), &Choices::new(), &mut Solver::default()).unwrap().err()
}

#[test]
fn each_theorem_names_its_hypotheses_and_refuses_what_breaks_them() {
    assert!(THEOREMS.iter().map(|row| row.0).eq(PROOFS.iter().map(|proof| proof.name)));
    for (proof, (name, hypotheses, outside)) in PROOFS.iter().zip(THEOREMS) {
        let statement = proof.statement().to_string();
        for hypothesis in hypotheses {
            assert!(statement.contains(hypothesis), "{name} lacks “{hypothesis}”");
        }
        for text in outside {
            let why = refusal(name, text).unwrap_or_else(|| panic!("{name} takes {text}"));
            assert!(!why.contains("theorem holds"), "{name} on {text}: {why}");
        }
    }
    let many_coins = format!("misere nimble({})", (1..=21).join(","));
    assert!(refusal("disguise", &many_coins).unwrap().contains("Here it loses"));
}

/// Without the line that gives the position, and on one line.
fn explained(text: &str) -> String {
    let written = write_explanation(&position(text), false, &mut Solver::default());
    written.unwrap().lines().skip(1).flat_map(str::split_whitespace).join(" ")
}

fn all_of(task: &Problem) -> String {
    exercise(task, &mut Solver::default()).join(" ")
}

#[track_caller]
fn assert_says(text: &str, part: &str) {
    assert!(text.contains(part), "no “{part}” in: {text}");
}

#[test]
fn a_reply_after_a_split_goes_by_the_parts_that_the_reader_has_seen() {
    let alone = explained("cram(2x4)");
    assert_says(&alone, "Cover B1 and B2: value 1. Reply: cover C1 and D1.");
    assert!(!alone.contains("part 2"));

    let in_a_sum = explained("cram(2x4) + nim(0)");
    assert_says(&in_a_sum, "Part 1, cover B1 and B2: nim-sum 1. Reply: part 1, cover C1 and D1.");
    assert_says(
        &explained("kayles(3) + nim(3)"),
        "to 1 and 1: nim-sum 3. Reply: pile 2 from 3 to 0.",
    );
}

#[test]
fn a_winning_ending_finishes_only_its_own_part() {
    let text = explained("rule{n -> n+1; win if n = 5}(4,4)");
    assert_says(&text, "Once n is 5, this game is over, and whoever got there made its last move.");
    assert!(!text.contains("has won"), "{text}");
}

#[test]
fn equal_parts_are_named_by_their_states() {
    let factors = explained("rule{n -> a | b if a*b = n and 1 < a <= b}(24,8)");
    assert_says(&factors, "an equal pair: two copies of 8.");
    assert_says(&explained("graph{a>b}(a,a)"), "two tokens on a");
}

#[test]
fn a_wrong_answer_names_an_empty_board() {
    let task = FindTheValue::pose(&position("hackenbush(0-1,1-2,1-3)"), false).unwrap();
    let marking = marked(&task, typed("3"));
    assert_says(
        &format!("{marking:?}"),
        "From (0-1, 1-2, 1-3) you can leave the empty position, (0-1, 1-3) or (0-1, 1-2).",
    );
}

#[test]
fn when_the_last_move_loses_the_labelling_rule_says_that_the_end_is_n() {
    let end = "With no move left, a position is N";
    assert_says(&explained("misere sub{1,2}(7)"), end);
    let pile = position("misere sub{1,2}(7)");
    for task in [WhoWins::alone(&pile), Labelling::pose_table(&pile, Labels::Outcomes).unwrap()] {
        assert_says(&all_of(&task), end);
    }
    assert_says(
        &all_of(&WhoWins::alone(&position("misere sub{2}(1)"))),
        "There is no move to make",
    );

    let advice = strategy(&position("misere wythoff(5,6)"), &mut Solver::default());
    assert_says(&texts(&advice.unwrap()).join(" "), "Never leave a position with no move.");
}

#[test]
fn a_hint_holds_for_its_position() {
    assert_says(&all_of(&WhoWins::alone(&position("graph{a>a}(a) + nim(1)"))), "may be worth ∞");
    assert!(
        !all_of(&GuessTheRule::pose(&position("misere nim(1,2,3)")).unwrap()).contains("twins")
    );

    let pile = position("misere nim(5)");
    assert_eq!(hints(&pile, &solve(&pile), true).winning, Some(Move::to_size(0, 1)));
    assert!(!play(&pile, &mut Solver::default()).join(" ").contains("Count the piles"));
}

#[test]
fn only_a_wild_pile_shows_that_a_game_is_wild() {
    let steps = explained("misere take{k divides n and k<n}(6,6)");
    assert!(steps.contains("wild") && !steps.contains("A pile of 5 has"), "{steps}");
}

#[test]
fn nothing_is_left_out_without_a_sign() {
    let question = all_of(&WhoWins::alone(&position("nim(1,1,1,1,1,1,1,1) + kayles(3)")));
    assert_says(&question, "Piles 1 to 8: take");
    assert_says(&question, "Pile 9: knock down");

    let singles = position(&format!("nim({})", ["1"; 13].join(",")));
    assert_eq!(all_of(&WhoWins::and_how(&singles)).matches("More moves win too.").count(), 2);

    assert_eq!(words::both_ends("1000, 1000, 1000, 1000, 1000", 18), "1000, …, 1000");
    assert_eq!(words::both_ends("123456789012", 8), "1234…012");
}

#[test]
fn the_versions_of_a_worksheet_share_no_exercise() {
    for (level, seed) in Level::ALL.into_iter().cartesian_product(1..=6) {
        let one = Worksheet { level, seed, ..Worksheet::default() };
        let versions = Worksheet { versions: 2, ..one.clone() }.problems(&budget()).unwrap();
        assert_eq!(versions[0], one.problems(&budget()).unwrap()[0]);
        for task in &versions[1] {
            assert!(!versions[0].contains(task), "{level:?}, seed {seed}: {task:?}");
        }
    }
}

#[test]
fn a_long_number_that_stands_alone_is_given_by_its_size() {
    let said = [999_999, 1_000_000, 1_234_567, 9_600_000, 30_000_000]
        .map(|n| crate::figure::words::roughly(n, 6));
    assert_eq!(said, ["999999", "10⁶", "≈10⁶", "≈10⁷", "3×10⁷"]);
}
