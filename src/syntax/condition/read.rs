//! Reading a condition, from its loosest operator to its tightest.

use super::{Condition, Expr, Op};
use crate::figure::words;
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
        self.refuse_congruence()?;
        let length = self.len() as u64;
        let mut parser = Parser { reader: self, variables, nesting: 0, deepest: 0 };
        let test = parser.typed(true, Parser::or)?;
        parser.reader.finish("an operator, or the end of the condition")?;
        Ok(Condition { variables, test, length })
    }

    /// A textbook's `n = 0 mod 3` is about the remainder of n, but here it would be that of 0.
    fn refuse_congruence(&self) -> Parsed<()> {
        let mut ahead = self.clone();
        while let Some(token) = ahead.advance() {
            let mut rest = ahead.clone();
            if let ("=" | "≡", Some(number)) =
                (token.text.as_str(), rest.advance().filter(|next| next.is_number()))
                && (rest.eat("mod") || rest.eat("( mod"))
                && let Some(modulus) = rest.advance()
            {
                let (remainder, by) = (&number.text, &modulus.text);
                let message = format!(
                    "This could be about the remainder of the left side, or of {remainder}. \
                     Write “… % {by} = {remainder}”, or “… = {remainder} % {by}”."
                );
                return Err(ParseError::new(token.span.start..modulus.span.end, message));
            }
        }
        Ok(())
    }
}

impl Expr {
    fn is_truth(&self) -> bool {
        match self {
            Self::Bracket(inside) => inside.is_truth(),
            Self::Not(_) | Self::In(..) => true,
            Self::Run(_, rest) => rest[0].0.compares() || matches!(rest[0].0, Op::And | Op::Or),
            Self::Number(_) | Self::Variable(_) | Self::Negative(_) => false,
        }
    }

    fn varies(&self) -> bool {
        match self {
            Self::Number(_) => false,
            Self::Variable(_) => true,
            Self::Bracket(inside)
            | Self::Negative(inside)
            | Self::Not(inside)
            | Self::In(inside, _) => inside.varies(),
            Self::Run(first, rest) => first.varies() || rest.iter().any(|(_, next)| next.varies()),
        }
    }
}

struct Parser<'a> {
    reader: Reader<'a>,
    variables: &'static [&'static str],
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
                let variable = self.variables[self.variables.len() - 1];
                let example = if expr.varies() {
                    format!("{} {}", typed(), if variable == "k" { "< 4" } else { "= 0" })
                } else {
                    format!("{variable} = {}", typed())
                };
                format!(
                    "“{}” is a number. Expected something true or false, such as {example}.",
                    typed()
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
        let mut first = level(self)?;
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
        let expr = self.run(COMPARISONS, false, Self::arithmetic)?;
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
        let test = match self.reader.eat_any(MULTIPLE) {
            true => self.multiple(*member)?,
            false => Expr::In(member, self.reader.set_in_condition()?),
        };
        Ok(if negated { Expr::Not(Box::new(test)) } else { test })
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

    /// Reads `2k`. Only a product may start so, since `n/2k` could mean two things.
    fn coefficient(&mut self) -> Option<(Expr, Vec<(Op, Expr)>)> {
        let text = &self.reader.peek()?.text;
        let (digits, name) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
        let variable = self.variables.iter().position(|variable| *variable == name)?;
        let factor = digits.parse::<u32>().ok()?;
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
            let message = "Between two variables, ^ could mean a power or the nim-sum. Write xor for the nim-sum.";
            return Err(ParseError::new(self.reader.since(start), message));
        }
        Ok(Expr::Run(Box::new(base), vec![(Op::Power, *exponent)]))
    }

    fn atom(&mut self) -> Parsed<Expr> {
        if let Some(inside) = self.reader.bracket() {
            let mut parser = Parser { reader: inside, ..*self };
            let expr = parser.or()?;
            if !parser.reader.is_done() {
                return Err(parser.reader.expected("an operator or a closing bracket"));
            }
            Ok(Expr::Bracket(Box::new(expr)))
        } else if self.reader.at_number() {
            Ok(Expr::Number(self.reader.literal()?))
        } else if let Some(index) = self.variables.iter().position(|name| self.reader.eat(name)) {
            Ok(Expr::Variable(index))
        } else {
            let names = words::list(self.variables.iter().copied().chain(["a number"]), "or");
            Err(self.reader.expected(&names.to_string()))
        }
    }
}
