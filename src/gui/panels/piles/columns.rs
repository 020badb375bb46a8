//! Where things go in a pile's row, and the scales that keep them there.

use eframe::egui::{Rangef, Rect, Ui};
use itertools::Itertools;

use crate::game::{Nimber, Position};
use crate::gui::theme::{GAP, LABEL};
use crate::gui::widgets::text_width;
use crate::syntax::MAX_PILE;

const DIGIT: f32 = 9.8;
const LEAST_SLIDER: f32 = 70.0;
const WIDEST_BIT: f32 = 40.0;
/// Bits narrower than this get a line of their own.
const NARROWEST_BIT: f32 = 21.0;
/// Piles up to this size share one scale, so that their sliders can be compared.
const SHARED_SCALE: u64 = 127;

/// The ends of the sliders and the number of bit columns. Through one edition they only grow.
#[derive(Default)]
pub(super) struct Scales {
    edition: u64,
    pub(super) slider_ends: Vec<u64>,
    pub(super) bit_count: u32,
}

impl Scales {
    pub(super) fn update(
        &mut self,
        position: &Position,
        edition: u64,
        numbers: impl Iterator<Item = Nimber>,
    ) {
        let parts = position.parts();
        if self.edition != edition || self.slider_ends.len() != parts.len() {
            *self = Self { edition, slider_ends: vec![0; parts.len()], bit_count: 0 };
        }
        let end_for = |size: u64| ((size + 1).next_power_of_two() - 1).clamp(15, MAX_PILE);
        let ends = || parts.iter().map(|part| end_for(part.size().unwrap_or(0)));
        // A large pile on its way down must not stretch the scale of the small ones.
        let small = ends()
            .zip(&self.slider_ends)
            .map(|(end, &kept)| end.max(kept))
            .filter(|&end| end <= SHARED_SCALE);
        let shared = small.max().unwrap_or(0);
        for ((kept, end), part) in self.slider_ends.iter_mut().zip(ends()).zip(parts) {
            *kept = end.max(shared).max(*kept);
            if part.rules.value_is_size() {
                self.bit_count = self.bit_count.max(Nimber(*kept).width());
            }
        }
        self.bit_count = numbers.map(Nimber::width).fold(self.bit_count.max(3), u32::max);
        if position.is_misere() && !position.is_nim() {
            self.bit_count = 0;
        }
    }
}

/// A stretch of one of a row's lines.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub(super) x: Rangef,
    pub(super) line: u8,
}

impl Default for Slot {
    fn default() -> Self {
        Self { x: Rangef::point(0.0), line: 0 }
    }
}

#[derive(Clone, Default)]
pub(super) struct RowLayout {
    pub(super) name: Slot,
    pub(super) rule: Slot,
    pub(super) slider: Slot,
    pub(super) size: Slot,
    pub(super) value: Slot,
    pub(super) bits: Slot,
    pub(super) moves: Slot,
    pub(super) remove: Slot,
    pub(super) bit_count: u32,
}

/// Lays slots of these widths side by side.
fn side_by_side<const N: usize>(left: f32, line: u8, widths: [f32; N]) -> [Slot; N] {
    let mut x = left;
    widths.map(|width| {
        let slot = Slot { x: Rangef::new(x, x + width), line };
        x += width + GAP;
        slot
    })
}

impl RowLayout {
    pub(super) fn new(ui: &Ui, span: Rangef, position: &Position, scales: &Scales) -> Self {
        let parts = position.parts();
        let digits = |n: u64| n.to_string().len() as f32;
        let size_digits = digits(scales.slider_ends.iter().copied().max().unwrap_or(0));
        let titles = parts
            .iter()
            .map(|part| &part.rules)
            .unique()
            .take(8)
            .map(|rules| text_width(ui, &rules.title(), LABEL, false));
        let bit_count = scales.bit_count;
        let count = bit_count as f32;

        let name = 35.0 + digits(parts.len() as u64) * DIGIT + 6.0;
        let rule = (titles.fold(0.0, f32::max) + 34.0)
            .clamp(66.0, (span.span() * 0.21).clamp(100.0, 170.0));
        let size = (size_digits * DIGIT + 14.0).max(48.0);
        let value = if bit_count == 0 {
            0.0
        } else {
            (digits(u64::MAX >> (64 - bit_count)) * DIGIT + 4.0).max(40.0)
        };
        let has_boards = parts.iter().any(|part| !part.rules.is_pile());
        let for_boards = if has_boards { (span.span() * 0.2).clamp(110.0, 200.0) } else { 0.0 };
        let one_move = (70.0 + 2.0 * size_digits.min(7.0) * 8.6).max(for_boards);
        let moves = one_move + if position.is_nim() { 0.0 } else { 32.0 };
        let remove = 22.0;
        let left_over =
            |widths: &[f32]| span.span() - widths.iter().sum::<f32>() - GAP * widths.len() as f32;

        let shared = left_over(&[name, rule, size, value, moves, remove]) - GAP;
        if shared >= LEAST_SLIDER + count * NARROWEST_BIT {
            let bits = count
                * ((shared * 0.5).min(shared - LEAST_SLIDER) / count.max(1.0))
                    .clamp(NARROWEST_BIT, WIDEST_BIT)
                    .floor();
            let [name, rule, slider, size, value, bits, moves, remove] = side_by_side(
                span.min,
                0,
                [name, rule, shared - bits, size, value, bits, moves, remove],
            );
            return Self { name, rule, slider, size, value, bits, moves, remove, bit_count };
        }

        // The second line leaves room for the words "Nim-sum", and starts its bits past the buttons
        // that add a part, since their headings share a line.
        let indent = (122.0 - value).max(52.0);
        let beside_moves = left_over(&[indent, value, moves]);
        if beside_moves >= count * NARROWEST_BIT {
            let [name, rule, slider, size, remove] = side_by_side(
                span.min,
                0,
                [name, rule, left_over(&[name, rule, size, remove]), size, remove],
            );
            let [_, value, bits, moves] = side_by_side(
                span.min,
                1,
                [indent, value, beside_moves.min(count * WIDEST_BIT), moves],
            );
            return Self { name, rule, slider, size, value, bits, moves, remove, bit_count };
        }
        let shared = left_over(&[name, rule, size, remove]) - GAP;
        let moves = moves.min(shared * 0.6);
        let [name, rule, slider, size, moves, remove] =
            side_by_side(span.min, 0, [name, rule, shared - moves, size, moves, remove]);
        let [_, value, bits] =
            side_by_side(span.min, 1, [indent, value, left_over(&[indent, value])]);
        Self { name, rule, slider, size, value, bits, moves, remove, bit_count }
    }

    fn lines(&self) -> f32 {
        f32::from(self.bits.line + 1)
    }

    pub(super) fn row_heights(&self) -> Rangef {
        if self.bits.line == 0 { Rangef::new(32.0, 44.0) } else { Rangef::new(58.0, 72.0) }
    }

    /// Where a slot is in a row, at most `height` high.
    pub(super) fn place(&self, row: Rect, slot: Slot, height: f32) -> Rect {
        let line = row.height() / self.lines();
        let middle = row.top() + line * (f32::from(slot.line) + 0.5);
        Rect::from_x_y_ranges(slot.x, Rangef::point(middle).expand(height.min(line - 4.0) / 2.0))
    }

    pub(super) fn bit_width(&self) -> f32 {
        self.bits.x.span() / self.bit_count as f32
    }

    /// The full width of a bit column.
    pub(super) fn bit(&self, column: u32) -> Slot {
        let right = self.bits.x.max - self.bit_width() * column as f32;
        Slot { x: Rangef::new(right - self.bit_width(), right), line: self.bits.line }
    }
}
