//! Words for misère quotients.

use super::{PARTS_SHOWN, conclusion, each_part};
use crate::analysis::{Cell, Exception, Principle, Why};
use crate::draw::SizeTable;
use crate::explain::Slide;
use crate::figure::{Ink, Rich, Tag, rich, words};
use crate::game::{Nimber, Position};
use crate::solve::{Class, ClassName, ClassSum, Quotient};

/// The last pile of a step's table, and the most classes and relations that it lists.
const LAST_SHOWN: u64 = 19;
const LISTED: usize = 40;

pub(super) fn wild(exception: Option<&Exception>) -> Slide {
    let step = Slide::default().here(Rich::stressed(
        "Some games still play like Nim when the last move loses. This one is *wild*: its values no \
         longer say who wins.",
    ));
    let step = match exception {
        Some(Exception { piles, values, outcome }) => {
            let sizes = words::list(piles.parts().iter().map(|pile| pile.state.size()), "and");
            let (count, sum) = (values.len(), values.iter().copied().sum::<Nimber>());
            let values = words::list(values.iter().copied(), "and");
            let worth = match count {
                1 => rich!["A pile of ", sizes, " has the value ", values, "."],
                _ => rich![
                    "Piles of ",
                    sizes,
                    " have the values ",
                    values,
                    format!(", with nim-sum {sum}.")
                ],
            };
            step.here(rich![
                worth,
                words::one_or_many(
                    count,
                    " A Nim pile of that size is ",
                    " Nim piles of those sizes are "
                ),
                outcome.other().letter(),
                " when the last move loses. But working back from the end shows that ",
                words::one_or_many(count, "this pile is ", "these piles are "),
                outcome.letter(),
                "."
            ])
        }
        None => step,
    };
    step.here("So each pile needs a label that says more than its value does.")
}

/// How many classes there are, and how far that holds.
pub(crate) fn quotient_sentence(quotient: &Quotient) -> String {
    let (order, last) = (quotient.monoid.order(), quotient.checked_to());
    let classes = format!("{order} {}", words::one_or_many(order, "class", "classes"));
    match quotient.period {
        Some(period) => format!(
            "The whole game has {classes}. Piles up to {last} prove that from pile {} on they repeat every {}.",
            period.preperiod, period.period
        ),
        None => format!(
            "Among piles up to {last} there {} {classes}. Larger piles may tell more sums apart.",
            words::one_or_many(order, "is", "are")
        ),
    }
}

pub(crate) fn class_table(quotient: &Quotient, last: u64, chosen: Vec<u64>) -> SizeTable {
    let cell =
        |class: Class| Cell::Class(quotient.monoid.name(class), quotient.monoid.outcome(class));
    let cells =
        (0..=last.min(quotient.checked_to())).map(|size| cell(quotient.class(size))).collect();
    SizeTable { cells, chosen, period: None }
}

pub(super) fn classes(position: &Position, sum: &ClassSum) -> Slide {
    let sizes: Vec<u64> = position.parts().iter().map(|pile| pile.state.size()).collect();
    let said = |part: usize| {
        let like = sum
            .quotient
            .period
            .map(|period| period.reduce(sizes[part]))
            .filter(|&like| like != sizes[part]);
        let like = like.map_or(String::new(), |like| format!(", like a pile of {like}"));
        rich![
            format!(", of {}, has class ", sizes[part]),
            Rich::strong(sum.name(sum.classes[part])),
            like
        ]
    };
    Slide::default()
        .here(Rich::stressed(
            "Put two sums of piles in one *class* if no further piles can tell them apart: whatever you \
             add to both, the same player wins. The classes are the game's *misère quotient*.",
        ))
        .here(quotient_sentence(&sum.quotient) + " They are named by letters, and 1 is the class of no piles.")
        .table(class_table(&sum.quotient, LAST_SHOWN, sizes.clone()))
        .items(each_part(position, said))
        .whys([Why::Principle(Principle::Quotient)])
}

/// "a · b · ab = b²".
pub(super) fn equation(sum: &ClassSum) -> Rich {
    let factors = sum
        .classes
        .iter()
        .enumerate()
        .map(|(part, &class)| Rich::from(sum.name(class).to_string()).tagged(Tag::Part(part)));
    let product = Rich::inked(sum.name(sum.product()), sum.outcome().ink());
    match sum.classes.len() {
        2..=PARTS_SHOWN => rich![Rich::join(factors, " · "), " = ", product],
        _ => product,
    }
}

pub(super) fn product(sum: &ClassSum) -> Slide {
    let monoid = &sum.quotient.monoid;
    let name = |class: Class| match class == sum.product() {
        true => Rich::inked(sum.name(class), Ink::P),
        false => sum.name(class).to_string().into(),
    };
    let among =
        if sum.outcome().is_p() { "Ours is one of them, so " } else { "Ours is none of them, so " };
    Slide::default()
        .here(Rich::stressed(
            "The class of a sum depends only on the classes of its piles. It is called their *product*, \
             and takes the place of the nim-sum.",
        ))
        .formula(equation(sum))
        .here(rich![
            "The classes that are P: ",
            words::list(words::abridged(monoid.p_classes().map(name), LISTED, "other"), "and"),
            "."
        ])
        .here(rich![among, conclusion(sum.outcome())])
        .whys([Why::Relations])
}

/// "a² = 1, b³ = b", with no break inside a relation.
pub(crate) fn relation_lines(relations: &[(ClassName, ClassName)], most: usize) -> Rich {
    let lines =
        relations.iter().map(|(product, name)| words::unbroken(&format!("{product} = {name}")));
    Rich::join(words::abridged(lines, most, "other"), ",  ")
}

pub(super) fn relations(relations: &[(ClassName, ClassName)]) -> Slide {
    Slide::default()
        .here(
            "Multiply the letters as in algebra, in any order. Then replace the left side of a rule \
             by its right side, until none fits:",
        )
        .here(relation_lines(relations, LISTED))
}

pub(super) fn checked(step: Slide) -> Slide {
    step.here(
        "There are endlessly many sums. Plambeck and Siegel showed that, if there are only finitely \
         many classes, a finite check can cover them all. It also proves a period that has lasted \
         long enough. We quote their result. The check makes sure of three things:",
    )
    .items([
        "a sum with no move is in an N class".into(),
        "no move leads from a P class to a P class".into(),
        "every other sum in an N class has a move to a P class".into(),
    ])
    .here(
        "Only the true P-positions have all three properties. ",
    )
}
