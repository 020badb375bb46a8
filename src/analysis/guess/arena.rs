//! The positions that a guess is about.

use itertools::Itertools;

use crate::analysis::Axis;
use crate::figure::{Rich, words};
use crate::game::{Edit, Ending, MOST_COINS, Part, Position, Rules, TableShape};

/// Some piles, or one board, with one, two or three numbers free to vary.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Arena {
    /// With 0 on its axes.
    pub(super) held: Position,
    letters: Letters,
    /// A guess is held only to the positions whose numbers are all at least this.
    pub(crate) least: u64,
}

/// What the letters of a guess stand for.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Letters {
    Axes(Vec<Axis>),
    /// The places of this many heads, from the left. A 0 is no head.
    Heads(usize),
    /// The one number from which a board's rules make its opening.
    Opening,
}

fn names(count: usize) -> Rich {
    words::list(if count == 1 { &["n"] } else { &["a", "b", "c"][..count] }.iter().copied(), "and")
}

impl Arena {
    /// The game that a position starts with, given by `count` numbers: that many piles, or the
    /// first numbers of a board.
    pub(crate) fn round(position: &Position, count: usize) -> Option<Self> {
        let first = position.parts().first()?;
        let piles: Vec<&Part> =
            position.parts().iter().take_while(|part| part.rules.is_pile()).collect();
        let parts = match piles.last() {
            Some(last) => {
                piles.iter().chain(std::iter::repeat(last)).take(count).copied().cloned().collect()
            }
            None => vec![first.clone()],
        };
        let position = Position::new(parts).with_ending(position.ending());
        if let Some(empty) = first.rules.heads_at(&[]) {
            return Some(Self {
                held: position.with(&Edit::new(0, empty)),
                letters: Letters::Heads(count),
                // No coin has the place 0.
                least: 1,
            });
        }
        let axes = Axis::all(&position).get(..count)?.to_vec();
        let (held, least) = (Axis::blanked(&axes, &position), first.rules.least_number());
        Some(Self { held, letters: Letters::Axes(axes), least })
    }

    /// The same from rules alone, or why `count` numbers make no position of theirs.
    pub(crate) fn of_game(rules: &Rules, ending: Ending, count: usize) -> Result<Self, String> {
        let with = |count: usize| {
            let is_row = rules.table_shape().is_some_and(|shape| shape != TableShape::Pairs);
            let state =
                if is_row { rules.entry(0) } else { rules.checked(&[3, 2, 1][..count]).ok()? };
            let is_whole = is_row || state.len() == count;
            let held = Position::new([Part { rules: rules.clone(), state }]).with_ending(ending);
            match is_whole {
                true => Self::round(&held, count),
                false => (count == 1).then_some(Self { held, letters: Letters::Opening, least: 0 }),
            }
        };
        with(count).ok_or_else(|| {
            let others = (1..=3).filter(|&count| with(count).is_some()).map(names).join(", or ");
            format!(
                "The letters of this guess make no position of {}. Use {others}.",
                rules.title()
            )
        })
    }

    /// A sum of pile games, with a pile of each.
    pub(crate) fn of_sum(games: &[Rules], ending: Ending, count: usize) -> Result<Self, String> {
        let piles =
            Position::new(games.iter().map(|rules| Part::pile(rules, 0))).with_ending(ending);
        let arena = if count == games.len() { Self::round(&piles, count) } else { None };
        arena.ok_or_else(|| {
            format!(
                "A sum of {} needs a letter for each. Use {}.",
                words::count(games.len(), "game"),
                names(games.len())
            )
        })
    }

    pub(super) fn lettering(&self) -> &Letters {
        &self.letters
    }

    pub(crate) fn letters(&self) -> usize {
        match &self.letters {
            Letters::Axes(axes) => axes.len(),
            Letters::Heads(count) => *count,
            Letters::Opening => 1,
        }
    }

    /// How far a test goes unless it is told: about a million positions, or fewer if each is long.
    pub(super) fn usual_side(&self) -> u64 {
        match self.letters {
            Letters::Heads(count) => [MOST_COINS, 500, 100][count - 1],
            _ => [1_000_000, 1_000, 100][self.letters() - 1],
        }
    }

    pub(super) fn axes(&self) -> &[Axis] {
        if let Letters::Axes(axes) = &self.letters { axes } else { &[] }
    }

    pub(crate) fn is_of_heads(&self) -> bool {
        matches!(self.letters, Letters::Heads(_))
    }

    fn board(&self) -> &Part {
        &self.held.parts()[0]
    }

    /// The rules of its first part.
    pub(crate) fn rules(&self) -> &Rules {
        &self.board().rules
    }

    pub(crate) fn ending(&self) -> Ending {
        self.held.ending()
    }

    /// What each letter is.
    pub(super) fn noun(&self) -> &'static str {
        match self.letters {
            Letters::Heads(_) => "place",
            _ if self.board().rules.is_pile() => "pile",
            _ => "number",
        }
    }

    /// What the letters stand for, or else which to use.
    pub(crate) fn legend(&self) -> String {
        let table = if self.letters() == 2 { " Across is a, and up is b." } else { "" };
        self.key()
            .unwrap_or_else(|| format!("Write your guess with {}.{table}", names(self.letters())))
    }

    /// What the letters stand for, and in which game, unless they are the game's own.
    pub(crate) fn key(&self) -> Option<String> {
        let count = self.letters();
        let letters = if count == 1 { &["n"][..] } else { &["a", "b", "c"] };
        let titles = self.held.parts().iter().map(|part| part.rules.title()).dedup().join(" + ");
        let no_head = if self.least == 0 { ", and 0 is no head" } else { "" };
        let meaning = match &self.letters {
            Letters::Heads(1) => format!("n is the place of a lone head{no_head}"),
            Letters::Heads(_) => {
                format!("{} are the places of the heads from the left{no_head}", names(count))
            }
            Letters::Opening => "n is the pile at the start of a game".into(),
            Letters::Axes(_) if self.board().rules.is_pile() => format!(
                "{} {}",
                names(count),
                words::one_or_many(count, "is one pile", "are the piles")
            ),
            Letters::Axes(axes)
                if letters.iter().zip(axes).all(|(it, axis)| axis.name(&self.held) == *it) =>
            {
                return None;
            }
            Letters::Axes(axes) => letters
                .iter()
                .zip(axes)
                .map(|(letter, axis)| format!("{letter} is {}", axis.name(&self.held)))
                .join(", "),
        };
        Some(format!("{titles}: {meaning}."))
    }

    /// Where a game keeps its numbers in order, only that order counts.
    pub(crate) fn position_at(&self, numbers: &[u64]) -> Option<Position> {
        let state = match &self.letters {
            Letters::Axes(axes) => {
                let is_in_order = |position: &Position| {
                    axes.iter().zip(numbers).all(|(axis, &number)| axis.get(position) == number)
                };
                return Axis::set(axes, numbers, &self.held).filter(is_in_order);
            }
            Letters::Heads(count) => {
                let places = numbers
                    .get(..*count)
                    .filter(|places| places.is_sorted_by(|a, b| *a == 0 || a < b))?;
                self.board().rules.heads_at(places)?
            }
            Letters::Opening => self.board().rules.checked(&numbers[..1]).ok()?,
        };
        Some(self.held.with(&Edit::new(0, state)))
    }

    pub(crate) fn numbers_of(&self, position: &Position) -> Option<Vec<u64>> {
        let board = || {
            position
                .parts()
                .iter()
                .exactly_one()
                .ok()
                .filter(|part| part.rules == self.board().rules)
        };
        match &self.letters {
            Letters::Axes(axes) => Axis::numbers_of(axes, position, &self.held),
            Letters::Heads(count) => {
                let places = self.board().rules.heads_in(&board()?.state)?;
                Some([vec![0; count.checked_sub(places.len())?], places].concat())
            }
            Letters::Opening => Some(vec![board()?.state[0]])
                .filter(|numbers| self.position_at(numbers).as_ref() == Some(position)),
        }
    }

    /// The same, of a position that a guess is held to.
    pub(super) fn covered(&self, position: &Position) -> Option<Vec<u64>> {
        self.numbers_of(position)
            .filter(|numbers| numbers.iter().all(|&number| number >= self.least))
    }
}
