//! A game's moves as automata, each of which reads a position beside what a move leaves of it.

use itertools::Itertools;

use super::formula::{Builder, Formula};
use super::translator::{Doubt, Lean, Translator};
use super::{Values, Way, left_in, position_tracks};
use crate::automata::{Alphabet, Automaton, Numbers, Numeration};
use crate::game::{Budget, Solved};
use crate::syntax::MAX_PILE;

/// The moves of one [`Way`].
pub(super) struct Relation {
    pub(super) parts: usize,
    /// It holds every move.
    pub(super) wide: Automaton,
    /// It holds only moves. There is none if it would be the same.
    narrow: Option<Automaton>,
}

impl Relation {
    pub(super) fn leaning(&self, lean: Lean) -> &Automaton {
        self.narrow.as_ref().filter(|_| lean == Lean::Narrow).unwrap_or(&self.wide)
    }
}

pub(super) struct Compiled {
    /// The positions that claims are about. No move leaves them.
    pub(super) domain: Automaton,
    pub(super) relations: Vec<Relation>,
    /// A term that keeps the wide moves apart from the narrow ones.
    pub(super) doubt: Option<Doubt>,
}

/// What a move should leave.
#[derive(Clone, Copy)]
pub(crate) enum Aim<'a> {
    Among(&'a Automaton),
    Worth(&'a Values, u64),
}

/// Some of the moves from one position that have an aim, each as the numbers of the parts it leaves.
pub(crate) struct Reached {
    pub(crate) surely: Vec<Vec<Numbers>>,
    /// These have the aim too, but the prover cannot tell whether the rules allow them.
    pub(crate) perhaps: Vec<Vec<Numbers>>,
    /// Whether the two lists hold every such move.
    pub(crate) is_all: bool,
}

impl Compiled {
    pub(super) fn new(
        (ways, size, domain): (&[Way], usize, &Formula),
        (numeration, modulus): (Numeration, i16),
        budget: &Budget,
    ) -> Solved<Self> {
        let (mut builder, position) = (Builder::new(numeration, budget), position_tracks(size));
        let (mut relations, mut doubts) = (Vec::new(), Vec::new());
        for way in ways {
            let left = (0..way.parts.len())
                .flat_map(|part| position.iter().map(move |&it| left_in(part, it)));
            let tracks = position.iter().copied().chain(left).collect_vec();
            let mut built = |lean: Lean| -> Solved<_> {
                let mut translator = Translator::new(numeration, modulus, budget);
                let formula = translator.way(way, size, lean)?;
                Ok((builder.on(&tracks, &formula)?, translator.doubts))
            };
            let (wide, own_doubts) = built(Lean::Wide)?;
            let narrow = if own_doubts.is_empty() { None } else { Some(built(Lean::Narrow)?.0) };
            let narrow = narrow.filter(|narrow| *narrow != wide);
            doubts.extend(own_doubts.into_iter().filter(|_| narrow.is_some()));
            relations.push(Relation { parts: way.parts.len(), wide, narrow });
        }
        let doubt =
            doubts.into_iter().min_by_key(|doubt| doubt.better.is_none_or(|it| it == numeration));
        Ok(Self { domain: builder.on(&position, domain)?, relations, doubt })
    }

    pub(super) fn splits(&self) -> bool {
        self.relations.iter().any(|relation| relation.parts > 1)
    }

    /// Relations that between them hold the moves with an aim. A set is no aim for a split.
    pub(super) fn aiming(
        &self,
        aim: Aim<'_>,
        lean: Lean,
        budget: &Budget,
    ) -> Solved<Vec<Automaton>> {
        let mut found = Vec::new();
        for relation in &self.relations {
            let moves = relation.leaning(lean);
            let aims = match aim {
                Aim::Among(set) => vec![vec![set.renamed(|track| left_in(0, track), budget)?]],
                Aim::Worth(values, value) => values.sums_worth(relation.parts, value, budget)?,
            };
            for needs in aims {
                found.push(
                    needs.iter().try_fold(moves.clone(), |moves, need| moves.and(need, budget))?,
                );
            }
        }
        found.retain(|moves| !moves.is_empty());
        Ok(found)
    }

    /// Up to `most` moves of each kind. Those that leave a number past the limit are not listed.
    pub(super) fn reached(
        &self,
        from: &[u64],
        aim: Aim<'_>,
        most: usize,
        budget: &Budget,
    ) -> Solved<Reached> {
        let alphabet = Alphabet::new(self.domain.numeration(), position_tracks(from.len()))?;
        let (start, mut is_all) = (Automaton::only(alphabet, from, budget)?, true);
        let mut listed = |lean: Lean| -> Solved<Vec<Vec<Numbers>>> {
            let mut all = Vec::new();
            for moves in self.aiming(aim, lean, budget)? {
                let moves = moves.and(&start, budget)?;
                is_all &= moves.bound().is_some();
                let members = moves.members_within(0..=u64::MAX, budget)?;
                // A split may come in either order.
                let wanted = 2 * most + 1;
                let first = members.ascending().take(wanted).collect_vec();
                budget.spend(8_000 * first.len() as u64)?;
                is_all &= first.len() < wanted
                    && first.iter().flatten().all(|&number| number <= MAX_PILE);
                let parts = |numbers: &Numbers| {
                    numbers[from.len()..]
                        .chunks(from.len())
                        .map(Numbers::from)
                        .sorted()
                        .collect_vec()
                };
                all.extend(
                    first
                        .iter()
                        .filter(|it| it.iter().all(|&number| number <= MAX_PILE))
                        .map(parts),
                );
            }
            Ok(all.into_iter().unique().collect())
        };
        let surely = listed(Lean::Narrow)?;
        let mut perhaps = if self.doubt.is_some() { listed(Lean::Wide)? } else { Vec::new() };
        perhaps.retain(|it| !surely.contains(it));
        Ok(Reached { surely, perhaps, is_all })
    }
}
