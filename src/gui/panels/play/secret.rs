//! The secret of a game, offered in stages: a nudge, a guess to test, and then the reason.

use std::collections::BTreeSet;
use std::sync::Arc;

use eframe::egui::{Frame, Ui};
use kurbo::{Rect, Size};

use super::PlayView;
use super::players::Side;
use crate::analysis::{HidesNothing, Question};
use crate::draw::{Spread, position_card};
use crate::explain::Block;
use crate::figure::{Figure, Ink, Rich, Tag, rich};
use crate::game::{Outcome, Position};
use crate::gui::action::Action;
use crate::gui::commands::Command;
use crate::gui::context::ViewContext;
use crate::gui::mode::Screen;
use crate::gui::panels::passage::show_blocks;
use crate::gui::theme::{BODY, Inks, LABEL, TITLE, is_narrow};
use crate::gui::widgets::{Button, Icon, Look, Prose, line, show_figure, split, strip};
use crate::solve::{Solved, Solver};
use crate::teach::{Opponent, Quiz, Review, Seat, lone_pile, short_name, strategy};
use crate::view::ViewKind;

#[derive(Default)]
pub(super) enum SecretStage {
    #[default]
    Nudge,
    Guess {
        picked: BTreeSet<usize>,
        is_tested: bool,
    },
    Reason,
}

#[derive(Clone, PartialEq)]
struct QuizOf(Position);

impl Question for QuizOf {
    type Answer = Quiz;

    fn answer(&self, solver: &mut Solver) -> Solved<Quiz> {
        Quiz::new(&self.0, solver)
    }
}

#[derive(Clone, PartialEq)]
struct StrategyOf(Position);

impl Question for StrategyOf {
    /// With the outcome of the position itself.
    type Answer = (Vec<Block>, Outcome);

    fn answer(&self, solver: &mut Solver) -> Solved<Self::Answer> {
        Ok((strategy(&self.0, solver)?, solver.judge(&self.0)?.outcome()))
    }
}

// Each is shown only when it is asked for, by a button that is itself behind the review.
impl HidesNothing for QuizOf {}
impl HidesNothing for StrategyOf {}

/// The positions as things to pick: numbers, or cards with a letter each.
fn choices(quiz: &Quiz, picked: &BTreeSet<usize>, width: f64) -> Figure {
    let count = quiz.positions.len().max(1);
    let across = ((width / if quiz.is_numbers { 50.0 } else { 104.0 }) as usize)
        .clamp(1, if quiz.is_numbers { 12 } else { 3 });
    let across = count.div_ceil(count.div_ceil(across));
    let side = (width / across as f64).min(if quiz.is_numbers { 76.0 } else { 200.0 });
    let pitch = Size::new(side, if quiz.is_numbers { side } else { side * 0.85 });
    let mut figure = Figure::new(width, pitch.height * count.div_ceil(across) as f64);
    for (index, (position, _)) in quiz.positions.iter().enumerate() {
        let corner =
            ((index % across) as f64 * pitch.width, (index / across) as f64 * pitch.height);
        let (rect, is_picked) =
            (Rect::from_origin_size(corner, pitch).inset(-3.0), picked.contains(&index));
        let (name, radius) = (quiz.name(index), if quiz.is_numbers { side } else { 8.0 });
        if quiz.is_numbers {
            figure.tile(
                rect,
                radius,
                Some(if is_picked { Ink::Accent } else { Ink::Control }),
                None,
            );
            figure.label(
                rect.center(),
                &name,
                if is_picked { Ink::Card } else { Ink::Text }.bold((side * 0.34).max(17.0)),
            );
        } else {
            figure.tile(
                rect,
                radius,
                Some(Ink::Table),
                Some(if is_picked { Ink::Accent.pen(3.5) } else { Ink::Line.pen(1.5) }),
            );
            let label = if is_picked { format!("{name} ✓") } else { name.clone() };
            figure.caption((rect.x0 + 9.0, rect.y0 + 14.0), label, Ink::Accent.bold(14.0));
            position_card(
                &mut figure,
                rect.inset((-8.0, -24.0, -8.0, -6.0)),
                &Arc::new(Spread::new(position)),
                &short_name(position),
            );
        }
        let about =
            if quiz.is_numbers { String::new() } else { format!(": {}", short_name(position)) };
        let spoken = format!("Leave {name}{about}{}", if is_picked { ", picked" } else { "" });
        figure.button(rect, radius, Tag::Option(index), spoken);
    }
    figure
}

impl PlayView {
    pub(super) fn nudge(&mut self, ui: &mut Ui, review: &Review, winner: Side) {
        let (won, lost) = (self.player(winner), self.player(winner.other()));
        let (what, count) = (
            if lone_pile(self.start()).is_some() { "numbers" } else { "positions" },
            self.game().moves().len(),
        );
        // Each of the winner's moves after the turning point left a position that is good to leave.
        let first = review
            .turning_point()
            .map_or(usize::from(self.side(Seat::First) != winner), |index| index + 1);
        let since = match lone_pile(self.start()) {
            Some(_) => short_name(self.game().after(count.min(first + 1))),
            None => format!("move {}", first + 1),
        };
        let start = self.start();
        let has_pattern = lone_pile(start).is_some()
            || start.is_nim()
            || matches!(start.parts(), [board] if board.rules.theorem().is_some() && !start.is_misere());
        let text = match count.saturating_sub(first) {
            _ if won.is_you && self.opponent() == Opponent::Perfect && !self.was_helped => {
                rich![
                    Rich::strong("You never slipped."),
                    " Do you know the secret, or was it luck?"
                ]
            }
            0..=2 => rich![
                Rich::strong("This game has a secret."),
                format!(" Some {what} are good to leave, whatever comes next. Which?")
            ],
            _ => rich![
                format!("From {since} on, {} could not stop {}. ", lost.called(), won.called()),
                Rich::strong(format!(
                    "Look at the {what} that {} left from then on.",
                    won.called()
                )),
                if has_pattern {
                    " Can you see a pattern?"
                } else {
                    " Could you spot others like them?"
                }
            ],
        };
        Frame::NONE.fill(ui.ink(Ink::AccentWash)).corner_radius(8).inner_margin(10).show(
            ui,
            |ui| {
                split(ui, "nudge", 260.0, |start, end| {
                    Prose::new(text).size(if is_narrow(start) { LABEL } else { BODY }).show(start);
                    let stages = [
                        (
                            "I have a guess",
                            SecretStage::Guess { picked: BTreeSet::new(), is_tested: false },
                        ),
                        ("Tell me", SecretStage::Reason),
                    ];
                    for (text, stage) in stages {
                        if Button::new(text)
                            .look(Look::Tinted(Ink::Card, Ink::Text))
                            .show(end)
                            .clicked()
                        {
                            (self.turn.secret, self.turn.reviewed) = (stage, None);
                            end.request_repaint();
                        }
                    }
                });
            },
        );
    }

    pub(super) fn secret(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let (start, is_guess) =
            (self.start().clone(), matches!(self.turn.secret, SecretStage::Guess { .. }));
        let is_closed = split(ui, "secret", 0.0, |start, end| {
            Prose::heading(if is_guess { "Test your guess" } else { "The secret" }, TITLE)
                .show(start);
            Button::icon(Icon::Close, "Back to the result").show(end).clicked()
        });
        if is_guess {
            self.guess(ui, &start, cx);
        } else {
            let outcome = match cx.ask(StrategyOf(start.clone())).as_deref() {
                Ok((blocks, outcome)) => {
                    show_blocks(ui, blocks, if is_narrow(ui) { BODY } else { 17.0 }, None);
                    *outcome
                }
                Err(waiting) => return cx.pending(ui, "the secret", waiting),
            };
            if let Some(good) = cx.ask(QuizOf(start.clone())).ok().map(|quiz| quiz.answers())
                && !good.is_numbers
                && !good.positions.is_empty()
            {
                Prose::caption("Some positions that are good to leave").show(ui);
                let figure =
                    choices(&good, &BTreeSet::new(), f64::from(ui.available_width()).min(440.0));
                let rect = strip(ui, figure.size.height as f32);
                show_figure(
                    ui,
                    "Good positions",
                    rect.min,
                    &Figure { spots: Vec::new(), ..figure },
                    |_| false,
                );
            }
            line(ui, "after the secret", |ui| {
                if Button::new("Try it in a game")
                    .look(Look::Primary)
                    .scaled(1.15)
                    .show(ui)
                    .clicked()
                {
                    // The secret is no use to whoever has to start from a lost position.
                    self.restart_as(ui, Seat::First.winner(outcome).unwrap_or_default());
                }
                if Button::new("See it step by step").scaled(1.15).show(ui).clicked() {
                    cx.run(Command::Go(Screen::Explore));
                    cx.actions.push(Action::Show(ViewKind::Steps.into()));
                }
            });
        }
        if is_closed {
            self.turn.secret = SecretStage::Nudge;
            ui.request_repaint();
        }
    }

    fn guess(&mut self, ui: &mut Ui, start: &Position, cx: &mut ViewContext<'_>) {
        let SecretStage::Guess { picked, is_tested } = &mut self.turn.secret else { return };
        let quiz = match cx.ask(QuizOf(start.clone())) {
            Ok(quiz) => quiz,
            Err(waiting) => return cx.pending(ui, "the positions", &waiting),
        };
        let what = if quiz.is_numbers { "number" } else { "position" };
        Prose::new(format!(
            "Pick every {what} that you would be glad to leave for the other player."
        ))
        .size(if is_narrow(ui) { BODY } else { 17.0 })
        .show(ui);
        let figure = choices(&quiz, picked, ui.available_width().into());
        let rect = strip(ui, figure.size.height as f32);
        if let Some(Tag::Option(index)) =
            show_figure(ui, "Positions to pick from", rect.min, &figure, |_| false).chosen
        {
            if !picked.remove(&index) {
                picked.insert(index);
            }
            *is_tested = false;
            ui.request_repaint();
        }
        let (is_right, words) = quiz.mark(picked);
        let (was_tested, is_done) = (*is_tested, *is_tested && is_right);
        let asks_why = line(ui, "test", |ui| {
            *is_tested |= Button::new("Test my guess")
                .look(Look::Primary)
                .enabled(!was_tested)
                .scaled(1.15)
                .show(ui)
                .clicked();
            let why = if is_done {
                Button::new("Why?").look(Look::Primary)
            } else {
                Button::new("Tell me")
            };
            why.scaled(1.15).show(ui).clicked()
        });
        if *is_tested {
            Prose::new(words).size(if is_narrow(ui) { BODY } else { 17.0 }).show(ui);
        }
        if *is_tested != was_tested || asks_why {
            ui.request_repaint();
        }
        if asks_why {
            self.turn.secret = SecretStage::Reason;
        }
    }
}
