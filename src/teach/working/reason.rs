//! Why a box holds what it does: the question, the hints, and what to say of a wrong entry.

use itertools::Itertools;

use crate::figure::{Rich, rich, words};
use crate::teach::exercise::{Choices, bundles};
use crate::teach::{Diagnosis, Mistake};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum BlankReason {
    /// A label or a value, from those of the options.
    Options(Choices),
    /// Whether a number has the bundle of this column.
    Bit {
        number: u64,
        column: u32,
    },
    /// The same, when counting up from the number before.
    Count {
        number: u64,
        column: u32,
    },
    /// A column of digits, added without carrying.
    Column {
        digits: Vec<u64>,
        base: u64,
        column: u32,
    },
    /// The bits of a nim-sum, as an ordinary number.
    Total {
        sum: u64,
        terms: Vec<u64>,
    },
    /// A part's value, which is in a table unless the part is a Nim pile.
    LookUp {
        place: String,
        size: u64,
        value: u64,
        is_nim: bool,
    },
    Verdict {
        sum: u64,
    },
    /// What one part would have to be worth, for the nim-sum to be 0.
    Target {
        place: String,
        value: u64,
        sum: u64,
        is_nim: bool,
    },
}

/// How a box is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keypad {
    /// P as 0, or N as 1.
    Label,
    /// One digit, up to this.
    Digit(u64),
    /// Any number, a digit at a time.
    Number,
}

fn column_name(base: u64, column: u32) -> String {
    format!("{}s", base.pow(column))
}

/// What is left of a number once its bundles above this column have been made.
fn left(number: u64, column: u32) -> u64 {
    number & ((2 << column) - 1)
}

impl BlankReason {
    pub(crate) fn answer(&self) -> u64 {
        match self {
            Self::Options(choices) => choices.answer(),
            Self::Bit { number, column } | Self::Count { number, column } => number >> column & 1,
            Self::Column { digits, base, .. } => digits.iter().sum::<u64>() % base,
            Self::Total { sum, .. } => *sum,
            Self::LookUp { value, .. } => *value,
            Self::Verdict { sum } => u64::from(*sum > 0),
            Self::Target { value, sum, .. } => value ^ sum,
        }
    }

    /// The keys must not hint at the answer, so they depend only on the kind of box.
    pub(crate) fn reply(&self) -> Keypad {
        match self {
            Self::Options(choices) => choices.largest().map_or(Keypad::Label, |largest| {
                if largest > 9 { Keypad::Number } else { Keypad::Digit(largest) }
            }),
            Self::Verdict { .. } => Keypad::Label,
            Self::Bit { .. } | Self::Count { .. } => Keypad::Digit(1),
            Self::Column { base, .. } => Keypad::Digit(base - 1),
            Self::Total { .. } | Self::LookUp { .. } | Self::Target { .. } => Keypad::Number,
        }
    }

    pub(crate) fn written(&self, number: u64) -> String {
        match self.reply() {
            Keypad::Label => if number == 0 { "P" } else { "N" }.into(),
            Keypad::Digit(_) | Keypad::Number => number.to_string(),
        }
    }

    /// Finding the boxes to look at is itself a skill only in a table.
    pub(super) fn can_go_unsupported(&self) -> bool {
        matches!(self, Self::Options(_))
    }

    pub(crate) fn question(&self) -> String {
        match self {
            Self::Options(choices) => choices.question(),
            Self::Bit { number, column } => {
                format!(
                    "Does the number {number} use a bundle of {}? Write 1 for yes.",
                    1u64 << column
                )
            }
            Self::Count { number, column } => {
                format!("What goes in the {} column for {number}?", column_name(2, *column))
            }
            Self::Column { base, column, .. } => {
                format!("What goes under the {} column?", column_name(*base, *column))
            }
            Self::Total { .. } => "What do the bits under the line make?".into(),
            Self::LookUp { place, size, .. } => {
                format!("{} has size {size}. What is its value?", words::capitalised(place))
            }
            Self::Verdict { .. } => "Is the whole position P or N?".into(),
            Self::Target { place, is_nim: true, .. } => {
                format!("If only {place} changed, what size would make the nim-sum 0?")
            }
            Self::Target { place, .. } => {
                format!("If only {place} changed, what value would make the nim-sum 0?")
            }
        }
    }

    /// A nudge, a method, and the answer.
    pub(crate) fn hints(&self) -> [Rich; 3] {
        let [nudge, method, why] = match self {
            Self::Options(choices) => choices.hints(),
            &Self::Bit { number, column } => {
                let (size, left) = (1u64 << column, left(number, column));
                [
                    "Make the largest bundle that fits first, and then see what is left.".into(),
                    match number - left {
                        0 => format!("All {number} are still loose. Is that enough for {size}?"),
                        used => format!(
                            "The larger bundles use {used} of the {number}, which leaves {left}. \
                             Is that enough for {size}?"
                        ),
                    },
                    format!(
                        "{left} is {}enough for {size}.",
                        if left < size { "not " } else { "" }
                    ),
                ]
            }
            &Self::Count { number, .. } => [
                "Add one to the row above. Two equal bundles join into one of twice the size."
                    .into(),
                format!(
                    "Or start afresh: which bundles make {number}, using each size once at most?"
                ),
                format!("{number} is made of {}.", bundles(number)),
            ],
            Self::Column { digits, base: 2, .. } => {
                let ones = digits.iter().sum::<u64>() as usize;
                [
                    "Look at this one column only. Equal bundles cancel in pairs.".into(),
                    "Count the 1s in the column. An odd count leaves 1, and an even count 0."
                        .into(),
                    format!("It has {}.", words::count(ones, "1")),
                ]
            }
            Self::Column { digits, .. } => [
                "Look at this one column only. Nothing comes over from the next.".into(),
                "Add its digits. If the total has two digits, keep only the last.".into(),
                format!("{} = {}.", digits.iter().join(" + "), digits.iter().sum::<u64>()),
            ],
            Self::Total { sum, .. } => [
                "Each 1 under the line stands for a bundle that was left over.".into(),
                "Add up the headings of the columns that have a 1 under the line.".into(),
                format!("What is left over is {}.", bundles(*sum)),
            ],
            Self::LookUp { size, is_nim: true, .. } => [
                "This one is a plain Nim pile. It needs no table.".into(),
                "From a Nim pile you can leave any smaller size, so its value is its size.".into(),
                format!("Its size is {size}."),
            ],
            Self::LookUp { size, .. } => [
                "You have worked it out already, in the table for its rule.".into(),
                format!("Find size {size} in that table, and read the value under it."),
                format!("Look under size {size}."),
            ],
            Self::Verdict { sum } => [
                "The nim-sum decides it.".into(),
                "A nim-sum of 0 means P: the player to move loses. Any other means N.".into(),
                format!("The nim-sum is {sum}."),
            ],
            Self::Target { value, sum, .. } => [
                "The columns with a 1 under the line are the odd ones. They must become even."
                    .into(),
                "Take the bits in this row, and flip each one that is in an odd column. Then add \
                 up the headings of the 1s."
                    .into(),
                format!(
                    "Flipping them turns {value:0width$b} into {:0width$b}.",
                    value ^ sum,
                    width = (value | sum).max(1).ilog2() as usize + 1
                ),
            ],
        };
        let answer = Rich::strong(self.written(self.answer()));
        [nudge.into(), method.into(), rich![why, " So write ", answer, "."]]
    }

    /// `given` is wrong. No mistake is named unless it alone would give that.
    pub(crate) fn diagnosis(&self, given: u64) -> Diagnosis {
        let slip = |text: String| Mistake::Slip.at(text);
        match self {
            Self::Options(choices) => choices.diagnosis(given),
            Self::Bit { .. } | Self::Count { .. } if given > 1 => {
                slip("Each size of bundle is used once or not at all, so write 1 or 0.".into())
            }
            &Self::Bit { number, column } => {
                let (size, left) = (1u64 << column, left(number, column));
                slip(match given {
                    0 => {
                        format!("With {left} still loose, there is enough for a bundle of {size}.")
                    }
                    _ => format!(
                        "With {left} still loose, there is too little for a bundle of {size}."
                    ),
                })
            }
            Self::Count { number, .. } => {
                slip(format!("Which bundles add up to {number}? Use each size once at most."))
            }
            Self::Column { digits, base: 2, .. } => slip(format!(
                "This column has {}. Cancel them in pairs, and see if one is left.",
                words::count(digits.iter().sum::<u64>() as usize, "1")
            )),
            Self::Column { digits, .. } => slip(format!(
                "Add just {}, and keep the last digit. Nothing is carried in.",
                words::list(digits.iter().copied(), "and")
            )),
            Self::Total { sum, .. } if given.to_string() == format!("{sum:b}") => {
                slip("Those are the bits. Now add up what they stand for.".into())
            }
            Self::Total { terms, .. } if given == terms.iter().sum::<u64>() => {
                Mistake::Carried.at("That is the ordinary sum. Use only the bits under the line.")
            }
            Self::Total { .. } => slip("Add up the headings of the 1s under the line.".into()),
            Self::LookUp { size, is_nim: false, .. } if given == *size => {
                Mistake::SizeForValue.at(format!("Its value is in the table, under size {size}."))
            }
            Self::LookUp { size, is_nim: false, .. } => {
                slip(format!("Look under size {size}, in the table for its own rule."))
            }
            Self::LookUp { .. } => slip("A Nim pile is worth its own size.".into()),
            Self::Verdict { sum } => {
                slip(format!("The nim-sum is {sum}. A position is P exactly when that is 0."))
            }
            Self::Target { value, sum, .. } => slip(format!(
                "With {given} in place of {value}, the nim-sum would be {}, not 0. Flip the bits of \
                 {value} that are in odd columns, even if that makes it larger.",
                sum ^ value ^ given
            )),
        }
    }
}
