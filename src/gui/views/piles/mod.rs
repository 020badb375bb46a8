//! The piles, their bits and their winning moves, under the verdict.

mod bits;
mod columns;
mod row;
mod rule_menu;
mod verdict;

use eframe::egui::{Align2, Rect, Ui, vec2};

use crate::figure::{Ink, Rich, Tag, words};
use crate::game::{Move, Nimber, Part, Position};
use crate::gui::commands::Command;
use crate::gui::desk::{Action, Desk};
use crate::gui::document::Cause;
use crate::gui::engine::Question;
use crate::gui::theme::{CONTROL, Inks};
use crate::gui::widgets::{Button, Cut, Grip, Prose, label, placeholder, rows};
use crate::notation::check_limits;
use crate::rules::nim;
use crate::solve::{Budget, Solved, Solver};
use columns::{Columns, Scales};
use row::Row;

const HEADINGS: f32 = 20.0;

/// The position with one more pile, like the last one.
pub(crate) fn with_another_pile(position: &Position) -> Result<Position, &'static str> {
    let last_pile = position.parts().iter().rfind(|part| part.rules.is_pile());
    let pile = Part::pile(&last_pile.map_or_else(nim, |part| part.rules.clone()), 4);
    let larger = position.edited(|parts| parts.push(pile));
    check_limits(&larger).map(|()| larger)
}

/// Each row's value after some changes.
#[derive(Clone, PartialEq)]
struct ValuesAfter(Position, Vec<Move>);

impl Question for ValuesAfter {
    type Answer = Vec<Nimber>;

    fn answer(&self, solver: &mut Solver, budget: &Budget) -> Solved<Vec<Nimber>> {
        let mut values = solver.values(&self.0, budget)?;
        for Move { part, leaves } in &self.1 {
            values[*part] = solver.value_left(&self.0.parts()[*part].rules, leaves, budget)?;
        }
        Ok(values)
    }
}

#[derive(Default)]
pub(crate) struct Piles {
    scales: Scales,
    columns: Columns,
    /// The pile whose slider is being dragged.
    held: Option<(usize, Grip)>,
    /// A row to scroll into view, and the last one that a step or a link pointed to.
    reveal: Option<usize>,
    revealed: Option<usize>,
}

impl Piles {
    pub(crate) fn drag(&mut self, ui: &Ui, position: &Position) -> Vec<Action> {
        let Some((part, grip)) = self.held else { return Vec::new() };
        let (pointer, is_down) =
            ui.input(|input| (input.pointer.interact_pos(), input.pointer.primary_down()));
        let is_there = position.parts().get(part).is_some_and(|part| part.rules.is_pile());
        let moved = pointer
            .filter(|_| is_there)
            .map(|pointer| position.after(&Move::to_size(part, grip.value_at(pointer.x))));
        let mut actions = Vec::from_iter(moved.map(|position| Action::Edit(position, Cause::Drag)));
        if !is_down || !is_there {
            self.held = None;
            actions.push(Action::EndGesture);
        }
        actions
    }

    pub(crate) fn reveal_last(&mut self) {
        self.reveal = Some(usize::MAX);
    }

    /// The height of a card that shows the first few rows without scrolling.
    pub(crate) fn height_wanted(&self, position: &Position) -> f32 {
        let lines = position.parts().len().clamp(1, 6) as f32 + 1.0;
        106.0 + lines * self.columns.row_heights().min
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, header: Rect, mut body: Rect, desk: &mut Desk<'_>) {
        let solution = desk.solution.clone().ok();
        let values = solution.as_ref().map(|solution| &solution.values[..]);
        self.scales.update(desk.position, desk.edition, values);
        if self.held.is_none() {
            self.columns = Columns::new(ui, body.x_range(), desk.position, &self.scales);
        }
        self.columns.bit_count = self.scales.bit_count;

        let changes = desk.links.changes().to_vec();
        let after = (values.is_some() && !changes.is_empty())
            .then(|| desk.engine.ask(ValuesAfter(desk.position.clone(), changes)));
        let after = after
            .and_then(Result::ok)
            .filter(|after| after.iter().all(|value| value.width() <= self.columns.bit_count));
        let shown = after.as_ref().map(|after| &after[..]).or(values);
        let sum: Option<Nimber> = shown.map(|values| values.iter().copied().sum());
        verdict::show(ui, header, sum.filter(|_| after.is_some()), desk);

        let count = desk.position.parts().len();
        let heights = self.columns.row_heights();
        body.cut_top((body.height() - 32.0 - (count + 1) as f32 * heights.max).clamp(0.0, 10.0));
        let headings = body.cut_top(HEADINGS);
        let height =
            ((body.height() - 12.0) / (count + 1) as f32).floor().clamp(heights.min, heights.max);
        let list = body.cut_top((height * count.max(1) as f32).min(body.height() - height - 9.0));
        let rule = body.cut_top(9.0);
        let total = body.cut_top(height);
        if count == 0 {
            placeholder(ui, list, "There are no piles.");
        } else {
            if self.columns.bits.line == 0 {
                bits::bands(ui, &self.columns, headings.union(total), desk);
            }
            self.headings(ui, headings, sum);
        }

        let mut lit = (0..count).filter(|&part| desk.links.is_lit(&Tag::Part(part)));
        let only_lit = lit.next().filter(|_| lit.next().is_none());
        if std::mem::replace(&mut self.revealed, only_lit) != only_lit
            && !ui.rect_contains_pointer(list)
        {
            self.reveal = self.reveal.or(only_lit);
        }
        let reveal = self.reveal.take().map(|row| row.min(count.saturating_sub(1)));
        rows(ui, list.expand2(vec2(8.0, 0.0)), height, count, reveal, |ui, visible, mut rect| {
            for index in visible {
                let row = Row {
                    index,
                    rect: rect.cut_top(height),
                    columns: &self.columns,
                    slider_end: self.scales.slider_ends[index],
                    is_held: self.held.is_some_and(|(held, _)| held == index),
                    value: values.map(|values| values[index]),
                    shown: shown.map(|values| values[index]),
                };
                if let Some(grip) = row.show(ui, desk) {
                    self.held = Some((index, grip));
                }
            }
        });
        ui.painter().hline(rule.x_range(), rule.center().y, ui.stroke(1.0, Ink::Line));
        self.total(ui, total, sum, desk);
    }

    fn headings(&self, ui: &Ui, rect: Rect, sum: Option<Nimber>) {
        let columns = &self.columns;
        for (slot, align, text) in [
            (columns.size, Align2::CENTER_CENTER, "Size"),
            (columns.value, Align2::CENTER_CENTER, "Value"),
            (columns.moves, Align2::LEFT_CENTER, "Winning move"),
        ] {
            if slot.line == columns.bits.line {
                label(ui, Rect::from_x_y_ranges(slot.x, rect.y_range()), align, text, Ink::Quiet);
            }
        }
        bits::headings(ui, columns, rect, sum);
    }

    /// The last row: the button that adds a pile, and the nim-sum.
    fn total(&self, ui: &Ui, rect: Rect, sum: Option<Nimber>, desk: &mut Desk<'_>) {
        let columns = &self.columns;
        let add = Button::new("+ Add a pile").named(Command::AddPile.name());
        let mut first_line = columns.place(rect, columns.name, CONTROL);
        first_line.set_width(add.width(ui));
        let is_full = desk.position.parts().len() >= crate::game::MAX_PARTS;
        let response = add.enabled(!is_full).at(ui, ui.scope_id().with("add"), first_line);
        if response.hovered()
            && let Err(limit) = with_another_pile(desk.position)
        {
            response.show_tooltip_text(limit);
        }
        if response.clicked() {
            desk.run(Command::AddPile);
        }

        let Some(sum) = sum else { return };
        let value = columns.place(rect, columns.value, CONTROL);
        let bits = columns.place(rect, columns.bits, CONTROL);
        if desk.links.is_lit(&Tag::Sum) {
            let lit = value.union(bits).with_min_x((value.left() - 68.0).max(rect.left() - 4.0));
            ui.painter().rect_filled(lit.expand(3.0), 8.0, ui.ink(Ink::AccentWash));
        }
        label(
            ui,
            value.translate(vec2(-value.width() - 4.0, 0.0)),
            Align2::RIGHT_CENTER,
            "Nim-sum",
            Ink::Text,
        );
        if row::number(ui, value, format!("Nim-sum: {sum}"), sum, sum.outcome().ink()) {
            desk.point(Tag::Sum);
        }
        bits::sum_row(ui, columns, rect, sum, desk);
        let note = match sum.0.count_ones() as usize {
            0 => Rich::inked("All even", Ink::P),
            odd => words::capitalised(&words::count(odd, "odd column")).into(),
        };
        let place = columns.place(rect, columns.moves, CONTROL);
        Prose::caption(note).at(
            ui,
            ui.scope_id().with("odd"),
            place.with_max_x(place.right() + 28.0),
        );
    }
}
