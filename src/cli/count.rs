//! `nimlab count`.

use std::io::Write;

use clap::Args;
use serde::Serialize;
use serde_json::value::RawValue;

use super::arena::{FromArg, Games, LettersArg, RULES_HELP};
use super::{BudgetArg, Failure, read, with_progress, write_json};
use crate::analysis::parse_guess;
use crate::figure::words;
use crate::solve::Budget;
use crate::syntax::parse_number;

#[derive(Args)]
pub(super) struct CountArgs {
    #[arg(required = true, help = RULES_HELP)]
    rules: Vec<String>,
    /// The largest that each number may be
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    to: String,
    #[command(flatten)]
    from: FromArg,
    /// Count only where this holds, such as 'a < b'
    #[arg(long = "where", value_name = "CONDITION")]
    filter: Option<String>,
    #[command(flatten)]
    letters: LettersArg,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    budget: BudgetArg,
}

#[derive(Serialize)]
struct CountJson {
    rules: String,
    /// It may have as many as 55 digits.
    p_positions: Box<RawValue>,
    from: u64,
    to: u64,
    letters: &'static [&'static str],
}

impl CountArgs {
    pub(super) fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let (games, to) = (Games::read(&self.rules)?, read(&self.to, parse_number)?);
        let filter =
            self.filter.as_ref().map(|text| games.read_about(text, parse_guess)).transpose()?;
        let typed = filter.as_ref().filter(|it| it.expr().varies()).map(|it| it.variables().len());
        let letters = match (self.letters.letters.map(usize::from), typed) {
            (Some(letters), Some(typed)) if typed > letters || (typed == 1) != (letters == 1) => {
                return Err(Failure::Unusable(
                    "--where uses other letters than --letters gives.".into(),
                ));
            }
            (Some(letters), _) => letters,
            (None, Some(2)) if games.fewest_letters() == 3 => 3,
            (None, typed) => typed.unwrap_or(games.usual_letters()),
        };
        let arena = games.arena(letters, &self.from, Some(to))?;
        let solver = &mut self.budget.solver(Budget::UNLIMITED)?;
        let count =
            with_progress(solver, |solver| arena.count_p_positions(to, filter.as_ref(), solver))?;

        if self.json {
            let p_positions =
                RawValue::from_string(count.p_positions.to_string()).expect("digits are JSON");
            return Ok(write_json(
                out,
                &CountJson {
                    rules: games.to_string(),
                    p_positions,
                    from: arena.least,
                    to,
                    letters: arena.names(),
                },
            )?);
        }
        let only = filter.map_or(String::new(), |filter| format!(", where {}", filter.in_words()));
        let each = if letters > 1 { " each" } else { "" };
        let names = words::list(arena.names().iter().copied(), "and");
        writeln!(out, "{}\n", games.heading(&arena))?;
        writeln!(
            out,
            "P-positions with {names}{each} from {} to {to}{only}: {}",
            arena.least, count.p_positions
        )?;
        let method = if count.is_by_pattern {
            "They were counted by a proved pattern."
        } else {
            "Each position was solved."
        };
        let order = if letters > 1 { " Each order of the same numbers counts." } else { "" };
        Ok(writeln!(out, "{method}{order}")?)
    }
}
