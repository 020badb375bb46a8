//! Numbers that are not whole, such as the 2/3 of `2/3*n`.
//!
//! `/` rounds down, which would turn that fraction into 0 before it was used. So a side of `<` or
//! `>` that has one is worked out exactly. Anywhere else the text must say how to round.

use std::ops::Range;

use super::eval::eval;
use super::function::Function;
use super::read::{Operand, Parser};
use super::{Expr, Op, Rounding};
use crate::syntax::{ParseError, Parsed};

impl Expr {
    fn is_constant_fraction(&self) -> bool {
        !self.varies() && self.exact(&[]).is_ok_and(|number| !number.is_whole())
    }

    /// Whether it is a constant fraction, or a product that starts with one.
    fn starts_with_fraction(&self) -> bool {
        let Self::Run(first, rest) = self else { return self.is_constant_fraction() };
        let constants = rest.iter().take_while(|(_, next)| !next.varies()).cloned();
        let start = Self::Run(first.clone(), constants.collect());
        // A constant that comes to a whole number in the end may still pass through a fraction.
        let is_spoilt =
            || start.exact(&[]).and_then(|it| it.floor()).ok() != eval(&start, &[]).ok();
        !first.varies() && !rest[0].1.varies() && (start.is_constant_fraction() || is_spoilt())
    }

    /// Whether rounding each step down would lose a part of it that was typed as a fraction.
    fn has_fraction(&self) -> bool {
        let outside_rounding = |expr: &Self| !expr.is_rounded();
        if self.has(&|expr| matches!(expr, Self::Phi), &outside_rounding) {
            return true;
        }
        if self.varies() {
            return self.has(&Self::starts_with_fraction, &outside_rounding);
        }
        // A constant such as 7/2 is rounded once, as any division is.
        self.exact(&[])
            .and_then(|number| number.floor())
            .is_ok_and(|floor| Ok(floor) != eval(self, &[]))
    }

    /// Such as `1/2`, which someone may mean as half of the pile.
    fn rounds_to_nothing(&self) -> bool {
        self.is_constant_fraction() && self.exact(&[]).and_then(|number| number.floor()) == Ok(0)
    }

    /// The only power by a fraction that can be worked out is a square root.
    pub(super) fn check_as_exponent(&self, power: Range<usize>) -> Parsed<()> {
        if self.is_constant_fraction() && !self.exact(&[]).is_ok_and(|number| number.is_half()) {
            let message = "The only fraction that a power may have is 1/2. Raise the other side \
                instead, as in k^3 <= n.";
            return Err(ParseError::new(power, message));
        }
        Ok(())
    }
}

impl Parser<'_> {
    /// The operand, where only a whole number will do.
    pub(super) fn whole_number(&self, Operand { expr, span }: Operand) -> Parsed<Expr> {
        let (typed, quoted) = (self.reader.typed(span.clone()), self.reader.quote(span.clone()));
        if expr.rounds_to_nothing() {
            let message = format!(
                "“{quoted}” would round down to 0. For that share of a number, multiply by it, as \
                 in n/2 or floor(2/3*n)."
            );
            return Err(ParseError::new(span, message));
        }
        if expr.has_fraction() {
            let message =
                format!("“{quoted}” need not be a whole number. Say which way it is rounded.");
            let readings =
                [Function::Floor, Function::Ceil].map(|it| format!("{}({typed})", it.name()));
            return Err(ParseError::new(span, message).suggesting(readings));
        }
        Ok(expr)
    }

    /// The same among words, where not even a lone 7/2 is taken to be rounded.
    pub(super) fn plainly_whole(&self, operand: Operand) -> Parsed<Expr> {
        if operand.expr.is_constant_fraction() {
            return Err(ParseError::new(operand.span, "Expected a whole number here."));
        }
        self.whole_number(operand)
    }

    /// The two sides of one comparison. A fraction on one side is rounded so that nothing changes:
    /// a whole number is at most 3½ just when it is at most 3, and below it just when it is below 4.
    pub(super) fn sides(&self, left: Operand, op: Op, right: Operand) -> Parsed<[Expr; 2]> {
        let on_the_right = match op {
            Op::AtMost | Op::Greater => Rounding::Down,
            Op::Less | Op::AtLeast => Rounding::Up,
            _ => return Ok([self.whole_number(left)?, self.whole_number(right)?]),
        };
        for (fraction, other) in [(&left, &right), (&right, &left)] {
            if fraction.expr.is_constant_fraction()
                && other.expr.varies()
                && other.expr.rounds_down()
            {
                let message = "Both sides would be rounded down before they were compared. Multiply \
                    them out, as in 2*n >= 3*k.";
                return Err(ParseError::new(left.span.start..right.span.end, message));
            }
        }
        let is_exact = |side: &Operand| side.expr.has_fraction() && !side.expr.rounds_to_nothing();
        let exactly = |side: Operand, rounding| Expr::Exact(rounding, Box::new(side.expr));
        if is_exact(&right) {
            Ok([self.whole_number(left)?, exactly(right, on_the_right)])
        } else if is_exact(&left) {
            Ok([exactly(left, on_the_right.opposite()), self.whole_number(right)?])
        } else {
            Ok([self.whole_number(left)?, self.whole_number(right)?])
        }
    }
}
