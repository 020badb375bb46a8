//! `nimlab quotient`.

use std::io::Write;

use clap::Args;
use itertools::Itertools;
use serde::Serialize;

use super::{BudgetArg, Failure, last_pile, read, with_progress, write_json};
use crate::explain::{Block, class_table, quotient_sentence, relation_lines, write_blocks};
use crate::figure::rich;
use crate::game::{Position, Rules};
use crate::notation::parse_tabled_game;
use crate::solve::{Budget, Quotient, Stop, open_problem};

/// The last pile that is listed, and the most relations.
const LISTED: usize = 500;

#[derive(Args)]
pub(super) struct QuotientArgs {
    /// A pile game, such as kayles or 0.123. The last move loses, whether or not it says misere
    #[arg(required = true, allow_negative_numbers = true)]
    rules: Vec<String>,
    /// The last pile to look at. By default it goes on until a period is proved, or the budget ends
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    to: Option<String>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    budget: BudgetArg,
}

#[derive(Serialize)]
struct QuotientJson {
    rules: String,
    status: &'static str,
    order: usize,
    p_classes: usize,
    period: Option<u64>,
    checked_to: u64,
}

impl QuotientArgs {
    pub(super) fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let rules = read(&self.rules.join(" "), parse_tabled_game)?.rules;
        if !rules.is_pile() {
            return Err(Failure::Unusable(format!(
                "A misère quotient needs a game of piles, and {rules} is not one."
            )));
        }
        let to = self.to.as_deref().map(last_pile).transpose()?;
        let solver = &mut self.budget.solver(Budget::DEFAULT)?;
        let quotient =
            match with_progress(solver, |solver| solver.quotient(&rules, to.unwrap_or(u64::MAX))) {
                Err(Stop::OverBudget) if to.is_none() => solver.quotient_so_far(&rules),
                quotient => quotient?,
            };
        if !self.json {
            let text = write_blocks(&Position::new([]), &blocks(&rules, &quotient, to));
            return Ok(write!(out, "misere {rules}: {}\n\n{text}", rules.echo())?);
        }
        let json = QuotientJson {
            rules: rules.to_string(),
            status: if quotient.period.is_some() { "proved" } else { "partial" },
            order: quotient.monoid.order(),
            p_classes: quotient.monoid.p_classes().count(),
            period: quotient.period.map(|period| period.period),
            checked_to: quotient.checked_to(),
        };
        Ok(write_json(out, &json)?)
    }
}

fn blocks(rules: &Rules, quotient: &Quotient, to: Option<u64>) -> Vec<Block> {
    let (monoid, next) = (&quotient.monoid, quotient.checked_to() + 1);
    let is_short = quotient.period.is_none() && to.is_none_or(|to| next <= to);
    let why = is_short.then(|| {
        open_problem(rules, next).unwrap_or(format!(
            "Nimlab could not find the quotient with pile {next}. It may be infinite, or only too large."
        ))
    });
    let last = quotient.period.map_or(u64::MAX, |period| period.preperiod + period.period - 1);
    let names = monoid.p_classes().map(|class| monoid.name(class)).join(", ");
    let relations = Some(monoid.relations()).filter(|all| !all.is_empty());
    let texts = [quotient_sentence(quotient)].into_iter().chain(why);
    texts
        .map(|text| Block::Text(text.into()))
        .chain([
            Block::Table(class_table(quotient, last.min(LISTED as u64), Vec::new())),
            Block::Text(
                format!("P classes: {}", if names.is_empty() { "none" } else { &names }).into(),
            ),
        ])
        .chain(relations.map(|all| Block::Text(rich!["Products: ", relation_lines(&all, LISTED)])))
        .collect()
}
