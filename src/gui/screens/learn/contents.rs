//! The course's table of contents, and the glossary.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, CursorIcon, Id, Rect, ScrollArea, Sense, StrokeKind, Ui, WidgetInfo, vec2,
};

use crate::draw::glimpse;
use crate::figure::{Ink, Rich};
use crate::gui::theme::{CAPTION, CARD_CORNER, HEADING, Inks, LABEL, font};
use crate::gui::widgets::{Cut, Prose, focus_ring, label, paint, scroll_by_keys, to_size, within};
use crate::teach::{GLOSSARY, Progress, course};

/// Shows `count` cards in a scrolling grid.
fn grid(
    ui: &mut Ui,
    area: Rect,
    count: usize,
    heights: [f32; 2],
    mut card: impl FnMut(&Ui, usize, Rect),
) {
    ScrollArea::vertical().auto_shrink(false).show(&mut within(ui, "grid", area), |ui| {
        scroll_by_keys(ui);
        let across = (((area.width() + 12.0) / 320.0) as usize)
            .clamp(1, 4)
            .min(if area.width() < 1500.0 { 3 } else { 4 });
        let down = count.div_ceil(across) as f32;
        let pitch = vec2(
            (area.width() + 12.0) / across as f32,
            ((area.height() + 12.0) / down).clamp(heights[0], heights[1]).floor(),
        );
        let (_, all) = ui.allocate_space(vec2(area.width(), pitch.y * down - 12.0));
        for index in 0..count {
            let corner = all.min
                + vec2((index % across) as f32 * pitch.x, (index / across) as f32 * pitch.y);
            card(ui, index, Rect::from_min_size(corner.round(), pitch - vec2(12.0, 12.0)));
        }
    });
}

/// Returns the number of the lesson that is chosen, if one is.
pub(super) fn lessons(ui: &mut Ui, area: Rect, progress: &Progress) -> Option<usize> {
    let next = progress.next_lesson();
    let mut chosen = None;
    grid(ui, area, course().len(), [124.0, 200.0], |ui, index, rect| {
        let (_, lesson) = &course()[index];
        let (done, count) = (progress.pages_done(index), lesson.pages.len());
        let state = match done {
            0 if next == Some(index) => "Start here".into(),
            0 => format!("{count} pages"),
            _ if done == count => "✓ Finished".into(),
            _ => format!("{done} of {count} done"),
        };
        let response = ui
            .interact(rect, Id::unique(("lesson", index)), Sense::click())
            .on_hover_cursor(CursorIcon::PointingHand);
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Button,
                true,
                format!("Lesson {}: {}. {state}", index + 1, lesson.title),
            )
        });
        focus_ring(ui, &response, rect, CARD_CORNER);
        let outline = if response.hovered() || next == Some(index) {
            ui.stroke(1.5, Ink::Accent)
        } else {
            ui.stroke(1.0, Ink::Line)
        };
        ui.painter().rect(rect, CARD_CORNER, ui.ink(Ink::Card), outline, StrokeKind::Inside);
        let mut inside = rect.shrink2(vec2(14.0, 10.0));
        let mut foot = inside.cut_bottom(20.0);
        label(
            ui,
            foot.cut_right(96.0),
            Align2::RIGHT_CENTER,
            state,
            if done == count {
                Ink::P
            } else if next == Some(index) {
                Ink::Accent
            } else {
                Ink::Quiet
            },
        );
        let bar = Rect::from_center_size(foot.center(), vec2(foot.width(), 5.0));
        ui.painter().rect_filled(bar, 2.5, ui.ink(Ink::Control));
        ui.painter().rect_filled(
            bar.with_max_x(bar.left() + bar.width() * done as f32 / count as f32),
            2.5,
            ui.ink(if done == count { Ink::P } else { Ink::Accent }),
        );
        if inside.width() > 330.0 {
            let picture = Rect::from_center_size(
                inside.cut_right(100.0).center() + vec2(6.0, 0.0),
                vec2(88.0, 72.0),
            );
            paint(ui, picture.min, &glimpse(&lesson.pages[0].position, to_size(picture.size())));
        }
        let spare = (inside.height() - 84.0).max(0.0) / 2.0;
        inside.cut_top(spare);
        ui.painter().text(
            inside.cut_top(16.0).left_center(),
            Align2::LEFT_CENTER,
            format!("Lesson {}", index + 1),
            font(CAPTION, true),
            ui.ink(Ink::Accent),
        );
        Prose::new(Rich::strong(&lesson.title)).size(HEADING).paint(ui, inside.cut_top(24.0));
        Prose::caption(lesson.summary.as_str()).size(LABEL).at_top(
            ui,
            response.id.with("summary"),
            inside,
        );
        chosen = chosen.or(response.clicked().then_some(index));
    });
    chosen
}

pub(super) fn glossary(ui: &mut Ui, area: Rect) {
    grid(ui, area, GLOSSARY.len(), [112.0, 130.0], |ui, index, rect| {
        ui.painter().rect(
            rect,
            CARD_CORNER,
            ui.ink(Ink::Card),
            ui.stroke(1.0, Ink::Line),
            StrokeKind::Inside,
        );
        let (term, mut inside) = (&GLOSSARY[index], rect.shrink2(vec2(14.0, 8.0)));
        Prose::new(Rich::strong(term.name)).size(HEADING).at(
            ui,
            Id::unique(("term", index)),
            inside.cut_top(28.0),
        );
        Prose::new(term.meaning).size(LABEL).at_top(ui, Id::unique(("meaning", index)), inside);
    });
}
