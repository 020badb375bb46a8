//! Every family of games that the notation and the window know.

use super::{nim, subtraction};
use crate::game::Rules;
use crate::syntax::{Parsed, Reader};

pub(crate) struct Family {
    /// The printed name, then others that people use. Spaces, hyphens and apostrophes don't count.
    pub(crate) names: &'static [&'static str],
    pub(crate) parameter: Parameter,
    /// Rules to offer in menus, in the notation.
    pub(crate) samples: &'static [&'static str],
}

/// How a family's rules are made.
pub(crate) enum Parameter {
    None(fn() -> Rules),
    /// From the inside of the braces after the name.
    Braces(fn(Reader<'_>) -> Parsed<Rules>),
}

pub(crate) const CATALOG: &[Family] = &[
    Family { names: &["nim"], parameter: Parameter::None(nim), samples: &["nim"] },
    Family {
        names: &["sub", "s", "subtract", "subtraction", "subtraction game"],
        parameter: Parameter::Braces(subtraction),
        samples: &[
            "sub{1,3,4}",
            "sub{1,2}",
            "sub{1..3}",
            "sub{2,5,7}",
            "sub{squares}",
            "sub{powers of 2}",
        ],
    },
];
