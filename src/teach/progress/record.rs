//! What has been done in one lesson, of the course or of homework.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{DateTime, FixedOffset};
use serde::{Deserialize, Serialize};

use super::{SavedWork, Stamp, Version, Versions};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum RecordKey {
    /// The learner's record of the lesson with this name.
    Course(String),
    /// The book with this id.
    Homework(String),
}

/// Pages go by their names.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct LessonRecord {
    /// The page that was last opened, and when, in seconds since 1970.
    pub(crate) page: String,
    pub(crate) opened: u64,
    pub(crate) done: BTreeSet<String>,
    /// It stays so, whatever pages the lesson later gains.
    pub(crate) finished: bool,
    pub(crate) work: BTreeMap<String, Versions<SavedWork>>,
    /// For homework that has been handed in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) receipt: Option<Receipt>,
}

/// Of the last hand-in. One from format 2 has only a path.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Receipt {
    pub(crate) made: Option<DateTime<FixedOffset>>,
    pub(crate) number: u32,
    /// Where the file was saved. It is empty for one that was carried on from.
    pub(crate) path: String,
    /// Of its answers, to tell whether one has changed since.
    pub(crate) digest: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum RecordChange {
    /// The time is filled in when it is signed.
    Opened {
        page: String,
        time: u64,
    },
    Worked {
        page: String,
        work: Box<Version<SavedWork>>,
    },
    Done {
        page: String,
    },
    HandedIn(Receipt),
}

impl RecordChange {
    pub(super) fn sign(&mut self, stamp: &Stamp) {
        match self {
            Self::Opened { time, .. } => *time = stamp.time,
            Self::Worked { work, .. } => work.sign(stamp),
            Self::Done { .. } | Self::HandedIn(_) => {}
        }
    }

    pub(super) fn outdates(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Worked { page, work }, Self::Worked { page: old_page, work: old }) => {
                page == old_page && work.replaces(old)
            }
            _ => false,
        }
    }
}

impl LessonRecord {
    pub(crate) fn latest(&self, page: &str) -> Option<&Version<SavedWork>> {
        self.work.get(page)?.latest()
    }

    pub(in crate::teach) fn apply(&mut self, change: RecordChange) {
        match change {
            RecordChange::Opened { page, time } => (self.page, self.opened) = (page, time),
            RecordChange::Worked { page, work } => self.work.entry(page).or_default().add(*work),
            RecordChange::Done { page } => self.done.extend([page]),
            RecordChange::HandedIn(receipt) => self.receipt = Some(receipt),
        }
    }

    /// It comes to the same in any order, and when repeated.
    pub(super) fn take_in(&mut self, other: Self) {
        if (other.opened, &other.page) > (self.opened, &self.page) {
            (self.page, self.opened) = (other.page, other.opened);
        }
        for (page, versions) in other.work {
            self.work.entry(page).or_default().merge(versions);
        }
        self.receipt = self.receipt.take().max(other.receipt);
        self.finished |= other.finished;
        self.done.extend(other.done);
    }
}
