//! Generated exercises against brute force, and each mistake made on purpose.

use itertools::Itertools;

use super::brute_force::{BruteForce, in_order};
use super::{AllMoves, budget, position};
use crate::analysis::{Arena, Graph, Labels, parse_guess};
use crate::explain::Block;
use crate::game::{Move, Outcome, Part, Position};
use crate::rules::piles;
use crate::solve::Solver;
use crate::teach::problem_kinds::{
    Binary, Design, Disguise, Equation, FindThePeriod, FindTheValue, GuessTheRule, Labelling, Mex,
    NimSum, Over, WhoWins,
};
use crate::teach::{Entries, Entry, Form, Input, Level, Marking, Mistake, Problem, Topic};

/// Column by column, so that nothing here leans on ^.
fn nim_sum(numbers: &[u64]) -> u64 {
    (0..10)
        .map(|column| {
            (numbers.iter().map(|number| number >> column & 1).sum::<u64>() % 2) << column
        })
        .sum()
}

/// The moves in Nim that leave a nim-sum of 0.
fn moves_to_zero(start: &Position) -> Vec<Move> {
    let sizes_after =
        |mv: &Move| start.after(mv).parts().iter().filter_map(Part::size).collect_vec();
    start.all_moves().filter(|mv| nim_sum(&sizes_after(mv)) == 0).collect()
}

fn check_labels(Labelling { position, over, labels }: &Labelling, answer: &Entries) {
    let cells = match over {
        Over::Sizes => (0..=position.parts()[0].state.size())
            .map(|size| position.after(&Move::to_size(0, size)))
            .collect_vec(),
        Over::Graph => Graph::whole(position, &budget())
            .unwrap()
            .unwrap()
            .nodes
            .into_iter()
            .map(|node| node.position)
            .collect(),
    };
    let mut brute = BruteForce::default();
    let label = |cell| match labels {
        Labels::Values => Entry::Number(brute.value(cell).0),
        Labels::Outcomes => Entry::Outcome(brute.outcome(cell)),
    };
    assert_eq!(*answer, cells.iter().map(label).collect());
}

fn check_rule(GuessTheRule { position, letters }: &GuessTheRule, rule: &str) {
    let (rule, arena) = (parse_guess(rule).unwrap(), Arena::round(position, *letters).unwrap());
    let mut brute = BruteForce::default();
    for numbers in (0..*letters).map(|_| 0..[300, 14][letters - 1]).multi_cartesian_product() {
        let is_p = brute.outcome(&arena.position_at(&numbers).unwrap()) == Outcome::P;
        assert_eq!(rule.holds(&numbers), Ok(is_p), "{position}");
    }
}

fn check_answer(problem: &Problem, answer: &Entries) {
    let mut brute = BruteForce::default();
    let number = |blank: usize| answer.text(blank).parse::<u64>().unwrap();
    let sizes =
        || answer.text(0).split(", ").map(|size| size.parse::<u64>().unwrap()).collect_vec();

    if let Some(Binary(n)) = problem.of_kind() {
        assert_eq!(answer.text(0).bytes().fold(0, |sum, bit| 2 * sum + u64::from(bit - b'0')), *n);
    } else if let Some(NimSum(numbers)) = problem.of_kind() {
        assert_eq!(number(0), nim_sum(numbers));
    } else if let Some(Equation { known, sum }) = problem.of_kind() {
        assert_eq!(nim_sum(&[*known, number(0)]), *sum);
    } else if let Some(Mex(list)) = problem.of_kind() {
        assert_eq!(Some(number(0)), (0..).find(|n| !list.contains(n)));
    } else if let Some(WhoWins { position, with_moves }) = problem.of_kind() {
        let is_plain_nim = position.is_nim() && !position.is_misere();
        let moves =
            if is_plain_nim { moves_to_zero(position) } else { brute.winning_moves(position) };
        assert_eq!(answer.outcome(0) == Some(Outcome::P), moves.is_empty());
        assert_eq!(in_order(answer.moves(1)), in_order(if *with_moves { &moves } else { &[] }));
    } else if let Some(FindTheValue { position, with_moves }) = problem.of_kind() {
        let moves = if *with_moves { brute.winning_moves(position) } else { Vec::new() };
        assert_eq!(
            (number(0), in_order(answer.moves(1))),
            (brute.value(position).0, in_order(&moves))
        );
    } else if let Some(labelling) = problem.of_kind() {
        check_labels(labelling, answer);
    } else if let Some(FindThePeriod(pile)) = problem.of_kind() {
        let sizes = 0..=pile.state.size().max(200);
        let values = sizes.map(|size| brute.part(&Part::pile(&pile.rules, size)).0).collect_vec();
        let least = (1..50).find(|&period| (100..150).all(|n| values[n] == values[n + period]));
        assert_eq!(
            (least, values[pile.state.size() as usize]),
            (Some(number(0) as usize), number(1))
        );
    } else if let Some(guess) = problem.of_kind() {
        check_rule(guess, answer.text(0));
    } else if let Some(Disguise { board, .. }) = problem.of_kind() {
        if board.state.iter().sum::<u64>() > 12 && board.to_string().starts_with("staircase") {
            assert_eq!(sizes(), board.state.iter().step_by(2).copied().collect_vec());
        } else {
            let value = brute.part(board);
            assert_eq!((value.0, Some(value.outcome())), (nim_sum(&sizes()), answer.outcome(1)));
        }
    } else if let Some(Design { piles: count, sum, .. }) = problem.of_kind() {
        assert_eq!((sizes().len(), moves_to_zero(&piles(sizes())).len()), (*count, 3));
        assert!(sum.is_none_or(|sum| sum == nim_sum(&sizes())));
    } else {
        panic!("nothing holds {problem:?} against brute force");
    }
}

#[test]
fn every_generated_answer_is_true_and_is_marked_right() {
    for (topic, level, seed) in itertools::iproduct!(Topic::ALL, Level::ALL, 0..12) {
        let (problem, solver) = (topic.problem(level, seed), &mut Solver::default());
        let (form, answer) =
            (problem.form(solver).unwrap(), problem.solution(solver).unwrap().entries);
        check_answer(&problem, &answer);
        assert_eq!(problem.mark(&form, &answer, solver), Ok(Marking::Right), "{problem:?}");
        assert!(
            matches!(problem.mark(&form, &Entries::default(), solver), Ok(Marking::Unfinished(_))),
            "{problem:?}"
        );
    }
}

/// Every answer that differs from `right` in one blank, with any typed blank taking each of `texts`.
pub(super) fn near_misses(form: &Form, right: &Entries, texts: &[impl ToString]) -> Vec<Entries> {
    let mut all = Vec::new();
    for (number, blank) in form.blanks.iter().enumerate() {
        let others = match (&blank.input, right.get(number)) {
            (Input::Moves(position), _) => {
                let toggled = |mv| {
                    let mut answer = right.clone();
                    answer.toggle(number, mv);
                    Entry::Moves(answer.moves(number).to_vec())
                };
                position.all_moves().map(toggled).chain([Entry::Moves(Vec::new())]).collect()
            }
            (_, Some(Entry::Number(value))) => vec![Entry::Number(value ^ 1)],
            (_, Some(Entry::Outcome(outcome))) => vec![Entry::Outcome(outcome.other())],
            _ => texts.iter().map(|text| Entry::Text(text.to_string())).collect(),
        };
        for other in others {
            let mut answer = right.clone();
            answer.set(number, Some(other));
            all.push(answer);
        }
    }
    all.retain(|answer| answer != right);
    all
}

#[test]
fn no_changed_answer_is_marked_right() {
    let topics = Topic::ALL.into_iter().filter(|&topic| topic != Topic::Design);
    for (topic, level, seed) in itertools::iproduct!(topics, Level::ALL, 0..4) {
        let (problem, solver) = (topic.problem(level, seed), &mut Solver::default());
        let (form, right) =
            (problem.form(solver).unwrap(), problem.solution(solver).unwrap().entries);
        for answer in near_misses(&form, &right, &["0", "1", "2", "3", "7", "10^18", "x", "n = 1"])
        {
            assert_ne!(
                problem.mark(&form, &answer, solver).unwrap(),
                Marking::Right,
                "{problem:?} {answer:?}"
            );
        }
    }
}

#[test]
fn each_problem_that_a_lesson_can_set_accepts_its_own_solution() {
    let positions = [
        "13",
        "3 5 7",
        "1 2 3",
        "sub{1,3,4}(9)",
        "kayles(5) + nim(2)",
        "misere 1 1 2",
        "nimble(2,5)",
    ];
    let solver = &mut Solver::default();
    for recipe in crate::teach::QUESTIONS.iter().chain(crate::teach::WORKINGS) {
        let problems = positions.iter().filter_map(|text| recipe.pose(&position(text)).ok());
        let mut marked = 0;
        for problem in problems {
            // A game may have no rule or period to find.
            let Ok(solution) = problem.solution(solver) else { continue };
            if solution.entries == Entries::default() {
                continue;
            }
            let form = problem.form(solver).unwrap();
            let marking = problem.mark(&form, &solution.entries, solver);
            assert_eq!(marking, Ok(Marking::Right), "{problem:?}");
            marked += 1;
        }
        assert!(marked > 0, "add a position that suits {recipe:?}");
    }
}

#[test]
fn a_seed_always_gives_the_same_task() {
    assert_eq!(Topic::NimSum.problem(Level::Two, 7), Problem::new(NimSum(vec![14, 24, 8])));
}

pub(super) fn marked(problem: &Problem, entries: Vec<Entry>) -> Marking {
    let solver = &mut Solver::default();
    problem.mark(&problem.form(solver).unwrap(), &entries.into_iter().collect(), solver).unwrap()
}

pub(super) fn typed(text: &str) -> Vec<Entry> {
    text.split(';').map(Entry::text).collect()
}

/// Each move is a pile, counted from 1, and the size that it leaves.
fn moving(before: Vec<Entry>, moves: &[(usize, u64)]) -> Vec<Entry> {
    let moves = moves.iter().map(|&(pile, size)| Move::to_size(pile - 1, size)).collect();
    [before, vec![Entry::Moves(moves)]].concat()
}

fn saying(outcome: Outcome) -> Vec<Entry> {
    vec![Entry::Outcome(outcome)]
}

fn cells(text: &str) -> Vec<Entry> {
    let entry = |cell: char| match cell {
        'P' => Entry::Outcome(Outcome::P),
        'N' => Entry::Outcome(Outcome::N),
        digit => Entry::Number(digit.to_digit(10).unwrap().into()),
    };
    text.chars().map(entry).collect()
}

#[test]
fn each_mistake_is_recognised_from_the_answer_that_it_gives() {
    use Mistake::*;
    use Outcome::*;
    let table = |text: &str, labels| Labelling::pose_table(&position(text), labels).unwrap();
    let (moves, sum) = (
        |text: &str| WhoWins::and_how(&position(text)),
        |text: &str| FindTheValue::pose(&position(text), true).unwrap(),
    );
    let cases = [
        (Problem::new(NimSum(vec![6, 3])), typed("9"), Carried, "The 2s column has two 1s"),
        (
            Problem::new(Equation { known: 38, sum: 25 }),
            typed("13"),
            Carried,
            "borrows in the 1s column",
        ),
        (
            sum("sub{1,2}(5) + nim(3)"),
            typed("6"),
            SizesForValues,
            "Pile 1: size 5, value 2, bits 010",
        ),
        (Problem::new(Mex(vec![0, 1, 3, 5])), typed("0"), Minimum, "Is 0 there? Yes."),
        (
            Problem::new(Mex(vec![0, 1, 3, 5])),
            typed("6"),
            MaximumPlusOne,
            "a smaller number is missing",
        ),
        (Problem::new(Mex(vec![0, 1, 3, 5])), typed("4"), Slip, "Count up from 0"),
        (Problem::new(Mex(vec![0, 1, 3, 3, 3])), typed("5"), CountedOptions, "Count up from 0"),
        (Problem::new(Mex(vec![0, 1, 3, 7])), typed("5"), LaterGap, "Count up from 0"),
        (Problem::new(Mex(vec![1, 2, 4, 6])), typed("3"), ForgotZero, "starts counting at 0"),
        (
            table("sub{1,3,4}(12)", Labels::Values),
            cells("0101232010121"),
            MissedMove,
            "From 12 you can leave 8, which is worth 1.",
        ),
        (
            moves("3 5 7"),
            moving(saying(N), &[(1, 2), (2, 4)]),
            MissedMove,
            "in pile 3 that is not on your list",
        ),
        (table("sub{1,3,4}(5)", Labels::Outcomes), cells("PNN"), Slip, "From 2 you can leave 1."),
        (
            table("sub{1,2}(5)", Labels::Values),
            cells("011011"),
            AllNAlike,
            "(1, 1) is P and (1, 2) is N",
        ),
        (WhoWins::alone(&position("1 2")), saying(P), Slip, "has a winning move"),
        (table("sub{1,2}(5)", Labels::Outcomes), cells("NPPNPP"), SwappedLabels, "It is your turn"),
        (moves("2 3"), moving(saying(P), &[(2, 2)]), SwappedLabels, "list of moves is right"),
        (
            sum("sub{1,3,4}(8) + nim(3)"),
            moving(typed("2"), &[(2, 1)]),
            MissedMove,
            "may raise a value",
        ),
        (
            sum("sub{1,3,4}(12) + nim(1)"),
            moving(typed("2"), &[(1, 11)]),
            Slip,
            "Pile 1 from 12 to 8 leaves the value 1",
        ),
        (
            moves("2 2"),
            moving(saying(N), &[(2, 1)]),
            WinFromP,
            "Pile 2 from 2 to 1, then pile 1 from 2 to 1",
        ),
        (
            moves("3 5 8"),
            moving(saying(N), &[(3, 2)]),
            SumOfTheOthers,
            "(3, 5, 8) is N, although 3 + 5 = 8. And (3, 5, 6) is P",
        ),
        (table("sub{2,5,7}(9)", Labels::Outcomes), cells("PN"), Slip, "From 1 there is no move"),
        (
            GuessTheRule::pose(&position("sub{squares}(1)")).unwrap(),
            typed("n % 5 in {0, 2}"),
            EarlyPattern,
            "break at pile 25",
        ),
        (
            FindThePeriod::pose(&position("sub{1,3,4}(100)")).unwrap(),
            typed("2;0"),
            EarlyPattern,
            "g(2) = 0, but g(4) = 2",
        ),
        (
            moves("misere 1 1 5"),
            moving(saying(N), &[(3, 0)]),
            XorUnderMisere,
            "they are N. Rows of 1 and 5 have nim-sum 5, yet they are P",
        ),
        (
            sum("sub{1,3,4}(5) + sub{1,2}(11)"),
            moving(typed("1"), &[(1, 2)]),
            ValueForMove,
            "leave it worth 2",
        ),
        (Problem::new(Binary(13)), typed("1011"), Slip, "in reverse"),
    ];
    for (task, attempt, mistake, words) in cases {
        let Marking::Wrong(diagnosis) = marked(&task, attempt.clone()) else {
            panic!("{task:?} {attempt:?}")
        };
        let text = diagnosis
            .in_words()
            .iter()
            .map(|block| {
                if let Block::Text(text) | Block::Item(text) = block {
                    text.to_string()
                } else {
                    String::new()
                }
            })
            .join(" ");
        assert!(diagnosis.mistake == mistake && text.contains(words), "{mistake:?}: {text}");
    }
}

#[test]
fn the_right_bits_left_in_binary_are_no_mistake() {
    let mark = |problem: &Problem, text: &str| marked(problem, typed(text));
    for task in [Problem::new(NimSum(vec![6, 3])), Problem::new(Equation { known: 6, sum: 3 })] {
        for text in ["101", "0101", "1 0 1"] {
            assert!(
                matches!(mark(&task, text), Marking::Unfinished(why) if why.contains("right bits"))
            );
        }
        assert!(matches!(mark(&task, "110"), Marking::Wrong(_)));
    }
    assert_eq!(mark(&Problem::new(NimSum(vec![8, 2])), "10"), Marking::Right);
}
