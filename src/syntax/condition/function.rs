//! The functions that a condition may use.

use std::ops::RangeInclusive;

use num_integer::gcd;

use super::Op;
use super::operator::{EvalFault, TOO_LARGE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Function {
    Gcd,
    Min,
    Max,
    Abs,
    Pow,
    Sqrt,
    Digit,
    Floor,
    Ceil,
    Ones,
    Lowbit,
    Twos,
    Lowfib,
}

impl Function {
    pub(super) const ALL: [Self; 13] = [
        Self::Gcd,
        Self::Min,
        Self::Max,
        Self::Abs,
        Self::Pow,
        Self::Sqrt,
        Self::Digit,
        Self::Floor,
        Self::Ceil,
        Self::Ones,
        Self::Lowbit,
        Self::Twos,
        Self::Lowfib,
    ];

    pub(crate) fn name(self) -> &'static str {
        self.spellings()[0]
    }

    pub(super) fn spellings(self) -> &'static [&'static str] {
        match self {
            Self::Gcd => &["gcd", "hcf"],
            Self::Min => &["min"],
            Self::Max => &["max"],
            Self::Abs => &["abs"],
            Self::Pow => &["pow"],
            Self::Sqrt => &["sqrt", "√"],
            Self::Digit => &["digit"],
            Self::Floor => &["floor"],
            Self::Ceil => &["ceil", "ceiling"],
            Self::Ones => &["ones"],
            Self::Lowbit => &["lowbit"],
            Self::Twos => &["twos"],
            Self::Lowfib => &["lowfib"],
        }
    }

    /// How many numbers it takes, and that in words.
    pub(super) fn arity(self) -> (RangeInclusive<usize>, &'static str) {
        match self {
            Self::Gcd | Self::Min | Self::Max => (2..=usize::MAX, "two or more numbers"),
            Self::Pow => (2..=2, "a base and an exponent"),
            Self::Digit => (2..=2, "a number and a place, with 1 for the units"),
            _ => (1..=1, "one number"),
        }
    }

    /// Its value on whole numbers, of which there are as many as it takes.
    pub(crate) fn of(self, numbers: &[i128]) -> Result<i128, EvalFault> {
        let (first, all) = (numbers[0], numbers.iter().copied());
        match self {
            Self::Gcd => all.map(i128::unsigned_abs).fold(0, gcd).try_into().map_err(|_| TOO_LARGE),
            Self::Min => Ok(all.fold(first, i128::min)),
            Self::Max => Ok(all.fold(first, i128::max)),
            Self::Abs => first.checked_abs().ok_or(TOO_LARGE),
            Self::Pow => Op::Power.apply(first, numbers[1]),
            Self::Sqrt => first.checked_isqrt().ok_or(NEGATIVE_ROOT),
            Self::Digit if numbers[1] < 1 => Err("asks for a digit before the units"),
            Self::Digit => {
                let unit =
                    u32::try_from(numbers[1] - 1).ok().and_then(|place| 10u128.checked_pow(place));
                Ok(unit.map_or(0, |unit| (first.unsigned_abs() / unit % 10) as i128))
            }
            Self::Floor | Self::Ceil => Ok(first),
            Self::Ones | Self::Lowfib if first < 0 => {
                Err("asks for the digits of a negative number")
            }
            Self::Ones => Ok(first.count_ones().into()),
            Self::Lowbit | Self::Twos if first == 0 => Ok(0),
            Self::Lowbit => 2i128.checked_pow(first.trailing_zeros()).ok_or(TOO_LARGE),
            Self::Twos => Ok(first.trailing_zeros().into()),
            Self::Lowfib => Ok(least_zeckendorf_term(first)),
        }
    }
}

/// Taking the largest Fibonacci number that fits, again and again, ends with the least term.
fn least_zeckendorf_term(mut number: i128) -> i128 {
    let (mut term, mut next) = (1i128, 2i128);
    while next <= number
        && let Some(after) = term.checked_add(next)
    {
        (term, next) = (next, after);
    }
    let mut least = 0;
    while number > 0 {
        if next <= number {
            (least, number) = (next, number - next);
        }
        (term, next) = (next - term, term);
    }
    least
}

pub(super) const NEGATIVE_ROOT: EvalFault = "takes the square root of a negative number";
