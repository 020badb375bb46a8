//! The small terms that people use in a pattern, each with its values on a sample.

use std::fmt;

use itertools::{Itertools, iproduct};

use super::sample::Sample;
use super::words::letters;
use crate::automata::Numeration;
use crate::syntax::{Function, Surd};

/// How tightly the text of a term holds together.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Binding {
    Xor,
    Sum,
    Product,
    Single,
}

/// Its arithmetic wraps round. That can only spoil a guess.
#[derive(Clone)]
pub(super) struct Quantity {
    text: String,
    binding: Binding,
    /// How much it adds to the effort of reading.
    pub(super) cost: u32,
    pub(super) values: Vec<i64>,
}

impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Quantity {
    pub(super) fn letters(sample: &Sample<'_>) -> Vec<Self> {
        let letter = |(place, name): (usize, &&str)| Self {
            text: name.to_string(),
            binding: Binding::Single,
            cost: 1,
            values: sample.points.iter().map(|point| point[place] as i64).collect(),
        };
        letters(sample.size).iter().enumerate().map(letter).collect()
    }

    /// Its text, where it must hold together at least so tightly.
    pub(super) fn within(&self, binding: Binding) -> String {
        if self.binding >= binding { self.text.clone() } else { format!("({self})") }
    }

    fn mapped(
        &self,
        text: String,
        binding: Binding,
        cost: u32,
        change: impl Fn(i64) -> i64,
    ) -> Self {
        Self {
            text,
            binding,
            cost: self.cost + cost,
            values: self.values.iter().map(|&it| change(it)).collect(),
        }
    }

    fn joined(
        &self,
        other: &Self,
        text: String,
        binding: Binding,
        join: impl Fn(i64, i64) -> i64,
    ) -> Self {
        let values = self.values.iter().zip(&other.values).map(|(&a, &b)| join(a, b)).collect();
        Self { text, binding, cost: self.cost + other.cost, values }
    }

    /// The same term, where fewer people would think of it.
    pub(super) fn dearer(self, by: u32) -> Self {
        Self { cost: self.cost + by, ..self }
    }

    pub(super) fn zero(&self) -> Self {
        Self { cost: 0, ..self.mapped("0".into(), Binding::Single, 0, |_| 0) }
    }

    pub(super) fn shifted(&self, by: i64) -> Self {
        let text = match by {
            0 => return self.clone(),
            _ if self.text == "0" => by.to_string(),
            1.. => format!("{} + {by}", self.within(Binding::Sum)),
            _ => format!("{} - {}", self.within(Binding::Sum), -by),
        };
        self.mapped(text, Binding::Sum, 1, |it| it.wrapping_add(by))
    }

    /// `number` less this.
    pub(super) fn taken_from(&self, number: i64) -> Self {
        self.mapped(
            format!("{number} - {}", self.within(Binding::Product)),
            Binding::Sum,
            2,
            |it| number.wrapping_sub(it),
        )
    }

    pub(super) fn times(&self, factor: i64) -> Self {
        match factor {
            1 => self.clone(),
            _ => self.mapped(
                format!("{factor}*{}", self.within(Binding::Single)),
                Binding::Product,
                1,
                |it| it.wrapping_mul(factor),
            ),
        }
    }

    pub(super) fn over(&self, divisor: i64) -> Self {
        match divisor {
            1 => self.clone(),
            _ => self.mapped(
                format!("{}/{divisor}", self.within(Binding::Single)),
                Binding::Product,
                2,
                |it| it.div_euclid(divisor),
            ),
        }
    }

    pub(super) fn modulo(&self, modulus: i64) -> Self {
        self.mapped(
            format!("{} % {modulus}", self.within(Binding::Single)),
            Binding::Product,
            1,
            |it| it.rem_euclid(modulus),
        )
    }

    pub(super) fn plus(&self, other: &Self) -> Self {
        self.joined(
            other,
            format!("{} + {}", self.within(Binding::Sum), other.within(Binding::Sum)),
            Binding::Sum,
            i64::wrapping_add,
        )
    }

    pub(super) fn minus(&self, other: &Self) -> Self {
        self.joined(
            other,
            format!("{} - {}", self.within(Binding::Sum), other.within(Binding::Product)),
            Binding::Sum,
            i64::wrapping_sub,
        )
    }

    pub(super) fn xor(&self, other: &Self) -> Self {
        let first = if self.binding == Binding::Xor {
            self.text.clone()
        } else {
            self.within(Binding::Single)
        };
        self.joined(
            other,
            format!("{first} xor {}", other.within(Binding::Single)),
            Binding::Xor,
            |a, b| a ^ b,
        )
    }

    pub(super) fn called(function: Function, arguments: &[&Self]) -> Self {
        let value = |at: usize| {
            let numbers: smallvec::SmallVec<[i128; 3]> =
                arguments.iter().map(|it| it.values[at].into()).collect();
            function.of(&numbers).unwrap_or(-1) as i64
        };
        Self {
            text: format!("{}({})", function.name(), arguments.iter().format(", ")),
            binding: Binding::Single,
            cost: 2 + arguments.iter().map(|it| it.cost).fold(0, u32::max),
            values: (0..arguments[0].values.len()).map(value).collect(),
        }
    }

    pub(super) fn of(&self, function: Function) -> Self {
        Self::called(function, &[self])
    }

    /// Times the irrational number that goes with a numeration, rounded down.
    pub(super) fn stretched(&self, numeration: Numeration) -> Self {
        let (name, ratio) = match numeration {
            Numeration::Pell => ("sqrt(2)", Surd { whole: 0, roots: 1, radicand: 2, below: 1 }),
            _ => ("phi", Surd { whole: 1, roots: 1, radicand: 5, below: 2 }),
        };
        let floor = |it: i64| {
            Surd { whole: ratio.whole * i128::from(it), roots: it.into(), ..ratio }
                .floor()
                .unwrap_or(0) as i64
        };
        self.mapped(
            format!("floor({}*{name})", self.within(Binding::Single)),
            Binding::Single,
            3,
            floor,
        )
    }
}

/// What the words may be made of.
pub(super) struct Vocabulary {
    pub(super) letters: Vec<Quantity>,
    /// The periods that the sample seems to have: one for each letter, and then for all at once.
    pub(super) periods: Vec<Option<i64>>,
    /// Words can be held against a pattern only in its own numeration. An observed one has none.
    pub(super) numeration: Option<Numeration>,
}

impl Vocabulary {
    pub(super) fn new(sample: &Sample<'_>, numeration: Option<Numeration>) -> Self {
        Self { letters: Quantity::letters(sample), periods: sample.periods.clone(), numeration }
    }

    pub(super) fn allows(&self, numeration: Numeration) -> bool {
        self.numeration.is_none_or(|own| own == numeration)
    }

    pub(super) fn pairs(&self) -> impl Iterator<Item = [&Quantity; 2]> + Clone {
        self.letters.iter().array_combinations()
    }

    pub(super) fn ordered_pairs(&self) -> impl Iterator<Item = [&Quantity; 2]> + Clone {
        self.pairs().flat_map(|[a, b]| [[a, b], [b, a]])
    }

    /// Each of three letters, with the other two.
    pub(super) fn one_and_others(&self) -> Vec<[&Quantity; 3]> {
        self.letters
            .iter()
            .array_combinations()
            .flat_map(|[a, b, c]| [[a, b, c], [b, a, c], [c, a, b]])
            .collect()
    }

    /// From 2 to `largest`, and the periods.
    pub(super) fn moduli(&self, largest: i64) -> Vec<i64> {
        (2..=largest).chain(self.periods.iter().flatten().copied()).unique().collect()
    }

    /// The sum of three letters, and the least and the largest of two or three.
    pub(super) fn of_all(&self) -> Vec<Quantity> {
        let all = self.letters.iter().collect_vec();
        let total = all.iter().array_combinations().map(|[a, b, c]| a.plus(b).plus(c));
        let extremes = [Function::Min, Function::Max].into_iter().filter(|_| all.len() > 1);
        total.chain(extremes.map(|function| Quantity::called(function, &all))).collect()
    }

    /// A letter's remainder on division by its period, if it has one.
    pub(super) fn reduced(&self, place: usize) -> Quantity {
        let letter = &self.letters[place];
        self.periods
            .get(place)
            .copied()
            .flatten()
            .map_or(letter.clone(), |period| letter.modulo(period))
    }

    /// The nim-sum of all the letters, each changed in one way.
    pub(super) fn nim_sum(&self, change: impl Fn(usize, &Quantity) -> Quantity) -> Quantity {
        let all = self.letters.iter().enumerate().map(|(place, letter)| change(place, letter));
        all.reduce(|sum, next| sum.xor(&next)).expect("there is a letter")
    }

    /// The terms for what a move takes, and for a value. A constant may be added to each.
    pub(super) fn amounts(&self) -> Vec<Quantity> {
        let mut lines = self.letters.clone();
        lines.extend(self.ordered_pairs().map(|[a, b]| a.minus(b)));
        lines.extend(self.pairs().map(|[a, b]| a.plus(b)));
        let mut all = vec![self.letters[0].zero()];
        all.extend(lines.iter().cloned().chain(self.of_all()));
        for (line, modulus) in
            iproduct!(&lines, self.moduli(if self.letters.len() < 3 { 8 } else { 4 }))
        {
            all.extend((0..modulus.min(40)).map(|by| line.shifted(-by).modulo(modulus)));
        }
        for (letter, modulus) in iproduct!(&self.letters, self.moduli(8)) {
            all.extend((1..=modulus.min(40)).map(|from| letter.taken_from(from).modulo(modulus)));
            all.extend((2..modulus.min(5)).map(|run| letter.modulo(modulus).over(run)));
        }
        lines.extend(self.letters.iter().map(|letter| letter.times(2)));
        lines.extend(
            self.ordered_pairs().flat_map(|[a, b]| [a.times(2).minus(b), a.minus(&b.times(2))]),
        );
        for (line, divisor) in iproduct!(&lines, 1..=4) {
            all.extend((0..divisor).map(|by| line.shifted(by).over(divisor)));
        }
        for ([a, b], divisor) in iproduct!(self.ordered_pairs(), 2..=4) {
            all.extend([
                a.minus(&b.modulo(divisor)),
                a.minus(&b.over(divisor)),
                a.over(2).minus(&b.over(divisor)),
            ]);
        }
        all.extend(self.pairs().flat_map(|[a, b]| {
            [a.minus(b).of(Function::Abs), Quantity::called(Function::Min, &[a, b])]
        }));
        all.extend(
            self.one_and_others()
                .into_iter()
                .flat_map(|[a, b, c]| [a.minus(b).minus(c), b.plus(c).minus(a)]),
        );
        if self.letters.len() > 1 {
            all.push(self.nim_sum(|place, _| self.reduced(place)));
            let places = (0..self.letters.len()).permutations(2);
            all.extend(places.map(|pair| self.reduced(pair[0]).minus(&self.reduced(pair[1]))));
        }
        if self.allows(Numeration::BINARY) {
            all.extend(self.in_binary().into_iter().map(|it| it.dearer(1)));
        }
        if self.allows(Numeration::Zeckendorf) {
            all.extend(self.letters.iter().map(|letter| letter.of(Function::Lowfib)));
        }
        all
    }

    fn in_binary(&self) -> Vec<Quantity> {
        let mut all = Vec::new();
        for (letter, by) in iproduct!(&self.letters, [0, 1, -1]) {
            let letter = letter.shifted(by);
            let (lowbit, parity) =
                (letter.of(Function::Lowbit), letter.of(Function::Ones).modulo(2));
            all.extend([
                letter.of(Function::Twos),
                lowbit.over(2),
                lowbit,
                letter.times(2).minus(&parity),
                parity,
            ]);
        }
        for by in [0, 1, -1].into_iter().filter(|_| self.letters.len() > 1) {
            all.push(self.nim_sum(|_, letter| letter.shifted(by)));
            all.extend(self.pairs().map(|[a, b]| a.shifted(by).xor(&b.shifted(by))));
            all.extend(
                self.one_and_others()
                    .into_iter()
                    .map(|[a, b, c]| a.minus(&b.shifted(by).xor(&c.shifted(by)))),
            );
        }
        all
    }
}
