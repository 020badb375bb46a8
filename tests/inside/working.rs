//! Working on screen against brute force, and feedback against simulated mistakes.

use itertools::{Itertools, iproduct};

use super::brute_force::BruteForce;
use super::exercises::{marked, typed};
use super::position;
use crate::analysis::{Consults, Cover, parse_worded_guess};
use crate::game::{Part, Position};
use crate::solve::Solver;
use crate::teach::problem_kinds::{Equation, Mex, NimSum};
use crate::teach::{
    Assignment, Attempt, AttemptEvent, Checking, Dice, Entry, Form, Keystroke, Level, Marking,
    Mistake, Problem, Seat, Topic, WORKINGS,
};

fn posed(name: &str, start: &Position) -> Problem {
    WORKINGS.iter().find(|recipe| recipe.name == name).unwrap().pose(start).unwrap()
}

fn working(name: &str, start: &Position) -> Form {
    posed(name, start).form(&mut Solver::default()).unwrap()
}

fn answers(form: &Form, name: &str) -> Vec<u64> {
    let named = form.boxes().filter(|&number| form.blanks[number].name.starts_with(name));
    named.map(|number| form.right_entry(number).and_then(|entry| entry.number()).unwrap()).collect()
}

#[test]
fn the_working_for_a_sum_agrees_with_brute_force() {
    for (level, seed) in iproduct!(Level::ALL, 0..15) {
        let start = Topic::Sum.problem(level, seed).position().unwrap();
        let (form, mut brute) = (working("win", &start), BruteForce::default());
        let values = start.parts().iter().map(|part| brute.part(part).0).collect_vec();
        assert_eq!(answers(&form, "The value of"), values);
        assert_eq!(answers(&form, "The nim-sum"), [brute.value(&start).0]);

        let first = &start.parts()[0].rules;
        for (size, number) in (0..).zip(form.stages[0].boxes.clone()) {
            assert_eq!(
                form.right_entry(number),
                Some(Entry::Number(brute.part(&Part::pile(first, size)).0))
            );
        }

        let (needs, openings) = (answers(&form, "What"), brute.winning_moves(&start));
        assert_eq!(form.winning_seat == Some(Seat::Second), openings.is_empty());
        for mv in openings {
            let left = mv
                .leaves
                .iter()
                .map(|state| brute.part(&start.parts()[mv.part].at(state.clone())).0);
            assert_eq!(left.fold(0, |sum, value| sum ^ value), needs[mv.part], "{start}");
        }
        assert!(
            form.blanks
                .iter()
                .enumerate()
                .all(|(at, blank)| blank.from.iter().all(|&from| from < at))
        );
    }
}

#[test]
fn digits_and_bits_are_those_of_the_numbers() {
    assert_eq!(answers(&working("digits", &position("476 58")), ""), [4, 2, 4]);
    assert_eq!(answers(&working("bundles", &position("13 6")), ""), [1, 1, 0, 1, 0, 1, 1, 0]);
    assert_eq!(answers(&working("counting", &position("2")), ""), [0, 0, 1, 0, 1, 0]);
    let labels = posed("outcomes", &position("misere sub{1,2}(4)"))
        .solution(&mut Solver::default())
        .unwrap();
    assert_eq!(labels.entries.iter().flatten().join(""), "NPNNP");
}

#[test]
fn support_falls_away_with_success_and_comes_back_with_a_slip() {
    let mut attempt = Attempt::resumed(
        Assignment::new(posed("values", &position("sub{1,2}(9)")), Checking::BoxByBox),
        &Default::default(),
    );
    attempt.consult(&mut Solver::default(), &Cover::OFF).unwrap();
    let supports = [0, 1, 2, 0, 1, 2, 1, 0].map(|digit| {
        attempt.apply(AttemptEvent::Keys(vec![Keystroke::Digit(digit)]));
        attempt.is_supported()
    });
    assert_eq!(
        (supports, attempt.saved().filled.len()),
        ([true, true, true, true, true, false, true, true], 7)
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
        let task = topic.problem(level, seed);
        let (form, right) = (task.form(solver).unwrap(), task.solution(solver).unwrap().entries);
        let simulated = if let Some(NimSum(terms)) = task.of_kind() {
            vec![(Mistake::Carried, terms.iter().sum())]
        } else if let Some(Equation { known, sum }) = task.of_kind() {
            vec![(Mistake::Carried, known + sum), (Mistake::Carried, known.abs_diff(*sum))]
        } else if let Some(Mex(list)) = task.of_kind() {
            misread(list).into_iter().skip(usize::from(list.contains(&0))).collect()
        } else {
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
        };

        for (mistake, answer) in simulated {
            let mut entries = right.clone();
            entries.set(0, Some(Entry::text(answer)));
            let Marking::Wrong(diagnosis) = task.mark(&form, &entries, solver).unwrap() else {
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
        let working = working("values", &Topic::Values.problem(level, seed).position().unwrap());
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
                let told = working.reason(size).unwrap().diagnosis(&Entry::Number(answer)).mistake;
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
    let mark = |problem: Problem, text: &str| match marked(&problem, typed(text)) {
        Marking::Wrong(diagnosis) => (diagnosis.mistake, diagnosis.picture.is_some()),
        other => panic!("{other:?}"),
    };
    assert_eq!(mark(Problem::new(Equation { known: 6, sum: 5 }), "11"), (Mistake::Slip, false));
    assert_eq!(mark(Problem::new(NimSum(vec![28, 24, 16])), "4"), (Mistake::Slip, true));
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
                "its in the 3 times table",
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
