//! The mex of a board: in a table of two dimensions if it is two numbers, and else over a list.

use eframe::egui::{Ui, vec2};

use super::{ChosenCell, MexTable, Room, general_note, working};
use crate::analysis::{ReachOf, Secret};
use crate::draw::{SquareTable, SquareTableOf};
use crate::figure::Tag;
use crate::game::Edit;
use crate::gui::context::ViewContext;
use crate::gui::widgets::{Button, Cut, Prose, show_figure, to_size};

impl MexTable {
    pub(super) fn board_table(
        &mut self,
        ui: &mut Ui,
        mut room: Room,
        subject: &ChosenCell,
        cx: &mut ViewContext<'_>,
    ) {
        let ChosenCell { chosen, part } = subject;
        let note = general_note(&chosen.rules, cx)
            .unwrap_or_else(|| "Click an option to see how it gets its own value.".into());
        cx.say_at(
            ui,
            "note",
            room.footer.expand2(vec2(0.0, 2.0)).translate(vec2(0.0, 3.0)),
            Prose::caption(note),
        );
        room.table.cut_top(6.0);
        room.table.cut_bottom(4.0);

        let is_square = SquareTable::suits(chosen);
        let square = is_square
            .then(|| cx.ask(SquareTableOf(chosen.clone(), to_size(room.table.size()))))
            .transpose();
        let list = (!is_square).then(|| cx.ask(ReachOf(chosen.clone()))).transpose();
        let reach = match (&square, &list) {
            (Ok(Some(square)), _) => {
                self.square(ui, &room, square, *part, cx);
                &square.reach
            }
            (_, Ok(Some(reach))) => {
                self.option_list(ui, room.table, reach, *part, cx);
                reach
            }
            (Err(waiting), _) | (_, Err(waiting)) => {
                return cx.pending(ui, "the table", room.table.cut_top(52.0), waiting);
            }
            (Ok(None), Ok(None)) => return,
        };
        let is_away = self.followed.as_ref().is_some_and(|followed| followed != chosen);
        let back = Button::new("← Back").named("Back to the position").small();
        let place = working(
            ui,
            room.working,
            reach,
            room.cell,
            if is_away { back.width(ui) } else { 0.0 },
            cx,
        );
        if is_away && back.at(ui, ui.scope_id().with("back"), place).clicked() {
            self.chosen = None;
            self.pages.clear();
        }
    }

    fn square(
        &mut self,
        ui: &Ui,
        room: &Room,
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
        let touch = show_figure(ui, "Table of values", room.table.min, &table.figure(), is_lit);
        if let Some((state, part)) = touch.pointed.as_ref().and_then(state_at).zip(part) {
            cx.point(Edit::new(part, state).tag());
        }
        if let Some(state) = touch.chosen.as_ref().and_then(state_at) {
            cx.lift(Secret::Value(table.reach.chosen.at(state.clone())));
            self.choose(ui, state);
        }
    }
}
