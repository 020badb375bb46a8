//! `nimlab check`.

use std::io::Write;

use clap::Args;
use serde::Serialize;

use super::arena::{FromArg, Games, write_paragraphs};
use super::{BudgetArg, Failure, read, with_progress, write_json};
use crate::analysis::{Certainty, Guess, parse_formula, parse_worded_guess};
use crate::solve::Budget;
use crate::syntax::parse_number;

#[derive(Args)]
pub(super) struct CheckArgs {
    /// The rules, and then when a position is P: in n for one pile, or in a, b and perhaps c for several.
    /// The rules are a game of up to three numbers, a coin game, or a sum of pile games, perhaps after misere
    #[arg(required = true, value_name = "RULES and CONDITION")]
    words: Vec<String>,
    /// The guess is a formula for the values, such as 'n % 3' or '0 if n % 2 = 0; else 1'
    #[arg(long)]
    values: bool,
    /// Ask only about numbers up to N. By default, a counterexample may be of any size
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    to: Option<String>,
    #[command(flatten)]
    from: FromArg,
    /// The most counterexamples to list
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = clap::value_parser!(u16).range(1..=1000))]
    counterexamples: u16,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    budget: BudgetArg,
}

#[derive(Serialize)]
struct CheckJson {
    holds: bool,
    counterexample: Option<String>,
    checked_to: u64,
    proved: bool,
    counterexamples: Vec<String>,
    obstacle: Option<String>,
}

impl CheckArgs {
    /// The guess, how many letters it has, and what it says.
    fn guess(&self, text: &str, games: &Games) -> Result<(Guess, usize, String), Failure> {
        if self.values {
            games.check_values()?;
            let formula = games.read_about(text, parse_formula)?;
            let varies =
                formula.pieces.iter().any(|it| it.guard.is_some() || it.term.expr().varies());
            let letters = if varies { formula.variables().len() } else { games.fewest_letters() };
            let said = format!("the value is {}", formula.in_words());
            return Ok((Guess::Values(formula), letters, said));
        }
        if text.parse::<u64>().is_ok() && self.words.len() > 3 {
            let advice = "The condition must be one argument. Put it in quotes, as in: nimlab check 1,2 'n % 3 = 0'";
            return Err(Failure::Unusable(advice.into()));
        }
        let condition =
            games.read_about(text, |text| parse_worded_guess(text, games.fewest_letters()))?;
        let (letters, said) =
            (condition.variables().len(), format!("P exactly when {}", condition.in_words()));
        Ok((Guess::Condition(condition), letters, said))
    }

    pub(super) fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let Some((text, rules @ [_, ..])) = self.words.split_last() else {
            return Err(Failure::Unusable(
                "Give the rules and a guess, as in: nimlab check 1,2 'n % 3 = 0'".into(),
            ));
        };
        let games = Games::read(rules)?;
        let (guess, letters, said) = self.guess(text, &games)?;
        let to = self.to.as_ref().map(|to| read(to, parse_number)).transpose()?;
        let arena = games.arena(games.letters_for(letters), &self.from, to)?;
        let solver = &mut self.budget.solver(if to.is_some() {
            Budget::UNLIMITED
        } else {
            Budget::DEFAULT
        })?;
        let trial = with_progress(solver, |solver| {
            guess.decide(&arena, to, self.counterexamples.into(), solver)
        })?;
        let positions =
            trial.counterexamples.iter().filter_map(|numbers| arena.position_at(numbers));
        let counterexamples: Vec<String> = positions.map(|position| position.to_string()).collect();
        let counterexample = counterexamples.first().cloned();

        if self.json {
            let fails_later = to.is_none() && matches!(trial.certainty, Certainty::FailsLater(_));
            let obstacle = match &trial.certainty {
                Certainty::Tested(Some(obstacle)) if counterexample.is_none() => {
                    Some(obstacle.to_string())
                }
                _ => None,
            };
            let (holds, proved) = (counterexample.is_none() && !fails_later, trial.is_proved());
            let json = CheckJson {
                holds,
                counterexample,
                checked_to: trial.checked_to,
                proved,
                counterexamples,
                obstacle,
            };
            return Ok(write_json(out, &json)?);
        }
        writeln!(out, "{}\nGuess: {said}.\n", games.heading(&arena))?;
        write_paragraphs(out, &trial.in_words(&arena))?;
        if counterexample.is_none() && matches!(trial.certainty, Certainty::Tested(_)) {
            writeln!(out, "To test it further, give a larger --to.")?;
        }
        Ok(counterexample
            .iter()
            .try_for_each(|position| writeln!(out, "\nCounterexample: {position}"))?)
    }
}
