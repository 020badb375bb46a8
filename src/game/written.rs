//! How a game and its states are written, and read.

use std::ops::Range;

use itertools::Itertools;

use super::{Kind, Ruleset, State};
use crate::syntax::{Invention, Number, ParseError, Parsed, Reader};

/// A game's notation. The defaults are those of a game of piles.
pub(crate) trait RuleNotation: Ruleset {
    /// The canonical notation, without a state: `sub{1,3,4}`. Equal notation means equal rules.
    fn notation(&self) -> String;

    /// The way that a person would type the rules alone: `1, 3, 4`.
    fn shorthand(&self) -> String {
        self.notation()
    }

    /// The clauses of a game that is given by rules which a person could have typed.
    fn invention(&self) -> Option<&Invention> {
        None
    }

    /// For any other game of so many numbers, the inside of a `rule{…}` that has the same moves. Its
    /// `lose if` bars the numbers that make no position.
    fn clauses(&self, _numbers: usize) -> Option<String> {
        None
    }

    /// Where a theorem or a period gives them, when pile n or a lone head at n is P, and what it is
    /// worth. They are in the notation of a guess.
    fn known_pattern(&self) -> Option<[String; 2]> {
        None
    }

    /// Reads the bracket that follows the rules, as the states of its parts.
    fn read_states(&self, reader: &mut Reader<'_>) -> Parsed<Vec<State>> {
        read_numbers(self, reader)
    }

    fn write_state(&self, state: &State) -> String {
        state.iter().join(",")
    }
}

/// Reads states that are written as lists of numbers.
pub(crate) fn read_numbers(
    rules: &(impl Ruleset + ?Sized),
    reader: &mut Reader<'_>,
) -> Parsed<Vec<State>> {
    let start = reader.here().start;
    let numbers = match rules.kind() {
        Kind::Pile | Kind::Number => reader.piles(rules.value_is_size())?,
        Kind::Token | Kind::Board => reader.board_numbers()?,
    };
    states_of(rules, &numbers, reader.since(start))
}

/// The states that some numbers make, which were typed at `span`.
pub(crate) fn states_of(
    rules: &(impl Ruleset + ?Sized),
    numbers: &[Number],
    span: Range<usize>,
) -> Parsed<Vec<State>> {
    if matches!(rules.kind(), Kind::Pile | Kind::Number) {
        let pile =
            |number: &Number| rules.checked(&[number.value]).map_err(|why| number.fault(why));
        return numbers.iter().map(pile).collect();
    }
    match rules.checked(&numbers.iter().map(|number| number.value).collect_vec()) {
        Ok(state) => Ok(vec![state]),
        // A game that has no empty state still has an empty bracket, which holds no part.
        Err(_) if numbers.is_empty() => Ok(Vec::new()),
        Err(why) => Err(ParseError::new(span, why)),
    }
}
