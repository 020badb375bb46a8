//! Marking answers that are numbers.

use itertools::Itertools;

use super::{Checked, Mistake, slip, unfinished};
use crate::figure::words;
use crate::game::{
    Nimber, Part, {self},
};
use crate::solve::{Budget, Solver};
use crate::syntax::parse_number;
use crate::teach::exercise::worked::bundles;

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

/// Marks a number that was worked out in columns. Its right bits, left as they are, are no mistake.
pub(super) fn in_decimal(text: &str, mut check: impl FnMut(u64) -> Checked) -> Checked {
    let marking = parse_number(text).map_err(Into::into).and_then(&mut check);
    match u64::from_str_radix(&text.replace(char::is_whitespace, ""), 2) {
        Ok(bits) if marking.is_err() && check(bits).is_ok() => {
            Err(unfinished("Those are the right bits. Now give them as an ordinary number."))
        }
        _ => marking,
    }
}

pub(super) fn nim_sum(terms: &[u64], given: u64) -> Checked {
    let errors = terms.iter().fold(given, |errors, term| errors ^ term);
    if errors == 0 {
        return Ok(());
    }
    let ones = |column: u32| terms.iter().filter(|&&term| Nimber(term).bit(column)).count();
    let wrong = errors.trailing_zeros();
    // A carry shows one column to the left of its pair, or further if it meets a second pair.
    let is_sum = terms.iter().try_fold(0u64, |sum, &term| sum.checked_add(term)) == Some(given);
    let source =
        (0..wrong).rev().find(|&column| ones(column) > 1 && (is_sum || column + 1 == wrong));
    let name = words::power_of_two;
    match source {
        Some(column) => Err(Mistake::Carried
            .at(format!(
                "You added with a carry in the {}s column. It has {}. A pair of them \
             cancels, and nothing goes to the next column.",
                name(column),
                words::count(ones(column), "1")
            ))
            .into()),
        None => slip(format!(
            "Look again at the {}s column. It has {}, which is {}.",
            name(wrong),
            words::count(ones(wrong), "1"),
            if ones(wrong) % 2 == 1 { "odd" } else { "even" }
        )),
    }
}

pub(super) fn equation(known: u64, sum: u64, given: u64) -> Checked {
    if given == known ^ sum {
        Ok(())
    } else if given == known.abs_diff(sum) {
        let column = words::power_of_two((known.min(sum) & !known.max(sum)).trailing_zeros());
        Err(Mistake::Carried
            .at(format!(
                "You subtracted in the ordinary way, and borrowed in the {column}s column. \
             With ⊕ the columns never mix, and subtracting is the same as adding."
            ))
            .into())
    } else if given == known + sum {
        nim_sum(&[known, sum], given)
    } else {
        slip(format!("Put it back in: {known} ⊕ {given} = {}, not {sum}.", known ^ given))
    }
}

pub(super) fn mex_of(list: &[u64]) -> u64 {
    game::mex(&list.iter().copied().map(Nimber).collect_vec()).0
}

/// The wrong idea of the mex that gives this answer, if one does.
pub(super) fn misread_mex(list: &[u64], given: u64) -> Option<Mistake> {
    let ideas = [
        (Mistake::ForgotZero, (1..).find(|number| !list.contains(number))),
        (Mistake::Minimum, list.iter().copied().min()),
        (Mistake::MaximumPlusOne, list.iter().max().map(|largest| largest + 1)),
        (Mistake::CountedOptions, Some(list.len() as u64)),
        (Mistake::CountedOptions, Some(list.iter().unique().count() as u64)),
    ];
    ideas.into_iter().find(|&(_, answer)| answer == Some(given)).map(|(mistake, _)| mistake)
}

/// `subject` names the list, as the start of a sentence.
pub(super) fn mex(list: &[u64], given: u64, subject: &str) -> Checked {
    let why = match mex_of(list) {
        mex if mex == given => return Ok(()),
        _ if list.contains(&given) => {
            format!("{subject} has {given} in it, and the mex must be missing.")
        }
        _ => format!(
            "{subject} has no {given}, but a smaller number is missing too. Count up from 0."
        ),
    };
    Err(misread_mex(list, given).unwrap_or(Mistake::Slip).at(why).into())
}

pub(super) fn period(
    pile: &Part,
    length: u64,
    value: u64,
    solver: &mut Solver,
    budget: &Budget,
) -> Checked {
    let period =
        solver.period(&pile.rules, budget)?.expect("a task about a period is of a finite set");
    let (values, size) =
        (solver.pile_values(&pile.rules, period.piles_needed(), budget)?, pile.state.size());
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
