//! One state of any game, with the values that its moves leave.

use kurbo::{Point, Rect, Size};

use crate::explain::wording::option_formula;
use crate::figure::{Figure, Ink, Tag, Type};
use crate::game::{Nimber, Part};
use crate::solve::{Budget, Options, Solved, Solver};

/// The most options that are looked at.
const OPTIONS: usize = 2_000;
const LINE: f64 = 27.0;

#[derive(Debug)]
pub(crate) struct Reach {
    pub(crate) chosen: Part,
    pub(crate) value: Nimber,
    pub(crate) options: Options,
}

impl Reach {
    pub(crate) fn new(chosen: &Part, solver: &mut Solver, budget: &Budget) -> Solved<Self> {
        let value = solver.value(&chosen.rules, &chosen.state, budget)?;
        Ok(Self {
            chosen: chosen.clone(),
            value,
            options: solver.options(chosen, OPTIONS, budget)?,
        })
    }

    pub(crate) fn has(&self, value: u64) -> bool {
        self.options.listed.iter().any(|(_, option)| option.0 == value)
    }

    pub(crate) fn splits(&self) -> bool {
        self.options.listed.iter().any(|(leaves, _)| leaves.len() > 1)
    }

    /// The options as a list of tiles, from the one numbered `skipped`, and how many there was
    /// room for.
    pub(crate) fn figure(&self, room: Size, skipped: usize) -> (Figure, usize) {
        let mut figure = Figure::new(room.width, room.height);
        let mut corner = Point::new(2.0, 2.0);
        let lines = ((room.height / LINE).floor()).max(1.0);
        for (index, (leaves, value)) in self.options.listed.iter().enumerate().skip(skipped) {
            let text = option_formula(&self.chosen, leaves, *value);
            let width = (Type::width(&text, 13.0) + 6.0).min(room.width - 4.0);
            if corner.x + width > room.width {
                corner = Point::new(2.0, corner.y + LINE);
            }
            if corner.y > lines * LINE {
                return (figure, index - skipped);
            }
            let rect = Rect::from_origin_size(corner, (width, LINE - 4.0));
            let (fill, ink) =
                if *value == Nimber::ZERO { (Ink::PWash, Ink::P) } else { (Ink::Page, Ink::Text) };
            figure.tile(rect, 6.0, Some(fill), None);
            figure.label(rect.center(), &text, ink.plain(13.0));
            match leaves.len() {
                1 => figure.button(rect, 6.0, Tag::Option(index), text),
                _ => figure.spot(rect, 6.0, Tag::Option(index), text),
            }
            corner.x += width + 4.0;
        }
        if self.options.listed.is_empty() {
            figure.caption(
                (2.0, LINE / 2.0),
                "There is no move from here.",
                Ink::Quiet.plain(13.0),
            );
        }
        (figure, self.options.listed.len().saturating_sub(skipped))
    }
}
