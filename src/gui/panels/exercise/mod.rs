//! One exercise: the question, the form to fill in, the marking and the worked solution.

mod form;
mod rule_builder;

use std::sync::Arc;

use eframe::egui::Ui;

use super::WorkView;
use super::help::HintBox;
use super::pane::{Clicked, DiagramPane, Use};
use super::passage::show_blocks;
use crate::analysis::{HidesNothing, Question};
use crate::draw::{Diagram, Layouts};
use crate::explain::Block;
use crate::figure::{Ink, Rich, Tag, rich};
use crate::game::Move;
use crate::gui::context::ViewContext;
use crate::gui::theme::{BODY, HEADING, LABEL, TITLE};
use crate::gui::widgets::{
    Prose, bring_into_view, card, card_needs, cards, centred, column, needs, strip, whole_card,
};
use crate::solve::{Solved, Solver};
use crate::teach::{Attempt, Marking, Mistake, SavedWork, Task, Worked, glossed};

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

    fn answer(&self, solver: &mut Solver) -> Solved<Self::Answer> {
        let Some(checked) = &self.checked else {
            return Ok((self.task.diagram(&self.attempt, &[], &solver.budget())?, None));
        };
        let marks = self.task.mark_cells(checked, solver)?.into_iter().enumerate();
        // A cell that has been changed since is no longer marked.
        let marks: Vec<_> = marks
            .map(|(cell, mark)| {
                mark.filter(|_| checked.cells.get(cell) == self.attempt.cells.get(cell))
            })
            .collect();
        Ok((
            self.task.diagram(&self.attempt, &marks, &solver.budget())?,
            Some(self.task.mark(checked, solver)?),
        ))
    }
}

#[derive(Clone, PartialEq)]
struct WorkedOf(Task);

impl HidesNothing for WorkedOf {}

impl Question for WorkedOf {
    type Answer = Worked;

    fn answer(&self, solver: &mut Solver) -> Solved<Worked> {
        self.0.worked(solver)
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
    /// Homework tells the teacher what went wrong, even once it has been put right.
    first_wrong: Option<Box<SavedWork>>,
    /// It stays on show while the next is worked out.
    sheet: Option<Arc<(Option<Diagram>, Option<Marking>)>>,
    pane: DiagramPane,
    /// The box that is to take the keyboard.
    next_box: Option<usize>,
    /// Otherwise a button that took the keyboard would only show a needless ring.
    came_by_key: bool,
    is_left: bool,
    hints: usize,
    builder: rule_builder::RuleBuilder,
    /// Working that leads to the answer, and whether it is on show.
    work: Option<(WorkView, bool)>,
}

impl ExerciseView {
    pub(crate) fn new(task: Task) -> Self {
        Self::resumed(task, 0, &SavedWork::default())
    }

    /// If any boxes of its working are `given`, that is on show from the start.
    pub(crate) fn resumed(task: Task, given: usize, saved: &SavedWork) -> Self {
        let (cell, shows_solution, is_solved, sheet, pane, builder) = Default::default();
        let attempt = saved.attempt(task.form().moves);
        let checked = saved.is_checked.then(|| attempt.clone());
        // A try that was made before has been counted.
        let first_try = saved.is_checked.then_some(false);
        let work = task.work(given).map(|work| {
            let filled = SavedWork { filled: saved.filled.clone(), ..SavedWork::default() };
            (WorkView::new(work, filled), given > 0 || !saved.filled.is_empty())
        });
        Self {
            task,
            attempt,
            checked,
            cell,
            shows_solution,
            first_try,
            is_solved,
            first_wrong: saved.first_wrong.clone(),
            sheet,
            pane,
            // Working that is on show has the keyboard until it is done.
            next_box: (!matches!(work, Some((_, true)))).then_some(0),
            came_by_key: false,
            is_left: false,
            hints: 0,
            builder,
            work,
        }
    }

    pub(crate) fn saved(&self) -> SavedWork {
        SavedWork {
            filled: self.work.as_ref().map_or(Vec::new(), |(work, _)| work.saved().filled),
            is_checked: self.checked == Some(self.meant()),
            first_wrong: self.first_wrong.clone(),
            ..SavedWork::of_attempt(&self.meant())
        }
    }

    /// The attempt, with a move that has been chosen on the table but not yet listed.
    fn meant(&self) -> Attempt {
        let mut attempt = self.attempt.clone();
        let is_new = |mv: &Move| !self.attempt.moves.iter().any(|listed| listed.is_like(mv));
        attempt.moves.extend(self.pane.picker.unconfirmed().filter(is_new));
        attempt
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
        let verdict =
            |sheet: &Option<Arc<(_, Option<Marking>)>>| sheet.as_ref().map(|sheet| sheet.1.clone());
        let old = verdict(&self.sheet);
        self.sheet = reply.clone().ok().or(self.sheet.take());
        let is_news = old != verdict(&self.sheet);
        let solution = self.shows_solution.then(|| cx.ask(WorkedOf(self.task.clone())));
        let worked = solution.clone().and_then(Result::ok);
        let (own, marking) = self.sheet.as_deref().cloned().unwrap_or_default();
        match marking.as_ref().filter(|_| reply.is_ok()) {
            Some(Marking::Right) => {
                (self.first_try, self.is_solved) = (self.first_try.or(Some(true)), true)
            }
            Some(Marking::Wrong(_)) => {
                self.first_try = self.first_try.or(Some(false));
                if self.first_wrong.is_none() && !self.is_solved {
                    self.first_wrong =
                        self.checked.as_ref().map(SavedWork::of_attempt).map(Box::new);
                }
            }
            _ => {}
        }
        let hints = (self.hints > 0).then(|| cx.ask(WorkedOf(self.task.clone())).ok()).flatten();
        let hints = hints.map(|worked| self.task.hints(&worked)).unwrap_or_default();
        if self.shows_solution || self.hints == hints.len() {
            self.first_try = self.first_try.or(Some(false));
        }
        if let Some((work, true)) = &mut self.work {
            let was_done = work.is_done();
            whole_card(ui, "Working", |ui| {
                work.stages(ui, false, cx);
                if work.is_done() && !self.is_solved {
                    Prose::heading("Now use it to answer the question below.", LABEL).show(ui);
                }
            });
            // What was said of an answer from before the working is now in the way.
            if work.is_done() && !was_done {
                self.checked.take_if(|_| matches!(marking, Some(Marking::Wrong(_))));
                self.next_box = Some(0);
            }
        }
        let (picture, marks) = match &marking {
            Some(Marking::Wrong(wrong)) if own.is_none() => {
                wrong.picture.as_deref().cloned().unzip()
            }
            _ => (None, None),
        };
        let marks = Vec::from_iter(marks);

        if let (Some(Diagram::Sheet(sheet)), true) = (&own, is_news) {
            self.cell = sheet.focus.unwrap_or(self.cell);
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
            None if is_wide => cards(ui, [("Exercise", 1.0)], true)[0],
            // On a phone the words above it scroll away too, which leaves room for the marking.
            None => strip(ui, card_needs(ui, "Exercise").wanted),
        };
        let contents = |ui: &mut Ui| {
            // A question without a diagram has the whole card, and stands in the middle of it.
            let is_large = is_wide && !has_own && !matches!(self.work, Some((_, true)));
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
                (_, Some(Marking::Unfinished(why)))
                    if self.checked.as_ref() == Some(&self.attempt) =>
                {
                    vec![Block::Text(why.into())]
                }
                (_, Some(Marking::Wrong(mut diagnosis))) => {
                    // It stays, so that nothing moves while the answer is put right.
                    let is_changed = self.checked.as_ref() != Some(&self.attempt);
                    if let Some(heading) = diagnosis
                        .blocks
                        .first_mut()
                        .filter(|_| is_changed && diagnosis.mistake == Mistake::Slip)
                    {
                        *heading = Block::Text(Rich::inked("At your last check:", Ink::Quiet));
                    }
                    diagnosis.blocks
                }
                _ => Vec::new(),
            };
            let (top, news) = (
                ui.cursor().top(),
                (!blocks.is_empty()).then(|| format!("{:?} {}", self.checked, self.shows_solution)),
            );
            show_blocks(ui, &glossed(blocks), BODY, None);
            if let Some(picture) = picture.filter(|_| is_live) {
                let rect = strip(ui, 210.0);
                let usage = Use { marks: &marks, ..Use::default() };
                self.pane.show_in(ui, (rect, rect.size()), &picture, 1.0, usage);
            }
            bring_into_view(ui, "marking", news, ui.min_rect().with_min_y(top));
            if !self.is_solved {
                HintBox { hints: &hints, open: &mut self.hints }.show(ui);
            }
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
            // The arrows belong to the first wrong cell.
            if sheet.focus.replace(self.cell) != Some(self.cell) {
                sheet.sources.clear();
            }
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
