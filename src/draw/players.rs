//! The players' faces, what they have taken, and the confetti for a winner.

use kurbo::{Affine, Point, Rect, Size, Vec2};

use crate::figure::{Figure, Hue, Ink, Type};
use crate::game::Piece;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Avatar {
    Person,
    Robot,
    Die,
}

impl Avatar {
    pub(crate) fn figure(self, side: f64, ink: Ink) -> Figure {
        let mut figure = Figure::new(side, side);
        let at = |x: f64, y: f64| Point::new((0.5 + x) * side, (0.5 + y) * side);
        figure.disc(at(0.0, 0.0), side / 2.0, ink);
        match self {
            Self::Person => {
                figure.disc(at(0.0, -0.13), side * 0.15, Ink::Card);
                let shoulder =
                    |step: u8| Vec2::from_angle(-std::f64::consts::PI * f64::from(step) / 12.0);
                figure.polygon(
                    (0..=12)
                        .map(shoulder)
                        .map(|way| at(way.x * 0.27, 0.29 + way.y * 0.21))
                        .collect(),
                    Ink::Card,
                );
            }
            Self::Robot => {
                figure.tile(
                    Rect::from_points(at(-0.26, -0.16), at(0.26, 0.24)),
                    side * 0.1,
                    Some(Ink::Card),
                    None,
                );
                figure.line(at(0.0, -0.3), at(0.0, -0.14), Ink::Card.pen(side * 0.05));
                for x in [-0.11, 0.11] {
                    figure.disc(at(x, 0.03), side * 0.052, ink);
                }
            }
            Self::Die => {
                figure.tile(
                    Rect::from_points(at(-0.25, -0.25), at(0.25, 0.25)),
                    side * 0.1,
                    Some(Ink::Card),
                    None,
                );
                for along in [-0.12, 0.0, 0.12] {
                    figure.disc(at(along, along), side * 0.05, ink);
                }
            }
        }
        figure
    }
}

/// What one move took.
#[derive(Clone, Copy)]
pub(crate) struct Haul {
    pub(crate) piece: Piece,
    pub(crate) hue: Hue,
    pub(crate) count: u64,
}

/// A player's hauls, each by itself, against the right of the room. Too many are only counted.
pub(crate) fn tray(hauls: &[Haul], room: Size) -> Figure {
    let mut figure = Figure::new(room.width, room.height);
    let pitch = |haul: &Haul| room.height * if haul.piece == Piece::Match { 0.26 } else { 0.45 };
    let width: f64 = hauls.iter().map(|haul| (haul.count as f64 + 0.7) * pitch(haul)).sum();
    if width > room.width * 1.4 {
        let total = hauls.iter().map(|haul| u128::from(haul.count)).sum::<u128>();
        let text = format!("{total} taken");
        if Type::width(&text, 13.0) < room.width {
            figure.caption(
                (room.width - Type::width(&text, 13.0), room.height / 2.0),
                text,
                Ink::Quiet.plain(13.0),
            );
        }
        return figure;
    }
    let squeeze = (room.width / width).min(1.0);
    let mut left = room.width - width * squeeze;
    for haul in hauls {
        let pitch = pitch(haul) * squeeze;
        left += pitch * 0.7;
        for number in 0..haul.count {
            let wide = if haul.piece == Piece::Match { pitch * 1.3 } else { pitch };
            let place = Rect::from_center_size(
                (left + pitch / 2.0, room.height / 2.0),
                (wide, room.height),
            );
            haul.piece.draw(&mut figure, place, haul.hue, number);
            left += pitch;
        }
    }
    figure
}

/// Confetti thrown from both sides, a share `t` of the way to where it settles, clear of the middle.
pub(crate) fn confetti(room: Size, t: f64) -> Figure {
    let mut figure = Figure::new(room.width, room.height);
    for scrap in 0..64u32 {
        // Multiples of irrational numbers scatter evenly, and the same way each time.
        let [across, down, spin] =
            [0.754_877, 0.569_840, 0.414_213].map(|step| (f64::from(scrap) * step).fract());
        let side = if scrap % 2 == 0 { -1.0 } else { 1.0 };
        let rest = Point::new(
            room.width * (0.5 + side * (0.17 + 0.31 * across)),
            10.0 + room.height * 0.3 * down,
        );
        let start = Point::new(room.width * (0.5 + side * 0.47), room.height * 0.9);
        let flown = 1.0 - (1.0 - (t * (1.0 + spin)).min(1.0)).powi(3);
        let place = Affine::translate(start.lerp(rest, flown).to_vec2())
            * Affine::rotate(6.3 * spin + 9.0 * flown);
        let corners = [(-2.5, -4.5), (2.5, -4.5), (2.5, 4.5), (-2.5, 4.5)]
            .map(|corner| place * Point::from(corner));
        let ink = Ink::Paint(Hue::ALL[scrap as usize % Hue::ALL.len()]);
        figure.faded(0.6 + 0.4 * across, |figure| figure.polygon(corners.into(), ink));
    }
    figure
}

/// Three stars in a row, of which the first `earned` are gold.
pub(crate) fn stars(earned: u8, room: Size) -> Figure {
    let (mut figure, radius) = (Figure::new(room.width, room.height), room.width / 6.0);
    for star in 0..3 {
        let centre = Point::new(radius * f64::from(2 * star + 1), room.height * 0.54);
        let corner = |step: i32, reach: f64| {
            centre
                + Vec2::from_angle(
                    f64::from(step) * std::f64::consts::TAU / 10.0 - std::f64::consts::FRAC_PI_2,
                ) * reach
        };
        let ink = if star < earned { Ink::Paint(Hue::Amber) } else { Ink::Line };
        // A polygon must be convex, so a star is five overlapping spikes.
        for spike in (0..10).step_by(2) {
            let inner = |step: i32| corner(spike + step, radius * 0.46);
            figure
                .polygon(vec![corner(spike, radius), inner(1), inner(3), inner(7), inner(9)], ink);
        }
    }
    figure
}
