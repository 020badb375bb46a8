//! What is said of a game and of its moves.

use std::fmt;

use super::State;
use crate::figure::words;

/// A game's English. The defaults are those of a game of piles.
pub(crate) trait RuleWords {
    /// A few words for a button: "Take 1, 3 or 4".
    fn title(&self) -> String;

    /// The rule as a sentence.
    fn in_words(&self) -> String;

    /// The same where there is no pile left to choose, as after the name of one.
    fn for_one_pile(&self) -> String {
        self.in_words()
    }

    /// Whether its title says all that the rule does.
    fn title_is_rule(&self) -> bool {
        false
    }

    /// What is still on the table when no move is left, if that needs saying.
    fn left_at_the_end(&self) -> Option<&'static str> {
        None
    }

    /// Puts a move into words. `place` names a pile, as in "pile 2"; boards have no need of it.
    fn describe(&self, from: &State, leaves: &[State], place: &str) -> MoveWords {
        let taken = from.size() - leaves.iter().map(State::size).sum::<u64>();
        let left = words::list(leaves.iter().map(State::size), "and");
        match taken {
            0 => MoveWords::new("Split", format!(" {place} into {left}")),
            _ => MoveWords::new(format!("Take {taken}"), format!(" from {place}, leaving {left}")),
        }
    }
}

pub(crate) struct MoveWords {
    /// For a button: "Take 4".
    pub(crate) brief: String,
    /// "Take 4 from pile 1, leaving 8".
    pub(crate) sentence: String,
}

impl MoveWords {
    /// The sentence is `brief` and then `rest`.
    pub(crate) fn new(brief: impl Into<String>, rest: impl fmt::Display) -> Self {
        let brief = brief.into();
        Self { sentence: format!("{brief}{rest}"), brief }
    }
}
