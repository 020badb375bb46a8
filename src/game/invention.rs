//! What an invented rule means, as far as the solver and the games must agree on it.

use super::{Solved, Stop};
use crate::syntax::{
    ChoiceFault, Ends, Invention, Letter, MAX_PILE, MOST_CHOICES, Material, MoveChoices, Values,
};

impl ChoiceFault {
    pub(crate) fn stop(self) -> Stop {
        match self {
            Self::Senseless(fault) => Stop::Fault(format!("The rule {fault}.")),
            Self::TooMany => Stop::PastLimit(format!(
                "One position has more choices to try than the limit of {} million. \
                 Try smaller numbers, or narrow a choice.",
                MOST_CHOICES / 1_000_000
            )),
        }
    }
}

/// A move's result as a number of a state. `None` means that there is no such move.
pub(crate) fn result_number(result: i64) -> Solved<Option<u64>> {
    match u64::try_from(result) {
        Ok(number) if number > MAX_PILE => Err(Stop::PastLimit(
            "A move makes a number grow past the limit of 10^18. If the game should stop before \
             that, give it an ending, such as “lose if n > 100”."
                .into(),
        )),
        number => Ok(number.ok()),
    }
}

impl Invention {
    /// What the letters stand for when a move picks these numbers out of a state.
    pub(crate) fn values(&self, choices: &MoveChoices, picked: &[u64], state: &[u64]) -> Values {
        let mut values = choices.values(picked);
        if self.material == Material::Piles {
            let total = state.iter().fold(0i64, |sum, &pile| sum.saturating_add(pile as i64));
            values[Letter::TOTAL] = total;
            values[Letter::COUNT] = state.len() as i64;
            values[Letter::DISTINCT] = state.windows(2).all(|pair| pair[0] != pair[1]).into();
            values[Letter::BOUND] = state.last().map_or(0, |&pile| pile as i64);
        }
        values
    }

    /// The ending that holds in a state. Where both do, it is the loss.
    pub(crate) fn ending(&self, state: &[u64]) -> Solved<Option<Ends>> {
        if self.endings.is_empty() {
            return Ok(None);
        }
        let values = self.values(&self.moves[0].choices, state, state);
        for ends in [Ends::Lose, Ends::Win] {
            for clause in self.endings.iter().filter(|clause| clause.ends == ends) {
                let holds = clause.condition.holds(&values);
                if holds.map_err(|fault| ChoiceFault::Senseless(fault).stop())? {
                    return Ok(Some(ends));
                }
            }
        }
        Ok(None)
    }

    /// The steps that [`Self::ending`] takes.
    pub(crate) fn ending_cost(&self) -> u64 {
        self.endings.iter().map(|clause| 10 + 4 * clause.condition.length()).sum()
    }
}
