//! All-but games: take any number that is not in a set.

use super::range::TakeRange;
use crate::game::{
    Budget, FoundMoves, Piece, Recurrence, RuleBoard, RuleNotation, RuleStates, RuleWords, Rules,
    Ruleset, State, Theorem, unfailing,
};
use crate::syntax::{NumberSet, ParseError, Parsed, Reader};

struct AllBut {
    barred: NumberSet,
    /// What may be taken, where that is a few runs.
    allowed: Option<NumberSet>,
    formula: Option<TakeRange>,
}

pub(super) fn all_but(reader: Reader<'_>) -> Parsed<Rules> {
    if reader.len() == 1 && reader.at("one") {
        let message =
            "“All but one” could leave one, or bar taking one. Write take{k = n - 1} or allbut{1}.";
        return Err(ParseError::new(reader.rest(), message));
    }
    let barred = reader.move_set()?;
    let allowed = barred.complement();
    Ok(Rules::new(AllBut {
        formula: allowed.as_ref().and_then(TakeRange::if_wide),
        allowed,
        barred,
    }))
}

impl Ruleset for AllBut {
    fn moves<'a>(&'a self, state: &'a State, _: &'a Budget) -> FoundMoves<'a> {
        let size = state.size();
        let leave = move |take: u64| State::pile(size - take).alone();
        match &self.allowed {
            Some(allowed) => {
                unfailing(allowed.members().take_while(move |&take| take <= size).map(leave))
            }
            None => unfailing(
                (1..=size)
                    .filter(|&take| self.barred.contains(take.into()) == Some(false))
                    .map(leave),
            ),
        }
    }

    fn allows(&self, state: &State, leaves: &[State]) -> bool {
        state
            .taken_to_leave(leaves)
            .is_some_and(|taken| self.barred.contains(taken.into()) == Some(false))
    }

    fn theorem(&self) -> Option<&dyn Theorem> {
        self.formula.as_ref().map(|formula| formula as &dyn Theorem)
    }

    fn recurrence(&self) -> Recurrence<'_> {
        self.allowed.as_ref().map_or(Recurrence::General, Recurrence::Subtraction)
    }
}

impl RuleNotation for AllBut {
    fn clauses(&self, _: usize) -> Option<String> {
        Some(format!("n -> n - k if not k in {{{}}}", self.barred))
    }

    fn notation(&self) -> String {
        format!("allbut{{{}}}", self.barred)
    }
}

impl RuleWords for AllBut {
    fn title(&self) -> String {
        if self.barred.is_empty() {
            "Any number".into()
        } else {
            format!("Not {}", self.barred.in_words())
        }
    }

    fn in_words(&self) -> String {
        format!("Take one or more from one pile{}.", self.exception())
    }

    fn for_one_pile(&self) -> String {
        format!("Take one or more{}.", self.exception())
    }
}

impl RuleStates for AllBut {}

impl AllBut {
    fn exception(&self) -> String {
        if self.barred.is_empty() {
            String::new()
        } else {
            format!(", but not {}", self.barred.in_words())
        }
    }
}

impl RuleBoard for AllBut {
    fn piece(&self) -> Piece {
        Piece::Match
    }
}
