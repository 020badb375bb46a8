//! Where things go on a slide. The presenter, the preview and the printed slides all ask here.

use kurbo::{Insets, Point, Rect, Size};

use super::passage::passage;
use crate::explain::Block;
use crate::explain::Illustration;
use crate::explain::{Slide, SlideLayout};
use crate::figure::{Figure, Ink, Rich, fitting_type, paragraph, rich, words};

/// A printed slide. It is also what a 1280 by 800 window has above the presenter's buttons.
pub(crate) const SLIDE: Size = Size::new(1280.0, 720.0);
/// How much larger a picture's type is than on the other screens.
const MAGNIFIED: f64 = 1.5;
const SMALLEST_TYPE: f64 = 4.0;

/// The lengths on a slide of some size.
#[derive(Clone, Copy)]
pub(crate) struct SlideScale {
    size: Size,
    /// 1 on a printed slide.
    pub(crate) unit: f64,
}

/// A card, and what is drawn on it.
pub(crate) struct SlidePart {
    pub(crate) card: Rect,
    pub(crate) corner: Point,
    pub(crate) figure: Figure,
}

pub(crate) struct SlideBody {
    pub(crate) words: Option<SlidePart>,
    pub(crate) type_size: f64,
    pub(crate) picture: Option<SlidePart>,
}

/// "Lecture 1   5 of 9".
pub(crate) fn eyebrow(lesson: &str, page: usize, count: usize) -> Rich {
    let gap = if lesson.is_empty() { "" } else { "   " };
    rich![
        Rich::inked(words::both_ends(lesson, 70), Ink::Accent),
        format!("{gap}{} of {count}", page + 1)
    ]
}

impl SlideScale {
    pub(crate) fn new(size: Size) -> Self {
        Self { size, unit: (size.width / 1100.0).min(size.height / SLIDE.height).max(0.6) }
    }

    pub(crate) fn margin(self) -> f64 {
        (40.0 * self.unit).min(self.size.width / 30.0).round()
    }

    /// The headings, at their place on the slide, and the room under them.
    pub(crate) fn headings(self, eyebrow: &Rich, title: &str) -> (Figure, Rect) {
        let (margin, unit) = (self.margin(), self.unit);
        let width = self.size.width - 2.0 * margin;
        let sized = |text: &Rich, sizes: &[f64]| {
            let set = |size: &f64| (size * unit).round().max(11.0);
            let each = sizes
                .iter()
                .map(set)
                .map(|size| (size, paragraph(text, Ink::Quiet.plain(size), width)));
            let fitting = each.clone().find(|(size, figure)| figure.size.height < 2.0 * size);
            fitting.or({ each }.next_back()).map(|(_, figure)| figure).unwrap_or_default()
        };
        let mut lines = sized(eyebrow, &[19.0, 17.0]);
        if !title.is_empty() {
            lines.append(
                sized(&Rich::strong(words::both_ends(title, 160)), &[37.0, 32.0, 27.0]),
                0.0,
            );
        }
        let (top, mut figure) =
            ((22.0 * unit).round(), Figure::new(self.size.width, self.size.height));
        let below = (top + lines.size.height + 14.0 * unit).round();
        figure.inset(lines, Point::new(margin, top));
        let bottom = (self.size.height - (14.0 * unit).round()).max(below + 100.0);
        (figure, Rect::new(margin, below, margin + width, bottom))
    }

    fn padding(self) -> Insets {
        Insets::uniform_xy((30.0 * self.unit).round(), (24.0 * self.unit).round())
    }

    /// The words in the largest type, up to `largest`, that fits in `card`.
    fn fitted(self, step: &Slide, card: Rect, largest: f64) -> (f64, Figure) {
        let room = (card - self.padding()).size();
        let set = |words: &[Block], size: f64| {
            Figure::stacked(passage(words, Ink::Text.plain(size), room.width, size * 0.6), 0.0)
        };
        let all = [&step.words[..], &step.coming].concat();
        let sizes = SMALLEST_TYPE..=(largest * self.unit).round();
        let size = fitting_type(sizes, room.height, |size| set(&all, size).size.height);

        let mut figure = set(&step.words, size);
        if !step.coming.is_empty() {
            figure.size = set(&all, size).size;
        }
        (size, figure)
    }

    fn illustrated(self, picture: &Illustration, card: Rect) -> Figure {
        let (room, size) = ((card - self.padding()).size(), (21.0 * self.unit).round().max(11.0));
        let Some(caption) = &picture.caption else {
            return picture.figure(room, MAGNIFIED * self.unit);
        };
        // Two lines are kept, so that the picture stays put as its caption changes.
        let caption = paragraph(caption, Ink::Text.plain(size), room.width);
        let height =
            caption.size.height.max(if room.width > 900.0 * self.unit { 1.4 } else { 2.8 } * size);
        let above = Size::new(room.width, (room.height - height - size / 2.0).max(20.0));
        let mut figure = picture.figure(above, MAGNIFIED * self.unit);
        figure.append(caption.trimmed(0.0).centred_in(Size::new(room.width, height)), size / 2.0);
        figure
    }

    pub(crate) fn body(self, step: &Slide, room: Rect) -> SlideBody {
        let (gap, padding) = ((16.0 * self.unit).round(), self.padding());
        let part = |card: Rect, figure: Figure| SlidePart {
            card,
            corner: (card - padding).origin(),
            figure,
        };
        let pictured = |card: Rect| match &step.picture {
            Some(picture) => Some(part(card, self.illustrated(picture, card))),
            None => step.is_live().then(|| part(card, Figure::default())),
        };
        if step.words.is_empty() {
            return SlideBody { words: None, type_size: 0.0, picture: pictured(room) };
        } else if step.picture.is_none() && !step.is_live() {
            // Lines as wide as the slide would be hard to follow.
            let column = room.inset(Insets::uniform_xy(
                -((room.width() - 1040.0 * self.unit) / 2.0).max(0.0).round(),
                0.0,
            ));
            let (type_size, figure) = self.fitted(step, column, 32.0);
            let inside = column - padding;
            let corner = Point::new(
                inside.x0,
                inside.y0 + (0.4 * (inside.height() - figure.size.height)).max(0.0).round(),
            );
            return SlideBody {
                words: Some(SlidePart { card: room, corner, figure }),
                type_size,
                picture: None,
            };
        }
        let is_argument = step.layout == SlideLayout::PictureFirst;
        let is_wide = !step.is_live()
            && !is_argument
            && step.picture.as_ref().is_some_and(Illustration::is_wide);
        let upper = Rect { y1: room.y0 + 0.42 * room.height(), ..room };
        let over =
            (is_wide || room.width() < room.height()).then(|| self.fitted(step, upper, 27.0));
        if let Some((type_size, figure)) =
            over.filter(|(size, _)| *size >= 20.0 * self.unit || room.width() < room.height())
        {
            let words =
                Rect { y1: (room.y0 + figure.size.height + padding.y_value()).round(), ..room };
            let picture = pictured(Rect { y0: words.y1 + gap, ..room });
            return SlideBody { words: Some(part(words, figure)), type_size, picture };
        }
        let beside = |share: f64, largest: f64| {
            let words = Rect { x1: (room.x0 + share * room.width()).round(), ..room };
            (words, self.fitted(step, words, largest))
        };
        // A picture that is wider than it is tall gets whatever width the words can spare.
        let (words, (type_size, figure)) =
            match step.picture.as_ref().is_some_and(Illustration::is_landscape) {
                _ if step.is_live() => beside(0.29, 24.0),
                _ if is_argument => beside(0.45, 25.0),
                true => Some(beside(0.38, 26.0))
                    .filter(|(_, (size, _))| *size >= 24.0 * self.unit)
                    .unwrap_or_else(|| beside(0.47, 26.0)),
                false => beside(0.47, 28.0),
            };
        let mirrored = |card: Rect| Rect {
            x0: room.x0 + room.x1 - card.x1,
            x1: room.x0 + room.x1 - card.x0,
            ..card
        };
        let cards = [words, Rect { x0: words.x1 + gap, ..room }];
        let [words, picture] = if is_argument { cards.map(mirrored) } else { cards };
        SlideBody { words: Some(part(words, figure)), type_size, picture: pictured(picture) }
    }
}

/// A whole slide, as it is printed.
pub(crate) fn slide(eyebrow: &Rich, step: &Slide) -> Figure {
    let (scale, mut whole) = (SlideScale::new(SLIDE), Figure::new(SLIDE.width, SLIDE.height));
    let (headings, room) = scale.headings(eyebrow, &step.title);
    whole.tile(SLIDE.to_rect(), 0.0, Some(Ink::Page), None);
    whole.inset(headings, Point::ZERO);
    let body = scale.body(step, Rect { y1: SLIDE.height - 28.0, ..room });
    for part in [body.words, body.picture].into_iter().flatten() {
        whole.tile(part.card, 12.0, Some(Ink::Card), Some(Ink::Line.pen(1.0)));
        whole.inset(part.figure, part.corner);
    }
    whole
}
