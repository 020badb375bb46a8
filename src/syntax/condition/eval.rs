//! Working out an expression in whole numbers.

use itertools::Itertools;
use smallvec::SmallVec;

use super::exact::{Surd, exact_with};
use super::function::Function;
use super::operator::{EvalFault, TOO_LARGE};
use super::{Expr, Op, Rounding};

impl Expr {
    pub(crate) fn whole(&self, values: &[i64]) -> Result<i128, EvalFault> {
        eval(self, values)
    }

    /// Its value, with fractions and square roots kept as they are.
    pub(crate) fn exact(&self, values: &[i64]) -> Result<Surd, EvalFault> {
        exact_with(self, &|whole| eval(whole, values))
    }
}

pub(super) fn eval(expr: &Expr, values: &[i64]) -> Result<i128, EvalFault> {
    Ok(match expr {
        Expr::Number(n) => (*n).into(),
        Expr::Phi => expr.exact(values)?.floor()?,
        Expr::Variable(index) | Expr::Flag(index) => values[*index].into(),
        Expr::Bracket(inside) => eval(inside, values)?,
        Expr::Negative(inside) => eval(inside, values)?.checked_neg().ok_or(TOO_LARGE)?,
        Expr::Not(inside) => 1 - eval(inside, values)?,
        Expr::In(member, set) => set.contains(eval(member, values)?).ok_or(TOO_LARGE)?.into(),
        Expr::Among(member, items) => {
            let member = eval(member, values)?;
            items
                .iter()
                .map(|item| eval(item, values))
                .process_results(|mut items| items.contains(&member))?
                .into()
        }
        Expr::Congruent(it) => {
            let modulus = eval(&it.modulus, values)?;
            let remainder = |expr: &Expr| Op::Remainder.apply(eval(expr, values)?, modulus);
            let left = remainder(&it.left)?;
            (it.residues.iter().map(remainder).process_results(|mut all| all.contains(&left))?
                != it.is_negated)
                .into()
        }
        Expr::Call(Function::Floor, arguments) => arguments[0].exact(values)?.floor()?,
        Expr::Call(Function::Ceil, arguments) => arguments[0].exact(values)?.ceil()?,
        Expr::Exact(Rounding::Down, inside) => inside.exact(values)?.floor()?,
        Expr::Exact(Rounding::Up, inside) => inside.exact(values)?.ceil()?,
        Expr::Call(function, arguments) => {
            let numbers: SmallVec<[i128; 4]> =
                arguments.iter().map(|argument| eval(argument, values)).try_collect()?;
            function.of(&numbers)?
        }
        Expr::Run(first, rest) => {
            let mut left = eval(first, values)?;
            for (op, next) in rest {
                if (*op == Op::And && left == 0) || (*op == Op::Or && left != 0) {
                    return Ok(left);
                }
                let right = eval(next, values)?;
                let result = op.apply(left, right)?;
                if op.compares() && result == 0 {
                    return Ok(0);
                }
                // In `1 <= k <= 3` each comparison starts from the right side of the last.
                left = if op.compares() { right } else { result };
            }
            if rest[0].0.compares() { 1 } else { left }
        }
    })
}
