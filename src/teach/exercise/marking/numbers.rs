//! Marking answers that are numbers.

use super::{Checked, Diagnosis, Halt, Marking, Mistake, slip, unfinished};
use crate::draw::Diagram;
use crate::figure::{Tag, words};
use crate::game::{Nimber, Part};
use crate::solve::Solver;
use crate::syntax::parse_number;
use crate::teach::exercise::mistakes::{mex_of, misread_mexes, singled_out};
use crate::teach::exercise::worked::{bundles, columns};

pub(super) fn binary(number: u64, text: &str) -> Checked {
    let digits = text.replace(char::is_whitespace, "");
    let marked = || parse_number(text).ok().filter(|_| text.contains(['b', 'B', '_', '₂']));
    let given = u64::from_str_radix(&digits, 2)
        .ok()
        .or_else(marked)
        .ok_or_else(|| unfinished("Binary uses only the digits 0 and 1."))?;
    if given == number {
        Ok(())
    } else if digits.chars().rev().eq(format!("{number:b}").chars()) {
        slip("Your digits are in reverse. The 1s column goes on the right.".into())
    } else if given.count_ones() > 1 {
        slip(format!("{given:b} stands for {}, which is {given}.", bundles(given)))
    } else {
        slip(format!("{given:b} stands for {given}."))
    }
}

/// Marks a number that was worked out in columns. Its right bits, left as they are, are no mistake,
/// unless a mistake would give those same digits.
pub(super) fn in_decimal(text: &str, mut check: impl FnMut(u64) -> Checked) -> Checked {
    let marking = parse_number(text).map_err(Into::into).and_then(&mut check);
    let bits = u64::from_str_radix(&text.replace(char::is_whitespace, ""), 2);
    match (marking, bits) {
        (Err(halt), Ok(bits)) if check(bits).is_ok() => match halt {
            Halt::Marked(Marking::Wrong(wrong)) if wrong.mistake != Mistake::Slip => slip(format!(
                "As an ordinary number, {} is wrong. If you meant bits, give what they stand for.",
                text.trim()
            )),
            _ => Err(unfinished("Those are the right bits. Now give them as an ordinary number.")),
        },
        (marking, _) => marking,
    }
}

/// The columns with the learner's answer under them, and the first one that is wrong.
fn pictured(diagnosis: Diagnosis, terms: &[u64], given: u64, column: u32) -> Halt {
    let mut picture = columns(terms, "Yours");
    if let Diagram::Bits(grid) = &mut picture {
        for total in &mut grid.totals {
            (total.value, total.flips) = (Nimber(given), Nimber(1 << column));
        }
    }
    Diagnosis { picture: Some(Box::new((picture, Tag::Column(column)))), ..diagnosis }.into()
}

pub(super) fn nim_sum(terms: &[u64], given: u64) -> Checked {
    let errors = terms.iter().fold(given, |errors, term| errors ^ term);
    if errors == 0 {
        return Ok(());
    }
    let ones = |column: u32| terms.iter().filter(|&&term| Nimber(term).bit(column)).count();
    let (wrong, name) = (errors.trailing_zeros(), words::power_of_two);
    let is_sum = terms.iter().try_fold(0u64, |sum, &term| sum.checked_add(term)) == Some(given);
    let (diagnosis, column) = match (0..wrong).rfind(|&column| is_sum && ones(column) > 1) {
        Some(column) => (
            Mistake::Carried.at(format!(
                "That is the ordinary sum. The {}s column has {}. A pair of them cancels, and \
                 nothing goes to the next column.",
                name(column),
                words::count(ones(column), "1")
            )),
            column,
        ),
        None => (
            Mistake::Slip.at(format!(
                "The picture has your answer in binary. Its {}s column has {} above the line, so \
                 it needs a {} under it.",
                name(wrong),
                words::count(ones(wrong), "1"),
                ones(wrong) % 2
            )),
            wrong,
        ),
    };
    Err(pictured(diagnosis, terms, given, column))
}

pub(super) fn equation(known: u64, sum: u64, given: u64) -> Checked {
    if given == known ^ sum {
        Ok(())
    } else if given == known.abs_diff(sum) {
        let column = (known.min(sum) & !known.max(sum)).trailing_zeros();
        let diagnosis = Mistake::Carried.at(format!(
            "That is the ordinary difference, which borrows in the {}s column. With ⊕ the columns \
             never mix, and subtracting is the same as adding.",
            words::power_of_two(column)
        ));
        Err(pictured(diagnosis, &[known, sum], given, column))
    } else if given == known + sum {
        nim_sum(&[known, sum], given)
    } else {
        slip(format!("Put it back in: {known} ⊕ {given} = {}, not {sum}.", known ^ given))
    }
}

pub(super) fn mex(list: &[u64], given: u64) -> Checked {
    let why = match mex_of(list) {
        mex if mex == given => return Ok(()),
        _ if list.contains(&given) => {
            format!("The list has {given} in it, and the mex must be missing.")
        }
        _ => format!(
            "The list has no {given}, but a smaller number is missing too. Count up from 0."
        ),
    };
    Err(singled_out(misread_mexes(list), given).at(why).into())
}

pub(super) fn period(pile: &Part, length: u64, value: u64, solver: &mut Solver) -> Checked {
    let period = solver.period(&pile.rules)?.expect("a task about a period is of a finite set");
    let (values, size) =
        (solver.pile_values(&pile.rules, period.piles_needed())?, pile.state.size());
    let breaks = |from: u64| {
        (from..from + period.piles_needed()).find(|&n| values.get(n) != values.get(n + length))
    };
    if length == 0 {
        return Err(unfinished("A period is at least 1."));
    } else if let Some(late) = breaks(period.preperiod) {
        let first = breaks(0).unwrap_or(late);
        let (mistake, n) =
            if first >= length { (Mistake::EarlyPattern, first) } else { (Mistake::Slip, late) };
        let why = format!(
            "The values do not repeat every {length}: g({n}) = {}, but g({}) = {}. A \
             period is safe once {} in a row have come again.",
            values.get(n),
            n + length,
            values.get(n + length),
            words::count(period.window as usize, "value")
        );
        return Err(mistake.at(why).into());
    } else if length != period.period {
        return slip(format!(
            "The values do repeat every {length}, but a shorter stretch repeats too."
        ));
    }
    match (values.get(size).0, values.get(size % length).0) {
        (right, _) if right == value => Ok(()),
        (_, early) if early == value => Err(Mistake::EarlyPattern
            .at(format!(
                "The period is right, but it starts only at size {}. So the remainder {} is \
             too small a pile to use.",
                period.preperiod,
                size % length
            ))
            .into()),
        _ => slip(format!(
            "The period is right. Now take {length}s from {size} until you are back in your table."
        )),
    }
}
