//! What can be told from the form of a term, without trying its letters one by one.

use super::eval::eval;
use super::interval::{Interval, Ranges};
use super::{Expr, Letter, LetterSet, Op, RuleTerm};

const MOST_HALVINGS: usize = 600;

impl RuleTerm {
    /// What it takes from `letter`, if it is that letter less one other thing.
    pub(crate) fn taken_from(&self, letter: Letter) -> Option<Self> {
        let (Op::Subtract, taken) = self.applied_to(letter)? else { return None };
        Some(Self::of(taken.clone()))
    }

    /// Whether it is `letter` divided by something that is plainly not negative.
    pub(crate) fn is_share_of(&self, letter: Letter, natural: LetterSet) -> bool {
        matches!(self.applied_to(letter), Some((Op::Divide, by)) if by.is_natural(natural))
    }

    fn applied_to(&self, letter: Letter) -> Option<(Op, &Expr)> {
        let Expr::Run(first, rest) = self.0.test.unbracketed() else { return None };
        let [(op, other)] = &rest[..] else { return None };
        matches!(first.unbracketed(), Expr::Variable(index) if *index == letter.0)
            .then_some((*op, other))
    }

    /// Whether this condition plainly keeps `letter` from being more than `most`, as `2*k < n` does.
    pub(crate) fn keeps_at_most(
        &self,
        letter: Letter,
        most: Letter,
        natural: LetterSet,
        has_endings: bool,
    ) -> bool {
        let tests = self.0.test.conjuncts();
        tests.iter().any(|test| {
            let (small, large) = match test.as_rising_comparison() {
                Some((small, Op::Less | Op::AtMost | Op::Equal, large)) => (small, large),
                // Beside another limit or an ending, every number would divide 0.
                Some((small, Op::Divides, large))
                    if tests.len() == 1 && !has_endings && large.as_variable().is_some() =>
                {
                    (small, large)
                }
                _ => return false,
            };
            small.is_at_least(letter, natural) && Self::of(large.clone()).is_at_most(most, natural)
        })
    }

    /// The start that this condition gives `letter`, if it names one below 1, as `0 <= k` does.
    pub(crate) fn start_below_one(&self, letter: Letter) -> Option<Self> {
        let start = |test: Expr| {
            let (limit, op @ (Op::Less | Op::AtMost), chosen) = test.as_rising_comparison()? else {
                return None;
            };
            if limit.varies() || chosen.as_variable() != Some(letter.0) {
                return None;
            }
            eval(limit, &[]).ok()?.checked_add((op == Op::Less).into())
        };
        let first = self
            .0
            .test
            .conjuncts()
            .into_iter()
            .filter_map(start)
            .max()
            .filter(|&first| first < 1)?;
        let size = Expr::Number(first.unsigned_abs().try_into().ok()?);
        Some(Self::of(if first < 0 { Expr::Negative(Box::new(size)) } else { size }))
    }

    /// Whether it is plainly no more than `letter`: itself, a share of it, or it less something.
    pub(crate) fn is_at_most(&self, letter: Letter, natural: LetterSet) -> bool {
        self.is_just(letter)
            || self.is_share_of(letter, natural)
            || self.taken_from(letter).is_some_and(|taken| taken.is_natural(natural))
    }

    /// Whether it tests for a number's being 0 or less, where that number is never less.
    pub(crate) fn looks_below_zero(&self) -> bool {
        let looks = |expr: &Expr| {
            let Some((small, op @ (Op::Less | Op::AtMost), large)) = expr.as_rising_comparison()
            else {
                return false;
            };
            let limit = if large.varies() { None } else { eval(large, &[]).ok() };
            let most = i128::from(op == Op::Less);
            small.varies() && small.is_natural(LetterSet::ALL) && limit.is_some_and(|it| it <= most)
        };
        self.0.test.has(&looks, &|_| true)
    }

    /// Whether it is sure to be false, whatever its letters are from `least` up.
    pub(crate) fn never_holds(&self, least: i64) -> bool {
        let letters = self.letters().iter().map(|letter| letter.0).collect::<Vec<_>>();
        let mut whole = Ranges::exactly(&[]);
        whole.of.fill(Interval::new(least.into(), i64::MAX.into()));
        whole.of[Letter::DISTINCT.0] = Interval::EITHER;

        // A range that leaves it in doubt is halved.
        let mut waiting = vec![whole];
        for _ in 0..MOST_HALVINGS {
            let Some(mut ranges) = waiting.pop() else { return true };
            let truth = ranges.bounds(&self.0.test);
            if truth == Interval::FALSE {
                continue;
            }
            let width = |&slot: &usize| ranges.of[slot].high - ranges.of[slot].low;
            let widest = letters.iter().copied().max_by_key(width).filter(|slot| width(slot) > 0);
            let Some(slot) = widest.filter(|_| truth != Interval::TRUE) else { return false };
            let Interval { low, high } = ranges.of[slot];
            let middle = low + (high - low) / 2;
            let mut lower = ranges.clone();
            lower.of[slot].high = middle;
            ranges.of[slot].low = middle + 1;
            waiting.extend([lower, ranges]);
        }
        false
    }

    /// Whether its form shows that it is never negative, if the letters in `natural` are not.
    pub(crate) fn is_natural(&self, natural: LetterSet) -> bool {
        self.0.test.is_natural(natural)
    }
}

impl Expr {
    /// The sides and the sign of one comparison, with `a > b` turned round into `b < a`.
    fn as_rising_comparison(&self) -> Option<(&Self, Op, &Self)> {
        let Self::Run(left, rest) = self else { return None };
        match &rest[..] {
            [(Op::Greater, right)] => Some((right, Op::Less, left)),
            [(Op::AtLeast, right)] => Some((right, Op::AtMost, left)),
            [(op, right)] if op.compares() => Some((left, *op, right)),
            _ => None,
        }
    }

    /// Whether it is plainly no less than `letter`, which is at least 1: itself, or a sum or a
    /// product with it.
    fn is_at_least(&self, letter: Letter, natural: LetterSet) -> bool {
        let Self::Run(first, rest) = self.unbracketed() else {
            return self.as_variable() == Some(letter.0);
        };
        let terms = || std::iter::once(&**first).chain(rest.iter().map(|(_, next)| next));
        let is_factor =
            |term: &Self| matches!(term, Self::Number(1..)) || term.as_variable() == Some(letter.0);
        let is_all = |op: Op| rest.iter().all(|(own, _)| *own == op);
        let grows = (is_all(Op::Add) && self.is_natural(natural))
            || (is_all(Op::Multiply) && terms().all(is_factor));
        grows && terms().any(|term| term.is_at_least(letter, natural))
    }

    fn is_natural(&self, natural: LetterSet) -> bool {
        let could_be_negative = |expr: &Self| match expr {
            Self::Negative(_) => true,
            Self::Variable(index) => !natural.has(Letter(*index)),
            Self::Run(_, rest) => rest.iter().any(|(op, _)| *op == Op::Subtract),
            _ => false,
        };
        !self.has(&could_be_negative, &|_| true)
    }
}
