//! A match: games from one start, with the score, the help that was used, and what a win earns.

mod asking;
mod events;
mod saving;

use std::collections::BTreeSet;
use std::sync::Arc;

pub(crate) use events::MatchEvent;
use serde::{Deserialize, Serialize};

use super::{Game, Opponent, Review, Seat};
use crate::game::{Move, Played, Position};
use crate::solve::Solution;
use crate::teach::debounce::Debounce;
use crate::teach::{Change, HINTS, Learner};

/// What "Look inside" may show. A course offers nothing that it has not yet taught.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Insight {
    None,
    Grid,
    All,
}

/// What is fixed about a match before it starts.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Terms {
    /// `None` lets the player choose who starts.
    pub(crate) seat: Option<Seat>,
    /// `None` lets the player choose that and the position too. Only then does a win climb the ladder.
    pub(crate) opponent: Option<Opponent>,
    /// Otherwise it is done once a game has been played to its end.
    pub(crate) must_win: bool,
    /// Whether a move that would throw the game away is handed back.
    pub(crate) is_coached: bool,
    pub(crate) insight: Insight,
    /// The puzzle whose stars a win earns.
    pub(crate) puzzle: Option<String>,
}

impl Terms {
    pub(crate) const FREE: Self = Self {
        seat: None,
        opponent: None,
        must_win: false,
        is_coached: false,
        insight: Insight::All,
        puzzle: None,
    };

    pub(crate) fn fixed(seat: Seat, opponent: Opponent) -> Self {
        Self { seat: Some(seat), opponent: Some(opponent), ..Self::FREE }
    }
}

/// Which edge of the table a player sits at. The computer is always far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Near,
    Far,
}

impl Side {
    pub(crate) fn other(self) -> Self {
        if self == Self::Near { Self::Far } else { Self::Near }
    }
}

/// The help that was used in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct HelpUsed {
    /// The most hints that were taken in one turn.
    hints: usize,
    looked_inside: bool,
    took_back: bool,
    /// How many losing moves a coach has handed back.
    handed_back: u8,
}

impl HelpUsed {
    /// One for the win, one for no hint and no look inside, and one for no move taken back.
    fn stars(self) -> u8 {
        1 + u8::from(self.hints == 0 && !self.looked_inside) + u8::from(!self.took_back)
    }

    /// A hint that does not show the move leaves the win the player's own.
    fn is_decisive(self) -> bool {
        self.hints >= HINTS || self.looked_inside || self.took_back
    }
}

/// How much of the game's secret has been asked for, once it is over.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum SecretStage {
    #[default]
    Offered,
    Guessing {
        picked: BTreeSet<usize>,
        is_tested: bool,
    },
    Told,
}

/// What lasts only until the game next changes.
#[derive(Default)]
struct ThisTurn {
    /// Nobody moves before the solver has looked, since it is what meets any fault in a typed rule.
    solution: Option<Arc<Solution>>,
    computer_move: Option<Move>,
    hints: usize,
    /// Why a move was handed back.
    refusal: Option<String>,
    secret: SecretStage,
    win: Win,
}

/// A win is put on record once, when it happens. So nothing that is later undone is written back.
#[derive(Clone, Copy, Default, PartialEq)]
enum Win {
    #[default]
    None,
    Unclaimed,
    FirstOfItsKind,
}

/// A game that was played to its end, and the seat that the near player had in it.
#[derive(Clone, PartialEq)]
struct Finished {
    game: Game,
    seat: Seat,
}

pub(crate) struct Match {
    terms: Terms,
    opponent: Opponent,
    /// The near player's.
    seat: Seat,
    game: Game,
    /// The moves that Redo would make again, the next one last.
    taken_back: Vec<Played>,
    /// The first game that was won, or else the first that was finished. Playing again cannot lose it.
    best: Option<Finished>,
    /// The games that each side won before this one.
    earlier_wins: [u32; 2],
    help: HelpUsed,
    is_looking_inside: bool,
    /// Whether the computer waits to be told to start, so that the position can first be studied.
    is_held: bool,
    /// Whether play can go round in a cycle. `None` until the solver has seen the start.
    has_cycles: Option<bool>,
    turn: ThisTurn,
    /// Seeds the computer's choices. It changes from game to game.
    seed: u64,
    /// Counts the changes to the game, so that a view can tell when to start afresh.
    revision: u64,
    debounce: Debounce,
}

impl Match {
    pub(crate) fn new(start: &Position, terms: Terms) -> Self {
        Self {
            opponent: terms.opponent.unwrap_or(Opponent::Random),
            seat: terms.seat.unwrap_or_default(),
            is_held: terms.seat == Some(Seat::Second),
            terms,
            game: Game::new(start),
            taken_back: Vec::new(),
            best: None,
            earlier_wins: [0; 2],
            help: HelpUsed::default(),
            is_looking_inside: false,
            has_cycles: None,
            turn: ThisTurn::default(),
            seed: 0,
            revision: 0,
            debounce: Debounce::default(),
        }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn start(&self) -> &Position {
        self.game.after(0)
    }

    pub(crate) fn now(&self) -> &Position {
        self.game.now()
    }

    pub(crate) fn moves_made(&self) -> usize {
        self.game.moves().len()
    }

    pub(crate) fn opponent(&self) -> Opponent {
        self.opponent
    }

    pub(crate) fn seat(&self) -> Seat {
        self.seat
    }

    pub(crate) fn insight(&self) -> Insight {
        self.terms.insight
    }

    pub(crate) fn is_free(&self) -> bool {
        self.terms.opponent.is_none()
    }

    pub(crate) fn can_choose_seat(&self) -> bool {
        self.terms.seat.is_none()
    }

    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    /// It stays the same through one game.
    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn side(&self, seat: Seat) -> Side {
        if seat == self.seat { Side::Near } else { Side::Far }
    }

    pub(crate) fn to_move(&self) -> Side {
        self.side(self.game.to_move())
    }

    pub(crate) fn is_person(&self, side: Side) -> bool {
        self.opponent == Opponent::Friend || side == Side::Near
    }

    pub(crate) fn is_over(&self) -> bool {
        self.game.is_over()
    }

    pub(crate) fn winner(&self) -> Option<Side> {
        self.game.winner().map(|seat| self.side(seat))
    }

    fn is_won_by_a_person(&self, game: &Game, seat: Seat) -> bool {
        game.winner().is_some_and(|winner| winner == seat || self.opponent == Opponent::Friend)
    }

    /// Whether a person has won the game on the table.
    pub(crate) fn is_won(&self) -> bool {
        self.is_won_by_a_person(&self.game, self.seat)
    }

    /// Whether a person won the best game so far. `None` if none has been finished.
    pub(crate) fn best_result(&self) -> Option<bool> {
        match &self.best {
            Some(best) => Some(self.is_won_by_a_person(&best.game, best.seat)),
            // A start with no move is over before anyone has done anything.
            None => (self.is_ready() && self.is_over()).then(|| self.is_won()),
        }
    }

    /// Whether what its terms ask has been done, in any of its games.
    pub(crate) fn is_done(&self) -> bool {
        self.best_result().is_some_and(|has_won| has_won || !self.terms.must_win)
    }

    /// The games that each side has won. A game with no move in it counts for nobody.
    pub(crate) fn score(&self) -> [u32; 2] {
        let mut score = self.earlier_wins;
        if self.moves_made() > 0
            && let Some(winner) = self.winner()
        {
            score[winner as usize] = score[winner as usize].saturating_add(1);
        }
        score
    }

    /// Whether the player lost to the computer with no chance at all, from a seat that they could change.
    pub(crate) fn was_hopeless(&self, review: &Review) -> bool {
        let has_lost = self.moves_made() > 0 && self.winner().is_some() && !self.is_won();
        has_lost && self.can_choose_seat() && review.turning_point().is_none()
    }

    pub(crate) fn was_helped(&self) -> bool {
        self.help.is_decisive()
    }

    /// What the game on the table earns, if it has been won.
    pub(crate) fn stars(&self) -> Option<u8> {
        self.is_won().then(|| self.help.stars())
    }

    /// Whether the game on the table is the learner's first win over this opponent at this game.
    pub(crate) fn is_first_win(&self) -> bool {
        self.turn.win == Win::FirstOfItsKind
    }

    /// What a win that has just happened adds to the progress of `learner`. It is given only once.
    pub(crate) fn claim(&mut self, learner: &Learner) -> Option<Change> {
        if self.turn.win != Win::Unclaimed {
            return None;
        }
        self.turn.win = Win::None;
        if let Some(puzzle) = &self.terms.puzzle {
            return Some(Change::Solved { puzzle: puzzle.clone(), stars: self.help.stars() });
        }
        let climbs = self.is_free() && self.opponent != Opponent::Friend && !self.was_helped();
        if !climbs || learner.has_beaten(self.start(), self.opponent) {
            return None;
        }
        self.turn.win = Win::FirstOfItsKind;
        Some(Change::beat(self.start(), self.opponent))
    }
}
