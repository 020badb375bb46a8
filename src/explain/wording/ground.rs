//! Why a pattern holds at every size, and how to win by it.

use itertools::Itertools;

use super::Slide;
use crate::analysis::UsedPattern;
use crate::discover::{Sought, Wording, letters};
use crate::figure::{Ink, Rich, rich, words};
use crate::game::{Ending, Position};
use crate::prove::{Certificate, Measure, MoveCase, Prover};
use crate::solve::{Ground, Patterned, Period};
use crate::syntax::Condition;

/// `least` is where the numbers start.
pub(crate) fn proved_line(least: u64) -> Rich {
    let from = if least > 0 { format!(" from {least} up") } else { String::new() };
    Rich::inked(format!("Proved, for every size{from}."), Ink::P)
}

/// A measure, and whether a move lowers it or raises it.
fn measure_in_words(measure: Measure, names: &[&str]) -> (String, &'static str) {
    let weights = match measure {
        Measure::Largest => return ("the largest number".into(), "lowers"),
        Measure::Filled => return ("the count of numbers that are not 0".into(), "lowers"),
        Measure::Empty => return ("the count of numbers that are not 0".into(), "raises"),
        Measure::Weighted(weights) => weights,
    };
    let rises = weights.iter().all(|&weight| weight <= 0);
    let terms = weights
        .iter()
        .map(|&weight| if rises { -weight } else { weight })
        .zip(names)
        .filter(|term| term.0 != 0);
    let mut text = String::new();
    for (weight, name) in terms.sorted_by_key(|term| term.0 < 0) {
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
    (text, if rises { "raises" } else { "lowers" })
}

fn why_play_ends(prover: &Prover, names: &[&str]) -> String {
    let measures = &prover.progress.0;
    let mut said = measures.iter().map(|&measure| measure_in_words(measure, names));
    let Some((first, verb)) = said.next() else { return "No position has a move.".into() };
    let later: String =
        said.map(|(measure, verb)| format!(", or else keeps that and {verb} {measure}")).collect();
    let bound = if measures.iter().all(|it| it.is_natural()) {
        ""
    } else {
        ", and no move is left once that has gone far enough"
    };
    let parts = if prover.splits() { " in each part that it leaves" } else { "" };
    format!("Every move {verb} {first}{later}{parts}{bound}.")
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

/// A line to lead in, and a line for each case.
pub(crate) fn strategy_in_words(cases: &[MoveCase]) -> Vec<Rich> {
    let line = |(index, case): (usize, &MoveCase)| {
        let part = |terms: &Vec<_>| match &terms.iter().map(Condition::in_words).collect_vec()[..] {
            [term] => term.clone(),
            terms => format!("({})", terms.join(", ")),
        };
        let deed = format!(
            "{} {}.",
            if case.parts.len() > 1 { "split into" } else { "move to" },
            words::list(case.parts.iter().map(part), "and")
        );
        match (&case.guard, index) {
            (Some(guard), 0) => format!("If {}, {deed}", guard.in_words()),
            (Some(guard), _) => format!("Otherwise, if {}, {deed}", guard.in_words()),
            (None, 0) => words::capitalised(&deed),
            (None, _) => format!("Otherwise {deed}"),
        }
    };

    let lead = rich![Rich::strong("How to win"), " from outside the pattern. This is proved too."];
    let lead = (!cases.is_empty()).then_some(lead);
    lead.into_iter().chain(cases.iter().enumerate().map(|it| line(it).into())).collect()
}

/// The step that says how a position that is too large for a table was decided.
pub(super) fn patterned(position: &Position, patterned: &Patterned, used: &[UsedPattern]) -> Slide {
    let mut step = Slide::default().here(
        "This is too large to work through move by move. But \
        there is a pattern, which holds at every size.",
    );
    for UsedPattern { part, proof, wording, numbers } in used {
        let sought = if proof.values().is_some() { Sought::Values } else { Sought::Outcomes };
        let subject = part
            .filter(|_| position.parts().len() > 1)
            .map_or("this position".into(), |part| position.place(part));
        let result = match part.map(|part| patterned.values[part]) {
            Some(Some(value)) => format!("is worth {value}"),
            Some(None) => "is N".into(),
            None => format!("is {}", patterned.outcome),
        };
        let given = letters(numbers.len())
            .iter()
            .zip(numbers)
            .map(|(name, number)| format!("{name} = {number}"));
        let pattern = wording
            .as_ref()
            .map_or("The pattern has no short description.".into(), Wording::in_words);
        step = step
            .here(rich![
                pattern,
                " Here ",
                words::list(given, "and"),
                ", so ",
                subject,
                " ",
                Rich::strong(result),
                "."
            ])
            .items(ground_in_words(&proof.ground, sought));
    }
    step.here(Rich::inked(format!("{}.", patterned.outcome.verdict()), patterned.outcome.ink()))
}
