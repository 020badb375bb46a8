//! Invented games that have been kept under a name.

use super::learner::game_of;
use super::{Change, Lineage, Progress, Version};
use crate::game::Position;

pub(crate) const MOST_GAMES: usize = 100;
const LONGEST_NAME: usize = 48;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct KeptGame {
    /// No other in the list has it.
    pub(crate) name: String,
    /// A position of it, in the notation.
    pub(crate) text: String,
    /// The name that it is stored under.
    key: String,
    /// There is none for a game from format 2, which is open to everyone at the machine.
    lineage: Option<Lineage>,
}

/// The name of a game as it is kept.
pub(crate) fn game_name(typed: &str) -> String {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    name.chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect()
}

/// `name` itself if it is free, or else with a number.
pub(super) fn free_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{name} {number}"));
    let mut names = [name.to_owned()].into_iter().chain(numbered);
    names.find(|name| !is_taken(name)).expect("there is no end of numbers")
}

fn keeping(name: &str, earlier: Lineage, text: Option<String>) -> Change {
    Change::Keep { name: name.into(), game: Box::new(Version::after(earlier, text)) }
}

impl KeptGame {
    pub(crate) fn is_shared(&self) -> bool {
        self.lineage.is_none()
    }

    /// A shared game is left as it is, and the learner gets one of their own.
    pub(crate) fn replacement(&self, position: &Position) -> Change {
        keeping(&self.key, self.lineage.clone().unwrap_or_default(), Some(position.to_string()))
    }

    pub(crate) fn removal(&self) -> Change {
        match &self.lineage {
            Some(lineage) => keeping(&self.key, lineage.clone(), None),
            None => Change::Discard(self.key.clone()),
        }
    }
}

impl Change {
    pub(crate) fn new_game(name: &str, position: &Position) -> Self {
        keeping(name, Lineage::default(), Some(position.to_string()))
    }
}

impl Progress {
    /// The learner's own, and then the shared ones. Both sides of a conflict are listed.
    pub(crate) fn kept_games(&self) -> Vec<KeptGame> {
        let own = self.learner().games.iter().flat_map(|(key, versions)| {
            versions.newest_first().filter_map(move |version| {
                Some((key, version.work.as_ref()?, Some(version.lineage.clone())))
            })
        });
        let shared = self.games.iter().map(|(key, text)| (key, text, None));

        let mut all: Vec<KeptGame> = Vec::new();
        for (key, text, lineage) in own.chain(shared) {
            let name = free_name(key, |name| all.iter().any(|game| game.name == name));
            all.push(KeptGame { name, text: text.clone(), key: key.clone(), lineage });
        }
        all
    }

    /// What the game of a position was named when it was kept, whatever its state then.
    pub(crate) fn name_of_game(&self, position: &Position) -> Option<String> {
        let start = format!("{}(", game_of(position));
        let game = self.kept_games().into_iter().find(|game| game.text.starts_with(&start))?;
        Some(game.name)
    }
}
