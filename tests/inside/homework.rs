//! Homework, the files that are handed in, and their marks.

use itertools::Itertools;

use crate::export::csv;
use crate::solve::Solver;
use crate::teach::{
    Change, Credit, HandIn, Lesson, Lineage, Marks, Progress, Received, SavedWork, Version, classes,
};

const FORMAT_1: &str = include_str!("../data/hand-in-1.json");

const FORMAT_2: &str = include_str!("../data/hand-in-2.json");

fn homework() -> &'static Lesson {
    &classes()[1]
}

fn marks(lesson: &Lesson, files: &[(&str, &str)]) -> Marks {
    let files: Vec<Received> = files
        .iter()
        .map(|(name, text)| (name.to_string(), HandIn::read(text.as_bytes())))
        .collect();
    Marks::new(lesson, &files, &mut Solver::default()).unwrap()
}

fn credits(marks: &Marks) -> Vec<Credit> {
    marks.pupils[0].answers.iter().map(|answer| answer.credit).collect()
}

#[test]
fn a_hand_in_of_either_format_opens_whole_and_is_marked_afresh() {
    use Credit::*;
    let file = HandIn::read(FORMAT_1.as_bytes()).unwrap();
    expect_test::expect_file!["../data/hand-in-2.json"].assert_eq(&file.written());
    assert_eq!(HandIn::read(FORMAT_2.as_bytes()), Ok(file));
    let marked = marks(homework(), &[("a.json", FORMAT_1)]);
    assert_eq!(credits(&marked), [Right, Corrected, Wrong, Blank, Unfinished, Right, Written]);
    assert_eq!((marked.pupils[0].score(), marked.out_of), (3, 6));

    // Neither a claim that it was checked nor a game of illegal moves earns anything.
    let forged =
        FORMAT_1.replace("[0, 1, 1, 0,", "[1, 1, 1, 0,").replace("[2, [[2]]]", "[2, [[9]]]");
    let forged = credits(&marks(homework(), &[("a.json", &forged)]));
    assert_eq!((forged[0], forged[5]), (Wrong, Unfinished));
}

#[test]
fn a_key_has_only_what_was_asked_for() {
    let keys = marks(homework(), &[("a.json", FORMAT_1)]).keys;
    let said = format!(
        "{:?}",
        keys[2]
            .iter()
            .map(|block| if let crate::explain::Block::Text(text) = block {
                text.to_string()
            } else {
                String::new()
            })
            .collect_vec()
    );
    assert!(
        said.contains("The piles are 4 and 9.") && said.contains("Answer: N; pile 2 from 9 to 4"),
        "{said}"
    );
}

#[test]
fn a_hand_in_reads_the_same_however_it_was_saved() {
    let marked = format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n"));
    let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [marked.as_bytes(), &wide] {
        assert_eq!(HandIn::read(bytes), HandIn::read(FORMAT_1.as_bytes()));
    }
}

#[test]
fn a_bad_file_is_named_and_spoils_nothing() {
    let good = ("a.json", FORMAT_1);
    let alone = marks(homework(), &[good]);
    for (text, why) in [
        (&FORMAT_1[..200], "is damaged"),
        ("", "is empty"),
        ("%PDF-1.7", "is not a hand-in"),
        (r#"{"format": 2}"#, "is not a hand-in"),
        (&FORMAT_1.replace(r#""hand_in": 1"#, r#""hand_in": 3"#), "newer"),
        (&FORMAT_1.replace("Pupil A", " "), "no name"),
        (&FORMAT_1.replace("Pupil A", "pupil  a"), "second copy of a.json"),
        (&FORMAT_1.replace("Homework on", "More on"), "another lesson, “More on matches and Nim”"),
        (&FORMAT_1.replace("nim(4,9)", "nim(4,8)"), "other questions"),
        (&(FORMAT_1.to_owned() + &" ".repeat(1 << 20)), "limit of 1 MiB"),
    ] {
        let both = marks(homework(), &[good, ("b.json", text)]);
        assert!(
            matches!(&both.remarks[..], [one] if one.starts_with("b.json") && one.contains(why)),
            "{why}: {:?}",
            both.remarks
        );
        assert_eq!(both.rows(), alone.rows());
    }
    let namesakes = marks(homework(), &[good, ("b.json", &FORMAT_1.replace("[[5]]", "[[4]]"))]);
    let names = namesakes.pupils.iter().map(|pupil| &pupil.name).collect_vec();
    assert_eq!(names, ["Pupil A (a.json)", "Pupil A (b.json)"]);
}

#[test]
fn what_pupils_typed_stays_text_in_a_spreadsheet() {
    for (name, cell) in [
        ("=1+1", "'=1+1"),
        ("-x", "'-x"),
        ("@A1", "'@A1"),
        ("007", "'007"),
        ("TRUE", "'TRUE"),
        ("a;=1", "a,=1"),
        ("Ü, Z", "Ü, Z"),
    ] {
        let text =
            csv(&marks(homework(), &[("a.json", &FORMAT_1.replace("Pupil A", name))]).rows());
        let row = ::csv::Reader::from_reader(text.as_bytes()).records().next().unwrap().unwrap();
        assert_eq!((&row[0], &row[1], &row[9]), (cell, "3", "'=second, make 5"));
    }
}

#[test]
fn the_commonest_mistake_comes_first_even_if_it_was_put_right() {
    let lesson = Lesson::read(b"format = 2\ntitle = 'T'\n[[page]]\nposition = '5 7'\nask = 'nim-sum'\n[[page]]\nposition = '0 1 3'\nask = 'mex'").unwrap();
    let typed = SavedWork::written;
    let hand_in = |name: &str, answers: [SavedWork; 2]| {
        let mut progress = Progress::default();
        for (page, work) in ["1", "2"].into_iter().zip(answers) {
            progress.apply(&Change::Worked {
                lesson: lesson.homework_prefix() + name,
                page: page.into(),
                work: Box::new(Version::after(Lineage::default(), work)),
            });
        }
        HandIn::new(&lesson, name, progress.learner()).written()
    };
    let corrected = SavedWork { first_wrong: Some(typed("12").answer), ..typed("2") };
    let (a, b) = (hand_in("A", [corrected, typed("4")]), hand_in("B", [typed("12"), typed("2")]));
    assert_eq!(
        marks(&lesson, &[("a", &a), ("b", &b)]).mistakes(),
        [
            "Carried in a nim-sum: two pupils, in question 1. 1 of them put it right.",
            "Gave the maximum plus one for the mex: one pupil, in question 2."
        ]
    );
}

#[test]
fn a_wrong_answer_with_no_name_is_listed_once_two_pupils_share_it() {
    let other = FORMAT_1.replace("Pupil A", "Pupil B");
    let is_listed = |files: &[(&str, &str)]| {
        marks(homework(), files)
            .mistakes()
            .iter()
            .any(|line| line.starts_with("Answered “N; pile 2 from 9 to 5”"))
    };
    assert!(!is_listed(&[("a", FORMAT_1)]) && is_listed(&[("a", FORMAT_1), ("b", &other)]));
}

#[test]
fn the_copy_for_pupils_has_no_notes_and_no_model_answers() {
    let lesson = Lesson::read(include_bytes!("../data/every-page.toml")).unwrap();
    let sent = lesson.as_homework().written();
    assert!(
        sent.contains("homework = true") && !sent.contains("PRIVATE") && !sent.contains("MODEL")
    );
    // The teacher's own copy marks it, even after its wording and its order have changed.
    let hand_in =
        HandIn::new(&Lesson::read(sent.as_bytes()).unwrap(), "A", Progress::default().learner());
    let mut changed = lesson.clone();
    changed.pages.reverse();
    changed.pages[0].title = "Reworded".into();
    assert_eq!(hand_in.answers_to(&changed).map(|answers| answers.len()), Some(5));
}

/// Pupils' answers are stored under it, so it must be the same in every release.
#[test]
fn homework_is_kept_under_a_lasting_name() {
    expect_test::expect!["homework/30b4ca071d43df4d/"].assert_eq(&homework().homework_prefix());
}
