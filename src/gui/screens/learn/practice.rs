//! Practice, in rounds of five.

use eframe::egui::{Id, Ui, vec2};

use super::skills::{skills, standing};
use crate::analysis::{HidesNothing, Question};
use crate::figure::{Ink, Rich, rich, words};
use crate::gui::action::Action;
use crate::gui::context::ViewContext;
use crate::gui::panels::ExerciseView;
use crate::gui::theme::{BODY, CONTROL, GAP, HEADING, TITLE, gutter};
use crate::gui::widgets::{
    Button, CardGrid, Field, Look, Prose, card_button, centred_line, fill_card, fill_centred,
    fill_column, line, menu, point_down, progress_bar, segmented_bar, segments, split, strip,
    whole_card,
};
use crate::solve::{Solved, Solver};
use crate::syntax::parse_number;
use crate::teach::{Change, Dice, Learner, Level, Task, Topic, course, lesson_named};

const ROUND: usize = 5;

/// The seed of the next exercise: from a topic and a level, what has been set, and a throw.
#[derive(Clone, PartialEq)]
struct FreshSeed(Topic, Level, Vec<Task>, [u64; 2]);

impl HidesNothing for FreshSeed {}

impl Question for FreshSeed {
    type Answer = u64;

    fn answer(&self, solver: &mut Solver) -> Solved<u64> {
        self.0.fresh_seed(self.1, &self.2, &mut Dice::new(self.3[0], self.3[1]), solver)
    }
}

struct Dealt {
    topic: Topic,
    level: Level,
    seed: u64,
    view: ExerciseView,
}

struct Round {
    /// `None` for a mixture.
    topic: Option<Topic>,
    /// Whether each first try was right.
    results: Vec<bool>,
    /// The number of the exercise in hand, from 0.
    number: usize,
    seen: Vec<Task>,
    dealt: Option<Dealt>,
    /// The learner as the round began, to tell what it has changed.
    before: Learner,
}

#[derive(Default)]
pub(super) struct Practice {
    round: Option<Round>,
    /// How many rounds have been begun, so that one left unanswered is not dealt again.
    rounds: u64,
}

impl Dealt {
    fn new(topic: Topic, level: Level, seed: u64) -> Self {
        Self { topic, level, seed, view: ExerciseView::new(topic.task(level, seed)) }
    }

    /// For going to an exercise that a teacher has named.
    fn chooser(&mut self, ui: &mut Ui) {
        let mut level = self.level;
        Prose::caption("A level and a seed always give the same exercise.").show(ui);
        line(ui, "level", |ui| {
            segments(
                ui,
                &mut level,
                &[(Level::One, "Level 1"), (Level::Two, "Level 2"), (Level::Three, "Level 3")],
            );
        });
        Prose::caption("Seed").show(ui);
        // Wide enough for the 19 digits that a seed may have.
        let (_, rect) = ui.allocate_space(vec2(200.0, CONTROL));
        let typed = Field::new(Id::unique("seed"), "Seed", self.seed.to_string()).number().at(
            ui,
            rect,
            parse_number,
        );
        if typed.value.is_some() || level != self.level {
            *self = Self::new(self.topic, level, typed.value.unwrap_or(self.seed));
            self.view.take_keyboard(false);
        }
        if typed.is_entered {
            self.view.take_keyboard(true);
            ui.close();
        }
    }
}

impl Round {
    fn deal(&mut self, ui: &mut Ui, rounds: u64, cx: &mut ViewContext<'_>) {
        // The count of tries keeps one day's exercises from being the last day's again.
        let learner = cx.progress.learner();
        let throw = [
            learner.topics.values().map(|record| record.tries()).sum(),
            rounds * 8 + self.number as u64,
        ];
        let topic =
            self.topic.unwrap_or_else(|| learner.next_topic(&mut Dice::new(throw[1], throw[0])));
        let level = learner.level(topic);
        match cx.ask(FreshSeed(topic, level, self.seen.clone(), throw)) {
            Ok(seed) => {
                self.seen.push(topic.task(level, *seed));
                self.dealt = Some(Dealt::new(topic, level, *seed));
            }
            Err(waiting) => cx.pending_card(ui, "an exercise", &waiting),
        }
    }

    /// Returns whether the round has been left.
    fn question(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) -> bool {
        let Some(dealt) = &mut self.dealt else { return false };
        point_down(ui);
        let (mut is_left, mut goes_on) = (false, false);
        split(ui, "round", 150.0, |start, end| {
            line(start, "topic", |ui| {
                is_left = Button::new("← Topics")
                    .named("Back to the topics")
                    .look(Look::Tab(false))
                    .show(ui)
                    .clicked();
                let title = format!("{}, level {}", dealt.topic.title(), u8::from(dealt.level));
                let button =
                    Button::new(title).named("Choose the exercise").look(Look::Bare).with_menu();
                menu(&button.show(ui), 280.0, |ui| dealt.chooser(ui));
            });
            let ink = |number: usize| match self.results.get(number) {
                Some(true) => Ink::P,
                Some(false) => Ink::Quiet,
                None if number == self.number => Ink::Accent,
                None => Ink::Line,
            };
            let (_, bar) = end.allocate_space(vec2(130.0, CONTROL));
            let name = format!("Question {} of {ROUND}", self.number + 1);
            segmented_bar(end, bar, &name, &(0..ROUND).map(ink).collect::<Vec<_>>());
            let next = match dealt.view.is_solved() {
                true => Button::new("Next →").look(Look::Primary),
                false => Button::new("Pass"),
            };
            goes_on = next.named("Next question").show(end).clicked();
        });
        let tried = dealt.view.show(ui, cx);
        goes_on |= dealt.view.is_left();
        if let Some(was_right) = tried.filter(|_| self.results.len() == self.number) {
            self.results.push(was_right);
            let (topic, level) = (dealt.topic, dealt.level);
            cx.actions.push(Action::Record(Change::Tried { topic, level, was_right }));
        }
        if goes_on {
            self.number += 1;
            self.results.resize(self.number, false);
            self.dealt = None;
            ui.request_repaint();
        }
        is_left
    }

    /// Returns whether another round is wanted, once that has been said.
    fn ending(&self, ui: &mut Ui, learner: &Learner) -> Option<bool> {
        let right = self.results.iter().filter(|&&was_right| was_right).count();
        let score = format!("{right} of {ROUND} right first time");
        Prose::heading(score, TITLE + 4.0).centred().show(ui);
        for topic in Topic::in_course_order() {
            let (old, new) = (self.before.topic(topic), learner.topic(topic));
            let news = match new.is_mastered() {
                true if !old.is_mastered() => "you have mastered it!".into(),
                false if new.level() != old.level() => {
                    format!("you are up to level {}!", u8::from(new.level()))
                }
                _ => continue,
            };
            Prose::new(rich![Rich::inked(topic.title(), Ink::P), ": ", news])
                .size(BODY + 1.0)
                .centred()
                .show(ui);
        }
        Prose::note("Three right in a row in a topic takes you up a level.").centred().show(ui);
        ui.add_space(GAP);
        skills(ui, learner);
        ui.add_space(GAP);
        centred_line(ui, "again", |ui| {
            let again = Button::new("Five more").look(Look::Primary).scaled(1.2).show(ui).clicked();
            let back = Button::new("Back to the topics").scaled(1.2).show(ui).clicked();
            (again || back).then_some(again)
        })
    }
}

impl Practice {
    pub(super) fn begin(&mut self, topic: Option<Topic>, learner: &Learner) {
        let (results, number, seen, dealt) = Default::default();
        self.round = Some(Round { topic, results, number, seen, dealt, before: learner.clone() });
        self.rounds += 1;
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        ui.spacing_mut().item_spacing.y = gutter(ui);
        let learner = cx.progress.learner();
        let Some(round) = &mut self.round else {
            if let Some(topic) = topics(ui, learner) {
                self.begin(topic, learner);
                ui.request_repaint();
            }
            return;
        };
        let again = if round.number == ROUND {
            fill_card(ui, "End of the round", |ui| {
                fill_centred(ui, "Result of the round", 460.0, |ui| round.ending(ui, learner))
            })
        } else {
            if round.dealt.is_none() {
                round.deal(ui, self.rounds, cx);
            }
            round.question(ui, cx).then_some(false)
        };
        if let Some(again) = again {
            if let Some(round) = self.round.take().filter(|_| again) {
                self.begin(round.topic, learner);
            }
            ui.request_repaint();
        }
    }
}

/// Returns what a round is wanted of, if one is. `None` within that is a mixture.
fn topics(ui: &mut Ui, learner: &Learner) -> Option<Option<Topic>> {
    let (mut chosen, met) = (None, learner.topics_met());
    whole_card(ui, "A mixture", |ui| {
        split(ui, "mixture", 220.0, |start, end| {
            start.spacing_mut().item_spacing.y = 2.0;
            Prose::heading("Practise what you have learnt", HEADING).show(start);
            Prose::note("Five questions at a time. They get harder as you get them right.")
                .show(start);
            if Button::new("Five quick questions")
                .look(Look::Primary)
                .scaled(1.25)
                .show(end)
                .clicked()
            {
                chosen = Some(None);
            }
        })
    });
    let all: Vec<Topic> = Topic::in_course_order().collect();
    fill_column(ui, "Topics", |ui| {
        let least_width = (ui.available_width() / 4.6).max(250.0);
        CardGrid { name: "Topic", count: all.len(), least_width, tallest: 128.0 }.show(
            ui,
            |ui, index, rect| {
                let (topic, record) = (all[index], learner.topic(all[index]));
                chosen =
                    chosen.or(card_button(ui, rect, topic.title(), false).then_some(Some(topic)));
                Prose::heading(topic.title(), BODY + 1.0).show_unnamed(ui);
                let lesson = lesson_named(topic.taught_on().0).unwrap_or_default();
                let state = match record.tries() {
                    0 if met.contains(&topic) => "Ready to try".into(),
                    0 => format!("After lesson {}: {}", lesson + 1, course()[lesson].1.title),
                    tries => format!("{}. {} of {tries} right", standing(record), record.right),
                };
                Prose::note(words::both_ends(&state, 60)).show(ui);
                let bar = strip(ui, 18.0).shrink2(vec2(0.0, 6.0));
                progress_bar(
                    ui,
                    bar,
                    record.share(),
                    if record.is_mastered() { Ink::P } else { Ink::Accent },
                );
            },
        );
    });
    chosen
}
