//! Find the nim-sum of some numbers.

use itertools::Itertools;

use super::{Goal, Posed, WholeSum, nim_sizes};
use crate::draw::Diagram;
use crate::figure::{Tag, words};
use crate::game::{Nimber, Position};
use crate::rules::piles;
use crate::solve::{Solved, Solver};
use crate::syntax::parse_number;
use crate::teach::problem::marking::{Checked, Halt, Marking, slip, unfinished};
use crate::teach::problem::solution::columns;
use crate::teach::problem::{
    Diagnosis, Entries, Form, Input, Mistake, Problem, ProblemKind, Room, WorkedSolution,
};

#[derive(Debug, PartialEq)]
pub(crate) struct NimSum(pub(crate) Vec<u64>);

impl NimSum {
    pub(crate) fn pose(position: &Position) -> Posed {
        let sizes = nim_sizes(position, 2..=8, u64::MAX).ok_or("two to eight Nim piles")?;
        Ok(Problem::new(Self(sizes)))
    }
}

impl ProblemKind for NimSum {
    fn question(&self) -> String {
        format!("Find {}.", self.0.iter().join(" ⊕ "))
    }

    fn form(&self, _: &mut Solver) -> Solved<Form> {
        Ok(Form::default().with_field("Nim-sum", Input::Text))
    }

    fn check(&self, _: &Form, entries: &Entries, _: &mut Solver) -> Checked {
        check_in_decimal(entries.text(0), |given| check_nim_sum(&self.0, given))
    }

    fn hints(&self) -> [String; 2] {
        [
            "Break each number into bundles of 1, 2, 4, 8, ….".into(),
            "Cancel equal bundles in pairs, and add up those that are left.".into(),
        ]
    }

    fn solution(&self, _: &mut Solver) -> Solved<WorkedSolution> {
        Ok(WorkedSolution::adding(&self.0, "Break each number into bundles.", "Nim-sum"))
    }

    fn working(&self, _: bool) -> Option<Problem> {
        WholeSum::pose(&piles(self.0.iter().copied()), Goal::NimSum).ok()
    }

    fn is_telling(&self, _: &mut Solver) -> Solved<bool> {
        Ok(differs_from_all(nim_sum(&self.0), ordinary_sum(&self.0)))
    }

    fn room_on_paper(&self) -> Room {
        Room::lines(self.0.len() as u8 + 1)
    }
}

pub(super) fn nim_sum(terms: &[u64]) -> u64 {
    terms.iter().copied().map(Nimber).sum::<Nimber>().0
}

pub(super) fn ordinary_sum(terms: &[u64]) -> Option<u64> {
    terms.iter().try_fold(0u64, |sum, &term| sum.checked_add(term))
}

/// Whether none of the `mistaken` answers is the right one, or reads as its bits.
pub(super) fn differs_from_all(right: u64, mistaken: impl IntoIterator<Item = u64>) -> bool {
    mistaken.into_iter().all(|answer| answer != right && answer.to_string() != format!("{right:b}"))
}

/// Checks a number that was worked out in columns. Its right bits, left as they are, are no mistake,
/// unless a mistake would give those same digits.
pub(super) fn check_in_decimal(typed: &str, mut check: impl FnMut(u64) -> Checked) -> Checked {
    let Err(fault) = parse_number(typed).map_err(Halt::from).and_then(&mut check) else {
        return Ok(());
    };
    let as_bits = u64::from_str_radix(&typed.replace(char::is_whitespace, ""), 2);
    if !as_bits.is_ok_and(|bits| check(bits).is_ok()) {
        return Err(fault);
    }
    match fault {
        Halt::Marked(Marking::Wrong(wrong)) if wrong.mistake != Mistake::Slip => slip(format!(
            "As an ordinary number, {} is wrong. If you meant bits, give what they stand for.",
            typed.trim()
        )),
        _ => Err(unfinished("Those are the right bits. Now give them as an ordinary number.")),
    }
}

pub(super) fn check_nim_sum(terms: &[u64], given: u64) -> Checked {
    let errors = nim_sum(terms) ^ given;
    if errors == 0 {
        return Ok(());
    }
    let ones = |column: u32| terms.iter().filter(|&&term| Nimber(term).bit(column)).count();
    let first_wrong = errors.trailing_zeros();

    if ordinary_sum(terms) == Some(given)
        && let Some(column) = (0..first_wrong).rfind(|&column| ones(column) > 1)
    {
        let diagnosis = Mistake::Carried.at(format!(
            "That is the ordinary sum. The {}s column has {}. A pair of them cancels, and \
             nothing goes to the next column.",
            words::power_of_two(column),
            words::count(ones(column), "1")
        ));
        return Err(pictured(diagnosis, terms, given, column));
    }

    let diagnosis = Mistake::Slip.at(format!(
        "The picture has your answer in binary. Its {}s column has {} above the line, so \
         it needs a {} under it.",
        words::power_of_two(first_wrong),
        words::count(ones(first_wrong), "1"),
        ones(first_wrong) % 2
    ));
    Err(pictured(diagnosis, terms, given, first_wrong))
}

/// The columns with the learner's answer under them, and the first one that is wrong.
pub(super) fn pictured(diagnosis: Diagnosis, terms: &[u64], given: u64, column: u32) -> Halt {
    let mut grid = columns(terms, "Yours");
    for total in &mut grid.totals {
        total.value = Nimber(given);
        total.flips = Nimber(1 << column);
    }
    let picture = Some(Box::new((Diagram::Bits(grid), Tag::Column(column))));
    Diagnosis { picture, ..diagnosis }.into()
}
