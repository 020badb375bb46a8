//! Finding a short "or" of "and"s that holds of some positions of a sample, and not of others.
//!
//! Each "and" comes from a beam search for the one that covers most of what is left.

use itertools::Itertools;

use super::feature::{Ask, Feature, Rank};
use crate::game::{Budget, Solved};

const BEAM: usize = 5;
const MOST_TESTS: usize = 4;
const MOST_TERMS: usize = 10;
/// The most values that one test lists.
const MOST_LISTED: usize = 24;
/// Each unit of cost is worth giving up this share of the positions that are covered.
pub(super) const DISCOUNT: f32 = 0.95;

/// The index of a position in the sample.
pub(super) type Index = u32;

#[derive(Clone, PartialEq)]
struct Test {
    feature: usize,
    ask: Ask,
    cost: u32,
}

/// Tests that must all hold.
type Term = Vec<Test>;

/// A term so far, with the positions of each kind that pass it.
#[derive(Clone)]
struct Draft {
    term: Term,
    yes: Vec<Index>,
    no: Vec<Index>,
}

/// A test that could be added to a draft, with how many of each kind would still pass.
struct Step {
    draft: usize,
    test: Test,
    yes: u32,
    no: u32,
    /// How many it covers, less what it costs.
    worth: f32,
}

pub(super) struct Description<'a> {
    features: &'a [Feature],
    terms: Vec<Term>,
}

fn cost(term: &[Test]) -> u32 {
    term.iter().map(|test| test.cost).sum()
}

/// How good a draft looks: one view favours covering much, and the other being nearly pure.
fn promise(worth: f32, yes: u32, no: u32) -> [f32; 2] {
    let purity = yes as f32 / (yes + no) as f32;
    [worth * purity.sqrt(), worth * purity.powi(4)]
}

/// The things worth asking of a feature, given how many of each kind have each rank. Each comes
/// with how many of each kind pass it.
fn asks(counts: &[[u32; 2]], [all_yes, all_no]: [u32; 2]) -> Vec<(Ask, [u32; 2])> {
    // For each sort of test, the best by each view and the best that is pure.
    let mut best = [[(0.0, 0, [0, 0]); 3]; 4];
    let (mut below, mut pure, mut used, mut barred) = ([0, 0], Vec::new(), Vec::new(), Vec::new());
    for (rank, &[yes, no]) in (0..).zip(counts).filter(|it| *it.1 != [0, 0]) {
        let at_least = [all_yes - below[0], all_no - below[1]];
        below = [below[0] + yes, below[1] + no];
        let passing = [[yes, no], [all_yes - yes, all_no - no], below, at_least];
        // A bound is best put at a position that it lets in, and one that lets in one rank is an equation.
        let is_bound = |passing: [u32; 2]| yes > 0 && passing != [yes, no];
        let is_sensible = [yes > 0, no > 0, is_bound(below), is_bound(at_least)];
        for ((best, [yes, no]), _) in
            best.iter_mut().zip(passing).zip(is_sensible).filter(|it| it.1)
        {
            let [wide, narrow] =
                if yes == 0 || no == all_no { [0.0; 2] } else { promise(yes as f32, yes, no) };
            for (best, score) in
                best.iter_mut().zip([wide, narrow, if no == 0 { wide } else { 0.0 }])
            {
                *best = if score > best.0 { (score, rank, [yes, no]) } else { *best };
            }
        }
        match (yes, no) {
            (0, _) => barred.push(rank),
            (_, 0) => pure.push(rank),
            _ => {}
        }
        used.extend((yes > 0).then_some(rank));
    }
    let sorts: [fn(Rank) -> Ask; 4] =
        [|it| Ask::In(vec![it]), |it| Ask::NotIn(vec![it]), Ask::AtMost, Ask::AtLeast];
    let mut found = Vec::new();
    for (sort, best) in sorts.into_iter().zip(best) {
        let chosen = best.into_iter().filter(|it| it.0 > 0.0).dedup_by(|a, b| a.1 == b.1);
        found.extend(chosen.map(|(_, rank, passing)| (sort(rank), passing)));
    }
    let total = |ranks: &[Rank], kind: usize| {
        ranks.iter().map(|&rank| counts[usize::from(rank)][kind]).sum::<u32>()
    };
    let is_list = |ranks: &[Rank]| (2..=MOST_LISTED).contains(&ranks.len());
    if is_list(&barred) {
        found.push((Ask::NotIn(barred.clone()), [all_yes, all_no - total(&barred, 1)]));
    }
    for ranks in [pure, used].into_iter().filter(|ranks| is_list(ranks)) {
        let passing = [total(&ranks, 0), total(&ranks, 1)];
        found.extend((passing[1] < all_no).then_some((Ask::In(ranks), passing)));
    }
    found
}

impl<'a> Description<'a> {
    fn passes(&self, term: &[Test], index: Index) -> bool {
        term.iter().all(|test| test.ask.admits(self.features[test.feature].ranks[index as usize]))
    }

    pub(super) fn holds(&self, index: Index) -> bool {
        self.terms.iter().any(|term| self.passes(term, index))
    }

    pub(super) fn cost(&self) -> u32 {
        self.terms.iter().map(|term| 1 + cost(term)).sum()
    }

    fn steps(&self, number: usize, draft: &Draft, budget: &Budget) -> Solved<Vec<Step>> {
        let (mut steps, mut counts, so_far) = (Vec::new(), Vec::new(), cost(&draft.term));
        for (index, feature) in self.features.iter().enumerate() {
            budget.spend(
                (600 + 2 * (draft.yes.len() + draft.no.len()) + 8 * feature.values.len()) as u64,
            )?;
            counts.clear();
            counts.resize(feature.values.len(), [0, 0]);
            for (kind, indices) in [&draft.yes, &draft.no].into_iter().enumerate() {
                indices
                    .iter()
                    .for_each(|&it| counts[usize::from(feature.ranks[it as usize])][kind] += 1);
            }
            for (ask, [yes, no]) in asks(&counts, [draft.yes.len() as u32, draft.no.len() as u32]) {
                let Some(cost) = feature.cost_of(&ask) else { continue };
                let worth = yes as f32 * DISCOUNT.powi((so_far + cost) as i32);
                steps.push(Step {
                    draft: number,
                    test: Test { feature: index, ask, cost },
                    yes,
                    no,
                    worth,
                });
            }
        }
        Ok(steps)
    }

    /// The term that is worth most of those that none of `no` passes.
    fn best_term(&self, yes: &[Index], no: &[Index], budget: &Budget) -> Solved<Option<Term>> {
        let mut drafts = vec![Draft { term: Vec::new(), yes: yes.to_vec(), no: no.to_vec() }];
        let mut best: Option<(f32, Term)> = None;
        for _ in 0..MOST_TESTS {
            let steps =
                drafts.iter().enumerate().map(|(number, draft)| self.steps(number, draft, budget));
            let (pure, mut open): (Vec<_>, Vec<_>) = steps
                .flatten_ok()
                .collect::<Solved<Vec<_>>>()?
                .into_iter()
                .partition(|it| it.no == 0);
            let term_of = |step: &Step| {
                [&drafts[step.draft].term[..], std::slice::from_ref(&step.test)].concat()
            };
            for step in pure {
                // To finish saves the cost of another term.
                let worth = step.worth * if step.yes as usize == yes.len() { 1.25 } else { 1.0 };
                if best.as_ref().is_none_or(|best| worth > best.0) {
                    best = Some((worth, term_of(&step)));
                }
            }
            open.retain(|step| {
                best.as_ref().is_none_or(|best| step.worth * 1.25 * DISCOUNT.powi(2) > best.0)
            });
            let by_view = |view: usize| {
                let score = move |step: &Step| promise(step.worth, step.yes, step.no)[view];
                let ranked = open.iter().k_smallest_by(8 * BEAM, move |a, b| {
                    score(b).total_cmp(&score(a)).then(a.test.feature.cmp(&b.test.feature))
                });
                ranked.unique_by(|step| (step.yes, step.no)).take(BEAM)
            };
            let extended = |step: &Step| {
                let (draft, test) = (&drafts[step.draft], std::slice::from_ref(&step.test));
                let passing = |all: &[Index]| {
                    all.iter().copied().filter(|&it| self.passes(test, it)).collect()
                };
                Draft { term: term_of(step), yes: passing(&draft.yes), no: passing(&draft.no) }
            };
            drafts = by_view(0)
                .chain(by_view(1))
                .unique_by(|step| (step.yes, step.no))
                .map(extended)
                .collect();
        }
        Ok(best.map(|best| best.1))
    }

    /// `None` if there is none that costs at most `most`.
    pub(super) fn find(
        features: &'a [Feature],
        [yes, no]: [&[Index]; 2],
        most: u32,
        budget: &Budget,
    ) -> Solved<Option<Self>> {
        let mut found = Self { features, terms: Vec::new() };
        let mut left = yes.to_vec();
        if no.is_empty() {
            return Ok(Some(Self { terms: vec![Vec::new()], ..found }));
        }
        while !left.is_empty() {
            let Some(term) = found.best_term(&left, no, budget)? else { return Ok(None) };
            left.retain(|&index| !found.passes(&term, index));
            found.terms.push(term);
            found.simplify([yes, no]);
            if found.terms.len() > MOST_TERMS || found.cost() > most {
                return Ok(None);
            }
        }
        found.polish([yes, no], budget)?;
        Ok(Some(found))
    }

    /// Each term was chosen before those that follow it, and may now have less to cover.
    fn polish(&mut self, [yes, no]: [&[Index]; 2], budget: &Budget) -> Solved<()> {
        for at in 0..self.terms.len() {
            let old = self.terms.remove(at);
            let own = yes.iter().copied().filter(|&index| !self.holds(index)).collect_vec();
            let is_worth_a_try = !self.terms.is_empty() && old.len() > 1 && !own.is_empty();
            let new = if is_worth_a_try { self.best_term(&own, no, budget)? } else { None };
            let new = new.filter(|new| {
                cost(new) < cost(&old) && own.iter().all(|&index| self.passes(new, index))
            });
            self.terms.insert(at, self.loosened(new.unwrap_or(old), no));
        }
        self.drop_idle_terms(yes);
        // Stretches of one number read best in order.
        if self.terms.iter().flatten().all(|test| test.feature == 0) {
            let least = |term: &Term| {
                (0..self.features[0].values.len() as Rank)
                    .position(|rank| term.iter().all(|it| it.ask.admits(rank)))
            };
            self.terms = self.terms.iter().cloned().sorted_by_cached_key(least).collect();
        }
        Ok(())
    }

    /// The same term with its tests in order, and any bound at 0 that can be: `n > 0` for `n >= 3`.
    fn loosened(&self, mut term: Term, no: &[Index]) -> Term {
        term.sort_by_key(|test| (test.feature, !matches!(test.ask, Ask::AtLeast(_))));
        for at in 0..term.len() {
            let (test, feature) = (&term[at], &self.features[term[at].feature]);
            let rank_of =
                |value: i64| feature.values.binary_search(&value).ok().map(|rank| rank as Rank);
            let looser = match &test.ask {
                Ask::AtLeast(least) => {
                    [0, 1].map(|it| rank_of(it).filter(|it| it < least).map(Ask::AtLeast))
                }
                Ask::AtMost(most) => {
                    [0, -1].map(|it| rank_of(it).filter(|it| it > most).map(Ask::AtMost))
                }
                Ask::NotIn(ranks) if *ranks == [0] && feature.values[0] == 0 => {
                    [Some(Ask::AtLeast(1)), None]
                }
                _ => continue,
            };
            let with = |ask: Ask| {
                let cost = feature.cost_of(&ask).filter(|&cost| cost < test.cost)?;
                Some([&term[..at], &[Test { ask, cost, ..*test }], &term[at + 1..]].concat())
            };
            let better = looser
                .into_iter()
                .flatten()
                .filter_map(with)
                .find(|it| !no.iter().any(|&index| self.passes(it, index)));
            term = better.unwrap_or(term);
        }
        term
    }

    /// One term in place of two that differ only in the values that one feature may have.
    fn merged(&self, ours: &Term, theirs: &Term) -> Option<Term> {
        let odd_one = |term: &Term, other: &Term| {
            term.iter().filter(|it| !other.contains(it)).exactly_one().ok().cloned()
        };
        let (a, b) = (odd_one(ours, theirs)?, odd_one(theirs, ours)?);
        let (Ask::In(these), Ask::In(those), true) = (&a.ask, &b.ask, a.feature == b.feature)
        else {
            return None;
        };
        let ask = Ask::In(these.iter().merge(those).dedup().copied().collect());
        let both = Test { feature: a.feature, cost: self.features[a.feature].cost_of(&ask)?, ask };
        Some(ours.iter().map(|test| if *test == a { both.clone() } else { test.clone() }).collect())
    }

    /// Drops the tests and the terms that make no difference, and joins those that are alike.
    fn simplify(&mut self, [yes, no]: [&[Index]; 2]) {
        let mut newest = self.terms.pop().expect("a term has just been added");
        for at in (0..newest.len()).rev() {
            let fewer = [&newest[..at], &newest[at + 1..]].concat();
            if !no.iter().any(|&index| self.passes(&fewer, index)) {
                newest = fewer;
            }
        }

        match self
            .terms
            .iter()
            .enumerate()
            .find_map(|(at, term)| Some((at, self.merged(term, &newest)?)))
        {
            Some((at, both)) => self.terms[at] = both,
            None => self.terms.push(newest),
        }
        self.drop_idle_terms(yes);
    }

    fn drop_idle_terms(&mut self, yes: &[Index]) {
        for at in (0..self.terms.len()).rev() {
            let term = self.terms.remove(at);
            if yes.iter().any(|&index| self.passes(&term, index) && !self.holds(index)) {
                self.terms.insert(at, term);
            }
        }
    }

    /// As it is typed. `letter` is one that can be used to say "always" and "never".
    pub(super) fn written(&self, letter: &str) -> String {
        let tests = |term: &Term| {
            let alike = term.chunk_by(|a, b| a.feature == b.feature);
            let written = |tests: &[Test]| match (&self.features[tests[0].feature], tests) {
                (
                    feature,
                    [Test { ask: Ask::AtLeast(least), .. }, Test { ask: Ask::AtMost(most), .. }],
                ) => {
                    vec![feature.written_between(*least, *most)]
                }
                (feature, _) => tests.iter().map(|test| feature.written(&test.ask)).collect(),
            };
            alike.flat_map(written).collect_vec()
        };
        let term = |term: &Term| match &tests(term)[..] {
            [] => format!("{letter} >= 0"),
            tests if tests.len() > 1 && self.terms.len() > 1 => {
                format!("({})", tests.join(" and "))
            }
            tests => tests.join(" and "),
        };
        match self.terms.iter().map(term).join(" or ") {
            never if never.is_empty() => format!("{letter} < 0"),
            text if text.contains("^k") || text.contains("^(k") => text + " for some k",
            text => text,
        }
    }
}
