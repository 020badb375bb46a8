//! Inside `floor` and `ceil`, nothing is rounded until the end. Fractions and one square root are
//! kept exactly, so that `floor(n*(1 + sqrt(5))/2)` is what a textbook means by it.

use num_integer::gcd;

use super::function::{Function, NEGATIVE_ROOT};
use super::operator::{BY_ZERO, EvalFault, TOO_LARGE};
use super::{Expr, Op};

/// (whole + roots × √radicand) / below. `below` is positive, and the radicand is no square.
#[derive(Clone, Copy)]
pub(crate) struct Surd {
    pub(crate) whole: i128,
    pub(crate) roots: i128,
    pub(crate) radicand: i128,
    pub(crate) below: i128,
}

/// The sum of some products.
fn dot<const N: usize>(products: [&[i128]; N]) -> Result<i128, EvalFault> {
    let product =
        |factors: &[i128]| factors.iter().try_fold(1i128, |all, &next| all.checked_mul(next));
    let sum =
        products.into_iter().try_fold(0i128, |sum, factors| sum.checked_add(product(factors)?));
    // The least number has no opposite.
    sum.filter(|&sum| sum != i128::MIN).ok_or(TOO_LARGE)
}

impl Surd {
    fn whole(whole: i128) -> Result<Self, EvalFault> {
        Ok(Self { whole: dot([&[whole]])?, roots: 0, radicand: 0, below: 1 })
    }

    fn new(whole: i128, roots: i128, radicand: i128, below: i128) -> Result<Self, EvalFault> {
        if below == 0 {
            return Err(BY_ZERO);
        }
        let common = [whole, roots, below].map(i128::unsigned_abs).into_iter().fold(0, gcd) as i128
            * below.signum();
        Ok(Self {
            whole: whole / common,
            roots: roots / common,
            radicand: if roots == 0 { 0 } else { radicand },
            below: below / common,
        })
    }

    fn negative(self) -> Self {
        Self { whole: -self.whole, roots: -self.roots, ..self }
    }

    fn shared_radicand(self, other: Self) -> Result<i128, EvalFault> {
        match (self.radicand, other.radicand) {
            (0, radicand) | (radicand, 0) => Ok(radicand),
            (a, b) if a == b => Ok(a),
            _ => Err("has two different square roots to round together"),
        }
    }

    fn plus(self, other: Self) -> Result<Self, EvalFault> {
        let (a, b) = (self, other);
        Self::new(
            dot([&[a.whole, b.below], &[b.whole, a.below]])?,
            dot([&[a.roots, b.below], &[b.roots, a.below]])?,
            a.shared_radicand(b)?,
            dot([&[a.below, b.below]])?,
        )
    }

    pub(crate) fn times(self, other: Self) -> Result<Self, EvalFault> {
        let (a, b, radicand) = (self, other, self.shared_radicand(other)?);
        Self::new(
            dot([&[a.whole, b.whole], &[a.roots, b.roots, radicand]])?,
            dot([&[a.whole, b.roots], &[a.roots, b.whole]])?,
            radicand,
            dot([&[a.below, b.below]])?,
        )
    }

    pub(crate) fn reciprocal(self) -> Result<Self, EvalFault> {
        let Self { whole, roots, radicand, below } = self;
        Self::new(
            dot([&[below, whole]])?,
            dot([&[below, -roots]])?,
            radicand,
            dot([&[whole, whole], &[-roots, roots, radicand]])?,
        )
    }

    fn power(self, exponent: Self) -> Result<Self, EvalFault> {
        if exponent.is_half() {
            return self.root();
        }
        let exponent = exponent.as_whole()?;
        let base = if exponent < 0 { self.reciprocal()? } else { self };
        let (mut result, exponent) = (Self::whole(1)?, exponent.unsigned_abs());
        for bit in (0..u128::BITS - exponent.leading_zeros()).rev() {
            result = result.times(result)?;
            if exponent >> bit & 1 == 1 {
                result = result.times(base)?;
            }
        }
        Ok(result)
    }

    fn root(self) -> Result<Self, EvalFault> {
        if self.roots != 0 {
            return Err("takes the square root of a square root");
        }
        let radicand = dot([&[self.whole, self.below]])?;
        match radicand.checked_isqrt().ok_or(NEGATIVE_ROOT)? {
            root if root * root == radicand => Self::new(root, 0, 0, self.below),
            _ => Self::new(0, 1, radicand, self.below),
        }
    }

    pub(crate) fn floor(self) -> Result<i128, EvalFault> {
        let size = dot([&[self.roots, self.roots, self.radicand]])?.isqrt();
        let roots = if self.roots < 0 { -size - 1 } else { size };
        Ok(dot([&[self.whole], &[roots]])?.div_euclid(self.below))
    }

    pub(crate) fn ceil(self) -> Result<i128, EvalFault> {
        Ok(-self.negative().floor()?)
    }

    pub(super) fn is_whole(self) -> bool {
        self.roots == 0 && self.below == 1
    }

    pub(super) fn is_half(self) -> bool {
        (self.whole, self.roots, self.below) == (1, 0, 2)
    }

    fn is_less(self, other: Self) -> Result<bool, EvalFault> {
        Ok(self.plus(other.negative())?.floor()? < 0)
    }

    fn as_whole(self) -> Result<i128, EvalFault> {
        self.is_whole().then_some(self.whole).ok_or("has a fraction where a whole number is needed")
    }
}

/// `whole` works out the parts of it that are sure to be whole numbers.
pub(super) fn exact_with(
    expr: &Expr,
    whole: &impl Fn(&Expr) -> Result<i128, EvalFault>,
) -> Result<Surd, EvalFault> {
    let exact = |expr: &Expr| exact_with(expr, whole);
    match expr {
        Expr::Phi => Surd::new(1, 1, 5, 2),
        Expr::Bracket(inside) => exact(inside),
        Expr::Negative(inside) => Ok(exact(inside)?.negative()),
        Expr::Run(first, rest) => rest.iter().try_fold(exact(first)?, |left, (op, next)| {
            let right = exact(next)?;
            match op {
                Op::Add => left.plus(right),
                Op::Subtract => left.plus(right.negative()),
                Op::Multiply => left.times(right),
                Op::Divide => left.times(right.reciprocal()?),
                Op::Power => left.power(right),
                _ => Surd::whole(op.apply(left.as_whole()?, right.as_whole()?)?),
            }
        }),
        Expr::Call(Function::Sqrt, arguments) => exact(&arguments[0])?.root(),
        Expr::Call(Function::Pow, arguments) => exact(&arguments[0])?.power(exact(&arguments[1])?),
        Expr::Call(Function::Abs, arguments) => {
            let number = exact(&arguments[0])?;
            Ok(if number.floor()? < 0 { number.negative() } else { number })
        }
        Expr::Call(function @ (Function::Min | Function::Max), arguments) => {
            arguments[1..].iter().try_fold(exact(&arguments[0])?, |best, next| {
                let next = exact(next)?;
                Ok(if next.is_less(best)? == (*function == Function::Min) { next } else { best })
            })
        }
        Expr::Call(function, arguments) if !expr.is_rounded() => {
            let numbers: Result<Vec<_>, _> =
                arguments.iter().map(|argument| exact(argument)?.as_whole()).collect();
            Surd::whole(function.of(&numbers?)?)
        }
        _ => Surd::whole(whole(expr)?),
    }
}
