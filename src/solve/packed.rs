//! A list of values that takes as few bytes as they allow.

use memchr::memmem::FinderRev;

/// Values of 1, 2 or 4 bytes each, widened when a larger one arrives.
#[derive(Clone, Debug)]
pub(super) struct Packed {
    bytes: Vec<u8>,
    /// Each value takes 2 to this power bytes.
    shift: u32,
}

impl Packed {
    pub(super) fn new() -> Self {
        Self { bytes: Vec::new(), shift: 0 }
    }

    pub(super) fn len(&self) -> usize {
        self.bytes.len() >> self.shift
    }

    pub(super) fn size_in_bytes(&self) -> usize {
        self.bytes.len()
    }

    #[inline]
    pub(super) fn get(&self, index: usize) -> u32 {
        match self.shift {
            0 => self.bytes[index].into(),
            1 => u16::from_le_bytes(self.bytes.as_chunks().0[index]).into(),
            _ => u32::from_le_bytes(self.bytes.as_chunks().0[index]),
        }
    }

    /// Visits the values that lie each of `distances` before `index`.
    #[inline]
    pub(super) fn look_back(&self, index: usize, distances: &[usize], mut visit: impl FnMut(u32)) {
        // Choosing the width once, outside the loop, is several times faster.
        let bytes = &self.bytes[..];
        match self.shift {
            0 => distances.iter().for_each(|back| visit(bytes[index - back].into())),
            1 => distances.iter().for_each(|back| {
                visit(u16::from_le_bytes(bytes.as_chunks().0[index - back]).into())
            }),
            _ => distances.iter().for_each(|back| visit(self.get(index - back))),
        }
    }

    #[inline]
    pub(super) fn push(&mut self, value: u32) {
        while u64::from(value) >> (8 << self.shift) != 0 {
            self.widen();
        }
        match self.shift {
            0 => self.bytes.push(value as u8),
            shift => self.bytes.extend_from_slice(&value.to_le_bytes()[..1 << shift]),
        }
    }

    fn widen(&mut self) {
        let mut wider =
            Self { bytes: Vec::with_capacity(self.bytes.len() * 2), shift: self.shift + 1 };
        (0..self.len()).for_each(|index| wider.push(self.get(index)));
        *self = wider;
    }

    pub(super) fn truncate(&mut self, len: usize) {
        self.bytes.truncate(len << self.shift);
        self.bytes.shrink_to_fit();
    }

    /// How far back the last `window` values last occurred before, if they did.
    pub(super) fn last_repeat(&self, window: usize) -> Option<usize> {
        let start = self.len().checked_sub(window)?;
        let needle = &self.bytes[start << self.shift..];
        let finder = FinderRev::new(needle);
        let mut end = self.bytes.len();
        loop {
            let found = finder.rfind(&self.bytes[..end.checked_sub(1)?])?;
            // A match that starts inside a value is no match.
            if found.trailing_zeros() >= self.shift {
                return Some(start - (found >> self.shift));
            }
            end = found + needle.len();
        }
    }
}
