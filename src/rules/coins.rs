//! Coin-turning games. In every move the rightmost coin turned goes from heads to tails.

use crate::figure::Type;
use itertools::Itertools;
use kurbo::{Point, Rect, Size, Vec2};

use super::props::nim_sum_in_words;
use crate::figure::{Ink, Rich, Thing, rich, words};
use crate::game::{
    self, Budget, Canvas, Citation, Disguise, FoundMoves, Gesture, Kind, MoveWords, Moves, Nimber,
    Place, RuleBoard, RuleWords, Rules, Ruleset, State, Theorem, unfailing,
};
use crate::syntax::{Parsed, Reader};

/// The most coins that are given room on a table.
const LONGEST_DRAWN: usize = 250;

/// A state has a 1 for each head and a 0 for each tail.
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

fn heads(coins: &State) -> impl Iterator<Item = usize> {
    coins.iter().positions(|&coin| coin == 1)
}

fn turned(coins: &State, which: impl Fn(usize) -> bool) -> State {
    coins.iter().enumerate().map(|(at, &coin)| coin ^ u64::from(which(at))).collect()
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

impl RuleWords for Coins {
    fn notation(&self) -> String {
        ["turtles", "mock-turtles", "ruler"][*self as usize].into()
    }

    fn title(&self) -> String {
        ["Turning Turtles", "Mock Turtles", "Ruler"][*self as usize].into()
    }

    fn in_words(&self) -> String {
        let which = ["one or two coins", "one, two or three coins", "any unbroken run of coins"]
            [*self as usize];
        format!("Turn over {which}. The rightmost of those must go from heads to tails.")
    }

    fn read_states(&self, reader: &mut Reader<'_>) -> Parsed<Vec<State>> {
        let (mut inside, mut coins) = (reader.state_text(), Vec::new());
        while let Some(token) = inside.peek() {
            let faces: Option<Vec<u64>> =
                token.text.chars().map(|face| "th".find(face).map(|at| at as u64)).collect();
            coins.extend(
                faces.ok_or_else(|| inside.expected("H for heads and T for tails, as in HTTH"))?,
            );
            inside.advance();
            inside.separator();
        }
        Ok(vec![coins.into_iter().collect()])
    }

    fn heads_at(&self, places: &[u64]) -> Option<State> {
        let last = places.iter().copied().max().unwrap_or(0);
        Some((1..=last).map(|place| u64::from(places.contains(&place))).collect())
    }

    fn heads_in(&self, coins: &State) -> Option<Vec<u64>> {
        Some(heads(coins).map(|head| head as u64 + 1).collect())
    }

    fn write_state(&self, coins: &State) -> String {
        coins.iter().map(|&coin| if coin == 1 { 'H' } else { 'T' }).collect()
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
        Size::new(((coins.len().min(LONGEST_DRAWN) + 1) as f64 * 27.0).max(200.0), 80.0)
    }

    fn draw(&self, coins: &State, canvas: &mut Canvas<'_>) {
        canvas.hint = if canvas.shows_values {
            "Choose a coin to turn it over. Under each head is its value alone."
        } else {
            "Choose a coin to turn it over."
        };
        canvas.play_hint = match self {
            Self::Ruler => "Choose both ends of the run. The right end must be a head.",
            _ => "Choose the coins to turn. The rightmost must be a head.",
        };
        let (room, (buttons, notes)) = (
            canvas.room(),
            (usize::from(canvas.is_editable), if canvas.is_thumbnail { 0.0 } else { 34.0 }),
        );
        let places = coins.len() + buttons;
        let (least, most) =
            if canvas.is_thumbnail { (6.0, 24.0) } else { (22.0, canvas.largest(76.0)) };
        let pitch =
            (room.width / places.max(1) as f64).min(room.height - notes).clamp(least, most).floor();
        let slots = ((room.width / pitch) as usize).clamp(1, places.max(1));
        // A row that is too long gives its last slot to the dots.
        let shown = if places > slots { slots - 1 } else { coins.len() };
        let corner = canvas.centred(slots as f64 * pitch, 0.0);
        let centre = |at: usize| corner + Vec2::new((at as f64 + 0.5) * pitch, 0.0);

        // Numbers too wide for their coins would run together.
        let numbered = if Type::width(&shown.to_string(), 12.0) + 4.0 > pitch { 5 } else { 1 };
        for (at, &coin) in coins.iter().enumerate().take(shown) {
            let (middle, radius) = (centre(at), pitch * 0.44);
            let rect = Rect::from_center_size(middle, (2.0 * radius, 2.0 * radius));
            let face = if coin == 1 { "H" } else { "T" };
            if canvas.after.is_some_and(|after| after.get(at).is_some_and(|&then| then != coin)) {
                let (halo, ink) =
                    (rect.inset(pitch * 0.06) + Vec2::new(0.0, pitch * 0.02), canvas.ink);
                canvas.figure.tile(halo, pitch, Some(ink), None);
            }
            canvas.keyed(Thing::Face, 2 * at as u64 + coin, |figure| {
                game::coin(figure, middle, radius, coin == 1);
                // On a small coin, its colour alone says which way up it is.
                if pitch * 0.42 >= Type::LEGIBLE {
                    figure.label(middle, face, Ink::Jet.bold(pitch * 0.42));
                }
            });
            if (at + 1).is_multiple_of(numbered) {
                canvas.note((middle.x, rect.y0 - 9.0), at + 1, Ink::Quiet);
            }
            canvas.place(rect, radius, [at as u64, 0], || format!("Coin {}, {face}", at + 1));
            if coin == 1 && canvas.shows_values {
                canvas.note((middle.x, rect.y1 + 13.0), self.single(at), Ink::Accent);
            }
            canvas.edit(
                rect,
                radius,
                turned(coins, |other| other == at),
                format!("Turn coin {}, now {face}", at + 1),
            );
        }
        let button = |side: f64| {
            Rect::from_center_size(
                Point::new(centre(shown).x, centre(shown).y + side * 12.0),
                (20.0, 20.0),
            )
        };
        if shown < coins.len() {
            return canvas.note(centre(shown), "…", Ink::Text);
        }
        canvas.offer(
            button(-1.0),
            6.0,
            "+",
            coins.iter().copied().chain([1]).collect(),
            "One more coin".into(),
        );
        if let Some((_, fewer)) = coins.split_last() {
            canvas.offer(
                button(1.0),
                6.0,
                "−",
                fewer.iter().copied().collect(),
                "One coin fewer".into(),
            );
        }
    }
}

impl Theorem for Coins {
    fn citation(&self) -> Citation {
        Citation { name: "the rule of single heads", is_quoted: true }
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
