//! Putting terms in place of letters, and collecting like terms: a − (a − b) is b.

use std::fmt;

use itertools::Itertools;

use crate::prove::{Source, Way};
use crate::syntax::{Expr, Function, Op};

/// Multiples of some pieces that are not taken apart, and a constant.
#[derive(Clone, Default)]
pub(super) struct Collected {
    pieces: Vec<(Piece, i128)>,
    constant: i128,
}

#[derive(Clone, PartialEq)]
struct Piece {
    text: String,
    /// The loosest operator in its text that no bracket holds.
    op: Option<Op>,
}

impl Collected {
    pub(super) fn letter(name: &str) -> Self {
        Self::piece(name.into(), None)
    }

    fn piece(text: String, op: Option<Op>) -> Self {
        Self { pieces: vec![(Piece { text, op }, 1)], constant: 0 }
    }

    fn as_number(&self) -> Option<i128> {
        self.pieces.is_empty().then_some(self.constant)
    }

    /// With `factor` times `other` added.
    fn plus(mut self, other: Self, factor: i128) -> Option<Self> {
        for (piece, count) in other.pieces {
            let count = count.checked_mul(factor)?;
            match self.pieces.iter_mut().find(|own| own.0 == piece) {
                Some(own) => own.1 = own.1.checked_add(count)?,
                None => self.pieces.push((piece, count)),
            }
        }
        self.pieces.retain(|piece| piece.1 != 0);
        Some(Self {
            constant: self.constant.checked_add(other.constant.checked_mul(factor)?)?,
            ..self
        })
    }

    /// Its text as one side of `op`.
    fn operand(&self, op: Op) -> String {
        match (&self.pieces[..], self.constant) {
            ([], 0..) => self.to_string(),
            ([(piece, 1)], 0) if piece.op.is_none_or(|own| own == Op::Xor && op == Op::Xor) => {
                self.to_string()
            }
            _ => format!("({self})"),
        }
    }

    fn joined(self, op: Op, other: Self) -> Option<Self> {
        match (op, self.as_number(), other.as_number()) {
            (_, Some(a), Some(b)) => {
                Some(Self { constant: op.apply(a, b).ok()?, ..Self::default() })
            }
            (Op::Add, ..) => self.plus(other, 1),
            (Op::Subtract, ..) => self.plus(other, -1),
            (Op::Multiply, Some(factor), _) => Self::default().plus(other, factor),
            (Op::Multiply, _, Some(factor)) | (Op::Divide | Op::Power, _, Some(factor @ 1)) => {
                Self::default().plus(self, factor)
            }
            (Op::Power, None, _) => Some(Self::piece(format!("pow({self}, {other})"), None)),
            _ => Some(Self::piece(
                format!("{}{}{}", self.operand(op), op.sign(), other.operand(op)),
                Some(op),
            )),
        }
    }

    /// `meaning` gives what each variable stands for. `None` if that is too much for this.
    pub(super) fn of(expr: &Expr, meaning: &dyn Fn(usize) -> Option<Self>) -> Option<Self> {
        match expr.unbracketed() {
            Expr::Number(number) => Some(Self { constant: (*number).into(), ..Self::default() }),
            Expr::Variable(index) => meaning(*index),
            Expr::Negative(inside) => Self::default().plus(Self::of(inside, meaning)?, -1),
            Expr::Run(first, rest) => {
                rest.iter().try_fold(Self::of(first, meaning)?, |left, (op, next)| {
                    left.joined(*op, Self::of(next, meaning)?)
                })
            }
            Expr::Call(Function::Pow, both) => {
                Self::of(&both[0], meaning)?.joined(Op::Power, Self::of(&both[1], meaning)?)
            }
            // Inside `floor`, a division means something else.
            call @ Expr::Call(function, arguments) if !call.is_rounded() => {
                let arguments =
                    arguments.iter().map(|it| Self::of(it, meaning)).collect::<Option<Vec<_>>>()?;
                match arguments.iter().map(Self::as_number).collect::<Option<Vec<_>>>() {
                    Some(numbers) => {
                        Some(Self { constant: function.of(&numbers).ok()?, ..Self::default() })
                    }
                    None => Some(Self::piece(
                        format!("{}({})", function.name(), arguments.iter().format(", ")),
                        None,
                    )),
                }
            }
            _ => None,
        }
    }
}

/// How one way to move changes a weighted sum of a position's numbers, in the letters of its choices.
/// `None` unless that is a plain sum that does not depend on the position.
pub(crate) fn change_in(way: &Way, weights: &[i16]) -> Option<String> {
    let ([sources], clause) = (&way.parts[..], way.clause()) else { return None };
    let own = |place: usize| Collected::letter(["#a", "#b", "#c"][place]);
    let ranges = clause.every_range();
    let meaning =
        |variable: usize| match clause.pattern.iter().position(|it| it.index() == variable) {
            Some(at) => Some(own(way.picked[at])),
            None => ranges
                .iter()
                .find(|it| it.letter.index() == variable)
                .map(|it| Collected::letter(it.letter.name())),
        };
    let (results, mut change) =
        (clause.results.iter().flatten().collect_vec(), Collected::default());
    for (place, (source, &weight)) in sources.iter().zip(weights).enumerate() {
        let after = match source {
            Source::Result(index) => Collected::of(results[*index].as_ref().expr(), &meaning)?,
            Source::Kept => own(place),
            Source::Empty => Collected::default(),
        };
        change = change.plus(after.plus(own(place), -1)?, weight.into())?;
    }
    let text = change.to_string().replace('*', "").replace(" - ", " − ");
    let is_plain = change.pieces.iter().all(|(piece, _)| piece.text.len() == 1);
    is_plain.then(|| text.strip_prefix("0 − ").map_or(text.clone(), |rest| format!("−{rest}")))
}

impl fmt::Display for Collected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_alone = self.constant == 0 && matches!(self.pieces[..], [(_, 1)]);
        let text = |(piece, count): &(Piece, i128)| match (piece.op, count.abs()) {
            (None, 1) => piece.text.clone(),
            (Some(op), 1) if is_alone || op != Op::Xor => piece.text.clone(),
            (None, count) => format!("{count}*{}", piece.text),
            (_, 1) => format!("({})", piece.text),
            (_, count) => format!("{count}*({})", piece.text),
        };
        let pieces = self.pieces.iter().map(|piece| (piece.1 < 0, text(piece)));
        let constant =
            (self.constant != 0).then(|| (self.constant < 0, self.constant.abs().to_string()));
        let mut all = pieces.chain(constant).collect_vec();
        // It starts with something that is added, if it has any such thing.
        match all.iter().position(|(is_negative, _)| !is_negative) {
            Some(first) => f.write_str(&all.remove(first).1)?,
            None => f.write_str("0")?,
        }
        all.iter().try_for_each(|(is_negative, text)| {
            write!(f, " {} {text}", if *is_negative { '-' } else { '+' })
        })
    }
}
