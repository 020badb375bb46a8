//! The mex of a typed list of numbers.

use eframe::egui::{Id, Ui, vec2};

use crate::analysis::{MexOf, Secret, Shown};
use crate::figure::{Rich, Tag, rich, words};
use crate::game::Position;
use crate::gui::context::ViewContext;
use crate::gui::panels::Placement;
use crate::gui::panels::panel::Panel;
use crate::gui::theme::{LABEL, TITLE};
use crate::gui::widgets::{Field, Needs, Prose, fill, line, show_figure};
use crate::syntax::{MAX_PILE, parse_values};
use crate::view::{ListSettings, View};

impl Panel for ListSettings {
    fn view(&self) -> View {
        View::List(self.clone())
    }

    fn set(&mut self, view: &View, _: &Position) {
        let View::List(settings) = view else { return };
        self.clone_from(settings);
    }

    fn show(&mut self, ui: &mut Ui, _: Placement, cx: &mut ViewContext<'_>) {
        ui.spacing_mut().item_spacing.y = 4.0;
        let field = Field::new(Id::unique("mex list"), "Numbers", self.typed());
        let typed = line(ui, "numbers", |ui| {
            Prose::caption("Numbers").show(ui);
            field.hint("The empty list").keeping_text().show(ui, None, parse_values)
        });
        let body = fill(ui, Needs::new(56.0, 140.0));
        if let Some(list) = typed.value {
            self.numbers = list;
        }

        let Ok(Shown::Open(mex)) = cx.ask(MexOf::list(&self.numbers)) else {
            return cx.uncover_button(
                ui,
                body,
                "the mex of this list",
                [Secret::Mex(self.numbers.to_string())],
            );
        };
        let mex = *mex;
        let result = Rich::link(mex, Tag::Number(mex.0));
        let found = match mex.0 {
            0 => rich!["Start at 0. It is not in the list, so the mex is ", result.clone(), "."],
            1 => rich![
                "Start at 0, which is in the list. The first number missing is ",
                result.clone(),
                "."
            ],
            2..=4 => rich![
                "Count up from 0: ",
                words::list(0..mex.0, "and"),
                " are in the list. The first number missing is ",
                result.clone(),
                "."
            ],
            _ => rich![
                format!(
                    "Count up from 0: all of 0 to {} are in the list. The first number missing is ",
                    mex.0 - 1
                ),
                result.clone(),
                "."
            ],
        };
        let formula = rich![self.formula(), result];
        cx.say_steadily(ui, "formula", 30.0, Prose::new(formula).size(TITLE));
        cx.say_steadily(ui, "found", 40.0, Prose::new(found).size(LABEL));
        cx.say(ui, Prose::caption("Choose a number to put it in or take it out."));

        let tile = (body.height() * 0.34).min(body.width() / 10.0).clamp(28.0, 64.0);
        let figure = self.number_line(mex, tile.into(), body.width().into());
        let origin = body.left_center() - vec2(0.0, figure.size.height as f32 / 2.0);
        let touch = show_figure(ui, "Number line", origin, &figure, |tag| cx.links.is_pointed(tag));
        if let Some(tag) = touch.pointed {
            cx.point(tag);
        }
        if let Some(Tag::Number(n @ ..=MAX_PILE)) = touch.chosen {
            self.numbers = self.numbers.toggled(n);
            ui.request_repaint();
        }
    }
}
