//! Format 2, whose saved work was a bag of fields under the English title of its page's task.
//! Hand-ins of format 1 hold the same bags.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::saved_work::{SavedAnswer, SavedEntry, SavedGame, SavedMatch, SavedMove};
use super::{
    Books, Learner, LessonRecord, Lineage, Progress, Receipt, SavedWork, TopicRecord, Version,
};
use crate::game::{Outcome, Position};
use crate::notation::{parse_stored, parse_stored_game, parse_tabled_game};
use crate::teach::{Opponent, Seat, Topic};

/// The name under which a homework's record kept the path of its hand-in, as if that were a page.
const RECEIPT: &str = "handed in";

/// A learner's lessons had everyone's homework among them, under names that start so.
const HOMEWORK: &str = "homework/";
/// What a guest from another machine was called.
const VISITOR: &str = "Visitor";

/// Each title as it then was, with the name that files give that task. These must never be reworded.
const TITLES: [(&str, &str); 41] = [
    ("Ask: Who wins?", "ask winner"),
    ("Ask: The value", "ask value"),
    ("Ask: All winning moves", "ask moves"),
    ("Ask: Value and moves", "ask sum"),
    ("Ask: A table of P and N", "ask outcomes"),
    ("Ask: A table of values", "ask values"),
    ("Ask: Label the graph", "ask graph"),
    ("Ask: The period", "ask period"),
    ("Ask: Guess the P-positions", "ask guess"),
    ("Ask: Unmask the disguise", "ask disguise"),
    ("Ask: The size in binary", "ask binary"),
    ("Ask: The nim-sum of the sizes", "ask nim-sum"),
    ("Ask: The mex of the sizes", "ask mex"),
    ("Work: A table of P and N", "work outcomes"),
    ("Work: A table of values", "work values"),
    ("Work: A graph of P and N", "work graph"),
    ("Work: A graph of values", "work graph-values"),
    ("Work: Base ten without carrying", "work digits"),
    ("Work: Bundles", "work bundles"),
    ("Work: Counting in binary", "work counting"),
    ("Work: The nim-sum", "work nim-sum"),
    ("Work: Solve it", "work solve"),
    ("Work: Solve it and win", "work win"),
    ("Practice: Binary", "practice binary"),
    ("Practice: Nim-sums", "practice nim-sum"),
    ("Practice: Solve for x", "practice equation"),
    ("Practice: Mex", "practice mex"),
    ("Practice: All winning moves", "practice moves"),
    ("Practice: Tables of P and N", "practice outcomes"),
    ("Practice: Tables of values", "practice values"),
    ("Practice: Periods", "practice period"),
    ("Practice: Guess the P-positions", "practice guess"),
    ("Practice: Sums of games", "practice sum"),
    ("Practice: Last move loses", "practice misere"),
    ("Practice: Label a graph", "practice graph"),
    ("Practice: Unmask a disguise", "practice disguise"),
    ("Practice: Design a position", "practice design"),
    ("Practice: Tame sums", "practice tame"),
    ("Practice: Graphs with draws", "practice draws"),
    ("Play", "play"),
    ("Free question", "free"),
];

#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub(in crate::teach) struct WorkBag {
    about: String,
    filled: Vec<usize>,
    texts: [String; 2],
    says_p: Option<bool>,
    says_drawn: bool,
    cells: Vec<Option<u64>>,
    moves: Vec<SavedMove>,
    goes_second: bool,
    is_checked: bool,
    first_wrong: Option<Box<WorkBag>>,
}

impl WorkBag {
    /// Its fields in the order of the blanks of the problem that has this name.
    fn answer(&self, problem: &str) -> SavedAnswer {
        let [first, second] =
            self.texts.clone().map(|text| (!text.is_empty()).then_some(SavedEntry::Text(text)));
        let label = self.says_p.map(|is_p| match (is_p, self.says_drawn) {
            (true, _) => SavedEntry::Label(Outcome::P),
            (_, true) => SavedEntry::Label(Outcome::D),
            _ => SavedEntry::Label(Outcome::N),
        });
        let moves = (!self.moves.is_empty()).then(|| SavedEntry::Moves(self.moves.clone()));

        let mut entries = match problem {
            "outcomes" | "values" | "graph" | "draws" => {
                self.cells.iter().map(|cell| cell.map(SavedEntry::Number)).collect()
            }
            "winner" | "moves" | "misere" | "tame" => vec![label, moves],
            "sum" => vec![first, moves],
            "disguise" => vec![first, label],
            _ => vec![first, second],
        };
        while entries.last() == Some(&None) {
            entries.pop();
        }
        SavedAnswer(entries)
    }

    /// `task` is the start of a question's key, such as "ask moves".
    fn migrated(self, task: &str, about: Option<String>) -> SavedWork {
        let mut words = task.split(' ');
        let (sort, problem) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
        let mut work = SavedWork { about, filled: self.filled.clone(), ..SavedWork::default() };
        if let "play" | "work" = sort {
            let seat = if self.goes_second { Seat::Second } else { Seat::First };
            let current = SavedGame { seat, moves: self.moves };
            work.game = (current != SavedGame::default())
                .then(|| SavedMatch { current, ..SavedMatch::default() });
            return work;
        }
        work.answer = self.answer(problem);
        work.is_checked = self.is_checked;
        work.first_wrong = self.first_wrong.map(|first| first.answer(problem));
        // How it went was not kept. All that matters is that it has been scored.
        if sort != "free" && (work.is_checked || work.first_wrong.is_some()) {
            work.first_try = Some(work.first_wrong.is_none());
        }
        work
    }

    /// In a hand-in, `about` was the question's key already.
    pub(in crate::teach) fn of_a_hand_in(self) -> SavedWork {
        let key = self.about.clone();
        self.migrated(&key, Some(key.clone())).for_handing_in()
    }

    /// In a progress file, `about` was a title, "of", and the page's position.
    fn of_progress(self) -> Option<SavedWork> {
        let known = TITLES.iter().filter_map(|&(title, task)| {
            Some((task, self.about.strip_prefix(title)?.strip_prefix(" of ")?.to_owned()))
        });
        let (task, position) = known.min_by_key(|(_, position)| position.len())?;
        let about = match task {
            "free" => Some(task.into()),
            // Its level and its seed were not kept, so the name of its page must vouch for it.
            _ if task.starts_with("practice ") => None,
            _ => Some(format!("{task} {position}")),
        };
        Some(self.migrated(task, about))
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct SecondProgress {
    position: Option<String>,
    greeted: bool,
    recent: Vec<String>,
    games: BTreeMap<String, String>,
    current: String,
    learners: BTreeMap<String, SecondLearner>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SecondLearner {
    reading: Option<String>,
    studying: bool,
    lessons: BTreeMap<String, SecondRecord>,
    topics: BTreeMap<Topic, TopicRecord>,
    beaten: BTreeMap<String, BTreeSet<Opponent>>,
    puzzles: BTreeMap<String, u8>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SecondRecord {
    page: String,
    done: BTreeSet<String>,
    finished: bool,
    work: BTreeMap<String, WorkBag>,
}

impl SecondRecord {
    fn migrated(mut self) -> LessonRecord {
        let receipt = self
            .work
            .remove(RECEIPT)
            .map(|bag| Receipt { path: bag.texts[0].clone(), ..Receipt::default() });
        let Self { page, done, finished, .. } = self;
        let mut record = LessonRecord { page, done, finished, receipt, ..LessonRecord::default() };
        for (page, bag) in self.work {
            if let Some(work) = bag.of_progress() {
                record.work.entry(page).or_default().add(Version::found(
                    Lineage::default(),
                    0,
                    work,
                ));
            }
        }
        record
    }
}

impl SecondLearner {
    fn migrated(self) -> Learner {
        let Self { reading, studying, lessons, topics, beaten, puzzles } = self;
        Learner {
            reading,
            studying,
            lessons: lessons.into_iter().map(|(name, record)| (name, record.migrated())).collect(),
            topics,
            beaten: beaten
                .into_iter()
                .map(|(game, opponents)| (game_in_full(game), opponents))
                .collect(),
            puzzles,
            ..Learner::default()
        }
    }
}

impl SecondProgress {
    pub(super) fn migrated(self) -> Progress {
        let Self { position, greeted, recent, games, current, learners: old } = self;
        let (mut learners, mut books) = (BTreeMap::new(), Books::default());
        for (name, learner) in old {
            let mut learner = Learner { is_unnamed: name == VISITOR, ..learner.migrated() };
            for (key, record) in learner.lessons.extract_if(.., |key, _| key.starts_with(HOMEWORK))
            {
                books.unclaimed.entry(key).or_default().take_in(record);
            }
            learners.insert(name, learner);
        }

        Progress {
            position: position.map(position_in_full),
            greeted,
            recent,
            games: games
                .into_iter()
                .map(|(name, position)| (name, position_in_full(position)))
                .collect(),
            current,
            learners,
            books,
        }
    }
}

/// Writes out whatever a kept rule left unsaid, and must now say. Text that is refused stays as it is.
fn position_in_full(text: String) -> String {
    match (text.parse::<Position>(), parse_stored(&text)) {
        (Err(_), Ok(position)) => position.to_string(),
        _ => text,
    }
}

fn game_in_full(text: String) -> String {
    match (parse_tabled_game(&text), parse_stored_game(&text)) {
        (Err(_), Ok(game)) => game.to_string(),
        _ => text,
    }
}
