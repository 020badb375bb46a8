//! A set of squares on a small board, as bits.

use super::State;

/// The longest side of a board, and the longest that its other side may be.
pub(crate) const LONG_SIDE: usize = 16;
pub(crate) const SHORT_SIDE: usize = 8;

const FIRST_COLUMN: u128 = u128::MAX / 0xffff;
const LAST_COLUMN: u128 = FIRST_COLUMN << 15;
const LOW_BYTES: u128 = FIRST_COLUMN * 0xff;

/// Eight rows of sixteen bits, the first row and the first column lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Squares(u128);

impl Squares {
    /// The bit of a square on a board of so many rows. A tall board lies on its side.
    pub(crate) fn at(height: usize, row: usize, column: usize) -> Self {
        let (row, column) = if height > SHORT_SIDE { (column, row) } else { (row, column) };
        Self(1 << (LONG_SIDE * row + column))
    }

    /// The free squares of a state that holds its width, and then a bit for each in each row.
    pub(crate) fn of(state: &State) -> Self {
        let places = itertools::iproduct!(0..state.len() - 1, 0..state[0] as usize);
        let free = places.filter(|&(row, column)| state[1 + row] >> column & 1 == 1);
        free.fold(Self(0), |all, (row, column)| all.with(Self::at(state.len() - 1, row, column)))
    }

    /// The board of the same size as `like` on which these are the free squares.
    pub(crate) fn state(self, like: &State) -> State {
        let (height, width) = (like.len() - 1, like[0] as usize);
        let bits = |row: usize| {
            let free = (0..width).filter(|&column| self.holds(Self::at(height, row, column)));
            free.map(|column| 1 << column).sum()
        };
        [like[0]].into_iter().chain((0..height).map(bits)).collect()
    }

    pub(crate) fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub(crate) fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub(crate) fn holds(self, others: Self) -> bool {
        self.0 & others.0 == others.0
    }

    pub(crate) fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Each pair of its squares that lie side by side.
    pub(crate) fn dominoes(self) -> impl Iterator<Item = Self> {
        let each = |mut firsts: u128, step: u32| {
            std::iter::from_fn(move || {
                let first = (firsts != 0).then(|| firsts & firsts.wrapping_neg())?;
                firsts ^= first;
                Some(Self(first | first << step))
            })
        };
        each(self.0 & self.0 >> 1 & !LAST_COLUMN, 1).chain(each(self.0 & self.0 >> 16, 16))
    }

    /// Its largest parts that hang together by their sides.
    pub(crate) fn regions(self) -> impl Iterator<Item = Self> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let mut region = (left != 0).then(|| left & left.wrapping_neg())?;
            loop {
                let sideways = (region << 1 & !FIRST_COLUMN) | (region >> 1 & !LAST_COLUMN);
                let grown = (region | sideways | region << 16 | region >> 16) & left;
                if grown == region {
                    left ^= region;
                    return Some(Self(region));
                }
                region = grown;
            }
        })
    }

    /// The same for all shapes that are shifts, reflections or turns of each other. It is not empty.
    pub(crate) fn canonical(self) -> Self {
        let least_reflection = |shape: u128| {
            let swapped = shape.swap_bytes();
            let upside_down = (swapped & LOW_BYTES) << 8 | (swapped >> 8 & LOW_BYTES);
            let others = [upside_down, shape.reverse_bits(), upside_down.reverse_bits()];
            others.into_iter().map(in_the_corner).fold(shape, u128::min)
        };
        let shape = in_the_corner(self.0);
        let turned = (shape & !LOW_BYTES == 0).then(|| least_reflection(transposed(shape)));
        Self(least_reflection(shape).min(turned.unwrap_or(u128::MAX)))
    }
}

fn in_the_corner(shape: u128) -> u128 {
    let halves = shape as u64 | (shape >> 64) as u64;
    let quarters = halves as u32 | (halves >> 32) as u32;
    let columns = quarters as u16 | (quarters >> 16) as u16;
    shape >> (shape.trailing_zeros() / 16 * 16 + columns.trailing_zeros())
}

/// A shape within the first eight columns, with rows for columns. Blocks of 1, 2 and 4 change places.
fn transposed(mut shape: u128) -> u128 {
    const ABOVE_THE_DIAGONAL: [(u128, u32); 3] = [
        (0x0000_00aa_0000_00aa_0000_00aa_0000_00aa, 15),
        (0x0000_0000_00cc_00cc_0000_0000_00cc_00cc, 30),
        (0x0000_0000_0000_0000_00f0_00f0_00f0_00f0, 60),
    ];
    for (mask, shift) in ABOVE_THE_DIAGONAL {
        let differing = (shape ^ shape >> shift) & mask;
        shape ^= differing | differing << shift;
    }
    shape
}
