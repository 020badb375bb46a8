//! The card with a page's words.

use eframe::egui::Ui;

use super::LessonReader;
use super::body::has_words_for_a_body;
use super::controls::Press;
use crate::analysis::{Secret, Shown};
use crate::figure::{Ink, Rich, rich, words};
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::panels::hints_beside;
use crate::gui::theme::{BODY, HEADING, PADDING, TITLE, is_narrow};
use crate::gui::widgets::{
    Button, Look, Prose, bring_end_into_view, fill_column, inset, point_down, start_at_top, within,
};
use crate::teach::{AnsweredText, Effort, ReadingEvent, Text, glossed};

const WIDTH_OF_CONTROLS: f32 = 280.0;

impl LessonReader {
    /// The words, with the controls above and below them.
    pub(super) fn text_column(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) -> Option<Press> {
        let closed = self.header(ui, cx);
        let trip = fill_column(ui, "Words of the page", |ui| {
            start_at_top(ui, self.reading.index());
            point_down(ui);
            let trip = self.words(ui, false, cx);
            if let Some(Effort::Solving(attempt)) =
                &mut self.reading.open_page_mut().visit_mut().effort
            {
                hints_beside(ui, attempt, cx);
            }
            trip
        });
        self.buttons(ui).or(closed).or(trip)
    }

    /// The words, with the controls beside them.
    pub(super) fn text_strip(&self, ui: &mut Ui, cx: &mut ViewContext<'_>) -> Option<Press> {
        let room = ui.max_rect();
        let side = &mut within(ui, "controls", room.with_min_x(room.right() - WIDTH_OF_CONTROLS));
        side.spacing_mut().item_spacing.y = 4.0;

        let closed = self.header(side, cx);
        let trip =
            inset(ui, "words", [0.0, WIDTH_OF_CONTROLS + PADDING], |ui| self.words(ui, true, cx));
        let press = self.buttons(side).or(closed).or(trip);
        ui.expand_to_include_y(side.min_rect().bottom());
        press
    }

    fn words(&self, ui: &mut Ui, is_tight: bool, cx: &mut ViewContext<'_>) -> Option<Press> {
        self.opening(ui, is_tight, cx);

        let top = ui.cursor().top();
        let mut trip = None;
        if self.has_afterword() {
            ui.separator();
            trip = self.afterword(ui, cx);
        }
        let is_news = self.has_afterword() && self.reading.has_task();
        bring_end_into_view(ui, "afterwards", is_news.then(|| self.reading.index()), top);
        trip
    }

    /// What the page says before its task is done.
    pub(super) fn opening(&self, ui: &mut Ui, is_tight: bool, cx: &mut ViewContext<'_>) {
        let (lesson, page) = (self.reading.lesson(), self.reading.page());
        let has_no_words = page.title.is_empty() && page.text.is_empty();
        let has_room_for_title = !is_narrow(ui)
            || has_no_words
            || (self.reading.index() == 0 && !self.reading.has_task());
        ui.spacing_mut().item_spacing.y = 2.0;
        if !lesson.title.is_empty() && has_room_for_title {
            Prose::caption(Rich::inked(&lesson.title, Ink::Accent)).show(ui);
        }

        ui.spacing_mut().item_spacing.y = if is_tight { 6.0 } else { 10.0 };
        if !page.title.is_empty() {
            Prose::heading(&page.title, if is_narrow(ui) { HEADING } else { TITLE }).show(ui);
        }
        // The course states each theorem in its own words.
        if let (Some(proof), None) = (page.proof(), self.reading.name_in_course()) {
            Prose::new(rich![Rich::inked("Theorem. ", Ink::Accent), proof.statement()])
                .size(type_size(ui))
                .show(ui);
        }
        if !has_words_for_a_body(page) {
            passage(ui, &page.text, Secret::Text(0), type_size(ui), cx);
        }

        let is_moved = self.shows_position() && *cx.position != page.position;
        if is_moved && Button::new("Put the position back").small().show(ui).clicked() {
            cx.edit(page.position.clone(), Cause::Fresh);
        }
    }

    /// On a page of words alone, they follow the rest in its body.
    fn words_afterwards(&self) -> Option<&Text> {
        let page = self.reading.page();
        (!page.then.is_empty() && !has_words_for_a_body(page)).then_some(&page.then)
    }

    pub(super) fn has_afterword(&self) -> bool {
        let has_trips = !self.reading.lesson().trips(self.reading.index()).is_empty();
        self.reading.shows_afterword() && (self.words_afterwards().is_some() || has_trips)
    }

    /// What the page says once it is done, and the side trips that it offers.
    pub(super) fn afterword(&self, ui: &mut Ui, cx: &mut ViewContext<'_>) -> Option<Press> {
        if let Some(then) = self.words_afterwards() {
            passage(ui, then, Secret::Text(1), type_size(ui), cx);
        }

        let lesson = self.reading.lesson();
        let trips = lesson.trips(self.reading.index());
        if !trips.is_empty() {
            Prose::caption("If you want to know why, take a side trip:").show(ui);
        }
        let mut pressed = None;
        for index in trips {
            let button = Button::new(words::both_ends(&lesson.pages[index].title, 32));
            if button.look(Look::Tinted(Ink::AccentWash, Ink::Accent)).show(ui).clicked() {
                pressed = Some(Press::Send(ReadingEvent::GoTo(index)));
            }
        }
        pressed
    }
}

fn type_size(ui: &Ui) -> f32 {
    if ui.available_width() > 310.0 && !is_narrow(ui) { BODY + 1.0 } else { BODY }
}

pub(super) fn passage(
    ui: &mut Ui,
    text: &Text,
    secret: Secret,
    size: f32,
    cx: &mut ViewContext<'_>,
) {
    let reply = text.has_answers().then(|| cx.ask(AnsweredText::behind(secret.clone(), text)));
    let blocks = match &reply {
        Some(Ok(Shown::Open(blocks))) => blocks.to_vec(),
        _ => text.covered(),
    };
    cx.paragraphs(ui, &glossed(blocks), size);

    match reply {
        Some(Ok(Shown::Hidden)) if secret == Secret::Text(0) => {
            cx.uncover(ui, "the answers above", [secret])
        }
        Some(Ok(Shown::Hidden)) => cx.uncover(ui, "these answers", [secret]),
        Some(Err(waiting)) => cx.pending(ui, "the answers", &waiting),
        Some(Ok(Shown::Open(_))) | None => {}
    }
}
