//! How the computer chooses its moves.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::analysis::Twins;
use crate::game::{Move, Outcome, Position};
use crate::solve::{Budget, Solved, Solver};
use crate::teach::Dice;

/// How many moves one is picked from at random, how many are weighed against each other, and how
/// many replies to each are counted.
const PICKED_FROM: usize = 400;
const WEIGHED: usize = 40;
const COUNTED: usize = 200;
/// How many moves ahead Endgame sees, counting both players'.
const HORIZON: u32 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Opponent {
    Random,
    /// It plays at random until the end is in sight.
    Endgame,
    /// One time in three it plays a move without thinking. Only lesson files ask for it.
    Careless,
    #[default]
    Perfect,
    /// A second person, who makes their own moves.
    Friend,
}

/// Up to `most` moves, shared among the parts.
pub(super) fn some_moves(position: &Position, most: usize, budget: &Budget) -> Solved<Vec<Move>> {
    let each = (most / position.parts().len().max(1)).max(1);
    let of_part = |index: usize| {
        let part = &position.parts()[index];
        part.moves(budget).take(each).map_ok(move |leaves| Move { part: index, leaves })
    };
    (0..position.parts().len()).flat_map(of_part).take(most).try_collect()
}

/// Looks for the end of the game. A forced win goes only through winning moves, so only those are tried.
struct Lookahead<'a> {
    solver: &'a mut Solver,
}

impl Lookahead<'_> {
    /// The moves that force a win within this many moves of both players.
    fn quick_wins(&mut self, position: &Position, moves: u32) -> Solved<Vec<Move>> {
        let mut quick = Vec::new();
        if moves > 0 {
            for mv in self.solver.solve(position)?.winning_moves.into_iter().take(WEIGHED) {
                if self.is_lost_within(&position.after(&mv), moves - 1)? {
                    quick.push(mv);
                }
            }
        }
        Ok(quick)
    }

    fn is_won_within(&mut self, position: &Position, moves: u32) -> Solved<bool> {
        match position.can_move(&self.solver.budget())? {
            true => Ok(!self.quick_wins(position, moves)?.is_empty()),
            false => Ok(!position.ending().at_the_end().is_p()),
        }
    }

    /// Of a P-position. With very many moves to try, the end counts as out of sight.
    fn is_lost_within(&mut self, position: &Position, moves: u32) -> Solved<bool> {
        let tries = position.first_moves(WEIGHED + 1, &self.solver.budget())?;
        if tries.len() > if moves == 0 { 0 } else { WEIGHED } {
            return Ok(false);
        }
        for mv in tries {
            if !self.is_won_within(&position.after(&mv), moves - 1)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// How hard it is to find the win from an N-position: the more wrong moves there are to each
    /// right one the harder, unless the win is in sight or comes from making equal pairs.
    fn hardness(&mut self, position: &Position) -> Solved<f64> {
        let solution = self.solver.solve(position)?;
        let all = position.first_moves(COUNTED, &self.solver.budget())?.len() as f64;
        let odds = (all / solution.winning_moves.len().max(1) as f64).max(0.1);
        if self.is_won_within(position, 2)? {
            return Ok(odds / 20.0);
        }
        Ok(if Twins::of(position, &solution).is_some() { odds / 2.0 } else { odds })
    }
}

impl Opponent {
    /// From the easiest to beat to the hardest.
    pub(crate) const LADDER: [Self; 3] = [Self::Random, Self::Endgame, Self::Perfect];

    pub(crate) fn name(self) -> &'static str {
        ["Dice", "Endgame", "Careless", "Perfect", "A friend"][self as usize]
    }

    pub(crate) fn manner(self) -> &'static str {
        match self {
            Self::Random => "Moves at random",
            Self::Endgame => "Sees the last few moves",
            Self::Careless => "Slips now and then",
            Self::Perfect => "Never slips, and sets traps",
            Self::Friend => "Two names, one screen",
        }
    }

    pub(crate) fn harder(self) -> Option<Self> {
        Self::LADDER.into_iter().find(|&other| other > self)
    }

    /// The computer's move, if the game is not over.
    pub(crate) fn choose(
        self,
        position: &Position,
        dice: &mut Dice,
        solver: &mut Solver,
    ) -> Solved<Option<Move>> {
        let mut moves = some_moves(position, PICKED_FROM, &solver.budget())?;
        if moves.is_empty() {
            return Ok(None);
        } else if self == Self::Random || (self == Self::Careless && dice.one_in(3)) {
            return Ok(Some(dice.pick(&moves)));
        }
        dice.shuffle(&mut moves);
        moves.truncate(WEIGHED);
        let mut ahead = Lookahead { solver };
        if self == Self::Endgame {
            let wins = ahead.quick_wins(position, HORIZON)?;
            if !wins.is_empty() {
                return Ok(Some(dice.pick(&wins)));
            }
            // If it must lose, it is at least not at once.
            for horizon in [HORIZON - 1, 1] {
                for mv in &moves {
                    if !ahead.is_won_within(&position.after(mv), horizon)? {
                        return Ok(Some(mv.clone()));
                    }
                }
            }
            return Ok(moves.pop());
        }
        let solution = ahead.solver.solve(position)?;
        Ok(Some(match solution.outcome() {
            Outcome::N => solution.surest.unwrap_or_else(|| dice.pick(&solution.winning_moves)),
            Outcome::D => dice.pick(&solution.holding_moves),
            Outcome::P => {
                let weight = |mv: &Move| Ok(ahead.hardness(&position.after(mv))?.powi(3));
                let weights: Vec<f64> = moves.iter().map(weight).collect::<Solved<_>>()?;
                moves.swap_remove(dice.weighted(&weights))
            }
        }))
    }
}
