//! Chooses what lies over the plot: the position and its winning moves, or a guess and its fate.

use eframe::egui::Ui;
use egui_plot::PlotResponse;
use itertools::Itertools;

use super::overlay::{Overlay, Place};
use super::scene::Scene;
use crate::explain::{Grid, Secret};
use crate::game::Outcome;
use crate::gui::desk::Desk;
use crate::gui::theme::CAPTION;
use crate::gui::views::GuessView;
use crate::gui::widgets::text_width;
use crate::teach::Breach;

/// With more positions than this in view, the boxes of a guess would be too small to see.
const BOXES: usize = 1_200;

pub(super) fn decorate(
    ui: &mut Ui,
    plot: &PlotResponse<()>,
    scene: &Scene<'_>,
    pointed: Option<Place>,
    guess: Option<&GuessView>,
    desk: &Desk<'_>,
) {
    let mut overlay = Overlay::new(&plot.transform, scene.windows);
    match &scene.uncovered {
        Some(uncovered) => {
            let cells = uncovered.iter().filter_map(|&[x, y]| Some(([x, y], scene.cell([x, y])?)));
            cells.for_each(|(sizes, cell)| overlay.outcome(scene.place(sizes), cell.outcome()));
        }
        None if scene.axes.len() == 2 => {
            if let ([part], false) = (scene.position.parts(), scene.position.is_misere()) {
                part.rules
                    .theorem()
                    .into_iter()
                    .flat_map(|theorem| theorem.rays())
                    .for_each(|&slope| overlay.ray(slope));
            }
            scene.sparse().into_iter().for_each(|grid| overlay.numbers(grid, scene.palette));
        }
        None => {}
    }
    match guess {
        Some(guess) => guessed(&mut overlay, scene, guess),
        None => here(ui, &mut overlay, scene, desk),
    }
    let linked = desk.links.previewed().and_then(|other| scene.place_of(other));
    if let Some(place) = pointed.map(|sizes| scene.place(sizes)).or(linked) {
        overlay.ring(place);
    }
    if let Some((sizes, text)) = pointed.and_then(|sizes| Some((sizes, scene.reading(sizes)?))) {
        overlay.reading(scene.place(sizes), &text, text_width(ui, &text, CAPTION, false));
    }
    overlay.paint(ui);
}

fn here(ui: &Ui, overlay: &mut Overlay<'_>, scene: &Scene<'_>, desk: &Desk<'_>) {
    let Ok(solution) = &desk.solution else { return };
    let sizes = scene.sizes(scene.position);
    let parts = scene
        .axes
        .iter()
        .map(|axis| axis.part)
        .dedup()
        .filter(|&part| !desk.cover.hides(&Secret::Moves(part)));
    for mv in parts.flat_map(|part| solution.winning_moves_in(part).iter().take(32)) {
        if let Some(place) = scene.place_of(&scene.position.after(mv)) {
            overlay.arrow(scene.place(sizes), place, desk.links.is_lit(&mv.tag()));
        }
    }
    overlay.here(ui, scene.place(sizes), !scene.hides(sizes) && solution.outcome() == Outcome::P);
}

fn guessed(overlay: &mut Overlay<'_>, scene: &Scene<'_>, guess: &GuessView) {
    for (x, y, _) in scene
        .sparse()
        .filter(|grid| grid.places().nth(BOXES).is_none())
        .into_iter()
        .flat_map(Grid::cells)
    {
        if scene.position_at([x, y]).is_some_and(|position| guess.calls_p(&position)) {
            overlay.guessed(scene.place([x, y]));
        }
    }
    let Some(refutation) = guess.refutation() else { return };
    scene
        .place_of(&refutation.counterexample)
        .into_iter()
        .for_each(|place| overlay.counterexample(place));
    if let Breach::MoveWithin(mv) = &refutation.breach
        && let Some((from, to)) =
            scene.place_of(&refutation.at).zip(scene.place_of(&refutation.at.after(mv)))
    {
        overlay.arrow(from, to, true);
    }
}
