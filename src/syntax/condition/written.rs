//! A condition as it is printed, and as it is said.

use std::fmt;

use itertools::Itertools;

use super::{Condition, Expr, Letter, Op, Unknown};
use crate::figure::words;

/// What the variables of a condition are called.
#[derive(Clone, Copy, Default)]
pub(crate) struct Names {
    variables: &'static [&'static str],
    unknown: Option<Unknown>,
}

impl Names {
    /// A part of that condition, as it is typed.
    pub(crate) fn write(self, part: &Expr) -> String {
        let Self { variables, unknown } = self;
        Condition { variables, unknown, test: Expr::Number(0), length: 0 }.written(part, false)
    }
}

impl Op {
    /// As it is typed, with any spaces round it.
    pub(crate) fn sign(self) -> &'static str {
        self.spellings()[0]
    }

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
}

impl Condition {
    pub(crate) fn names(&self) -> Names {
        Names { variables: self.variables, unknown: self.unknown }
    }

    /// "k is at most n/2".
    pub(crate) fn in_words(&self) -> String {
        let ending = self.unknown.map_or(String::new(), |Unknown { name, least }| {
            format!(", for some whole number {name} from {least} up")
        });
        self.written(&self.test, true) + &ending
    }

    /// "k ≤ n/2", if it needs no sign that a textbook would not use.
    pub(crate) fn as_formula(&self) -> Option<String> {
        let typed = self.to_string();
        let signs = [("<=", "≤"), (">=", "≥"), ("!=", "≠"), ("*", "·"), (" - ", " − ")];
        let is_plain = !typed.contains(['%', '{']) && !typed.contains("not ");
        is_plain.then(|| signs.iter().fold(typed, |text, (plain, sign)| text.replace(plain, sign)))
    }

    fn name(&self, variable: usize) -> &'static str {
        let unknown = self.unknown.map(|unknown| unknown.name);
        self.variables.get(variable).copied().or(unknown).unwrap_or_default()
    }

    /// "n leaves a remainder of 0 or 2 on division by 7", if it is such a test.
    fn remainder_in_words(&self, test: &Expr) -> Option<String> {
        let (left, remainders) = match test {
            Expr::In(left, set) if set.largest().is_some() && !set.is_empty() => {
                (left, set.in_words())
            }
            Expr::Run(left, rest) => match rest[..] {
                [(Op::Equal, Expr::Number(remainder))] => (left, remainder.to_string()),
                _ => return None,
            },
            _ => return None,
        };
        let Expr::Run(number, rest) = &**left else { return None };
        let [(Op::Remainder, divisor)] = &rest[..] else { return None };
        let [number, divisor] = [number.unbracketed(), divisor].map(|it| self.written(it, true));
        match (&*divisor, &*remainders) {
            ("2", "0") => return Some(format!("{number} is even")),
            ("2", "1") => return Some(format!("{number} is odd")),
            _ => {}
        }
        Some(format!("{number} leaves a remainder of {remainders} on division by {divisor}"))
    }

    /// A denial that has plainer words than "it is false that".
    fn denied(&self, test: &Expr) -> Option<String> {
        let said = |expr: &Expr| self.written(expr, true);
        match test {
            Expr::Flag(_) => Some("two piles are equal".into()),
            Expr::In(member, set) if !set.is_empty() => {
                Some(format!("{} is not {}", said(member), set.in_words()))
            }
            Expr::Run(left, rest) => match &rest[..] {
                [(Op::Divides, right)] => {
                    Some(format!("{} does not divide {}", said(left), said(right)))
                }
                _ => None,
            },
            _ => None,
        }
    }

    fn written(&self, expr: &Expr, in_words: bool) -> String {
        let write = |expr: &Expr| self.written(expr, in_words);
        if in_words && let Some(said) = self.remainder_in_words(expr) {
            return said;
        }
        match expr {
            Expr::Number(n) => n.to_string(),
            Expr::Flag(_) if in_words => "the piles all differ".into(),
            Expr::Phi => if in_words { "φ" } else { "phi" }.into(),
            Expr::Exact(_, inside) => write(inside),
            Expr::Variable(index) if in_words && self.name(*index) == Letter::LARGEST.name() => {
                "the largest pile".into()
            }
            Expr::Variable(index) | Expr::Flag(index) => self.name(*index).into(),
            Expr::Bracket(inside) => format!("({})", write(inside)),
            Expr::Negative(inside) => format!("-{}", write(inside)),
            Expr::Not(inside) if in_words => {
                self.denied(inside).unwrap_or_else(|| format!("it is false that {}", write(inside)))
            }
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
            Expr::Run(least, rest)
                if in_words && matches!(rest[..], [(Op::AtMost, _), (Op::AtMost, _)]) =>
            {
                format!("{} is from {} to {}", write(&rest[0].1), write(least), write(&rest[1].1))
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
        f.write_str(&self.written(&self.test, false))?;
        match self.unknown {
            Some(Unknown { name, least: 0 }) => write!(f, " for some {name}"),
            Some(Unknown { name, least }) => write!(f, " for some {name} >= {least}"),
            None => Ok(()),
        }
    }
}
