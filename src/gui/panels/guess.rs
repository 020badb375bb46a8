//! Testing a guess at the P-positions, typed as a condition or marked by hand.

use std::collections::BTreeSet;
use std::sync::Arc;

use eframe::egui::{Context, Id, Rect, Ui};

use crate::analysis::Axis;
use crate::draw::mark_table;
use crate::explain::Block;
use crate::figure::{Ink, Rich, Tag, rich};
use crate::game::{Outcome, Position};
use crate::gui::context::ViewContext;
use crate::gui::engine::Awaited;
use crate::gui::panels::Placement;
use crate::gui::panels::note::note;
use crate::gui::panels::panel::Panel;
use crate::gui::theme::{BODY, LABEL};
use crate::gui::widgets::{
    Button, Field, Look, Needs, Prose, across, column, fill, line, needs, placeholder, show_figure,
    split, to_size,
};
use crate::teach::{Arena, Guess, Refutation, Trial, TrialOf, parse_guess, parse_worded_guess};
use crate::view::{GuessSettings, View};

const RESULT: &str = "Result";
const VOCABULARY: &str = "A rule may use + − * % ^ xor, / (which rounds down), abs, gcd, “and”, “or”, \
    “not”, “is odd”, “is a prime”, “is a power of 2” and “in {0, 2}”.";

fn field_id() -> Id {
    Id::unique("guess")
}

#[derive(Default)]
pub(crate) struct GuessView {
    guess: Option<Guess>,
    /// The typed guess that marks have taken the place of.
    put_aside: Option<Guess>,
    arena: Option<Arena>,
    /// Whether the guess has been put to the test since it last changed.
    is_tested: bool,
    /// Whether positions with a 0 in them are left out, as many games' rules mean them to be.
    skips_zero: bool,
    trial: Option<Arc<Trial>>,
}

impl GuessView {
    pub(crate) fn focus(ctx: &Context) {
        Field::focus(ctx, field_id());
    }

    /// Marks are on one or two numbers, as the plot is.
    fn arena_for(&self, position: &Position) -> Option<Arena> {
        let mut arena = match &self.guess {
            Some(Guess::Condition(condition)) => {
                Arena::round(position, condition.variables().len())
            }
            _ if Axis::all(position).len() == 1 => Arena::round(position, 1),
            _ => Arena::round(position, 2).or(Arena::round(position, 1)),
        }?;
        arena.least = arena.least.max(self.skips_zero.into());
        Some(arena)
    }

    /// The controls and the arena. Returns that with what a test has found so far, if there is one.
    fn test(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext<'_>,
    ) -> Option<(Arena, Option<Awaited<Arc<Trial>>>)> {
        ui.spacing_mut().item_spacing.y = 6.0;
        split(ui, "controls", 150.0, |start, end| self.controls(start, end, cx.position));
        let rules = cx.position.parts().first().map(|part| &part.rules);
        self.skips_zero &= self.arena.as_ref().map(Arena::rules) == rules;
        let arena = self.arena_for(cx.position);
        if self.arena != arena {
            let fits = |marked: &BTreeSet<Vec<u64>>| {
                arena.as_ref().is_some_and(|arena| {
                    marked.iter().all(|numbers| numbers.len() == arena.letters())
                })
            };
            self.guess.take_if(|guess| matches!(guess, Guess::Marked(marked) if !fits(marked)));
            (self.arena, self.trial) = (arena.clone(), None);
        }
        let arena = arena?;
        let guess = self.guess.clone().filter(|_| self.is_tested);
        let reply = guess.map(|guess| cx.ask(TrialOf(guess, arena.clone())));
        self.trial = reply.clone().and_then(Result::ok);
        let faulty = self.refutation().and_then(|it| arena.numbers_of(&it.counterexample));
        let has_zero = faulty.is_some_and(|numbers| numbers.contains(&0));
        split(ui, "legend", 0.0, |start, end| {
            cx.say(start, Prose::caption(arena.legend()));
            let back = Button::new("Back to my typed guess").small();
            if self.put_aside.is_some() && self.typed().is_empty() && back.show(end).clicked() {
                let typed = self.put_aside.take();
                self.change(typed);
                end.request_repaint();
            }
            let skip = Button::new("Leave out 0").small().look(Look::Switch(self.skips_zero));
            if (has_zero || self.skips_zero) && skip.show(end).clicked() {
                self.skips_zero ^= true;
                end.request_repaint();
            }
        });
        Some((arena, reply))
    }

    /// A field and a verdict, for under a plot.
    pub(super) fn show_briefly(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        if Arena::round(cx.position, 1).is_none() {
            return;
        }
        Prose::heading("Your guess", BODY).show(ui);
        match self.test(ui, cx) {
            None => {
                Prose::caption("That is more letters than this game has numbers.").show(ui);
            }
            Some((_, None)) => {}
            Some((_, Some(Err(waiting)))) => cx.pending(ui, "whether the guess holds", &waiting),
            Some((arena, Some(Ok(trial)))) => {
                let mut said = trial.in_words(&arena).into_iter().take(2).collect::<Vec<_>>();
                let wash = if trial.refutation.is_some() { Ink::NWash } else { Ink::PWash };
                if trial.refutation.is_none() {
                    said = vec![rich![said.remove(0), " That is a test, not a proof."]];
                }
                let blocks: Vec<Block> = said.into_iter().map(Block::Text).collect();
                note(ui, wash, |ui| cx.paragraphs(ui, &blocks, LABEL));
            }
        }
    }

    /// The guess, if it is one that was typed.
    pub(crate) fn typed(&self) -> String {
        if let Some(Guess::Condition(condition)) = &self.guess {
            condition.to_string()
        } else {
            String::new()
        }
    }

    pub(crate) fn trial(&self) -> Option<&Trial> {
        self.trial.as_deref()
    }

    pub(super) fn refutation(&self) -> Option<&Refutation> {
        self.trial()?.refutation.as_ref()
    }

    /// The position for the plot to centre on.
    pub(super) fn subject(&self, position: &Position) -> Option<Position> {
        let arena = self.arena.as_ref().filter(|arena| !arena.is_of_heads())?;
        let own =
            Axis::all(position).into_iter().map(|axis| axis.get(position).min(31)).chain([0; 3]);
        let here = || arena.position_at(&own.take(arena.letters()).collect::<Vec<_>>());
        self.refutation().map(|refutation| refutation.counterexample.clone()).or_else(here)
    }

    pub(super) fn calls_p(&self, position: &Position) -> bool {
        self.arena
            .as_ref()
            .and_then(|arena| arena.numbers_of(position))
            .is_some_and(|numbers| self.marks(&numbers))
    }

    fn marks(&self, numbers: &[u64]) -> bool {
        self.guess.as_ref().is_some_and(|guess| guess.says(numbers) == Ok(Outcome::P))
    }

    pub(super) fn toggle(&mut self, ui: &Ui, position: &Position) {
        let Some(mut numbers) = self.arena.as_ref().and_then(|arena| arena.numbers_of(position))
        else {
            return;
        };
        let mut marked = BTreeSet::new();
        match self.guess.take() {
            Some(Guess::Marked(so_far)) => marked = so_far,
            Some(typed) => self.put_aside = Some(typed),
            None => {}
        }
        numbers.truncate(2);
        if !marked.remove(&numbers) {
            marked.insert(numbers);
        }
        self.change((!marked.is_empty()).then_some(Guess::Marked(marked)));
        ui.request_repaint();
    }

    fn change(&mut self, guess: Option<Guess>) {
        (self.guess, self.is_tested, self.trial) = (guess, false, None);
    }

    fn invitation(&self) -> Vec<Rich> {
        match &self.guess {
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
            Some(Guess::Values(formula)) => {
                vec![format!("The value is {}.", formula.in_words()).into()]
            }
            Some(Guess::Condition(condition)) => vec![
                format!("The guess: a position is P exactly when {}.", condition.in_words()).into(),
                "Press Test to look for a counterexample.".into(),
            ],
        }
    }

    fn controls(&mut self, start: &mut Ui, end: &mut Ui, position: &Position) {
        let letters = match Axis::all(position).len() {
            0 => 2,
            axes => axes.min(3),
        };
        let hint = ["n % 2 = 0", "a = 2b", "a + b = c"][letters - 1];
        let parse = |text: &str| {
            if text.trim().is_empty() {
                Ok(None)
            } else {
                parse_worded_guess(text, letters).map(Some)
            }
        };
        let typed = line(start, "guess", |ui| {
            Prose::caption("P when").show(ui);
            Field::new(field_id(), "Your guess", self.typed()).hint(hint).show(ui, None, parse)
        });
        if let Some(condition) = typed.value {
            self.change(condition.map(Guess::Condition));
        }
        let is_ready = self.guess.is_some() && !typed.is_faulty;
        // A refuted guess is followed by another, and a faulty one is mended.
        match (typed.is_entered, is_ready) {
            (true, true) => Self::focus(start),
            (true, false) => typed.response.request_focus(),
            (false, _) => {}
        }
        let button = Button::new("Test")
            .named("Test the guess")
            .look(Look::Primary)
            .enabled(is_ready && !self.is_tested);
        if (button.show(end).clicked() || typed.is_entered) && is_ready {
            self.is_tested = true;
        }
        if Button::new("Clear")
            .named("Clear the guess")
            .padding(7.0)
            .enabled(self.guess.is_some())
            .show(end)
            .clicked()
        {
            self.change(None);
        }
    }

    fn table(&mut self, ui: &Ui, rect: Rect, arena: &Arena) {
        let faulty =
            self.refutation().and_then(|refutation| arena.numbers_of(&refutation.counterexample));
        let is_marked = |numbers: &[u64]| {
            let is_covered = numbers.iter().all(|&number| number >= arena.least);
            (is_covered && arena.position_at(numbers).is_some()).then(|| self.marks(numbers))
        };
        let figure =
            mark_table(arena.letters() == 2, to_size(rect.size()), is_marked, faulty.as_deref());
        if let Some(Tag::Square(numbers)) =
            show_figure(ui, "Table of your guess", rect.min, &figure, |_| false).chosen
            && let Some(position) = arena.position_at(&numbers)
        {
            self.toggle(ui, &position);
        }
    }
}

impl Panel for GuessView {
    fn view(&self) -> View {
        let marked = if let Some(Guess::Marked(marked)) = &self.guess {
            marked.clone()
        } else {
            BTreeSet::new()
        };
        View::Guess(GuessSettings { guess: self.typed(), marked, ..GuessSettings::default() })
    }

    fn set(&mut self, view: &View, _: &Position) {
        let View::Guess(settings) = view else { return };
        let marked = (!settings.marked.is_empty()).then(|| Guess::Marked(settings.marked.clone()));
        self.change(parse_guess(&settings.guess).ok().map(Guess::Condition).or(marked));
        // So that the marks are held against the position afresh.
        self.arena = None;
    }

    fn show(&mut self, ui: &mut Ui, _: Placement, cx: &mut ViewContext<'_>) {
        let Some((arena, reply)) = self.test(ui, cx) else {
            let why = "A guess is about piles, heads or a board's numbers. This position has too few of them.";
            return placeholder(ui, why);
        };
        let mut body = fill(ui, Needs::new(140.0, needs(ui, RESULT).wanted.max(220.0)));
        if arena.letters() < 3 {
            let width =
                (body.width() * 0.42).min(if arena.letters() == 1 { 440.0 } else { body.height() });
            let [table, rest] = across(body, [width, body.width() - width - 12.0], 12.0);
            self.table(ui, table, &arena);
            body = rest;
        }
        let paragraphs = match reply {
            Some(Ok(trial)) => trial.in_words(&arena),
            Some(Err(waiting)) => {
                return cx.pending_at(ui, "whether the guess holds", body, &waiting);
            }
            None => self.invitation(),
        };
        let blocks: Vec<Block> = paragraphs.into_iter().map(Block::Text).collect();
        column(ui, RESULT, body, |ui| cx.paragraphs(ui, &blocks, LABEL));
    }
}
