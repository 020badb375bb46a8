//! Moore's Nim: take from at least one and at most k piles.

use std::iter::{once, successors};
use std::rc::Rc;

use itertools::Itertools;
use kurbo::{Rect, Size};

use super::clauses::Board;
use super::props::CounterRow;
use crate::figure::{Ink, Rich, rich, words};
use crate::game::{
    Budget, Canvas, Citation, FoundMoves, Gesture, Kind, MoveWords, Moves, Nimber, Piece, Place,
    RuleBoard, RuleNotation, RuleStates, RuleWords, Rules, Ruleset, State, Theorem, unfailing,
};
use crate::syntax::{Parsed, Reader};

/// The most pairs of a state and a move for which values are worked out unasked.
const SMALL: f64 = 1e7;

struct Moore {
    k: u64,
}

pub(super) fn moore(mut reader: Reader<'_>) -> Parsed<Rules> {
    let k = reader.number()?;
    reader.finish(
        "the most piles that a move may take from and then the piles, as in moore{2}(1,2,3)",
    )?;
    match k.value {
        0 => Err(k.fault("A move takes from at least one pile, so expected 1 or more.")),
        k => Ok(moore_with(k)),
    }
}

pub(crate) fn moore_with(k: u64) -> Rules {
    Rules::new(Moore { k })
}

impl Moore {
    fn ones(state: &State, column: u32) -> u64 {
        state.iter().filter(|&&pile| Nimber(pile).bit(column)).count() as u64
    }

    fn columns(state: &State) -> impl Iterator<Item = u32> + use<> {
        (0..Nimber(state.iter().copied().max().unwrap_or(0)).width()).rev()
    }

    /// Every way to settle the columns below `above`, given the piles that have already shrunk.
    ///
    /// A pile that has lost a higher bit may have any lower bits. Another joins them by losing this
    /// column's bit. By Moore's argument every choice that fixes a column can be finished, so no
    /// work is wasted and the moves come at a steady rate.
    fn settle(k: u64, piles: State, shrunk: Rc<[usize]>, above: u32) -> Moves<'static> {
        let Some(column) = above.checked_sub(1) else {
            return Box::new((!shrunk.is_empty()).then(|| piles.alone()).into_iter());
        };
        let whole = (0..piles.len())
            .filter(|pile| !shrunk.contains(pile) && Nimber(piles[*pile]).bit(column))
            .collect_vec();
        let most = whole.len().min((k - shrunk.len() as u64).try_into().unwrap_or(usize::MAX));
        let free = shrunk.len();
        let choices = (0..=most).flat_map(move |joining| {
            let ones = (k + 1 - (whole.len() - joining) as u64 % (k + 1)) % (k + 1);
            let whole = whole.clone();
            let possible = (ones <= free as u64).then(|| whole.into_iter().combinations(joining));
            possible.into_iter().flatten().flat_map(move |joined| {
                (0..free).combinations(ones as usize).map(move |set| (joined.clone(), set))
            })
        });
        Box::new(choices.flat_map(move |(joined, set)| {
            let set = set.into_iter().map(|index| shrunk[index]).collect_vec();
            let shrunk: Rc<[usize]> = shrunk.iter().copied().chain(joined).collect();
            let with_bit = |(pile, &size): (usize, &u64)| match shrunk.contains(&pile) {
                true => size & !(1 << column) | u64::from(set.contains(&pile)) << column,
                false => size,
            };
            Self::settle(
                k,
                piles.iter().enumerate().map(with_bit).collect(),
                Rc::clone(&shrunk),
                column,
            )
        }))
    }
}

impl Ruleset for Moore {
    fn moves<'a>(&'a self, state: &'a State, _: &'a Budget) -> FoundMoves<'a> {
        let in_play = (0..state.len()).filter(|&pile| state[pile] > 0).collect_vec();
        let sets = (1..=self.k.min(in_play.len() as u64))
            .flat_map(move |count| in_play.clone().into_iter().combinations(count as usize));
        unfailing(sets.flat_map(move |set| {
            let first =
                set.iter().fold(state.clone(), |piles, &pile| piles.with(pile, state[pile] - 1));
            // Counts down like an odometer, each wheel from one below its pile.
            let next = move |piles: &State| {
                let wheel = set.iter().position(|&pile| piles[pile] > 0)?;
                let wound = set[..wheel]
                    .iter()
                    .fold(piles.clone(), |piles, &pile| piles.with(pile, state[pile] - 1));
                Some(wound.with(set[wheel], piles[set[wheel]] - 1))
            };
            successors(Some(first), next).map(State::alone)
        }))
    }

    fn allows(&self, state: &State, leaves: &[State]) -> bool {
        let [to] = leaves else { return false };
        let changed = || state.iter().zip(to.iter()).filter(|(before, after)| before != after);
        to.len() == state.len()
            && (1..=self.k).contains(&(changed().count() as u64))
            && changed().all(|(before, after)| after < before)
    }

    fn kind(&self) -> Kind {
        Kind::Board
    }

    fn theorem(&self) -> Option<&dyn Theorem> {
        Some(self)
    }
}

impl RuleNotation for Moore {
    fn clauses(&self, numbers: usize) -> Option<String> {
        let board = Board::of(numbers)?;
        let sets = (0..numbers).powerset().filter(|set| (1..=self.k).contains(&(set.len() as u64)));
        let taking = |set: Vec<usize>| {
            board.moving(
                set.into_iter()
                    .zip(["i", "j", "k"])
                    .map(|(pile, taken)| (pile, format!("{} - {taken}", board.name(pile)))),
            )
        };
        Some(sets.map(taking).join("; "))
    }

    fn notation(&self) -> String {
        format!("moore{{{}}}", self.k)
    }
}

impl RuleWords for Moore {
    fn title(&self) -> String {
        format!("Moore, up to {}", self.k)
    }

    fn in_words(&self) -> String {
        match self.k {
            1 => "Take one or more counters from one of the piles.".into(),
            k => format!(
                "Choose from 1 to {k} of the piles, and take one or more counters from each."
            ),
        }
    }

    fn describe(&self, from: &State, leaves: &[State], _: &str) -> MoveWords {
        let changed = (0..from.len()).filter(|&pile| from[pile] != leaves[0][pile]);
        let takes = words::list(
            changed.map(|pile| format!("{} from pile {}", from[pile] - leaves[0][pile], pile + 1)),
            "and",
        );
        let left = leaves[0].iter().join(", ");
        MoveWords {
            brief: format!("Leave {left}"),
            sentence: format!("Take {takes}, leaving {left}"),
        }
    }
}

impl RuleStates for Moore {
    fn dial(&self, slot: usize) -> Option<String> {
        Some(format!("pile {}", slot + 1))
    }
}

impl RuleBoard for Moore {
    fn gesture(&self, state: &State, places: &[Place]) -> Option<Gesture> {
        let most = self.k.min(state.iter().filter(|&&pile| pile > 0).count() as u64);
        let left = places
            .iter()
            .fold(state.clone(), |piles, &[pile, size]| piles.with(pile as usize, size));
        let is_move =
            places.len() as u64 <= most && places.iter().map(|[pile, _]| pile).all_unique();
        is_move.then(|| Gesture::so_far(left, (places.len() as u64) < most))
    }

    fn least_room(&self, state: &State) -> Size {
        Size::new(240.0, state.len().min(40) as f64 * 34.0 + 26.0)
    }

    fn draw(&self, state: &State, canvas: &mut Canvas<'_>) {
        canvas.hint = "Choose a counter or an empty place to set a pile's size.";
        canvas.play_hint = "In each pile that you take from, choose the first counter to go.";
        let (room, largest) =
            (canvas.room(), |state: &State| state.iter().copied().fold(0, u64::max));
        let planned = largest(state).max(canvas.start.map_or(0, largest).min(30));
        let (least, footer) = if canvas.is_thumbnail { (8.0, 0.0) } else { (32.0, 26.0) };
        let shown = state.len().min((((room.height - footer) / least) as usize).max(1));
        let height = ((room.height - footer) / shown as f64).min(canvas.largest(72.0));
        let top = canvas.centred(room.width, height * shown as f64 + footer).y;
        for (pile, &size) in state.iter().enumerate().take(shown) {
            let left = canvas.after.and_then(|after| after.get(pile).copied());
            let row = CounterRow {
                name: &format!("pile {}", pile + 1),
                is_named: !canvas.is_thumbnail,
                piece: Piece::Counter,
                row: pile as u64,
                size,
                left,
                quiet: 0,
                resized: &|size| Some(state.with(pile, size)),
            };
            let area =
                Rect::from_origin_size((0.0, top + pile as f64 * height), (room.width, height));
            row.draw(canvas, area, planned);
        }
        let button = |slot: f64| {
            Rect::from_origin_size(
                (4.0 + slot * 30.0, top + shown as f64 * height + 2.0),
                (24.0, 22.0),
            )
        };
        canvas.offer(
            button(0.0),
            6.0,
            "+",
            state.iter().copied().chain(once(1)).collect(),
            "One more pile".into(),
        );
        if let Some((_, fewer)) = state.split_last() {
            canvas.offer(
                button(1.0),
                6.0,
                "−",
                fewer.iter().copied().collect(),
                "One pile fewer".into(),
            );
        }
        if shown < state.len() {
            canvas.note(button(3.0).center(), format!("{} more", state.len() - shown), Ink::Quiet);
        }
    }
}

impl Theorem for Moore {
    fn citation(&self) -> Citation {
        Citation::proved("Moore's theorem")
    }

    fn value(&self, state: &State) -> Option<Nimber> {
        Self::columns(state)
            .all(|column| Self::ones(state, column).is_multiple_of(self.k + 1))
            .then_some(Nimber::ZERO)
    }

    fn gives_values(&self) -> bool {
        false
    }

    fn moves_to<'a>(&'a self, state: &'a State, target: Nimber) -> Option<Moves<'a>> {
        (target == Nimber::ZERO).then(|| {
            Self::settle(self.k, state.clone(), Rc::new([]), Self::columns(state).count() as u32)
        })
    }

    fn is_small(&self, state: &State) -> bool {
        let states: f64 = state.iter().map(|&pile| pile as f64 + 1.0).product();
        // An average state has half of each pile, and ways[j] moves that change exactly j piles.
        let mut ways = vec![0.0; self.k.min(24) as usize + 1];
        ways[0] = 1.0;
        for &pile in state.iter() {
            for j in (1..ways.len()).rev() {
                ways[j] += ways[j - 1] * pile as f64 / 2.0;
            }
        }
        states * ways.iter().sum::<f64>() <= SMALL
    }

    fn statement(&self) -> Rich {
        format!(
            "Write the piles in binary. They are P exactly when the number of 1s in \
             every column is a multiple of {}.",
            self.k + 1
        )
        .into()
    }

    fn working(&self, state: &State) -> Vec<Rich> {
        let counts = Self::columns(state).map(|column| Self::ones(state, column)).collect_vec();
        let failing = Self::columns(state)
            .find(|&column| !Self::ones(state, column).is_multiple_of(self.k + 1));
        let verdict = match failing {
            Some(column) => format!(
                "The {}s column has {}, which is not a multiple of {}. So this is N.",
                words::power_of_two(column),
                Self::ones(state, column),
                self.k + 1
            ),
            None => format!("Every count is a multiple of {}, so this is P.", self.k + 1),
        };
        let counted = match counts.len() {
            0 => "The piles are empty, so this is P.".into(),
            _ => rich![
                "From the left, the numbers of 1s in the columns are ",
                Rich::join(counts, ", "),
                ". ",
                verdict
            ],
        };
        let bits = state.iter().map(|pile| format!("{pile} = {pile:b}"));
        let is_short = (1..=6).contains(&state.len()) && Self::columns(state).count() <= 12;
        let in_binary = is_short.then(|| rich!["In binary, ", words::list(bits, "and"), "."]);
        [self.statement()].into_iter().chain(in_binary).chain([counted]).collect()
    }
}
