//! Ways to write a number in digits.

use std::fmt;
use std::ops::Range;

/// Each is greedy: a number takes as many of the largest place as it can. So larger numbers have
/// strings that come later in dictionary order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Numeration {
    Base(u8),
    /// The places are 1, 2, 3, 5, 8, …, and no two neighbours are used.
    Zeckendorf,
    /// The places are 1, 2, 5, 12, 29, …, and a 2 is followed by a 0.
    Pell,
}

/// The first digits of a number, or a sum of multiples of such. With r more zeros after them, they
/// are worth `low` times place r, plus `high` times place r + 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Prefix {
    pub(super) low: i64,
    pub(super) high: i64,
}

impl Numeration {
    pub(crate) const BINARY: Self = Self::Base(2);
    pub(crate) const LARGEST_BASE: u8 = 20;

    /// The least base of which `number` is a power, and the exponent.
    pub(crate) fn with_power(number: i128) -> Option<(Self, u32)> {
        (2..=Self::LARGEST_BASE).find_map(|base| {
            let exponent = number.checked_ilog(base.into()).filter(|&exponent| exponent > 0)?;
            (i128::from(base).pow(exponent) == number).then_some((Self::Base(base), exponent))
        })
    }

    /// The m for which each place is m times the last, plus the one before that.
    pub(crate) fn multiplier(self) -> Option<u8> {
        match self {
            Self::Base(_) => None,
            Self::Zeckendorf => Some(1),
            Self::Pell => Some(2),
        }
    }

    /// How many different digits there are.
    pub(crate) fn radix(self) -> u8 {
        match self {
            Self::Base(base) => base,
            Self::Zeckendorf => 2,
            Self::Pell => 3,
        }
    }

    /// Whether only a 0 may follow this digit.
    pub(crate) fn is_full(self, digit: u8) -> bool {
        self.multiplier() == Some(digit)
    }

    /// Whether a number may end in a full digit.
    pub(super) fn may_end_full(self) -> bool {
        self != Self::Pell
    }

    /// From the units up, as far as they fit.
    pub(crate) fn places(self) -> impl Iterator<Item = u128> {
        let after = move |&(last, place): &(u128, u128)| {
            let next = match self.multiplier() {
                None => place.checked_mul(self.radix().into()),
                Some(_) if place == 1 => Some(2),
                Some(m) => place.checked_mul(m.into())?.checked_add(last),
            };
            Some((place, next?))
        };
        std::iter::successors(Some((0, 1)), after).map(|(_, place)| place)
    }

    /// How many digits a number has. 0 has none.
    pub(crate) fn length(self, number: u128) -> usize {
        self.places().take_while(|&place| place <= number).count()
    }

    /// With zeros in front to make up `length`, which must be enough.
    pub(crate) fn digits(self, mut number: u128, length: usize) -> Vec<u8> {
        let places: Vec<u128> = self.places().take(length).collect();
        let digit = |place: &u128| {
            let digit = number / place;
            number -= digit * place;
            digit as u8
        };
        places.iter().rev().map(digit).collect()
    }

    /// The prefix with one more digit, or a sum of multiples of digits.
    pub(crate) fn read(self, Prefix { low, high }: Prefix, digit: i64) -> Prefix {
        match self.multiplier() {
            None => Prefix { low: low * i64::from(self.radix()) + digit, high: 0 },
            Some(m) => Prefix { low: high + digit, high: low + i64::from(m) * high },
        }
    }

    /// The numbers that start with `prefix`: those with no more digits, those with one more, and so on.
    pub(crate) fn spans(self, prefix: Prefix, last_digit: u8) -> impl Iterator<Item = Range<u64>> {
        let starts = std::iter::successors(Some(prefix), move |&it| Some(self.read(it, 0)));
        let after_full = self.is_full(last_digit).then_some(self.may_end_full().into());
        let lengths = after_full.into_iter().chain(self.places());
        starts.zip(lengths).map(|(start, length)| {
            let start = start.value() as u64;
            start..start + length as u64
        })
    }
}

impl Prefix {
    /// What it is worth if no digit follows. Where there is a `high`, the second place is 2.
    pub(super) fn value(self) -> i64 {
        self.low + 2 * self.high
    }

    pub(super) fn modulo(self, modulus: i64) -> Self {
        Self { low: self.low.rem_euclid(modulus), high: self.high.rem_euclid(modulus) }
    }
}

/// As it follows "written".
impl fmt::Display for Numeration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Base(2) => f.write_str("in binary"),
            Self::Base(base) => write!(f, "in base {base}"),
            Self::Zeckendorf => f.write_str("as sums of Fibonacci numbers"),
            Self::Pell => f.write_str("as sums of Pell numbers"),
        }
    }
}
