//! What a learner may see of an attempt: pictures, marks, feedback and hints.

use super::{Attempt, Checking};
use crate::draw::{Content, Diagram, Filling};
use crate::figure::{Rich, rich};
use crate::teach::problem::form::{Highlights, StagePicture, filling};
use crate::teach::problem::reasons::Reason;
use crate::teach::problem::{Diagnosis, Input, Marking, WorkedSolution};

/// A nudge, a method, and the answer.
pub(crate) const HINTS: usize = 3;
/// After so many right in a row, the picture stops pointing out where to look.
const SURE: usize = 4;

#[derive(Debug, PartialEq)]
pub(crate) enum Feedback<'a> {
    Right,
    Unfinished(&'a str),
    Wrong(&'a Diagnosis),
    /// What was said of an answer that has been changed since. It is still a help in mending that.
    Earlier {
        answer: String,
        diagnosis: &'a Diagnosis,
    },
    Solution(&'a WorkedSolution),
}

impl Attempt {
    pub(crate) fn feedback(&self) -> Option<Feedback<'_>> {
        if let Some(solution) = self.shown_solution() {
            return Some(Feedback::Solution(solution));
        }
        if self.checking() == Checking::BoxByBox && self.is_filled() {
            let was_all_given = self.assignment.given >= self.right_from_the_start();
            return (!was_all_given).then_some(Feedback::Right);
        }
        match self.marking() {
            Some(Marking::Right) => Some(Feedback::Right),
            Some(Marking::Unfinished(why)) => Some(Feedback::Unfinished(why)),
            Some(Marking::Wrong(diagnosis)) => Some(Feedback::Wrong(diagnosis)),
            None => self.earlier_feedback(),
        }
    }

    fn earlier_feedback(&self) -> Option<Feedback<'_>> {
        let (form, check) = (self.form.as_ref()?, self.last_check.as_ref()?);
        let Some(Marking::Wrong(diagnosis)) = &check.marking else { return None };
        // "A move is not on your list" would be false of the list that stands beside it.
        if let Some((list, _)) = form.list_of_moves()
            && check.entries.moves(list) != self.answer().moves(list)
        {
            return None;
        }
        Some(Feedback::Earlier { answer: form.in_words(&check.entries), diagnosis })
    }

    fn shown_solution(&self) -> Option<&WorkedSolution> {
        if self.help.shows_solution { self.solution.as_deref() } else { None }
    }

    pub(crate) fn shows_solution(&self) -> bool {
        self.help.shows_solution
    }

    /// Whether its picture can be worked in. The solution's picture may have taken its place.
    pub(crate) fn is_live(&self) -> bool {
        self.shown_solution().is_none_or(|solution| solution.diagram.is_none())
    }

    fn reason_at_cursor(&self) -> Option<&dyn Reason> {
        match self.checking() {
            Checking::BoxByBox => self.form.as_ref()?.reason(self.cursor()?),
            Checking::AtTheEnd => None,
        }
    }

    /// What the box at the cursor asks, where boxes are checked one by one.
    pub(crate) fn question_at_cursor(&self) -> Option<String> {
        Some(self.reason_at_cursor()?.question())
    }

    /// The keys for the box at the cursor.
    pub(crate) fn keypad(&self) -> Option<Input> {
        match (&self.form.as_ref()?.blanks[self.cursor()?].input, self.checking()) {
            // Fewer keys would tell how large the answers get.
            (Input::Digit { .. }, Checking::AtTheEnd) => Some(Input::Digit { largest: 9 }),
            (input, _) => Some(input.clone()),
        }
    }

    pub(crate) fn has_digits_in_hand(&self) -> bool {
        !self.in_hand.digits.is_empty()
    }

    pub(crate) fn hints_taken(&self) -> usize {
        self.help.hints
    }

    /// Those that have been asked for.
    pub(crate) fn hints(&self) -> Vec<Rich> {
        let mut hints = Vec::new();
        if self.help.hints == 0 {
            return hints;
        }
        if let Some(reason) = self.reason_at_cursor() {
            let [nudge, method, why] = reason.hints();
            let answer = rich![why, " So write ", Rich::strong(reason.answer()), "."];
            hints.extend([nudge.into(), method.into(), answer]);
        } else if self.checking() == Checking::AtTheEnd && !self.is_done() {
            hints.extend(self.problem().hints().map(Rich::from));
            hints.extend(self.solution.as_deref().map(WorkedSolution::last_hint));
        }
        hints.truncate(self.help.hints);
        hints
    }

    /// Whether the picture shows which boxes to look at. A run of right ones takes that support away.
    pub(crate) fn is_supported(&self) -> bool {
        let can_do_without = self.reason_at_cursor().is_some_and(Reason::is_found_by_moves);
        !can_do_without || self.streak < SURE || self.help.hints > 0
    }

    /// What the picture cannot show of where to look.
    pub(crate) fn aside(&self) -> Option<String> {
        if self.is_supported() { self.reason_at_cursor()?.aside() } else { None }
    }

    /// What the boxes have found for the game that follows them: "pile 1 needs size 3".
    pub(crate) fn advice(&self) -> Vec<String> {
        let Some(form) = &self.form else { return Vec::new() };
        let found = form.boxes().filter(|&number| self.is_right(number));
        found.filter_map(|number| form.reason(number)?.advice()).collect()
    }

    /// A box has its tick or its cross only while it holds what was checked.
    fn mark_of(&self, number: usize) -> Option<bool> {
        let entry = self.entries.get(number)?;
        if self.checking() == Checking::AtTheEnd {
            let check = self.last_check.as_ref().filter(|check| check.marking.is_some())?;
            if check.entries.get(number) != Some(entry) {
                return None;
            }
        }
        Some(self.is_right(number))
    }

    pub(super) fn first_wrong_box(&self) -> Option<usize> {
        self.form.as_ref()?.boxes().find(|&number| self.mark_of(number) == Some(false))
    }

    fn filling(&self, number: usize) -> Filling {
        if self.has_digits_in_hand() && self.cursor() == Some(number) {
            return Filling {
                content: Content::Digits(self.in_hand.digits.clone()),
                is_right: None,
            };
        }
        filling(self.entries.get(number), self.mark_of(number))
    }

    /// A stage as it now stands.
    pub(crate) fn stage_diagram(&self, stage: usize) -> Option<Diagram> {
        let form = self.form.as_ref()?;
        let focus = self.cursor();
        let (shows_sources, has_room_for_arrows) = match self.checking() {
            Checking::BoxByBox => (self.is_supported(), true),
            // Once it is marked, room is kept for arrows, so that nothing moves as it is put right.
            Checking::AtTheEnd => (focus == self.first_wrong_box(), self.last_check.is_some()),
        };
        let mut sources = Vec::new();
        if shows_sources && let Some(at) = focus {
            sources.clone_from(&form.blanks[at].from);
        }

        // During the game, the sizes that the piles now have stand out in their table.
        if let (Some(game), StagePicture::Table { rules, .. }) =
            (&self.game, &form.stages[stage].picture)
        {
            let piles = game.now().parts().iter().filter(|part| part.rules == *rules);
            sources.extend(
                piles.map(|pile| form.stages[stage].boxes.start + pile.state.size() as usize),
            );
        }
        let highlights = Highlights { focus, sources: &sources, has_room_for_arrows };
        Some(form.diagram(stage, |number| self.filling(number), highlights))
    }

    /// The picture beside a question: the solution's, its own boxes, or its board.
    pub(crate) fn diagram(&self) -> Option<Diagram> {
        let form = self.form.as_ref()?;
        match self.shown_solution().and_then(|solution| solution.diagram.clone()) {
            Some(solved) => Some(solved),
            None if form.stages.is_empty() => form.picture(&self.entries),
            None => self.stage_diagram(0),
        }
    }
}
