//! Which sizes an axis shows.

use std::ops::RangeInclusive;

use egui_plot::GridMark;

use crate::figure::words;
use crate::syntax::MAX_PILE;

/// Room round the outermost dots, in sizes.
const MARGIN: f64 = 0.7;
const FEWEST: f64 = 4.0;

/// A stretch of an axis. Plot coordinates count from `origin`, since an `f64` cannot tell huge
/// neighbouring sizes apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Window {
    origin: u64,
    pub(super) min: f64,
    pub(super) max: f64,
}

impl Window {
    /// Shows the sizes from `first` to `last`.
    pub(super) fn showing(first: u64, last: u64) -> Self {
        let margin = MARGIN.max((last - first) as f64 / 40.0);
        Self { origin: first, min: -margin, max: (last - first) as f64 + margin }
    }

    /// The `count` sizes that hold `size`, in blocks so that the view does not slide with it.
    pub(super) fn block_of(size: u64, count: u64) -> Self {
        let first = (size / count * count).min(MAX_PILE + 1 - count);
        Self::showing(first, first + count - 1)
    }

    pub(super) fn span(self) -> f64 {
        self.max - self.min
    }

    pub(super) fn coordinate(self, size: u64) -> f64 {
        (i128::from(size) - i128::from(self.origin)) as f64
    }

    /// The size nearest to a coordinate.
    pub(super) fn size_at(self, coordinate: f64) -> u64 {
        (i128::from(self.origin) + coordinate.round() as i128).clamp(0, MAX_PILE.into()) as u64
    }

    /// The sizes whose squares are in view by more than a sliver.
    pub(super) fn sizes(self) -> RangeInclusive<u64> {
        self.size_at(self.min + 0.25)..=self.size_at(self.max - 0.25)
    }

    /// Whether a size is in view and not merely in the margin.
    pub(super) fn features(self, size: u64) -> bool {
        let margin = self.span() / 44.0;
        (self.min + margin..=self.max - margin).contains(&self.coordinate(size))
    }

    pub(super) fn contains(self, size: u64) -> bool {
        (self.min..=self.max).contains(&self.coordinate(size))
    }

    /// The nearest window to `min..=max` that shows only real sizes, and at most `most` of them.
    pub(super) fn moved_to(self, min: f64, max: f64, most: f64) -> Self {
        let span = (max - min).clamp(FEWEST, most);
        let margin = MARGIN.max(span / 42.0);
        let lowest = self.coordinate(0) - margin;
        let highest = self.coordinate(MAX_PILE) + margin - span;
        let min = (f64::midpoint(min, max) - span / 2.0).min(highest).max(lowest);
        Self { min, max: min + span, ..self }
    }

    /// Zooms in by `factor`, keeping the coordinate `about` where it is.
    pub(super) fn zoomed(self, factor: f64, about: f64, most: f64) -> Self {
        let factor = self.span() / (self.span() / factor).clamp(FEWEST, most);
        self.moved_to(
            about + (self.min - about) / factor,
            about + (self.max - about) / factor,
            most,
        )
    }

    /// Grid lines at least `least_step` apart: at multiples of a power of two as befits binary, until
    /// those are too long to read.
    pub(super) fn marks(self, least_step: f64) -> Vec<GridMark> {
        let least = least_step.ceil() as u64;
        let mut round =
            itertools::iproduct!(3..19, [1, 2, 5]).map(|(zeros, digit)| digit * 10u64.pow(zeros));
        let step =
            round.find(|&step| least > 1024 && step >= least).unwrap_or(least.next_power_of_two());
        let sizes = self.sizes();
        let marks = (sizes.start().next_multiple_of(step)..=*sizes.end()).step_by(step as usize);
        let marks = marks.filter(|&size| self.contains(size));
        marks
            .map(|size| GridMark { value: self.coordinate(size), step_size: step as f64 })
            .collect()
    }
}

/// A size as it stands on an axis: "12", "500k", "2M", or its last digits.
pub(super) fn tick_label(size: u64) -> String {
    match size {
        1_000_000..1_000_000_000 if size.is_multiple_of(10_000) => {
            format!("{}M", size as f64 / 1e6)
        }
        10_000..1_000_000 if size.is_multiple_of(1_000) => format!("{}k", size / 1_000),
        _ => words::ending(&size.to_string(), 5),
    }
}
