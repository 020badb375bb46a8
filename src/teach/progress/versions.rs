//! Telling newer work from older, when two windows or two machines have both had it.
//!
//! Each version carries a version vector: for every sitting that has had a hand in it, the number of
//! that sitting's last edit. A version replaces another only if it has seen all that the other has.
//! So merging is the same in any order and when repeated, and a true conflict keeps both.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::teach::homework::lasting_hash;

/// Who made an edit, and when.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Stamp {
    /// A random name for one run of one window.
    pub(crate) author: String,
    /// How many edits that has made.
    pub(crate) edit: u64,
    /// Seconds since 1970. Clocks can be wrong, so it only chooses which side of a conflict is shown.
    pub(crate) time: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Lineage(BTreeMap<String, u64>);

impl Lineage {
    pub(in crate::teach) fn includes(&self, other: &Self) -> bool {
        other.0.iter().all(|(author, edit)| self.0.get(author) >= Some(edit))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Version<T> {
    pub(crate) lineage: Lineage,
    time: u64,
    pub(crate) work: T,
}

fn short_digest(bytes: Vec<u8>) -> String {
    format!("{:012x}", lasting_hash(bytes) >> 16)
}

impl<T> Version<T> {
    /// Work that was made from the version with this lineage. It has yet to be signed.
    pub(crate) fn after(lineage: Lineage, work: T) -> Self {
        Self { lineage, time: 0, work }
    }

    /// Work from a file that does not say what it came from, unless it gives a `lineage`. It is then named
    /// after its contents, so two copies of it merge, and two different ones conflict.
    pub(in crate::teach) fn found(mut lineage: Lineage, time: u64, work: T) -> Self
    where
        T: Serialize,
    {
        if lineage.0.is_empty() {
            lineage.0.insert(short_digest(serde_json::to_vec(&work).unwrap_or_default()), 1);
        }
        Self { lineage, time, work }
    }

    pub(super) fn sign(&mut self, stamp: &Stamp) {
        // A sitting is one window's edits from one starting point. If a window that went on to edit the
        // other side of a conflict kept its name, it would seem to have seen its own side, and replace it.
        let start = format!("{} {:?}", stamp.author, self.lineage.0);
        self.lineage.0.insert(short_digest(start.into_bytes()), stamp.edit);
        self.time = stamp.time;
    }

    pub(super) fn replaces(&self, other: &Self) -> bool {
        self.lineage.includes(&other.lineage) && self.lineage != other.lineage
    }
}

/// One piece of work, in every version that no other replaces. The latest is last.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Versions<T>(Vec<Version<T>>);

impl<T> Default for Versions<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Serialize> Versions<T> {
    pub(crate) fn latest(&self) -> Option<&Version<T>> {
        self.0.last()
    }

    pub(crate) fn newest_first(&self) -> impl Iterator<Item = &Version<T>> {
        self.0.iter().rev()
    }

    pub(super) fn add(&mut self, new: Version<T>) {
        if self.0.iter().any(|kept| kept.lineage.includes(&new.lineage)) {
            return;
        }
        self.0.retain(|kept| !new.replaces(kept));
        self.0.push(new);
        // Work from before there were times is all of one age, and then the longer is shown.
        let length = |work: &T| serde_json::to_string(work).map_or(0, |text| text.len());
        self.0.sort_by_cached_key(|version| {
            (version.time, length(&version.work), version.lineage.clone())
        });
    }

    pub(super) fn merge(&mut self, other: Self) {
        for version in other.0 {
            self.add(version);
        }
    }
}
