//! One paragraph of an explanation, a lesson or a worked answer.

use crate::draw::SizeTable;
use crate::figure::Rich;
use crate::game::Nimber;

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
