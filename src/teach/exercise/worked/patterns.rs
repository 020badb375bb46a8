//! Worked solutions that find a pattern: a period, or a rule for the P-positions.

use itertools::Itertools;

use super::{GUESSED_TO, Worked, text};
use crate::draw::{Diagram, Windows};
use crate::explain::period_sentence;
use crate::figure::{Ink, words};
use crate::game::{Part, Position};
use crate::notation::g_of;
use crate::solve::{Budget, Solved, Solver};
use crate::teach::{Arena, Guess, parse_guess};

pub(super) fn period(pile: &Part, solver: &mut Solver, budget: &Budget) -> Solved<Worked> {
    let period =
        solver.period(&pile.rules, budget)?.expect("a task about a period is of a finite set");
    let (values, size) =
        (solver.pile_values(&pile.rules, period.piles_needed(), budget)?, pile.state.size());
    let (small, starts) =
        (period.reduce(size), [period.preperiod, period.preperiod + period.period]);
    let blocks = vec![
        text(format!(
            "Fill in the table until {} in a row come again, since no move takes more than {}. {}",
            words::count(period.window as usize, "value"),
            period.window,
            period_sentence(period)
        )),
        text(format!(
            "{size} = {} × {} + {small}, so {} = g({small}) = {}.",
            (size - small) / period.period,
            period.period,
            g_of(pile),
            values.get(size)
        )),
    ];
    let stretches = starts
        .into_iter()
        .zip([(Ink::AccentWash, Ink::Accent), (Ink::PWash, Ink::P)])
        .map(|(start, (wash, ink))| (start..start + period.window, wash, ink))
        .collect();
    let cells = (0..period.piles_needed().min(80)).map(|size| (size, values.get(size))).collect();
    let mut worked = Worked::typed(
        period.period,
        blocks,
        Some(Diagram::Windows(Windows {
            cells,
            stretches,
            period: period.period,
            chosen: Vec::new(),
        })),
    );
    worked.answer.texts[1] = values.get(size).to_string();
    worked.result =
        format!("The period is {}, and {} = {}.", period.period, g_of(pile), values.get(size));
    Ok(worked)
}

/// The simplest of some likely rules that survives the test.
pub(super) fn pattern(
    position: &Position,
    letters: usize,
    solver: &mut Solver,
    budget: &Budget,
) -> Solved<Worked> {
    let arena =
        Arena::round(position, letters).expect("a task about a guess has the numbers for it");
    let (to, found) =
        (GUESSED_TO[letters - 1], arena.p_positions(GUESSED_TO[letters - 1], solver, budget)?);
    let listed = |sizes: Vec<u64>| {
        if let [one] = sizes[..] {
            format!("= {one}")
        } else {
            format!("in {{{}}}", sizes.iter().join(", "))
        }
    };
    let periodic = |(start, period): (u64, u64)| {
        let within = |range: std::ops::Range<u64>| {
            found.iter().map(|numbers| numbers[0]).filter(move |size| range.contains(size))
        };
        let turn = format!(
            "n % {period} {}",
            listed(within(start..start + period).map(|size| size % period).sorted().collect())
        );
        if start == 0 {
            turn
        } else {
            format!("n {} or n >= {start} and {turn}", listed(within(0..start).collect()))
        }
    };
    let likely: Vec<String> = match letters {
        1 => (1..=50)
            .flat_map(|length| (0..length).map(move |start| (start, length - start)))
            .map(periodic)
            .collect(),
        2 => ["a = b".into(), "a = b > 1 or a + b = 1".into()]
            .into_iter()
            .chain((2..12).map(|period| format!("a % {period} = b % {period}")))
            .chain([0, 1].map(|parity| format!("a % 2 = {parity} and b % 2 = {parity}")))
            .collect(),
        _ => vec!["a xor b xor c = 0".into(), "a = b = c".into()],
    };
    let survives = |rule: &String| {
        parse_guess(rule).is_ok_and(|rule| {
            Guess::Condition(rule)
                .test(&arena, Some(to), solver, budget)
                .is_ok_and(|trial| trial.refutation.is_none())
        })
    };
    let rule = likely.into_iter().find(survives);
    let name = |numbers: &Vec<u64>| {
        if letters == 1 {
            numbers[0].to_string()
        } else {
            format!("({})", numbers.iter().join(", "))
        }
    };
    let first = found
        .iter()
        .sorted_by_key(|numbers| numbers.iter().sum::<u64>())
        .take(9)
        .map(name)
        .join(", ");
    let blocks = vec![
        text(format!("Label the small positions first. The P-positions begin {first}, …")),
        text(rule.as_ref().map_or("They follow no simple rule that Nimlab knows.".into(), |_| {
            format!("This rule holds up to {to}. That is a test, not a proof.")
        })),
    ];
    Ok(Worked::typed(rule.unwrap_or_default(), blocks, None))
}
