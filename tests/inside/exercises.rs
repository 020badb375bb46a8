//! Generated exercises against brute force, and each mistake made on purpose.

use itertools::Itertools;

use super::brute_force::{BruteForce, in_order};
use super::{AllMoves, budget, position};
use crate::analysis::{Graph, Labels};
use crate::explain::Block;
use crate::game::{Move, Outcome, Part};
use crate::rules::piles;
use crate::solve::Solver;
use crate::teach::{Arena, Attempt, Level, Marking, Mistake, Task, Topic, parse_guess};

fn check_answer(task: &Task, answer: &Attempt) {
    let mut brute = BruteForce::default();
    let number = |index: usize| answer.texts[index].parse::<u64>().unwrap();
    let sizes =
        || answer.texts[0].split(", ").map(|size| size.parse::<u64>().unwrap()).collect_vec();
    // Column by column, so that nothing here leans on ^.
    let nim_sum = |numbers: &[u64]| {
        (0..10)
            .map(|column| {
                (numbers.iter().map(|number| number >> column & 1).sum::<u64>() % 2) << column
            })
            .sum::<u64>()
    };
    match task {
        Task::Binary(n) => assert_eq!(
            answer.texts[0].bytes().fold(0, |sum, bit| 2 * sum + u64::from(bit - b'0')),
            *n
        ),
        Task::NimSum(numbers) => assert_eq!(number(0), nim_sum(numbers)),
        Task::Equation { known, sum } => assert_eq!(nim_sum(&[*known, number(0)]), *sum),
        Task::Mex(list) => assert_eq!(Some(number(0)), (0..).find(|n| !list.contains(n))),
        Task::Moves(position) if position.is_nim() && !position.is_misere() => {
            let is_zero = |mv: &Move| {
                nim_sum(&position.after(mv).parts().iter().filter_map(Part::size).collect_vec())
                    == 0
            };
            assert_eq!(
                in_order(&answer.moves),
                in_order(&position.all_moves().filter(is_zero).collect_vec())
            );
            assert_eq!(answer.outcome == Some(Outcome::P), answer.moves.is_empty());
        }
        Task::Winner(position)
        | Task::Value(position)
        | Task::Moves(position)
        | Task::Sum(position) => {
            assert_eq!(
                (answer.outcome, answer.texts[0].parse().ok()),
                (Some(brute.outcome(position)), brute.nimber(position).map(|value| value.0))
            );
            assert_eq!(in_order(&answer.moves), in_order(&brute.winning_moves(position)));
        }
        Task::Table(position, labels) | Task::Graph(position, labels) => {
            let cells = match task {
                Task::Table(..) => (0..=position.parts()[0].state.size())
                    .map(|size| position.after(&Move::to_size(0, size)))
                    .collect_vec(),
                _ => Graph::whole(position, &budget())
                    .unwrap()
                    .unwrap()
                    .nodes
                    .into_iter()
                    .map(|node| node.position)
                    .collect(),
            };
            let label = |cell| {
                Some(if *labels == Labels::Values {
                    brute.value(cell).0
                } else {
                    brute.outcome(cell).height()
                })
            };
            assert_eq!(answer.cells, cells.iter().map(label).collect_vec());
        }
        Task::Period(pile) => {
            let values = (0..=pile.state.size().max(200))
                .map(|size| brute.part(&Part::pile(&pile.rules, size)).0)
                .collect_vec();
            let least = (1..50).find(|&period| (100..150).all(|n| values[n] == values[n + period]));
            assert_eq!(
                (least, values[pile.state.size() as usize]),
                (Some(number(0) as usize), number(1))
            );
        }
        Task::Guess(position, letters) => {
            let (rule, arena) =
                (parse_guess(&answer.texts[0]).unwrap(), Arena::round(position, *letters).unwrap());
            for numbers in
                (0..*letters).map(|_| 0..[300, 14][letters - 1]).multi_cartesian_product()
            {
                assert_eq!(
                    rule.holds(&numbers),
                    Ok(brute.outcome(&arena.position_at(&numbers).unwrap()) == Outcome::P),
                    "{task:?}"
                );
            }
        }
        Task::Disguise(board)
            if board.state.iter().sum::<u64>() > 12
                && board.to_string().starts_with("staircase") =>
        {
            assert_eq!(sizes(), board.state.iter().step_by(2).copied().collect_vec());
        }
        Task::Disguise(board) => {
            let value = brute.part(board);
            assert_eq!((value.0, Some(value.outcome())), (nim_sum(&sizes()), answer.outcome));
        }
        Task::Design { piles: count, sum, .. } => {
            let (design, after) = (piles(sizes()), |mv: &Move| {
                piles(sizes()).after(mv).parts().iter().filter_map(Part::size).collect_vec()
            });
            assert_eq!(
                (sizes().len(), design.all_moves().filter(|mv| nim_sum(&after(mv)) == 0).count()),
                (*count, 3)
            );
            assert!(sum.is_none_or(|sum| sum == nim_sum(&sizes())));
        }
    }
}

#[test]
fn every_generated_answer_is_true_and_is_marked_right() {
    for (topic, level, seed) in itertools::iproduct!(Topic::ALL, Level::ALL, 0..12) {
        let (task, solver) = (topic.task(level, seed), &mut Solver::default());
        let worked = task.worked(solver).unwrap();
        check_answer(&task, &worked.answer);
        assert_eq!(task.mark(&worked.answer, solver), Ok(Marking::Right), "{task:?}");
        assert!(
            matches!(task.mark(&Attempt::default(), solver), Ok(Marking::Unfinished(_))),
            "{task:?}"
        );
    }
}

#[test]
fn no_changed_answer_is_marked_right() {
    for (topic, level, seed) in itertools::iproduct!(Topic::ALL, Level::ALL, 0..4)
        .filter(|&(topic, ..)| topic != Topic::Design)
    {
        let (task, solver) = (topic.task(level, seed), &mut Solver::default());
        let (right, form) = (task.worked(solver).unwrap().answer, task.form());
        let mut wrong = Vec::new();
        for (index, text) in itertools::iproduct!(
            0..form.boxes.len(),
            ["0", "1", "2", "3", "7", "10^18", "x", "n = 1"]
        ) {
            wrong.push(right.clone());
            wrong.last_mut().unwrap().texts[index] = text.into();
        }
        wrong.extend(
            form.outcome
                .then(|| Attempt { outcome: right.outcome.map(Outcome::other), ..right.clone() }),
        );
        for mv in form.moves.into_iter().flat_map(|position| position.all_moves()) {
            wrong.push(right.clone());
            wrong.last_mut().unwrap().toggle(mv);
        }
        for cell in 0..right.cells.len() {
            wrong.push(right.clone());
            wrong.last_mut().unwrap().cells[cell] = right.cells[cell].map(|label| label ^ 1);
        }
        for attempt in wrong.into_iter().filter(|attempt| *attempt != right) {
            assert_ne!(
                task.mark(&attempt, solver).unwrap(),
                Marking::Right,
                "{task:?} {attempt:?}"
            );
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_task() {
    assert_eq!(Topic::NimSum.task(Level::Two, 7), Task::NimSum(vec![14, 24, 8]));
}

fn typed(text: &str) -> Attempt {
    let (first, second) = text.split_once(';').unwrap_or((text, ""));
    Attempt { texts: [first.into(), second.into()], ..Attempt::default() }
}

/// Each move is a pile, counted from 1, and the size that it leaves.
fn moving(base: Attempt, moves: &[(usize, u64)]) -> Attempt {
    Attempt {
        moves: moves.iter().map(|&(pile, size)| Move::to_size(pile - 1, size)).collect(),
        ..base
    }
}

fn saying(outcome: Outcome) -> Attempt {
    Attempt { outcome: Some(outcome), ..Attempt::default() }
}

fn cells(text: &str) -> Attempt {
    Attempt {
        cells: text
            .chars()
            .map(|cell| {
                "PN".find(cell).map(|label| label as u64).or(cell.to_digit(10).map(u64::from))
            })
            .collect(),
        ..Attempt::default()
    }
}

#[test]
fn each_mistake_is_recognised_from_the_answer_that_it_gives() {
    use Mistake::*;
    use Outcome::*;
    let table = |text: &str, labels| Task::Table(position(text), labels);
    let (moves, sum) =
        (|text: &str| Task::Moves(position(text)), |text: &str| Task::Sum(position(text)));
    let cases = [
        (Task::NimSum(vec![6, 3]), typed("9"), Carried, "The 2s column has two 1s"),
        (Task::Equation { known: 38, sum: 25 }, typed("13"), Carried, "borrows in the 1s column"),
        (
            sum("sub{1,2}(5) + nim(3)"),
            typed("6"),
            SizesForValues,
            "Pile 1: size 5, value 2, bits 010",
        ),
        (Task::Mex(vec![0, 1, 3, 5]), typed("0"), Minimum, "Is 0 there? Yes."),
        (Task::Mex(vec![0, 1, 3, 5]), typed("6"), MaximumPlusOne, "a smaller number is missing"),
        (Task::Mex(vec![0, 1, 3, 5]), typed("4"), Slip, "Count up from 0"),
        (Task::Mex(vec![0, 1, 3, 3, 3]), typed("5"), CountedOptions, "Count up from 0"),
        (Task::Mex(vec![0, 1, 3, 7]), typed("5"), LaterGap, "Count up from 0"),
        (Task::Mex(vec![1, 2, 4, 6]), typed("3"), ForgotZero, "starts counting at 0"),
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
        (Task::Winner(position("1 2")), saying(P), Slip, "has a winning move"),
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
            Task::Guess(position("sub{squares}(1)"), 1),
            typed("n % 5 in {0, 2}"),
            EarlyPattern,
            "break at pile 25",
        ),
        (
            Task::Period(position("sub{1,3,4}(100)").parts()[0].clone()),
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
        (Task::Binary(13), typed("1011"), Slip, "in reverse"),
    ];
    for (task, attempt, mistake, words) in cases {
        let Ok(Marking::Wrong(diagnosis)) = task.mark(&attempt, &mut Solver::default()) else {
            panic!("{task:?} {attempt:?}")
        };
        let text = diagnosis
            .blocks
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
    let mark = |task: &Task, text: &str| task.mark(&typed(text), &mut Solver::default()).unwrap();
    for task in [Task::NimSum(vec![6, 3]), Task::Equation { known: 6, sum: 3 }] {
        for text in ["101", "0101", "1 0 1"] {
            assert!(
                matches!(mark(&task, text), Marking::Unfinished(why) if why.contains("right bits"))
            );
        }
        assert!(matches!(mark(&task, "110"), Marking::Wrong(_)));
    }
    assert_eq!(mark(&Task::NimSum(vec![8, 2]), "10"), Marking::Right);
}
