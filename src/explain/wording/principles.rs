//! The rules, and the arguments that hold for every position.
//!
//! None leans on itself. `ZeroLoses` rests on `ValueChanges` and `LeftmostColumn`, which use only
//! what a mex is; `OneAtATime` and `SmallestMissing` look ahead to `ZeroLoses`, which a later step gives.

use itertools::Itertools;

use super::{cycles, quotient, tame};
use crate::analysis::{Principle, Why};
use crate::explain::Slide;
use crate::figure::{Ink, Rich, Tag, rich, words};
use crate::game::{Position, Rules};

const RULES_SHOWN: usize = 6;

/// A line for each game in a sum: "Piles 1 and 3: take 1, 3 or 4."
pub(crate) fn rules_by_part(position: &Position) -> impl Iterator<Item = Rich> {
    position.rules().map(|rules: &Rules| {
        let parts = position.parts().iter().positions(|part| part.rules == *rules).collect_vec();
        let noun = if rules.is_pile() { "Pile" } else { "Part" };
        let plural = words::one_or_many(parts.len(), " ", "s ");
        rich![noun, plural, part_numbers(&parts), ": ", words::uncapitalised(&rules.for_one_pile())]
    })
}

/// "1 to 8, 10 and 11".
fn part_numbers(parts: &[usize]) -> Rich {
    let number = |part: usize| Rich::link(part + 1, Tag::Part(part));
    let mut items = Vec::new();
    for run in parts.chunk_by(|part, next| part + 1 == *next) {
        match *run {
            [first, _, _, .., last] => items.push(rich![number(first), " to ", number(last)]),
            _ => items.extend(run.iter().copied().map(number)),
        }
    }
    words::list(items, "and")
}

pub(super) fn rules(position: &Position, has_cycles: bool) -> Slide {
    let noun = position.noun();
    let kinds = position.parts().iter().map(|part| &part.rules).unique().collect_vec();
    let step = Slide::default();
    let step = match kinds[..] {
        [] => step.here(
            "Two players take turns to take counters from piles. Here there are no piles yet.",
        ),
        [rules] => step.here(rich![
            "Two players take turns. On your turn: ",
            Rich::strong(words::uncapitalised(&rules.in_words()))
        ]),
        _ => step
            .here(format!(
                "Two players take turns. A move is made in one {noun}, by that {noun}'s own rule:"
            ))
            .items(rules_by_part(position).take(RULES_SHOWN))
            .items((kinds.len() > RULES_SHOWN).then(|| "…".into())),
    };
    let ending = if position.is_misere() {
        rich![Rich::strong("loses"), ", which is called misère play"]
    } else {
        "wins".into()
    };
    step.here(rich![
        "Whoever makes the last move ",
        ending,
        match has_cycles {
            true => ". The moves can go round in a cycle, so with best play a position is one of three kinds:",
            false => ". With best play, a position is one of two kinds:",
        }
    ])
    .items([
        rich![
            Rich::inked("N-position", Ink::N),
            ": the next player wins, the one whose move it is"
        ],
        rich![Rich::inked("P-position", Ink::P), ": the previous player wins"],
    ])
    .items(has_cycles.then(|| rich![Rich::inked("Draw", Ink::D), ": neither can force a win, so play never ends"]))
    .here("Let's find out which this one is.")
    .whys((!has_cycles).then_some(Why::Principle(Principle::SomeoneWins)))
}

impl Principle {
    pub(in crate::explain) fn question(self) -> &'static str {
        match self {
            Self::SomeoneWins => "Why must it be P or N?",
            Self::OneAtATime => "Why is that enough?",
            Self::SmallestMissing => "Why the smallest missing?",
            Self::OneWayToBundle => "Why does that always work?",
            Self::NoCarrying => "Why no carrying?",
            Self::ZeroLoses | Self::ValueZeroLoses => "Why does 0 decide it?",
            Self::NimSum => "What is ⊕?",
            Self::LeftmostColumn => "Why the leftmost odd column?",
            Self::ValueChanges => "Why must the row change?",
            Self::AddingP => "Why does that change nothing?",
            Self::MisereNim | Self::TameSums | Self::GeneralSums => "Why does the rule work?",
            Self::Pairing => "Why is a subtraction game tame?",
            Self::Quotient => "How is that known?",
            Self::LeftOver => "Why is the rest drawn?",
        }
    }

    pub(super) fn step(self, position: &Position) -> Slide {
        let noun = position.noun();
        let step = Slide::default();
        let because =
            |principles: &[Self]| principles.iter().copied().map(Why::Principle).collect_vec();
        match self {
            Self::TameSums => tame::sums(step),
            Self::Pairing => tame::pairing(step),
            Self::Quotient => quotient::checked(step),
            Self::LeftOver => cycles::left_over(step),
            Self::GeneralSums => cycles::sums(step),
            Self::SomeoneWins => step
                .here("Play cannot go on for ever, so we can work backwards from the end.")
                .here(format!(
                    "A position with no move is {}: the previous player made the last move.",
                    position.ending().at_the_end()))
                .here("Any other position is N if some move leads to a P, since you can make \
                     that move. It is P if every move leads to an N. That labels them all."),
            Self::OneAtATime => step
                .here(format!("We will see that the values alone say who wins. The argument uses just \
                     two facts about each {noun}, both true of any mex:"))
                .items(["it can move to every smaller value".into(), "it cannot move and keep its value".into()])
                .here("Those are also what makes a Nim pile work. This is the Sprague-Grundy theorem."),
            Self::SmallestMissing => step
                .here("A Nim pile can move to every smaller size, but never to its own. So \
                     its size is the smallest number that its moves miss.")
                .here(format!("Any {noun} whose moves first miss the value m is like that: it can \
                     reach every value below m, but not m."))
                .here("It may also reach values above m. That is no help, because from there \
                     the other player can move straight back to a value of m."),
            Self::OneWayToBundle => step
                .here("Take the largest bundle that fits. What is left is smaller than that \
                     bundle, or one twice the size would have fitted. Repeat until nothing is \
                     left.")
                .here("There is no other way: all the smaller bundles together fall 1 short \
                     of the one you took, so you cannot do without it."),
            Self::NoCarrying if position.is_misere() => step
                .here("The rule needs to know only whether each column is odd or even. A \
                     carry would mix up the columns."),
            Self::NoCarrying => step
                .here("Two equal Nim piles are worth nothing together. Whatever one player \
                     takes from one, the other copies in the other, and so moves last.")
                .here("Carrying would treat them as one pile of twice the size. That is a \
                     different game: its first player takes it all and wins."),
            Self::ZeroLoses => step
                .here("Two facts do all the work:")
                .items(["from nim-sum 0, every move leaves one that is not 0".into(),
                    "from any other nim-sum, some move leaves 0".into()])
                .here("So whoever leaves 0 always has an answer that leaves 0 again. That \
                     player is never stuck, and play must end, so the other player is the one \
                     who runs out of moves.")
                .whys(because(&[Self::ValueChanges, Self::LeftmostColumn])),
            Self::LeftmostColumn => step
                .here("That column has an odd number of 1s, so some row has a 1 in it. Flip \
                     that row's bit in every odd column, and all the columns become even.")
                .here("The biggest bundle that changes goes from 1 to 0, and it outweighs all \
                     smaller bundles together. So the value goes down, and every smaller value \
                     is within one move."),
            Self::ValueZeroLoses => step
                .here("A value is the smallest number that no move leaves. So from value 0 no \
                     move leaves 0, and from any other value some move does.")
                .here("Whoever leaves 0 therefore always has an answer that leaves 0 again. \
                     That player is never stuck, and play must end, so the other player runs \
                     out of moves."),
            Self::NimSum => step
                .here("It is the nim-sum. Break each number into different powers of two, \
                     cancel equal ones in pairs, and add up what is left.")
                .here("That is the value of several games side by side, because a game of \
                     value n plays just like a Nim pile of n.")
                .whys(because(&[Self::NoCarrying])),
            Self::AddingP => step
                .here("Play the winning way in the one part. Whenever the other player moves \
                     in the rest, answer there: it is a P-position, so there is always an \
                     answer that makes it P again.")
                .here("You are never stuck in either, and play must end, so you move last."),
            Self::MisereNim => step
                .here("With only single counters, each move takes one, so an odd number loses.")
                .here("With exactly one larger pile, the nim-sum is not 0: no other pile has \
                     its highest bit. And the player to move wins, by cutting that pile to 0 or \
                     1 to leave an odd number of singles.")
                .here("With two or more larger piles, one move cannot get rid of them all. So \
                     it leads to a position where the nim-sum still decides. As in ordinary \
                     Nim, every move from nim-sum 0 spoils it, and from any other some move \
                     restores it.")
                .whys(because(&[Self::ValueChanges, Self::LeftmostColumn])),
            Self::ValueChanges if position.is_nim() => step
                .here("A move makes one pile smaller. Different numbers have different bits, \
                     so at least one bit in its row flips.")
                .here("No other row changes, so that bit's column goes from even to odd."),
            Self::ValueChanges => step
                .here(format!("A {noun}'s value is a number that none of its moves can leave. So a \
                     move always changes the value, and at least one bit in its row flips."))
                .here("No other row changes, so that bit's column goes from even to odd."),
        }
    }
}
