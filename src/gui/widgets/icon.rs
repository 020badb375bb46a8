//! Small line drawings for buttons.

use eframe::egui::{Color32, Painter, Pos2, Stroke, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Close,
    ZoomIn,
    ZoomOut,
    Left,
    Right,
    Down,
    Up,
    Expand,
    Shrink,
    Centre,
    Undo,
    Eye,
    Present,
    Share,
    Bin,
    More,
}

impl Icon {
    pub(crate) fn paint(self, painter: &Painter, centre: Pos2, colour: Color32) {
        let stroke = Stroke::new(1.5, colour);
        let strokes: &[&[(f32, f32)]] = match self {
            Self::Close => &[&[(-4.0, -4.0), (4.0, 4.0)], &[(-4.0, 4.0), (4.0, -4.0)]],
            Self::ZoomIn | Self::ZoomOut => {
                painter.circle_stroke(centre + vec2(-1.0, -1.0), 5.8, stroke);
                let all: &[&[(f32, f32)]] = &[
                    &[(3.2, 3.2), (7.5, 7.5)],
                    &[(-3.8, -1.0), (1.8, -1.0)],
                    &[(-1.0, -3.8), (-1.0, 1.8)],
                ];
                if self == Self::ZoomIn { all } else { &all[..2] }
            }
            Self::Left => &[&[(2.0, -5.0), (-3.0, 0.0), (2.0, 5.0)]],
            Self::Right => &[&[(-2.0, -5.0), (3.0, 0.0), (-2.0, 5.0)]],
            Self::Down => &[&[(-4.0, -1.5), (0.0, 2.5), (4.0, -1.5)]],
            Self::Up => &[&[(-4.0, 1.5), (0.0, -2.5), (4.0, 1.5)]],
            Self::Expand => &[
                &[(1.0, -6.0), (6.0, -6.0), (6.0, -1.0)],
                &[(6.0, -6.0), (1.5, -1.5)],
                &[(-1.0, 6.0), (-6.0, 6.0), (-6.0, 1.0)],
                &[(-6.0, 6.0), (-1.5, 1.5)],
            ],
            Self::Shrink => &[
                &[(1.5, -6.5), (1.5, -1.5), (6.5, -1.5)],
                &[(6.5, -6.5), (1.5, -1.5)],
                &[(-1.5, 6.5), (-1.5, 1.5), (-6.5, 1.5)],
                &[(-6.5, 6.5), (-1.5, 1.5)],
            ],
            Self::Undo => &[
                &[(-2.5, -6.5), (-6.5, -2.5), (-2.5, 1.5)],
                &[
                    (-6.5, -2.5),
                    (2.0, -2.5),
                    (5.0, -1.3),
                    (6.3, 1.7),
                    (5.0, 4.8),
                    (2.0, 6.0),
                    (-1.0, 6.0),
                ],
            ],
            Self::Present => &[
                &[(-7.0, -6.0), (7.0, -6.0), (7.0, 3.0), (-7.0, 3.0), (-7.0, -6.0)],
                &[(-3.5, 7.0), (0.0, 3.0), (3.5, 7.0)],
            ],
            Self::Share => &[
                &[(-3.0, -2.0), (-6.0, -2.0), (-6.0, 6.5), (6.0, 6.5), (6.0, -2.0), (3.0, -2.0)],
                &[(0.0, 2.5), (0.0, -7.0)],
                &[(-3.0, -4.5), (0.0, -7.5), (3.0, -4.5)],
            ],
            Self::Bin => &[
                &[(-6.5, -4.0), (6.5, -4.0)],
                &[(-2.0, -4.0), (-2.0, -6.5), (2.0, -6.5), (2.0, -4.0)],
                &[(-4.8, -4.0), (-4.0, 6.5), (4.0, 6.5), (4.8, -4.0)],
            ],
            Self::Eye => {
                painter.circle_filled(centre, 2.2, colour);
                &[
                    &[
                        (-8.0, 0.0),
                        (-4.5, -4.0),
                        (0.0, -5.2),
                        (4.5, -4.0),
                        (8.0, 0.0),
                        (4.5, 4.0),
                        (0.0, 5.2),
                        (-4.5, 4.0),
                        (-8.0, 0.0),
                    ],
                    &[(-6.5, 6.5), (6.5, -6.5)],
                ]
            }
            Self::More => {
                for x in [-5.5, 0.0, 5.5] {
                    painter.circle_filled(centre + vec2(x, 0.0), 1.6, colour);
                }
                &[]
            }
            Self::Centre => {
                painter.circle_stroke(centre, 5.5, stroke);
                painter.circle_filled(centre, 2.0, colour);
                &[]
            }
        };
        for points in strokes {
            painter.line(points.iter().map(|&(x, y)| centre + vec2(x, y)).collect(), stroke);
        }
    }
}
