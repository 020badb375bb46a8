//! What every view works with: the position, the engine, the links, and a tray for its actions.

use super::commands::Command;
use super::engine::Engine;
use super::links::Links;
use crate::analysis::{Cover, Hides, Secret, ShownSolution};
use crate::draw::Layouts;
use crate::figure::Tag;
use crate::game::{Edit, Position};
use crate::gui::action::{Action, FileRequest};
use crate::gui::engine::Awaited;
use crate::gui::history::Cause;
use crate::gui::lesson_document::LessonEdit;
use crate::teach::Progress;
use crate::view::{PositionView, View};

/// A panel's only way to the solver. Its fields are private, so that no answer gets round the cover.
pub(super) struct Answers<'a> {
    engine: &'a mut Engine,
    cover: &'a Cover,
}

impl<'a> Answers<'a> {
    pub(super) fn new(engine: &'a mut Engine, cover: &'a Cover) -> Self {
        Self { engine, cover }
    }
}

pub(super) struct ViewContext<'a> {
    pub(super) position: &'a Position,
    /// See [`Document::edition`](super::document::Document::edition).
    pub(super) edition: u64,

    pub(super) progress: &'a Progress,
    pub(super) solution: Awaited<ShownSolution>,
    /// Why the last edit was not made.
    pub(super) notice: Option<&'a str>,
    pub(super) answers: Answers<'a>,
    pub(super) links: &'a mut Links,
    pub(super) layouts: &'a Layouts,
    pub(super) actions: Vec<Action>,
}

impl ViewContext<'_> {
    pub(super) fn ask<H: Hides>(&mut self, question: H) -> Awaited<H::Shown> {
        question.shown(self.answers.engine, self.answers.cover)
    }

    /// Whether "Hide answers" is on.
    pub(super) fn is_hiding(&self) -> bool {
        self.answers.cover.is_on()
    }

    pub(super) fn edit(&mut self, position: Position, cause: Cause) {
        self.actions.push(Action::Edit(position, cause));
    }

    pub(super) fn apply(&mut self, edit: &Edit) {
        self.edit(self.position.with(edit), Cause::Nudge);
    }

    pub(super) fn run(&mut self, command: Command) {
        self.actions.push(Action::Run(command));
    }

    pub(super) fn edit_lesson(&mut self, edit: LessonEdit) {
        self.actions.push(Action::EditLesson(edit));
    }

    pub(super) fn send(&mut self, request: FileRequest) {
        self.actions.push(Action::Send(request));
    }

    /// A view of the position as it now stands.
    pub(super) fn view(&self, view: impl Into<View>) -> PositionView {
        PositionView {
            position: self.position.clone(),
            view: view.into(),
            cover: self.answers.cover.clone(),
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
