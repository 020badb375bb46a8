//! The questions that a step invites. Each is answered only when it is opened.

use super::Principle;
use super::claim::{Claim, refuted, working};
use crate::analysis::{HidesNothing, Question};
use crate::game::{Nimber, Position, Rules, State};
use crate::solve::{Period, Solved, Solver, Verdict};

/// The most values of a repeated window that are written out.
const WINDOW_SHOWN: u64 = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Why {
    /// Why this state, under the rules of this part, has this value.
    Value {
        part: usize,
        state: State,
        value: Nimber,
    },
    Period {
        rules: Rules,
        period: Period,
    },
    /// Why the moves after the first `skipped` fail too.
    OtherMoves {
        skipped: usize,
    },
    /// How the classes of a misère quotient multiply.
    Relations,
    Principle(Principle),
}

impl Why {
    pub(crate) fn answer(&self, position: &Position, solver: &mut Solver) -> Solved<Claim> {
        Ok(match self {
            Self::Value { part, state, .. } => {
                let asked = position.parts()[*part].at(state.clone());
                Claim::Value(working(*part, &asked, solver)?)
            }
            Self::Period { rules, period } => {
                let values = solver.pile_values(rules, period.piles_needed())?;
                let first = period.preperiod..period.preperiod + period.window.min(WINDOW_SHOWN);
                Claim::Period { period: *period, repeated: first.map(|n| values.get(n)).collect() }
            }
            Self::OtherMoves { skipped } => refuted(position, *skipped, solver)?,
            Self::Relations => Claim::Relations(match solver.judge(position)? {
                Verdict::Classes(sum) => sum.quotient.monoid.relations(),
                _ => Vec::new(),
            }),
            Self::Principle(principle) => Claim::Principle(*principle),
        })
    }
}

/// The answer to a "why?". Only a step that is not hidden offers one.
#[derive(Clone, PartialEq)]
pub(crate) struct Reason(pub(crate) Position, pub(crate) Why);

impl Question for Reason {
    type Answer = Claim;

    fn answer(&self, solver: &mut Solver) -> Solved<Claim> {
        self.1.answer(&self.0, solver)
    }
}

impl HidesNothing for Reason {}
