//! Conditions on whole numbers, such as `k <= n/2`.

mod block;
mod choices;
mod congruence;
mod eval;
mod exact;
mod function;
mod read;
mod term;
mod walk;

use crate::figure::words;
use function::Function;
use itertools::Itertools;
use std::fmt;

pub(crate) use choices::{Loop, MoveChoices};
pub(crate) use term::{Letter, LetterSet, RuleTerm, Values};
pub(crate) use walk::{ChoiceFault, MOST_CHOICES, Walk};

use super::NumberSet;

/// A statement about some variables that is true or false once they have values.
#[derive(Clone, Debug)]
pub(crate) struct Condition {
    variables: &'static [&'static str],
    test: Expr,
    /// How many tokens it has, as a measure of what it costs to test.
    length: u64,
}

/// Truths are 1 and 0 here; the reader sees to it that they never mix with numbers.
/// Runs of operators are flat lists, so that a long sum cannot overflow the stack.
#[derive(Clone, Debug)]
enum Expr {
    Number(u64),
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
}

/// `left = 0 or 2 (mod 7)`.
#[derive(Clone, Debug)]
struct Congruence {
    left: Expr,
    residues: Vec<Expr>,
    modulus: Expr,
    is_negated: bool,
}

impl Expr {
    fn uses(&self, variable: usize) -> bool {
        let is_it =
            |expr: &Self| matches!(expr, Self::Variable(at) | Self::Flag(at) if *at == variable);
        self.has(&is_it, &|_| true)
    }

    fn unbracketed(&self) -> &Self {
        match self {
            Self::Bracket(inside) => inside.unbracketed(),
            other => other,
        }
    }

    /// Whether it passes `test`, or anything in it does where `enter` allows looking.
    fn has(&self, test: &impl Fn(&Self) -> bool, enter: &impl Fn(&Self) -> bool) -> bool {
        let has = |inner: &Self| inner.has(test, enter);
        test(self)
            || (enter(self)
                && match self {
                    Self::Number(_) | Self::Variable(_) | Self::Flag(_) => false,
                    Self::Bracket(inside)
                    | Self::Negative(inside)
                    | Self::Not(inside)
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
enum Op {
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
    /// As it is printed, and as it is said.
    fn spellings(self) -> [&'static str; 2] {
        match self {
            Self::Or => [" or "; 2],
            Self::And => [" and "; 2],
            Self::Equal => [" = ", " is "],
            Self::Unequal => [" != ", " is not "],
            Self::Less => [" < ", " is less than "],
            Self::AtMost => [" <= ", " is at most "],
            Self::Greater => [" > ", " is more than "],
            Self::AtLeast => [" >= ", " is at least "],
            Self::Divides => [" divides "; 2],
            Self::Xor => [" xor ", " ⊕ "],
            Self::Add => [" + "; 2],
            Self::Subtract => [" - ", " − "],
            Self::Multiply => ["*", " × "],
            Self::Divide => ["/"; 2],
            Self::Remainder => [" % ", " mod "],
            Self::Power => ["^"; 2],
        }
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

    pub(crate) fn length(&self) -> u64 {
        self.length
    }

    /// Whether it has a division or a root that is rounded down without saying so.
    pub(crate) fn rounds_down(&self) -> bool {
        let rounds = |expr: &Expr| match expr {
            Expr::Run(_, rest) => rest.iter().any(|(op, _)| *op == Op::Divide),
            other => matches!(other, Expr::Call(Function::Sqrt, _)),
        };
        self.test
            .has(&rounds, &|expr| !matches!(expr, Expr::Call(Function::Floor | Function::Ceil, _)))
    }

    /// "k is at most n/2".
    pub(crate) fn in_words(&self) -> String {
        self.written(&self.test, true)
    }

    fn written(&self, expr: &Expr, in_words: bool) -> String {
        let write = |expr: &Expr| self.written(expr, in_words);
        match expr {
            Expr::Number(n) => n.to_string(),
            Expr::Flag(_) if in_words => "the piles all differ".into(),
            Expr::Not(inside) if in_words && matches!(**inside, Expr::Flag(_)) => {
                "two piles are equal".into()
            }
            Expr::Variable(index) | Expr::Flag(index) => self.variables[*index].into(),
            Expr::Bracket(inside) => format!("({})", write(inside)),
            Expr::Negative(inside) => format!("-{}", write(inside)),
            Expr::Not(inside) if in_words => format!("it is false that {}", write(inside)),
            Expr::Not(inside) => format!("not {}", write(inside)),
            Expr::In(member, set) if in_words && !set.is_empty() => {
                format!("{} is {}", write(member), set.in_words())
            }
            Expr::In(member, set) => format!("{} in {{{set}}}", write(member)),
            Expr::Among(member, items) if in_words => {
                format!("{} is {}", write(member), words::list(items.iter().map(write), "or"))
            }
            Expr::Among(member, items) => {
                format!("{} in {{{}}}", write(member), items.iter().map(write).join(", "))
            }
            Expr::Congruent(it) => {
                let (left, modulus) = (write(&it.left), write(&it.modulus));
                let residues = it.residues.iter().map(write).join(" or ");
                match (in_words, it.is_negated) {
                    (true, false) => format!(
                        "{left} leaves the same remainder as {residues} on division by {modulus}"
                    ),
                    (true, true) => format!(
                        "{left} does not leave the same remainder as {residues} on division by {modulus}"
                    ),
                    (false, false) => format!("{left} = {residues} (mod {modulus})"),
                    (false, true) => format!("{left} != {residues} (mod {modulus})"),
                }
            }
            Expr::Call(function, arguments) => {
                format!("{}({})", function.name(), arguments.iter().map(write).join(", "))
            }
            Expr::Run(first, rest) => {
                (0..).zip(rest).fold(write(first), |text, (index, (op, next))| {
                    let link = if in_words && index > 0 && op.compares() { ", which" } else { "" };
                    text + link + op.spellings()[usize::from(in_words)] + &write(next)
                })
            }
        }
    }
}

impl PartialEq for Condition {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

/// The canonical form.
impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written(&self.test, false))
    }
}
