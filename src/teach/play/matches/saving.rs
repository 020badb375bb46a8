//! A match as saved work, and back.

use super::{HelpUsed, Match, Terms};
use crate::game::{Played, Position};
use crate::teach::progress::{SavedGame, SavedMove};
use crate::teach::{Game, Learner, Opponent, SavedMatch, Seat};

/// The most moves of a saved game that are made again.
const MOST_MOVES: usize = 1000;

fn saved_game(game: &Game, seat: Seat) -> SavedGame {
    SavedGame { seat, moves: game.moves().iter().map(|played| SavedMove::of(&played.mv)).collect() }
}

impl Match {
    /// There is nothing to save until something has been done.
    pub(crate) fn saved(&self) -> Option<SavedMatch> {
        let current = saved_game(&self.game, self.seat);
        let best = self.best.as_ref().map(|best| saved_game(&best.game, best.seat));
        let saved = SavedMatch {
            best: best.filter(|best| *best != current),
            current,
            help: self.help,
            earlier_wins: self.earlier_wins,
            opponent: self.is_free().then_some(self.opponent),
        };
        let untouched = SavedGame { seat: self.terms.seat.unwrap_or_default(), moves: Vec::new() };
        (saved != SavedMatch { current: untouched, ..SavedMatch::default() }).then_some(saved)
    }

    /// What there is to come back to after a reload. A game that is over is not taken up again.
    pub(crate) fn underway(&self) -> Option<SavedMatch> {
        if self.is_ready() && self.is_over() {
            return None;
        }
        let is_begun = self.moves_made() > 0 || self.help != HelpUsed::default();
        if is_begun { self.saved() } else { None }
    }

    /// The game that `learner` was playing from this start, or else a new one against the easiest
    /// opponent that they have not beaten at it.
    pub(crate) fn for_learner(start: &Position, learner: &Learner) -> Self {
        if let Some((position, saved)) = &learner.underway.game
            && *position == start.to_string()
        {
            return Self::resumed(start, Terms::FREE, Some(saved));
        }
        let unbeaten =
            Opponent::LADDER.into_iter().find(|&opponent| !learner.has_beaten(start, opponent));
        Self { opponent: unbeaten.unwrap_or(Opponent::Perfect), ..Self::new(start, Terms::FREE) }
    }

    /// A page's game, under Play, where its opponent and its seat can be changed.
    pub(crate) fn freed(start: &Position, terms: &Terms, saved: Option<&SavedMatch>) -> Self {
        let as_set = Self::resumed(start, terms.clone(), saved);
        Self { terms: Terms::FREE, is_held: false, ..as_set }
    }

    /// Whatever a file says, the terms hold, and each game stops at its first move that is not legal.
    pub(crate) fn resumed(start: &Position, terms: Terms, saved: Option<&SavedMatch>) -> Self {
        let mut resumed = Self::new(start, terms);
        let Some(saved) = saved else { return resumed };
        resumed.opponent = resumed.terms.opponent.or(saved.opponent).unwrap_or(resumed.opponent);
        resumed.help = saved.help;
        resumed.earlier_wins = saved.earlier_wins;

        for SavedGame { seat, moves } in saved.best.iter().chain([&saved.current]) {
            resumed.seat = resumed.terms.seat.unwrap_or(*seat);
            resumed.game = Game::new(start);
            for mv in moves.iter().take(MOST_MOVES) {
                let Some(mv) = mv.made_in(resumed.now()) else { break };
                resumed.game.play(Played::new(resumed.now(), mv));
            }
            resumed.keep_if_best();
        }
        resumed
    }
}
