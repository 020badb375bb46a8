//! Subtraction games: take a number that is in a set.

use crate::game::{
    Budget, FoundMoves, Recurrence, RuleBoard, RuleWords, Rules, Ruleset, State, unfailing,
};
use crate::syntax::{NumberSet, Parsed, Reader};

struct Subtraction(NumberSet);

pub(crate) fn subtraction(reader: Reader<'_>) -> Parsed<Rules> {
    Ok(Rules::new(Subtraction(reader.move_set()?)))
}

impl Ruleset for Subtraction {
    fn moves<'a>(&'a self, state: &'a State, _: &'a Budget) -> FoundMoves<'a> {
        let left = self.0.members().map_while(|take| state.size().checked_sub(take));
        unfailing(left.map(|left| State::pile(left).alone()))
    }

    fn allows(&self, state: &State, leaves: &[State]) -> bool {
        state
            .taken_to_leave(leaves)
            .is_some_and(|taken| self.0.contains(taken.into()) == Some(true))
    }

    fn recurrence(&self) -> Recurrence<'_> {
        Recurrence::Subtraction(&self.0)
    }
}

impl RuleWords for Subtraction {
    fn notation(&self) -> String {
        format!("sub{{{}}}", self.0)
    }

    fn shorthand(&self) -> String {
        match self.0.largest() {
            Some(1..) => self.0.items(4, "..").join(", "),
            _ => self.notation(),
        }
    }

    fn title(&self) -> String {
        if self.0.is_empty() { "No moves".into() } else { format!("Take {}", self.0.in_words()) }
    }

    fn in_words(&self) -> String {
        match self.0.largest() {
            Some(0) => "No move is allowed.".into(),
            Some(_) => format!("{} from one pile.", self.title()),
            None => {
                let first: Vec<_> = self.0.members().take(4).map(|n| n.to_string()).collect();
                format!("{} ({}, …) from one pile.", self.title(), first.join(", "))
            }
        }
    }
}

impl RuleBoard for Subtraction {}
