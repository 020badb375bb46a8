//! A fresh position of the same game. It is P as often as N, so that who starts is a real choice.

use itertools::Itertools;

use crate::analysis::{HidesNothing, Question};
use crate::game::{Kind, Leaves, Outcome, Part, Position, State, Stroke};
use crate::rules::nim;
use crate::solve::{Budget, Solved, Solver};
use crate::teach::Dice;

const MOST_PARTS: usize = 6;
const TRIES: usize = 60;

/// A state of about the usual size for its game, whatever the size of `like`.
fn dealt(like: &Part, is_alone: bool, dice: &mut Dice) -> Option<State> {
    let rules = &like.rules;
    if let Some(state) = rules.dealt(&like.state, &mut |range| dice.roll(range)) {
        return Some(state);
    }
    if rules.is_pile() {
        let sizes = match (is_alone, rules.is_row() || rules.value_is_size()) {
            (true, false) => 12..=30,
            (true, true) => 6..=14,
            (false, false) => 3..=14,
            (false, true) => 1..=9,
        };
        return rules.checked(&[dice.roll(sizes)]).ok();
    }
    if let Some(game) = rules.sketched() {
        let vertices =
            |state: &State| game.sketch(std::slice::from_ref(state)).vertices.len() as u64;
        if rules.kind() == Kind::Token {
            return Some(State::from_iter([dice.roll(0..=vertices(&like.state) - 1)]));
        }
        return (0..dice.roll(6..=9)).try_fold(State::default(), |state, _| {
            let fork = dice.roll(0..=vertices(&state) - 1).max(dice.roll(0..=vertices(&state) - 1));
            let from = if dice.one_in(4) { 0 } else { fork as usize };
            Some(game.edited(&[state], Stroke::Join(from, None)).ok()?.pop()?.state)
        });
    }
    if rules.heads_at(&[]).is_some() {
        let last = dice.roll(6..=9);
        return rules
            .heads_at(&(1..=last).filter(|&place| place == last || dice.one_in(2)).collect_vec());
    }
    let count = like.state.len().clamp(2, 4);
    let mut numbers =
        (0..count).map(|_| dice.roll(1..=if count == 2 { 14 } else { 8 })).collect_vec();
    let as_rolled = rules.checked(&numbers);
    numbers.sort_by(|a, b| b.cmp(a));
    as_rolled.or_else(|_| rules.checked(&numbers)).ok()
}

/// Whether there is a game in it: no part is idle, and it cannot be ended at once.
fn is_worth_playing(position: &Position, budget: &Budget) -> Solved<bool> {
    let moves = position.first_moves(200, budget)?;
    // In Euclid's game every P-position has just one move, so the choice may come with the reply.
    let has_choice = match &moves[..] {
        [only] => position.after(only).first_moves(2, budget)?.len() > 1,
        _ => moves.len() > 1,
    };
    Ok(has_choice
        && position.parts().iter().all(|part| !part.first_moves(1).is_empty())
        && !moves.iter().any(|mv| position.after(mv).is_over()))
}

/// Whether every board of a sample can be finished in one move.
fn is_always_won_at_once(board: &Part) -> bool {
    let mut dice = Dice::new(0, 0);
    let is_over =
        |leaves: Leaves| Position::new(leaves.into_iter().map(|it| board.at(it))).is_over();
    let mut sample = (0..12).map(|_| dealt(board, true, &mut dice));
    !board.rules.is_pile()
        && board.rules.kind() != Kind::Token
        && sample.all(|state| {
            state.is_some_and(|it| board.at(it).first_moves(50).into_iter().any(is_over))
        })
}

/// `None` if the game has no other position that is worth playing.
pub(crate) fn deal(
    like: &Position,
    dice: &mut Dice,
    solver: &mut Solver,
) -> Solved<Option<Position>> {
    let like = like.edited(|parts| {
        // A search of a whole sum grows quickly with its parts.
        parts.truncate(if like.is_misere() && !like.is_nim() { 3 } else { MOST_PARTS });
        parts.extend(parts.is_empty().then(|| Part::pile(&nim(), 1)));
        // One pile that can be taken whole is no game.
        if let [pile] = &parts[..]
            && pile.rules.is_pile()
            && (12..20).any(|size| pile.rules.allows(&State::pile(size), &[State::pile(0)]))
        {
            parts.resize(if pile.rules.value_is_size() { 3 } else { 2 }, pile.clone());
        }
        if let [board] = &parts[..]
            && is_always_won_at_once(board)
        {
            parts.push(board.clone());
        }
    });
    let (wants_p, mut other) = (dice.one_in(2), None);
    for _ in 0..TRIES {
        let parts = like
            .parts()
            .iter()
            .map(|part| Some(part.at(dealt(part, like.parts().len() == 1, dice)?)));
        let Some(parts) = parts.collect::<Option<Vec<_>>>() else { continue };
        if parts.iter().any(|part| part.rules.is_barred(&part.state)) {
            continue;
        }
        let position = Position::new(parts).with_ending(like.ending());
        // The computer should never keep a player waiting in a game that it chose.
        let solution = solver.attempt(Budget::DEFAULT / 200, |solver| solver.solve(&position))?;
        let Some(solution) = solution.filter(|it| !it.outcome().is_drawn()) else { continue };
        // P-positions may be rare, but one is never more than a move away.
        let (is_wanted, fair) = match solution.outcome() {
            Outcome::N if wants_p && !solution.winning_moves.is_empty() => {
                (true, position.after(&dice.pick(&solution.winning_moves)))
            }
            outcome => (outcome.is_p() == wants_p, position),
        };
        if fair != like && is_worth_playing(&fair, &solver.budget())? {
            if is_wanted {
                return Ok(Some(fair));
            }
            other = Some(fair);
        }
    }
    Ok(other)
}

/// A fresh position like this one, from this seed.
#[derive(Clone, PartialEq)]
pub(crate) struct DealOf(pub(crate) Position, pub(crate) u64);

impl HidesNothing for DealOf {}

impl Question for DealOf {
    type Answer = Option<Position>;

    fn answer(&self, solver: &mut Solver) -> Solved<Option<Position>> {
        deal(&self.0, &mut Dice::new(self.1, 0), solver)
    }
}
