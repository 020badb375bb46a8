//! A block of small squares, for a plot with too many positions to give each a shape.

use std::sync::Arc;

use itertools::Itertools;
use kurbo::Rect;

use super::Ink;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pixels {
    pub(crate) rect: Rect,
    pub(crate) across: usize,
    /// Row by row from the top, each with how solid it is out of 255.
    pub(crate) inks: Arc<[(Ink, u8)]>,
}

impl Pixels {
    pub(crate) fn down(&self) -> usize {
        self.inks.len() / self.across
    }

    /// The same picture in rectangles, at most `most` each way, for a medium without images.
    pub(crate) fn coarse(&self, most: usize) -> Vec<(Rect, Ink, f64)> {
        let counts = [self.across, self.down()];
        let [wide, high] = counts.map(|count| count.div_ceil(most));
        let block = |x: usize, y: usize| {
            let rows = self.inks.chunks(self.across).skip(y).take(high);
            let inside = rows.flat_map(|row| &row[x..(x + wide).min(self.across)]);
            // A lone P-position must not be lost.
            let strongest = inside.max_by_key(|&&(ink, solid)| (ink == Ink::P, solid));
            strongest.map_or((Ink::Card, 0), |&(ink, solid)| (ink, solid.div_ceil(64)))
        };
        let x_at =
            |x: usize| self.rect.x0 + self.rect.width() * (x as f64 / counts[0] as f64).min(1.0);
        let y_at =
            |y: usize| self.rect.y0 + self.rect.height() * (y as f64 / counts[1] as f64).min(1.0);
        let mut tiles = Vec::new();
        for y in (0..counts[1]).step_by(high) {
            let mut x = 0;
            for (run, (ink, quarters)) in
                (0..counts[0]).step_by(wide).map(|x| block(x, y)).dedup_with_count()
            {
                let rect = Rect::new(x_at(x), y_at(y), x_at(x + run * wide), y_at(y + high));
                tiles.extend((quarters > 0).then_some((rect, ink, f64::from(quarters) / 4.0)));
                x += run * wide;
            }
        }
        tiles
    }
}
