//! Taking a learner's progress to another machine, and adding it to what is there.

use std::collections::BTreeMap;

use super::games::free_name;
use super::{Change, GUEST, Learner, MOST_LEARNERS, Progress, Underway, called};
use crate::teach::homework::lasting_hash;

impl Progress {
    /// The learner alone, with the invented games that they can see. It has nobody's homework.
    pub(crate) fn to_take_along(&self) -> Self {
        let learner = Learner { underway: Underway::default(), ..self.learner().clone() };
        Self {
            current: self.current.clone(),
            learners: [(self.current.clone(), learner)].into(),
            games: self.games.clone(),
            ..Self::default()
        }
    }

    /// The change that brings in a file's progress. Its learners have the names that they will have here.
    pub(crate) fn bringing(&self, other: Self) -> Result<Change, String> {
        let mut learners = BTreeMap::<String, Learner>::new();
        for (name, mut learner) in other.learners {
            learner.is_unnamed |= name.is_empty();
            if learner.ids.is_empty() {
                // A file from before there were ids is known again by its contents.
                let contents = serde_json::to_vec(&(&name, &learner)).unwrap_or_default();
                learner.ids.insert(format!("{:016x}", lasting_hash(contents)));
            }
            let name = self.name_here(&name, &learner, &learners);
            let is_unnamed = self.learners.get(&name).unwrap_or(&learner).is_unnamed;
            let joined = learners.entry(name).or_default();
            joined.take_in(learner);
            joined.is_unnamed = is_unnamed;
        }

        let new = learners.keys().filter(|name| !self.learners.contains_key(*name)).count();
        if learners.is_empty() {
            return Err("has no learner in it".into());
        }
        if self.learners.len() + new > MOST_LEARNERS {
            return Err(format!("would make more learners than the limit of {MOST_LEARNERS}"));
        }
        let brought = Self { learners, games: other.games, books: other.books, ..Self::default() };
        Ok(Change::Bring(Box::new(brought)))
    }

    /// Two learners are one if they have a history in common, or a name that both chose.
    fn name_here(
        &self,
        name: &str,
        learner: &Learner,
        so_far: &BTreeMap<String, Learner>,
    ) -> String {
        let mut here = self.learners.iter();
        if let Some((name, _)) = here.find(|(_, own)| !own.ids.is_disjoint(&learner.ids)) {
            return name.clone();
        }
        if !learner.is_unnamed {
            let name = self.name_for(name);
            if !name.is_empty() && self.learners.get(&name).is_none_or(|own| !own.is_unnamed) {
                return name;
            }
        }
        free_name(GUEST, |name| {
            let mut known = self.learners.keys().chain(so_far.keys());
            name == GUEST || known.any(|known| called(known).eq_ignore_ascii_case(name))
        })
    }

    /// Whoever brings their own progress has come to go on with it.
    pub(super) fn sole_learner(&self) -> Option<&String> {
        self.learners.keys().next().filter(|_| self.learners.len() == 1)
    }

    pub(super) fn take_in(&mut self, brought: Self) {
        if let Some(name) = brought.sole_learner() {
            self.current.clone_from(name);
        }
        for (name, learner) in brought.learners {
            let is_unnamed = learner.is_unnamed;
            let new = || Learner { is_unnamed, ..Learner::default() };
            self.learners.entry(name).or_insert_with(new).take_in(learner);
        }
        for (name, text) in brought.games {
            let is_another = |name: &str| self.games.get(name).is_some_and(|own| *own != text);
            self.games.insert(free_name(&name, is_another), text);
        }
        self.books.take_in(brought.books);
    }
}
