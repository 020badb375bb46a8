//! Rules without a state, as a table or a pile asks for them.

use super::names;
use crate::game::Rules;
use crate::rules::{Parameter, subtraction};
use crate::syntax::{ParseError, Parsed, Tokens};

/// Reads the rules of a game. A bare set means a subtraction game.
pub(crate) fn parse_rules(text: &str) -> Parsed<Rules> {
    let tokens = Tokens::new(text)?;
    let mut reader = tokens.reader();
    if reader.is_done() {
        return Err(reader.expected("the numbers that a move may take, such as 1, 3, 4"));
    }
    let mut ahead = reader.clone();
    if ahead.eat("fibonacci") && ahead.finish("").is_ok() {
        let message = "“fibonacci” could mean taking a Fibonacci number, or the game of Fibonacci \
                       Nim. Write sub{fibonacci} for the first.";
        return Err(ParseError::new(reader.here(), message));
    }
    if let Some(family) = names::family(&mut reader) {
        reader.eat_any(&["=", ":"]);
        // With no state to follow, the braces may be left out.
        if let (Parameter::Braces(make), None) = (&family.parameter, reader.clone().bracket())
            && !reader.is_done()
        {
            return make(reader);
        }
        let rules = names::rules_of(family, &mut reader)?;
        reader.finish("the rules alone, without piles")?;
        return Ok(rules);
    }
    if !reader.at_set()
        && let Some(slip) = names::slip(&reader)
    {
        return Err(slip);
    }
    reader.eat("take");
    let mut ahead = reader.clone();
    if reader.at("{") && ahead.bracket().is_some() && ahead.at("(") {
        return Err(ahead.expected("the rules alone, without piles"));
    }
    subtraction(reader)
}
