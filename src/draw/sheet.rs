//! A table or a graph whose cells are filled in by hand.

use std::sync::Arc;

use kurbo::{Rect, Size};

use super::GraphDrawing;
use crate::analysis::Graph;
use crate::figure::{Figure, Ink, Tag};

/// What has been written in a cell, and whether it has been found right or wrong.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Entry {
    pub(crate) text: String,
    pub(crate) is_right: Option<bool>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sheet {
    /// Without a graph, the cells are the piles from 0 up.
    pub(crate) graph: Option<Arc<Graph>>,
    pub(crate) entries: Vec<Entry>,
    pub(crate) focus: Option<usize>,
}

impl Entry {
    /// Its wash and its ink. The colours of P and N keep their meaning, so a wrong cell is dark.
    pub(super) fn inks(&self) -> (Ink, Ink) {
        match (self.is_right, self.text.as_str()) {
            (Some(false), _) => (Ink::Text, Ink::Card),
            (Some(true), "P" | "0") => (Ink::PWash, Ink::P),
            (Some(true), "N") => (Ink::NWash, Ink::N),
            _ => (Ink::Page, Ink::Text),
        }
    }

    pub(super) fn spoken(&self) -> String {
        let text = if self.text.is_empty() { "blank" } else { &self.text };
        format!(
            "{text}{}",
            self.is_right.map_or("", |is_right| if is_right { ", right" } else { ", wrong" })
        )
    }

    /// A sign that does not depend on colour.
    pub(super) fn sign(&self) -> &'static str {
        self.is_right.map_or("", |is_right| if is_right { "✓" } else { "✗" })
    }
}

impl Sheet {
    pub(super) fn figure(&self, room: Size) -> Figure {
        if let Some(graph) = &self.graph {
            return GraphDrawing::whole(graph, room)
                .filled_in(&self.entries, self.focus)
                .centred_in(room);
        }
        let (pitch, count) = (Size::new(40.0, 74.0), self.entries.len());
        let scale_for = |lines: usize| {
            (room.width / (pitch.width * count.div_ceil(lines) as f64))
                .min(room.height / (pitch.height * lines as f64))
                .min(1.4)
        };
        let lines =
            (1..=6).rev().max_by(|&a, &b| scale_for(a).total_cmp(&scale_for(b))).unwrap_or(1);
        let across = count.div_ceil(lines);
        let mut figure =
            Figure::new(pitch.width * across as f64, pitch.height * count.div_ceil(across) as f64);
        for (index, entry) in self.entries.iter().enumerate() {
            let corner = (
                (index % across) as f64 * pitch.width + 2.0,
                (index / across) as f64 * pitch.height + 20.0,
            );
            let (rect, (wash, ink)) = (Rect::from_origin_size(corner, (36.0, 36.0)), entry.inks());
            let outline =
                if self.focus == Some(index) { Ink::Accent.pen(2.5) } else { Ink::Quiet.pen(0.75) };
            figure.label((rect.center().x, rect.y0 - 10.0), index, Ink::Quiet.plain(13.0));
            figure.tile(
                rect,
                6.0,
                Some(if entry.text.is_empty() { Ink::Card } else { wash }),
                Some(outline),
            );
            figure.label(rect.center(), &entry.text, ink.bold(18.0));
            figure.label((rect.center().x, rect.y1 + 9.0), entry.sign(), Ink::Text.bold(13.0));
            figure.button(rect, 6.0, Tag::Node(index), format!("Size {index}: {}", entry.spoken()));
        }
        figure.scaled(scale_for(lines)).centred_in(room)
    }
}
