//! Exercises without end.

use eframe::egui::{Align2, Id, Ui, vec2};

use crate::figure::{Ink, Rich};
use crate::gui::action::Action;
use crate::gui::context::ViewContext;
use crate::gui::panels::ExerciseView;
use crate::gui::theme::{CAPTION, CONTROL, GAP, LABEL, is_narrow};
use crate::gui::widgets::{
    Button, Field, ListEntry, Look, Needs, Prose, across, card, column, fill, inset, label, line,
    menu, menu_item, point_down, segments, side_by_side, split, text_width,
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

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let before = self.chosen;
        if ui.available_width() < 900.0 {
            return self.page(ui, before, false, cx);
        }
        let area = fill(ui, Needs::default());
        let [list, page] = side_by_side(area, [236.0, area.width() - 248.0], 12.0);
        card(ui, "Topics", list, |ui| {
            inset(ui, "list", [-8.0; 2], |ui| self.rail(ui, list.height(), cx))
        });
        column(ui, "Practice page", page, |ui| self.page(ui, before, true, cx));
    }

    /// `before` is the topic that was chosen when this frame began.
    fn page(
        &mut self,
        ui: &mut Ui,
        before: Option<Topic>,
        has_rail: bool,
        cx: &mut ViewContext<'_>,
    ) {
        point_down(ui);
        split(ui, "controls", 0.0, |start, end| {
            line(start, "settings", |ui| self.controls(ui, end, has_rail, cx))
        });
        if self.exercise.is_none() || self.chosen != before {
            self.deal(ui, cx);
        }
        let Some((topic, exercise)) = &mut self.exercise else { return };
        if let Some(was_right) = exercise.show(ui, cx) {
            cx.actions.push(Action::Record(Change::Tried { topic: *topic, was_right }));
        }
        if exercise.is_left() {
            self.deal(ui, cx);
        }
    }

    fn choices() -> impl Iterator<Item = (Option<Topic>, &'static str)> {
        std::iter::once((None, MIXED)).chain(Topic::ALL.map(|topic| (Some(topic), topic.title())))
    }

    fn rail(&mut self, ui: &mut Ui, height: f32, cx: &ViewContext<'_>) {
        let least_height =
            ((height - 26.0) / Self::choices().count() as f32).clamp(28.0, 38.0).floor();
        ui.spacing_mut().item_spacing.y = 0.0;
        for (topic, title) in Self::choices() {
            let record = topic
                .map(|topic| cx.progress.topic(topic))
                .filter(|record| record.right > 0 || record.missed > 0);
            let score = record.map(|record| {
                let (tick, ink) = if record.debt > 0 { ("", Ink::N) } else { ("✓ ", Ink::P) };
                Rich::inked(
                    format!(
                        "{tick}{}/{}",
                        record.right,
                        record.right.saturating_add(record.missed)
                    ),
                    ink,
                )
            });
            let aside = score
                .as_ref()
                .map_or(0.0, |score| text_width(ui, &score.to_string(), CAPTION, true) + 4.0);
            let entry = ListEntry {
                margins: [8.0, aside + 8.0],
                least_height,
                ..ListEntry::new(title, topic == self.chosen)
            };
            let text =
                if topic == self.chosen { Rich::inked(title, Ink::Accent) } else { title.into() };
            let (line, is_chosen) = entry.show(ui, &[Prose::new(text).size(LABEL)]);
            if let Some(score) = score {
                Prose::caption(score).at(
                    ui,
                    ui.scope_id().with(title),
                    line.with_min_x(line.right() - aside - 4.0),
                );
            }
            if is_chosen {
                self.chosen = topic;
            }
        }
    }

    fn controls(&mut self, ui: &mut Ui, end: &mut Ui, has_rail: bool, cx: &ViewContext<'_>) {
        let is_solved = self.exercise.as_ref().is_some_and(|(_, exercise)| exercise.is_solved());
        let next = Button::new("Another →").named("Another exercise").look(if is_solved {
            Look::Primary
        } else {
            Look::Plain
        });
        ui.spacing_mut().item_spacing.x = GAP;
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
        if !is_narrow(ui) {
            let (_, both) = ui.allocate_space(vec2(124.0, CONTROL));
            let [name, rect] = across(both, [44.0, 80.0], 0.0);
            label(ui, name, Align2::CENTER_CENTER, "Seed", Ink::Quiet);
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
        if self.chosen.is_none() && ui.available_size_before_wrap().x > 150.0 {
            Prose::caption(topic.title()).show(ui);
        }
        let wants_another = next.show(end).clicked();
        if is_changed {
            self.set(ui, topic);
        } else if wants_another {
            return self.deal(ui, cx);
        }
        if let (Some((_, exercise)), Some(takes)) = (&mut self.exercise, takes_keyboard) {
            exercise.take_keyboard(takes);
        }
    }
}
