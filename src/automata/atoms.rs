//! The sets that all others are built from.

use super::{Alphabet, Automaton, Form, Numeration, Prefix, Track, too_large};
use crate::game::{Budget, Solved};

/// A running sum has as many states as its constant, so a larger one is read as a hidden number.
const SMALL_CONSTANT: i128 = 64;
const LARGEST_FACTOR: i128 = 1 << 19;
/// The track of such a constant.
const SPARE: Track = Track(u32::MAX);

/// A sum of multiples of some numbers, as far as they have been read.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Sum {
    Open(Prefix),
    /// No further digits can bring it up to 0.
    Negative,
}

/// What is counted in the digits of a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Counted {
    /// The digits that are not 0.
    Ones,
    /// The zeros at the end. 0 has none.
    LastZeros,
}

/// A way to tell numbers apart: exactly below `start`, and from there only by their remainders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Repeating {
    pub(crate) start: u64,
    pub(crate) period: u64,
}

impl Repeating {
    /// The least number that it does not tell from `number`.
    pub(crate) fn reduce(self, number: u64) -> u64 {
        number.checked_sub(self.start).map_or(number, |past| self.start + past % self.period)
    }
}

fn alphabet_of(numeration: Numeration, form: &Form) -> Solved<Alphabet> {
    Alphabet::new(numeration, form.terms.iter().map(|term| term.0))
}

impl Automaton {
    /// Where `form` is 0, or with `or_less` at most 0.
    pub(crate) fn zero(
        numeration: Numeration,
        form: &Form,
        or_less: bool,
        budget: &Budget,
    ) -> Solved<Self> {
        if form.constant.abs() > SMALL_CONSTANT {
            let mut with_spare = Form { constant: 0, ..form.clone() };
            with_spare.terms.push((SPARE, form.constant.signum()));
            let size = form.constant.unsigned_abs();
            let constant = Self::spelled(
                numeration,
                SPARE,
                &numeration.digits(size, numeration.length(size)),
                budget,
            )?;
            let both =
                Self::zero(numeration, &with_spare, or_less, budget)?.and(&constant, budget)?;
            return both.hiding(|track| track == SPARE, budget);
        }
        if form.terms.iter().any(|term| term.1.abs() > LARGEST_FACTOR) {
            return Err(too_large());
        }
        let (alphabet, constant) = (alphabet_of(numeration, form)?, form.constant as i64);
        let sums = alphabet.weighed(|track| form.factor(track) as i64);
        let (least, most) =
            sums.iter().fold((0, 0), |(least, most), &sum| (sum.min(least), sum.max(most)));
        // Whether a sum is above `bar`, and stays so even if each digit takes `pull` off it.
        let stays_above = |Prefix { low, high }: Prefix, bar: i64, pull: i64| match numeration {
            Numeration::Base(base) => low > bar && low * i64::from(base - 1) >= pull,
            _ => low.min(high - pull) > bar.max(0) / 3,
        };
        let step = |sum: &Sum, letter: usize| {
            let Sum::Open(prefix) = *sum else { return Some(Sum::Negative) };
            let prefix = numeration.read(prefix, sums[letter]);
            let opposite = Prefix { low: -prefix.low, high: -prefix.high };
            match (stays_above(prefix, -constant, -least), stays_above(opposite, constant, most)) {
                (true, _) => None,
                (_, true) => or_less.then_some(Sum::Negative),
                _ => Some(Sum::Open(prefix)),
            }
        };
        let accepts = |sum: &Sum| match sum {
            Sum::Open(prefix) if prefix.value() + constant >= 0 => prefix.value() + constant == 0,
            _ => or_less,
        };
        Self::reading(alphabet, Sum::Open(Prefix::default()), step, accepts, budget)
    }

    /// Where `form` is a multiple of `modulus`, which is positive.
    pub(crate) fn multiple(
        numeration: Numeration,
        form: &Form,
        modulus: i128,
        budget: &Budget,
    ) -> Solved<Self> {
        if modulus > LARGEST_FACTOR {
            return Err(too_large());
        }
        let form = form.mapped(|n| n.rem_euclid(modulus));
        let (alphabet, modulus) = (alphabet_of(numeration, &form)?, modulus as i64);
        let sums = alphabet.weighed(|track| form.factor(track) as i64);
        let step = |&prefix: &Prefix, letter: usize| {
            Some(numeration.read(prefix, sums[letter]).modulo(modulus))
        };
        let accepts = |prefix: &Prefix| (prefix.value() + form.constant as i64) % modulus == 0;
        Self::reading(alphabet, Prefix::default(), step, accepts, budget)
    }

    /// The one number with these digits, of which the first is not 0.
    pub(crate) fn spelled(
        numeration: Numeration,
        track: Track,
        digits: &[u8],
        budget: &Budget,
    ) -> Solved<Self> {
        let word: Vec<usize> = digits.iter().map(|&digit| digit.into()).collect();
        Self::of_word(Alphabet::new(numeration, [track])?, &word, budget)
    }

    /// The one tuple of these numbers, on the tracks of `alphabet`.
    pub(crate) fn only(alphabet: Alphabet, numbers: &[u64], budget: &Budget) -> Solved<Self> {
        let word: Vec<usize> = alphabet.word(numbers).collect();
        Self::of_word(alphabet, &word, budget)
    }

    fn of_word(alphabet: Alphabet, word: &[usize], budget: &Budget) -> Solved<Self> {
        let step = |&read: &usize, letter: usize| (*word.get(read)? == letter).then_some(read + 1);
        Self::reading(alphabet, 0, step, |&read| read == word.len(), budget)
    }

    /// A set of binary numbers that repeats. `holds` is asked only of those that `repeating` reduces to.
    pub(crate) fn repeating(
        track: Track,
        repeating: Repeating,
        holds: impl Fn(u64) -> bool,
        budget: &Budget,
    ) -> Solved<Self> {
        let step = |&number: &u64, digit: usize| Some(repeating.reduce(2 * number + digit as u64));
        Self::reading(
            Alphabet::new(Numeration::BINARY, [track])?,
            0,
            step,
            |&number| holds(number),
            budget,
        )
    }

    /// Binary numbers whose nim-sum is 0.
    pub(crate) fn nim_sum_zero(tracks: [Track; 3], budget: &Budget) -> Solved<Self> {
        let alphabet = Alphabet::new(Numeration::BINARY, tracks)?;
        let ones =
            alphabet.weighed(|track| tracks.iter().filter(|&&it| it == track).count() as i64);
        Self::reading(
            alphabet,
            (),
            |_, letter| (ones[letter] % 2 == 0).then_some(()),
            |_| true,
            budget,
        )
    }

    /// Reads two different tracks, a pair of digits at a time.
    fn of_pairs<S: Clone + Eq + std::hash::Hash>(
        (numeration, [first, second]): (Numeration, [Track; 2]),
        start: S,
        step: impl Fn(&S, i64, i64) -> Option<S>,
        accepts: impl Fn(&S) -> bool,
        budget: &Budget,
    ) -> Solved<Self> {
        let alphabet = Alphabet::new(numeration, [first, second])?;
        let [firsts, seconds] =
            [first, second].map(|own| alphabet.weighed(|track| (track == own).into()));
        let step = |state: &S, letter: usize| step(state, firsts[letter], seconds[letter]);
        Self::reading(alphabet, start, step, accepts, budget)
    }

    /// Where the second number is the lowest place that the first uses, or both are 0.
    pub(crate) fn lowest_place(
        numeration: Numeration,
        tracks: [Track; 2],
        budget: &Budget,
    ) -> Solved<Self> {
        #[derive(Clone, PartialEq, Eq, Hash)]
        enum Read {
            Nothing,
            HigherPlaces,
            ThePlace,
        }
        let step = |read: &Read, number: i64, place: i64| match (read, number, place) {
            (Read::ThePlace, 0, 0) => Some(Read::ThePlace),
            (Read::ThePlace, ..) => None,
            (_, _, 0) => Some(Read::HigherPlaces),
            (_, 1.., 1) => Some(Read::ThePlace),
            _ => None,
        };
        Self::of_pairs(
            (numeration, tracks),
            Read::Nothing,
            step,
            |read| *read != Read::HigherPlaces,
            budget,
        )
    }

    /// Where the second number is the first with a 0 after it.
    pub(crate) fn shifted(
        numeration: Numeration,
        tracks: [Track; 2],
        budget: &Budget,
    ) -> Solved<Self> {
        let step = |&owed: &i64, number: i64, longer: i64| (number == owed).then_some(longer);
        Self::of_pairs((numeration, tracks), 0, step, |&owed| owed == 0, budget)
    }

    /// The numbers that are a 1 and then a multiple of `zeros` zeros.
    pub(crate) fn single_one(
        numeration: Numeration,
        track: Track,
        zeros: u32,
        budget: &Budget,
    ) -> Solved<Self> {
        let step = |read: &Option<u32>, digit: usize| match (read, digit) {
            (None, 1) => Some(Some(0)),
            (Some(read), 0) => Some(Some((read + 1) % zeros)),
            _ => None,
        };
        Self::reading(
            Alphabet::new(numeration, [track])?,
            None,
            step,
            |read| *read == Some(0),
            budget,
        )
    }

    /// The binary numbers in which `repeating` reduces a count to `wanted`.
    pub(crate) fn counting(
        track: Track,
        (counted, repeating): (Counted, Repeating),
        wanted: u64,
        budget: &Budget,
    ) -> Solved<Self> {
        let step = |&count: &u64, digit: usize| {
            Some(repeating.reduce(match (counted, digit) {
                (Counted::Ones, 0) => count,
                (Counted::LastZeros, 1..) => 0,
                _ => count + 1,
            }))
        };
        Self::reading(
            Alphabet::new(Numeration::BINARY, [track])?,
            0,
            step,
            |&count| count == wanted,
            budget,
        )
    }
}
