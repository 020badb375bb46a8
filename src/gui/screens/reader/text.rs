//! The card with a page's words, and the controls that turn the pages.

use eframe::egui::Ui;

use super::{LessonReader, Origin, PageBody};
use crate::analysis::{Behind, Question, Secret, Shown};
use crate::explain::Block;
use crate::figure::{Ink, Rich, rich, words};
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::theme::{BODY, GAP, HEADING, PADDING, TITLE, is_narrow};
use crate::gui::widgets::{
    Button, Look, Prose, across, bring_end_into_view, fill_column, inset, point_down,
    segmented_bar, side_by_side, start_at_top, strip, within,
};
use crate::solve::{Solved, Solver};
use crate::teach::{Activity, Page, SavedWork, Text, glossed};

#[derive(Clone, PartialEq)]
struct Answered(Text);

impl Question for Answered {
    type Answer = Vec<Block>;

    fn answer(&self, solver: &mut Solver) -> Solved<Vec<Block>> {
        self.0.answered(solver)
    }
}

pub(super) enum Press {
    Close,
    Turn(isize),
    /// Leaves out the rest of the page.
    Skip,
    /// Goes to the side trip with this number.
    Trip(usize),
}

impl LessonReader {
    /// The words, with the controls above and below them.
    pub(super) fn text_column(
        &mut self,
        ui: &mut Ui,
        page: &Page,
        cx: &mut ViewContext<'_>,
    ) -> Option<Press> {
        let closed = self.header(ui, cx);
        let trip = fill_column(ui, "Words of the page", |ui| {
            start_at_top(ui, self.index);
            point_down(ui);
            let trip = self.words(ui, false, page, cx);
            if let PageBody::Work(work) = &mut self.body {
                work.hints(ui);
            }
            trip
        });
        self.buttons(ui).or(closed).or(trip)
    }

    /// The words, with the controls beside them.
    pub(super) fn text_strip(
        &self,
        ui: &mut Ui,
        page: &Page,
        cx: &mut ViewContext<'_>,
    ) -> Option<Press> {
        let room = ui.max_rect();
        let side = &mut within(ui, "controls", room.with_min_x(room.right() - 280.0));
        side.spacing_mut().item_spacing.y = 4.0;
        let closed = self.header(side, cx);
        let trip = inset(ui, "words", [0.0, 280.0 + PADDING], |ui| self.words(ui, true, page, cx));
        let press = self.buttons(side).or(closed).or(trip);
        ui.expand_to_include_y(side.min_rect().bottom());
        press
    }

    pub(super) fn header(&self, ui: &mut Ui, cx: &ViewContext<'_>) -> Option<Press> {
        let list = match self.origin {
            Origin::Course(_) => "lessons",
            Origin::Own => "pages",
            Origin::Sent | Origin::Homework(_) => "overview",
        };
        let close = Button::new(format!("← {}", words::capitalised(list)))
            .named(format!("Back to the {list}"))
            .small()
            .look(Look::Tab(false));
        let all = strip(ui, 28.0);
        let [place, line] = across(
            all.with_min_x(all.left() - 6.0),
            [close.width(ui), all.width() - close.width(ui)],
            6.0,
        );
        let is_closed = close.at(ui, ui.scope_id().with("close"), place).clicked();
        let pages = &self.lesson.pages;
        let path = || (0..pages.len()).filter(|&index| !pages[index].is_side_trip);
        let is_done = |index: usize| {
            self.left.get(&index).is_some_and(|(_, is_done)| *is_done)
                || self
                    .origin
                    .record()
                    .is_some_and(|name| cx.progress.learner().has_done(name, &pages[index].name))
        };
        let is_begun = |index: usize| {
            let Origin::Homework(name) = &self.origin else { return false };
            let record = cx.progress.learner().lessons.get(name);
            record
                .and_then(|it| it.work.get(&pages[index].name))
                .is_some_and(SavedWork::is_attempted)
        };
        let ink = |index: usize| match is_done(index) {
            _ if index == self.index => Ink::Accent,
            // Nobody has yet said that an answer in words is right.
            true if matches!(pages[index].activity, Activity::Free { .. }) => Ink::Quiet,
            true => Ink::P,
            false if is_begun(index) => Ink::N,
            false => Ink::Line,
        };
        let name = match pages[self.index].is_side_trip {
            true => "A side trip".into(),
            false => format!(
                "Page {} of {}",
                path().filter(|&index| index <= self.index).count(),
                path().count()
            ),
        };
        segmented_bar(ui, line, &name, &path().map(ink).collect::<Vec<_>>());
        is_closed.then_some(Press::Close)
    }

    fn words(
        &self,
        ui: &mut Ui,
        is_tight: bool,
        page: &Page,
        cx: &mut ViewContext<'_>,
    ) -> Option<Press> {
        self.opening(ui, is_tight, page, cx);
        let (top, has_afterwards) = (ui.cursor().top(), self.has_afterwards(page));
        let trip = has_afterwards.then(|| {
            ui.separator();
            self.afterwards(ui, page, cx)
        });
        let news = (has_afterwards && self.body.is_task()).then_some(self.index);
        bring_end_into_view(ui, "afterwards", news, top);
        trip.flatten()
    }

    pub(super) fn has_afterwards(&self, page: &Page) -> bool {
        (self.is_done || matches!(self.body, PageBody::View(..) | PageBody::Text))
            && !(self.words_afterwards(page).is_none() && self.lesson.trips(self.index).is_empty())
    }

    /// On a page of text alone, they follow the rest of it.
    fn words_afterwards<'a>(&self, page: &'a Page) -> Option<&'a Text> {
        Some(&page.then).filter(|then| !then.is_empty() && !matches!(self.body, PageBody::Text))
    }

    /// What the page says once it is done, and the side trips that it offers.
    pub(super) fn afterwards(
        &self,
        ui: &mut Ui,
        page: &Page,
        cx: &mut ViewContext<'_>,
    ) -> Option<Press> {
        if let Some(then) = self.words_afterwards(page) {
            passage(ui, then, Secret::Text(1), type_size(ui), cx);
        }
        let trips = self.lesson.trips(self.index);
        if !trips.is_empty() {
            Prose::caption("If you want to know why, take a side trip:").show(ui);
        }
        let is_pressed = |&index: &usize| {
            let title = words::both_ends(&self.lesson.pages[index].title, 32);
            Button::new(title).look(Look::Tinted(Ink::AccentWash, Ink::Accent)).show(ui).clicked()
        };
        trips.filter(is_pressed).collect::<Vec<_>>().pop().map(Press::Trip)
    }

    /// What the page says before its task is done.
    pub(super) fn opening(
        &self,
        ui: &mut Ui,
        is_tight: bool,
        page: &Page,
        cx: &mut ViewContext<'_>,
    ) {
        ui.spacing_mut().item_spacing.y = 2.0;
        if !self.lesson.title.is_empty()
            && (!is_narrow(ui) || (self.index == 0 && !self.body.is_task()))
        {
            Prose::caption(Rich::inked(&self.lesson.title, Ink::Accent)).show(ui);
        }
        ui.spacing_mut().item_spacing.y = if is_tight { 6.0 } else { 10.0 };
        if !page.title.is_empty() {
            Prose::heading(&page.title, if is_narrow(ui) { HEADING } else { TITLE }).show(ui);
        }
        // The course states each theorem in its own words.
        if let (Activity::Proof(proof, _), None) = (&page.activity, self.name()) {
            Prose::new(rich![Rich::inked("Theorem. ", Ink::Accent), proof.statement()])
                .size(type_size(ui))
                .show(ui);
        }
        // Words that stand alone take the place of the diagram.
        if !matches!(self.body, PageBody::Text) {
            passage(ui, &page.text, Secret::Text(0), type_size(ui), cx);
        }

        if self.shows_position()
            && *cx.position != page.position
            && Button::new("Put the position back").small().show(ui).clicked()
        {
            cx.edit(page.position.clone(), Cause::Fresh);
        }
    }

    pub(super) fn buttons(&self, ui: &mut Ui) -> Option<Press> {
        // Homework may be handed in with a wrong answer, or none.
        let is_homework = matches!(self.origin, Origin::Homework(_));
        let is_waiting = self.has_steps() || (!self.is_done && self.body.is_task() && !is_homework);
        let can_go_back = self.lesson.before(self.index).is_some()
            || self.inner.as_ref().is_some_and(|pace| pace.index > 0);
        let next = match &self.body {
            _ if self.is_at_end() => Button::new("Finish").look(Look::Primary),
            // A learner who presses on without reading must not miss their turn unawares.
            PageBody::Proof(proof) if self.name().is_some() && proof.invites_a_choice() => {
                Button::new("Pass turn")
            }
            _ => Button::new("Next →").look(Look::Primary),
        };
        let controls = [
            (Press::Turn(-1), "Previous step", Some(Button::new("← Back").enabled(can_go_back))),
            (
                Press::Skip,
                "Skip this page",
                is_waiting.then(|| Button::new("Skip").look(Look::Tab(false))),
            ),
            (Press::Turn(1), "Next step", Some(next.enabled(self.has_steps() || !is_waiting))),
        ];
        let (places, mut pressed) = (side_by_side(strip(ui, 34.0), [1.0; 3], GAP), None);
        for ((press, name, button), place) in controls.into_iter().zip(places) {
            if button.is_some_and(|button| {
                button.padding(4.0).named(name).at(ui, ui.scope_id().with(name), place).clicked()
            }) {
                pressed = Some(press);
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
    let reply = text.has_answers().then(|| cx.ask(Behind(secret.clone(), Answered(text.clone()))));
    let is_hidden = matches!(reply, Some(Ok(Shown::Hidden)));
    let blocks = reply
        .clone()
        .and_then(|reply| reply.ok()?.open())
        .map_or_else(|| text.covered(), |blocks| blocks.to_vec());
    cx.paragraphs(ui, &glossed(blocks), size);
    if is_hidden || matches!(reply, Some(Err(_))) {
        match reply.and_then(Result::err) {
            Some(waiting) => cx.pending(ui, "the answers", &waiting),
            None => cx.uncover(
                ui,
                if secret == Secret::Text(0) { "the answers above" } else { "these answers" },
                [secret],
            ),
        }
    }
}
