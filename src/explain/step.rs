//! What a front end shows of one claim.

use crate::analysis::Why;
use crate::draw::SizeTable;
use crate::figure::{Rich, Tag};
use crate::game::Nimber;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Step {
    pub(crate) blocks: Vec<Block>,

    /// What to light up in every view.
    pub(crate) marks: Vec<Tag>,
    pub(crate) whys: Vec<Why>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Block {
    Text(Rich),
    /// A line of working, set apart.
    Formula(Rich),
    /// One of a list of like cases.
    Item(Rich),
    Table(SizeTable),
    /// Values in binary columns, for front ends that have no XOR grid beside the text.
    Columns {
        values: Vec<Nimber>,
        with_sum: bool,
    },
}

impl Step {
    pub(super) fn text(mut self, text: impl Into<Rich>) -> Self {
        self.blocks.push(Block::Text(text.into()));
        self
    }

    pub(super) fn formula(mut self, formula: impl Into<Rich>) -> Self {
        self.blocks.push(Block::Formula(formula.into()));
        self
    }

    pub(super) fn items(mut self, items: impl IntoIterator<Item = Rich>) -> Self {
        self.blocks.extend(items.into_iter().map(Block::Item));
        self
    }

    pub(super) fn table(mut self, table: SizeTable) -> Self {
        self.blocks.push(Block::Table(table));
        self
    }

    pub(super) fn columns(mut self, values: &[Nimber], with_sum: bool) -> Self {
        self.blocks.push(Block::Columns { values: values.to_vec(), with_sum });
        self
    }

    pub(super) fn marking(mut self, marks: impl IntoIterator<Item = Tag>) -> Self {
        self.marks.extend(marks);
        self
    }

    pub(super) fn whys(mut self, whys: impl IntoIterator<Item = Why>) -> Self {
        self.whys.extend(whys);
        self
    }
}
