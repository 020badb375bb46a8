//! The words and buttons round the plot.

use eframe::egui::{Rect, Ui, vec2};

use super::PlotView;
use crate::analysis::{Axis, Cell, Grid};
use crate::draw::plot::{PlotScene, held};
use crate::figure::{Ink, Rich, rich, words};
use crate::game::{Outcome, Position};
use crate::gui::context::ViewContext;
use crate::gui::panels::Placement;
use crate::gui::theme::{BODY, CONTROL};
use crate::gui::widgets::{Button, Icon, Look, Prose, inset, menu, menu_item, reserve, split};

/// The name of the column that says what the marks mean.
pub(super) const LEGEND: &str = "Legend of the plot";

/// What the marks mean, and what is held still.
pub(super) fn legend(scene: &PlotScene<'_>, by_value: bool, any_p: bool) -> Rich {
    let (position, axes) = (scene.position, &scene.axes);
    let mut cells = scene.sparse().into_iter().flat_map(Grid::cells);
    let has_cross = axes.len() == 1 && cells.any(|(.., cell)| cell == Cell::Infinite(Outcome::N));
    let marks = [
        (scene.has(Outcome::D), rich![Rich::inked(" ◆", Ink::D), " is a draw."]),
        (has_cross, rich![Rich::inked(" ×", Ink::N), " is N, with value ∞."]),
    ];
    let draws = Rich::join(marks.into_iter().filter(|mark| mark.0).map(|mark| mark.1), "");
    let key = match (by_value, any_p) {
        (true, _) => {
            return rich![
                Rich::inked("■", Ink::P),
                " is 0, so P. ",
                Rich::join([32, 96, 160, 240].map(|shade| Rich::inked("■", Ink::Shade(shade))), ""),
                " Low to high.",
                draws
            ];
        }
        (false, false) => "No P is in view.".into(),
        _ if axes.len() == 1 && !position.is_misere() => {
            rich![Rich::inked("●", Ink::P), " Value 0 is P."]
        }
        _ => rich![Rich::inked("●", Ink::P), " is P."],
    };
    rich![key, draws, Rich::inked(" ○", Ink::Accent), " You are here.", held(position, axes)]
}

pub(super) fn hidden_legend() -> Rich {
    rich![
        "Choose a dot to uncover it. ",
        Rich::inked("●", Ink::P),
        " marks P, and ",
        Rich::inked("×", Ink::N),
        " marks N."
    ]
}

pub(super) fn guess_legend(
    is_hidden: bool,
    is_refuted: bool,
    position: &Position,
    axes: &[Axis],
) -> Rich {
    let truth =
        if is_hidden { Rich::default() } else { rich![Rich::inked("●", Ink::P), " is P. "] };
    let end =
        if is_refuted { rich![Rich::inked("○", Ink::N), " fails."] } else { Rich::default() };
    rich![truth, Rich::inked("□", Ink::Accent), " is your guess. ", end, held(position, axes)]
}

impl PlotView {
    /// The title and the zoom buttons. Returns the factor to zoom by, and the place for the legend.
    pub(super) fn header(
        &mut self,
        ui: &mut Ui,
        place: Placement,
        cx: &mut ViewContext<'_>,
    ) -> (f64, Rect) {
        let (zoom, beside) = inset(ui, "header", [0.0, place.corner], |ui| {
            split(ui, "header", 0.0, |start, end| {
                // A button that comes with a drag must not move the plot.
                end.set_min_size(vec2(1.0, CONTROL));
                let legend = place.is_tab.then(|| reserve(start, LEGEND));
                if !place.is_tab {
                    cx.say(start, Prose::heading("P-positions", BODY));
                }
                end.spacing_mut().item_spacing.x = 0.0;
                let home = Button::icon(Icon::Centre, "Back to where you are");
                if (self.moved.is_some() || !place.can_expand)
                    && home.enabled(self.moved.is_some()).show(end).clicked()
                {
                    self.moved = None;
                }
                let mut zoom = 1.0;
                for (icon, name, factor) in
                    [(Icon::ZoomOut, "Zoom out", 0.5), (Icon::ZoomIn, "Zoom in", 2.0)]
                {
                    if !place.can_expand && Button::icon(icon, name).show(end).clicked() {
                        zoom = factor;
                    }
                }
                (zoom, legend)
            })
        });
        (zoom, beside.unwrap_or_else(|| reserve(ui, LEGEND)))
    }

    /// The choice of axes, and of colours.
    pub(super) fn footer(
        &mut self,
        ui: &mut Ui,
        position: &Position,
        all: &[Axis],
        is_hidden: bool,
    ) {
        let width = ui.max_rect().width();
        let is_tight = width < 330.0;
        let directions = [(0, "→", "Across"), (1, "↑", "Up")];
        for (slot, arrow, direction) in directions.into_iter().filter(|_| all.len() > 1) {
            let name = |index: usize| words::capitalised(&all[index].name(position));
            let current = name(self.axes[slot]);
            // Where there is little room, the last words tell the axes apart.
            let most = (width / 32.0) as usize;
            let short = if current.len() > most {
                words::capitalised(&all[self.axes[slot]].short_name(position))
            } else {
                current.clone()
            };
            let button = Button::new(format!("{arrow} {short}"))
                .small()
                .named(format!("{direction}: {current}"));
            let button = if is_tight { button.padding(6.0) } else { button };
            menu(&button.with_menu().show(ui), 190.0, |ui| {
                for index in 0..all.len() {
                    if menu_item(ui, &name(index), "", index == self.axes[slot]).clicked() {
                        if self.axes[1 - slot] == index {
                            self.axes[1 - slot] = self.axes[slot];
                        }
                        (self.axes[slot], self.moved, self.end) = (index, None, 0);
                        ui.request_repaint();
                    }
                }
            });
        }
        if is_hidden || position.is_misere() {
            return;
        }
        let room = ui.available_size_before_wrap().x;
        let button = Button::new("Colour by value")
            .small()
            .look(Look::Switch(self.by_value))
            .fitted(ui, room, ["Values".into()]);
        ui.add_space((room - button.width(ui) - 1.0).max(0.0));
        if button.show(ui).clicked() {
            self.by_value ^= true;
            ui.request_repaint();
        }
    }
}
