//! Add in base ten without carrying, a column at a time.

use super::{MOST_ROWS, Posed, needs_normal_play, nim_sizes, width};
use crate::draw::{ColumnEntry, ColumnPlan, ColumnRow};
use crate::game::Position;
use crate::solve::{Solved, Solver};
use crate::teach::problem::reasons::ColumnSum;
use crate::teach::problem::{Form, Input, Problem, ProblemKind};

const LARGEST: u64 = 99_999;

#[derive(Debug, PartialEq)]
pub(crate) struct Digits(Vec<u64>);

impl Digits {
    pub(crate) fn pose(position: &Position) -> Posed {
        needs_normal_play(position)?;
        let numbers = nim_sizes(position, 1..=MOST_ROWS, LARGEST);
        let numbers =
            numbers.ok_or(format!("at most {MOST_ROWS} Nim piles, of at most {LARGEST}"))?;
        Ok(Problem::new(Self(numbers)))
    }
}

fn digit(number: u64, column: u32) -> u64 {
    number / 10u64.pow(column) % 10
}

fn row(number: u64, columns: u32) -> ColumnRow {
    let entry = |column: u32| match column < width(&[number], 10) {
        true => ColumnEntry::Given(digit(number, column)),
        false => ColumnEntry::Empty,
    };
    ColumnRow { digits: (0..columns).map(entry).collect(), ..ColumnRow::default() }
}

impl ProblemKind for Digits {
    fn question(&self) -> String {
        "Add these without carrying.".into()
    }

    fn form(&self, _: &mut Solver) -> Solved<Form> {
        let columns = width(&self.0, 10);
        let mut form = Form::default();
        let mut total = ColumnRow::named("No carrying");
        for column in 0..columns {
            let digits = self.0.iter().map(|&number| digit(number, column)).collect();
            let name = format!("Under the {}s", 10u64.pow(column));
            let number = form.add_box(
                name,
                Input::Digit { largest: 9 },
                ColumnSum { digits, base: 10, column },
                [],
            );
            total.digits.push(form.place(number));
        }

        let rows = self.0.iter().map(|&number| row(number, columns)).collect();
        let plan = ColumnPlan { base: 10, rows, total: Some(total), ..ColumnPlan::default() };
        form.end_columns("Add without carrying", "Keep only the last digit of each column.", plan);
        Ok(form)
    }
}
