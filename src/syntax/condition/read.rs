//! Reading a condition, from its loosest operator to its tightest.

use itertools::Itertools;

use super::Congruence;
use super::congruence::{CongruenceText, congruence};
use super::function::Function;
use super::term::ALPHABET;
use super::{Condition, Expr, Letter, LetterSet, Op, RuleTerm};
use crate::figure::words;
use crate::syntax::nearest;
use crate::syntax::{ParseError, Parsed, Reader};

/// How many `not`s, minus signs and powers may stand inside each other.
const MAX_NESTING: usize = 64;

type Spellings = &'static [(Op, &'static [&'static str])];

const OR: Spellings = &[(Op::Or, &["or", "| |", "∨"])];
const AND: Spellings = &[(Op::And, &["and", "& &", "&", "∧"])];
const COMPARISONS: Spellings = &[
    (Op::AtMost, &["< =", "≤", "⩽"]),
    (Op::AtLeast, &["> =", "≥", "⩾"]),
    (Op::Unequal, &["! =", "< >"]),
    (Op::Equal, &["= =", "="]),
    (Op::Less, &["<"]),
    (Op::Greater, &[">"]),
    (Op::Divides, &["divides", "∣", "|"]),
];
const XOR: Spellings = &[(Op::Xor, &["xor", "⊕"])];
const SUMS: Spellings = &[(Op::Add, &["+"]), (Op::Subtract, &["-"])];
const PRODUCTS: Spellings = &[
    (Op::Multiply, &["*", "×", "·", "⋅"]),
    (Op::Divide, &["/", "÷"]),
    (Op::Remainder, &["%", "mod"]),
];
const MULTIPLE: &[&str] = &["a multiple of", "multiple of", "multiples of", "divisible by"];

impl Reader<'_> {
    /// Reads all that is left as a condition on `variables`.
    pub(crate) fn condition(self, variables: &'static [&'static str]) -> Parsed<Condition> {
        let length = self.len() as u64;
        let mut parser = Parser { reader: self, variables, scope: None, nesting: 0, deepest: 0 };
        let test = parser.typed(true, Parser::or)?;
        parser.reader.finish("an operator, or the end of the condition")?;
        Ok(Condition { variables, test, length })
    }

    /// Reads all that is left as a number in an invented rule, which may use the letters in `scope`.
    pub(crate) fn number_term(self, scope: LetterSet) -> Parsed<RuleTerm> {
        self.term(scope, false)
    }

    /// The same for something true or false.
    pub(crate) fn truth_term(self, scope: LetterSet) -> Parsed<RuleTerm> {
        self.term(scope, true)
    }

    fn term(self, scope: LetterSet, is_truth: bool) -> Parsed<RuleTerm> {
        let (length, variables) = (self.len() as u64, ALPHABET);
        let mut parser =
            Parser { reader: self, variables, scope: Some(scope), nesting: 0, deepest: 0 };
        let test = parser.typed(is_truth, Parser::or)?;
        parser.reader.finish("an operator such as + or *")?;
        Ok(RuleTerm(Condition { variables, test, length }))
    }
}

impl Expr {
    fn is_truth(&self) -> bool {
        match self {
            Self::Bracket(inside) => inside.is_truth(),
            Self::Not(_) | Self::In(..) | Self::Among(..) | Self::Congruent(_) | Self::Flag(_) => {
                true
            }
            Self::Run(_, rest) => rest[0].0.compares() || matches!(rest[0].0, Op::And | Op::Or),
            Self::Number(_) | Self::Variable(_) | Self::Negative(_) | Self::Call(..) => false,
        }
    }

    fn varies(&self) -> bool {
        self.has(&|expr| matches!(expr, Self::Variable(_)), &|_| true)
    }
}

struct Parser<'a> {
    reader: Reader<'a>,
    variables: &'static [&'static str],
    /// In an invented rule, which of the variables may be used here.
    scope: Option<LetterSet>,
    nesting: usize,
    /// The most nesting so far in the test that is being read.
    deepest: usize,
}

type Precedence<'a> = fn(&mut Parser<'a>) -> Parsed<Expr>;

impl<'a> Parser<'a> {
    /// Fails unless `expr`, which began at `start`, is a truth or a number as wanted.
    fn check(&self, expr: Expr, truth: bool, start: usize) -> Parsed<Expr> {
        let span = self.reader.since(start);
        let typed = || self.reader.quote(span.clone());
        let message = match (expr.is_truth(), truth) {
            (false, true) => {
                let variable = match self.scope {
                    Some(_) => "k",
                    None => self.variables[self.variables.len() - 1],
                };
                let Some(whole) = Some(typed()).filter(|typed| !typed.ends_with('…')) else {
                    return Err(ParseError::new(
                        span,
                        "This is a number. Expected something true or false.",
                    ));
                };
                let example = if expr.varies() {
                    format!("{whole} {}", if variable == "k" { "< 4" } else { "= 0" })
                } else {
                    format!("{variable} = {whole}")
                };
                format!(
                    "“{whole}” is a number. Expected something true or false, such as {example}."
                )
            }
            (true, false) => format!("“{}” is true or false. Expected a number.", typed()),
            _ => return Ok(expr),
        };
        Err(ParseError::new(span, message))
    }

    fn typed(&mut self, truth: bool, level: Precedence<'a>) -> Parsed<Expr> {
        let start = self.reader.here().start;
        let expr = level(self)?;
        self.check(expr, truth, start)
    }

    fn too_deep(&self) -> ParseError {
        ParseError::new(
            self.reader.here(),
            format!("This goes deeper than the limit of {MAX_NESTING}."),
        )
    }

    fn nested(&mut self, truth: bool, level: Precedence<'a>) -> Parsed<Box<Expr>> {
        if self.nesting == MAX_NESTING {
            return Err(self.too_deep());
        }
        self.nesting += 1;
        self.deepest = self.deepest.max(self.nesting);
        let expr = self.typed(truth, level)?;
        self.nesting -= 1;
        Ok(Box::new(expr))
    }

    /// Operands of one type with these operators between, or else one operand of any type.
    fn run(&mut self, spellings: Spellings, truth: bool, level: Precedence<'a>) -> Parsed<Expr> {
        let start = self.reader.here().start;
        let first = level(self)?;
        self.run_from((first, start), spellings, truth, level)
    }

    /// The same, when the first operand has been read from `start` on.
    fn run_from(
        &mut self,
        (mut first, start): (Expr, usize),
        spellings: Spellings,
        truth: bool,
        level: Precedence<'a>,
    ) -> Parsed<Expr> {
        let mut rest = Vec::new();
        loop {
            let mut ahead = self.reader.clone();
            let Some(&(op, _)) = spellings.iter().find(|(_, spellings)| ahead.eat_any(spellings))
            else {
                break;
            };
            if op == Op::Divides && self.reader.clone().eat("| |") {
                break;
            } else if rest.is_empty() {
                first = self.check(first, truth, start)?;
            }
            self.reader = ahead;
            rest.push((op, self.typed(truth, level)?));
        }
        Ok(if rest.is_empty() { first } else { Expr::Run(Box::new(first), rest) })
    }

    fn or(&mut self) -> Parsed<Expr> {
        self.run(OR, true, |parser| parser.run(AND, true, Self::not))
    }

    fn not(&mut self) -> Parsed<Expr> {
        // A bare "even" or "multiple of 3" is about n or k, but could be about any of a, b and c.
        let last = self.variables.len() - 1;
        let (unnamed, is_clear) = (Expr::Variable(last), matches!(self.variables[last], "n" | "k"));
        if self.reader.eat_any(&["not", "!", "¬"]) {
            return Ok(Expr::Not(self.nested(true, Self::not)?));
        } else if is_clear && self.reader.eat_any(MULTIPLE) {
            return self.multiple(unnamed);
        } else if is_clear && (self.reader.at("even") || self.reader.at("odd")) {
            return Ok(Expr::In(Box::new(unnamed), self.reader.set_in_condition()?));
        }
        let (start, outer) =
            (self.reader.here().start, std::mem::replace(&mut self.deepest, self.nesting));
        let left = self.arithmetic()?;
        let mut ahead = self.reader.clone();
        let expr = match congruence(&mut ahead)? {
            Some(text) => {
                let left = self.check(left, false, start)?;
                self.reader = ahead;
                self.congruent(left, text)?
            }
            None => self.run_from((left, start), COMPARISONS, false, Self::arithmetic)?,
        };
        let mut ahead = self.reader.clone();
        let negated = ahead.eat_any(&["not in", "is not", "! ∈"]);
        // It is printed with a "not" in front, which is one level more and must still be read.
        self.deepest += usize::from(negated);
        if self.deepest > MAX_NESTING {
            return Err(self.too_deep());
        }
        self.deepest = self.deepest.max(outer);
        if !negated && !ahead.eat_any(&["in", "is", "∈"]) {
            return Ok(expr);
        }
        let member = Box::new(self.check(expr, false, start)?);
        self.reader = ahead;
        let is_variable = |text: &str| {
            self.variables.contains(&text.trim_start_matches(|c: char| c.is_ascii_digit()))
        };
        // In `a in {a square}` the second is a word.
        let varies = |inside: &Reader<'_>| {
            inside.any(is_variable) && inside.clone().set_of_values().is_err()
        };
        let test = if self.reader.eat_any(MULTIPLE) {
            self.multiple(*member)?
        } else if let Some(inside) = self.reader.clone().bracket().filter(varies) {
            self.reader.bracket();
            Expr::Among(member, self.numbers(inside)?)
        } else {
            Expr::In(member, self.reader.set_in_condition()?)
        };
        Ok(if negated { Expr::Not(Box::new(test)) } else { test })
    }

    fn congruent(&mut self, left: Expr, text: CongruenceText<'a>) -> Parsed<Expr> {
        let CongruenceText { is_negated, residues, modulus } = text;
        let residues = residues
            .into_iter()
            .map(|residue| self.whole(residue, Self::number))
            .collect::<Parsed<_>>()?;
        let modulus = match modulus {
            Some(inside) => self.whole(inside, Self::number)?,
            None => self.typed(false, Self::signed)?,
        };
        Ok(Expr::Congruent(Box::new(Congruence { left, residues, modulus, is_negated })))
    }

    /// Reads what `member` is said to be a multiple of.
    fn multiple(&mut self, member: Expr) -> Parsed<Expr> {
        Ok(Expr::Run(self.nested(false, Self::arithmetic)?, vec![(Op::Divides, member)]))
    }

    fn arithmetic(&mut self) -> Parsed<Expr> {
        self.run(XOR, false, |parser| parser.run(SUMS, false, Self::product))
    }

    fn product(&mut self) -> Parsed<Expr> {
        let start = self.reader.here().start;
        let Some(doubled) = self.coefficient() else {
            return self.run(PRODUCTS, false, Self::signed);
        };
        if self.reader.at("^") {
            return Err(ParseError::new(
                self.reader.since(start),
                "Write * between the number and the variable here.",
            ));
        }
        let (factor, mut rest) = doubled;
        while let Some(&(op, _)) =
            PRODUCTS.iter().find(|(_, spellings)| self.reader.eat_any(spellings))
        {
            rest.push((op, self.typed(false, Self::signed)?));
        }
        Ok(Expr::Run(Box::new(factor), rest))
    }

    fn may_count_with(&self, variable: usize) -> bool {
        let letter = Letter(variable);
        self.scope.is_none_or(|scope| scope.has(letter) && letter != Letter::DISTINCT)
    }

    /// The variable that was just read, from `start` on.
    fn variable(&self, index: usize, start: usize) -> Parsed<Expr> {
        let Some(scope) = self.scope else { return Ok(Expr::Variable(index)) };
        match Letter(index) {
            letter if !scope.has(letter) => {
                let message = format!("“{letter}” means nothing here. {}", scope.advice());
                Err(ParseError::new(self.reader.since(start), message))
            }
            Letter::DISTINCT => Ok(Expr::Flag(index)),
            _ => Ok(Expr::Variable(index)),
        }
    }

    /// The error for something that starts no number.
    fn unknown(&self) -> ParseError {
        let (here, word) = (self.reader.here(), self.reader.peek().filter(|token| token.is_word()));
        let own = self.scope.into_iter().flat_map(LetterSet::iter).map(Letter::name);
        let names = Function::ALL.map(Function::name).into_iter().chain(own);
        let long = word.filter(|token| token.text.len() > 2);
        if let Some(name) = long.and_then(|token| nearest(&token.text, names)) {
            return self.reader.misspelt(here, &[name]);
        }
        match (self.scope, word) {
            (Some(scope), Some(word)) => {
                let typed = self.reader.quote(here.clone());
                let product = (word.text.len() == 2).then(|| word.text.chars().join("*"));
                let message =
                    format!("“{typed}” is not a name that Nimlab knows. {}", scope.advice());
                ParseError::new(here, message).suggesting(product)
            }
            (Some(_), None) => self.reader.expected("a number or a letter"),
            (None, _) => {
                let names = words::list(self.variables.iter().copied().chain(["a number"]), "or");
                self.reader.expected(&names.to_string())
            }
        }
    }

    /// Reads `2k`. Only a product may start so, since `n/2k` could mean two things.
    fn coefficient(&mut self) -> Option<(Expr, Vec<(Op, Expr)>)> {
        let text = &self.reader.peek()?.text;
        let (digits, name) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
        let variable = self.variables.iter().position(|variable| *variable == name)?;
        let factor = digits.parse::<u32>().ok().filter(|_| self.may_count_with(variable))?;
        self.reader.advance();
        Some((Expr::Number(factor.into()), vec![(Op::Multiply, Expr::Variable(variable))]))
    }

    fn signed(&mut self) -> Parsed<Expr> {
        if self.reader.eat("-") {
            return Ok(Expr::Negative(self.nested(false, Self::signed)?));
        }
        let start = self.reader.here().start;
        let base = self.atom()?;
        if !self.reader.at("^") && !self.reader.clone().eat("* *") {
            return Ok(base);
        }
        let base = self.check(base, false, start)?;
        self.reader.eat_any(&["^", "* *"]);
        let exponent = self.nested(false, Self::signed)?;
        if base.varies() && exponent.varies() {
            let message = "Between two variables, ^ could mean a power or the nim-sum. \
                Write xor for the nim-sum.";
            return Err(ParseError::new(self.reader.since(start), message));
        }
        Ok(Expr::Run(Box::new(base), vec![(Op::Power, *exponent)]))
    }

    /// Reads all of `reader`, which is a stretch of this parser's text.
    fn whole(&mut self, reader: Reader<'a>, level: Precedence<'a>) -> Parsed<Expr> {
        let mut parser = Parser { reader, ..*self };
        let expr = level(&mut parser)?;
        if !parser.reader.is_done() {
            return Err(parser.reader.expected("an operator or a closing bracket"));
        }
        Ok(expr)
    }

    fn number(&mut self) -> Parsed<Expr> {
        self.typed(false, Self::arithmetic)
    }

    /// Numbers with commas between.
    fn numbers(&mut self, mut inside: Reader<'a>) -> Parsed<Vec<Expr>> {
        let mut numbers = vec![self.whole(inside.until(","), Self::number)?];
        while inside.eat(",") {
            numbers.push(self.whole(inside.until(","), Self::number)?);
        }
        Ok(numbers)
    }

    fn call(&mut self, function: Function, start: usize) -> Parsed<Expr> {
        let (arity, takes) = function.arity();
        let arguments = match self.reader.bracket() {
            Some(inside) => self.numbers(inside)?,
            None if function == Function::Sqrt && self.reader.at_number() => {
                vec![Expr::Number(self.reader.literal()?)]
            }
            None => Vec::new(),
        };
        if !arity.contains(&arguments.len()) {
            let message = format!("{} takes {takes}, in brackets.", function.name());
            return Err(ParseError::new(self.reader.since(start), message));
        }
        Ok(Expr::Call(function, arguments))
    }

    fn atom(&mut self) -> Parsed<Expr> {
        let start = self.reader.here().start;
        let rounding = [("⌊", Function::Floor), ("⌈", Function::Ceil)]
            .into_iter()
            .find(|(sign, _)| self.reader.at(sign));
        let named =
            || Function::ALL.into_iter().find(|function| self.reader.eat_any(function.spellings()));
        if let Some(function) = rounding.map(|(_, function)| function).or_else(named) {
            self.call(function, start)
        } else if let Some(inside) = self.reader.bracket() {
            Ok(Expr::Bracket(Box::new(self.whole(inside, Self::or)?)))
        } else if self.reader.eat("|") {
            let inside = self.nested(false, Self::arithmetic)?;
            match self.reader.eat("|") {
                true => Ok(Expr::Call(Function::Abs, vec![*inside])),
                false => Err(self.reader.expected("a closing |")),
            }
        } else if self.reader.at_number() {
            Ok(Expr::Number(self.reader.literal()?))
        } else if let Some(index) = self.variables.iter().position(|name| self.reader.eat(name)) {
            self.variable(index, start)
        } else {
            Err(self.unknown())
        }
    }
}
