//! Homework, the files that are handed in, and their marks.

use itertools::Itertools;

use super::pupils::Desk;
use crate::export::SheetFormat;
use crate::solve::Solver;
use crate::teach::{Credit, HandIn, Lesson, Marks, Received, SavedWork, classes};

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
    Marks::new(lesson, &files.into(), &mut Solver::default()).unwrap()
}

fn credits(marks: &Marks) -> Vec<Credit> {
    marks.pupils[0].answers.iter().map(|answer| answer.credit).collect()
}

#[test]
fn a_hand_in_of_either_format_opens_whole_and_is_marked_afresh() {
    use Credit::*;
    let file = HandIn::read(FORMAT_1.as_bytes()).unwrap();
    assert_eq!(HandIn::read(file.written().as_bytes()), Ok(file));
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&HandIn::read(FORMAT_2.as_bytes()).unwrap().written()), json(FORMAT_2));
    assert_eq!(
        credits(&marks(homework(), &[("a", FORMAT_2)])),
        credits(&marks(homework(), &[("a", FORMAT_1)]))
    );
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
        assert_eq!(both.spreadsheet(), alone.spreadsheet());
    }
    let namesakes = marks(homework(), &[good, ("b.json", &FORMAT_1.replace("[[5]]", "[[4]]"))]);
    assert_eq!(namesakes.pupils.len(), 1);
    assert_eq!(
        namesakes.remarks,
        ["Pupil A has 2 hand-ins. They do not say when they were made. For now b.json counts."]
    );
}

#[test]
fn a_hand_in_that_was_carried_on_from_an_older_one_is_pointed_out() {
    let edited = |day: u8, editors: &[&str]| {
        let mut file: serde_json::Value = serde_json::from_str(FORMAT_2).unwrap();
        file["made"] = format!("2030-01-0{day}T10:00:00Z").into();
        editors.iter().for_each(|&editor| file["lineages"][0][editor] = 1.into());
        file.to_string()
    };
    let remarks = |last: &[&str]| {
        let files = [("a.json", &*edited(1, &["x"])), ("b.json", &*edited(2, last))];
        marks(homework(), &files).remarks.concat()
    };
    assert!(remarks(&["x", "y"]).ends_with("The latest, b.json, counts."));
    assert!(remarks(&["y"]).contains("lacks work that is in the one made 2030-01-01 10:00."));
}

/// The cells of a workbook that are text. It must have no formula.
fn texts_in(workbook: Vec<u8>) -> Vec<String> {
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(workbook)).unwrap();
    let mut part = |name: &str| std::io::read_to_string(archive.by_name(name).unwrap()).unwrap();
    assert!(!part("xl/worksheets/sheet1.xml").contains("<f>"));
    let strings = part("xl/sharedStrings.xml");
    let strings = roxmltree::Document::parse(&strings).unwrap();
    strings
        .descendants()
        .filter(|node| node.is_text())
        .filter_map(|node| Some(node.text()?.into()))
        .collect()
}

#[test]
fn hand_ins_are_found_in_the_folders_or_the_zip_file_of_a_learning_platform() {
    let files = [
        ("Zoë_41_assignsubmission_file/a.json", FORMAT_1.replace("Pupil A", "Zoë")),
        ("Ben_42_assignsubmission_file/Version 1/a.JSON", FORMAT_2.replace("Pupil A", "Ben")),
        ("Ben_42_assignsubmission_file/photo.jpg", String::new()),
        ("__MACOSX/Zoë_41_assignsubmission_file/._a.json", "twin".into()),
    ]
    .map(|(name, text)| (std::path::PathBuf::from(name), text.into_bytes()));
    let top = tempfile::tempdir().unwrap();
    let [folder, archive] = ["class", "class.zip"].map(|name| top.path().join(name));
    std::fs::write(&archive, crate::platform::zipped(&files).unwrap()).unwrap();
    for (name, bytes) in &files {
        std::fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        std::fs::write(folder.join(name), bytes).unwrap();
    }

    for path in [folder, archive] {
        let found = crate::platform::read_hand_ins(&[path]).unwrap();
        let found =
            found.into_iter().map(|(file, hand_in)| format!("{}: {file}", hand_in.unwrap().name));
        assert_eq!(
            found.sorted().collect_vec(),
            [
                "Ben: Ben_42_assignsubmission_file/Version 1/a.JSON",
                "Zoë: Zoë_41_assignsubmission_file/a.json"
            ]
        );
    }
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
        let sheet =
            marks(homework(), &[("a.json", &FORMAT_1.replace("Pupil A", name))]).spreadsheet();
        let workbook = SheetFormat::Excel.written(&sheet).unwrap();
        assert!(
            texts_in(workbook)
                .iter()
                .filter(|text| [name, "=second; make 5"].contains(&text.as_str()))
                .count()
                == 2
        );

        let bytes = SheetFormat::Csv.written(&sheet).unwrap();
        let row = ::csv::Reader::from_reader(&bytes[..]).records().next().unwrap().unwrap();
        assert_eq!((&row[0], &row[1], &row[9]), (cell, "3", "'=second, make 5"));
    }
}

#[test]
fn the_commonest_mistake_comes_first_even_if_it_was_put_right() {
    let lesson = Lesson::read(b"format = 2\ntitle = 'T'\n[[page]]\nposition = '5 7'\nask = 'nim-sum'\n[[page]]\nposition = '0 1 3'\nask = 'mex'").unwrap();
    let typed = SavedWork::written;
    let hand_in = |name: &str, answers: [SavedWork; 2]| {
        let mut desk = Desk::new(name, &lesson);
        let pupil = desk.sign_in(name, "1234").unwrap();
        answers.into_iter().enumerate().for_each(|(page, work)| desk.put(&pupil, page, work));
        desk.hand_in(&pupil, 9).written()
    };
    let corrected = SavedWork { first_wrong: Some(typed("12").answer), ..typed("2") };
    let (a, b) = (hand_in("A", [corrected, typed("4")]), hand_in("B", [typed("12"), typed("2")]));
    assert_eq!(
        marks(&lesson, &[("a", &a), ("b", &b)]).mistakes(),
        [
            "Carried in a nim-sum: two pupils, in question 1. One pupil put it right.",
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
    let mut desk = Desk::new("school", &Lesson::read(sent.as_bytes()).unwrap());
    let pupil = desk.sign_in("A", "1234").unwrap();
    let hand_in = desk.hand_in(&pupil, 9);
    let mut changed = lesson.clone();
    changed.pages.reverse();
    changed.pages[0].title = "Reworded".into();
    assert_eq!(hand_in.answers_to(&changed).map(|answers| answers.len()), Ok(5));
}
