//! The expressions of invented rules, whose variables are any letters.

use std::fmt;
use std::ops::{BitOr, Index, IndexMut};

use super::eval::eval;
use super::function::Function;
use super::operator::EvalFault;
use super::{Condition, Expr, Op};
use crate::figure::words;

pub(super) const ALPHABET: &[&str] = &[
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s",
    "t", "u", "v", "w", "x", "y", "z", "total", "count", "distinct", "largest",
];

/// A variable of an invented rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Letter(pub(super) usize);

impl Letter {
    pub(crate) const N: Self = Self(13);
    pub(crate) const TOTAL: Self = Self(26);
    pub(crate) const COUNT: Self = Self(27);
    pub(crate) const DISTINCT: Self = Self(28);
    /// The largest number of the state. Only a rule on piles can name it.
    pub(crate) const LARGEST: Self = Self(29);
    /// Stands in for the choice in a move that has none.
    pub(super) const UNUSED: Self = Self(31);

    /// One of a to z.
    pub(crate) fn named(name: &str) -> Option<Self> {
        ALPHABET[..26].iter().position(|letter| *letter == name).map(Self)
    }

    /// Its number as a variable of an expression.
    pub(crate) fn index(self) -> usize {
        self.0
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
    pub(super) const ALL: Self = Self(u32::MAX);
    pub(crate) const A_TO_Z: Self = Self((1 << 26) - 1);
    /// What is known of all the piles together.
    pub(crate) const OF_PILES: Self = Self(0b1111 << 26);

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
    pub(super) fn of(test: Expr) -> Self {
        Self(Condition { variables: ALPHABET, unknown: None, test, length: 1 })
    }

    pub(crate) fn number(number: u64) -> Self {
        Self::of(Expr::Number(number))
    }

    pub(crate) fn letter(letter: Letter) -> Self {
        Self::of(Expr::Variable(letter.0))
    }

    /// The largest of some letters.
    pub(crate) fn largest_of(letters: &[Letter]) -> Self {
        match letters {
            &[only] => Self::letter(only),
            _ => Self::of(Expr::Call(
                Function::Max,
                letters.iter().map(|it| Expr::Variable(it.0)).collect(),
            )),
        }
    }

    pub(crate) fn plus(&self, number: u64) -> Self {
        Self::of(Expr::of(self.0.test.clone(), Op::Add, Expr::Number(number)))
    }

    pub(crate) fn constants(&self) -> Vec<u64> {
        self.0.test.constants()
    }

    /// The letters in each of the tests that must all hold.
    pub(crate) fn letters_of_each_test(&self) -> Vec<LetterSet> {
        self.0.test.conjuncts().into_iter().map(|test| Self::of(test).letters()).collect()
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
}

impl AsRef<Condition> for RuleTerm {
    fn as_ref(&self) -> &Condition {
        &self.0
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
    match standing_for(names, letters, values) {
        at if at.is_empty() => fault.into(),
        at => format!("{fault} when {at}"),
    }
}

/// "n = 1 and k = 1".
pub(super) fn standing_for(
    names: &[&str],
    letters: impl Iterator<Item = Letter>,
    values: &Values,
) -> String {
    let value = |letter: Letter| Some(format!("{} = {}", names.get(letter.0)?, values[letter]));
    words::list(letters.filter_map(value), "and").to_string()
}
