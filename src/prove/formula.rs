//! Statements about whole numbers from 0 up, of the kinds that automata can decide.

use std::ops::Not;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::automata::{Alphabet, Automaton, Counted, Form, Numeration, Repeating, Track};
use crate::game::{Budget, Solved};

/// It is made by the functions below, which work out whatever is plainly true or false.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Formula {
    Truth(bool),
    Zero { form: Form, or_less: bool },
    Multiple { form: Form, modulus: i128 },
    Digits(DigitFact),
    All(Vec<Formula>),
    Any(Vec<Formula>),
    Not(Box<Formula>),
    Exists(Track, Box<Formula>),
}

/// Each is described at the function of [`Automaton`] that builds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum DigitFact {
    NimSumZero([Track; 3]),
    LowestPlace([Track; 2]),
    Shifted([Track; 2]),
    SingleOne(Track, u32),
    Counting(Track, (Counted, Repeating), u64),
}

impl DigitFact {
    fn tracks(&self) -> &[Track] {
        match self {
            Self::NimSumZero(tracks) => tracks,
            Self::LowestPlace(tracks) | Self::Shifted(tracks) => tracks,
            Self::SingleOne(track, _) | Self::Counting(track, ..) => std::slice::from_ref(track),
        }
    }
}

pub(super) const TRUE: Formula = Formula::Truth(true);
pub(super) const FALSE: Formula = Formula::Truth(false);

fn zero(form: Form, or_less: bool) -> Formula {
    let most = (-form.clone()).least().map(|least| -least);
    match (form.least(), most) {
        (Some(1..), _) => FALSE,
        (_, Some(..0)) | (None, Some(0)) if or_less => TRUE,
        (_, Some(..0)) => FALSE,
        (Some(0), Some(0)) => TRUE,
        _ => {
            let content = form.content();
            Formula::Zero { form: form.mapped(|n| n / content), or_less }
        }
    }
}

pub(super) fn equal(a: impl Into<Form>, b: impl Into<Form>) -> Formula {
    zero(a.into() - b, false)
}

pub(super) fn at_most(a: impl Into<Form>, b: impl Into<Form>) -> Formula {
    zero(a.into() - b, true)
}

pub(super) fn less(a: impl Into<Form>, b: impl Into<Form>) -> Formula {
    at_most(a.into() + 1, b)
}

/// `modulus` is positive.
pub(super) fn multiple(form: impl Into<Form>, modulus: impl Into<i128>) -> Formula {
    let modulus = modulus.into();
    let form = form.into().mapped(|n| n.rem_euclid(modulus));
    form.as_number().map_or(Formula::Multiple { form, modulus }, |rest| Formula::Truth(rest == 0))
}

pub(super) fn all(formulas: impl IntoIterator<Item = Formula>) -> Formula {
    let mut parts = Vec::new();
    for formula in formulas {
        match formula {
            Formula::Truth(true) => {}
            Formula::Truth(false) => return FALSE,
            Formula::All(more) => parts.extend(more),
            other => parts.push(other),
        }
    }
    if parts.len() > 1 { Formula::All(parts) } else { parts.pop().unwrap_or(TRUE) }
}

pub(super) fn any(formulas: impl IntoIterator<Item = Formula>) -> Formula {
    let mut parts = Vec::new();
    for formula in formulas {
        match formula {
            Formula::Truth(false) => {}
            Formula::Truth(true) => return TRUE,
            Formula::Any(more) => parts.extend(more),
            other => parts.push(other),
        }
    }
    if parts.len() > 1 { Formula::Any(parts) } else { parts.pop().unwrap_or(FALSE) }
}

pub(super) fn implies(premise: Formula, conclusion: Formula) -> Formula {
    any([!premise, conclusion])
}

impl Not for Formula {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Truth(truth) => Self::Truth(!truth),
            Self::Zero { form, or_less: true } => less(0, form),
            Self::Not(inner) => *inner,
            other => Self::Not(Box::new(other)),
        }
    }
}

impl Formula {
    pub(super) fn mentions(&self, track: Track) -> bool {
        match self {
            Self::Truth(_) => false,
            Self::Zero { form, .. } | Self::Multiple { form, .. } => form.factor(track) != 0,
            Self::Digits(fact) => fact.tracks().contains(&track),
            Self::All(parts) | Self::Any(parts) => parts.iter().any(|part| part.mentions(track)),
            Self::Not(inner) => inner.mentions(track),
            Self::Exists(hidden, inner) => *hidden != track && inner.mentions(track),
        }
    }

    /// That it holds for some number on `track`. The number is hidden as soon as it can be, since
    /// each one in sight multiplies an automaton's letters.
    pub(super) fn for_some(self, track: Track) -> Self {
        match self {
            _ if !self.mentions(track) => self,
            Self::Any(parts) => any(parts.into_iter().map(|part| part.for_some(track))),
            Self::All(parts) => {
                let (about, others): (Vec<_>, Vec<_>) =
                    parts.into_iter().partition(|it| it.mentions(track));
                let about = match all(about) {
                    several @ Self::All(_) => Self::Exists(track, Box::new(several)),
                    one => one.for_some(track),
                };
                all(others.into_iter().chain([about]))
            }
            other => Self::Exists(track, Box::new(other)),
        }
    }
}

/// Turns formulas into automata.
pub(super) struct Builder<'a> {
    numeration: Numeration,
    /// The simplest statements come up again and again.
    atoms: FxHashMap<Formula, Automaton>,
    budget: &'a Budget,
}

impl<'a> Builder<'a> {
    pub(super) fn new(numeration: Numeration, budget: &'a Budget) -> Self {
        Self { numeration, atoms: FxHashMap::default(), budget }
    }

    /// An automaton that reads `tracks`, whether or not the formula mentions them.
    pub(super) fn on(&mut self, tracks: &[Track], formula: &Formula) -> Solved<Automaton> {
        self.build(formula)?.widened(tracks, self.budget)
    }

    pub(super) fn build(&mut self, formula: &Formula) -> Solved<Automaton> {
        let (budget, no_tracks) = (self.budget, Alphabet::new(self.numeration, [])?);
        match formula {
            Formula::Truth(holds) => Automaton::trivial(no_tracks, *holds, budget),
            Formula::Not(inner) => self.build(inner)?.complement(budget),
            Formula::Exists(hidden, inner) => {
                self.build(inner)?.hiding(|track| track == *hidden, budget)
            }
            Formula::Any(parts) => {
                Automaton::union(parts.iter().map(|it| self.build(it)), &no_tracks, budget)
            }
            Formula::All(parts) => {
                let parts: Vec<Automaton> =
                    parts.iter().map(|part| self.build(part)).try_collect()?;
                let mut parts = parts.into_iter().sorted_by_key(|part| part.tracks().len());
                let first = parts.next().expect("`all` joins two or more");
                parts.try_fold(first, |so_far, part| so_far.and(&part, budget))
            }
            atom => {
                if !self.atoms.contains_key(atom) {
                    self.atoms.insert(atom.clone(), self.atom(atom)?);
                }
                Ok(self.atoms[atom].clone())
            }
        }
    }

    fn atom(&self, atom: &Formula) -> Solved<Automaton> {
        let (numeration, budget) = (self.numeration, self.budget);
        match *atom {
            Formula::Zero { ref form, or_less } => {
                Automaton::zero(numeration, form, or_less, budget)
            }
            Formula::Multiple { ref form, modulus } => {
                Automaton::multiple(numeration, form, modulus, budget)
            }
            Formula::Digits(fact) => match fact {
                DigitFact::NimSumZero(tracks) => Automaton::nim_sum_zero(tracks, budget),
                DigitFact::LowestPlace(tracks) => {
                    Automaton::lowest_place(numeration, tracks, budget)
                }
                DigitFact::Shifted(tracks) => Automaton::shifted(numeration, tracks, budget),
                DigitFact::SingleOne(track, zeros) => {
                    Automaton::single_one(numeration, track, zeros, budget)
                }
                DigitFact::Counting(track, count, wanted) => {
                    Automaton::counting(track, count, wanted, budget)
                }
            },
            _ => unreachable!("`build` takes apart every other formula"),
        }
    }
}
