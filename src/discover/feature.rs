//! The simple tests that a condition is made of: a feature of a position, and what is asked of it.

use itertools::{Itertools, iproduct};

use super::quantity::{Binding, Quantity, Vocabulary};
use crate::automata::Numeration;
use crate::syntax::{Function, NamedSet, NumberSet};

/// The index of a feature's value among all that it takes in the sample, in order.
pub(super) type Rank = u16;

/// How a test on a feature is written.
pub(super) enum Shape {
    /// A number, which is tested against constants.
    Number(String),
    /// The difference of two numbers, which are compared with each other.
    Difference(String, String),
    /// A number that is only asked to be some constant, or not to be.
    Code(String),
    /// The same for the difference of two.
    Match(String, String),
    /// A remainder. Where it is that of a difference, also the test that it is 0.
    Remainder(String, Option<String>),
    /// Something that is true or false. It is asked only to be true, unless it has a denial.
    Truth(String, Option<String>),
}

pub(super) struct Feature {
    pub(super) shape: Shape,
    pub(super) cost: u32,
    /// For each position of the sample.
    pub(super) ranks: Vec<Rank>,
    /// The value of each rank.
    pub(super) values: Vec<i64>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Ask {
    In(Vec<Rank>),
    NotIn(Vec<Rank>),
    AtMost(Rank),
    AtLeast(Rank),
}

impl Ask {
    pub(super) fn admits(&self, rank: Rank) -> bool {
        match self {
            Self::In(ranks) => ranks.contains(&rank),
            Self::NotIn(ranks) => !ranks.contains(&rank),
            Self::AtMost(most) => rank <= *most,
            Self::AtLeast(least) => rank >= *least,
        }
    }
}

/// What a constant adds to the effort of reading.
fn constant_cost(constant: i64) -> u32 {
    match constant.unsigned_abs() {
        0 => 0,
        1..=4 => 1,
        5..=40 => 2,
        _ => 3,
    }
}

fn plus(text: &str, constant: i64) -> String {
    if constant == 0 { text.into() } else { format!("{text} + {constant}") }
}

impl Feature {
    fn new(shape: Shape, cost: u32, of_sample: &[i64]) -> Self {
        let (least, most) = of_sample.iter().copied().minmax().into_option().unwrap_or_default();
        if most.abs_diff(least) < 64 {
            let ranks = of_sample.iter().map(|value| (value - least) as Rank).collect();
            return Self { shape, cost, ranks, values: (least..=most).collect() };
        }
        let values = of_sample.iter().copied().sorted_unstable().dedup().collect_vec();
        let ranks =
            of_sample.iter().map(|value| values.partition_point(|it| it < value) as Rank).collect();
        Self { shape, cost, ranks, values }
    }

    fn number(number: &Quantity) -> Self {
        Self::new(Shape::Number(number.to_string()), number.cost, &number.values)
    }

    fn difference(left: &Quantity, right: &Quantity) -> Self {
        let both = left.minus(right);
        Self::new(
            Shape::Difference(left.within(Binding::Sum), right.within(Binding::Sum)),
            both.cost,
            &both.values,
        )
    }

    /// The same feature, where its size means nothing.
    fn unordered(self) -> Self {
        let shape = match self.shape {
            Shape::Number(text) => Shape::Code(text),
            Shape::Difference(left, right) => Shape::Match(left, right),
            other => other,
        };
        Self { shape, ..self }
    }

    /// The same feature, where fewer people would think of it.
    fn dearer(self, by: u32) -> Self {
        Self { cost: self.cost + by, ..self }
    }

    fn remainder(number: &Quantity, modulus: i64, as_equality: Option<String>) -> Self {
        let rest = number.modulo(modulus);
        Self::new(
            Shape::Remainder(rest.to_string(), as_equality),
            rest.cost + u32::from(modulus > 6),
            &rest.values,
        )
    }

    fn truth(number: &Quantity, shape: Shape, cost: u32, holds: impl Fn(i64) -> bool) -> Self {
        Self::new(
            shape,
            number.cost + cost,
            &number.values.iter().map(|&it| holds(it).into()).collect_vec(),
        )
    }

    fn membership(number: &Quantity, set: NamedSet) -> Self {
        let test = format!("{number} in {{{set}}}");
        let holds = |it: i64| it.unsigned_abs() < 1 << 60 && set.contains(it);
        Self::truth(number, Shape::Truth(test.clone(), Some(format!("not {test}"))), 2, holds)
    }

    /// `None` if it cannot be written.
    pub(super) fn cost_of(&self, ask: &Ask) -> Option<u32> {
        let value = |rank: &Rank| self.values[usize::from(*rank)];
        let own = match (&self.shape, ask) {
            (Shape::Truth(_, denial), Ask::In(ranks)) if ranks.len() == 1 => match value(&ranks[0])
            {
                0 => denial.as_ref().map(|_| 1)?,
                _ => 0,
            },
            (Shape::Code(_) | Shape::Match(..), Ask::In(ranks) | Ask::NotIn(ranks))
                if ranks.len() == 1 =>
            {
                constant_cost(value(&ranks[0])) + u32::from(matches!(ask, Ask::NotIn(_)))
            }
            (Shape::Truth(..) | Shape::Code(_) | Shape::Match(..), _) => return None,
            (Shape::Difference(..), Ask::In(ranks) | Ask::NotIn(ranks)) if ranks.len() > 1 => {
                2 * ranks.len() as u32
            }
            (Shape::Remainder(..), Ask::In(ranks)) => ranks.len() as u32 - 1,
            (Shape::Remainder(..), Ask::NotIn(ranks)) => (ranks.len() == 1).then_some(1)?,
            (Shape::Remainder(..), _) => 2,
            (_, Ask::In(ranks)) => ranks
                .iter()
                .map(|it| constant_cost(value(it)).max(u32::from(ranks.len() > 1)))
                .sum(),
            (_, Ask::NotIn(ranks)) => ranks.iter().map(|it| 1 + constant_cost(value(it))).sum(),
            (_, Ask::AtMost(rank)) => {
                constant_cost(value(rank)).min(constant_cost(value(rank).saturating_add(1)))
            }
            (_, Ask::AtLeast(rank)) => {
                constant_cost(value(rank)).min(constant_cost(value(rank).saturating_sub(1)))
            }
        };
        Some(1 + self.cost + own)
    }

    /// The number that it is, as one term.
    fn term(&self) -> String {
        match &self.shape {
            Shape::Difference(left, right) | Shape::Match(left, right) if right.contains(' ') => {
                format!("{left} - ({right})")
            }
            Shape::Difference(left, right) | Shape::Match(left, right) => {
                format!("{left} - {right}")
            }
            Shape::Number(text)
            | Shape::Code(text)
            | Shape::Remainder(text, _)
            | Shape::Truth(text, _) => text.clone(),
        }
    }

    /// `sign` compares it with a constant, and `turned` is the same sign read from the other side.
    fn compared(&self, [sign, turned]: [&str; 2], constant: i64) -> String {
        match &self.shape {
            Shape::Difference(left, right) | Shape::Match(left, right) if constant < 0 => {
                format!("{right} {turned} {}", plus(left, -constant))
            }
            Shape::Difference(left, right) | Shape::Match(left, right) => {
                format!("{left} {sign} {}", plus(right, constant))
            }
            Shape::Remainder(_, Some(equality)) if constant == 0 && sign == turned => {
                equality.replace('=', sign)
            }
            _ => format!("{} {sign} {constant}", self.term()),
        }
    }

    fn listed(&self, ranks: &[Rank]) -> String {
        let values = ranks.iter().map(|&rank| self.values[usize::from(rank)]).collect_vec();
        if let Shape::Difference(left, right) = &self.shape
            && values.iter().any(|&value| value < 0)
        {
            let items = values
                .iter()
                .map(|&it| if it < 0 { format!("{right} - {}", -it) } else { plus(right, it) });
            return format!("{left} in {{{}}}", items.format(", "));
        }
        let set = NumberSet::new(values.iter().map(|&it| it as u64..=it as u64), Vec::new());
        format!("{} in {{{}}}", self.term(), set.items(4, "..").join(","))
    }

    pub(super) fn written(&self, ask: &Ask) -> String {
        let value = |rank: &Rank| self.values[usize::from(*rank)];
        let is_plainer = |strict: i64, loose: i64| strict == 0 || (loose != 0 && strict % 10 == 0);
        match (&self.shape, ask) {
            (Shape::Truth(_, Some(denial)), Ask::In(ranks)) if value(&ranks[0]) == 0 => {
                denial.clone()
            }
            (Shape::Truth(text, _), _) => text.clone(),
            (_, Ask::In(ranks)) if ranks.len() == 1 => self.compared(["="; 2], value(&ranks[0])),
            (_, Ask::NotIn(ranks)) if ranks.len() == 1 => {
                self.compared(["!="; 2], value(&ranks[0]))
            }
            (_, Ask::In(ranks)) => self.listed(ranks),
            (_, Ask::NotIn(ranks)) => format!("not {}", self.listed(ranks)),
            (_, Ask::AtMost(it)) if is_plainer(value(it) + 1, value(it)) => {
                self.compared(["<", ">"], value(it) + 1)
            }
            (_, Ask::AtMost(it)) => self.compared(["<=", ">="], value(it)),
            (_, Ask::AtLeast(it)) if is_plainer(value(it) - 1, value(it)) => {
                self.compared([">", "<"], value(it) - 1)
            }
            (_, Ask::AtLeast(it)) => self.compared([">=", "<="], value(it)),
        }
    }

    /// Both bounds of a number in one test.
    pub(super) fn written_between(&self, least: Rank, most: Rank) -> String {
        format!(
            "{} <= {} <= {}",
            self.values[usize::from(least)],
            self.term(),
            self.values[usize::from(most)]
        )
    }
}

impl Vocabulary {
    /// The plainest first, since the first of several that are alike is the one that is used.
    pub(super) fn features(&self) -> Vec<Feature> {
        let mut all = self.sizes();
        all.extend(self.remainders());
        if self.allows(Numeration::BINARY) {
            all.extend(self.of_binary_digits().into_iter().map(|it| it.dearer(2)));
        }
        for numeration in
            [Numeration::Zeckendorf, Numeration::Pell].into_iter().filter(|&it| self.allows(it))
        {
            all.extend(self.of_rays(numeration));
        }
        all.extend(self.of_sets().into_iter().map(|it| it.dearer(1)));
        all.retain(|feature| feature.values.len() > 1);
        all
    }

    fn sizes(&self) -> Vec<Feature> {
        let mut all = self.letters.iter().map(Feature::number).collect_vec();
        let slopes = [(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 3), (3, 2), (1, 4), (4, 1)];
        for ((p, q), [a, b]) in
            iproduct!(&slopes[..if self.letters.len() < 3 { 9 } else { 3 }], self.pairs())
        {
            all.push(Feature::difference(&a.times(*p), &b.times(*q)));
        }
        all.extend(
            self.pairs()
                .flat_map(|[a, b]| [a.plus(b), a.minus(b).of(Function::Abs)])
                .map(|it| Feature::number(&it).dearer(self.letters.len() as u32 - 2)),
        );
        all.extend(self.of_all().iter().map(Feature::number));
        all.extend(
            self.one_and_others().into_iter().map(|[a, b, c]| Feature::difference(a, &b.plus(c))),
        );
        for ([a, b], divisor) in iproduct!(self.ordered_pairs(), 2..=3) {
            all.push(Feature::difference(a, &b.over(divisor)).unordered());
        }
        for ([a, b], divisor) in iproduct!(self.pairs(), 2..=4) {
            all.push(Feature::difference(&a.over(divisor), &b.over(divisor)).unordered());
        }
        all
    }

    fn remainders(&self) -> Vec<Feature> {
        let (mut all, is_flat) = (Vec::new(), self.letters.len() < 3);
        for (modulus, letter) in iproduct!(self.moduli(12), &self.letters) {
            all.push(Feature::remainder(letter, modulus, None));
        }
        for (modulus, [a, b]) in iproduct!(self.moduli(if is_flat { 10 } else { 6 }), self.pairs())
        {
            let equality = format!("{} = {}", a.modulo(modulus), b.modulo(modulus));
            all.extend([
                Feature::remainder(&a.plus(b), modulus, None),
                Feature::remainder(&a.minus(b), modulus, Some(equality)),
            ]);
        }
        for (modulus, [a, b], factor) in iproduct!(self.moduli(9), self.ordered_pairs(), 2..=3) {
            if is_flat && modulus > factor + 1 {
                let lines = [a.times(factor).plus(b), a.times(factor).minus(b)];
                all.extend(lines.map(|line| Feature::remainder(&line, modulus, None).dearer(2)));
            }
        }
        all.extend(
            iproduct!(self.moduli(8), &self.of_all())
                .map(|(modulus, it)| Feature::remainder(it, modulus, None)),
        );
        for (modulus, [a, b]) in iproduct!(2..=4, self.ordered_pairs()) {
            all.push(Feature::difference(a, &b.modulo(modulus)).unordered());
        }
        // Where each of two piles has its own period, the values are compared.
        let periods = self
            .letters
            .iter()
            .zip(&self.periods)
            .filter_map(|(letter, period)| Some(letter.modulo((*period)?)));
        all.extend(periods.array_combinations().map(|[a, b]| Feature::difference(&a, &b)));
        if self.letters.len() == 3 && self.periods.iter().take(3).any(Option::is_some) {
            all.push(Feature::number(&self.nim_sum(|place, _| self.reduced(place))).unordered());
        }
        all
    }

    fn of_binary_digits(&self) -> Vec<Feature> {
        let mut all = Vec::new();
        for by in [0, 1, -1] {
            for letter in self.letters.iter().map(|letter| letter.shifted(by)) {
                let (twos, ones) = (letter.of(Function::Twos), letter.of(Function::Ones));
                all.extend(
                    [(&twos, 2), (&twos, 3), (&ones, 2)]
                        .map(|(count, modulus)| Feature::remainder(count, modulus, None)),
                );
            }
            let lowbit = |letter: &Quantity| letter.shifted(by).of(Function::Lowbit);
            all.extend(self.ordered_pairs().map(|[a, b]| Feature::difference(a, &lowbit(b))));
            all.extend(self.pairs().map(|[a, b]| Feature::difference(&lowbit(a), &lowbit(b))));
            all.extend((self.letters.len() > 1).then(|| {
                Feature::number(&self.nim_sum(|_, letter| letter.shifted(by))).unordered()
            }));
        }
        all
    }

    /// P-positions that lie along a line of irrational slope.
    fn of_rays(&self, numeration: Numeration) -> Vec<Feature> {
        let mut all = Vec::new();
        for [a, b] in self.pairs() {
            let [least, most] =
                [Function::Min, Function::Max].map(|it| Quantity::called(it, &[a, b]));
            let gap = a.minus(b).of(Function::Abs);
            let halved = gap.over(2);
            let rays = [(&least, &gap), (&least, &halved), (&most, &least), (a, b), (b, a)];
            all.extend(
                rays.map(|(number, other)| {
                    Feature::difference(number, &other.stretched(numeration))
                }),
            );
        }
        if numeration == Numeration::Zeckendorf {
            all.extend(
                self.ordered_pairs().map(|[a, b]| Feature::difference(a, &b.of(Function::Lowfib))),
            );
            all.extend(self.letters.iter().map(|it| Feature::number(&it.of(Function::Lowfib))));
        }
        all
    }

    fn of_sets(&self) -> Vec<Feature> {
        let bases = match self.numeration {
            Some(Numeration::Base(base)) => vec![i64::from(base)],
            Some(_) => Vec::new(),
            None => vec![2, 3],
        };
        let mut sets = bases
            .iter()
            .flat_map(|&base| [base, base * base])
            .map(|it| NamedSet::Powers(it as u64))
            .collect_vec();
        sets.extend(self.allows(Numeration::Zeckendorf).then_some(NamedSet::Fibonacci));
        if self.numeration.is_none() {
            sets.extend([NamedSet::Primes, NamedSet::Squares, NamedSet::Triangular]);
        }
        let lines =
            self.letters.iter().cloned().chain(self.pairs().map(|[a, b]| a.plus(b))).collect_vec();
        let shifts = &[0, 1, -1, 2, -2][..if lines.len() == 1 { 5 } else { 2 }];
        let mut all = iproduct!(shifts, &lines, &sets)
            .map(|(&by, line, &set)| Feature::membership(&line.shifted(by), set))
            .collect_vec();
        if let [n] = &self.letters[..] {
            all.extend(
                bases
                    .into_iter()
                    .flat_map(|base| if base == 2 { vec![2, 4] } else { vec![base] })
                    .flat_map(|base| by_leading_digits(n, base)),
            );
        }
        if self.numeration.is_none() {
            all.extend(
                self.pairs()
                    .map(|[a, b]| Feature::number(&Quantity::called(Function::Gcd, &[a, b]))),
            );
        }
        all
    }
}

/// Tests that hold "for some k": that a number is a small multiple of a power, or lies between two.
fn by_leading_digits(n: &Quantity, base: i64) -> Vec<Feature> {
    let power = |factor: i64| match factor {
        1 => format!("{base}^k"),
        _ if factor == base => format!("{base}^(k + 1)"),
        _ => format!("{factor}*{base}^k"),
    };
    let shortened = |number: i64, goes_on: &dyn Fn(i64) -> bool| {
        std::iter::successors(Some(number), |&it| (it > 0 && goes_on(it)).then_some(it / base))
            .last()
            .unwrap_or(0)
    };
    let mut all = Vec::new();
    for (factor, by) in iproduct!((2..=9).filter(|factor| factor % base != 0), -2..=2) {
        let number = n.shifted(by);
        let shape = Shape::Truth(format!("{number} = {}", power(factor)), None);
        all.push(Feature::truth(&number, shape, 3, |it| {
            shortened(it, &|it| it % base == 0) == factor
        }));
    }
    for [low, high] in (1..=base).array_combinations().filter(|_| base > 2) {
        let shape = Shape::Truth(format!("{} <= {n} < {}", power(low), power(high)), None);
        all.push(Feature::truth(n, shape, 5, |it| {
            (low..high).contains(&shortened(it, &|it| it >= base))
        }));
    }
    all
}
