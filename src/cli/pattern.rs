//! `nimlab pattern`.

use std::io::Write;

use clap::Args;
use serde::Serialize;

use super::arena::{FromArg, Games, LettersArg, RULES_HELP, write_paragraphs};
use super::{BudgetArg, Failure, with_progress, write_json};
use crate::analysis::Status;
use crate::discover::{Sought, Wording};
use crate::prove::MoveCase;
use crate::solve::Budget;
use crate::syntax::Condition;

#[derive(Args)]
pub(super) struct PatternArgs {
    #[arg(required = true, help = RULES_HELP)]
    rules: Vec<String>,
    /// Find the values, and not just the P-positions
    #[arg(long)]
    values: bool,
    #[command(flatten)]
    from: FromArg,
    #[command(flatten)]
    letters: LettersArg,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    budget: BudgetArg,
}

#[derive(Serialize)]
struct PatternJson<'a> {
    rules: String,
    status: &'static str,
    #[serde(flatten)]
    found: Found<'a>,
    from: u64,
    checked_to: u64,
    letters: &'static [&'static str],
    obstacle: Option<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Found<'a> {
    Outcomes { condition: Option<&'a str>, strategy: Option<Vec<JsonCase>> },
    Values { formula: Option<&'a str> },
}

#[derive(Serialize)]
struct JsonCase {
    guard: Option<String>,
    /// The numbers of each part that the move leaves.
    to: Vec<Vec<String>>,
}

impl From<&MoveCase> for JsonCase {
    fn from(case: &MoveCase) -> Self {
        let to = case.parts.iter().map(|terms| terms.iter().map(Condition::to_string).collect());
        Self { guard: case.guard.as_ref().map(Condition::to_string), to: to.collect() }
    }
}

impl PatternArgs {
    pub(super) fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let games = Games::read(&self.rules)?;
        let sought = if self.values {
            games.check_values().map(|()| Sought::Values)?
        } else {
            Sought::Outcomes
        };
        let arena = games.arena(
            self.letters.letters.map_or(games.usual_letters(), usize::from),
            &self.from,
            None,
        )?;
        let solver = &mut self.budget.solver(Budget::DEFAULT)?;
        let discovery = with_progress(solver, |solver| arena.discover(sought, solver))?;
        let text = discovery.wording.as_ref().map(Wording::text);

        if self.json {
            let (status, obstacle) = match &discovery.status {
                Status::Proved(_) => ("proved", None),
                Status::Observed(obstacle) => ("observed", Some(obstacle.to_string())),
                Status::NotFound(obstacle) => ("none", Some(obstacle.to_string())),
            };
            let strategy =
                discovery.strategy.as_ref().map(|cases| cases.iter().map(JsonCase::from).collect());
            let found = if self.values {
                Found::Values { formula: text }
            } else {
                Found::Outcomes { condition: text, strategy }
            };
            let (rules, from, checked_to) = (games.to_string(), arena.least, discovery.checked_to);
            return Ok(write_json(
                out,
                &PatternJson {
                    rules,
                    status,
                    found,
                    from,
                    checked_to,
                    letters: arena.names(),
                    obstacle,
                },
            )?);
        }
        writeln!(out, "{}\n", games.heading(&arena))?;
        write_paragraphs(out, &discovery.in_words(&arena))?;
        Ok(text.iter().try_for_each(|text| {
            writeln!(out, "\n{}: {text}", if self.values { "Formula" } else { "Condition" })
        })?)
    }
}
