//! The editor of invented games: a form of moves, beside the P-positions that follow from it.

mod lines;
mod sample;
mod shelf;
mod starts;

use eframe::egui::Ui;
use itertools::Itertools;
pub(crate) use starts::blank_game;

use super::mex_table::MexTable;
use super::panel::Panel;
use super::plot::PlotView;
use super::{GuessView, Placement};
use crate::analysis::{Axis, PlotSubject, Shown};
use crate::figure::{Ink, Rich, rich};
use crate::game::{Budget, Position, Rules};
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::theme::{GAP, LABEL, TITLE};
use crate::gui::widgets::{Prose, cards, fill_column, split};
use crate::notation::{FormReading, RuleForm};
use crate::view::{PlotSettings, View, ViewKind};

/// With this much width, the plot stands beside the form.
const WIDE: f32 = 860.0;

#[derive(Default)]
pub(crate) struct InventView {
    /// `None` while the position is not one invented game.
    form: Option<(RuleForm, FormReading)>,
    /// The position as it was last seen, and the one that the form last made.
    seen: Option<Position>,
    made: Option<Position>,
    /// The name that it is, or is to be, kept under.
    name: String,
    plotted: Option<Rules>,
    plot: PlotView,
    table: MexTable,
    guess: GuessView,
}

/// How far to plot a game of one number: a little past the last that has a move, if that is near.
fn last_plotted(position: &Position, axis: Axis) -> u64 {
    let budget = Budget::glance();
    let has_move = |&n: &u64| {
        Axis::set(&[axis], &[n], position).is_some_and(|it| it.can_move(&budget) != Ok(false))
    };
    let last = (0..=130).rfind(has_move).filter(|&last| last < 130);
    last.map_or(40, |last| last + 2).clamp(20, 130).max(axis.get(position) + 2)
}

/// A pattern often changes late, so the list is as long as two lines will hold.
const LISTED: usize = 24;

/// The first P-positions of a game of one number, which are hard to read off a plot.
fn list_of_p(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let axes = Axis::all(cx.position);
    if axes.len() != 1 || cx.solution.is_err() {
        return;
    }
    // A game that counts up has its pattern at the far end.
    let last = if cx.position.has_boards() { 1000 } else { 130 };
    let grid = cx.ask(PlotSubject::new(cx.position, &axes, false).grid([0..=last, 0..=0]));
    let Some(grid) = grid.ok().and_then(Shown::open) else { return };
    let found =
        grid.cells().filter(|(.., cell)| cell.outcome().is_p()).map(|(n, ..)| n).collect_vec();
    let list = match found.len() {
        0 => format!("none up to {last}"),
        1..=LISTED => format!("{}, and no other up to {last}", found.iter().join(", ")),
        _ => format!("{}, …", found.iter().take(LISTED).join(", ")),
    };
    Prose::new(rich![Rich::inked("P: ", Ink::P), list]).size(LABEL).show(ui);
}

impl InventView {
    /// Takes up a change of position that the form did not make.
    fn follow(&mut self, cx: &ViewContext<'_>) {
        let position = cx.position;
        let is_new = self.seen.replace(position.clone()).as_ref() != Some(position);
        // A faulty rule gives way to the last good one, but its text must stay to be mended.
        let is_refused = cx.notice.is_some() && self.form.is_some();
        if is_new && !is_refused && self.made.as_ref() != Some(position) {
            let is_same_game =
                self.made.as_ref().is_some_and(|made| made.rules().eq(position.rules()));
            let form = RuleForm::of(position).map(|fresh| match self.form.take() {
                Some((typed, _)) if is_same_game => RuleForm { state: fresh.state, ..typed },
                _ => fresh,
            });
            self.form = form.map(|mut form| {
                let reading = form.read(position.ending());
                (form, reading)
            });
            self.made = Some(position.clone());
            if !is_same_game {
                self.guess = GuessView::default();
                self.name = cx.progress.name_of_game(position).unwrap_or_default();
            }
        }
        let rules = position.rules().next();
        if self.plotted.as_ref() != rules {
            self.plotted = rules.cloned();
            let one = Axis::all(position);
            let last = if let [axis] = one[..] { Some(last_plotted(position, axis)) } else { None };
            let range = last.filter(|&last| last <= 200).map(|last| [[0, last]; 2]);
            self.plot.set(&View::Plot(PlotSettings { range, ..PlotSettings::default() }), position);
        }
    }

    /// Reads the form again, and makes its game the position if it is one.
    fn apply(&mut self, cause: Cause, cx: &mut ViewContext<'_>) {
        let Some((form, reading)) = &mut self.form else { return };
        *reading = form.read(cx.position.ending());
        if let Some(Ok(position)) = &reading.position {
            self.made = Some(position.clone());
            cx.edit(position.clone(), cause);
        }
    }

    /// Whether the position is the game that the form says.
    fn is_sound(&self, cx: &ViewContext<'_>) -> bool {
        let said =
            self.form.as_ref().and_then(|(_, reading)| reading.position.as_ref()?.as_ref().ok());
        said.is_some() && self.made.as_ref() == Some(cx.position)
    }

    fn form_card(&mut self, ui: &mut Ui, is_a_page: bool, cx: &mut ViewContext<'_>) {
        ui.spacing_mut().item_spacing.y = GAP;
        split(ui, "title", 0.0, |start, end| {
            Prose::heading("Invent a game", TITLE).show(start);
            starts::start_from(end, cx);
        });
        let Some((form, reading)) = &mut self.form else {
            let text =
                "This position is not one invented game. Choose something under “Start from”.";
            Prose::new(text).size(LABEL).show(ui);
            return;
        };
        let mut cause = None;
        fill_column(ui, "Rules", |ui| {
            ui.spacing_mut().item_spacing.y = GAP;
            starts::played_with(ui, form, cx);
            cause = lines::show(ui, form, reading, cx);
            if let Some(why) = cx.notice {
                Prose::new(Rich::inked(why, Ink::N)).size(LABEL).show(ui);
            }
            cause = sample::show(ui, form, reading, cx).or(cause);
        });
        if let Some(cause) = cause {
            self.apply(cause, cx);
            ui.request_repaint();
        }
        let is_sound = self.is_sound(cx);
        let guess = (!self.guess.typed().is_empty()).then(|| self.guess.view());
        shelf::show(ui, &mut self.name, (is_sound, is_a_page), guess, cx);
    }

    fn pattern_card(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let place = Placement::default();
        fill_column(ui, "The pattern", |ui| match Axis::all(cx.position).is_empty() {
            true => self.table.show(ui, place, cx),
            false => {
                let guess = Some(&mut self.guess).filter(|guess| !guess.typed().is_empty());
                self.plot.show_with(ui, place, guess, cx);
            }
        });
        list_of_p(ui, cx);
        self.guess.show_briefly(ui, cx);
    }

    /// `is_a_page` says that it has the window to itself, and so may lead to other screens.
    pub(crate) fn lay_out(&mut self, ui: &mut Ui, is_a_page: bool, cx: &mut ViewContext<'_>) {
        self.follow(cx);
        let is_wide = ui.available_width() >= WIDE;
        let [form, pattern] =
            cards(ui, [("Invent a game", 3.0), ("Its P-positions", 2.0)], is_wide);
        form.card(ui, |ui| self.form_card(ui, is_a_page, cx));
        pattern.card(ui, |ui| self.pattern_card(ui, cx));
    }
}

impl Panel for InventView {
    fn view(&self) -> View {
        ViewKind::Invent.into()
    }

    fn set(&mut self, _: &View, _: &Position) {
        *self = Self::default();
    }

    fn show(&mut self, ui: &mut Ui, _: Placement, cx: &mut ViewContext<'_>) {
        self.lay_out(ui, false, cx);
    }
}
