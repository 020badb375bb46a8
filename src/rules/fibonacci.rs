//! Fibonacci Nim: take at most twice what the other player just took.

use itertools::Itertools;
use kurbo::Rect;

use super::props::CounterRow;
use crate::figure::{Ink, Rich, rich, words};
use crate::game::{
    Budget, Canvas, Citation, FoundMoves, Gesture, Kind, MoveWords, Moves, Nimber, Piece, Place,
    Recurrence, RuleBoard, RuleNotation, RuleStates, RuleWords, Rules, Ruleset, State, Theorem,
    unfailing,
};
use crate::solve::MAX_SIDE;
use crate::syntax::NamedSet;

/// A state is the pile, and the most that may be taken from it.
struct Fibonacci;

pub(crate) fn fibonacci() -> Rules {
    Rules::new(Fibonacci)
}

fn state(pile: u64, limit: u64) -> State {
    State::from_iter([pile, limit.min(pile)])
}

/// `n` as a sum of Fibonacci numbers, no two of them neighbours, from the largest down.
pub(crate) fn zeckendorf(mut n: u64) -> Vec<u64> {
    let mut terms = NamedSet::Fibonacci.members().take_while(|&term| term <= n).collect_vec();
    terms.reverse();
    terms.retain(|&term| n.checked_sub(term).map(|rest| n = rest).is_some());
    terms
}

fn is_p(state: &State) -> bool {
    zeckendorf(state[0]).last().is_none_or(|&smallest| state[1] < smallest)
}

/// Raising the limit by one adds one option, so a row is a running mex.
fn rows(side: usize) -> Box<dyn Iterator<Item = Vec<u16>>> {
    let mut table: Vec<Vec<u16>> = Vec::new();
    Box::new((0..side).map(move |pile| {
        let (mut seen, mut mex, mut row) = (vec![false; pile + 2], 0, vec![0]);
        for taken in 1..=pile {
            seen[usize::from(table[pile - taken][(2 * taken).min(pile - taken)])] = true;
            mex += seen[mex..].iter().take_while(|&&seen| seen).count();
            row.push(mex as u16);
        }
        table.push(row.clone());
        row
    }))
}

impl Ruleset for Fibonacci {
    fn moves<'a>(&'a self, from: &'a State, _: &'a Budget) -> FoundMoves<'a> {
        unfailing((1..=from[1]).map(|taken| state(from[0] - taken, 2 * taken).alone()))
    }

    fn allows(&self, from: &State, leaves: &[State]) -> bool {
        let taken = from[0].saturating_sub(leaves[0][0]);
        (1..=from[1]).contains(&taken) && *leaves == [state(from[0] - taken, 2 * taken)]
    }

    fn kind(&self) -> Kind {
        Kind::Board
    }

    fn theorem(&self) -> Option<&dyn Theorem> {
        Some(self)
    }

    fn recurrence(&self) -> Recurrence<'_> {
        Recurrence::Square(rows)
    }

    fn checked(&self, numbers: &[u64]) -> Result<State, String> {
        match *numbers {
            // The opening move may take anything but the whole pile.
            [pile] => Ok(state(pile, pile.saturating_sub(1))),
            [pile, limit] => Ok(state(pile, limit)),
            _ => Err("Expected the pile, and perhaps the most that may be taken, as in fibonacci(31,18).".into()),
        }
    }
}

impl RuleNotation for Fibonacci {
    fn clauses(&self, _: usize) -> Option<String> {
        Some("(a, b) -> (a - k, min(2*k, a - k)) if k <= b; lose if b > a".into())
    }

    fn notation(&self) -> String {
        "fibonacci".into()
    }

    fn shorthand(&self) -> String {
        // Alone, "fibonacci" could also be the set.
        self.title()
    }
}

impl RuleWords for Fibonacci {
    fn title(&self) -> String {
        "Fibonacci Nim".into()
    }

    fn in_words(&self) -> String {
        "Take one or more, up to the limit. The next player's limit is twice what you took.".into()
    }

    fn describe(&self, from: &State, leaves: &[State], _: &str) -> MoveWords {
        MoveWords::new(
            format!("Take {}", from[0] - leaves[0][0]),
            format!(", leaving {} with a limit of {}", leaves[0][0], leaves[0][1]),
        )
    }
}

impl RuleStates for Fibonacci {
    fn dial(&self, slot: usize) -> Option<String> {
        Some(["pile", "limit"][slot].into())
    }
}

impl RuleBoard for Fibonacci {
    fn gesture(&self, from: &State, places: &[Place]) -> Option<Gesture> {
        let &[[0, left]] = places else { return None };
        let taken = from[0] - left;
        (taken <= from[1]).then(|| Gesture::finished(state(left, 2 * taken)))
    }

    fn draw(&self, now: &State, canvas: &mut Canvas<'_>) {
        canvas.hint = "Choose a place to set the pile or the limit. The faint matches are out of reach this turn.";
        canvas.play_hint = "Choose a bright match to take it and all those after it.";
        let (room, (pile, limit)) = (canvas.room(), (now[0], now[1]));
        let height = (room.height / 2.0).min(110.0);
        let area = |line: f64| {
            Rect::from_origin_size(
                (0.0, room.height / 2.0 + (line - 1.0) * height),
                (room.width, height - 4.0),
            )
        };
        let left = canvas.after.map(|after| after[0]);
        let row = CounterRow {
            name: "pile",
            is_named: canvas.is_editable,
            piece: Piece::Match,
            row: 0,
            size: pile,
            left,
            quiet: pile - limit,
            resized: &|pile| Some(state(pile, limit)),
        };
        if canvas.is_thumbnail {
            return row.draw(canvas, room.to_rect(), pile);
        }
        if !canvas.is_editable {
            let [size, most] = [pile, limit].map(|number| words::roughly(number, 7));
            let text = if limit == 0 {
                format!("{size} left")
            } else {
                format!("{size} left: take up to {most}")
            };
            let top = (room.height * 0.2).clamp(22.0, 70.0);
            canvas.figure.label(
                (room.width / 2.0, top / 2.0),
                text,
                Ink::Text.bold((top * 0.4).min(room.width / 18.0).clamp(13.0, 22.0)),
            );
            let planned = pile.max(canvas.start.map_or(0, |start| start[0].min(30)));
            return row.draw(
                canvas,
                Rect::new(0.0, top, room.width, room.height - top / 3.0),
                planned,
            );
        }
        row.draw(canvas, area(0.0), pile);
        let resized = |limit: u64| (limit <= pile).then(|| state(pile, limit));
        CounterRow {
            name: "limit",
            is_named: true,
            piece: Piece::Counter,
            row: 1,
            size: limit,
            left: None,
            quiet: 0,
            resized: &resized,
        }
        .draw(canvas, area(1.0), pile);
    }
}

impl Theorem for Fibonacci {
    fn citation(&self) -> Citation {
        Citation::proved("the Zeckendorf rule")
    }

    fn value(&self, state: &State) -> Option<Nimber> {
        is_p(state).then_some(Nimber::ZERO)
    }

    fn gives_values(&self) -> bool {
        false
    }

    fn moves_to<'a>(&'a self, from: &'a State, target: Nimber) -> Option<Moves<'a>> {
        // A winning take is under half the smallest term that it leaves, so it is the sum's tail.
        let tails = zeckendorf(from[0]).into_iter().rev().scan(0, |tail, term| {
            *tail += term;
            Some(*tail)
        });
        let options = tails
            .take_while(|&taken| taken <= from[1])
            .map(|taken| state(from[0] - taken, 2 * taken));
        (target == Nimber::ZERO)
            .then(|| Box::new(options.filter(is_p).map(State::alone)) as Moves<'_>)
    }

    fn is_small(&self, state: &State) -> bool {
        state[0] < MAX_SIDE
    }

    fn statement(&self) -> Rich {
        "Write the pile as a sum of Fibonacci numbers (1, 2, 3, 5, 8, …), always \
         taking the largest that fits. It is N exactly when the smallest of them may be taken."
            .into()
    }

    fn working(&self, state: &State) -> Vec<Rich> {
        let terms = zeckendorf(state[0]);
        let Some(smallest) = terms.last() else {
            return vec!["The pile is empty, so this is P.".into()];
        };
        let sum = match terms.len() {
            1 => format!("{} is a Fibonacci number itself", state[0]).into(),
            _ => rich![
                state[0],
                " = ",
                Rich::join(words::shortened(terms.iter().copied(), 7), " + ")
            ],
        };
        let (reach, outcome) = if is_p(state) { ("cannot", "P") } else { ("can", "N") };
        vec![
            self.statement(),
            rich![
                "Here ",
                sum,
                format!(
                    ". With a limit of {}, the {smallest} {reach} be taken, so this is {outcome}.",
                    state[1]
                )
            ],
        ]
    }
}
