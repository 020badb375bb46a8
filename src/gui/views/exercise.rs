//! One exercise: the question, the form to fill in, the marking and the worked solution.

use std::sync::Arc;

use eframe::egui::{Align2, Event, Key, Rect, ScrollArea, Ui, vec2};

use super::pane::{Chosen, Pane, Use};
use super::passage::show_blocks;
use crate::explain::diagram::{Diagram, Layouts, Tabletop};
use crate::explain::{Block, Labels, change};
use crate::figure::{Ink, Rich, Tag, rich, words};
use crate::game::{Move, Outcome};
use crate::gui::desk::Desk;
use crate::gui::engine::Question;
use crate::gui::theme::{BODY, CONTROL, HEADING, LABEL, TITLE};
use crate::gui::widgets::{Button, Cut, Field, Look, Prose, card, label, pending, within};
use crate::solve::{Budget, Solved, Solver};
use crate::syntax::parse_number;
use crate::teach::{Attempt, Marking, Task, Worked, glossed};

/// The task's diagram with an attempt in it, and the marking of the attempt last checked.
#[derive(Clone, PartialEq)]
struct Sheet {
    task: Task,
    attempt: Attempt,
    checked: Option<Attempt>,
}

impl Question for Sheet {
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
struct Solution(Task);

impl Question for Solution {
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
    pane: Pane,
    /// The box that is to take the keyboard.
    next_box: Option<usize>,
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
            is_left: false,
        }
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.is_solved
    }

    /// Whether Enter has been pressed once more on a right answer, to go on.
    pub(crate) fn is_left(&mut self) -> bool {
        std::mem::take(&mut self.is_left)
    }

    /// Returns whether the first try was right, in the one frame in which that is settled.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        desk: &mut Desk<'_>,
    ) -> Option<bool> {
        let (before, was_settled) = (
            (self.attempt.clone(), self.checked.clone(), self.cell, self.shows_solution),
            self.first_try.is_some(),
        );
        let reply = desk.engine.ask(Sheet {
            task: self.task.clone(),
            attempt: self.attempt.clone(),
            checked: self.checked.clone(),
        });
        self.sheet = reply.clone().ok().or(self.sheet.take());
        let solution = self.shows_solution.then(|| desk.engine.ask(Solution(self.task.clone())));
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
        if let Some(diagram) = solved.or(own) {
            let picture = match area.width() >= 600.0 {
                true => {
                    area.cut_right((area.width() * 0.55).round()).with_min_x(area.right() + 12.0)
                }
                false => area.cut_bottom(area.height() * 0.45).with_min_y(area.bottom() + 12.0),
            };
            self.diagram(&card(ui, "Diagram", picture), diagram, is_live && has_own, desk.layouts);
        }
        let ui = &mut card(ui, "Exercise", area);
        // A question without a diagram has the whole card, and stands in the middle of it.
        let margin = ((ui.max_rect().width() - 520.0) / 2.0).max(0.0);
        let column = ui.max_rect().shrink2(vec2(margin, 0.0));
        ScrollArea::vertical().auto_shrink(false).show(&mut within(ui, "column", column), |ui| {
            ui.add_space(if has_own { 0.0 } else { (column.height() * 0.12).min(72.0) });
            let question = self.task.question();
            let (headline, rules) = question.split_at(1);
            show_blocks(ui, headline, if has_own { HEADING } else { TITLE + 4.0 }, None);
            show_blocks(ui, rules, LABEL, None);
            self.is_left = self.form(ui, is_live) && marking == Some(Marking::Right);
            if let Some(waiting) = reply.err().or(solution.and_then(Result::err)) {
                let (_, line) = ui.allocate_space(vec2(ui.available_width(), 40.0));
                pending(ui, "the answer", line, &waiting, desk.engine);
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
            show_blocks(ui, &glossed(blocks), BODY, None);
        });
        self.pane.end_frame(ui);
        if before != (self.attempt.clone(), self.checked.clone(), self.cell, self.shows_solution) {
            ui.request_repaint();
        }
        self.first_try.filter(|_| !was_settled)
    }

    fn diagram(&mut self, ui: &Ui, mut diagram: Diagram, is_live: bool, layouts: &Layouts) {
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
        };
        match self.pane.show(ui, ui.max_rect().shrink(4.0), &diagram, 1.0, usage) {
            Some(Chosen::Move(mv)) => self.attempt.toggle(mv),
            Some(Chosen::Tag(Tag::Node(cell))) => self.cell = cell,
            _ => {}
        }
    }

    /// Returns whether Enter was pressed on an attempt that has been checked already.
    fn form(&mut self, ui: &mut Ui, is_live: bool) -> bool {
        let task = self.task.clone();
        let (form, mut is_entered) = (task.form(), false);
        let (focus, mut entered) = (self.next_box.take(), None);
        for (index, (name, text)) in form.boxes.iter().zip(&mut self.attempt.texts).enumerate() {
            let (id, mut line) =
                ui.allocate_space(vec2(ui.available_width().min(380.0), CONTROL + 2.0));
            label(ui, line.cut_left(68.0), Align2::LEFT_CENTER, name, Ink::Quiet);
            let typed = Field::new(id.with(name), name, text.clone())
                .at(ui, line, |text| Ok(text.to_owned()));
            if typed.response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
                entered = Some(index);
            }
            typed.value.into_iter().for_each(|typed| *text = typed);
            if focus == Some(index) {
                typed.response.request_focus();
            }
        }
        if entered.is_some() {
            let empty = self.attempt.texts[..form.boxes.len()].iter().position(String::is_empty);
            (is_entered, self.next_box) = (true, empty.or(entered));
            ui.request_repaint();
        }
        for (outcome, text) in
            [(Outcome::N, "N: the next player wins"), (Outcome::P, "P: the previous player wins")]
                .into_iter()
                .filter(|_| form.outcome)
        {
            if Button::new(text)
                .look(Look::Switch(self.attempt.outcome == Some(outcome)))
                .show(ui)
                .clicked()
            {
                self.attempt.outcome = Some(outcome);
            }
        }
        if let Some(position) = form.moves.filter(|_| is_live) {
            let how = position.parts().first().map_or("", Tabletop::hint);
            Prose::caption(if self.attempt.moves.is_empty() {
                format!("Your winning moves: none yet. {how}")
            } else {
                "Your winning moves:".into()
            })
            .show(ui);
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
                let chip = |mv: &&Move| {
                    let text = words::capitalised(&change(position, mv));
                    Button::new(format!("{text}  ×"))
                        .named(format!("Remove: {text}"))
                        .look(Look::Tinted(Ink::AccentWash, Ink::Accent))
                        .show(ui)
                        .clicked()
                };
                let removed = self.attempt.moves.iter().filter(chip).last().cloned();
                removed
                    .or(self.pane.controls(ui))
                    .into_iter()
                    .for_each(|mv| self.attempt.toggle(mv));
            });
        }
        if let Some(labels) = form.cells.filter(|_| is_live) {
            is_entered |= self.palette(ui, labels);
        }
        ui.add_space(2.0);
        let is_new = self.checked.as_ref() != Some(&self.attempt);
        ui.horizontal_wrapped(|ui| {
            if Button::new("Check")
                .padding(18.0)
                .look(Look::Primary)
                .enabled(is_new)
                .show(ui)
                .clicked()
                || is_entered
            {
                (self.checked, self.shows_solution) = (Some(self.attempt.clone()), false);
            }
            if self.checked.is_some() {
                self.shows_solution ^= Button::new("Worked solution")
                    .look(Look::Switch(self.shows_solution))
                    .show(ui)
                    .clicked();
            }
        });
        is_entered && !is_new
    }

    /// Fills in the chosen cell from a button or a key, and goes on to the next. Returns whether
    /// Enter was pressed.
    fn palette(&mut self, ui: &mut Ui, labels: Labels) -> bool {
        let keys: &[&str] = if labels == Labels::Values {
            &["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"]
        } else {
            &["P", "N"]
        };
        let number = |text: &str| {
            keys.iter().position(|key| key.eq_ignore_ascii_case(text)).map(|number| number as u64)
        };
        let typed = |event: &Event| if let Event::Text(text) = event { number(text) } else { None };
        let is_free = !ui.text_edit_focused();
        let mut written: Vec<u64> =
            ui.input(|input| input.events.iter().filter(|_| is_free).filter_map(typed).collect());
        Prose::caption(
            "Press these, or type them, to fill in the outlined cell. Click a cell to go to it.",
        )
        .show(ui);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            let pressed = |key: &&&str| {
                Button::new(**key)
                    .padding(if keys.len() > 2 { 10.0 } else { 20.0 })
                    .named(format!("Write {key}"))
                    .show(ui)
                    .clicked()
            };
            written.extend(
                keys.iter().filter(pressed).filter_map(|key| number(key)).collect::<Vec<_>>(),
            );
            if labels == Labels::Values {
                let (id, rect) = ui.allocate_space(vec2(72.0, CONTROL));
                written.extend(
                    Field::new(id, "A larger value", String::new())
                        .hint("Larger")
                        .on_enter()
                        .at(ui, rect, parse_number)
                        .value,
                );
            }
        });
        for number in written {
            self.attempt.cells.get_mut(self.cell).into_iter().for_each(|cell| *cell = Some(number));
            self.cell = (self.cell + 1).min(self.attempt.cells.len().saturating_sub(1));
        }
        if is_free && ui.input(|input| input.key_pressed(Key::Backspace)) {
            self.cell -=
                usize::from(self.cell > 0 && self.attempt.cells.get(self.cell) == Some(&None));
            self.attempt.cells.get_mut(self.cell).into_iter().for_each(|cell| *cell = None);
        }
        is_free
            && ui.memory(|memory| memory.focused().is_none())
            && ui.input(|input| input.key_pressed(Key::Enter))
    }
}
