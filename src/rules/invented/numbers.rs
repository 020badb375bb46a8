//! `rule{…}`: a game on a few numbers.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use itertools::Itertools;

use super::{Results, RuleText, distinct_moves, each_choice, no_moves};
use crate::figure::words;
use crate::game::{
    Budget, FoundMoves, Kind, Leaves, MoveWords, Recurrence, RuleNotation, RuleStates, RuleWords,
    Ruleset, Solved, State, check_size,
};
use crate::syntax::{
    ChoiceFault, Clause, Ends, Invention, LetterSet, Loop, MAX_PILE, NumberSet, RuleTerm,
};

pub(super) struct NumberGame {
    pub(super) text: RuleText,
    kind: Kind,
    /// What may be taken, if that is the same from every pile. Its period can then be proved.
    takes: Option<NumberSet>,
    horizon: u64,
    /// For each small number, the largest that a move from it leaves.
    pub(super) farthest: OnceLock<Vec<u64>>,
}

/// Whether a move plainly leaves one number no larger than before, and if so whether it takes away.
fn falls(clause: &Clause, has_endings: bool) -> Option<bool> {
    let (&[n], [part]) = (&clause.pattern[..], &clause.results[..]) else { return None };
    let ranges = clause.every_range();
    let mut natural: LetterSet = [n].into_iter().collect();
    for it in &ranges {
        natural = natural | it.from.is_natural(natural).then_some(it.letter).into_iter().collect();
    }
    let result = &part[0];
    let is_a_smaller_choice = |range: &Loop| {
        let by_range = range.to.as_ref().is_some_and(|to| to.is_at_most(n, natural));
        let by_condition =
            |test: &RuleTerm| test.keeps_at_most(range.letter, n, natural, has_endings);
        result.is_just(range.letter)
            && (by_range || clause.condition.as_ref().is_some_and(by_condition))
    };
    let takes = result.taken_from(n).is_some_and(|taken| taken.is_natural(natural))
        || ranges.iter().any(is_a_smaller_choice);
    (takes || result.is_share_of(n, natural) || result.as_number() == Some(0)).then_some(takes)
}

/// Whether a move takes a number, or a choice, that has nothing to do with the size of the pile.
fn ignores_the_pile(clause: &Clause) -> bool {
    let n = clause.pattern[0];
    let chosen = clause.free.iter().copied().chain(clause.loops.iter().map(|it| it.letter));
    let is_plain =
        clause.results[0][0].taken_from(n).is_some_and(|taken| match chosen.at_most_one() {
            Ok(None) => taken.as_number().is_some(),
            Ok(Some(letter)) => taken.is_just(letter),
            Err(_) => false,
        });
    let ends = clause.loops.iter().flat_map(Loop::ends);
    is_plain && !ends.chain(&clause.condition).any(|term| term.letters().has(n))
}

impl NumberGame {
    pub(super) fn new(text: RuleText) -> Self {
        let rule = &text.rule;
        let falling: Option<Vec<bool>> =
            rule.moves.iter().map(|clause| falls(clause, !rule.endings.is_empty())).collect();
        let kind = match rule.names().len() {
            1 if falling.is_some_and(|takes| takes.contains(&true)) => Kind::Pile,
            1 => Kind::Number,
            _ => Kind::Board,
        };
        let is_subtraction = kind == Kind::Pile
            && rule.endings.is_empty()
            && rule.moves.iter().all(ignores_the_pile);
        let horizon = if kind == Kind::Pile { 0 } else { rule.largest_constant() };
        let game = Self { text, kind, horizon, takes: None, farthest: OnceLock::new() };
        let takes = is_subtraction.then(|| {
            let (pile, budget) = (State::pile(MAX_PILE), Budget::new(200_000));
            let takes = game.moves(&pile, &budget).map_ok(|leaves| MAX_PILE - leaves[0].size());
            let runs: Vec<_> = takes.map_ok(|take| take..=take).try_collect().ok()?;
            Some(NumberSet::new(runs, Vec::new()))
        });
        Self { takes: takes.flatten(), ..game }
    }

    pub(super) fn rule(&self) -> &Invention {
        &self.text.rule
    }

    /// What a choice leaves, if it is a move.
    fn leaves(&self, from: &State, results: &Results, budget: &Budget) -> Solved<Option<Leaves>> {
        let state = |part: &[i64]| part.iter().map(|&number| number as u64).collect();
        let mut leaves: Leaves = results.chunks(from.len()).map(state).collect();
        for part in &leaves {
            budget.spend(self.rule().ending_cost())?;
            if self.rule().ending(part).map_err(ChoiceFault::stop)? == Some(Ends::Lose) {
                return Ok(None);
            }
        }
        leaves.iter().try_for_each(|part| check_size(part))?;
        leaves.sort();
        Ok((leaves[..] != *std::slice::from_ref(from)).then_some(leaves))
    }

    /// With an aim, only the moves that leave those numbers are sure to be among them.
    fn moves_aimed<'a>(
        &'a self,
        state: &'a State,
        aim: &'a [u64],
        budget: &'a Budget,
    ) -> FoundMoves<'a> {
        match self.rule().ending(state) {
            Ok(None | Some(Ends::Lose)) => {}
            ended => return no_moves(ended.map(drop).map_err(ChoiceFault::stop)),
        }
        let choices = self.rule().moves.iter().flat_map(move |clause| {
            let walk = clause.choices.walk(clause.choices.values(state));
            let walk = if clause.results.len() == 1 { walk.aiming_at(aim) } else { walk };
            each_choice(walk, clause.choices.result_count(), budget)
        });
        distinct_moves(choices.map(move |results| self.leaves(state, &results?, budget)))
    }

    /// "7", or "(4, 3)".
    pub(super) fn name(&self, state: &State) -> String {
        match **state {
            [number] => number.to_string(),
            _ => format!("({})", state.iter().format(", ")),
        }
    }
}

impl Ruleset for NumberGame {
    fn moves<'a>(&'a self, state: &'a State, budget: &'a Budget) -> FoundMoves<'a> {
        self.moves_aimed(state, &[], budget)
    }

    fn allows(&self, state: &State, leaves: &[State]) -> bool {
        let budget = Budget::new(Budget::DEFAULT / 16);
        let moves = self.moves_aimed(state, &leaves[0], &budget);
        moves.map_while(Result::ok).any(|found| *found == *leaves)
    }

    fn kind(&self) -> Kind {
        self.kind
    }

    fn recurrence(&self) -> Recurrence<'_> {
        self.takes.as_ref().map_or(Recurrence::Rule(self.rule()), Recurrence::Subtraction)
    }

    fn always_ends(&self) -> bool {
        self.kind == Kind::Pile
    }

    fn horizon(&self) -> u64 {
        self.horizon
    }

    fn has_endings(&self) -> bool {
        !self.rule().endings.is_empty()
    }

    fn is_barred(&self, state: &State) -> bool {
        let is_too_small = state.iter().any(|&number| number < self.least_number());
        is_too_small
            || (self.kind != Kind::Pile && self.rule().ending(state) == Ok(Some(Ends::Lose)))
    }

    fn least_number(&self) -> u64 {
        self.text.least_number()
    }

    fn checked(&self, numbers: &[u64]) -> Result<State, String> {
        let names = self.rule().names();
        match numbers.len() == names.len() {
            true => Ok(numbers.iter().copied().collect()),
            false => Err(format!(
                "This game has {}: {}.",
                words::count(names.len(), "number"),
                words::list(names.iter().map(|name| name.name()), "and")
            )),
        }
    }
}

impl RuleNotation for NumberGame {
    fn notation(&self) -> String {
        self.text.notation()
    }

    fn invention(&self) -> Option<&Invention> {
        Some(self.rule())
    }
}

impl RuleWords for NumberGame {
    fn title(&self) -> String {
        self.text.title()
    }

    fn in_words(&self) -> String {
        self.text.in_words()
    }

    fn describe(&self, from: &State, leaves: &[State], place: &str) -> MoveWords {
        let left = words::list(leaves.iter().map(|state| self.name(state)), "and");
        let (brief, sentence) = match (self.kind, leaves) {
            (Kind::Pile, _) => {
                let taken = from.size() - leaves[0].size();
                return MoveWords::new(
                    format!("Take {taken}"),
                    format!(" from {place}, leaving {left}"),
                );
            }
            (_, [_]) => (format!("Go to {left}"), format!("Go from {} to {left}", self.name(from))),
            _ => (format!("Split into {left}"), format!("Split {} into {left}", self.name(from))),
        };
        MoveWords { brief, sentence }
    }
}

impl RuleStates for NumberGame {
    fn dial(&self, slot: usize) -> Option<String> {
        self.rule()
            .names()
            .get(slot)
            .filter(|_| self.kind != Kind::Pile)
            .map(|name| name.to_string())
    }

    fn has_sliders(&self) -> bool {
        true
    }

    fn dealt(
        &self,
        like: &State,
        roll: &mut dyn FnMut(RangeInclusive<u64>) -> u64,
    ) -> Option<State> {
        let near = |&number: &u64| roll(number.min(60) / 2..=number.min(60) + 9);
        (self.kind != Kind::Pile).then(|| like.iter().map(near).collect())
    }
}
