//! Octal and hexadecimal codes for take-and-break games.

use std::fmt;

use super::{ParseError, Parsed, Reader};

/// What a move that takes some number of counters may leave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Digit {
    /// Bit j allows leaving exactly j piles, none of them empty.
    bits: u8,
    /// Whether the piles left must all differ.
    pub(crate) unequal: bool,
}

impl Digit {
    pub(crate) const MOST_PILES: usize = 3;

    pub(crate) fn leaves(self, piles: usize) -> bool {
        self.bits >> piles & 1 == 1
    }

    pub(crate) fn is_zero(self) -> bool {
        self.bits == 0
    }

    pub(crate) fn toggled(self, piles: usize) -> Self {
        Self { bits: self.bits ^ (1 << piles), ..self }
    }

    pub(crate) fn toggled_unequal(self) -> Self {
        Self { unequal: !self.unequal, ..self }
    }

    pub(crate) fn splits(self) -> bool {
        self.bits >= 4
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Code {
    /// Digit i covers taking i counters; digit 0 is the one before the point.
    digits: Vec<Digit>,
    /// The digits that follow those, over and over.
    repeating: Vec<Digit>,
}

impl Code {
    fn new(mut digits: Vec<Digit>, mut repeating: Vec<Digit>) -> Self {
        if repeating.iter().all(|digit| digit.is_zero()) {
            repeating.clear();
            digits.truncate(digits.iter().rposition(|digit| !digit.is_zero()).unwrap_or(0) + 1);
        }
        Self { digits, repeating }
    }

    pub(crate) fn digit(&self, taken: u64) -> Digit {
        match taken.checked_sub(self.digits.len() as u64) {
            None => self.digits[taken as usize],
            Some(_) if self.repeating.is_empty() => Digit::default(),
            Some(past) => self.repeating[(past % self.repeating.len() as u64) as usize],
        }
    }

    /// How many digits come before the repeating ones, and how many repeat.
    pub(crate) fn lengths(&self) -> (u64, u64) {
        (self.digits.len() as u64, self.repeating.len() as u64)
    }

    /// Whether some move leaves several piles.
    pub(crate) fn splits(&self) -> bool {
        self.digits.iter().chain(&self.repeating).any(|digit| digit.splits())
    }

    /// The code with one digit changed, and every other as it was.
    pub(crate) fn with_digit(&self, taken: u64, digit: Digit) -> Self {
        let length = (self.digits.len() as u64).max(taken + 1);
        let digits = (0..length).map(|at| if at == taken { digit } else { self.digit(at) });
        let repeating = (length..length + self.repeating.len() as u64).map(|at| self.digit(at));
        Self::new(digits.collect(), repeating.collect())
    }
}

impl Reader<'_> {
    /// Whether a code comes next: a point with a digit before it, after it, or both.
    pub(crate) fn at_code(&self) -> bool {
        let mut ahead = self.clone();
        let whole = ahead
            .peek()
            .filter(|token| token.text.len() == 1 && token.is_number())
            .map(|token| token.text.clone());
        if whole.is_some() {
            ahead.advance();
            ahead.eat("!");
        }
        // "3." is a number at the end of a sentence.
        // A raised point is also a sign for times, so it counts only where there is no variable.
        if ahead.eat("·") {
            return ahead.at_number() && !self.any(|text| text.ends_with(['k', 'n']));
        }
        ahead.eat(".") && (!ahead.is_done() || whole.is_some_and(|digit| digit == "0"))
    }

    /// Reads all that is left as a code.
    pub(crate) fn code(mut self) -> Parsed<Code> {
        let start = self.here().start;
        let mut digits = self.digits()?;
        let before_point = self.since(start);
        if !self.eat_any(&[".", "·"]) {
            return Err(ParseError::new(before_point, "A code needs its point, as in 0.137."));
        }
        match digits[..] {
            [] => digits.push(Digit::default()),
            [first] if !first.leaves(0) && !first.leaves(1) => {}
            _ => {
                let message = "Expected 0, 4, 8 or C before the point: a move that takes nothing must split the pile.";
                return Err(ParseError::new(before_point, message));
            }
        }
        digits.extend(self.digits()?);
        let mut repeating = Vec::new();
        if let Some(mut inside) = self.bracket() {
            repeating = inside.digits()?;
            if repeating.is_empty() || !inside.is_done() {
                return Err(inside.expected("the digits that repeat"));
            }
        }
        self.finish("a digit from 0 to F, or repeating digits such as [3]")?;
        Ok(Code::new(digits, repeating))
    }

    fn digits(&mut self) -> Parsed<Vec<Digit>> {
        let mut digits = Vec::new();
        while let Some(token) = self.peek().filter(|token| token.is_number() || token.is_word()) {
            // The word "add" is made of hexadecimal digits, too.
            if token.is_word() && token.spaced && token.text.len() > 1 {
                return Err(self.expected("the end of the code"));
            }
            for c in token.text.chars() {
                let bits =
                    c.to_digit(16).ok_or_else(|| self.expected("digits from 0 to 9 and A to F"))?;
                digits.push(Digit { bits: bits as u8, unequal: false });
            }
            self.advance();
            if let Some(last) = digits.last_mut() {
                last.unequal = self.eat("!");
            }
        }
        Ok(digits)
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:X}{}", self.bits, if self.unequal { "!" } else { "" })
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = |digits: &[Digit]| digits.iter().map(Digit::to_string).collect::<String>();
        write!(f, "{}.{}", self.digits[0], text(&self.digits[1..]))?;
        match (self.digits.len(), self.repeating.len()) {
            (1, 0) => f.write_str("0"),
            (_, 0) => Ok(()),
            _ => write!(f, "[{}]", text(&self.repeating)),
        }
    }
}
