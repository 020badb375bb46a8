//! The card with a page's words, and the controls that turn the pages.

use eframe::egui::{Rect, ScrollArea, Ui, vec2};

use super::{LessonReader, PageBody};
use crate::analysis::{Behind, Question, Secret, Shown};
use crate::explain::Block;
use crate::figure::{Ink, Rich, rich, words};
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::panels::{StepCount, dots};
use crate::gui::theme::{BODY, GAP, PADDING, TITLE};
use crate::gui::widgets::{Button, Cut, Look, Prose, within};
use crate::solve::{Budget, Solved, Solver};
use crate::teach::{Activity, Page, Text, glossed};

#[derive(Clone, PartialEq)]
pub(crate) struct Answered(pub(crate) Text);

impl Question for Answered {
    type Answer = Vec<Block>;

    fn answer(&self, solver: &mut Solver, budget: &Budget) -> Solved<Vec<Block>> {
        self.0.answered(solver, budget)
    }
}

pub(super) enum Press {
    Close,
    Turn(isize),
    /// Leaves out the rest of the page.
    Skip,
}

impl LessonReader {
    /// The controls go above and below the words, or beside them in a strip.
    pub(super) fn text(
        &mut self,
        ui: &mut Ui,
        is_strip: bool,
        page: &Page,
        cx: &mut ViewContext<'_>,
    ) -> Option<Press> {
        let mut body = ui.max_rect();
        let (header, buttons) = if is_strip {
            let mut side = body.cut_right(280.0 + PADDING).cut_right(280.0);
            (side.cut_top(30.0), side.cut_top(38.0).cut_bottom(34.0))
        } else {
            (body.cut_top(34.0).cut_top(30.0), body.cut_bottom(34.0 + GAP).cut_bottom(34.0))
        };
        let closed = self.header(ui, header, page);
        let shown = ScrollArea::vertical()
            .id_salt(self.index)
            .auto_shrink(false)
            .show(&mut within(ui, "text", body), |ui| self.words(ui, is_strip, page, cx));
        if std::mem::replace(&mut self.words_height, shown.content_size.y) != shown.content_size.y {
            ui.request_repaint();
        }
        closed.or(self.buttons(ui, buttons))
    }

    fn header(&self, ui: &Ui, mut line: Rect, page: &Page) -> Option<Press> {
        let list = if self.name.is_some() { "lessons" } else { "pages" };
        let close = Button::new(format!("← {}", words::capitalised(list)))
            .named(format!("Back to the {list}"))
            .small()
            .look(Look::Tab(false));
        let place = line.cut_left(close.width(ui)).translate(vec2(-8.0, 0.0));
        let is_closed = close.at(ui, ui.scope_id().with("close"), place).clicked();
        let pace = StepCount {
            title: page.title.clone(),
            part: None,
            index: self.index,
            count: Some(self.lesson.pages.len()),
            can_go_on: true,
        };
        dots(ui, line, &pace, 0.85, "Page");
        is_closed.then_some(Press::Close)
    }

    fn words(&self, ui: &mut Ui, is_strip: bool, page: &Page, cx: &mut ViewContext<'_>) {
        ui.spacing_mut().item_spacing.y = 2.0;
        if !self.lesson.title.is_empty() {
            Prose::caption(Rich::inked(&self.lesson.title, Ink::Accent)).show(ui);
        }
        ui.spacing_mut().item_spacing.y = if is_strip { 4.0 } else { 10.0 };
        if !page.title.is_empty() {
            Prose::new(Rich::strong(&page.title)).size(TITLE).show(ui);
        }
        // The course states each theorem in its own words.
        if let (Activity::Proof(proof, _), None) = (&page.activity, self.name) {
            Prose::new(rich![Rich::inked("Theorem. ", Ink::Accent), proof.statement()])
                .size(type_size(ui))
                .show(ui);
        }
        passage(ui, &page.text, Secret::Text(0), cx);
        let is_open = self.is_done || matches!(self.stage, PageBody::View(..));
        if is_open && !page.then.source().is_empty() {
            ui.separator();
            passage(ui, &page.then, Secret::Text(1), cx);
        }
        if self.shows_position()
            && *cx.position != page.position
            && Button::new("Put the position back").small().show(ui).clicked()
        {
            cx.edit(page.position.clone(), Cause::Fresh);
        }
    }

    fn buttons(&self, ui: &Ui, mut line: Rect) -> Option<Press> {
        let is_waiting = self.has_steps()
            || (!self.is_done && matches!(self.stage, PageBody::Play(_) | PageBody::Exercise(..)));
        let can_go_back = self.index > 0 || self.inner.as_ref().is_some_and(|pace| pace.index > 0);
        let next =
            Button::new(if self.is_at_end() { "Finish" } else { "Next →" }).look(Look::Primary);
        let controls = [
            (Press::Turn(-1), "Previous step", Some(Button::new("← Back").enabled(can_go_back))),
            (
                Press::Skip,
                "Skip this page",
                is_waiting.then(|| Button::new("Skip").look(Look::Tab(false))),
            ),
            (Press::Turn(1), "Next step", Some(next.enabled(self.has_steps() || !is_waiting))),
        ];
        let (width, mut pressed) = ((line.width() - 2.0 * GAP) / 3.0, None);
        for (press, name, button) in controls {
            let place = line.cut_left(width + GAP).cut_left(width);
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
    if ui.available_width() > 310.0 { BODY + 1.0 } else { BODY }
}

fn passage(ui: &mut Ui, text: &Text, secret: Secret, cx: &mut ViewContext<'_>) {
    let reply = text.has_answers().then(|| cx.ask(Behind(secret.clone(), Answered(text.clone()))));
    let is_hidden = matches!(reply, Some(Ok(Shown::Hidden)));
    let blocks = reply
        .clone()
        .and_then(|reply| reply.ok()?.open())
        .map_or_else(|| text.covered(), |blocks| blocks.to_vec());
    cx.paragraphs(ui, &glossed(blocks), type_size(ui));
    if is_hidden || matches!(reply, Some(Err(_))) {
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), 40.0));
        match reply.and_then(Result::err) {
            Some(waiting) => cx.pending(ui, "the answers", line, &waiting),
            None => cx.uncover_button(
                ui,
                line,
                if secret == Secret::Text(0) { "the answers above" } else { "these answers" },
                [secret],
            ),
        }
    }
}
