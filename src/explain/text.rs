//! Steps as plain text.

use std::collections::VecDeque;
use std::fmt::Write;

use itertools::Itertools;

use super::{Block, Proof, Slide};
use crate::analysis::{Approach, Cell, Claim, Why, short_cut};
use crate::draw::{BitGrid, BitRow, Diagram, SizeTable};
use crate::game::{Nimber, Position};
use crate::solve::{Solved, Solver};

const LINE_WIDTH: usize = 78;
/// Wider than this, columns are written as bare bits without headings.
const HEADED_COLUMNS: u32 = 10;

/// The shortest explanation. `with_reasons` adds the answers to its questions, and the longer way.
pub(crate) fn write_explanation(
    position: &Position,
    with_reasons: bool,
    solver: &mut Solver,
) -> Solved<String> {
    let claims = Approach::Shortest.claims(position, solver)?;
    let mut text = write_steps(position, &claims, with_reasons, solver)?;
    if with_reasons && short_cut(position, solver)?.is_some() {
        let claims = Approach::ByValues.claims(position, solver)?;
        text += "\nThe longer way, for ";
        text += &write_steps(position, &claims, true, solver)?;
    }
    Ok(text)
}

/// Writes out the numbered steps, and if `with_reasons` the answer to each step's questions too.
pub(crate) fn write_steps(
    position: &Position,
    claims: &[Claim],
    with_reasons: bool,
    solver: &mut Solver,
) -> Solved<String> {
    let mut text = format!("{position}\n");
    let mut answered = Vec::new();
    for (number, claim) in (1..).zip(claims) {
        let step = claim.step(position);
        let _ = write!(text, "\n{number}. {}\n", claim.title(position));
        text += &textwrap::indent(&write_blocks(position, &step.words), "   ");
        let mut waiting: VecDeque<Why> = step.whys.into_iter().filter(|_| with_reasons).collect();
        while let Some(why) = waiting.pop_front() {
            let reason = why.answer(position, solver)?.step(position);
            let answer = textwrap::indent(&write_blocks(position, &reason.words), "     ");
            // Equal piles raise the same question, and have the same answer.
            let passage = format!("\n   {}\n{answer}", why.question(position));
            if answered.contains(&passage) {
                continue;
            }
            text += &passage;
            answered.push(passage);
            // An argument is followed to its foundations, but a table is not followed down to 0.
            waiting.extend(reason.whys.into_iter().filter(|why| matches!(why, Why::Principle(_))));
        }
    }
    Ok(text)
}

/// Writes out a proof: each slide's argument, and then the same step on its position.
pub(crate) fn write_proof(proof: &Proof, position: &Position, slides: &[Slide]) -> String {
    let subject = proof.subject(position);
    let paragraph = |text: String| write_blocks(position, &[Block::Text(text.into())]);
    let mut text = format!("{}, on {subject}\n\n", proof.title)
        + &paragraph(proof.statement_on(slides.first()).to_string());
    if proof.rests_on().next().is_some() {
        text += &paragraph(format!(
            "It rests on: {}.",
            proof.rests_on().map(|earlier| earlier.name).join(", ")
        ));
    }
    for (index, slide) in slides.iter().enumerate() {
        let before = &slides[..index];
        if before.last().is_none_or(|last| last.part != slide.part) {
            let _ = write!(text, "\nPart {}. {}\n", slide.part + 1, proof.outline[slide.part]);
        }
        let _ = write!(text, "\n{}. {}\n", index + 1, slide.title);
        for (heading, passage) in slide.passages(before) {
            let _ = write!(
                text,
                "   {heading}:\n{}",
                textwrap::indent(&write_blocks(position, passage), "     ")
            );
        }
        if let Some(Diagram::Bits(grid)) = slide.diagram() {
            let _ = write!(text, "\n{}", textwrap::indent(&columns(grid, "Value"), "         "));
        }
    }
    text
}

pub(crate) fn write_blocks(position: &Position, blocks: &[Block]) -> String {
    let wrap = |text: String, first: &str, rest: &str| {
        let options =
            textwrap::Options::new(LINE_WIDTH - 5).initial_indent(first).subsequent_indent(rest);
        textwrap::fill(&text, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
            .replace('\u{a0}', " ")
            + "\n"
    };
    let block = |block: &Block| match block {
        Block::Text(text) => wrap(text.to_string(), "", ""),
        Block::Formula(formula) => wrap(formula.to_string(), "    ", "      "),
        Block::Item(item) => wrap(item.to_string(), "  - ", "    "),
        Block::Table(table) => format!("\n{}", textwrap::indent(&sizes(table), "    ")),
        Block::Columns { values, with_sum } => {
            let grid = BitGrid::new(position, values);
            let table = columns(
                &if *with_sum { grid } else { grid.without_sum() },
                if position.is_misere() && position.is_nim() { "Size" } else { "Value" },
            );
            format!("\n{}\n", textwrap::indent(&table, "    "))
        }
    };
    blocks.iter().map(block).collect::<String>().trim_end().to_owned() + "\n"
}

fn sizes(table: &SizeTable) -> String {
    let width =
        table.cells.iter().map(|cell| cell.to_string().chars().count()).fold(2, usize::max) + 1;
    let numbered = table.cells.iter().enumerate().collect_vec();
    let rows = |row: &[(usize, &Cell)]| {
        let sizes = row.iter().map(|(size, _)| format!("{size:>width$}")).join("");
        let cells = row.iter().map(|(_, cell)| format!("{:>width$}", cell.to_string())).join("");
        format!("Size  {sizes}\n{:<6}{cells}\n\n", table.heading())
    };
    numbered.chunks(table.across((LINE_WIDTH - 15) / width)).map(rows).collect()
}

fn columns(grid: &BitGrid, heading: &str) -> String {
    let values = || grid.rows.iter().chain(&grid.totals).map(|row| row.value);
    let width = values().map(Nimber::width).fold(1, u32::max);
    let headed = width <= HEADED_COLUMNS;
    let cell = if headed { (1u64 << (width - 1)).to_string().len() + 1 } else { 1 };
    let digits = values().map(|value| value.to_string().len()).fold(5, usize::max);
    let line = |name: &str, value: &str, entry: &dyn Fn(u32) -> String| {
        let cells = (0..width)
            .rev()
            .format_with("", |column, write| write(&format_args!("{:>cell$}", entry(column))));
        format!("{name:<9} {value:>digits$}  {cells}")
    };
    let row = |row: &BitRow| {
        let bit = |column: u32| {
            if row.cancelled.bit(column) {
                "x".into()
            } else {
                u8::from(row.value.bit(column)).to_string()
            }
        };
        let note = row.note.as_ref().map_or(String::new(), |(note, _)| format!("  {note}"));
        line(&row.name, &row.value.to_string(), &bit) + &note
    };
    let headings = headed.then(|| line("", heading, &|column| (1u64 << column).to_string()));
    let rule = grid.totals.first().map(|total| "-".repeat(row(total).chars().count()));
    let lines = headings
        .into_iter()
        .chain(grid.rows.iter().map(row))
        .chain(rule)
        .chain(grid.totals.iter().map(row));
    lines.map(|line| line + "\n").collect()
}
