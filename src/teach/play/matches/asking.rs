//! What a match asks of the solver, and which of the answers it gives out.
//!
//! The questions here can be made only by a match, and only once its player has asked for them.

use super::{Match, SecretStage};
use crate::analysis::{Behind, Consults, Cover, Question, Secret, Solve, Source};
use crate::explain::Block;
use crate::figure::Rich;
use crate::game::{Move, Outcome, Played, Position};
use crate::solve::{Budget, Solved, Solver};
use crate::teach::play::inside::InsideOf;
use crate::teach::{Dice, Game, HINTS, Hints, Opponent, Quiz, Review, hints, strategy};

impl Match {
    /// Until then, even to see whether the game is over could take for ever.
    pub(crate) fn is_ready(&self) -> bool {
        self.has_cycles.is_some()
    }

    pub(crate) fn has_cycles(&self) -> bool {
        self.has_cycles == Some(true)
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.turn.solution.is_some()
            && !self.is_over()
            && !self.is_person(self.to_move())
            && !self.is_held()
    }

    /// The move that the computer is about to make.
    pub(crate) fn computer_move(&self) -> Option<Played> {
        self.turn.computer_move.clone().map(|mv| Played::new(self.now(), mv))
    }

    pub(crate) fn refusal(&self) -> Option<&str> {
        self.turn.refusal.as_deref()
    }

    pub(crate) fn hints_taken(&self) -> usize {
        self.turn.hints
    }

    fn all_hints(&self) -> Option<Hints> {
        Some(hints(self.now(), self.turn.solution.as_ref()?, self.moves_made() == 0))
    }

    /// The latest that has been asked for.
    pub(crate) fn hint(&self) -> Option<Rich> {
        let latest = self.turn.hints.checked_sub(1)?;
        self.all_hints()?.stages.into_iter().nth(latest)
    }

    /// The move that the last hint shows.
    pub(crate) fn hinted_move(&self) -> Option<Played> {
        if self.turn.hints < HINTS {
            return None;
        }
        Some(Played::new(self.now(), self.all_hints()?.winning?))
    }

    pub(crate) fn is_looking_inside(&self) -> bool {
        self.is_looking_inside
    }

    pub(crate) fn inside(&self) -> Option<Behind<InsideOf>> {
        let question = InsideOf { now: self.now().clone(), start: self.start().clone() };
        self.is_looking_inside.then_some(Behind(Secret::Sum, question))
    }

    /// What hides the review, and the secret of the game with it.
    pub(crate) fn review_secret(&self) -> Secret {
        Secret::Outcome(self.now().clone())
    }

    pub(crate) fn review(&self) -> Option<Behind<ReviewOf>> {
        self.is_over().then(|| Behind(self.review_secret(), ReviewOf(self.game.clone())))
    }

    pub(crate) fn secret_stage(&self) -> &SecretStage {
        &self.turn.secret
    }

    pub(crate) fn quiz(&self) -> Option<Behind<QuizOf>> {
        let is_asked_for = self.turn.secret != SecretStage::Offered;
        is_asked_for.then(|| Behind(self.review_secret(), QuizOf(self.start().clone())))
    }

    pub(crate) fn strategy(&self) -> Option<Behind<StrategyOf>> {
        let is_asked_for = self.turn.secret == SecretStage::Told;
        is_asked_for.then(|| Behind(self.review_secret(), StrategyOf(self.start().clone())))
    }
}

impl Consults for Match {
    fn consult<S: Source>(&mut self, source: &mut S, _: &Cover) -> Result<(), S::Error> {
        let start = self.start().clone();
        if !self.is_ready() {
            if start.can_move(&Budget::glance()).is_err() {
                source.answer(Solve(start.clone()))?;
            }
            let always_ends = start.rules().all(|rules| rules.always_ends());
            self.has_cycles = Some(!always_ends && *source.answer(CyclesIn(start))?);
        }
        if self.turn.solution.is_none() {
            self.turn.solution = Some(source.answer(Solve(self.now().clone()))?);
        }
        if self.is_thinking() && self.turn.computer_move.is_none() {
            let question = ComputerMove {
                position: self.now().clone(),
                opponent: self.opponent,
                seed: self.seed,
                moves_made: self.moves_made() as u64,
            };
            self.turn.computer_move = Option::clone(&*source.answer(question)?);
        }
        Ok(())
    }
}

#[derive(Clone, PartialEq)]
struct CyclesIn(Position);

impl Question for CyclesIn {
    type Answer = bool;

    fn answer(&self, solver: &mut Solver) -> Solved<bool> {
        solver.has_cycles(&self.0)
    }
}

#[derive(Clone, PartialEq)]
struct ComputerMove {
    position: Position,
    opponent: Opponent,
    seed: u64,
    moves_made: u64,
}

impl Question for ComputerMove {
    type Answer = Option<Move>;

    fn answer(&self, solver: &mut Solver) -> Solved<Option<Move>> {
        self.opponent.choose(&self.position, &mut Dice::new(self.seed, self.moves_made), solver)
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct ReviewOf(Game);

impl Question for ReviewOf {
    type Answer = Review;

    fn answer(&self, solver: &mut Solver) -> Solved<Review> {
        Review::new(&self.0, solver)
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct QuizOf(Position);

impl Question for QuizOf {
    type Answer = Quiz;

    fn answer(&self, solver: &mut Solver) -> Solved<Quiz> {
        Quiz::new(&self.0, solver)
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct StrategyOf(Position);

impl Question for StrategyOf {
    /// With the outcome of the position itself.
    type Answer = (Vec<Block>, Outcome);

    fn answer(&self, solver: &mut Solver) -> Solved<Self::Answer> {
        Ok((strategy(&self.0, solver)?, solver.judge(&self.0)?.outcome()))
    }
}
