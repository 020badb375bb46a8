//! The moves so far, and afterwards the review.

use eframe::egui::{Ui, vec2};
use itertools::Itertools;

use super::{PlayView, Player};
use crate::analysis::{Behind, Question, Secret, Shown};
use crate::figure::{Ink, Rich, rich, words};
use crate::game::Outcome;
use crate::gui::context::ViewContext;
use crate::gui::theme::{CAPTION, HEADING, LABEL};
use crate::gui::widgets::{Button, ListEntry, Prose, badge};
use crate::solve::{Budget, Solved, Solver};
use crate::teach::{Game, Review, Seat};

/// The most moves that are listed. A longer game shows its end, or the stretch round its turning point.
const LISTED: usize = 120;

#[derive(Clone, PartialEq)]
struct ReviewOf(Game);

impl Question for ReviewOf {
    type Answer = Review;

    fn answer(&self, solver: &mut Solver, budget: &Budget) -> Solved<Review> {
        Review::new(&self.0, solver, budget)
    }
}

impl PlayView {
    pub(super) fn record(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let (count, is_over) = (self.game().moves().len(), self.game().winner().is_some());
        if count == 0 {
            return;
        }
        ui.add_space(4.0);
        Prose::new(Rich::strong(if is_over { "Review" } else { "Moves" })).size(HEADING).show(ui);
        let secret = Secret::Outcome(self.game().now().clone());
        let reply = (is_over || self.shows_outcomes)
            .then(|| cx.ask(Behind(secret.clone(), ReviewOf(self.game().clone()))));

        match &reply {
            Some(Err(waiting)) => cx.pending(ui, "the review", waiting),
            Some(Ok(Shown::Open(review))) if is_over => self.verdict(ui, review),
            Some(Ok(Shown::Hidden)) => cx.uncover(ui, "the review", [secret]),
            _ => {}
        }
        let review = reply.and_then(|reply| reply.ok()?.open());
        if review.is_some() {
            Prose::caption("The letter says what each move left. A winning move leaves P.")
                .show(ui);
        }
        let end = review
            .as_ref()
            .and_then(|review| review.turning_point)
            .filter(|_| is_over)
            .map_or(count, |index| count.min(index + LISTED / 2));
        let listed = end.saturating_sub(LISTED)..end;
        ui.spacing_mut().item_spacing.y = 0.0;
        // While play goes on, the latest move is the one that must be in view.
        let order: Vec<usize> = if is_over { listed.collect() } else { listed.rev().collect() };
        for index in order {
            self.line(ui, index, review.as_deref(), is_over);
        }
    }

    /// "Nimlab: take 2 from pile 1, leaving 5".
    pub(super) fn move_in_words(&self, index: usize) -> String {
        let sentence = self.game().after(index).describe(&self.game().moves()[index]).sentence;
        format!("{}: {}", self.player(Seat::after(index)).name(), words::uncapitalised(&sentence))
    }

    fn verdict(&mut self, ui: &mut Ui, review: &Review) {
        let loser = self.player(if self.game().winner() == Some(Seat::First) {
            Seat::Second
        } else {
            Seat::First
        });
        let index =
            self.reviewed.filter(|&index| review.better[index].is_some()).or(review.turning_point);
        let Some((index, (better, why))) =
            index.and_then(|index| Some((index, review.better[index].as_ref()?)))
        else {
            let who = if loser == Player::You { "you" } else { loser.name() };
            return drop(
                Prose::new(format!(
                    "From the start, {who} had no way to win against perfect play. Each of the \
                 winner’s moves left a P-position: one that the player to move loses."
                ))
                .size(LABEL)
                .show(ui),
            );
        };
        let instead = Rich::inked(
            words::uncapitalised(&self.game().after(index).describe(better).sentence),
            Ink::P,
        );
        let lead = if Some(index) == review.turning_point {
            "The game was thrown away"
        } else {
            "A win was let slip"
        };
        Prose::new(rich![
            Rich::inked(format!("{lead} at move {}.", index + 1), Ink::N),
            " It left an N-position: one that the player to move can win. One way to win was to ",
            instead,
            ". ",
            why.as_str()
        ])
        .size(LABEL)
        .show(ui);
        if self.is_person(Seat::after(index))
            && Button::new(format!("Play on from before move {}", index + 1)).show(ui).clicked()
        {
            self.rewind(ui, index);
        }
    }

    fn line(&mut self, ui: &mut Ui, index: usize, review: Option<&Review>, is_over: bool) {
        if index >= self.game().moves().len() {
            return;
        }
        let text = format!("{}. {}", index + 1, self.move_in_words(index));
        let outcome: Option<Outcome> = review.map(|review| review.outcomes[index]);
        let name = outcome
            .map_or(text.clone(), |outcome| format!("{text}. That leaves {}", outcome.position()));
        let left = self.game().after(index + 1);
        let text = match left.parts().iter().map(|part| part.size()).collect::<Option<Vec<_>>>() {
            Some(sizes) if (2..=5).contains(&sizes.len()) => {
                format!("{text} →\u{a0}({})", sizes.iter().join(",\u{a0}"))
            }
            _ => text,
        };
        let is_slip = is_over && review.is_some_and(|review| review.turning_point == Some(index));
        let entry = ListEntry::new(&name, self.reviewed == Some(index));
        let entry = ListEntry {
            is_current: entry.is_current.filter(|_| is_over),
            fill: entry.fill.or(is_slip.then_some(Ink::NWash)),
            margins: [4.0, if outcome.is_some() { 34.0 } else { 4.0 }],
            ..entry
        };
        let (rect, is_chosen) = entry.show(ui, &[Prose::new(text).size(CAPTION)]);
        if is_chosen {
            self.reviewed = Some(index).filter(|_| self.reviewed != Some(index));
            ui.request_repaint();
        }
        if let Some(outcome) = outcome {
            badge(ui, rect.right_center() - vec2(16.0, 0.0), outcome, [outcome.ink(), Ink::Card]);
        }
    }
}
