//! The game graph: positions, with an arrow for each move.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::figure::words;
use crate::game::{
    Ending, Kind, Move, Nimber, Outcome, Position, Rules, State, depths, label_backwards, mex,
};
use crate::solve::{Budget, Solved, Solver};

/// Beyond these no graph is readable, however much room it has.
pub(crate) const MAX_NODES: usize = 48;
pub(crate) const MAX_ARROWS: usize = 240;
/// The longest label that spells out a whole position.
const MAX_LABEL: usize = 14;

/// What the nodes are labelled with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Labels {
    #[default]
    Outcomes,
    Values,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Node {
    pub(crate) position: Position,
    pub(crate) name: String,
    pub(crate) outcome: Outcome,
    /// `None` when the last move loses, in a graph with a cycle, or when only a theorem could settle it.
    pub(crate) value: Option<Nimber>,
    /// The nodes that it has arrows to. Without a cycle, they all come before it.
    pub(crate) options: Vec<usize>,
    /// A move that reaches it from the start, if one does.
    pub(crate) first_move: Option<Move>,
}

/// Nodes in an order in which they can be labelled: the end first, and any draws last.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Graph {
    pub(crate) nodes: Vec<Node>,
    /// The last node, unless there is a cycle.
    start: usize,
    /// Whether this is the whole graph, and not only the start with some of its options.
    pub(crate) is_whole: bool,
    /// Whether the nodes go by letters, their positions being too long to spell out.
    pub(crate) is_lettered: bool,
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
type SortedStates = Vec<Vec<State>>;

impl Merger {
    fn new(start: &Position) -> Self {
        let rules = || start.parts().iter().map(|part| &part.rules);
        let kinds = rules().unique().cloned().collect_vec();
        let counts = rules().counts();
        Self { counts: kinds.iter().map(|kind| counts[kind]).collect(), kinds }
    }

    fn key(&self, position: &Position, budget: &Budget) -> Solved<SortedStates> {
        budget.spend(
            position
                .parts()
                .iter()
                .map(|part| self.kinds.len() as u64 + 3 * Budget::for_move(&part.state))
                .sum(),
        )?;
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
    fn name(&self, key: &SortedStates) -> String {
        let group = |((states, rules), &count): ((&Vec<State>, &Rules), &usize)| {
            let empty = std::iter::repeat_n("0".to_owned(), count.saturating_sub(states.len()));
            let between = if rules.kind() == Kind::Board { " | " } else { "," };
            empty.chain(states.iter().map(|state| rules.label_state(state))).join(between)
        };
        or_empty(key.iter().zip(&self.kinds).zip(&self.counts).map(group).join(" | "))
    }
}

/// "3,5,7", with the parts as they stand.
fn name_in_order(position: &Position) -> String {
    or_empty(
        position
            .brackets()
            .map(|parts| parts.iter().map(|part| part.rules.label_state(&part.state)).join(","))
            .join(" | "),
    )
}

fn or_empty(name: String) -> String {
    if name.is_empty() { "empty".into() } else { name }
}

/// A name for a position too long to spell out: the move that leads to it.
fn name_of_move(start: &Position, mv: &Move) -> String {
    let part = &start.parts()[mv.part];
    let number = if start.parts().len() > 1 { format!("#{} ", mv.part + 1) } else { String::new() };
    match part.size() {
        Some(_) => format!("{number}→ {}", words::ending(&part.rules.label_leaves(&mv.leaves), 7)),
        None => number + &words::ending(&start.describe(mv).brief, 22),
    }
}

impl Node {
    /// Its position in full, for a node that goes by a letter.
    pub(crate) fn spelt_out(&self) -> String {
        name_in_order(&self.position)
    }
}

impl Graph {
    pub(crate) fn start(&self) -> usize {
        self.start
    }

    /// Every position within reach, or `None` if there are too many to read.
    pub(crate) fn whole(start: &Position, budget: &Budget) -> Solved<Option<Self>> {
        let merger = Merger::new(start);
        let mut index = FxHashMap::default();
        let mut nodes: Vec<Node> = Vec::new();
        let mut find = |nodes: &mut Vec<Node>, position: Position, first_move: Option<Move>| {
            Ok(*index.entry(merger.key(&position, budget)?).or_insert_with_key(|key| {
                let name = merger.name(key);
                nodes.push(Node {
                    position,
                    name,
                    outcome: Outcome::P,
                    value: None,
                    options: Vec::new(),
                    first_move,
                });
                nodes.len() - 1
            }))
        };
        find(&mut nodes, start.clone(), None)?;
        let (mut next, mut arrows) = (0, 0);
        while let Some(from) = nodes.get(next).map(|node| node.position.clone()) {
            for mv in from.moves(budget) {
                let mv = mv?;
                let option = find(&mut nodes, from.after(&mv), (next == 0).then_some(mv))?;
                if !nodes[next].options.contains(&option) {
                    nodes[next].options.push(option);
                    arrows += 1;
                }
                if nodes.len() > MAX_NODES || arrows > MAX_ARROWS {
                    return Ok(None);
                }
            }
            next += 1;
        }
        let (mut nodes, start) = labelled_from_the_end(nodes, start.ending());
        let is_lettered = nodes.iter().any(|node| node.name.len() > MAX_LABEL);
        if is_lettered {
            let letters = ('A'..='Z').chain('a'..='z');
            for (node, letter) in nodes.iter_mut().rev().zip(letters) {
                node.name = letter.into();
            }
        }
        Ok(Some(Self { nodes, start, is_whole: true, is_lettered, skipped: 0, has_more: false }))
    }

    /// The start and up to `most` of its options, from the one numbered `skipped` on. With
    /// `winners_first` the first page always shows why the start is N.
    pub(crate) fn neighbourhood(
        start: &Position,
        skipped: usize,
        most: usize,
        winners_first: bool,
        solver: &mut Solver,
    ) -> Solved<Self> {
        let solution = solver.solve(start)?;
        let merger = Merger::new(start);
        let spelt_out = name_in_order(start).len() <= MAX_LABEL;
        let mut seen = Vec::new();
        let mut nodes = Vec::new();
        let winners = solution.good_moves().iter().filter(|_| winners_first).cloned().map(Ok);
        for mv in winners.chain(start.moves(&solver.budget())) {
            let mv = mv?;
            let position = start.after(&mv);
            let key = merger.key(&position, &solver.budget())?;
            if seen.contains(&key) {
                continue;
            }
            seen.push(key);
            if seen.len() > skipped + most {
                break;
            } else if seen.len() > skipped {
                let verdict = solver.judge(&position)?;
                let name = match spelt_out {
                    true => name_in_order(&position),
                    false => name_of_move(start, &mv),
                };
                nodes.push(Node {
                    position,
                    name,
                    outcome: verdict.outcome(),
                    value: verdict.value(),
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
            outcome: solution.outcome(),
            value: solution.verdict.value(),
            options,
            first_move: None,
        });
        Ok(Self {
            start: nodes.len() - 1,
            nodes,
            is_whole: false,
            is_lettered: false,
            skipped,
            has_more: seen.len() > skipped + most,
        })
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

    /// Whether every node has a value to be labelled with.
    pub(crate) fn has_values(&self) -> bool {
        self.nodes.iter().all(|node| node.value.is_some())
    }

    /// For each node, the number of moves in the longest play from it, unless there is a cycle.
    pub(crate) fn depths(&self) -> Option<Vec<usize>> {
        depths(&options_of(&self.nodes)).into_iter().collect()
    }

    pub(crate) fn has_cycles(&self) -> bool {
        self.depths().is_none()
    }
}

/// Orders the nodes from the end of play backwards, with the draws last, and labels them. Returns
/// the new number of the first node too.
fn labelled_from_the_end(nodes: Vec<Node>, ending: Ending) -> (Vec<Node>, usize) {
    let options = options_of(&nodes);
    let depths: Option<Vec<usize>> = depths(&options).into_iter().collect();
    let labels = label_backwards(&options, |_| None, ending);
    let stage = |old: usize| depths.as_ref().map_or(labels[old].moves, |depths| depths[old]);
    let order = (0..nodes.len()).sorted_by_key(|&old| (stage(old), &nodes[old].name)).collect_vec();
    let mut renumbered = vec![0; nodes.len()];
    order.iter().enumerate().for_each(|(new, &old)| renumbered[old] = new);
    let mut labelled: Vec<Node> = Vec::new();
    for &old in &order {
        let options = nodes[old].options.iter().map(|&option| renumbered[option]).collect_vec();
        let values = || options.iter().filter_map(|&option| labelled[option].value).collect_vec();
        let value = (ending == Ending::Normal && depths.is_some()).then(|| mex(&values()));
        labelled.push(Node { outcome: labels[old].outcome, value, options, ..nodes[old].clone() });
    }
    (labelled, renumbered[0])
}

fn options_of(nodes: &[Node]) -> Vec<Vec<usize>> {
    nodes.iter().map(|node| node.options.clone()).collect()
}
