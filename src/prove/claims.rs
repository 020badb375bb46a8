//! What must be so, one move deep, for a claim to be true. Where play ends, it is also enough.

use itertools::Itertools;

use super::compiled::{Aim, Compiled, Relation};
use super::formula::Builder;
use super::translator::Lean;
use super::values::{below, is_value};
use super::{Scale, VALUE, Values, is_of_position};
use crate::automata::{Alphabet, Automaton, Numeration};
use crate::game::{Budget, Ending, Solved};

/// What is said of every position of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    /// These are the P-positions.
    Outcomes(Automaton),
    Values(Values),
}

impl Claim {
    pub(crate) fn numeration(&self) -> Numeration {
        match self {
            Self::Outcomes(set) => set.numeration(),
            Self::Values(values) => values.numeration(),
        }
    }

    /// The same with each of its automata changed in one way.
    pub(crate) fn mapped(&self, change: impl Fn(&Automaton) -> Solved<Automaton>) -> Solved<Self> {
        Ok(match self {
            Self::Outcomes(set) => Self::Outcomes(change(set)?),
            Self::Values(values) => Self::Values(values.mapped(change)?),
        })
    }

    /// What a winning move leaves, in a game played alone.
    pub(crate) fn winning(&self) -> Aim<'_> {
        match self {
            Self::Outcomes(set) => Aim::Among(set),
            Self::Values(values) => Aim::Worth(values, 0),
        }
    }

    pub(crate) fn p_positions(&self, budget: &Budget) -> Solved<Automaton> {
        match self {
            Self::Outcomes(set) => Ok(set.clone()),
            Self::Values(values) => values.level(0, budget),
        }
    }
}

/// One thing that must be so. Each of `moves` reads a tuple beside other numbers, or beside none.
pub(super) struct Duty<'a> {
    pub(super) tuples: &'a Automaton,
    pub(super) moves: &'a [Automaton],
    /// Whether each tuple must be in one of `moves`. Otherwise none may be.
    pub(super) is_needed: bool,
}

impl Duty<'_> {
    pub(super) fn is_met(&self, budget: &Budget) -> Solved<bool> {
        if self.is_needed {
            return self.tuples.is_covered_by(&self.moves.iter().collect_vec(), budget);
        }
        let meetings = self.moves.iter().map(|moves| moves.meets(self.tuples, budget));
        Ok(!meetings.process_results(|mut all| all.contains(&true))?)
    }

    /// The positions at which it is not.
    pub(super) fn breaches(&self, budget: &Budget) -> Solved<Automaton> {
        let shown = self.tuples.tracks();
        let starts =
            self.moves.iter().map(|moves| moves.hiding(|track| !shown.contains(&track), budget));
        let starts = Automaton::union(
            starts,
            &Alphabet::new(self.tuples.numeration(), shown.iter().copied())?,
            budget,
        )?;
        let breaches = if self.is_needed {
            self.tuples.without(&starts, budget)
        } else {
            self.tuples.and(&starts, budget)
        };
        breaches?.hiding(|track| track == VALUE, budget)
    }
}

/// Is given each duty, and says whether to go on to the next.
pub(super) type Judge<'a> = &'a mut dyn FnMut(Duty<'_>) -> Solved<bool>;

impl Compiled {
    /// Returns whether `judge` went on to the end. The claim says nothing outside the domain, and
    /// is about values if a move can split.
    pub(super) fn duties(
        &self,
        claim: &Claim,
        ending: Ending,
        judge: Judge<'_>,
        budget: &Budget,
    ) -> Solved<bool> {
        match claim {
            Claim::Outcomes(set) => self.of_outcomes(set, ending, judge, budget),
            Claim::Values(Values::Graph(graph, scale)) => {
                self.of_graph(graph, *scale, judge, budget)
            }
            Claim::Values(values @ Values::Levels(levels)) => {
                self.of_levels(values, levels, judge, budget)
            }
        }
    }

    /// No move from `own` has an aim, and some move from each of `others` has.
    fn of_aim(
        &self,
        [own, others]: [&Automaton; 2],
        aiming: impl Fn(Lean) -> Solved<Vec<Automaton>>,
        judge: Judge<'_>,
    ) -> Solved<bool> {
        let mut moves = aiming(Lean::Wide)?;
        if !judge(Duty { tuples: own, moves: &moves, is_needed: false })? {
            return Ok(false);
        } else if self.doubt.is_some() {
            moves = aiming(Lean::Narrow)?;
        }
        judge(Duty { tuples: others, moves: &moves, is_needed: true })
    }

    fn all_moves(&self, lean: Lean) -> Vec<Automaton> {
        self.relations.iter().map(|relation| relation.leaning(lean).clone()).collect()
    }

    /// The N-positions that need a winning move. When the last move loses, those with no move need none.
    pub(super) fn needing_a_move(
        &self,
        set: &Automaton,
        ending: Ending,
        budget: &Budget,
    ) -> Solved<Automaton> {
        let others = self.domain.without(set, budget)?;
        match ending {
            Ending::Normal => Ok(others),
            Ending::Misere => {
                Duty { tuples: &others, moves: &self.all_moves(Lean::Wide), is_needed: false }
                    .breaches(budget)
            }
        }
    }

    fn of_outcomes(
        &self,
        set: &Automaton,
        ending: Ending,
        judge: Judge<'_>,
        budget: &Budget,
    ) -> Solved<bool> {
        assert!(!self.splits(), "what a split leaves is decided by values");
        if ending == Ending::Misere
            && !judge(Duty { tuples: set, moves: &self.all_moves(Lean::Narrow), is_needed: true })?
        {
            return Ok(false);
        }
        let others = self.needing_a_move(set, ending, budget)?;
        self.of_aim([set, &others], |lean| self.aiming(Aim::Among(set), lean, budget), judge)
    }

    /// Each position has a value, which is that of none of its options, while each smaller one is.
    fn of_levels(
        &self,
        values: &Values,
        levels: &[Automaton],
        judge: Judge<'_>,
        budget: &Budget,
    ) -> Solved<bool> {
        if !judge(Duty { tuples: &self.domain, moves: levels, is_needed: true })? {
            return Ok(false);
        }
        let alphabet =
            Alphabet::new(self.domain.numeration(), self.domain.tracks().iter().copied())?;
        for (value, level) in levels.iter().enumerate() {
            let higher =
                Automaton::union(levels[value + 1..].iter().cloned().map(Ok), &alphabet, budget)?;
            let aiming = |lean| {
                let moves = self.aiming(Aim::Worth(values, value as u64), lean, budget)?;
                // The splits make large automata, of which little is left once their parts are hidden.
                match self.splits() {
                    true => moves
                        .iter()
                        .map(|it| it.hiding(|track| !is_of_position(track), budget))
                        .collect(),
                    false => Ok(moves),
                }
            };
            if !self.of_aim([level, &higher], aiming, judge)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The same for all the values at once.
    fn of_graph(
        &self,
        graph: &Automaton,
        scale: Scale,
        judge: Judge<'_>,
        budget: &Budget,
    ) -> Solved<bool> {
        let numeration = graph.numeration();
        assert!(scale == Scale::Plain || numeration == Numeration::BINARY);
        let is_value = Builder::new(numeration, budget).build(&is_value(scale))?;
        if !judge(Duty { tuples: graph, moves: &[is_value], is_needed: true })?
            || !judge(Duty {
                tuples: &self.domain,
                moves: std::slice::from_ref(graph),
                is_needed: true,
            })?
        {
            return Ok(false);
        }
        let values = Values::Graph(graph.clone(), scale);
        let aiming = |lean| {
            let valued = |relation: &Relation| match values.left_in(relation.parts, budget)? {
                Values::Graph(left, _) => relation.leaning(lean).and(&left, budget),
                Values::Levels(_) => unreachable!("a sum of graphs is a graph"),
            };
            self.relations.iter().map(valued).collect()
        };
        self.of_aim([graph, &below(graph, scale, budget)?], aiming, judge)
    }
}
