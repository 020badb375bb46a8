//! A board or a sketch on the table, with the places where moves are made.

use std::ops::Range;

use kurbo::{Rect, Size};

use super::Scene;
use crate::draw::{SketchDrawing, SketchLook};
use crate::figure::{Figure, Ink, Tag, words};
use crate::game::{Canvas, Kind, Part, Position, Sketched, State};

fn states(position: &Position, parts: Range<usize>) -> Vec<State> {
    position.parts()[parts].iter().map(|part| part.state.clone()).collect()
}

pub(super) fn least_room(parts: &[Part]) -> Size {
    let Some(game) = parts[0].rules.sketched() else {
        return parts[0].rules.least_room(&parts[0].state);
    };
    let sketch = game.sketch(&parts.iter().map(|part| part.state.clone()).collect::<Vec<_>>());
    let crowd = if SketchDrawing::can_draw(&sketch) {
        (sketch.vertices.len() as f64 / 14.0).sqrt()
    } else {
        1.0
    };
    Size::new(250.0, 170.0) * crowd.max(1.0)
}

impl Scene<'_> {
    /// Returns where the place that is being pointed at is.
    pub(super) fn board(
        &self,
        figure: &mut Figure,
        area: Rect,
        homes: Range<usize>,
    ) -> Option<Rect> {
        let (now, parts) = (&self.spread.now, self.spread.parts_from(homes.clone()));
        let (part, start) = (&now.parts()[parts.start], &self.spread.start.parts()[homes.start]);
        let shown =
            self.shown.as_ref().map(|played| &played.mv).filter(|mv| parts.contains(&mv.part));
        let mut canvas = Canvas::new(area.size(), homes.start, shown.map(|mv| &mv.leaves[0]));
        (canvas.is_editable, canvas.shows_values) = (false, self.shows_values);
        (canvas.start, canvas.ink) = (Some(&start.state), self.ink);
        match part.rules.sketched() {
            Some(game) => self.sketch(&mut canvas, game, homes, shown.map(|mv| now.after(mv))),
            None => part.rules.draw(&part.state, &mut canvas),
        }
        if canvas.figure.marks.is_empty() {
            let text = words::both_ends(&part.to_string(), 28);
            canvas.figure.label(canvas.room().to_rect().center(), text, Ink::Quiet.plain(15.0));
        }
        let (input, mut pointed) = (self.input, None);
        for (rect, radius, at, name) in std::mem::take(&mut canvas.places) {
            if parts.contains(&input.part) && input.places.contains(&at) {
                canvas.figure.tile(rect.inset(4.0), radius + 4.0, None, Some(self.ink.pen(3.5)));
            }
            let is_offered =
                |&part: &usize| input.is_playing && input.with(now, part, at).is_some();
            let Some(part) = parts.clone().find(is_offered) else { continue };
            // Where the move in the making can go on is marked, and so is an arrow that can be followed.
            let is_arrow = start.rules.kind() == Kind::Token;
            if is_arrow {
                canvas.figure.disc(rect.center(), 7.0, self.ink);
            } else if !input.places.contains(&at) && input.continued(now, part, at).is_some() {
                let pen = self.ink.pen(2.0);
                canvas.figure.faded(0.6, |figure| {
                    figure.tile(rect.inset(3.0), radius + 3.0, None, Some(pen))
                });
            }
            pointed = pointed.or((input.pointed == Some((part, at))).then_some(rect));
            let reach = if start.rules.sketched().is_some() { 28.0 } else { 3.0 };
            canvas.figure.wide_button(rect, radius, reach, Tag::Place { part, at }, name);
        }
        if shown.is_some() {
            // Whatever is in the mover's colour is what shows the move.
            canvas.figure.focus = canvas.figure.bounds_in(self.ink);
            figure.focus = None;
        }
        figure.include(canvas.figure, area.origin());
        pointed.map(|rect| rect + area.origin().to_vec2())
    }

    /// It is laid out as it stood at the start, so that a cut moves nothing else.
    fn sketch(
        &self,
        canvas: &mut Canvas<'_>,
        game: &dyn Sketched,
        homes: Range<usize>,
        after: Option<Position>,
    ) {
        let parts = self.spread.parts_from(homes.clone());
        let [first, now] = [(&self.spread.start, homes.clone()), (&self.spread.now, parts.clone())]
            .map(|(position, parts)| game.sketch(&states(position, parts)));
        if !SketchDrawing::can_draw(&first) {
            return;
        }
        let mut drawing = SketchDrawing::new(first, canvas.room());
        if let Some(points) = self.input.layouts.points(homes.start, &drawing.sketch) {
            drawing.place(points);
        }
        let (drawing, after) =
            (drawing.pruned(now), after.map(|after| game.sketch(&states(&after, parts))));
        let look = SketchLook {
            after: after.as_ref(),
            key: homes.start as u64,
            ink: Some(self.ink),
            ..SketchLook::default()
        };
        (canvas.figure, canvas.places) = (drawing.figure(&look), drawing.places());
    }
}
