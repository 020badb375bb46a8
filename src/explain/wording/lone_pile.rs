//! Words for one pile that is labelled from the end.

use itertools::Itertools;

use super::moves::{other_moves, winning};
use crate::analysis::{Cell, LabelCycle, LonePile, Principle, Why};
use crate::draw::SizeTable;
use crate::explain::Slide;
use crate::figure::{Ink, Rich, rich, words};
use crate::game::{Move, Outcome, Part, Position};
use crate::solve::Solution;

/// How many sizes have their labels argued in words, and how many moves a sentence lists.
const ARGUED: usize = 5;
const MOVES_SHOWN: usize = 7;

fn letter(outcome: Outcome) -> Rich {
    Rich::inked(outcome, outcome.ink())
}

fn verdict(outcome: Outcome) -> Rich {
    Rich::inked(format!("{}.", outcome.verdict()), outcome.ink())
}

/// The sizes that one move from `size` leaves.
fn options(position: &Position, size: u64) -> Vec<u64> {
    let moves = Part::pile(&position.parts()[0].rules, size).first_moves(usize::MAX);
    moves.iter().map(|leaves| leaves[0].size()).collect()
}

fn either(sizes: &[u64]) -> Rich {
    words::list(words::abridged(sizes.iter().copied(), MOVES_SHOWN, "other size"), "or")
}

impl LonePile {
    pub(crate) fn table(&self, chosen: impl IntoIterator<Item = u64>) -> SizeTable {
        SizeTable {
            cells: self.outcomes.iter().copied().map(Cell::Outcome).collect(),
            chosen: chosen.into_iter().collect(),
            period: self.cycle.map(|cycle| cycle.period),
        }
    }

    /// Every size that is P, in words that can follow "leave": "a multiple of 4". It is `None`
    /// unless that is proved for all sizes.
    pub(crate) fn pattern(&self) -> Option<String> {
        let LabelCycle { preperiod, period, .. } = self.cycle?;
        let is_p = |size: &u64| self.outcome(*size).is_p();
        let rests = (preperiod..preperiod + period).filter(is_p).map(|size| size % period);
        let rests = rests.sorted().collect_vec();
        let more = |rests: &[u64]| words::list(rests.iter().copied(), "or");
        let lasting = match (period, &rests[..]) {
            (_, []) => None,
            (1, _) => Some("any number".into()),
            (2, [0]) => Some("an even number".into()),
            (2, _) => Some("an odd number".into()),
            (_, [0]) => Some(format!("a multiple of {period}")),
            (_, [0, rest @ ..]) => {
                Some(format!("a multiple of {period}, or {} more than a multiple", more(rest)))
            }
            (_, rests) => Some(format!("{} more than a multiple of {period}", more(rests))),
        };
        let early = (0..preperiod).filter(is_p).collect_vec();
        Some(match (lasting, &early[..]) {
            (Some(lasting), _) if preperiod == 0 => lasting,
            (Some(lasting), []) => format!("{lasting}, from {preperiod} on"),
            (Some(lasting), _) => format!("{}, or from {preperiod} on, {lasting}", more(&early)),
            (None, []) => return None,
            (None, _) => more(&early).to_string(),
        })
    }

    /// Why a size has its label.
    fn reason(&self, position: &Position, size: u64) -> Rich {
        let options = options(position, size);
        let label = rich![Rich::strong(size), " is ", letter(self.outcome(size))];
        let why = match options.iter().find(|&&left| self.outcome(left).is_p()) {
            Some(left) => format!(": you can leave {left}, which is P").into(),
            None if options.is_empty() && position.is_misere() => {
                ": there is no move, so the other player made the last one and lost".into()
            }
            None if options.is_empty() => {
                ": there is no move, so the player to move has lost".into()
            }
            None => {
                let all = ["which is N", "both N", "all N"][options.len().min(3) - 1];
                rich![": you must leave ", either(&options), ", ", all]
            }
        };
        rich![label, why]
    }
}

pub(super) fn backwards(position: &Position, pile: &LonePile) -> Slide {
    // The sizes at which the label changes are those that teach something.
    let changes = |&size: &usize| size == 0 || pile.outcomes[size] != pile.outcomes[size - 1];
    let sizes = (0..pile.outcomes.len()).filter(changes).take(ARGUED);
    Slide::default()
        .here(format!(
            "Start with the empty pile and work up. {}",
            position.ending().labelling_rule()
        ))
        .table(pile.table([]))
        .items(sizes.map(|size| pile.reason(position, size as u64)))
        .whys([Why::Principle(Principle::SomeoneWins)])
}

pub(super) fn repeat(pile: &LonePile) -> Slide {
    let Some(LabelCycle { period, window, checked, .. }) = pile.cycle else {
        return Slide::default();
    };
    let sizes = |first: u64| match window {
        1 => format!("size {first}"),
        2 => format!("sizes {first} and {}", first + 1),
        _ => format!("sizes {first} to {}", first + window - 1),
    };
    let (before, have) = match window {
        1 => ("the one".into(), "has the same label"),
        _ => (format!("the {window}"), "have the same labels"),
    };
    let again = checked + period;
    let named = match pile.pattern() {
        Some(pattern) => {
            rich!["A size is P exactly when it is ", Rich::inked(pattern, Ink::P), "."]
        }
        None => "No size is P.".into(),
    };
    Slide::default().here(named).table(pile.table(again..again + window)).here(format!(
        "Why does that go on for ever? No move takes more than {window}, so each new label follows \
         from {before} before it. The ringed {} {have} as {}. So what comes after is the same as \
         what came after then, again and again.",
        sizes(again),
        sizes(checked)
    ))
}

pub(super) fn who_wins(position: &Position, pile: &LonePile, solution: &Solution) -> Slide {
    let (size, outcome) = (position.parts()[0].state.size(), solution.outcome());
    let label = match pile.cycle.filter(|cycle| cycle.reduce(size) < size && cycle.period > 1) {
        Some(cycle) => {
            let (small, period) = (cycle.reduce(size), cycle.period);
            let turns = (size - small) / period;
            format!("{size} = {turns} × {period} + {small}, so like {small} it is ")
        }
        None => format!("{size} is "),
    };
    let step = Slide::default().here(rich![label, letter(outcome), ". ", verdict(outcome)]);
    let Some(chosen) = solution.winning_moves.first() else {
        let options = options(position, size);
        return step.here(match options.len() {
            0 => "In fact the game is over: there is no move to make.".into(),
            _ => rich![
                "You must leave ",
                either(&options),
                ". Each is N, so the other player can win from it."
            ],
        });
    };
    let step = other_moves(step.here(winning(position, chosen)), position, chosen, solution);
    let plan = match pile.pattern() {
        _ if position.after(chosen).is_over() => "There is then no move left.".into(),
        Some(pattern) => format!("On each later turn, leave a P again: {pattern}."),
        None => "On each later turn, leave a P again.".into(),
    };
    step.here(plan).marking([chosen.tag()])
}

pub(super) fn nim_pile(position: &Position, solution: &Solution) -> Slide {
    let (outcome, size) = (solution.outcome(), position.parts()[0].state.size());
    let why = match (size, position.is_misere()) {
        (0, _) => "The pile is empty, so the other player made the last move.",
        (_, false) => "You may take any number, so take them all. That is the last move.",
        (1, true) => "You must take the one counter, and that is the last move.",
        (_, true) => "Leave one counter, and the other player must make the last move.",
    };
    let mv = solution.winning_moves.first();
    let step = Slide::default().here(why);
    mv.into_iter()
        .fold(step, |step, mv| step.here(winning(position, mv)))
        .here(rich![format!("So this is {}. ", outcome.position()), verdict(outcome)])
        .marking(mv.map(Move::tag))
}
