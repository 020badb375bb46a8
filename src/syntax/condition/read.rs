//! Reading a condition: its `or`, `and` and `not`, and what all of its levels share.
//!
//! `comparison` reads the tests between those, `arithmetic` the numbers in a test, and
//! `description` a test in words.

use std::ops::Range;

use super::term::ALPHABET;
use super::{Condition, Expr, Letter, LetterSet, Op, RuleTerm, Unknown};
use crate::syntax::{ParseError, Parsed, Reader};

/// How many `not`s, minus signs and powers may stand inside each other.
const MAX_NESTING: usize = 64;

pub(super) type Spellings = &'static [(Op, &'static [&'static str])];

/// A single bar gets this far only where it cannot mean "divides".
const OR: Spellings = &[(Op::Or, &["or", ", or", "| |", "|", "∨"])];
const AND: Spellings = &[(Op::And, &["and", ", and", "but", "& &", "&", "∧"])];

/// What a `±` stands for in this reading of the text.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum EitherSign {
    Plus,
    Minus,
}

impl Reader<'_> {
    /// Reads all that is left as a condition on `variables`.
    pub(crate) fn condition(self, variables: &'static [&'static str]) -> Parsed<Condition> {
        Parser::new(self, variables).whole_condition()
    }

    /// The same for a guess, which may end in "for some k".
    pub(crate) fn guess(mut self, variables: &'static [&'static str]) -> Parsed<Condition> {
        let test = self.up_to(|next| next.at_any(&["for some", ", for some"]));
        let unknown = if self.is_done() { None } else { Some(self.unknown(variables)?) };
        Parser { unknown, ..Parser::new(test, variables) }.whole_condition()
    }

    /// Reads "for some k", where k runs from 0 unless the words say otherwise.
    fn unknown(&mut self, variables: &[&str]) -> Parsed<Unknown> {
        self.eat_phrase("[,] for some");
        let is_positive = self.eat_phrase("positive (integer|[whole] number)");
        if !is_positive {
            self.eat_phrase("(nonnegative|non [-] negative) integer|whole number");
        }
        let letter = self.peek().and_then(|token| Letter::named(&token.text));
        let Some(name) = letter.map(Letter::name).filter(|name| !variables.contains(name)) else {
            return Err(self.expected("a new letter, as in “for some k”. It runs from 0 up"));
        };
        self.advance();

        let mut least = u64::from(is_positive);
        if self.eat("> =") {
            least = least.max(self.literal()?);
        } else if self.eat(">") {
            least = self.literal()? + 1;
        }
        self.finish("the end of the guess")?;
        Ok(Unknown { name, least })
    }

    /// Reads all that is left as a number in an invented rule, which may use the letters in `scope`.
    pub(crate) fn number_term(
        self,
        scope: LetterSet,
        sign: Option<EitherSign>,
    ) -> Parsed<RuleTerm> {
        Parser { scope: Some(scope), sign, ..Parser::new(self, ALPHABET) }
            .whole_term()
            .map(RuleTerm)
    }

    /// The same for a number in a guess.
    pub(crate) fn term(self, variables: &'static [&'static str]) -> Parsed<Condition> {
        Parser::new(self, variables).whole_term()
    }

    /// Reads all that is left as something true or false in an invented rule.
    pub(crate) fn truth_term(self, scope: LetterSet) -> Parsed<RuleTerm> {
        Parser { scope: Some(scope), ..Parser::new(self, ALPHABET) }.whole_condition().map(RuleTerm)
    }
}

impl Expr {
    pub(super) fn is_truth(&self) -> bool {
        match self {
            Self::Bracket(inside) => inside.is_truth(),
            Self::Not(_) | Self::In(..) | Self::Among(..) | Self::Congruent(_) | Self::Flag(_) => {
                true
            }
            Self::Run(_, rest) => rest[0].0.compares() || matches!(rest[0].0, Op::And | Op::Or),
            Self::Number(_)
            | Self::Phi
            | Self::Variable(_)
            | Self::Negative(_)
            | Self::Call(..)
            | Self::Exact(..) => false,
        }
    }
}

/// A number, and where it was typed.
#[derive(Clone)]
pub(super) struct Operand {
    pub(super) expr: Expr,
    pub(super) span: Range<usize>,
}

#[derive(Clone)]
pub(super) struct Parser<'a> {
    pub(super) reader: Reader<'a>,
    pub(super) variables: &'static [&'static str],
    /// The letter of a guess's "for some", which is numbered after the variables.
    pub(super) unknown: Option<Unknown>,
    /// In an invented rule, which of the variables may be used here.
    pub(super) scope: Option<LetterSet>,
    /// The variable that a bare description, such as "odd", would be about.
    pub(super) subject: Option<usize>,
    /// What `±` stands for, if not for plus.
    pub(super) sign: Option<EitherSign>,
    /// Each `±` that has been read, and is not yet a part of a finished test.
    pub(super) open_signs: Vec<Range<usize>>,
    pub(super) nesting: usize,
    /// The most nesting so far in the test that is being read.
    pub(super) deepest: usize,
}

pub(super) type Precedence<'a> = fn(&mut Parser<'a>) -> Parsed<Expr>;

impl<'a> Parser<'a> {
    pub(super) fn new(reader: Reader<'a>, variables: &'static [&'static str]) -> Self {
        Self {
            reader,
            variables,
            unknown: None,
            scope: None,
            subject: Self::usual_subject(variables),
            sign: None,
            open_signs: Vec::new(),
            nesting: 0,
            deepest: 0,
        }
    }

    /// A bare "even" is about n or k, but could be about any of a, b and c.
    pub(super) fn usual_subject(variables: &[&str]) -> Option<usize> {
        let last = variables.len() - 1;
        matches!(variables[last], "n" | "k").then_some(last)
    }

    fn whole_term(mut self) -> Parsed<Condition> {
        let length = self.reader.len() as u64;
        let number = self.operand(Self::or)?;
        self.reader.finish("an operator such as + or *")?;
        if self.sign.is_none() {
            self.refuse_open_sign()?;
        }
        let test = self.whole_number(number)?;
        Ok(Condition { variables: self.variables, unknown: None, test, length })
    }

    fn whole_condition(mut self) -> Parsed<Condition> {
        let length = self.reader.len() as u64;
        let test = self.typed(true, Self::or)?;
        self.reader.finish("an operator, or the end of the condition")?;
        Ok(Condition { variables: self.variables, unknown: self.unknown, test, length })
    }

    /// The number of the variable with this name.
    pub(super) fn variable_named(&self, name: &str) -> Option<usize> {
        let unknown = self.unknown.map(|unknown| unknown.name);
        self.variables.iter().copied().chain(unknown).position(|variable| variable == name)
    }

    /// Fails unless `expr`, which began at `start`, is a truth or a number as wanted.
    pub(super) fn check(&self, expr: Expr, truth: bool, start: usize) -> Parsed<Expr> {
        if expr.is_truth() == truth {
            return Ok(expr);
        }
        let span = self.reader.since(start);
        let typed = self.reader.quote(span.clone());
        let variable = match self.scope {
            Some(_) => "k",
            None => self.variables[self.variables.len() - 1],
        };
        let example = match (expr.varies(), variable) {
            (true, "k") => format!("{typed} < 4"),
            (true, _) => format!("{typed} = 0"),
            (false, _) => format!("{variable} = {typed}"),
        };
        let message = if !truth {
            format!("“{typed}” is true or false. Expected a number.")
        } else if typed.ends_with('…') {
            "This is a number. Expected something true or false.".into()
        } else {
            format!("“{typed}” is a number. Expected something true or false, such as {example}.")
        };
        Err(ParseError::new(span, message))
    }

    pub(super) fn typed(&mut self, truth: bool, level: Precedence<'a>) -> Parsed<Expr> {
        let start = self.reader.here().start;
        let expr = level(self)?;
        self.check(expr, truth, start)
    }

    pub(super) fn operand(&mut self, level: Precedence<'a>) -> Parsed<Operand> {
        let start = self.reader.here().start;
        let expr = self.typed(false, level)?;
        Ok(Operand { expr, span: self.reader.since(start) })
    }

    /// Fails if what has been read is nested too deeply to be printed and read again.
    pub(super) fn check_depth(&self) -> Parsed<()> {
        if self.deepest <= MAX_NESTING {
            return Ok(());
        }
        let message = format!("This goes deeper than the limit of {MAX_NESTING}.");
        Err(ParseError::new(self.reader.here(), message))
    }

    pub(super) fn nested(&mut self, truth: bool, level: Precedence<'a>) -> Parsed<Box<Expr>> {
        self.nesting += 1;
        self.deepest = self.deepest.max(self.nesting);
        self.check_depth()?;
        let expr = self.typed(truth, level)?;
        self.nesting -= 1;
        Ok(Box::new(expr))
    }

    /// Reads all of `reader`, which is a stretch of this parser's text.
    pub(super) fn whole<T>(
        &mut self,
        reader: Reader<'a>,
        read: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<T> {
        let outer = std::mem::replace(&mut self.reader, reader);
        let found = read(self)?;
        if !self.reader.is_done() {
            return Err(self.reader.expected("an operator or a closing bracket"));
        }
        self.reader = outer;
        Ok(found)
    }

    /// Operands of one type with these operators between, or else one operand of any type.
    pub(super) fn run(
        &mut self,
        spellings: Spellings,
        truth: bool,
        level: Precedence<'a>,
    ) -> Parsed<Expr> {
        let start = self.reader.here().start;
        let mut first = level(self)?;
        let mut rest = Vec::new();
        loop {
            let mut ahead = self.reader.clone();
            let Some(&(op, _)) = spellings.iter().find(|(_, signs)| ahead.eat_any(signs)) else {
                break;
            };
            if rest.is_empty() {
                first = self.check(first, truth, start)?;
            }
            self.reader = ahead;
            rest.push((op, self.typed(truth, level)?));
        }
        Ok(if rest.is_empty() { first } else { Expr::Run(Box::new(first), rest) })
    }

    pub(super) fn or(&mut self) -> Parsed<Expr> {
        self.run(OR, true, |parser| parser.run(AND, true, Self::not))
    }

    fn not(&mut self) -> Parsed<Expr> {
        if self.reader.eat_any(&["not", "!", "¬"]) {
            let denied = self.nested(true, Self::not)?;
            // In "not odd or prime", it is unclear how far the "not" reaches.
            self.subject = None;
            return Ok(Expr::Not(denied));
        }
        let outer = std::mem::replace(&mut self.deepest, self.nesting);
        let test = self.test()?;
        self.deepest = self.deepest.max(outer);
        Ok(test)
    }

    pub(super) fn refuse_open_sign(&self) -> Parsed<()> {
        let Some(span) = self.open_signs.last() else { return Ok(()) };
        let message = "One “±” may stand in a move's result, or in a test for being equal. \
            Here, write out each case.";
        Err(ParseError::new(span.clone(), message))
    }
}
