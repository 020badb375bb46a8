//! `nimlab table`. Rows are written as they are made, since there may be 10^9 of them.

use std::io::{self, Write};

use clap::Args;
use serde::{Serialize, Serializer};

use super::game_table::{GameTable, is_zero};
use super::{BudgetArg, Failure, last_pile, read, with_progress, write_json};
use crate::explain::period_sentence;
use crate::game::{Nimber, Part, Rules};
use crate::notation::parse_tabled_game;
use crate::solve::{Budget, Method, PileValues};
use crate::syntax::parse_number;

#[derive(Args)]
pub(super) struct TableArgs {
    /// A game of one or two numbers, or a coin game, perhaps after misere: 1,3,4 or wythoff
    #[arg(required = true, allow_negative_numbers = true)]
    rules: Vec<String>,
    /// The last pile, up to 10^9
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    to: String,
    /// The first pile to print
    #[arg(long, value_name = "N", default_value = "0", allow_negative_numbers = true)]
    from: String,
    /// Print CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    /// Print the totals alone
    #[arg(long)]
    summary: bool,
    #[command(flatten)]
    budget: BudgetArg,
}

struct ValueList {
    table: PileValues,
    from: u64,
    to: u64,
}

#[derive(Serialize)]
struct TableJson<'a> {
    rules: String,
    #[serde(skip_serializing_if = "is_zero")]
    from: u64,
    values: &'a ValueList,
}

#[derive(Serialize)]
struct Summary {
    rules: String,
    #[serde(skip_serializing_if = "is_zero")]
    from: u64,
    to: u64,
    largest_value: u64,
    p_positions: u64,
    last_value: u64,
}

impl ValueList {
    fn rows(&self) -> impl Iterator<Item = (u64, Nimber)> {
        (self.from..self.to + 1).map(|n| (n, self.table.get(n)))
    }

    fn summary(&self, rules: &Rules, budget: &Budget) -> Summary {
        let (largest_value, p_positions) = self.table.tally(self.from, self.to, budget);
        let last_value = self.table.get(self.to).0;
        Summary {
            rules: rules.to_string(),
            from: self.from,
            to: self.to,
            largest_value,
            p_positions,
            last_value,
        }
    }
}

impl Serialize for ValueList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows().map(|(_, value)| value.0))
    }
}

impl TableArgs {
    pub(super) fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let game = read(&self.rules.join(" "), parse_tabled_game)?;
        let rules = game.rules.clone();
        let to = last_pile(&self.to)?;
        let from = read(&self.from, parse_number)?;
        if from > to {
            return Err(Failure::Unusable("--from must not be more than --to.".into()));
        }
        // Asking for a length is asking for the work that it takes.
        let solver = &mut self.budget.solver(Budget::UNLIMITED)?;
        if !rules.is_pile() || game.is_misere() {
            let table = with_progress(solver, |solver| GameTable::new(game, from..=to, solver))?;
            return Ok(match (self.summary, self.json, self.csv) {
                (true, true, _) => write_json(out, &table.summary()),
                (true, _, true) => write_csv(out, &[], [table.summary()]),
                (true, ..) => table.write_summary(out),
                (_, true, _) => write_json(out, &table.json()),
                (_, _, true) => write_csv(out, &table.headings(), table.records()),
                _ => table.write(out),
            }?);
        }
        let values = ValueList {
            table: with_progress(solver, |solver| solver.pile_values(&rules, to))?,
            from,
            to,
        };

        if self.summary {
            let summary = with_progress(solver, |solver| values.summary(&rules, &solver.budget()));
            if self.json {
                return Ok(write_json(out, &summary)?);
            } else if self.csv {
                return Ok(write_csv(out, &[], [summary])?);
            }
            writeln!(out, "{rules}: {}", rules.echo())?;
            writeln!(out, "Piles:         {from} to {to}")?;
            writeln!(out, "Largest value: {}", summary.largest_value)?;
            writeln!(out, "P-positions:   {}", summary.p_positions)?;
            writeln!(out, "Last value:    {}", summary.last_value)?;
        } else if self.json {
            return Ok(write_json(
                out,
                &TableJson { rules: rules.to_string(), from, values: &values },
            )?);
        } else if self.csv {
            return Ok(write_csv(
                out,
                &["pile", "value"],
                values.rows().map(|(n, value)| (n, value.0)),
            )?);
        } else {
            write_rows(out, &rules, &values)?;
        }
        if let Ok(Method::Period(period)) = solver.method(&Part::pile(&rules, to)) {
            writeln!(out, "\nProved: {}", period_sentence(period))?;
        }
        Ok(())
    }
}

fn write_rows(out: &mut impl Write, rules: &Rules, values: &ValueList) -> io::Result<()> {
    let width = values.to.to_string().len().max(5);
    writeln!(out, "{rules}: {}\n\n{:>width$}  {:>width$}", rules.echo(), "Pile", "Value")?;
    values.rows().try_for_each(|(n, value)| {
        writeln!(
            out,
            "{n:>width$}  {value:>width$}{}",
            if value == Nimber::ZERO { "  P" } else { "" }
        )
    })
}

/// Rows that are structs bring their own headings.
fn write_csv(
    out: &mut impl Write,
    headings: &[&str],
    rows: impl IntoIterator<Item = impl Serialize>,
) -> io::Result<()> {
    // The library's own conversion would hide that a pipe was closed.
    let unwrapped = |error: csv::Error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    };
    let mut writer = csv::Writer::from_writer(out);
    if !headings.is_empty() {
        writer.write_record(headings).map_err(unwrapped)?;
    }
    rows.into_iter().try_for_each(|row| writer.serialize(row)).map_err(unwrapped)?;
    writer.flush()
}
