//! The three steps that prove a pattern, and a strategy of the user's own for the last of them.

use std::sync::Arc;

use eframe::egui::{Id, Ui};

use super::GuessView;
use super::outcome::{say, secret};
use crate::analysis::{
    Arena, Behind, PatternProof, ProofOf, StrategyFate, StrategyOf, parse_move_case,
};
use crate::figure::{Ink, Rich, rich};
use crate::game::Position;
use crate::gui::action::Action;
use crate::gui::commands::Command;
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::panels::note::note;
use crate::gui::theme::BODY;
use crate::gui::widgets::{Button, Field, Icon, Look, Prose, line, split};
use crate::prove::{MoveCase, Obstacle};
use crate::syntax::Condition;

#[derive(Default)]
pub(super) struct ArgumentView {
    /// The answer that is on show.
    pub(super) proof: Option<Arc<Result<PatternProof, Obstacle>>>,
    shows_the_check: bool,
    is_writing: bool,
    /// The user's cases, each as it was typed and as it was read.
    cases: Vec<(String, MoveCase)>,
    /// Where one of them fails.
    pub(super) failure: Option<Position>,
}

fn case_id(index: usize) -> Id {
    Id::unique(("own case", index))
}

fn heading(ui: &mut Ui, number: usize, title: &str) {
    ui.add_space(4.0);
    let number = Rich::inked(format!("{number}  "), Ink::Accent);
    Prose::new(rich![number, Rich::strong(title)]).size(BODY).show(ui);
}

impl ArgumentView {
    pub(super) fn proof(&self) -> Option<&PatternProof> {
        self.proof.as_deref()?.as_ref().ok()
    }

    /// The ink of the case that wins from a position. While the user writes, only what is left has one.
    pub(super) fn shade(&self, position: &Position) -> Option<Ink> {
        let proof = self.proof()?;
        let numbers = proof.arena.numbers_of(position)?;
        if proof.outcome(&numbers).is_p() || (position.is_misere() && position.is_over()) {
            None
        } else if self.is_writing {
            let cases: Vec<MoveCase> = self.cases.iter().map(|it| it.1.clone()).collect();
            MoveCase::first_for(&cases, &numbers).is_none().then_some(Ink::N)
        } else {
            proof.case_at(&numbers).map(Ink::of_case)
        }
    }

    fn steps(&mut self, ui: &mut Ui, proof: &PatternProof, cx: &mut ViewContext<'_>) {
        if self.shows_the_check {
            note(ui, Ink::Control, |ui| say(ui, proof.how_it_was_checked(), cx));
        }
        if !self.is_writing {
            heading(ui, 1, "Play ends");
            say(ui, proof.ending(), cx);
            heading(ui, 2, "No move stays in the pattern");
            say(ui, proof.staying_in_words().concat(), cx);
        }
        heading(ui, 3, "From anywhere else, some move enters it");
        if self.is_writing {
            self.write(ui, &proof.arena, cx);
        } else {
            say(ui, proof.entering_in_words().concat(), cx);
        }
    }

    fn switches(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let switches = [
            ("Write the strategy myself", &mut self.is_writing),
            ("How was this checked?", &mut self.shows_the_check),
        ];
        for (text, is_on) in switches {
            if Button::new(text).small().look(Look::Switch(*is_on)).show(ui).clicked() {
                *is_on ^= true;
                cx.redraw();
            }
        }
    }

    /// A field for each case, and an empty one for the next.
    fn write(&mut self, ui: &mut Ui, arena: &Arena, cx: &mut ViewContext<'_>) {
        let example = ["if …, take …", "if …, move to (…, …)", "if …, take … from a"];
        let parse = |text: &str| match text.trim() {
            "" => Ok(None),
            _ => parse_move_case(text, arena.letters()).map(|case| Some((text.to_string(), case))),
        };
        for index in 0..=self.cases.len() {
            let name = format!("Case {}", index + 1);
            let shown = self.cases.get(index).map(|it| it.0.clone());
            let (mut typed, mut is_removed) = (None, false);
            split(ui, &name, 150.0, |start, end| {
                let field = Field::new(case_id(index), &name, shown.clone().unwrap_or_default());
                let entry = field.hint(example[arena.letters() - 1]).show(start, None, parse);
                if entry.is_entered && !entry.is_faulty && shown.is_some() {
                    Field::focus(start, case_id(index + 1));
                }
                typed = entry.value;
                let remove = Button::icon(Icon::Close, format!("Remove case {}", index + 1));
                is_removed = remove.enabled(shown.is_some()).show(end).clicked();
            });
            let old = index..(index + 1).min(self.cases.len());
            if let Some(new) = typed.or(is_removed.then_some(None)) {
                let is_shorter = new.is_none();
                self.cases.splice(old, new);
                cx.redraw();
                if is_shorter {
                    break;
                }
            }
        }
        let question =
            StrategyOf(arena.clone(), self.cases.iter().map(|it| it.1.clone()).collect());
        let Some(fate) = cx.opened(ui, "whether it wins", Behind(secret(arena), question)) else {
            return;
        };
        let wash = match &*fate {
            StrategyFate::Proved => Ink::PWash,
            StrategyFate::Fails { at, .. } => {
                self.failure = arena.position_at(at);
                Ink::NWash
            }
            StrategyFate::Incomplete(_) | StrategyFate::Untold(_) => Ink::Control,
        };
        note(ui, wash, |ui| say(ui, [fate.in_words(arena)], cx));
    }
}

impl GuessView {
    /// Shows the proof, in the user's own words if there are any. Returns whether it has three steps.
    pub(super) fn argue(
        &mut self,
        ui: &mut Ui,
        arena: &Arena,
        own: Option<Condition>,
        cx: &mut ViewContext<'_>,
    ) -> bool {
        let question = Behind(secret(arena), ProofOf(arena.clone(), own.clone()));
        let Some(answer) = cx.opened(ui, "the proof", question) else { return true };
        let Ok(proof) = &*answer else { return false };
        self.argument.proof = Some(answer.clone());
        line(ui, "uses", |ui| {
            // The slides have Nimlab's strategy, and not the one that is being written.
            let text = if self.argument.is_writing {
                "Present Nimlab's proof"
            } else {
                "Present this proof"
            };
            let present = Button::new(text).small().look(Look::Primary);
            if let Some(position) = self.subject(cx.position).filter(|_| self.may_lead_away)
                && present.show(ui).clicked()
            {
                cx.edit(position.clone(), Cause::Fresh);
                cx.actions.push(Action::ProvePattern(position, own));
                cx.run(Command::Present);
            }
            self.argument.switches(ui, cx);
        });
        self.argument.steps(ui, proof, cx);
        true
    }
}
