//! The progress file.

use std::fs;

use crate::platform::{ProgressFile, Wake};
use crate::teach::{
    Change, Dice, Level, Opponent, Progress, RecordChange, RecordKey, Topic, course,
};

fn done_in(lesson: &str, page: &str) -> Change {
    Change::InLesson(RecordKey::Course(lesson.into()), RecordChange::Done { page: page.into() })
}

fn done(page: usize) -> Change {
    done_in("mex", &format!("{page:02}"))
}

fn pages(file: &ProgressFile) -> Vec<usize> {
    let record = file.progress().learner().lessons.get("mex");
    record.into_iter().flat_map(|record| &record.done).map(|page| page.parse().unwrap()).collect()
}

fn tried(was_right: bool) -> Change {
    Change::Tried { topic: Topic::Mex, level: Level::One, was_right }
}

#[test]
fn a_file_of_format_1_opens_whole() {
    let progress = Progress::read(include_bytes!("../data/progress-1.json")).unwrap();
    let (learner, score) = (progress.learner(), progress.learner().topic(Topic::NimSum));
    assert_eq!((progress.position.as_deref(), progress.greeted), (Some("nim(5,7)"), true));
    assert_eq!(
        (&progress.recent[..], [score.right, score.missed, score.debt]),
        (&["/lessons/first.toml".to_owned()][..], [2, 1, 1])
    );
    assert_eq!((learner.pages_done(0), learner.place_in(0)), (2, 2));
    assert_eq!(Progress::read(progress.written().as_bytes()), Ok(progress));
}

#[test]
fn a_lesson_that_was_finished_under_format_1_stays_finished() {
    let counts = [9, 8, 9, 9, 8, 8, 9, 8, 8, 8, 8, 8];
    for (index, ((name, lesson), count)) in course().iter().zip(counts).enumerate() {
        let learner = |count: usize| {
            let lessons = serde_json::json!({ *name: { "done": Vec::from_iter(0..count) } });
            let file = serde_json::json!({ "format": 1, "progress": { "lessons": lessons } });
            Progress::read(file.to_string().as_bytes()).unwrap().learner().clone()
        };
        assert!(learner(count).has_finished(index) && !learner(count - 1).has_finished(index));
        assert_eq!(learner(count).pages_done(index), lesson.path().count());
        for page in &learner(count).lessons[*name].done {
            assert!(lesson.page_named(page).is_some(), "{name} has no page {page}");
        }
    }
}

#[test]
fn every_page_that_was_done_under_format_1_counts_for_a_page_of_the_course() {
    for (name, lesson) in crate::teach::course().iter().take(12) {
        for page in 0..8 {
            let old = format!(
                r#"{{"format": 1, "progress": {{"lessons": {{"{name}": {{"done": [{page}]}}}}}}}}"#
            );
            let progress = Progress::read(old.as_bytes()).unwrap();
            assert!(
                lesson.pages.iter().any(|it| progress.learner().has_done(name, &it.name)),
                "{name} {page}"
            );
        }
    }
}

#[test]
fn a_file_of_format_2_opens_whole() {
    let bytes = include_str!("../data/progress-2.json");
    let progress = Progress::read(bytes.as_bytes()).unwrap();
    let has_beaten =
        |text: &str| progress.learner().has_beaten(&text.parse().unwrap(), Opponent::Endgame);
    assert_eq!(
        ["sub{1..3}(30)", "misere sub{1..3}(21)", "nim(3,4)"].map(has_beaten),
        [true, false, false]
    );
    assert_eq!((progress.learner().stars("nim/1"), progress.learner().place_in(0)), (2, 3));
    assert_eq!(Progress::read(progress.written().as_bytes()), Ok(progress));
}

#[test]
fn a_file_of_format_3_opens_whole() {
    let text = include_str!("../data/progress-3.json");
    let written = Progress::read(text.as_bytes()).unwrap().written();
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&written), json(text));
}

#[test]
fn two_windows_keep_to_their_own_learners() {
    let folder = tempfile::tempdir().unwrap();
    let open = || ProgressFile::open(folder.path().into());
    let mut files = [open(), open()];
    for (page, name) in ["A", "B"].into_iter().enumerate() {
        files[page].record(Change::Switch(name.into()));
        files[page].flush();
    }
    for (page, file) in files.iter_mut().enumerate() {
        file.record(done(page));
        file.flush();
    }
    assert_eq!(
        (files.each_ref().map(pages), open().progress().current.as_str()),
        ([vec![0], vec![1]], "B")
    );
}

#[test]
fn progress_that_is_brought_along_adds_to_what_is_there_just_once() {
    let [mut home, mut school] = [0, 1].map(|page| {
        let mut progress = Progress::default();
        let stars = Change::Solved { puzzle: "nim/1".into(), stars: 3 - page as u8 };
        [Change::Switch(["ZED", "Zed"][page].into()), done(page), stars]
            .iter()
            .for_each(|change| progress.apply(change));
        progress
    });
    home.apply(&tried(true));
    let file = format!("\u{feff}{}", home.to_take_along().written().replace('\n', "\r\n"));
    for _ in 0..2 {
        school.apply(&school.bringing(Progress::read(file.as_bytes()).unwrap()).unwrap());
    }
    let learner = school.learner();
    assert_eq!((school.learners.len(), learner.lessons["mex"].done.len()), (1, 2));
    assert_eq!((learner.stars("nim/1"), learner.topic(Topic::Mex).right), (3, 1));
}

#[test]
fn three_right_in_a_row_go_up_a_level_and_a_miss_never_goes_down() {
    let mut progress = Progress::default();
    let levels = [true, true, false, true, true, true, false].map(|was_right| {
        progress.apply(&tried(was_right));
        u8::from(progress.learner().level(Topic::Mex))
    });
    assert_eq!(levels, [1, 1, 1, 1, 1, 2, 2]);
}

#[test]
fn two_windows_lose_nothing_of_each_other() {
    let folder = tempfile::tempdir().unwrap();
    let open = || ProgressFile::open(folder.path().join("new"));
    std::thread::scope(|scope| {
        for half in 0..2 {
            scope.spawn(move || {
                let mut file = open();
                let wake: Wake = std::sync::Arc::new(|| {});
                for page in 0..10 {
                    file.record(done(2 * page + half));
                    file.tick(&wake);
                }
            });
        }
    });
    assert_eq!(pages(&open()), Vec::from_iter(0..20));
}

#[test]
fn a_damaged_or_newer_file_is_reported_and_left_intact() {
    for (contents, words) in [
        ("{\"format\": 1, \"progr", "damaged"),
        ("", "damaged"),
        ("{\"format\": 4, \"other\": []}", "newer"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("progress.json");
        fs::write(&path, contents).unwrap();
        let mut file = ProgressFile::open(folder.path().into());
        file.record(done(3));
        file.flush();
        assert!(file.trouble().unwrap().contains(words));
        assert_eq!(
            (fs::read_to_string(&path).unwrap().as_str(), pages(&file)),
            (contents, vec![3])
        );
        file.record(Change::Reset);
        file.flush();
        assert_eq!((file.trouble(), pages(&file)), (None, Vec::new()));
        assert_eq!(
            fs::read_to_string(folder.path().join("progress-unread-1.json")).unwrap(),
            contents
        );
    }
}

#[test]
fn what_could_not_be_saved_is_saved_once_it_can_be() {
    let folder = tempfile::tempdir().unwrap();
    let mut file = ProgressFile::open(folder.path().into());
    file.record(done(0));
    file.flush();
    // Unlike a permission, this stops an administrator too.
    let lock = folder.path().join("progress.lock");
    fs::remove_file(&lock).and_then(|()| fs::create_dir(&lock)).unwrap();
    file.record(done(1));
    file.flush();
    assert!(file.trouble().is_some());
    assert_eq!(pages(&ProgressFile::open(folder.path().into())), [0]);
    fs::remove_dir(&lock).unwrap();
    file.record(done(2));
    file.flush();
    assert_eq!(
        (file.trouble(), pages(&ProgressFile::open(folder.path().into()))),
        (None, vec![0, 1, 2])
    );
}

#[test]
fn a_missed_topic_comes_back_more_often_until_it_is_mastered() {
    let share = |progress: &Progress| {
        (0..1000)
            .filter(|&seed| progress.learner().next_topic(&mut Dice::new(seed, 0)) == Topic::Mex)
            .count()
    };
    let mut progress = Progress::default();
    for (lesson, page) in Topic::ALL.map(Topic::taught_on) {
        progress.apply(&done_in(lesson, page));
    }
    let before = share(&progress);
    progress.apply(&tried(false));
    assert!(share(&progress) > 3 * before);
    (0..2).for_each(|_| progress.apply(&tried(true)));
    assert_eq!(share(&progress), before);
}

#[test]
fn part_way_through_the_course_a_mixture_keeps_to_what_has_been_met() {
    let mut progress = Progress::default();
    progress.apply(&done_in("one-pile", "new-rule"));
    progress.apply(&tried(true));
    let drawn = (0..200).map(|seed| progress.learner().next_topic(&mut Dice::new(seed, 0)));
    assert_eq!(
        drawn.collect::<std::collections::BTreeSet<_>>(),
        [Topic::Mex, Topic::Outcomes].into()
    );
}

#[test]
fn a_change_does_not_wait_for_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    let lock = fs::File::create(folder.path().join("progress.lock")).unwrap();
    lock.lock().unwrap();
    let (mut file, wake): (_, Wake) =
        (ProgressFile::open(folder.path().into()), std::sync::Arc::new(|| {}));
    for page in 0..3 {
        file.record(done(page));
        file.tick(&wake);
    }
    assert_eq!((file.is_saving(), pages(&file)), (true, vec![0, 1, 2]));
    drop(lock);
    drop(file);
    assert_eq!(pages(&ProgressFile::open(folder.path().into())), [0, 1, 2]);
}
