//! Why a box holds what it does: its question, its hints, and what to say of a wrong entry.

mod bits;
mod label;
mod sum;
mod value;

use std::fmt::Debug;

pub(super) use bits::{Bit, ColumnSum, Counted, Total};
pub(super) use label::LabelFromOptions;
pub(super) use sum::{LookUp, Target, WhoWinsBySum};
pub(super) use value::ValueFromOptions;

use super::{Diagnosis, Entry};
use crate::figure::words;

/// The most moves from one position that are looked through, and that are named.
const OPTIONS: usize = 200;
const NAMED: usize = 12;

pub(crate) trait Reason: Debug + Send + Sync + 'static {
    fn answer(&self) -> Entry;

    fn question(&self) -> String;

    /// A nudge, a method, and the step before the answer.
    fn hints(&self) -> [String; 3];

    /// `given` is wrong. No mistake is named unless it alone would give that.
    fn diagnosis(&self, given: &Entry) -> Diagnosis;

    /// Whether finding the boxes to look at is a skill, which the picture may leave to the learner.
    fn is_found_by_moves(&self) -> bool {
        false
    }

    /// What the picture cannot show of those boxes.
    fn aside(&self) -> Option<String> {
        None
    }

    /// What it tells someone who goes on to play: "pile 1 needs size 3".
    fn advice(&self) -> Option<String> {
        None
    }
}

/// "From 5 you can leave 4, 2 or 1."
fn leads<'a>(here: &str, options: impl IntoIterator<Item = &'a str>) -> String {
    let names = words::shortened(options.into_iter().map(str::to_owned).collect::<Vec<_>>(), NAMED);
    format!("From {here} you can leave {}.", words::list(names, "or"))
}
