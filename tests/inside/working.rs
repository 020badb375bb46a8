//! Working on screen against brute force, and feedback against simulated mistakes.

use itertools::{Itertools, iproduct};

use super::brute_force::BruteForce;
use super::position;
use crate::game::{Part, Position};
use crate::solve::Solver;
use crate::teach::{
    Attempt, Dice, Level, Marking, Mistake, Seat, Task, Topic, Work, WorkKind, WorkState, Workings,
    parse_worded_guess,
};

fn working(method: WorkKind, start: &Position) -> Workings {
    Work::new(method, start, 0).unwrap().working(&mut Solver::default()).unwrap()
}

fn answers(working: &Workings, name: &str) -> Vec<u64> {
    let named = working.blanks.iter().filter(|blank| blank.name.starts_with(name));
    named.map(|blank| blank.reason.answer()).collect()
}

#[test]
fn the_working_for_a_sum_agrees_with_brute_force() {
    for (level, seed) in iproduct!(Level::ALL, 0..15) {
        let (start, mut brute) =
            (Topic::Sum.task(level, seed).position().unwrap(), BruteForce::default());
        let working = working(WorkKind::Win, &start);
        let values = start.parts().iter().map(|part| brute.part(part).0).collect_vec();
        let sum = brute.nimber(&start).unwrap().0;
        assert_eq!(
            (answers(&working, "The value of"), answers(&working, "The nim-sum")),
            (values.clone(), vec![sum])
        );
        let first = &start.parts()[0].rules;
        for (size, blank) in (0..).zip(&working.blanks[working.stages[0].blanks.clone()]) {
            assert_eq!(blank.reason.answer(), brute.part(&Part::pile(first, size)).0);
        }
        let (needs, openings) = (answers(&working, "What"), brute.winning_moves(&start));
        assert_eq!(working.seat == Some(Seat::Second), openings.is_empty());
        for mv in openings {
            let left = mv
                .leaves
                .iter()
                .map(|state| brute.part(&start.parts()[mv.part].at(state.clone())).0);
            assert_eq!(left.fold(0, |sum, value| sum ^ value), needs[mv.part], "{start}");
        }
        assert!(
            working
                .blanks
                .iter()
                .enumerate()
                .all(|(at, blank)| blank.from.iter().all(|&from| from < at))
        );
    }
}

#[test]
fn digits_and_bits_are_those_of_the_numbers() {
    assert_eq!(answers(&working(WorkKind::Digits, &position("476 58")), ""), [4, 2, 4]);
    assert_eq!(
        answers(&working(WorkKind::Bundles, &position("13 6")), ""),
        [1, 1, 0, 1, 0, 1, 1, 0]
    );
    assert_eq!(answers(&working(WorkKind::Counting, &position("2")), ""), [0, 0, 1, 0, 1, 0]);
    assert_eq!(
        answers(&working(WorkKind::Outcomes, &position("misere sub{1,2}(4)")), ""),
        [1, 0, 1, 1, 0]
    );
}

#[test]
fn support_falls_away_with_success_and_comes_back_with_a_slip() {
    let (working, mut state) =
        (working(WorkKind::Values, &position("sub{1,2}(9)")), WorkState::default());
    let mut supports = Vec::new();
    for number in [0, 1, 2, 0, 1, 2, 1, 0] {
        state.enter(&working, number);
        supports.push(state.is_supported(&working));
    }
    assert_eq!(
        (supports, state.filled.len()),
        (vec![true, true, true, true, true, false, true, true], 7)
    );
}

fn mex(list: &[u64]) -> u64 {
    (0..).find(|number| !list.contains(number)).unwrap()
}

/// What each wrong idea of the mex gives.
fn misread(list: &[u64]) -> Vec<(Mistake, u64)> {
    vec![
        (Mistake::ForgotZero, mex(&[list, &[0]].concat())),
        (Mistake::Minimum, *list.iter().min().unwrap()),
        (Mistake::MaximumPlusOne, list.iter().max().unwrap() + 1),
        (Mistake::CountedOptions, list.len() as u64),
    ]
}

/// A learner who makes one mistake is never told of another, and seldom gets away with it.
#[test]
fn a_simulated_mistake_is_named_rightly_or_not_at_all() {
    let (solver, mut named) = (&mut Solver::default(), Vec::new());
    let topics = [Topic::NimSum, Topic::Equation, Topic::Mex, Topic::Sum];
    for (topic, level, throw) in iproduct!(topics, Level::ALL, 0..60) {
        let seed = topic.fresh_seed(level, &[], &mut Dice::new(throw, 0), solver).unwrap();
        let task = topic.task(level, seed);
        let right = task.worked(solver).unwrap().answer;
        let simulated = match &task {
            Task::NimSum(terms) => vec![(Mistake::Carried, terms.iter().sum())],
            Task::Equation { known, sum } => {
                vec![(Mistake::Carried, known + sum), (Mistake::Carried, known.abs_diff(*sum))]
            }
            Task::Mex(list) => {
                misread(list).into_iter().skip(usize::from(list.contains(&0))).collect()
            }
            _ => {
                let parts = task.position().unwrap().parts().to_vec();
                vec![
                    (
                        Mistake::SizesForValues,
                        parts.iter().fold(0, |sum, part| sum ^ part.state.size()),
                    ),
                    (
                        Mistake::Carried,
                        parts.iter().map(|part| BruteForce::default().part(part).0).sum(),
                    ),
                ]
            }
        };
        for (mistake, answer) in simulated {
            let attempt = Attempt { texts: [answer.to_string(), String::new()], ..right.clone() };
            let Marking::Wrong(diagnosis) = task.mark(&attempt, solver).unwrap() else {
                panic!("{mistake:?} passes in {task:?}")
            };
            assert!([mistake, Mistake::Slip].contains(&diagnosis.mistake), "{task:?} {answer}");
            named.push(diagnosis.mistake == mistake);
        }
    }
    println!(
        "{} of {} were named",
        named.iter().filter(|&&is_named| is_named).count(),
        named.len()
    );
    assert!(2 * named.iter().filter(|&&is_named| is_named).count() > named.len());
}

#[test]
fn a_simulated_mistake_in_a_table_is_named_rightly_or_not_at_all() {
    let mut named = Vec::new();
    for (level, seed) in iproduct!([Level::One, Level::Two], 0..40) {
        let working =
            working(WorkKind::Values, &Topic::Values.task(level, seed).position().unwrap());
        let right = answers(&working, "");
        for (size, blank) in
            working.blanks.iter().enumerate().filter(|(_, blank)| !blank.from.is_empty())
        {
            let values = blank.from.iter().map(|&from| right[from]).collect_vec();
            let mut simulated = misread(&values);
            simulated.push((
                Mistake::MexOfSizes,
                mex(&blank.from.iter().map(|&from| from as u64).collect_vec()),
            ));
            simulated.push((Mistake::MissedMove, mex(&values[1..])));
            simulated.push((
                Mistake::MoveOutsideTheSet,
                mex(&[&values[..], &right[size.saturating_sub(2)..][..1]].concat()),
            ));
            for (mistake, answer) in
                simulated.into_iter().filter(|&(_, answer)| answer != right[size])
            {
                let told = blank.reason.diagnosis(answer).mistake;
                assert!(
                    [mistake, Mistake::Slip].contains(&told),
                    "{mistake:?} as {told:?}: {blank:?}"
                );
                named.extend((told == mistake).then(|| format!("{told:?}")));
            }
        }
    }
    assert!(named.iter().unique().count() >= 4, "{:?}", named.iter().counts());
}

#[test]
fn an_answer_that_no_one_mistake_gives_has_none_named() {
    let mark = |task: Task, text: &str| {
        let attempt = Attempt { texts: [text.into(), String::new()], ..Attempt::default() };
        match task.mark(&attempt, &mut Solver::default()).unwrap() {
            Marking::Wrong(diagnosis) => (diagnosis.mistake, diagnosis.picture.is_some()),
            other => panic!("{other:?}"),
        }
    };
    assert_eq!(mark(Task::Equation { known: 6, sum: 5 }, "11"), (Mistake::Slip, false));
    assert_eq!(mark(Task::NimSum(vec![28, 24, 16]), "4"), (Mistake::Slip, true));
}

#[test]
fn a_rule_is_read_as_learners_word_it() {
    let read =
        |text: &str, letters| parse_worded_guess(text, letters).ok().map(|rule| rule.to_string());
    for (texts, letters, rule) in [
        (
            &[
                "every third number",
                "Multiples of three",
                "the 3 times table",
                "divisible by 3",
                "every 3rd one",
                "it goes up in threes",
                "0, 3, 6, 9",
            ][..],
            1,
            "n is a multiple of 3",
        ),
        (
            &["every third number from 1", "one more than a multiple of 3", "1 4 7 10 ..."],
            1,
            "n % 3 = 1",
        ),
        (
            &["a multiple of 7 or 2 more than a multiple of 7"],
            1,
            "n is a multiple of 7 or n % 7 = 2",
        ),
        (&["two piles add up to the other one"], 3, "a + b = c or a + c = b or b + c = a"),
        (&["they add up to an even number", "the total is even"], 2, "(a + b) % 2 = 0"),
        (&["0,2,7,9,14", "remainder 0 or 2 when divided by 7"], 1, "n % 7 in {0, 2}"),
        (
            &[
                "the piles are the same",
                "Equal",
                "when the two piles are equal",
                "both the same size",
            ],
            2,
            "a = b",
        ),
        (
            &["nim-sum is 0", "the nim sum is zero", "Nim-sum = 0", "every bundle has a twin"],
            3,
            "a xor b xor c = 0",
        ),
    ] {
        for text in texts {
            assert_eq!(read(text, letters), Some(read(rule, letters).unwrap()), "{text}");
        }
    }
    for (text, letters) in [
        ("not the same", 2),
        ("nim-sum is not 0", 3),
        ("nim-sum is 1", 3),
        ("0, 2, 7", 1),
        ("every 0", 1),
        ("two piles are equal", 3),
    ] {
        assert_eq!(read(text, letters), None, "{text}");
    }
}
