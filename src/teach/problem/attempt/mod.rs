//! One learner's go at a problem: what they have entered, and what they may be told of it.
//!
//! A verdict is kept with the entries that it was given on, and counts only while those stand.

mod events;
mod saving;
mod showing;

use std::sync::Arc;

pub(crate) use events::{AttemptEvent, Keystroke};
pub(crate) use showing::{Feedback, HINTS};

use super::{Entries, Entry, Form, Marking, Problem, WorkedSolution};
use crate::analysis::{Consults, Cover, Question, Source};
use crate::game::Move;
use crate::solve::{Solved, Solver};
use crate::teach::{Insight, Match, SavedWork, Standing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Checking {
    /// Each entry is checked as it is made, and only a right one stays.
    BoxByBox,
    /// Nothing is said until the learner asks.
    AtTheEnd,
}

/// A problem as it is set.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Assignment {
    pub(crate) problem: Problem,
    pub(crate) checking: Checking,
    /// How many boxes are filled in already, as an example: its own, or else those of its working.
    pub(crate) given: usize,
    /// For the game that it may end in.
    pub(crate) insight: Insight,
}

impl Assignment {
    pub(crate) fn new(problem: Problem, checking: Checking) -> Self {
        Self { problem, checking, given: 0, insight: Insight::All }
    }
}

struct Check {
    entries: Entries,
    /// `None` until the solver has answered.
    marking: Option<Marking>,
}

/// What has been begun, and is not yet an entry.
#[derive(Default)]
struct InHand {
    /// The box that has been picked out of order, or that the keys have reached.
    chosen_box: Option<usize>,
    /// The digits so far of a number that may have several.
    digits: String,
    /// A move that is on show on the board.
    chosen_move: Option<Move>,
}

/// What has been asked for.
#[derive(Default)]
struct HelpTaken {
    /// For the whole problem, or else for the box at the cursor.
    hints: usize,
    shows_solution: bool,
    shows_working: bool,
}

pub(crate) struct Attempt {
    assignment: Assignment,
    /// It is there once the solver has set it out. Until then, saved work waits in `resumed`.
    form: Option<Arc<Form>>,
    resumed: SavedWork,
    entries: Entries,
    in_hand: InHand,
    last_check: Option<Check>,
    /// Whether the first real try was right. Seeing the answer first counts as a miss.
    first_try: Option<bool>,
    /// Homework tells the teacher what went wrong, even once it has been put right.
    first_wrong: Option<Entries>,
    /// How many boxes in a row were filled with no slip and no hint.
    streak: usize,
    help: HelpTaken,
    solution: Option<Arc<WorkedSolution>>,
    /// Boxes that lead to the answer, to fill in beside the question.
    working: Option<Box<Attempt>>,
    game: Option<Match>,
}

impl Attempt {
    pub(crate) fn problem(&self) -> &Problem {
        &self.assignment.problem
    }

    pub(crate) fn checking(&self) -> Checking {
        self.assignment.checking
    }

    pub(crate) fn form(&self) -> Option<&Arc<Form>> {
        self.form.as_ref()
    }

    /// Without what is still in hand.
    pub(crate) fn entries(&self) -> &Entries {
        &self.entries
    }

    /// The answer as it stands. A move on show, or a number half typed, is meant as part of it.
    pub(crate) fn answer(&self) -> Entries {
        let mut answer = self.entries.clone();
        if self.checking() == Checking::BoxByBox {
            return answer;
        }
        if let (Some(at), Ok(number)) = (self.cursor(), self.in_hand.digits.parse()) {
            answer.set(at, Some(Entry::Number(number)));
        }
        if let Some(mv) = &self.in_hand.chosen_move
            && let Some((list, _)) = self.form.as_deref().and_then(Form::list_of_moves)
            && !answer.moves(list).iter().any(|listed| listed.is_like(mv))
        {
            answer.toggle(list, mv.clone());
        }
        answer
    }

    pub(crate) fn first_try(&self) -> Option<bool> {
        self.first_try
    }

    /// Whether the answer has been checked as it now stands.
    pub(crate) fn is_checked(&self) -> bool {
        self.last_check.as_ref().is_some_and(|check| check.entries == self.answer())
    }

    /// The verdict on the answer as it now stands, if it has one.
    fn marking(&self) -> Option<&Marking> {
        if self.is_checked() { self.last_check.as_ref()?.marking.as_ref() } else { None }
    }

    /// Whether it is right as it now stands, and any game that it ends in has been won.
    pub(crate) fn is_done(&self) -> bool {
        match self.checking() {
            Checking::AtTheEnd => self.marking() == Some(&Marking::Right),
            Checking::BoxByBox => self.is_filled() && self.game.as_ref().is_none_or(Match::is_done),
        }
    }

    /// For an attempt that has been begun, and is not done.
    pub(in crate::teach) fn standing_so_far(&self) -> Standing {
        match self.checking() {
            Checking::BoxByBox if self.game.is_some() => Standing::NotWonYet,
            Checking::AtTheEnd if !self.is_checked() => Standing::NotChecked,
            Checking::BoxByBox | Checking::AtTheEnd => Standing::NotRightYet,
        }
    }

    fn is_right(&self, number: usize) -> bool {
        let right = self.form.as_ref().and_then(|form| form.right_entry(number));
        right.is_some() && self.entries.get(number) == right.as_ref()
    }

    /// How many boxes, from the first, hold what they should.
    pub(in crate::teach) fn right_from_the_start(&self) -> usize {
        (0..).take_while(|&number| self.is_right(number)).count()
    }

    fn is_filled(&self) -> bool {
        self.form.as_ref().is_some_and(|form| self.right_from_the_start() == form.boxes().len())
    }

    /// The box that the keys fill in.
    pub(crate) fn cursor(&self) -> Option<usize> {
        let mut boxes = self.form.as_ref()?.boxes();
        self.in_hand.chosen_box.or(match self.checking() {
            Checking::AtTheEnd => boxes.next(),
            Checking::BoxByBox => boxes.find(|&number| !self.is_right(number)),
        })
    }

    /// Where boxes are checked one by one, all that a box is worked out from must be there.
    pub(crate) fn can_choose(&self, number: usize) -> bool {
        let Some(form) = &self.form else { return false };
        if !form.boxes().contains(&number) {
            return false;
        }
        match self.checking() {
            Checking::AtTheEnd => self.is_live(),
            Checking::BoxByBox => {
                !self.is_right(number)
                    && form.blanks[number].from.iter().all(|&from| self.is_right(from))
            }
        }
    }

    /// Whether there is working to be had, and it is on show.
    pub(crate) fn shows_working(&self) -> Option<bool> {
        self.working.as_ref().map(|_| self.help.shows_working)
    }

    pub(crate) fn game(&self) -> Option<&Match> {
        self.game.as_ref()
    }

    pub(crate) fn working_mut(&mut self) -> Option<&mut Self> {
        if self.help.shows_working { self.working.as_deref_mut() } else { None }
    }

    /// The game that it ends in, once every box is right.
    pub(crate) fn game_mut(&mut self) -> Option<&mut Match> {
        self.game.as_mut()
    }

    fn take_marking(&mut self, marking: Marking) {
        let Some(check) = &mut self.last_check else { return };
        match marking {
            Marking::Right => self.first_try = self.first_try.or(Some(true)),
            Marking::Unfinished(_) => {}
            Marking::Wrong(_) if self.first_try == Some(true) => {}
            Marking::Wrong(_) => {
                self.first_try = Some(false);
                self.first_wrong.get_or_insert_with(|| check.entries.clone());
            }
        }
        check.marking = Some(marking);
        if let Some(wrong) = self.first_wrong_box() {
            self.in_hand.chosen_box = Some(wrong);
        }
    }
}

impl Consults for Attempt {
    fn consult<S: Source>(&mut self, source: &mut S, _: &Cover) -> Result<(), S::Error> {
        let problem = self.problem().clone();
        if self.form.is_none() {
            self.take_up(source.answer(FormOf(problem.clone()))?);
        }
        if let Some(Check { entries, marking: None }) = &self.last_check {
            let marking = source.answer(MarkingOf(problem.clone(), entries.clone()))?;
            self.take_marking(Marking::clone(&marking));
        }
        if self.solution.is_none() && self.has_asked_for_the_answer() {
            self.solution = Some(source.answer(SolutionOf(problem))?);
        }
        Ok(())
    }
}

#[derive(Clone, PartialEq)]
struct FormOf(Problem);

impl Question for FormOf {
    type Answer = Form;

    fn answer(&self, solver: &mut Solver) -> Solved<Form> {
        self.0.form(solver)
    }
}

#[derive(Clone, PartialEq)]
struct MarkingOf(Problem, Entries);

impl Question for MarkingOf {
    type Answer = Marking;

    fn answer(&self, solver: &mut Solver) -> Solved<Marking> {
        let Self(problem, entries) = self;
        problem.mark(&problem.form(solver)?, entries, solver)
    }
}

#[derive(Clone, PartialEq)]
struct SolutionOf(Problem);

impl Question for SolutionOf {
    type Answer = WorkedSolution;

    fn answer(&self, solver: &mut Solver) -> Solved<WorkedSolution> {
        self.0.solution(solver)
    }
}
