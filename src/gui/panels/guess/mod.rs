//! The Pattern card: a guess, typed or marked by hand, and then its verdict and its proof.

mod argument;
mod outcome;

use std::collections::BTreeSet;
use std::sync::Arc;

use eframe::egui::{Context, Id, Rect, Ui};

use crate::analysis::{
    Arena, Axis, Guess, Refutation, Trial, TrialOf, parse_formula, parse_worded_guess,
};
use crate::discover::Sought;
use crate::draw::mark_table;
use crate::figure::{Ink, Tag};
use crate::game::{Outcome, Position};
use crate::gui::context::ViewContext;
use crate::gui::engine::Awaited;
use crate::gui::panels::Placement;
use crate::gui::panels::panel::Panel;
use crate::gui::theme::BODY;
use crate::gui::widgets::{
    Button, Field, Look, Needs, Prose, across, column, fill, line, needs, placeholder, segments,
    show_figure, split, to_size,
};
use crate::view::{GuessSettings, View};
use argument::ArgumentView;

const RESULT: &str = "Result";
const TRYING: &str = "whether the guess holds";

fn field_id() -> Id {
    Id::unique("guess")
}

#[derive(Default)]
pub(crate) struct GuessView {
    guess: Option<Guess>,
    /// The typed guess that marks have taken the place of.
    put_aside: Option<Guess>,
    /// The guess at the values while who wins is on show, or the other way round.
    of_the_other_kind: Option<Guess>,
    arena: Option<Arena>,
    /// Whether the guess has been put to the test since it last changed.
    is_tested: bool,
    /// Whether positions with a 0 in them are left out, as many games' rules mean them to be.
    skips_zero: bool,
    /// What the test has found so far.
    reply: Option<Awaited<Arc<Trial>>>,
    is_of_values: bool,
    /// How many hints have been asked for, and whether the pattern itself has.
    hints: usize,
    is_told: bool,
    was_hiding: bool,
    /// Whether it is on Explore, and so may send the user to another screen.
    pub(super) may_lead_away: bool,
    argument: ArgumentView,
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
            Some(Guess::Values(formula)) => Arena::round(position, formula.variables().len()),
            None if self.hints > 0 && Axis::all(position).len() == 3 => Arena::round(position, 3),
            _ if Axis::all(position).len() == 1 => Arena::round(position, 1),
            _ => Arena::round(position, 2).or(Arena::round(position, 1)),
        }?;
        arena.least = arena.least.max(self.skips_zero.into());
        Some(arena)
    }

    /// Under other rules a guess waits to be tested, and one with the wrong letters for a board is put aside.
    fn start_on(&mut self, position: &Position) {
        let letters = self.arena.as_ref().map(Arena::letters);
        let is_unfit = position.has_boards() && letters != Some(Axis::all(position).len().min(3));
        if let Some(typed) =
            self.guess.take_if(|guess| is_unfit && matches!(guess, Guess::Condition(_)))
        {
            self.put_aside = Some(typed);
        }
        (self.is_tested, self.is_told, self.hints, self.skips_zero) = (false, false, 0, false);
    }

    fn sought(&self) -> Sought {
        if self.is_of_values { Sought::Values } else { Sought::Outcomes }
    }

    /// Shows the controls, and has the guess tested if that was asked for. Returns the arena.
    fn test(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) -> Option<Arena> {
        // Hiding the answers takes the verdict away, until the guess is tested again.
        let was_hiding = std::mem::replace(&mut self.was_hiding, cx.is_hiding());
        self.is_tested &= was_hiding || !cx.is_hiding();
        (self.argument.proof, self.argument.failure) = (None, None);
        ui.spacing_mut().item_spacing.y = 6.0;
        split(ui, "controls", 150.0, |start, end| self.controls(start, end, cx.position));
        let rules = cx.position.parts().first().map(|part| &part.rules);
        if self.arena.as_ref().is_some_and(|arena| Some(arena.rules()) != rules) {
            self.start_on(cx.position);
        }
        let arena = self.arena_for(cx.position);
        if self.arena != arena {
            let fits = |marked: &BTreeSet<Vec<u64>>| {
                arena.as_ref().is_some_and(|arena| {
                    marked.iter().all(|numbers| numbers.len() == arena.letters())
                })
            };
            self.guess.take_if(|guess| matches!(guess, Guess::Marked(marked) if !fits(marked)));

            (self.arena, self.reply, self.argument) =
                (arena.clone(), None, ArgumentView::default());
        }
        let arena = arena?;
        let guess = self.guess.clone().filter(|_| self.is_tested);
        self.reply = guess.map(|guess| cx.ask(TrialOf(guess, arena.clone())));
        let faulty = self.refutation().and_then(|it| arena.numbers_of(&it.counterexample));
        let has_zero = faulty.is_some_and(|numbers| numbers.contains(&0));
        split(ui, "legend", 0.0, |start, end| {
            cx.say(start, Prose::caption(arena.legend()));
            let back = Button::new("Back to my typed guess").small();
            if self.put_aside.is_some()
                && !self.is_of_values
                && self.typed().is_empty()
                && back.show(end).clicked()
            {
                let typed = self.put_aside.take();
                self.change(typed);
                end.request_repaint();
            }
            let skip = Button::new("Leave out 0").small().look(Look::Switch(self.skips_zero));
            if (has_zero || self.skips_zero) && skip.show(end).clicked() {
                self.skips_zero ^= true;
                end.request_repaint();
            }
            let mut is_of_values = self.is_of_values;
            if segments(end, &mut is_of_values, &[(false, "Who wins"), (true, "Values")]) {
                let typed = self.guess.take();
                let other = std::mem::replace(&mut self.of_the_other_kind, typed);
                self.change(other);
                (self.is_of_values, self.hints) = (is_of_values, 0);
                end.request_repaint();
            }
        });
        Some(arena)
    }

    /// A field and a verdict, for under a plot.
    pub(super) fn show_briefly(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        if Arena::round(cx.position, 1).is_none() {
            return;
        }
        Prose::heading("Your guess", BODY).show(ui);
        let Some(arena) = self.test(ui, cx) else {
            Prose::caption("That is more letters than this game has numbers.").show(ui);
            return;
        };
        match &self.reply {
            None => {}
            Some(Err(waiting)) => cx.pending(ui, TRYING, waiting),
            Some(Ok(trial)) => {
                let said =
                    trial.briefly(&arena).into_iter().take(if trial.is_proved() { 0 } else { 2 });
                outcome::banner(ui, trial.verdict(), &arena, None);
                outcome::say(ui, said, cx);
            }
        }
    }

    /// The guess, if it is one that was typed.
    pub(crate) fn typed(&self) -> String {
        match &self.guess {
            Some(Guess::Condition(condition)) => condition.to_string(),
            Some(Guess::Values(formula)) => formula.to_string(),
            Some(Guess::Marked(_)) | None => String::new(),
        }
    }

    fn trial(&self) -> Option<&Trial> {
        self.reply.as_ref()?.as_deref().ok().filter(|_| !self.is_told)
    }

    /// Where the guess is wrong, or else the user's strategy.
    pub(super) fn counterexamples(&self) -> impl Iterator<Item = Position> {
        let all = self.trial().into_iter().flat_map(|trial| &trial.counterexamples);
        all.filter_map(|numbers| self.arena.as_ref()?.position_at(numbers))
            .chain(self.argument.failure.clone())
    }

    /// Whether a proof is on show that is about this very position, which the plot may then move.
    pub(super) fn argues_about(&self, position: &Position) -> bool {
        self.argument.proof().is_some_and(|proof| proof.arena.numbers_of(position).is_some())
    }

    pub(super) fn shade(&self, position: &Position) -> Option<Ink> {
        self.argument.shade(position)
    }

    pub(super) fn refutation(&self) -> Option<&Refutation> {
        self.trial()?.refutation.as_ref()
    }

    /// The position for the plot to centre on.
    pub(super) fn subject(&self, position: &Position) -> Option<Position> {
        let arena = self.arena.as_ref().filter(|arena| !arena.is_of_heads())?;
        if self.argues_about(position) {
            return Some(position.clone());
        }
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
        !self.is_told
            && self.guess.as_ref().is_some_and(|guess| guess.says(numbers) == Ok(Outcome::P))
    }

    pub(super) fn toggle(&mut self, ui: &Ui, position: &Position) {
        let arena = self.arena.as_ref().filter(|_| !self.is_of_values);
        let Some(mut numbers) = arena.and_then(|arena| arena.numbers_of(position)) else { return };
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
        (self.guess, self.is_tested, self.is_told, self.reply) = (guess, false, false, None);
    }

    fn controls(&mut self, start: &mut Ui, end: &mut Ui, position: &Position) {
        let letters = match Axis::all(position).len() {
            0 => 2,
            axes => axes.min(3),
        };
        let (lead, hints) = match self.is_of_values {
            true => ("Its value is", ["n % 3", "a xor b", "a xor b xor c"]),
            false => ("P when", ["n % 2 = 0", "a = 2b", "a + b = c"]),
        };
        let parse = |text: &str| match self.sought() {
            _ if text.trim().is_empty() => Ok(None),
            Sought::Outcomes => {
                parse_worded_guess(text, letters).map(|it| Some(Guess::Condition(it)))
            }
            Sought::Values => parse_formula(text).map(|it| Some(Guess::Values(it))),
        };
        let typed = line(start, "guess", |ui| {
            Prose::caption(lead).show(ui);
            Field::new(field_id(), "Your guess", self.typed())
                .hint(hints[letters - 1])
                .show(ui, None, parse)
        });
        if let Some(guess) = typed.value {
            self.change(guess);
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
            .enabled(is_ready && (self.is_told || !self.is_tested));
        if (button.show(end).clicked() || typed.is_entered) && is_ready {
            (self.is_tested, self.is_told) = (true, false);
        }
        if Button::new("Clear")
            .named("Clear the guess")
            .padding(7.0)
            .enabled(self.guess.is_some() || self.is_told)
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
        let guess = self.guess.as_ref().map(Guess::stored).unwrap_or_default();
        View::Guess(GuessSettings { guess, marked, ..GuessSettings::default() })
    }

    fn set(&mut self, view: &View, _: &Position) {
        let View::Guess(settings) = view else { return };
        let marked = (!settings.marked.is_empty()).then(|| Guess::Marked(settings.marked.clone()));
        self.change(Guess::read(&settings.guess).ok().or(marked));
        self.is_of_values = matches!(self.guess, Some(Guess::Values(_)));
        self.of_the_other_kind = None;
        (self.hints, self.skips_zero) = (0, false);
        // So that the marks are held against the position afresh.
        self.arena = None;
    }

    fn show(&mut self, ui: &mut Ui, _: Placement, cx: &mut ViewContext<'_>) {
        let Some(arena) = self.test(ui, cx) else {
            let why = "A guess is about piles, heads or a board's numbers. This position has too few of them.";
            return placeholder(ui, why);
        };
        let mut body = fill(ui, Needs::new(140.0, needs(ui, RESULT).wanted.max(220.0)));
        let is_settled = self.is_told || self.trial().is_some_and(Trial::is_proved);
        if arena.letters() < 3 && !self.is_of_values && !is_settled {
            let width =
                (body.width() * 0.42).min(if arena.letters() == 1 { 440.0 } else { body.height() });
            let [table, rest] = across(body, [width, body.width() - width - 12.0], 12.0);
            self.table(ui, table, &arena);
            body = rest;
        }
        column(ui, RESULT, body, |ui| self.outcome(ui, &arena, cx));
    }
}
