//! Write some numbers in binary, a bit at a time.

use super::{LARGEST, MOST_ROWS, Posed, needs_normal_play, nim_sizes, only_pile, width};
use crate::draw::{ColumnEntry, ColumnPlan, ColumnRow};
use crate::game::Position;
use crate::solve::{Solved, Solver};
use crate::teach::problem::reasons::{Bit, Counted, Reason};
use crate::teach::problem::{Form, Input, Problem, ProblemKind};

const MOST_COUNTED: u64 = 16;

#[derive(Debug, PartialEq)]
pub(crate) struct Bundles {
    numbers: Vec<u64>,
    /// Whether they count up from 1, so that each row follows from the one above.
    is_counting: bool,
}

impl Bundles {
    pub(crate) fn pose(position: &Position) -> Posed {
        needs_normal_play(position)?;
        let numbers = nim_sizes(position, 1..=MOST_ROWS, LARGEST);
        let numbers =
            numbers.ok_or(format!("at most {MOST_ROWS} Nim piles, of at most {LARGEST}"))?;
        Ok(Problem::new(Self { numbers, is_counting: false }))
    }

    /// Every number up to the size of the position's one pile.
    pub(crate) fn pose_counting(position: &Position) -> Posed {
        needs_normal_play(position)?;
        let last =
            only_pile(position).map(|pile| pile.state.size()).filter(|&size| size <= MOST_COUNTED);
        let last = last.ok_or(format!("one pile, of at most {MOST_COUNTED}"))?;
        Ok(Problem::new(Self { numbers: (1..=last.max(1)).collect(), is_counting: true }))
    }
}

/// Adds a box for each of so many bits, the largest first. Returns their numbers from the 1s up.
pub(super) fn add_bits<R: Reason>(
    form: &mut Form,
    of: &str,
    columns: u32,
    from: Option<usize>,
    reason: impl Fn(u32) -> R,
) -> Vec<usize> {
    let mut boxes = Vec::new();
    for column in (0..columns).rev() {
        let name = format!("The {}s of {of}", 1u64 << column);
        boxes.push(form.add_box(name, Input::Digit { largest: 1 }, reason(column), from));
    }
    boxes.reverse();
    boxes
}

impl ProblemKind for Bundles {
    fn question(&self) -> String {
        "Write each number in binary.".into()
    }

    fn form(&self, _: &mut Solver) -> Solved<Form> {
        let columns = width(&self.numbers, 2).max(3);
        let mut form = Form::default();
        let mut plan = ColumnPlan { base: 2, shows_bundles: true, ..ColumnPlan::default() };
        for &number in &self.numbers {
            let name = number.to_string();
            let bits = if self.is_counting {
                add_bits(&mut form, &name, columns, None, |column| Counted(Bit { number, column }))
            } else {
                add_bits(&mut form, &name, columns, None, |column| Bit { number, column })
            };
            let digits = bits.into_iter().map(|bit| form.place(bit)).collect();
            plan.rows.push(ColumnRow {
                number: ColumnEntry::Given(number),
                digits,
                ..ColumnRow::default()
            });
        }

        let title = if self.is_counting { "Count in binary" } else { "Make bundles" };
        form.end_columns(
            title,
            "Write 1 for a bundle that is used, and 0 for one that is not.",
            plan,
        );
        Ok(form)
    }
}
