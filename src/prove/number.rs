//! Translating the numbers that automata can work out exactly.

use itertools::{Itertools, iproduct};

use super::formula::{DigitFact, Formula, at_most, equal, less, multiple};
use super::translator::{Case, Cases, Meaning, Translator, case, extreme, given, just};
use crate::automata::{Counted, Form, Numeration};
use crate::game::Solved;
use crate::syntax::{Expr, Function, Op, Rounding};

/// Up to this divisor, each remainder is a case of its own.
pub(super) const MOST_REMAINDERS: i128 = 4096;

pub(super) fn magnitude(form: &Form) -> Cases {
    vec![case(form, [at_most(0, form)]), case(-form.clone(), [less(form, 0)])]
}

/// A case for each remainder on division by `modulus`, with the value that `of` gives it.
pub(super) fn by_remainder(form: &Form, modulus: i128, of: impl Fn(i64) -> i64) -> Cases {
    (0..modulus as i64)
        .map(|rest| case(of(rest), [multiple(form.clone() - rest, modulus)]))
        .collect()
}

impl Translator<'_> {
    pub(super) fn numbers<'e>(
        &mut self,
        exprs: impl IntoIterator<Item = &'e Expr>,
    ) -> Solved<Vec<Cases>> {
        exprs.into_iter().map(|expr| self.number(expr)).collect()
    }

    pub(super) fn number(&mut self, expr: &Expr) -> Solved<Cases> {
        match expr {
            Expr::Number(number) => Ok(self.or_unknown(Form::number((*number).into()), expr)),
            Expr::Variable(index) if let Meaning::Number(cases) = &self.meanings[*index] => {
                Ok(cases.clone())
            }
            Expr::Bracket(inside) => self.number(inside),
            Expr::Negative(inside) => {
                let cases = self.number(inside)?.into_iter();
                Ok(cases.map(|it| Case { value: -it.value, ..it }).collect())
            }
            Expr::Phi => self.rounded(expr, Rounding::Down, expr),
            Expr::Exact(rounding, inside) => self.rounded(inside, *rounding, expr),
            Expr::Call(Function::Floor, inside) => self.rounded(&inside[0], Rounding::Down, expr),
            Expr::Call(Function::Ceil, inside) => self.rounded(&inside[0], Rounding::Up, expr),
            Expr::Call(function, arguments) => {
                let mut arguments = self.numbers(arguments)?.into_iter();
                let mut so_far = arguments.next().expect("a function takes a number");
                if arguments.len() == 0 {
                    return self
                        .combined(&[so_far], |this, values| this.call(*function, values, expr));
                }
                // The functions of more than two numbers can take them one at a time.
                for next in arguments {
                    so_far = self
                        .combined(&[so_far, next], |this, pair| this.call(*function, pair, expr))?;
                }
                Ok(so_far)
            }
            Expr::Run(first, rest) => {
                rest.iter().try_fold(self.number(first)?, |left, (op, next)| {
                    let both = [left, self.number(next)?];
                    self.combined(&both, |this, pair| this.operation(*op, &pair[0], &pair[1], expr))
                })
            }
            _ => unreachable!("the reader never puts a truth where a number belongs"),
        }
    }

    /// `expr` is the term that it belongs to.
    fn operation(&mut self, op: Op, a: &Form, b: &Form, expr: &Expr) -> Solved<Cases> {
        Ok(match (op, a.as_number(), b.as_number()) {
            (_, Some(a), Some(b)) => {
                self.or_unknown(op.apply(a, b).ok().and_then(Form::number), expr)
            }
            (Op::Add, ..) => just(a.clone() + b),
            (Op::Subtract, ..) => just(a.clone() - b),
            (Op::Multiply, Some(factor), _) => self.or_unknown(b.times(factor), expr),
            (Op::Multiply, _, Some(factor)) => self.or_unknown(a.times(factor), expr),
            (Op::Multiply, ..) => self.product_bracket(a, b, expr),
            (Op::Divide | Op::Remainder, _, Some(0)) => self.unknown(expr, None),
            (Op::Divide | Op::Remainder, _, Some(..0)) => {
                let sign = if op == Op::Divide { 1 } else { -1 };
                let cases = self.operation(op, &-a.clone(), &-b.clone(), expr)?.into_iter();
                cases.map(|it| Case { value: it.value.scaled(sign), ..it }).collect()
            }
            (Op::Remainder, _, Some(modulus @ ..=MOST_REMAINDERS)) => {
                by_remainder(a, modulus, |rest| rest)
            }
            (Op::Divide | Op::Remainder, _, Some(divisor)) => self.division(op, a, divisor, expr),
            (Op::Divide | Op::Remainder, ..) => self.division_bracket(op, a, b, expr),
            (Op::Xor, ..) => self.nim_sum(a, b, expr),
            (Op::Power, ..) => self.power(a, b, expr),
            _ => unreachable!("the other operators make truths"),
        })
    }

    /// The quotient or the remainder, for a positive divisor.
    pub(super) fn division(&mut self, op: Op, number: &Form, divisor: i128, expr: &Expr) -> Cases {
        if divisor == 1 {
            return just(if op == Op::Divide { number.clone() } else { 0.into() });
        }
        let size = Form::from(self.fresh());
        let signed = [(size.clone(), at_most(0, number)), (-size - 1, less(number, 0))];
        let with = |(quotient, sign): (Form, Formula)| {
            let rest = number.clone() - quotient.times(divisor)?;
            let facts = [sign, at_most(0, &rest), less(&rest, Form::number(divisor)?)];
            Some(case(if op == Op::Divide { quotient } else { rest }, facts))
        };
        signed
            .into_iter()
            .map(with)
            .collect::<Option<_>>()
            .unwrap_or_else(|| self.unknown(expr, None))
    }

    /// A negative number x has the digits of −x − 1, each turned over.
    fn nim_sum(&mut self, a: &Form, b: &Form, expr: &Expr) -> Cases {
        if self.numeration != Numeration::BINARY {
            return self.unknown(expr, Some(Numeration::BINARY));
        }
        let turned =
            |form: &Form, is_turned| if is_turned { -form.clone() - 1 } else { form.clone() };
        let with_signs = |(a_is_negative, b_is_negative): (bool, bool)| {
            let (a, holds_a) = self.on_track(&turned(a, a_is_negative));
            let (b, holds_b) = self.on_track(&turned(b, b_is_negative));
            let sum = self.fresh();
            let facts = [holds_a, holds_b, Formula::Digits(DigitFact::NimSumZero([a, b, sum]))];
            case(turned(&sum.into(), a_is_negative != b_is_negative), facts)
        };
        iproduct!([false, true], [false, true]).map(with_signs).collect()
    }

    fn power(&mut self, base: &Form, exponent: &Form, expr: &Expr) -> Cases {
        let raised = |base: i128, exponent: i128| Op::Power.apply(base, exponent).ok();
        match (base.as_number(), exponent.as_number(), exponent.terms()) {
            (_, Some(0), _) => just(1),
            (_, Some(1), _) => just(base),
            (Some(number @ 2..), _, &[(track, factor @ 1..)])
                if let Some(step) = raised(number, factor) =>
            {
                let known = self.exponents.iter().find(|it| (it.of, it.base) == (track, step));
                let times = raised(number, exponent.constant());
                if let Some(power) =
                    known.zip(times).and_then(|(it, times)| Form::from(it.power).times(times))
                {
                    return just(power);
                }
                self.doubt(expr, None).power = Some((track, step));
                self.power_bracket(base, exponent, expr)
            }
            _ => self.power_bracket(base, exponent, expr),
        }
    }

    fn call(&mut self, function: Function, values: &[Form], expr: &Expr) -> Solved<Cases> {
        if let Some(numbers) = values.iter().map(Form::as_number).collect::<Option<Vec<_>>>() {
            return Ok(self.or_unknown(function.of(&numbers).ok().and_then(Form::number), expr));
        }
        let first = &values[0];
        let mut of_sizes = |work_out: &dyn Fn(&mut Self, &[Form]) -> Solved<Cases>| {
            self.combined(&values.iter().map(magnitude).collect_vec(), work_out)
        };
        Ok(match function {
            Function::Min | Function::Max => extreme(values, function == Function::Max),
            Function::Abs => magnitude(first),
            Function::Pow => self.power(first, &values[1], expr),
            Function::Sqrt => self.root_bracket(first, expr),
            Function::Digit => self.digit_bracket(first, &values[1], expr)?,
            Function::Gcd => {
                of_sizes(&|this, pair| Ok(this.gcd_bracket(&pair[0], &pair[1], expr)))?
            }
            Function::Lowbit => {
                of_sizes(&|this, size| Ok(this.lowest_place(&size[0], Numeration::BINARY, expr)))?
            }
            Function::Twos => {
                of_sizes(&|this, size| Ok(this.count(Counted::LastZeros, &size[0], expr)))?
            }
            Function::Lowfib | Function::Ones => {
                let cases = match function {
                    Function::Ones => self.count(Counted::Ones, first, expr),
                    _ => self.lowest_place(first, Numeration::Zeckendorf, expr),
                };
                [given(at_most(0, first), cases), self.unknown_if(less(first, 0), expr)].concat()
            }
            Function::Floor | Function::Ceil => just(first),
        })
    }

    /// The lowest place that a number from 0 up uses in `numeration`.
    pub(super) fn lowest_place(
        &mut self,
        number: &Form,
        numeration: Numeration,
        expr: &Expr,
    ) -> Cases {
        let place = self.fresh();
        if self.numeration != numeration {
            self.doubt(expr, Some(numeration));
            return vec![case(place, [at_most(place, number)])];
        }
        let (number, holds) = self.on_track(number);
        vec![case(place, [holds, Formula::Digits(DigitFact::LowestPlace([number, place]))])]
    }

    /// A count of binary digits is too small for automata to read beside the number. They can tell
    /// a small count, and the remainder of any other, which is all that most tests ask.
    fn count(&mut self, counted: Counted, number: &Form, expr: &Expr) -> Cases {
        self.doubt(expr, Some(Numeration::BINARY));
        let (turns, counts) = (self.fresh(), self.counts);
        if self.numeration != Numeration::BINARY {
            return vec![case(turns, [at_most(turns, number)])];
        }
        let (number, holds) = self.on_track(number);
        let reduced_to = |count: u64| {
            let more = Form::from(turns).scaled(if count < counts.start {
                0
            } else {
                counts.period as i16
            });
            let fact = DigitFact::Counting(number, (counted, counts), count);
            case(more + count as i64, [holds.clone(), Formula::Digits(fact)])
        };
        (0..counts.start + counts.period).map(reduced_to).collect()
    }

    /// 2 to the power of a number that passes [`has_easy_power`].
    pub(super) fn two_to_the(&mut self, expr: &Expr) -> Solved<Cases> {
        match expr.unbracketed() {
            Expr::Number(number) => Ok(just(1 << number)),
            Expr::Call(Function::Twos, inside) => {
                let inside = self.numbers(inside)?;
                let sizes = self.combined(&inside, |_, value| Ok(magnitude(&value[0])))?;
                self.combined(&[sizes], |this, size| {
                    let positive = this.lowest_place(&size[0], Numeration::BINARY, expr);
                    Ok([given(less(0, &size[0]), positive), vec![case(1, [equal(&size[0], 0)])]]
                        .concat())
                })
            }
            Expr::Call(function, arguments) => {
                let powers: Vec<Cases> =
                    arguments.iter().map(|it| self.two_to_the(it)).try_collect()?;
                self.combined(&powers, |_, values| Ok(extreme(values, *function == Function::Max)))
            }
            Expr::Run(first, rest) => {
                let both = [self.two_to_the(first)?, self.two_to_the(&rest[0].1)?];
                self.combined(&both, |this, pair| {
                    this.operation(Op::Multiply, &pair[0], &pair[1], expr)
                })
            }
            _ => unreachable!("no other number has an easy power"),
        }
    }
}

/// Whether it is made of `twos` and small numbers, so that 2 to its power is of the size of the rest.
pub(super) fn has_easy_power(expr: &Expr) -> bool {
    match expr.unbracketed() {
        Expr::Number(number) => *number <= 16,
        Expr::Call(Function::Twos, _) => true,
        Expr::Call(Function::Min | Function::Max, arguments) => {
            arguments.iter().all(has_easy_power)
        }
        Expr::Run(first, rest) => {
            matches!(&rest[..], [(Op::Add, second)] if has_easy_power(first) && has_easy_power(second))
        }
        _ => false,
    }
}
