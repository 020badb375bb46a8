//! The selected page as its slides, over the teacher's private notes.

use eframe::egui::accesskit::Role;
use eframe::egui::{Id, Sense, Ui, WidgetInfo};

use super::editor::{kept_back, passage};
use super::pages::fault;
use crate::export::eyebrow;
use crate::figure::{Ink, Rich, rich};
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::lesson_document::{LessonDocument, LessonEdit};
use crate::gui::panels::{SLIDE_SHAPE, SlidePicture, spoken};
use crate::gui::widgets::{Button, Icon, Prose, split, strip};
use crate::teach::{FirstSlideOf, Page, PrintedSlidesOf};

#[derive(Default)]
pub(super) struct PagePreview {
    /// The page, and which of its slides is on show.
    place: (usize, usize),
    count: usize,
    picture: SlidePicture,
}

impl PagePreview {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        document: &LessonDocument,
        is_projected: &mut bool,
        cx: &mut ViewContext<'_>,
    ) {
        let (lesson, index) = (document.lesson(), document.selected());
        let Some(page) = lesson.pages.get(index) else { return };
        // The notes are on no slide, so typing them must not draw the slides again.
        let shown = Page { notes: Default::default(), ..page.clone() };
        let (first, all) = (cx.ask(FirstSlideOf(shown.clone())), cx.ask(PrintedSlidesOf(shown)));
        self.count = all.as_ref().map_or(self.count, |all| all.len()).max(1);
        let slide = if self.place.0 == index { self.place.1.min(self.count - 1) } else { 0 };
        self.place = (index, slide);
        split(ui, "which slide", 0.0, |start, end| {
            Prose::caption(Rich::inked("How it will look", Ink::Accent)).show(start);
            Prose::caption(format!("Slide {} of {}", slide + 1, self.count)).show(end);
            let turns = [
                (Icon::Left, "Previous slide", slide.checked_sub(1)),
                (Icon::Right, "Next slide", Some(slide + 1).filter(|&next| next < self.count)),
            ];
            for (icon, name, other) in turns {
                if Button::icon(icon, name).enabled(other.is_some()).show(end).clicked() {
                    self.place.1 = other.unwrap_or(slide);
                    end.request_repaint();
                }
            }
        });
        let step = match slide {
            0 => first.as_deref().ok(),
            _ => all.as_ref().ok().and_then(|all| Some(&all.get(slide)?.1)),
        };
        let rect = strip(ui, (ui.available_width() * SLIDE_SHAPE).round());
        self.picture.show(ui, rect, eyebrow(&lesson.title, index, lesson.pages.len()), step);
        ui.interact(rect, ui.scope_id().with("slide"), Sense::hover()).widget_info(|| {
            let words = step
                .map_or(String::new(), |step| format!("{}\n{}", step.title, spoken(&step.words)));
            WidgetInfo::labeled(Role::Figure, true, format!("The slide: {words}"))
        });
        if let Some(fault) = fault(page, cx) {
            Prose::new(rich![Rich::inked("This page cannot be done. ", Ink::N), fault]).show(ui);
        } else if let Err(waiting) = &first {
            cx.pending(ui, "the slide", waiting);
        }
        ui.add_space(4.0);
        let (id, names) = (
            Id::unique(("page", "notes", index)),
            ("Private notes", "Printed for you alone, and never projected"),
        );
        if !kept_back(ui, names.0, &page.notes, is_projected)
            && let Some(notes) = passage(ui, id, names, &page.notes, 6, page)
        {
            cx.edit_lesson(LessonEdit::Replace(
                Box::new(Page { notes, ..page.clone() }),
                Cause::Typing(id),
            ));
        }
    }
}
