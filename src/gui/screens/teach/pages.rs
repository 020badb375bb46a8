//! The list of a lesson's pages.

use eframe::egui::{Align2, Id, Rect, Ui, Vec2};

use super::sources;
use crate::analysis::{HidesNothing, Question};
use crate::figure::{Ink, Rich, rich, words};
use crate::gui::commands::Command;
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::lesson_document::{LessonDocument, LessonEdit};
use crate::gui::theme::{BODY, HEADING, LABEL, TITLE};
use crate::gui::widgets::{
    Button, Field, Icon, ListEntry, Look, Prose, fill_column, label, menu, split,
};
use crate::solve::{Budget, Solved, Solver};
use crate::teach::{Activity, Page};
use crate::view::ViewKind;

#[derive(Clone, PartialEq)]
struct FaultOf(Page);

impl HidesNothing for FaultOf {}

impl Question for FaultOf {
    type Answer = Option<String>;

    fn answer(&self, solver: &mut Solver, budget: &Budget) -> Solved<Option<String>> {
        self.0.fault(solver, budget)
    }
}

/// Why a page cannot be done, once that is known.
pub(super) fn fault(page: &Page, cx: &mut ViewContext<'_>) -> Option<String> {
    Option::clone(&*cx.ask(FaultOf(page.without_words())).ok()?)
}

/// Adds the position in the bar, after the page that is selected.
fn add_page(cx: &mut ViewContext<'_>) {
    cx.edit_lesson(LessonEdit::InsertAfter(Box::new(cx.view(ViewKind::Board).into())));
}

/// How to begin.
pub(super) fn none(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    ui.spacing_mut().item_spacing.y = 12.0;
    Prose::new(Rich::strong("Make a lesson of your own")).size(TITLE).show(ui);
    Prose::new(rich![
        "Set something up under Explore, Prove or Play. Then choose ",
        Rich::strong(Command::AddPage.name()),
        format!(
            " from the menu in the corner of its card, or press {}. ",
            Command::AddPage.keys(ui)
        ),
        "The page keeps the position, the view, the step and what is hidden."
    ])
    .size(BODY + 1.0)
    .show(ui);
    Prose::new(
        "Come back here to write notes, put the pages in order, save and present. To \
         open a lesson file, you can also drop it on the window.",
    )
    .size(BODY + 1.0)
    .show(ui);
    ui.horizontal_wrapped(|ui| {
        if Button::new("Start with this position").look(Look::Primary).show(ui).clicked() {
            add_page(cx);
        }
        menu(&Button::new("Open or copy a lesson").with_menu().show(ui), 300.0, |ui| {
            sources(ui, cx)
        });
    });
}

pub(super) fn list(ui: &mut Ui, document: &LessonDocument, cx: &mut ViewContext<'_>) {
    let id = Id::unique("lesson title");
    let title = Field::new(id, "Title of the lesson", document.lesson().title.clone())
        .hint("Title of the lesson")
        .size(HEADING - 1.0);
    if let Some(title) = title.show(ui, None, |text| Ok(text.to_owned())).value {
        cx.edit_lesson(LessonEdit::Title(title, Cause::Typing(id)));
    }

    let (pages, selected) = (&document.lesson().pages, document.selected());
    // The list scrolls to a page only when the selection comes to it.
    let seen = ui.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or(id.with("seen"), usize::MAX), selected)
    });
    let mut chosen = None;
    fill_column(ui, "List of pages", |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, page) in pages.iter().enumerate() {
            let (kind, position) =
                (page.activity.title(), words::both_ends(&page.position.to_string(), 40));
            let title = if page.title.is_empty() { &kind } else { &page.title };
            let is_in_view =
                ui.is_rect_visible(Rect::from_min_size(ui.cursor().min, Vec2::splat(48.0)));
            let warning =
                if is_in_view && fault(page, cx).is_some() { "Cannot be done. " } else { "" };
            let name = format!("{warning}Page {}: {title}", index + 1);
            let heading = Prose::heading(words::both_ends(title, 80), LABEL);
            let detail = match page.activity {
                Activity::Practice(..) => kind,
                Activity::Proof(proof, _) if title == proof.title => {
                    format!("Proof, {position}")
                }
                _ if *title == kind => position,
                _ => format!("{kind}, {position}"),
            };
            let entry = ListEntry {
                margins: [34.0, 6.0],
                least_height: 48.0,
                ..ListEntry::new(&name, index == selected)
            };
            let (line, is_chosen) = entry
                .show(ui, &[heading, Prose::caption(rich![Rich::inked(warning, Ink::N), detail])]);
            label(
                ui,
                line.with_max_x(line.left() + 32.0),
                Align2::CENTER_CENTER,
                index + 1,
                Ink::Accent,
            );
            chosen = chosen.or(is_chosen.then_some(index));
            if index == selected && seen != selected {
                ui.scroll_to_rect(line, None);
            }
        }
    });
    if let Some(index) = chosen {
        cx.edit_lesson(LessonEdit::Select(index));
    }
    split(ui, "controls", 0.0, |start, end| controls(start, end, document, cx));
}

fn controls(start: &mut Ui, ui: &mut Ui, document: &LessonDocument, cx: &mut ViewContext<'_>) {
    let (index, count) = (document.selected(), document.lesson().pages.len());

    if Button::new("+ Add a page").tip("Add the position in the bar").show(start).clicked() {
        add_page(cx);
    }
    ui.spacing_mut().item_spacing.x = 0.0;
    let moves = [
        (Icon::Up, "Move the page up", index.checked_sub(1)),
        (Icon::Down, "Move the page down", Some(index + 1).filter(|&next| next < count)),
    ];
    for (icon, name, other) in moves {
        if let (true, Some(other)) =
            (Button::icon(icon, name).enabled(other.is_some()).show(ui).clicked(), other)
        {
            cx.edit_lesson(LessonEdit::SwapWith(other));
        }
    }
    if Button::icon(Icon::Bin, "Delete the page").show(ui).clicked() {
        cx.edit_lesson(LessonEdit::Delete);
    }
}
