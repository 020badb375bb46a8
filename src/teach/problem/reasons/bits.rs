//! The boxes of an addition in columns: the bits of each number, each column's sum, and the total.

use itertools::Itertools;

use super::Reason;
use crate::figure::words;
use crate::teach::problem::solution::bundles;
use crate::teach::problem::{Diagnosis, Entry, Mistake};

const NOT_A_BIT: &str = "Each size of bundle is used once or not at all, so write 1 or 0.";

/// Whether a number has the bundle of this column.
#[derive(Debug)]
pub(crate) struct Bit {
    pub(crate) number: u64,
    pub(crate) column: u32,
}

impl Bit {
    fn bundle(&self) -> u64 {
        1 << self.column
    }

    /// What is left of the number once the larger bundles have been made.
    fn loose(&self) -> u64 {
        self.number % (2 * self.bundle())
    }
}

impl Reason for Bit {
    fn answer(&self) -> Entry {
        Entry::Number(self.number >> self.column & 1)
    }

    fn question(&self) -> String {
        format!(
            "Does the number {} use a bundle of {}? Write 1 for yes.",
            self.number,
            self.bundle()
        )
    }

    fn hints(&self) -> [String; 3] {
        let (number, bundle, loose) = (self.number, self.bundle(), self.loose());
        let so_far = match number - loose {
            0 => format!("All {number} are still loose."),
            used => format!("The larger bundles use {used} of the {number}, which leaves {loose}."),
        };
        let enough = if loose < bundle { "not enough" } else { "enough" };
        [
            "Make the largest bundle that fits first, and then see what is left.".into(),
            format!("{so_far} Is that enough for {bundle}?"),
            format!("{loose} is {enough} for {bundle}."),
        ]
    }

    fn diagnosis(&self, given: &Entry) -> Diagnosis {
        let enough = match given.number() {
            Some(0) => "enough",
            Some(1) => "too little",
            _ => return Mistake::Slip.at(NOT_A_BIT),
        };
        let (loose, bundle) = (self.loose(), self.bundle());
        Mistake::Slip
            .at(format!("With {loose} still loose, there is {enough} for a bundle of {bundle}."))
    }
}

/// The same bit, found by counting up from the number before.
#[derive(Debug)]
pub(crate) struct Counted(pub(crate) Bit);

impl Reason for Counted {
    fn answer(&self) -> Entry {
        self.0.answer()
    }

    fn question(&self) -> String {
        format!("What goes in the {}s column for {}?", self.0.bundle(), self.0.number)
    }

    fn hints(&self) -> [String; 3] {
        let number = self.0.number;
        [
            "Add one to the row above. Two equal bundles join into one of twice the size.".into(),
            format!("Or start afresh: which bundles make {number}, using each size once at most?"),
            format!("{number} is made of {}.", bundles(number)),
        ]
    }

    fn diagnosis(&self, given: &Entry) -> Diagnosis {
        if given.number() > Some(1) {
            return Mistake::Slip.at(NOT_A_BIT);
        }
        let number = self.0.number;
        Mistake::Slip.at(format!("Which bundles add up to {number}? Use each size once at most."))
    }
}

/// A column of digits, added without carrying.
#[derive(Debug)]
pub(crate) struct ColumnSum {
    pub(crate) digits: Vec<u64>,
    pub(crate) base: u64,
    pub(crate) column: u32,
}

impl ColumnSum {
    fn total(&self) -> u64 {
        self.digits.iter().sum()
    }

    /// "three 1s".
    fn ones(&self) -> String {
        words::count(self.total() as usize, "1")
    }
}

impl Reason for ColumnSum {
    fn answer(&self) -> Entry {
        Entry::Number(self.total() % self.base)
    }

    fn question(&self) -> String {
        format!("What goes under the {}s column?", self.base.pow(self.column))
    }

    fn hints(&self) -> [String; 3] {
        if self.base == 2 {
            return [
                "Look at this one column only. Equal bundles cancel in pairs.".into(),
                "Count the 1s in the column. An odd count leaves 1, and an even count 0.".into(),
                format!("It has {}.", self.ones()),
            ];
        }
        [
            "Look at this one column only. Nothing comes over from the next.".into(),
            "Add its digits. If the total has two digits, keep only the last.".into(),
            format!("{} = {}.", self.digits.iter().join(" + "), self.total()),
        ]
    }

    fn diagnosis(&self, _: &Entry) -> Diagnosis {
        Mistake::Slip.at(if self.base == 2 {
            format!(
                "This column has {}. Cancel them in pairs, and see if one is left.",
                self.ones()
            )
        } else {
            let digits = words::list(self.digits.iter().copied(), "and");
            format!("Add just {digits}, and keep the last digit. Nothing is carried in.")
        })
    }
}

/// The bits of a nim-sum, as an ordinary number.
#[derive(Debug)]
pub(crate) struct Total {
    pub(crate) sum: u64,
    pub(crate) terms: Vec<u64>,
}

impl Reason for Total {
    fn answer(&self) -> Entry {
        Entry::Number(self.sum)
    }

    fn question(&self) -> String {
        "What do the bits under the line make?".into()
    }

    fn hints(&self) -> [String; 3] {
        [
            "Each 1 under the line stands for a bundle that was left over.".into(),
            "Add up the headings of the columns that have a 1 under the line.".into(),
            format!("What is left over is {}.", bundles(self.sum)),
        ]
    }

    fn diagnosis(&self, given: &Entry) -> Diagnosis {
        if given.to_string() == format!("{:b}", self.sum) {
            Mistake::Slip.at("Those are the bits. Now add up what they stand for.")
        } else if given.number() == Some(self.terms.iter().sum()) {
            Mistake::Carried.at("That is the ordinary sum. Use only the bits under the line.")
        } else {
            Mistake::Slip.at("Add up the headings of the 1s under the line.")
        }
    }
}
