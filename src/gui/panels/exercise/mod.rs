//! One exercise: the question, the form to fill in, the marking and the worked solution.

mod form;

use std::sync::Arc;

use eframe::egui::Ui;

use super::pane::{Clicked, DiagramPane, Use};
use super::passage::show_blocks;
use crate::analysis::{HidesNothing, Question};
use crate::draw::{Diagram, Layouts};
use crate::explain::Block;
use crate::figure::{Ink, Rich, Tag, rich};
use crate::gui::context::ViewContext;
use crate::gui::theme::{BODY, HEADING, LABEL, TITLE};
use crate::gui::widgets::{bring_into_view, card, cards, centred, column, needs, strip};
use crate::solve::{Budget, Solved, Solver};
use crate::teach::{Attempt, Marking, Task, Worked, glossed};

/// The task's diagram with an attempt in it, and the marking of the attempt last checked.
#[derive(Clone, PartialEq)]
struct AttemptAt {
    task: Task,
    attempt: Attempt,
    checked: Option<Attempt>,
}

impl HidesNothing for AttemptAt {}

impl Question for AttemptAt {
    type Answer = (Option<Diagram>, Option<Marking>);

    fn answer(&self, solver: &mut Solver, budget: &Budget) -> Solved<Self::Answer> {
        let Some(checked) = &self.checked else {
            return Ok((self.task.diagram(&self.attempt, &[], budget)?, None));
        };
        let marks = self.task.mark_cells(checked, solver, budget)?.into_iter().enumerate();
        // A cell that has been changed since is no longer marked.
        let marks: Vec<_> = marks
            .map(|(cell, mark)| {
                mark.filter(|_| checked.cells.get(cell) == self.attempt.cells.get(cell))
            })
            .collect();
        Ok((
            self.task.diagram(&self.attempt, &marks, budget)?,
            Some(self.task.mark(checked, solver, budget)?),
        ))
    }
}

#[derive(Clone, PartialEq)]
struct WorkedOf(Task);

impl HidesNothing for WorkedOf {}

impl Question for WorkedOf {
    type Answer = Worked;

    fn answer(&self, solver: &mut Solver, budget: &Budget) -> Solved<Worked> {
        self.0.worked(solver, budget)
    }
}

pub(crate) struct ExerciseView {
    task: Task,
    attempt: Attempt,
    checked: Option<Attempt>,
    /// The cell that a key or a button fills in.
    cell: usize,
    shows_solution: bool,
    /// Whether the first real try was right, and whether any has been.
    first_try: Option<bool>,
    is_solved: bool,
    /// It stays on show while the next is worked out.
    sheet: Option<Arc<(Option<Diagram>, Option<Marking>)>>,
    pane: DiagramPane,
    /// The box that is to take the keyboard.
    next_box: Option<usize>,
    /// Otherwise a button that took the keyboard would only show a needless ring.
    came_by_key: bool,
    is_left: bool,
}

impl ExerciseView {
    pub(crate) fn new(task: Task) -> Self {
        let (attempt, checked, cell, shows_solution, first_try, is_solved, sheet, pane) =
            Default::default();
        Self {
            task,
            attempt,
            checked,
            cell,
            shows_solution,
            first_try,
            is_solved,
            sheet,
            pane,
            next_box: Some(0),
            came_by_key: false,
            is_left: false,
        }
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.is_solved
    }

    /// A new exercise takes the keyboard, unless it is told not to.
    pub(crate) fn take_keyboard(&mut self, takes: bool) {
        self.next_box = takes.then_some(0);
    }

    /// Whether Enter has been pressed once more on a right answer, to go on.
    pub(crate) fn is_left(&mut self) -> bool {
        std::mem::take(&mut self.is_left)
    }

    /// Returns whether the first try was right, in the one frame in which that is settled.
    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) -> Option<bool> {
        let (before, was_settled) = (
            (self.attempt.clone(), self.checked.clone(), self.cell, self.shows_solution),
            self.first_try.is_some(),
        );
        let reply = cx.ask(AttemptAt {
            task: self.task.clone(),
            attempt: self.attempt.clone(),
            checked: self.checked.clone(),
        });
        self.sheet = reply.clone().ok().or(self.sheet.take());
        let solution = self.shows_solution.then(|| cx.ask(WorkedOf(self.task.clone())));
        let worked = solution.clone().and_then(Result::ok);
        let (own, marking) = self.sheet.as_deref().cloned().unwrap_or_default();
        match marking.as_ref().filter(|_| reply.is_ok()) {
            Some(Marking::Right) => {
                (self.first_try, self.is_solved) = (self.first_try.or(Some(true)), true)
            }
            Some(Marking::Wrong(_)) => self.first_try = self.first_try.or(Some(false)),
            _ => self.first_try = self.first_try.or(self.shows_solution.then_some(false)),
        }

        let (solved, has_own) =
            (worked.as_ref().and_then(|worked| worked.diagram.clone()), own.is_some());
        let is_live = solved.is_none();
        let (diagram, is_wide) = (solved.or(own), ui.available_width() >= 600.0);
        let (beside, inline) = if is_wide { (diagram, None) } else { (None, diagram) };
        let rect = match beside {
            Some(diagram) => {
                let [words, picture] = cards(ui, [("Exercise", 0.45), ("Diagram", 0.55)], true);
                card(ui, "Diagram", picture, |ui| {
                    self.diagram(ui, diagram, is_live && has_own, cx.layouts)
                });
                words
            }
            None => cards(ui, [("Exercise", 1.0)], true)[0],
        };
        let contents = |ui: &mut Ui| {
            // A question without a diagram has the whole card, and stands in the middle of it.
            let is_large = is_wide && !has_own;
            ui.add_space(if is_large {
                (ui.content_rect().height() * 0.1 - 30.0).clamp(0.0, 72.0).round()
            } else {
                0.0
            });
            let question = self.task.question();
            let (headline, rules) = question.split_at(1);
            show_blocks(ui, headline, if is_large { TITLE + 4.0 } else { HEADING }, None);
            show_blocks(ui, rules, LABEL, None);
            if let Some(diagram) = inline {
                let rect = strip(ui, needs(ui, "Diagram").wanted);
                column(ui, "Diagram", rect, |ui| {
                    self.diagram(ui, diagram, is_live && has_own, cx.layouts)
                });
            }
            self.is_left = self.form(ui, is_live) && marking == Some(Marking::Right);
            if let Some(waiting) = reply.err().or(solution.and_then(Result::err)) {
                cx.pending(ui, "the answer", &waiting);
            }
            let blocks = match (worked, marking) {
                (Some(worked), _) => {
                    [Block::Text(rich![Rich::strong("The answer. "), worked.result.as_str()])]
                        .into_iter()
                        .chain(worked.blocks.clone())
                        .collect()
                }
                (_, Some(Marking::Right)) => {
                    vec![Block::Text(Rich::inked("✓ That is right.", Ink::P))]
                }
                (_, Some(Marking::Unfinished(why))) => vec![Block::Text(why.into())],
                (_, Some(Marking::Wrong(diagnosis))) => diagnosis.blocks,
                _ => Vec::new(),
            };
            let (top, news) = (
                ui.cursor().top(),
                (!blocks.is_empty()).then(|| format!("{:?} {}", self.checked, self.shows_solution)),
            );
            show_blocks(ui, &glossed(blocks), BODY, None);
            bring_into_view(ui, "marking", news, ui.min_rect().with_min_y(top));
        };
        card(ui, "Exercise", rect, |ui| centred(ui, "column", 520.0, contents));
        self.pane.end_frame(ui);
        if before != (self.attempt.clone(), self.checked.clone(), self.cell, self.shows_solution) {
            ui.request_repaint();
        }
        self.first_try.filter(|_| !was_settled)
    }

    fn diagram(&mut self, ui: &mut Ui, mut diagram: Diagram, is_live: bool, layouts: &Layouts) {
        if let (Diagram::Sheet(sheet), true) = (&mut diagram, is_live) {
            sheet.focus = Some(self.cell);
            self.attempt.cells.resize(sheet.entries.len(), None);
        }
        let can_choose = |tag: &Tag| is_live && matches!(tag, Tag::Node(_));
        let usage = Use {
            moves_in: self.task.form().moves.filter(|_| is_live),
            can_choose: Some(&can_choose),
            marks: &[],
            layouts: layouts.clone(),
            taker: None,
        };
        match self.pane.show(ui, &diagram, 1.0, usage) {
            Some(Clicked::Move(played)) => self.attempt.toggle(played.mv),
            Some(Clicked::Tag(Tag::Node(cell))) => self.cell = cell,
            _ => {}
        }
    }
}
