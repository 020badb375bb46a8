//! Whether a test holds for some value of a letter that has no end, as in `n = 2^k for some k`.

use super::Expr;
use super::eval::eval;
use super::interval::{Interval, Ranges};
use super::operator::EvalFault;

/// The most ranges that are looked at for one position.
const MOST_STEPS: usize = 20_000;
/// What one position is taken to cost, as a multiple of one plain test.
pub(super) const USUAL_STEPS: u64 = 100;

const UNDECIDED: EvalFault = "leaves too many values of its last letter to try";

/// The last of `values` is the letter's least. Ranges in which the test must fail are passed over whole.
pub(super) fn holds_for_some(test: &Expr, values: &mut [i64]) -> Result<bool, EvalFault> {
    let letter = values.len() - 1;
    let mut ranges = Ranges::exactly(values);
    let mut waiting = vec![Interval::at_least(values[letter].into())];
    for _ in 0..MOST_STEPS {
        let Some(range) = waiting.pop() else { return Ok(false) };
        ranges.of[letter] = range;
        if ranges.bounds(test) == Interval::FALSE {
            continue;
        }
        if let Some(only) = range.as_number() {
            values[letter] = only.try_into().or(Err(UNDECIDED))?;
            if eval(test, values)? != 0 {
                return Ok(true);
            }
            continue;
        }
        let middle =
            if range.is_endless() { 4 * range.low + 15 } else { range.low.midpoint(range.high) };
        waiting.push(Interval::new(middle + 1, range.high));
        waiting.push(Interval::new(range.low, middle));
    }
    Err(UNDECIDED)
}
