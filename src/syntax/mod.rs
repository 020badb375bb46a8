//! The shared pieces of the notation: tokens, numbers, lists, sets, codes, conditions and rules.
//!
//! The grammar is written by hand because most of it is diagnosis: telling which of two things a
//! person meant, or saying that it cannot tell.

mod amount;
mod clause;
mod code;
mod condition;
mod endings;
mod error;
mod invention;
mod lexer;
mod list;
mod named_set;
mod number;
mod phrase;
mod ranges;
mod reader;
mod set;
mod set_reader;
mod signs;

pub(crate) use amount::Amount;
pub(crate) use clause::{Clause, Material};
pub(crate) use code::{Code, Digit};
pub(crate) use condition::{
    ChoiceFault, Condition, EitherSign, Expr, Function, Leaving, Letter, LetterSet, Loop,
    MOST_CHOICES, MoveChoices, Names, Op, Piecewise, Rounding, RuleTerm, Surd, Values, Walk,
};
pub use error::ParseError;
pub(crate) use error::{Parsed, nearest, read_typed};
pub(crate) use invention::{EndClause, Ends, Invention, MOST_CLAUSES};
pub(crate) use lexer::{MAX_TEXT, TOO_LONG_WRITTEN, Tokens, check_length};
pub(crate) use list::VertexGaps;
pub(crate) use named_set::NamedSet;
pub(crate) use number::{MAX_PILE, Number, parse_number};
pub(crate) use reader::Reader;
pub(crate) use set::NumberSet;
pub(crate) use set_reader::parse_values;
