//! Subtraction games: take a number that is in a set.

use super::range::TakeRange;
use crate::game::{
    Budget, FoundMoves, Piece, Recurrence, RuleBoard, RuleNotation, RuleStates, RuleWords, Rules,
    Ruleset, State, Theorem, unfailing,
};
use crate::syntax::{MAX_PILE, NumberSet, Parsed, Reader};

struct Subtraction {
    set: NumberSet,
    formula: Option<TakeRange>,
}

pub(crate) fn subtraction(reader: Reader<'_>) -> Parsed<Rules> {
    reader.move_set().map(taking_from)
}

pub(super) fn taking_from(set: NumberSet) -> Rules {
    Rules::new(Subtraction { formula: TakeRange::if_wide(&set), set })
}

impl Ruleset for Subtraction {
    fn moves<'a>(&'a self, state: &'a State, _: &'a Budget) -> FoundMoves<'a> {
        let left = self.set.members().map_while(|take| state.size().checked_sub(take));
        unfailing(left.map(|left| State::pile(left).alone()))
    }

    fn allows(&self, state: &State, leaves: &[State]) -> bool {
        state
            .taken_to_leave(leaves)
            .is_some_and(|taken| self.set.contains(taken.into()) == Some(true))
    }

    fn theorem(&self) -> Option<&dyn Theorem> {
        self.formula.as_ref().map(|formula| formula as &dyn Theorem)
    }

    fn recurrence(&self) -> Recurrence<'_> {
        Recurrence::Subtraction(&self.set)
    }
}

impl RuleNotation for Subtraction {
    fn known_pattern(&self) -> Option<[String; 2]> {
        let ([run], []) = (self.set.listed(), self.set.named()) else { return None };
        let (least, period) = (*run.start(), run.start() + run.end());
        (period <= MAX_PILE).then(|| match least {
            1 => [format!("n % {period} = 0"), format!("n % {period}")],
            _ => [format!("n % {period} < {least}"), format!("(n % {period})/{least}")],
        })
    }

    fn clauses(&self, _: usize) -> Option<String> {
        Some(format!("n -> n - k if k in {{{}}}", self.set))
    }

    fn notation(&self) -> String {
        format!("sub{{{}}}", self.set)
    }

    fn shorthand(&self) -> String {
        match self.set.largest() {
            Some(1..) => self.set.items(4, "..").join(", "),
            _ => self.notation(),
        }
    }
}

impl RuleWords for Subtraction {
    fn title(&self) -> String {
        if self.set.is_empty() {
            "No moves".into()
        } else {
            format!("Take {}", self.set.in_words())
        }
    }

    fn in_words(&self) -> String {
        self.sentence(" from one pile")
    }

    fn for_one_pile(&self) -> String {
        self.sentence("")
    }

    fn title_is_rule(&self) -> bool {
        self.set.largest() != Some(0)
    }
}

impl RuleStates for Subtraction {}

impl Subtraction {
    fn sentence(&self, whence: &str) -> String {
        match self.set.largest() {
            Some(0) => "No move is allowed.".into(),
            Some(_) => format!("{}{whence}.", self.title()),
            None => {
                let first: Vec<_> = self.set.members().take(4).map(|n| n.to_string()).collect();
                format!("{} ({}, …){whence}.", self.title(), first.join(", "))
            }
        }
    }
}

impl RuleBoard for Subtraction {
    fn piece(&self) -> Piece {
        Piece::Match
    }
}
