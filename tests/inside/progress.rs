//! The progress file.

use std::fs;

use crate::platform::{ProgressFile, Wake};
use crate::teach::{Change, Dice, Opponent, Progress, Topic};

fn done(page: usize) -> Change {
    Change::Done { lesson: "mex".into(), page }
}

fn pages(file: &ProgressFile) -> Vec<usize> {
    file.progress()
        .lessons
        .get("mex")
        .map_or(Vec::new(), |record| record.done.iter().copied().collect())
}

#[test]
fn a_file_of_format_1_opens_whole() {
    let bytes = include_str!("../data/progress-1.json");
    let progress = Progress::read(bytes.as_bytes()).unwrap();
    assert_eq!(
        (progress.position.as_deref(), progress.topic(Topic::NimSum).missed),
        (Some("nim(5,7)"), 1)
    );
    assert_eq!(progress.written(), bytes.replace('\r', ""));
}

#[test]
fn a_file_of_format_2_opens_whole() {
    let bytes = include_str!("../data/progress-2.json");
    let progress = Progress::read(bytes.as_bytes()).unwrap();
    let has_beaten = |text: &str| progress.has_beaten(&text.parse().unwrap(), Opponent::Endgame);
    assert_eq!(
        ["sub{1..3}(30)", "misere sub{1..3}(21)", "nim(3,4)"].map(has_beaten),
        [true, false, false]
    );
    assert_eq!(progress.written(), bytes.replace('\r', ""));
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
        ("{\"format\": 3, \"other\": []}", "newer"),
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
        (0..1000).filter(|&seed| progress.next_topic(&mut Dice::new(seed, 0)) == Topic::Mex).count()
    };
    let mut progress = Progress::default();
    let before = share(&progress);
    progress.apply(&Change::Tried { topic: Topic::Mex, was_right: false });
    assert!(share(&progress) > 3 * before);
    (0..2).for_each(|_| progress.apply(&Change::Tried { topic: Topic::Mex, was_right: true }));
    assert_eq!(share(&progress), before);
}

#[test]
fn part_way_through_the_course_a_mixture_keeps_to_what_has_been_met() {
    let mut progress = Progress::default();
    progress.apply(&Change::Opened { lesson: "one-pile".into(), page: 0 });
    progress.apply(&Change::Tried { topic: Topic::Mex, was_right: true });
    let drawn = (0..200).map(|seed| progress.next_topic(&mut Dice::new(seed, 0)));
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
