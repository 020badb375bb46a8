//! The large diagram of a slide, as data that can be drawn in any room.

use std::sync::Arc;

use kurbo::{Point, Rect, Size, Vec2};

use super::{
    BitGrid, CellRows, ColumnSheet, GraphDrawing, Ladder, PatternMap, Ring, Sheet, SizeTable,
    TableInput, Tabletop, Windows,
};
use crate::analysis::{Graph, Labels};
use crate::figure::{Figure, Ink, Type};
use crate::game::{Move, Played, Position};

const CAPTION: f64 = 26.0;
const GAP: f64 = 10.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Diagram {
    Table(Tabletop),
    Bits(BitGrid),
    Graph {
        graph: Arc<Graph>,
        labelled: Vec<bool>,
        focus: Option<usize>,
    },
    Ladder(Ladder),
    Windows(Windows),
    Rows(CellRows),
    Sheet(Sheet),
    Columns(ColumnSheet),
    Sizes(SizeTable),
    Map(PatternMap),
    Ring(Ring),
    /// Diagrams under captions, side by side if there is room, or one above another.
    Across(Vec<(String, Self)>),
    Down(Vec<(String, Self)>),
}

impl Diagram {
    pub(crate) fn table(position: &Position) -> Self {
        Self::Table(Tabletop { shows_values: true, ..Tabletop::new(position) })
    }

    /// A position with a move about to be made in it.
    pub(crate) fn moving(position: &Position, mv: &Move) -> Self {
        Self::Table(Tabletop {
            shown: Some(Played::new(position, mv.clone())),
            shows_values: true,
            ..Tabletop::new(position)
        })
    }

    /// The position that moves are made in: that of the last table among the diagrams.
    pub(crate) fn position(&self) -> Option<&Position> {
        match self {
            Self::Table(table) => Some(table.position()),
            Self::Across(all) | Self::Down(all) => {
                all.iter().rev().find_map(|(_, diagram)| diagram.position())
            }
            _ => None,
        }
    }

    /// The position that a table was laid out for.
    pub(crate) fn start(&self) -> Option<&Position> {
        if let Self::Table(table) = self { Some(&table.spread.start) } else { None }
    }

    /// A figure of just the size of `room`.
    pub(crate) fn figure(&self, room: Size, input: &TableInput) -> Figure {
        match self {
            // Drawn smaller, a crowded table has more width too, and so needs less height.
            Self::Table(table) => match (table.size(room).height / room.height).sqrt() {
                excess if excess > 1.001 => table.figure(room * excess, input).centred_in(room),
                _ => table.figure(room, input).centred_in(room),
            },
            Self::Bits(grid) => grid.figure(room),
            Self::Graph { graph, labelled, focus } => {
                let drawing = GraphDrawing::whole(graph, room);
                drawing.figure(Labels::Outcomes, |node| labelled[node], *focus).centred_in(room)
            }
            Self::Ladder(ladder) => ladder.figure(room),
            Self::Windows(windows) => windows.figure(room),
            Self::Rows(rows) => rows.figure(room),
            Self::Sizes(table) => table.figure(room),
            Self::Map(map) => map.figure(room),
            Self::Ring(ring) => ring.figure(room),
            Self::Sheet(sheet) => sheet.figure(room),
            Self::Columns(sheet) => sheet.in_width(room.width).centred_in(room),
            Self::Across(all) if room.width > room.height => {
                self.panels(all, room, [all.len(), 1], input)
            }
            Self::Across(all) | Self::Down(all) => self.panels(all, room, [1, all.len()], input),
        }
    }

    /// A figure of about this width, and of the height that suits it.
    pub(crate) fn in_width(&self, width: f64) -> Figure {
        match self {
            Self::Sheet(sheet) => sheet.in_width(width),
            Self::Columns(sheet) => sheet.in_width(width),
            _ => self.figure(self.least_room(Size::new(width, 200.0)), &TableInput::default()),
        }
    }

    /// The smallest room, from `least` up, in which its type can be read and its counters can be
    /// played on. It is taller if that is enough, and else wider too.
    pub(crate) fn least_room(&self, least: Size) -> Size {
        if let Self::Table(table) = self {
            return table.size(least);
        }
        for across in [1.0, 1.3, 1.7, 2.4] {
            let room = |height: f64| Size::new(least.width * across, height);
            let shortfall = |height| {
                Type::LEGIBLE / self.figure(room(height), &TableInput::default()).smallest_type()
            };
            let (mut too_low, mut height) = (least.height, least.height);
            for tried in 0..6 {
                let growth = shortfall(height);
                if growth > 1.0 {
                    // Type may stay the same size until another row fits, so the steps get longer.
                    (too_low, height) =
                        (height, height * growth.max(1.05 + 0.07 * f64::from(tried)));
                    continue;
                }
                // A change of arrangement may have made the last step longer than it had to be.
                while height > too_low * 1.06 {
                    let middle = f64::midpoint(too_low, height);
                    if shortfall(middle) > 1.0 { too_low = middle } else { height = middle }
                }
                return room(height);
            }
        }
        least
    }

    fn panels(
        &self,
        all: &[(String, Self)],
        room: Size,
        [across, down]: [usize; 2],
        input: &TableInput,
    ) -> Figure {
        let pitch =
            Size::new((room.width + GAP) / across as f64, (room.height + GAP) / down as f64);
        let mut figure = Figure::new(room.width, room.height);
        for (slot, (caption, diagram)) in all.iter().enumerate() {
            let corner = Point::new(
                (slot % across) as f64 * pitch.width,
                (slot / across) as f64 * pitch.height,
            );
            let headroom = if caption.is_empty() { 0.0 } else { CAPTION };
            let margin = if caption.is_empty() { 0.0 } else { 6.0 };
            let inside = (pitch - Size::new(GAP + 2.0 * margin, GAP + headroom + margin))
                .max(Size::new(1.0, 1.0));
            let frame = Rect::from_origin_size(corner, pitch - Size::new(GAP, GAP));
            figure.tile(frame, 8.0, None, (!caption.is_empty()).then_some(Ink::Line.pen(1.0)));
            let below = corner + Vec2::new(margin, headroom);
            figure.caption((corner.x + 12.0, corner.y + 15.0), caption, Ink::Accent.bold(14.0));
            // Only one table can be pointed at, or the same tag would stand for different things.
            match diagram.position().is_none_or(|position| {
                self.position().is_some_and(|live| std::ptr::eq(live, position))
            }) {
                true => figure.include(diagram.figure(inside, input), below),
                false => figure.inset(
                    diagram.figure(
                        inside,
                        &TableInput { layouts: input.layouts.clone(), ..TableInput::default() },
                    ),
                    below,
                ),
            }
        }
        figure
    }
}
