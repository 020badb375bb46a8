//! Coin-turning games. In every move the rightmost coin turned goes from heads to tails.

use itertools::Itertools;
use kurbo::Size;

use super::coin_row::{self, heads, turned};
use super::props::nim_sum_in_words;
use crate::figure::{Rich, rich, words};
use crate::game::{
    Budget, Canvas, Citation, Disguise, FoundMoves, Gesture, Kind, MoveWords, Moves, Nimber, Place,
    Quoted, RuleBoard, RuleNotation, RuleStates, RuleWords, Rules, Ruleset, State, Theorem,
    unfailing,
};
use crate::syntax::{Parsed, Reader};

#[derive(Clone, Copy)]
enum Coins {
    Turtles,
    MockTurtles,
    Ruler,
}

pub(super) fn turtles() -> Rules {
    Rules::new(Coins::Turtles)
}

pub(super) fn mock_turtles() -> Rules {
    Rules::new(Coins::MockTurtles)
}

pub(super) fn ruler() -> Rules {
    Rules::new(Coins::Ruler)
}

impl Coins {
    /// The value of a single head with `at` coins to its left.
    fn single(self, at: usize) -> u64 {
        let n = at as u64 + 1;
        match self {
            Self::Turtles => n,
            Self::MockTurtles => 2 * (n - 1) + u64::from(at.count_ones().is_multiple_of(2)),
            Self::Ruler => 1 << n.trailing_zeros(),
        }
    }

    /// In the turtle games, the one place where a single head has this value.
    fn place_worth(self, value: u64) -> Option<usize> {
        let at = if matches!(self, Self::Turtles) { value.checked_sub(1)? } else { value / 2 };
        usize::try_from(at).ok().filter(|&at| self.single(at) == value)
    }
}

impl Ruleset for Coins {
    fn moves<'a>(&'a self, coins: &'a State, _: &'a Budget) -> FoundMoves<'a> {
        unfailing(heads(coins).flat_map(move |head| -> Moves<'a> {
            let Self::Ruler = self else {
                let others =
                    (0..=*self as usize + 1).flat_map(move |count| (0..head).combinations(count));
                return Box::new(others.map(move |others| {
                    turned(coins, |at| at == head || others.contains(&at)).alone()
                }));
            };
            Box::new(
                (0..=head)
                    .rev()
                    .map(move |first| turned(coins, |at| (first..=head).contains(&at)).alone()),
            )
        }))
    }

    fn kind(&self) -> Kind {
        Kind::Board
    }

    fn theorem(&self) -> Option<&dyn Theorem> {
        Some(self)
    }
}

impl RuleNotation for Coins {
    fn known_pattern(&self) -> Option<[String; 2]> {
        let value = match self {
            Self::Turtles => "n",
            Self::MockTurtles => "0 if n = 0; else 2*n - 1 - ones(n - 1) % 2",
            Self::Ruler => "lowbit(n)",
        };
        Some(["n = 0", value].map(String::from))
    }

    fn notation(&self) -> String {
        ["turtles", "mock-turtles", "ruler"][*self as usize].into()
    }

    fn read_states(&self, reader: &mut Reader<'_>) -> Parsed<Vec<State>> {
        Ok(vec![coin_row::read(reader.state_text())?])
    }

    fn write_state(&self, coins: &State) -> String {
        coin_row::write(coins)
    }
}

impl RuleWords for Coins {
    fn title(&self) -> String {
        ["Turning Turtles", "Mock Turtles", "Ruler"][*self as usize].into()
    }

    fn in_words(&self) -> String {
        let which = ["one or two coins", "one, two or three coins", "any unbroken run of coins"]
            [*self as usize];
        format!("Turn over {which}. The rightmost of those must go from heads to tails.")
    }

    fn describe(&self, from: &State, leaves: &[State], _: &str) -> MoveWords {
        let places = (0..from.len())
            .filter(|&at| from[at] != leaves[0][at])
            .map(|at| at as u64 + 1)
            .collect_vec();
        let which = match (self, &places[..]) {
            (Self::Ruler, [first, _, .., last]) => format!("{first} to {last}"),
            _ => words::list(places.iter().copied(), "and").to_string(),
        };
        let noun = words::one_or_many(places.len(), "coin", "coins");
        MoveWords {
            brief: format!("Turn {which}"),
            sentence: format!("Turn {noun} {which}, leaving {}", self.write_state(&leaves[0])),
        }
    }
}

impl RuleStates for Coins {
    fn heads_at(&self, places: &[u64]) -> Option<State> {
        Some(coin_row::with_heads(places))
    }

    fn heads_in(&self, coins: &State) -> Option<Vec<u64>> {
        Some(heads(coins).map(|head| head as u64 + 1).collect())
    }
}

impl RuleBoard for Coins {
    fn gesture(&self, coins: &State, places: &[Place]) -> Option<Gesture> {
        let mut picked = places.iter().map(|&[at, _]| at as usize).collect_vec();
        // To choose a coin again is to have finished.
        let is_done = !picked.iter().all_unique();
        picked.truncate(picked.len() - usize::from(is_done));
        let most = if matches!(self, Self::MockTurtles) { 3 } else { 2 };
        let (first, last) =
            picked.iter().copied().minmax().into_option().filter(|_| picked.len() <= most)?;
        let left = (coins[last] == 1).then(|| match self {
            Self::Ruler => turned(coins, |at| (first..=last).contains(&at)),
            _ => turned(coins, |at| picked.contains(&at)),
        });
        let has_more = coins[last + 1..].contains(&1) || (left.is_some() && picked.len() <= last);
        let can_go_on = !is_done && picked.len() < most && has_more;
        match left {
            Some(left) => Some(Gesture::so_far(left, can_go_on)),
            None => can_go_on.then_some(Gesture::BEGUN),
        }
    }

    fn least_room(&self, coins: &State) -> Size {
        coin_row::least_room(coins)
    }

    fn draw(&self, coins: &State, canvas: &mut Canvas<'_>) {
        canvas.play_hint = match self {
            Self::Ruler => "Choose both ends of the run. The right end must be a head.",
            _ => coin_row::HOW_TO_TURN,
        };
        coin_row::draw(coins, canvas, |at| Some(self.single(at)));
    }
}

impl Theorem for Coins {
    fn citation(&self) -> Citation {
        let quoted = match self {
            Self::Turtles => Quoted::Nothing,
            Self::MockTurtles | Self::Ruler => Quoted::Part("the formula for one head"),
        };
        Citation { name: "the rule of single heads", quoted }
    }

    fn value(&self, coins: &State) -> Option<Nimber> {
        Some(heads(coins).map(|head| Nimber(self.single(head))).sum())
    }

    /// Turning a coin either way changes the value by that of a single head in its place.
    fn moves_to<'a>(&'a self, coins: &'a State, target: Nimber) -> Option<Moves<'a>> {
        let change = (self.value(coins)? ^ target).0;
        Some(Box::new(heads(coins).flat_map(move |head| -> Moves<'a> {
            let rest = change ^ self.single(head);
            if let Self::Ruler = self {
                let runs = (0..=head).rev().scan(change, move |rest, first| {
                    *rest ^= self.single(first);
                    Some(
                        (*rest == 0)
                            .then(|| turned(coins, |at| (first..=head).contains(&at)).alone()),
                    )
                });
                return Box::new(runs.flatten());
            }
            let alone = (rest == 0).then_some([head; 2]);
            let with_one = self.place_worth(rest).filter(|&at| at < head).map(|at| [at; 2]);
            let firsts = 0..if matches!(self, Self::MockTurtles) { head } else { 0 };
            let with_two = firsts.filter_map(move |first| {
                Some([
                    first,
                    self.place_worth(rest ^ self.single(first))
                        .filter(|&at| first < at && at < head)?,
                ])
            });
            let others = alone.into_iter().chain(with_one).chain(with_two);
            Box::new(
                others.map(move |others| {
                    turned(coins, |at| at == head || others.contains(&at)).alone()
                }),
            )
        })))
    }

    fn disguise(&self, coins: &State) -> Option<Disguise> {
        matches!(self, Self::Turtles).then(|| Disguise {
            piles: heads(coins).map(|head| self.single(head)).collect(),
            mapping: "Read a head in place n as a Nim pile of n, and ignore the tails.",
            shrinking: "To empty the pile n, turn coin n alone. To make it a smaller m, turn coin \
                 m too. If m was a head already, the board loses both piles of m, and that pair \
                 cancels.",
            moving: "Turning head n alone empties its pile. Turning a coin m on its left as \
                 well makes that pile m; if m was a head, the two piles of m cancel.",
            undoing: None,
            ending: "Read the row as a binary number, with 1 for a head and the rightmost coin \
                 as the highest bit. Every \
                 move clears the highest bit that it changes, so the number goes down.",
        })
    }

    fn statement(&self) -> Rich {
        let single = match self {
            Self::Turtles => "n",
            Self::MockTurtles => "2n − 2 or 2n − 1, whichever has an odd number of 1s in binary",
            Self::Ruler => "the largest power of two that divides n",
        };
        format!(
            "A row is worth the nim-sum of its heads, each taken alone. A single head in \
             place n is worth {single}."
        )
        .into()
    }

    fn working(&self, coins: &State) -> Vec<Rich> {
        let places = heads(coins).map(|head| head as u64 + 1).collect_vec();
        let found = match places.len() {
            0 => "There is no head".into(),
            1 => rich!["The one head is in place ", places[0]],
            _ => rich!["The heads are in places ", words::list(words::shortened(places, 8), "and")],
        };
        let values = heads(coins).map(|head| self.single(head)).collect_vec();
        vec![self.statement(), rich![found, ", so the value is ", nim_sum_in_words(&values), "."]]
    }
}
