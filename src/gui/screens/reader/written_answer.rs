//! The answer to a free question, in the reader's own words.

use eframe::egui::{Id, Ui};
use kurbo::Size;

use crate::draw::{Diagram, TableInput, Tabletop};
use crate::gui::widgets::{Button, Look, Prose, fill_card, text_box, whole_figure};
use crate::teach::{Activity, Page, SavedWork};

pub(crate) struct WrittenAnswer {
    text: String,
    /// Whether the model answer has been asked for.
    is_compared: bool,
}

impl WrittenAnswer {
    pub(super) fn new(saved: &SavedWork) -> Self {
        Self { text: saved.texts[0].clone(), is_compared: saved.is_checked }
    }

    pub(super) fn saved(&self) -> SavedWork {
        SavedWork {
            texts: [self.text.clone(), String::new()],
            is_checked: self.is_compared,
            ..SavedWork::default()
        }
    }

    /// Returns whether it is done.
    pub(super) fn show(&mut self, ui: &mut Ui, page: &Page) -> bool {
        fill_card(ui, "Your answer", |ui| {
            Prose::caption("Your answer, in your own words. Nimlab does not mark it.").show(ui);
            let id = Id::unique(("written answer", &page.name, page.text.source()));
            if let Some(text) = text_box(ui, id, ("Your answer", "Write here"), &self.text, 7) {
                self.text = text;
            }
            if !page.then.is_empty() {
                let button = Button::new("Show the model answer").look(Look::Primary);
                self.is_compared |= button.enabled(!self.is_compared).show(ui).clicked();
            }
            if let Activity::Free { shows_board: true, .. } = page.activity {
                let input = TableInput { layouts: page.layouts.clone(), ..TableInput::default() };
                let room = Size::new(ui.available_width().into(), 240.0);
                whole_figure(
                    ui,
                    "Board",
                    &Diagram::Table(Tabletop::new(&page.position)).figure(room, &input),
                );
            }
        });
        if page.then.is_empty() { !self.text.trim().is_empty() } else { self.is_compared }
    }
}
