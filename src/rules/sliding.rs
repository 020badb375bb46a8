//! Sliding coins: slide one coin left, without passing or sharing.

use itertools::Itertools;
use kurbo::Size;

use super::clauses::Board;
use super::props::{
    COINS_RUN_OUT, HOW_TO_SLIDE, disguised_piles, hop_along, moved_coin, strip, strip_room,
};
use crate::figure::{Ink, Rich, Thing, rich, words};
use crate::game::{
    Budget, Canvas, Citation, Disguise, FoundMoves, Gesture, Kind, MoveWords, Moves, Nimber, Place,
    RuleBoard, RuleNotation, RuleStates, RuleWords, Rules, Ruleset, State, Theorem, coin,
    unfailing,
};

/// A state is the squares that the coins stand on, in order.
struct Sliding;

pub(super) fn sliding() -> Rules {
    Rules::new(Sliding)
}

/// The empty squares just left of a coin.
fn gap(coins: &State, coin: usize) -> u64 {
    coins[coin] - 1 - coin.checked_sub(1).map_or(0, |before| coins[before])
}

/// The coins whose gaps are the Nim piles: the last, and every second one from there.
fn pile_ends(coins: &State) -> impl Iterator<Item = usize> + use<> {
    (0..coins.len()).rev().step_by(2).rev()
}

impl Ruleset for Sliding {
    fn moves<'a>(&'a self, coins: &'a State, _: &'a Budget) -> FoundMoves<'a> {
        unfailing((0..coins.len()).flat_map(move |coin| {
            (1..=gap(coins, coin)).map(move |by| coins.with(coin, coins[coin] - by).alone())
        }))
    }

    fn kind(&self) -> Kind {
        Kind::Board
    }

    fn theorem(&self) -> Option<&dyn Theorem> {
        Some(self)
    }

    fn checked(&self, squares: &[u64]) -> Result<State, String> {
        let coins: State = squares.iter().copied().sorted().collect();
        match coins.windows(2).find(|pair| pair[0] == pair[1]) {
            _ if coins.first() == Some(&0) => {
                Err("The squares are numbered from 1, so no coin can stand on 0.".into())
            }
            Some(pair) => {
                Err(format!("Two coins stand on square {}, but a square holds only one.", pair[0]))
            }
            None => Ok(coins),
        }
    }
}

impl RuleNotation for Sliding {
    fn clauses(&self, numbers: usize) -> Option<String> {
        let board = Board::of(numbers)?;
        let moves = (0..numbers).map(|coin| board.moving([board.lowered(coin)])).join("; ");
        Some(format!(
            "{moves}; lose if not 0 < {}",
            (0..numbers).map(|coin| board.name(coin)).join(" < ")
        ))
    }

    fn notation(&self) -> String {
        "sliding".into()
    }
}

impl RuleWords for Sliding {
    fn title(&self) -> String {
        "Sliding coins".into()
    }

    fn in_words(&self) -> String {
        "Slide one coin to the left. It may not pass another coin or share its square.".into()
    }

    fn describe(&self, from: &State, leaves: &[State], _: &str) -> MoveWords {
        let (from, to) = moved_coin(from, &leaves[0]);
        MoveWords {
            brief: format!("Slide {from} to {to}"),
            sentence: format!("Slide the coin on square {from} to square {to}"),
        }
    }
}

impl RuleStates for Sliding {
    fn dial(&self, slot: usize) -> Option<String> {
        Some(format!("coin {}", slot + 1))
    }
}

impl RuleBoard for Sliding {
    fn gesture(&self, coins: &State, places: &[Place]) -> Option<Gesture> {
        let coin = coins.binary_search(&places[0][0]).ok().filter(|&coin| gap(coins, coin) > 0)?;
        match *places {
            [_] => Some(Gesture::BEGUN),
            [[from, _], [to, _]] if (from - gap(coins, coin)..from).contains(&to) => {
                Some(Gesture::finished(coins.with(coin, to)))
            }
            _ => None,
        }
    }

    fn least_room(&self, coins: &State) -> Size {
        strip_room(coins)
    }

    fn draw(&self, coins: &State, canvas: &mut Canvas<'_>) {
        canvas.hint = "Choose a square to put a coin on it or take one off.";
        canvas.play_hint = HOW_TO_SLIDE;
        let squares = strip(canvas, 1, coins, 0.0);
        for &(square, rect) in &squares {
            let side = rect.width();
            let (toggled, verb): (State, _) = match coins.binary_search(&square) {
                Ok(_) => {
                    canvas.keyed(Thing::Token, square, |figure| {
                        coin(figure, rect.center(), side * 0.4, true)
                    });
                    (
                        coins.iter().copied().filter(|&coin| coin != square).collect(),
                        "Take the coin off",
                    )
                }
                Err(next) => {
                    if canvas.shows_values && (coins.len() - next) % 2 == 1 {
                        canvas.figure.faded(0.25, |figure| {
                            figure.tile(rect, side * 0.12, Some(Ink::Accent), None)
                        });
                    }
                    (coins.iter().copied().merge([square]).collect(), "Put a coin on")
                }
            };
            canvas.edit(rect, side * 0.12, toggled, format!("{verb} square {square}"));
        }
        hop_along(canvas, &squares, coins);
    }
}

impl Theorem for Sliding {
    fn citation(&self) -> Citation {
        Citation::proved("Nim in disguise")
    }

    fn value(&self, coins: &State) -> Option<Nimber> {
        Some(pile_ends(coins).map(|coin| Nimber(gap(coins, coin))).sum())
    }

    fn moves_to<'a>(&'a self, coins: &'a State, target: Nimber) -> Option<Moves<'a>> {
        let change = (self.value(coins)? ^ target).0;
        let fixing = move |end: usize| {
            let (has, wants) = (gap(coins, end), gap(coins, end) ^ change);
            let coin = if wants < has { end } else { end.checked_sub(1)? };
            let by = has.abs_diff(wants);
            (1..=gap(coins, coin)).contains(&by).then(|| coins.with(coin, coins[coin] - by).alone())
        };
        Some(Box::new(pile_ends(coins).filter_map(fixing)))
    }

    fn disguise(&self, coins: &State) -> Option<Disguise> {
        Some(Disguise {
            piles: pile_ends(coins).map(|coin| gap(coins, coin)).collect(),
            mapping: "Pair the coins from the right; an odd one out pairs with the left end. \
                 Read the empty squares inside each pair as a Nim pile.",
            shrinking: "The right coin of a pair can slide over any number of the squares inside \
                 it, and that changes no other pair.",
            moving: "Sliding the right coin of a pair makes its pile smaller. Sliding the left \
                 coin makes it larger. No other pile changes.",
            undoing: Some(
                "Slide the right coin of that pair just as far. There is room, since the \
                 left coin has just cleared it.",
            ),
            ending: COINS_RUN_OUT,
        })
    }

    fn statement(&self) -> Rich {
        "Pair the coins from the right; an odd one out pairs with the left end. The \
         empty squares inside each pair are a Nim pile."
            .into()
    }

    fn working(&self, coins: &State) -> Vec<Rich> {
        let why = "Every move changes exactly one of those gaps, and each can shrink to any smaller \
             size. Widening one is no help: the other player slides its right coin just as far. \
             Coins only ever go left, so play still ends.";
        let pair = |coin: usize| {
            format!(
                "({}, {})",
                coin.checked_sub(1).map_or("end".into(), |left| coins[left].to_string()),
                coins[coin]
            )
        };
        let pairs = words::shortened(pile_ends(coins).map(pair), 6);
        let pairs = if pairs.is_empty() {
            Rich::default()
        } else {
            rich![
                words::one_or_many(pairs.len(), " The pair is ", " The pairs are "),
                words::list(pairs, "and"),
                "."
            ]
        };
        vec![
            self.statement().then(pairs),
            why.into(),
            disguised_piles(&pile_ends(coins).map(|coin| gap(coins, coin)).collect_vec()),
        ]
    }
}
