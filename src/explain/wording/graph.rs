//! Why a node of the game graph has its label.

use itertools::Itertools;

use crate::analysis::{Graph, Labels};
use crate::figure::{Rich, Tag, rich, words};

impl Graph {
    /// Why a node has its label, given the labels before it.
    pub(crate) fn reason(&self, index: usize, labels: Labels) -> Rich {
        let node = &self.nodes[index];
        let link =
            |index: usize| Rich::link(format!("({})", self.nodes[index].name), Tag::Node(index));
        let letter = Rich::inked(node.outcome, node.outcome.ink());
        let options = || node.options.iter().map(|&option| (option, &self.nodes[option]));
        let options_shown =
            self.is_whole || (index == self.start() && self.skipped == 0 && !self.has_more);
        let worth = if node.position.parts().len() > 1 { "nim-sum" } else { "value" };
        let because = match (
            node.value.filter(|_| labels == Labels::Values),
            // In a cycle, a P that is labelled later may rest on this very node.
            options().find(|&(at, option)| at < index && option.outcome.is_p()),
        ) {
            (None, None) if node.outcome.is_drawn() && options_shown => {
                let held = options().find(|(_, option)| option.outcome.is_drawn());
                let held = held.map(|(option, _)| link(option)).unwrap_or_default();
                rich![
                    " has no move to a P, and its move to ",
                    held,
                    " never gets a label. So it is a draw, ",
                    letter
                ]
            }
            (None, Some((option, _))) => {
                rich![" has a move to ", link(option), ", which is P. So it is ", letter]
            }
            (None, None) if !options_shown => match node.value {
                Some(value) => rich![format!(" has {worth} {value}, so it is "), letter],
                None => rich![
                    " needs more of the graph than is shown. The solver finds that it is ",
                    letter
                ],
            },
            (None, None) if !node.options.is_empty() => {
                rich![" has moves only to N-positions, so it is ", letter]
            }
            (None, None) if node.position.is_misere() => {
                rich![" has no move. The last move lost, so it is ", letter]
            }
            (None, None) => rich![" has no move, so it is ", letter],
            (Some(value), _) => {
                let value = Rich::inked(value, node.outcome.ink());
                let values = options()
                    .filter_map(|(_, option)| option.value)
                    .sorted()
                    .dedup()
                    .map(Rich::strong);
                match options_shown {
                    false => rich![format!(" has {worth} "), value],
                    true if node.options.is_empty() => {
                        rich![" has no move, so its value is ", value]
                    }
                    true => rich![
                        " can move to positions worth ",
                        words::list(values, "and"),
                        ". The mex is ",
                        value
                    ],
                }
            }
        };
        let aside = if self.is_lettered {
            format!(", which is {},", words::ending(&node.spelt_out(), 30))
        } else {
            String::new()
        };
        rich![link(index), aside, because, "."]
    }
}
