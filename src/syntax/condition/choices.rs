//! The choices that one clause of a rule gives the mover, arranged to be gone through quickly.
//!
//! The condition is cut at each `and`. A piece that compares straight lines in a letter narrows
//! that letter's range, and any other is tested as soon as its letters are known.

use super::block::BlockExpr;
use super::function::Function;
use super::term::ALPHABET;
use super::{Condition, Expr, Letter, Op, RuleTerm, Values};
use crate::syntax::NumberSet;

/// A letter that runs through a range.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Loop {
    pub(crate) letter: Letter,
    pub(crate) from: RuleTerm,
    /// Without one, it goes as far as there are moves.
    pub(crate) to: Option<RuleTerm>,
}

impl Loop {
    pub(crate) fn ends(&self) -> impl Iterator<Item = &RuleTerm> {
        std::iter::once(&self.from).chain(&self.to)
    }
}

/// What the results of a choice are, to an ending.
#[derive(Clone, Debug)]
pub(crate) enum Leaving {
    /// Parts, each with numbers of these names.
    Parts(Vec<Letter>),
    /// Piles, in place of those that were picked.
    Piles,
}

#[derive(Clone, Debug)]
pub(crate) struct MoveChoices {
    pub(super) names: &'static [&'static str],
    /// The letters that are known before any choice is made.
    pub(super) given: Vec<Letter>,
    pub(super) condition: Option<Expr>,
    /// The pieces of the condition that depend on no choice.
    pub(super) tests: Vec<Expr>,
    /// The outermost first. There is always one.
    pub(super) levels: Vec<ChoiceLevel>,
    pub(super) results: Vec<Compiled>,
    pub(super) leaving: Leaving,
    /// What no move may leave true.
    pub(super) losses: Vec<Expr>,
    pub(super) has_powers: bool,
    /// The steps that it takes to work out every expression once, one value at a time.
    pub(super) cost: u64,
}

#[derive(Clone, Debug)]
pub(super) struct ChoiceLevel {
    pub(super) letter: Letter,
    pub(super) from: Expr,
    pub(super) to: Option<Expr>,
    /// Each says that its left side, plus a margin, is at most its right side.
    pub(super) limits: Vec<(Expr, i128, Expr)>,
    /// A set that the letter must be in.
    pub(super) among: Option<NumberSet>,
    pub(super) tests: Vec<Compiled>,
}

/// An expression, with its quick form in the innermost letter if it has one.
#[derive(Clone, Debug)]
pub(super) struct Compiled {
    pub(super) expr: Expr,
    pub(super) block: Option<BlockExpr>,
}

impl Expr {
    /// The pieces of a condition that must all hold.
    pub(crate) fn conjuncts(&self) -> Vec<Self> {
        self.joined_by(Op::And).into_iter().flat_map(links_of_chain).collect()
    }
}

/// `a < b < c` as `a < b` and `b < c`. Any other test is its own only link.
fn links_of_chain(test: &Expr) -> Vec<Expr> {
    match test {
        Expr::Run(first, rest) if rest[0].0.compares() => {
            let lefts = std::iter::once(&**first).chain(rest.iter().map(|(_, next)| next));
            let pair = |(left, next): (&Expr, &(Op, Expr))| {
                Expr::Run(Box::new(left.clone()), vec![next.clone()])
            };
            lefts.zip(rest).map(pair).collect()
        }
        other => vec![other.clone()],
    }
}

fn is_power(expr: &Expr) -> bool {
    match expr {
        Expr::Run(_, rest) => rest[0].0 == Op::Power,
        other => matches!(other, Expr::Call(Function::Pow, _)),
    }
}

impl ChoiceLevel {
    fn new(letter: Letter, from: Expr, to: Option<Expr>) -> Self {
        Self { letter, from, to, limits: Vec::new(), among: None, tests: Vec::new() }
    }

    fn compiled(&self, expr: Expr) -> Compiled {
        Compiled { block: BlockExpr::new(&expr, self.letter), expr }
    }

    /// Takes a piece of the condition whose last letter to be chosen is this one.
    fn require(&mut self, test: Expr) {
        let letter = self.letter;
        match &test {
            Expr::Run(left, rest) if left.is_line(letter) && rest[0].1.is_line(letter) => {
                let (left, (op, right)) = ((**left).clone(), rest[0].clone());
                let limits = match op {
                    Op::Less => vec![(left, 1, right)],
                    Op::AtMost => vec![(left, 0, right)],
                    Op::Greater => vec![(right, 1, left)],
                    Op::AtLeast => vec![(right, 0, left)],
                    Op::Equal => vec![(left.clone(), 0, right.clone()), (right, 0, left)],
                    _ => Vec::new(),
                };
                if !limits.is_empty() {
                    return self.limits.extend(limits);
                }
            }
            Expr::In(member, set) if matches!(**member, Expr::Variable(_)) => {
                let largest = set.largest().map(|last| ((**member).clone(), 0, Expr::Number(last)));
                self.limits.extend(largest);
                self.among.get_or_insert_with(|| set.clone());
            }
            _ => {}
        }
        self.tests.push(self.compiled(test));
    }
}

impl MoveChoices {
    /// A choice with a negative result is passed over.
    pub(crate) fn new<'a>(
        given: Vec<Letter>,
        loops: impl IntoIterator<Item = &'a Loop>,
        condition: Option<&'a RuleTerm>,
        results: impl IntoIterator<Item = &'a RuleTerm>,
    ) -> Self {
        let mut length = 0;
        let mut expr = |term: &RuleTerm| {
            length += term.length();
            term.0.test.clone()
        };
        let level =
            |it: &Loop| ChoiceLevel::new(it.letter, expr(&it.from), it.to.as_ref().map(&mut expr));
        let levels = loops.into_iter().map(level).collect();
        let (condition, results) = (condition.map(&mut expr), results.into_iter().map(&mut expr));
        let results = results.collect();
        Self::arranged((ALPHABET, given), levels, condition, results, length)
    }

    /// Taking any k from a pile of n that meets a condition on those two.
    pub(crate) fn taking(condition: &Condition) -> Self {
        let [n, k] = [0, 1].map(Expr::Variable);
        let level = ChoiceLevel::new(Letter(1), Expr::Number(1), Some(n.clone()));
        let left = Expr::Run(Box::new(n), vec![(Op::Subtract, k)]);
        let (names, test) = ((condition.variables, vec![Letter(0)]), condition.test.clone());
        Self::arranged(names, vec![level], Some(test), vec![left], condition.length + 5)
    }

    fn arranged(
        (names, given): (&'static [&'static str], Vec<Letter>),
        mut levels: Vec<ChoiceLevel>,
        condition: Option<Expr>,
        results: Vec<Expr>,
        length: u64,
    ) -> Self {
        if levels.is_empty() {
            levels.push(ChoiceLevel::new(Letter::UNUSED, Expr::Number(0), Some(Expr::Number(0))));
        }
        let mut tests = Vec::new();
        for test in condition.iter().flat_map(Expr::conjuncts) {
            match levels.iter_mut().rfind(|level| test.uses(level.letter.0)) {
                Some(level) => level.require(test),
                None => tests.push(test),
            }
        }
        for result in &results {
            let level = levels.iter_mut().rfind(|level| result.uses(level.letter.0));
            if let Some(level) = level.filter(|level| result.is_line(level.letter)) {
                level.limits.push((Expr::Number(0), 0, result.clone()));
            }
        }
        let has_powers =
            results.iter().chain(&condition).any(|expr| expr.has(&is_power, &|_| true));
        let innermost = &levels[levels.len() - 1];
        let results = results.into_iter().map(|result| innermost.compiled(result)).collect();
        Self {
            names,
            leaving: Leaving::Parts(given.clone()),
            given,
            condition,
            tests,
            levels,
            results,
            losses: Vec::new(),
            has_powers,
            cost: 20 + 8 * length,
        }
    }

    /// Tells it what no move may leave, which is one of the things that can limit a letter.
    pub(crate) fn heed<'a>(
        &mut self,
        leaving: Leaving,
        losses: impl IntoIterator<Item = &'a RuleTerm>,
    ) {
        self.leaving = leaving;
        self.losses = losses.into_iter().map(|loss| loss.0.test.clone()).collect();
    }

    /// The given letters standing for these numbers.
    pub(crate) fn values(&self, numbers: &[u64]) -> Values {
        let mut values = Values::default();
        for (&letter, &number) in self.given.iter().zip(numbers) {
            values[letter] = number as i64;
            values[Letter::LARGEST] = values[Letter::LARGEST].max(number as i64);
        }
        values
    }

    pub(crate) fn result_count(&self) -> usize {
        self.results.len()
    }
}
