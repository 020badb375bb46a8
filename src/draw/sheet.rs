//! A table or a graph whose cells are filled in by hand.

use std::sync::Arc;

use kurbo::{CubicBez, ParamCurve, Point, Rect, Size};

use super::GraphDrawing;
use super::cells::{self, CellGrid};
use crate::analysis::Graph;
use crate::figure::{Figure, Hue, Ink, Tag, Type, words};
use crate::game::Outcome;

/// The narrowest and the widest that a cell of a table may be, with its gap.
const PITCHES: [f64; 2] = [40.0, 58.0];
/// The room for the arrows over a table, and for the sizes over its cells.
const ARROWS: f64 = 54.0;
const SIZES: f64 = 20.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Content {
    #[default]
    Empty,
    Number(u64),
    Label(Outcome),
    /// The digits so far of a number that is being typed.
    Digits(String),
}

/// What has been written in a cell, and whether it has been found right or wrong.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Filling {
    pub(crate) content: Content,
    pub(crate) is_right: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sheet {
    /// Without a graph, the cells are the piles from 0 up.
    pub(crate) graph: Option<Arc<Graph>>,
    pub(crate) entries: Vec<Filling>,
    pub(crate) focus: Option<usize>,
    /// The cells that the one in focus is worked out from.
    pub(crate) sources: Vec<usize>,
    /// Whether each of those is one move away, so that an arrow can lead to it.
    pub(crate) has_arrows: bool,
}

impl Filling {
    /// Its wash and its ink. The colours of P and N keep their meaning, so a wrong cell is dark.
    pub(super) fn inks(&self) -> (Ink, Ink) {
        match (self.is_right, &self.content) {
            (Some(false), _) => (Ink::Text, Ink::Card),
            (Some(true), Content::Label(Outcome::P) | Content::Number(0)) => (Ink::PWash, Ink::P),
            (Some(true), Content::Label(Outcome::N)) => (Ink::NWash, Ink::N),
            (Some(true), _) => (Ink::Control, Ink::Text),
            (None, _) => (Ink::Card, Ink::Text),
        }
    }

    pub(super) fn text(&self) -> String {
        match &self.content {
            Content::Empty => String::new(),
            Content::Number(number) => number.to_string(),
            Content::Label(outcome) => outcome.to_string(),
            Content::Digits(digits) => digits.clone(),
        }
    }

    pub(super) fn spoken(&self) -> String {
        let text = if self.content == Content::Empty { "blank".into() } else { self.text() };
        format!(
            "{text}{}",
            self.is_right.map_or("", |is_right| if is_right { ", right" } else { ", wrong" })
        )
    }

    /// Draws it as a box, in a wash and an ink.
    pub(super) fn draw(
        &self,
        figure: &mut Figure,
        rect: Rect,
        has_focus: bool,
        is_source: bool,
        (wash, ink): (Ink, Ink),
    ) {
        let (wash, outline) = match self.is_right {
            _ if has_focus => (wash, Some(Ink::Accent.pen(3.0))),
            _ if is_source && wash == Ink::Control => (Ink::AccentWash, Some(Ink::Accent.pen(1.5))),
            _ if is_source && wash == Ink::Accent => (wash, Some(Ink::Text.pen(2.5))),
            _ if is_source => (wash, Some(Ink::Accent.pen(1.5))),
            Some(_) => (wash, None),
            None => (wash, Some(Ink::Line.pen(1.5))),
        };
        let painter = cells::cell(figure, rect, 8.0).tile(wash, outline);
        let text = words::ending(&self.text(), 4);
        let size = painter.type_for(&text, rect.height() * 0.46, 8.0);
        painter.text(text, ink.bold(size.max(Type::LEGIBLE)));
        if self.is_right == Some(false) {
            let corner = Point::new(rect.x1 - 2.0, rect.y0 + 2.0);
            figure.disc(corner, 8.0, Ink::Paint(Hue::Red));
            figure.cross(corner, 3.2, Ink::Gloss.pen(1.8));
        }
    }
}

impl Sheet {
    pub(super) fn figure(&self, room: Size) -> Figure {
        match &self.graph {
            Some(graph) => GraphDrawing::whole(graph, room).filled_in(&self.entries, self.focus),
            None => self.table(room.width),
        }
        .centred_in(room)
    }

    /// As high as it must be for this width.
    pub(super) fn in_width(&self, width: f64) -> Figure {
        let Some(graph) = &self.graph else { return self.table(width) };
        let area = graph.nodes.len().max(8) as f64 * 30_000.0;
        self.figure(Size::new(width, (area / width).clamp(280.0, 400.0)))
    }

    fn table(&self, width: f64) -> Figure {
        let count = self.entries.len().max(1);
        let lines = count.div_ceil(((width / PITCHES[0]) as usize).max(1));
        let across = count.div_ceil(lines);
        let pitch = (width / across as f64).min(PITCHES[1]);
        let side = pitch * 0.86;
        // Arrows cannot go round the end of a line, so then each cell says how far back it is.
        let is_arched = lines == 1 && self.has_arrows && self.focus.is_some();
        let above = if is_arched { ARROWS } else { 0.0 };
        let step = SIZES + side + if lines > 1 && self.has_arrows { 18.0 } else { 4.0 };
        let mut figure = Figure::new(pitch * across as f64, above + step * lines as f64);
        let grid = CellGrid {
            corner: ((pitch - side) / 2.0, above + SIZES).into(),
            pitch: Size::new(pitch, step),
            cell: Size::new(side, side),
            across,
        };

        for (index, entry) in self.entries.iter().enumerate() {
            let rect = grid.nth(index);
            let (has_focus, is_source) = (self.focus == Some(index), self.sources.contains(&index));
            let style =
                if has_focus || is_source { Ink::Text.bold(14.0) } else { Ink::Quiet.plain(14.0) };
            let name = format!("Size {index}: {}", entry.spoken());
            cells::cell(&mut figure, rect, 8.0)
                .headed(index, style, 11.0)
                .button(Tag::Node(index), name);
            entry.draw(&mut figure, rect, has_focus, is_source, entry.inks());
        }
        if let (Some(focus), true) = (self.focus, self.has_arrows) {
            self.moves(&mut figure, &grid, focus, is_arched);
        }
        figure
    }

    /// From the cell in focus to each that it is worked out from: an arrow, or else what the move takes.
    fn moves(&self, figure: &mut Figure, grid: &CellGrid, focus: usize, is_arched: bool) {
        let sources = self.sources.iter().filter(|&&source| source < focus);
        let longest = sources.clone().map(|source| focus - source).max().unwrap_or(1) as f64;
        for &source in sources {
            let (landing, back) = (grid.nth(source), focus - source);
            let text = format!("−{back}");
            if !is_arched {
                // Smaller type than the sizes' would make the sheet grow as it came and went.
                figure.label((landing.center().x, landing.y1 + 9.0), text, Ink::Accent.bold(14.0));
                continue;
            }

            let (from, to) = (grid.nth(focus).center().x, landing.center().x);
            let rise = 14.0 + 30.0 * back as f64 / longest;
            let (foot, top) = (ARROWS, ARROWS - rise * 4.0 / 3.0);
            let bend = (from - to) * 0.2;
            let arch =
                CubicBez::new((from, foot), (from - bend, top), (to + bend, top), (to, foot));
            figure.arrow(arch, Ink::Accent.pen(1.6));

            // The arrows start together, and so have room for their labels only towards their ends.
            let tag = Rect::from_center_size(arch.eval(0.6), (20.0, 12.0));
            figure.raised(|figure| {
                cells::cell(figure, tag, 7.0)
                    .tile(Ink::Card, None)
                    .text(text, Ink::Accent.bold(12.0));
            });
        }
    }
}
