//! Testing a condition.

use itertools::Itertools;
use smallvec::SmallVec;

use super::Condition;
use super::eval::eval;
use super::witness::holds_for_some;

impl Condition {
    /// Whether it holds. A fault comes as "divides by zero when n = 1 and k = 1".
    pub(crate) fn holds(&self, values: &[u64]) -> Result<bool, String> {
        // No pile is too large for this.
        let mut values: SmallVec<[i64; 4]> = values.iter().map(|&value| value as i64).collect();
        let truth = match self.unknown {
            Some(unknown) => {
                values.truncate(self.variables.len());
                values.push(unknown.least as i64);
                holds_for_some(&self.test, &mut values)
            }
            None => eval(&self.test, &values).map(|truth| truth != 0),
        };
        truth.map_err(|fault| {
            let at =
                self.variables.iter().zip(values).map(|(name, value)| format!("{name} = {value}"));
            format!("{fault} when {}", at.format(" and "))
        })
    }
}
