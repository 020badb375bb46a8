//! The facts that an explanation states, in a form that tests can hold against brute force.

use itertools::Itertools;

use super::{Exception, LonePile, Principle, TameParts, Twins, UsedPattern};
use crate::game::{Genus, Leaves, Move, Nimber, Outcome, Part, Position, State};
use crate::solve::{
    ClassName, ClassSum, CyclicSum, Method, MisereNim, Options, Patterned, Period, Solution,
    Solved, Solver, Verdict,
};

/// The most options that a step goes through one by one.
const OPTIONS_SHOWN: usize = 12;
/// The most kinds of rule whose tables one step shows.
const TABLES_SHOWN: usize = 4;
/// How many losing moves are refuted at a time.
const REFUTED_AT_A_TIME: usize = 10;
/// Below this size a pile is valued from its options even when a period or a formula is known, since that is
/// how it is first taught.
const SMALL_PILE: u64 = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    /// How the game is played, and what P and N mean.
    Rules,
    /// One Nim pile is won or lost at once.
    OneNimPile(Solution),
    /// The labels of a lone pile's sizes, the pattern that they keep to, and what follows for this size.
    Backwards(LonePile),
    LabelsRepeat(LonePile),
    LoneVerdict(LonePile, Solution),
    /// Equal pairs are P, and this position is such or has a move to one.
    Copying,
    Twins(Twins, Solution),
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
        tables: Vec<FirstValues>,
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
    /// Patterns that have been proved give this outcome.
    Patterned(Patterned, Vec<UsedPattern>),
    /// Values do not add up when the last move loses.
    NoValues,
    /// Bouton's rule for misère Nim, and what it gives here.
    MisereRule(MisereNim),
    MisereVerdict(MisereNim),
    /// Each part has this genus and is tame, so the rule of misère Nim holds, and gives this.
    Genera(Vec<Genus>, Vec<TameParts>),
    TameRule(Vec<Genus>),
    TameVerdict(Vec<Genus>),
    /// The game is wild, as these piles show if there are any so few.
    Wild(Option<Exception>),
    /// The class of each pile, their product, and the rules by which they multiply.
    Classes(ClassSum),
    Product(ClassSum),
    Relations(Vec<(ClassName, ClassName)>),
    /// How the game is played, and what P, N and a draw mean.
    CyclicRules,
    /// The value of each part where play need not end, and who wins their sum.
    GeneralValues(CyclicSum),
    CyclicVerdict(CyclicSum),
    /// These moves keep a draw.
    Holding(Solution),
    /// The first moves, each with the outcome that a search gives it, and the outcome that follows.
    Tried {
        moves: Vec<(Move, Outcome)>,
        all_listed: bool,
        outcome: Outcome,
        has_cycles: bool,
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
    /// The table that it comes from, where that is worth showing.
    pub(crate) table: Option<FirstValues>,
}

/// The values of a pile game's sizes from 0, under the rules of this part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FirstValues {
    pub(crate) part: usize,
    pub(crate) values: Vec<Nimber>,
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

/// Whether there is a nim-sum to speak of. One part alone has nothing to be added to.
pub(crate) fn adds_up(position: &Position) -> bool {
    position.parts().len() > 1
}

/// The steps that solve `position` by its values. A lone pile goes through the columns only if asked.
pub(super) fn by_values(
    position: &Position,
    with_columns: bool,
    solver: &mut Solver,
) -> Solved<Vec<Claim>> {
    let solution = solver.solve(position)?;
    let has_cycles = solution.verdict.has_cycles();
    let mut claims = vec![if has_cycles { Claim::CyclicRules } else { Claim::Rules }];
    let columns = solution.verdict.rows().into_iter().flat_map(|rows| adding(&rows));
    let mut shows_the_move = false;
    match &solution.verdict {
        Verdict::Values(values) => {
            claims.extend(valuing(position, values, solver)?);
            let sum = values.iter().copied().sum();
            let has_pile = position.parts().iter().any(|part| part.rules.is_pile());
            let adds = adds_up(position) || (with_columns && has_pile);
            if adds {
                claims.extend(adding(values));
            }
            claims.push(Claim::Verdict { sum, can_move: position.can_move(&solver.budget())? });
            if adds && sum != Nimber::ZERO {
                claims.extend(evening_out(position, values, &solution, solver)?);
                shows_the_move = true;
            }
        }
        Verdict::Unvalued { part, values } => {
            claims.push(Claim::Cited { part: *part });
            let values: Vec<Nimber> = values.iter().flatten().copied().collect();
            claims.extend((!values.is_empty()).then_some(Claim::Rest { values, except: *part }));
        }
        Verdict::Patterned(patterned) => {
            claims.push(Claim::Patterned(
                patterned.clone(),
                UsedPattern::all(position, patterned, solver)?,
            ));
            claims.extend(columns.filter(|_| adds_up(position)));
            claims.extend(solution.best_move().is_some().then(|| Claim::Moves(solution.clone())));
            return Ok(claims);
        }
        Verdict::MisereNim(nim) => {
            claims.push(Claim::MisereRule(nim.clone()));
            claims.extend(columns);
            claims.push(Claim::MisereVerdict(nim.clone()));
        }
        Verdict::Tame(genera) => {
            claims.push(Claim::Genera(genera.clone(), TameParts::all(position, solver)?));
            if adds_up(position) {
                claims.push(Claim::TameRule(genera.clone()));
                claims.extend(columns);
            }
            claims.push(Claim::TameVerdict(genera.clone()));
        }
        Verdict::Classes(sum) => claims.extend([
            Claim::Wild(Exception::find(position, sum, solver)?),
            Claim::Classes(sum.clone()),
            Claim::Product(sum.clone()),
        ]),
        Verdict::Cyclic(sum) if adds_up(position) => {
            claims.push(Claim::GeneralValues(sum.clone()));
            claims.extend(columns);
            claims.push(Claim::CyclicVerdict(sum.clone()));
        }
        Verdict::Searched(_) | Verdict::Cyclic(_) | Verdict::Labelled(_) => {
            let budget = solver.budget();
            let mut all = position.moves(&budget);
            let judged = |mv: Solved<Move>| {
                let mv = mv?;
                let outcome = solver.judge(&position.after(&mv))?.outcome();
                Ok((mv, outcome))
            };
            let moves = all.by_ref().take(OPTIONS_SHOWN).map(judged).collect::<Solved<_>>()?;
            let (all_listed, outcome) = (all.next().is_none(), solution.outcome());
            claims.extend((!has_cycles).then_some(Claim::NoValues));
            claims.push(Claim::Tried { moves, all_listed, outcome, has_cycles });
        }
    }
    if position.can_move(&solver.budget())? && !shows_the_move {
        claims.push(match solution.outcome() {
            Outcome::P => refuted(position, 0, solver)?,
            Outcome::D => Claim::Holding(solution),
            Outcome::N => Claim::Moves(found_first(position, solution)),
        });
    }
    Ok(claims)
}

/// Puts first the move that a lone board's own method finds.
fn found_first(position: &Position, mut solution: Solution) -> Solution {
    if let [part] = position.parts()
        && !position.is_misere()
        && let Some(finding) = part.finding(Nimber::ZERO)
    {
        solution.winning_moves.sort_by_key(|mv| mv.leaves != finding.leaves);
    }
    solution
}

/// The table of a part's rules, as far as the largest small pile that has them.
fn first_values(
    position: &Position,
    part: usize,
    solver: &mut Solver,
) -> Solved<Option<FirstValues>> {
    let rules = &position.parts()[part].rules;
    let alike = position.parts().iter().filter(|other| other.rules == *rules);
    let mut sizes = Vec::new();
    for pile in alike.filter(|_| rules.is_pile() && !rules.value_is_size()) {
        sizes.push(match solver.method(pile)? {
            Method::Period(period) if pile.state.size() > SMALL_PILE => period.piles_needed() - 1,
            _ => pile.state.size(),
        });
    }
    let Some(last) = sizes.into_iter().filter(|&size| size <= SMALL_PILE).max() else {
        return Ok(None);
    };
    let table = solver.pile_values(rules, last)?;
    Ok(Some(FirstValues { part, values: (0..=last).map(|size| table.get(size)).collect() }))
}

fn valuing(position: &Position, values: &[Nimber], solver: &mut Solver) -> Solved<Vec<Claim>> {
    let parts = position.parts();
    let Some(first) = parts.iter().position(|part| !part.rules.value_is_size()) else {
        return Ok(Vec::from_iter(
            (!parts.is_empty()).then(|| Claim::Sizes { values: values.to_vec() }),
        ));
    };
    let table = first_values(position, first, solver)?;
    let working = Working { table, ..working(first, &parts[first], solver)? };
    // A theorem that gives a lone part's outcome, but not its value, is still the short way.
    let is_cited = parts.len() == 1
        && parts[0].rules.theorem().is_some()
        && !parts[0].rules.is_pile()
        && working.basis != Basis::Theorem;
    let mut claims = Vec::from_iter(is_cited.then_some(Claim::Cited { part: 0 }));
    claims.extend([Claim::Parts, Claim::Value(working)]);
    if parts.len() > 1 {
        let others =
            (0..parts.len()).filter(|&part| part != first).unique_by(|&part| &parts[part].rules);
        let tables = others.take(TABLES_SHOWN).map(|part| first_values(position, part, solver));
        let tables = tables.flatten_ok().try_collect()?;
        claims.push(Claim::OtherValues { values: values.to_vec(), except: first, tables });
    }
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
) -> Solved<[Claim; 2]> {
    let sum: Nimber = values.iter().copied().sum();
    let column = sum.width() - 1;
    let parts: Vec<usize> = (0..values.len()).filter(|&part| values[part].bit(column)).collect();
    let (part, from) = (parts[0], values[parts[0]]);
    let found = match position.parts()[part].finding(from ^ sum) {
        Some(finding) => Some(vec![finding.leaves]),
        None => solver.moves_to(&position.parts()[part], from ^ sum, 1)?,
    };
    let leaves =
        found.and_then(|mut moves| moves.pop()).expect("a part can reach every smaller value");
    let options = solver.options(&position.parts()[part], OPTIONS_SHOWN)?;
    Ok([
        Claim::Choice { sum, column, parts },
        Claim::Win { chosen: Move { part, leaves }, from, options, solution: solution.clone() },
    ])
}

pub(super) fn working(index: usize, part: &Part, solver: &mut Solver) -> Solved<Working> {
    let value = solver.value(&part.rules, &part.state)?;
    let basis = match solver.method(part)? {
        Method::Theorem
            if part.rules.value_is_size() || part.size().is_none_or(|size| size > SMALL_PILE) =>
        {
            Basis::Theorem
        }
        Method::Period(period) if part.state.size() > SMALL_PILE => Basis::Period(period),
        _ => by_mex(part, value, solver)?,
    };
    Ok(Working { part: index, state: part.state.clone(), value, basis, table: None })
}

fn by_mex(part: &Part, value: Nimber, solver: &mut Solver) -> Solved<Basis> {
    let options = solver.options(part, OPTIONS_SHOWN)?;
    if options.all_listed {
        let mut valued =
            |leaves: &Leaves| leaves.iter().map(|state| solver.value(&part.rules, state)).collect();
        let pieces =
            options.listed.iter().map(|(leaves, _)| valued(leaves)).collect::<Solved<_>>()?;
        return Ok(Basis::Mex { options, pieces });
    }
    let mut witnesses = Vec::new();
    for smaller in (0..value.0).take(OPTIONS_SHOWN).map(Nimber) {
        witnesses.extend(
            solver
                .moves_to(part, smaller, 1)?
                .into_iter()
                .flatten()
                .map(|leaves| (leaves, smaller)),
        );
    }
    Ok(Basis::Witnesses(witnesses))
}

/// Refutes the next few moves from a P-position.
pub(super) fn refuted(position: &Position, skipped: usize, solver: &mut Solver) -> Solved<Claim> {
    let budget = solver.budget();
    let mut attempts = position.moves(&budget).skip(skipped);
    let (mut refutations, has_cycles) = (Vec::new(), solver.has_cycles(position)?);
    for attempt in attempts.by_ref().take(REFUTED_AT_A_TIME) {
        let attempt = attempt?;
        let Solution { verdict, winning_moves, surest, .. } =
            solver.solve(&position.after(&attempt))?;
        // An answer in another part is the one that shows the idea of copying.
        let elsewhere = winning_moves.iter().find(|reply| reply.part != attempt.part);
        let reply = surest.as_ref().or(elsewhere).or(winning_moves.first()).cloned();
        let sum = verdict.value().filter(|_| !has_cycles);
        refutations.push(AnsweredMove { attempt, sum, reply });
    }
    Ok(Claim::Refuted { skipped, refutations, all_listed: attempts.next().is_none() })
}
