//! The picker: every game, with a thumbnail and its rule.

use eframe::egui::{Rect, Ui, vec2};

use crate::draw::thumbnail;
use crate::game::{Part, Position};
use crate::gui::action::{Action, PickFor};
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::panels::open_rule_menu;
use crate::gui::theme::{BODY, GAP, HEADING};
use crate::gui::widgets::{
    CardGrid, Prose, card_button, fill_column, inset, line, paint, segments, to_size,
};
use crate::rules::{CATALOG, Family};

#[derive(Default)]
pub(crate) struct Games {
    pub(crate) purpose: PickFor,
    examples: Vec<Position>,
}

impl Games {
    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        if self.examples.is_empty() {
            self.examples = CATALOG.iter().map(Family::example).collect();
        }

        let mut purposes = vec![
            (PickFor::Alone, "On its own".to_owned()),
            (PickFor::Add, "Added to the sum".to_owned()),
        ];
        match self.purpose {
            PickFor::Replace(part) if part < cx.position.parts().len() => {
                purposes.push((self.purpose, format!("For {}", cx.position.place(part))))
            }
            PickFor::Replace(_) => self.purpose = PickFor::Alone,
            _ => {}
        }
        let purposes: Vec<_> =
            purposes.iter().map(|(purpose, text)| (*purpose, text.as_str())).collect();
        line(ui, "header", |ui| {
            Prose::heading("Choose a game", HEADING).show(ui);
            ui.add_space(GAP);
            segments(ui, &mut self.purpose, &purposes);
        });
        let grid =
            CardGrid { name: "Game", count: CATALOG.len(), least_width: 296.0, tallest: 0.0 };
        fill_column(ui, "Games", |ui| {
            grid.show(ui, |ui, index, rect| {
                let (family, example) = (&CATALOG[index], &self.examples[index]);
                if card(ui, rect, family, &example.parts()[0]) {
                    self.choose(ui, family, example, cx);
                }
            })
        });
    }

    fn choose(&self, ui: &Ui, family: &Family, example: &Position, cx: &mut ViewContext<'_>) {
        let (position, part) = (cx.position, example.parts()[0].clone());
        let is_open_ended = part.rules.is_pile() && family.has_parameter();
        let (chosen, index) = match self.purpose {
            PickFor::Alone => (example.with_ending(position.ending()), 0),
            PickFor::Add => (position.edited(|parts| parts.push(part)), position.parts().len()),
            PickFor::Replace(index) => {
                let size = position.parts()[index].size().filter(|_| part.rules.is_pile());
                (
                    position.edited(|parts| {
                        parts[index] =
                            size.map_or(part.clone(), |size| Part::pile(&part.rules, size))
                    }),
                    index,
                )
            }
        };
        cx.edit(chosen, Cause::Fresh);
        cx.actions.push(Action::Reveal(index));
        // The rule is the point of these games, so it is there to be changed at once.
        if is_open_ended {
            open_rule_menu(ui, index);
        }
    }
}

/// Returns whether it was chosen.
fn card(ui: &mut Ui, rect: Rect, family: &Family, part: &Part) -> bool {
    let is_chosen = card_button(ui, rect, family.title, false);
    let picture = Rect::from_min_size(rect.left_center() + vec2(10.0, -36.0), vec2(88.0, 72.0));
    if ui.is_rect_visible(rect) {
        paint(ui, picture.min, &thumbnail(part, to_size(picture.size())));
    }

    inset(ui, "words", [94.0, -4.0], |ui| {
        Prose::heading(family.title, BODY).show_unnamed(ui);
        Prose::caption(part.rules.in_words()).show(ui);
    });
    ui.expand_to_include_y(ui.max_rect().top() + picture.height());
    is_chosen
}
