//! Translating what is true or false.

use std::cell::RefCell;

use itertools::Itertools;

use super::formula::{FALSE, Formula, all, any, at_most, equal, less, multiple};
use super::number::{has_easy_power, magnitude};
use super::translator::{Lean, Meaning, Translator};
use crate::automata::Form;
use crate::game::Solved;
use crate::syntax::{Expr, Function, NumberSet, Op};

/// The divisors of a number up to this are listed.
const FACTORED: i128 = 1_000_000;

pub(super) fn compared(op: Op, a: &Form, b: &Form) -> Formula {
    match op {
        Op::Equal => equal(a, b),
        Op::Unequal => !equal(a, b),
        Op::Less => less(a, b),
        Op::AtMost => at_most(a, b),
        Op::Greater => less(b, a),
        Op::AtLeast => at_most(b, a),
        _ => unreachable!("no other operator compares sizes"),
    }
}

impl Translator<'_> {
    pub(super) fn truth(&mut self, expr: &Expr, lean: Lean) -> Solved<Formula> {
        match expr {
            Expr::Bracket(inside) => self.truth(inside, lean),
            Expr::Not(inside) => Ok(!self.truth(inside, !lean)?),
            Expr::Flag(index) if let Meaning::Truth(formula) = &self.meanings[*index] => {
                Ok(formula.clone())
            }
            Expr::In(member, set) => self.about(
                lean,
                |this| this.numbers([&**member]),
                |this, it| Ok(this.in_set(set, &it[0], lean, expr)),
            ),
            Expr::Among(member, items) => {
                let tests =
                    items.iter().map(|item| self.comparison(member, Op::Equal, item, lean, expr));
                tests.process_results(|tests| any(tests))
            }
            Expr::Congruent(it) => {
                let lean_inside = if it.is_negated { !lean } else { lean };
                let tests = it.residues.iter().map(|residue| {
                    self.about(
                        lean_inside,
                        |this| this.numbers([&it.modulus, &it.left, residue]),
                        |this, values| {
                            // There is no remainder on division by 0, though 0 divides 0.
                            let divides = this.divides(
                                &values[0],
                                &(values[1].clone() - &values[2]),
                                lean_inside,
                                expr,
                            )?;
                            Ok(this.unless(equal(&values[0], 0), divides, lean_inside, expr))
                        },
                    )
                });
                let holds = tests.process_results(|tests| any(tests))?;
                Ok(if it.is_negated { !holds } else { holds })
            }
            Expr::Run(first, rest) => {
                let operands = std::iter::once(&**first).chain(rest.iter().map(|it| &it.1));
                match rest[0].0 {
                    Op::And => {
                        operands.map(|it| self.truth(it, lean)).process_results(|it| all(it))
                    }
                    Op::Or => operands.map(|it| self.truth(it, lean)).process_results(|it| any(it)),
                    _ => {
                        let links = operands.zip(rest);
                        let links = links.map(|(left, (op, right))| {
                            self.comparison(left, *op, right, lean, expr)
                        });
                        links.process_results(|links| all(links))
                    }
                }
            }
            _ => unreachable!("the reader never puts a number where a truth belongs"),
        }
    }

    /// `formula`, but where `fault` holds nothing is known.
    fn unless(&mut self, fault: Formula, formula: Formula, lean: Lean, expr: &Expr) -> Formula {
        if fault != FALSE {
            self.doubt(expr, None);
        }
        if lean == Lean::Wide { any([fault, formula]) } else { all([!fault, formula]) }
    }

    /// `expr` is the test that it belongs to.
    pub(super) fn comparison(
        &mut self,
        left: &Expr,
        op: Op,
        right: &Expr,
        lean: Lean,
        expr: &Expr,
    ) -> Solved<Formula> {
        let sides = [left, right];
        if op == Op::Divides {
            return self.about(
                lean,
                |this| this.numbers(sides),
                |this, it| this.divides(&it[0], &it[1], lean, expr),
            );
        }
        let by_powers = sides.into_iter().all(|side| side.varies() && has_easy_power(side));
        let numbers = |this: &mut Self| match by_powers {
            true => sides.into_iter().map(|side| this.two_to_the(side)).collect(),
            false => this.numbers(sides),
        };
        self.about(lean, numbers, |_, pair| Ok(compared(op, &pair[0], &pair[1])))
    }

    /// That some of these may have no value, since a divisor is 0, or the like.
    pub(super) fn may_fail<'e>(
        &mut self,
        exprs: impl IntoIterator<Item = &'e Expr>,
    ) -> Solved<Formula> {
        let dangers = RefCell::new(Vec::new());
        let note = |expr: &Expr| {
            let mut dangers = dangers.borrow_mut();
            match expr {
                Expr::Run(_, rest) => {
                    dangers.extend(rest.iter().filter_map(|(op, right)| match op {
                        Op::Divide | Op::Remainder => Some((right.clone(), Op::Equal, 0)),
                        Op::Power => Some((right.clone(), Op::Less, 0)),
                        _ => None,
                    }))
                }
                Expr::Congruent(it) => dangers.push((it.modulus.clone(), Op::Equal, 0)),
                Expr::Call(Function::Sqrt | Function::Ones | Function::Lowfib, it) => {
                    dangers.push((it[0].clone(), Op::Less, 0))
                }
                Expr::Call(Function::Pow, it) => dangers.push((it[1].clone(), Op::Less, 0)),
                Expr::Call(Function::Digit, it) => dangers.push((it[1].clone(), Op::Less, 1)),
                _ => {}
            }
            false
        };
        exprs.into_iter().for_each(|expr| _ = expr.has(&note, &|_| true));
        // A constant that makes no sense is refused when it is read.
        let varying = dangers.into_inner().into_iter().filter(|danger| danger.0.varies());
        let tests = varying.map(|(term, op, bad)| {
            self.comparison(&term, op, &Expr::Number(bad), Lean::Wide, &term)
        });
        tests.process_results(|tests| any(tests))
    }

    /// That a number of the notation is `form`.
    pub(super) fn is(&mut self, expr: &Expr, form: &Form, lean: Lean) -> Solved<Formula> {
        self.about(lean, |this| this.numbers([expr]), |_, value| Ok(equal(&value[0], form)))
    }

    fn divides(
        &mut self,
        divisor: &Form,
        number: &Form,
        lean: Lean,
        expr: &Expr,
    ) -> Solved<Formula> {
        Ok(match (divisor.as_number(), number.as_number().map(i128::abs)) {
            (Some(0), _) => equal(number, 0),
            (Some(divisor), _) => multiple(number, divisor.abs()),
            (_, Some(number @ 1..=FACTORED)) => {
                self.budget.spend(4 * number as u64)?;
                let divisors = (1..=number as i64).filter(|it| number as i64 % it == 0);
                any(divisors.flat_map(|it| [equal(divisor, it), equal(divisor, -it)]))
            }
            _ => {
                let sizes = |_: &mut Self| Ok(vec![magnitude(divisor), magnitude(number)]);
                self.about(lean, sizes, |this, it| {
                    this.divides_bracket([&it[0], &it[1]], lean, expr)
                })?
            }
        })
    }

    fn in_set(&mut self, set: &NumberSet, number: &Form, lean: Lean, expr: &Expr) -> Formula {
        if let Some(holds) = number.as_number().and_then(|number| set.contains(number)) {
            return Formula::Truth(holds);
        }
        let named =
            set.named().iter().map(|&named| self.in_named(named, number, lean, expr)).collect_vec();
        let is_listed = self.on_one_track(number, |track| {
            any(set.listed().iter().map(|run| match (*run.start() as i64, *run.end() as i64) {
                (first, last) if first == last => equal(track, first),
                (first, last) => all([at_most(first, track), at_most(track, last)]),
            }))
        });
        any(named.into_iter().chain([is_listed]))
    }
}
