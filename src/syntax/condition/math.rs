//! A condition as a textbook would set it.

use itertools::Itertools;

use super::{Condition, Expr, Function, Op};
use crate::figure::{Rich, rich, words};

/// The two ways in which mathematics is written here.
#[derive(Clone, Copy, PartialEq)]
enum Script {
    Tex,
    Plain,
}

impl Script {
    fn pick<'a>(self, tex: &'a str, plain: &'a str) -> &'a str {
        if self == Self::Tex { tex } else { plain }
    }

    fn sign(self, op: Op) -> &'static str {
        match op {
            Op::Unequal => self.pick(" \\ne ", " ≠ "),
            Op::AtMost => self.pick(" \\le ", " ≤ "),
            Op::AtLeast => self.pick(" \\ge ", " ≥ "),
            Op::Divides => self.pick(" \\mid ", " divides "),
            Op::Xor => self.pick(" \\oplus ", " ⊕ "),
            Op::Subtract => self.pick(" - ", " − "),
            Op::Multiply => self.pick(" \\cdot ", "·"),
            Op::Remainder => self.pick(" \\bmod ", " mod "),
            other => other.sign(),
        }
    }

    fn floored(self, inside: &str, is_up: bool) -> String {
        let [open, close] = match is_up {
            false => [self.pick("\\lfloor ", "⌊"), self.pick("\\rfloor ", "⌋")],
            true => [self.pick("\\lceil ", "⌈"), self.pick("\\rceil ", "⌉")],
        };
        format!("{open}{inside}{close}")
    }
}

/// A number and its modulus, if this is a remainder on division by a constant.
fn as_remainder(expr: &Expr) -> Option<(&Expr, u64)> {
    let Expr::Run(number, rest) = expr.unbracketed() else { return None };
    let [(Op::Remainder, Expr::Number(modulus))] = rest[..] else { return None };
    Some((number.unbracketed(), modulus))
}

impl Condition {
    /// Inside `floor`, a division `is_exact`. Elsewhere it rounds down, and must say so.
    fn set(&self, expr: &Expr, script: Script, is_exact: bool) -> String {
        let set = |inner: &Expr| self.set(inner, script, is_exact);
        match expr {
            Expr::Phi => script.pick("\\varphi ", "φ").into(),
            Expr::Bracket(inside) => format!("({})", set(inside)),
            Expr::Negative(inside) => format!("{}{}", script.pick("-", "−"), set(inside)),
            Expr::Exact(_, inside) => self.set(inside, script, true),
            Expr::Call(function @ (Function::Floor | Function::Ceil), inside) => {
                script.floored(&self.set(&inside[0], script, true), *function == Function::Ceil)
            }
            Expr::Call(Function::Abs, inside) => format!("|{}|", set(&inside[0])),
            Expr::Call(Function::Sqrt, inside) => {
                let inside = set(&inside[0]);
                let root = if script == Script::Tex {
                    format!("\\sqrt{{{inside}}}")
                } else {
                    format!("√({inside})")
                };
                if is_exact { root } else { script.floored(&root, false) }
            }
            Expr::Call(function, arguments) => {
                let name = if script == Script::Tex {
                    format!("\\operatorname{{{}}}", function.name())
                } else {
                    function.name().into()
                };
                format!("{name}({})", arguments.iter().map(set).format(", "))
            }
            Expr::Run(first, rest) => {
                // A remainder in a sum is bracketed, since "mod" is often read as binding loosely.
                let is_sum = matches!(rest[0].0, Op::Add | Op::Subtract | Op::Xor);
                let operand = |it: &Expr| match it {
                    Expr::Run(_, own) if is_sum && own[own.len() - 1].0 == Op::Remainder => {
                        format!("({})", set(it))
                    }
                    _ => set(it),
                };
                rest.iter().fold(operand(first), |left, (op, next)| match (op, next) {
                    (Op::Divide, _) if !is_exact => {
                        script.floored(&format!("{left}/{}", set(next)), false)
                    }
                    (Op::Power, _) if script == Script::Tex => {
                        format!("{left}^{{{}}}", set(next.unbracketed()))
                    }
                    (Op::Multiply, Expr::Variable(_) | Expr::Bracket(_) | Expr::Phi)
                        if !left.contains("mod") =>
                    {
                        left + &set(next)
                    }
                    _ => left + script.sign(*op) + &operand(next),
                })
            }
            other => self.names().write(other),
        }
    }

    fn formula(write: impl Fn(Script) -> String) -> Rich {
        Rich::math(&write(Script::Tex), &write(Script::Plain))
    }

    fn term(&self, expr: &Expr) -> Rich {
        Self::formula(|script| self.set(expr, script, false))
    }

    fn congruence(&self, (number, modulus): (&Expr, u64), remainders: &[u64], holds: bool) -> Rich {
        if let (2, &[remainder]) = (modulus, remainders) {
            return rich![
                self.term(number),
                if (remainder == 0) == holds { " is even" } else { " is odd" }
            ];
        }
        Self::formula(|script| {
            let (last, others) = remainders.split_last().expect("there is a remainder");
            let or = if others.is_empty() { "" } else { script.pick(" \\text{ or } ", " or ") };
            let sign = if holds {
                script.pick("\\equiv", "≡")
            } else {
                script.pick("\\not\\equiv", "≢")
            };
            let ending = if script == Script::Tex {
                format!("\\pmod{{{modulus}}}")
            } else {
                format!("(mod {modulus})")
            };
            format!(
                "{} {sign} {}{or}{last} {ending}",
                self.set(number, script, false),
                others.iter().format(", ")
            )
        })
    }

    /// Each test is a formula of its own, so that a long condition can run over several lines.
    fn said(&self, expr: &Expr) -> Rich {
        match expr {
            Expr::Bracket(inside) if inside.is_truth() => rich!["(", self.said(inside), ")"],
            Expr::Not(inside) => match inside.unbracketed() {
                Expr::In(member, set) if !set.is_empty() => {
                    rich![self.term(member), " is not ", set.in_words()]
                }
                other => rich!["it is false that (", self.said(other), ")"],
            },
            Expr::In(member, set) => match as_remainder(member) {
                Some(of)
                    if !set.is_empty()
                        && set.largest().is_some_and(|last| last < of.1)
                        && set.members().nth(8).is_none() =>
                {
                    self.congruence(of, &set.members().collect_vec(), true)
                }
                _ => rich![self.term(member), " is ", set.in_words()],
            },
            Expr::Among(member, items) => rich![
                self.term(member),
                " is ",
                words::list(items.iter().map(|it| self.term(it)), "or")
            ],
            Expr::Congruent(_) => {
                self.names().write(expr).replacen(" = ", " ≡ ", 1).replacen(" != ", " ≢ ", 1).into()
            }
            Expr::Run(first, rest) => match (as_remainder(first), &rest[..]) {
                (_, [(op @ (Op::And | Op::Or), _), ..]) => Rich::join(
                    [&**first]
                        .into_iter()
                        .chain(rest.iter().map(|it| &it.1))
                        .map(|it| self.said(it)),
                    op.sign(),
                ),
                (Some(of), &[(op, Expr::Number(rest))]) if op.is_equality() && rest < of.1 => {
                    self.congruence(of, &[rest], op == Op::Equal)
                }
                _ => self.term(expr),
            },
            _ => self.term(expr),
        }
    }

    pub(crate) fn as_math(&self) -> Rich {
        let Some(unknown) = self.unknown else { return self.said(&self.test) };
        let range = Self::formula(|script| {
            format!("{}{}{}", unknown.name, script.sign(Op::AtLeast), unknown.least)
        });
        rich![self.said(&self.test), ", for some whole number ", range]
    }

    /// One number, or several in a bracket.
    pub(crate) fn tuple_as_math(terms: &[Self]) -> Rich {
        Self::formula(|script| {
            let all = terms.iter().map(|it| it.set(&it.test, script, false)).join(", ");
            if terms.len() == 1 { all } else { format!("({all})") }
        })
    }
}
