//! The proved patterns that decide a huge position, put into words.

use std::sync::Arc;

use crate::discover::{Sought, Wording};
use crate::game::Position;
use crate::solve::{Ground, Patterned, Proof, Solved, Solver, numbers_of};

const MOST_SHOWN: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct UsedPattern {
    /// The part that it is about, unless it is about the whole position.
    pub(crate) part: Option<usize>,
    pub(crate) proof: Arc<Proof>,
    pub(crate) wording: Option<Wording>,
    /// What its letters stand for.
    pub(crate) numbers: Vec<u64>,
}

impl UsedPattern {
    pub(super) fn all(
        position: &Position,
        patterned: &Patterned,
        solver: &mut Solver,
    ) -> Solved<Vec<Self>> {
        let budget = solver.budget();
        let used = |(part, proof): (Option<usize>, &Arc<Proof>)| {
            let numbers = numbers_of(
                &part.map_or(position.clone(), |it| Position::new([position.parts()[it].clone()])),
            );
            let sought = if proof.values().is_some() { Sought::Values } else { Sought::Outcomes };
            let wording = match &proof.ground {
                Ground::Moves(prover, _) => {
                    // Words say nothing of a start that no move may leave.
                    let domain = Some(prover.domain(proof.claim.numeration(), &budget)?)
                        .filter(|it| it.contains(&numbers));
                    domain
                        .map(|domain| Wording::of(&proof.claim, sought, &domain, &budget))
                        .transpose()?
                        .flatten()
                }
                _ => None,
            };
            Ok(Self { part, proof: Arc::clone(proof), wording, numbers })
        };
        patterned.each_proof().into_iter().take(MOST_SHOWN).map(used).collect()
    }
}
