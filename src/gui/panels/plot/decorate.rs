//! Chooses what lies over the plot: the position and its winning moves, or a guess and its fate.

use eframe::egui::{Pos2, Ui, vec2};
use egui_plot::PlotResponse;

use crate::analysis::Breach;
use crate::draw::plot::{Overlay, PlotPlace, PlotScene};
use crate::gui::context::ViewContext;
use crate::gui::panels::GuessView;
use crate::gui::theme::{CAPTION, EASE};
use crate::gui::widgets::{paint, text_width, to_point};

/// With more positions than this in view, the boxes of a guess would be too small to see.
const BOXES: usize = 1_200;

pub(super) fn decorate(
    ui: &mut Ui,
    plot: &PlotResponse<()>,
    scene: &PlotScene<'_>,
    pointed: Option<PlotPlace>,
    guess: Option<&GuessView>,
    cx: &ViewContext<'_>,
) {
    let (frame, bounds) = (*plot.transform.frame(), plot.transform.bounds());
    let mut overlay = Overlay::new(
        kurbo::Rect::from_points(to_point(frame.min), to_point(frame.max)),
        kurbo::Rect::new(bounds.min()[0], bounds.min()[1], bounds.max()[0], bounds.max()[1]),
        scene.windows,
    );
    scene.annotate(&mut overlay);
    match guess {
        Some(guess) if guess.argues_about(cx.position) => {
            guessed(&mut overlay, scene, guess);
            here(ui, frame.min, &mut overlay, scene, cx);
        }
        Some(guess) => guessed(&mut overlay, scene, guess),
        None => here(ui, frame.min, &mut overlay, scene, cx),
    }
    let linked = cx.links.previewed().and_then(|other| scene.place_of(other));
    if let Some(place) = pointed.map(|sizes| scene.place(sizes)).or(linked) {
        overlay.ring(place);
    }
    if let Some((sizes, text)) = pointed.and_then(|sizes| Some((sizes, scene.reading(sizes)?))) {
        overlay.reading(scene.place(sizes), &text, text_width(ui, &text, CAPTION, false));
    }
    let clip = ui.clip_rect();
    ui.shrink_clip_rect(frame.expand(2.0));
    paint(ui, Pos2::ZERO, &overlay.figure);
    ui.set_clip_rect(clip);
}

/// The marker eases to a new place in the frame that starts at `corner`, unless something is dragged.
fn here(ui: &Ui, corner: Pos2, overlay: &mut Overlay, scene: &PlotScene<'_>, cx: &ViewContext<'_>) {
    let Ok(solution) = &cx.solution else { return };
    scene.winning_moves(overlay, solution, |mv| cx.links.is_lit(&mv.tag()));
    let sizes = scene.sizes(scene.position);
    let offset = overlay.point(scene.place(sizes)) - to_point(corner);
    let time = if ui.dragged_id().is_some() { 0.0 } else { EASE };
    let [x, y] = [(0, offset.x), (1, offset.y)].map(|(axis, offset)| {
        ui.animate_value_with_time(ui.scope_id().with(("here", axis)), offset as f32, time)
    });
    overlay.here(to_point(corner + vec2(x, y)), scene.is_p(sizes));
}

fn guessed(overlay: &mut Overlay, scene: &PlotScene<'_>, guess: &GuessView) {
    let are_few = scene.places().nth(BOXES).is_none();
    for [x, y] in scene.places().take_while(|_| are_few) {
        let Some(position) = scene.position_at([x, y]) else { continue };
        if let Some(ink) = guess.shade(&position) {
            overlay.shade(scene.place([x, y]), ink);
        } else if guess.calls_p(&position) && !guess.argues_about(&position) {
            overlay.guessed(scene.place([x, y]));
        }
    }
    for place in guess.counterexamples().filter_map(|position| scene.place_of(&position)) {
        overlay.counterexample(place);
    }
    let Some(refutation) = guess.refutation() else { return };
    if let Breach::MoveWithin(mv) = &refutation.breach
        && let Some((from, to)) =
            scene.place_of(&refutation.at).zip(scene.place_of(&refutation.at.after(mv)))
    {
        overlay.arrow(from, to, true);
    }
}
