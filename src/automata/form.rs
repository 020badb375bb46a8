//! Sums of multiples of numbers, such as 2a − b + 3.

use std::ops::{Add, Neg, Sub};

use itertools::Itertools;

use super::Track;

/// No factor or constant is made larger than this, so no sum that could be typed overflows.
const LARGEST: i128 = 1 << 100;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Form {
    /// In the order of their tracks, and without any factor of 0.
    pub(super) terms: Vec<(Track, i128)>,
    pub(super) constant: i128,
}

impl Form {
    /// `None` if it is too large to work with.
    pub(crate) fn number(constant: i128) -> Option<Self> {
        Self::from(1).times(constant)
    }

    pub(crate) fn as_number(&self) -> Option<i128> {
        self.terms.is_empty().then_some(self.constant)
    }

    pub(crate) fn constant(&self) -> i128 {
        self.constant
    }

    pub(crate) fn terms(&self) -> &[(Track, i128)] {
        &self.terms
    }

    pub(crate) fn factor(&self, track: Track) -> i128 {
        self.terms.iter().find(|term| term.0 == track).map_or(0, |term| term.1)
    }

    /// The least that it can be, unless it has no least.
    pub(crate) fn least(&self) -> Option<i128> {
        self.terms.iter().all(|term| term.1 > 0).then_some(self.constant)
    }

    /// `None` if that is too large to work with.
    pub(crate) fn times(&self, factor: i128) -> Option<Self> {
        let scaled = |n: i128| n.checked_mul(factor).filter(|n| (-LARGEST..=LARGEST).contains(n));
        let terms =
            self.terms.iter().filter(|_| factor != 0).map(|&(track, n)| Some((track, scaled(n)?)));
        Some(Self { terms: terms.collect::<Option<_>>()?, constant: scaled(self.constant)? })
    }

    /// Times a factor so small that nothing can overflow.
    pub(crate) fn scaled(&self, factor: i16) -> Self {
        self.mapped(|n| n * i128::from(factor))
    }

    /// With each factor and the constant changed.
    pub(crate) fn mapped(&self, change: impl Fn(i128) -> i128) -> Self {
        let terms = self.terms.iter().map(|&(track, n)| (track, change(n)));
        Self { terms: terms.filter(|term| term.1 != 0).collect(), constant: change(self.constant) }
    }

    /// The largest number that divides each factor and the constant.
    pub(crate) fn content(&self) -> i128 {
        self.terms.iter().map(|term| term.1).fold(self.constant, num_integer::gcd).abs()
    }
}

impl From<Track> for Form {
    fn from(track: Track) -> Self {
        Self { terms: vec![(track, 1)], constant: 0 }
    }
}

impl From<i64> for Form {
    fn from(constant: i64) -> Self {
        Self { terms: Vec::new(), constant: constant.into() }
    }
}

impl From<&Form> for Form {
    fn from(form: &Form) -> Self {
        form.clone()
    }
}

impl<F: Into<Form>> Add<F> for Form {
    type Output = Self;

    fn add(self, other: F) -> Self {
        let other = other.into();
        let terms = self.terms.into_iter().merge(other.terms);
        let terms =
            terms.coalesce(|a, b| if a.0 == b.0 { Ok((a.0, a.1 + b.1)) } else { Err((a, b)) });
        Self {
            terms: terms.filter(|term| term.1 != 0).collect(),
            constant: self.constant + other.constant,
        }
    }
}

impl Neg for Form {
    type Output = Self;

    fn neg(self) -> Self {
        self.scaled(-1)
    }
}

impl<F: Into<Form>> Sub<F> for Form {
    type Output = Self;

    fn sub(self, other: F) -> Self {
        self + -other.into()
    }
}

impl std::iter::Sum for Form {
    fn sum<I: Iterator<Item = Self>>(forms: I) -> Self {
        forms.fold(Self::default(), Add::add)
    }
}
