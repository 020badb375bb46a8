//! What has been done so far on one page, as progress files, hand-ins and links hold it.
//!
//! A file may say anything, so each entry and each move is checked as it is put back.

use serde::{Deserialize, Serialize};

use crate::game::{Move, Outcome, Position, State};
use crate::teach::{Entries, Entry, Form, HelpUsed, Input, Opponent, Seat};

/// The most moves of a saved list that are read.
const MOVES_LISTED: usize = 1000;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SavedWork {
    /// The key of the question that it answers, so that it is never put into another.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) about: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) answer: SavedAnswer,
    /// Whether that has been checked as it stands. No verdict is stored: it is marked afresh.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) is_checked: bool,
    /// Whether the first try was right, once it has been scored.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) first_try: Option<bool>,
    /// The first try that was checked and found wrong.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) first_wrong: Option<SavedAnswer>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) hints: usize,
    /// The boxes that have been filled in rightly, where they are checked one by one.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) filled: Vec<usize>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) game: Option<SavedMatch>,
}

impl SavedWork {
    /// An answer in words.
    pub(crate) fn written(text: &str) -> Self {
        Self {
            answer: SavedAnswer::of(&Entries::from_iter([Entry::text(text)])),
            ..Self::default()
        }
    }

    pub(crate) fn text(&self) -> &str {
        match self.answer.0.first() {
            Some(Some(SavedEntry::Text(text))) => text,
            _ => "",
        }
    }

    pub(crate) fn is_attempted(&self) -> bool {
        let is_something = |entry: &SavedEntry| match entry {
            SavedEntry::Text(text) => !text.trim().is_empty(),
            _ => true,
        };
        let has_moves = |game: &SavedMatch| game.best.is_some() || !game.current.moves.is_empty();
        self.answer.0.iter().flatten().any(is_something)
            || !self.filled.is_empty()
            || self.game.as_ref().is_some_and(has_moves)
    }

    /// What is sent to someone else, whose tries and hints are their own.
    pub(crate) fn answer_alone(&self) -> Self {
        Self { answer: self.answer.clone(), filled: self.filled.clone(), ..Self::default() }
    }

    /// What the teacher gets. Hints, and a game that was played again for fun, are the pupil's affair.
    pub(crate) fn for_handing_in(&self) -> Self {
        let counted = |game: &SavedMatch| {
            let current = game.best.clone().unwrap_or_else(|| game.current.clone());
            SavedMatch { current, ..SavedMatch::default() }
        };
        Self { first_try: None, hints: 0, game: self.game.as_ref().map(counted), ..self.clone() }
    }
}

/// What is in each blank, in the order of the form.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedAnswer(pub(super) Vec<Option<SavedEntry>>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum SavedEntry {
    Text(String),
    Number(u64),
    Label(#[serde(with = "Label")] Outcome),
    Moves(Vec<SavedMove>),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Outcome")]
enum Label {
    P,
    N,
    D,
}

impl SavedAnswer {
    pub(crate) fn of(entries: &Entries) -> Self {
        let saved = |entry: &Entry| match entry {
            Entry::Text(text) => SavedEntry::Text(text.clone()),
            Entry::Number(number) => SavedEntry::Number(*number),
            Entry::Outcome(outcome) => SavedEntry::Label(*outcome),
            Entry::Moves(moves) => SavedEntry::Moves(moves.iter().map(SavedMove::of).collect()),
        };
        Self(entries.iter().map(|entry| entry.map(saved)).collect())
    }

    /// Leaves out whatever does not suit its blank.
    pub(crate) fn read_into(&self, form: &Form) -> Entries {
        let blanks = self.0.iter().zip(&form.blanks);
        blanks.map(|(entry, blank)| entry.as_ref()?.read_as(&blank.input)).collect()
    }
}

impl SavedEntry {
    fn read_as(&self, input: &Input) -> Option<Entry> {
        let entry = match (self, input) {
            (Self::Text(text), _) => Entry::Text(text.clone()),
            // Format 2 kept P, N and D in a table as 0, 1 and 2, and did not always say that they were labels.
            (Self::Number(number), Input::Outcome { .. }) => {
                Entry::Outcome(*input.outcomes().get(usize::try_from(*number).ok()?)?)
            }
            (Self::Number(number), _) => Entry::Number(*number),
            (Self::Label(outcome), _) => Entry::Outcome(*outcome),
            (Self::Moves(moves), Input::Moves(position)) => Entry::Moves(
                moves.iter().take(MOVES_LISTED).map_while(|mv| mv.made_in(position)).collect(),
            ),
            (Self::Moves(_), _) => return None,
        };
        input.accepts(&entry).then_some(entry)
    }
}

/// A part, counted from 0, and the states that the move leaves of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedMove(usize, Vec<Vec<u64>>);

impl SavedMove {
    pub(crate) fn of(mv: &Move) -> Self {
        Self(mv.part, mv.leaves.iter().map(|state| state.to_vec()).collect())
    }

    /// The move, if it is legal here.
    pub(crate) fn made_in(&self, position: &Position) -> Option<Move> {
        let Self(index, leaves) = self;
        let mv =
            Move { part: *index, leaves: leaves.iter().cloned().map(State::from_iter).collect() };
        position.allows_untrusted(&mv).then_some(mv)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SavedGame {
    /// The learner's.
    pub(crate) seat: Seat,
    pub(crate) moves: Vec<SavedMove>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SavedMatch {
    pub(crate) current: SavedGame,
    /// The game that counts, if that is an earlier one.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) best: Option<SavedGame>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) help: HelpUsed,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) earlier_wins: [u32; 2],
    /// The one that was chosen, where there is a choice.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) opponent: Option<Opponent>,
}
