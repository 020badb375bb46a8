//! All of a lesson's pages, to go to any.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, CursorIcon, Key, Rect, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use crate::figure::{Ink, words};
use crate::gui::context::ViewContext;
use crate::gui::panels::{SLIDE_SHAPE, Thumbnails};
use crate::gui::screens::LessonReader;
use crate::gui::theme::{Inks, LABEL, PADDING, TITLE, font};
use crate::gui::widgets::{Button, bring_into_view, column, focus_ring, pressed, strip};

const CAPTION: f32 = 30.0;

/// `chosen` is the page that Enter goes to. Returns it again, until one has been gone to.
pub(super) fn pages(
    ui: &mut Ui,
    slide: Rect,
    reader: &mut LessonReader,
    chosen: usize,
    thumbnails: &mut Thumbnails,
    cx: &mut ViewContext<'_>,
) -> Option<usize> {
    let lesson = reader.reading().lesson().clone();
    let (top, room) = slide.shrink(PADDING).split_top_bottom_at_y(slide.top() + PADDING + 52.0);
    let (count, top) = (lesson.pages.len(), top.with_max_y(top.top() + 42.0));
    ui.painter().text(
        top.left_center(),
        Align2::LEFT_CENTER,
        "Go to a page",
        font(TITLE, true),
        ui.ink(Ink::Text),
    );
    let afresh =
        Button::new("Start afresh").tip("Go to page 1, with every page as it was at first");
    // The course keeps a learner's work, which is not the presenter's to wipe.
    if reader.reading().name_in_course().is_none()
        && afresh
            .at(ui, ui.scope_id().with("afresh"), top.with_min_x(top.right() - 124.0))
            .clicked()
    {
        reader.start_afresh();
        ui.request_repaint();
        return None;
    }
    let chosen = chosen.min(count - 1);
    let size = |across: usize| {
        let width = ((room.width() + PADDING) / across as f32 - PADDING).floor();
        vec2(width, (width * SLIDE_SHAPE).round())
    };
    let height = |across: usize| count.div_ceil(across) as f32 * (size(across).y + CAPTION) + 4.0;
    let most = ((room.width() / 165.0) as usize).max(2);
    let across =
        (most.min(3)..most).find(|&across| height(across) <= room.height()).unwrap_or(most);
    let is_free = ui.memory(|memory| memory.focused().is_none());
    let mut gone_to = (is_free && pressed(ui, Key::Enter) > 0).then_some(chosen);
    column(ui, "All the pages", room, |ui| {
        let (all, size) = (strip(ui, height(across)), size(across));
        for (index, page) in lesson.pages.iter().enumerate() {
            let slot = vec2((index % across) as f32, (index / across) as f32);
            let rect = Rect::from_min_size(
                all.min + vec2(0.0, 4.0) + slot * (size + vec2(PADDING, CAPTION)),
                size,
            );
            let title = page.short_caption();
            let response = ui.interact(rect, ui.scope_id().with(index), Sense::click());
            response.widget_info(|| {
                WidgetInfo::labeled(
                    Role::Button,
                    true,
                    format!("Go to page {}: {title}", index + 1),
                )
            });
            thumbnails.show(ui, rect, &lesson, index, cx);
            if index == chosen || response.hovered() {
                ui.painter().rect_stroke(
                    rect,
                    3.0,
                    ui.stroke(3.0, Ink::Accent),
                    StrokeKind::Outside,
                );
            }
            if index == chosen {
                bring_into_view(ui, "chosen", Some(chosen), rect);
            }
            focus_ring(ui, &response, rect, 3.0);
            let caption =
                format!("{}  {}", index + 1, words::beginning(&title, (size.x / 7.4) as usize - 3));
            let ink = ui.ink(if index == chosen { Ink::Accent } else { Ink::Text });
            ui.painter().text(
                rect.left_bottom() + vec2(0.0, 5.0),
                Align2::LEFT_TOP,
                caption,
                font(LABEL, false),
                ink,
            );
            gone_to = gone_to
                .or(response.on_hover_cursor(CursorIcon::PointingHand).clicked().then_some(index));
        }
    });
    if let Some(index) = gone_to {
        reader.go_to(index, cx.progress);
        ui.request_repaint();
    }
    gone_to.is_none().then_some(chosen)
}
