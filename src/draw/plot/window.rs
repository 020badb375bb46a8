//! Which sizes an axis shows.

use std::ops::RangeInclusive;

use crate::figure::words;
use crate::syntax::MAX_PILE;

/// Room round the outermost dots, in sizes.
const MARGIN: f64 = 0.7;
const FEWEST: f64 = 4.0;
/// Up to this size a plot starts at 0; beyond it, it shows the sizes round about.
pub(crate) const FROM_ZERO: u64 = 255;
/// With one pile and with two: how many sizes along an axis make a plot dense, and the most.
pub(crate) const SPARSE: [f64; 2] = [700.0, 72.0];
pub(crate) const MOST_SIZES: [f64; 2] = [10_500_000.0, 2150.0];

/// A stretch of an axis. Plot coordinates count from `origin`, since an `f64` cannot tell huge
/// neighbouring sizes apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Window {
    origin: u64,
    pub(crate) min: f64,
    pub(crate) max: f64,
}

impl Window {
    /// Shows the sizes from `first` to `last`.
    pub(crate) fn showing(first: u64, last: u64) -> Self {
        let margin = MARGIN.max((last - first) as f64 / 40.0);
        Self { origin: first, min: -margin, max: (last - first) as f64 + margin }
    }

    /// The `count` sizes that hold `size`, in blocks so that the view does not slide with it.
    fn block_of(size: u64, count: u64) -> Self {
        let first = (size / count * count).min(MAX_PILE + 1 - count);
        Self::showing(first, first + count - 1)
    }

    /// The windows that show these sizes. One that starts at 0 reaches `end` at least.
    pub(crate) fn home(sizes: [u64; 2], end: u64) -> [Self; 2] {
        match sizes[0].max(sizes[1]) {
            ..=FROM_ZERO => [Self::showing(0, Self::end_for(sizes).max(end)); 2],
            _ => sizes.map(|size| Self::block_of(size, 32)),
        }
    }

    pub(crate) fn end_for([x, y]: [u64; 2]) -> u64 {
        ((x.max(y).min(FROM_ZERO) + 1).next_power_of_two() - 1).max(15)
    }

    /// The upright axis of one pile's plot.
    pub(crate) fn of_values(least: u64, most: u64, is_misere: bool) -> Self {
        Self::showing(
            if least > FROM_ZERO { least } else { 0 },
            most.max(if is_misere { 1 } else { 3 }),
        )
    }

    /// The top of the scale of colours. Tiles reach past the view, so the greatest value in them
    /// may be one that is out of sight.
    pub(crate) fn top_of_dense([x, y]: [Self; 2], most: u64) -> u64 {
        most.min(x.ends()[1].max(y.ends()[1]) / 10 * 11)
    }

    /// The first size and the last, without the margins.
    pub(crate) fn ends(self) -> [u64; 2] {
        let margin = MARGIN.max(self.span() / 42.0);
        [self.min + margin, self.max - margin].map(|end| self.size_at(end))
    }

    pub(crate) fn span(self) -> f64 {
        self.max - self.min
    }

    pub(crate) fn coordinate(self, size: u64) -> f64 {
        (i128::from(size) - i128::from(self.origin)) as f64
    }

    /// The size nearest to a coordinate.
    pub(crate) fn size_at(self, coordinate: f64) -> u64 {
        (i128::from(self.origin) + coordinate.round() as i128).clamp(0, MAX_PILE.into()) as u64
    }

    /// The sizes whose squares are in view by more than a sliver.
    pub(crate) fn sizes(self) -> RangeInclusive<u64> {
        self.size_at(self.min + 0.25)..=self.size_at(self.max - 0.25)
    }

    /// Whether a size is in view and not merely in the margin.
    pub(crate) fn features(self, size: u64) -> bool {
        let margin = self.span() / 44.0;
        (self.min + margin..=self.max - margin).contains(&self.coordinate(size))
    }

    pub(crate) fn contains(self, size: u64) -> bool {
        (self.min..=self.max).contains(&self.coordinate(size))
    }

    /// The nearest window to `min..=max` that shows only real sizes, and at most `most` of them.
    pub(crate) fn moved_to(self, min: f64, max: f64, most: f64) -> Self {
        let span = (max - min).clamp(FEWEST, most);
        let margin = MARGIN.max(span / 42.0);
        let lowest = self.coordinate(0) - margin;
        let highest = self.coordinate(MAX_PILE) + margin - span;
        let min = (f64::midpoint(min, max) - span / 2.0).min(highest).max(lowest);
        Self { min, max: min + span, ..self }
    }

    /// Zooms in by `factor`, keeping the coordinate `about` where it is.
    pub(crate) fn zoomed(self, factor: f64, about: f64, most: f64) -> Self {
        let factor = self.span() / (self.span() / factor).clamp(FEWEST, most);
        self.moved_to(
            about + (self.min - about) / factor,
            about + (self.max - about) / factor,
            most,
        )
    }

    /// Grid lines at least `least_step` apart: at multiples of a power of two as befits binary, until
    /// those are too long to read.
    pub(crate) fn marks(self, least_step: f64) -> Vec<u64> {
        let least = least_step.ceil() as u64;
        let mut round =
            itertools::iproduct!(3..19, [1, 2, 5]).map(|(zeros, digit)| digit * 10u64.pow(zeros));
        let step =
            round.find(|&step| least > 1024 && step >= least).unwrap_or(least.next_power_of_two());
        let sizes = self.sizes();
        let marks = (sizes.start().next_multiple_of(step)..=*sizes.end()).step_by(step as usize);
        marks.filter(|&size| self.contains(size)).collect()
    }

    /// A size as it stands on the axis: "12", "500k", "2M", or its last digits.
    pub(crate) fn label(self, size: u64) -> String {
        // Close up, a lone "20k" would stand beside 20008.
        let is_round = |unit: u64| size.is_multiple_of(unit) && self.span() > 4.0 * unit as f64;
        match size {
            1_000_000..1_000_000_000 if is_round(10_000) => format!("{}M", size as f64 / 1e6),
            1_000..1_000_000 if is_round(1_000) => format!("{}k", size / 1_000),
            _ => words::ending(&size.to_string(), 5),
        }
    }
}

/// The size of the dots in a plot of one pile. Neighbours seldom have the same value, so crowded dots
/// may be wider than their `pitch`.
pub(crate) fn value_radius(pitch: f64) -> f64 {
    (1.6 * pitch.sqrt()).clamp(2.0, 7.0)
}
