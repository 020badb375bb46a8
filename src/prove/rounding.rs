//! Translating `floor` and `ceil`, inside which fractions and a square root are kept exactly.

use num_integer::gcd;

use super::formula::{DigitFact, Formula, equal, less};
use super::translator::{Case, Cases, Meaning, Translator, case, given, just};
use crate::automata::{Form, Numeration, Track};
use crate::game::Solved;
use crate::syntax::{Expr, Function, Op, Rounding, Surd};

/// (whole + roots × √radicand) / below. Track i stands for the i-th term that is a whole number.
struct Line {
    whole: Form,
    roots: Form,
    /// 0 where there is no root.
    radicand: i128,
    below: i128,
}

impl Line {
    fn of(whole: Form) -> Self {
        Self { whole, roots: Form::default(), radicand: 0, below: 1 }
    }

    fn shared_radicand(&self, other: i128) -> Option<i128> {
        (self.radicand == other || self.radicand == 0 || other == 0)
            .then_some(self.radicand.max(other))
    }

    fn times(&self, factor: Surd) -> Option<Self> {
        let radicand = self.shared_radicand(factor.radicand)?;
        Some(Self {
            whole: self.whole.times(factor.whole)?
                + self.roots.times(factor.roots.checked_mul(radicand)?)?,
            roots: self.whole.times(factor.roots)? + self.roots.times(factor.whole)?,
            radicand,
            below: self.below.checked_mul(factor.below)?,
        })
    }

    fn plus(&self, other: &Self) -> Option<Self> {
        let sum =
            |ours: &Form, theirs: &Form| Some(ours.times(other.below)? + theirs.times(self.below)?);
        Some(Self {
            whole: sum(&self.whole, &other.whole)?,
            roots: sum(&self.roots, &other.roots)?,
            radicand: self.shared_radicand(other.radicand)?,
            below: self.below.checked_mul(other.below)?,
        })
    }

    fn negative(self) -> Self {
        Self { whole: -self.whole, roots: -self.roots, ..self }
    }

    /// The same number with the ratio α of a numeration's places in place of the root: α is
    /// (1 + √5)/2 for Fibonacci numbers, and 1 + √2 for Pell numbers.
    fn by_ratio(&self) -> Option<(Numeration, Self)> {
        let size_of = |kernel: i128| {
            let size = (self.radicand / kernel).isqrt();
            (size * size * kernel == self.radicand).then_some(size)
        };
        let (numeration, size, ratios) = match (size_of(5), size_of(2)) {
            (Some(size), _) => (Numeration::Zeckendorf, size, 2),
            (_, size) => (Numeration::Pell, size?, 1),
        };
        let roots = self.roots.times(size)?;
        let (whole, roots) = (self.whole.clone() - &roots, roots.scaled(ratios));
        let common = gcd(gcd(whole.content(), roots.content()), self.below);
        let [whole, roots] = [whole, roots].map(|form| form.mapped(|n| n / common));
        Some((numeration, Self { whole, roots, radicand: 0, below: self.below / common }))
    }
}

/// Whether it means the same inside `floor` as outside.
fn is_whole(expr: &Expr) -> bool {
    let may_break = |inner: &Expr| match inner {
        Expr::Run(_, rest) => rest.iter().any(|(op, _)| matches!(op, Op::Divide | Op::Power)),
        other => matches!(other, Expr::Phi | Expr::Call(Function::Sqrt | Function::Pow, _)),
    };
    !expr.has(&may_break, &|inner| !inner.is_rounded())
}

/// `form`, with each track replaced by the value of that number.
fn filled_in(form: &Form, values: &[Form]) -> Option<Form> {
    let terms = form.terms().iter().map(|&(track, factor)| values[track.0 as usize].times(factor));
    terms.chain([Form::number(form.constant())]).sum()
}

impl Translator<'_> {
    /// Its value, if each of its letters stands for one known number.
    fn constant(&self, expr: &Expr) -> Option<Surd> {
        let mut values = [0; 32];
        for index in (0..values.len()).filter(|&index| expr.uses(index)) {
            let Meaning::Number(cases) = &self.meanings[index] else { return None };
            let [only] = &cases[..] else { return None };
            values[index] = only.value.as_number()?.try_into().ok()?;
        }
        expr.exact(&values).ok()
    }

    /// `None` unless it is a sum of fixed multiples of whole numbers, which are added to `terms`.
    fn line<'e>(&self, expr: &'e Expr, terms: &mut Vec<&'e Expr>) -> Option<Line> {
        if let Some(constant) = self.constant(expr) {
            return Line::of(1.into()).times(constant);
        } else if is_whole(expr) {
            terms.push(expr);
            return Some(Line::of(Track(terms.len() as u32 - 1).into()));
        }
        match expr {
            Expr::Bracket(inside) => self.line(inside, terms),
            Expr::Negative(inside) => Some(self.line(inside, terms)?.negative()),
            Expr::Run(first, rest) => {
                let (mut so_far, mut constant) = (self.line(first, terms)?, self.constant(first));
                for (op, next) in rest {
                    let factor = self.constant(next);
                    so_far = match (op, factor) {
                        (Op::Add, _) => so_far.plus(&self.line(next, terms)?)?,
                        (Op::Subtract, _) => so_far.plus(&self.line(next, terms)?.negative())?,
                        (Op::Multiply, Some(factor)) => so_far.times(factor)?,
                        (Op::Multiply, None) => self.line(next, terms)?.times(constant?)?,
                        (Op::Divide, Some(divisor)) => so_far.times(divisor.reciprocal().ok()?)?,
                        _ => return None,
                    };
                    constant = match (op, constant.zip(factor)) {
                        (Op::Multiply, Some((a, b))) => a.times(b).ok(),
                        (Op::Divide, Some((a, b))) => b.reciprocal().and_then(|b| a.times(b)).ok(),
                        _ => None,
                    };
                }
                Some(so_far)
            }
            _ => None,
        }
    }

    /// `expr` is the term that rounds `inside`.
    pub(super) fn rounded(
        &mut self,
        inside: &Expr,
        rounding: Rounding,
        expr: &Expr,
    ) -> Solved<Cases> {
        let is_up = matches!(rounding, Rounding::Up);
        if let Some(constant) = self.constant(inside) {
            let number = if is_up { constant.ceil() } else { constant.floor() };
            return Ok(self.or_unknown(number.ok().and_then(Form::number), expr));
        }
        let mut terms = Vec::new();
        // Rounding up is rounding down, seen in a mirror.
        let line = self.line(inside, &mut terms).map(|it| if is_up { it.negative() } else { it });
        let line = match line.map(|it| {
            if it.roots == Form::default() { Some((self.numeration, it)) } else { it.by_ratio() }
        }) {
            Some(Some((numeration, line))) if numeration == self.numeration => line,
            other => return Ok(self.unknown(expr, other.flatten().map(|it| it.0))),
        };
        let terms = self.numbers(terms)?;
        let floors = self.combined(&terms, |this, values| {
            let Some((whole, ratios)) =
                filled_in(&line.whole, values).zip(filled_in(&line.roots, values))
            else {
                return Ok(this.unknown(expr, None));
            };
            let multiples = this.floor_of_ratios(&ratios);
            this.combined(&[multiples], |this, floor| {
                Ok(this.division(Op::Divide, &(whole.clone() + &floor[0]), line.below, expr))
            })
        })?;
        Ok(floors
            .into_iter()
            .map(|it| Case { value: if is_up { -it.value } else { it.value }, ..it })
            .collect())
    }

    /// ⌊`count` × α⌋. For n from 0, writing a 0 after n makes ⌊(n + 1)α⌋ − m, where each place is m
    /// times the last plus the one before.
    fn floor_of_ratios(&mut self, count: &Form) -> Cases {
        let Some(m) = self.numeration.multiplier().filter(|_| count.as_number() != Some(0)) else {
            return just(0);
        };
        let mut of_positive = |size: Form| {
            let ((before, holds), shifted) = (self.on_track(&(size - 1)), self.fresh());
            case(
                Form::from(shifted) + i64::from(m),
                [holds, Formula::Digits(DigitFact::Shifted([before, shifted]))],
            )
        };
        let (positive, negative) = (of_positive(count.clone()), of_positive(-count.clone()));
        let negative = Case { value: -negative.value - 1, ..negative };
        [vec![case(0, [equal(count, 0)]), positive], given(less(count, 0), vec![negative])].concat()
    }
}
