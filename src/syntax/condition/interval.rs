//! What an expression can come to when its letters are only known to lie in ranges.
//!
//! The answer may be wider than the truth, but never narrower. So if a test comes out as false
//! here, it is false for every value in those ranges, however many there are.

use super::eval::eval;
use super::function::Function;
use super::{Expr, Op};

/// An end at this size stands for no end at all.
const ENDLESS: i128 = 1 << 120;

/// The whole numbers from `low` to `high`. A truth is 1, 0, or either.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Interval {
    pub(super) low: i128,
    pub(super) high: i128,
}

impl Interval {
    pub(super) const ANY: Self = Self { low: -ENDLESS, high: ENDLESS };
    pub(super) const EITHER: Self = Self { low: 0, high: 1 };
    pub(super) const FALSE: Self = Self { low: 0, high: 0 };
    pub(super) const TRUE: Self = Self { low: 1, high: 1 };

    /// An end that is too large to hold gives way outwards.
    pub(super) fn new(low: i128, high: i128) -> Self {
        Self { low: low.clamp(-ENDLESS, ENDLESS - 1), high: high.clamp(1 - ENDLESS, ENDLESS) }
    }

    pub(super) fn just(number: impl Into<i128>) -> Self {
        let number = number.into();
        Self::new(number, number)
    }

    pub(super) fn at_least(low: i128) -> Self {
        Self::new(low, ENDLESS)
    }

    pub(super) fn is_endless(self) -> bool {
        self.high == ENDLESS
    }

    pub(super) fn as_number(self) -> Option<i128> {
        (self.low == self.high).then_some(self.low)
    }

    /// A truth, from whether it must hold and whether it can.
    fn truth(must: bool, can: bool) -> Self {
        Self { low: must.into(), high: can.into() }
    }

    pub(super) fn negative(self) -> Self {
        Self { low: -self.high, high: -self.low }
    }

    fn abs(self) -> Self {
        Self::new(self.low.max(-self.high).max(0), self.high.max(-self.low))
    }

    pub(super) fn plus(self, other: Self) -> Self {
        let sum =
            |a: i128, b: i128| [a, b].into_iter().find(|end| end.abs() == ENDLESS).unwrap_or(a + b);
        Self::new(sum(self.low, other.low), sum(self.high, other.high))
    }

    /// For an operation that goes steadily up or down with each of its numbers.
    fn by_corners(self, other: Self, operation: impl Fn(i128, i128) -> i128) -> Self {
        let corners =
            [self.low, self.high].map(|a| [other.low, other.high].map(|b| operation(a, b)));
        let corners = corners.as_flattened().iter().copied();
        Self::new(corners.clone().fold(i128::MAX, i128::min), corners.fold(i128::MIN, i128::max))
    }

    fn over(self, divisor: Self) -> Self {
        if divisor.high < 0 {
            return self.negative().over(divisor.negative());
        }
        if divisor.low < 1 {
            return Self::ANY;
        }
        self.by_corners(divisor, |a, b| if a.abs() == ENDLESS { a } else { a.div_euclid(b) })
    }

    fn remainder(self, divisor: Self) -> Self {
        if divisor.low < 1 {
            return Self::ANY;
        }
        let below_divisor = divisor.plus(Self::just(-1)).high;
        match self.low >= 0 {
            true if self.high < divisor.low => self,
            true => Self::new(0, below_divisor.min(self.high)),
            false => Self::new(0, below_divisor),
        }
    }

    fn power(self, exponent: Self) -> Self {
        let is_even = exponent.as_number().is_some_and(|exponent| exponent % 2 == 0);
        let base = if is_even { self.abs() } else { self };
        if base.low < 0 || exponent.low < 0 {
            return Self::ANY;
        }
        base.by_corners(exponent, |base, exponent| base.saturating_pow(exponent.min(128) as u32))
    }

    fn equals(self, other: Self) -> Self {
        let can = self.low <= other.high && other.low <= self.high;
        Self::truth(self.as_number().is_some() && self == other, can)
    }

    fn less(self, other: Self) -> Self {
        Self::truth(self.high < other.low, self.low < other.high)
    }

    fn not(self) -> Self {
        Self { low: 1 - self.high, high: 1 - self.low }
    }

    fn or(self, other: Self) -> Self {
        self.by_corners(other, i128::max)
    }

    fn and(self, other: Self) -> Self {
        self.by_corners(other, i128::min)
    }
}

/// What each letter is known to lie in.
#[derive(Clone)]
pub(super) struct Ranges {
    pub(super) of: [Interval; 32],
    /// Whether to overlook that every number divides 0.
    pub(super) zero_has_no_divisors: bool,
}

impl Ranges {
    pub(super) fn exactly(values: &[i64]) -> Self {
        let of =
            std::array::from_fn(|index| Interval::just(values.get(index).copied().unwrap_or(0)));
        Self { of, zero_has_no_divisors: false }
    }

    pub(super) fn bounds(&self, expr: &Expr) -> Interval {
        self.measure(expr, false)
    }

    /// With `is_exact`, nothing is rounded, as inside `floor`. The ends are then rounded outwards.
    fn measure(&self, expr: &Expr, is_exact: bool) -> Interval {
        let measure = |inner: &Expr| self.measure(inner, is_exact);
        match expr {
            Expr::Number(number) => Interval::just(*number),
            Expr::Phi => Interval::new(1, 2),
            Expr::Variable(index) | Expr::Flag(index) => self.of[*index],
            Expr::Bracket(inside) => measure(inside),
            Expr::Negative(inside) => measure(inside).negative(),
            Expr::Not(inside) => measure(inside).not(),
            Expr::In(member, set) => {
                let member = measure(member);
                let is_past =
                    set.largest().is_some_and(|last| member.high < 0 || member.low > last.into());
                let known = member.as_number().and_then(|number| set.contains(number));
                known.map_or(Interval::truth(false, !is_past), Interval::just)
            }
            Expr::Among(member, items) => {
                let member = measure(member);
                items.iter().fold(Interval::FALSE, |any, item| any.or(member.equals(measure(item))))
            }
            Expr::Congruent(_) => self.if_known(expr).unwrap_or(Interval::EITHER),
            Expr::Exact(_, inside) => {
                self.if_known(expr).unwrap_or_else(|| self.measure(inside, true))
            }
            Expr::Call(Function::Floor | Function::Ceil, inside) => {
                self.if_known(expr).unwrap_or_else(|| self.measure(&inside[0], true))
            }
            Expr::Call(function, arguments) => {
                let arguments: Vec<Interval> = arguments.iter().map(measure).collect();
                call(*function, &arguments, is_exact)
            }
            Expr::Run(first, rest) if rest[0].0.compares() => {
                let (mut left, mut all) = (measure(first), Interval::TRUE);
                for (op, next) in rest {
                    let right = measure(next);
                    all = all.and(self.apply(*op, left, right, false));
                    left = right;
                }
                all
            }
            Expr::Run(first, rest) => rest.iter().fold(measure(first), |left, (op, next)| {
                self.apply(*op, left, measure(next), is_exact)
            }),
        }
    }

    /// Its value, if every letter in it has just one.
    fn if_known(&self, expr: &Expr) -> Option<Interval> {
        let known = |range: Interval| i64::try_from(range.as_number()?).ok();
        let is_open =
            |inner: &Expr| matches!(inner, Expr::Variable(at) if known(self.of[*at]).is_none());
        if expr.has(&is_open, &|_| true) {
            return None;
        }
        eval(expr, &self.of.map(|range| known(range).unwrap_or(0))).ok().map(Interval::just)
    }

    fn apply(&self, op: Op, a: Interval, b: Interval, is_exact: bool) -> Interval {
        if is_exact && op == Op::Divide {
            return Interval::new(a.over(b).low, a.negative().over(b).negative().high);
        }
        if let (Some(a), Some(b)) = (a.as_number(), b.as_number())
            && !matches!(op, Op::And | Op::Or)
            && let Ok(number) = op.apply(a, b)
        {
            return Interval::just(number);
        }
        match op {
            Op::Or => a.or(b),
            Op::And => a.and(b),
            Op::Equal => a.equals(b),
            Op::Unequal => a.equals(b).not(),
            Op::Less => a.less(b),
            Op::AtMost => b.less(a).not(),
            Op::Greater => b.less(a),
            Op::AtLeast => a.less(b).not(),
            Op::Divides => {
                let could_be_zero = b.abs().low == 0 && !self.zero_has_no_divisors;
                Interval::truth(false, could_be_zero || a.abs().low <= b.abs().high)
            }
            // The nim-sum lies between the difference and the sum.
            Op::Xor if a.low >= 0 && b.low >= 0 => {
                Interval::new(a.plus(b.negative()).abs().low, a.plus(b).high)
            }
            Op::Xor => Interval::ANY,
            Op::Add => a.plus(b),
            Op::Subtract => a.plus(b.negative()),
            Op::Multiply => a.by_corners(b, i128::saturating_mul),
            Op::Divide => a.over(b),
            Op::Remainder => a.remainder(b),
            Op::Power => a.power(b),
        }
    }
}

fn call(function: Function, arguments: &[Interval], is_exact: bool) -> Interval {
    let numbers: Option<Vec<i128>> = arguments.iter().map(|it| it.as_number()).collect();
    let is_rounded = !is_exact || function != Function::Sqrt;
    if let Some(Ok(number)) = numbers.filter(|_| is_rounded).map(|numbers| function.of(&numbers)) {
        return Interval::just(number);
    }
    let (first, all) = (arguments[0], arguments.iter().copied());
    match function {
        Function::Min => all.fold(first, Interval::and),
        Function::Max => all.fold(first, Interval::or),
        Function::Abs => first.abs(),
        Function::Pow => first.power(arguments[1]),
        Function::Sqrt => {
            let root = |end: i128| if end == ENDLESS { end } else { end.max(0).isqrt() };
            Interval::new(root(first.low), root(first.high) + i128::from(is_exact))
        }
        Function::Gcd => {
            let not_zero = all.map(Interval::abs).filter(|size| size.low > 0);
            not_zero
                .map(|size| size.high)
                .min()
                .map_or(Interval::at_least(0), |most| Interval::new(1, most))
        }
        Function::Digit => {
            let unit = Interval::just(10).power(arguments[1].plus(Interval::just(-1)));
            Interval::new(0, if unit.low > first.abs().high { 0 } else { 9 })
        }
        Function::Ones | Function::Lowbit | Function::Twos | Function::Lowfib => {
            Interval::new(0, first.abs().high)
        }
        Function::Floor | Function::Ceil => first,
    }
}
