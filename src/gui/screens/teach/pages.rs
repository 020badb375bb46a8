//! The list of a lesson's pages.

use eframe::egui::accesskit::Role;
use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Align2, CursorIcon, Id, Rect, Response, Sense, Ui, WidgetInfo, vec2};

use super::kinds::kinds;
use super::sources;
use crate::figure::{Ink, Rich, rich, words};
use crate::gui::action::{Action, FileRequest, NextLesson};
use crate::gui::commands::Command;
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::lesson_document::{LessonDocument, LessonEdit};
use crate::gui::panels::{SLIDE_SHAPE, Thumbnails};
use crate::gui::theme::{BODY, CORNER, HEADING, Inks, TITLE};
use crate::gui::widgets::{
    Button, Field, Icon, ListEntry, Look, Needs, Prose, bring_into_view, column, fill, focus_ring,
    label, line, menu, strip,
};
use crate::teach::page_kinds::TextPage;
use crate::teach::{Activity, FaultOf, Page, classes};

/// Why a page cannot be done, once that is known.
pub(super) fn fault(page: &Page, cx: &mut ViewContext<'_>) -> Option<String> {
    Option::clone(&*cx.ask(FaultOf(page.without_words())).ok()?)
}

/// How to begin.
pub(super) fn none(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    ui.spacing_mut().item_spacing.y = 12.0;
    Prose::new(Rich::strong("Make a lesson of your own")).size(TITLE).show(ui);
    let ways = rich![
        "Write pages here, or set something up under Explore, Prove or Play and choose ",
        Rich::strong(Command::AddPage.name()),
        " in the corner of its card. Then present it, print it, or set it as homework."
    ];
    Prose::new(ways).size(BODY + 1.0).show(ui);
    line(ui, "own", |ui| {
        if Button::new("Start a new lesson").look(Look::Primary).show(ui).clicked() {
            let page = Page::new(cx.position.clone(), Activity::new(TextPage));
            cx.edit_lesson(LessonEdit::InsertAfter(Box::new(page)));
        }
        menu(&Button::new("Open a lesson").with_menu().show(ui), 360.0, |ui| sources(ui, cx));
    });
    for (place, kept) in cx.shelf.others().take(KEPT_LISTED).enumerate() {
        if place == 0 {
            Prose::heading("Go back to one of yours", HEADING).show(ui);
        }
        let words = [
            Prose::new(Rich::inked(format!("{} →", kept.name()), Ink::Accent)),
            Prose::caption(kept.when()),
        ];
        if ListEntry::new(&kept.name(), false).show(ui, &words).1 {
            cx.send(FileRequest::Replace(NextLesson::Kept(kept.path.clone())));
        }
    }
    ui.add_space(12.0);
    Prose::heading("Or take one that is ready", HEADING).show(ui);
    ui.spacing_mut().item_spacing.y = 6.0;
    for lesson in classes() {
        let words = [
            Prose::new(Rich::inked(format!("{} →", lesson.title), Ink::Accent)),
            Prose::caption(lesson.summary.as_str()),
        ];
        if ListEntry::new(&lesson.title, false).show(ui, &words).1 {
            cx.send(FileRequest::Replace(NextLesson::Copy(Box::new(lesson.clone()))));
        }
    }
}

/// The menu has them all.
const KEPT_LISTED: usize = 3;
/// The height of the line under a thumbnail, and the room left of it for its number.
const UNDER: f32 = 30.0;
const NUMBERS: f32 = 24.0;

#[derive(Default)]
pub(super) struct PageList {
    thumbnails: Thumbnails,
}

impl PageList {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        document: &LessonDocument,
        cx: &mut ViewContext<'_>,
    ) {
        let id = Id::unique("lesson title");
        let title = Field::new(id, "Title of the lesson", document.lesson().title.clone())
            .hint("Title of the lesson");
        if let Some(title) = title.show(ui, None, |text| Ok(text.to_owned())).value {
            cx.edit_lesson(LessonEdit::Title(title, Cause::Typing(id)));
        }
        let rect = fill(ui, Needs::new(150.0, 260.0));
        column(ui, "List of pages", rect, |ui| self.list(ui, document, cx));
        line(ui, "controls", |ui| controls(ui, document, cx));
    }

    fn list(&mut self, ui: &mut Ui, document: &LessonDocument, cx: &mut ViewContext<'_>) {
        let (lesson, selected) = (document.lesson(), document.selected());
        let width = (ui.available_width() - NUMBERS - 6.0).min(220.0).floor();
        let pitch = (width * SLIDE_SHAPE).round() + UNDER + 6.0;
        let all = strip(ui, pitch * lesson.pages.len() as f32);
        let line = |index: usize| {
            Rect::from_min_size(
                all.min + vec2(0.0, pitch * index as f32),
                vec2(all.width(), pitch - 2.0),
            )
        };
        bring_into_view(ui, "selected", Some(selected), line(selected));
        for (index, page) in lesson.pages.iter().enumerate() {
            let rect = line(index);
            let response = ui.interact(rect, ui.scope_id().with(index), Sense::click_and_drag());
            let is_faulty = ui.is_rect_visible(rect) && fault(page, cx).is_some();
            let title = page.short_caption();
            let warning = if is_faulty { "Cannot be done. " } else { "" };
            response.widget_info(|| {
                WidgetInfo::selected(
                    Role::RadioButton,
                    true,
                    index == selected,
                    format!("{warning}Page {}: {title}", index + 1),
                )
            });
            if ui.is_rect_visible(rect) {
                if index == selected || response.hovered() {
                    ui.painter().rect_filled(
                        rect,
                        CORNER,
                        ui.ink(if index == selected { Ink::AccentWash } else { Ink::Page }),
                    );
                }
                let picture = Rect::from_min_size(
                    rect.min + vec2(NUMBERS, 6.0),
                    vec2(width, pitch - UNDER - 6.0),
                );
                self.thumbnails.show(ui, picture, lesson, index, cx);
                label(
                    ui,
                    picture.with_min_x(rect.left()).with_max_x(picture.left()),
                    Align2::CENTER_TOP,
                    index + 1,
                    Ink::Accent,
                );
                let (words, ink) =
                    if is_faulty { (warning, Ink::N) } else { (title.as_str(), Ink::Text) };
                let under = picture.with_min_y(picture.bottom()).with_max_y(rect.bottom());
                label(
                    ui,
                    under,
                    Align2::LEFT_CENTER,
                    words::beginning(words, (width / 7.2) as usize),
                    ink,
                );
            }
            focus_ring(ui, &response, rect.shrink(2.0), CORNER);
            if (response.clicked() || response.drag_started()) && index != selected {
                cx.edit_lesson(LessonEdit::Select(index));
            }
            if let Some(place) = dragged_to(ui, &response, all, pitch) {
                // The page leaves a gap behind it.
                let place = place - usize::from(place > index);
                cx.actions.extend(
                    (place != index).then_some(Action::EditLesson(LessonEdit::MoveTo(place))),
                );
            }
        }
    }
}

/// Marks where a page that is being dragged would go. Returns that gap between pages once it is let go.
fn dragged_to(ui: &Ui, response: &Response, all: Rect, pitch: f32) -> Option<usize> {
    if !response.dragged() && !response.drag_stopped() {
        return None;
    }
    let pointer = response.interact_pointer_pos()?;
    let seen = ui.clip_rect();
    let gap = ((seen.intersect(all).clamp(pointer).y - all.top()) / pitch).round();
    ui.set_cursor_icon(CursorIcon::Grabbing);
    ui.painter().hline(all.x_range(), all.top() + gap * pitch, ui.stroke(3.0, Ink::Accent));
    let beyond =
        (seen.top() + 24.0 - pointer.y).max(0.0) - (pointer.y - seen.bottom() + 24.0).max(0.0);
    if beyond != 0.0 && response.dragged() {
        ui.scroll_with_delta_animation(
            vec2(0.0, beyond.clamp(-40.0, 40.0) / 2.0),
            ScrollAnimation::none(),
        );
        ui.request_repaint();
    }
    response.drag_stopped().then_some(gap as usize)
}

fn controls(ui: &mut Ui, document: &LessonDocument, cx: &mut ViewContext<'_>) {
    let (index, pages) = (document.selected(), &document.lesson().pages);
    menu(&Button::new("Add a page").with_menu().show(ui), 290.0, |ui| {
        let position = pages.get(index).map_or(cx.position, |page| &page.position).clone();
        if let Some(activity) = kinds(ui, &position, None) {
            cx.edit_lesson(LessonEdit::InsertAfter(Box::new(Page::new(position, activity))));
        }
    });
    if let Some(page) = pages.get(index)
        && Button::new("Duplicate").named("Duplicate the page").show(ui).clicked()
    {
        cx.edit_lesson(LessonEdit::InsertAfter(Box::new(Page {
            name: String::new(),
            ..page.clone()
        })));
    }
    let moves = [
        (Icon::Up, "Move the page up", index.checked_sub(1)),
        (Icon::Down, "Move the page down", Some(index + 1).filter(|&next| next < pages.len())),
    ];
    for (icon, name, other) in moves {
        if let (true, Some(other)) =
            (Button::icon(icon, name).enabled(other.is_some()).show(ui).clicked(), other)
        {
            cx.edit_lesson(LessonEdit::MoveTo(other));
        }
    }
    if Button::icon(Icon::Bin, "Delete the page").show(ui).clicked() {
        cx.edit_lesson(LessonEdit::Delete);
    }
}
