//! A game's pattern with the simplest argument for it that is complete.

use std::ops::RangeInclusive;
use std::rc::Rc;
use std::sync::Arc;

use itertools::{Itertools, iproduct};

use super::{Arena, Guess, Residues};
use crate::analysis::{Axis, Question};
use crate::automata::{Alphabet, Automaton, Form, Numeration, Track};
use crate::discover::{Sought, Wording};
use crate::game::{Outcome, Position};
use crate::prove::{Certificate, Claim, MoveCase, Obstacle, Prover, stated};
use crate::solve::{Budget, Effort, Proving, Solved, Solver};
use crate::syntax::{Condition, Tokens};

/// The steps that may go on looking for an argument that a person can follow.
const ARGUING: u64 = 300_000_000;

/// Why no move stays in the pattern.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Staying {
    /// Its positions have no move at all.
    NoMoves,
    Cases(Residues),
    /// The pattern is where a sum lies in a range, and each move changes it by more than the range is wide.
    Quantity {
        weights: [i16; 3],
        range: RangeInclusive<i64>,
    },
    /// The pattern is where the nim-sum is 0, and each move changes just one number.
    NimSum,
    Machine,
}

#[derive(Clone, Debug)]
pub(crate) struct PatternProof {
    pub(crate) arena: Arena,
    pub(crate) condition: Option<Condition>,
    pub(crate) staying: Staying,
    pub(crate) strategy: Option<Vec<MoveCase>>,
    pub(super) needs_order: bool,
    pub(super) set: Automaton,
    pub(super) prover: Arc<Prover>,
    pub(super) certificate: Certificate,
}

/// The sets that an argument is checked against.
pub(super) struct Sets<'a> {
    pub(super) size: usize,
    pub(super) covered: Automaton,
    pub(super) set: Automaton,
    /// The positions that need a winning move.
    pub(super) needy: Automaton,
    /// It holds every move, and `winning` only winning ones.
    pub(super) steps: Automaton,
    pub(super) winning: Automaton,
    /// Some small positions in order, and whether each is P.
    pub(super) sample: Vec<(Vec<u64>, bool)>,
    pub(super) budget: &'a Budget,
}

impl Sets<'_> {
    pub(super) fn numeration(&self) -> Numeration {
        self.set.numeration()
    }

    fn weighed(tracks: &[Track], weights: &[i16]) -> Form {
        tracks.iter().zip(weights).map(|(&track, &weight)| Form::from(track).scaled(weight)).sum()
    }

    pub(super) fn before(&self, weights: &[i16]) -> Form {
        Self::weighed(self.set.tracks(), weights)
    }

    pub(super) fn after(&self, weights: &[i16]) -> Form {
        Self::weighed(&self.steps.tracks()[self.size..], weights)
    }

    pub(super) fn zero(&self, form: &Form, or_less: bool) -> Solved<Automaton> {
        Automaton::zero(self.numeration(), form, or_less, self.budget)
    }

    fn within(&self, form: &Form, range: &RangeInclusive<i64>) -> Solved<Automaton> {
        self.zero(&(form.clone() - *range.end()), true)?
            .and(&self.zero(&(-form.clone() + *range.start()), true)?, self.budget)
    }

    fn is_the_pattern(&self, other: &Automaton) -> Solved<bool> {
        Ok(!other.differing(&self.set, self.budget)?.meets(&self.covered, self.budget)?)
    }

    fn quantity(&self) -> Solved<Option<Staying>> {
        let lines = iproduct!(0..=3, -3..=3, -1..=1).map(<[i16; 3]>::from);
        let is_usable = |it: &[i16; 3]| {
            it[self.size..].iter().all(|&w| w == 0) && it.iter().find(|&&w| w != 0) > Some(&0)
        };
        for weights in
            lines.filter(is_usable).sorted_by_key(|it| it.map(i16::abs).iter().sum::<i16>())
        {
            let value = |numbers: &[u64]| {
                weights.iter().zip(numbers).map(|(&w, &n)| i64::from(w) * n as i64).sum::<i64>()
            };
            let inside =
                self.sample.iter().filter(|it| it.1).map(|it| value(&it.0)).minmax().into_option();
            let Some(range) =
                inside.map(|(least, most)| least..=most).filter(|it| it.end() - it.start() < 8)
            else {
                continue;
            };
            let width = range.end() - range.start();
            if self.sample.iter().all(|(numbers, is_p)| range.contains(&value(numbers)) == *is_p)
                && self.is_the_pattern(&self.within(&self.before(&weights), &range)?)?
                && !self.steps.meets(
                    &self.within(
                        &(self.after(&weights) - self.before(&weights)),
                        &(-width..=width),
                    )?,
                    self.budget,
                )?
            {
                return Ok(Some(Staying::Quantity { weights, range }));
            }
        }
        Ok(None)
    }

    fn is_by_nim_sum(&self) -> Solved<bool> {
        let condition = Tokens::new("a xor b xor c = 0")
            .and_then(|it| it.reader().guess(&["a", "b", "c"]))
            .expect("it is valid");
        let Ok(zero) = stated(&condition, self.size, self.numeration(), self.budget)? else {
            return Ok(false);
        };
        let unit = |place: usize| [0, 1, 2].map(|it| i16::from(it == place));
        let is_changed = |place: usize| {
            self.zero(&(self.after(&unit(place)) - self.before(&unit(place))), false)?
                .complement(self.budget)
        };
        for [one, other] in (0..self.size).array_combinations() {
            if self
                .steps
                .and(&is_changed(one)?, self.budget)?
                .meets(&is_changed(other)?, self.budget)?
            {
                return Ok(false);
            }
        }
        Ok(self.size == 3 && self.is_the_pattern(&zero)?)
    }

    fn staying(&self) -> Solved<Staying> {
        if !self.steps.meets(&self.set, self.budget)? {
            return Ok(Staying::NoMoves);
        } else if let Some(residues) = self.residues()? {
            return Ok(Staying::Cases(residues));
        } else if let Some(quantity) = self.quantity()? {
            return Ok(quantity);
        }
        Ok(if self.is_by_nim_sum()? { Staying::NimSum } else { Staying::Machine })
    }
}

impl Arena {
    /// The arena in which all of a position's numbers vary, if it has one.
    pub(crate) fn of_position(position: &Position) -> Option<Self> {
        let count = Some(Axis::all(position).len()).filter(|count| (1..=3).contains(count))?;
        Self::round(position, count).filter(|arena| {
            !arena.is_of_heads() && arena.held.parts().len() == position.parts().len()
        })
    }

    /// The game's pattern, as the prover has checked it against the moves.
    pub(crate) fn certified(
        &self,
        solver: &mut Solver,
    ) -> Proving<(Claim, Arc<Prover>, Certificate)> {
        let setting = match self.embedding(solver)? {
            Ok(embedding) if embedding.is_whole() => embedding.setting,
            other => return Ok(Err(other.err().unwrap_or(Obstacle::Partial))),
        };
        let proof = solver.proof(&setting, Sought::Outcomes, Effort::Full)?;
        solver.proving(Effort::Full, |solver| match (proof, solver.prover(&setting)?) {
            (Ok(proof), Ok(prover)) => {
                let budget = solver.budget();
                let claim = if prover.splits() {
                    proof.claim.clone()
                } else {
                    Claim::Outcomes(proof.claim.p_positions(&budget)?)
                };
                let certificate = proof
                    .certificate()
                    .map_or_else(|| prover.prove(&claim, &budget), |it| Ok(Some(it.clone())))?;
                Ok(certificate.map(|it| (claim, prover, it)).ok_or(Obstacle::Effort))
            }
            (Err(obstacle), _) | (_, Err(obstacle)) => Ok(Err(obstacle)),
        })
    }

    /// With the user's own words for the pattern, if they are proved to be right.
    pub(crate) fn pattern_proof(
        &self,
        own: Option<&Condition>,
        solver: &mut Solver,
    ) -> Proving<PatternProof> {
        let (claim, prover, certificate) = match self.certified(solver)? {
            Ok(all) => all,
            Err(obstacle) => return Ok(Err(obstacle)),
        };
        let (budget, numeration, size) = (solver.budget(), claim.numeration(), self.letters());
        let found = self.discover(Sought::Outcomes, solver)?;
        let is_right = |own: &Condition, solver: &mut Solver| -> Solved<bool> {
            Ok(own.variables().len() == size
                && Guess::Condition(own.clone()).decide(self, None, 1, solver)?.is_proved())
        };
        let (condition, needs_order) = match (own, found.wording) {
            (Some(own), _) if is_right(own, solver)? => (Some(own.clone()), self.has_no_order()),
            (_, Some(Wording::Condition(phrase))) => (Some(phrase.meaning), found.needs_order),
            _ => (None, false),
        };
        // The arguments are about every position of the game, since a move may leave any part of them.
        let covered = prover.domain(numeration, &budget)?;
        let set = claim.p_positions(&budget)?.and(&covered, &budget)?;
        let argue = |budget: &Rc<Budget>| {
            let (proof, alphabet) = ((&claim, Some(&certificate)), Alphabet::new(numeration, [])?);
            let mut large = covered.clone();
            for place in 0..size {
                let shortfall = Form::from(self.least as i64) - Track(place as u32);
                large =
                    large.and(&Automaton::zero(numeration, &shortfall, true, budget)?, budget)?;
            }
            let steps = Automaton::union(
                prover.steps(numeration, &certificate, budget)?.into_iter().map(Ok),
                &alphabet,
                budget,
            )?;
            let leaves_them = steps.tracks().len() == 2 * size && {
                let targets = large.renamed(|it| steps.tracks()[size + it.0 as usize], budget)?;
                !steps.and(&large, budget)?.without(&targets, budget)?.is_empty()
            };
            let covered = if leaves_them { covered.clone() } else { large };
            let all =
                std::iter::repeat_n(0..[300, 26, 10][size - 1], size).multi_cartesian_product();
            let sets = Sets {
                size,
                set: set.and(&covered, budget)?,
                needy: prover.needing_a_move(proof, budget)?,
                steps: steps.and(&covered, budget)?,
                winning: Automaton::union(
                    prover.winning_moves(proof, budget)?.into_iter().map(Ok),
                    &alphabet,
                    budget,
                )?,
                sample: all
                    .filter(|it| covered.contains(it))
                    .map(|it| (it.clone(), set.contains(&it)))
                    .collect(),
                covered,
                budget,
            };
            sets.staying()
        };
        let staying = if prover.splits() { None } else { budget.try_within(ARGUING, argue)? };
        let staying = staying.unwrap_or(Staying::Machine);
        Ok(Ok(PatternProof {
            arena: self.clone(),
            condition,
            staying,
            strategy: found.strategy,
            needs_order,
            set,
            prover,
            certificate,
        }))
    }
}

impl PatternProof {
    pub(crate) fn outcome(&self, numbers: &[u64]) -> Outcome {
        if self.set.contains(numbers) { Outcome::P } else { Outcome::N }
    }

    pub(crate) fn residues(&self) -> Option<&Residues> {
        if let Staying::Cases(residues) = &self.staying { Some(residues) } else { None }
    }

    /// The cases by remainders, if they give the winning moves too.
    pub(crate) fn ways_in(&self) -> Option<&Residues> {
        self.residues()
            .filter(|it| it.has_ways_in() && (self.arena.letters() == 1 || self.strategy.is_none()))
    }

    /// The index of the strategy's case for a position.
    pub(crate) fn case_at(&self, numbers: &[u64]) -> Option<usize> {
        MoveCase::first_for(self.strategy.as_ref().filter(|_| self.ways_in().is_none())?, numbers)
    }
}

/// The proof of an arena's pattern, in these words if they are right.
#[derive(Clone, PartialEq)]
pub(crate) struct ProofOf(pub(crate) Arena, pub(crate) Option<Condition>);

impl Question for ProofOf {
    type Answer = Result<PatternProof, Obstacle>;

    fn answer(&self, solver: &mut Solver) -> Proving<PatternProof> {
        self.0.pattern_proof(self.1.as_ref(), solver)
    }
}
