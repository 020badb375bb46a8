//! A game to play from the page's position.

use super::{Activity, Category, PageKind, Read, Setting};
use crate::game::Position;
use crate::solve::{Solved, Solver};
use crate::teach::lesson::Page;
use crate::teach::lesson::keys::Start;
use crate::teach::lesson::keys::{PageKeys, key, plain};
use crate::teach::{Opponent, Seat, Task, Terms};

pub(super) static CATEGORY: Category = Category {
    name: "Game",
    purpose: "To play",
    sets_a_task: true,
    choices: |_| {
        vec![Activity::new(GamePage { seat: None, opponent: Opponent::Perfect, must_win: false })]
    },
    read,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct GamePage {
    /// Without a seat, the learner chooses one.
    pub(crate) seat: Option<Seat>,
    pub(crate) opponent: Opponent,
    pub(crate) must_win: bool,
}

fn read(keys: &PageKeys, _: &Position) -> Read {
    let seat = match plain(&keys.play) {
        Some(Start::First) => Some(Seat::First),
        Some(Start::Second) => Some(Seat::Second),
        Some(Start::Either) => None,
        None => return Ok(None),
    };
    let opponent = plain(&keys.opponent).unwrap_or_default();
    Ok(Some(Activity::new(GamePage {
        seat,
        opponent,
        must_win: plain(&keys.win).unwrap_or(false),
    })))
}

fn seat_label(seat: Option<Seat>) -> String {
    match seat {
        None => "Choose who starts".into(),
        Some(Seat::First) => "Go first".into(),
        Some(Seat::Second) => "Go second".into(),
    }
}

impl PageKind for GamePage {
    fn category(&self) -> &'static Category {
        &CATEGORY
    }

    fn title(&self) -> String {
        "Play".into()
    }

    fn write(&self, keys: &mut PageKeys) {
        keys.play = key(match self.seat {
            Some(Seat::First) => Start::First,
            Some(Seat::Second) => Start::Second,
            None => Start::Either,
        });
        keys.opponent = key(self.opponent);
        keys.win = key(self.must_win.then_some(true));
    }

    fn settings(&self) -> Vec<Setting> {
        let opponents = Opponent::LADDER.into_iter().chain([Opponent::Friend]);
        let against = |opponent: Opponent| format!("Against: {}", opponent.name());
        let seats = [None, Some(Seat::First), Some(Seat::Second)];
        let toggled = Activity::new(Self { must_win: !self.must_win, ..*self });
        vec![
            Setting::menu("Opponent", self.opponent, opponents, against, |opponent| Self {
                opponent,
                ..*self
            }),
            Setting::menu("Who starts", self.seat, seats, seat_label, |seat| Self {
                seat,
                ..*self
            }),
            Setting::Switch { name: "Must be won", is_on: self.must_win, toggled },
        ]
    }

    fn fault(&self, position: &Position, solver: &mut Solver) -> Solved<Option<String>> {
        let Self { seat: Some(seat), opponent: Opponent::Perfect, must_win: true } = *self else {
            return Ok(None);
        };
        let winner = Seat::First.winner(solver.judge(position)?.outcome());
        Ok((winner != Some(seat))
            .then(|| "This game cannot be won from that seat against perfect play.".into()))
    }

    fn task(&self, page: &Page) -> Option<Task> {
        let terms = Terms {
            seat: self.seat,
            opponent: Some(self.opponent),
            must_win: self.must_win,
            ..Terms::FREE
        };
        Some(Task::Play(page.position.clone(), terms))
    }

    fn question_key(&self, position: &str) -> Option<String> {
        Some(format!("play {position}"))
    }

    fn is_live(&self) -> bool {
        true
    }
}
