//! The game graph: positions, with an arrow for each move.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::figure::{Ink, Rich, Tag, rich, words};
use crate::game::{Move, Nimber, Outcome, Position, Rules, State, mex};
use crate::solve::{Budget, Solved, Solver};

/// Beyond these no graph is readable, however much room it has.
const MAX_NODES: usize = 48;
const MAX_ARROWS: usize = 130;
/// The longest label that spells out a whole position.
const MAX_LABEL: usize = 14;

/// What the nodes are labelled with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Labels {
    #[default]
    Outcomes,
    Values,
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) position: Position,
    pub(crate) name: String,
    pub(crate) value: Nimber,
    /// The nodes that it has arrows to. They all come before it.
    pub(crate) options: Vec<usize>,
    /// A move that reaches it from the start, if one does.
    pub(crate) first_move: Option<Move>,
}

/// Nodes in an order in which they can be labelled: the end first, the start last.
#[derive(Clone, Debug)]
pub(crate) struct Graph {
    pub(crate) nodes: Vec<Node>,
    /// Whether this is the whole graph, and not only the start with some of its options.
    pub(crate) is_whole: bool,
    /// In a neighbourhood, how many options come before those shown, and whether any come after.
    pub(crate) skipped: usize,
    pub(crate) has_more: bool,
}

/// Tells positions apart up to the order of their parts, ignoring empty piles.
struct Merger {
    kinds: Vec<Rules>,
    /// How many parts of each kind the start has.
    counts: Vec<usize>,
}

/// The states of each kind of part, in order.
type Key = Vec<Vec<State>>;

impl Merger {
    fn new(start: &Position) -> Self {
        let rules = || start.parts().iter().map(|part| &part.rules);
        let kinds = rules().unique().cloned().collect_vec();
        let counts = rules().counts();
        Self { counts: kinds.iter().map(|kind| counts[kind]).collect(), kinds }
    }

    fn key(&self, position: &Position, budget: &Budget) -> Solved<Key> {
        budget.spend((position.parts().len() * (self.kinds.len() + 100)) as u64)?;
        let of_kind = |kind: &Rules| {
            let parts = position
                .parts()
                .iter()
                .filter(|part| part.rules == *kind && part.size() != Some(0));
            parts.map(|part| part.state.clone()).sorted().collect()
        };
        Ok(self.kinds.iter().map(of_kind).collect())
    }

    /// "1,2": in order of size, with the empty piles that the start would have left.
    fn name(&self, key: &Key) -> String {
        let group = |((states, rules), &count): ((&Vec<State>, &Rules), &usize)| {
            let empty = std::iter::repeat_n("0".to_owned(), count.saturating_sub(states.len()));
            empty.chain(states.iter().map(|state| rules.write_state(state))).join(",")
        };
        key.iter().zip(&self.kinds).zip(&self.counts).map(group).join(" | ")
    }
}

/// "3,5,7", with the parts as they stand.
fn name_in_order(position: &Position) -> String {
    let groups = position.parts().chunk_by(|a, b| a.rules == b.rules && a.rules.is_pile());
    groups.map(|parts| parts.iter().map(|part| part.write_state()).join(",")).join(" | ")
}

impl Graph {
    pub(crate) fn start(&self) -> usize {
        self.nodes.len() - 1
    }

    /// Every position within reach, or `None` if there are too many to read.
    pub(crate) fn whole(start: &Position, budget: &Budget) -> Solved<Option<Self>> {
        let merger = Merger::new(start);
        let mut index = FxHashMap::default();
        let mut nodes: Vec<Node> = Vec::new();
        let mut find = |nodes: &mut Vec<Node>, position: Position, first_move: Option<Move>| {
            Ok(*index.entry(merger.key(&position, budget)?).or_insert_with_key(|key| {
                let name =
                    if position.parts().is_empty() { "none".into() } else { merger.name(key) };
                nodes.push(Node {
                    position,
                    name,
                    value: Nimber::ZERO,
                    options: Vec::new(),
                    first_move,
                });
                nodes.len() - 1
            }))
        };
        find(&mut nodes, start.clone(), None)?;
        let (mut next, mut arrows) = (0, 0);
        while let Some(from) = nodes.get(next).map(|node| node.position.clone()) {
            for mv in from.moves() {
                let option = find(&mut nodes, from.after(&mv), (next == 0).then_some(mv))?;
                if !nodes[next].options.contains(&option) {
                    nodes[next].options.push(option);
                    arrows += 1;
                }
                if nodes.len() > MAX_NODES
                    || arrows > MAX_ARROWS
                    || nodes[option].name.len() > MAX_LABEL
                {
                    return Ok(None);
                }
            }
            next += 1;
        }
        let fits = nodes[0].name.len() <= MAX_LABEL;
        Ok(fits.then(|| Self {
            nodes: labelled_from_the_end(nodes),
            is_whole: true,
            skipped: 0,
            has_more: false,
        }))
    }

    /// The start and up to `most` of its options, from the one numbered `skipped` on. Winning moves
    /// come first, so that the first page always shows why the start is N.
    pub(crate) fn neighbourhood(
        start: &Position,
        skipped: usize,
        most: usize,
        solver: &mut Solver,
        budget: &Budget,
    ) -> Solved<Self> {
        let solution = solver.solve(start, budget)?;
        let merger = Merger::new(start);
        let spelt_out = name_in_order(start).len() <= MAX_LABEL;
        let mut seen = Vec::new();
        let mut nodes = Vec::new();
        for mv in solution.winning_moves.iter().cloned().chain(start.moves()) {
            let position = start.after(&mv);
            let key = merger.key(&position, budget)?;
            if seen.contains(&key) {
                continue;
            }
            seen.push(key);
            if seen.len() > skipped + most {
                break;
            } else if seen.len() > skipped {
                let rules = &start.parts()[mv.part].rules;
                let value = solution.sum
                    ^ solution.values[mv.part]
                    ^ solver.value_left(rules, &mv.leaves, budget)?;
                let name = match spelt_out {
                    true => name_in_order(&position),
                    false => format!(
                        "#{} → {}",
                        mv.part + 1,
                        words::ending(&rules.write_leaves(&mv.leaves), 5)
                    ),
                };
                nodes.push(Node {
                    position,
                    name,
                    value,
                    options: Vec::new(),
                    first_move: Some(mv),
                });
            }
        }
        // Side by side, the options read best in the order of their moves.
        nodes.sort_by_key(|node| {
            node.first_move.clone().map(|mv| (mv.part, std::cmp::Reverse(mv.leaves)))
        });
        let name = if spelt_out { name_in_order(start) } else { "here".into() };
        let options = (0..nodes.len()).collect();
        nodes.push(Node {
            position: start.clone(),
            name,
            value: solution.sum,
            options,
            first_move: None,
        });
        Ok(Self { nodes, is_whole: false, skipped, has_more: seen.len() > skipped + most })
    }

    /// The node that stands for `position`, if any does.
    pub(crate) fn find(&self, position: &Position) -> Option<usize> {
        let same_parts = |node: &Node| {
            let [a, b] = [&node.position, position]
                .map(|p| p.parts().iter().filter(|part| part.size() != Some(0)).counts());
            a == b
        };
        self.nodes.iter().position(same_parts)
    }

    /// Why a node has its label, given the labels before it.
    pub(crate) fn reason(&self, index: usize, labels: Labels) -> Rich {
        let node = &self.nodes[index];
        let link =
            |index: usize| Rich::link(format!("({})", self.nodes[index].name), Tag::Node(index));
        let outcome = node.value.outcome();
        let letter = Rich::inked(outcome, outcome.ink());
        let value = Rich::inked(node.value, outcome.ink());
        let options_shown =
            self.is_whole || (index == self.start() && self.skipped == 0 && !self.has_more);
        let to_p =
            node.options.iter().find(|&&option| self.nodes[option].value.outcome() == Outcome::P);
        let because = match (labels, to_p) {
            (Labels::Outcomes, Some(&option)) => {
                rich![" has a move to ", link(option), ", which is P. So it is ", letter]
            }
            (Labels::Outcomes, None) if !options_shown => {
                rich![format!(" has nim-sum {}, so it is ", node.value), letter]
            }
            (Labels::Outcomes, None) if node.options.is_empty() => {
                rich![" has no move, so it is ", letter]
            }
            (Labels::Outcomes, None) => rich![" has moves only to N-positions, so it is ", letter],
            (Labels::Values, _) if !options_shown => {
                rich![" is worth the nim-sum of its values, ", value]
            }
            (Labels::Values, _) if node.options.is_empty() => {
                rich![" has no move, so its value is ", value]
            }
            (Labels::Values, _) => {
                let values =
                    node.options.iter().map(|&option| self.nodes[option].value).sorted().dedup();
                rich![
                    " can move to positions worth ",
                    words::list(values.map(|value| Rich::inked(value, Ink::Text)), "and"),
                    ". The mex is ",
                    value
                ]
            }
        };
        rich![link(index), because, "."]
    }

    /// For each node, the number of moves in the longest play from it.
    pub(crate) fn depths(&self) -> Vec<usize> {
        depths(&self.nodes)
    }
}

fn depths(nodes: &[Node]) -> Vec<usize> {
    let mut depths = vec![0; nodes.len()];
    // No play is longer than there are nodes, so this many rounds settle every depth.
    for _ in nodes {
        for (index, node) in nodes.iter().enumerate() {
            depths[index] =
                node.options.iter().map(|&option| depths[option] + 1).max().unwrap_or(0);
        }
    }
    depths
}

/// Orders the nodes from the end of play backwards, and gives each the mex of its options.
fn labelled_from_the_end(nodes: Vec<Node>) -> Vec<Node> {
    let depths = depths(&nodes);
    let order =
        (0..nodes.len()).sorted_by_key(|&old| (depths[old], &nodes[old].name)).collect_vec();
    let mut renumbered = vec![0; nodes.len()];
    let mut labelled: Vec<Node> = Vec::new();
    for &old in &order {
        let options = nodes[old].options.iter().map(|&option| renumbered[option]).collect_vec();
        let value = mex(&options.iter().map(|&option| labelled[option].value).collect_vec());
        renumbered[old] = labelled.len();
        labelled.push(Node { value, options, ..nodes[old].clone() });
    }
    labelled
}
