use super::*;
use crate::teach::{Change, Gain, Level, Progress, ROUND, Round, RoundEvent, Topic};

#[test]
fn each_place_in_a_round_is_scored_once_as_it_is_recorded() {
    let mut right = 0;
    for seed in 0..24 {
        let (dice, solver) = (&mut Dice::new(seed, 0), &mut Solver::default());
        let mut progress = Progress::default();
        let topic = dice.pick(&[None, Some(Topic::Binary), Some(Topic::Mex), Some(Topic::Moves)]);
        let mut round = Round::new(topic, seed, progress.learner());
        let mut recorded = Vec::new();

        for second in (0..).map(f64::from) {
            let _ = round.consult(&mut Slow { solver, dice }, &Cover::OFF);
            for change in round.take_changes() {
                let Change::Tried { was_right, .. } = change else { panic!("{change:?}") };
                recorded.push(was_right);
                progress.apply(&change);
            }
            assert_eq!(recorded, round.results());
            assert!((round.number()..=round.number() + 1).contains(&recorded.len()));
            if round.is_over() {
                break;
            }

            match (dice.roll(0..=9), round.in_hand()) {
                (0, _) => {
                    round = Round::resumed(&through_a_file(&round.saved()), progress.learner())
                }
                (1, _) => round
                    .apply(RoundEvent::Swap { level: Level::One, seed: dice.roll(1..=9) }, second),
                (2, _) | (_, None) => round.apply(RoundEvent::Next, second),
                (_, Some((_, attempt))) => {
                    let answer = attempt.problem().solution(solver).unwrap().entries;
                    events_of_an_attempt(attempt, &answer, dice)
                        .into_iter()
                        .for_each(|event| attempt.apply(event));
                }
            }
        }
        assert_eq!(recorded.len(), ROUND);
        right += recorded.iter().filter(|&&was_right| was_right).count();
    }
    assert!(right > 10, "{right}");
}

/// Plays a round in which each problem is answered rightly, or else passed.
fn played(topic: Topic, progress: &mut Progress, answers: [bool; ROUND]) -> Round {
    let (mut round, solver) =
        (Round::new(Some(topic), 1, progress.learner()), &mut Solver::default());
    for (second, is_answered) in (0..).zip(answers) {
        consult(&mut round, solver);
        let (_, attempt) = round.in_hand().unwrap();
        if is_answered {
            let events = entering(attempt, &attempt.problem().solution(solver).unwrap().entries);
            events.into_iter().chain([AttemptEvent::Check]).for_each(|event| attempt.apply(event));
        }
        consult(&mut round, solver);
        round.apply(RoundEvent::Next, second.into());
    }
    round.take_changes().iter().for_each(|change| progress.apply(change));
    round
}

#[test]
fn a_pass_ends_a_run() {
    let mut progress = Progress::default();
    let round = played(Topic::Binary, &mut progress, [false, true, true, false, true]);
    assert_eq!(
        (round.gain(Topic::Binary), progress.learner().level(Topic::Binary)),
        (None, Level::One)
    );
}

#[test]
fn a_level_is_announced_only_if_it_is_dealt() {
    let waits = |topic: &Topic| topic.level_taught_on(Level::Three) != topic.taught_on();
    let topic = Topic::ALL.into_iter().find(waits).unwrap();
    let (lesson, page) = topic.taught_on();
    let mut progress = Progress::default();
    progress.apply(&Change::InLesson(
        crate::teach::RecordKey::Course(lesson.into()),
        crate::teach::RecordChange::Done { page: page.into() },
    ));

    assert_eq!(
        played(topic, &mut progress, [true; ROUND]).gain(topic),
        Some(Gain::Level(Level::Two))
    );
    assert_eq!(
        played(topic, &mut progress, [true; ROUND]).gain(topic),
        Some(Gain::LevelOnceTaught(Level::Three))
    );
    assert_eq!(progress.learner().level(topic), Level::Two);
}

#[test]
fn a_double_click_on_next_passes_one_problem() {
    let mut round = Round::new(Some(Topic::Binary), 1, Progress::default().learner());
    for time in [1.0, 1.2] {
        consult(&mut round, &mut Solver::default());
        round.apply(RoundEvent::Next, time);
    }
    assert_eq!((round.number(), round.results()), (1, &[false][..]));
}
