//! Testing a condition.

use itertools::Itertools;
use smallvec::SmallVec;

use super::Condition;
use super::eval::eval;
use super::witness::holds_for_some;

impl Condition {
    /// Whether it holds. A fault comes as "divides by zero when n = 1 and k = 1".
    pub(crate) fn holds(&self, values: &[u64]) -> Result<bool, String> {
        self.value(values).map(|truth| truth != 0)
    }

    /// What it comes to. A truth is 1 or 0.
    pub(crate) fn value(&self, values: &[u64]) -> Result<i128, String> {
        // No pile is too large for this.
        let mut values: SmallVec<[i64; 4]> = values.iter().map(|&value| value as i64).collect();
        let value = match self.unknown {
            Some(unknown) => {
                values.truncate(self.variables.len());
                values.push(unknown.least as i64);
                holds_for_some(&self.test, &mut values).map(i128::from)
            }
            None => eval(&self.test, &values),
        };
        value.map_err(|fault| {
            let at =
                self.variables.iter().zip(values).map(|(name, value)| format!("{name} = {value}"));
            format!("{fault} when {}", at.format(" and "))
        })
    }
}
