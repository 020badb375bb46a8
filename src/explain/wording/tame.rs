//! Words for sums of tame parts, when the last move loses.

use itertools::Itertools;

use super::{conclusion, each_part};
use crate::analysis::{Cell, Principle, TameParts, Why, adds_up};
use crate::draw::SizeTable;
use crate::explain::Step;
use crate::figure::{Rich, Tag, rich, words};
use crate::game::{Genus, Position};
use crate::solve::Tameness;

pub(super) fn genera(position: &Position, genera: &[Genus], kinds: &[TameParts]) -> Step {
    let (noun, parts) = (position.noun(), position.parts());
    let mut step = Step::default()
        .text(Rich::stressed(
            "Find each value as if the last move won: the mex of the options' values. Then do it \
             again, but start with 1 where there is no move, and write that number raised. The \
             pair is called the *genus*.",
        ))
        .text(Rich::stressed(&format!(
            "Nim piles have 0¹, 1⁰, 2², 3³ and so on. The first two are *fickle*, and the others, \
             with equal numbers, are *firm*. A {noun} is *tame* if it, and all that it can turn \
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
        step = step.text(rich![title, reason]);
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

pub(super) fn rule(position: &Position, genera: &[Genus]) -> Step {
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
    Step::default()
        .text(format!(
            "A firm {noun} plays like a Nim pile above 1, and a fickle one like a pile of 0 or 1. \
             So tame {noun}s follow the rule of misère Nim:"
        ))
        .items([
            format!("While some {noun} is firm, P means that the values have a nim-sum of 0.")
                .into(),
            "Once all are fickle, P means that an odd number of them are 1⁰.".into(),
        ])
        .text(here)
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

pub(super) fn verdict(position: &Position, genera: &[Genus]) -> Step {
    let step = match adds_up(position) {
        true => Step::default(),
        false => Step::default().text(
            "The raised number is 1 where there is no move, and otherwise it is 0 just when no move \
             leaves a 0. So it is 0 at the P-positions, and nowhere else.",
        ),
    };
    let outcome = genera.iter().copied().sum::<Genus>().outcome();
    step.text(rich![reason(position, genera), ", so ", conclusion(outcome)]).marking([Tag::Sum])
}

pub(super) fn sums(step: Step) -> Step {
    step.text(
        "Say that a sum has the nim-sum of its parts' values, and is fickle just when they all are. We \
         check that its raised number is then the mex of its options', working back from the end.",
    )
    .text(
        "If all parts are fickle, a move in one changes its value. It leaves a fickle sum of the other \
         kind, or a firm one worth 2 or more, since an option worth 0 or 1 of a fickle part is fickle. \
         Some move does the first, unless the value is 0 and there is no move. So 0¹ and 1⁰ swap.",
    )
    .text(
        "If two parts are firm, every option is firm, so the two mexes are the same. If just one is, a move \
         in it leaves the raised number of its option ⊕ the other values. Its own two mexes agree, so the \
         usual argument for nim-sums gives the same number for both.",
    )
}

pub(super) fn pairing(step: Step) -> Step {
    step.text(
        "Let k be the smallest take. Ferguson showed that pile n has value 0 just when pile n + k has \
         value 1. So a pile of value 0 that has a move also has a move to value 1: taking k leaves a pile \
         that is not 0, which has a move to some 0, and the same take from n leaves that 0 plus k.",
    )
    .text(
        "Now work up from 0, swapping 0 and 1 in every value. A pile of value 0 or 1 reaches just the \
         other of the two, and a larger value reaches both. So the swapped numbers are still mexes, with 1 \
         where there is no move. They are the raised numbers.",
    )
}
