//! Setting out the boxes of each method, with the solver's answers behind them.

use std::sync::Arc;

use itertools::Itertools;

use super::{Blank, BlankReason, StagePicture, Work, WorkKind, WorkStage, Workings};
use crate::analysis::{Graph, Labels};
use crate::draw::{ColumnEntry, ColumnPlan, ColumnRow, hue_of};
use crate::figure::words;
use crate::game::{Ending, Nimber, Part, Position, Rules};
use crate::solve::{Budget, Solved, Solver, Stop};
use crate::teach::Seat;
use crate::teach::exercise::Choices;

/// The limits of what can be filled in by hand.
const MOST_SIZES: u64 = 40;
const MOST_ROWS: usize = 6;
const LARGEST: u64 = 255;
const LARGEST_DECIMAL: u64 = 99_999;
const MOST_COUNTED: u64 = 16;
/// The work of seeing whether a graph is small enough to label.
const GLANCE: u64 = 1_000_000;

fn sizes(position: &Position) -> Vec<u64> {
    position.parts().iter().filter_map(Part::size).collect()
}

fn width(numbers: &[u64], base: u64) -> u32 {
    numbers.iter().map(|number| number.max(&1).ilog(base) + 1).max().unwrap_or(1)
}

pub(in crate::teach) fn drawable(position: &Position) -> Option<Graph> {
    Graph::whole(position, &Budget::new(GLANCE)).ok().flatten()
}

impl Work {
    /// The work, or what the position lacks for it.
    pub(crate) fn new(method: WorkKind, position: &Position, given: usize) -> Result<Self, String> {
        let parts = position.parts();
        let piles = |count: usize, largest: &dyn Fn(&Part) -> u64| {
            (1..=count).contains(&parts.len())
                && parts.iter().all(|part| part.size().is_some_and(|size| size <= largest(part)))
        };
        let (suits, needs) = match method {
            WorkKind::Outcomes | WorkKind::Values => {
                (piles(1, &|_| MOST_SIZES), format!("one pile, of at most {MOST_SIZES}"))
            }
            WorkKind::Graph | WorkKind::GraphValues => (
                drawable(position).is_some_and(|graph| !graph.has_cycles()),
                "a game that is sure to end, with a graph small enough to draw".into(),
            ),
            WorkKind::Counting => {
                (piles(1, &|_| MOST_COUNTED), format!("one pile, of at most {MOST_COUNTED}"))
            }
            WorkKind::Digits => (
                position.is_nim() && piles(MOST_ROWS, &|_| LARGEST_DECIMAL),
                format!("at most {MOST_ROWS} Nim piles, of at most {LARGEST_DECIMAL}"),
            ),
            WorkKind::Bundles => (
                position.is_nim() && piles(MOST_ROWS, &|_| LARGEST),
                format!("at most {MOST_ROWS} Nim piles, of at most {LARGEST}"),
            ),
            WorkKind::NimSum | WorkKind::Solve | WorkKind::Win => (
                piles(MOST_ROWS, &|part| {
                    if part.rules.value_is_size() { LARGEST } else { MOST_SIZES }
                }),
                format!("at most {MOST_ROWS} piles, of at most {MOST_SIZES}, or {LARGEST} in Nim"),
            ),
        };
        if position.is_misere() && !matches!(method, WorkKind::Outcomes | WorkKind::Graph) {
            return Err("a game in which the last move wins".into());
        }
        suits.then(|| Self { method, position: position.clone(), given }).ok_or(needs)
    }

    pub(crate) fn working(&self, solver: &mut Solver) -> Solved<Workings> {
        let (mut working, position) = (Workings::default(), &self.position);
        let (numbers, first) = (sizes(position), position.parts().first());
        match (self.method, first) {
            (WorkKind::Graph, _) => working.graph(position, Labels::Outcomes, solver)?,
            (WorkKind::GraphValues, _) => working.graph(position, Labels::Values, solver)?,
            (WorkKind::Outcomes | WorkKind::Values, Some(pile)) => {
                let labels =
                    if self.method == WorkKind::Values { Labels::Values } else { Labels::Outcomes };
                working.table(pile, position.ending(), labels, solver)?;
            }
            (WorkKind::Digits, _) => working.digits(&numbers),
            (WorkKind::Bundles, _) => working.bundles(&numbers, false),
            (WorkKind::Counting, _) => {
                working.bundles(&(1..=numbers[0].max(1)).collect_vec(), true)
            }
            _ => working.sum(position, self.method != WorkKind::NimSum, solver)?,
        }
        if self.method == WorkKind::Win {
            working.seat = Seat::First.winner(solver.judge(position)?.outcome());
        }
        Ok(working)
    }
}

impl Workings {
    /// Returns its number.
    fn add(
        &mut self,
        name: String,
        reason: BlankReason,
        from: impl IntoIterator<Item = usize>,
    ) -> usize {
        self.blanks.push(Blank { name, reason, from: from.into_iter().collect() });
        self.blanks.len() - 1
    }

    /// The first box that is in no stage yet.
    fn start(&self) -> usize {
        self.stages.last().map_or(0, |stage| stage.blanks.end)
    }

    fn place(&self, index: usize) -> ColumnEntry {
        ColumnEntry::Blank(index - self.start())
    }

    fn end_stage(
        &mut self,
        title: impl Into<String>,
        note: impl Into<String>,
        picture: StagePicture,
    ) {
        let blanks = self.start()..self.blanks.len();
        let largest = self.blanks[blanks.clone()].iter().map(|blank| blank.reason.answer()).max();
        for blank in &mut self.blanks[blanks.clone()] {
            if let BlankReason::Options(choices) = &mut blank.reason {
                choices.offer_up_to(largest.unwrap_or(0) + 1);
            }
        }
        self.stages.push(WorkStage { title: title.into(), note: note.into(), blanks, picture });
    }

    fn end_columns(&mut self, title: &str, note: &str, mut plan: ColumnPlan) {
        plan.names = self.blanks[self.start()..].iter().map(|blank| blank.name.clone()).collect();
        self.end_stage(title, note, StagePicture::Columns(Arc::new(plan)));
    }

    fn table(
        &mut self,
        pile: &Part,
        ending: Ending,
        labels: Labels,
        solver: &mut Solver,
    ) -> Solved<()> {
        let (start, mut has_arrows) = (self.start(), true);
        for size in 0..=pile.state.size() {
            let cell = Position::new([Part::pile(&pile.rules, size)]).with_ending(ending);
            let mut from = Vec::new();
            for mv in cell.moves(&solver.budget()) {
                let leaves = mv?.leaves;
                has_arrows &= leaves.len() <= 1;
                from.extend(leaves.iter().map(|state| state.size()));
                from.extend(leaves.is_empty().then_some(0));
            }
            let from = from.into_iter().filter(|&left| left < size).sorted().dedup();
            let reason = BlankReason::Options(Choices::of(&cell, labels, solver)?);
            self.add(format!("Size {size}"), reason, from.map(|left| start + left as usize));
        }
        let rule = words::capitalised(&pile.rules.in_one_part());
        let title = match labels {
            Labels::Outcomes => "Label each size P or N".into(),
            Labels::Values => {
                format!("Values for “{}”", words::both_ends(&pile.rules.title(), 40))
            }
        };
        let ending = if ending == Ending::Misere { " The last move loses." } else { "" };
        let is_said = labels == Labels::Values && rule.starts_with(&pile.rules.title());
        self.end_stage(
            title,
            if is_said { String::new() } else { rule + ending },
            StagePicture::Table { rules: pile.rules.clone(), has_arrows },
        );
        Ok(())
    }

    fn graph(&mut self, position: &Position, labels: Labels, solver: &mut Solver) -> Solved<()> {
        let graph = Graph::whole(position, &solver.budget())?
            .ok_or_else(|| Stop::PastLimit("This graph is too large to draw.".into()))?;
        let name = |node: usize| match &graph.nodes[node].name {
            name if name.contains([',', '|']) => format!("({name})"),
            name => name.clone(),
        };
        for (index, node) in graph.nodes.iter().enumerate() {
            let options =
                node.options.iter().map(|&to| (name(to), self.blanks[to].reason.answer()));
            let choices = Choices::of(&node.position, labels, solver)?;
            let reason = BlankReason::Options(choices.named(&name(index), options.collect()));
            self.add(format!("Position {}", node.name), reason, node.options.iter().copied());
        }
        let title = match labels {
            Labels::Outcomes => "Label each position P or N",
            Labels::Values => "Find the value of each position",
        };
        let ending = if position.is_misere() { "loses" } else { "wins" };
        let note = format!("Each arrow is a move. The last move {ending}.");
        self.end_stage(title, note, StagePicture::Graph(Arc::new(graph)));
        Ok(())
    }

    fn digits(&mut self, numbers: &[u64]) {
        let count = width(numbers, 10);
        let digit = |number: u64, column: u32| number / 10u64.pow(column) % 10;
        let row = |&number: &u64| {
            let digits = (0..count).map(|column| match column < width(&[number], 10) {
                true => ColumnEntry::Given(digit(number, column)),
                false => ColumnEntry::Empty,
            });
            ColumnRow { digits: digits.collect(), ..ColumnRow::default() }
        };
        let mut total = ColumnRow::named("No carrying");
        for column in 0..count {
            let digits = numbers.iter().map(|&number| digit(number, column)).collect();
            let name = format!("Under the {}s", 10u64.pow(column));
            let index = self.add(name, BlankReason::Column { digits, base: 10, column }, []);
            total.digits.push(self.place(index));
        }
        let plan = ColumnPlan {
            base: 10,
            rows: numbers.iter().map(row).collect(),
            total: Some(total),
            ..ColumnPlan::default()
        };
        self.end_columns("Add without carrying", "Keep only the last digit of each column.", plan);
    }

    /// The boxes for a number's bits, largest first. Returns them from the 1s up.
    fn bits(
        &mut self,
        of: &str,
        number: u64,
        count: u32,
        from: Option<usize>,
        counts: bool,
    ) -> Vec<usize> {
        let mut bits = (0..count)
            .rev()
            .map(|column| {
                let reason = if counts {
                    BlankReason::Count { number, column }
                } else {
                    BlankReason::Bit { number, column }
                };
                self.add(format!("The {}s of {of}", 1u64 << column), reason, from)
            })
            .collect_vec();
        bits.reverse();
        bits
    }

    fn bundles(&mut self, numbers: &[u64], counts: bool) {
        let count = width(numbers, 2).max(3);
        let mut plan = ColumnPlan { base: 2, shows_bundles: true, ..ColumnPlan::default() };
        for &number in numbers {
            let bits = self.bits(&number.to_string(), number, count, None, counts);
            plan.rows.push(ColumnRow {
                number: ColumnEntry::Given(number),
                digits: bits.into_iter().map(|bit| self.place(bit)).collect(),
                ..ColumnRow::default()
            });
        }
        let title = if counts { "Count in binary" } else { "Make bundles" };
        self.end_columns(
            title,
            "Write 1 for a bundle that is used, and 0 for one that is not.",
            plan,
        );
    }

    /// `goes_on` asks too who wins, and what would make the nim-sum 0.
    fn sum(&mut self, position: &Position, goes_on: bool, solver: &mut Solver) -> Solved<()> {
        let (parts, is_nim) = (position.parts(), position.is_nim());
        let mut tables: Vec<(&Rules, usize)> = Vec::new();
        for rules in position.rules().filter(|rules| !rules.value_is_size()) {
            let own = parts.iter().filter(|part| part.rules == *rules);
            let Some(largest) = own.max_by_key(|part| part.state.size()) else { continue };
            tables.push((rules, self.start()));
            self.table(largest, Ending::Normal, Labels::Values, solver)?;
        }
        let nimbers = solver.values(position)?;
        let values = nimbers.iter().map(|value| value.0).collect_vec();
        let (sum, count) = (nimbers.into_iter().sum::<Nimber>().0, width(&values, 2).max(2));
        let heading = if is_nim { "Size" } else { "Value" };
        let mut plan = ColumnPlan {
            base: 2,
            number_heading: heading,
            shows_bundles: is_nim,
            ..ColumnPlan::default()
        };
        let mut found = Vec::new();
        for (index, (part, &value)) in parts.iter().zip(&values).enumerate() {
            let (place, size) = (position.place(index), part.state.size());
            let table = tables.iter().find(|(rules, _)| **rules == part.rules);
            let reason =
                BlankReason::LookUp { place: place.clone(), size, value, is_nim: table.is_none() };
            let from = table.map(|(_, start)| start + size as usize);
            found.push((!is_nim).then(|| self.add(format!("The value of {place}"), reason, from)));
        }
        let mut bits = Vec::new();
        for (index, (part, &value)) in parts.iter().zip(&values).enumerate() {
            let place = position.place(index);
            let own = self.bits(&place, value, count, found[index], false);
            plan.rows.push(ColumnRow {
                detail: match is_nim {
                    true => String::new(),
                    false => format!(
                        "{}, size {}",
                        words::both_ends(&part.rules.title(), 22),
                        part.state.size()
                    ),
                },
                pile: (!is_nim)
                    .then(|| (part.state.size(), part.rules.piece(), hue_of(position, index))),
                number: found[index].map_or(ColumnEntry::Given(value), |found| self.place(found)),
                digits: own.iter().map(|&bit| self.place(bit)).collect(),
                ..ColumnRow::named(&words::capitalised(&place))
            });
            bits.push(own);
        }
        let mut under = (0..count)
            .rev()
            .map(|column| {
                let digits = values.iter().map(|value| value >> column & 1).collect();
                let from = bits.iter().map(|own| own[column as usize]);
                self.add(
                    format!("Under the {}s", 1u64 << column),
                    BlankReason::Column { digits, base: 2, column },
                    from,
                )
            })
            .collect_vec();
        under.reverse();
        let total = self.add(
            "The nim-sum".into(),
            BlankReason::Total { sum, terms: values.clone() },
            under.clone(),
        );
        let mut last = ColumnRow {
            number: self.place(total),
            digits: under.iter().map(|&bit| self.place(bit)).collect(),
            ..ColumnRow::named("Nim-sum")
        };
        if goes_on {
            let verdict = self.add("Who wins".into(), BlankReason::Verdict { sum }, [total]);
            last.aside = self.place(verdict);
            for (index, &value) in values.iter().enumerate().filter(|_| sum > 0) {
                let place = position.place(index);
                let odd = (0..count as usize).filter(|column| sum >> column & 1 == 1);
                let from =
                    odd.flat_map(|column| [bits[index][column], under[column]]).chain([verdict]);
                let name = format!("What {place} needs");
                let target =
                    self.add(name, BlankReason::Target { place, value, sum, is_nim }, from);
                plan.rows[index].aside = self.place(target);
            }
        }
        plan.total = Some(last);
        let title = if is_nim { "Find the nim-sum" } else { "Find the nim-sum of the values" };
        self.end_columns(title, "", plan);
        Ok(())
    }
}
