//! How far a learner has got with some working.

use std::collections::BTreeSet;

use super::Workings;
use crate::draw::Entry;
use crate::teach::Diagnosis;

/// After so many right in a row, the picture stops pointing out where to look.
const SURE: usize = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct WorkState {
    /// Only right answers stay in their boxes, so these numbers are the whole of the work.
    pub(crate) filled: BTreeSet<usize>,
    chosen: Option<usize>,
    /// The digits so far of a number that may have several.
    pub(crate) typed: String,
    /// What was last put in the box at the cursor, if it was wrong.
    pub(crate) wrong: Option<(u64, Diagnosis)>,
    /// How many hints are open for the box at the cursor.
    pub(crate) hints: usize,
    /// Boxes of this kind that were filled in a row with no slip and no hint.
    streak: usize,
}

impl WorkState {
    pub(crate) fn new(filled: impl IntoIterator<Item = usize>) -> Self {
        Self { filled: filled.into_iter().collect(), ..Self::default() }
    }

    /// Whether all that a box is worked out from is there.
    pub(crate) fn is_open(&self, working: &Workings, index: usize) -> bool {
        !self.filled.contains(&index)
            && working.blanks[index].from.iter().all(|from| self.filled.contains(from))
    }

    /// The box that is to be filled in next. There is none once all are.
    pub(crate) fn cursor(&self, working: &Workings) -> Option<usize> {
        self.chosen.or((0..working.blanks.len()).find(|index| !self.filled.contains(index)))
    }

    pub(crate) fn choose(&mut self, working: &Workings, index: usize) {
        if self.is_open(working, index) && self.cursor(working) != Some(index) {
            *self = Self { chosen: Some(index), ..Self::new(std::mem::take(&mut self.filled)) };
        }
    }

    /// Whether the picture shows which boxes to look at.
    pub(crate) fn is_supported(&self, working: &Workings) -> bool {
        let needs_support = |at: usize| !working.blanks[at].reason.can_go_unsupported();
        self.streak < SURE || self.hints > 0 || self.cursor(working).is_some_and(needs_support)
    }

    /// Checks a number for the box at the cursor.
    pub(crate) fn enter(&mut self, working: &Workings, number: u64) {
        let Some(at) = self.cursor(working) else { return };
        let reason = &working.blanks[at].reason;
        self.typed.clear();
        if number != reason.answer() {
            (self.wrong, self.streak) = (Some((number, reason.diagnosis(number))), 0);
            return;
        }
        let was_own = self.wrong.is_none() && self.hints == 0;
        self.filled.insert(at);
        (self.chosen, self.wrong, self.hints) = (None, None, 0);
        let is_alike = |next: usize| {
            let stage = |index| working.stages.iter().position(|s| s.blanks.contains(&index));
            working.blanks[next].reason.can_go_unsupported() && stage(next) == stage(at)
        };
        // The first few boxes of a table have hardly anywhere to look, and prove nothing.
        let goes_on = was_own && reason.can_go_unsupported() && working.blanks[at].from.len() > 1;
        self.streak =
            if goes_on && self.cursor(working).is_some_and(is_alike) { self.streak + 1 } else { 0 };
    }

    pub(super) fn entry(&self, working: &Workings, index: usize) -> Entry {
        let reason = &working.blanks[index].reason;
        match &self.wrong {
            _ if self.filled.contains(&index) => {
                Entry { text: reason.written(reason.answer()), is_right: Some(true) }
            }
            _ if self.cursor(working) != Some(index) => Entry::default(),
            Some((number, _)) if self.typed.is_empty() => {
                Entry { text: reason.written(*number), is_right: Some(false) }
            }
            _ => Entry { text: self.typed.clone(), is_right: None },
        }
    }
}
