//! What is proved of all the positions of a game: by a period, by a theorem, or by finding a pattern.

use std::rc::Rc;
use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{Budget, Period, Solved, Solver, Stop};
use crate::automata::{Automaton, Numeration, Repeating, Track};
use crate::discover::{Found, Point, Sought, Table, discover};
use crate::game::{Citation, Ending, Nimber, Recurrence, Rules};
use crate::prove::{Certificate, Claim, Obstacle, Prover, Setting, Values, stated_values};
use crate::syntax::Tokens;

/// How many games' proofs are kept.
const REMEMBERED: usize = 48;
/// A longer period makes too large an automaton.
const LONGEST_PERIOD: u64 = 100_000;

/// How long to look for a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Effort {
    /// Enough for most games, where there is another way to the answer.
    Quick,
    Full,
}

impl Effort {
    pub(crate) fn steps(self) -> u64 {
        match self {
            Self::Quick => 100_000_000,
            Self::Full => Budget::DEFAULT / 5,
        }
    }
}

/// Why a claim is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    /// Play ends, and the prover has checked the claim against the moves of every position.
    Moves(Arc<Prover>, Certificate),
    Period(Period),
    /// The classes of the misère quotient repeat.
    Quotient(Period),
    Theorem(Citation),
    /// The values of each game of a sum are known.
    Sum(Vec<Ground>),
}

/// A claim that holds of every position of a game.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Proof {
    pub(crate) claim: Claim,
    pub(crate) ground: Ground,
    /// The largest number in the table that it came from.
    pub(crate) checked_to: u64,
}

impl Proof {
    pub(crate) fn values(&self) -> Option<&Values> {
        if let Claim::Values(values) = &self.claim { Some(values) } else { None }
    }

    pub(crate) fn certificate(&self) -> Option<&Certificate> {
        if let Ground::Moves(_, certificate) = &self.ground { Some(certificate) } else { None }
    }
}

/// Something that the prover made, or what stood in its way.
pub(crate) type Proving<T> = Solved<Result<T, Obstacle>>;

#[derive(Clone, Default)]
pub(super) struct ProofMemo {
    provers: FxHashMap<Setting, Result<Arc<Prover>, Obstacle>>,
    proofs: FxHashMap<(Setting, Sought, Effort), Result<Arc<Proof>, Obstacle>>,
}

impl ProofMemo {
    pub(super) fn learn_from(&mut self, other: Self) {
        self.provers.extend(other.provers);
        self.proofs.extend(other.proofs);
    }

    pub(super) fn trim(&mut self, is_in_use: impl Fn(&Rules) -> bool) {
        if self.provers.len().max(self.proofs.len()) > REMEMBERED {
            self.provers.retain(|setting, _| setting.games.iter().any(&is_in_use));
            self.proofs.retain(|key, _| key.0.games.iter().any(&is_in_use));
        }
    }
}

impl Period {
    fn repeating(self) -> Option<Repeating> {
        let repeating = Repeating { start: self.preperiod, period: self.period };
        (self.preperiod + self.period <= LONGEST_PERIOD).then_some(repeating)
    }
}

impl Solver {
    /// Does work on a proof. It fails for want of effort only if it has had all that it may, so that
    /// the answer does not depend on how much of the budget was left.
    pub(crate) fn proving<T>(
        &mut self,
        effort: Effort,
        work: impl FnOnce(&mut Self) -> Proving<T>,
    ) -> Proving<T> {
        let has_room = self.budget.left() >= effort.steps();
        let done = self.try_within(effort.steps(), work)?.unwrap_or(Err(Obstacle::Effort));
        if !has_room && done.as_ref().is_err_and(Obstacle::may_yield_to_effort) {
            self.budget.afford(effort.steps())?;
        }
        Ok(done)
    }

    pub(crate) fn prover(&mut self, setting: &Setting) -> Proving<Arc<Prover>> {
        if let Some(known) = self.known.proofs.provers.get(setting) {
            return Ok(known.clone());
        }
        let prover = Prover::new(setting, &self.budget)?.map(Arc::new);
        self.known.proofs.provers.insert(setting.clone(), prover.clone());
        Ok(prover)
    }

    /// Where outcomes are sought, the values may come instead.
    pub(crate) fn proof(
        &mut self,
        setting: &Setting,
        sought: Sought,
        effort: Effort,
    ) -> Proving<Arc<Proof>> {
        let key = |effort| (setting.clone(), sought, effort);
        let known = |effort| self.known.proofs.proofs.get(&key(effort));
        if let Some(known) = known(Effort::Quick).filter(|it| it.is_ok()).or(known(effort)) {
            return Ok(known.clone());
        }
        let proof =
            self.proving(effort, |solver| solver.find_proof(setting, sought))?.map(Arc::new);
        self.known.proofs.proofs.insert(key(effort), proof.clone());
        Ok(proof)
    }

    fn find_proof(&mut self, setting: &Setting, sought: Sought) -> Proving<Proof> {
        let known = self.try_within(self.budget.left() / 2, |solver| {
            match (&setting.games[..], setting.ending) {
                ([game], Ending::Normal) => solver.by_period(game, sought),
                ([game], Ending::Misere) => solver.by_quotient(game),
                (games, Ending::Normal) => solver.by_parts(games, sought),
                (_, Ending::Misere) => Ok(None),
            }
        })?;
        if let Some(proof) = known.flatten() {
            return Ok(Ok(proof));
        }
        let prover = match self.prover(setting)? {
            Ok(prover) => prover,
            Err(obstacle) => return Ok(Err(obstacle)),
        };
        let (budget, needed) =
            (self.budget(), if prover.splits() { Sought::Values } else { sought });
        let mut tabulate = |side, share: &Rc<Budget>| {
            self.on_budget(Rc::clone(share), |it| it.tabulate(&prover, needed, side))
        };
        Ok(match discover(&prover, needed, &mut tabulate, &budget)? {
            Some(Found { claim, certificate, checked_to }) => {
                Ok(Proof { claim, ground: Ground::Moves(prover, certificate), checked_to })
            }
            None => Err(match prover.doubt(prover.home, &budget)? {
                Some(term) => Obstacle::Term(term),
                None if needed != sought => Obstacle::NoValues,
                None => Obstacle::NoPattern,
            }),
        })
    }

    fn tabulate(&mut self, prover: &Prover, sought: Sought, side: u64) -> Solved<Table> {
        let (setting, budget) = (&prover.setting, self.budget());
        let domain = prover.domain(Numeration::BINARY, &budget)?;
        budget.afford(side.pow(setting.size as u32) * 3 * Budget::MOVE)?;
        let mut label = |point: Point| {
            let numbers = &point[..setting.size];
            let Some(position) = setting.position(numbers).filter(|_| domain.contains(numbers))
            else {
                return Ok(Table::NONE);
            };
            budget.spend(4 * Budget::MOVE)?;
            Ok(match (sought, setting.ending) {
                (_, Ending::Misere) => self.judge_by_tables(&position)?.outcome().height() as u32,
                (Sought::Outcomes, _) => {
                    self.values(&position)?.into_iter().sum::<Nimber>().0.min(1) as u32
                }
                (Sought::Values, _) => self.values(&position)?.into_iter().sum::<Nimber>().0 as u32,
            })
        };
        // A rule that overflows in the table may still have positions that can be solved.
        Table::new(setting.size, side, &mut label).map_err(|stop| match stop {
            Stop::Fault(why) => Stop::PastLimit(why),
            other => other,
        })
    }

    /// For a pile that has a period, or a lone head that has a formula.
    fn by_period(&mut self, game: &Rules, sought: Sought) -> Solved<Option<Proof>> {
        let budget = self.budget();
        if !game.is_pile()
            && let Some(([_, text], theorem)) = game.known_pattern().zip(game.theorem())
        {
            let formula = Tokens::new(&text)
                .and_then(|it| it.reader().piecewise(&["n"]))
                .expect("a game's formula is valid");
            let values = stated_values(&formula, 1, Numeration::BINARY, &budget)?.ok();
            return Ok(values.map(|it| Proof {
                claim: Claim::Values(it),
                ground: Ground::Theorem(theorem.citation()),
                checked_to: 0,
            }));
        }
        let period = if game.is_pile() { self.period(game)? } else { None };
        let Some((period, repeating)) = period.and_then(|it| Some((it, it.repeating()?))) else {
            return Ok(None);
        };
        let table = self.pile_values(game, repeating.start + repeating.period)?;
        // A long period may have as many values, which the outcomes need only if a pile can split.
        let claim = match (sought, game.recurrence(), period.saltus) {
            (Sought::Outcomes, Recurrence::Subtraction(_), 0) => {
                Claim::Outcomes(Automaton::repeating(
                    Track(0),
                    repeating,
                    |size| table.get(size) == Nimber::ZERO,
                    &budget,
                )?)
            }
            _ => Claim::Values(Values::repeating(
                repeating,
                period.saltus,
                |size| table.get(size).0,
                &budget,
            )?),
        };
        let ground = game
            .theorem()
            .map_or(Ground::Period(period), |theorem| Ground::Theorem(theorem.citation()));
        Ok(Some(Proof { claim, ground, checked_to: period.piles_needed() - 1 }))
    }

    /// When the last move loses, the outcomes of a pile that can split.
    fn by_quotient(&mut self, game: &Rules) -> Solved<Option<Proof>> {
        if !matches!(game.recurrence(), Recurrence::Code(code) if code.splits()) {
            return Ok(None);
        }
        let quotient = self.quotient(game, u64::MAX)?;
        let Some((period, repeating)) = quotient.period.and_then(|it| Some((it, it.repeating()?)))
        else {
            return Ok(None);
        };
        let is_p = |size| quotient.monoid.outcome(quotient.class(size)).is_p();
        let claim = Claim::Outcomes(Automaton::repeating(Track(0), repeating, is_p, &self.budget)?);
        Ok(Some(Proof {
            claim,
            ground: Ground::Quotient(period),
            checked_to: quotient.checked_to(),
        }))
    }

    /// A sum, from the values of each of its games.
    fn by_parts(&mut self, games: &[Rules], sought: Sought) -> Solved<Option<Proof>> {
        let (budget, mut proofs) = (self.budget(), FxHashMap::default());
        for game in games.iter().unique() {
            let Ok(proof) =
                self.find_proof(&Setting::of_game(game, 1, Ending::Normal), Sought::Values)?
            else {
                return Ok(None);
            };
            proofs.insert(game, proof);
        }
        let values = |(place, game): (u32, &Rules)| {
            proofs[game].values().expect("values were sought").moved(|_| Track(place), &budget)
        };
        let mut all: Vec<Values> = (0..).zip(games).map(values).try_collect()?;
        let last = all.pop().expect("a sum has games");
        let others =
            all[1..].iter().try_fold(all[0].clone(), |sum, next| sum.plus(next, &budget))?;
        let claim = match sought {
            Sought::Outcomes => Claim::Outcomes(others.agreeing(&last, &budget)?),
            Sought::Values => Claim::Values(others.plus(&last, &budget)?),
        };
        let ground = Ground::Sum(games.iter().map(|game| proofs[game].ground.clone()).collect());
        Ok(Some(Proof {
            claim,
            ground,
            checked_to: proofs.values().map(|it| it.checked_to).fold(0, u64::max),
        }))
    }
}
