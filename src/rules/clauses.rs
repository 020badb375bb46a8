//! Writing a built-in game as the clauses of a typed rule, which is what the prover reads.

use itertools::Itertools;

use crate::syntax::{Code, MOST_CLAUSES};

/// The names of a board's numbers.
pub(super) struct Board(&'static [&'static str]);

impl Board {
    pub(super) fn of(numbers: usize) -> Option<Self> {
        ["a", "b", "c"].get(..numbers).map(Self)
    }

    pub(super) fn name(&self, place: usize) -> &'static str {
        self.0[place]
    }

    /// The change that takes k off one number.
    pub(super) fn lowered(&self, place: usize) -> (usize, String) {
        (place, format!("{} - k", self.name(place)))
    }

    /// The move that puts these terms in these places, and keeps the other numbers.
    pub(super) fn moving(&self, changes: impl IntoIterator<Item = (usize, String)>) -> String {
        let mut results = self.0.iter().map(|name| name.to_string()).collect_vec();
        changes.into_iter().for_each(|(place, term)| results[place] = term);
        format!("({}) -> ({})", self.0.join(", "), results.join(", "))
    }
}

pub(super) fn of_code(code: &Code) -> Option<String> {
    let (once, repeating) = code.lengths();
    let mut clauses = Vec::new();
    for taken in 0..once + repeating {
        // k is what is taken, and the piles that are left go in order of size.
        let (digit, range) = (
            code.digit(taken),
            format!(
                "for k in {taken}..{}",
                if taken < once { taken.to_string() } else { "n".into() }
            ),
        );
        let turn = if taken < once {
            String::new()
        } else {
            format!(" and k % {repeating} = {}", taken % repeating)
        };
        let below = if digit.unequal { "<" } else { "<=" };
        let ways = [
            ("0", "k = n".to_string()),
            ("n - k", "k < n".into()),
            ("i | n - k - i", format!("i {below} n - k - i")),
            ("i | j | n - k - i - j", format!("i {below} j {below} n - k - i - j")),
        ];
        let allowed = ways.into_iter().enumerate().filter(|(piles, _)| digit.leaves(*piles));
        clauses.extend(
            allowed.map(|(_, (left, test))| format!("n -> {left} {range} if {test}{turn}")),
        );
        if clauses.len() > MOST_CLAUSES {
            return None;
        }
    }
    Some(clauses.join("; "))
}
