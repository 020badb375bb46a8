//! Why a pattern holds at every size, and how to win by it.

use itertools::Itertools;

use crate::discover::{Sought, letters};
use crate::figure::{Ink, Rich, rich, words};
use crate::game::Ending;
use crate::prove::{Certificate, Measure, MoveCase, Prover};
use crate::solve::{Ground, Period};
use crate::syntax::Condition;

/// `least` is where the numbers start.
pub(crate) fn proved_line(least: u64) -> Rich {
    let from = if least > 0 { format!(" from {least} up") } else { String::new() };
    Rich::inked(format!("Proved, for every size{from}."), Ink::P)
}

/// "2a − b".
pub(super) fn weighted(weights: &[i16], names: &[&str]) -> String {
    let terms = weights.iter().zip(names).filter(|term| *term.0 != 0);
    let mut text = String::new();
    for (&weight, name) in terms.sorted_by_key(|term| *term.0 < 0) {
        let sign = if weight < 0 {
            " − "
        } else if text.is_empty() {
            ""
        } else {
            " + "
        };
        text += &format!(
            "{sign}{}{name}",
            if weight.abs() == 1 { String::new() } else { weight.abs().to_string() }
        );
    }
    text
}

/// Some letters, numbers and signs, set as mathematics.
pub(super) fn math(text: &str) -> Rich {
    Rich::math(&text.replace('−', "-").replace('⊕', "\\oplus "), text)
}

/// A measure as it is said, and whether the moves raise that and do not lower it.
pub(super) fn measure_in_words(measure: Measure, names: &[&str]) -> (Rich, bool) {
    match measure {
        Measure::Largest => ("the largest number".into(), false),
        Measure::Filled | Measure::Empty => {
            ("the count of numbers that are not 0".into(), measure == Measure::Empty)
        }
        Measure::Weighted(weights) => {
            let rises = weights.iter().all(|&weight| weight <= 0);
            (math(&weighted(&weights.map(|it| if rises { -it } else { it }), names)), rises)
        }
    }
}

pub(super) fn why_play_ends(prover: &Prover, names: &[&str]) -> Rich {
    let measures = &prover.progress.0;
    let change = |&measure: &Measure| {
        let (measure, rises) = measure_in_words(measure, names);
        rich![if rises { "raises " } else { "lowers " }, measure]
    };
    if measures.is_empty() {
        return "No position has a move.".into();
    }
    let parts = if prover.splits() { ", in each part that it leaves" } else { "" };
    let bound = match measures.iter().all(|it| it.is_natural()) {
        true => "",
        false => " No move is left once that has gone far enough.",
    };
    rich![
        "Every move ",
        Rich::join(measures.iter().map(change), ", or else keeps that and "),
        parts,
        ".",
        bound
    ]
}

fn by_the_moves(
    prover: &Prover,
    certificate: &Certificate,
    sought: Sought,
    names: &[&str],
) -> Vec<Rich> {
    let checked = match (sought == Sought::Values || prover.splits(), prover.setting.ending) {
        (true, _) => {
            "no move keeps a position's value, and that some move leaves each smaller value"
        }
        (false, Ending::Normal) => {
            "no move stays in the pattern, and that from anywhere else some move enters it"
        }
        (false, Ending::Misere) => {
            "every position in the pattern has a move, that no move stays in it, and that from anywhere else \
                with a move, some move enters it"
        }
    };
    let bracket = certificate.bracketed.as_ref().map_or(String::new(), |term| {
        format!(
            " Of “{term}” that needs only its small cases, its size, and remainders on division by {}.",
            certificate.modulus()
        )
    });
    vec![
        rich![Rich::strong("Play ends. "), why_play_ends(prover, names)],
        rich![
            Rich::strong("Checked by machine. "),
            format!("Automata that read the numbers digit by digit show that {checked}.{bracket}")
        ],
    ]
}

fn repeats(what: &str, period: Period) -> String {
    let rise = if period.saltus > 0 {
        format!(", and rise by {} each time", period.saltus)
    } else {
        String::new()
    };
    format!(
        "The {what} repeat every {} from pile {} on{rise}. They do so for long enough that they must go on doing so.",
        period.period, period.preperiod
    )
}

pub(crate) fn ground_in_words(ground: &Ground, sought: Sought) -> Vec<Rich> {
    match ground {
        Ground::Moves(prover, certificate) => {
            by_the_moves(prover, certificate, sought, letters(prover.setting.size))
        }
        Ground::Period(period) => vec![repeats("values", *period).into()],
        Ground::Quotient(period) => vec![repeats("classes of the misère quotient", *period).into()],
        Ground::Theorem(citation) => {
            vec![rich!["The values are given by ", citation.in_words(), "."]]
        }
        Ground::Sum(grounds) => {
            let mut all = vec![
                "A sum is worth the nim-sum of its parts' values, and is P when that is 0.".into(),
            ];
            let named = grounds.iter().zip(letters(grounds.len())).chunk_by(|it| it.0);
            for (ground, alike) in &named {
                let names = words::list(alike.map(|it| *it.1), "and");
                all.push(rich![
                    "For ",
                    names,
                    ": ",
                    Rich::join(ground_in_words(ground, Sought::Values), " ")
                ]);
            }
            all
        }
    }
}

/// "move to (1, a − 1)".
pub(crate) fn deed(case: &MoveCase) -> Rich {
    let verb = if case.parts.len() > 1 { "split into " } else { "move to " };
    rich![verb, words::list(case.parts.iter().map(|terms| Condition::tuple_as_math(terms)), "and")]
}

/// The case with this index in a strategy, as a sentence.
pub(super) fn case_in_words(index: usize, case: &MoveCase) -> Rich {
    let lead = match (&case.guard, index) {
        (Some(guard), 0) => rich!["If ", guard.as_math(), ", "],
        (Some(guard), _) => rich!["Otherwise, if ", guard.as_math(), ", "],
        (None, 0) => "Always ".into(),
        (None, _) => "Otherwise ".into(),
    };
    rich![lead, deed(case), "."]
}

/// A line to lead in, and a line for each case.
pub(crate) fn strategy_in_words(cases: &[MoveCase]) -> Vec<Rich> {
    let lead = rich![
        Rich::strong("How to win"),
        " from outside the pattern, if there is a move. This is proved too."
    ];
    let lead = (!cases.is_empty()).then_some(lead);
    lead.into_iter()
        .chain(cases.iter().enumerate().map(|(index, case)| case_in_words(index, case)))
        .collect()
}
