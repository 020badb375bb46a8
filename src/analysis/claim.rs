//! The facts that an explanation states, in a form that tests can hold against brute force.

use super::Principle;
use crate::game::{Leaves, Move, Nimber, Outcome, Part, Position, State};
use crate::solve::{Budget, Method, MisereNim, Options, Period, Solution, Solved, Solver, Verdict};

/// The most options that a step goes through one by one.
const OPTIONS_SHOWN: usize = 12;
/// How many losing moves are refuted at a time.
const REFUTED_AT_A_TIME: usize = 10;
/// Below this size a pile is valued from its options even when a period or a formula is known, since that is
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
    /// What a theorem says of one part.
    Cited {
        part: usize,
    },
    /// The parts other than `except` have these values, whose nim-sum is 0.
    Rest {
        values: Vec<Nimber>,
        except: usize,
    },
    /// Values do not add up when the last move loses.
    NoValues,
    /// Bouton's rule for misère Nim, and what it gives here.
    MisereRule(MisereNim),
    MisereVerdict(MisereNim),
    /// The first moves, each with the outcome that a search gives it, and the outcome that follows.
    Tried {
        moves: Vec<(Move, Outcome)>,
        all_listed: bool,
        outcome: Outcome,
    },
    /// These moves win, where no nim-sum leads to them.
    Moves(Solution),
    /// The moves from a P-position, from the one numbered `skipped` on, each with its answer.
    Refuted {
        skipped: usize,
        refutations: Vec<AnsweredMove>,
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
    /// All the options, and for each the values of the pieces that it leaves.
    Mex {
        options: Options,
        pieces: Vec<Vec<Nimber>>,
    },
    /// There are too many options to list, so here is one for each of the first values below the mex.
    Witnesses(Vec<(Leaves, Nimber)>),
    Period(Period),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct AnsweredMove {
    pub(crate) attempt: Move,
    /// The nim-sum after the attempt, if there is one.
    pub(crate) sum: Option<Nimber>,
    /// A move from there to a P-position. There is none if the attempt was the last move, and lost.
    pub(crate) reply: Option<Move>,
}

/// Whether the steps go through a nim-sum. One board alone has nothing to be added to.
pub(crate) fn adds_up(position: &Position) -> bool {
    position.parts().len() > 1 || position.parts().iter().any(|part| part.rules.is_pile())
}

/// The steps that solve `position`, in order.
pub(crate) fn claims(
    position: &Position,
    solver: &mut Solver,
    budget: &Budget,
) -> Solved<Vec<Claim>> {
    let solution = solver.solve(position, budget)?;
    let mut claims = vec![Claim::Rules];
    let mut shows_the_move = false;
    match &solution.verdict {
        Verdict::Values(values) => {
            claims.extend(valuing(position, values, solver, budget)?);
            let sum = values.iter().copied().sum();
            let adds = adds_up(position);
            if adds {
                claims.extend(adding(values));
            }
            claims.push(Claim::Verdict { sum, can_move: position.can_move(budget)? });
            if adds && sum != Nimber::ZERO {
                claims.extend(evening_out(position, values, &solution, solver, budget)?);
                shows_the_move = true;
            }
        }
        Verdict::Unvalued { part, values } => {
            claims.push(Claim::Cited { part: *part });
            let values: Vec<Nimber> = values.iter().flatten().copied().collect();
            claims.extend((!values.is_empty()).then_some(Claim::Rest { values, except: *part }));
        }
        Verdict::MisereNim(nim) => {
            claims.push(Claim::MisereRule(nim.clone()));
            claims.extend(solution.verdict.rows().into_iter().flat_map(adding));
            claims.push(Claim::MisereVerdict(nim.clone()));
        }
        Verdict::Searched(outcome) => {
            let mut all = position.moves(budget);
            let judged = |mv: Solved<Move>| {
                let mv = mv?;
                let outcome = solver.judge(&position.after(&mv), budget)?.outcome();
                Ok((mv, outcome))
            };
            let moves = all.by_ref().take(OPTIONS_SHOWN).map(judged).collect::<Solved<_>>()?;
            claims.extend([
                Claim::NoValues,
                Claim::Tried { moves, all_listed: all.next().is_none(), outcome: *outcome },
            ]);
        }
    }
    if position.can_move(budget)? && !shows_the_move {
        claims.push(match solution.outcome() {
            Outcome::P => refuted(position, 0, solver, budget)?,
            Outcome::N => Claim::Moves(solution),
        });
    }
    Ok(claims)
}

fn valuing(
    position: &Position,
    values: &[Nimber],
    solver: &mut Solver,
    budget: &Budget,
) -> Solved<Vec<Claim>> {
    let parts = position.parts();
    let Some(first) = parts.iter().position(|part| !part.rules.value_is_size()) else {
        return Ok(Vec::from_iter(
            (!parts.is_empty()).then(|| Claim::Sizes { values: values.to_vec() }),
        ));
    };
    let working = working(first, &parts[first], solver, budget)?;
    // A theorem that gives a lone part's outcome, but not its value, is still the short way.
    let is_cited = parts.len() == 1
        && parts[0].rules.theorem().is_some()
        && !parts[0].rules.is_pile()
        && working.basis != Basis::Theorem;
    let mut claims = Vec::from_iter(is_cited.then_some(Claim::Cited { part: 0 }));
    claims.extend([Claim::Parts, Claim::Value(working)]);
    claims.extend(
        (parts.len() > 1).then(|| Claim::OtherValues { values: values.to_vec(), except: first }),
    );
    Ok(claims)
}

fn adding(values: &[Nimber]) -> [Claim; 2] {
    [
        Claim::Binary { values: values.to_vec() },
        Claim::Columns { values: values.to_vec(), sum: values.iter().copied().sum() },
    ]
}

/// Finds a winning move from a nim-sum that is not 0.
fn evening_out(
    position: &Position,
    values: &[Nimber],
    solution: &Solution,
    solver: &mut Solver,
    budget: &Budget,
) -> Solved<[Claim; 2]> {
    let sum: Nimber = values.iter().copied().sum();
    let column = sum.width() - 1;
    let parts: Vec<usize> = (0..values.len()).filter(|&part| values[part].bit(column)).collect();
    let (part, from) = (parts[0], values[parts[0]]);
    let found = solver.moves_to(&position.parts()[part], from ^ sum, 1, budget)?;
    let leaves =
        found.and_then(|mut moves| moves.pop()).expect("a part can reach every smaller value");
    let options = solver.options(&position.parts()[part], OPTIONS_SHOWN, budget)?;
    Ok([
        Claim::Choice { sum, column, parts },
        Claim::Win { chosen: Move { part, leaves }, from, options, solution: solution.clone() },
    ])
}

pub(super) fn working(
    index: usize,
    part: &Part,
    solver: &mut Solver,
    budget: &Budget,
) -> Solved<Working> {
    let value = solver.value(&part.rules, &part.state, budget)?;
    let basis = match solver.method(part, budget)? {
        Method::Theorem
            if part.rules.value_is_size() || part.size().is_none_or(|size| size > SMALL_PILE) =>
        {
            Basis::Theorem
        }
        Method::Period(period) if part.state.size() > SMALL_PILE => Basis::Period(period),
        _ => by_mex(part, value, solver, budget)?,
    };
    Ok(Working { part: index, state: part.state.clone(), value, basis })
}

fn by_mex(part: &Part, value: Nimber, solver: &mut Solver, budget: &Budget) -> Solved<Basis> {
    let options = solver.options(part, OPTIONS_SHOWN, budget)?;
    if options.all_listed {
        let mut valued = |leaves: &Leaves| {
            leaves.iter().map(|state| solver.value(&part.rules, state, budget)).collect()
        };
        let pieces =
            options.listed.iter().map(|(leaves, _)| valued(leaves)).collect::<Solved<_>>()?;
        return Ok(Basis::Mex { options, pieces });
    }
    let mut witnesses = Vec::new();
    for smaller in (0..value.0).take(OPTIONS_SHOWN).map(Nimber) {
        witnesses.extend(
            solver
                .moves_to(part, smaller, 1, budget)?
                .into_iter()
                .flatten()
                .map(|leaves| (leaves, smaller)),
        );
    }
    Ok(Basis::Witnesses(witnesses))
}

/// Refutes the next few moves from a P-position.
pub(super) fn refuted(
    position: &Position,
    skipped: usize,
    solver: &mut Solver,
    budget: &Budget,
) -> Solved<Claim> {
    let mut attempts = position.moves(budget).skip(skipped);
    let mut refutations = Vec::new();
    for attempt in attempts.by_ref().take(REFUTED_AT_A_TIME) {
        let attempt = attempt?;
        let Solution { verdict, winning_moves, .. } =
            solver.solve(&position.after(&attempt), budget)?;
        // An answer in another part is the one that shows the idea of copying.
        let elsewhere = winning_moves.iter().find(|reply| reply.part != attempt.part);
        let reply = elsewhere.or(winning_moves.first()).cloned();
        refutations.push(AnsweredMove { attempt, sum: verdict.value(), reply });
    }
    Ok(Claim::Refuted { skipped, refutations, all_listed: attempts.next().is_none() })
}
