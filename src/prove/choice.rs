//! Translating "for some k": a letter that the mover chooses, or the last letter of a guess.

use itertools::Itertools;

use super::formula::{Builder, Formula, TRUE, all, any, equal, less};
use super::translator::{Exponent, Lean, Translator, case};
use crate::automata::{Form, Track};
use crate::game::Solved;
use crate::syntax::{Expr, NamedSet, Op};

/// A letter with no more values than this may be tried with each.
const FEW: usize = 64;
/// Exponents up to this are told from their powers.
const SMALL_EXPONENT: u32 = 12;

pub(super) struct Choice<'e> {
    pub(super) letter: usize,
    pub(super) from: &'e Expr,
    pub(super) to: Option<&'e Expr>,
}

/// What the choices must make true.
pub(super) type Body<'b, 'a> = &'b dyn Fn(&mut Translator<'a>) -> Solved<Formula>;

impl<'a> Translator<'a> {
    /// `tests` are among the things that `body` needs.
    ///
    /// A letter is read on a track of its own if that leaves no doubt. Otherwise it is tried with
    /// each of a few values, which makes `k*n` a straight line, or it is read as the power 2^k.
    pub(super) fn for_some(
        &mut self,
        choices: &[Choice<'_>],
        tests: &[Expr],
        lean: Lean,
        body: Body<'_, 'a>,
    ) -> Solved<Formula> {
        let Some((choice, inner)) = choices.split_first() else { return body(self) };
        let with = |this: &mut Self, value: Form| {
            this.let_be(choice.letter, value);
            Ok(all([this.in_range(choice, lean)?, this.for_some(inner, tests, lean, body)?]))
        };
        let (earlier_doubts, track) = (self.doubts.len(), self.fresh());
        let start = self.number(choice.from)?;
        let start = start.iter().exactly_one().ok().filter(|_| self.doubts.len() == earlier_doubts);
        let Some(first) = start.and_then(|it| it.value.least()).and_then(Form::number) else {
            // It may be as low as any number, so it is the difference of two.
            let other = self.fresh();
            return Ok(with(self, Form::from(track) - other)?.for_some(track).for_some(other));
        };

        let plain = with(self, first.clone() + track)?.for_some(track);
        let plain_doubts = self.doubts.split_off(earlier_doubts);
        if plain_doubts.iter().any(|doubt| doubt.expr.uses(choice.letter)) {
            if let Some(values) = self.few_values(choice, (first.clone() + track, track), tests)? {
                let each = values.into_iter().map(|value| with(self, first.clone() + value));
                return each.process_results(|each| any(each));
            }
            let mut powers = plain_doubts.iter().filter_map(|it| Some((it.power?, &it.expr)));
            if let Some(((_, base), expr)) = powers.find(|it| it.0.0 == track) {
                let exponent = Exponent { of: track, base, power: self.fresh() };
                self.exponents.push(exponent);
                let inside = with(self, first + track)?;
                return self.for_some_power(exponent, inside, lean, expr);
            }
        }
        self.doubts.extend(plain_doubts);
        Ok(plain)
    }

    fn in_range(&mut self, choice: &Choice<'_>, lean: Lean) -> Solved<Formula> {
        let letter = Expr::Variable(choice.letter);
        let low = self.comparison(choice.from, Op::AtMost, &letter, lean, choice.from)?;
        let high = choice.to.map(|to| self.comparison(&letter, Op::AtMost, to, lean, to));
        Ok(all([low, high.transpose()?.unwrap_or(TRUE)]))
    }

    /// The numbers that `track` can hold when the letter stands for `value`, if its range and the
    /// tests on it alone leave few.
    fn few_values(
        &mut self,
        choice: &Choice<'_>,
        (value, track): (Form, Track),
        tests: &[Expr],
    ) -> Solved<Option<Vec<i64>>> {
        let earlier_doubts = self.doubts.len();
        self.let_be(choice.letter, value);
        let mut limits = vec![self.in_range(choice, Lean::Wide)?];
        for test in tests {
            if (0..self.meanings.len()).all(|letter| test.uses(letter) == (letter == choice.letter))
            {
                limits.push(self.truth(test, Lean::Wide)?);
            }
        }
        self.doubts.truncate(earlier_doubts);
        let allowed = Builder::new(self.numeration, self.budget).on(&[track], &all(limits))?;
        let allowed = allowed.hiding(|other| other != track, self.budget)?;
        let Some(bound) = allowed.bound().filter(|&bound| bound < 1 << 62) else { return Ok(None) };
        let members = allowed.members_within(0..=bound, self.budget)?;
        let values = members.ascending().take(FEW + 1).map(|it| it[0] as i64).collect_vec();
        Ok((values.len() <= FEW).then_some(values))
    }

    /// `inside` speaks of a power, and perhaps of its exponent too, which can only be bracketed.
    fn for_some_power(
        &mut self,
        exponent: Exponent,
        inside: Formula,
        lean: Lean,
        expr: &Expr,
    ) -> Solved<Formula> {
        let Exponent { of, base, power } = exponent;
        let inside = if inside.mentions(of) {
            let logarithm = |this: &mut Self| {
                this.doubt(expr, None);
                let powers =
                    (0..=SMALL_EXPONENT).map_while(|it| i64::try_from(base.checked_pow(it)?).ok());
                let mut cases = (0..)
                    .zip(powers)
                    .map(|(it, value)| case(it, [equal(power, value)]))
                    .collect_vec();
                let (large, is_small) =
                    (this.fresh(), any(cases.iter().map(|it| it.facts.clone())));
                cases.push(case(
                    large,
                    [!is_small, less(cases.len() as i64 - 1, large), less(large, power)],
                ));
                Ok(vec![cases])
            };
            self.about(lean, logarithm, |_, value| {
                Ok(all([equal(of, &value[0]), inside.clone()]).for_some(of))
            })?
        } else {
            inside
        };
        let is_power = match u64::try_from(base) {
            Ok(base) => self.in_named(NamedSet::Powers(base), &power.into(), lean, expr),
            Err(_) => {
                self.doubt(expr, None);
                Formula::Truth(lean == Lean::Wide)
            }
        };
        Ok(all([is_power, inside]).for_some(power))
    }
}
