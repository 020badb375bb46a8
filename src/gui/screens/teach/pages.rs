//! The list of a lesson's pages.

use eframe::egui::{Id, Rect, Ui, vec2};

use super::sources;
use crate::analysis::{HidesNothing, Question};
use crate::figure::{Ink, Rich, rich, words};
use crate::gui::commands::Command;
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::lesson_document::{LessonDocument, LessonEdit};
use crate::gui::theme::{BODY, CONTROL, GAP, HEADING, LABEL, TITLE};
use crate::gui::widgets::{Button, Cut, Field, Icon, Look, Prose, entry, menu, row, rows, within};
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
    let room = ui.max_rect();
    let column = room.shrink2(vec2(((room.width() - 560.0) / 2.0).max(0.0), 0.0));
    let ui = &mut within(
        ui,
        "start",
        column.with_min_y(room.top() + (room.height() - 300.0).max(0.0) * 0.35),
    );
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
    let (mut body, id) = (ui.max_rect(), Id::unique("lesson title"));
    let title = Field::new(id, "Title of the lesson", document.lesson().title.clone())
        .hint("Title of the lesson")
        .size(HEADING - 1.0);
    if let Some(title) = title.at(ui, body.cut_top(CONTROL + 6.0), |text| Ok(text.to_owned())).value
    {
        cx.edit_lesson(LessonEdit::Title(title, Cause::Typing(id)));
    }
    body.cut_top(GAP);
    let controls = body.cut_bottom(CONTROL + GAP).cut_bottom(CONTROL);
    let (pages, selected) = (&document.lesson().pages, document.selected());
    // The list scrolls to a page only when the selection comes to it.
    let seen = ui.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or(id.with("seen"), usize::MAX), selected)
    });
    let mut chosen = None;
    rows(
        ui,
        body.expand2(vec2(6.0, 0.0)),
        48.0,
        pages.len(),
        (seen != selected).then_some(selected),
        |ui, visible, rect| {
            let ui = &mut within(ui, "pages", rect);
            ui.spacing_mut().item_spacing.y = 0.0;
            for (index, page) in pages.iter().enumerate().take(visible.end).skip(visible.start) {
                let (kind, position) =
                    (page.activity.title(), words::both_ends(&page.position.to_string(), 40));
                let title = if page.title.is_empty() { &kind } else { &page.title };
                let warning = if fault(page, cx).is_some() { "Cannot be done. " } else { "" };
                let (mut line, clicked) = entry(
                    ui,
                    48.0,
                    &format!("{warning}Page {}: {title}", index + 1),
                    index == selected,
                    (index == selected).then_some(Ink::AccentWash),
                );
                chosen = chosen.or(clicked.then_some(index));

                line = line.shrink2(vec2(8.0, 4.0));
                Prose::new(Rich::inked(index + 1, Ink::Accent))
                    .size(LABEL)
                    .paint(ui, line.cut_left(26.0).cut_top(22.0));
                Prose::new(Rich::strong(title)).size(LABEL).paint(ui, line.cut_top(22.0));
                let detail = match page.activity {
                    Activity::Practice(..) => kind,
                    Activity::Proof(proof, _) if title == proof.title => {
                        format!("Proof, {position}")
                    }
                    _ if *title == kind => position,
                    _ => format!("{kind}, {position}"),
                };
                Prose::caption(rich![Rich::inked(warning, Ink::N), detail]).paint(ui, line);
            }
        },
    );
    if let Some(index) = chosen {
        cx.edit_lesson(LessonEdit::Select(index));
    }
    self::controls(ui, controls, document, cx);
}

fn controls(ui: &mut Ui, mut line: Rect, document: &LessonDocument, cx: &mut ViewContext<'_>) {
    let (index, count) = (document.selected(), document.lesson().pages.len());
    let icons = line.cut_right(3.0 * 28.0);
    if Button::new("+ Add a page")
        .tip("Add the position in the bar")
        .show(&mut row(ui, "add", line))
        .clicked()
    {
        return add_page(cx);
    }
    let ui = &mut row(ui, "order", icons);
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
