//! Lists of numbers, however they are separated or bracketed.

use super::lexer::is_superscript;
use super::{Number, ParseError, Parsed, Reader};

/// What may stand between two piles. `+` is not here because it also ends a list without brackets.
const SEPARATORS: [&str; 9] = [", and", ",", ";", "and", "&", "|", "/", "xor", "⊕"];

impl Reader<'_> {
    /// Reads what separates the item just read from the next, if anything does.
    pub(crate) fn separator(&mut self) -> bool {
        if self.eat_any(&SEPARATORS) {
            return true;
        }
        // In "3 -5" the dash is a minus sign, which the number refuses.
        let is_sign = matches!((self.peek(), self.peek_at(1)), (Some(dash), Some(next)) if dash.spaced && !next.spaced);
        !is_sign && self.eat("-")
    }

    /// Whether a pile comes next: a number, perhaps starred as a nimber.
    pub(crate) fn at_pile(&self) -> bool {
        self.at_number() || self.at("*") || self.at("-")
    }

    pub(crate) fn pile(&mut self) -> Parsed<Number> {
        self.eat("*");
        let number = self.number()?;
        let is_power = self
            .quote(number.span.clone())
            .contains(|c: char| "^*".contains(c) || is_superscript(c));
        let glued = |sign: &str| self.at(sign) && self.peek().is_some_and(|token| !token.spaced);
        // "10^6+1" is more likely a sum to work out than two piles, but "10^6+10^6" is not.
        let adds_a_little = glued("+") && self.peek_at(2).is_none_or(|token| token.text != "^");
        let arithmetic =
            glued("*") || (is_power && (self.at("-") || self.at("/") || adds_a_little));
        match self.peek_at(1) {
            Some(next) if arithmetic && next.is_number() => {
                let span = number.span.start..next.span.end;
                let message = format!(
                    "“{}” could mean a calculation or two numbers. Write its result, or put a \
                     comma between the numbers.",
                    self.quote(span.clone())
                );
                Err(ParseError::new(span, message))
            }
            _ => Ok(number),
        }
    }

    /// Reads a state's bracket, or if there is none, all that comes before the next `+`.
    pub(crate) fn state_text(&mut self) -> Self {
        self.bracket().unwrap_or_else(|| self.until("+"))
    }

    /// Reads the numbers of a state: a bracket of them, or as many bare ones as follow.
    pub(crate) fn numbers(&mut self) -> Parsed<Vec<Number>> {
        let mut numbers = Vec::new();
        if let Some(mut inside) = self.bracket() {
            while !inside.is_done() {
                match inside.clone().bracket() {
                    Some(_) => numbers.extend(inside.numbers()?),
                    None => numbers.push(inside.pile()?),
                }
                let _ = inside.separator() || inside.eat("+");
            }
            return Ok(numbers);
        }
        loop {
            numbers.push(self.pile()?);
            let mut ahead = self.clone();
            ahead.separator();
            if !ahead.at_pile() {
                return Ok(numbers);
            }
            *self = ahead;
        }
    }
}
