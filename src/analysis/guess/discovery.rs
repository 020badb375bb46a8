//! Finding the pattern of an arena, and putting it into words.

use itertools::Itertools;

use super::embedding::Embedding;
use super::ground::{ground_in_words, proved_line, strategy_in_words};
use super::refutation::tuple;
use super::{Arena, Certainty, Guess};
use crate::analysis::Question;
use crate::discover::{Sought, Table, WORDING, Wording, letters, point, strategy};
use crate::figure::{Ink, Rich, rich};
use crate::prove::{MoveCase, Obstacle};
use crate::solve::{Effort, Ground, Proof, Solved, Solver, Stop};

/// For one, two and three letters, the sides of the tables in which a pattern is looked for when
/// none can be proved. The first that can be made is used.
const OBSERVED: [[u64; 2]; 3] = [[1_024, 128], [64, 24], [18, 10]];
/// What is seen there must go on holding to this many times as far.
const FURTHER: u64 = 3;
const LONG_PERIOD: u64 = 256;
const IN_ORDER: &str = "Take the numbers in rising order, with any empty piles last.";
const FIRST_LISTED: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Status {
    Proved(Ground),
    /// It holds as far as it was tried. This stood in the way of a proof.
    Observed(Obstacle),
    NotFound(Obstacle),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Discovery {
    pub(crate) sought: Sought,
    pub(crate) status: Status,
    /// A pattern may be proved, and yet have no short description.
    pub(crate) wording: Option<Wording>,
    /// Whether the words hold only when the numbers are in the order in which the arena has them.
    pub(crate) needs_order: bool,
    /// It has been proved to win from every position that can be won.
    pub(crate) strategy: Option<Vec<MoveCase>>,
    /// The P-positions with the fewest counters.
    pub(crate) first: Option<Vec<Vec<u64>>>,
    /// The largest number in the table that it comes from.
    pub(crate) checked_to: u64,
}

impl From<&Wording> for Guess {
    fn from(wording: &Wording) -> Self {
        match wording {
            Wording::Condition(phrase) => Self::Condition(phrase.meaning.clone()),
            Wording::Formula(phrase) => Self::Values(phrase.meaning.clone()),
        }
    }
}

impl Arena {
    pub(crate) fn names(&self) -> &'static [&'static str] {
        letters(self.letters())
    }

    pub(crate) fn discover(&self, sought: Sought, solver: &mut Solver) -> Solved<Discovery> {
        if let Some(discovery) = self.by_a_long_period(sought, solver)? {
            return Ok(discovery);
        }
        let obstacle = match self.embedding(solver)? {
            Ok(embedding) => match solver.proof(&embedding.setting, sought, Effort::Full)? {
                Ok(proof) => return self.worded(&proof, &embedding, sought, solver),
                Err(obstacle) => obstacle,
            },
            Err(obstacle) => obstacle,
        };
        self.observed(sought, obstacle, solver)
    }

    /// A long period makes a large automaton, which is not needed if the game can say its own pattern.
    fn by_a_long_period(&self, sought: Sought, solver: &mut Solver) -> Solved<Option<Discovery>> {
        let is_one_pile = self.letters() == 1 && self.rules().is_pile() && !self.held.is_misere();
        let Some(wording) = Wording::known(self.rules(), sought).filter(|_| is_one_pile) else {
            return Ok(None);
        };
        let Some(period) = solver.period(self.rules())?.filter(|it| it.period > LONG_PERIOD) else {
            return Ok(None);
        };
        let ground = self
            .rules()
            .theorem()
            .map_or(Ground::Period(period), |it| Ground::Theorem(it.citation()));
        let (status, checked_to) = (Status::Proved(ground), period.piles_needed() - 1);
        Ok(Some(Discovery {
            sought,
            status,
            wording: Some(wording),
            needs_order: false,
            strategy: None,
            first: None,
            checked_to,
        }))
    }

    fn worded(
        &self,
        proof: &Proof,
        embedding: &Embedding,
        sought: Sought,
        solver: &mut Solver,
    ) -> Solved<Discovery> {
        let budget = solver.budget();
        let claim = embedding.claim_seen(&proof.claim, &budget)?;
        let (covered, set) =
            (embedding.covered(claim.numeration(), solver)?.0, claim.p_positions(&budget)?);
        // Words that hold in any order are the more useful.
        let in_any_order = embedding.in_any_order(&covered, &budget)?;
        let mut wording = Wording::of(&claim, sought, &in_any_order, &budget)?;
        let needs_order = wording.is_none() && in_any_order != covered;
        if needs_order {
            wording = Wording::of(&claim, sought, &covered, &budget)?;
        }
        let has_moves = sought == Sought::Outcomes && embedding.is_whole() && wording.is_some();
        let find_strategy = |solver: &mut Solver| match solver.prover(&embedding.setting)? {
            Ok(prover) => {
                strategy(&prover, (&proof.claim, proof.certificate()), &covered, &solver.budget())
            }
            Err(_) => Ok(None),
        };
        let strategy =
            if has_moves { solver.try_within(WORDING, find_strategy)?.flatten() } else { None };
        let members = set.and(&covered, &budget)?.members_within(0..=self.usual_side(), &budget)?;
        let first = members
            .ascending()
            .map(|it| it.to_vec())
            .take(FIRST_LISTED)
            .filter(|it| self.position_at(it).is_some())
            .collect();
        Ok(Discovery {
            sought,
            status: Status::Proved(proof.ground.clone()),
            wording,
            needs_order,
            strategy,
            first: Some(first),
            checked_to: proof.checked_to,
        })
    }

    /// Positions that are drawn, or have no finite value, count as N.
    fn table(&self, sought: Sought, side: u64, solver: &mut Solver) -> Solved<Table> {
        let mut table = Table::new(self.letters(), side, |_| Ok(Table::NONE))?;
        self.visit(side - 1, sought, solver, |numbers, truth| {
            let label = match (sought, truth.value()) {
                (Sought::Values, Some(value)) => value.0 as u32,
                _ => (!truth.outcome().is_p()).into(),
            };
            if numbers.iter().all(|&number| number >= self.least) {
                table.set(point(numbers), label);
            }
            Ok(())
        })?;
        Ok(table)
    }

    fn observed(
        &self,
        sought: Sought,
        obstacle: Obstacle,
        solver: &mut Solver,
    ) -> Solved<Discovery> {
        let [large, small] = OBSERVED[self.letters() - 1].map(|side| side + self.least);
        if self.least > large - self.least {
            return Err(Stop::PastLimit(format!(
                "{obstacle} A pattern can only be observed among small positions."
            )));
        }
        let table =
            match solver.try_within(WORDING / 2, |solver| self.table(sought, large, solver))? {
                Some(table) => table,
                None => self.table(sought, small, solver)?,
            };
        let wording = Wording::observed(&table, sought, &solver.budget())?;
        let p_positions = table
            .entries()
            .filter(|entry| entry.1 == 0)
            .map(|entry| entry.0[..table.size].to_vec());
        let first = p_positions
            .sorted_by_key(|it| (it.iter().sum::<u64>(), it.clone()))
            .take(FIRST_LISTED)
            .collect();
        let (status, checked_to) = (Status::NotFound(obstacle.clone()), table.side - 1);
        let nothing = Discovery {
            sought,
            status,
            wording: None,
            needs_order: self.has_no_order(),
            strategy: None,
            first: Some(first),
            checked_to,
        };
        let Some(wording) = wording else { return Ok(nothing) };

        // Words that were fitted to a table count only if they go on holding past it.
        let (guess, further) = (Guess::from(&wording), Some(FURTHER * table.side));
        let trial = match solver
            .try_within(Effort::Full.steps(), |solver| guess.decide(self, further, 1, solver))?
        {
            Some(trial) if trial.refutation.is_none() => trial,
            _ => return Ok(nothing),
        };
        let status = match trial.certainty {
            Certainty::Proved(ground) => Status::Proved(ground),
            Certainty::Tested(_) => Status::Observed(obstacle),
            Certainty::FailsLater(_) => return Ok(nothing),
        };
        Ok(Discovery { status, wording: Some(wording), checked_to: trial.checked_to, ..nothing })
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct DiscoveryOf(pub(crate) Arena, pub(crate) Sought);

impl Question for DiscoveryOf {
    type Answer = Discovery;

    fn answer(&self, solver: &mut Solver) -> Solved<Discovery> {
        self.0.discover(self.1, solver)
    }
}

impl Discovery {
    pub(crate) fn order_in_words(&self) -> Option<Rich> {
        (self.needs_order && self.wording.is_some()).then(|| IN_ORDER.into())
    }

    /// The pattern, how sure it is, and how to win by it.
    pub(crate) fn in_words(&self, arena: &Arena) -> Vec<Rich> {
        let pattern = self.wording.as_ref().map(Wording::in_words);
        self.order_in_words()
            .into_iter()
            .chain(pattern)
            .chain(self.reasons_in_words(arena))
            .collect()
    }

    /// The same, without the pattern itself.
    pub(crate) fn reasons_in_words(&self, arena: &Arena) -> Vec<Rich> {
        let first =
            self.first.as_deref().filter(|_| self.sought == Sought::Outcomes).map(|first| {
                Rich::from(match first {
                    [] => "No small position is P.".to_string(),
                    all if all.len() < FIRST_LISTED => format!(
                        "The small P-positions are {}.",
                        all.iter().map(|it| tuple(it)).format(", ")
                    ),
                    all => format!(
                        "The first P-positions are {}, …",
                        all.iter().map(|it| tuple(it)).format(", ")
                    ),
                })
            });
        let mut all: Vec<Rich> = Vec::new();
        match &self.status {
            Status::Proved(ground) => {
                if self.wording.is_none() {
                    all.push(
                        "There is a pattern, but no short way to say it was found. Positions \
                        of any size can still be solved by it."
                            .into(),
                    );
                }
                all.extend(first);
                all.push(proved_line(arena.least));
                all.extend(ground_in_words(ground, self.sought));
                match &self.strategy {
                    Some(cases) => {
                        let mut lines = strategy_in_words(cases);
                        if arena.has_no_order() && !self.needs_order && !lines.is_empty() {
                            lines.insert(1, IN_ORDER.into());
                        }
                        all.extend(lines);
                    }
                    None if self.sought == Sought::Outcomes => all.push(rich![
                        Rich::strong("How to win: "),
                        "move to a position in the pattern. Solving a position lists those moves."
                    ]),
                    None => {}
                }
            }
            Status::Observed(obstacle) => all.push(rich![
                Rich::inked(format!("Observed up to {}, not proved. ", self.checked_to), Ink::N),
                obstacle.to_string()
            ]),
            Status::NotFound(obstacle) => {
                let why = if *obstacle == Obstacle::NoPattern {
                    String::new()
                } else {
                    format!(" {obstacle}")
                };
                all.push(
                    format!("No pattern was found. Some games have none that is simple.{why}")
                        .into(),
                );
                all.extend(first);
            }
        }
        all
    }
}
