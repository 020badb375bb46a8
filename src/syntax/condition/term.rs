//! The expressions of invented rules, whose variables are any letters.

use std::fmt;
use std::ops::{BitOr, Index, IndexMut};

use super::eval::{EvalFault, eval};
use super::{Condition, Expr, Op};
use crate::figure::words;

pub(super) const ALPHABET: &[&str] = &[
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s",
    "t", "u", "v", "w", "x", "y", "z", "total", "count", "distinct",
];

/// A variable of an invented rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Letter(pub(super) usize);

impl Letter {
    pub(crate) const N: Self = Self(13);
    pub(crate) const TOTAL: Self = Self(26);
    pub(crate) const COUNT: Self = Self(27);
    pub(crate) const DISTINCT: Self = Self(28);
    /// How far a choice with no range of its own goes. No rule can name it.
    pub(crate) const BOUND: Self = Self(30);
    /// Stands in for the choice in a move that has none.
    pub(super) const UNUSED: Self = Self(31);

    /// One of a to z.
    pub(crate) fn named(name: &str) -> Option<Self> {
        ALPHABET[..26].iter().position(|letter| *letter == name).map(Self)
    }

    pub(crate) fn name(self) -> &'static str {
        ALPHABET.get(self.0).copied().unwrap_or_default()
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A set of variables.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LetterSet(u32);

impl LetterSet {
    pub(crate) const A_TO_Z: Self = Self((1 << 26) - 1);
    /// What is known of all the piles together.
    pub(crate) const OF_PILES: Self = Self(0b111 << 26);

    pub(crate) fn has(self, letter: Letter) -> bool {
        self.0 >> letter.0 & 1 == 1
    }

    pub(crate) fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Letter> {
        (0..ALPHABET.len()).map(Letter).filter(move |&letter| self.has(letter))
    }

    /// What to use in place of a name that is not one of these.
    pub(super) fn advice(self) -> String {
        match self.iter().count() {
            0 => "Use a number.".into(),
            1..=8 => format!("Use {}.", words::list(self.iter().map(Letter::name), "or")),
            _ => "Give each number one letter.".into(),
        }
    }
}

impl BitOr for LetterSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Letter> for LetterSet {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        Self(letters.into_iter().fold(0, |all, letter| all | 1 << letter.0))
    }
}

/// What each variable stands for.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Values(pub(super) [i64; 32]);

impl Index<Letter> for Values {
    type Output = i64;

    fn index(&self, letter: Letter) -> &i64 {
        &self.0[letter.0]
    }
}

impl IndexMut<Letter> for Values {
    fn index_mut(&mut self, letter: Letter) -> &mut i64 {
        &mut self.0[letter.0]
    }
}

/// A number or a truth in an invented rule.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RuleTerm(pub(super) Condition);

impl RuleTerm {
    fn of(test: Expr) -> Self {
        Self(Condition { variables: ALPHABET, test, length: 1 })
    }

    pub(crate) fn number(number: u64) -> Self {
        Self::of(Expr::Number(number))
    }

    pub(crate) fn letter(letter: Letter) -> Self {
        Self::of(Expr::Variable(letter.0))
    }

    pub(crate) fn letters(&self) -> LetterSet {
        (0..ALPHABET.len()).filter(|&index| self.0.test.uses(index)).map(Letter).collect()
    }

    pub(crate) fn is_just(&self, letter: Letter) -> bool {
        matches!(self.0.test.unbracketed(), Expr::Variable(index) if *index == letter.0)
    }

    pub(crate) fn as_number(&self) -> Option<u64> {
        if let Expr::Number(number) = self.0.test.unbracketed() { Some(*number) } else { None }
    }

    pub(crate) fn length(&self) -> u64 {
        self.0.length
    }

    pub(crate) fn in_words(&self) -> String {
        self.0.in_words()
    }

    pub(crate) fn rounds_down(&self) -> bool {
        self.0.rounds_down()
    }

    /// Whether it holds. A fault comes as "divides by zero when n = 1".
    pub(crate) fn holds(&self, values: &Values) -> Result<bool, String> {
        let at_fault = |fault| when(fault, ALPHABET, self.letters().iter(), values);
        eval(&self.0.test, &values.0).map(|truth| truth != 0).map_err(at_fault)
    }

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

    /// Whether its form shows that it is never negative, if the letters in `natural` are not.
    pub(crate) fn is_natural(&self, natural: LetterSet) -> bool {
        self.0.test.is_natural(natural)
    }
}

impl Expr {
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

impl fmt::Display for RuleTerm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// "divides by zero when n = 1 and k = 1".
pub(super) fn when(
    fault: EvalFault,
    names: &[&str],
    letters: impl Iterator<Item = Letter>,
    values: &Values,
) -> String {
    let value = |letter: Letter| Some(format!("{} = {}", names.get(letter.0)?, values[letter]));
    match words::list(letters.filter_map(value), "and").to_string() {
        at if at.is_empty() => fault.into(),
        at => format!("{fault} when {at}"),
    }
}
