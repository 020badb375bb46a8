//! Working out an expression for a whole block of values of one letter at once.
//!
//! It works in 64 bits and gives up at any overflow or fault. The plain evaluator then decides.

use num_integer::gcd;

use super::eval::eval;
use super::function::Function;
use super::{Expr, Letter, Op, Values};
use crate::syntax::NumberSet;

/// How many choices are tried together.
pub(super) const BLOCK: usize = 256;

#[derive(Clone, Debug)]
pub(super) enum BlockExpr {
    /// A straight line in the letter, so that two points give all the rest.
    Line(Expr),
    Fold(Box<Self>, Vec<(Pairwise, Self)>),
    In(Box<Self>, NumberSet),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Pairwise {
    Op(Op),
    Gcd,
    Min,
    Max,
}

impl Expr {
    /// Its degree as a polynomial in `letter`, where 2 stands for anything but a straight line.
    fn degree(&self, letter: Letter) -> u32 {
        let other = || 2 * u32::from(self.uses(letter.0));
        match self {
            Self::Variable(index) => u32::from(*index == letter.0),
            Self::Bracket(inside) | Self::Negative(inside) => inside.degree(letter),
            Self::Run(first, rest) => rest.iter().fold(first.degree(letter), |left, (op, next)| {
                match (op, next.degree(letter)) {
                    (Op::Add | Op::Subtract, right) => left.max(right),
                    (Op::Multiply, right) => (left + right).min(2),
                    (_, right) => 2 * u32::from(left + right > 0),
                }
            }),
            _ => other(),
        }
    }

    pub(super) fn is_line(&self, letter: Letter) -> bool {
        self.degree(letter) <= 1
    }

    /// Where a straight line stands when `letter` is 0, and its slope.
    pub(super) fn line(&self, letter: Letter, values: &mut Values) -> Option<(i128, i128)> {
        match self {
            Self::Number(number) => Some(((*number).into(), 0)),
            Self::Variable(index) if *index == letter.0 => Some((0, 1)),
            Self::Variable(index) => Some((values.0[*index].into(), 0)),
            _ => {
                let mut at = |value: i64| {
                    values[letter] = value;
                    eval(self, &values.0).ok()
                };
                let base = at(0)?;
                Some((base, at(1)?.checked_sub(base)?))
            }
        }
    }
}

impl BlockExpr {
    /// `None` if some part of it can only be worked out one value at a time.
    pub(super) fn new(expr: &Expr, letter: Letter) -> Option<Self> {
        let block = |expr: &Expr| Self::new(expr, letter);
        let number = |number| Self::Line(Expr::Number(number));
        let fold = |first: Self, rest| Some(Self::Fold(Box::new(first), rest));
        match expr {
            _ if expr.is_line(letter) => Some(Self::Line(expr.clone())),
            Expr::Bracket(inside) => block(inside),
            Expr::Negative(inside) => {
                fold(number(0), vec![(Pairwise::Op(Op::Subtract), block(inside)?)])
            }
            Expr::Not(inside) => fold(block(inside)?, vec![(Pairwise::Op(Op::Equal), number(0))]),
            Expr::In(member, set) => Some(Self::In(Box::new(block(member)?), set.clone())),
            Expr::Congruent(it) => {
                let [residue] = &it.residues[..] else { return None };
                let test = if it.is_negated { Op::Unequal } else { Op::Equal };
                let steps = [
                    (Op::Subtract, block(residue)?),
                    (Op::Remainder, block(&it.modulus)?),
                    (test, number(0)),
                ];
                fold(block(&it.left)?, steps.map(|(op, next)| (Pairwise::Op(op), next)).into())
            }
            Expr::Call(function, arguments) => {
                let pairwise = match function {
                    Function::Gcd => Pairwise::Gcd,
                    Function::Min => Pairwise::Min,
                    Function::Max => Pairwise::Max,
                    _ => return None,
                };
                let rest = arguments[1..].iter().map(|next| Some((pairwise, block(next)?)));
                fold(block(&arguments[0])?, rest.collect::<Option<_>>()?)
            }
            // In a chain of comparisons, each starts from the right side of the last.
            Expr::Run(_, rest) if rest.len() > 1 && rest[0].0.compares() => None,
            Expr::Run(first, rest) => {
                let rest = rest.iter().map(|(op, next)| Some((Pairwise::Op(*op), block(next)?)));
                fold(block(first)?, rest.collect::<Option<_>>()?)
            }
            _ => None,
        }
    }

    /// How many spare blocks it needs.
    pub(super) fn depth(&self) -> usize {
        match self {
            Self::Line(_) => 0,
            Self::In(member, _) => member.depth(),
            Self::Fold(first, rest) => {
                rest.iter().map(|(_, next)| 1 + next.depth()).fold(first.depth(), usize::max)
            }
        }
    }

    /// The steps that one value takes.
    pub(super) fn cost(&self) -> u64 {
        let step = |(pairwise, next): &(Pairwise, Self)| match pairwise {
            Pairwise::Gcd => 30 + next.cost(),
            Pairwise::Op(Op::Divide | Op::Remainder | Op::Divides | Op::Power) => 3 + next.cost(),
            _ => 1 + next.cost(),
        };
        match self {
            Self::Line(_) => 0,
            Self::In(member, _) => 20 + member.cost(),
            Self::Fold(first, rest) => first.cost() + rest.iter().map(step).sum::<u64>(),
        }
    }

    /// Its value for each of `choices`, which are in order.
    pub(super) fn fill(
        &self,
        (letter, choices): (Letter, &[i64]),
        values: &mut Values,
        out: &mut [i64],
        spare: &mut [i64],
    ) -> Option<()> {
        match self {
            Self::Line(expr) => {
                let (base, slope) = expr.line(letter, values)?;
                // If both ends fit then so does all between, whatever wraps on the way.
                for end in [choices.first()?, choices.last()?] {
                    i64::try_from(slope.checked_mul((*end).into())?.checked_add(base)?).ok()?;
                }
                let (base, slope, each) = (base as i64, slope as i64, out.iter_mut().zip(choices));
                match slope {
                    0 => out.fill(base),
                    1 => each.for_each(|(out, k)| *out = base.wrapping_add(*k)),
                    -1 => each.for_each(|(out, k)| *out = base.wrapping_sub(*k)),
                    _ => each.for_each(|(out, k)| *out = base.wrapping_add(slope.wrapping_mul(*k))),
                }
            }
            Self::In(member, set) => {
                member.fill((letter, choices), values, out, spare)?;
                for out in out {
                    *out = set.contains((*out).into())?.into();
                }
            }
            Self::Fold(first, rest) => {
                first.fill((letter, choices), values, out, spare)?;
                let (right, spare) = spare.split_at_mut(BLOCK);
                let right = &mut right[..out.len()];
                for (pairwise, next) in rest {
                    next.fill((letter, choices), values, right, spare)?;
                    pairwise.apply(out, right)?;
                }
            }
        }
        Some(())
    }
}

fn each(left: &mut [i64], right: &[i64], op: impl Fn(i64, i64) -> Option<i64>) -> Option<()> {
    for (a, &b) in left.iter_mut().zip(right) {
        *a = op(*a, b)?;
    }
    Some(())
}

impl Pairwise {
    fn apply(self, a: &mut [i64], b: &[i64]) -> Option<()> {
        let op = match self {
            Self::Op(op) => op,
            Self::Min => return each(a, b, |a, b| Some(a.min(b))),
            Self::Max => return each(a, b, |a, b| Some(a.max(b))),
            Self::Gcd => {
                return each(a, b, |a, b| gcd(a.unsigned_abs(), b.unsigned_abs()).try_into().ok());
            }
        };
        match op {
            Op::Or => each(a, b, |a, b| Some(a | b)),
            Op::And => each(a, b, |a, b| Some(a & b)),
            Op::Xor => each(a, b, |a, b| Some(a ^ b)),
            Op::Equal => each(a, b, |a, b| Some((a == b).into())),
            Op::Unequal => each(a, b, |a, b| Some((a != b).into())),
            Op::Less => each(a, b, |a, b| Some((a < b).into())),
            Op::AtMost => each(a, b, |a, b| Some((a <= b).into())),
            Op::Greater => each(a, b, |a, b| Some((a > b).into())),
            Op::AtLeast => each(a, b, |a, b| Some((a >= b).into())),
            Op::Divides => {
                each(a, b, |a, b| Some(b.unsigned_abs().is_multiple_of(a.unsigned_abs()).into()))
            }
            Op::Add => each(a, b, i64::checked_add),
            Op::Subtract => each(a, b, i64::checked_sub),
            Op::Multiply => each(a, b, i64::checked_mul),
            Op::Divide => each(a, b, |a, b| (b > 0).then(|| a.div_euclid(b))),
            Op::Remainder => each(a, b, |a, b| (b > 0).then(|| a.rem_euclid(b))),
            Op::Power => each(a, b, |a, b| a.checked_pow(b.try_into().ok()?)),
        }
    }
}
