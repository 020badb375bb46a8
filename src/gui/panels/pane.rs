//! A large diagram that can be pointed at, and played on.

use eframe::egui::{Pos2, Rect, Ui, Vec2, vec2};

use super::move_picker::MovePicker;
use super::table_drag::{TableDrag, drag};
use crate::draw::{Diagram, Layouts, TableInput};
use crate::figure::{Figure, Tag, Type};
use crate::game::{Played, Position};
use crate::gui::theme::is_narrow;
use crate::gui::widgets::{
    Memo, Motion, Needs, Viewport, fill, is_scrolled, rect_at, show_figure, to_point, to_size,
};

const LEAST_HEIGHT: f32 = 96.0;
/// With places smaller than this, a table offers to zoom.
const FINE: f64 = 22.0;

/// A diagram's tags are its own, so they link it only to the text beside it.
#[derive(Default)]
pub(super) struct DiagramPane {
    pub(super) picker: MovePicker,
    /// What was pointed at in the last frame, and what is in this one.
    pointed: Option<Tag>,
    pub(super) pointing: Option<Tag>,
    drawn: Memo<(Diagram, kurbo::Size, f32, TableInput), Figure>,
    /// The smallest figure of the diagram that can be read at a width and a scale.
    smallest: Memo<(Diagram, f32, f32), kurbo::Size>,
    fitting: Memo<(Diagram, Vec2, f32), f32>,
    motion: Motion,
    viewport: Viewport,
    drag: Option<TableDrag>,
}

/// What may be done with a diagram, and what stands out in it.
#[derive(Default)]
pub(super) struct Use<'a> {
    pub(super) moves_in: Option<&'a Position>,
    pub(super) can_choose: Option<&'a dyn Fn(&Tag) -> bool>,
    pub(super) marks: &'a [Tag],
    pub(super) layouts: Layouts,
    /// Where the pieces go that the last move took.
    pub(super) taker: Option<Pos2>,
}

pub(super) enum Clicked {
    Move(Played),
    Tag(Tag),
}

impl DiagramPane {
    pub(super) fn pointed(&self) -> Option<&Tag> {
        self.pointed.as_ref()
    }

    pub(super) fn is_moving(&self) -> bool {
        self.motion.is_moving()
    }

    /// Takes the fill, and as much height as its type needs to be read.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        diagram: &Diagram,
        scale: f32,
        usage: Use<'_>,
    ) -> Option<Clicked> {
        let least = self.least_size(diagram, ui.available_width(), scale);
        let rect = fill(
            ui,
            Needs::new(least.y, if is_narrow(ui) { least.y * 1.15 } else { 280.0 * scale }),
        );
        let room =
            if matches!(diagram, Diagram::Table(_)) { rect.size() } else { rect.size().max(least) };
        self.show_in(ui, (rect, room), diagram, scale, usage)
    }

    /// A diagram that is magnified for a class gives up some of that sooner than it scrolls.
    pub(super) fn fitting_scale(&mut self, diagram: &Diagram, room: Vec2, scale: f32) -> f32 {
        *self.fitting.get((diagram.clone(), room, scale), |_| {
            let fits = |&scale: &f32| {
                let least = diagram.least_room(to_size(vec2(room.x / scale, LEAST_HEIGHT)));
                least.height as f32 * scale <= room.y
            };
            let mut smaller = [1.0, 0.9, 0.8].into_iter().map(|share| (scale * share).max(1.0));
            smaller.find(fits).unwrap_or(scale)
        })
    }

    /// Draws the diagram for `room`, and shows as much of it as fits in `rect`.
    pub(super) fn show_in(
        &mut self,
        ui: &mut Ui,
        (rect, room): (Rect, Vec2),
        diagram: &Diagram,
        scale: f32,
        usage: Use<'_>,
    ) -> Option<Clicked> {
        self.picker.open(usage.moves_in);
        let input = TableInput {
            layouts: usage.layouts,
            ..self.picker.input(diagram.position(), self.pointed())
        };
        let before = self.drawn.last_key().map(|(diagram, ..)| diagram);
        let shows_more = before != Some(diagram);
        let has_moved = before.and_then(Diagram::position) != diagram.position();
        let is_new =
            before.and_then(Diagram::start) != diagram.start() || diagram.start().is_none();
        if is_new && has_moved {
            self.viewport = Viewport::default();
        }
        let zoomed = scale * self.viewport.zoom();
        let key = (diagram.clone(), to_size(room), zoomed, input);
        let figure = self.drawn.get(key, |(_, room, _, input)| {
            let room = *room / f64::from(scale);
            let figure = match diagram {
                Diagram::Table(table) => table.figure(room, input),
                _ => diagram.figure(room, input),
            };
            let least = if self.viewport.zoom() < 1.0 { Type::LEGIBLE } else { 0.0 };
            let figure = figure.scaled(zoomed.into()).without_type_under(least);
            // A move that is being shown must be in view, and at first so must the queen or the coins.
            if shows_more && let Some(focus) = figure.focus {
                self.viewport.bring_into_view(rect_at(Pos2::ZERO, focus), rect);
            }
            figure
        });
        for spot in &mut figure.spots {
            spot.active = matches!(spot.tag, Tag::Place { .. })
                || self.picker.holds(&spot.tag)
                || usage.can_choose.is_some_and(|can_choose| can_choose(&spot.tag));
        }
        // A place shows its move, which says more than a ring would.
        let is_lit = |tag: &Tag| {
            usage.marks.contains(tag)
                || (self.pointed.as_ref() == Some(tag) && !matches!(tag, Tag::Place { .. }))
        };
        let size = rect_at(Pos2::ZERO, figure.size.to_rect()).size();
        let can_pan = is_scrolled(ui) || (size - rect.size()).max_elem() > 1.0;
        let (touch, dragged) = self.viewport.show(ui, rect, size, |ui, corner| {
            let dragged = usage
                .moves_in
                .map(|_| drag(ui, corner, (figure, can_pan), &mut self.drag, &mut self.picker));
            let taker = usage
                .taker
                .filter(|_| has_moved && !is_new)
                .map(|at| to_point(at - corner.to_vec2()));
            let shown = self.motion.taking(ui, figure, taker);
            (show_figure(ui, "Large diagram", corner, &shown, is_lit), dragged.unwrap_or_default())
        });
        if let Diagram::Table(_) = diagram {
            let mut places = figure.spots.iter().filter(|spot| spot.active);
            self.viewport.controls(
                ui,
                rect,
                size,
                places.any(|spot| spot.rect.size().min_side() < FINE),
            );
        }
        // A lone board is one large spot, and a ring round it would say nothing.
        let is_lone_board = diagram
            .start()
            .is_some_and(|start| start.has_boards() && start.brackets().count() == 1);
        let pointed = touch.pointed.filter(|tag| !(is_lone_board && matches!(tag, Tag::Part(_))));
        self.pointing = if self.drag.is_some() { dragged.over } else { pointed.or(dragged.over) };
        if touch.chosen.is_some() || dragged.has_ended {
            ui.request_repaint();
        }
        match touch.chosen {
            Some(Tag::Place { part, at }) => {
                self.picker.choose(part, at, touch.is_tap).map(Clicked::Move)
            }
            Some(tag) if self.picker.holds(&tag) => self.picker.confirm().map(Clicked::Move),
            Some(tag) => Some(Clicked::Tag(tag)),
            None => dragged.played.map(Clicked::Move),
        }
    }

    fn least_size(&mut self, diagram: &Diagram, width: f32, scale: f32) -> Vec2 {
        let size = self.smallest.get((diagram.clone(), width, scale), |_| {
            diagram.least_room(to_size(vec2(width / scale, LEAST_HEIGHT))) * f64::from(scale)
        });
        vec2(size.width as f32, size.height as f32)
    }

    pub(super) fn end_frame(&mut self, ui: &Ui) {
        if std::mem::replace(&mut self.pointed, self.pointing.take()) != self.pointed {
            ui.request_repaint();
        }
    }

    /// The picker's buttons, added to the layout.
    pub(super) fn controls(&mut self, ui: &mut Ui) -> Option<Played> {
        let mut chosen = None;
        for (button, control) in self.picker.controls() {
            chosen = self.picker.control(control, &button.show(ui), &mut self.pointing).or(chosen);
        }
        chosen
    }
}
