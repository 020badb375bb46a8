//! Rules without a state, as a table or a pile asks for them.

use super::ending::{StatedEnding, split_ending};
use super::{check_limits, names, story};
use crate::figure::words;
use crate::game::{Ending, Move, Part, Position, Rules, TabledGame};
use crate::rules::{Family, Parameter, code, take_in_words};
use crate::syntax::{ParseError, Parsed, Reader, Tokens};

/// Reads the rules of a game. A bare set, code or condition means the game that it is the rule of.
pub(crate) fn parse_rules(text: &str) -> Parsed<Rules> {
    let tokens = Tokens::new(text)?;
    let (reader, stated) = split_ending(tokens.reader())?;
    if stated.ending == Ending::Misere {
        let message = "This needs the game's values, which it has only when the last move wins. Leave out this ending.";
        return Err(ParseError::new(stated.span, message));
    }
    let rules = rules(reader)?;
    stated.check([&rules])?;
    Ok(rules)
}

fn rules(mut reader: Reader<'_>) -> Parsed<Rules> {
    if reader.is_done() {
        return Err(reader.expected("the numbers that a move may take, such as 1, 3, 4"));
    }
    let mut ahead = reader.clone();
    if ahead.eat("fibonacci") && ahead.finish("").is_ok() {
        let message =
            "“fibonacci” could be taking a Fibonacci number, or the game of Fibonacci Nim.";
        return Err(
            ParseError::new(reader.here(), message).suggesting(["sub{fibonacci}", "Fibonacci Nim"])
        );
    }
    if story::eat_verb(&mut reader) {
        return in_words(reader);
    }
    let is_set = reader.at_phrase("fibonacci (number|numbers|,|or)");
    let mut ahead = reader.clone();
    if let Some(family) = names::family(&mut ahead).filter(|_| !is_set) {
        return named(family, ahead);
    }

    // In 0.77(5) the bracket could be a pile, or a digit that repeats.
    let mut ahead = reader.clone();
    if reader.at_code() || reader.at("{") {
        ahead.until("(");
    }
    if ahead.at("(") && ahead.len() < reader.len() && !ahead.is_after(".") {
        return Err(ahead.expected("the rules alone, without piles"));
    }
    if reader.at_code() {
        return code(reader);
    }
    // A fault in the first word may be a slip for the name of a game.
    in_words(reader.clone()).map_err(|error| {
        let is_first_word = reader.at_word() && error.span().start == reader.here().start;
        let slip =
            if is_first_word && !reader.at_condition() { names::slip(&reader) } else { None };
        slip.filter(|_| !error.has_suggestions()).unwrap_or(error)
    })
}

fn in_words(mut reader: Reader<'_>) -> Parsed<Rules> {
    let rules = take_in_words(story::amount(&mut reader))?;
    reader.finish("the rules alone, without piles")?;
    Ok(rules)
}

fn named(family: &Family, mut reader: Reader<'_>) -> Parsed<Rules> {
    let mut ahead = reader.clone();
    ahead.eat_any(&["=", ":"]);
    // With no state to follow, the braces may be left out.
    if let Parameter::Braces(make) = family.parameter
        && !ahead.is_done()
        && !ahead.at_bracket()
    {
        return make(ahead);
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
    let fault = |message: String| ParseError::new(0..text.len(), message);
    let Some(state) = states.pop().filter(|_| states.is_empty()) else {
        return Err(fault("Expected the position of this one part.".into()));
    };
    let part = Part { rules: rules.clone(), state };
    check_limits(&Position::new([part.clone()])).map_err(fault)?;
    Ok(part)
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

/// Reads the rules of a game that has a table, with any ending.
pub(crate) fn parse_tabled_game(text: &str) -> Parsed<TabledGame> {
    tabled_game(Tokens::new(text)?.reader())
}

/// The same from a file or a link.
pub(crate) fn parse_stored_game(text: &str) -> Parsed<TabledGame> {
    tabled_game(Tokens::new(text)?.reader().stored())
}

fn tabled_game(reader: Reader<'_>) -> Parsed<TabledGame> {
    let whole = reader.rest();
    let (reader, stated) = split_ending(reader)?;
    let rules = rules(reader)?;
    if rules.table_shape().is_none() {
        let message = format!(
            "The positions of {} are not one or two numbers, so it has no table. Each can be solved by itself.",
            rules.title()
        );
        return Err(ParseError::new(whole, message));
    }
    check_ending(&stated, std::slice::from_ref(&rules))?;
    Ok(TabledGame { rules, ending: stated.ending })
}

fn check_ending(stated: &StatedEnding, games: &[Rules]) -> Parsed<()> {
    stated.check(games)?;
    stated.ending.check_for(games).map_err(|why| ParseError::new(stated.span.clone(), why))
}

/// Reads what a guess may be about: one game of up to three numbers, or a sum of two or three pile games.
pub(crate) fn parse_games(text: &str) -> Parsed<(Vec<Rules>, Ending)> {
    let tokens = Tokens::new(text)?;
    let (reader, stated) = split_ending(tokens.reader())?;
    let terms = reader.clone().split_at("+");
    // A bare condition may have a + of its own.
    let is_one_game = terms.len() == 1
        || (terms[0].at_condition() && names::family(&mut terms[0].clone()).is_none());
    let games = match rules(reader) {
        Ok(rules) => vec![rules],
        Err(error) if is_one_game => return Err(error),
        Err(_) => terms.into_iter().map(rules).collect::<Parsed<_>>()?,
    };
    let fault = match &games[..] {
        [game] if game.table_shape().is_some() || game.number_count() == Some(3) => None,
        [game] => Some(format!(
            "The positions of {} are not one, two or three numbers, so a guess has no letters for them.",
            game.title()
        )),
        _ if games.len() <= 3 && games.iter().all(|rules| rules.is_pile()) => None,
        _ => Some(
            "A sum here must be of two or three pile games: codes, or rules in which every \
            move leaves one smaller number."
                .into(),
        ),
    };
    if let Some(message) = fault {
        return Err(ParseError::new(0..text.len(), message));
    }
    check_ending(&stated, &games)?;
    Ok((games, stated.ending))
}
