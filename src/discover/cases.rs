//! Finding a few cases, each with a guard and some small terms, that are right on a whole sample.
//! The terms are the choices of a winning move, or a value.

use fixedbitset::FixedBitSet;
use itertools::Itertools;
use smallvec::SmallVec;

use super::condition::{DISCOUNT, Description, Index};
use super::feature::Feature;
use super::quantity::Quantity;
use crate::game::{Budget, Solved};

const MOST_CASES: usize = 10;
/// A term may have a constant as large as this added or taken off.
const LARGEST_SHIFT: i64 = 32;
/// How many terms are tried for each choice that has another after it.
const TRIED: usize = 4;
/// A guard that costs no more than this is taken without looking for a better one.
const PLAIN_GUARD: u32 = 5;
const LONGEST_GUARD: u32 = 40;

/// Numbers that are right in one position, one for each choice.
pub(super) type Choices = SmallVec<[i64; 3]>;

/// One kind of case. It lists all the choices that are right, each with the index of its position.
pub(super) type Menu = Vec<(Index, Choices)>;

pub(super) struct Case {
    pub(super) menu: usize,
    /// One for each choice.
    pub(super) terms: Vec<Quantity>,
    /// The last case has none.
    pub(super) guard: Option<String>,
    /// Of its terms and its guard.
    pub(super) cost: u32,
    is_right: FixedBitSet,
}

struct Fitter<'a> {
    amounts: &'a [Quantity],
    budget: &'a Budget,
}

impl Fitter<'_> {
    /// The terms for one choice that fit the most entries, as amounts and shifts.
    fn best_terms(
        &self,
        entries: &[&(Index, Choices)],
        choice: usize,
        count: usize,
    ) -> Solved<Vec<(usize, i64)>> {
        self.budget.spend((self.amounts.len() * (100 + 2 * entries.len())) as u64)?;
        let best_shift = |(number, amount): (usize, &Quantity)| {
            let mut fitting = [0u32; 2 * LARGEST_SHIFT as usize + 1];
            for (index, choices) in entries {
                let shift = choices[choice]
                    .wrapping_sub(amount.values[*index as usize])
                    .wrapping_add(LARGEST_SHIFT);
                fitting.get_mut(shift as usize).into_iter().for_each(|count| *count += 1);
            }
            let worth = |(shift, count): (i64, u32)| {
                let cost = amount.cost + u32::from(shift != 0) + u32::from(shift.abs() > 4);
                (count as f32 * DISCOUNT.powi(cost as i32), number, shift)
            };
            (-LARGEST_SHIFT..)
                .zip(fitting)
                .filter(|it| it.1 > 0)
                .map(worth)
                .reduce(|a, b| if b.0 > a.0 { b } else { a })
        };
        let all = self.amounts.iter().enumerate().filter_map(best_shift);
        Ok(all.sorted_by(|a, b| b.0.total_cmp(&a.0)).take(count).map(|it| (it.1, it.2)).collect())
    }

    /// Ways to go on from `terms` to one for each choice, which fit many of `entries`.
    fn completed(
        &self,
        terms: Vec<Quantity>,
        entries: &[&(Index, Choices)],
    ) -> Solved<Vec<Vec<Quantity>>> {
        let (choice, choices) = (terms.len(), entries.first().map_or(0, |entry| entry.1.len()));
        if choice >= choices {
            return Ok(vec![terms]);
        }
        let mut found = Vec::new();
        for (amount, shift) in
            self.best_terms(entries, choice, if choice + 1 < choices { TRIED } else { 1 })?
        {
            let term = self.amounts[amount].shifted(shift);
            let fitting = entries
                .iter()
                .copied()
                .filter(|it| it.1[choice] == term.values[it.0 as usize])
                .collect_vec();
            found.extend(self.completed([&terms[..], &[term]].concat(), &fitting)?);
        }
        Ok(found)
    }

    /// The case that is worth most on the positions that are left.
    fn best_case(&self, menus: &[Menu], left: &FixedBitSet) -> Solved<Option<Case>> {
        let mut best: Option<(f32, Case)> = None;
        for (number, menu) in menus.iter().enumerate() {
            let entries = menu.iter().filter(|entry| left.contains(entry.0 as usize)).collect_vec();
            for terms in
                if entries.is_empty() { Vec::new() } else { self.completed(Vec::new(), &entries)? }
            {
                let fits = |(index, choices): &&(Index, Choices)| {
                    terms
                        .iter()
                        .map(|term| term.values[*index as usize])
                        .eq(choices.iter().copied())
                };
                let mut is_right = FixedBitSet::with_capacity(left.len());
                is_right.extend(menu.iter().filter(fits).map(|entry| entry.0 as usize));
                let cost: u32 = terms.iter().map(|term| term.cost).sum();
                let worth = is_right.intersection_count(left) as f32 * DISCOUNT.powi(cost as i32);
                if worth > best.as_ref().map_or(0.0, |best| best.0) {
                    best = Some((worth, Case { menu: number, terms, guard: None, cost, is_right }));
                }
            }
        }
        Ok(best.map(|best| best.1))
    }
}

/// The positions among `left` in which only one of the cases is right.
fn own_positions(cases: &[Case], own: usize, left: &FixedBitSet) -> Vec<Index> {
    let is_own = |&index: &usize| {
        cases.iter().enumerate().all(|(at, case)| case.is_right.contains(index) == (at == own))
    };
    left.ones().filter(is_own).map(|index| index as Index).collect()
}

/// Cases in the order in which they are to be tried, if a few will do for `count` positions.
pub(super) fn in_cases(
    menus: &[Menu],
    count: usize,
    (amounts, features, letter): (&[Quantity], &[Feature], &str),
    budget: &Budget,
) -> Solved<Option<Vec<Case>>> {
    let all = (0..count).collect::<FixedBitSet>();
    let (mut cases, mut left) = (Vec::new(), all.clone());
    while !left.is_clear() {
        let next = Fitter { amounts, budget }.best_case(menus, &left)?;
        let Some(case) = next.filter(|_| cases.len() < MOST_CASES) else { return Ok(None) };
        left.difference_with(&case.is_right);
        cases.push(case);
    }

    let (mut ordered, mut left) = (Vec::new(), all);
    while !left.is_clear() {
        while let Some(idle) =
            (0..cases.len()).rfind(|&at| own_positions(&cases, at, &left).is_empty())
        {
            cases.remove(idle);
        }
        let (at, guard) = match cases.len() {
            1 => (0, None),
            // Where each case is a constant, they go in order of size.
            _ if amounts.len() == 1 => {
                let least =
                    cases.iter().position_min_by_key(|case| case.terms[0].values[0]).unwrap_or(0);
                let Some(guard) =
                    guard_for(&cases, least, &left, (features, LONGEST_GUARD), budget)?
                else {
                    return Ok(None);
                };
                (least, Some(guard))
            }
            _ => {
                let Some((at, guard)) = plainest_guard(&cases, &left, features, budget)? else {
                    return Ok(None);
                };
                (at, Some(guard))
            }
        };
        let mut taken = left.clone();
        left.ones()
            .filter(|&it| guard.as_ref().is_some_and(|guard| !guard.holds(it as Index)))
            .for_each(|it| taken.remove(it));
        left.difference_with(&taken);
        // Now that it has only these positions to serve, simpler terms may do.
        let (case, simpler) =
            (cases.remove(at), Fitter { amounts, budget }.best_case(menus, &taken)?);
        let case = simpler
            .filter(|it| it.cost < case.cost && taken.is_subset(&it.is_right))
            .unwrap_or(case);
        let cost = case.cost + guard.as_ref().map_or(0, Description::cost);
        ordered.push(Case { guard: guard.map(|guard| guard.written(letter)), cost, ..case });
    }
    Ok(Some(ordered))
}

/// A guard that takes all the positions in which no other case is right, and none in which this one is wrong.
fn guard_for<'a>(
    cases: &[Case],
    at: usize,
    left: &FixedBitSet,
    (features, most): (&'a [Feature], u32),
    budget: &Budget,
) -> Solved<Option<Description<'a>>> {
    let wrong = left.difference(&cases[at].is_right).map(|index| index as Index).collect_vec();
    Description::find(features, [&own_positions(cases, at, left), &wrong], most, budget)
}

fn plainest_guard<'a>(
    cases: &[Case],
    left: &FixedBitSet,
    features: &'a [Feature],
    budget: &Budget,
) -> Solved<Option<(usize, Description<'a>)>> {
    let mut plainest: Option<(usize, Description<'_>)> = None;
    for at in (0..cases.len()).sorted_by_cached_key(|&at| own_positions(cases, at, left).len()) {
        let most = plainest.as_ref().map_or(LONGEST_GUARD, |it| it.1.cost() - 1);
        if most < PLAIN_GUARD {
            break;
        }
        plainest = guard_for(cases, at, left, (features, most), budget)?
            .map(|guard| (at, guard))
            .or(plainest);
    }
    Ok(plainest)
}
