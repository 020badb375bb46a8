//! The words and buttons round the plot.

use eframe::egui::{Rect, Ui};

use super::PlotView;
use crate::analysis::{Axis, Secret};
use crate::draw::plot::held;
use crate::figure::{Ink, Rich, rich, words};
use crate::game::Position;
use crate::gui::context::ViewContext;
use crate::gui::widgets::{Button, Cut, Icon, Look, Prose, menu, menu_item, row};

/// What the marks mean, and what is held still.
pub(super) fn legend(position: &Position, axes: &[Axis], by_value: bool, any_p: bool) -> Rich {
    let key = match (by_value, any_p) {
        (true, _) => {
            return rich![
                Rich::inked("■", Ink::P),
                " is 0, so P. ",
                Rich::join([32, 96, 160, 240].map(|shade| Rich::inked("■", Ink::Shade(shade))), ""),
                " Low to high."
            ];
        }
        (false, false) => "No P is in view.".into(),
        _ if axes.len() == 1 && !position.is_misere() => {
            rich![Rich::inked("●", Ink::P), " Value 0 is P."]
        }
        _ => rich![Rich::inked("●", Ink::P), " is P."],
    };
    rich![key, Rich::inked(" ○", Ink::Accent), " You are here.", held(position, axes)]
}

pub(super) fn hidden_legend() -> Rich {
    rich![
        "Click a dot to uncover it. ",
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
    /// The title and the zoom buttons. Returns the factor to zoom by.
    pub(super) fn header(&mut self, ui: &mut Ui, mut rect: Rect, cx: &mut ViewContext<'_>) -> f64 {
        let buttons = rect.cut_right(3.0 * 28.0);
        cx.say_at(ui, "title", rect, Prose::new(Rich::strong("P-positions")));
        let ui = &mut row(ui, "zoom", buttons);
        ui.spacing_mut().item_spacing.x = 0.0;
        if Button::icon(Icon::Centre, "Back to where you are")
            .enabled(self.moved.is_some())
            .show(ui)
            .clicked()
        {
            self.moved = None;
        }
        let factors = [(Icon::Minus, "Zoom out", 0.5), (Icon::Plus, "Zoom in", 2.0)];
        factors
            .into_iter()
            .map(
                |(icon, name, factor)| {
                    if Button::icon(icon, name).show(ui).clicked() { factor } else { 1.0 }
                },
            )
            .product()
    }

    /// The choice of axes, and of colours.
    pub(super) fn footer(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        position: &Position,
        all: &[Axis],
        is_hidden: bool,
        cx: &mut ViewContext<'_>,
    ) {
        let is_tight = rect.width() < 330.0;
        let ui = &mut row(ui, "axes", rect);
        ui.spacing_mut().item_spacing.x = 4.0;
        let directions = [(0, "→", "Across"), (1, "↑", "Up")];
        for (slot, arrow, direction) in directions.into_iter().filter(|_| all.len() > 1) {
            let name = |index: usize| words::capitalised(&all[index].name(position));
            let current = name(self.axes[slot]);
            // Where there is little room, the last words tell the axes apart.
            let most = (rect.width() / 32.0) as usize;
            let short = if current.len() > most {
                words::capitalised(current.rsplit(", ").next().unwrap_or_default())
            } else {
                current.clone()
            };
            let button = Button::new(format!("{arrow} {}", short.trim_end_matches(" pile")))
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
        if is_hidden {
            let room = ui.available_rect_before_wrap();
            return cx.uncover_button(
                ui,
                room.with_min_x(room.left().max(room.right() - 132.0)),
                "the plot",
                [Secret::Plot],
            );
        } else if position.is_misere() {
            return;
        }
        let text = if ui.available_width() < 124.0 { "Values" } else { "Colour by value" };
        let button =
            Button::new(text).named("Colour by value").small().look(Look::Switch(self.by_value));
        ui.add_space((ui.available_width() - button.width(ui)).max(0.0));
        if button.show(ui).clicked() {
            self.by_value ^= true;
            ui.request_repaint();
        }
    }
}
