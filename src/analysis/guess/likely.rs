//! The simple rules that are worth trying on a list of P-positions.

use itertools::Itertools;

use crate::figure::words;

/// A rule for the P-positions, as it is typed and as it is said.
pub(crate) struct WordedRule {
    pub(crate) typed: String,
    pub(crate) said: String,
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
    pub(crate) fn likely(letters: usize, found: &[Vec<u64>]) -> Vec<Self> {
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
