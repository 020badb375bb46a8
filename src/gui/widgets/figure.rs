//! Paints a [`Figure`], and lets its spots be pointed at, chosen and read aloud.

use eframe::egui::accesskit::Role;
use eframe::egui::epaint::CubicBezierShape;
use eframe::egui::text::LayoutJob;
use eframe::egui::{
    self, Align2, Color32, CursorIcon, Event, Pos2, Rect, ScrollArea, Sense, Stroke, StrokeKind,
    TextFormat, Ui, Vec2, WidgetInfo, vec2,
};

use super::formula::formula_shape;
use super::{Needs, fill, focus_ring, roving, within};
use crate::figure::{Anchor, Figure, Ink, Mark, Pen, Shape, Tag, Type};
use crate::gui::theme::{Inks, font};

pub(crate) fn to_size(size: Vec2) -> kurbo::Size {
    kurbo::Size::new(size.x.into(), size.y.into())
}

pub(crate) fn to_point(pos: Pos2) -> kurbo::Point {
    kurbo::Point::new(pos.x.into(), pos.y.into())
}

fn pos_at(origin: Pos2, point: kurbo::Point) -> Pos2 {
    origin + vec2(point.x as f32, point.y as f32)
}

pub(crate) fn rect_at(origin: Pos2, rect: kurbo::Rect) -> Rect {
    Rect::from_min_max(pos_at(origin, rect.origin()), pos_at(origin, (rect.x1, rect.y1).into()))
}

/// Paints a figure with its top left corner at `origin`.
pub(crate) fn paint(ui: &Ui, origin: Pos2, figure: &Figure) {
    paint_marks(ui, origin, &figure.marks);
}

fn paint_marks<'a>(ui: &Ui, origin: Pos2, marks: impl IntoIterator<Item = &'a Mark>) {
    let at = |point| pos_at(origin, point);
    let shape = |Mark { shape, opacity, .. }: &Mark| {
        let colour = |ink| ui.ink(ink).gamma_multiply(*opacity as f32);
        let stroke = |pen: Pen| Stroke::new(pen.width as f32, colour(pen.ink));
        match shape {
            Shape::Tile { rect, radius, fill, outline } => {
                let (fill, outline) = (
                    fill.map_or(Color32::TRANSPARENT, colour),
                    outline.map_or(Stroke::NONE, stroke),
                );
                egui::epaint::RectShape::new(
                    rect_at(origin, *rect),
                    *radius as f32,
                    fill,
                    outline,
                    StrokeKind::Inside,
                )
                .into()
            }
            Shape::Disc { centre, radius, fill } => {
                egui::Shape::circle_filled(at(*centre), *radius as f32, colour(*fill))
            }
            Shape::Curve { curve, pen } => {
                let points = [curve.p0, curve.p1, curve.p2, curve.p3].map(at);
                CubicBezierShape::from_points_stroke(
                    points,
                    false,
                    Color32::TRANSPARENT,
                    stroke(*pen),
                )
                .into()
            }
            Shape::Polygon { corners, fill } => egui::Shape::convex_polygon(
                corners.iter().copied().map(at).collect(),
                colour(*fill),
                Stroke::NONE,
            ),
            Shape::Pixels(pixels) => {
                let mut mesh = egui::Mesh::default();
                for (rect, ink, solid) in pixels.coarse(160) {
                    mesh.add_colored_rect(
                        rect_at(origin, rect),
                        colour(ink).gamma_multiply(solid as f32),
                    );
                }
                mesh.into()
            }
            Shape::Formula { at: point, formula, style } => {
                formula_shape(ui, at(*point), formula, style.size, colour(style.ink))
            }
            Shape::Label { at: point, anchor, text, style } => {
                let plain =
                    TextFormat::simple(font(style.size as f32, style.bold), Color32::PLACEHOLDER);
                let format = TextFormat { italics: style.italic, ..plain };
                let galley =
                    ui.painter().layout_job(LayoutJob::simple_format(text.clone(), format));
                let align = if *anchor == Anchor::Left {
                    Align2::LEFT_CENTER
                } else {
                    Align2::CENTER_CENTER
                };
                egui::Shape::galley(
                    align.anchor_size(at(*point), galley.size()).min,
                    galley,
                    colour(style.ink),
                )
            }
        }
    };
    // Laying out labels needs the context, which the painter holds while it takes shapes.
    let shapes: Vec<egui::Shape> =
        marks.into_iter().filter(|mark| mark.opacity > 0.0).map(shape).collect();
    ui.painter().extend(shapes);
}

/// What the pointer or the keyboard did to a figure.
#[derive(Default)]
pub(crate) struct Touch {
    pub(crate) pointed: Option<Tag>,
    pub(crate) chosen: Option<Tag>,
    /// Whether it was chosen by a finger, which cannot point at it first.
    pub(crate) is_tap: bool,
}

/// Whether this frame's click was made by a finger.
pub(crate) fn is_tap(ui: &Ui) -> bool {
    ui.input(|input| input.events.iter().any(|event| matches!(event, Event::Touch { .. })))
}

/// Shows a figure under `name`, with a ring round each spot that `is_lit`.
pub(crate) fn show_figure(
    ui: &Ui,
    name: &str,
    origin: Pos2,
    figure: &Figure,
    is_lit: impl Fn(&Tag) -> bool,
) -> Touch {
    let id = ui.scope_id().with(("figure", name));
    let group =
        ui.interact(rect_at(origin, figure.size.to_rect()), id, Sense::focusable_noninteractive());
    let cursor = roving(ui, &group, figure.spots.len(), |index| {
        pos_at(origin, figure.spots[index].rect.center())
    });
    group.widget_info(|| match cursor {
        Some((index, _)) => {
            WidgetInfo::labeled(Role::Figure, true, format!("{name}: {}", figure.spots[index].name))
        }
        None => WidgetInfo::labeled(Role::Figure, true, name),
    });
    paint_marks(ui, origin, figure.marks.iter().filter(|mark| !mark.is_raised));

    let mut touch = Touch::default();
    for (index, spot) in figure.spots.iter().enumerate() {
        let (rect, radius) = (rect_at(origin, spot.rect), spot.radius as f32);
        let has_keyboard = cursor.filter(|&(at, _)| at == index);
        if !ui.is_rect_visible(rect) && has_keyboard.is_none() {
            continue;
        }
        // The figure as a whole takes the focus, so its spots must not.
        let (sense, role) =
            if spot.active { (Sense::CLICK, Role::Button) } else { (Sense::hover(), Role::Label) };
        let response = ui.interact(rect.expand(1.5), id.with(index), sense);
        response.widget_info(|| WidgetInfo::labeled(role, true, &spot.name));
        if has_keyboard.is_some() {
            focus_ring(ui, &group, rect.expand(1.0), radius + 1.0);
        } else if is_lit(&spot.tag) {
            ui.painter().rect_stroke(
                rect,
                radius,
                ui.stroke(2.0, Ink::Accent),
                StrokeKind::Outside,
            );
        }
        if response.hovered() || (has_keyboard.is_some() && touch.pointed.is_none()) {
            touch.pointed = Some(spot.tag.clone());
        }
        if spot.active
            && (response.on_hover_cursor(CursorIcon::PointingHand).clicked()
                || has_keyboard.is_some_and(|(_, chose)| chose))
        {
            touch.chosen = Some(spot.tag.clone());
            touch.is_tap = is_tap(ui);
        }
    }
    paint_marks(ui, origin, figure.marks.iter().filter(|mark| mark.is_raised));
    touch
}

/// Gives `add` the corner for a figure `width` wide, which scrolls sideways if `rect` is narrower.
pub(crate) fn sideways<T>(
    ui: &mut Ui,
    rect: Rect,
    width: f32,
    add: impl FnOnce(&Ui, Pos2) -> T,
) -> T {
    if width <= rect.width() + 1.0 {
        return add(ui, rect.min);
    }
    let area = ScrollArea::horizontal().auto_shrink(false);
    let contents = |ui: &mut Ui| {
        let (_, all) = ui.allocate_space(vec2(width, rect.height()));
        add(ui, all.min)
    };
    area.show(&mut within(ui, "sideways", rect), contents).inner
}

/// Fills the column with a figure that was drawn for no room in particular. It is made smaller to
/// fit, but never so small that it cannot be read.
pub(crate) fn whole_figure(ui: &mut Ui, name: &str, figure: &Figure) {
    let least = (Type::LEGIBLE / figure.smallest_type()).clamp(0.2, 1.0);
    let widest = (f64::from(ui.available_width()) / figure.size.width).clamp(least, 1.0);
    let height = |scale: f64| (figure.size.height * scale) as f32;
    let rect = fill(ui, Needs::new(height(least), height(widest)));
    // The scroll bar stays close, to show that there is more.
    let is_cut = figure.size.width * least > f64::from(rect.width()) + 1.0;
    let rect = if is_cut {
        rect.with_max_y(rect.bottom().min(rect.top() + height(least) + 32.0))
    } else {
        rect
    };
    let room = to_size(rect.size().max(vec2((figure.size.width * least) as f32, 0.0)));
    let figure = figure.clone().centred_in(room);
    sideways(ui, rect, room.width as f32, |ui, corner| {
        show_figure(ui, name, corner, &figure, |_| false)
    });
}
