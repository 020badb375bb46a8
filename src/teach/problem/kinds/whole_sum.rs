//! Solve a sum from start to finish: tables, values, bits, the nim-sum, and what each part needs.

use itertools::Itertools;

use super::bundles::add_bits;
use super::labelling::add_table;
use super::nim_sum::nim_sum;
use super::{LARGEST, MOST_ROWS, MOST_SIZES, Posed, needs_normal_play, width};
use crate::analysis::Labels;
use crate::draw::{ColumnEntry, ColumnPlan, ColumnRow, hue_of};
use crate::explain::Block;
use crate::figure::words;
use crate::game::{Nimber, Part, Position, Rules};
use crate::solve::{Solved, Solver};
use crate::teach::Seat;
use crate::teach::problem::reasons::{Bit, ColumnSum, LookUp, Target, Total, WhoWinsBySum};
use crate::teach::problem::{Form, Input, Problem, ProblemKind};

/// How far the work goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Goal {
    NimSum,
    /// On to who wins, and what each part would have to be worth.
    Solve,
    /// The same, and then the game.
    Win,
}

#[derive(Debug, PartialEq)]
pub(crate) struct WholeSum {
    position: Position,
    goal: Goal,
}

/// The boxes of the columns, as they are added. Bits go from the 1s up.
struct Columns {
    values: Vec<u64>,
    plan: ColumnPlan,
    bits_of_part: Vec<Vec<usize>>,
    bits_of_sum: Vec<usize>,
}

impl WholeSum {
    pub(crate) fn pose(position: &Position, goal: Goal) -> Posed {
        needs_normal_play(position)?;
        let is_small = |part: &Part| {
            let largest = if part.rules.value_is_size() { LARGEST } else { MOST_SIZES };
            part.size().is_some_and(|size| size <= largest)
        };
        let parts = position.parts();
        if !(1..=MOST_ROWS).contains(&parts.len()) || !parts.iter().all(is_small) {
            return Err(format!(
                "at most {MOST_ROWS} piles, of at most {MOST_SIZES}, or {LARGEST} in Nim"
            ));
        }
        Ok(Problem::new(Self { position: position.clone(), goal }))
    }

    /// A table for each rule but Nim's. Returns each rule with the number of its first box.
    fn add_tables(&self, form: &mut Form, solver: &mut Solver) -> Solved<Vec<(&Rules, usize)>> {
        let mut tables = Vec::new();
        for rules in self.position.rules().filter(|rules| !rules.value_is_size()) {
            let piles = self.position.parts().iter().filter(|part| part.rules == *rules);
            let Some(largest) = piles.max_by_key(|part| part.state.size()) else { continue };
            tables.push((rules, form.start_of_stage()));
            add_table(form, &Position::new([largest.clone()]), Labels::Values, solver)?;
        }
        Ok(tables)
    }

    /// A box for each part's value. In Nim there are none, since the sizes are given.
    fn add_values(
        &self,
        form: &mut Form,
        values: &[u64],
        tables: &[(&Rules, usize)],
    ) -> Vec<usize> {
        let mut boxes = Vec::new();
        if self.position.is_nim() {
            return boxes;
        }
        for (index, (part, &value)) in self.position.parts().iter().zip(values).enumerate() {
            let (place, size) = (self.position.place(index), part.state.size());
            let table = tables.iter().find(|(rules, _)| **rules == part.rules);
            let from = table.map(|(_, start)| start + size as usize);
            let name = format!("The value of {place}");
            boxes.push(form.add_box(
                name,
                Input::Number,
                LookUp { place, size, value, is_nim: table.is_none() },
                from,
            ));
        }
        boxes
    }

    /// A row of bits for each part.
    fn add_rows(&self, form: &mut Form, values: Vec<u64>, value_boxes: &[usize]) -> Columns {
        let is_nim = self.position.is_nim();
        let number_heading = if is_nim { "Size" } else { "Value" };
        let mut plan =
            ColumnPlan { base: 2, number_heading, shows_bundles: is_nim, ..ColumnPlan::default() };
        let mut bits_of_part = Vec::new();
        let columns = width(&values, 2).max(2);

        for (index, (part, &number)) in self.position.parts().iter().zip(&values).enumerate() {
            let place = self.position.place(index);
            let value_box = value_boxes.get(index).copied();
            let bits = add_bits(form, &place, columns, value_box, |column| Bit { number, column });

            let mut row = ColumnRow::named(&words::capitalised(&place));
            row.number = value_box.map_or(ColumnEntry::Given(number), |found| form.place(found));
            row.digits = bits.iter().map(|&bit| form.place(bit)).collect();
            if !is_nim {
                let size = part.state.size();
                row.detail = format!("{}, size {size}", words::both_ends(&part.rules.title(), 22));
                row.pile = Some((size, part.rules.piece(), hue_of(&self.position, index)));
            }
            plan.rows.push(row);
            bits_of_part.push(bits);
        }
        Columns { values, plan, bits_of_part, bits_of_sum: Vec::new() }
    }

    /// The row under the line.
    fn add_total(&self, form: &mut Form, columns: &mut Columns) {
        for column in (0..columns.bits_of_part[0].len() as u32).rev() {
            let digits = columns.values.iter().map(|value| value >> column & 1).collect();
            let from = columns.bits_of_part.iter().map(|bits| bits[column as usize]);
            let name = format!("Under the {}s", 1u64 << column);
            let bit = form.add_box(
                name,
                Input::Digit { largest: 1 },
                ColumnSum { digits, base: 2, column },
                from,
            );
            columns.bits_of_sum.insert(0, bit);
        }
        let sum = nim_sum(&columns.values);
        let reason = Total { sum, terms: columns.values.clone() };
        let total =
            form.add_box("The nim-sum".into(), Input::Number, reason, columns.bits_of_sum.clone());

        let mut row = ColumnRow::named("Nim-sum");
        row.number = form.place(total);
        row.digits = columns.bits_of_sum.iter().map(|&bit| form.place(bit)).collect();
        if self.goal != Goal::NimSum {
            let labels = Input::Outcome { can_draw: false };
            let verdict = form.add_box("Who wins".into(), labels, WhoWinsBySum { sum }, [total]);
            row.aside = form.place(verdict);
            self.add_targets(form, columns, verdict);
        }
        columns.plan.total = Some(row);
    }

    /// What each part would have to become, unless the nim-sum is 0 already.
    fn add_targets(&self, form: &mut Form, columns: &mut Columns, verdict: usize) {
        let sum = nim_sum(&columns.values);
        if sum == 0 {
            return;
        }
        let odd_columns = Nimber(sum).ones().map(|column| column as usize).sorted().collect_vec();
        for (index, &value) in columns.values.iter().enumerate() {
            let bits = &columns.bits_of_part[index];
            let from =
                odd_columns.iter().flat_map(|&column| [bits[column], columns.bits_of_sum[column]]);
            let place = self.position.place(index);
            let name = format!("What {place} needs");
            let reason = Target { place, value, sum, is_nim: self.position.is_nim() };
            let target = form.add_box(name, Input::Number, reason, from.chain([verdict]));
            columns.plan.rows[index].aside = form.place(target);
        }
    }
}

impl ProblemKind for WholeSum {
    fn question(&self) -> String {
        match self.goal {
            Goal::NimSum => "Find the values, and their nim-sum.".into(),
            Goal::Solve | Goal::Win => "Find who wins, and how.".into(),
        }
    }

    fn form(&self, solver: &mut Solver) -> Solved<Form> {
        let mut form = Form::default();
        let tables = self.add_tables(&mut form, solver)?;

        let values = solver.values(&self.position)?.into_iter().map(|value| value.0).collect_vec();
        if self.goal == Goal::Win {
            form.winning_seat = Seat::First.winner(Nimber(nim_sum(&values)).outcome());
        }
        let value_boxes = self.add_values(&mut form, &values, &tables);
        let mut columns = self.add_rows(&mut form, values, &value_boxes);
        self.add_total(&mut form, &mut columns);

        let title = if self.position.is_nim() {
            "Find the nim-sum"
        } else {
            "Find the nim-sum of the values"
        };
        form.end_columns(title, "", columns.plan);
        Ok(form)
    }

    fn position(&self) -> Option<Position> {
        Some(self.position.clone())
    }

    /// Each table states its own.
    fn rules(&self) -> Vec<Block> {
        Vec::new()
    }
}
