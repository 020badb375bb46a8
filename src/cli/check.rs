//! `nimlab check`.

use std::io::Write;

use clap::Args;
use itertools::Itertools;
use serde::Serialize;

use super::{BudgetArg, Failure, read, with_progress, write_json};
use crate::game::{Ending, TableShape};
use crate::notation::parse_games;
use crate::solve::Budget;
use crate::syntax::parse_number;
use crate::teach::{Arena, Guess, parse_worded_guess};

#[derive(Args)]
pub(super) struct CheckArgs {
    /// A game of up to three numbers, a coin game, or a sum of pile games, perhaps after misere
    #[arg(required = true, num_args = 1..)]
    rules: Vec<String>,
    /// When a position is P: in n for one pile, or in a, b and perhaps c for several
    condition: String,
    /// The largest pile to try. By default, about a million positions are tried
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    to: Option<String>,
    /// The smallest pile to try. By default 0, or 1 where 0 is no position of the game
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    from: Option<String>,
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
}

impl CheckArgs {
    pub(super) fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let rules = self.rules.join(" ");
        if self.condition.parse::<u64>().is_ok() && self.rules.len() > 2 {
            return Err(Failure::Unusable(
                "The condition must be one argument. Put it in quotes, as in: nimlab check \
                 1,2 'n % 3 = 0'"
                    .into(),
            ));
        }
        let (games, ending) = read(&rules, parse_games)?;
        let own_count = match &games[..] {
            [game] if game.table_shape() == Some(TableShape::Pairs) => {
                game.number_count().unwrap_or(2)
            }
            [game] => game.number_count().unwrap_or(1),
            sum => sum.len(),
        };
        let condition = read(&self.condition, |text| parse_worded_guess(text, own_count))?;
        let to = self.to.as_ref().map(|to| read(to, parse_number)).transpose()?;
        // A guess in a and b may have nothing to say of a third number.
        let letters = match condition.variables().len() {
            2 if games[0].number_count() == Some(3) => 3,
            count => count,
        };
        let arena = match &games[..] {
            [rules] => Arena::of_game(rules, ending, letters),
            _ => Arena::of_sum(&games, ending, letters),
        };
        let mut arena = arena.map_err(Failure::Unusable)?;
        let from = self.from.as_ref().map(|from| read(from, parse_number)).transpose()?;
        arena.least = from.unwrap_or(arena.least.min(to.unwrap_or(u64::MAX)));
        if to.is_some_and(|to| to < arena.least) {
            return Err(Failure::Unusable("--from must not be more than --to.".into()));
        }
        let solver = &mut self.budget.solver(if to.is_some() {
            Budget::UNLIMITED
        } else {
            Budget::DEFAULT
        })?;
        let meanings = games.iter().map(|rules| rules.in_words()).dedup().join(" ");
        let legend = if games[0].is_pile() { String::new() } else { arena.legend() + "\n" };
        let heading = format!(
            "{}: {meanings}\n{legend}Guess: P exactly when {}.",
            games.iter().join(" + "),
            condition.in_words()
        );
        let trial =
            with_progress(solver, |solver| Guess::Condition(condition).test(&arena, to, solver))?;
        let counterexample =
            trial.refutation.as_ref().map(|refutation| refutation.counterexample.to_string());
        if self.json {
            return Ok(write_json(
                out,
                &CheckJson {
                    holds: counterexample.is_none(),
                    counterexample,
                    checked_to: trial.checked_to,
                },
            )?);
        }
        writeln!(out, "{}{heading}\n", if ending == Ending::Misere { "misere " } else { "" })?;
        for paragraph in trial.in_words(&arena) {
            writeln!(out, "{}", textwrap::fill(&paragraph.to_string(), 78))?;
        }
        counterexample
            .iter()
            .try_for_each(|position| writeln!(out, "\nCounterexample: {position}"))?;
        Ok(())
    }
}
