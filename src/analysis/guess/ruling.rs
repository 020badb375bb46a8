//! What the prover makes of a guess, for positions of every size.

use super::embedding::Embedding;
use super::{Arena, Guess};
use crate::automata::{Automaton, Numeration};
use crate::prove::{Claim, Doubt, Obstacle, Prover, stated, stated_values};
use crate::solve::{Budget, Effort, Ground, Proving, Solved, Solver};

/// How often a guess is mended where it first goes wrong, to find where it next does.
const MENDINGS: usize = 24;

/// The tuples of an arena that a guess is wrong about.
pub(super) struct Errors {
    pub(super) set: Automaton,
    /// Why there are no others. Without that, there may be.
    pub(super) ground: Option<Ground>,
}

impl Guess {
    /// `None` for marks, which say nothing of large positions.
    fn claim(
        &self,
        letters: usize,
        numeration: Numeration,
        budget: &Budget,
    ) -> Solved<Option<Result<Claim, Doubt>>> {
        Ok(match self {
            Self::Condition(condition) => {
                Some(stated(condition, letters, numeration, budget)?.map(Claim::Outcomes))
            }
            Self::Values(formula) => {
                Some(stated_values(formula, letters, numeration, budget)?.map(Claim::Values))
            }
            Self::Marked(_) => None,
        })
    }

    /// The same in `numeration`, or in another if that is what the guess needs.
    fn claim_anyhow(
        &self,
        letters: usize,
        numeration: Numeration,
        budget: &Budget,
    ) -> Proving<Claim> {
        let claim = match self.claim(letters, numeration, budget)? {
            Some(Err(Doubt { better: Some(better), .. })) if better != numeration => {
                self.claim(letters, better, budget)?
            }
            claim => claim,
        };
        Ok(claim
            .ok_or(Obstacle::NoPattern)
            .and_then(|claim| claim.map_err(|doubt| Obstacle::Term(doubt.term))))
    }

    /// Holds it against the game's own pattern.
    pub(super) fn against_the_pattern(
        &self,
        embedding: &Embedding,
        effort: Effort,
        solver: &mut Solver,
    ) -> Proving<Errors> {
        let proof = match solver.proof(&embedding.setting, self.sought(), effort)? {
            Ok(proof) => proof,
            Err(obstacle) => return Ok(Err(obstacle)),
        };
        solver.proving(effort, |solver| {
            let (budget, numeration) = (solver.budget(), proof.claim.numeration());
            let truth = embedding.claim_seen(&proof.claim, &budget)?;
            let differing = match (self.claim(embedding.letters, numeration, &budget)?, &truth) {
                (Some(Ok(Claim::Outcomes(said))), _) => {
                    Some(said.differing(&truth.p_positions(&budget)?, &budget)?)
                }
                (Some(Ok(Claim::Values(said))), Claim::Values(values)) => {
                    said.differing(values, &budget)?
                }
                (Some(Err(doubt)), _) => return Ok(Err(Obstacle::Term(doubt.term))),
                _ => None,
            };
            let Some(differing) = differing else { return Ok(Err(Obstacle::NoPattern)) };
            let set = differing.and(&embedding.covered(numeration, solver)?.0, &budget)?;
            Ok(Ok(Errors { set, ground: Some(proof.ground.clone()) }))
        })
    }

    /// Holds it against the moves themselves, which needs no table.
    fn against_the_moves(
        &self,
        embedding: &Embedding,
        most: usize,
        solver: &mut Solver,
    ) -> Proving<Errors> {
        let budget = solver.budget();
        let prover = solver.prover(&embedding.setting)?;
        let home = prover.as_ref().map_or(Numeration::BINARY, |prover| prover.home);
        let (prover, claim) = match (prover, self.claim_anyhow(embedding.letters, home, &budget)?) {
            (Ok(prover), Ok(claim)) if embedding.is_whole() => (prover, claim),
            (Err(obstacle), _) | (_, Err(obstacle)) => return Ok(Err(obstacle)),
            _ => return Ok(Err(Obstacle::NoPattern)),
        };
        let mut claim = claim.mapped(|set| embedding.in_any_order(set, &budget))?;
        let covered = embedding.covered(claim.numeration(), solver)?.0;
        let mut wrong = covered.without(&covered, &budget)?;
        for _ in 0..MENDINGS {
            if let Some(certificate) = prover.prove(&claim, &budget)? {
                return Ok(Ok(Errors {
                    set: wrong,
                    ground: Some(Ground::Moves(prover, certificate)),
                }));
            }
            let Some(errors) = prover.first_errors(&claim, &budget)?.filter(|it| !it.is_empty())
            else {
                break;
            };
            wrong = wrong.or(&errors.and(&covered, &budget)?, &budget)?;
            let Claim::Outcomes(set) = &claim else { break };
            if wrong.members_within(0..=u64::MAX, &budget)?.ascending().nth(most).is_some() {
                break;
            }
            claim = Claim::Outcomes(set.differing(&errors, &budget)?);
        }
        Ok(if wrong.is_empty() {
            Err(obstacle_in(&prover, claim.numeration(), &budget)?)
        } else {
            Ok(Errors { set: wrong, ground: None })
        })
    }

    /// `most` is how many errors are wanted, if not all can be had.
    pub(super) fn errors(
        &self,
        arena: &Arena,
        most: usize,
        effort: Effort,
        solver: &mut Solver,
    ) -> Proving<Errors> {
        let embedding = match arena.embedding(solver)? {
            Ok(embedding) => embedding,
            Err(obstacle) => return Ok(Err(obstacle)),
        };
        if let Ok(errors) = self.against_the_pattern(&embedding, Effort::Quick, solver)? {
            return Ok(Ok(errors));
        }
        let obstacle = match solver
            .proving(effort, |solver| self.against_the_moves(&embedding, most, solver))?
        {
            Err(obstacle) => obstacle,
            errors => return Ok(errors),
        };
        // A longer search is of no use to a guess that automata cannot read.
        let can_be_read = |solver: &mut Solver| {
            self.claim_anyhow(embedding.letters, Numeration::BINARY, &solver.budget())
        };
        if let Err(obstacle) = solver.proving(Effort::Quick, can_be_read)? {
            return Ok(Err(obstacle));
        }
        Ok(self.against_the_pattern(&embedding, effort, solver)?.map_err(|_| obstacle))
    }
}

fn obstacle_in(prover: &Prover, numeration: Numeration, budget: &Budget) -> Solved<Obstacle> {
    let otherwise = if prover.splits() { Obstacle::NoValues } else { Obstacle::NoPattern };
    Ok(prover.doubt(numeration, budget)?.map_or(otherwise, Obstacle::Term))
}
