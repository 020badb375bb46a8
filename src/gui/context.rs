//! What every view works with: the position, the engine, the links, and a tray for its actions.

use super::commands::Command;
use super::document::Cause;
use super::engine::{Engine, Question, Reply};
use super::file_actions::FileRequest;
use super::links::Links;
use crate::analysis::{Cover, Secret};
use crate::draw::Layouts;
use crate::explain::Scene;
use crate::figure::Tag;
use crate::game::{Edit, Position};
use crate::solve::{Budget, Solution, Solved, Solver};
use crate::teach::{Change, Page, Progress};
use crate::view::{Exhibit, Setting, View};

/// Something that a view wants done.
pub(super) enum Action {
    Edit(Position, Cause),
    /// The drag or the typing is over.
    EndGesture,
    Run(Command),
    Show(Scene),
    Lift(Secret),
    /// Take the position, the hidden answers and the layouts of a lesson's page.
    OpenPage(Box<Page>),
    /// A lesson has been left.
    CloseLesson,
    Send(FileRequest),
    /// Go to the pages of the user's own lesson.
    EditLesson,
    Record(Change),
    TakeUp(usize),
    /// Put away the report of a trouble.
    Dismiss,
    /// Open the picker.
    Pick(PickFor),
    /// Bring a part's row and board into view.
    Reveal(usize),
}

/// What a game is being picked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum PickFor {
    #[default]
    Alone,
    Add,
    Replace(usize),
}

pub(super) struct ViewContext<'a> {
    pub(super) position: &'a Position,
    /// See [`Document::edition`](super::document::Document::edition).
    pub(super) edition: u64,
    pub(super) cover: &'a Cover,
    pub(super) progress: &'a Progress,
    pub(super) solution: Reply<Solution>,
    /// Why the last edit was not made.
    pub(super) notice: Option<&'a str>,
    pub(super) engine: &'a mut Engine,
    pub(super) links: &'a mut Links,
    pub(super) layouts: &'a mut Layouts,
    pub(super) actions: Vec<Action>,
}

impl ViewContext<'_> {
    pub(super) fn edit(&mut self, position: Position, cause: Cause) {
        self.actions.push(Action::Edit(position, cause));
    }

    pub(super) fn apply(&mut self, edit: &Edit) {
        self.edit(self.position.with(edit), Cause::Nudge);
    }

    pub(super) fn run(&mut self, command: Command) {
        self.actions.push(Action::Run(command));
    }

    pub(super) fn send(&mut self, request: FileRequest) {
        self.actions.push(Action::Send(request));
    }

    /// A view of the position as it now stands.
    pub(super) fn exhibit(&self, view: View, setting: Setting) -> Exhibit {
        Exhibit {
            position: self.position.clone(),
            view,
            setting,
            cover: self.cover.clone(),
            layouts: self.layouts.clone(),
        }
    }

    pub(super) fn lift(&mut self, secret: Secret) {
        self.actions.push(Action::Lift(secret));
    }

    pub(super) fn point(&mut self, tag: Tag) {
        self.links.point(self.position, tag);
    }

    pub(super) fn preview(&mut self, other: Position) {
        self.links.preview(self.position, other);
    }
}

/// Who wins, and how?
#[derive(Clone, PartialEq)]
pub(super) struct Solve(pub(super) Position);

impl Question for Solve {
    type Answer = Solution;

    fn answer(&self, solver: &mut Solver, budget: &Budget) -> Solved<Solution> {
        solver.solve(&self.0, budget)
    }
}
