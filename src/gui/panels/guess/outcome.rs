//! What the card says of a guess, and the help that it gives in finding one.

use eframe::egui::Ui;

use super::{GuessView, TRYING};
use crate::analysis::{Arena, Behind, DiscoveryOf, Guess, Hints, Secret, Trial, Verdict, tuple};
use crate::explain::Block;
use crate::figure::{Ink, Rich, rich};
use crate::gui::commands::Command;
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::mode::Screen;
use crate::gui::panels::note::note;
use crate::gui::theme::{BODY, LABEL};
use crate::gui::widgets::{Button, Prose, bring_end_into_view, line};

const VOCABULARY: &str = "A rule may use + − * % ^ xor, / (which rounds down), abs, gcd, “and”, “or”, \
    “not”, “is odd”, “is a prime”, “is a power of 2” and “in {0, 2}”.";

pub(super) fn say(
    ui: &mut Ui,
    paragraphs: impl IntoIterator<Item = Rich>,
    cx: &mut ViewContext<'_>,
) {
    let blocks: Vec<Block> = paragraphs.into_iter().map(Block::Text).collect();
    cx.paragraphs(ui, &blocks, LABEL);
}

pub(super) fn banner(ui: &mut Ui, verdict: Verdict, arena: &Arena, claim: Option<Rich>) {
    let wash = match verdict {
        Verdict::Proved => Ink::PWash,
        Verdict::Observed => Ink::Control,
        Verdict::False => Ink::NWash,
    };
    note(ui, wash, |ui| {
        Prose::new(verdict.headline(arena)).size(LABEL).show(ui);
        if let Some(claim) = claim {
            Prose::new(claim).size(BODY + 1.0).show(ui);
        }
    });
}

/// All that Nimlab knows of a game's pattern is one secret.
pub(super) fn secret(arena: &Arena) -> Secret {
    Secret::Pattern(arena.rules().clone())
}

impl GuessView {
    fn invitation(&self) -> Vec<Rich> {
        match &self.guess {
            None if self.is_of_values => vec![
                "What is each position worth?".into(),
                "Type a formula above, such as “n % 3”, or “0 if n is even, else 1”. Then press Test.".into(),
            ],
            None => vec![
                "Which positions are P?".into(),
                "Type a rule above, or choose positions in the table \
                 or the plot to mark them. Then press Test."
                    .into(),
                VOCABULARY.into(),
            ],
            Some(Guess::Marked(_)) => vec![
                "Mark every P-position, as far as you like. Test tries all positions up to \
                 your largest number."
                    .into(),
            ],
            Some(Guess::Values(formula)) => vec![
                format!("The guess: the value is {}.", formula.in_words()).into(),
                "Press Test to prove it, or to find a counterexample.".into(),
            ],
            Some(Guess::Condition(condition)) => vec![
                format!("The guess: a position is P exactly when {}.", condition.in_words()).into(),
                "Press Test to prove it, or to find a counterexample.".into(),
            ],
        }
    }

    /// The verdict and the reasons for it, or else what to do to get one.
    pub(super) fn outcome(&mut self, ui: &mut Ui, arena: &Arena, cx: &mut ViewContext<'_>) {
        ui.spacing_mut().item_spacing.y = 6.0;
        if self.is_told {
            return self.told(ui, arena, cx);
        }
        match self.reply.clone() {
            Some(Err(waiting)) => return cx.pending(ui, TRYING, &waiting),
            Some(Ok(trial)) if trial.is_proved() => return self.proved(ui, &trial, arena, cx),
            Some(Ok(trial)) => {
                banner(ui, trial.verdict(), arena, None);
                say(ui, trial.briefly(arena), cx);
                if let Some(refutation) = &trial.refutation {
                    let play =
                        Button::new(format!("Play from {}", tuple(&trial.counterexamples[0])));
                    if self.may_lead_away
                        && !refutation.counterexample.is_over()
                        && play.small().show(ui).clicked()
                    {
                        cx.edit(refutation.counterexample.clone(), Cause::Fresh);
                        cx.run(Command::Go(Screen::Play));
                    }
                }
            }
            None => say(ui, self.invitation(), cx),
        }
        self.hints(ui, arena, cx);
    }

    fn proved(&mut self, ui: &mut Ui, trial: &Trial, arena: &Arena, cx: &mut ViewContext<'_>) {
        banner(ui, Verdict::Proved, arena, self.guess.as_ref().and_then(Guess::as_theorem));
        let is_argued = match self.guess.clone() {
            Some(Guess::Condition(own)) => self.argue(ui, arena, Some(own), cx),
            _ => false,
        };
        if !is_argued {
            say(ui, trial.in_words(arena).into_iter().skip(1), cx);
        }
    }

    fn told(&mut self, ui: &mut Ui, arena: &Arena, cx: &mut ViewContext<'_>) {
        let question = Behind(secret(arena), DiscoveryOf(arena.clone(), self.sought()));
        let Some(found) = cx.opened(ui, "the pattern", question) else { return };
        if let Some(verdict) = found.verdict() {
            banner(
                ui,
                verdict,
                arena,
                found.wording.as_ref().and_then(|it| Guess::from(it).as_theorem()),
            );
        }
        say(ui, found.order_in_words(), cx);
        let can_be_argued = found.verdict() == Some(Verdict::Proved) && !self.is_of_values;
        if !(can_be_argued && self.argue(ui, arena, None, cx)) {
            say(ui, found.reasons_in_words(arena), cx);
        }
    }

    /// One more hint for each press, and only after the last of them the answer.
    fn hints(&mut self, ui: &mut Ui, arena: &Arena, cx: &mut ViewContext<'_>) {
        let mut has_more = true;
        if self.hints > 0 {
            let question = Behind(secret(arena), DiscoveryOf(arena.clone(), self.sought()));
            let Some(found) = cx.opened(ui, "a hint", question) else { return };
            let Hints(all) = Hints::from(&*found);
            has_more = self.hints < all.len();
            let given = all.into_iter().take(self.hints).zip(1..);
            let given =
                given.map(|(hint, number)| rich![Rich::strong(format!("Hint {number}. ")), hint]);
            note(ui, Ink::AccentWash, |ui| say(ui, given, cx));
        }
        let top = ui.cursor().top();
        line(ui, "help", |ui| {
            let text = if self.hints == 0 { "Give me a hint" } else { "Another hint" };
            if has_more && Button::new(text).small().show(ui).clicked() {
                self.hints += 1;
                cx.redraw();
            }
            if self.hints > 0 && Button::new("Find it for me").small().show(ui).clicked() {
                self.is_told = true;
                cx.redraw();
            }
        });
        bring_end_into_view(ui, "hint", (self.hints > 0).then_some(self.hints), top);
    }
}
