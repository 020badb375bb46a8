//! The classes of a misère quotient: how they multiply, which are P, and what they are called.

use std::fmt;

use fixedbitset::FixedBitSet;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::slices::{SetWork, SumSet, Unfinished};
use crate::figure::words;
use crate::game::Outcome;

const MOST_CLASSES: usize = 2_048;
const LETTERS: &[u8; 16] = b"abcdefhijkmqrstu";

/// The sums that no further sum tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Class(pub(super) u16);

impl Class {
    /// That of no piles.
    pub(crate) const ONE: Self = Self(0);

    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

/// A shortest product of letters, as the power of each. A pile that is no such product gets a new one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ClassName([u8; LETTERS.len()]);

impl ClassName {
    fn length(self) -> usize {
        self.0.into_iter().map(usize::from).sum()
    }
}

impl fmt::Display for ClassName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::default() {
            return f.write_str("1");
        }
        LETTERS.iter().zip(self.0).try_for_each(|(&letter, power)| match power {
            0 => Ok(()),
            1 => write!(f, "{}", char::from(letter)),
            _ => write!(f, "{}{}", char::from(letter), words::superscript(power.into())),
        })
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Monoid {
    /// Row by row.
    products: Vec<Class>,
    /// For each class, those that it multiplies with to give a P.
    partners: Vec<FixedBitSet>,
    names: Vec<ClassName>,
}

/// The classes that some piles generate, each found as an earlier one times a generator.
struct Generated {
    sets: Vec<SumSet>,
    numbers: FxHashMap<SumSet, Class>,
    factors: Vec<(Class, usize)>,
    steps: Vec<Vec<Class>>,
}

impl Generated {
    fn new(work: &mut SetWork<'_>, lost: SumSet, generators: &[u16]) -> Result<Self, Unfinished> {
        let numbers = FxHashMap::from_iter([(lost, Class::ONE)]);
        let mut all =
            Self { sets: vec![lost], numbers, factors: vec![(Class::ONE, 0)], steps: Vec::new() };
        while let Some(&set) = all.sets.get(all.steps.len()) {
            let (from, mut step) = (Class(all.steps.len() as u16), Vec::new());
            for (letter, &pile) in generators.iter().enumerate() {
                work.budget.spend(100)?;
                let shifted = work.shift(set, pile)?;
                step.push(*all.numbers.entry(shifted).or_insert_with(|| {
                    all.sets.push(shifted);
                    all.factors.push((from, letter));
                    Class(all.sets.len() as u16 - 1)
                }));
            }
            if all.sets.len() > MOST_CLASSES {
                return Err(Unfinished::GaveUp);
            }
            all.steps.push(step);
        }
        Ok(all)
    }
}

impl Monoid {
    /// The quotient of a game with no moves.
    pub(super) fn trivial() -> Self {
        let partners = vec![FixedBitSet::with_capacity(1)];
        Self { products: vec![Class::ONE], partners, names: vec![ClassName::default()] }
    }

    /// The quotient of all the piles that `work` has options for, and the class of each. Two sums
    /// have one class if the same sums make each of them P.
    pub(super) fn exact(work: &mut SetWork<'_>) -> Result<(Self, Vec<Class>), Unfinished> {
        let (lost, mut generators) = (work.p_positions()?, Vec::new());
        let (mut all, mut piles) = (Generated::new(work, lost, &[])?, vec![lost]);
        for pile in 1..work.options.len() as u16 {
            piles.push(work.shift(lost, pile)?);
            if !all.numbers.contains_key(&piles[usize::from(pile)]) {
                generators.push(pile);
                all = Generated::new(work, lost, &generators)?;
            }
        }
        let order = all.sets.len();
        work.budget.spend(6 * (order * order) as u64)?;
        let (mut products, mut names) =
            ((0..order as u16).map(Class).collect_vec(), vec![ClassName::default()]);
        for &(earlier, letter) in &all.factors[1..] {
            for other in 0..order {
                products.push(all.steps[products[earlier.index() * order + other].index()][letter]);
            }
            let mut name = names[earlier.index()];
            let power = name.0.get_mut(letter).ok_or(Unfinished::GaveUp)?;
            *power = power.checked_add(1).ok_or(Unfinished::GaveUp)?;
            names.push(name);
        }
        let is_p = all.sets.iter().map(|&set| work.memo.holds_nothing(set)).collect_vec();
        let partners = products.chunks(order).map(|row| {
            let mut partners = FixedBitSet::with_capacity(order);
            partners.extend(row.iter().positions(|product| is_p[product.index()]));
            partners
        });
        let classes = piles.iter().map(|set| all.numbers[set]).collect();
        Ok((Self { partners: partners.collect(), products, names }, classes))
    }

    pub(super) fn size_in_bytes(&self) -> usize {
        3 * self.products.len()
    }

    pub(crate) fn order(&self) -> usize {
        self.names.len()
    }

    /// From the shortest name to the longest.
    pub(crate) fn classes(&self) -> impl Iterator<Item = Class> + use<> {
        (0..self.order() as u16).map(Class)
    }

    pub(crate) fn p_classes(&self) -> impl Iterator<Item = Class> {
        self.classes().filter(|&class| self.outcome(class).is_p())
    }

    pub(super) fn multiples(&self, class: Class) -> &[Class] {
        &self.products[class.index() * self.order()..][..self.order()]
    }

    pub(crate) fn times(&self, a: Class, b: Class) -> Class {
        self.multiples(a)[b.index()]
    }

    pub(crate) fn product(&self, classes: impl IntoIterator<Item = Class>) -> Class {
        classes.into_iter().fold(Class::ONE, |a, b| self.times(a, b))
    }

    pub(super) fn partners(&self, class: Class) -> &FixedBitSet {
        &self.partners[class.index()]
    }

    pub(crate) fn outcome(&self, class: Class) -> Outcome {
        if self.partners(class).contains(Class::ONE.index()) { Outcome::P } else { Outcome::N }
    }

    pub(crate) fn name(&self, class: Class) -> ClassName {
        self.names[class.index()]
    }

    /// The shortest products that are no name, each with its name. Using them again and again
    /// takes any product to its name, since the names come first in an order that products respect.
    pub(crate) fn relations(&self) -> Vec<(ClassName, ClassName)> {
        let named: FxHashSet<ClassName> = self.names.iter().copied().collect();
        let letters = self.classes().filter(|&class| self.name(class).length() == 1).collect_vec();
        let relation = |(class, &letter): (Class, &Class)| {
            let product = ClassName(std::array::from_fn(|at| {
                self.name(class).0[at].saturating_add(self.name(letter).0[at])
            }));
            let is_shortest = (0..LETTERS.len()).filter(|&at| product.0[at] > 0).all(|at| {
                let mut factor = product;
                factor.0[at] -= 1;
                named.contains(&factor)
            });
            (is_shortest && !named.contains(&product))
                .then(|| (product, self.name(self.times(class, letter))))
        };
        self.classes().cartesian_product(&letters).filter_map(relation).unique().collect()
    }
}
