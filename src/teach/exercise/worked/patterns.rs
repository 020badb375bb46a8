//! Worked solutions that find a pattern: a period, or a rule for the P-positions.

use itertools::Itertools;

use super::{GUESSED_TO, Worked, rule_to_type, text};
use crate::draw::{Diagram, Windows};
use crate::explain::period_sentence;
use crate::figure::{Ink, words};
use crate::game::{Part, Position};
use crate::notation::g_of;
use crate::solve::{Solved, Solver};
use crate::teach::{Arena, Guess, parse_guess};

pub(super) fn period(pile: &Part, solver: &mut Solver) -> Solved<Worked> {
    let period = solver.period(&pile.rules)?.expect("a task about a period is of a finite set");
    let (values, size) =
        (solver.pile_values(&pile.rules, period.piles_needed())?, pile.state.size());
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

/// A rule for the P-positions, as it is typed and as it is said.
struct WordedRule {
    typed: String,
    said: String,
}

impl WordedRule {
    fn new(typed: impl Into<String>, said: impl Into<String>) -> Self {
        Self { typed: typed.into(), said: said.into() }
    }

    /// That `term`, which is said as `subject`, is one of these numbers, if there are any.
    fn one_of(term: &str, subject: &str, numbers: &[u64]) -> Option<Self> {
        let typed = match numbers {
            [] => return None,
            [one] => format!("{term} = {one}"),
            _ => format!("{term} in {{{}}}", numbers.iter().join(", ")),
        };
        Some(Self::new(
            typed,
            format!("{subject} is {}", words::list(numbers.iter().copied(), "or")),
        ))
    }

    /// The rule for `sizes`, supposing that they repeat with this period from `start` on.
    fn periodic(sizes: &[u64], start: u64, period: u64) -> Option<Self> {
        let early = sizes.iter().copied().filter(|&size| size < start).collect_vec();
        let early = Self::one_of("n", "n", &early);

        let round = sizes.iter().filter(|size| (start..start + period).contains(size));
        let rests = round.map(|size| size % period).sorted().collect_vec();
        let remainder = format!("the remainder of n divided by {period}");
        let Some(turn) = Self::one_of(&format!("n % {period}"), &remainder, &rests) else {
            return early;
        };
        let lasting = match (start, period) {
            (0, 1) => Self::new("n >= 0", "n is any number"),
            (0, _) => turn,
            (_, 1) => Self::new(format!("n >= {start}"), format!("n is at least {start}")),
            _ => Self::new(
                format!("n >= {start} and {}", turn.typed),
                format!("n is at least {start} and {}", turn.said),
            ),
        };

        let Some(early) = early else { return Some(lasting) };
        Some(Self::new(
            format!("{} or {}", early.typed, lasting.typed),
            format!("{}, or when {}", early.said, lasting.said),
        ))
    }

    /// The rules that are worth trying on these P-positions, the simplest first.
    fn likely(letters: usize, found: &[Vec<u64>]) -> Vec<Self> {
        if letters == 1 {
            let sizes = found.iter().map(|numbers| numbers[0]).collect_vec();
            let shapes =
                (1..=50).flat_map(|length| (0..length).map(move |start| (start, length - start)));
            return shapes
                .filter_map(|(start, period)| Self::periodic(&sizes, start, period))
                .collect();
        }
        if letters == 3 {
            return vec![
                Self::new("a xor b xor c = 0", "the nim-sum of a, b and c is 0"),
                Self::new("a = b = c", "a, b and c are all equal"),
            ];
        }
        let mut rules = vec![
            Self::new("a = b", "a and b are equal"),
            Self::new(
                "a = b > 1 or a + b = 1",
                "a and b are equal and above 1, or when one is 0 and the other is 1",
            ),
        ];
        for period in 2..12 {
            rules.push(Self::new(
                format!("a % {period} = b % {period}"),
                format!("a and b leave the same remainder when divided by {period}"),
            ));
        }
        rules.push(Self::new("a % 2 = 0 and b % 2 = 0", "a and b are both even"));
        rules.push(Self::new("a % 2 = 1 and b % 2 = 1", "a and b are both odd"));
        rules
    }
}

fn first_p_positions(found: &[Vec<u64>], to: u64) -> String {
    if found.is_empty() {
        return format!("None up to {to} is P.");
    }
    let name = |numbers: &Vec<u64>| match numbers[..] {
        [size] => size.to_string(),
        _ => format!("({})", numbers.iter().join(", ")),
    };
    let smallest = found.iter().sorted_by_key(|numbers| numbers.iter().sum::<u64>());
    format!("The P-positions begin {}, …", smallest.take(9).map(name).join(", "))
}

/// The simplest of some likely rules that survives the test.
pub(super) fn pattern(position: &Position, letters: usize, solver: &mut Solver) -> Solved<Worked> {
    let arena =
        Arena::round(position, letters).expect("a task about a guess has the numbers for it");
    let to = GUESSED_TO[letters - 1];
    let found = arena.p_positions(to, solver)?;
    let start = text(format!("Label the small positions first. {}", first_p_positions(&found, to)));

    let survives = |rule: &WordedRule| {
        parse_guess(&rule.typed).is_ok_and(|rule| {
            Guess::Condition(rule)
                .test(&arena, Some(to), solver)
                .is_ok_and(|trial| trial.refutation.is_none())
        })
    };
    let Some(rule) = WordedRule::likely(letters, &found).into_iter().find(survives) else {
        let result = "The P-positions follow no simple rule that Nimlab knows.".into();
        return Ok(Worked { result, ..Worked::typed("", vec![start], None) });
    };

    let blocks = vec![
        start,
        text(format!("This rule holds up to {to}. That is a test, not a proof.")),
        text(rule_to_type(&rule.typed).join(" ")),
    ];
    let result = format!("It is P when {}.", rule.said);
    Ok(Worked { result, ..Worked::typed(rule.typed, blocks, None) })
}
