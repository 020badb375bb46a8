//! Telling a textbook's `n = 0 or 2 mod 7` from a comparison with a remainder.

use crate::syntax::{ParseError, Parsed, Reader};

/// The right side of a congruence, still to be read.
pub(super) struct CongruenceText<'a> {
    pub(super) is_negated: bool,
    pub(super) residues: Vec<Reader<'a>>,
    /// The inside of `(mod …)`. Without brackets, the modulus is what comes next.
    pub(super) modulus: Option<Reader<'a>>,
}

const MOD: &[&str] = &["mod", "modulo"];
/// What cannot be inside a residue.
const OTHER_TESTS: &[&str] =
    &["=", "≡", "<", ">", "≤", "≥", "!", "|", "&", "and", "not", "in", "is", "divides"];

/// Reads up to the modulus, if a congruence's sign and residues come next.
pub(super) fn congruence<'a>(reader: &mut Reader<'a>) -> Parsed<Option<CongruenceText<'a>>> {
    let (mut ahead, sign) = (reader.clone(), reader.here());
    let is_negated = ahead.eat("!");
    let is_certain = ahead.eat_any(&["≡", "is congruent to"]);
    if !is_certain && !ahead.eat_any(&["= =", "="]) {
        return Ok(None);
    }
    let bracketed = |reader: &Reader<'a>| {
        let mut inside = reader.clone().bracket()?;
        inside.eat_any(MOD).then_some(inside)
    };
    let is_end = |reader: &Reader<'a>| {
        bracketed(reader).is_some()
            || [MOD, OTHER_TESTS, &[",", "or"]].into_iter().flatten().any(|word| reader.at(word))
    };
    let mut residues = vec![ahead.up_to(is_end)];
    while ahead.eat_any(&[", or", ",", "or"]) {
        residues.push(ahead.up_to(is_end));
    }
    let modulus = bracketed(&ahead);
    // In `a = b mod 3` the remainder is that of b, as in any other sum.
    let are_numbers = residues.iter().all(|residue| {
        residue.len() == 1
            && residue
                .peek()
                .is_some_and(|token| token.text.bytes().all(|byte| byte.is_ascii_digit()))
    });
    if modulus.is_some() {
        ahead.bracket();
    } else if !(is_certain || are_numbers) || !ahead.eat_any(MOD) {
        let message = "A congruence needs its modulus at the end, such as (mod 4).";
        return if is_certain { Err(ParseError::new(sign, message)) } else { Ok(None) };
    }
    *reader = ahead;
    Ok(Some(CongruenceText { is_negated, residues, modulus }))
}
