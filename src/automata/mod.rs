//! Sets of tuples of whole numbers, as finite automata that read the numbers' digits side by side.
//!
//! Such sets are closed under "and", "or", "not" and "for some", and it can be told whether one is
//! empty. So a statement that is built from them can be decided for numbers of every size.

mod alphabet;
mod atoms;
mod automaton;
mod form;
mod hiding;
mod members;
mod minimal;
mod neighbours;
mod numeration;

pub(crate) use alphabet::{Alphabet, Track};
pub(crate) use atoms::{Counted, Repeating};
pub(crate) use automaton::Automaton;
pub(crate) use form::Form;
pub(crate) use members::Numbers;
pub(crate) use neighbours::Neighbours;
pub(crate) use numeration::{Numeration, Prefix};

use crate::game::Stop;

/// What stops work on an automaton that would not fit in memory.
fn too_large() -> Stop {
    Stop::PastLimit("This needs an automaton that is past the limit for a proof.".into())
}
