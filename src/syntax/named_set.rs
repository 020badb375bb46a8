//! The endless sets that have names.

use std::fmt;
use std::iter::successors;

use std::sync::LazyLock;

use super::MAX_PILE;

/// A rule may go through the primes once for each position, so the first ones are sieved only once.
const SIEVED: usize = 1 << 18;
static SMALL_PRIMES: LazyLock<primal::Sieve> = LazyLock::new(|| primal::Sieve::new(SIEVED));

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum NamedSet {
    Squares,
    Cubes,
    Primes,
    Fibonacci,
    Triangular,
    Factorials,
    Odd,
    Even,
    /// The powers of a base of 2 or more, starting with 1.
    Powers(u64),
}

impl NamedSet {
    /// The sets without a parameter, under their printed names.
    pub(super) const PLAIN: [(&str, Self); 8] = [
        ("squares", Self::Squares),
        ("cubes", Self::Cubes),
        ("primes", Self::Primes),
        ("fibonacci", Self::Fibonacci),
        ("triangular", Self::Triangular),
        ("factorials", Self::Factorials),
        ("odd", Self::Odd),
        ("even", Self::Even),
    ];

    /// The same sets, as patterns of the words for them.
    pub(super) const SAID: [(&str, Self); 8] = [
        ("[perfect] (square|squares)", Self::Squares),
        ("[perfect] (cube|cubes)", Self::Cubes),
        ("prime|primes", Self::Primes),
        ("fibonacci|fibonaccis", Self::Fibonacci),
        ("triangular|triangulars", Self::Triangular),
        ("factorial|factorials", Self::Factorials),
        ("odd|odds", Self::Odd),
        ("even|evens", Self::Even),
    ];

    /// The members from 1 up to the largest pile, in order.
    pub(crate) fn members(self) -> impl Iterator<Item = u64> {
        let members: Box<dyn Iterator<Item = u64>> = match self {
            Self::Squares => Box::new((1..).map(|n| n * n)),
            Self::Cubes => Box::new((1..).map(|n| n * n * n)),
            Self::Primes => {
                let larger =
                    std::iter::once_with(|| primal::Primes::all().skip_while(|&p| p <= SIEVED))
                        .flatten();
                let smaller = SMALL_PRIMES.primes_from(0).take_while(|&p| p <= SIEVED);
                Box::new(smaller.chain(larger).map(|p| p as u64))
            }
            Self::Fibonacci => {
                Box::new(successors(Some((1, 2)), |&(a, b)| Some((b, a + b))).map(|(a, _)| a))
            }
            Self::Triangular => Box::new((1..).map(|n| n * (n + 1) / 2)),
            Self::Factorials => Box::new((1..=20).map(|n| (1..=n).product())),
            Self::Odd => Box::new((1..).step_by(2)),
            Self::Even => Box::new((2..).step_by(2)),
            Self::Powers(base) => Box::new(successors(Some(1u64), move |n| n.checked_mul(base))),
        };
        members.take_while(|&n| n <= MAX_PILE)
    }

    /// Whether `n` is a member. Here a set holds 0, and the numbers below it, where mathematics does.
    pub(crate) fn contains(self, n: i64) -> bool {
        let is_square = |n: u128| n.isqrt().pow(2) == n;
        let size = n.unsigned_abs();
        match self {
            Self::Odd => n % 2 != 0,
            Self::Even => n % 2 == 0,
            Self::Cubes => ((size as f64).cbrt().round() as u128).pow(3) == size.into(),
            _ if n < 0 => false,
            Self::Squares => is_square(size.into()),
            Self::Triangular => is_square(8 * u128::from(size) + 1),
            Self::Primes if size <= SIEVED as u64 => SMALL_PRIMES.is_prime(size as usize),
            Self::Primes => primal::is_prime(size),
            Self::Fibonacci if n == 0 => true,
            Self::Fibonacci | Self::Factorials | Self::Powers(_) => {
                self.members().find(|&member| member >= size) == Some(size)
            }
        }
    }

    /// The set that begins with these terms, if one does.
    pub(super) fn starting_with(terms: &[u64]) -> Option<Self> {
        let powers = terms.get(1).filter(|&&base| base >= 2).map(|&base| Self::Powers(base));
        let mut candidates = Self::PLAIN.into_iter().map(|(_, set)| set).chain(powers);
        candidates.find(|set| set.members().take(terms.len()).eq(terms.iter().copied()))
    }

    /// One member in words, to follow "Take".
    pub(super) fn in_words(self) -> String {
        match self {
            Self::Squares => "a square".into(),
            Self::Cubes => "a cube".into(),
            Self::Primes => "a prime".into(),
            Self::Fibonacci => "a Fibonacci number".into(),
            Self::Triangular => "a triangular number".into(),
            Self::Factorials => "a factorial".into(),
            Self::Odd => "an odd number".into(),
            Self::Even => "an even number".into(),
            Self::Powers(base) => format!("a power of {base}"),
        }
    }
}

impl fmt::Display for NamedSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Powers(base) = self {
            return write!(f, "powers of {base}");
        }
        Self::PLAIN
            .iter()
            .filter(|(_, set)| set == self)
            .try_for_each(|(name, _)| f.write_str(name))
    }
}
