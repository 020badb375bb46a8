//! A picture as a list of shapes, in points, with y growing downwards.

use kurbo::{Affine, CubicBez, Line, ParamCurve, PathSeg, Point, Rect, Size, TranslateScale, Vec2};

use super::{Anchor, Ink, Pen, Shape, Tag, Type};

/// What a group of marks is, which decides how it comes and goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Thing {
    /// It goes to whoever takes it.
    Piece,
    /// It is known by its place, so one that goes is the one that appears elsewhere.
    Token,
    /// It falls.
    Branch,
    /// One side of a coin, which turns.
    Face,
    /// These fade.
    Unit,
    Bit,
    Label,
}

/// What a mark stands for, so that it can be followed from one figure to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct MarkKey {
    pub(super) thing: Thing,
    pub(super) which: [u64; 2],
    /// Which of the thing's marks it is.
    pub(super) stroke: usize,
}

/// A shape and how solid it is, from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mark {
    pub(crate) shape: Shape,
    pub(crate) opacity: f64,
    /// Whether it stays above the ring that lights up a spot.
    pub(crate) is_raised: bool,
    pub(crate) key: Option<MarkKey>,
}

/// A region that stands for something: it can be pointed at, lit up and read aloud.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Spot {
    pub(crate) rect: Rect,
    pub(crate) radius: f64,
    pub(crate) tag: Tag,
    pub(crate) name: String,
    /// Whether choosing it does something.
    pub(crate) active: bool,
    /// How far off a click may be and still mean it, where nothing else could be meant.
    pub(crate) reach: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Figure {
    pub(crate) size: Size,
    pub(crate) marks: Vec<Mark>,
    pub(crate) spots: Vec<Spot>,
    /// What matters most, should only a part of it be in view.
    pub(crate) focus: Option<Rect>,
}

impl Figure {
    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> {
        self.marks.iter().filter_map(|mark| match &mark.shape {
            Shape::Label { text, .. } => Some(text.as_str()),
            _ => None,
        })
    }

    pub(crate) fn new(width: f64, height: f64) -> Self {
        Self { size: Size::new(width, height), ..Self::default() }
    }

    pub(crate) fn add(&mut self, shape: Shape) {
        self.marks.push(Mark { shape, opacity: 1.0, is_raised: false, key: None });
    }

    pub(crate) fn tile(
        &mut self,
        rect: Rect,
        radius: f64,
        fill: Option<Ink>,
        outline: Option<Pen>,
    ) {
        self.add(Shape::Tile { rect, radius, fill, outline });
    }

    pub(crate) fn disc(&mut self, centre: Point, radius: f64, fill: Ink) {
        self.add(Shape::Disc { centre, radius, fill });
    }

    pub(crate) fn polygon(&mut self, corners: Vec<Point>, fill: Ink) {
        self.add(Shape::Polygon { corners, fill });
    }

    /// The shape of a draw.
    pub(crate) fn diamond(&mut self, centre: Point, radius: f64, fill: Ink) {
        let corners = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)];
        self.polygon(corners.map(|corner| centre + Vec2::from(corner) * radius).into(), fill);
    }

    pub(crate) fn oval(&mut self, centre: Point, radii: Vec2, fill: Ink) {
        // Always as many corners, so that one can ease into another.
        let count = 20;
        let corner = |step: u32| {
            let unit = Vec2::from_angle(std::f64::consts::TAU * f64::from(step) / f64::from(count));
            centre + Vec2::new(unit.x * radii.x, unit.y * radii.y)
        };
        self.polygon((0..count).map(corner).collect(), fill);
    }

    /// An ×, reaching `arm` each way from its centre.
    pub(crate) fn cross(&mut self, centre: Point, arm: f64, pen: Pen) {
        for slant in [Vec2::new(arm, arm), Vec2::new(arm, -arm)] {
            self.line(centre - slant, centre + slant, pen);
        }
    }

    pub(crate) fn line(&mut self, from: impl Into<Point>, to: impl Into<Point>, pen: Pen) {
        self.curve(PathSeg::Line(Line::new(from, to)).to_cubic(), pen);
    }

    pub(crate) fn curve(&mut self, curve: CubicBez, pen: Pen) {
        self.add(Shape::Curve { curve, pen });
    }

    /// A curve with an arrowhead whose tip is the curve's end.
    pub(crate) fn arrow(&mut self, curve: CubicBez, pen: Pen) {
        let head = 4.5 + 2.0 * pen.width;
        let tip = curve.p3;
        // The head points along the last stretch of the curve, not its tangent, so that a tight
        // bend still enters the head squarely.
        let neck = (1..=64)
            .map(|i| 1.0 - f64::from(i * i) / 4096.0)
            .find(|&t| curve.eval(t).distance(tip) >= head * 0.8)
            .unwrap_or(0.0);
        let along = (tip - curve.eval(neck)).normalize();
        if !along.is_finite() {
            return;
        }
        self.curve(curve.subsegment(0.0..neck), pen);
        let base = tip - along * head;
        let side = Vec2::new(-along.y, along.x) * head * 0.45;
        self.polygon(vec![tip, base + side, base - side], pen.ink);
    }

    /// A label centred on `at`.
    pub(crate) fn label(&mut self, at: impl Into<Point>, text: impl ToString, style: Type) {
        let (at, text) = (at.into(), text.to_string());
        self.add(Shape::Label { at, anchor: Anchor::Centre, text, style });
    }

    /// A label that starts at `at`.
    pub(crate) fn caption(&mut self, at: impl Into<Point>, text: impl ToString, style: Type) {
        let (at, text) = (at.into(), text.to_string());
        self.add(Shape::Label { at, anchor: Anchor::Left, text, style });
    }

    /// A spot that can only be pointed at.
    pub(crate) fn spot(&mut self, rect: Rect, radius: f64, tag: Tag, name: String) {
        self.spots.push(Spot { rect, radius, tag, name, active: false, reach: 0.0 });
    }

    /// A spot that can be chosen.
    pub(crate) fn button(&mut self, rect: Rect, radius: f64, tag: Tag, name: String) {
        self.spots.push(Spot { rect, radius, tag, name, active: true, reach: 2.0 });
    }

    /// The same for something thin, or with empty room round it.
    pub(crate) fn wide_button(
        &mut self,
        rect: Rect,
        radius: f64,
        reach: f64,
        tag: Tag,
        name: String,
    ) {
        self.spots.push(Spot { rect, radius, tag, name, active: true, reach });
    }

    /// Draws another figure with its corner at `corner`, without its spots.
    pub(crate) fn inset(&mut self, other: Self, corner: Point) {
        self.include(Self { spots: Vec::new(), ..other }, corner);
    }

    /// Draws another figure with its corner at `corner`, spots and all.
    pub(crate) fn include(&mut self, mut other: Self, corner: Point) {
        other.transform(TranslateScale::translate(corner.to_vec2()));
        self.marks.append(&mut other.marks);
        self.spots.append(&mut other.spots);
        self.focus = self.focus.or(other.focus);
    }

    /// The figure with everything in it, type and pens too, made `scale` times as large.
    pub(crate) fn scaled(mut self, scale: f64) -> Self {
        self.transform(TranslateScale::scale(scale));
        Self { size: self.size * scale, ..self }
    }

    /// The figure in the middle of `room`, made smaller if it would not fit.
    pub(crate) fn centred_in(self, room: Size) -> Self {
        let scale = (room.width / self.size.width).min(room.height / self.size.height).min(1.0);
        let (mut whole, fitted) = (Self::new(room.width, room.height), self.scaled(scale));
        let corner = ((room - fitted.size) / 2.0).to_vec2().to_point().round();
        whole.include(fitted, corner);
        whole
    }

    /// The figure cut down to what is drawn in it, with `margin` all round.
    pub(crate) fn trimmed(self, margin: f64) -> Self {
        let drawn = self.marks.iter().filter_map(|mark| mark.shape.bounds());
        let bounds = drawn.reduce(|a, b| a.union(b)).unwrap_or_default().inset(margin).expand();
        let mut whole = Self::new(bounds.width(), bounds.height());
        whole.include(self, (-bounds.origin().to_vec2()).to_point());
        whole
    }

    /// Draws another figure under this one, which grows to hold it.
    pub(crate) fn append(&mut self, other: Self, gap: f64) {
        self.append_with_spots(Self { spots: Vec::new(), ..other }, gap);
    }

    pub(crate) fn append_with_spots(&mut self, other: Self, gap: f64) {
        let top = self.size.height + gap;
        self.size = Size::new(self.size.width.max(other.size.width), top + other.size.height);
        self.include(other, Point::new(0.0, top));
    }

    /// The figures one under another, with `gap` between.
    pub(crate) fn stacked(figures: impl IntoIterator<Item = Self>, gap: f64) -> Self {
        let under = |mut above: Self, next| {
            above.append(next, gap);
            above
        };
        figures.into_iter().reduce(under).unwrap_or_default()
    }

    fn transform(&mut self, by: TranslateScale) {
        for mark in &mut self.marks {
            mark.shape.transform(by.into());
        }
        self.focus = self.focus.map(|focus| by * focus);
        for spot in &mut self.spots {
            (spot.rect, spot.radius) = (by * spot.rect, spot.radius * by.scale);
            spot.reach *= by.scale;
        }
    }

    /// A tile with a question mark, which stands where an answer is covered.
    pub(crate) fn covered(&mut self, rect: Rect, radius: f64) {
        self.tile(rect, radius, Some(Ink::Control), None);
        self.label(rect.center(), "?", Ink::Quiet.bold((rect.height() * 0.5).clamp(11.0, 28.0)));
    }

    /// Keeps whatever `draw` adds above the rings round lit spots.
    pub(crate) fn raised(&mut self, draw: impl FnOnce(&mut Self)) {
        let start = self.marks.len();
        draw(self);
        for mark in &mut self.marks[start..] {
            mark.is_raised = true;
        }
    }

    /// Says that whatever `draw` adds is this thing of this kind, in any figure that has it.
    pub(crate) fn keyed(&mut self, thing: Thing, which: [u64; 2], draw: impl FnOnce(&mut Self)) {
        let start = self.marks.len();
        draw(self);
        for (stroke, mark) in self.marks[start..].iter_mut().enumerate() {
            mark.key = Some(MarkKey { thing, which, stroke });
        }
    }

    /// Moves whatever `draw` adds.
    pub(crate) fn transformed(&mut self, by: Affine, draw: impl FnOnce(&mut Self)) {
        let start = self.marks.len();
        draw(self);
        for mark in &mut self.marks[start..] {
            mark.shape.transform(by);
        }
    }

    /// The box round the tiles and curves that use this ink.
    pub(crate) fn bounds_in(&self, ink: Ink) -> Option<Rect> {
        let is_inked = |shape: &&Shape| match shape {
            Shape::Tile { fill, outline, .. } => {
                *fill == Some(ink) || outline.is_some_and(|pen| pen.ink == ink)
            }
            Shape::Curve { pen, .. } => pen.ink == ink,
            _ => false,
        };
        let shapes = self.marks.iter().map(|mark| &mark.shape).filter(is_inked);
        shapes.filter_map(Shape::bounds).reduce(|a, b| a.union(b))
    }

    pub(crate) fn without_type_under(mut self, least: f64) -> Self {
        self.marks
            .retain(|mark| !matches!(mark.shape, Shape::Label { style, .. } if style.size < least));
        self
    }

    /// Half of a word would look like a fault. The labels stay, unseen, so that they can ease back.
    pub(crate) fn hide_labels_under(&mut self, rect: Rect) {
        for mark in &mut self.marks {
            let is_label = matches!(mark.shape, Shape::Label { .. });
            if is_label && mark.shape.bounds().is_some_and(|bounds| bounds.overlaps(rect)) {
                mark.opacity = 0.0;
            }
        }
    }

    /// The size of its smallest label, which is infinite if it has none.
    pub(crate) fn smallest_type(&self) -> f64 {
        let size = |mark: &Mark| match &mark.shape {
            Shape::Label { text, style, .. } if !text.is_empty() => Some(style.size),
            _ => None,
        };
        self.marks.iter().filter_map(size).fold(f64::INFINITY, f64::min)
    }

    /// Draws whatever `draw` adds at a part of its strength.
    pub(crate) fn faded(&mut self, opacity: f64, draw: impl FnOnce(&mut Self)) {
        let start = self.marks.len();
        draw(self);
        if opacity <= 0.0 {
            self.marks.truncate(start);
        }
        for mark in &mut self.marks[start..] {
            mark.opacity *= opacity;
        }
    }
}
