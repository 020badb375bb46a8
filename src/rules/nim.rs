//! Nim: take any number of counters from one pile.

use crate::figure::{Rich, rich, words};
use crate::game::{
    Budget, Citation, FoundMoves, Moves, Nimber, Part, Position, Repeat, RuleBoard, RuleNotation,
    RuleStates, RuleWords, Rules, Ruleset, State, Theorem, unfailing,
};

struct Nim;

pub(crate) fn nim() -> Rules {
    Rules::new(Nim)
}

pub(crate) fn piles(sizes: impl IntoIterator<Item = u64>) -> Position {
    let rules = nim();
    Position::new(sizes.into_iter().map(|size| Part::pile(&rules, size)))
}

impl Ruleset for Nim {
    fn moves<'a>(&'a self, state: &'a State, _: &'a Budget) -> FoundMoves<'a> {
        unfailing((0..state.size()).rev().map(|left| State::pile(left).alone()))
    }

    fn value_is_size(&self) -> bool {
        true
    }

    fn theorem(&self) -> Option<&dyn Theorem> {
        Some(self)
    }
}

impl RuleNotation for Nim {
    fn clauses(&self, _: usize) -> Option<String> {
        Some("n -> n - k".into())
    }

    fn notation(&self) -> String {
        "nim".into()
    }
}

impl RuleWords for Nim {
    fn title(&self) -> String {
        "Nim".into()
    }

    fn in_words(&self) -> String {
        "Take one or more counters from one pile.".into()
    }

    fn for_one_pile(&self) -> String {
        "Take one or more counters.".into()
    }
}

impl RuleStates for Nim {}

impl RuleBoard for Nim {}

impl Theorem for Nim {
    fn citation(&self) -> Citation {
        Citation::proved("the rule for a Nim pile")
    }

    fn value(&self, state: &State) -> Option<Nimber> {
        Some(Nimber(state.size()))
    }

    fn moves_to<'a>(&'a self, state: &'a State, target: Nimber) -> Option<Moves<'a>> {
        Some(Box::new((target.0 < state.size()).then(|| State::pile(target.0).alone()).into_iter()))
    }

    fn repeat(&self) -> Option<Repeat> {
        Some(Repeat { preperiod: 0, period: 1, saltus: 1 })
    }

    fn statement(&self) -> Rich {
        "A Nim pile is worth its size: g(n) = n.".into()
    }

    fn working(&self, state: &State) -> Vec<Rich> {
        let n = state.size();
        let Some(largest) = n.checked_sub(1) else {
            return vec![rich![
                "An empty pile has no moves, so its value is ",
                Rich::strong(0),
                "."
            ]];
        };
        let smaller = match largest {
            0..=3 => words::list(0..n, "or"),
            _ => format!("any size from 0 to {largest}").into(),
        };
        vec![
            rich![
                "A value is the first of 0, 1, 2, … that no move leaves. A Nim pile can move to every \
                 smaller size. So, working up from 0, each pile is worth its size."
            ],
            rich![
                format!("A pile of {n} can move to "),
                smaller,
                ". The first value missing is ",
                Rich::strong(n),
                "."
            ],
        ]
    }
}
