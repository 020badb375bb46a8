//! The position as it looks on the table: counters and boards, or the values in bundles.

mod sketch_pad;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use eframe::egui::{Rect, Ui, vec2};
use sketch_pad::SketchPad;

use super::{NO_PILES, WAITING};
use crate::analysis::{AidsOf, Secret, Shown};
use crate::draw::{Counters, Grouping, panels};
use crate::explain::{PILE_HINT, counters_caption};
use crate::figure::{Ink, Rich, Tag, rich, words};
use crate::game::{Canvas, Edit, Nimber, Position};
use crate::gui::context::ViewContext;
use crate::gui::panels::Placement;
use crate::gui::panels::panel::Panel;
use crate::gui::theme::{GAP, Inks, LABEL};
use crate::gui::widgets::{
    Button, Cut, Icon, Motion, Prose, paint, placeholder, row, rows, segments, show_figure,
    to_size, within,
};
use crate::view::View;

#[derive(Default)]
pub(crate) struct BoardView {
    pub(crate) grouping: Grouping,
    /// The first panel in view, and the lit part that the view last moved to show.
    first: usize,
    shown_for: Option<usize>,
    reveal: Option<usize>,
    pad: SketchPad,
    /// For each panel, under its first part.
    motions: BTreeMap<usize, Motion>,
}

impl BoardView {
    pub(crate) fn reveal(&mut self, part: usize) {
        (self.reveal, self.grouping) = (Some(part), Grouping::Piles);
    }

    /// The parts in `parts` as rows of counters, or their values in bundles.
    fn counters(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        parts: Range<usize>,
        bundles: Option<(Grouping, &[Nimber])>,
        reveal: Option<usize>,
        cx: &mut ViewContext<'_>,
    ) {
        let (grouping, values) = bundles.unwrap_or_default();
        let (headings, rect) = rect.split_top_bottom_at_y(rect.top() + 18.0);
        let counters = Counters::new(cx.position, parts.clone(), values, to_size(rect.size()));
        if bundles.is_some() {
            paint(ui, headings.min, &counters.headings(headings.height().into()));
        }
        let motion = self.motions.entry(parts.start).or_default();
        rows(ui, rect, counters.row_height as f32, parts.len(), reveal, |ui, visible, rect| {
            let left = |part: usize| cx.links.change_in(part).map(|mv| mv.states);
            let figure = counters.figure(
                parts.start + visible.start..parts.start + visible.end,
                grouping,
                left,
            );
            // Rows that scroll into view have not changed.
            let figure = if visible.len() == parts.len() {
                motion.towards(ui, &figure)
            } else {
                Cow::Borrowed(&figure)
            };
            let is_lit = |tag: &Tag| match tag {
                Tag::Move { .. } => false,
                Tag::Bit { .. } if grouping == Grouping::Pairs => cx.links.is_lit(tag),
                _ => cx.links.is_pointed(tag),
            };
            let touch = show_figure(ui, "Piles of counters", rect.min, &figure, is_lit);
            if let Some(tag) = touch.pointed {
                cx.point(tag);
            }
            if let Some(edit) = touch.chosen.as_ref().and_then(Edit::from_tag) {
                cx.apply(&edit);
            }
        });
    }

    /// As many panels as fit, side by side. Returns how to edit the one that is pointed at.
    fn boards(
        &mut self,
        ui: &mut Ui,
        mut header: Rect,
        mut body: Rect,
        reveal: Option<usize>,
        cx: &mut ViewContext<'_>,
    ) -> Rich {
        let (position, panels) = (cx.position, panels(cx.position));
        body.cut_top(4.0);
        let has_sketch = position.parts().iter().any(|part| part.rules.sketched().is_some());
        // Most boards are wider than they are tall, so panels go under each other first.
        let down = ((body.height() / if has_sketch { 240.0 } else { 160.0 }) as usize)
            .clamp(1, panels.len().min(3));
        let across = ((body.width() / if has_sketch { 330.0 } else { 225.0 }) as usize)
            .clamp(1, panels.len().div_ceil(down).min(3));
        let down = down.min(panels.len().div_ceil(across));
        let fitting = across * down;
        if let Some(panel) =
            reveal.and_then(|part| panels.iter().position(|parts| parts.contains(&part)))
        {
            self.first = self.first.clamp((panel + 1).saturating_sub(fitting), panel);
        }
        let last_first = panels.len().saturating_sub(fitting);
        self.first = self.first.min(last_first);
        if last_first > 0 {
            for (icon, name, first) in [
                (Icon::Right, "Later parts", (self.first + 1).min(last_first)),
                (Icon::Left, "Earlier parts", self.first.saturating_sub(1)),
            ] {
                if Button::icon(icon, name)
                    .enabled(first != self.first)
                    .at(ui, ui.scope_id().with(name), header.cut_right(28.0))
                    .clicked()
                {
                    self.first = first;
                }
            }
        }

        let size = vec2((body.width() + GAP) / across as f32, (body.height() + GAP) / down as f32);
        let mut caption = None;
        for (slot, parts) in panels.iter().skip(self.first).take(fitting).enumerate() {
            let corner =
                body.min + vec2((slot % across) as f32 * size.x, (slot / across) as f32 * size.y);
            let rect = Rect::from_min_size(corner, size - vec2(GAP, GAP));
            if slot % across > 0 {
                ui.painter().vline(
                    rect.left() - GAP / 2.0,
                    rect.y_range(),
                    ui.stroke(1.0, Ink::Line),
                );
            }
            if slot >= across {
                ui.painter().hline(
                    rect.x_range(),
                    rect.top() - GAP / 2.0,
                    ui.stroke(1.0, Ink::Line),
                );
            }
            let ui = &mut within(ui, &format!("panel {}", parts.start), rect);
            ui.shrink_clip_rect(rect.expand(3.0));
            let hint = self.panel(ui, parts.clone(), panels.len() > 1, cx);
            if caption.is_none() || ui.rect_contains_pointer(rect) {
                caption = Some(hint);
            }
        }
        caption.unwrap_or_default()
    }

    fn panel(
        &mut self,
        ui: &mut Ui,
        parts: Range<usize>,
        is_titled: bool,
        cx: &mut ViewContext<'_>,
    ) -> Rich {
        let (position, mut rect) = (cx.position, ui.max_rect());
        let part = &position.parts()[parts.start];
        if part.rules.is_pile() {
            match cx.solution.is_ok() {
                true => self.counters(ui, rect, parts, None, None, cx),
                false => placeholder(ui, rect, WAITING),
            }
            return Rich::from(PILE_HINT);
        }
        let place = words::capitalised(&position.place(parts.start));
        let title =
            rich![Rich::strong(&place).tagged(Tag::Part(parts.start)), "  ", part.rules.title()];
        if let Some(game) = part.rules.sketched() {
            let mut line = rect.cut_top(28.0);
            if is_titled {
                cx.say_at(ui, "title", line.cut_left(52.0), Prose::caption(Rich::strong(place)));
            }
            return self.pad.show(ui, line, rect, game, parts, cx);
        }
        if is_titled {
            cx.say_at(ui, "title", rect.cut_top(20.0), Prose::caption(title));
        }
        let change = cx.links.change_in(parts.start);
        let mut canvas =
            Canvas::new(to_size(rect.size()), parts.start, change.as_ref().map(|mv| &mv.states[0]));
        canvas.shows_values = cx.ask(AidsOf(std::slice::from_ref(part))).unwrap_or(false);
        part.rules.draw(&part.state, &mut canvas);
        if canvas.figure.marks.is_empty() {
            placeholder(ui, rect, &words::ending(&part.to_string(), 60));
        }
        let touch = show_figure(
            ui,
            &format!("Board of {}", position.place(parts.start)),
            rect.min,
            &self.motions.entry(parts.start).or_default().towards(ui, &canvas.figure),
            |tag| cx.links.pointed() == Some(tag),
        );
        if let Some(tag) = touch.pointed {
            cx.point(tag);
        }
        if let Some(edit) = touch.chosen.as_ref().and_then(Edit::from_tag) {
            cx.apply(&edit);
        }
        canvas.hint.into()
    }
}

impl Panel for BoardView {
    fn view(&self) -> View {
        View::board(self.grouping)
    }

    fn set(&mut self, view: &View, _: &Position) {
        let View::Board(settings) = view else { return };
        self.grouping = settings.grouping;
    }

    fn show(&mut self, ui: &mut Ui, _: Placement, cx: &mut ViewContext<'_>) {
        let (position, mut body) = (cx.position, ui.max_rect());
        if position.parts().is_empty() {
            return placeholder(ui, body, NO_PILES);
        }
        let solution = cx.solution.clone().ok();
        let bundled = solution
            .as_ref()
            .and_then(|solution| solution.bundled(self.grouping == Grouping::Pairs).ok());
        let has_boards = position.has_boards();
        let choices = [
            (Grouping::Piles, if has_boards { "As it is" } else { "Piles" }),
            (Grouping::Bundles, "Bundle up"),
            (Grouping::Pairs, "Pair off"),
        ];
        let mut header = body.cut_top(28.0);
        // Where the nim-sum does not decide, there is nothing to bundle.
        let offered = if solution.is_some() && bundled.is_none() { &[] } else { &choices[..] };
        let mut grouping = if bundled.is_some() { self.grouping } else { Grouping::Piles };
        let mut controls = row(ui, "grouping", header);
        if segments(&mut controls, &mut grouping, offered) {
            self.grouping = grouping;
        }
        let bundled = solution
            .as_ref()
            .and_then(|solution| solution.bundled(grouping == Grouping::Pairs).ok());
        let values = bundled.and_then(Shown::open);
        header.cut_left(controls.min_rect().width() + GAP);

        let caption = body.cut_bottom(if body.height() < 220.0 { 32.0 } else { 36.0 });
        let mut lit = (0..position.parts().len()).filter(|&part| cx.links.is_lit(&Tag::Part(part)));
        let only_lit = lit.next().filter(|_| lit.next().is_none());
        let is_new = std::mem::replace(&mut self.shown_for, only_lit) != only_lit;
        let reveal =
            self.reveal.take().or(only_lit.filter(|_| is_new && !ui.rect_contains_pointer(body)));
        let secrets = position
            .parts()
            .iter()
            .cloned()
            .map(Secret::Value)
            .chain((grouping == Grouping::Pairs).then_some(Secret::Sum));
        let text = if has_boards && grouping == Grouping::Piles {
            self.boards(ui, header, body, reveal, cx)
        } else if grouping != Grouping::Piles && bundled == Some(Shown::Hidden) {
            return cx.uncover_button(ui, body, "the bundles", secrets);
        } else if solution.is_some() {
            let bundles =
                values.filter(|_| grouping != Grouping::Piles).map(|values| (grouping, values));
            self.counters(ui, body, 0..position.parts().len(), bundles, reveal, cx);
            counters_caption(position, values.unwrap_or(&[]), grouping)
        } else {
            return placeholder(ui, body, WAITING);
        };
        cx.say_at(ui, "caption", caption, Prose::new(text).size(LABEL).ink(Ink::Quiet));
    }
}
