//! Exercises without end.

use eframe::egui::{Align2, Id, Rect, ScrollArea, Ui, vec2};

use crate::figure::{Ink, Rich};
use crate::gui::action::Action;
use crate::gui::context::ViewContext;
use crate::gui::panels::ExerciseView;
use crate::gui::theme::LABEL;
use crate::gui::widgets::{
    Button, Cut, Field, Look, Prose, card, entry, label, menu, menu_item, row, segments, within,
};
use crate::syntax::parse_number;
use crate::teach::{Change, Dice, Level, Topic};

const MIXED: &str = "A mixture";
const SEEDS: u64 = 99_999;

#[derive(Default)]
pub(super) struct Practice {
    /// `None` for a mixture.
    chosen: Option<Topic>,
    level: Level,
    seed: u64,
    exercise: Option<(Topic, ExerciseView)>,
}

impl Practice {
    fn set(&mut self, ui: &Ui, topic: Topic) {
        self.exercise = Some((topic, ExerciseView::new(topic.task(self.level, self.seed))));
        ui.request_repaint();
    }

    /// The count of exercises done keeps one day's from being the last day's again.
    fn deal(&mut self, ui: &Ui, cx: &ViewContext<'_>) {
        let done = cx
            .progress
            .topics
            .values()
            .map(|record| u64::from(record.right) + u64::from(record.missed))
            .sum();
        let dice = &mut Dice::new(self.seed, done);
        // A mixture starts from the beginning for someone who has done nothing yet.
        let is_new = done == 0 && cx.progress.lessons.is_empty();
        let topic = self
            .chosen
            .unwrap_or_else(|| if is_new { Topic::NimSum } else { cx.progress.next_topic(dice) });
        // Some topics have so few exercises that chance would often deal one twice running.
        let last = topic.task(self.level, self.seed);
        let mut seeds = std::iter::repeat_with(|| dice.roll(1..=SEEDS)).take(50);
        self.seed = seeds.find(|&seed| topic.task(self.level, seed) != last).unwrap_or(self.seed);
        self.set(ui, topic);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, mut area: Rect, cx: &mut ViewContext<'_>) {
        let (before, has_rail) = (self.chosen, area.width() >= 900.0);
        if has_rail {
            self.rail(&mut card(ui, "Topics", area.cut_left(236.0)), cx);
            area.cut_left(12.0);
        }
        self.controls(ui, area.cut_top(32.0), has_rail, cx);
        area.cut_top(10.0);
        if self.exercise.is_none() || self.chosen != before {
            self.deal(ui, cx);
        }
        let Some((topic, exercise)) = &mut self.exercise else { return };
        if let Some(was_right) = exercise.show(ui, area, cx) {
            cx.actions.push(Action::Record(Change::Tried { topic: *topic, was_right }));
        }
        if exercise.is_left() {
            self.deal(ui, cx);
        }
    }

    fn choices() -> impl Iterator<Item = (Option<Topic>, &'static str)> {
        std::iter::once((None, MIXED)).chain(Topic::ALL.map(|topic| (Some(topic), topic.title())))
    }

    fn rail(&mut self, ui: &mut Ui, cx: &ViewContext<'_>) {
        let rect = ui.max_rect().expand2(vec2(8.0, 2.0));
        ScrollArea::vertical().auto_shrink(false).show(&mut within(ui, "list", rect), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (topic, title) in Self::choices() {
                let record = topic
                    .map(|topic| cx.progress.topic(topic))
                    .filter(|record| record.right > 0 || record.missed > 0);
                let (line, clicked) = entry(
                    ui,
                    (rect.height() / 15.0).clamp(28.0, 38.0).floor(),
                    title,
                    topic == self.chosen,
                    (topic == self.chosen).then_some(Ink::AccentWash),
                );
                let mut line = line.shrink2(vec2(8.0, 0.0));
                if let Some(record) = record {
                    let score = format!(
                        "{}{}/{}",
                        if record.debt > 0 { "" } else { "✓ " },
                        record.right,
                        record.right.saturating_add(record.missed)
                    );
                    Prose::caption(Rich::inked(
                        score,
                        if record.debt > 0 { Ink::N } else { Ink::P },
                    ))
                    .at(
                        ui,
                        ui.scope_id().with((title, "score")),
                        line.cut_right(52.0),
                    );
                }
                Prose::new(if topic == self.chosen {
                    Rich::inked(title, Ink::Accent)
                } else {
                    title.into()
                })
                .size(LABEL)
                .paint(ui, line);
                self.chosen = if clicked { topic } else { self.chosen };
            }
        });
    }

    fn controls(&mut self, ui: &mut Ui, mut line: Rect, has_rail: bool, cx: &ViewContext<'_>) {
        let is_solved = self.exercise.as_ref().is_some_and(|(_, exercise)| exercise.is_solved());
        let next = Button::new("Another →").named("Another exercise").look(if is_solved {
            Look::Primary
        } else {
            Look::Plain
        });
        let place = line.cut_right(next.width(ui));
        let ui = &mut row(ui, "controls", line);
        if !has_rail {
            menu(&Button::new("Topic").with_menu().show(ui), 230.0, |ui| {
                for (topic, title) in Self::choices() {
                    self.chosen = if menu_item(ui, title, "", topic == self.chosen).clicked() {
                        topic
                    } else {
                        self.chosen
                    };
                }
            });
        }
        let mut is_changed = segments(
            ui,
            &mut self.level,
            &[(Level::One, "Level 1"), (Level::Two, "Level 2"), (Level::Three, "Level 3")],
        );
        // The exercise follows each digit of a seed, but must wait for the last before it takes the keys.
        let mut takes_keyboard = None;
        if ui.available_width() > 130.0 {
            let (_, mut rect) = ui.allocate_space(vec2(124.0, 30.0));
            label(ui, rect.cut_left(44.0), Align2::CENTER_CENTER, "Seed", Ink::Quiet);
            let typed = Field::new(Id::unique("seed"), "Seed", self.seed.to_string()).number().at(
                ui,
                rect,
                parse_number,
            );
            is_changed |= typed.value.is_some();
            takes_keyboard =
                (typed.is_entered || typed.response.has_focus()).then_some(typed.is_entered);
            self.seed = typed.value.unwrap_or(self.seed);
        }
        let Some(&(topic, _)) = self.exercise.as_ref() else { return };
        if self.chosen.is_none() && ui.available_width() > 150.0 {
            Prose::caption(topic.title()).show(ui);
        }
        if is_changed {
            self.set(ui, topic);
        } else if next.at(ui, ui.scope_id().with("another"), place).clicked() {
            return self.deal(ui, cx);
        }
        if let (Some((_, exercise)), Some(takes)) = (&mut self.exercise, takes_keyboard) {
            exercise.take_keyboard(takes);
        }
    }
}
