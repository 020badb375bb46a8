//! A whole position laid out to be played on: its piles, its boards and its sketches.

use std::ops::Range;

use itertools::Itertools;
use kurbo::{Point, Rect, Size, Vec2};

use super::{Counters, Layouts, SketchDrawing, SketchLook};
use crate::draw::Grouping;
use crate::figure::{Figure, Ink, Tag, Type, words};
use crate::game::{Canvas, Gesture, Kind, Move, Part, Place, Position, State};

const TITLE: f64 = 24.0;
const GAP: f64 = 12.0;
const NARROWEST: f64 = 270.0;

/// The parts that are drawn together: a run of piles, the tokens on one graph, or one board.
pub(crate) fn panels(position: &Position) -> Vec<Range<usize>> {
    let together = |a: &Part, b: &Part| {
        (a.rules.is_pile() && b.rules.is_pile())
            || (a.rules == b.rules && a.rules.kind() == Kind::Token)
    };
    let ranges = position.parts().chunk_by(together).scan(0, |start, parts| {
        *start += parts.len();
        Some(*start - parts.len()..*start)
    });
    ranges.collect()
}

/// What the user has done to a table: a move in the making, and how its pictures are laid out.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct TableInput {
    /// Whether moves can be made at all.
    pub(crate) is_playing: bool,
    /// The places clicked so far, all in one part.
    pub(crate) part: usize,
    pub(crate) places: Vec<Place>,
    /// The move that is pointed at.
    pub(crate) pointed: Option<Move>,
    pub(crate) layouts: Layouts,
}

impl TableInput {
    /// The move that the places clicked so far make, if they make one.
    pub(crate) fn move_so_far(&self, position: &Position) -> Option<Move> {
        let part = position.parts().get(self.part).filter(|_| !self.places.is_empty())?;
        Some(Move {
            part: self.part,
            leaves: part.rules.gesture(&part.state, &self.places)?.leaves?,
        })
    }

    /// What one more click would do: finish a move, or take it further.
    fn click(&self, position: &Position, index: usize, at: Place) -> Option<Tag> {
        let part = Some(&position.parts()[index])
            .filter(|_| self.is_playing && (self.places.is_empty() || self.part == index))?;
        let places = self.places.iter().copied().chain([at]).collect_vec();
        Some(match part.rules.gesture(&part.state, &places)? {
            Gesture { leaves: Some(leaves), can_go_on: false } => {
                Move { part: index, leaves }.tag()
            }
            _ => Tag::Place { part: index, at },
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tabletop {
    pub(crate) position: Position,
    /// A move that is drawn as about to be made.
    pub(crate) shown: Option<Move>,
    pub(crate) shows_values: bool,
    /// The largest pile at the start of a game, so that counters keep their size as it goes on.
    pub(crate) room_for: u64,
}

impl Tabletop {
    pub(crate) fn new(position: &Position) -> Self {
        Self { position: position.clone(), shown: None, shows_values: false, room_for: 0 }
    }

    /// How to move in a part by clicking, in a sentence.
    pub(crate) fn hint(part: &Part) -> &'static str {
        let mut canvas = Canvas::new(Size::new(100.0, 100.0), 0, None);
        match part.rules.kind() {
            Kind::Pile => "Point at a counter to see what a click there takes.",
            Kind::Token => "Click an arrow to move a token along it.",
            Kind::Board if part.rules.sketched().is_some() => "Click an edge to cut it.",
            Kind::Board => {
                part.rules.draw(&part.state, &mut canvas);
                canvas.play_hint
            }
        }
    }

    /// How many panels go side by side, and the least height of each line of them.
    fn lines(&self, room: Size) -> (usize, Vec<f64>) {
        let (parts, panels) = (self.position.parts(), panels(&self.position));
        let least = |panel: &Range<usize>| match &parts[panel.start].rules {
            rules if rules.is_pile() => panel.len() as f64 * 34.0,
            rules if rules.sketched().is_some() => 190.0,
            _ => 140.0,
        };
        let heights = |across: usize| {
            panels
                .chunks(across)
                .map(|line| line.iter().map(least).fold(0.0, f64::max) + GAP)
                .collect_vec()
        };
        let most = ((room.width / NARROWEST) as usize).clamp(1, panels.len().max(1));
        let across = (1..most)
            .find(|&across| heights(across).iter().sum::<f64>() <= room.height)
            .unwrap_or(most);
        (across, heights(across))
    }

    /// It is more than the room's if the parts could not be read in less.
    pub(crate) fn height(&self, room: Size) -> f64 {
        room.height.max(self.lines(room).1.iter().sum::<f64>() - GAP)
    }

    pub(crate) fn figure(&self, room: Size, input: &TableInput) -> Figure {
        let (parts, panels, (across, heights)) =
            (self.position.parts(), panels(&self.position), self.lines(room));
        let needed: f64 = heights.iter().sum();
        let mut figure = Figure::new(room.width, room.height.max(needed - GAP));
        let (width, stretch) =
            ((room.width + GAP) / across as f64, (figure.size.height + GAP) / needed);
        let shown =
            input.pointed.clone().or(input.move_so_far(&self.position)).or(self.shown.clone());
        let mut top = 0.0;
        for (line, height) in panels.chunks(across).zip(heights) {
            if top > 0.0 {
                figure.line(
                    (0.0, top - GAP / 2.0),
                    (room.width, top - GAP / 2.0),
                    Ink::Line.pen(1.0),
                );
            }
            for (slot, panel) in line.iter().enumerate() {
                let area = Rect::from_origin_size(
                    (slot as f64 * width, top),
                    (width - GAP, height * stretch - GAP),
                );
                let shown = shown.as_ref().filter(|mv| panel.contains(&mv.part));
                match parts[panel.start].rules.is_pile() {
                    true => self.piles(&mut figure, area, panel.clone(), shown, input),
                    false => self.board(&mut figure, area, panel.clone(), shown, input),
                }
            }
            top += height * stretch;
        }
        if parts.is_empty() {
            figure.label(room.to_rect().center(), "Nothing is left.", Ink::Quiet.plain(15.0));
        }
        figure
    }

    fn piles(
        &self,
        figure: &mut Figure,
        area: Rect,
        rows: Range<usize>,
        shown: Option<&Move>,
        input: &TableInput,
    ) {
        let room = Size::new(area.width(), area.height().min(rows.len() as f64 * 96.0));
        let left = |part: usize| shown.filter(|mv| mv.part == part).map(|mv| mv.leaves.clone());
        let mut counters =
            Counters::with_room_for(self.room_for, &self.position, rows.clone(), &[], room).figure(
                rows,
                Grouping::Piles,
                left,
            );
        counters.spots.retain(|spot| !spot.active || (input.is_playing && input.places.is_empty()));
        let corner = area.origin() + Vec2::new(0.0, (area.height() - counters.size.height) / 2.0);
        figure.include(counters, corner);
    }

    fn board(
        &self,
        figure: &mut Figure,
        mut area: Rect,
        panel: Range<usize>,
        shown: Option<&Move>,
        input: &TableInput,
    ) {
        let (position, part) = (&self.position, &self.position.parts()[panel.start]);
        let name = match position.parts().len() - panel.len() {
            0 => part.rules.title(),
            _ => format!("{} ({})", part.rules.title(), position.place(panel.start)),
        };
        let title = Rect::from_origin_size(
            area.origin(),
            (Type::width(&name, 14.0).min(area.width()) + 8.0, TITLE - 2.0),
        );
        figure.caption(Point::new(area.x0 + 6.0, title.center().y), &name, Ink::Text.bold(14.0));
        for index in panel.clone() {
            figure.spot(
                title,
                6.0,
                Tag::Part(index),
                format!("{name}, {}", position.parts()[index].write_state()),
            );
        }
        area.y0 += TITLE;
        let mut canvas = Canvas::new(area.size(), panel.start, shown.map(|mv| &mv.leaves[0]));
        (canvas.is_editable, canvas.shows_values) = (false, self.shows_values);
        match part.rules.sketched() {
            Some(game) => {
                let states = |position: &Position| -> Vec<State> {
                    position.parts()[panel.clone()].iter().map(|part| part.state.clone()).collect()
                };
                let after = shown.map(|mv| game.sketch(&states(&position.after(mv))));
                if let Some(sketch) =
                    Some(game.sketch(&states(position))).filter(SketchDrawing::can_draw)
                {
                    let mut drawing = SketchDrawing::new(sketch, area.size());
                    if let Some(points) = input.layouts.points(panel.start, &drawing.sketch) {
                        drawing.place(points);
                    }
                    canvas.figure = drawing
                        .figure(&SketchLook { after: after.as_ref(), ..SketchLook::default() });
                    canvas.places = drawing.places();
                }
            }
            None => part.rules.draw(&part.state, &mut canvas),
        }
        if canvas.figure.marks.is_empty() {
            let text = words::both_ends(&part.to_string(), 40);
            canvas.figure.label(canvas.room().to_rect().center(), text, Ink::Quiet.plain(15.0));
        }
        for (rect, radius, at, name) in std::mem::take(&mut canvas.places) {
            if input.part == panel.start && input.places.contains(&at) {
                canvas.figure.tile(rect.inset(2.0), radius + 2.0, None, Some(Ink::Accent.pen(2.5)));
            }
            let Some(tag) = panel.clone().find_map(|index| input.click(position, index, at)) else {
                continue;
            };
            // An edge is too thin to aim at, so it gets a handle.
            if part.rules.sketched().is_some() {
                canvas.figure.tile(
                    rect.inset(-4.0),
                    radius,
                    Some(Ink::Card),
                    Some(Ink::Accent.pen(2.0)),
                );
            }
            canvas.figure.button(rect, radius, tag, name);
        }
        figure.include(canvas.figure, area.origin());
    }
}
