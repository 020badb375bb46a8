//! A worked solution. Every number in it comes from the solver.

use itertools::Itertools;

use super::{Entries, Entry, Form};
use crate::draw::{BitGrid, BitRow, Diagram};
use crate::explain::{Block, equation};
use crate::figure::{Ink, Rich, rich};
use crate::game::Nimber;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct WorkedSolution {
    /// An answer that is right.
    pub(crate) entries: Entries,
    /// The answer in a line.
    pub(crate) result: String,
    /// What the last hint adds to that line, so that the form can be filled in from it.
    pub(crate) details: Vec<String>,
    /// How to get it.
    pub(crate) blocks: Vec<Block>,
    pub(crate) diagram: Option<Diagram>,
}

impl WorkedSolution {
    /// For a form of one field, which is typed.
    pub(crate) fn typed(answer: impl ToString, blocks: Vec<Block>) -> Self {
        let result = answer.to_string();
        Self {
            entries: Entries::from_iter([Entry::text(&result)]),
            result,
            blocks,
            ..Self::default()
        }
    }

    pub(super) fn pictured(self, diagram: Diagram) -> Self {
        Self { diagram: Some(diagram), ..self }
    }

    /// For a form of boxes, each of which knows its answer.
    pub(super) fn filling_in(form: &Form) -> Self {
        let entries: Entries = form.boxes().map(|number| form.right_entry(number)).collect();
        let result = entries.iter().flatten().join(", ");
        Self { diagram: form.picture(&entries), entries, result, ..Self::default() }
    }

    /// A nim-sum by bundles, after the sentence `lead`. `total` heads the last row of its picture.
    pub(super) fn adding(numbers: &[u64], lead: &str, total: &str) -> Self {
        let values = numbers.iter().copied().map(Nimber).collect_vec();
        let sum: Nimber = values.iter().copied().sum();

        let mut blocks = vec![text(lead)];
        for &number in numbers {
            blocks.push(Block::Item(format!("{number} = {}", bundles(number)).into()));
        }
        blocks.push(text(format!("Equal bundles cancel in pairs, leaving {}.", bundles(sum.0))));
        blocks.push(Block::Formula(equation(&values, sum)));
        Self::typed(sum, blocks).pictured(Diagram::Bits(columns(numbers, total)))
    }

    pub(crate) fn last_hint(&self) -> Rich {
        let sentences = [&self.result].into_iter().chain(&self.details).join(" ");
        rich![Rich::strong("The answer: "), sentences]
    }

    /// The answer in a line, unless the picture is the answer, and then how to get it.
    pub(crate) fn in_words(&self) -> Vec<Block> {
        if let Some(Diagram::Sheet(_)) = self.diagram {
            return self.blocks.clone();
        }
        let answer = rich![Rich::strong("Answer: "), Rich::inked(&self.result, Ink::Accent)];
        [vec![text(answer)], self.blocks.clone()].concat()
    }
}

pub(super) fn text(text: impl Into<Rich>) -> Block {
    Block::Text(text.into())
}

/// "8 + 4 + 1".
pub(super) fn bundles(number: u64) -> String {
    if number == 0 {
        return "0".into();
    }
    Nimber(number).ones().map(|column| 1u64 << column).join(" + ")
}

/// Numbers in binary, over their nim-sum if there are several.
pub(super) fn columns(numbers: &[u64], total: &str) -> BitGrid {
    let rows = numbers.iter().map(|&number| BitRow::new("", Nimber(number))).collect();
    let mut totals = Vec::new();
    if numbers.len() > 1 {
        totals.push(BitRow::new(total, numbers.iter().copied().map(Nimber).sum()));
    }
    BitGrid { rows, totals, as_bundles: false }
}
