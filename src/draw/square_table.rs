//! The table of a game of two numbers, with the chosen cell's options outlined.

use kurbo::{Rect, Size};

use super::Reach;
use crate::analysis::{Axis, Cover, Grid};
use crate::figure::{Figure, Ink, Tag, Type, words};
use crate::game::{Nimber, Part, Position};
use crate::solve::{Budget, Solved, Solver};
use crate::syntax::MAX_PILE;

const SIDE_HEADINGS: f64 = 38.0;
const FOOT_HEADINGS: f64 = 16.0;

#[derive(Debug)]
pub(crate) struct SquareTable {
    pub(crate) reach: Reach,
    grid: Grid,
    cell: Size,
    room: Size,
}

impl SquareTable {
    /// Whether a part is two numbers that can both be varied.
    pub(crate) fn suits(part: &Part) -> bool {
        part.state.len() == 2 && (0..2).all(|slot| part.rules.dial(slot).is_some())
    }

    /// As much of the table as fits: from 0 if the chosen cell is then in view, and else round it.
    pub(crate) fn new(
        chosen: &Part,
        room: Size,
        solver: &mut Solver,
        budget: &Budget,
    ) -> Solved<Self> {
        let reach = Reach::new(chosen, solver, budget)?;
        let [x, y] = [chosen.state[0], chosen.state[1]];
        let height =
            ((room.height - FOOT_HEADINGS) / (y + 2).max(6) as f64).clamp(18.0, 34.0).floor();
        let digits = words::ending(&(x + y + 20).to_string(), 5);
        let cell = Size::new((Type::width(&digits, 12.0) + 8.0).max(height * 1.2), height);
        let stretch = |at: u64, fit: f64| {
            let count = (fit as u64).max(2);
            let first = (at + 2).min(MAX_PILE + 1).saturating_sub(count);
            first..=first + count - 1
        };
        let ranges = [
            stretch(x, (room.width - SIDE_HEADINGS) / cell.width),
            stretch(y, (room.height - FOOT_HEADINGS) / cell.height),
        ];
        let alone = Position::new([chosen.clone()]);
        let grid = Grid::new(&alone, &Axis::all(&alone), ranges, true, solver, budget)?;
        Ok(Self { reach, grid, cell, room })
    }

    /// The first number goes across and the second up, as in the plot.
    pub(crate) fn figure(&self, cover: &Cover) -> Figure {
        let Self { reach, grid, cell, room } = self;
        let mut figure = Figure::new(room.width, room.height);
        let is_at = |state: &[u64], place: [u64; 2]| {
            (0..2).all(|slot| state.get(slot).unwrap_or(&0) == &place[slot])
        };
        let bottom = cell.height * grid.ys.clone().count() as f64;
        for (x, y, known) in grid.places() {
            let corner = (
                SIDE_HEADINGS + (x - grid.xs.start()) as f64 * cell.width,
                (grid.ys.end() - y) as f64 * cell.height,
            );
            let rect = Rect::from_origin_size(corner, *cell).inset(-1.0);
            let heading = |n: u64, slot: usize| {
                (
                    words::ending(&n.to_string(), 4),
                    if reach.chosen.state[slot] == n {
                        Ink::Accent.bold(12.0)
                    } else {
                        Ink::Quiet.plain(12.0)
                    },
                )
            };
            if y == *grid.ys.start() {
                let (text, style) = heading(x, 0);
                figure.label((rect.center().x, bottom + FOOT_HEADINGS / 2.0), text, style);
            }
            if x == *grid.xs.start() {
                let (text, style) = heading(y, 1);
                figure.label((SIDE_HEADINGS / 2.0, rect.center().y), text, style);
            }
            let Some(known) = known else { continue };
            let is_option =
                reach.options.listed.iter().any(|(leaves, _)| is_at(&leaves[0], [x, y]));
            if cover.is_on()
                && reach
                    .chosen
                    .rules
                    .checked(&[x, y])
                    .is_ok_and(|state| cover.hides_value(&reach.chosen.at(state)))
            {
                figure.covered(rect, 4.0);
                figure.tile(
                    rect,
                    4.0,
                    None,
                    (is_option || is_at(&reach.chosen.state, [x, y]))
                        .then_some(Ink::Accent.pen(1.5)),
                );
                figure.button(rect, 4.0, Tag::Square([x, y]), format!("g({x},{y}): hidden"));
                continue;
            }
            let text = known
                .value()
                .map_or_else(|| known.outcome().to_string(), |value| value.to_string());
            let (fill, ink) = match known.value() {
                _ if is_at(&reach.chosen.state, [x, y]) => (Ink::Accent, Ink::Card),
                Some(Nimber::ZERO) => (Ink::PWash, Ink::P),
                _ => (Ink::Page, Ink::Text),
            };
            figure.tile(rect, 4.0, Some(fill), is_option.then_some(Ink::Accent.pen(1.5)));
            let style = Type {
                bold: is_option || fill != Ink::Page,
                ..ink.plain((cell.height * 0.5).max(12.0))
            };
            figure.label(rect.center(), words::ending(&text, 4), style);
            figure.button(rect, 4.0, Tag::Square([x, y]), format!("g({x},{y}): {text}"));
        }
        figure
    }
}
