//! How a guess fares: the prover is asked first, and where it cannot tell, many positions are tried.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::ground::{ground_in_words, proved_line};
use super::ruling::Errors;
use super::{Arena, Guess, Refutation};
use crate::analysis::{HidesNothing, Question};
use crate::discover::Sought;
use crate::figure::{Ink, Rich, rich, words};
use crate::game::{MOST_COINS, Position};
use crate::prove::Obstacle;
use crate::solve::{Budget, Effort, Ground, MAX_TABLE, Solved, Solver, Stop};
use crate::syntax::MAX_PILE;

/// Once it has a counterexample, a test goes on to larger boxes only within this much work.
const CHEAP: u64 = 300_000;
/// The same while it has fewer than are wanted.
const SEARCH: u64 = 50_000_000;
/// How many counterexamples the window asks for, and how many of them it names.
const PLOTTED: usize = 400;
const NAMED: usize = 6;
/// For one, two and three letters, how far a guess is tried before the prover is asked.
const GLANCE: [u64; 3] = [63, 15, 7];

/// What is known of a guess beyond the positions that were asked about.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Certainty {
    Proved(Ground),
    /// It has only been tested, perhaps because of this.
    Tested(Option<Obstacle>),
    /// It is wrong about a larger position: this one, unless that is past the limit.
    FailsLater(Option<Position>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trial {
    /// It is known of every position whose numbers are at most this whether the guess is right.
    pub(crate) checked_to: u64,
    pub(crate) has_draws: bool,
    sought: Sought,
    pub(crate) refutation: Option<Refutation>,
    /// Those with the fewest counters first. The first is that of the refutation.
    pub(crate) counterexamples: Vec<Vec<u64>>,
    /// Whether it has been proved that there are no others.
    pub(crate) are_all: bool,
    pub(crate) certainty: Certainty,
}

impl Guess {
    fn passed(&self, checked_to: u64, certainty: Certainty) -> Trial {
        Trial {
            checked_to,
            has_draws: false,
            sought: self.sought(),
            refutation: None,
            counterexamples: Vec::new(),
            are_all: false,
            certainty,
        }
    }

    /// Tries every position whose numbers are at most `to`, and keeps up to `most` counterexamples.
    /// Without `to` it tries about a million, or as many as the budget allows.
    ///
    /// The box of positions doubles, so that a slow game still shows an early counterexample.
    pub(crate) fn test(
        &self,
        arena: &Arena,
        to: Option<u64>,
        most: usize,
        solver: &mut Solver,
    ) -> Solved<Trial> {
        let goal = arena.goal(to)?;
        if arena.count(goal) > arena.count(1).saturating_add(MAX_TABLE) {
            return Err(Stop::PastLimit("This is more positions than the limit of 10^9.".into()));
        }
        let (mut checked_to, mut side) = (None, goal.min(arena.least.max(7)));
        let (mut worst, mut has_draws) = (BTreeSet::<(u64, Vec<u64>)>::new(), false);
        let budget = solver.budget();
        let start = budget.spent();
        loop {
            let tried = arena.visit(side, self.sought(), solver, |numbers, truth| {
                if checked_to.is_some_and(|done| numbers.iter().all(|&number| number <= done))
                    || numbers.iter().any(|&number| number < arena.least)
                {
                    return Ok(());
                }
                budget.spend(self.cost())?;
                has_draws |= truth.outcome().is_drawn();
                let total = numbers.iter().sum::<u64>();
                let is_early = worst.len() < most
                    || worst.last().is_some_and(|last| (total, numbers) < (last.0, &last.1));
                if is_early && !self.is_right(numbers, truth)? {
                    worst.insert((total, numbers.to_vec()));
                    (worst.len() > most).then(|| worst.pop_last());
                }
                Ok(())
            });
            match tried {
                Ok(()) => checked_to = Some(side),
                Err(Stop::OverBudget | Stop::PastLimit(_))
                    if checked_to.is_some() && (to.is_none() || !worst.is_empty()) =>
                {
                    break;
                }
                Err(stop) => return Err(stop),
            }
            // No position outside the box has fewer counters than its side.
            let allowance = match worst.iter().filter(|(total, _)| *total <= side).count() {
                0 => u64::MAX,
                settled if settled < most => SEARCH,
                _ => CHEAP,
            };
            if side == goal || budget.spent() - start > allowance {
                break;
            }
            side = (2 * side + 1).min(goal);
            budget.report(arena.count(side / 2) as f64 / arena.count(goal) as f64);
        }
        let trial =
            Trial { has_draws, ..self.passed(checked_to.unwrap_or(0), Certainty::Tested(None)) };
        trial.refuted_by(worst.into_iter().map(|it| it.1).collect(), self, arena, solver)
    }

    /// The same, but with all that the prover can add. Without `to`, a counterexample may be of any size.
    pub(crate) fn decide(
        &self,
        arena: &Arena,
        to: Option<u64>,
        most: usize,
        solver: &mut Solver,
    ) -> Solved<Trial> {
        let goal = arena.goal(to)?;
        let is_refuted_within =
            |steps: u64, to: Option<u64>, solver: &mut Solver| -> Solved<bool> {
                let trial = solver.try_within(steps.min(solver.budget().left() / 2), |solver| {
                    self.test(arena, to, 1, solver)
                })?;
                Ok(trial.is_some_and(|trial| trial.refutation.is_some()))
            };
        // Most wrong guesses are wrong early, and so are those that make no sense.
        let is_refuted = is_refuted_within(
            SEARCH,
            Some(GLANCE[arena.letters() - 1].max(arena.least).min(goal)),
            solver,
        )?;
        if is_refuted && most == 1 {
            return self.test(arena, to, most, solver);
        }
        let mut errors = self.errors(arena, most, Effort::Quick, solver);
        if let Ok(Err(obstacle)) = &errors
            && obstacle.may_yield_to_effort()
            && !is_refuted
            && !is_refuted_within(4 * SEARCH, to, solver)?
        {
            errors = self.errors(arena, most, Effort::Full, solver);
        }
        let obstacle = match errors {
            Ok(Ok(errors)) => match self.with_errors(arena, errors, (to, most), solver)? {
                Some(trial) => return Ok(trial),
                None => Obstacle::NoPattern,
            },
            Ok(Err(obstacle)) => obstacle,
            Err(Stop::OverBudget) => Obstacle::Effort,
            Err(stop) => return Err(stop),
        };
        Ok(Trial {
            certainty: Certainty::Tested(Some(obstacle)),
            ..self.test(arena, to, most, solver)?
        })
    }

    /// `None` if the prover could not tell the errors from numbers that make no position.
    fn with_errors(
        &self,
        arena: &Arena,
        Errors { set, ground }: Errors,
        (to, most): (Option<u64>, usize),
        solver: &mut Solver,
    ) -> Solved<Option<Trial>> {
        let (goal, budget) = (arena.goal(to)?, solver.budget());
        if let (true, Some(ground)) = (set.is_empty(), &ground) {
            return Ok(Some(self.passed(goal, Certainty::Proved(ground.clone()))));
        }
        let largest = if arena.is_of_heads() { MOST_COINS } else { MAX_PILE };
        let first = |side: u64| -> Solved<_> {
            Ok(set
                .members_within(0..=side, &budget)?
                .ascending()
                .take(most + 1)
                .map(|it| it.to_vec())
                .collect_vec())
        };
        let (of_any_size, mut asked) =
            (first(largest)?, first(to.unwrap_or(largest).min(largest))?);
        let positions: Option<Vec<Position>> =
            of_any_size.iter().chain(&asked).map(|it| arena.position_at(it)).collect();
        let Some(positions) = positions else { return Ok(None) };
        let certainty = Certainty::FailsLater(positions.into_iter().next());
        let mut trial = self.passed(goal, certainty.clone());
        if ground.is_none() {
            trial = Trial { certainty, ..self.test(arena, to, most, solver)? };
            asked.append(&mut trial.counterexamples);
        }
        let mut all = asked
            .into_iter()
            .sorted_by_key(|it| (it.iter().sum::<u64>(), it.clone()))
            .dedup()
            .collect_vec();
        let is_within_limit = to.is_some() || set.bound().is_some_and(|bound| bound <= largest);
        trial.are_all = ground.is_some() && all.len() <= most && is_within_limit;
        all.truncate(most);
        let mut trial = trial.refuted_by(all, self, arena, solver)?;
        if let Some(refutation) = &mut trial.refutation {
            let total = trial.counterexamples[0].iter().sum::<u64>();
            refutation.is_smallest = ground.is_some() || total <= trial.checked_to;
        }
        Ok(Some(trial))
    }
}

impl Arena {
    /// How far a guess is to be tried.
    fn goal(&self, to: Option<u64>) -> Solved<u64> {
        match to.unwrap_or(self.usual_side().max(self.least)) {
            goal if self.is_of_heads() && goal > MOST_COINS => Err(Stop::PastLimit(format!(
                "A head may not be past the limit of place {MOST_COINS}."
            ))),
            goal => Ok(goal),
        }
    }
}

impl Trial {
    fn refuted_by(
        self,
        counterexamples: Vec<Vec<u64>>,
        guess: &Guess,
        arena: &Arena,
        solver: &mut Solver,
    ) -> Solved<Self> {
        let is_far = |numbers: &[u64]| {
            numbers
                .iter()
                .any(|&number| number > arena.usual_side().max(self.checked_to.min(MAX_TABLE)))
        };
        // The budget may be spent by now, and the reason takes little work beside the search.
        let refuted = |numbers: &Vec<u64>| match is_far(numbers) {
            true => Refutation::by_the_prover(guess, arena, numbers),
            false => solver.on_budget(Budget::new(Budget::DEFAULT), |solver| {
                Refutation::new(guess, arena, numbers, solver)
            }),
        };
        Ok(Self {
            refutation: counterexamples.first().map(refuted).transpose()?,
            counterexamples,
            ..self
        })
    }

    pub(crate) fn is_proved(&self) -> bool {
        matches!(self.certainty, Certainty::Proved(_))
    }

    /// The result, and then the reason for it.
    pub(crate) fn in_words(&self, arena: &Arena) -> Vec<Rich> {
        if let Some(refutation) = &self.refutation {
            return refutation.in_words(arena).into_iter().chain(self.others_in_words()).collect();
        }
        let (with, each) = match arena.letters() {
            1 => (String::new(), String::new()),
            count => (
                format!("With {}, ", words::count(count, arena.noun())),
                format!(" in each {}", arena.noun()),
            ),
        };
        let from = if arena.least > 0 { format!("from {} ", arena.least) } else { String::new() };
        let holds =
            words::capitalised(&format!("{with}the guess holds {from}up to {}", self.checked_to));
        let tested = rich![Rich::inked(holds, Ink::P), each, "."];
        match &self.certainty {
            Certainty::Proved(ground) => {
                [vec![proved_line(arena.least)], ground_in_words(ground, self.sought)].concat()
            }
            Certainty::FailsLater(position) => {
                let place = position
                    .as_ref()
                    .map_or("a position that is past the limit".into(), |it| arena.name(it));
                vec![
                    tested,
                    rich![
                        Rich::inked("But it is false. ", Ink::N),
                        format!("The prover finds that it fails at {place}.")
                    ],
                ]
            }
            Certainty::Tested(obstacle) => {
                let why =
                    obstacle.as_ref().map_or(String::new(), |obstacle| format!("{obstacle} "));
                let uncovered = "Some moves lead to positions that this guess does not cover. A \
                    proof must label those too.";
                let evidence =
                    format!("That is evidence, not a proof. {why}{}", self.method(arena)).into();
                [tested, evidence]
                    .into_iter()
                    .chain(arena.can_be_left().then(|| uncovered.into()))
                    .collect()
            }
        }
    }

    /// The same, naming only the first few counterexamples.
    pub(crate) fn briefly(&self, arena: &Arena) -> Vec<Rich> {
        let counterexamples = self.counterexamples.iter().take(NAMED).cloned().collect();
        let are_all = self.are_all && self.counterexamples.len() <= NAMED;
        Self { counterexamples, are_all, ..self.clone() }.in_words(arena)
    }

    fn others_in_words(&self) -> Option<Rich> {
        let name = |numbers: &Vec<u64>| super::refutation::tuple(numbers);
        let others = self.counterexamples[1..].iter().map(name).collect_vec();
        Some(match (others.is_empty(), self.are_all) {
            (true, false) => return None,
            (true, true) => "It is the only one.".into(),
            (false, true) => rich![
                "The guess is also wrong at ",
                words::list(others, "and"),
                ", and nowhere else."
            ],
            (false, false) => rich!["The guess is also wrong at ", others.join(", "), ", …"],
        })
    }

    fn method(&self, arena: &Arena) -> String {
        if self.sought == Sought::Values {
            return "To prove it, show that no move keeps the value that the formula gives, and that some move \
                leaves each smaller one."
                .into();
        } else if self.has_draws {
            return "Some of the other positions are draws. To prove it, show that from each of its P-positions the \
                second player can force the game to end with a win, and that from no other can they."
                .into();
        }
        format!(
            "To prove it, show three things. The guess calls every position without a move {}. No \
                move joins two of its P-positions. Each of its N-positions that has a move can move to one \
                of its P-positions.{}",
            arena.ending().at_the_end(),
            if arena.always_ends() { "" } else { " Show too that the winner can make play end." }
        )
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct TrialOf(pub(crate) Guess, pub(crate) Arena);

/// A guess is tested only when that is asked for.
impl HidesNothing for TrialOf {}

impl Question for TrialOf {
    type Answer = Trial;

    /// Someone is waiting, and a smaller box is an answer too.
    fn budget(&self) -> u64 {
        Budget::DEFAULT / 2
    }

    fn answer(&self, solver: &mut Solver) -> Solved<Trial> {
        match &self.0 {
            Guess::Marked(marked) => {
                self.0.test(&self.1, marked.iter().flatten().copied().max(), PLOTTED, solver)
            }
            typed => typed.decide(&self.1, None, PLOTTED, solver),
        }
    }
}
