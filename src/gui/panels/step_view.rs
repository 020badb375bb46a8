//! One step of a page, filling a presented slide.

use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::{Pos2, Rect, ScrollArea, Sense, Ui, WidgetInfo};
use itertools::Itertools;
use kurbo::{Insets, Size};

use crate::explain::Block;
use crate::export::{SlideBody, SlideScale};
use crate::figure::{Rich, Type};
use crate::gui::context::ViewContext;
use crate::gui::widgets::{Motion, paint, paint_plain_card, rect_at, show_figure, to_size, within};
use crate::teach::PageStep;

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
pub(crate) struct StepView {
    laid_out: Option<(Arc<PageStep>, Rect, SlideBody)>,
    motion: Motion,
}

impl StepView {
    /// Returns the place that is left for the controls, if the step is live.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        (slide, room): (Rect, Rect),
        step: Arc<PageStep>,
        cx: &mut ViewContext<'_>,
    ) -> Option<Rect> {
        self.laid_out.take_if(|(old, old_room, _)| (&*old, *old_room) != (&step, room));
        let (.., body) = self.laid_out.get_or_insert_with(|| {
            let place = kurbo::Rect::new(
                room.left().into(),
                room.top().into(),
                room.right().into(),
                room.bottom().into(),
            );
            let picture = step.picture.clone().filter(|_| !step.is_live);
            let mut body = SlideScale::new(to_size(slide.size()))
                .body(&PageStep { picture, ..PageStep::clone(&step) }, place);
            if let Some((part, picture)) = body.picture.as_mut().zip(step.picture.as_ref())
                && part.figure.smallest_type() < Type::LEGIBLE - 0.5
            {
                part.figure = picture.legible(
                    (part.card - Insets::uniform(EDGE.into())).size() - Size::new(4.0, 4.0),
                );
                part.corner = part.card.origin() + (f64::from(EDGE), f64::from(EDGE));
            }
            for spot in body.picture.iter_mut().flat_map(|part| &mut part.figure.spots) {
                spot.active = step
                    .picture
                    .iter()
                    .flat_map(|picture| &picture.secrets)
                    .any(|(tag, _)| *tag == spot.tag);
            }
            (Arc::clone(&step), room, body)
        });
        let corner = |at: kurbo::Point| Pos2::new(at.x as f32, at.y as f32);
        if let Some(words) = &body.words {
            paint_plain_card(ui, rect_at(Pos2::ZERO, words.card));
            paint(ui, corner(words.corner), &words.figure);
            name(ui, rect_at(Pos2::ZERO, words.card), "words", || spoken(&step.words));
        }
        let part = body.picture.as_ref()?;
        let card = rect_at(Pos2::ZERO, part.card);
        let Some(picture) = step.picture.as_ref().filter(|_| !step.is_live) else {
            return Some(card);
        };
        paint_plain_card(ui, card);
        if let Some(caption) = &picture.caption {
            name(ui, card.with_min_y(card.bottom() - 40.0), "caption", || caption.to_string());
        }
        let figure = self.motion.towards(ui, &part.figure);
        let show = |ui: &Ui, corner: Pos2| {
            show_figure(ui, "Picture of the slide", corner, &figure, |_| false).chosen
        };
        let place = rect_at(corner(part.corner), figure.size.to_rect());
        let chosen = if card.contains_rect(place) {
            show(ui, place.min)
        } else {
            let scrolled = |ui: &mut Ui| {
                let (_, all) = ui.allocate_space(place.size());
                show(ui, all.min)
            };
            ScrollArea::both()
                .auto_shrink(false)
                .show(&mut within(ui, "crowded", card.shrink(EDGE)), scrolled)
                .inner
        };
        if let Some((_, secret)) =
            picture.secrets.iter().find(|(tag, _)| Some(tag) == chosen.as_ref())
        {
            cx.lift(secret.clone());
        }
        None
    }
}
