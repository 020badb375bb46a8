//! From the notation's expressions to formulas: what all of that work shares.
//!
//! A number is translated into cases, each with some facts and a value. Where automata cannot work
//! a number out, the cases only *bracket* it: its true value is always among those that they allow.
//! A test on such a number then has a wide translation, which holds wherever the test does, and a
//! narrow one, which holds only where it does.

use std::ops::Not;

use itertools::Itertools;

use super::FIRST_HIDDEN;
use super::formula::{FALSE, Formula, all, any, at_most, equal, less};
use crate::automata::{Form, Numeration, Repeating, Track};
use crate::game::{Budget, Solved, Stop};
use crate::syntax::{Condition, Expr, Names};

const MOST_CASES: usize = 50_000;

/// Which way a translation may err.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lean {
    Wide,
    Narrow,
}

impl Not for Lean {
    type Output = Self;

    fn not(self) -> Self {
        if self == Self::Wide { Self::Narrow } else { Self::Wide }
    }
}

/// A value that a number may have, if some facts hold.
#[derive(Clone, Debug)]
pub(super) struct Case {
    pub(super) facts: Formula,
    pub(super) value: Form,
}

pub(super) type Cases = Vec<Case>;

pub(super) fn case(value: impl Into<Form>, facts: impl IntoIterator<Item = Formula>) -> Case {
    Case { facts: all(facts), value: value.into() }
}

pub(super) fn just(value: impl Into<Form>) -> Cases {
    vec![case(value, [])]
}

/// The same cases, where `fact` holds too.
pub(super) fn given(fact: Formula, cases: Cases) -> Cases {
    cases.into_iter().map(|it| case(it.value, [fact.clone(), it.facts])).collect()
}

/// The largest of some numbers, or the smallest.
pub(super) fn extreme(forms: &[Form], is_largest: bool) -> Cases {
    let beats = |ours: usize, theirs: usize| {
        let (high, low) = if is_largest { (ours, theirs) } else { (theirs, ours) };
        if theirs < ours {
            less(&forms[low], &forms[high])
        } else {
            at_most(&forms[low], &forms[high])
        }
    };
    let winning =
        |ours: usize| case(&forms[ours], (0..forms.len()).map(|theirs| beats(ours, theirs)));
    (0..forms.len()).map(winning).collect()
}

/// How many of some numbers from 0 up are not 0.
pub(super) fn filled(forms: &[Form]) -> Cases {
    let either = forms.iter().map(|form| [(0, equal(form, 0)), (1, less(0, form))]);
    let counted = |choice: Vec<(i64, Formula)>| {
        case(choice.iter().map(|it| it.0).sum::<i64>(), choice.into_iter().map(|it| it.1))
    };
    either.multi_cartesian_product().map(counted).collect()
}

/// What a variable of the notation stands for.
#[derive(Clone, Debug)]
pub(super) enum Meaning {
    Number(Cases),
    Truth(Formula),
}

/// A term that could only be bracketed.
#[derive(Clone, Debug)]
pub(crate) struct Doubt {
    /// As it is typed.
    pub(crate) term: String,
    /// A numeration in which it can be worked out.
    pub(crate) better: Option<Numeration>,
    pub(super) expr: Expr,
    /// A track and a base, if the term is a multiple of that base to the power of that number.
    pub(super) power: Option<(Track, i128)>,
}

/// A chosen number that is read as a power of `base`, since it is an exponent.
#[derive(Clone, Copy)]
pub(super) struct Exponent {
    pub(super) of: Track,
    pub(super) base: i128,
    pub(super) power: Track,
}

pub(super) struct Translator<'a> {
    pub(super) numeration: Numeration,
    /// Brackets use what is known of remainders on division by this.
    pub(super) modulus: i16,
    /// How far counts of digits are told apart.
    pub(super) counts: Repeating,
    pub(super) meanings: [Meaning; 32],
    pub(super) exponents: Vec<Exponent>,
    pub(super) doubts: Vec<Doubt>,
    names: Names,
    next_track: u32,
    pub(super) budget: &'a Budget,
}

impl<'a> Translator<'a> {
    pub(super) fn new(numeration: Numeration, modulus: i16, budget: &'a Budget) -> Self {
        Self {
            numeration,
            modulus,
            counts: Repeating { start: 1, period: 2 },
            meanings: std::array::from_fn(|_| Meaning::Number(just(0))),
            exponents: Vec::new(),
            doubts: Vec::new(),
            names: Names::default(),
            next_track: FIRST_HIDDEN,
            budget,
        }
    }

    /// Gets ready for a condition, and gives its expression.
    pub(super) fn open<'c>(&mut self, condition: &'c Condition) -> &'c Expr {
        // A count of digits is compared with the numbers that are written, or divided by them.
        let written = condition.expr().constants();
        let start = written.iter().filter(|&&n| n <= 64).fold(1, |start, n| start.max(n + 1));
        let period = written.into_iter().filter(|n| (2..=8).contains(n)).fold(2, num_integer::lcm);
        (self.counts, self.names) = (Repeating { start, period }, condition.names());
        condition.expr()
    }

    pub(super) fn let_be(&mut self, variable: usize, form: impl Into<Form>) {
        self.meanings[variable] = Meaning::Number(just(form));
    }

    pub(super) fn fresh(&mut self) -> Track {
        self.next_track += 1;
        Track(self.next_track - 1)
    }

    /// A track that holds `form`, and the fact that says so. That fails where `form` is negative.
    pub(super) fn on_track(&mut self, form: &Form) -> (Track, Formula) {
        let track = match form.terms() {
            &[(track, 1)] if form.constant() == 0 => track,
            _ => self.fresh(),
        };
        (track, equal(track, form))
    }

    /// That `form` is a number from 0 up which passes a test on one track.
    pub(super) fn on_one_track(
        &mut self,
        form: &Form,
        test: impl FnOnce(Track) -> Formula,
    ) -> Formula {
        let (track, holds) = self.on_track(form);
        let both = all([holds, test(track)]);
        if Form::from(track) == *form { both } else { both.for_some(track) }
    }

    pub(super) fn doubt(&mut self, expr: &Expr, better: Option<Numeration>) -> &mut Doubt {
        let term = self.names.write(expr);
        self.doubts.push_mut(Doubt { term, better, expr: expr.clone(), power: None })
    }

    /// Any whole number at all. This also stands for a term that makes no sense, such as 1/0.
    pub(super) fn unknown(&mut self, expr: &Expr, better: Option<Numeration>) -> Cases {
        self.doubt(expr, better);
        let size = Form::from(self.fresh());
        vec![case(&size, []), case(-size - 1, [])]
    }

    /// Nothing is known of the number where `fact` holds, if it ever can.
    pub(super) fn unknown_if(&mut self, fact: Formula, expr: &Expr) -> Cases {
        if fact == FALSE { Vec::new() } else { given(fact, self.unknown(expr, None)) }
    }

    /// `result`, unless that was too large to work with.
    pub(super) fn or_unknown(&mut self, result: Option<Form>, expr: &Expr) -> Cases {
        result.map_or_else(|| self.unknown(expr, None), just)
    }

    /// Goes through each way to take one case of each term, with their facts and their values.
    fn each_way<T>(
        &mut self,
        terms: &[Cases],
        mut visit: impl FnMut(&mut Self, Formula, &[Form]) -> Solved<T>,
    ) -> Solved<Vec<T>> {
        let count = terms.iter().fold(1usize, |count, cases| count.saturating_mul(cases.len()));
        if count > MOST_CASES {
            return Err(Stop::PastLimit("This has more cases than the limit for a proof.".into()));
        }
        self.budget.spend(500 * count as u64)?;
        let mut found = Vec::new();
        for way in terms.iter().multi_cartesian_product() {
            let facts = all(way.iter().map(|it| it.facts.clone()));
            if facts != FALSE {
                found.push(visit(
                    self,
                    facts,
                    &way.iter().map(|it| it.value.clone()).collect_vec(),
                )?);
            }
        }
        Ok(found)
    }

    /// The cases of a number that is worked out from others.
    pub(super) fn combined(
        &mut self,
        terms: &[Cases],
        mut work_out: impl FnMut(&mut Self, &[Form]) -> Solved<Cases>,
    ) -> Solved<Cases> {
        let all =
            self.each_way(terms, |this, facts, values| Ok(given(facts, work_out(this, values)?)))?;
        Ok(all.into_iter().flatten().filter(|it| it.facts != FALSE).collect())
    }

    /// A test on some numbers. The tracks that are made for them are hidden again.
    pub(super) fn about(
        &mut self,
        lean: Lean,
        terms: impl FnOnce(&mut Self) -> Solved<Vec<Cases>>,
        mut test: impl FnMut(&mut Self, &[Form]) -> Solved<Formula>,
    ) -> Solved<Formula> {
        let (first_track, doubts) = (self.next_track, self.doubts.len());
        let terms = terms(self)?;
        let hidden = (first_track..self.next_track).map(Track).collect_vec();
        // It surely holds of bracketed numbers if none of their possible values makes it fail.
        let by_denial = lean == Lean::Narrow && self.doubts.len() > doubts;
        let ways = self.each_way(&terms, |this, facts, values| {
            let holds = test(this, values)?;
            let way = all([facts, if by_denial { !holds } else { holds }]);
            this.budget.spend(20 * hidden.len() as u64)?;
            Ok(hidden.iter().copied().fold(way, Formula::for_some))
        })?;
        Ok(if by_denial { !any(ways) } else { any(ways) })
    }
}
