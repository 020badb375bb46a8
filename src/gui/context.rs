//! What every view works with: the position, the engine, the links, and a tray for its actions.

use super::commands::Command;
use super::engine::Engine;
use super::links::Links;
use crate::analysis::{Consults, Cover, Hides, Secret, ShownSolution, Solve};
use crate::draw::Layouts;
use crate::figure::Tag;
use crate::game::{Edit, Position};
use crate::gui::action::{Action, FileRequest};
use crate::gui::engine::Awaited;
use crate::gui::history::Cause;
use crate::gui::lesson_document::LessonEdit;
use crate::platform::Shelf;
use crate::teach::page_kinds::Argument;
use crate::teach::{Change, Deck, Detour, OpenPage, Progress};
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

/// What becomes of a file that is saved, which is all that a view may know of where it runs.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Saving {
    /// It is on the disk, at a path that is known.
    ToDisk,
    /// A browser is asked to download it, and does not say whether it did.
    ByDownload,
}

pub(super) struct ViewContext<'a> {
    pub(super) position: &'a Position,
    /// See [`Document::edition`](super::document::Document::edition).
    pub(super) edition: u64,

    pub(super) progress: &'a Progress,
    pub(super) shelf: &'a Shelf,
    pub(super) saving: Saving,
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

    /// Lets a model take in the answers that it is waiting for.
    pub(super) fn consult(&mut self, model: &mut impl Consults) -> Awaited<()> {
        model.consult(self.answers.engine, self.answers.cover)
    }

    /// The same for a deck, which must have the position that is on screen.
    pub(super) fn consult_deck(&mut self, deck: &mut Deck) -> Awaited<()> {
        deck.arrange(self.layouts);
        let consulted = match (deck.argument(), &self.solution) {
            // The steps would only do the same work again.
            (Some(Argument::Steps(_)), Err(waiting)) => Err(waiting.clone()),
            _ => self.consult(deck),
        };
        self.actions.extend(deck.take_cover_changes().into_iter().map(Action::Cover));
        consulted
    }

    /// Draws the controls of a presented page. They hide nothing that its slides have uncovered.
    pub(super) fn beside(&mut self, is_past_hiding: bool, add: impl FnOnce(&mut ViewContext<'_>)) {
        if !is_past_hiding {
            return add(self);
        }
        let cover = Cover::OFF;
        let mut uncovered = ViewContext {
            solution: Solve(self.position.clone()).shown(self.answers.engine, &cover),
            answers: Answers::new(self.answers.engine, &cover),
            links: self.links,
            actions: Vec::new(),
            ..*self
        };
        add(&mut uncovered);
        self.actions.append(&mut uncovered.actions);
    }

    pub(super) fn follow(&self, page: &mut OpenPage, detour: Detour) {
        page.follow(self.position, self.edition, self.answers.cover, detour);
    }

    pub(super) fn redraw(&mut self) {
        self.actions.push(Action::Redraw);
    }

    pub(super) fn record(&mut self, changes: impl IntoIterator<Item = Change>) {
        self.actions.extend(changes.into_iter().map(Action::Record));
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
