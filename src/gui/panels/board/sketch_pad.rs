//! Drawing dots and lines with the mouse, or with the keyboard one end at a time.

use std::ops::Range;

use eframe::egui::accesskit::Role;
use eframe::egui::{CursorIcon, PopupAnchor, Pos2, Response, Sense, Tooltip, Ui, WidgetInfo};
use kurbo::Point;

use crate::draw::{Layouts, SketchDrawing, SketchLook};
use crate::figure::{Figure, Ink, Rich, Tag};
use crate::game::{Sketch, Sketched, State, Stroke};
use crate::gui::action::Action;
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::widgets::{
    Button, Look, Needs, Prose, fill, line, paint, placeholder, segments, show_figure, to_point,
    to_size,
};

#[derive(Clone, Copy, Default, PartialEq)]
enum Tool {
    #[default]
    Draw,
    Move,
    Erase,
    Tokens,
}

#[derive(Default)]
pub(super) struct SketchPad {
    tool: Tool,

    /// The picture and the vertex that a line or a drag starts from.
    start: Option<(usize, usize)>,
    /// Why the last stroke could not be made.
    refusal: Option<String>,
}

/// A stroke, and for one that makes a vertex, where that is to stand.
type Placed = (Stroke, Option<Point>);

impl SketchPad {
    /// Returns the caption.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        title: Option<String>,
        game: &dyn Sketched,
        parts: Range<usize>,
        cx: &mut ViewContext<'_>,
    ) -> Rich {
        let (position, panel) = (cx.position, parts.start);
        let states: Vec<State> =
            position.parts()[parts.clone()].iter().map(|part| part.state.clone()).collect();
        let sketch = game.sketch(&states);
        if !SketchDrawing::can_draw(&sketch) {
            placeholder(ui, "This is too large to draw. Edit it in the position field.");
            return Rich::default();
        }
        if sketch.is_grounded()
            && self.tool == Tool::Tokens
            && ui.rect_contains_pointer(ui.max_rect())
        {
            self.tool = Tool::Draw;
        }
        let mut layouts = cx.layouts.clone();
        line(ui, "tools", |ui| {
            if let Some(title) = title {
                cx.say(ui, Prose::caption(Rich::strong(title)));
            }
            if self.tools(ui, &sketch) {
                layouts.forget(panel);
            }
        });
        let rect = fill(ui, Needs::default());
        self.start.take_if(|(of, vertex)| *of == panel && *vertex >= sketch.vertices.len());
        let mut drawing = SketchDrawing::new(sketch, to_size(rect.size()));
        layouts.settle(panel, &mut drawing);

        let paper = ui.interact(rect, ui.scope_id().with("paper"), Sense::CLICK | Sense::DRAG);
        paper.widget_info(|| {
            WidgetInfo::labeled(Role::Canvas, true, format!("Paper of {}", position.place(panel)))
        });
        let change = parts.clone().find_map(|part| cx.links.change_in(part));
        let after = change.map(|mv| {
            let (earlier, later) = states.split_at(mv.part - panel);
            game.sketch(&[earlier, &mv.states, &later[1..]].concat())
        });
        let chosen = self
            .start
            .filter(|&(of, _)| of == panel && self.tool == Tool::Draw && !paper.dragged())
            .map(|(_, vertex)| vertex);
        let look = SketchLook {
            part: Some(panel),
            erasing: self.tool == Tool::Erase,
            chosen,
            after: after.as_ref(),
            ..SketchLook::default()
        };
        let touch = show_figure(
            ui,
            &format!("Board of {}", position.place(panel)),
            rect.min,
            &drawing.figure(&look),
            |tag| cx.links.is_pointed(tag),
        );
        if let Some(tag) = touch.pointed {
            if let Tag::Vertex { index, .. } = tag
                && drawing.is_dot(index)
            {
                Tooltip::always_open(
                    ui.ctx().clone(),
                    ui.layer_id(),
                    paper.id,
                    PopupAnchor::Pointer,
                )
                .gap(12.0)
                .show(|ui| ui.label(&drawing.sketch.vertices[index]));
            }
            cx.point(tag);
        }

        let clicked = touch.chosen.and_then(|tag| self.choose(&tag, panel, &drawing));
        if let Some((stroke, point)) =
            clicked.or_else(|| self.pointer(ui, &paper, panel, &drawing, &mut layouts))
        {
            self.start = None;
            match game.edited(&states, stroke) {
                Ok(edited) => {
                    self.refusal = None;
                    let states: Vec<State> = edited.iter().map(|part| part.state.clone()).collect();
                    if let Some(game) = edited[0].rules.sketched() {
                        pin(&mut layouts, panel, &drawing, &game.sketch(&states), point);
                    }
                    cx.edit(
                        position.edited(|all| {
                            all.splice(parts, edited);
                        }),
                        Cause::Nudge,
                    );
                }
                Err(why) => self.refusal = Some(why),
            }
            ui.request_repaint();
        }
        if layouts != *cx.layouts {
            cx.actions.push(Action::Arrange(layouts));
        }
        self.caption(&drawing.sketch, chosen.is_some())
    }

    /// Returns whether the picture is to be tidied.
    fn tools(&mut self, ui: &mut Ui, sketch: &Sketch) -> bool {
        let tools = [
            (Tool::Draw, "Draw"),
            (Tool::Move, "Move"),
            (Tool::Erase, "Erase"),
            (Tool::Tokens, if sketch.is_plain() { "Play" } else { "Tokens" }),
        ];

        if segments(ui, &mut self.tool, &tools[..if sketch.is_grounded() { 3 } else { 4 }]) {
            (self.start, self.refusal) = (None, None);
        }
        Button::new("Tidy").small().look(Look::Plain).show(ui).clicked()
    }

    /// A click on a vertex or an edge, or Enter on one.
    fn choose(&mut self, tag: &Tag, panel: usize, drawing: &SketchDrawing) -> Option<Placed> {
        let stroke = match (tag, self.tool, self.start.filter(|&(of, _)| of == panel)) {
            (&Tag::Edge { index, .. }, ..) => Stroke::EraseEdge(index),
            (&Tag::Vertex { index, .. }, Tool::Erase, _) => Stroke::EraseVertex(index),
            (&Tag::Vertex { index, .. }, Tool::Tokens, _) => Stroke::Token(index),
            (&Tag::Vertex { index, .. }, Tool::Draw, None) => {
                (self.start, self.refusal) = (Some((panel, index)), None);
                return None;
            }
            // A graph has no loops, so choosing a vertex again lets go of it.
            (&Tag::Vertex { index, .. }, Tool::Draw, Some((_, from)))
                if from == index && !drawing.sketch.is_grounded() =>
            {
                self.start = None;
                return None;
            }
            (&Tag::Vertex { index, .. }, Tool::Draw, Some((_, from))) => {
                Stroke::Join(from, Some(index).filter(|&to| to < drawing.points.len()))
            }
            _ => return None,
        };
        Some((stroke, None))
    }

    /// A drag, or a click on empty paper.
    fn pointer(
        &mut self,
        ui: &Ui,
        paper: &Response,
        panel: usize,
        drawing: &SketchDrawing,
        layouts: &mut Layouts,
    ) -> Option<Placed> {
        let local = |pos: Pos2| to_point(pos - paper.rect.min.to_vec2());
        let at = local(paper.interact_pointer_pos()?);
        if paper.drag_started() {
            let from = ui
                .input(|input| input.pointer.press_origin())
                .and_then(|origin| drawing.vertex_at(local(origin)));
            (self.start, self.refusal) = (from.map(|vertex| (panel, vertex)), None);
        }
        let Some((_, from)) = self.start.filter(|&(of, _)| of == panel) else {
            let is_dot = paper.clicked() && self.tool == Tool::Draw && drawing.sketch.is_plain();
            return (is_dot && drawing.vertex_at(at).is_none())
                .then_some((Stroke::Vertex, Some(at)));
        };
        if paper.drag_stopped() || paper.clicked() {
            self.start = None;
            let to = drawing.vertex_at(at);
            let is_line = self.tool == Tool::Draw && to != Some(from) && paper.contains_pointer();
            return is_line.then_some((Stroke::Join(from, to), Some(at)));
        }
        if paper.dragged() && self.tool == Tool::Draw {
            let mut line = Figure::default();
            line.line(drawing.end(from, at), at, Ink::Accent.pen(2.5));
            line.disc(at, 4.0, Ink::Accent);
            paint(ui, paper.rect.min, &line);
        } else if paper.dragged() && self.tool == Tool::Move {
            ui.set_cursor_icon(CursorIcon::Grabbing);
            layouts.pin(panel, &drawing.sketch.vertices[from], drawing.place_of(at));
        }
        None
    }

    fn caption(&self, sketch: &Sketch, has_chosen: bool) -> Rich {
        let (is_grounded, is_plain) = (sketch.is_grounded(), sketch.is_plain());
        if let Some(refusal) = &self.refusal {
            return Rich::inked(refusal, Ink::N);
        }
        match self.tool {
            Tool::Draw if has_chosen && is_grounded => {
                "Now choose the other end: a vertex, an empty place, or the same vertex for a loop."
            }
            Tool::Draw if has_chosen && is_plain => {
                "Now choose the other end: a vertex, or an empty place."
            }
            Tool::Draw if is_plain => {
                "Choose an empty place for a vertex, or drag from a vertex to draw a line."
            }
            Tool::Tokens if is_plain => "Choose a vertex to remove it and its neighbours.",
            Tool::Draw if has_chosen => {
                "Now choose where the arrow goes: a vertex, or an empty place."
            }
            Tool::Draw if is_grounded => {
                "Drag from the ground or a vertex, to another vertex or an empty place."
            }
            Tool::Draw => "Drag from a vertex to another, or to an empty place, to draw an arrow.",
            Tool::Move => "Drag a vertex to move it.",
            Tool::Erase => "Choose a cross or a vertex to rub it out.",
            Tool::Tokens => "Choose a vertex to put a token on it, or to take one off.",
        }
        .into()
    }
}

/// Keeps the picture as it stands through an edit, with any new vertex at `point`.
fn pin(
    layouts: &mut Layouts,
    panel: usize,
    before: &SketchDrawing,
    after: &Sketch,
    point: Option<Point>,
) {
    layouts.allow(panel, after);
    for name in after.vertices.iter().filter(|name| !before.sketch.vertices.contains(name)) {
        // With no place for it, the whole picture is laid out afresh.
        match point {
            Some(point) => layouts.pin(panel, name, before.place_of(point)),
            None => layouts.forget(panel),
        }
    }
}
