//! Sets as people type them: `1, 3 or 4`, `1-10`, `up to 3`, `1,3,…,9`, `1,2,4,8,…`, `primes`.

use std::ops::{Range, RangeInclusive};

use itertools::Itertools;

use super::{NamedSet, Number, NumberSet, ParseError, Parsed, Reader, Tokens, nearest};

/// The most members that a stepping list may stand for. Each is printed, and must read back.
const MAX_STEPS: u64 = 2_000;
const SEPARATORS: [&str; 10] = [", or", ", and", ",", ";", "or", "and", "&", "|", "/", "∪"];

/// Reads a finite list of values, whose mex is wanted. It may be empty, and may hold 0.
pub(crate) fn parse_values(text: &str) -> Parsed<NumberSet> {
    let tokens = Tokens::new(text)?;
    let mut reader = tokens.reader();
    reader.eat("mex");
    let set = SetReader::default().read(reader)?;
    match set.largest() {
        Some(_) => Ok(set),
        None => {
            Err(ParseError::new(0..text.len(), "Expected a list that ends, such as 0, 1, 3, 5."))
        }
    }
}

impl Reader<'_> {
    /// Reads all that is left as the numbers that a move may take.
    pub(crate) fn move_set(self) -> Parsed<NumberSet> {
        SetReader { of_moves: true, ..SetReader::default() }.read(self)
    }

    /// Reads all that is left as a set that may hold 0.
    pub(super) fn set_of_values(self) -> Parsed<NumberSet> {
        SetReader::default().read(self)
    }

    /// Reads the set after `in`: a bracket, or one name.
    pub(super) fn set_in_condition(&mut self) -> Parsed<NumberSet> {
        match self.bracket() {
            Some(inside) => inside.set_of_values(),
            None if self.at_word() => Ok(NumberSet::new([], vec![self.named_set()?])),
            None => Err(self.expected("a set in braces, such as {1,3,4}")),
        }
    }

    /// Whether a set could start here.
    pub(crate) fn at_set(&self) -> bool {
        let starts_with_words = ["up to", "at most", "from", "powers", "power", "perfect"];
        !self.at_word()
            || self.clone().eat_any(&starts_with_words)
            || self.clone().plain_name().is_some()
    }

    fn plain_name(&mut self) -> Option<NamedSet> {
        self.eat_any(&["perfect", "the", "any", "an", "a"]);
        let typed = self.peek()?.text.trim_end_matches('s');
        let (_, set) =
            NamedSet::PLAIN.into_iter().find(|(name, _)| name.trim_end_matches('s') == typed)?;
        self.advance();
        self.eat_any(&["numbers", "number"]);
        Some(set)
    }

    fn named_set(&mut self) -> Parsed<NamedSet> {
        if self.eat_any(&["powers of", "power of", "a power of"]) {
            if let Some((base, _)) =
                [(2, "two"), (3, "three"), (10, "ten")].into_iter().find(|(_, word)| self.eat(word))
            {
                return Ok(NamedSet::Powers(base));
            }
            let base = self.number()?;
            return match base.value {
                0 | 1 => Err(base.fault("Expected a base of 2 or more.")),
                base => Ok(NamedSet::Powers(base)),
            };
        }
        self.plain_name().ok_or_else(|| {
            let names = NamedSet::PLAIN.map(|(name, _)| name).into_iter().chain(["powers"]);
            match self.peek().and_then(|token| nearest(&token.text, names)) {
                Some("powers") => self.expected("“powers of” and a base, as in “powers of 2”"),
                Some(name) => self.misspelt(self.here(), &[name]),
                None => self.expected("a number, a range such as 1..10, or a name such as squares"),
            }
        })
    }

    /// An error in the characters of `span`, which are probably a slip for one of `names`.
    pub(crate) fn misspelt(&self, span: Range<usize>, names: &[&str]) -> ParseError {
        let message = format!("“{}” is not a name that Nimlab knows.", self.quote(span.clone()));
        ParseError::new(span, message).suggesting(names)
    }

    fn eat_dots(&mut self) -> bool {
        let found = self.peek().is_some_and(|token| token.text.starts_with(".."));
        found && self.advance().is_some()
    }
}

#[derive(Default)]
struct SetReader {
    /// A move never takes 0.
    of_moves: bool,
    runs: Vec<RangeInclusive<u64>>,
    named: Vec<NamedSet>,
    /// The single numbers just read, which dots would continue.
    terms: Vec<Number>,
}

impl SetReader {
    fn read(mut self, reader: Reader<'_>) -> Parsed<NumberSet> {
        self.items(reader)?;
        Ok(NumberSet::new(self.runs, self.named))
    }

    fn items(&mut self, mut reader: Reader<'_>) -> Parsed<()> {
        while !reader.is_done() {
            self.item(&mut reader)?;
            reader.eat_any(&SEPARATORS);
            reader.eat_full_stop();
        }
        Ok(())
    }

    fn item(&mut self, reader: &mut Reader<'_>) -> Parsed<()> {
        let start = reader.here().start;
        if let Some(inside) = reader.bracket() {
            self.items(inside)
        } else if reader.eat("∅") {
            Ok(())
        } else if reader.eat_dots() {
            self.continue_terms(reader, start)
        } else if reader.eat_any(&["up to", "at most"]) {
            let first = Number { value: self.of_moves.into(), span: reader.since(start) };
            self.range(&first, &self.member(reader)?)
        } else if reader.eat("from") || !reader.at_word() {
            self.numbers(reader)
        } else {
            self.named.push(reader.named_set()?);
            self.terms.clear();
            Ok(())
        }
    }

    fn member(&self, reader: &mut Reader<'_>) -> Parsed<Number> {
        if !self.of_moves {
            reader.eat("*");
        }
        let number = reader.number()?;
        if self.of_moves && number.value == 0 {
            return Err(
                number.fault("A move must take at least 1 counter, so 0 cannot be in the set.")
            );
        }
        Ok(number)
    }

    /// Reads a number, a range, or three or more numbers with hyphens between.
    fn numbers(&mut self, reader: &mut Reader<'_>) -> Parsed<()> {
        let mut chain = vec![self.member(reader)?];
        let mut ahead = reader.clone();
        // Three dots after a list continue it, as in "1, 3, 5 … 9"; two always make a range.
        let dots = ahead.eat("..") || (self.terms.is_empty() && ahead.eat_dots());
        if (dots && ahead.at_number()) || reader.eat_any(&["to", "through"]) {
            if dots {
                *reader = ahead;
            }
            return self.range(&chain[0], &self.member(reader)?);
        }
        while reader.at("-") && reader.separator() {
            chain.push(self.member(reader)?);
        }
        if let [first, last] = &chain[..] {
            return self.range(first, last);
        }
        self.runs.extend(chain.iter().map(|number| number.value..=number.value));
        self.terms.extend(chain);
        Ok(())
    }

    fn range(&mut self, first: &Number, last: &Number) -> Parsed<()> {
        if first.value > last.value {
            let (low, high) = (last.value, first.value);
            let error =
                ParseError::new(first.span.start..last.span.end, "This range runs backwards.");
            return Err(error.suggesting([format!("{low}..{high}"), format!("{low}, {high}")]));
        }
        self.runs.push(first.value..=last.value);
        self.terms.clear();
        Ok(())
    }

    /// Works out what the dots just read stand for.
    fn continue_terms(&mut self, reader: &mut Reader<'_>, dots: usize) -> Parsed<()> {
        let typed = std::mem::take(&mut self.terms);
        let terms = typed.iter().map(|term| term.value).collect_vec();
        let start = typed.first().map_or(dots, |term| term.span.start);
        let mut ahead = reader.clone();
        ahead.eat_any(&SEPARATORS);
        if ahead.at_number() && !terms.is_empty() {
            *reader = ahead;
            let last = self.member(reader)?.value;
            let runs = stepping(&terms, last)
                .map_err(|message| ParseError::new(reader.since(start), message))?;
            self.runs.extend(runs);
            return Ok(());
        }
        let fault = |message: &str| ParseError::new(reader.since(start), message);
        if terms.len() < 4 {
            return Err(fault(
                "Expected a last number after the dots, or at least four terms before them.",
            ));
        }
        // The Fibonacci numbers are often written with their 1 twice.
        let distinct = terms.iter().copied().dedup().collect_vec();
        let named = NamedSet::starting_with(&distinct)
            .filter(|&set| distinct.len() >= 4 || set == NamedSet::Fibonacci);
        self.named.push(named.ok_or_else(
            || match terms.iter().copied().eq(1..=terms.len() as u64) {
                true => fault(
                    "Taking any number at all is the game of Nim. Write nim, or end the list.",
                ),
                false => fault(
                    "No named set starts like this. End the list with a last number, or use a name \
                 such as squares, primes or powers of 2.",
                ),
            },
        )?);
        self.runs.truncate(self.runs.len() - terms.len());
        Ok(())
    }
}

/// The members of `terms, …, last`, which steps by its first difference.
fn stepping(terms: &[u64], last: u64) -> Result<Vec<RangeInclusive<u64>>, String> {
    let first = terms[0];
    let step = terms.get(1).map_or(1, |second| second.saturating_sub(first));
    if step == 0 || terms.iter().any(|&term| term > last) {
        return Err("Expected the numbers round the dots to go up.".into());
    }
    if terms.windows(2).any(|pair| pair[1] != pair[0] + step)
        || !(last - first).is_multiple_of(step)
    {
        return Err(format!(
            "These numbers do not all go up in steps of {step}. List them in full."
        ));
    }
    if step == 1 {
        return Ok(vec![first..=last]);
    }
    let steps = (last - first) / step;
    if steps >= MAX_STEPS {
        return Err(format!("These dots stand for more numbers than the limit of {MAX_STEPS}."));
    }
    Ok((0..=steps).map(|i| first + i * step).map(|n| n..=n).collect())
}
