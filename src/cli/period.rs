//! `nimlab period`.

use std::io::Write;

use clap::Args;
use serde::Serialize;

use super::{BudgetArg, Failure, last_pile, read, with_progress, write_json};
use crate::analysis::Why;
use crate::explain::{Block, pattern_sentence, write_blocks};
use crate::game::Position;
use crate::notation::parse_pile_rules;
use crate::solve::{Budget, Period};

#[derive(Args)]
pub(super) struct PeriodArgs {
    /// A pile game, such as kayles or 'sub{1,3,4}', or just its set, code or condition
    #[arg(required = true, allow_negative_numbers = true)]
    rules: Vec<String>,
    /// The last pile to look at, up to 10^9. By default it looks as far as the budget allows
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    to: Option<String>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    budget: BudgetArg,
}

#[derive(Serialize)]
struct PeriodJson {
    rules: String,
    status: &'static str,
    preperiod: Option<u64>,
    period: Option<u64>,
    saltus: Option<u64>,
    checked_to: u64,
}

impl PeriodArgs {
    pub(super) fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let rules = read(&self.rules.join(" "), parse_pile_rules)?;
        let to = self.to.as_deref().map(last_pile).transpose()?;
        let solver = &mut self.budget.solver(if to.is_some() {
            Budget::UNLIMITED
        } else {
            Budget::DEFAULT
        })?;
        let pattern = with_progress(solver, |solver| solver.pattern(&rules, to))?;
        if self.json {
            let found = pattern.proved.map(Period::repeat).or(pattern.observed);
            let status = if pattern.proved.is_some() {
                "proved"
            } else if found.is_some() {
                "observed"
            } else {
                "none"
            };
            let (preperiod, period, saltus) = (
                found.map(|found| found.preperiod),
                found.map(|found| found.period),
                found.map(|found| found.saltus),
            );
            return Ok(write_json(
                out,
                &PeriodJson {
                    rules: rules.to_string(),
                    status,
                    preperiod,
                    period,
                    saltus,
                    checked_to: pattern.checked_to,
                },
            )?);
        }
        let (nothing, sentence) = (Position::new([]), pattern_sentence(pattern).to_string());
        let mut blocks =
            vec![Block::Text(sentence.trim_start_matches("✓ ").replacen("  ", ": ", 1).into())];
        match pattern.proved {
            Some(period) => blocks.extend(
                Why::Period { rules: rules.clone(), period }
                    .answer(&nothing, solver)?
                    .step(&nothing)
                    .words,
            ),
            None if to.is_none() => {
                blocks.push(Block::Text("To look further, give --to or --budget.".into()))
            }
            None => {}
        }
        Ok(write!(out, "{rules}: {}\n\n{}", rules.echo(), write_blocks(&nothing, &blocks))?)
    }
}
