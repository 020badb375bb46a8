//! Staircase Nim: move any number of coins down one step.

use itertools::Itertools;
use kurbo::{Point, Rect, Size};

use super::clauses::Board;
use super::props::{disguised_piles, stack};
use crate::figure::{Ink, Rich};
use crate::game::{
    Budget, Canvas, Citation, Disguise, FoundMoves, Gesture, Kind, MoveWords, Moves, Nimber, Place,
    RuleBoard, RuleNotation, RuleStates, RuleWords, Rules, Ruleset, State, Theorem, unfailing,
};
use crate::syntax::MAX_PILE;

/// A state is the coins on steps 1, 2, 3, …, so the odd steps are the even slots.
struct Staircase;

pub(super) fn staircase() -> Rules {
    Rules::new(Staircase)
}

fn lowered(steps: &State, slot: usize, coins: u64) -> State {
    let lifted = steps.with(slot, steps[slot] - coins);
    if slot == 0 { lifted } else { lifted.with(slot - 1, steps[slot - 1] + coins) }
}

impl Ruleset for Staircase {
    fn moves<'a>(&'a self, steps: &'a State, _: &'a Budget) -> FoundMoves<'a> {
        unfailing((0..steps.len()).flat_map(move |slot| {
            (1..=steps[slot]).map(move |coins| lowered(steps, slot, coins).alone())
        }))
    }

    fn kind(&self) -> Kind {
        Kind::Board
    }

    fn theorem(&self) -> Option<&dyn Theorem> {
        Some(self)
    }

    fn checked(&self, steps: &[u64]) -> Result<State, String> {
        match steps.iter().map(|&coins| u128::from(coins)).sum::<u128>() <= MAX_PILE.into() {
            true => Ok(steps.iter().copied().collect()),
            false => {
                Err("These coins could all meet on one step, so together they may not pass the \
                 limit of 10^18."
                    .into())
            }
        }
    }
}

impl RuleNotation for Staircase {
    fn clauses(&self, numbers: usize) -> Option<String> {
        let board = Board::of(numbers)?;
        let below = |step: usize| {
            step.checked_sub(1).map(|below| (below, format!("{} + k", board.name(below))))
        };
        Some(
            (0..numbers)
                .map(|step| board.moving(below(step).into_iter().chain([board.lowered(step)])))
                .join("; "),
        )
    }

    fn notation(&self) -> String {
        "staircase".into()
    }
}

impl RuleWords for Staircase {
    fn title(&self) -> String {
        "Staircase".into()
    }

    fn in_words(&self) -> String {
        "Move one or more coins from one step to the step below. Coins on the floor are out of play.".into()
    }

    fn describe(&self, from: &State, leaves: &[State], _: &str) -> MoveWords {
        let slot = (0..from.len()).position(|slot| leaves[0][slot] < from[slot]).unwrap_or(0);
        let below = if slot == 0 { "the floor".into() } else { format!("step {slot}") };
        MoveWords::new(
            format!("Move {} from step {}", from[slot] - leaves[0][slot], slot + 1),
            format!(" down to {below}"),
        )
    }
}

impl RuleStates for Staircase {
    fn dial(&self, slot: usize) -> Option<String> {
        Some(format!("step {}", slot + 1))
    }
}

impl RuleBoard for Staircase {
    fn gesture(&self, steps: &State, places: &[Place]) -> Option<Gesture> {
        let (slot, coins) = (places[0][0] as usize, places.len() as u64);
        (places.iter().all_equal() && coins <= steps[slot])
            .then(|| Gesture::so_far(lowered(steps, slot, coins), coins < steps[slot]))
    }

    fn least_room(&self, steps: &State) -> Size {
        Size::new((steps.len().min(60) as f64 * 26.0 + 60.0).max(240.0), 150.0)
    }

    fn draw(&self, steps: &State, canvas: &mut Canvas<'_>) {
        canvas.hint = "Choose + to add a coin or a step, or a stack to take a coin off.";
        canvas.play_hint = "Choose a stack once for each coin to move down, and then Done.";
        let (room, edge) = (canvas.room(), if canvas.is_thumbnail { 0.0 } else { 18.0 });
        let shown = steps.len().min(((room.width / 26.0) as usize).saturating_sub(2).max(4));
        let places = shown as f64 + if canvas.is_thumbnail { 0.4 } else { 2.0 };
        let tread = (room.width / places).min(room.height * 0.3).min(canvas.largest(84.0)).floor();
        let rise = (room.height * 0.55 / places).min(tread * 0.6);
        let (left, floor) = (
            canvas.centred(tread * places, 0.0).x + tread * (places - shown as f64) / 2.0,
            (room.height - edge - 2.0).min(room.height / 2.0 + rise * places / 2.0 + tread * 0.8),
        );
        let step = |slot: usize| {
            Rect::new(
                left + slot as f64 * tread,
                floor - (slot + 1) as f64 * rise,
                left + (slot + 1) as f64 * tread,
                floor,
            )
        };
        let headroom = (floor - shown as f64 * rise - 2.6 * edge).max(8.0);

        canvas.figure.line(
            (left - tread.min(left), floor),
            (step(shown).x0, floor),
            Ink::WoodShade.pen(2.5),
        );
        canvas.note((left - tread / 2.0, floor + 11.0), "floor", Ink::Quiet);
        let fallen =
            canvas.start.map_or(0, |start| start.iter().sum::<u64>() - steps.iter().sum::<u64>());
        stack(
            canvas,
            Point::new(left - tread / 2.0, floor - 1.0),
            tread * 0.6,
            fallen,
            headroom + rise,
            0,
        );
        let mut tops = vec![Point::new(left - tread / 2.0, floor - 4.0)];
        for (slot, &coins) in steps.iter().enumerate().take(shown) {
            let (rect, number) = (step(slot), slot + 1);
            let middle = rect.center().x;
            canvas.figure.tile(
                rect,
                0.0,
                Some(match slot % 2 {
                    0 if canvas.shows_values => Ink::AccentWash,
                    _ => Ink::LightSquare,
                }),
                None,
            );
            canvas.figure.line(
                (rect.x0, rect.y0),
                (rect.x1, rect.y0),
                Ink::WoodShade.pen((tread * 0.06).max(1.5)),
            );
            canvas.note((middle, floor + 11.0), number, Ink::Quiet);
            let pile = stack(
                canvas,
                Point::new(middle, rect.y0 - 1.0),
                tread * 0.6,
                coins,
                headroom,
                number as u64,
            );
            if coins > 0 {
                canvas.place(pile.union(rect).inset(-2.0), 4.0, [slot as u64, 0], || {
                    format!("Step {number}, which has {coins}")
                });
                canvas.edit(
                    pile,
                    4.0,
                    steps.with(slot, coins - 1),
                    format!("Take a coin off step {number}, which has {coins}"),
                );
            }
            if let Ok(more) = self.checked(&steps.with(slot, coins + 1)) {
                canvas.offer(
                    Rect::from_center_size((middle, pile.y0 - 14.0), (20.0, 20.0)),
                    10.0,
                    "+",
                    more,
                    format!("Put a coin on step {number}"),
                );
            }
            tops.push(Point::new(middle, pile.y0 - 2.0));
        }

        let button = |line: f64| {
            Rect::from_origin_size((step(shown).x0 + 6.0, floor - line * 26.0), (22.0, 22.0))
        };
        if shown < steps.len() {
            canvas.note(button(3.0).center(), "…", Ink::Text);
        }
        canvas.offer(
            button(2.0),
            6.0,
            "+",
            steps.iter().copied().chain([0]).collect(),
            "One more step".into(),
        );
        if let Some((_, fewer)) = steps.split_last() {
            canvas.offer(
                button(1.0),
                6.0,
                "−",
                fewer.iter().copied().collect(),
                "One step fewer".into(),
            );
        }
        let is_move = |after: &State, slot: usize| {
            steps[slot] > after[slot] && lowered(steps, slot, steps[slot] - after[slot]) == *after
        };
        let after = canvas.after.filter(|after| after.len() == steps.len());
        if let Some(slot) = after.and_then(|after| (0..shown).find(|&slot| is_move(after, slot))) {
            canvas.hop(tops[slot + 1], tops[slot], 22.0);
        }
    }
}

impl Theorem for Staircase {
    fn citation(&self) -> Citation {
        Citation::proved("Nim in disguise")
    }

    fn value(&self, steps: &State) -> Option<Nimber> {
        Some(steps.iter().step_by(2).copied().map(Nimber).sum())
    }

    fn moves_to<'a>(&'a self, steps: &'a State, target: Nimber) -> Option<Moves<'a>> {
        let change = (self.value(steps)? ^ target).0;
        let fixing = move |slot: usize| match (steps[slot], steps[slot] ^ change) {
            (has, wants) if wants < has => Some(lowered(steps, slot, has - wants)),
            (has, wants) => (1..=*steps.get(slot + 1)?)
                .contains(&(wants - has))
                .then(|| lowered(steps, slot + 1, wants - has)),
        };
        Some(Box::new((0..steps.len()).step_by(2).filter_map(fixing).map(State::alone)))
    }

    fn disguise(&self, steps: &State) -> Option<Disguise> {
        Some(Disguise {
            piles: steps.iter().step_by(2).copied().collect(),
            mapping: "Read the coins on steps 1, 3, 5, … as Nim piles, and ignore the even steps.",
            shrinking: "Any number of coins can go down from an odd step. They land on an even \
                 step or the floor, where they do not count.",
            moving: "A move from an odd step makes its pile smaller. A move from an even step \
                 makes the pile below it larger. No other pile changes.",
            undoing: Some(
                "Move the same coins on down, to an even step or the floor, where they do not count.",
            ),
            ending: "Add up the heights of all the coins. Every move lowers that total, and it cannot go below 0.",
        })
    }

    fn statement(&self) -> Rich {
        "The coins on steps 1, 3, 5, … are Nim piles.".into()
    }

    fn working(&self, steps: &State) -> Vec<Rich> {
        let why = "Every move changes exactly one of them, and each can shrink to any smaller size. A \
             move that adds to one is no help: the other player moves those coins on down. \
             Coins only ever go down, so play still ends.";
        vec![
            self.statement(),
            why.into(),
            disguised_piles(&steps.iter().step_by(2).copied().collect_vec()),
        ]
    }
}
