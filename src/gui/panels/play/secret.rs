//! The secret of a game, offered in stages: a nudge, a guess to test, and then the reason.

use std::collections::BTreeSet;
use std::sync::Arc;

use eframe::egui::{Frame, Ui};
use kurbo::{Rect, Size};

use super::Playing;
use crate::analysis::Shown;
use crate::draw::{Spread, position_card};
use crate::figure::{Figure, Ink, Rich, Tag, rich};
use crate::gui::action::Action;
use crate::gui::commands::Command;
use crate::gui::context::ViewContext;
use crate::gui::mode::Screen;
use crate::gui::panels::passage::show_blocks;
use crate::gui::theme::{BODY, Inks, LABEL, TITLE, is_narrow};
use crate::gui::widgets::{Button, Icon, Look, Prose, line, show_figure, split, strip};
use crate::teach::Side;
use crate::teach::{MatchEvent, Opponent, Quiz, Review, Seat, SecretStage, lone_pile, short_name};
use crate::view::ViewKind;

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

impl Playing<'_> {
    /// What in the game that has just ended points to its secret.
    fn clue(&self, review: &Review, winner: Side) -> Rich {
        let (won, lost) = (self.player(winner), self.player(winner.other()));
        if won.is_you && self.game.opponent() == Opponent::Perfect && !self.game.was_helped() {
            return rich![
                Rich::strong("You never slipped."),
                " Do you know the secret, or was it luck?"
            ];
        }

        let (start, count) = (self.game.start(), self.game.moves_made());
        let is_one_pile = lone_pile(start).is_some();
        let what = if is_one_pile { "numbers" } else { "positions" };
        // Each of the winner's moves after the turning point left a position that is good to leave.
        let first_good_move = match review.turning_point() {
            Some(index) => index + 1,
            None => usize::from(self.game.side(Seat::First) != winner),
        };
        if count <= first_good_move + 2 {
            let question = format!(" Some {what} are good to leave, whatever comes next. Which?");
            return rich![Rich::strong("This game has a secret."), question];
        }

        let since = if is_one_pile {
            short_name(self.game.game().after(first_good_move + 1))
        } else {
            format!("move {}", first_good_move + 1)
        };
        let has_theorem = matches!(start.parts(), [board] if board.rules.theorem().is_some() && !start.is_misere());
        let has_pattern = is_one_pile || start.is_nim() || has_theorem;
        rich![
            format!("From {since} on, {} could not stop {}. ", lost.called(), won.called()),
            Rich::strong(format!("Look at the {what} that {} left from then on.", won.called())),
            if has_pattern {
                " Can you see a pattern?"
            } else {
                " Could you spot others like them?"
            }
        ]
    }

    pub(super) fn nudge(&mut self, ui: &mut Ui, review: &Review, winner: Side) {
        let clue = self.clue(review, winner);
        let guessing = SecretStage::Guessing { picked: BTreeSet::new(), is_tested: false };
        Frame::NONE.fill(ui.ink(Ink::AccentWash)).corner_radius(8).inner_margin(10).show(
            ui,
            |ui| {
                split(ui, "nudge", 260.0, |start, end| {
                    Prose::new(clue).size(if is_narrow(start) { LABEL } else { BODY }).show(start);
                    for (text, stage) in
                        [("I have a guess", guessing), ("Tell me", SecretStage::Told)]
                    {
                        if Button::new(text)
                            .look(Look::Tinted(Ink::Card, Ink::Text))
                            .show(end)
                            .clicked()
                        {
                            self.view.turn.reviewed = None;
                            self.send(MatchEvent::Secret(stage));
                        }
                    }
                });
            },
        );
    }

    pub(super) fn secret(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let stage = self.game.secret_stage();
        split(ui, "secret", 0.0, |start, end| {
            Prose::heading(
                if *stage == SecretStage::Told { "The secret" } else { "Test your guess" },
                TITLE,
            )
            .show(start);
            if Button::icon(Icon::Close, "Back to the result").show(end).clicked() {
                self.send(MatchEvent::Secret(SecretStage::Offered));
            }
        });
        match stage {
            SecretStage::Guessing { picked, is_tested } => self.guess(ui, picked, *is_tested, cx),
            SecretStage::Told | SecretStage::Offered => self.strategy(ui, cx),
        }
    }

    fn strategy(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let Some(answer) =
            self.game.strategy().and_then(|question| cx.opened(ui, "the secret", question))
        else {
            return;
        };
        let (blocks, outcome) = &*answer;
        show_blocks(ui, blocks, type_size(ui), None);

        if let Some(Ok(Shown::Open(quiz))) = self.game.quiz().map(|question| cx.ask(question)) {
            good_positions(ui, &quiz.answers());
        }
        line(ui, "after the secret", |ui| {
            if Button::new("Try it in a game").look(Look::Primary).scaled(1.15).show(ui).clicked() {
                // The secret is no use to whoever has to start from a lost position.
                self.send(MatchEvent::RestartAs(Seat::First.winner(*outcome).unwrap_or_default()));
            }
            if Button::new("See it step by step").scaled(1.15).show(ui).clicked() {
                cx.run(Command::Go(Screen::Explore));
                cx.actions.push(Action::Show(ViewKind::Steps.into()));
            }
        });
    }

    fn guess(
        &mut self,
        ui: &mut Ui,
        picked: &BTreeSet<usize>,
        is_tested: bool,
        cx: &mut ViewContext<'_>,
    ) {
        let Some(quiz) =
            self.game.quiz().and_then(|question| cx.opened(ui, "the positions", question))
        else {
            return;
        };
        let what = if quiz.is_numbers { "number" } else { "position" };
        let task =
            format!("Pick every {what} that you would be glad to leave for the other player.");
        Prose::new(task).size(type_size(ui)).show(ui);

        let figure = choices(&quiz, picked, ui.available_width().into());
        let rect = strip(ui, figure.size.height as f32);
        if let Some(Tag::Option(index)) =
            show_figure(ui, "Positions to pick from", rect.min, &figure, |_| false).chosen
        {
            let picked = picked ^ &BTreeSet::from([index]);
            self.send(MatchEvent::Secret(SecretStage::Guessing { picked, is_tested: false }));
        }

        let verdict = is_tested.then(|| quiz.mark(picked));
        line(ui, "test", |ui| {
            if Button::new("Test my guess")
                .look(Look::Primary)
                .enabled(!is_tested)
                .scaled(1.15)
                .show(ui)
                .clicked()
            {
                self.send(MatchEvent::Secret(SecretStage::Guessing {
                    picked: picked.clone(),
                    is_tested: true,
                }));
            }
            let is_right = matches!(verdict, Some((true, _)));
            let why = if is_right {
                Button::new("Why?").look(Look::Primary)
            } else {
                Button::new("Tell me")
            };
            if why.scaled(1.15).show(ui).clicked() {
                self.send(MatchEvent::Secret(SecretStage::Told));
            }
        });
        if let Some((_, words)) = verdict {
            Prose::new(words).size(type_size(ui)).show(ui);
        }
    }
}

fn type_size(ui: &Ui) -> f32 {
    if is_narrow(ui) { BODY } else { 17.0 }
}

fn good_positions(ui: &mut Ui, good: &Quiz) {
    if good.is_numbers || good.positions.is_empty() {
        return;
    }
    Prose::caption("Some positions that are good to leave").show(ui);
    let figure = choices(good, &BTreeSet::new(), f64::from(ui.available_width()).min(440.0));
    let rect = strip(ui, figure.size.height as f32);
    show_figure(ui, "Good positions", rect.min, &Figure { spots: Vec::new(), ..figure }, |_| false);
}
