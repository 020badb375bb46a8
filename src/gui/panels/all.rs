//! The panel of each view, which Explore and the lessons share.

use eframe::egui::Ui;

use crate::game::Position;
use crate::gui::context::ViewContext;
use crate::gui::panels::board::BoardView;
use crate::gui::panels::graph::GraphView;
use crate::gui::panels::mex_table::MexTable;
use crate::gui::panels::panel::{Panel, Placement};
use crate::gui::panels::piles::Piles;
use crate::gui::panels::plot::PlotView;
use crate::gui::panels::{GuessView, InventView, Steps};
use crate::gui::widgets::{cards, fill_card};
use crate::teach::Turn;
use crate::view::{ListSettings, View, ViewKind};

#[derive(Default)]
pub(crate) struct Panels {
    pub(crate) piles: Piles,
    pub(crate) board: BoardView,
    table: MexTable,
    list: ListSettings,
    graph: GraphView,
    plot: PlotView,
    guess: GuessView,
    pub(crate) steps: Steps,
    invent: Box<InventView>,
}

impl Panels {
    fn of(&mut self, kind: ViewKind) -> &mut dyn Panel {
        match kind {
            ViewKind::Xor => &mut self.piles,
            ViewKind::Board => &mut self.board,
            ViewKind::Mex => &mut self.table,
            ViewKind::List => &mut self.list,
            ViewKind::Graph => &mut self.graph,
            ViewKind::Plot => &mut self.plot,
            ViewKind::Guess => &mut self.guess,
            ViewKind::Steps => &mut self.steps,
            ViewKind::Invent => &mut *self.invent,
        }
    }

    pub(crate) fn view(&mut self, kind: ViewKind) -> View {
        self.of(kind).view()
    }

    pub(crate) fn set(&mut self, view: &View, position: &Position) {
        self.of(view.kind()).set(view, position);
    }

    pub(crate) fn turn(&mut self, kind: ViewKind, turn: Turn) -> bool {
        self.of(kind).turn(turn)
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        kind: ViewKind,
        place: Placement,
        cx: &mut ViewContext<'_>,
    ) {
        self.guess.may_lead_away = true;
        self.of(kind).show(ui, place, cx);
    }

    /// The plot that a guess is held against.
    pub(crate) fn show_guessed(&mut self, ui: &mut Ui, place: Placement, cx: &mut ViewContext<'_>) {
        self.plot.show_with(ui, place, Some(&mut self.guess), cx);
    }

    /// One view as a lesson's page has it: large, and with whatever it needs beside it.
    pub(crate) fn show_alone(&mut self, ui: &mut Ui, view: &View, cx: &mut ViewContext<'_>) {
        let (place, kind) = (Placement::default(), view.kind());
        let is_bundled = kind == ViewKind::Board && *view != View::default();
        if kind == ViewKind::Xor || is_bundled {
            let [piles, board] = cards(ui, [("Piles", 0.0), ("Diagram", 1.0)], false);
            piles.card(ui, |ui| self.piles.show(ui, place, cx));
            board.card(ui, |ui| self.board.show(ui, place, cx));
        } else if kind == ViewKind::Guess {
            let [guess, plot] = cards(ui, [("Guess", 1.0), ("Diagram", 1.0)], false);
            self.guess.may_lead_away = false;
            guess.card(ui, |ui| self.guess.show(ui, place, cx));
            plot.card(ui, |ui| self.show_guessed(ui, place, cx));
        } else if kind == ViewKind::Invent {
            self.invent.show(ui, place, cx);
        } else {
            fill_card(ui, "Diagram", |ui| self.show(ui, kind, place, cx));
        }
    }
}
