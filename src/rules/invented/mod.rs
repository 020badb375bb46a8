//! Games whose rules are typed: `rule{…}` on a few numbers, `piles{…}` and `turn{…}`.

mod coin_grid;
mod listed;
mod named;
mod number_board;
mod numbers;
mod piles;
mod turn;
mod turnings;
mod wording;

use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};

use itertools::Itertools;
pub(super) use named::{NAMED, NamedGame};
use smallvec::SmallVec;
pub(crate) use wording::{CoinLine, clause_in_words, ending_in_words};

use crate::figure::words;
use crate::game::{Budget, FoundMoves, Leaves, Rules, Ruleset, Solved, State, Stop};
use crate::syntax::{ChoiceFault, Invention, Material, Parsed, Reader, Walk};

/// The most moves that a board offers.
const OFFERED: usize = 2_000;

pub(super) fn rule(reader: Reader<'_>) -> Parsed<Rules> {
    Ok(invented(reader.invention(Material::Numbers)?, None))
}

pub(super) fn any_piles(reader: Reader<'_>) -> Parsed<Rules> {
    Ok(invented(reader.invention(Material::Piles)?, None))
}

pub(super) fn turn(reader: Reader<'_>) -> Parsed<Rules> {
    Ok(invented(reader.invention(Material::Coins)?, None))
}

fn invented(rule: Invention, name: Option<&'static NamedGame>) -> Rules {
    let text = RuleText { rule, name, offered: Mutex::default() };
    match text.rule.material {
        Material::Numbers => Rules::new(numbers::NumberGame::new(text)),
        Material::Piles => Rules::new(piles::PilesGame(text)),
        Material::Coins => Rules::new(turn::TurnGame::new(text)),
    }
}

/// What all three families have: their clauses, and perhaps a name.
struct RuleText {
    rule: Invention,
    name: Option<&'static NamedGame>,
    /// The moves of the last state to be drawn, since each place on a board asks for them.
    offered: Mutex<Option<(State, Arc<[Leaves]>)>>,
}

impl RuleText {
    fn notation(&self) -> String {
        self.name.map_or_else(|| self.rule.to_string(), |game| game.names[0].into())
    }

    fn title(&self) -> String {
        if let Some(game) = self.name {
            return game.title.into();
        }
        let first = &self.rule.moves[0];
        let results = first.results_in_words();
        let title = match self.rule.material {
            Material::Coins => format!("Turn {results}"),
            _ => format!("{} → {results}", first.write_pattern()),
        };
        words::beginning(&(title + if self.rule.moves.len() > 1 { ";\u{a0}…" } else { "" }), 40)
    }

    fn in_words(&self) -> String {
        self.name.map_or_else(|| wording::in_words(&self.rule), |game| game.sentence.into())
    }

    fn least_number(&self) -> u64 {
        self.name.map_or(0, |game| game.least)
    }

    /// As many of the moves of a state as are found at a glance.
    fn offered(&self, game: &dyn Ruleset, state: &State) -> Arc<[Leaves]> {
        let mut last = self.offered.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|(old, _)| old != state);
        let (_, moves) = last.get_or_insert_with(|| {
            let budget = Budget::glance();
            (
                state.clone(),
                game.moves(state, &budget).take(OFFERED).map_while(Result::ok).collect(),
            )
        });
        Arc::clone(moves)
    }
}

/// The results of one choice, none of which is negative.
type Results = SmallVec<[i64; 8]>;

/// The choices of a clause that has `count` results, one at a time.
fn each_choice<'a>(
    mut walk: Walk<'a>,
    count: usize,
    budget: &'a Budget,
) -> impl Iterator<Item = Solved<Results>> + 'a {
    let mut next = 0;
    let mut find = move || loop {
        if next < walk.results(0).len() {
            let results: Results = (0..count).map(|index| walk.results(index)[next]).collect();
            next += 1;
            budget.spend(Budget::MOVE)?;
            if results.iter().all(|&result| result >= 0) {
                return Ok(Some(results));
            }
        } else {
            let Some(work) = walk.advance().map_err(ChoiceFault::stop)? else { return Ok(None) };
            budget.spend(work)?;
            next = 0;
        }
    };
    std::iter::from_fn(move || find().transpose()).take_while_inclusive(Result::is_ok)
}

/// The bytes that may go on telling the moves of one position apart.
const MOST_REMEMBERED: usize = 256 << 20;

/// What some choices came to, each once, and nothing after an error. `length` counts its numbers.
fn distinct<T: Clone + Eq + Hash>(
    found: impl Iterator<Item = Solved<Option<T>>>,
    length: fn(&T) -> usize,
) -> impl Iterator<Item = Solved<T>> {
    let (mut seen, mut bytes) = (rustc_hash::FxHashSet::default(), 0);
    let once = move |found: Solved<Option<T>>| {
        let Some(new) = found?.filter(|it| seen.insert(it.clone())) else { return Ok(None) };
        // A list may have room for twice its length.
        bytes += 64 + 16 * length(&new);
        match bytes > MOST_REMEMBERED {
            true => Err(Stop::PastLimit(
                "One position has more moves than fit in the limit of 256 MiB. Try a smaller one."
                    .into(),
            )),
            false => Ok(Some(new)),
        }
    };
    found.map(once).filter_map(Result::transpose).take_while_inclusive(Result::is_ok)
}

fn distinct_moves<'a>(found: impl Iterator<Item = Solved<Option<Leaves>>> + 'a) -> FoundMoves<'a> {
    Box::new(distinct(found, |leaves| leaves.iter().map(|state| state.len()).sum()))
}

/// No move, or the error that was met in finding that out.
fn no_moves<'a>(why: Solved<()>) -> FoundMoves<'a> {
    Box::new(why.err().map(Err).into_iter())
}
