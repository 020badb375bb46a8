//! The models of `teach` under seeded random events. What is shown, stored and marked must agree.

mod attempts;
mod decks;
mod matches;
mod readings;
mod rounds;
mod versions;

use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::AllMoves;
use crate::analysis::{Consults, Cover, Question, Source};
use crate::game::{Outcome, Played};
use crate::solve::Solver;
use crate::teach::{
    Attempt, AttemptEvent, Dice, Entries, Entry, Input, Keystroke, Match, MatchEvent, Seat,
};

/// A solver that is often not ready yet, as the window's is when it must use its worker.
struct Slow<'a> {
    solver: &'a mut Solver,
    dice: &'a mut Dice,
}

impl Source for Slow<'_> {
    type Error = ();

    fn answer<Q: Question>(&mut self, question: Q) -> Result<Arc<Q::Answer>, ()> {
        if self.dice.one_in(4) { Err(()) } else { Ok(self.solver.answer(question).unwrap()) }
    }
}

fn consult(model: &mut impl Consults, solver: &mut Solver) {
    model.consult(solver, &Cover::OFF).unwrap();
}

fn through_a_file<T: Serialize + DeserializeOwned>(saved: &T) -> T {
    serde_json::from_str(&serde_json::to_string(saved).unwrap()).unwrap()
}

/// What enters all of an answer, or the next box of it.
fn entering(attempt: &Attempt, answer: &Entries) -> Vec<AttemptEvent> {
    let form = attempt.form().unwrap();
    let mut events = Vec::new();
    for number in form.boxes() {
        let keys = match answer.get(number) {
            Some(Entry::Outcome(outcome)) => vec![Keystroke::Label(*outcome)],
            Some(entry) => {
                let digits = entry
                    .to_string()
                    .bytes()
                    .map(|digit| Keystroke::Digit((digit - b'0').into()))
                    .collect();
                let is_long = form.blanks[number].input == Input::Number;
                [digits, Vec::from_iter(is_long.then_some(Keystroke::Enter))].concat()
            }
            None => continue,
        };
        if attempt.entries().get(number) != answer.get(number) {
            events.extend([AttemptEvent::ChooseBox(number), AttemptEvent::Keys(keys)]);
        }
    }
    for (number, _) in form.fields() {
        events.push(AttemptEvent::Fill(
            number,
            answer.get(number).cloned().unwrap_or(Entry::Moves(Vec::new())),
        ));
    }
    events.push(AttemptEvent::Consider(None));
    events
}

/// Anything that a learner might do, of which a fair share leads to the `right` answer.
fn events_of_an_attempt(attempt: &Attempt, right: &Entries, dice: &mut Dice) -> Vec<AttemptEvent> {
    let Some(form) = attempt.form() else { return vec![AttemptEvent::Check] };
    let any_blank = dice.roll(0..=form.blanks.len() as u64) as usize;
    let any_move = form.list_of_moves().and_then(|(_, position)| {
        let moves: Vec<_> = position.all_moves().collect();
        (!moves.is_empty()).then(|| dice.pick(&moves))
    });
    let outcome = dice.pick(&[Outcome::P, Outcome::N, Outcome::D]);
    let keys = [
        Keystroke::Digit(dice.roll(0..=3)),
        Keystroke::Label(outcome),
        Keystroke::Erase,
        Keystroke::Enter,
    ];

    vec![match dice.roll(0..=13) {
        0..=1 => return [entering(attempt, right), vec![AttemptEvent::Check]].concat(),
        2 => AttemptEvent::Fill(any_blank, Entry::text(dice.pick(&["", "0", "3", "x", "n = 1"]))),
        3 => AttemptEvent::Fill(any_blank, Entry::Outcome(outcome)),
        4 if let Some(mv) = any_move => AttemptEvent::Toggle(mv),
        5 => AttemptEvent::Consider(any_move),
        6 => AttemptEvent::ChooseBox(any_blank),
        7..=9 => AttemptEvent::Keys(vec![dice.pick(&keys), dice.pick(&keys)]),
        10 => AttemptEvent::Hint,
        11 => AttemptEvent::ShowSolution(dice.one_in(2)),
        _ => AttemptEvent::Check,
    }]
}

/// Mostly moves, and good ones often enough for games to be won.
fn event_of_a_match(game: &Match, solver: &mut Solver, dice: &mut Dice) -> MatchEvent {
    let winning = solver.solve(game.now()).unwrap().winning_moves;
    let moves = if winning.is_empty() || dice.one_in(5) {
        game.now().all_moves().collect()
    } else {
        winning
    };
    match dice.roll(0..=19) {
        0 => MatchEvent::Hint,
        1 => MatchEvent::TakeBack,
        2 => MatchEvent::Redo,
        3 => dice.pick(&[
            MatchEvent::Restart,
            MatchEvent::RestartAs(Seat::Second),
            MatchEvent::Rewind(1),
        ]),
        4 => MatchEvent::HandOver,
        5 => MatchEvent::LookInside(dice.one_in(4)),
        _ if game.is_thinking() => MatchEvent::ComputerMoves,
        _ if moves.is_empty() => MatchEvent::Restart,
        _ => MatchEvent::Move(Played::new(game.now(), dice.pick(&moves))),
    }
}
