//! Paragraphs, lists and tables as figures.

use kurbo::Point;

use crate::explain::Block;
use crate::figure::{Figure, Ink, Type, lines};

/// The size of type that a table of sizes is drawn for.
const TABLE_TYPE: f64 = 15.0;

fn shifted(figure: Figure, by: Point, room: f64) -> Figure {
    let mut whole = Figure::new(room, figure.size.height + by.y);
    whole.inset(figure, by);
    whole
}

/// A figure for each line, so that a page can end between any two. Paragraphs are `gap` apart.
pub(super) fn passage(blocks: &[Block], style: Type, room: f64, gap: f64) -> Vec<Figure> {
    let mut all = Vec::new();
    for (index, block) in blocks.iter().enumerate() {
        let is_in_list =
            index > 0 && matches!(blocks[index - 1..=index], [Block::Item(_), Block::Item(_)]);
        let above = if all.is_empty() {
            0.0
        } else if is_in_list {
            gap * 0.3
        } else {
            gap
        };
        let indent = if matches!(block, Block::Formula(_) | Block::Item(_)) {
            1.15 * style.size
        } else {
            0.0
        };
        let mut lines = match block {
            Block::Text(text) | Block::Formula(text) | Block::Item(text) => {
                lines(text, style, room - indent)
            }
            Block::Table(table) => {
                let scale = style.size / TABLE_TYPE;
                vec![table.in_width(room / scale).scaled(scale)]
            }
            // The picture beside the words has the columns.
            Block::Columns { .. } => continue,
        };
        if let (Block::Item(_), Some(first)) = (block, lines.first_mut()) {
            first.disc(
                Point::new(-0.7 * style.size, 0.74 * style.size),
                0.14 * style.size,
                Ink::Quiet,
            );
        }
        let place = |(row, line)| {
            shifted(line, Point::new(indent, if row == 0 { above } else { 0.0 }), room)
        };
        all.extend(lines.into_iter().enumerate().map(place));
    }
    all
}
