//! A guess at the secret, made by picking out the positions that are good to leave.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::opponent::some_moves;
use crate::figure::{Ink, Rich, rich, words};
use crate::game::{Move, Part, Position};
use crate::solve::{Solved, Solver};
use crate::teach::Dice;

/// How many positions of each kind are offered, and how many games are played to find them.
const EACH: usize = 3;
const GAMES: u64 = 8;

pub(crate) struct Quiz {
    /// Each with a winning move, unless it is good to leave.
    pub(crate) positions: Vec<(Position, Option<Move>)>,
    /// Whether they are the sizes of one pile, in order.
    pub(crate) is_numbers: bool,
}

/// The pile, if the position is one that never splits.
pub(crate) fn lone_pile(position: &Position) -> Option<&Part> {
    position
        .parts()
        .iter()
        .exactly_one()
        .ok()
        .filter(|part| part.rules.is_pile() && !part.rules.is_row())
}

/// "14", "2, 5, 7", or for a board its squares or edges.
pub(crate) fn short_name(position: &Position) -> String {
    let name = |part: &Part| {
        let state = part.rules.label_state(&part.state);
        if part.rules.is_pile() || position.parts().len() == 1 {
            state.replace(',', ", ")
        } else {
            format!("({state})")
        }
    };
    // A row that is gone leaves no gap to be counted.
    let shown =
        position.parts().iter().filter(|part| !part.rules.is_row() || part.state.size() > 0);
    let names = shown.map(name).join(", ");
    if names.is_empty() { "empty".into() } else { names }
}

/// The positions of a few games. One side plays well, or good positions might never come up.
fn met_in_play(start: &Position, dice: &mut Dice, solver: &mut Solver) -> Solved<Vec<Position>> {
    let mut met = Vec::new();
    for game in 0..GAMES {
        let mut position = start.clone();
        for turn in game..game + 60 {
            let mut moves = solver.solve(&position)?.winning_moves;
            if turn % 2 == 1 || moves.is_empty() {
                moves = some_moves(&position, 40, &solver.budget())?;
            }
            if moves.is_empty() {
                break;
            }
            position = position.after(&dice.pick(&moves));
            met.push(position.clone());
        }
    }
    Ok(met)
}

impl Quiz {
    pub(crate) fn new(start: &Position, solver: &mut Solver) -> Solved<Self> {
        let (lone, dice) = (lone_pile(start), &mut Dice::new(0, 0));
        let met = match lone {
            Some(pile) => {
                let sizes = (1..=pile.state.size().clamp(12, 24))
                    .filter_map(|size| pile.rules.checked(&[size]).ok());
                sizes.map(|state| start.edited(|parts| parts[0] = pile.at(state))).collect()
            }
            None => met_in_play(start, dice, solver)?,
        };

        let mut positions = Vec::new();
        for position in met.into_iter().unique() {
            let solution = solver.solve(&position)?;
            if position.can_move(&solver.budget())? && !solution.outcome().is_drawn() {
                positions.push((position, solution.best_move().cloned()));
            }
        }
        if lone.is_none() {
            dice.shuffle(&mut positions);
            // Those that are nearly over would be too easy.
            positions.sort_by_key(|(position, _)| {
                position.first_moves(4, &solver.budget()).map_or(0, |moves| 4 - moves.len())
            });
            let (good, bad): (Vec<_>, Vec<_>) =
                positions.into_iter().partition(|(_, reply)| reply.is_none());
            positions = good.into_iter().take(EACH).chain(bad.into_iter().take(EACH)).collect();
            dice.shuffle(&mut positions);
        }
        Ok(Self { positions, is_numbers: lone.is_some() })
    }

    /// Keeps only those that are good to leave.
    pub(crate) fn answers(&self) -> Self {
        let positions =
            self.positions.iter().filter(|(_, reply)| reply.is_none()).cloned().collect();
        Self { positions, is_numbers: self.is_numbers }
    }

    pub(crate) fn name(&self, index: usize) -> String {
        match self.is_numbers {
            true => short_name(&self.positions[index].0),
            false => char::from(b'A' + index as u8).into(),
        }
    }

    /// Whether the guess is right, and what to say of it. Only its first fault is given away.
    pub(crate) fn mark(&self, picked: &BTreeSet<usize>) -> (bool, Rich) {
        let mut faults =
            picked.iter().filter_map(|&index| Some((index, self.positions[index].1.as_ref()?)));
        if let Some((index, reply)) = faults.next() {
            let position = &self.positions[index].0;
            let sentence = match self.is_numbers {
                true => position.label(reply),
                false => position.describe(reply).sentence,
            };
            let sentence = words::uncapitalised(&sentence);
            let credit = match picked.len() - 1 - faults.count() {
                0 => String::new(),
                1 => "One of yours is right. ".into(),
                right => format!("{right} of yours are right. "),
            };
            let verdict = rich![credit, Rich::inked(format!("Not {}.", self.name(index)), Ink::N)];
            return (
                false,
                rich![
                    verdict,
                    format!(" From there the other player can {sentence}, and go on to win.")
                ],
            );
        }
        let good = self.positions.iter().filter(|(_, reply)| reply.is_none()).count();
        let (verdict, rest) = match good - picked.len() {
            0 => {
                return (true, Rich::inked("✓ That is all of them.", Ink::P));
            }
            1 => ("Right so far.", " There is one more to find.".into()),
            more => ("Right so far.", format!(" There are {more} more to find.")),
        };
        (false, rich![Rich::strong(if picked.is_empty() { "Pick some." } else { verdict }), rest])
    }
}
