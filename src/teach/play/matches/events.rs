//! What can be done in a match, and when.

use super::{Finished, HelpUsed, Insight, Match, SecretStage, Side, ThisTurn, Win};
use crate::game::{Move, Played, Position};
use crate::teach::{Game, HINTS, Opponent, Seat, Turn};

/// The most losing moves that are handed back in one game. The next stands, so guessing cannot win.
const HANDED_BACK: u8 = 2;

/// One that is not allowed as things stand is ignored.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum MatchEvent {
    /// A person's.
    Move(Played),
    /// The computer makes the move that it has chosen.
    ComputerMoves,
    /// Lets the other player make the first move.
    HandOver,
    Hint,
    LookInside(bool),
    /// Takes back a person's move, with any reply to it.
    TakeBack,
    Redo,
    /// Takes back all but so many moves. The game that ended still counts.
    Rewind(usize),
    /// Friends take it in turns to start. Against the computer, the player may choose again.
    Restart,
    RestartAs(Seat),
    TakeOn(Opponent),
    /// The position has been changed elsewhere.
    StartFrom(Position),
    Secret(SecretStage),
}

/// What Undo and Redo, or a clicker, do to a game.
impl From<Turn> for MatchEvent {
    fn from(turn: Turn) -> Self {
        match turn {
            Turn::Back => Self::TakeBack,
            Turn::Next => Self::Redo,
        }
    }
}

impl MatchEvent {
    /// Whether it would do harm as the second half of a double click.
    fn needs_thought(&self) -> bool {
        matches!(
            self,
            Self::Move(_) | Self::Hint | Self::HandOver | Self::Restart | Self::RestartAs(_)
        )
    }
}

impl Match {
    /// `now` is the time in seconds.
    pub(crate) fn apply(&mut self, event: MatchEvent, now: f64) {
        if !self.allows(&event) || (event.needs_thought() && !self.debounce.admits(now)) {
            return;
        }
        match event {
            MatchEvent::Move(played) => self.try_move(played),
            MatchEvent::ComputerMoves => {
                if let Some(played) = self.computer_move() {
                    self.play(played);
                }
            }
            MatchEvent::HandOver => self.hand_over(),
            MatchEvent::Hint => {
                self.turn.hints += 1;
                self.help.hints = self.help.hints.max(self.turn.hints);
            }
            MatchEvent::LookInside(is_looking) => {
                self.is_looking_inside = is_looking;
                self.help.looked_inside |= is_looking;
            }
            MatchEvent::TakeBack => self.take_back_to(self.last_move_of_a_person().unwrap_or(0)),
            MatchEvent::Redo => self.redo(),
            MatchEvent::Rewind(moves) => {
                self.earlier_wins = self.score();
                self.take_back_to(moves);
                // Made again, those moves would score the same game twice.
                self.taken_back.clear();
            }
            MatchEvent::Restart => self.restart(self.start().clone(), self.next_seat(), now),
            MatchEvent::RestartAs(seat) => self.restart(self.start().clone(), seat, now),
            MatchEvent::TakeOn(opponent) => {
                self.restart(self.start().clone(), Seat::First, now);
                self.opponent = opponent;
                self.earlier_wins = [0; 2];
                self.best = None;
            }
            MatchEvent::StartFrom(start) => self.start_from(start, now),
            MatchEvent::Secret(stage) => self.turn.secret = stage,
        }
    }

    /// A view greys out the button for whatever this refuses.
    pub(crate) fn allows(&self, event: &MatchEvent) -> bool {
        match event {
            MatchEvent::Move(played) => self.awaits_a_person() && self.now().allows(&played.mv),
            MatchEvent::ComputerMoves => self.turn.computer_move.is_some(),
            MatchEvent::HandOver => {
                self.is_held() || (self.can_choose_seat() && self.moves_made() == 0)
            }
            MatchEvent::Hint => self.turn.hints < HINTS && self.is_persons_turn(),
            MatchEvent::LookInside(_) => self.insight() != Insight::None,
            MatchEvent::TakeBack => self.last_move_of_a_person().is_some(),
            MatchEvent::Redo => !self.taken_back.is_empty(),
            MatchEvent::Rewind(moves) => *moves < self.moves_made(),
            MatchEvent::Restart => self.moves_made() > 0,
            MatchEvent::RestartAs(_) => self.can_choose_seat(),
            MatchEvent::TakeOn(_) => self.is_free(),
            MatchEvent::StartFrom(start) => self.is_free() && start != self.start(),
            MatchEvent::Secret(_) => self.is_ready() && self.is_over(),
        }
    }

    fn is_persons_turn(&self) -> bool {
        self.is_ready() && !self.is_over() && self.is_person(self.to_move())
    }

    /// Whether a person may move now.
    pub(crate) fn awaits_a_person(&self) -> bool {
        self.turn.solution.is_some() && self.is_persons_turn()
    }

    /// Whether the computer is waiting to be told to start.
    pub(crate) fn is_held(&self) -> bool {
        self.is_held && self.moves_made() == 0 && !self.is_person(self.to_move())
    }

    fn last_move_of_a_person(&self) -> Option<usize> {
        (0..self.moves_made()).rfind(|&index| self.is_person(self.side(Seat::after(index))))
    }

    fn next_turn(&mut self) {
        self.turn = ThisTurn::default();
        self.revision += 1;
    }

    fn hand_over(&mut self) {
        if self.is_held() {
            self.is_held = false;
        } else {
            self.seat = self.seat.other();
        }
        self.taken_back.clear();
        self.next_turn();
    }

    fn try_move(&mut self, played: Played) {
        let Some(why) = self.objection_to(&played.mv) else {
            return self.play(played);
        };
        self.help.handed_back += 1;
        self.turn.refusal = Some(why);
        self.revision += 1;
    }

    /// Why a coach hands a move back, if it is none of those that win.
    fn objection_to(&self, mv: &Move) -> Option<String> {
        let winning = &self.turn.solution.as_ref()?.winning_moves;
        let throws_the_game = !winning.is_empty() && !winning.iter().any(|other| other.is_like(mv));
        if !self.terms.is_coached || !throws_the_game || self.help.handed_back >= HANDED_BACK {
            return None;
        }

        let mut why = format!("“{}” does not leave a nim-sum of 0.", self.now().label(mv));
        let part = &self.now().parts()[mv.part];
        if part.size().is_some() && !part.rules.value_is_size() {
            why += " A size is not a value: look up what that leaves in its table.";
        }
        if self.help.handed_back + 1 == HANDED_BACK {
            why += " Your next move will stand.";
        }
        Some(why)
    }

    fn play(&mut self, played: Played) {
        self.taken_back.clear();
        self.game.play(played);
        self.next_turn();
        if self.winner() == Some(Side::Near) {
            self.turn.win = Win::Unclaimed;
        }
        self.keep_if_best();
    }

    pub(super) fn keep_if_best(&mut self) {
        if self.moves_made() == 0 || !self.is_over() {
            return;
        }
        let is_better = self
            .best
            .as_ref()
            .is_none_or(|best| self.is_won() && !self.is_won_by_a_person(&best.game, best.seat));
        if is_better {
            self.best = Some(Finished { game: self.game.clone(), seat: self.seat });
        }
    }

    fn take_back_to(&mut self, moves: usize) {
        self.taken_back.extend(self.game.moves()[moves..].iter().rev().cloned());
        self.game.rewind(moves);
        self.help.took_back = true;
        self.next_turn();
    }

    /// Makes a person's move again, with any reply to it.
    fn redo(&mut self) {
        while let Some(played) = self.taken_back.pop() {
            self.game.play(played);
            if self.is_person(self.to_move()) {
                break;
            }
        }
        self.next_turn();
    }

    fn next_seat(&self) -> Seat {
        match (self.terms.seat, self.opponent) {
            (Some(seat), _) => seat,
            (None, Opponent::Friend) if self.moves_made() > 0 && self.is_over() => {
                self.seat.other()
            }
            (None, Opponent::Friend) => self.seat,
            (None, _) => Seat::First,
        }
    }

    fn restart(&mut self, start: Position, seat: Seat, now: f64) {
        self.earlier_wins = self.score();
        self.game = Game::new(&start);
        self.seat = seat;
        self.taken_back.clear();
        // Each go at a puzzle starts with all three stars to be had.
        self.is_looking_inside &= self.terms.puzzle.is_none();
        self.help = HelpUsed { looked_inside: self.is_looking_inside, ..HelpUsed::default() };
        // When someone clicks is as good as a throw of the dice.
        self.seed = self.seed.wrapping_add(1 + (now * 1000.0) as u64);
        self.next_turn();
    }

    fn start_from(&mut self, start: Position, now: f64) {
        let is_same_game = self.start().rules().eq(start.rules());
        self.is_looking_inside &= is_same_game;
        self.restart(start, self.next_seat(), now);
        self.best = None;
        self.has_cycles = None;
        if !is_same_game {
            self.earlier_wins = [0; 2];
        }
    }
}
