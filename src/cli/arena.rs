//! What `check`, `pattern` and `count` share: a game, and the letters for its numbers.

use std::fmt;
use std::io::{self, Write};

use clap::Args;
use itertools::Itertools;

use super::{Failure, read};
use crate::analysis::Arena;
use crate::discover::letters;
use crate::figure::Rich;
use crate::game::{Ending, Rules, TableShape};
use crate::notation::parse_games;
use crate::syntax::{Parsed, parse_number};

pub(super) const RULES_HELP: &str =
    "A game of up to three numbers, a coin game, or a sum of pile games, perhaps after misere";

#[derive(Args)]
pub(super) struct FromArg {
    /// The smallest that each number may be. By default 0, or 1 where 0 is no position of the game
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    from: Option<String>,
}

#[derive(Args)]
pub(super) struct LettersArg {
    /// How many piles, heads or rows there are, in a game that may have any number of them
    #[arg(long, value_name = "1, 2 or 3", value_parser = clap::value_parser!(u8).range(1..=3))]
    pub(super) letters: Option<u8>,
}

/// Rules as they were typed.
pub(super) struct Games {
    games: Vec<Rules>,
    pub(super) ending: Ending,
}

impl Games {
    pub(super) fn read(words: &[String]) -> Result<Self, Failure> {
        let (games, ending) = read(&words.join(" "), parse_games)?;
        Ok(Self { games, ending })
    }

    /// How many letters a guess in plain words is about.
    pub(super) fn fewest_letters(&self) -> usize {
        match &self.games[..] {
            [game] => game
                .number_count()
                .unwrap_or(if game.table_shape() == Some(TableShape::Pairs) { 2 } else { 1 }),
            sum => sum.len(),
        }
    }

    /// How many letters there are if nothing says. A board with any count of numbers gets three.
    pub(super) fn usual_letters(&self) -> usize {
        let is_of_any_size = |game: &Rules| {
            game.table_shape() == Some(TableShape::Pairs) && game.checked(&[3, 2, 1]).is_ok()
        };
        let takes_three = matches!(&self.games[..], [game] if is_of_any_size(game));
        if takes_three { 3 } else { self.fewest_letters() }
    }

    /// For something typed in so many letters.
    pub(super) fn letters_for(&self, typed: usize) -> usize {
        // Words in a and b may have nothing to say of a third number.
        if typed == 2 && self.fewest_letters() == 3 && self.games.len() == 1 { 3 } else { typed }
    }

    pub(super) fn arena(
        &self,
        letters: usize,
        from: &FromArg,
        to: Option<u64>,
    ) -> Result<Arena, Failure> {
        let arena = match &self.games[..] {
            [rules] => Arena::of_game(rules, self.ending, letters),
            games => Arena::of_sum(games, self.ending, letters),
        };
        let mut arena = arena.map_err(Failure::Unusable)?;
        let from = from.from.as_ref().map(|from| read(from, parse_number)).transpose()?;
        arena.least = from.unwrap_or(arena.least.min(to.unwrap_or(u64::MAX)));
        if to.is_some_and(|to| to < arena.least) {
            return Err(Failure::Unusable("--from must not be more than --to.".into()));
        }
        Ok(arena)
    }

    /// Text in the letters of a typed rule, with the usual letters in their place. Each is as long as
    /// the other, so a fault is still pointed at rightly.
    fn in_usual_letters(&self, text: &str) -> String {
        let ([game], Some(count)) = (&self.games[..], self.games[0].number_count()) else {
            return text.into();
        };
        let own = (0..count)
            .map(|slot| game.invention().map_or("", |rule| rule.names()[slot].name()))
            .collect_vec();
        let usual = letters(count);
        // A letter that has a usual meaning keeps it.
        if own.iter().zip(usual).any(|(own, name)| own != name && ["a", "b", "c"].contains(own)) {
            return text.into();
        }
        let words = text.chars().chunk_by(|c| c.is_alphabetic());
        let words = words.into_iter().map(|(_, word)| word.collect::<String>());
        words
            .map(|word| {
                own.iter()
                    .position(|it| word.eq_ignore_ascii_case(it))
                    .map_or(word, |slot| usual[slot].into())
            })
            .collect()
    }

    /// Reads something in its letters.
    pub(super) fn read_about<T>(
        &self,
        text: &str,
        parse: impl Fn(&str) -> Parsed<T>,
    ) -> Result<T, Failure> {
        read(text, |text| parse(&self.in_usual_letters(text)))
    }

    pub(super) fn check_values(&self) -> Result<(), Failure> {
        match self.ending {
            Ending::Normal => Ok(()),
            Ending::Misere => Err(Failure::Unusable(
                "There are no values when the last move loses. Leave out --values.".into(),
            )),
        }
    }

    /// The rules, what they mean, and what the letters stand for.
    pub(super) fn heading(&self, arena: &Arena) -> String {
        let meanings = self.games.iter().map(|rules| rules.in_words()).dedup().join(" ");
        let legend = if self.games[0].is_pile() {
            String::new()
        } else {
            arena.key().map_or(String::new(), |key| format!("\n{key}"))
        };
        format!("{self}: {meanings}{legend}")
    }
}

impl fmt::Display for Games {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}",
            if self.ending == Ending::Misere { "misere " } else { "" },
            self.games.iter().format(" + ")
        )
    }
}

pub(super) fn write_paragraphs(out: &mut impl Write, paragraphs: &[Rich]) -> io::Result<()> {
    paragraphs.iter().try_for_each(|it| writeln!(out, "{}", textwrap::fill(&it.to_string(), 78)))
}
