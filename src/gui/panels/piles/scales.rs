//! The ends of the sliders and the number of bit columns, which keep still under the pointer.

use crate::game::{Nimber, Position};
use crate::syntax::MAX_PILE;

/// Piles up to this size share one scale, so that their sliders can be compared.
const SHARED_SCALE: u64 = 127;
pub(super) const LONGEST_LABEL: usize = 10;

/// Through one edition they only grow.
#[derive(Default)]
pub(super) struct Scales {
    edition: u64,
    pub(super) slider_ends: Vec<u64>,
    pub(super) bit_count: u32,
    /// The most characters that stand in a row in place of a value.
    pub(super) label_length: usize,
}

impl Scales {
    pub(super) fn update(
        &mut self,
        position: &Position,
        edition: u64,
        numbers: impl Iterator<Item = Nimber>,
        labels: &[Option<String>],
    ) {
        let parts = position.parts();
        if self.edition != edition || self.slider_ends.len() != parts.len() {
            *self = Self { edition, slider_ends: vec![0; parts.len()], ..Self::default() };
        }
        let end_for = |size: u64| ((size + 1).next_power_of_two() - 1).clamp(15, MAX_PILE);
        let ends =
            || parts.iter().map(|part| end_for(part.sliders().iter().copied().fold(0, u64::max)));
        let mut numbers = numbers.peekable();
        let has_bits = position.is_nim()
            || numbers.peek().is_some()
            || (!position.is_misere() && labels.iter().all(Option::is_none));
        // A large pile on its way down must not stretch the scale of the small ones.
        let small = ends()
            .zip(&self.slider_ends)
            .map(|(end, &kept)| end.max(kept))
            .filter(|&end| end <= SHARED_SCALE);
        let shared = small.max().unwrap_or(0);
        for ((kept, end), part) in self.slider_ends.iter_mut().zip(ends()).zip(parts) {
            *kept = end.max(shared).max(*kept);
            if part.rules.value_is_size() && has_bits {
                self.bit_count = self.bit_count.max(Nimber(*kept).width());
            }
        }
        if has_bits {
            self.bit_count = numbers.map(Nimber::width).fold(self.bit_count.max(3), u32::max);
        }
        let lengths = labels.iter().flatten().map(|label| label.chars().count().min(LONGEST_LABEL));
        self.label_length = lengths.fold(self.label_length, usize::max);
    }
}
