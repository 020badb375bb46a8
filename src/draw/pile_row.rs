//! One pile of the start, as it now lies: whole, or parted into several.

use std::ops::Range;

use kurbo::{Affine, Point, Rect, Size, Vec2};

use super::Spread;
use crate::figure::{Figure, Hue, Ink, Tag, Thing, Type, words};
use crate::game::{PileLayout, Pitches, Position};

/// The gap where a row has parted, in pieces.
const PARTING: f64 = 0.8;

/// The colour of a part's pieces. Each rule of a sum has its own.
pub(crate) fn hue_of(position: &Position, part: usize) -> Hue {
    let rules = &position.parts()[part].rules;
    let mut earlier = Vec::new();
    for other in position.parts().iter().map(|part| &part.rules).take_while(|other| *other != rules)
    {
        if other.is_pile() && other.piece() == rules.piece() && !earlier.contains(&other) {
            earlier.push(other);
        }
    }
    rules.piece().hue(earlier.len())
}

pub(super) struct PileRow<'a> {
    pub(super) spread: &'a Spread,
    pub(super) home: usize,
    pub(super) layout: PileLayout,
    pub(super) area: Rect,
    /// How many pieces it is put in the middle of the height for, and of the width too if it is alone.
    pub(super) planned: u64,
    pub(super) is_centred: bool,
    /// The pieces of one part that are about to be taken, and in whose colour.
    pub(super) lifted: Option<(usize, Range<u64>, Ink)>,
}

impl PileRow<'_> {
    pub(super) fn layout(
        spread: &Spread,
        home: usize,
        planned: u64,
        room: Size,
        pitches: Pitches,
    ) -> PileLayout {
        let rules = &spread.start.parts()[home].rules;
        if !rules.is_row() {
            return PileLayout::in_fives(rules.piece(), planned, room, pitches);
        }
        let length = planned as f64 + spread.partings(home, u64::MAX) as f64 * PARTING;
        PileLayout::in_a_row(rules.piece(), length, room, pitches)
    }

    fn parts(&self) -> Range<usize> {
        self.spread.parts_from(self.home..self.home + 1)
    }

    fn size(&self, part: usize) -> u64 {
        self.spread.now.parts()[part].state.size()
    }

    /// Draws the pieces, with a spot on each that `is_offered`. Returns where each part lies, and
    /// where the lifted pieces do.
    pub(super) fn draw(
        &self,
        figure: &mut Figure,
        is_offered: impl Fn(usize, u64) -> Option<String>,
    ) -> (Vec<(usize, Rect)>, Option<Rect>) {
        let (spread, layout) = (self.spread, self.layout);
        let (piece, hue) =
            (spread.start.parts()[self.home].rules.piece(), hue_of(&spread.start, self.home));
        let last = self.parts().next_back().map_or(0, |part| spread.offset(part) + self.size(part));
        // A pile too large to draw shows its last pieces, which are the ones that moves take.
        let note = |hidden: u64| format!("{} more", words::ending(&hidden.to_string(), 19));
        let is_cut = last > layout.capacity();
        let note_slots =
            ((Type::width(&note(last), 13.0) + 10.0) / layout.place.width).ceil() as u64;
        let skipped = if is_cut { note_slots.min(layout.capacity() - 1) } else { 0 };
        let hidden = (last + skipped).saturating_sub(layout.capacity());
        let parted =
            |along: u64| spread.partings(self.home, along) as f64 * PARTING * layout.place.width;
        let whole = layout.size(self.planned) + Size::new(parted(u64::MAX), 0.0);
        let left =
            if self.is_centred { (self.area.width() - whole.width).max(0.0) / 2.0 } else { 0.0 };
        let corner = Point::new(self.area.x0 + left, self.area.center().y - whole.height / 2.0);
        let place = |along: u64| {
            layout.rect(corner, along - hidden + skipped) + Vec2::new(parted(along), 0.0)
        };
        if is_cut {
            let in_view = |part: usize| {
                (spread.offset(part) + self.size(part))
                    .min(hidden)
                    .saturating_sub(spread.offset(part))
            };
            let at = (corner.x + 3.0, layout.rect(corner, 0).center().y);
            figure.caption(at, note(self.parts().map(in_view).sum()), Ink::Quiet.plain(13.0));
        }

        let (mut extents, mut raised) = (Vec::new(), None::<Rect>);
        for part in self.parts() {
            let (offset, mut extent) = (spread.offset(part), None::<Rect>);
            let lifted = self.lifted.as_ref().filter(|(of, ..)| *of == part);
            for index in hidden.saturating_sub(offset)..self.size(part) {
                let (rect, identity) =
                    (place(offset + index), spread.identity(self.home, offset + index));
                extent = Some(extent.map_or(rect, |extent| extent.union(rect)));
                let mut lift = Affine::IDENTITY;
                if let Some(&(_, ref pieces, ink)) = lifted {
                    if pieces.is_empty() && pieces.start == index {
                        let bar =
                            Rect::new(rect.x0 - 2.0, rect.y0 - 4.0, rect.x0 + 2.0, rect.y1 + 4.0);
                        figure.raised(|figure| figure.tile(bar, 2.0, Some(ink), None));
                        raised = Some(bar);
                    } else if pieces.contains(&index) {
                        let rise = Vec2::new(0.0, -(rect.height() * 0.1).min(14.0));
                        let halo = rect.inset((-rect.width() * 0.02, 0.0)) + rise;
                        figure.faded(0.2, |figure| {
                            figure.tile(halo, halo.width() / 2.0, Some(ink), None)
                        });
                        figure.tile(halo, halo.width() / 2.0, None, Some(ink.pen(1.5)));
                        (lift, raised) = (
                            Affine::translate(rise),
                            Some(raised.map_or(halo, |all| all.union(halo))),
                        );
                    }
                }
                figure.keyed(Thing::Piece, [self.home as u64, identity], |figure| {
                    figure.transformed(lift, |figure| piece.draw(figure, rect, hue, identity));
                });
                if let Some(name) = is_offered(part, index) {
                    let name = format!(
                        "{} {} of {}: {name}",
                        words::capitalised(piece.name()),
                        index + 1,
                        spread.now.place(part)
                    );
                    figure.wide_button(
                        rect.inset(-1.5),
                        rect.width() / 2.0,
                        rect.width() * 0.4 + 2.0,
                        Tag::Place { part, at: [index, 0] },
                        name,
                    );
                }
            }
            extents.extend(extent.map(|extent| (part, extent)));
        }
        (extents, raised)
    }
}
