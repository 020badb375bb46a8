//! The operators on whole numbers, and the ways in which working them out can fail.

use super::Op;

/// What went wrong, as it follows the name of the rule in a sentence.
pub(crate) type EvalFault = &'static str;

pub(super) const TOO_LARGE: EvalFault = "overflows";
pub(super) const BY_ZERO: EvalFault = "divides by zero";

impl Op {
    pub(crate) fn apply(self, a: i128, b: i128) -> Result<i128, EvalFault> {
        let result = match self {
            Op::Or | Op::And => Some(b),
            Op::Equal => Some((a == b).into()),
            Op::Unequal => Some((a != b).into()),
            Op::Less => Some((a < b).into()),
            Op::AtMost => Some((a <= b).into()),
            Op::Greater => Some((a > b).into()),
            Op::AtLeast => Some((a >= b).into()),
            Op::Divides => Some(b.unsigned_abs().is_multiple_of(a.unsigned_abs()).into()),
            Op::Xor => Some(a ^ b),
            Op::Add => a.checked_add(b),
            Op::Subtract => a.checked_sub(b),
            Op::Multiply => a.checked_mul(b),
            Op::Divide | Op::Remainder if b == 0 => return Err(BY_ZERO),
            Op::Divide | Op::Remainder => a.checked_div(b).map(|towards_zero| {
                let remainder = a - towards_zero * b;
                let rounds_up = remainder != 0 && (remainder < 0) != (b < 0);
                match self {
                    Op::Divide => towards_zero - i128::from(rounds_up),
                    _ => remainder + if rounds_up { b } else { 0 },
                }
            }),
            Op::Power if b < 0 => return Err("has a negative power"),
            Op::Power => u32::try_from(b).ok().and_then(|exponent| a.checked_pow(exponent)),
        };
        result.ok_or(TOO_LARGE)
    }
}
