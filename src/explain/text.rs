//! Steps as plain text.

use std::collections::VecDeque;
use std::fmt::Write;

use itertools::Itertools;

use super::{Block, Claim, Step, Why};
use crate::figure::words;
use crate::game::{Nimber, Position};
use crate::solve::{Budget, Solved, Solver};

const LINE_WIDTH: usize = 78;
/// Wider than this, columns are written as bare bits without headings.
const HEADED_COLUMNS: u32 = 10;

/// Writes out the numbered steps, and if `with_reasons` the answer to each step's questions too.
pub(crate) fn write_steps(
    position: &Position,
    claims: &[Claim],
    with_reasons: bool,
    solver: &mut Solver,
    budget: &Budget,
) -> Solved<String> {
    let mut text = format!("{position}\n");
    let mut answered = Vec::new();
    for (number, claim) in (1..).zip(claims) {
        let step = claim.step(position);
        let _ = write!(text, "\n{number}. {}\n", claim.title(position));
        text += &textwrap::indent(&blocks(position, &step), "   ");
        let mut waiting: VecDeque<Why> = step.whys.into_iter().filter(|_| with_reasons).collect();
        while let Some(why) = waiting.pop_front() {
            if answered.contains(&why) {
                continue;
            }
            let reason = why.answer(position, solver, budget)?.step(position);
            let _ = write!(text, "\n   {}\n", why.question(position));
            text += &textwrap::indent(&blocks(position, &reason), "     ");
            answered.push(why);
            // An argument is followed to its foundations, but a table is not followed down to 0.
            waiting.extend(reason.whys.into_iter().filter(|why| matches!(why, Why::Principle(_))));
        }
    }
    Ok(text)
}

fn blocks(position: &Position, step: &Step) -> String {
    let wrap = |text: String, first: &str, rest: &str| {
        let options =
            textwrap::Options::new(LINE_WIDTH - 5).initial_indent(first).subsequent_indent(rest);
        textwrap::fill(&text, options.word_splitter(textwrap::WordSplitter::NoHyphenation)) + "\n"
    };
    let block = |block: &Block| match block {
        Block::Text(text) => wrap(text.to_string(), "", ""),
        Block::Formula(formula) => wrap(formula.to_string(), "    ", "      "),
        Block::Item(item) => wrap(item.to_string(), "  - ", "    "),
        Block::Columns { values, with_sum } => {
            format!("\n{}\n", textwrap::indent(&columns(position, values, *with_sum), "    "))
        }
    };
    step.blocks.iter().map(block).collect::<String>().trim_end().to_owned() + "\n"
}

fn columns(position: &Position, values: &[Nimber], with_sum: bool) -> String {
    let sum: Nimber = values.iter().copied().sum();
    let width = values.iter().map(|value| value.width()).max().unwrap_or(0).max(1);
    let headed = width <= HEADED_COLUMNS;
    let cell = if headed { (1u64 << (width - 1)).to_string().len() + 1 } else { 1 };
    let digits =
        values.iter().chain([&sum]).map(|value| value.to_string().len()).fold(5, usize::max);
    let line = |name: &str, value: &str, entry: &dyn Fn(u32) -> u64| {
        let cells = (0..width)
            .rev()
            .format_with("", |column, write| write(&format_args!("{:>cell$}", entry(column))));
        format!("{name:<9} {value:>digits$}  {cells}\n")
    };
    let row = |name: &str, value: Nimber| {
        line(name, &value.to_string(), &|column| value.bit(column).into())
    };

    let mut table = if headed {
        line("", if position.is_misere() { "Size" } else { "Value" }, &|column| 1 << column)
    } else {
        String::new()
    };
    for (part, &value) in values.iter().enumerate() {
        table += &row(&words::capitalised(&position.place(part)), value);
    }
    if with_sum {
        let total = row("Nim-sum", sum);
        let _ = write!(table, "{}\n{total}", "-".repeat(total.len() - 1));
    }
    table
}
