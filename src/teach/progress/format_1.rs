//! Format 1, which has one learner and knows pages by their numbers in the course of that time.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::learner::RUN;
use super::{Learner, LessonRecord, Progress, TopicRecord};
use crate::teach::Topic;

/// For each page of that course, the page that now does its job. Some pages have been merged.
#[rustfmt::skip]
const SUCCESSORS: [(&str, &str); 12] = [
    ("one-pile", "first-game start-small labels labels table guess why-labels-work win new-rule"),
    ("two-piles", "this-is-nim one-more graph guess guess mirror-proof win three-piles"),
    ("binary", "no-two-alike bundles convert hidden-mirror nim-sum nim-sum two-alone three-alone twins"),
    ("many-piles", "warm-up nim-sum guess find-the-move bouton-proof all-moves who-wins win undo"),
    ("take-away", "twenty-one gap table guess too-early far-out stuck guess"),
    ("mex", "not-enough mex mex-jumbled values own-table win mex-proof own-table"),
    ("sums", "two-games method sum-proof sum-proof method value raise three-piles on-your-own"),
    ("splitting", "kayles table table rows mex-proof lasker grundy win"),
    ("disguises", "nimble unmask staircase disguise-proof taller win turtles gaps"),
    ("misere", "turn-it-round graph singles switch misere-proof win table alone"),
    ("no-sums", "queen graph rays moves win stealing-proof fibonacci value"),
    ("hackenbush", "stalks fork branches taller cycles mex-proof find-the-cut win"),
];

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct FirstProgress {
    position: Option<String>,
    greeted: bool,
    studying: bool,
    lessons: BTreeMap<String, NumberedPages>,
    topics: BTreeMap<Topic, TopicRecord>,
    recent: Vec<String>,
}

/// Pages are counted from 0.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct NumberedPages {
    page: usize,
    done: BTreeSet<usize>,
}

impl NumberedPages {
    fn named(self, successors: &str) -> LessonRecord {
        let names: Vec<&str> = successors.split(' ').collect();
        let name = |page: usize| names.get(page).map(|&name| name.to_owned());
        LessonRecord {
            page: name(self.page).unwrap_or_default(),
            done: self.done.iter().filter_map(|&page| name(page)).collect(),
            finished: (0..names.len()).all(|page| self.done.contains(&page)),
            ..LessonRecord::default()
        }
    }
}

impl FirstProgress {
    pub(super) fn migrated(mut self) -> Progress {
        let named = |(lesson, successors): (&str, &str)| {
            Some((lesson.to_owned(), self.lessons.remove(lesson)?.named(successors)))
        };
        let lessons = SUCCESSORS.into_iter().filter_map(named).collect();
        // Levels were not recorded, so a score vouches for no more than the first.
        for record in self.topics.values_mut() {
            record.climbed = record.right.saturating_sub(record.missed).min(RUN);
        }
        let learner =
            Learner { studying: self.studying, lessons, topics: self.topics, ..Learner::default() };
        Progress {
            position: self.position,
            greeted: self.greeted,
            recent: self.recent,
            current: String::new(),
            learners: [(String::new(), learner)].into(),
            ..Progress::default()
        }
    }
}
