//! What fills the room beside a page's words: its task, its argument or its view.

use eframe::egui::{Id, Ui, vec2};
use kurbo::Size;

use super::text::passage;
use crate::analysis::Secret;
use crate::draw::{Diagram, TableInput, Tabletop};
use crate::gui::context::ViewContext;
use crate::gui::engine::Awaited;
use crate::gui::panels::HintsPlace;
use crate::gui::panels::{Panels, PlayView, ProblemView, dots};
use crate::gui::screens::presented::DeckView;
use crate::gui::theme::{BODY, CONTROL, HEADING};
use crate::gui::widgets::{
    Button, Look, Prose, fill_card, fill_centred, split, text_box, whole_figure,
};
use crate::teach::{Deck, Effort, Page, Visit, WrittenAnswer};
use crate::view::View;

/// How one page is shown. It keeps nothing that is marked or saved.
#[derive(Default)]
pub(super) struct PageView {
    pub(super) panels: Panels,
    /// The view that the panels were last set to. They go on from there by themselves.
    view: Option<View>,
    problem: ProblemView,
    play: PlayView,
    pub(super) deck: DeckView,
}

/// Where a page's body stands.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Setting {
    BesideItsWords,
    UnderItsWords,
    Presented,
}

impl PageView {
    /// `consulted` is what came of consulting the deck of an argument. Returns whether Enter has been
    /// pressed on a right answer, to go on.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        visit: &mut Visit,
        setting: Setting,
        consulted: Awaited<()>,
        cx: &mut ViewContext<'_>,
    ) -> bool {
        let Visit { deck, effort } = visit;
        let phase = (setting == Setting::Presented).then(|| deck.phase());
        match effort {
            Some(Effort::Solving(attempt)) => {
                let hints = match setting {
                    Setting::BesideItsWords => HintsPlace::WithTheWords,
                    Setting::UnderItsWords | Setting::Presented => HintsPlace::UnderTheKeys,
                };
                return self.problem.show(ui, attempt, hints, cx);
            }
            Some(Effort::Playing(game)) if setting == Setting::Presented => {
                self.play.present(ui, game, cx)
            }
            Some(Effort::Playing(game)) => self.play.show(ui, game, cx),
            Some(Effort::Writing(answer)) => written_answer(ui, answer, deck.page(), cx),
            None if deck.page().has_argument() => self.argument(ui, deck, consulted, cx),
            None => match deck.page().activity.view(phase) {
                Some(view) => self.show_view(ui, view, cx),
                None => words_alone(ui, deck.page(), cx),
            },
        }
        false
    }

    fn show_view(&mut self, ui: &mut Ui, view: View, cx: &mut ViewContext<'_>) {
        if self.view.as_ref() != Some(&view) {
            self.panels.set(&view, cx.position);
        }
        self.panels.show_alone(ui, &view, cx);
        self.view = Some(view);
    }

    fn argument(
        &mut self,
        ui: &mut Ui,
        deck: &mut Deck,
        consulted: Awaited<()>,
        cx: &mut ViewContext<'_>,
    ) {
        let width = (ui.available_width() * 0.25).max(90.0);
        split(ui, "slide title", 0.0, |start, end| {
            Prose::heading(deck.title(), HEADING).show(start);
            let (_, rect) = end.allocate_space(vec2(width, CONTROL));
            if let Some(pace) = deck.pace() {
                dots(end, rect, &pace, 0.8);
            }
        });
        self.deck.argument.show_argument(ui, deck, consulted, 1.0, cx);
    }
}

/// Whether a page has nothing for its body, so that its words go there.
pub(super) fn has_words_for_a_body(page: &Page) -> bool {
    page.unread.is_some()
        || !(page.activity.is_task() || page.has_argument() || page.activity.view(None).is_some())
}

fn words_alone(ui: &mut Ui, page: &Page, cx: &mut ViewContext<'_>) {
    fill_card(ui, "Words", |ui| {
        let size = (ui.available_width() / 34.0).clamp(BODY + 1.0, 24.0).round();
        fill_centred(ui, "Words alone", 32.0 * size, |ui| {
            ui.spacing_mut().item_spacing.y = (0.6 * size).round();
            passage(ui, &page.text, Secret::Text(0), size, cx);
            passage(ui, &page.then, Secret::Text(1), size, cx);
        });
    });
}

fn written_answer(ui: &mut Ui, answer: &mut WrittenAnswer, page: &Page, cx: &mut ViewContext<'_>) {
    fill_card(ui, "Your answer", |ui| {
        Prose::caption("Your answer, in your own words. Nimlab does not mark it.").show(ui);
        let id = Id::unique(("written answer", &page.name, page.text.source()));
        if let Some(text) = text_box(ui, id, ("Your answer", "Write here"), &answer.text, 7) {
            answer.text = text;
            cx.redraw();
        }

        let compare =
            Button::new("Show the model answer").look(Look::Primary).enabled(!answer.is_compared);
        if answer.has_model_answer && compare.show(ui).clicked() {
            answer.is_compared = true;
            cx.redraw();
        }

        if page.activity.shows_position() {
            let input = TableInput { layouts: page.layouts.clone(), ..TableInput::default() };
            let room = Size::new(ui.available_width().into(), 240.0);
            whole_figure(
                ui,
                "Board",
                &Diagram::Table(Tabletop::new(&page.position)).figure(room, &input),
            );
        }
    });
}
