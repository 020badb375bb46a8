//! The things that games are played with.

use kurbo::{Affine, Point, Rect, Vec2};

use crate::figure::{Figure, Hue, Ink};

/// Narrower than this, a piece is drawn without its finer marks.
const DETAILED: f64 = 13.0;

/// What a pile is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Counter,
    Match,
    Pin,
}

impl Piece {
    pub(crate) fn name(self) -> &'static str {
        ["counter", "match", "pin"][self as usize]
    }

    pub(crate) fn plural(self) -> &'static str {
        ["counters", "matches", "pins"][self as usize]
    }

    /// "1 match", "21 matches".
    pub(crate) fn counted(self, count: u64) -> String {
        format!("{count} {}", if count == 1 { self.name() } else { self.plural() })
    }

    /// How many times as high as wide its place is: at least, and if there is room.
    pub(crate) fn heights(self) -> [f64; 2] {
        [[1.0, 1.1], [1.7, 4.2], [2.0, 2.3]][self as usize]
    }

    /// Its colour, when this many other rules on the table are played with the same piece before it.
    pub(crate) fn hue(self, rank: usize) -> Hue {
        let usual = if self == Self::Counter { Hue::Blue } else { Hue::Red };
        Hue::ALL[(usual as usize + rank) % Hue::ALL.len()]
    }

    /// `number` tells it from its neighbours, so that matches do not lie too neatly.
    pub(crate) fn draw(self, figure: &mut Figure, place: Rect, hue: Hue, number: u64) {
        let (centre, width) = (place.center(), place.width());
        match self {
            Self::Counter => counter(figure, centre, width.min(place.height()) * 0.43, hue),
            Self::Pin => pin(figure, centre, (width * 1.08).min(place.height() / 2.1), hue),
            Self::Match => {
                let lean = (number.wrapping_mul(7) % 5) as f64 - 2.0;
                let turn = Affine::translate(centre.to_vec2()) * Affine::rotate(lean * 0.011);
                figure.transformed(turn, |figure| {
                    matchstick(figure, width, place.height() * 0.9, hue)
                });
            }
        }
    }
}

fn counter(figure: &mut Figure, centre: Point, radius: f64, hue: Hue) {
    if radius * 2.3 < DETAILED {
        return figure.disc(centre, radius, Ink::Paint(hue));
    }
    let below = centre + Vec2::new(0.0, radius * 0.13);
    figure.disc(below, radius, Ink::Paint(hue));
    figure.faded(0.38, |figure| figure.disc(below, radius, Ink::Shadow));
    figure.disc(centre, radius, Ink::Paint(hue));
    let ring = Rect::from_center_size(centre, (radius * 1.36, radius * 1.36));
    figure
        .faded(0.4, |figure| figure.tile(ring, radius, None, Some(Ink::Gloss.pen(radius * 0.09))));
}

fn upright(left: f64, right: f64, top: f64, bottom: f64) -> Vec<Point> {
    vec![(left, top).into(), (right, top).into(), (right, bottom).into(), (left, bottom).into()]
}

/// Upright, with its middle at the origin.
fn matchstick(figure: &mut Figure, width: f64, length: f64, hue: Hue) {
    let half = (width * 0.15).min(length * 0.055).max(1.1);
    let (head, foot) = (Point::new(0.0, -length / 2.0 + half * 2.4), length / 2.0);
    let is_detailed = width >= DETAILED;
    if is_detailed {
        let shadow = upright(-half * 0.3, half * 1.6, head.y, foot + half * 0.6);
        figure.faded(0.12, |figure| figure.polygon(shadow, Ink::Shadow));
    }
    figure.polygon(upright(-half, half, head.y, foot), Ink::WoodShade);
    figure.polygon(upright(-half * 0.8, half * 0.3, head.y, foot - half * 0.2), Ink::Wood);
    figure.oval(head, Vec2::new(half * 1.65, half * 2.5), Ink::Paint(hue));
    if is_detailed {
        let gleam = head - Vec2::new(half * 0.55, half * 0.8);
        figure.faded(0.35, |figure| {
            figure.oval(gleam, Vec2::new(half * 0.4, half * 0.8), Ink::Gloss)
        });
    }
}

/// A bowling pin is not convex, so it is a body, a neck and a head, each over a larger dark copy.
fn pin(figure: &mut Figure, centre: Point, unit: f64, hue: Hue) {
    const BODY: [(f64, f64); 7] = [
        (0.13, -0.36),
        (0.29, -0.02),
        (0.355, 0.18),
        (0.37, 0.34),
        (0.35, 0.52),
        (0.29, 0.76),
        (0.2, 0.98),
    ];
    let at = |x: f64, y: f64| centre + Vec2::new(x, y) * unit;
    let mirrored = |side: &[(f64, f64)], grown: f64| -> Vec<Point> {
        let right = side.iter().map(|&(x, y)| at(x + grown, y + if y > 0.9 { grown } else { 0.0 }));
        let left =
            side.iter().rev().map(|&(x, y)| at(-x - grown, y + if y > 0.9 { grown } else { 0.0 }));
        right.chain(left).collect()
    };
    figure.faded(0.14, |figure| {
        figure.oval(at(0.04, 0.98), Vec2::new(0.38, 0.09) * unit, Ink::Shadow)
    });
    for (grown, ink) in [((0.9 / unit).max(0.025), Ink::Edging), (0.0, Ink::Ivory)] {
        figure.polygon(mirrored(&BODY, grown), ink);
        figure.polygon(mirrored(&[(0.155, -0.72), (0.125, -0.5), (0.13, -0.34)], grown), ink);
        figure.disc(at(0.0, -0.8), (0.19 + grown) * unit, ink);
    }
    for top in [-0.55, -0.41] {
        figure.polygon(mirrored(&[(0.135, top), (0.14, top + 0.08)], 0.0), Ink::Paint(hue));
    }
    if unit >= DETAILED {
        figure.faded(0.07, |figure| {
            figure.oval(at(0.17, 0.4), Vec2::new(0.14, 0.48) * unit, Ink::Shadow)
        });
    }
}

/// A coin seen from above, in gold or in silver.
pub(crate) fn coin(figure: &mut Figure, centre: Point, radius: f64, is_gold: bool) {
    let (face, rim) = if is_gold { (Ink::Gold, Ink::GoldRim) } else { (Ink::Silver, Ink::Edging) };
    let round =
        |share: f64| Rect::from_center_size(centre, (2.0 * radius * share, 2.0 * radius * share));
    figure.tile(round(1.0) + Vec2::new(0.0, radius * 0.09), radius, Some(rim), None);
    figure.tile(round(1.0), radius, Some(face), Some(rim.pen((radius * 0.05).max(1.0))));
    figure
        .faded(0.5, |figure| figure.tile(round(0.78), radius, None, Some(rim.pen(radius * 0.045))));
}

/// A coin seen from the side, as it lies in a stack.
pub(crate) fn coin_on_edge(figure: &mut Figure, rect: Rect) {
    let (radius, rim) = (rect.height() * 0.45, Ink::GoldRim.pen((rect.height() * 0.08).max(0.8)));
    figure.tile(rect, radius, Some(Ink::Gold), Some(rim));
    let gleam = rect.inset((
        -rect.width() * 0.14,
        -rect.height() * 0.25,
        -rect.width() * 0.55,
        -rect.height() * 0.5,
    ));
    figure.faded(0.6, |figure| figure.tile(gleam, radius, Some(Ink::Gloss), None));
}

/// A chess queen, black with a pale edge so that she shows on any square.
pub(crate) fn queen(figure: &mut Figure, square: Rect) {
    let unit = square.width();
    let at = |x: f64, y: f64| square.center() + Vec2::new(x, y) * unit;
    for (grown, ink) in [(0.028, Ink::Ivory), (0.0, Ink::Jet)] {
        for (x, y) in [(-0.36, -0.19), (-0.19, -0.3), (0.0, -0.35), (0.19, -0.3), (0.36, -0.19)] {
            let foot = 0.085 + grown;
            figure.polygon(
                vec![at(x, y - grown), at(x * 0.45 + foot, 0.18), at(x * 0.45 - foot, 0.18)],
                ink,
            );
            figure.disc(at(x, y), unit * (0.055 + grown), ink);
        }
        for (half, top, bottom) in [(0.23, 0.12, 0.3), (0.3, 0.28, 0.39)] {
            let band = Rect::from_points(at(-half, top), at(half, bottom)).inset(grown * unit);
            figure.tile(band, unit * 0.05, Some(ink), None);
        }
    }
    figure.line(at(-0.22, 0.23), at(0.22, 0.23), Ink::Gold.pen(unit * 0.035));
}
