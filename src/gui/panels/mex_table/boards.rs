//! The mex of a board: in a table of two dimensions if it is two numbers, and else over a list.

use eframe::egui::{Align2, Pos2, Ui};

use super::{ChosenCell, MexTable, WORKING, general_note, working};
use crate::analysis::{ReachOf, Secret};
use crate::draw::{SquareTable, SquareTableOf, TableLook, ValueTableOf};
use crate::figure::{Ink, Tag};
use crate::game::{Edit, TableShape};
use crate::gui::context::ViewContext;
use crate::gui::panels::FIGURE;
use crate::gui::widgets::{
    Button, Needs, Prose, column, fill, label, reserve, show_figure, strip, to_size,
};

impl MexTable {
    pub(super) fn board_table(
        &mut self,
        ui: &mut Ui,
        cell: f64,
        subject: &ChosenCell,
        cx: &mut ViewContext<'_>,
    ) {
        let ChosenCell { chosen, ending, part } = subject;
        let note = general_note(&chosen.rules, *ending, cx)
            .unwrap_or_else(|| "Choose an option to see how it is worked out.".into());
        if matches!(chosen.rules.table_shape(), Some(TableShape::Heads | TableShape::Numbers)) {
            self.entries(ui, cell, subject, cx);
        }
        let table = fill(ui, Needs { least: 100.0, ..FIGURE });
        let below = reserve(ui, WORKING);
        cx.say_steadily(ui, "note", 0.0, Prose::caption(note));

        let is_square = SquareTable::suits(chosen);
        let square = is_square
            .then(|| cx.ask(SquareTableOf(chosen.clone(), *ending, to_size(table.size()))))
            .transpose();
        let list = (!is_square).then(|| cx.ask(ReachOf(chosen.clone(), *ending))).transpose();
        let reach = match (&square, &list) {
            (Ok(Some(square)), _) => {
                self.square(ui, table.min, square, *part, cx);
                &square.reach
            }
            (_, Ok(Some(reach))) => {
                self.option_list(ui, table, reach, *part, cx);
                reach
            }
            (Err(waiting), _) | (_, Err(waiting)) => {
                return cx.pending_at(ui, "the table", table, waiting);
            }
            (Ok(None), Ok(None)) => return,
        };
        let is_away = self.followed.as_ref().is_some_and(|followed| followed != chosen);
        let buttons = |ui: &mut Ui| {
            if is_away
                && Button::new("← Back").named("Back to the position").small().show(ui).clicked()
            {
                self.chosen = None;
                self.pages.clear();
            }
        };
        column(ui, WORKING, below, |ui| working(ui, Some(reach), cell, cx, buttons));
    }

    /// The table of a coin game, or of a game on one number.
    fn entries(&mut self, ui: &mut Ui, cell: f64, subject: &ChosenCell, cx: &mut ViewContext<'_>) {
        let ChosenCell { chosen, ending, .. } = subject;
        let rect = strip(ui, TableLook::least_height(cell) as f32);
        let mut look = TableLook {
            room: to_size(rect.size()),
            cell,
            first: 0,
            filled: u64::MAX,
            period: None,
            shows_working: true,
            marks_p: !cx.position.is_misere(),
        };
        let around = chosen.rules.entry_of(&chosen.state).unwrap_or(0);
        let slots = look.slots(around);
        look.first = self.strip.scroll(around, slots);
        let Ok(table) =
            cx.ask(ValueTableOf(chosen.clone(), *ending, look.first..=look.first + slots))
        else {
            return;
        };
        let [name, heading] = match chosen.rules.table_shape() {
            Some(TableShape::Heads) => ["Table of lone heads", "One head alone, in each place"],
            _ => ["Table of numbers", "Each number, and what it is worth"],
        };
        self.cells(ui, (name, rect), &table.figure(&look), None, None, cx);
        let above = rect.with_max_y(rect.top() + 24.0);
        label(ui, above.with_max_x(above.right() - 44.0), Align2::LEFT_CENTER, heading, Ink::Quiet);
        self.strip.pager(ui, above, slots);
    }

    fn square(
        &mut self,
        ui: &Ui,
        corner: Pos2,
        table: &SquareTable,
        part: Option<usize>,
        cx: &mut ViewContext<'_>,
    ) {
        let state_at = |tag: &Tag| match tag {
            Tag::Square(numbers) => table.reach.chosen.rules.checked(numbers).ok(),
            _ => None,
        };
        let change = part.and_then(|part| cx.links.change_in(part));
        let is_lit = |tag: &Tag| {
            change.as_ref().is_some_and(|mv| state_at(tag).as_ref() == mv.states.first())
        };
        let touch = show_figure(ui, "Table of values", corner, &table.figure(), is_lit);
        if let Some((state, part)) = touch.pointed.as_ref().and_then(state_at).zip(part) {
            cx.point(Edit::new(part, state).tag());
        }
        if let Some(state) = touch.chosen.as_ref().and_then(state_at) {
            cx.lift(Secret::Value(table.reach.chosen.at(state.clone())));
            self.choose(ui, state);
        }
    }
}
