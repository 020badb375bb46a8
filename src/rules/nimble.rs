//! Nimble: move one coin to any lower square.

use itertools::Itertools;
use kurbo::{Point, Rect, Size, Vec2};

use super::clauses::Board;
use super::props::{
    COINS_RUN_OUT, HOW_TO_SLIDE, disguised_piles, hop_along, moved_coin, stack, strip, strip_room,
};
use crate::figure::Rich;
use crate::game::{
    Budget, Canvas, Citation, Disguise, FoundMoves, Gesture, Kind, MoveWords, Moves, Nimber, Place,
    RuleBoard, RuleNotation, RuleStates, RuleWords, Rules, Ruleset, State, Theorem, unfailing,
};

/// A state is the squares that the coins stand on, in order.
struct Nimble;

pub(super) fn nimble() -> Rules {
    Rules::new(Nimble)
}

fn sorted(squares: impl Iterator<Item = u64>) -> State {
    squares.sorted().collect()
}

/// One coin from each square that has any, since the others make the same moves.
fn distinct(coins: &State) -> impl Iterator<Item = usize> {
    (0..coins.len()).dedup_by(|&a, &b| coins[a] == coins[b])
}

impl Ruleset for Nimble {
    fn moves<'a>(&'a self, coins: &'a State, _: &'a Budget) -> FoundMoves<'a> {
        unfailing(distinct(coins).flat_map(move |coin| {
            (0..coins[coin])
                .rev()
                .map(move |to| sorted(coins.with(coin, to).iter().copied()).alone())
        }))
    }

    fn kind(&self) -> Kind {
        Kind::Board
    }

    fn theorem(&self) -> Option<&dyn Theorem> {
        Some(self)
    }

    fn checked(&self, squares: &[u64]) -> Result<State, String> {
        Ok(sorted(squares.iter().copied()))
    }
}

impl RuleNotation for Nimble {
    fn clauses(&self, numbers: usize) -> Option<String> {
        let board = Board::of(numbers)?;
        Some((0..numbers).map(|coin| board.moving([board.lowered(coin)])).join("; "))
    }

    fn notation(&self) -> String {
        "nimble".into()
    }
}

impl RuleWords for Nimble {
    fn title(&self) -> String {
        "Nimble".into()
    }

    fn in_words(&self) -> String {
        "Move one coin to any lower square. Coins may pass each other and share a square.".into()
    }

    fn describe(&self, from: &State, leaves: &[State], _: &str) -> MoveWords {
        let (from, to) = moved_coin(from, &leaves[0]);
        MoveWords {
            brief: format!("Move {from} to {to}"),
            sentence: format!("Move a coin from square {from} to square {to}"),
        }
    }
}

impl RuleStates for Nimble {
    fn dial(&self, slot: usize) -> Option<String> {
        Some(format!("coin {}", slot + 1))
    }
}

impl RuleBoard for Nimble {
    fn gesture(&self, coins: &State, places: &[Place]) -> Option<Gesture> {
        let coin = coins.iter().position(|&square| square > 0 && square == places[0][0])?;
        match *places {
            [_] => Some(Gesture::BEGUN),
            [[from, _], [to, _]] if to < from => {
                Some(Gesture::finished(sorted(coins.with(coin, to).iter().copied())))
            }
            _ => None,
        }
    }

    fn least_room(&self, coins: &State) -> Size {
        strip_room(coins)
    }

    fn draw(&self, coins: &State, canvas: &mut Canvas<'_>) {
        canvas.hint = "Choose + to put a coin on a square, or a coin to take it off.";
        canvas.play_hint = HOW_TO_SLIDE;
        let squares = strip(canvas, 0, coins, if canvas.is_thumbnail { 0.0 } else { 0.8 });
        for &(square, rect) in &squares {
            let (side, middle) = (rect.width(), rect.center().x);
            let count = coins.iter().filter(|&&coin| coin == square).count() as u64;
            let pile = stack(
                canvas,
                Point::new(middle, rect.y1 - side * 0.08),
                side * 0.8,
                count,
                side * 1.2,
                square,
            );
            if let Some(coin) = coins.iter().position(|&coin| coin == square) {
                let fewer = coins
                    .iter()
                    .enumerate()
                    .filter(|&(index, _)| index != coin)
                    .map(|(_, &at)| at)
                    .collect();
                canvas.edit(
                    rect,
                    side * 0.12,
                    fewer,
                    format!("Take a coin off square {square}, which has {count}"),
                );
            }
            let size = (side * 0.7).min(22.0);
            let plus = Rect::from_center_size(
                (middle, pile.y0.min(rect.y0) - size * 0.5 - 6.0),
                (size, size),
            );
            canvas.offer(
                plus,
                size / 2.0,
                "+",
                sorted(coins.iter().copied().chain([square])),
                format!("Put a coin on square {square}"),
            );
        }
        // The arrow goes over the buttons.
        let above: Vec<_> = squares
            .iter()
            .map(|&(square, rect)| {
                (square, rect - Vec2::new(0.0, if canvas.is_editable { 28.0 } else { 2.0 }))
            })
            .collect();
        hop_along(canvas, &above, coins);
    }
}

impl Theorem for Nimble {
    fn citation(&self) -> Citation {
        Citation::proved("Nim in disguise")
    }

    fn value(&self, coins: &State) -> Option<Nimber> {
        Some(coins.iter().copied().map(Nimber).sum())
    }

    fn moves_to<'a>(&'a self, coins: &'a State, target: Nimber) -> Option<Moves<'a>> {
        let change = (self.value(coins)? ^ target).0;
        let movable = distinct(coins).filter(move |&coin| coins[coin] ^ change < coins[coin]);
        Some(Box::new(movable.map(move |coin| {
            sorted(coins.with(coin, coins[coin] ^ change).iter().copied()).alone()
        })))
    }

    fn disguise(&self, coins: &State) -> Option<Disguise> {
        Some(Disguise {
            piles: coins.to_vec(),
            mapping: "Read each coin as a Nim pile. Its size is the number of the coin's square.",
            shrinking: "A coin may move to any lower square, so its pile can be made any smaller size.",
            moving: "A move takes one coin to a lower square. That makes one pile smaller, and changes no other.",
            undoing: None,
            ending: COINS_RUN_OUT,
        })
    }

    fn statement(&self) -> Rich {
        "A coin on square n is a Nim pile of n: moving it down is taking counters.".into()
    }

    fn working(&self, coins: &State) -> Vec<Rich> {
        vec![self.statement(), disguised_piles(coins)]
    }
}
