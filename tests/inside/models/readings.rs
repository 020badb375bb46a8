use super::*;
use crate::teach::{
    Change, Credit, Effort, HandIn, Homework, Lesson, Marks, Origin, Progress, Reading,
    ReadingEvent, RecordChange, Stamp, Standing, StandingsOf, Turn, course,
};

const HOMEWORK: &str = "format = 2\ntitle = 'Week 1'\n\
    [[page]]\nposition = '5 7'\nask = 'nim-sum'\n\
    [[page]]\nposition = '3 5 7'\nask = 'moves'\n\
    [[page]]\nposition = 'sub{1,2}(4)'\nplay = 'first'\nwin = true\n\
    [[page]]\nposition = 'sub{1,2}(4)'\nwork = 'outcomes'\n\
    [[page]]\npractice = 'mex'\n\
    [[page]]\nfree = true\ntext = 'Why?'";

fn with_a_book(homework: &Homework) -> Progress {
    let mut progress = Progress::default();
    progress.apply(&Change::Enrol(Box::new(homework.enrolment(
        "kept",
        "A",
        "1234",
        &progress.books,
    ))));
    progress
}

fn record(reading: &mut Reading, progress: &mut Progress, stamp: &mut Stamp) {
    for mut change in reading.take_changes() {
        stamp.edit += 1;
        change.sign(stamp);
        progress.apply(&change);
    }
}

fn work_on(effort: &mut Effort, second: f64, solver: &mut Solver, dice: &mut Dice) {
    match effort {
        Effort::Solving(attempt) => {
            consult(&mut **attempt, solver);
            let right = attempt.problem().solution(solver).unwrap().entries;
            events_of_an_attempt(attempt, &right, dice)
                .into_iter()
                .for_each(|event| attempt.apply(event));
            consult(&mut **attempt, solver);
        }
        Effort::Playing(game) => {
            for part in [0.0, 0.5] {
                consult(&mut **game, solver);
                game.apply(event_of_a_match(game, solver, dice), second + part);
            }
        }
        Effort::Writing(answer) => answer.text = dice.pick(&["", "Because."]).into(),
    }
}

#[test]
fn the_page_the_overview_and_the_teachers_marks_agree() {
    let lesson = Lesson::read(HOMEWORK.as_bytes()).unwrap();
    let homework = Homework::new(&lesson);
    let mut done = [0; 6];

    for seed in 0..6 {
        let (dice, solver) = (&mut Dice::new(seed, 0), &mut Solver::default());
        let (mut progress, mut stamp) = (with_a_book(&homework), Stamp::default());
        let open = |index: usize, progress: &Progress| {
            Reading::new(
                Arc::clone(homework.lesson()),
                Origin::Homework("kept".into()),
                index,
                progress,
            )
        };
        let mut reading = open(0, &progress);

        for second in (0..120).map(f64::from) {
            match dice.roll(0..=9) {
                0 => reading.apply(ReadingEvent::GoTo(dice.roll(0..=5) as usize), &progress),
                1 => {
                    progress = Progress::read(progress.written().as_bytes()).unwrap();
                    stamp = Stamp { author: format!("window {second}"), ..Stamp::default() };
                    reading = open(reading.index(), &progress);
                }
                _ => {}
            }
            work_on(
                reading.open_page_mut().visit_mut().effort.as_mut().unwrap(),
                second,
                solver,
                dice,
            );
            record(&mut reading, &mut progress, &mut stamp);

            let (index, book) = (reading.index(), progress.books.get("kept").unwrap());
            let standing = solver
                .answer(StandingsOf::new(homework.lesson(), Some(&book.record)))
                .unwrap()[index];
            let file =
                HandIn::read(homework.hand_in(book, Default::default()).written().as_bytes());
            let credit = Marks::new(&lesson, &vec![("a.json".into(), file)].into(), solver)
                .unwrap()
                .pupils[0]
                .answers[index]
                .credit;

            assert_eq!(
                reading.is_done(),
                matches!(standing, Standing::Done | Standing::Written),
                "page {index}"
            );
            match standing {
                Standing::Done => assert!(credit.is_right(), "page {index}: {credit:?}"),
                Standing::Written => assert_eq!(credit, Credit::Written),
                Standing::NotRightYet | Standing::NotWonYet => {
                    assert!(!credit.is_right(), "page {index}")
                }
                Standing::Untouched => {
                    assert!(matches!(credit, Credit::Blank | Credit::Unfinished), "page {index}")
                }
                Standing::NotChecked => {}
            }
            done[index] += usize::from(reading.is_done());
        }
        assert!(progress.learners.is_empty(), "homework is no learner's");
    }
    assert!(done.iter().all(|&count| count > 3), "{done:?}");
}

#[test]
fn saved_work_outlasts_new_words_but_not_a_new_question() {
    let opened = |text: &str, progress: &Progress| {
        let lesson = Arc::clone(Homework::new(&Lesson::read(text.as_bytes()).unwrap()).lesson());
        Reading::new(lesson, Origin::Homework("kept".into()), 0, progress)
    };
    let typed = |reading: &Reading| {
        reading.open_page().visit().effort.as_ref().unwrap().saved().text().to_owned()
    };

    let mut progress = with_a_book(&Homework::new(&Lesson::read(HOMEWORK.as_bytes()).unwrap()));
    let mut reading = opened(HOMEWORK, &progress);
    let Some(Effort::Solving(attempt)) = &mut reading.open_page_mut().visit_mut().effort else {
        unreachable!()
    };
    consult(&mut **attempt, &mut Solver::default());
    attempt.apply(AttemptEvent::Fill(0, Entry::text(12)));
    record(&mut reading, &mut progress, &mut Stamp::default());

    assert!(progress.written().contains(r#""about": "ask nim-sum nim(5,7)""#));
    assert_eq!(
        typed(&opened(&HOMEWORK.replacen("ask =", "title = 'New'\nask =", 1), &progress)),
        "12"
    );
    assert_eq!(typed(&opened(&HOMEWORK.replacen("5 7", "5 8", 1), &progress)), "");
}

#[test]
fn the_course_waits_for_a_task_unless_it_is_skipped() {
    let (name, lesson) = &course()[0];
    let progress = Progress::default();
    let mut reading = Reading::new(Arc::new(lesson.clone()), Origin::Course(name), 0, &progress);

    reading.apply(reading.meaning_of_key(Turn::Next).unwrap(), &progress);
    assert_eq!(reading.index(), 0);
    reading.apply(ReadingEvent::Skip, &progress);
    assert_eq!(reading.index(), 1);
    assert!(
        !reading
            .take_changes()
            .iter()
            .any(|change| matches!(change, Change::InLesson(_, RecordChange::Done { .. })))
    );
}

#[test]
fn stored_work_is_back_on_its_pages_whatever_the_format() {
    let (name, lesson) = &course()[0];
    for file in
        [include_str!("../../data/progress-2.json"), include_str!("../../data/progress-3.json")]
    {
        let progress = Progress::read(file.as_bytes()).unwrap();
        let work_on = |page: &str| {
            let (lesson, index) = (Arc::new(lesson.clone()), lesson.page_named(page).unwrap());
            let mut reading = Reading::new(lesson, Origin::Course(name), index, &progress);
            let effort = reading.open_page_mut().visit_mut().effort.as_mut().unwrap();
            if let Effort::Solving(attempt) = effort {
                consult(&mut **attempt, &mut Solver::default());
            }
            (effort.saved(), effort.standing())
        };

        let (guess, standing) = work_on("guess");
        assert_eq!((guess.text(), standing), ("n is even", Standing::NotRightYet));
        assert!(work_on("table").0.filled.ends_with(&[2, 3]));
        let game = work_on("win").0.game.unwrap().current;
        assert_eq!((game.seat, game.moves.len()), (crate::teach::Seat::Second, 1));
    }
}
