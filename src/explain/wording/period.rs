//! Words for periods, and for why they last.

use itertools::Itertools;

use crate::explain::Slide;
use crate::figure::{Ink, Rich, Tag, rich, words};
use crate::game::{Nimber, Repeat};
use crate::solve::{Argument, Pattern, Period};

/// "repeat every 7 from size 0 on".
fn behaviour(Repeat { preperiod, period, saltus }: Repeat) -> String {
    match (period, saltus) {
        (1, 0) => format!("stay the same from size {preperiod} on"),
        (1, _) => format!("go up by {saltus} at each size from {preperiod} on"),
        (_, 0) => format!("repeat every {period} from size {preperiod} on"),
        _ => format!("repeat every {period} from size {preperiod} on, {saltus} higher each time"),
    }
}

pub(crate) fn period_sentence(period: Period) -> String {
    format!("The values {}.", behaviour(period.repeat()))
}

/// What is known, with a first word that says how well.
pub(crate) fn pattern_sentence(pattern: Pattern) -> Rich {
    match pattern {
        Pattern { proved: Some(period), .. } if period.is_quoted() => {
            rich![Rich::strong("Quoted  "), period_sentence(period)]
        }
        Pattern { proved: Some(period), .. } => {
            rich![Rich::inked("✓ Proved  ", Ink::P), period_sentence(period)]
        }
        Pattern { observed: Some(seen), checked_to, .. } => {
            rich![
                Rich::inked("Only observed  ", Ink::N),
                format!(
                    "Up to size {checked_to} the values {}. That may break later.",
                    behaviour(seen)
                )
            ]
        }
        Pattern { checked_to, .. } => format!("No period is found up to size {checked_to}.").into(),
    }
}

/// `repeated` is the start of the stretch that was seen to repeat.
pub(super) fn proof(period: Period, repeated: &[Nimber]) -> Slide {
    let Period { preperiod: start, period: length, saltus, window, argument } = period;
    let sizes = |first: u64| match window {
        1 => format!("size {first}"),
        _ => format!("sizes {first} to {}", first + window - 1),
    };
    let law = format!(
        "g(n + {length}) = g(n){}",
        if saltus > 0 { format!(" + {saltus}") } else { String::new() }
    )
    .replace(' ', "\u{a0}");
    let made_from = |count: u64| {
        if count == 1 {
            "the value just before it".into()
        } else {
            format!("the {count} values just before it")
        }
    };
    let step = match argument {
        Argument::Formula { .. } | Argument::AllBut { barred: 0 } => {
            let status = if period.is_quoted() { " (quoted, not proved here)" } else { "" };
            return Slide::default().here(format!(
                "The game has a formula for its values{status}, and that gives {law}."
            ));
        }
        Argument::Window { takes } => Slide::default().here(format!(
            "No move takes more than {takes}. So from size {takes} on, each value is \
             made from {}, always in the same way.",
            made_from(takes)
        )),
        Argument::Code { takes, piles: 1, .. } => Slide::default().here(format!(
            "No move splits a pile or takes more than {takes}. So past size {takes}, \
             each value is made from {}, always in the same way.",
            made_from(takes.max(1))
        )),
        Argument::AllBut { barred } => Slide::default()
            .here(format!(
                "Any take above {barred} is allowed. So a pile n can move to every option of the \
                 pile n − {barred}, and is worth at least as much. That pile can move to any pile \
                 below n − {}, and to all of its options, so it is worth more than any of them.",
                2 * barred
            ))
            .here(format!(
                "So each value is made from {}. If those are all raised by the same amount, \
                 so is it.",
                made_from(2 * barred)
            )),
        Argument::Code { takes, piles, unequal } => {
            let distinct =
                if unequal { ", and can be chosen so that the piles stay unequal" } else { "" };
            Slide::default()
                .here(format!(
                    "Suppose that the pattern holds for all smaller piles. A move takes at most {takes} \
                     and leaves at most {}. So from size {} on, some piece that it leaves is at least \
                     {}{distinct}. Shortening that piece by {length} keeps its value, and gives a move \
                     from the pile {length} smaller.",
                    words::count(piles as usize, "pile"),
                    period.piles_needed(),
                    start.max(1) + length
                ))
                .here(format!(
                    "From that smaller pile, lengthening the largest piece by {length} \
                     works the other way. So both piles have options of the same values, and need \
                     checking only below {}.",
                    period.piles_needed()
                ))
        }
    };
    let (more, higher) = (
        if (repeated.len() as u64) < window { ", …" } else { "" },
        if saltus > 0 { format!(", each {saltus} higher") } else { String::new() },
    );
    let cells = |first: u64| (first..first + window.min(400)).map(Tag::Cell);
    step.here(format!(
        "Checked: {} {} of {}{higher}:",
        sizes(start + length),
        words::one_or_many(window as usize, "has the value", "have the values"),
        sizes(start)
    ))
    .formula(format!("{}{more}", repeated.iter().join(", ")))
    .here(format!(
        "So the next value matches too, and then the one after, for ever: {law} for \
             every n from {start} on."
    ))
    .marking(cells(start).chain(cells(start + length)))
}
