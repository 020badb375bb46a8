//! Periods: those that are proved to last for ever, and those that have only been seen.

use super::MAX_TABLE;
use super::packed::Packed;
use crate::game::{Nimber, Recurrence, Repeat, Rules};
use crate::syntax::{Digit, MAX_PILE};

/// Past this many piles, no look is taken for a pattern that rises, since it needs a second table.
const RISING: usize = 10_000_000;

/// Why a pattern that has lasted long enough lasts for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    /// A finite subtraction set. From pile `takes` on every move is legal, so a value is a fixed
    /// function of that many before it. Once that many in a row recur, all that follows recurs.
    Window { takes: u64 },
    /// All but a finite set, whose largest member is `barred`; call it a. Piles more than a below n
    /// are all options of n, so g(n) is at least g(n − a), and piles below n − 2a are worth less than
    /// that. So g(n) is the least number from g(n − a) on that its options among the 2a piles before
    /// it miss. Raising all of those by s raises g(n) by s, so 2a values in a row are enough.
    AllBut { barred: u64 },
    /// A finite code that leaves up to h `piles`, with E = max(e, 1) since no pile left is empty.
    ///
    /// From a pile of hE + hp + t or more, a move that takes at most t leaves some pile of at least
    /// E + p. Shortening it by p keeps its value, and gives a move from the pile p smaller. From that
    /// pile, every move leaves one of at least E, which can be lengthened likewise. So the two piles
    /// have options of the same values. For h = 2 this is the theorem of Guy and Smith.
    ///
    /// If the piles must be `unequal`, lengthening the largest is still safe, but shortening may
    /// make a twin. If it did for every pile that is long enough, the piles would be below E + p,
    /// E + 2p, …, E + hp in turn. So a total of hE + h(h + 1)p/2 always has one to spare.
    Code { takes: u64, piles: u64, unequal: bool },
    /// The game has a formula for its values, which Nimlab may use without giving its proof.
    Formula { is_quoted: bool },
}

/// A pattern that holds for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Period {
    pub(crate) preperiod: u64,
    pub(crate) period: u64,
    pub(crate) saltus: u64,
    /// How many values in a row had to repeat for the proof.
    pub(crate) window: u64,
    pub(crate) argument: Argument,
}

impl Period {
    pub(super) fn new(Repeat { preperiod, period, saltus }: Repeat, argument: Argument) -> Self {
        let needed = match argument {
            Argument::Window { takes } => preperiod + period + takes,
            Argument::AllBut { barred } => preperiod + period + 2 * barred,
            Argument::Code { takes, piles, unequal } => {
                piles * preperiod.max(1)
                    + if unequal { piles * (piles + 1) / 2 } else { piles } * period
                    + takes
            }
            Argument::Formula { .. } => preperiod + period,
        };
        Self { preperiod, period, saltus, window: needed - preperiod - period, argument }
    }

    pub(crate) fn repeat(self) -> Repeat {
        Repeat { preperiod: self.preperiod, period: self.period, saltus: self.saltus }
    }

    pub(crate) fn is_quoted(self) -> bool {
        self.argument == Argument::Formula { is_quoted: true }
    }

    /// The smallest pile that the period ties pile `n` to.
    pub(crate) fn reduce(self, n: u64) -> u64 {
        n.checked_sub(self.preperiod).map_or(n, |past| self.preperiod + past % self.period)
    }

    /// The value of pile `n`, given that of the pile that it reduces to.
    pub(crate) fn raise(self, n: u64, reduced: Nimber) -> Nimber {
        match self.saltus {
            0 => reduced,
            saltus => Nimber(reduced.0 + n.saturating_sub(self.preperiod) / self.period * saltus),
        }
    }

    /// How many piles, from 0, the proof looks at.
    pub(crate) fn piles_needed(self) -> u64 {
        self.preperiod + self.period + self.window
    }
}

impl Argument {
    /// The argument that a table of these rules can use, if there is one.
    pub(crate) fn of(rules: &Rules) -> Option<Self> {
        match rules.recurrence() {
            Recurrence::Subtraction(set) => match set.largest()? {
                MAX_PILE => Some(Self::AllBut { barred: set.complement()?.largest()? }),
                largest => Some(Self::Window { takes: largest.max(1) }),
            },
            Recurrence::Code(code) if code.lengths().1 == 0 => {
                let digits = || (0..code.lengths().0).map(|taken| code.digit(taken));
                let piles = (1..=Digit::MOST_PILES)
                    .rfind(|&piles| digits().any(|digit| digit.leaves(piles)))
                    .unwrap_or(1);
                let unequal = digits().any(|digit| digit.unequal && digit.splits());
                Some(Self::Code { takes: code.lengths().0 - 1, piles: piles as u64, unequal })
            }
            _ => None,
        }
        .filter(|argument| argument.fewest_piles() <= MAX_TABLE)
    }

    /// No period can be proved from fewer piles than this.
    pub(super) fn fewest_piles(self) -> u64 {
        Period::new(Repeat { preperiod: 0, period: 1, saltus: 0 }, self).piles_needed()
    }

    /// The period that `values` prove, if they prove one.
    ///
    /// Any such period makes the end of the table recur. The stretch looked for is long enough that
    /// its nearest recurrence is the least period: either it decides all that follows, or it is
    /// longer than the period.
    pub(super) fn prove(self, values: &Packed) -> Option<Period> {
        let known = values.len() as u64;
        let found = match self {
            Self::Window { takes } | Self::Code { takes, piles: 1, .. } => {
                level(values, takes.max(1) as usize)
            }
            Self::AllBut { barred } => rising(values, (2 * barred).max(2) as usize - 1),
            Self::Code { takes, piles, .. } => {
                level(values, (known - known.checked_sub(takes)? / piles) as usize)
            }
            Self::Formula { .. } => None,
        };
        Some(Period::new(found?, self)).filter(|period| period.piles_needed() <= known)
    }
}

/// The pattern by which the last `window` values recur.
fn level(values: &Packed, window: usize) -> Option<Repeat> {
    let period = values.last_repeat(window)?;
    Some(Repeat { preperiod: values.repeats_from(period) as u64, period: period as u64, saltus: 0 })
}

/// The same for the steps between the values, which finds a pattern that rises with each turn.
fn rising(values: &Packed, window: usize) -> Option<Repeat> {
    let found = level(&values.differences(), window)?;
    let value = |pile: u64| values.get(pile as usize);
    Some(Repeat {
        saltus: value(found.preperiod + found.period).checked_sub(value(found.preperiod))?.into(),
        ..found
    })
}

/// A pattern that comes at least three times, and covers the last half of the table.
pub(super) fn observed(values: &Packed) -> Option<Repeat> {
    let (known, window) = (values.len() as u64, (values.len() / 3).max(1));
    let is_convincing = |found: &Repeat| {
        2 * found.preperiod <= known && known - found.preperiod >= 3 * found.period
    };
    let rising = || rising(values, window.max(2) - 1).filter(is_convincing);
    level(values, window)
        .filter(is_convincing)
        .or_else(|| (values.len() <= RISING).then(rising).flatten())
}
