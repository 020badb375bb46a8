//! The words of the subject, and a way to explain them where they stand.

use crate::explain::Block;

pub(crate) struct Term {
    pub(crate) name: &'static str,
    /// How it may appear in a text, in lower case.
    forms: &'static [&'static str],
    pub(crate) meaning: &'static str,
}

#[rustfmt::skip]
pub(crate) const GLOSSARY: [Term; 14] = [
    Term { name: "Position", forms: &["position"],
        meaning: "Everything on the table, at the moment when it is someone's turn." },
    Term { name: "P-position", forms: &["p-position", "p-positions"],
        meaning: "The previous player can force a win. Every move leads to an N-position." },
    Term { name: "N-position", forms: &["n-position", "n-positions"],
        meaning: "The next player, who is to move, can force a win. \
            If there is any move, one leads to a P-position." },
    Term { name: "Impartial game", forms: &["impartial"],
        meaning: "Two players take turns, and both have the same moves. There is no chance, \
             nothing is hidden, and play always ends." },
    Term { name: "Option", forms: &["option", "options"],
        meaning: "A position that one move can leave." },
    Term { name: "Binary", forms: &["binary"],
        meaning: "A number as bundles of 1, 2, 4, 8, …, with a 1 for each bundle used and a 0 for each that is not." },
    Term { name: "Nim-sum, ⊕", forms: &["nim-sum", "nim-sums"],
        meaning: "Numbers added in binary without carrying, so that equal bundles cancel. Also called XOR." },
    Term { name: "Mex", forms: &["mex"],
        meaning: "The smallest of 0, 1, 2, … that is missing from a list." },
    Term { name: "Value, g", forms: &["value", "values", "nimber", "grundy value"],
        meaning: "The size of the Nim pile that a game plays like when the last move wins. It is the mex of its \
             options' values. Also called its nimber or Grundy value." },
    Term { name: "Sum of games", forms: &["sum of games", "sums of games"],
        meaning: "Games side by side. A move is made in just one of them." },
    Term { name: "Period", forms: &["period"],
        meaning: "The length of the shortest stretch of values that, from some size on, repeats for ever." },
    Term { name: "Misère", forms: &["misère"],
        meaning: "Play in which the last move loses. Values do not add up then." },
    Term { name: "Counterexample", forms: &["counterexample"],
        meaning: "One case in which a claim is false. One is enough to refute it." },
    Term { name: "Induction", forms: &["induction"],
        meaning: "Proving a claim for the smallest cases, and for each other case from those smaller than it." },
];

/// The paragraphs, with the first use of each term carrying its meaning.
pub(crate) fn glossed(mut blocks: Vec<Block>) -> Vec<Block> {
    for term in &GLOSSARY {
        let mut texts = blocks.iter_mut().filter_map(|block| match block {
            Block::Text(text) | Block::Item(text) => Some(text),
            _ => None,
        });
        texts.any(|text| text.explain(term.forms, term.meaning));
    }
    blocks
}
