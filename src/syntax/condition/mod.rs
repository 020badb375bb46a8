//! Conditions on whole numbers, such as `k <= n/2`.

mod arithmetic;
mod block;
mod choices;
mod comparison;
mod congruence;
mod description;
mod eval;
mod exact;
mod form;
mod fraction;
mod function;
mod interval;
mod limit;
mod math;
mod operator;
mod piecewise;
mod read;
mod taken;
mod term;
mod truth;
mod walk;
mod witness;
mod written;

pub(crate) use exact::Surd;
pub(crate) use function::Function;
pub(crate) use piecewise::Piecewise;
pub(crate) use written::Names;

pub(crate) use choices::{Leaving, Loop, MoveChoices};
pub(crate) use read::EitherSign;
pub(crate) use term::{Letter, LetterSet, RuleTerm, Values};
pub(crate) use walk::{ChoiceFault, MOST_CHOICES, Walk};

use std::cell::RefCell;

use super::NumberSet;

/// A statement about some variables that is true or false once they have values.
#[derive(Clone, Debug)]
pub(crate) struct Condition {
    variables: &'static [&'static str],
    unknown: Option<Unknown>,
    test: Expr,
    /// How many tokens it has, as a measure of what it costs to test.
    length: u64,
}

/// The letter in a guess's "for some k".
#[derive(Clone, Copy, Debug)]
struct Unknown {
    name: &'static str,
    least: u64,
}

/// Truths are 1 and 0 here; the reader sees to it that they never mix with numbers.
/// Runs of operators are flat lists, so that a long sum cannot overflow the stack.
#[derive(Clone, Debug)]
pub(crate) enum Expr {
    Number(u64),
    /// The golden ratio.
    Phi,
    Variable(usize),
    /// A variable that is true or false.
    Flag(usize),
    /// Brackets are kept, so that a rule prints the way it was written.
    Bracket(Box<Expr>),
    Negative(Box<Expr>),
    Not(Box<Expr>),
    In(Box<Expr>, NumberSet),
    /// Membership of a set whose items hold variables.
    Among(Box<Expr>, Vec<Expr>),
    Congruent(Box<Congruence>),
    Call(Function, Vec<Expr>),
    Run(Box<Expr>, Vec<(Op, Expr)>),
    /// A side of a comparison that has a fraction. It is rounded only at the end, and in the way
    /// that leaves the comparison as it is.
    Exact(Rounding, Box<Expr>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Rounding {
    Down,
    Up,
}

impl Rounding {
    fn opposite(self) -> Self {
        match self {
            Self::Down => Self::Up,
            Self::Up => Self::Down,
        }
    }
}

/// `left = 0 or 2 (mod 7)`.
#[derive(Clone, Debug)]
pub(crate) struct Congruence {
    pub(crate) left: Expr,
    pub(crate) residues: Vec<Expr>,
    pub(crate) modulus: Expr,
    pub(crate) is_negated: bool,
}

impl Expr {
    fn of(left: Self, op: Op, right: Self) -> Self {
        Self::Run(Box::new(left), vec![(op, right)])
    }

    /// The tests with `and` or `or` between, if there are any.
    fn joined(op: Op, tests: Vec<Self>) -> Option<Self> {
        let mut tests = tests.into_iter();
        let first = tests.next()?;
        let rest: Vec<_> = tests.map(|test| (op, test)).collect();
        Some(if rest.is_empty() { first } else { Self::Run(Box::new(first), rest) })
    }

    /// The tests that `and`, or else `or`, joins here. A test that is not so joined is the only one.
    fn joined_by(&self, op: Op) -> Vec<&Self> {
        match self.unbracketed() {
            Self::Run(first, rest) if rest[0].0 == op => {
                let all = std::iter::once(&**first).chain(rest.iter().map(|(_, next)| next));
                all.flat_map(|test| test.joined_by(op)).collect()
            }
            other => vec![other],
        }
    }

    /// The same test, fit to be printed inside another.
    fn bracketed_if_compound(self) -> Self {
        match &self {
            Self::Run(_, rest) if matches!(rest[0].0, Op::And | Op::Or) => {
                Self::Bracket(Box::new(self))
            }
            _ => self,
        }
    }

    fn as_variable(&self) -> Option<usize> {
        if let Self::Variable(index) = self.unbracketed() { Some(*index) } else { None }
    }

    pub(crate) fn varies(&self) -> bool {
        self.has(&|expr| matches!(expr, Self::Variable(_) | Self::Flag(_)), &|_| true)
    }

    fn rounds_down(&self) -> bool {
        let rounds = |expr: &Self| match expr {
            Self::Run(_, rest) => rest.iter().any(|(op, _)| *op == Op::Divide),
            other => matches!(other, Self::Call(Function::Sqrt, _)),
        };
        self.has(&rounds, &|expr| !expr.is_rounded())
    }

    /// Whether what is inside it is worked out exactly, and rounded once.
    pub(crate) fn is_rounded(&self) -> bool {
        matches!(self, Self::Call(Function::Floor | Function::Ceil, _) | Self::Exact(..))
    }

    pub(crate) fn uses(&self, variable: usize) -> bool {
        let is_it =
            |expr: &Self| matches!(expr, Self::Variable(at) | Self::Flag(at) if *at == variable);
        self.has(&is_it, &|_| true)
    }

    pub(crate) fn unbracketed(&self) -> &Self {
        match self {
            Self::Bracket(inside) => inside.unbracketed(),
            other => other,
        }
    }

    /// The numbers that are written in it.
    pub(crate) fn constants(&self) -> Vec<u64> {
        let found = RefCell::new(Vec::new());
        let note = |expr: &Self| {
            if let Self::Number(number) = expr {
                found.borrow_mut().push(*number);
            }
            false
        };
        self.has(&note, &|_| true);
        found.into_inner()
    }

    /// Whether it passes `test`, or anything in it does where `enter` allows looking.
    pub(crate) fn has(
        &self,
        test: &impl Fn(&Self) -> bool,
        enter: &impl Fn(&Self) -> bool,
    ) -> bool {
        let has = |inner: &Self| inner.has(test, enter);
        test(self)
            || (enter(self)
                && match self {
                    Self::Number(_) | Self::Phi | Self::Variable(_) | Self::Flag(_) => false,
                    Self::Bracket(inside)
                    | Self::Negative(inside)
                    | Self::Not(inside)
                    | Self::Exact(_, inside)
                    | Self::In(inside, _) => has(inside),
                    Self::Among(member, items) => has(member) || items.iter().any(has),
                    Self::Congruent(it) => {
                        has(&it.left) || has(&it.modulus) || it.residues.iter().any(has)
                    }
                    Self::Call(_, arguments) => arguments.iter().any(has),
                    Self::Run(first, rest) => has(first) || rest.iter().any(|(_, next)| has(next)),
                })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Op {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Divides,
    Xor,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
}

impl Op {
    fn is_equality(self) -> bool {
        matches!(self, Self::Equal | Self::Unequal)
    }

    fn compares(self) -> bool {
        use Op::*;
        matches!(self, Equal | Unequal | Less | AtMost | Greater | AtLeast | Divides)
    }
}

impl Condition {
    pub(crate) fn variables(&self) -> &'static [&'static str] {
        self.variables
    }

    pub(crate) fn expr(&self) -> &Expr {
        &self.test
    }

    /// The variable in its "for some k", and where that starts.
    pub(crate) fn unknown(&self) -> Option<(usize, u64)> {
        self.unknown.map(|unknown| (self.variables.len(), unknown.least))
    }

    /// A measure of what it costs to test.
    pub(crate) fn length(&self) -> u64 {
        self.length * self.unknown.map_or(1, |_| witness::USUAL_STEPS)
    }

    /// Whether the variable with this name is in it.
    pub(crate) fn mentions(&self, name: &str) -> bool {
        self.variables.iter().position(|it| *it == name).is_some_and(|index| self.test.uses(index))
    }

    /// Whether it has a division or a root that is rounded down without saying so.
    pub(crate) fn rounds_down(&self) -> bool {
        self.test.rounds_down()
    }
}
