//! Guessing an automaton from a table.
//!
//! The first digits of some numbers pick out a block of the table for each count of digits that may
//! follow. Two beginnings are taken for one state if their blocks agree as far as the table goes.

use std::ops::Range;

use itertools::{Itertools, iproduct};
use smallvec::SmallVec;

use super::table::{Point, Table};
use crate::automata::{Alphabet, Automaton, Numeration, Prefix};
use crate::game::{Budget, Solved};
use crate::prove::{Scale, VALUE, position_tracks};

const MOST_STATES: usize = 2_500;
const NOWHERE: usize = usize::MAX;

/// The numbers on each track that have some beginning, and so many digits after it.
type Block = SmallVec<[Range<u64>; 4]>;

struct Beginning {
    /// For each track, its digits so far, and the last of them.
    tracks: Vec<(Prefix, u8)>,
    /// With no more digits, with one more, and so on, while they start in the table.
    blocks: Vec<Block>,
}

/// States and arrows, which say nothing yet of what is accepted.
pub(super) struct Skeleton {
    alphabet: Alphabet,
    /// For each state, the next for each letter.
    arrows: Vec<Vec<usize>>,
    /// The label of the numbers that first reached each state. In a graph it is 0 for a right value.
    pub(super) labels: Vec<u32>,
}

struct Learner<'a> {
    table: &'a Table,
    numeration: Numeration,
    /// How the last track holds a value, if it is a position beside its value that is read.
    graph: Option<Scale>,
    depth: usize,
    budget: &'a Budget,
}

fn held(label: u32, scale: Scale) -> Option<u64> {
    match scale {
        _ if label == Table::NONE => None,
        Scale::Plain => Some(label.into()),
        Scale::Exponent => 1u64.checked_shl(label),
    }
}

impl Learner<'_> {
    fn beginning(&self, tracks: Vec<(Prefix, u8)>) -> Beginning {
        let mut spans =
            tracks.iter().map(|&(prefix, last)| self.numeration.spans(prefix, last)).collect_vec();
        let blocks =
            std::iter::from_fn(|| spans.iter_mut().map(Iterator::next).collect::<Option<Block>>());
        let is_inside = |block: &Block| {
            block[..self.table.size].iter().all(|span| span.start < self.table.side)
                && block.iter().all(|span| span.end < 1 << 40)
        };
        Beginning { blocks: blocks.take(self.depth).take_while(is_inside).collect(), tracks }
    }

    fn corner(&self, block: &Block) -> Point {
        std::array::from_fn(|place| {
            block[..self.table.size].get(place).map_or(0, |span| span.start)
        })
    }

    fn blocks_agree(&self, ours: &Block, theirs: &Block) -> bool {
        let Table { size, side, .. } = *self.table;
        let (our, their) = (self.corner(ours), self.corner(theirs));
        // Only the part that is in the table for both can be compared.
        let length =
            |place: usize| (ours[place].end - our[place]).min(side - our[place].max(their[place]));
        let lengths = [0, 1, 2].map(|place| if place < size { length(place) } else { 1 });
        let row = |start: Point, b: u64, c: u64| {
            self.table.row(start[0]..start[0] + lengths[0], start[1] + b, start[2] + c)
        };
        iproduct!(0..lengths[2], 0..lengths[1]).all(|(c, b)| {
            let (our_row, their_row) = (row(our, b, c), row(their, b, c));
            let Some(scale) = self.graph else {
                self.budget.charge(15 + lengths[0] / 4);
                return our_row == their_row;
            };
            self.budget.charge(15 + 2 * lengths[0]);
            let within = |label, span: &Range<u64>| {
                held(label, scale).filter(|it| span.contains(it)).map(|it| it - span.start)
            };
            our_row
                .iter()
                .zip(their_row)
                .all(|(&a, &b)| within(a, &ours[size]) == within(b, &theirs[size]))
        })
    }

    fn agree(&self, ours: &Beginning, theirs: &Beginning) -> bool {
        let is_full = |track: &(Prefix, u8)| self.numeration.is_full(track.1);
        ours.tracks.iter().map(is_full).eq(theirs.tracks.iter().map(is_full))
            && ours.blocks.iter().zip(&theirs.blocks).all(|(a, b)| self.blocks_agree(a, b))
    }

    fn label(&self, beginning: &Beginning) -> u32 {
        let (block, size) = (&beginning.blocks[0], self.table.size);
        let label = self.table.get(self.corner(block)).unwrap_or(Table::NONE);
        self.graph.map_or(label, |scale| (held(label, scale) != Some(block[size].start)).into())
    }
}

/// `None` if new states were still turning up at the edge of the table.
pub(super) fn learn(
    table: &Table,
    numeration: Numeration,
    graph: Option<Scale>,
    budget: &Budget,
) -> Solved<Option<Skeleton>> {
    let tracks = position_tracks(table.size).into_iter().chain(graph.map(|_| VALUE)).collect_vec();
    let alphabet = Alphabet::new(numeration, tracks.iter().copied())?;
    let depth =
        numeration.length(u128::from(table.side) << if graph.is_some() { 3 } else { 0 }) + 1;
    let learner = Learner { table, numeration, graph, depth, budget };

    let (mut states, mut arrows) =
        (vec![learner.beginning(vec![Default::default(); tracks.len()])], Vec::new());
    while arrows.len() < states.len() {
        let mut row = Vec::new();
        for letter in 0..alphabet.size() {
            let before = states[arrows.len()].tracks.iter().zip(alphabet.digits(letter));
            let read = |(&(prefix, last), digit): (&(Prefix, u8), u8)| {
                (digit == 0 || !numeration.is_full(last))
                    .then(|| (numeration.read(prefix, digit.into()), digit))
            };
            let Some(next) =
                before.map(read).collect::<Option<_>>().map(|tracks| learner.beginning(tracks))
            else {
                row.push(NOWHERE);
                continue;
            };
            budget.spend(600 + 5 * states.len() as u64)?;
            if next.blocks.len() < 2 || states.len() > MOST_STATES {
                return Ok(None);
            }
            row.push(
                states.iter().position(|state| learner.agree(state, &next)).unwrap_or(states.len()),
            );
            states.extend((row[letter] == states.len()).then_some(next));
        }
        arrows.push(row);
    }
    Ok(Some(Skeleton {
        alphabet,
        arrows,
        labels: states.iter().map(|it| learner.label(it)).collect(),
    }))
}

impl Skeleton {
    /// The numbers with one label.
    pub(super) fn accepting(&self, label: u32, budget: &Budget) -> Solved<Automaton> {
        let step = |&state: &usize, letter: usize| {
            Some(self.arrows[state][letter]).filter(|&it| it != NOWHERE)
        };
        Automaton::reading(
            self.alphabet.clone(),
            0,
            step,
            |&state| self.labels[state] == label,
            budget,
        )
    }
}
