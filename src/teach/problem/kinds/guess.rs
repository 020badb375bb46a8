//! Give a rule for the P-positions.

use itertools::Itertools;

use super::labelling::{LONG_TABLE, table_to_find_a_pattern, table_up_to};
use super::{Posed, is_mirror, work_backwards};
use crate::analysis::{
    Arena, Axis, Guess, Labels, REMAINDER, Trial, Verdict, WordedRule, parse_guess,
    parse_worded_guess,
};
use crate::discover::{Sought, Wording};
use crate::explain::Block;
use crate::game::{Position, TabledGame};
use crate::solve::{Solved, Solver};
use crate::syntax::Condition;
use crate::teach::problem::marking::{Checked, unfinished};
use crate::teach::problem::solution::text;
use crate::teach::problem::{
    Diagnosis, Entries, Form, Input, Mistake, Problem, ProblemKind, Room, WorkedSolution,
};

/// A guess that lasts to so many counters has seen a pattern.
const CONVINCING: u64 = 9;

/// What depends on how many letters a rule has.
struct Lettering {
    letters: &'static str,
    examples: &'static str,
    /// How far a rule is tried.
    tried_to: u64,
}

const LETTERINGS: [Lettering; 3] = [
    Lettering {
        letters: "n",
        examples: "“every tenth number”, “1, 5, 9, 13” or “n is even”",
        tried_to: 200,
    },
    Lettering { letters: "a and b", examples: "“a = 2b” or “a + b is even”", tried_to: 30 },
    Lettering {
        letters: "a, b and c",
        examples: "“a\u{a0}+\u{a0}b\u{a0}=\u{a0}c” or “all the same”",
        tried_to: 12,
    },
];

#[derive(Debug, PartialEq)]
pub(crate) struct GuessTheRule {
    /// Only its rules and its ending matter.
    pub(crate) position: Position,
    pub(crate) letters: usize,
}

impl GuessTheRule {
    pub(crate) fn pose(position: &Position) -> Posed {
        let letters = Axis::all(position).len();
        if !(1..=LETTERINGS.len()).contains(&letters) || Arena::round(position, letters).is_none() {
            return Err("a position of one, two or three numbers".into());
        }
        Ok(Problem::new(Self { position: position.clone(), letters }))
    }

    /// Whether the two read the same on paper, where no size is shown.
    pub(crate) fn reads_like(&self, other: &Self) -> bool {
        self.letters == other.letters
            && self.position.ending() == other.position.ending()
            && self.position.rules().eq(other.position.rules())
    }

    fn lettering(&self) -> &'static Lettering {
        &LETTERINGS[self.letters - 1]
    }

    fn arena(&self) -> Arena {
        Arena::round(&self.position, self.letters).expect("the problem was posed on such numbers")
    }

    fn read(&self, typed: &str) -> Checked<Condition> {
        let Lettering { letters, examples, .. } = self.lettering();
        let condition = parse_worded_guess(typed, self.letters).map_err(|error| {
            // A fault in a formula is worth naming, but a parser's view of a sentence is not.
            let is_formula = typed.contains(['=', '%', '<', '>']);
            let why =
                if is_formula { error.to_string() } else { "Nimlab cannot read that yet.".into() };
            unfinished(format!("{why} Try a few words or a formula, such as {examples}."))
        })?;
        if condition.variables().len() != self.letters {
            return Err(unfinished(format!("Write the rule with {letters}.")));
        }
        Ok(condition)
    }

    /// The prover's word where it reaches, and else a test.
    fn trial(&self, rule: Condition, solver: &mut Solver) -> Solved<Trial> {
        Guess::Condition(rule).decide(&self.arena(), Some(self.lettering().tried_to), 1, solver)
    }

    /// The rule of a game that has none of the usual ones.
    fn discovered(&self, solver: &mut Solver) -> Option<(Verdict, WordedRule)> {
        let found = self.arena().discover(Sought::Outcomes, solver).ok()?;
        let Wording::Condition(phrase) = found.wording? else { return None };
        let rule =
            WordedRule { said: phrase.meaning.in_words(), typed: phrase.meaning.to_string() };
        Some((self.survival(&rule, solver)?, rule))
    }

    /// The verdict on a rule that is not false.
    fn survival(&self, rule: &WordedRule, solver: &mut Solver) -> Option<Verdict> {
        let verdict = self.trial(parse_guess(&rule.typed).ok()?, solver).ok()?.verdict();
        (verdict != Verdict::False).then_some(verdict)
    }
}

fn first_p_positions(found: &[Vec<u64>], to: u64) -> String {
    if found.is_empty() {
        return format!("None up to {to} is P.");
    }
    let name = |numbers: &Vec<u64>| match numbers[..] {
        [size] => size.to_string(),
        _ => format!("({})", numbers.iter().join(", ")),
    };
    let smallest = found.iter().sorted_by_key(|numbers| numbers.iter().sum::<u64>());
    format!("The P-positions begin {}, …", smallest.take(9).map(name).join(", "))
}

impl ProblemKind for GuessTheRule {
    fn question(&self) -> String {
        let are_piles = self.position.parts().iter().all(|part| part.rules.is_pile());
        let subject = match (are_piles, self.letters) {
            (true, 1) => "is a pile of",
            (true, _) => "are piles of",
            (false, _) => "is this game with",
        };
        format!("When {subject} {} a P-position? Give a rule.", self.lettering().letters)
    }

    fn form(&self, _: &mut Solver) -> Solved<Form> {
        Ok(Form::default().with_field("P when", Input::Rule { letters: self.letters }))
    }

    fn check(&self, _: &Form, entries: &Entries, solver: &mut Solver) -> Checked {
        let typed = entries.text(0);
        let condition = self.read(typed)?;
        let mut blocks = Vec::new();
        if parse_guess(typed).is_err() {
            blocks.push(text(format!("Your rule was read as “{}”.", condition.in_words())));
        }

        let arena = self.arena();
        let trial = self.trial(condition, solver)?;
        if trial.verdict() != Verdict::False {
            return Ok(());
        }
        blocks.extend(trial.in_words(&arena).into_iter().map(Block::Text));

        let is_late =
            trial.counterexamples.first().is_none_or(|it| it.iter().sum::<u64>() >= CONVINCING);
        let mistake = if is_late { Mistake::EarlyPattern } else { Mistake::Slip };
        Err(Diagnosis { mistake, blocks, picture: None }.into())
    }

    fn hints(&self) -> [String; 2] {
        let position = &self.position;
        let backwards = work_backwards(position);
        let values_add = position.must_end() && !position.is_misere();
        let hints = match self.letters {
            1 => [
                "List the first few sizes that are P. How far apart are they?",
                "Find how often the labels repeat. Then mark the Ps in the first round, starting from 0.",
            ],
            3 if position.is_nim() && values_add => [
                "Think of bundles that all have twins.",
                "What is the nim-sum of a position in which every bundle has a twin?",
            ],
            _ if is_mirror(position) => [
                "Compare the two numbers in each position that is P.",
                "When can the second player copy every move?",
            ],
            2 if position.parts().len() == 2 && values_add => [
                "Find the value of a single pile first.",
                "Two piles are P exactly when their values are equal.",
            ],
            _ => ["Find the smallest few positions that are P, and compare them.", &backwards],
        };
        hints.map(String::from)
    }

    /// The simplest of some likely rules that survives the test.
    fn solution(&self, solver: &mut Solver) -> Solved<WorkedSolution> {
        let to = self.lettering().tried_to;
        let found = self.arena().p_positions(to, solver)?;
        let mut blocks = vec![text(format!(
            "Label the small positions first. {}",
            first_p_positions(&found, to)
        ))];

        let mut likely = WordedRule::likely(self.letters, &found).into_iter();
        let simple = likely.find_map(|rule| Some((self.survival(&rule, solver)?, rule)));
        let Some((verdict, rule)) = simple.or_else(|| self.discovered(solver)) else {
            let result = "The P-positions follow no simple rule that Nimlab knows.".into();
            return Ok(WorkedSolution { result, blocks, ..WorkedSolution::default() });
        };

        let mut details = vec![format!("You can type that as “{}”.", rule.typed)];
        if rule.typed.contains('%') {
            details.push(REMAINDER.into());
        }
        blocks.push(text(match verdict {
            Verdict::Proved => "Nimlab has proved this rule for every size.".into(),
            _ => format!("This rule holds up to {to}. That is a test, not a proof."),
        }));
        blocks.push(text(details.join(" ")));
        let result = format!("It is P when {}.", rule.said);
        Ok(WorkedSolution { result, details, ..WorkedSolution::typed(rule.typed, blocks) })
    }

    fn position(&self) -> Option<Position> {
        Some(self.position.clone())
    }

    fn working(&self, has_example: bool) -> Option<Problem> {
        if has_example {
            table_to_find_a_pattern(&self.position)
        } else {
            table_up_to(&self.position, LONG_TABLE, Labels::Outcomes)
        }
    }

    fn table(&self) -> Option<TabledGame> {
        Some(TabledGame {
            rules: self.position.parts()[0].rules.clone(),
            ending: self.position.ending(),
        })
    }

    fn room_on_paper(&self) -> Room {
        if self.letters == 1 { Room::EMPTY_TABLE } else { Room::lines(6) }
    }
}
