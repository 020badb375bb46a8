//! A formula in cases, such as `0 if n = 0; n + 1 if n % 4 = 3; else n`.

use std::fmt;

use itertools::Itertools;

use super::Condition;
use crate::figure::{Rich, rich};
use crate::syntax::{ParseError, Parsed, Reader};

const MOST_PIECES: usize = 64;
const ELSE: &[&str] = &["else", "otherwise"];

/// The first piece whose guard holds gives the number.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Piecewise {
    /// There is always one, and only the last may have no guard.
    pub(crate) pieces: Vec<Piece>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Piece {
    pub(crate) term: Condition,
    pub(crate) guard: Option<Condition>,
}

impl Reader<'_> {
    /// Reads all that is left as a formula in `variables`.
    pub(crate) fn piecewise(mut self, variables: &'static [&'static str]) -> Parsed<Piecewise> {
        let mut pieces = Vec::new();
        loop {
            self.eat_any(ELSE);
            let start = self.here();
            let term =
                self.up_to(|next| next.at_any(&["if", "when", ";", ","]) || next.at_any(ELSE));
            let term = term.term(variables)?;
            let is_guarded = self.eat_any(&["if", "when", ", if", ", when"]);
            let guard = is_guarded
                .then(|| self.up_to(|next| next.at_any(&[";", ","]) || next.at_any(ELSE)));
            let guard = guard.map(|guard| guard.guess(variables)).transpose()?;
            self.eat_any(&[";", ","]);
            if guard.is_none() {
                self.eat_any(ELSE);
            }
            let is_for_all = guard.is_none();
            pieces.push(Piece { term, guard });
            if self.is_done() {
                return Ok(Piecewise { pieces });
            } else if is_for_all {
                let message = "Only the last case can go without a condition. Write cases as in: \
                    0 if n % 3 = 0; else 1";
                return Err(ParseError::new(start, message));
            } else if pieces.len() == MOST_PIECES {
                let message = format!("This is more cases than the limit of {MOST_PIECES}.");
                return Err(ParseError::new(self.rest(), message));
            }
        }
    }
}

impl Piecewise {
    pub(crate) fn variables(&self) -> &'static [&'static str] {
        self.pieces[0].term.variables()
    }

    /// A measure of what it costs to work out.
    pub(crate) fn length(&self) -> u64 {
        self.pieces
            .iter()
            .flat_map(|it| it.guard.iter().chain([&it.term]))
            .map(Condition::length)
            .sum()
    }

    /// `None` where no case applies. A fault comes as "divides by zero when n = 1".
    pub(crate) fn value(&self, values: &[u64]) -> Result<Option<i128>, String> {
        for Piece { term, guard } in &self.pieces {
            if guard.as_ref().map_or(Ok(true), |guard| guard.holds(values))? {
                return term.value(values).map(Some);
            }
        }
        Ok(None)
    }

    fn written(&self, write: fn(&Condition) -> String, last: &str) -> String {
        let piece = |Piece { term, guard }: &Piece| match guard {
            Some(guard) => format!("{} if {}", write(term), write(guard)),
            None if self.pieces.len() > 1 => format!("{last} {}", write(term)),
            None => write(term),
        };
        self.pieces.iter().map(piece).join("; ")
    }

    pub(crate) fn as_math(&self) -> Rich {
        let piece = |Piece { term, guard }: &Piece| match guard {
            Some(guard) => rich![term.as_math(), " if ", guard.as_math()],
            None => rich![if self.pieces.len() > 1 { "otherwise " } else { "" }, term.as_math()],
        };
        Rich::join(self.pieces.iter().map(piece), "; ")
    }

    pub(crate) fn in_words(&self) -> String {
        self.written(Condition::in_words, "otherwise")
    }
}

/// The canonical form.
impl fmt::Display for Piecewise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written(Condition::to_string, "else"))
    }
}
