//! The form that changes one page of the user's lesson.

use eframe::egui::{Id, Rect, Ui, vec2};

use super::kinds;
use crate::figure::{Ink, Rich};
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::lesson_document::{LessonDocument, LessonEdit};
use crate::gui::theme::CONTROL;
use crate::gui::widgets::{Button, Field, Prose, text_box};
use crate::syntax::{ParseError, parse_values};
use crate::teach::{Page, Text};
use crate::view::{ListSettings, View};

const MARKUP: &str = "You can write **bold**, *italics*, $x_1 \\oplus x_2$ in a line and $$…$$ on its own, \
    and lists that start with -. The solver fills in `=outcome`, `=value` and `=move`.";

/// A heading, and the place for a field under it.
pub(super) fn labelled(ui: &mut Ui, name: &str) -> Rect {
    Prose::caption(name).show(ui);
    ui.add_space(-6.0);
    ui.allocate_space(vec2(ui.available_width(), CONTROL + 2.0)).1
}

pub(super) fn form(
    ui: &mut Ui,
    document: &LessonDocument,
    is_projected: &mut bool,
    cx: &mut ViewContext<'_>,
) {
    let index = document.selected();
    let Some(page) = document.lesson().pages.get(index) else { return };
    let (id, mut changed) = (|name: &str| Id::unique(("page", name, index)), None);

    let place = labelled(ui, "Title");
    if let Some(title) = Field::new(id("title"), "Title of the page", page.title.clone())
        .at(ui, place, |text| Ok(text.to_owned()))
        .value
    {
        changed = Some((Some(id("title")), Page { title, ..page.clone() }));
    }
    if page.title.matches('$').count() > 1 {
        Prose::caption(Rich::inked(
            "A title is shown as it is typed. Formulas go in the text.",
            Ink::N,
        ))
        .show(ui);
    }
    if let Some(unread) = &page.unread {
        let place = labelled(ui, &format!("Mend the {}, and press Enter", unread.key.name()));
        let field = Field::new(id("mend"), "Text to mend", unread.text.clone()).on_enter();
        if let Some(page) =
            field.marking(Some(&unread.error)).at(ui, place, |text| page.mended(text)).value
        {
            changed = Some((None, page));
        }
        Prose::caption(Rich::inked(&unread.error, Ink::N)).show(ui);
    } else {
        Prose::caption("Kind of page").show(ui);
        ui.add_space(-6.0);
        ui.horizontal_wrapped(|ui| {
            changed = kinds::controls(ui, page).map(|page| (None, page)).or(changed.take())
        });
    }
    if let Some(View::List(list)) = page.activity.view(None) {
        let place = labelled(ui, "Numbers");
        let field = Field::new(id("numbers"), "Numbers of the list", list.typed()).keeping_text();
        if let Some(numbers) = field.at(ui, place, parse_values).value {
            let activity = View::List(ListSettings { numbers }).into();
            changed = Some((Some(id("numbers")), Page { activity, ..page.clone() }));
        }
    }
    let has_answers = page.text.has_answers() || page.then.has_answers();
    if page.unread.is_none() && (page.activity.uses_position() || has_answers) {
        let place = labelled(ui, "Position, such as 3 5 7 or sub{1,3,4}(10)");
        let parse = |text: &str| {
            page.moved_to(text.parse()?).map_err(|why| ParseError::new(0..text.len(), why))
        };
        if let Some(page) =
            Field::new(id("position"), "Position of the page", page.position.to_string())
                .at(ui, place, parse)
                .value
        {
            changed = Some((Some(id("position")), page));
        }
    }
    let is_free = page.is_free_question();
    let names =
        if is_free { ("Question", "Prove that…") } else { ("Text", "What to say on this page") };
    if let Some(text) = passage(ui, id("text"), names, &page.text, 6, page) {
        changed = Some((Some(id("text")), page.with_text(text)));
    }
    let names = match is_free {
        true => ("Model answer", "It goes in the key, and not in homework"),
        false => ("Afterwards", "What to say as its last step"),
    };
    if !kept_back(ui, names.0, &page.then, is_projected)
        && let Some(then) = passage(ui, id("then"), names, &page.then, 2, page)
    {
        changed = Some((Some(id("then")), Page { then, ..page.clone() }));
    }
    Prose::caption(MARKUP).show(ui);
    if let Some((typing, page)) = changed {
        cx.edit_lesson(LessonEdit::Replace(
            Box::new(page),
            typing.map_or(Cause::Nudge, Cause::Typing),
        ));
    }
}

/// A box for one of the page's passages, over what is wrong in it. Returns it if it has been changed.
pub(super) fn passage(
    ui: &mut Ui,
    id: Id,
    names: (&str, &str),
    text: &Text,
    rows: usize,
    page: &Page,
) -> Option<Text> {
    Prose::caption(names.0).show(ui);
    ui.add_space(-6.0);
    let source = text_box(ui, id, names, text.source(), rows);
    if let Some(fault) = text.fault().or(text.warning()).map(str::to_owned).or(text.advice()) {
        Prose::caption(Rich::inked(fault, Ink::N)).show(ui);
    }
    source.map(|source| page.passage(&source))
}

/// Leaving the presenter must not put a note or an answer in front of the class, so a button stands
/// in for it. Returns whether it does.
pub(super) fn kept_back(ui: &mut Ui, name: &str, text: &Text, is_projected: &mut bool) -> bool {
    let is_kept = *is_projected && !text.is_empty();
    if is_kept {
        let button = Button::new(format!("Show: {name}"))
            .tip("It was put away in case the projector is on, or a pupil is here");
        *is_projected = !button.show(ui).clicked();
    }
    is_kept
}
