//! The words under the counters.

use crate::draw::Grouping;
use crate::figure::{Ink, Rich, Tag, rich, words};
use crate::game::{Nimber, Position};

pub(crate) const PILE_HINT: &str = "Choose a piece to make a move there.";

/// What the counters show, in a sentence or two.
pub(crate) fn counters_caption(position: &Position, values: &[Nimber], grouping: Grouping) -> Rich {
    let powers = |value: Nimber, tag: &dyn Fn(u32) -> Tag| {
        let bundles =
            value.ones().map(|column| Rich::from(words::power_of_two(column)).tagged(tag(column)));
        Rich::join(words::abridged(bundles, 6, "smaller bundle"), " + ")
    };
    let sum: Nimber = values.iter().copied().sum();
    match grouping {
        Grouping::Piles if position.is_over() => "No move can be made.".into(),
        Grouping::Piles => PILE_HINT.into(),
        Grouping::Bundles => {
            let split = values
                .iter()
                .enumerate()
                .filter(|(_, value)| value.0.count_ones() > 1 && value.0 < 1000);
            let sums = split.take(3).map(|(part, &value)| {
                rich![
                    Rich::link(value, Tag::Part(part)),
                    " = ",
                    powers(value, &|column| Tag::Bit { part, column })
                ]
            });
            let what = if position.is_nim() {
                "Each pile splits"
            } else {
                "Each value, not each size, splits"
            };
            let sums = Rich::join(sums, ",  ");
            let colon = if sums.phrases().is_empty() { "" } else { ": " };
            rich![what, " into different powers of two", colon, sums, "."]
        }
        Grouping::Pairs => {
            let paired = (0..u64::BITS)
                .rev()
                .filter(|&column| values.iter().filter(|value| value.bit(column)).count() > 1);
            let names: Vec<Rich> = paired
                .map(|column| {
                    Rich::inked(format!("{}s", words::power_of_two(column)), Ink::P)
                        .tagged(Tag::Column(column))
                })
                .collect();
            let cancel = match names.len() {
                0 => "No two bundles are equal, so ".into(),
                1..=4 => {
                    rich!["Equal bundles pair off among the ", words::list(names, "and"), ", and "]
                }
                _ => "Equal bundles cancel in pairs, and ".into(),
            };
            let total = Rich::inked(sum, sum.outcome().ink()).tagged(Tag::Sum);
            match sum.0.count_ones() {
                0 => rich![cancel, "nothing is left. The nim-sum is ", total, "."],
                2..=5 => rich![
                    cancel,
                    powers(sum, &Tag::Column),
                    " = ",
                    total,
                    " is left. That is the nim-sum."
                ],
                _ => rich![cancel, total, " is left. That is the nim-sum."],
            }
        }
    }
}
