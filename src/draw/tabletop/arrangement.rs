//! Sharing a table among the games of a sum.

use itertools::Itertools;
use kurbo::{Rect, Size};

pub(super) const GAP: f64 = 10.0;
/// With more games than this, the columns just take equal numbers of them.
const SEARCHED: usize = 9;

/// Columns of games, each one above the next.
pub(super) struct Columns<'a>(Vec<&'a [Size]>);

fn least_of(column: &[Size]) -> Size {
    let height: f64 = column.iter().map(|size| size.height + GAP).sum();
    Size::new(column.iter().map(|size| size.width).fold(1.0, f64::max), height - GAP)
}

impl<'a> Columns<'a> {
    /// The arrangement that gives the most room to games that need at `least` these sizes.
    pub(super) fn best(least: &'a [Size], room: Size) -> Self {
        let cut = |cuts: Vec<usize>| {
            let bounds = [0].into_iter().chain(cuts).chain([least.len()]);
            Self(bounds.tuple_windows().map(|(start, end)| &least[start..end]).collect())
        };
        let all: Vec<Self> = match least.len() {
            count @ ..=SEARCHED => {
                (0..3).flat_map(|cuts| (1..count).combinations(cuts)).map(cut).collect()
            }
            count => (1..=4)
                .map(|columns| Self(least.chunks(count.div_ceil(columns)).collect()))
                .collect(),
        };
        // Scrolling down is easier than panning sideways.
        let merit = |columns: &Self| {
            let needed = columns.least();
            let (across, down) = (room.width / needed.width, room.height / needed.height);
            if across < 1.0 { across - 1.0 } else { across.min(down) + 0.01 * down }
        };
        all.into_iter()
            .rev()
            .max_by(|a, b| merit(a).total_cmp(&merit(b)))
            .unwrap_or(Self(Vec::new()))
    }

    pub(super) fn least(&self) -> Size {
        let sizes = || self.0.iter().map(|column| least_of(column));
        let width: f64 = sizes().map(|size| size.width + GAP).sum();
        Size::new(width - GAP, sizes().map(|size| size.height).fold(1.0, f64::max))
    }

    /// Where each game goes, with what is to spare given out in proportion.
    pub(super) fn areas(&self, whole: Size) -> Vec<Rect> {
        let gaps = |count: usize| GAP * count.saturating_sub(1) as f64;
        let widening =
            (whole.width - gaps(self.0.len())) / (self.least().width - gaps(self.0.len()));
        let (mut areas, mut left) = (Vec::new(), 0.0);
        for column in &self.0 {
            let least = least_of(column);
            let raising = (whole.height - gaps(column.len())) / (least.height - gaps(column.len()));
            let mut top = 0.0;
            for size in *column {
                areas.push(Rect::from_origin_size(
                    (left, top),
                    (least.width * widening, size.height * raising),
                ));
                top += size.height * raising + GAP;
            }
            left += least.width * widening + GAP;
        }
        areas
    }
}
