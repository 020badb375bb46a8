//! The boxes that solve a sum: each part's value, who wins, and what each part would have to become.

use super::Reason;
use crate::figure::words;
use crate::game::Nimber;
use crate::teach::problem::{Diagnosis, Entry, Mistake};

/// A part's value, which is in a table unless the part is a Nim pile.
#[derive(Debug)]
pub(crate) struct LookUp {
    pub(crate) place: String,
    pub(crate) size: u64,
    pub(crate) value: u64,
    pub(crate) is_nim: bool,
}

impl Reason for LookUp {
    fn answer(&self) -> Entry {
        Entry::Number(self.value)
    }

    fn question(&self) -> String {
        format!("{} has size {}. What is its value?", words::capitalised(&self.place), self.size)
    }

    fn hints(&self) -> [String; 3] {
        let size = self.size;
        if self.is_nim {
            return [
                "This one is a plain Nim pile. It needs no table.".into(),
                "From a Nim pile you can leave any smaller size, so its value is its size.".into(),
                format!("Its size is {size}."),
            ];
        }
        [
            "You have worked it out already, in the table for its rule.".into(),
            format!("Find size {size} in that table, and read the value under it."),
            format!("Look under size {size}."),
        ]
    }

    fn diagnosis(&self, given: &Entry) -> Diagnosis {
        let size = self.size;
        if self.is_nim {
            Mistake::Slip.at("A Nim pile is worth its own size.")
        } else if given.number() == Some(size) {
            Mistake::SizeForValue.at(format!("Its value is in the table, under size {size}."))
        } else {
            Mistake::Slip.at(format!("Look under size {size}, in the table for its own rule."))
        }
    }
}

#[derive(Debug)]
pub(crate) struct WhoWinsBySum {
    pub(crate) sum: u64,
}

impl Reason for WhoWinsBySum {
    fn answer(&self) -> Entry {
        Entry::Outcome(Nimber(self.sum).outcome())
    }

    fn question(&self) -> String {
        "Is the whole position P or N?".into()
    }

    fn hints(&self) -> [String; 3] {
        [
            "The nim-sum decides it.".into(),
            "A nim-sum of 0 means P: the player to move loses. Any other means N.".into(),
            format!("The nim-sum is {}.", self.sum),
        ]
    }

    fn diagnosis(&self, _: &Entry) -> Diagnosis {
        let sum = self.sum;
        Mistake::Slip.at(format!("The nim-sum is {sum}. A position is P exactly when that is 0."))
    }
}

/// What one part would have to be worth, for the nim-sum to be 0.
#[derive(Debug)]
pub(crate) struct Target {
    pub(crate) place: String,
    pub(crate) value: u64,
    pub(crate) sum: u64,
    pub(crate) is_nim: bool,
}

impl Target {
    fn needed(&self) -> u64 {
        self.value ^ self.sum
    }

    fn noun(&self) -> &'static str {
        if self.is_nim { "size" } else { "value" }
    }
}

impl Reason for Target {
    fn answer(&self) -> Entry {
        Entry::Number(self.needed())
    }

    fn question(&self) -> String {
        format!("If only {} changed, what {} would make the nim-sum 0?", self.place, self.noun())
    }

    fn hints(&self) -> [String; 3] {
        let width = (self.value | self.sum).max(1).ilog2() as usize + 1;
        [
            "The columns with a 1 under the line are the odd ones. They must become even.".into(),
            "Take the bits in this row, and flip each one that is in an odd column. Then add up \
             the headings of the 1s."
                .into(),
            format!("Flipping them turns {:0width$b} into {:0width$b}.", self.value, self.needed()),
        ]
    }

    fn diagnosis(&self, given: &Entry) -> Diagnosis {
        let value = self.value;
        let new_sum = self.needed() ^ given.number().unwrap_or_default();
        Mistake::Slip.at(format!(
            "With {given} in place of {value}, the nim-sum would be {new_sum}, not 0. Flip the bits of \
             {value} that are in odd columns, even if that makes it larger."
        ))
    }

    fn advice(&self) -> Option<String> {
        Some(format!("{} needs {} {}", self.place, self.noun(), self.needed()))
    }
}
