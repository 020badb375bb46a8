//! The prover for one game: what it is asked, and what can stand in its way.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::claims::Duty;
use super::compiled::Compiled;
use super::formula::{Builder, Formula, TRUE};
use super::rule::{can_overflow, senseless_clause};
use super::statement::Stated;
use super::translator::{Lean, Translator};
use super::{Aim, Claim, MoveCase, Progress, Reached, Setting, Way, position_tracks, stated};
use crate::automata::{Alphabet, Automaton, Numeration};
use crate::game::{Budget, Ending, Solved};

/// Where moves are only bracketed, the remainders on division by each of these are tried in turn.
const MODULI: [i16; 10] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 12];

/// Why something was not proved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Obstacle {
    #[error("The prover works on rules for up to three numbers, and has none for {0}.")]
    Game(String),
    #[error("The prover cannot work out “{0}” for numbers of every size.")]
    Term(String),
    #[error(
        "The prover cannot rule out that “{0}”, or an ending, divides by zero or makes no sense somewhere."
    )]
    Senseless(String),
    #[error(
        "A move can split a pile, and the prover follows splits only in one game in which the last move wins."
    )]
    Splits,
    #[error("A move can leave more than three piles, and the prover follows no more than three.")]
    ManyPiles,
    #[error(
        "The prover found no reason why play must end. Where it need not, a wrong pattern can pass every other test."
    )]
    MayNotEnd,
    #[error(
        "A move can split a position, so a proof needs the values, and no pattern was found in them."
    )]
    NoValues,
    #[error("No pattern that the prover can read was found.")]
    NoPattern,
    #[error(
        "A move can lead to positions that these letters do not cover, so a proof needs a letter for every number."
    )]
    Partial,
    #[error("A proof would take more work than the prover is allowed.")]
    Effort,
}

impl Obstacle {
    /// Whether more work might have got past it.
    pub(crate) fn may_yield_to_effort(&self) -> bool {
        matches!(self, Self::Term(_) | Self::NoValues | Self::NoPattern | Self::Effort)
    }
}

/// That a claim was proved, and by which facts about its game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Certificate {
    modulus: i16,
    /// A term of the rules that was bracketed, and not worked out.
    pub(crate) bracketed: Option<String>,
}

impl Certificate {
    /// The number whose remainders were used to bracket the term.
    pub(crate) fn modulus(&self) -> i16 {
        self.modulus
    }
}

/// A game in which play has been proved to end.
pub(crate) struct Prover {
    pub(crate) setting: Setting,
    pub(crate) ways: Vec<Way>,
    pub(crate) progress: Progress,
    /// The numeration in which the rules are easiest to work out.
    pub(crate) home: Numeration,
    /// Whether its domain is just the positions that no ending bars. If not, it holds those too.
    pub(crate) knows_the_barred: bool,
    domain: Formula,
    compiled: Mutex<FxHashMap<(Numeration, i16), Arc<Compiled>>>,
}

/// All else follows from the setting.
impl PartialEq for Prover {
    fn eq(&self, other: &Self) -> bool {
        self.setting == other.setting
    }
}

impl Eq for Prover {}

impl fmt::Debug for Prover {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.setting.fmt(f)
    }
}

impl Prover {
    pub(crate) fn new(setting: &Setting, budget: &Budget) -> Solved<Result<Self, Obstacle>> {
        let (rules, ways) = match setting
            .rules()
            .and_then(|rules| setting.ways(&rules).map(|ways| (rules, ways)))
        {
            Ok(both) => both,
            Err(obstacle) => return Ok(Err(obstacle)),
        };
        if can_overflow(&ways, setting.size, budget)? {
            return Ok(Err(Obstacle::ManyPiles));
        } else if let Some(clause) = senseless_clause(&ways, setting.size, budget)? {
            return Ok(Err(Obstacle::Senseless(clause)));
        }
        let domain = Translator::domain(setting, &rules, budget)?;
        let mut prover = Self {
            setting: setting.clone(),
            ways,
            progress: Progress(Vec::new()),
            home: Numeration::BINARY,
            knows_the_barred: domain.is_some(),
            domain: domain.unwrap_or(TRUE),
            compiled: Mutex::default(),
        };
        let in_binary = prover.compiled(Numeration::BINARY, MODULI[0], budget)?;
        prover.home =
            in_binary.doubt.as_ref().and_then(|doubt| doubt.better).unwrap_or(Numeration::BINARY);
        let at_home = prover.compiled(prover.home, MODULI[0], budget)?;
        Ok(match Progress::find(&at_home.steps(budget)?, setting.size, budget)? {
            Some(progress) => Ok(Self { progress, ..prover }),
            None => Err(at_home
                .doubt
                .as_ref()
                .map_or(Obstacle::MayNotEnd, |it| Obstacle::Term(it.term.clone()))),
        })
    }

    fn compiled(
        &self,
        numeration: Numeration,
        modulus: i16,
        budget: &Budget,
    ) -> Solved<Arc<Compiled>> {
        // The lock is not held during the work, which may pause.
        let all = || self.compiled.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = all().get(&(numeration, modulus)) {
            return Ok(Arc::clone(known));
        }
        let new = Arc::new(Compiled::new(
            (&self.ways, self.setting.size, &self.domain),
            (numeration, modulus),
            budget,
        )?);
        all().insert((numeration, modulus), Arc::clone(&new));
        Ok(new)
    }

    /// Whether a move can leave several parts, so that only a claim about values can be proved.
    pub(crate) fn splits(&self) -> bool {
        self.ways.iter().any(|way| way.parts.len() > 1)
    }

    /// The positions that claims are about.
    pub(crate) fn domain(&self, numeration: Numeration, budget: &Budget) -> Solved<Automaton> {
        Builder::new(numeration, budget).on(&position_tracks(self.setting.size), &self.domain)
    }

    /// A term of the rules that can only be bracketed in a numeration.
    pub(crate) fn doubt(&self, numeration: Numeration, budget: &Budget) -> Solved<Option<String>> {
        Ok(self
            .compiled(numeration, MODULI[0], budget)?
            .doubt
            .as_ref()
            .map(|doubt| doubt.term.clone()))
    }

    /// Relations that hold every move, each between a position and one part that it leaves.
    pub(crate) fn steps(
        &self,
        numeration: Numeration,
        certificate: &Certificate,
        budget: &Budget,
    ) -> Solved<Vec<Automaton>> {
        self.compiled(numeration, certificate.modulus, budget)?.steps(budget)
    }

    /// Relations in binary, each between a position and what some moves leave, if they are exact.
    pub(crate) fn exact_steps(&self, budget: &Budget) -> Solved<Option<Vec<Automaton>>> {
        let compiled = self.compiled(Numeration::BINARY, MODULI[0], budget)?;
        (compiled.doubt.is_none() && !self.splits()).then(|| compiled.steps(budget)).transpose()
    }

    /// A claim without what it says outside the domain, unless it is of a kind that cannot be proved.
    fn trimmed(&self, claim: &Claim, budget: &Budget) -> Solved<Option<Claim>> {
        let is_of_use = match claim {
            Claim::Outcomes(_) => !self.splits(),
            Claim::Values(_) => self.setting.ending == Ending::Normal,
        };
        let domain = self.domain(claim.numeration(), budget)?;
        is_of_use.then(|| claim.mapped(|set| set.and(&domain, budget))).transpose()
    }

    /// `None` if it is false, or the brackets are too loose to tell.
    pub(crate) fn prove(&self, claim: &Claim, budget: &Budget) -> Solved<Option<Certificate>> {
        let Some(claim) = self.trimmed(claim, budget)? else { return Ok(None) };
        for modulus in MODULI {
            let compiled = self.compiled(claim.numeration(), modulus, budget)?;
            let bracketed = compiled.doubt.as_ref().map(|doubt| doubt.term.clone());
            if compiled.duties(
                &claim,
                self.setting.ending,
                &mut |duty| duty.is_met(budget),
                budget,
            )? {
                return Ok(Some(Certificate { modulus, bracketed }));
            } else if bracketed.is_none() {
                break;
            }
        }
        Ok(None)
    }

    /// Positions about which a claim is surely wrong. `None` unless the moves are exact.
    ///
    /// Where a duty is not met, the claim may be wrong about an option instead. But it is right about
    /// all that comes before the earliest of those positions, and so it is wrong about them.
    pub(crate) fn first_errors(&self, claim: &Claim, budget: &Budget) -> Solved<Option<Automaton>> {
        let compiled = self.compiled(claim.numeration(), MODULI[0], budget)?;
        let Some(claim) = self.trimmed(claim, budget)?.filter(|_| compiled.doubt.is_none()) else {
            return Ok(None);
        };
        let mut breaches = Vec::new();
        let mut note = |duty: Duty<'_>| {
            if !duty.is_met(budget)? {
                breaches.push(Ok(duty.breaches(budget)?));
            }
            Ok(true)
        };
        compiled.duties(&claim, self.setting.ending, &mut note, budget)?;
        let alphabet = Alphabet::new(claim.numeration(), position_tracks(self.setting.size))?;
        self.progress.earliest(&Automaton::union(breaches, &alphabet, budget)?, budget).map(Some)
    }

    /// The moves to use with a claim that is known to be true.
    fn compiled_for(
        &self,
        numeration: Numeration,
        certificate: Option<&Certificate>,
        budget: &Budget,
    ) -> Solved<Arc<Compiled>> {
        self.compiled(numeration, certificate.map_or(MODULI[0], |it| it.modulus), budget)
    }

    /// At least the first `most` moves from a position that have an aim, if there are so many.
    pub(crate) fn reached(
        &self,
        from: &[u64],
        (aim, certificate): (Aim<'_>, Option<&Certificate>),
        most: usize,
        budget: &Budget,
    ) -> Solved<Reached> {
        let numeration = match aim {
            Aim::Among(set) => set.numeration(),
            Aim::Worth(values, _) => values.numeration(),
        };
        self.compiled_for(numeration, certificate, budget)?.reached(from, aim, most, budget)
    }

    /// The positions from which a true claim says that there is a winning move.
    pub(crate) fn needing_a_move(
        &self,
        (claim, certificate): (&Claim, Option<&Certificate>),
        budget: &Budget,
    ) -> Solved<Automaton> {
        let compiled = self.compiled_for(claim.numeration(), certificate, budget)?;
        compiled.needing_a_move(&claim.p_positions(budget)?, self.setting.ending, budget)
    }

    /// Relations that hold only winning moves, and one from each position that needs it.
    pub(crate) fn winning_moves(
        &self,
        (claim, certificate): (&Claim, Option<&Certificate>),
        budget: &Budget,
    ) -> Solved<Vec<Automaton>> {
        self.compiled_for(claim.numeration(), certificate, budget)?.aiming(
            claim.winning(),
            Lean::Narrow,
            budget,
        )
    }

    /// Those of `positions` in which no case applies, or the first that does is not among `winning`.
    pub(crate) fn strategy_gaps(
        &self,
        cases: &[MoveCase],
        positions: &Automaton,
        winning: &[Automaton],
        budget: &Budget,
    ) -> Stated<Automaton> {
        let (numeration, size) = (positions.numeration(), self.setting.size);
        let (mut left, mut gaps) = (positions.clone(), Vec::new());
        for case in cases {
            let guard = case.guard.as_ref().map(|guard| stated(guard, size, numeration, budget));
            let (guard, made) =
                match (guard.transpose()?.transpose(), case.relation(size, numeration, budget)?) {
                    (Ok(guard), Ok(made)) => (guard, made),
                    (Err(doubt), _) | (_, Err(doubt)) => return Ok(Err(doubt)),
                };
            let here = guard.map_or(Ok(left.clone()), |guard| left.and(&guard, budget))?;
            let alike = winning
                .iter()
                .filter(|moves| moves.tracks().len() == size * (1 + case.parts.len()));
            let moves: Vec<Automaton> =
                alike.map(|moves| moves.and(&made, budget)).collect::<Solved<_>>()?;
            gaps.push(Duty { tuples: &here, moves: &moves, is_needed: true }.breaches(budget));
            left = left.without(&here, budget)?;
        }
        gaps.push(Ok(left));
        Automaton::union(gaps, &Alphabet::new(numeration, position_tracks(size))?, budget).map(Ok)
    }
}
