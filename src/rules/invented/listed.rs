//! A board's moves laid out as buttons, for games whose moves have no shape of their own.

use kurbo::{Point, Rect};

use crate::figure::{Ink, Type, words};
use crate::game::{Canvas, Gesture, Leaves, Place};

/// The first number of a place that is such a button. The second counts the moves.
const LISTED: u64 = u64::MAX;
const MOST_LISTED: usize = 60;
const GAP: f64 = 6.0;

/// What a move leaves, if this place is the button of one of `moves`.
pub(super) fn listed_move(moves: &[Leaves], [kind, index]: Place) -> Option<&Leaves> {
    moves.get(index as usize).filter(|_| kind == LISTED)
}

/// The move that choosing `places` makes, where each narrows the moves to those that `fit` it. One
/// that `is_just` those places is offered, even while there are others.
pub(super) fn narrowed(
    moves: &[Leaves],
    places: &[Place],
    fits: impl Fn(&Leaves, Place) -> bool,
    is_just: impl Fn(&Leaves, &[Place]) -> bool,
) -> Option<Gesture> {
    let (&last, earlier) = places.split_last()?;
    let fits_all = |leaves: &&Leaves, places: &[Place]| places.iter().all(|&at| fits(leaves, at));
    if let Some(leaves) = listed_move(moves, last) {
        return fits_all(&leaves, earlier).then(|| Gesture::leaving(leaves.clone(), false));
    }
    // To choose a place again is to have finished.
    let is_done = earlier.contains(&last);
    let places = if is_done { earlier } else { places };
    let left: Vec<&Leaves> = moves.iter().filter(|leaves| fits_all(leaves, places)).collect();
    let can_go_on = !is_done && left.len() > 1;
    match left
        .iter()
        .find(|leaves| is_just(leaves, places))
        .or(left.first().filter(|_| left.len() == 1))
    {
        Some(&leaves) => Some(Gesture::leaving(leaves.clone(), can_go_on)),
        None => can_go_on.then_some(Gesture::BEGUN),
    }
}

/// Where labels of these widths go in centred lines, as many as fit.
fn flowed(widths: &[f64], height: f64, area: Rect) -> Vec<Rect> {
    let (mut lines, mut x): (Vec<Vec<Rect>>, f64) = (Vec::new(), f64::INFINITY);
    for &width in widths {
        if x + width > area.width() {
            if (lines.len() + 1) as f64 * (height + GAP) - GAP > area.height() {
                break;
            }
            lines.push(Vec::new());
            x = 0.0;
        }
        let (line, top) = (lines.len() - 1, area.y0);
        let corner = Point::new(area.x0 + x, top + line as f64 * (height + GAP));
        lines[line].push(Rect::from_origin_size(corner, (width, height)));
        x += width + GAP;
    }
    let centred = |line: Vec<Rect>| {
        let spare = line.last().map_or(0.0, |last| area.x1 - last.x1);
        line.into_iter().map(move |rect| rect + kurbo::Vec2::new(spare / 2.0, 0.0))
    };
    lines.into_iter().flat_map(centred).collect()
}

/// Draws the buttons in `area`, each with the label and the full name that `words` gives its move.
pub(super) fn draw_moves(
    canvas: &mut Canvas<'_>,
    area: Rect,
    moves: &[Leaves],
    words: impl Fn(&Leaves) -> [String; 2],
) {
    if moves.is_empty() {
        return canvas.note((area.center().x, area.y0 + 10.0), "No move is left.", Ink::Quiet);
    }
    let named: Vec<_> = moves.iter().take(MOST_LISTED).map(words).collect();
    let fitted = |size: f64| {
        let label = |[label, _]: &[String; 2]| {
            words::both_ends(label, (area.width() / size * 1.4) as usize)
        };
        let labels: Vec<String> = named.iter().map(label).collect();
        let width = |label: &String| (Type::width(label, size) + 1.4 * size).max(2.4 * size);
        let widths: Vec<f64> = labels.iter().map(width).collect();
        (size, flowed(&widths, 2.2 * size, area), labels)
    };
    let sizes = if canvas.is_editable { &[15.0][..] } else { &[20.0, 17.0, 15.0] };
    let mut whole = sizes.iter().map(|&size| fitted(size));
    let (size, mut rects, labels) =
        whole.find(|(_, rects, _)| rects.len() == named.len()).unwrap_or_else(|| fitted(13.0));
    if rects.len() < moves.len()
        && let Some(last) = rects.pop()
    {
        canvas.note(last.center(), "…", Ink::Text);
        canvas.play_hint = "Choose a button. For a move that is not shown, open the list of moves.";
    }
    for (index, (rect, label)) in rects.into_iter().zip(labels).enumerate() {
        let is_shown = canvas.leaves == &moves[index][..];
        let (fill, ink) = if is_shown { (canvas.ink, Ink::Card) } else { (Ink::Card, Ink::Text) };
        canvas.figure.tile(rect, 8.0, Some(fill), Some(Ink::Line.pen(1.0)));
        canvas.figure.label(rect.center(), label, ink.bold(size));
        canvas.place(rect, 8.0, [LISTED, index as u64], || named[index][1].clone());
        canvas.edit_to(rect, 8.0, moves[index].clone(), named[index][1].clone());
    }
}
