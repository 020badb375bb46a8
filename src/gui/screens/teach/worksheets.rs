//! Choosing what goes on a worksheet, beside the pages that it gives.

use eframe::egui::{Align2, Id, Ui, vec2};

use super::editor::labelled;
use super::paper::{PaperPreview, Papers};
use crate::export::{Format, Paper};
use crate::figure::Ink;
use crate::gui::action::{FileRequest, NextLesson};
use crate::gui::context::ViewContext;
use crate::gui::export::Export;
use crate::gui::theme::GAP;
use crate::gui::widgets::Slot;
use crate::gui::widgets::{
    Button, Field, Look, Prose, down, fill_column, label, line, segments, side_by_side, strip,
};
use crate::syntax::{ParseError, parse_number};
use crate::teach::{Level, Topic, Worksheet};

#[derive(Default)]
pub(super) struct Worksheets {
    worksheet: Worksheet,
    paper: Paper,
    preview: PaperPreview,
}

impl Worksheets {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        [form, preview]: [Slot<'_>; 2],
        cx: &mut ViewContext<'_>,
    ) {
        form.card(ui, |ui| {
            fill_column(ui, "Form of the worksheet", |ui| self.form(ui));
            line(ui, "save", |ui| self.buttons(ui, cx));
        });
        let first =
            Worksheet { versions: self.worksheet.versions.min(2), ..self.worksheet.clone() };
        preview.card(ui, |ui| self.preview.show(ui, Papers::Worksheet(first), self.paper, cx));
    }

    fn buttons(&self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        for (format, name, look) in [
            (Format::Pdf, "Save as PDF…", Look::Primary),
            (Format::Tex, "Save as LaTeX…", Look::Plain),
        ] {
            if Button::new(name)
                .padding(16.0)
                .look(look)
                .tip("The key is saved beside it")
                .show(ui)
                .clicked()
            {
                cx.send(FileRequest::Make(Box::new(Export::Worksheet(
                    self.worksheet.clone(),
                    self.paper,
                    format,
                ))));
            }
        }
        let open = Button::new("Open as a lesson")
            .tip("To swap or add an exercise, or to set it as homework");
        if open.show(ui).clicked() {
            cx.send(FileRequest::Replace(NextLesson::Copy(Box::new(self.worksheet.as_lesson()))));
        }
    }

    fn form(&mut self, ui: &mut Ui) {
        let Worksheet { title, topics, keeps_order, level, count, seed, versions } =
            &mut self.worksheet;
        let place = labelled(ui, "Title");
        let short = |text: &str| match text.char_indices().nth(Worksheet::LONGEST_TITLE) {
            Some((end, _)) => Err(ParseError::new(
                end..text.len(),
                format!("A title may have up to {} characters.", Worksheet::LONGEST_TITLE),
            )),
            None => Ok(text.to_owned()),
        };
        if let Some(typed) =
            Field::new(Id::unique("sheet title"), "Title of the worksheet", title.clone())
                .at(ui, place, short)
                .value
        {
            *title = typed;
        }
        Prose::caption("Topics").show(ui);
        ui.add_space(-6.0);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            if Button::new("The usual mix")
                .small()
                .look(Look::Switch(topics.is_empty()))
                .show(ui)
                .clicked()
            {
                topics.clear();
            }
            for topic in Topic::ALL {
                let is_on = topics.contains(&topic);
                let place = if *keeps_order {
                    topics.iter().position(|&other| other == topic)
                } else {
                    None
                };
                let text = place.map_or(topic.title().into(), |place| {
                    format!("{}. {}", place + 1, topic.title())
                });
                if Button::new(text)
                    .named(topic.title())
                    .small()
                    .look(Look::Switch(is_on))
                    .show(ui)
                    .clicked()
                {
                    topics.retain(|&other| other != topic);
                    topics.extend((!is_on).then_some(topic));
                }
            }
        });
        if topics.len() > 1 {
            *keeps_order ^= Button::new("In the order in which I chose them")
                .small()
                .look(Look::Switch(*keeps_order))
                .show(ui)
                .clicked();
        }
        let places = side_by_side(strip(ui, 56.0), [1.0; 3], GAP);
        let numbers = [
            ("Exercises", count, 1..=Worksheet::MOST_EXERCISES),
            ("Versions", versions, 1..=Worksheet::MOST_VERSIONS),
            ("Seed", seed, 0..=u64::MAX),
        ];
        for ((name, number, range), both) in numbers.into_iter().zip(places) {
            let [heading, place] = down(both, [24.0, 32.0], 0.0);
            label(ui, heading, Align2::LEFT_CENTER, name, Ink::Quiet);
            let parse = |text: &str| match parse_number(text)? {
                number if range.contains(&number) => Ok(number),
                _ => Err(ParseError::new(
                    0..text.len(),
                    format!("Expected a number from {} to {}.", range.start(), range.end()),
                )),
            };
            let typed = Field::new(Id::unique(("sheet", name)), name, number.to_string())
                .number()
                .at(ui, place, parse);
            *number = typed.value.unwrap_or(*number);
        }
        ui.add_space(2.0);
        ui.horizontal_wrapped(|ui| {
            segments(
                ui,
                level,
                &[(Level::One, "Level 1"), (Level::Two, "Level 2"), (Level::Three, "Level 3")],
            );
            segments(ui, &mut self.paper, &[(Paper::A4, "A4"), (Paper::Letter, "Letter")]);
        });
        Prose::caption(
            "The same seed always gives the same sheet. Versions have the same topics \
             with other numbers, and go in one file. The key with the working is a second file. To swap \
             or add an exercise, or to set homework, open it as a lesson, and print it from there.",
        )
        .show(ui);
    }
}
