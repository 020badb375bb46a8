//! One kind of move in an invented rule, such as `(a,b) -> (k, a - k) if k < a`.

use std::fmt;

use itertools::Itertools;

use super::{Letter, LetterSet, Loop, MoveChoices, ParseError, Parsed, Reader, RuleTerm};
use crate::figure::words;

const MOST_NAMES: usize = 8;
const MOST_LETTERS: usize = 6;
/// The most parts, piles or runs of coins in a result.
const MOST_RESULTS: usize = 8;
const ARROWS: &[&str] = &["- >", "→", "- - >", "= >", "↦", "⟶", "⇒"];
const IF: &[&str] = &["if", "when", "where"];

/// What an invented game is played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Material {
    Numbers,
    Piles,
    Coins,
}

impl Material {
    /// The name of its family in the notation.
    pub(crate) fn keyword(self) -> &'static str {
        ["rule", "piles", "turn"][self as usize]
    }

    pub(super) fn example(self) -> &'static str {
        ["n -> n - k if k <= 3", "a, b -> a + b", "n - k, n if k <= 3"][self as usize]
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Clause {
    pub(crate) material: Material,
    pub(crate) pattern: Vec<Letter>,
    /// The numbers of each part, or each pile alone, or each coin or the two ends of each run.
    pub(crate) results: Vec<Vec<RuleTerm>>,
    /// The mover's choices that have no range of their own.
    pub(crate) free: Vec<Letter>,
    pub(crate) loops: Vec<Loop>,
    pub(crate) condition: Option<RuleTerm>,
    pub(crate) choices: MoveChoices,
}

impl<'a> Reader<'a> {
    fn at_any(&self, phrases: &[&str]) -> bool {
        self.clone().eat_any(phrases)
    }

    pub(super) fn eat_if(&mut self) -> bool {
        self.eat_any(IF)
    }

    fn at_dots_or_to(&self) -> bool {
        self.peek().is_some_and(|token| token.text.starts_with("..") || token.text == "to")
    }

    /// Reads up to the next `for` or `if`.
    fn phrase(&mut self) -> Self {
        self.up_to(|next| next.at_any(&["for", ", for", ", if"]) || next.at_any(IF))
    }

    /// The stretches between one sign, outside any bracket.
    fn split_at(mut self, sign: &str) -> Vec<Self> {
        let mut all = vec![self.until(sign)];
        while self.eat(sign) {
            all.push(self.until(sign));
        }
        all
    }

    /// The inside of the one bracket that is all that is left, or else all that is left.
    fn unwrapped(self) -> Self {
        let mut ahead = self.clone();
        ahead.bracket().filter(|_| ahead.is_done() && !self.at_any(&["⌊", "⌈"])).unwrap_or(self)
    }

    /// Reads letters with commas between, none of which may be in `taken`.
    fn new_letters(&mut self, taken: LetterSet) -> Parsed<Vec<Letter>> {
        let mut letters = Vec::new();
        loop {
            let letter = self.peek().and_then(|token| Letter::named(&token.text));
            let letter = letter.ok_or_else(|| self.expected("one letter, such as n"))?;
            if taken.has(letter) || letters.contains(&letter) {
                let message = format!(
                    "“{letter}” already stands for another number. For two that are equal, use \
                     two letters and a condition: if a = b."
                );
                return Err(ParseError::new(self.here(), message));
            }
            self.advance();
            letters.push(letter);
            if !self.eat(",") {
                return Ok(letters);
            }
        }
    }

    fn pattern(&mut self, material: Material) -> Parsed<Vec<Letter>> {
        if material == Material::Coins {
            return Ok(vec![Letter::N]);
        }
        let (whole, mut names) = (self.rest(), self.up_to(|next| next.at_any(ARROWS)).unwrapped());
        if !self.eat_any(ARROWS) {
            let message = format!("A move needs an arrow, as in {}.", material.example());
            return Err(ParseError::new(whole, message));
        }
        let (span, pattern) = (names.rest(), names.new_letters(LetterSet::default())?);
        names.finish("a comma or an arrow")?;
        if pattern.len() > MOST_NAMES {
            let message = format!("This names more numbers than the limit of {MOST_NAMES}.");
            return Err(ParseError::new(span, message));
        }
        let mut ahead = self.clone();
        ahead.up_to(|next| next.at_any(&ARROWS[..2]));
        match ahead.is_done() {
            true => Ok(pattern),
            false => Err(ParseError::new(
                ahead.here(),
                "This is a second arrow. Put “;” between two moves.",
            )),
        }
    }

    /// "()", or a word for it.
    fn says_nothing_is_left(&self) -> bool {
        let mut inside = self.clone().unwrapped();
        inside.eat_any(&["nothing", "none"]);
        inside.is_done()
    }

    fn results(
        self,
        material: Material,
        count: usize,
        scope: LetterSet,
    ) -> Parsed<Vec<Vec<RuleTerm>>> {
        let (whole, number) = (self.rest(), |text: Self| text.number_term(scope));
        let part = |text: Self| {
            let (span, has_commas) = (text.rest(), text.any(|token| token == ","));
            let inside = text.clone().unwrapped().split_at(",");
            match inside.len() {
                _ if text.is_done() => Err(text.expected("what the move leaves")),
                1 if count == 1 => Ok(vec![number(text)?]),
                found if found == count => inside.into_iter().map(number).collect(),
                _ if count == 1 && has_commas => Err(ParseError::new(
                    span,
                    "One number cannot become several. To split it into parts, put “|” between \
                     them. For another way to move, add a move.",
                )),
                found => {
                    let [found, count] = [found, count].map(|n| words::count(n, "number"));
                    Err(ParseError::new(
                        span,
                        format!("This has {found}, but the game has {count}."),
                    ))
                }
            }
        };
        let run = |mut text: Self| {
            let first = number(text.up_to(Self::at_dots_or_to))?;
            let last = text.advance().map(|_| number(text)).transpose()?;
            Ok([first].into_iter().chain(last).collect())
        };
        let results: Vec<Vec<RuleTerm>> = match material {
            _ if self.any(|token| token == "or") => {
                let message = "A move has one result. Give the other as a move of its own, or use a \
                    letter that the player chooses.";
                return Err(ParseError::new(whole, message));
            }
            Material::Numbers => self.split_at("|").into_iter().map(part).try_collect()?,
            Material::Piles if self.any(|token| token == "|") => {
                return Err(ParseError::new(
                    whole,
                    "Put commas between the piles that a move leaves.",
                ));
            }
            Material::Piles if self.is_done() => {
                return Err(self.expected("the piles that the move leaves, or 0 for none"));
            }
            Material::Piles if self.says_nothing_is_left() => {
                vec![vec![RuleTerm::number(0)]]
            }
            Material::Piles => {
                let piles = self.unwrapped().split_at(",").into_iter();
                piles.map(|text| number(text).map(|pile| vec![pile])).try_collect()?
            }
            Material::Coins => self.split_at(",").into_iter().map(run).collect::<Parsed<_>>()?,
        };
        if results.len() > MOST_RESULTS {
            let message = format!("This lists more than the limit of {MOST_RESULTS}.");
            return Err(ParseError::new(whole, message));
        }
        Ok(results)
    }

    /// Reads each `for`. A range may not use its own letters, or those of a later one.
    fn loops(&mut self, given: LetterSet, scope: LetterSet) -> Parsed<Vec<Loop>> {
        let (mut ranges, mut taken) = (Vec::new(), given);
        while self.eat_any(&["for", ", for"]) {
            let mut text = self.phrase();
            let letters = text.new_letters(taken)?;
            taken = taken | letters.iter().copied().collect();
            if !text.eat_any(&["in", "from", "=", "∈"]) {
                return Err(text.expected("“in” and a range, as in for k in 1..10"));
            }
            ranges.push((letters, text.unwrapped()));
        }
        let (mut loops, mut scope) = (Vec::new(), scope.without(taken) | given);
        for (letters, mut text) in ranges {
            let (span, from) = (text.rest(), text.up_to(Self::at_dots_or_to));
            if text.advance().is_none() {
                let message = "Expected a range such as 1..10. For a list, write if k in {1,3,4}.";
                return Err(ParseError::new(span, message));
            }
            let (from, to) = (from.number_term(scope)?, text.number_term(scope)?);
            scope = scope | letters.iter().copied().collect();
            let each = |letter| Loop { letter, from: from.clone(), to: to.clone() };
            loops.extend(letters.into_iter().map(each));
        }
        Ok(loops)
    }

    /// Reads all that is left as one move.
    pub(super) fn clause(mut self, material: Material) -> Parsed<Clause> {
        let whole = self.rest();
        let pattern = self.pattern(material)?;
        let known =
            if material == Material::Piles { LetterSet::OF_PILES } else { LetterSet::default() };
        let (given, scope) = (known | pattern.iter().copied().collect(), known | LetterSet::A_TO_Z);
        let results = self.phrase().results(material, pattern.len(), scope)?;
        let mut loops = self.loops(given, scope)?;
        self.eat(",");
        let condition = self.eat_if().then(|| self.until("for").truth_term(scope)).transpose()?;
        if loops.is_empty() {
            loops = self.loops(given, scope)?;
        }
        self.finish("the end of the move")?;

        let ends = loops.iter().flat_map(|it| [&it.from, &it.to]);
        let terms = results.iter().flatten().chain(ends).chain(&condition);
        let used = terms.fold(LetterSet::default(), |all, term| all | term.letters());
        let free = used.without(given | loops.iter().map(|it| it.letter).collect());
        let free = free.iter().collect_vec();
        if free.len() + loops.len() > MOST_LETTERS {
            let message =
                format!("This move has more letters to choose than the limit of {MOST_LETTERS}.");
            return Err(ParseError::new(whole, message));
        }
        let usual = |&letter: &Letter| Loop {
            letter,
            from: RuleTerm::number(1),
            to: RuleTerm::letter(Letter::BOUND),
        };
        let all = free.iter().map(usual).chain(loops.iter().cloned()).collect_vec();
        let choices =
            MoveChoices::new(pattern.clone(), &all, condition.as_ref(), results.iter().flatten());
        Ok(Clause { material, pattern, results, free, loops, condition, choices })
    }
}

impl Clause {
    /// "n", "(a,b)", or for piles "a, b".
    pub(crate) fn write_pattern(&self) -> String {
        match (self.material, self.pattern.len()) {
            (Material::Numbers, 2..) => format!("({})", self.pattern.iter().format(", ")),
            _ => self.pattern.iter().join(", "),
        }
    }

    pub(crate) fn write_results(&self) -> String {
        let mut all = self.results.iter();
        match (self.material, self.pattern.len()) {
            (Material::Numbers, 1) => all.flatten().join(" | "),
            (Material::Numbers, _) => {
                all.map(|part| format!("({})", part.iter().format(", "))).join(" | ")
            }
            _ => all.by_ref().map(|ends| ends.iter().join("..")).join(", "),
        }
    }
}

/// The canonical form.
impl fmt::Display for Clause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.material != Material::Coins {
            write!(f, "{} -> ", self.write_pattern())?;
        }
        f.write_str(&self.write_results())?;
        for alike in self.loops.chunk_by(|a, b| (&a.from, &a.to) == (&b.from, &b.to)) {
            let letters = alike.iter().map(|it| it.letter).join(",");
            write!(f, " for {letters} in {}..{}", alike[0].from, alike[0].to)?;
        }
        self.condition.iter().try_for_each(|condition| write!(f, " if {condition}"))
    }
}
