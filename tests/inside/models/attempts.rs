use itertools::iproduct;

use super::*;
use crate::game::Move;
use crate::teach::problem_kinds::WhoWins;
use crate::teach::{
    Assignment, Checking, Feedback, Level, Marking, Mistake, SavedWork, Topic, WORKINGS,
};
use crate::tests::position;

/// Returns how often it was done, and how often a right answer was then spoilt.
fn drive(assignment: &Assignment, dice: &mut Dice) -> (usize, usize) {
    let (problem, solver) = (&assignment.problem, &mut Solver::default());
    let (form, right) = (problem.form(solver).unwrap(), problem.solution(solver).unwrap().entries);
    let mut attempt = Attempt::resumed(assignment.clone(), &SavedWork::default());
    let (mut done, mut spoilt) = (0, 0);

    for _ in 0..25 {
        let (was_done, first_try) = (attempt.is_done(), attempt.first_try());
        for event in events_of_an_attempt(&attempt, &right, dice) {
            attempt.apply(event);
        }
        let is_up_to_date = attempt.consult(&mut Slow { solver, dice }, &Cover::OFF).is_ok();
        assert!(
            first_try.is_none() || attempt.first_try() == first_try,
            "a first try is scored once"
        );

        let marking = problem.mark(&form, &attempt.answer(), solver).unwrap();
        match attempt.feedback() {
            Some(Feedback::Right) => assert_eq!(marking, Marking::Right, "{problem:?}"),
            Some(Feedback::Wrong(said)) => {
                assert_eq!(mistake_in(&marking), Some(said.mistake), "{problem:?}")
            }
            Some(Feedback::Unfinished(why)) => assert_eq!(marking, Marking::Unfinished(why.into())),
            Some(Feedback::Earlier { .. } | Feedback::Solution(_)) | None => {}
        }
        assert!(!attempt.is_done() || marking == Marking::Right, "{problem:?}");
        done += usize::from(attempt.is_done());
        spoilt += usize::from(was_done && !attempt.is_done());

        let mut resumed = Attempt::resumed(assignment.clone(), &through_a_file(&attempt.saved()));
        consult(&mut resumed, solver);
        if is_up_to_date {
            assert_eq!(
                (resumed.saved(), resumed.is_done()),
                (attempt.saved(), attempt.is_done()),
                "{problem:?}"
            );
        }
    }
    (done, spoilt)
}

fn mistake_in(marking: &Marking) -> Option<Mistake> {
    if let Marking::Wrong(diagnosis) = marking { Some(diagnosis.mistake) } else { None }
}

#[test]
fn a_verdict_is_always_about_the_answer_as_it_stands() {
    let (mut done, mut spoilt) = (0, 0);
    for (seed, (topic, level)) in (0..).zip(iproduct!(Topic::ALL, [Level::One, Level::Two])) {
        let counts = drive(
            &Assignment::new(topic.problem(level, seed), Checking::AtTheEnd),
            &mut Dice::new(seed, 0),
        );
        done += counts.0;
        spoilt += counts.1;
    }
    assert!(done > 100 && spoilt > 20, "done {done} times, and spoilt {spoilt}");
}

#[test]
fn only_a_right_box_stays_and_a_finished_working_stays_finished() {
    let mut driven = 0;
    for (seed, (recipe, start)) in
        (0..).zip(iproduct!(WORKINGS, ["sub{1,3}(6)", "5 3", "4", "sub{1,2}(4) + nim(2)"]))
    {
        let Ok(problem) = recipe.pose(&position(start)) else { continue };
        let (_, spoilt) =
            drive(&Assignment::new(problem, Checking::BoxByBox), &mut Dice::new(seed, 1));
        assert_eq!(spoilt, 0, "{recipe:?} of {start}");
        driven += 1;
    }
    assert!(driven >= 20, "{driven}");
}

#[test]
fn a_missed_move_is_no_longer_spoken_of_once_it_is_listed() {
    let assignment = Assignment::new(WhoWins::and_how(&position("3 5 7")), Checking::AtTheEnd);
    let (mut attempt, solver) =
        (Attempt::resumed(assignment, &SavedWork::default()), &mut Solver::default());
    consult(&mut attempt, solver);
    attempt.apply(AttemptEvent::Fill(0, Entry::Outcome(Outcome::N)));
    attempt.apply(AttemptEvent::Toggle(Move::to_size(0, 2)));
    attempt.apply(AttemptEvent::Check);
    consult(&mut attempt, solver);
    assert!(matches!(attempt.feedback(), Some(Feedback::Wrong(_))));

    attempt.apply(AttemptEvent::Toggle(Move::to_size(1, 4)));
    assert_eq!(attempt.feedback(), None);
}
