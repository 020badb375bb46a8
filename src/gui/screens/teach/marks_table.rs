//! The table of pupils against questions.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, CursorIcon, Rect, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use itertools::Itertools;

use crate::figure::{Hue, Ink, words};
use crate::gui::theme::{Inks, LABEL, font};
use crate::gui::widgets::{Button, Look, Needs, fill, text_width, within};
use crate::teach::{Credit, Marks};

const TOTAL: f32 = 64.0;

/// Whose answers are listed beside the table.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(super) enum Listing {
    Question(usize),
    Pupil(usize),
}

/// Its wash and its ink.
fn inks(credit: Credit) -> [Ink; 2] {
    match credit {
        Credit::Right => [Ink::PWash, Ink::P],
        Credit::Corrected => [Ink::NWash, Ink::P],
        Credit::Wrong => [Ink::Paint(Hue::Red), Ink::Gloss],
        Credit::Unfinished => [Ink::NWash, Ink::N],
        Credit::Blank => [Ink::Page, Ink::Quiet],
        Credit::Written => [Ink::AccentWash, Ink::Accent],
    }
}

/// Returns the column or the name that was chosen.
pub(super) fn table(
    ui: &mut Ui,
    marks: &Marks,
    current: Option<Listing>,
    is_by_score: &mut bool,
) -> Option<Listing> {
    let (rows, columns) = (marks.pupils.len() + 1, marks.questions.len() as f32);
    let pupils = marks
        .pupils
        .iter()
        .enumerate()
        .sorted_by_key(|(_, pupil)| is_by_score.then(|| pupil.score()))
        .collect_vec();
    let room = fill(ui, Needs::new(160.0, 28.0 * (rows + 1) as f32));
    let name = |row: usize| {
        words::both_ends(&pupils[row].1.name, if room.width() < 500.0 { 14 } else { 30 })
    };
    let names =
        (0..rows - 1).map(|row| text_width(ui, &name(row), LABEL, false)).fold(60.0, f32::max)
            + 22.0;
    let cell = vec2(
        ((room.width() - names - TOTAL - 10.0) / columns).clamp(34.0, 72.0),
        ((room.height() - 32.0) / rows as f32).clamp(22.0, 34.0),
    )
    .floor();
    let mut chosen = None;
    let mut contents = |ui: &mut Ui| {
        let (id, all) =
            ui.allocate_space(vec2(names + cell.x * columns + TOTAL, 32.0 + cell.y * rows as f32));
        let place = |row: usize, column: usize| {
            Rect::from_min_size(
                all.min + vec2(names + cell.x * column as f32, 32.0 + cell.y * row as f32),
                cell,
            )
        };
        let write = |rect: Rect, align: Align2, text: &str, is_bold: bool, ink: Ink| {
            ui.painter().text(
                align.pos_in_rect(&rect),
                align,
                text,
                font(LABEL, is_bold),
                ui.ink(ink),
            );
        };
        for (row, &(index, pupil)) in pupils.iter().enumerate() {
            let line = place(row, 0).with_min_x(all.left()).with_max_x(all.right());
            let score = format!("{} of {}", pupil.score(), marks.out_of);
            ui.interact(line, id.with(row), Sense::hover()).widget_info(|| {
                let each = pupil
                    .answers
                    .iter()
                    .map(|answer| answer.credit.name())
                    .collect::<Vec<_>>()
                    .join(", ");
                WidgetInfo::labeled(Role::Label, true, format!("{}: {score}. {each}", pupil.name))
            });
            if !ui.is_rect_visible(line) || line.center().y < room.top() + 32.0 {
                continue;
            }
            let own =
                Button::new(name(row)).named(format!("Answers of {}", pupil.name)).padding(0.0);
            let own = own.look(Look::Switch(current == Some(Listing::Pupil(index))));
            let place_of_name = line.with_max_x(line.left() + names - 6.0).shrink2(vec2(0.0, 1.5));
            if own.at(ui, id.with(("name", row)), place_of_name).clicked() {
                chosen = Some(Listing::Pupil(index));
            }
            write(line, Align2::RIGHT_CENTER, &score, true, Ink::Text);
            for (column, answer) in pupil.answers.iter().enumerate() {
                let (rect, [wash, ink]) = (place(row, column).shrink(1.5), inks(answer.credit));
                ui.painter().rect_filled(rect, 4.0, ui.ink(wash));
                write(rect, Align2::CENTER_CENTER, answer.credit.sign(), true, ink);
                let response = ui
                    .interact(rect, id.with((row, column)), Sense::CLICK)
                    .on_hover_cursor(CursorIcon::PointingHand);
                response.widget_info(|| {
                    WidgetInfo::labeled(
                        Role::Button,
                        true,
                        format!("{}, question {}", pupil.name, column + 1),
                    )
                });
                let tip = format!(
                    "{}: {}",
                    answer.credit.meaning(),
                    words::both_ends(&answer.given, 300)
                );
                chosen = chosen.or(response
                    .on_hover_text(tip.trim_end_matches([':', ' ']))
                    .clicked()
                    .then_some(Listing::Question(column)));
            }
        }
        write(
            place(rows - 1, 0).with_min_x(all.left()),
            Align2::LEFT_CENTER,
            "Right",
            true,
            Ink::Quiet,
        );
        // The headings stay in view as the pupils scroll under them.
        let top = all.with_min_y(room.top()).with_max_y(room.top() + 30.0);
        ui.painter().rect_filled(top.expand2(vec2(0.0, 3.0)), 0.0, ui.ink(Ink::Card));
        let orders = [
            (false, "Name", "Sort by name", top.with_max_x(top.left() + names - 6.0)),
            (
                true,
                "Score",
                "Sort with the lowest score first",
                top.with_min_x(top.right() - TOTAL + 6.0),
            ),
        ];
        for (order, text, name, rect) in orders {
            let heading = Button::new(text)
                .named(name)
                .tip(name)
                .padding(0.0)
                .look(Look::Switch(*is_by_score == order));
            if heading.at(ui, id.with(name), rect).clicked() {
                *is_by_score = order;
                ui.request_repaint();
            }
        }
        for (column, question) in marks.questions.iter().enumerate() {
            let right = marks.right(column).map_or(String::new(), |right| right.to_string());
            write(place(rows - 1, column), Align2::CENTER_CENTER, &right, true, Ink::Quiet);
            let rect = place(0, column).with_min_y(room.top()).with_max_y(room.top() + 30.0);
            let heading = Button::new((column + 1).to_string())
                .named(format!("Answers to question {}", column + 1));
            let heading = heading
                .padding(0.0)
                .tip(question)
                .look(Look::Switch(current == Some(Listing::Question(column))));
            chosen = chosen.or(heading
                .at(ui, id.with(("heading", column)), rect.shrink2(vec2(1.5, 0.0)))
                .clicked()
                .then_some(Listing::Question(column)));
        }
    };
    ScrollArea::both().auto_shrink(false).show(&mut within(ui, "marks", room), |ui| contents(ui));
    chosen
}
