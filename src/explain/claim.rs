//! The facts that an explanation states, in a form that tests can hold against brute force.

use super::why::Principle;
use crate::game::{Move, Nimber, Part, Position, State};
use crate::solve::{Budget, Method, Options, Period, Solution, Solved, Solver};

/// The most options that a step goes through one by one.
const OPTIONS_SHOWN: usize = 12;
/// How many losing moves are refuted at a time.
const REFUTED_AT_A_TIME: usize = 10;
/// Below this size a pile is valued from its options even when a period is known, since that is
/// how it is first taught.
const SMALL_PILE: u64 = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    /// How the game is played, and what P and N mean.
    Rules,
    /// The parts can be valued one at a time.
    Parts,
    /// Each part is worth its size.
    Sizes {
        values: Vec<Nimber>,
    },
    /// One state has this value, for this reason.
    Value(Working),
    /// The values of all the parts but `except`.
    OtherValues {
        values: Vec<Nimber>,
        except: usize,
    },
    Binary {
        values: Vec<Nimber>,
    },
    Columns {
        values: Vec<Nimber>,
        sum: Nimber,
    },
    Verdict {
        sum: Nimber,
        can_move: bool,
    },
    /// These parts have a 1 in the leftmost odd column.
    Choice {
        sum: Nimber,
        column: u32,
        parts: Vec<usize>,
    },
    /// `chosen` takes its part from the value `from` to `from ⊕ sum`, which wins.
    Win {
        chosen: Move,
        from: Nimber,
        options: Options,
        solution: Solution,
    },
    /// The moves from a P-position, from the one numbered `skipped` on, each with its answer.
    Refuted {
        skipped: usize,
        refutations: Vec<Refutation>,
        all_listed: bool,
    },
    /// The values that recur one period apart, or the first few of them.
    Period {
        period: Period,
        repeated: Vec<Nimber>,
    },
    /// An argument that holds for every position.
    Principle(Principle),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Working {
    /// The part whose rules apply. The state may be one that it could reach.
    pub(crate) part: usize,
    pub(crate) state: State,
    pub(crate) value: Nimber,
    pub(crate) basis: Basis,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Basis {
    Theorem,
    Mex(Options),
    Period(Period),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refutation {
    pub(crate) attempt: Move,
    /// The nim-sum after the attempt.
    pub(crate) sum: Nimber,
    /// A move from there back to nim-sum 0.
    pub(crate) reply: Move,
}

/// The steps that solve `position`, in order.
pub(crate) fn claims(
    position: &Position,
    solver: &mut Solver,
    budget: &Budget,
) -> Solved<Vec<Claim>> {
    let solution = solver.solve(position, budget)?;
    let (values, sum) = (solution.values.clone(), solution.sum);
    let parts = position.parts();
    let can_move = position.moves().next().is_some();

    let mut claims = vec![Claim::Rules];
    if let Some(first) = parts.iter().position(|part| !part.rules.value_is_size()) {
        claims.push(Claim::Parts);
        claims.push(Claim::Value(working(first, &parts[first], solver, budget)?));
        if parts.len() > 1 {
            claims.push(Claim::OtherValues { values: values.clone(), except: first });
        }
    } else if !parts.is_empty() {
        claims.push(Claim::Sizes { values: values.clone() });
    }
    if !parts.is_empty() {
        claims.push(Claim::Binary { values: values.clone() });
        claims.push(Claim::Columns { values: values.clone(), sum });
    }
    claims.push(Claim::Verdict { sum, can_move });

    if let Some(column) = sum.ones().next() {
        let choices: Vec<usize> =
            (0..parts.len()).filter(|&part| values[part].bit(column)).collect();
        // An odd column holds a 1, and that part can reach every smaller value.
        let (part, from) = (choices[0], values[choices[0]]);
        let leaves = solver.moves_to(&parts[part], from ^ sum, 1, budget)?.remove(0);
        let options = solver.options(&parts[part], OPTIONS_SHOWN, budget)?;
        claims.push(Claim::Choice { sum, column, parts: choices });
        claims.push(Claim::Win { chosen: Move { part, leaves }, from, options, solution });
    } else if can_move {
        claims.push(refuted(position, 0, solver, budget)?);
    }
    Ok(claims)
}

pub(super) fn working(
    index: usize,
    part: &Part,
    solver: &mut Solver,
    budget: &Budget,
) -> Solved<Working> {
    let value = solver.value(&part.rules, &part.state, budget)?;
    let basis = match solver.method(part, budget)? {
        Method::Theorem => Basis::Theorem,
        Method::Period(period) if part.state.size() > SMALL_PILE => Basis::Period(period),
        Method::Period(_) | Method::Mex => {
            Basis::Mex(solver.options(part, OPTIONS_SHOWN, budget)?)
        }
    };
    Ok(Working { part: index, state: part.state.clone(), value, basis })
}

/// Refutes the next few moves from a P-position.
pub(super) fn refuted(
    position: &Position,
    skipped: usize,
    solver: &mut Solver,
    budget: &Budget,
) -> Solved<Claim> {
    let mut attempts = position.moves().skip(skipped);
    let mut refutations = Vec::new();
    for attempt in attempts.by_ref().take(REFUTED_AT_A_TIME) {
        let Solution { sum, winning_moves, .. } =
            solver.solve(&position.after(&attempt), budget)?;
        // An answer in another part is the one that shows the idea of copying.
        let elsewhere = winning_moves.iter().find(|reply| reply.part != attempt.part);
        let reply = elsewhere.unwrap_or(&winning_moves[0]).clone();
        refutations.push(Refutation { attempt, sum, reply });
    }
    Ok(Claim::Refuted { skipped, refutations, all_listed: attempts.next().is_none() })
}
