//! The boxes, switches and keys with which an exercise is answered.

use eframe::egui::{Align2, Event, Key, Ui, vec2};

use super::ExerciseView;
use crate::analysis::Labels;
use crate::draw::Tabletop;
use crate::explain::listed;
use crate::figure::{Ink, words};
use crate::game::{Move, Outcome};
use crate::gui::theme::{CAPTION, CONTROL};
use crate::gui::widgets::{Button, Field, Look, Prose, label, text_width};
use crate::syntax::parse_number;
use crate::teach::{REMAINDER, Task};

impl ExerciseView {
    /// Returns whether Enter was pressed on an attempt that has been checked already.
    pub(super) fn form(&mut self, ui: &mut Ui, is_live: bool) -> bool {
        let task = self.task.clone();
        let (form, mut is_entered) = (task.form(), false);
        // The Enter that dealt this exercise must not also answer it.
        let is_pressing = ui.input(|input| input.key_pressed(Key::Enter));
        let (mut focus, mut entered) = (self.next_box.take_if(|_| !is_pressing), None);
        let has_focus = ui.memory(|memory| memory.focused().is_some());
        self.came_by_key |=
            (is_pressing && self.next_box.is_some()) || (has_focus && focus.is_some());
        if self.next_box.is_some() {
            ui.request_repaint();
        }
        let widest =
            form.boxes.iter().map(|name| text_width(ui, name, CAPTION, false)).fold(0.0, f32::max);
        for (index, (name, text)) in form.boxes.iter().zip(&mut self.attempt.texts).enumerate() {
            let (id, rect) =
                ui.allocate_space(vec2(ui.available_width().min(380.0), CONTROL + 2.0));
            let (heading, line) = rect.split_left_right_at_x(rect.left() + widest + 12.0);
            label(ui, heading, Align2::LEFT_CENTER, name, Ink::Quiet);
            let typed = Field::new(id.with(name), name, text.clone())
                .at(ui, line, |text| Ok(text.to_owned()));
            if typed.is_entered {
                entered = Some(index);
            }
            if let Some(typed) = typed.value {
                *text = typed;
            }
            if focus.take_if(|focus| *focus == index).is_some() {
                typed.response.request_focus();
            }
        }
        if entered.is_some() {
            let empty = self.attempt.texts[..form.boxes.len()].iter().position(String::is_empty);
            (is_entered, self.next_box) = (true, empty.or(entered));
            ui.request_repaint();
        }
        if let Task::Guess(_, 1) = task
            && let Some(rule) = self.builder.show(ui)
        {
            self.attempt.texts[0] = rule;
        }
        if matches!(task, Task::Guess(..)) && self.attempt.texts[0].contains('%') {
            Prose::caption(REMAINDER).show(ui);
        }
        for (outcome, text) in [
            (Outcome::P, "P: the player to move loses"),
            (Outcome::N, "N: the player to move wins"),
            (Outcome::D, "D: neither can force a win"),
        ]
        .into_iter()
        .filter(|(outcome, _)| form.outcome && task.outcomes().contains(outcome))
        {
            let switch = Button::new(text)
                .look(Look::Switch(self.attempt.outcome == Some(outcome)))
                .show(ui);
            if switch.clicked() {
                self.attempt.outcome = Some(outcome);
            }
            if focus.take().is_some() && self.came_by_key {
                switch.request_focus();
            }
        }
        if let Some(position) = form.moves.filter(|_| is_live) {
            let how = position.parts().first().map(Tabletop::hint).unwrap_or_default();
            Prose::caption(if self.attempt.moves.is_empty() {
                format!("Your winning moves: none yet. {how}")
            } else {
                "Your winning moves:".into()
            })
            .show(ui);
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
                // The controls come first, so that they stay put as moves are added.
                let added = self.pane.controls(ui).map(|played| played.mv);
                let chip = |mv: &&Move| {
                    let text = words::capitalised(&listed(position, mv));
                    Button::new(format!("{text}  ×"))
                        .named(format!("Remove: {text}"))
                        .look(Look::Tinted(Ink::AccentWash, Ink::Accent))
                        .show(ui)
                        .clicked()
                };

                let removed = self.attempt.moves.iter().filter(chip).last().cloned();
                if let Some(mv) = removed.or(added) {
                    self.attempt.toggle(mv);
                }
            });
        }
        if let Some(labels) = form.cells.filter(|_| is_live) {
            if focus.is_some() {
                ui.memory_mut(|memory| memory.stop_text_input());
            }
            is_entered |= self.palette(ui, labels) && self.next_box.is_none();
        }
        ui.add_space(2.0);
        let is_new = self.checked != Some(self.meant());
        ui.horizontal_wrapped(|ui| {
            if Button::new("Check")
                .padding(18.0)
                .look(Look::Primary)
                .enabled(is_new)
                .show(ui)
                .clicked()
                || is_entered
            {
                (self.attempt, self.pane.picker) = (self.meant(), Default::default());
                (self.checked, self.shows_solution) = (Some(self.attempt.clone()), false);
            }
            if let Some((_, is_shown)) = &mut self.work
                && Button::new("Work it out here").look(Look::Switch(*is_shown)).show(ui).clicked()
            {
                *is_shown ^= true;
                ui.request_repaint();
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
            &["P", "N", "D"][..self.task.outcomes().len()]
        };
        let number = |text: &str| {
            keys.iter().position(|key| key.eq_ignore_ascii_case(text)).map(|number| number as u64)
        };
        let typed = |event: &Event| if let Event::Text(text) = event { number(text) } else { None };
        let is_free = !ui.text_edit_focused();
        let mut written: Vec<u64> =
            ui.input(|input| input.events.iter().filter(|_| is_free).filter_map(typed).collect());
        // After typing, Enter checks the table, and must not press whichever button had the keyboard.
        if !written.is_empty() {
            ui.memory_mut(|memory| memory.stop_text_input());
        }
        Prose::caption("Fill in the outlined cell, or choose another:").show(ui);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            let pressed = |key: &&&str| {
                Button::new(**key)
                    .padding(if keys.len() > 3 { 10.0 } else { 20.0 })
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
            if let Some(cell) = self.attempt.cells.get_mut(self.cell) {
                *cell = Some(number);
            }
            self.cell = (self.cell + 1).min(self.attempt.cells.len().saturating_sub(1));
        }
        if is_free && ui.input(|input| input.key_pressed(Key::Backspace)) {
            self.cell -=
                usize::from(self.cell > 0 && self.attempt.cells.get(self.cell) == Some(&None));
            if let Some(cell) = self.attempt.cells.get_mut(self.cell) {
                *cell = None;
            }
        }
        is_free
            && ui.memory(|memory| memory.focused().is_none())
            && ui.input(|input| input.key_pressed(Key::Enter))
    }
}
