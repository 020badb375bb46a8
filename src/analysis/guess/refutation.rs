//! Where a guess goes wrong, and which property of P-positions it lacks.

use itertools::Itertools;

use super::{Arena, Guess};
use crate::analysis::Cell;
use crate::discover::Sought;
use crate::figure::{Ink, Rich, rich, words};
use crate::game::{Move, Outcome, Position};
use crate::solve::{Budget, Solved, Solver, Verdict};

const OPTIONS_NAMED: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Refutation {
    pub(crate) counterexample: Position,
    /// What it really is.
    pub(crate) outcome: Outcome,
    /// Where the guess contradicts itself: the counterexample, unless one of its options is
    /// misjudged too.
    pub(crate) at: Position,
    pub(crate) breach: Breach,
    /// Whether no counterexample has fewer counters.
    pub(crate) is_smallest: bool,
}

/// Where play must end, the P-positions are the only set that has none of these faults.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Breach {
    /// A position without a move has the wrong label.
    End,
    /// A move leads from a P to a P.
    MoveWithin(Move),
    /// No move leads from an N to a P.
    NoWayIn,
    /// Play can go round in a cycle, where a wrong guess may have none of those faults. So the
    /// labels from the end decide. This is the best move, if there is one.
    Labelled(Option<Move>),
    /// The formula gives `said`, if anything. The truth is worked out unless the position is far away.
    Value { said: Option<i128>, truth: Option<Cell> },
    /// It is too large to look at move by move, and the prover has found it.
    Far,
}

impl Refutation {
    /// For a position that the prover has shown the guess to be wrong about.
    pub(super) fn by_the_prover(guess: &Guess, arena: &Arena, numbers: &[u64]) -> Solved<Self> {
        let counterexample = arena.position_at(numbers).expect("a counterexample is a position");
        let breach = match guess.sought() {
            Sought::Outcomes => Breach::Far,
            Sought::Values => Breach::Value { said: guess.value(numbers)?, truth: None },
        };
        let outcome = guess.says(numbers)?.other();
        Ok(Self { at: counterexample.clone(), counterexample, outcome, breach, is_smallest: true })
    }

    pub(super) fn new(
        guess: &Guess,
        arena: &Arena,
        numbers: &[u64],
        solver: &mut Solver,
    ) -> Solved<Self> {
        let far = Self::by_the_prover(guess, arena, numbers)?;
        let verdict = solver.judge(&far.counterexample)?;
        let outcome = verdict.outcome();
        if let Breach::Value { said, .. } = far.breach {
            let truth = Some(Cell::from(&verdict))
                .filter(|_| verdict.value().is_some() || verdict.has_cycles());
            return Ok(Self { outcome, breach: Breach::Value { said, truth }, ..far });
        } else if let Verdict::Patterned(_) = verdict {
            return Ok(far);
        }
        let said = |position: &Position| {
            arena.covered(position).and_then(|numbers| guess.says(&numbers).ok())
        };
        let mut at = far.counterexample.clone();
        let breach = loop {
            let solution = solver.solve(&at)?;
            let mut moves = solution.winning_moves.iter().cloned();
            let misjudged = match solution.outcome() {
                Outcome::D => break Breach::Labelled(solution.best_move().cloned()),
                _ if solution.verdict.has_cycles() => {
                    break Breach::Labelled(solution.best_move().cloned());
                }
                _ if !at.can_move(&solver.budget())? => break Breach::End,
                Outcome::P => at
                    .moves(&solver.budget())
                    .filter_ok(|mv| said(&at.after(mv)) == Some(Outcome::P))
                    .next()
                    .transpose()?,
                Outcome::N => {
                    let inside = moves.clone().find(|mv| said(&at.after(mv)) == Some(Outcome::P));
                    if let Some(mv) =
                        inside.or(moves.clone().find(|mv| said(&at.after(mv)).is_none()))
                    {
                        break Breach::MoveWithin(mv);
                    }
                    moves.next()
                }
            };
            match misjudged {
                Some(mv) => at = at.after(&mv),
                None => break Breach::NoWayIn,
            }
        };
        Ok(Self { outcome, at, breach, ..far })
    }

    /// The counterexample, and then the rule of P-positions that the guess breaks.
    pub(super) fn in_words(&self, arena: &Arena) -> Vec<Rich> {
        let letter = |outcome: Outcome| Rich::inked(outcome, outcome.ink());
        let found = rich![
            Rich::inked("The guess fails. ", Ink::N),
            if self.is_smallest {
                "The smallest counterexample is "
            } else {
                "One counterexample is "
            },
            Rich::strong(arena.name(&self.counterexample)),
        ];
        let result = rich![
            found.clone(),
            ". It is ",
            letter(self.outcome),
            if self.outcome.is_drawn() {
                ", a draw, but the guess says "
            } else {
                ", but the guess says "
            },
            letter(if self.outcome.is_p() { Outcome::N } else { Outcome::P }),
            "."
        ];

        let (at, ending) = (arena.name(&self.at), self.at.ending().at_the_end());
        let reason = match &self.breach {
            Breach::End => rich![
                Rich::strong(format!("A position with no move must be {ending}.")),
                format!(" But {at} has no move, and the guess calls it {}.", ending.other())
            ],
            Breach::MoveWithin(mv) => self.move_within(mv, arena),
            Breach::Labelled(None) => {
                format!("Working back from the end shows that every move from {at} loses.").into()
            }
            Breach::Labelled(Some(mv)) => {
                let gain = if self.outcome.is_drawn() {
                    "lets you keep the game going for ever"
                } else {
                    "wins"
                };
                format!(
                    "From {at} you can {}. Working back from the end shows that this {gain}.",
                    self.deed(mv)
                )
                .into()
            }
            Breach::NoWayIn => self.no_way_in(arena),
            Breach::Far => {
                "No test goes so far. The prover has found it, by checking every size at once."
                    .into()
            }
            Breach::Value { said, truth } => {
                let said = said.map_or("no case of the formula applies".into(), |said| {
                    format!("the formula gives {said}")
                });
                return vec![match truth {
                    Some(truth) => rich![found, format!(". Its value is {truth}, but {said}.")],
                    None => rich![
                        found,
                        format!(". There {said}, and the prover shows that this is not its value.")
                    ],
                }];
            }
        };
        vec![result, reason]
    }

    fn deed(&self, mv: &Move) -> String {
        words::uncapitalised(&self.at.describe(mv).sentence)
    }

    fn move_within(&self, mv: &Move, arena: &Arena) -> Rich {
        let after = self.at.after(mv);
        let verdict = match arena.covered(&after) {
            Some(_) => format!("The guess calls {} P too.", arena.name(&after)),
            None => format!(
                "The guess does not cover {}, but the solver finds that it is P.",
                arena.name(&after)
            ),
        };
        rich![
            Rich::strong("No move may lead from a P to a P."),
            format!(
                " But the guess calls {} P, and from there you can {}. ",
                arena.name(&self.at),
                self.deed(mv)
            ),
            verdict
        ]
    }

    fn no_way_in(&self, arena: &Arena) -> Rich {
        // The solver has been through these moves, so they can be found.
        let budget = Budget::new(Budget::DEFAULT);
        let options = || self.at.moves(&budget).map_while(Result::ok).map(|mv| self.at.after(&mv));
        let mut named: Vec<String> =
            options().take(OPTIONS_NAMED + 1).map(|option| arena.name(&option)).collect();
        if let Some(last) = named.get_mut(OPTIONS_NAMED) {
            *last = "others".into();
        }

        let lead = words::one_or_many(named.len(), "Its only move is to ", "Its moves lead to ");
        let verdict = if options().any(|option| arena.covered(&option).is_none()) {
            ". The guess, or the solver where the guess does not reach, finds no P there."
        } else {
            words::one_or_many(
                named.len(),
                ", which the guess calls N too.",
                ", all of which the guess calls N too.",
            )
        };
        rich![
            Rich::strong("Every N must have a move to a P."),
            format!(" But the guess says that {} is N. {lead}", arena.name(&self.at)),
            words::list(named, "and"),
            verdict
        ]
    }
}

/// "7", or "(4, 3)".
pub(crate) fn tuple(numbers: &[u64]) -> String {
    if let [n] = numbers { n.to_string() } else { format!("({})", numbers.iter().format(", ")) }
}

impl Arena {
    pub(crate) fn name(&self, position: &Position) -> String {
        self.numbers_of(position)
            .map_or_else(|| words::both_ends(&position.name(), 40), |numbers| tuple(&numbers))
    }
}
