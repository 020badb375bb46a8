//! Words for sums of tame parts, when the last move loses.

use itertools::Itertools;

use super::{conclusion, each_part};
use crate::analysis::{Cell, Principle, TameParts, Why, adds_up};
use crate::draw::SizeTable;
use crate::explain::Slide;
use crate::figure::{Rich, Tag, rich, words};
use crate::game::{Genus, Position};
use crate::solve::Tameness;

pub(super) fn genera(position: &Position, genera: &[Genus], kinds: &[TameParts]) -> Slide {
    let (noun, parts) = (position.noun(), position.parts());
    let mut step = Slide::default()
        .here(Rich::stressed(
            "Find each value as if the last move won: the mex of the options' values. Then do it \
             again, but start with 1 where there is no move, and write that number raised. It is no \
             power. The pair is called the *genus*, and a position is P just when its raised number is 0.",
        ))
        .here(Rich::stressed(&format!(
            "Nim piles have 0¹, 1⁰, 2², 3³ and so on. The first two are called *fickle*. Any genus \
             with two equal numbers, even 0⁰ or 1¹, is *firm*. A {noun} is *tame* if it, and all that it can turn \
             into, is fickle or firm."
        )));
    for TameParts { part, tameness, table } in kinds {
        let reason = match tameness {
            Tameness::Nim => continue,
            Tameness::Subtraction => "Every subtraction game is tame.".into(),
            Tameness::Checked => "Every position within reach was checked, and is tame.".into(),
            Tameness::Period(period) => format!(
                "From pile {} on, the pairs are proved to repeat every {}, so the larger piles are tame too.",
                period.preperiod, period.period
            ),
        };
        let title =
            Rich::strong(format!("{}. ", words::both_ends(&parts[*part].rules.title(), 40)));
        step = step.here(rich![title, reason]);
        if !table.is_empty() {
            let alike = parts.iter().filter(|other| other.rules == parts[*part].rules);
            let chosen = alike.filter_map(|pile| pile.size()).collect();
            step = step.table(SizeTable {
                cells: table.iter().copied().map(Cell::Genus).collect(),
                chosen,
                period: None,
            });
        }
    }
    let said = |part: usize| {
        rich![" is ", Rich::strong(genera[part]), format!(", {}", genera[part].temper())]
    };
    let is_paired = kinds.iter().any(|kind| kind.tameness == Tameness::Subtraction);
    step.items(each_part(position, said))
        .whys(is_paired.then_some(Why::Principle(Principle::Pairing)))
}

pub(super) fn rule(position: &Position, genera: &[Genus]) -> Slide {
    let (noun, firm) =
        (position.noun(), genera.iter().positions(|genus| !genus.is_fickle).collect_vec());
    let here = match firm.len() {
        0 => format!("Here every {noun} is fickle, so we count."),
        count => format!(
            "Here {} {} firm, so we need the nim-sum.",
            words::count(count, noun),
            words::one_or_many(count, "is", "are")
        ),
    };
    Slide::default()
        .here(format!(
            "A firm {noun} plays like a Nim position with a pile above 1, and a fickle one like a pile of 0 or 1. \
             So tame {noun}s follow the rule of misère Nim:"
        ))
        .items([
            format!("While some {noun} is firm, P means that the values have a nim-sum of 0.")
                .into(),
            "Once all are fickle, P means that an odd number of them are 1⁰.".into(),
        ])
        .here(here)
        .marking(firm.into_iter().map(Tag::Part))
        .whys([Why::Principle(Principle::TameSums)])
}

/// "Some pile is firm, and the nim-sum is 3".
pub(super) fn reason(position: &Position, genera: &[Genus]) -> String {
    let (sum, noun) = (genera.iter().copied().sum::<Genus>(), position.noun());
    match (adds_up(position), sum.is_fickle) {
        (false, _) => format!(
            "It is tame, and the raised number of its genus {sum} is {}",
            sum.misere_value()
        ),
        (true, false) => format!("Some {noun} is firm, and the nim-sum is {}", sum.value),
        (true, true) => {
            let parity = if sum.value.0 == 1 { "odd" } else { "even" };
            format!("Every {noun} is fickle, and an {parity} number of them are 1⁰")
        }
    }
}

pub(super) fn verdict(position: &Position, genera: &[Genus]) -> Slide {
    let step = match adds_up(position) {
        true => Slide::default(),
        false => Slide::default().here(
            "The raised number is 1 where there is no move, and otherwise it is 0 just when no move \
             leaves a 0. So it is 0 at the P-positions, and nowhere else.",
        ),
    };
    let outcome = genera.iter().copied().sum::<Genus>().outcome();
    step.here(rich![reason(position, genera), ", so ", conclusion(outcome)]).marking([Tag::Sum])
}

pub(super) fn sums(step: Slide) -> Slide {
    step.here("We claim that a sum is fickle if all its parts are, and firm if not. Its value is the \
        nim-sum, as usual, and it is P when its raised number is 0. Assume the claim for every option.")
    .here("Suppose that all parts are fickle. By the two mexes, neither 0¹ nor 1⁰ has a move to 0⁰ or \
        1¹. So a move swaps 0¹ and 1⁰, or leaves a firm value of 2 or more. A fickle part that can \
        move can make that swap, since one of its mexes is 1. So the sum is fickle.")
    .here("If two or more parts are firm, every option is firm, so the two mexes agree.")
    .here("If just one is, a move elsewhere leaves a firm sum, and a move in it leaves its option's \
        raised number ⊕ the other values. Its value is also the mex of those raised numbers. So the \
        usual argument for nim-sums gives the same number twice.")
}

pub(super) fn pairing(step: Slide) -> Slide {
    step.here(
        "Let k be the smallest take. We quote a result of Ferguson: pile n has value 0 just \
        when pile n + k has value 1.",
    )
    .here(
        "Suppose that pile n has value 0, and can move. Pile n − k is worth more, so some take s \
        leaves a pile n − k − s of value 0. Then n can move to n − s, which has value 1.",
    )
    .here(
        "Now swap 0 and 1 in every value. If a pile of value 0 or 1 has a move, it reaches the \
        other of the two and not its own. A larger value reaches both. So the swapped numbers are \
        still mexes, with 1 where there is no move. They are the raised numbers.",
    )
}
