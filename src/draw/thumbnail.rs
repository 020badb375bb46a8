//! A small picture of a game.

use kurbo::{Rect, Size, Vec2};

use super::{SketchDrawing, SketchLook};
use crate::figure::{Figure, Ink};
use crate::game::{Canvas, Part, Position, Rules, State};

/// The largest pile on which a pile game shows one of its moves.
const PILE: u64 = 7;

pub(crate) fn thumbnail(part: &Part, room: Size) -> Figure {
    if part.rules.is_pile() {
        return a_move(&part.rules, room);
    }
    if let Some(game) = part.rules.sketched() {
        let sketch =
            Some(game.sketch(std::slice::from_ref(&part.state))).filter(SketchDrawing::can_draw);
        return sketch.map_or_else(Figure::default, |sketch| {
            SketchDrawing::new(sketch, room).figure(&SketchLook::default())
        });
    }
    let mut canvas = Canvas::new(room, 0, &[]);
    (canvas.is_thumbnail, canvas.is_editable) = (true, false);
    part.rules.draw(&part.state, &mut canvas);
    canvas.figure
}

/// A pile, and under it what one move leaves. A move that splits is chosen if there is one.
fn a_move(rules: &Rules, room: Size) -> Figure {
    let with_moves = |size: u64| {
        let moves = Part::pile(rules, size).first_moves(usize::MAX);
        (!moves.is_empty()).then_some((size, moves))
    };
    let (size, moves) = (1..=PILE).rev().find_map(with_moves).unwrap_or((PILE, Vec::new()));
    let pile = State::pile(size);
    let leaves = moves.iter().rfind(|leaves| leaves.len() > 1).or(moves.get(moves.len() / 2));
    let mut figure = Figure::new(room.width, room.height);
    let pitch = room.width / (PILE as f64 + 1.2);
    let mut row = |y: f64, sizes: &[State]| {
        let gaps = (PILE - sizes.iter().map(State::size).sum::<u64>()).max(1);
        let mut x = (room.width - pitch * PILE as f64) / 2.0
            - if sizes.len() > 1 && gaps == 1 { 2.0 } else { 0.0 };
        for size in sizes {
            for _ in 0..size.size() {
                let place = Rect::from_center_size((x + pitch / 2.0, y), (pitch, 24.0));
                rules.piece().draw(&mut figure, place, rules.piece().hue(0), 2);
                x += pitch;
            }
            x += pitch * gaps as f64 * 0.9;
        }
    };
    let middle = room.to_rect().center();
    row(middle.y - 19.0, std::slice::from_ref(&pile));
    row(middle.y + 19.0, leaves.map_or(&[], |leaves| leaves));
    let (from, to) = (middle - Vec2::new(0.0, 7.0), middle + Vec2::new(0.0, 8.0));
    figure.arrow(kurbo::CubicBez::new(from, from, to, to), Ink::Quiet.pen(1.2));
    figure
}

/// A position's piles as rows of pieces, or else its first board.
pub(crate) fn glimpse(position: &Position, room: Size) -> Figure {
    const ACROSS: u64 = 7;
    if let Some(board) = position.parts().iter().find(|part| !part.rules.is_pile()) {
        return thumbnail(board, room);
    }
    let lines = |part: &Part| {
        let (size, piece) = (part.state.size().min(3 * ACROSS), part.rules.piece());
        (0..size.div_ceil(ACROSS)).map(move |line| (piece, (size - line * ACROSS).min(ACROSS)))
    };
    let lines: Vec<_> = position.parts().iter().flat_map(lines).take(4).collect();
    let widest = lines.iter().map(|&(_, count)| count).max().unwrap_or(0);
    let height = room.height / lines.len().max(2) as f64;
    let pitch = (room.width / widest.max(4) as f64).min(height);
    let mut figure = Figure::new(pitch * widest as f64, height * lines.len() as f64);
    for (line, (piece, count)) in lines.into_iter().enumerate() {
        for slot in 0..count {
            let place = Rect::from_origin_size(
                (slot as f64 * pitch, line as f64 * height),
                (pitch, height),
            );
            piece.draw(&mut figure, place, piece.hue(0), slot);
        }
    }
    figure.centred_in(room)
}
