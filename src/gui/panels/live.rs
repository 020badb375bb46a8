//! The live views of a position, as a lesson's page shows them: one at a time, and large.

use eframe::egui::{Rect, Ui};

use super::{BoardView, GraphView, GuessView, MexList, MexTable, Piles, PlotView};
use crate::explain::Grouping;
use crate::game::Position;
use crate::gui::context::{Action, ViewContext};
use crate::gui::theme::CONTROL;
use crate::gui::widgets::{Cut, card};
use crate::view::{Setting, View};

#[derive(Default)]
pub(crate) struct Live {
    view: View,
    piles: Piles,
    board: BoardView,
    table: MexTable,
    list: MexList,
    graph: GraphView,
    plot: PlotView,
    guess: GuessView,
}

impl Live {
    pub(crate) fn new(view: View) -> Self {
        let mut live = Self { view, ..Self::default() };
        live.board.grouping = match view {
            View::Bundles => Grouping::Bundles,
            View::Pairs => Grouping::Pairs,
            _ => Grouping::Piles,
        };
        live
    }

    pub(crate) fn set(&mut self, setting: &Setting, cx: &ViewContext<'_>) {
        match self.view {
            View::Mex => self.table.set(setting, cx.position),
            View::List => self.list.list = setting.list(),
            View::Graph => self.graph.set(setting, cx.position),
            View::Plot => self.plot.set(setting, cx),
            View::Guess => self.guess.type_in(&setting.guess),
            _ => {}
        }
    }

    pub(crate) fn drag(&mut self, ui: &Ui, position: &Position) -> Vec<Action> {
        self.piles.drag(ui, position)
    }

    /// Returns whether a table or a graph that is being filled in took the step.
    pub(crate) fn turn(&mut self, by: isize) -> bool {
        self.table.turn(by) || self.graph.turn(by)
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, mut area: Rect, cx: &mut ViewContext<'_>) {
        if matches!(self.view, View::Xor | View::Bundles | View::Pairs) {
            let height = (self.piles.height_wanted(cx.position.parts().len()) + 16.0)
                .min(area.height() * 0.6);
            let ui = &mut card(ui, "Piles", area.cut_top(height.round()));
            let mut body = ui.max_rect();
            self.piles.show(ui, body.cut_top(48.0), body, cx);
            area.cut_top(12.0);
        } else if self.view == View::Guess {
            let is_wide = area.width() > 1.8 * area.height();
            let place = if is_wide {
                area.cut_left((area.width() * 0.56).round())
            } else {
                area.cut_top((area.height() * 0.48).round())
            };
            self.guess.show(&mut card(ui, "Guess", place), cx);
            if is_wide {
                area.cut_left(12.0)
            } else {
                area.cut_top(12.0)
            };
        }
        let ui = &mut card(ui, "Diagram", area);
        let mut body = ui.max_rect();
        match self.view {
            View::Mex => self.table.show(ui, cx),
            View::List => self.list.show(ui, cx),
            View::Graph => self.graph.show(ui, cx, false),
            View::Plot | View::Guess => self.plot.show(
                ui,
                body.cut_top(CONTROL),
                body,
                cx,
                true,
                (self.view == View::Guess).then_some(&mut self.guess),
            ),
            _ => self.board.show(ui, cx),
        }
    }
}
