//! A slide of a page, as the presenter shows it: laid out just as it is printed.

use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::{Pos2, Rect, ScrollArea, Sense, Ui, WidgetInfo};
use itertools::Itertools;
use kurbo::{Insets, Size};

use crate::explain::{Block, Slide};
use crate::export::{SlideBody, SlideScale};
use crate::figure::{Figure, Rich, Tag, Type};
use crate::gui::context::ViewContext;
use crate::gui::widgets::{
    Memo, Motion, paint, paint_plain_card, rect_at, show_figure, to_point, to_size, within,
};

/// How close to the edge of its card a crowded picture comes.
const EDGE: f32 = 12.0;

/// What a screen reader hears of some paragraphs.
pub(crate) fn spoken(blocks: &[Block]) -> String {
    let words = |block: &Block| match block {
        Block::Text(text) | Block::Item(text) | Block::Formula(text) => Some(text.to_string()),
        Block::Table(_) | Block::Columns { .. } => None,
    };
    blocks.iter().filter_map(words).join("\n")
}

fn name(ui: &Ui, rect: Rect, part: &str, text: impl Fn() -> String) {
    let response = ui.interact(rect, ui.scope_id().with(part), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text()));
}

/// Puts the headings at the top of `slide`. Returns the room under them.
pub(crate) fn slide_headings(ui: &Ui, slide: Rect, eyebrow: &Rich, title: &str) -> Rect {
    let (figure, room) = SlideScale::new(to_size(slide.size())).headings(eyebrow, title);
    paint(ui, slide.min, &figure);
    let room = rect_at(slide.min, room);
    let (upper, lower) =
        room.with_min_y(slide.top()).with_max_y(room.top()).split_top_bottom_at_fraction(0.5);
    name(ui, upper, "eyebrow", || eyebrow.to_string());
    if !title.is_empty() {
        name(ui, lower, "title", || title.into());
    }
    room
}

#[derive(Default)]
pub(crate) struct StillView {
    /// With the slide, the whole of its screen, and the room under its headings.
    laid_out: Memo<(Arc<Slide>, Rect, Rect), SlideBody>,
    motion: Motion,
}

fn laid_out(slide: &Slide, screen: Rect, room: Rect) -> SlideBody {
    let scale = SlideScale::new(to_size(screen.size()));
    let room = kurbo::Rect::from_points(to_point(room.min), to_point(room.max));
    if slide.is_live() {
        return scale.body(&Slide { picture: None, ..slide.clone() }, room);
    }

    let mut body = scale.body(slide, room);
    if let (Some(part), Some(picture)) = (&mut body.picture, &slide.picture) {
        // A picture that would be too small to read scrolls instead.
        if part.figure.smallest_type() < Type::LEGIBLE - 0.5 {
            let inside = part.card - Insets::uniform(EDGE.into());
            part.figure = picture.legible(inside.size() - Size::new(4.0, 4.0));
            part.corner = inside.origin();
        }
        for spot in &mut part.figure.spots {
            spot.active = picture.secrets.iter().any(|(tag, _)| *tag == spot.tag);
        }
    }
    body
}

/// Returns what was chosen in it.
fn picture_on_card(ui: &mut Ui, card: Rect, place: Rect, figure: &Figure) -> Option<Tag> {
    let show = |ui: &Ui, corner: Pos2| {
        show_figure(ui, "Picture of the slide", corner, figure, |_| false).chosen
    };
    if card.contains_rect(place) {
        return show(ui, place.min);
    }

    let scrolled = |ui: &mut Ui| {
        let (_, all) = ui.allocate_space(place.size());
        show(ui, all.min)
    };
    ScrollArea::both()
        .auto_shrink(false)
        .show(&mut within(ui, "crowded", card.shrink(EDGE)), scrolled)
        .inner
}

impl StillView {
    /// `room` is what the headings leave of `screen`. Returns the place for the controls of a live slide.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        screen: Rect,
        room: Rect,
        slide: &Arc<Slide>,
        cx: &mut ViewContext<'_>,
    ) -> Option<Rect> {
        let body =
            self.laid_out.get((Arc::clone(slide), screen, room), |_| laid_out(slide, screen, room));
        let corner = |at: kurbo::Point| Pos2::new(at.x as f32, at.y as f32);
        if let Some(words) = &body.words {
            let card = rect_at(Pos2::ZERO, words.card);
            paint_plain_card(ui, card);
            paint(ui, corner(words.corner), &words.figure);
            name(ui, card, "words", || spoken(&slide.words));
        }

        let part = body.picture.as_ref()?;
        let card = rect_at(Pos2::ZERO, part.card);
        if slide.is_live() {
            return Some(card);
        }

        let picture = slide.picture.as_ref()?;
        paint_plain_card(ui, card);
        if let Some(caption) = &picture.caption {
            name(ui, card.with_min_y(card.bottom() - 40.0), "caption", || caption.to_string());
        }
        let figure = self.motion.towards(ui, &part.figure);
        let place = rect_at(corner(part.corner), figure.size.to_rect());
        let chosen = picture_on_card(ui, card, place, &figure)?;
        let (_, secret) = picture.secrets.iter().find(|(tag, _)| *tag == chosen)?;
        cx.lift(secret.clone());
        None
    }
}
