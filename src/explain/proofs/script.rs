//! What a proof is written with: a way to add slides and take choices, and phrases that recur.

use crate::draw::BitGrid;
use crate::explain::wording::change;
use crate::explain::{Choice, Choices, Fact, Others, Prompt, Slide};
use crate::figure::{Ink, Rich, Tag, rich, words};
use crate::game::{Move, Nimber, Outcome, Part, Position, State};
pub(super) use crate::rules::piles;
use crate::solve::{Solved, Solver};

pub(super) struct Script<'a> {
    choices: &'a Choices,
    slides: Vec<Slide>,
    part: usize,
    pub(super) solver: &'a mut Solver,
}

impl<'a> Script<'a> {
    pub(super) fn new(choices: &'a Choices, solver: &'a mut Solver) -> Self {
        Self { choices, slides: Vec::new(), part: 0, solver }
    }

    pub(super) fn finish(self) -> Vec<Slide> {
        self.slides
    }

    /// Goes on to the next part of the outline.
    pub(super) fn next_part(&mut self) {
        self.part += 1;
    }

    pub(super) fn show(&mut self, slide: Slide) {
        self.slides.push(Slide { part: self.part, ..slide });
    }

    /// What has been chosen on the next slide, for one whose own words depend on it.
    pub(super) fn coming_choice(&self) -> Option<&'a Choice> {
        self.choices.get(&self.slides.len())
    }

    /// Shows a slide with a choice. Returns what was chosen, or `None` for the default.
    pub(super) fn ask(&mut self, slide: Slide, ask: Prompt) -> Option<Choice> {
        let chosen = self
            .choices
            .get(&self.slides.len())
            .filter(|choice| ask.admits_untrusted(choice))
            .cloned();
        self.show(Slide { ask: Some(ask), ..slide });
        chosen
    }

    pub(super) fn ask_move(
        &mut self,
        slide: Slide,
        prompt: &str,
        position: &Position,
        default: Move,
    ) -> Move {
        match self.ask(slide, Prompt::new(prompt, Others::Moves(position.clone()))) {
            Some(Choice::Move(mv)) => mv,
            _ => default,
        }
    }

    pub(super) fn value(&mut self, position: &Position) -> Solved<Nimber> {
        Ok(self.solver.values(position)?.into_iter().sum())
    }

    pub(super) fn first_move(&self, position: &Position) -> Solved<Option<Move>> {
        position.moves(&self.solver.budget()).next().transpose()
    }

    pub(super) fn outcome(&mut self, position: &Position) -> Solved<Outcome> {
        Ok(self.solver.judge(position)?.outcome())
    }

    pub(super) fn winning_moves(&mut self, position: &Position) -> Solved<Vec<Move>> {
        Ok(self.solver.solve(position)?.winning_moves)
    }
}

/// The numbers of a position that is one board.
pub(super) fn numbers(position: &Position) -> &State {
    &position.parts()[0].state
}

/// The move that leaves such a board with these numbers.
pub(super) fn move_to(numbers: impl IntoIterator<Item = u64>) -> Move {
    Move { part: 0, leaves: State::from_iter(numbers).alone() }
}

/// The sizes of some Nim piles, as rows to add.
pub(super) fn sizes(position: &Position) -> Vec<Nimber> {
    position.parts().iter().map(|part| Nimber(part.state.size())).collect()
}

pub(super) fn nim_sum(position: &Position) -> Nimber {
    sizes(position).into_iter().sum()
}

pub(super) fn grid(position: &Position) -> BitGrid {
    BitGrid::new(position, &sizes(position))
}

/// A move in Nim that changes several bits: it halves the largest pile.
pub(super) fn halving(position: &Position) -> Option<Move> {
    let (part, size) =
        sizes(position).into_iter().enumerate().rev().max_by_key(|&(_, size)| size)?;
    (size.0 > 0).then(|| Move::to_size(part, size.0 / 2))
}

/// "(3, 5, 7)".
pub(super) fn named(position: &Position) -> String {
    let label = |part: &Part| words::both_ends(&part.rules.label_state(&part.state), 21);
    let states = position.parts().iter().map(label);
    format!("({})", Rich::join(words::shortened(states, 8), ", "))
}

pub(super) fn letter(outcome: Outcome) -> Rich {
    Rich::inked(outcome, outcome.ink())
}

/// "pile 2 from 7 to 4", for a move that the diagram shows.
pub(super) fn moved(position: &Position, mv: &Move) -> Rich {
    Rich::link(change(position, mv), Tag::Part(mv.part))
}

/// "20 ⊕ 17 = 5", with the result in `ink`.
pub(super) fn flipped(part: usize, value: Nimber, by: Nimber, ink: Ink) -> Rich {
    rich![
        Rich::link(value, Tag::Part(part)),
        " ⊕ ",
        Rich::inked(by, Ink::N),
        " = ",
        Rich::inked(value ^ by, ink)
    ]
}

/// That a move is legal, and who wins what it leaves.
pub(super) fn leads_to(position: &Position, mv: &Move, outcome: Outcome) -> [Fact; 2] {
    [Fact::Legal(position.clone(), mv.clone()), Fact::Outcome(position.after(mv), outcome)]
}

/// Goes through the cases of an argument in the order that the class finds them. `round` is given
/// the first case still open. It shows that one or another, and says which.
pub(super) fn each_case<Case: Copy + PartialEq>(
    cases: &[Case],
    mut round: impl FnMut(Case) -> Solved<Case>,
) -> Solved<()> {
    let mut left = cases.to_vec();
    while let Some(&next) = left.first() {
        let shown = round(next)?;
        left.retain(|&case| case != shown);
    }
    Ok(())
}
