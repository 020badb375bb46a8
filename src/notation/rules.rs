//! Rules without a state, as a table or a pile asks for them.

use super::names;
use super::position::ending;
use crate::figure::words;
use crate::game::{Ending, Move, Part, Position, Rules, TabledGame};
use crate::rules::{Family, Parameter, at_condition, code, subtraction, take};
use crate::syntax::{ParseError, Parsed, Reader, Tokens};

/// Reads the rules of a game. A bare set, code or condition means the game that it is the rule of.
pub(crate) fn parse_rules(text: &str) -> Parsed<Rules> {
    rules(Tokens::new(text)?.reader())
}

fn rules(mut reader: Reader<'_>) -> Parsed<Rules> {
    if reader.is_done() {
        return Err(reader.expected("the numbers that a move may take, such as 1, 3, 4"));
    }
    if reader.at("misere") {
        let message = "This needs the game's values, which it has only when the last move wins. Leave out “misere”.";
        return Err(ParseError::new(reader.here(), message));
    }
    let mut ahead = reader.clone();
    if ahead.eat("fibonacci") && ahead.finish("").is_ok() {
        let message =
            "“fibonacci” could be taking a Fibonacci number, or the game of Fibonacci Nim.";
        return Err(
            ParseError::new(reader.here(), message).suggesting(["sub{fibonacci}", "Fibonacci Nim"])
        );
    }
    let is_set = reader.clone().eat_any(&[
        "fibonacci numbers",
        "fibonacci number",
        "fibonacci ,",
        "fibonacci or",
    ]);
    let mut ahead = reader.clone();
    match names::family(&mut ahead).filter(|_| !is_set) {
        Some(family) => named(family, ahead),
        None if reader.at_code() => code(reader),
        None if at_condition(&reader) => take(reader),
        None => {
            if let Some(slip) = names::slip(&reader).filter(|_| !reader.at_set()) {
                return Err(slip);
            }
            let whole = reader.clone();
            match reader.at("{") && reader.bracket().is_some() && reader.at("(") {
                true => Err(reader.expected("the rules alone, without piles")),
                false => subtraction(whole),
            }
        }
    }
}

fn named(family: &Family, mut reader: Reader<'_>) -> Parsed<Rules> {
    reader.eat_any(&["=", ":"]);
    // With no state to follow, the braces may be left out.
    if let Parameter::Braces(make) = family.parameter
        && !reader.is_done()
        && reader.clone().bracket().is_none()
    {
        return make(reader);
    }
    let rules = names::rules_of(family, &mut reader)?;
    reader.finish("the rules alone, without piles")?;
    Ok(rules)
}

/// Reads rules for which there is a table of piles.
pub(crate) fn parse_pile_rules(text: &str) -> Parsed<Rules> {
    let rules = parse_rules(text)?;
    let message = "This game is not played pile by pile. Expected rules such as 1, 3, 4 or kayles.";
    if rules.is_pile() { Ok(rules) } else { Err(ParseError::new(0..text.len(), message)) }
}

/// Reads the state of one part, with or without its bracket.
pub(crate) fn parse_part(rules: &Rules, text: &str) -> Parsed<Part> {
    let tokens = Tokens::new(text)?;
    let mut reader = tokens.reader();
    let mut states = match reader.is_done() {
        true => rules.read_states(&mut Tokens::new("()")?.reader())?,
        false => rules.read_states(&mut reader)?,
    };
    reader.finish("the end of the position")?;
    match states.pop().filter(|_| states.is_empty()) {
        Some(state) => Ok(Part { rules: rules.clone(), state }),
        None => Err(ParseError::new(0..text.len(), "Expected the position of this one part.")),
    }
}

impl Family {
    pub(crate) fn example(&self) -> Position {
        self.example.parse().expect("the catalog's examples are valid notation")
    }
}

/// Reads what a move leaves of one part, such as "3" or "2+5", if that move is legal.
pub(crate) fn parse_move(position: &Position, part: usize, text: &str) -> Parsed<Move> {
    let tokens = Tokens::new(text)?;
    let mut reader = tokens.reader();
    let from = &position.parts()[part];
    let mut mv = Move { part, leaves: from.rules.read_states(&mut reader)?.into() };
    while reader.eat("+") {
        mv.leaves.extend(from.rules.read_states(&mut reader)?);
    }
    reader.finish("the end of the position")?;
    let why = format!(
        "No move leaves that. The rule is: {}",
        words::uncapitalised(&from.rules.in_words())
    );
    if position.allows(&mv) { Ok(mv) } else { Err(ParseError::new(0..text.len(), why)) }
}

/// Reads the rules of a game that has a table. They may start with `misere`.
pub(crate) fn parse_tabled_game(text: &str) -> Parsed<TabledGame> {
    let tokens = Tokens::new(text)?;
    let mut reader = tokens.reader();
    let ending = ending(&mut reader);
    Ok(TabledGame { rules: with_a_table(rules(reader)?, text)?, ending })
}

fn with_a_table(rules: Rules, text: &str) -> Parsed<Rules> {
    if rules.table_shape().is_some() {
        return Ok(rules);
    }
    let message = format!(
        "The positions of {} are not one or two numbers, so it has no table. Each can be solved by itself.",
        rules.title()
    );
    Err(ParseError::new(0..text.len(), message))
}

/// The same, or a sum of two or three pile games.
pub(crate) fn parse_games(text: &str) -> Parsed<(Vec<Rules>, Ending)> {
    let tokens = Tokens::new(text)?;
    let mut reader = tokens.reader();
    let ending = ending(&mut reader);
    // A bare condition may have a + of its own.
    let whole = match rules(reader.clone()) {
        Ok(rules) => return Ok((vec![with_a_table(rules, text)?], ending)),
        Err(error) => error,
    };
    let mut terms = vec![reader.until("+")];
    while reader.eat("+") {
        terms.push(reader.until("+"));
    }
    if terms.len() == 1
        || (at_condition(&terms[0]) && names::family(&mut terms[0].clone()).is_none())
    {
        return Err(whole);
    }
    let all: Vec<Rules> = terms.into_iter().map(rules).collect::<Parsed<_>>()?;
    match all.len() <= 3 && all.iter().all(|rules| rules.is_pile()) {
        true => Ok((all, ending)),
        false => {
            Err(ParseError::new(0..text.len(), "A sum here must be of two or three pile games."))
        }
    }
}
