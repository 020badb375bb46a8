//! One learner's progress, over random histories on three devices with two tabs each.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::*;
use crate::teach::{
    Change, Level, Lineage, Progress, RecordChange, RecordKey, SavedWork, Stamp, Topic, Version,
};
use crate::tests::position;

fn bring(to: &mut Progress, from: &Progress) {
    let file = Progress::read(from.to_take_along().written().as_bytes()).unwrap();
    to.apply(&to.bringing(file).unwrap());
}

fn merged<'a>(devices: impl IntoIterator<Item = &'a Progress>) -> Progress {
    let mut all = Progress::default();
    devices.into_iter().for_each(|device| bring(&mut all, device));
    all
}

fn device(name: &str, id: &str) -> Progress {
    let mut progress = Progress::default();
    progress.apply(&Change::Switch(name.into()));
    progress.apply(&Change::Identify(id.into()));
    progress
}

fn in_mex(change: RecordChange) -> Change {
    Change::InLesson(RecordKey::Course("mex".into()), change)
}

/// A page that is open in a tab: the version that it started from, and the answer that is on it now.
#[derive(Clone, Default)]
struct Tab {
    start: Lineage,
    answer: String,
}

struct History {
    devices: [Progress; 3],
    tabs: [Tab; 6],
    /// The answers and the games that nobody has gone on to change.
    standing: BTreeSet<String>,
}

impl History {
    /// Takes up any side of a conflict.
    fn reload(&mut self, tab: usize, dice: &mut Dice) {
        let record = self.devices[tab / 2].learner().lessons.get("mex");
        let versions = record.and_then(|record| record.work.get("list"));
        let versions = versions.into_iter().flat_map(|all| all.newest_first()).collect_vec();
        if !versions.is_empty() {
            let version = dice.pick(&versions);
            self.tabs[tab] =
                Tab { start: version.lineage.clone(), answer: version.work.text().into() };
        }
    }

    fn answer(&mut self, tab: usize, edit: u64) -> Change {
        let Tab { start, answer } = &mut self.tabs[tab];
        self.standing.remove(answer);
        *answer = format!("answer {edit}.");
        self.standing.insert(answer.clone());
        let work = Box::new(Version::after(start.clone(), SavedWork::written(answer)));
        in_mex(RecordChange::Worked { page: "list".into(), work })
    }

    /// Keeps a game under a name of this tab's own, or replaces or removes any that the device has.
    fn invent(&mut self, tab: usize, edit: u64, dice: &mut Dice) -> Change {
        let game = position(&format!("sub{{1,{}}}(7)", 100 + edit));
        let kept = self.devices[tab / 2].kept_games();
        if kept.is_empty() {
            self.standing.insert(game.to_string());
            return Change::new_game(&format!("Game {edit}"), &game);
        }
        let old = dice.pick(&kept);
        self.standing.remove(&old.text);
        if dice.one_in(3) {
            return old.removal();
        }
        self.standing.insert(game.to_string());
        old.replacement(&game)
    }

    fn step(&mut self, edit: u64, dice: &mut Dice) {
        let tab = dice.roll(0..=5) as usize;
        let mut change = match dice.roll(0..=9) {
            0 | 1 => {
                let other = dice.pick(&self.devices);
                return bring(&mut self.devices[tab / 2], &other);
            }
            2 | 3 => return self.reload(tab, dice),
            4 => self.invent(tab, edit, dice),
            5 => Change::Tried { topic: Topic::Mex, level: Level::One, was_right: dice.one_in(2) },
            6 => in_mex(RecordChange::Opened { page: format!("page {edit}"), time: 0 }),
            _ => self.answer(tab, edit),
        };
        // No clock is to be trusted.
        change.sign(&Stamp { author: format!("tab {tab}"), edit, time: dice.roll(0..=9) });
        self.devices[tab / 2].apply(&change);
    }
}

#[test]
fn work_is_replaced_only_by_an_edit_of_it_whatever_the_order_of_merging() {
    let mut conflicts = 0;
    for seed in 0..60 {
        let dice = &mut Dice::new(seed, 0);
        let devices = ["a", "b", "c"].map(|id| device("Zed", id));
        let mut history = History { devices, tabs: Default::default(), standing: BTreeSet::new() };
        (1..=40).for_each(|edit| history.step(edit, dice));

        let all = merged(&history.devices);
        for order in history.devices.iter().permutations(3) {
            assert_eq!(merged(order.into_iter().chain(&history.devices)), all, "seed {seed}");
        }
        let versions = all.learner().lessons["mex"].work["list"].newest_first();
        let answers = versions.map(|version| version.work.text().to_owned()).collect_vec();
        conflicts += usize::from(answers.len() > 1);
        let games = all.kept_games().into_iter().map(|game| game.text);
        assert_eq!(BTreeSet::from_iter(games.chain(answers)), history.standing, "seed {seed}");
    }
    assert!(conflicts > 30, "{conflicts}");
}

#[test]
fn people_who_gave_no_name_stay_apart_and_each_is_known_again() {
    let (mut school, mut home) = (device("", "school"), device("", "home"));
    let visitors = [device("", "first"), device("", "second")];
    for visitor in visitors.iter().chain(&visitors) {
        bring(&mut school, visitor);
    }
    assert_eq!(school.learners.keys().collect_vec(), ["", "Guest 2", "Guest 3"]);

    // Each machine has now made up the name Guest 2, for two different people.
    bring(&mut home, &visitors[1]);
    assert_eq!(home.current, "Guest 2");
    school.apply(&Change::Switch(String::new()));
    bring(&mut school, &home);
    assert_eq!((school.current.as_str(), school.learners.len()), ("Guest 3", 3));
}

#[test]
fn a_whole_file_of_an_earlier_format_is_brought_once_and_changes_nobody() {
    let mut here = device("", "here");
    for _ in 0..2 {
        let file = Progress::read(include_bytes!("../../data/progress-2.json")).unwrap();
        here.apply(&here.bringing(file).unwrap());
    }
    assert_eq!(here.learners.keys().collect_vec(), ["", "Guest 2", "Second"]);
    assert_eq!((here.current.as_str(), here.kept_games().len()), ("", 1));
}

#[test]
fn an_invented_game_is_its_learners_and_one_from_format_2_is_everyones() {
    let mut progress = Progress::read(include_bytes!("../../data/progress-2.json")).unwrap();
    let names =
        |progress: &Progress| progress.kept_games().into_iter().map(|game| game.name).collect_vec();
    progress.apply(&Change::new_game("Mine", &position("sub{1,4}(9)")));
    assert_eq!(names(&merged([&progress])), ["Mine", "Halving"]);
    progress.apply(&Change::Switch("Third".into()));
    assert_eq!(names(&progress), ["Halving"]);
}
