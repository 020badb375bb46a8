//! Where the pieces of a pile go: in fives, so that they can be counted, or in one unbroken row.

use kurbo::{Point, Rect, Size};

use super::Piece;

const GROUP: u64 = 5;
/// The gap between fives, in pieces.
const BETWEEN_GROUPS: f64 = 0.5;

/// How wide a piece may be.
#[derive(Clone, Copy)]
pub(crate) struct Pitches {
    pub(crate) least: f64,
    /// A pile goes onto more lines rather than be narrower than this.
    pub(crate) comfortable: f64,
    pub(crate) most: f64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct PileLayout {
    /// The room of one piece.
    pub(crate) place: Size,
    across: u64,
    lines: u64,
    is_grouped: bool,
}

/// The width of a line, in pieces.
fn span(count: u64) -> f64 {
    count as f64 + (count.saturating_sub(1) / GROUP) as f64 * BETWEEN_GROUPS
}

impl PileLayout {
    /// For up to `count` pieces. If they cannot all fit, it holds only some.
    pub(crate) fn in_fives(piece: Piece, count: u64, room: Size, pitches: Pitches) -> Self {
        let ([squat, tall], count) = (piece.heights(), count.max(1));
        let most_lines = ((room.height / (pitches.least * squat)) as u64).max(1);
        let across = |lines: u64| count.div_ceil(lines).next_multiple_of(GROUP).min(count);
        let pitch =
            |lines: u64| (room.width / span(across(lines))).min(room.height / lines as f64 / squat);
        let roomiest = || (1..=most_lines).rev().max_by(|&a, &b| pitch(a).total_cmp(&pitch(b)));
        let lines = (1..=most_lines).find(|&lines| pitch(lines) >= pitches.comfortable);
        let lines = lines.or_else(roomiest).unwrap_or(1);
        let (across, lines, width) = if pitch(lines) >= pitches.least.min(room.height / squat) {
            (across(lines), lines, pitch(lines).min(pitches.most))
        } else {
            // Nobody counts such a pile, so a few of its pieces are enough.
            let width = pitches.comfortable.min(room.height / squat).max(pitches.least);
            let fives = (room.width / width + BETWEEN_GROUPS) / (GROUP as f64 + BETWEEN_GROUPS);
            (
                (fives as u64).max(1) * GROUP,
                ((room.height / (width * squat)) as u64).clamp(1, 2),
                width,
            )
        };
        let place = Size::new(width, (room.height / lines as f64).min(width * tall));
        Self { place, across, lines, is_grouped: true }
    }

    /// For a row that is `length` pieces long with its gaps. Neighbours always stand side by side.
    pub(crate) fn in_a_row(piece: Piece, length: f64, room: Size, pitches: Pitches) -> Self {
        let [squat, tall] = piece.heights();
        let width = (room.width / length.max(1.0))
            .max(pitches.least)
            .min(room.height / squat)
            .min(pitches.most);
        let place = Size::new(width, room.height.min(width * tall));
        Self {
            place,
            across: ((room.width / width + 1e-6) as u64).max(1),
            lines: 1,
            is_grouped: false,
        }
    }

    pub(crate) fn capacity(self) -> u64 {
        self.across * self.lines
    }

    /// What this many pieces take up.
    pub(crate) fn size(self, count: u64) -> Size {
        let (across, lines) =
            (count.min(self.across), count.div_ceil(self.across).clamp(1, self.lines));
        let width = if self.is_grouped { span(across) } else { across as f64 };
        Size::new(width * self.place.width, lines as f64 * self.place.height)
    }

    /// The place of the piece in `slot`, when the first has its corner at `corner`.
    pub(crate) fn rect(self, corner: Point, slot: u64) -> Rect {
        let (column, line) = (slot % self.across, slot / self.across);
        let left = if self.is_grouped { span(column + 1) - 1.0 } else { column as f64 };
        let at = (corner.x + left * self.place.width, corner.y + line as f64 * self.place.height);
        Rect::from_origin_size(at, self.place)
    }
}
