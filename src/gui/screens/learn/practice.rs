//! Practice, in rounds of five.

use eframe::egui::{Id, Ui, vec2};

use super::skills::{skills, standing};
use crate::figure::{Ink, Rich, rich, words};
use crate::game::Position;
use crate::gui::action::FileRequest;
use crate::gui::context::ViewContext;
use crate::gui::panels::HintsPlace;
use crate::gui::panels::ProblemView;
use crate::gui::theme::{BODY, CONTROL, GAP, HEADING, TITLE, gutter};
use crate::gui::widgets::{
    Button, CardGrid, Field, Look, Prose, card_button, centred_line, fill_card, fill_centred,
    fill_column, line, menu, point_down, progress_bar, segmented_bar, segments, split, strip,
    whole_card,
};
use crate::syntax::parse_number;
use crate::teach::page_kinds::PracticePage;
use crate::teach::{
    Activity, Attempt, Change, Gain, Learner, Level, Link, Page, ROUND, Round, RoundEvent,
    SavedRound, Seeded, Topic, course, lesson_named,
};

#[derive(Default)]
pub(super) struct Practice {
    round: Option<Round>,
    /// With the place in the round and the problem that it was made for.
    view: Option<((usize, Seeded), ProblemView)>,
    /// Whether the problem was reached by its seed, whose field must then keep the keyboard.
    is_choosing: bool,
    /// How many rounds have been begun, so that one left unanswered is not dealt again.
    rounds: u64,
    /// What was last put on record, to come back to. It is not known until that has been looked up.
    recorded: Option<Option<SavedRound>>,
}

#[derive(Clone, Copy)]
enum Press {
    Send(RoundEvent),
    Another,
    Leave,
}

impl Practice {
    pub(super) fn of(round: Round) -> Self {
        Self { round: Some(round), recorded: Some(None), ..Self::default() }
    }

    pub(super) fn begin(&mut self, topic: Option<Topic>, learner: &Learner) {
        let rounds = self.rounds + 1;
        *self = Self { rounds, ..Self::of(Round::new(topic, rounds, learner)) };
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        ui.spacing_mut().item_spacing.y = gutter(ui);
        let learner = cx.progress.learner();
        if self.recorded.is_none() {
            self.round =
                learner.underway.round.as_ref().map(|saved| Round::resumed(saved, learner));
            self.recorded = Some(learner.underway.round.clone());
        }

        let Some(mut round) = self.round.take() else {
            if let Some(topic) = topics(ui, learner) {
                self.begin(topic, learner);
                cx.redraw();
            }
            return;
        };
        let press = if round.is_over() {
            fill_card(ui, "End of the round", |ui| {
                fill_centred(ui, "Result of the round", 460.0, |ui| ending(ui, &round, learner))
            })
        } else {
            self.question(ui, &mut round, cx)
        };

        if let Some(Press::Send(event)) = press {
            round.apply(event, ui.input(|input| input.time));
        }
        cx.record(round.take_changes());
        match press {
            Some(Press::Another) => self.begin(round.topic(), learner),
            Some(Press::Leave) => {}
            Some(Press::Send(_)) | None => self.round = Some(round),
        }
        if press.is_some() {
            cx.redraw();
        }
        self.keep_on_record(cx);
    }

    fn keep_on_record(&mut self, cx: &mut ViewContext<'_>) {
        let underway = self.round.as_ref().filter(|round| !round.is_over()).map(Round::saved);
        if self.recorded.as_ref() != Some(&underway) {
            cx.record([Change::Practising(underway.clone().map(Box::new))]);
            self.recorded = Some(underway);
        }
    }

    fn question(
        &mut self,
        ui: &mut Ui,
        round: &mut Round,
        cx: &mut ViewContext<'_>,
    ) -> Option<Press> {
        let consulted = cx.consult(round);
        let (number, inks) = (round.number(), inks(round));
        let Some((seeded, attempt)) = round.in_hand() else {
            if let Err(waiting) = consulted {
                cx.pending_card(ui, "an exercise", &waiting);
            }
            return None;
        };

        self.view.take_if(|(made_for, _)| *made_for != (number, seeded));
        let (_, view) = self.view.get_or_insert_with(|| {
            let mut view = ProblemView::default();
            view.take_keyboard(!std::mem::take(&mut self.is_choosing));
            ((number, seeded), view)
        });

        point_down(ui);
        let mut press = None;
        split(ui, "round", 150.0, |start, end| {
            line(start, "topic", |ui| {
                if Button::new("← Topics")
                    .named("Back to the topics")
                    .look(Look::Tab(false))
                    .show(ui)
                    .clicked()
                {
                    press = Some(Press::Leave);
                }
                let title = format!("{}, level {}", seeded.topic.title(), u8::from(seeded.level));
                let button =
                    Button::new(title).named("Choose the exercise").look(Look::Bare).with_menu();
                menu(&button.show(ui), 280.0, |ui| {
                    if let Some(swap) = chooser(ui, seeded, view) {
                        self.is_choosing = true;
                        press = Some(Press::Send(swap));
                    }
                    share(ui, seeded, attempt, cx);
                });
            });

            let (_, bar) = end.allocate_space(vec2(130.0, CONTROL));
            segmented_bar(end, bar, &format!("Question {} of {ROUND}", number + 1), &inks);
            let next = if attempt.is_done() {
                Button::new("Next →").look(Look::Primary)
            } else {
                Button::new("Pass")
            };
            if next.named("Next question").show(end).clicked() {
                press = Some(Press::Send(RoundEvent::Next));
            }
        });

        if view.show(ui, attempt, HintsPlace::UnderTheKeys, cx) {
            press = Some(Press::Send(RoundEvent::Next));
        }
        press
    }
}

fn inks(round: &Round) -> Vec<Ink> {
    let ink = |number: usize| match round.results().get(number) {
        Some(true) => Ink::P,
        Some(false) => Ink::Quiet,
        None if number == round.number() => Ink::Accent,
        None => Ink::Line,
    };
    (0..ROUND).map(ink).collect()
}

/// For going to an exercise that a teacher has named.
fn chooser(ui: &mut Ui, seeded: Seeded, view: &mut ProblemView) -> Option<RoundEvent> {
    Prose::caption("A level and a seed always give the same exercise.").show(ui);
    let mut level = seeded.level;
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
    let typed = Field::new(Id::unique("seed"), "Seed", seeded.seed.to_string()).number().at(
        ui,
        rect,
        parse_number,
    );
    if typed.is_entered {
        view.take_keyboard(true);
        ui.close();
    }

    let seed = typed.value.unwrap_or(seeded.seed);
    (level != seeded.level || seed != seeded.seed).then_some(RoundEvent::Swap { level, seed })
}

fn share(ui: &mut Ui, seeded: Seeded, attempt: &Attempt, cx: &mut ViewContext<'_>) {
    ui.add_space(4.0);
    if Button::new("Share it, with my answer so far…").show(ui).clicked() {
        let page = Page::new(Position::new([]), Activity::new(PracticePage::new(seeded)));
        cx.send(FileRequest::Share(Link::Page(
            Box::new(page),
            Box::new(attempt.saved().answer_alone()),
        )));
        ui.close();
    }
}

fn news(gain: Gain) -> String {
    match gain {
        Gain::Mastery => "you have mastered it!".into(),
        Gain::Level(level) => format!("you are up to level {}!", u8::from(level)),
        Gain::LevelOnceTaught(level) => {
            format!(
                "you have earned level {}. It starts after a later lesson of the course.",
                u8::from(level)
            )
        }
    }
}

fn ending(ui: &mut Ui, round: &Round, learner: &Learner) -> Option<Press> {
    let right = round.results().iter().filter(|&&was_right| was_right).count();
    Prose::heading(format!("{right} of {ROUND} right first time"), TITLE + 4.0).centred().show(ui);
    for topic in Topic::in_course_order() {
        if let Some(gain) = round.gain(topic) {
            Prose::new(rich![Rich::inked(topic.title(), Ink::P), ": ", news(gain)])
                .size(BODY + 1.0)
                .centred()
                .show(ui);
        }
    }
    Prose::note("Three right in a row in a topic takes you up a level.").centred().show(ui);

    ui.add_space(GAP);
    skills(ui, learner);
    ui.add_space(GAP);
    centred_line(ui, "again", |ui| {
        let another = Button::new("Five more").look(Look::Primary).scaled(1.2).show(ui).clicked();
        let leaves = Button::new("Back to the topics").scaled(1.2).show(ui).clicked();
        another.then_some(Press::Another).or(leaves.then_some(Press::Leave))
    })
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
                    tries => {
                        format!("{}. {} of {tries} right", standing(learner, topic), record.right)
                    }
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
