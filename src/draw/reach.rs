//! One state of any game, with the values that its moves leave.

use kurbo::{Point, Rect, Size, Vec2};

use super::thumbnail;
use crate::analysis::{Cover, Secret};
use crate::figure::{Figure, Ink, Tag, Type, words};
use crate::game::{Nimber, Part};
use crate::notation::option_formula;
use crate::solve::{Budget, Options, Solved, Solver};

/// The most options that are looked at.
const OPTIONS: usize = 2_000;
const LINE: f64 = 27.0;
const PICTURE: Size = Size::new(92.0, 52.0);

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

    /// The values that its working gives away.
    pub(crate) fn secrets(&self) -> impl Iterator<Item = Secret> + Clone {
        let states =
            self.options.listed.iter().flat_map(|(leaves, _)| leaves).chain([&self.chosen.state]);
        states.map(|state| Secret::Value(self.chosen.at(state.clone())))
    }

    /// The last number on its number line. Nothing is said of values above the mex unless every
    /// option was looked at.
    pub(crate) fn last_shown(&self) -> u64 {
        let largest =
            self.options.listed.iter().map(|(_, value)| value.0).fold(self.value.0, u64::max);
        if self.options.all_listed { largest + 2 } else { self.value.0 }
    }

    pub(crate) fn splits(&self) -> bool {
        self.options.listed.iter().any(|(leaves, _)| leaves.len() > 1)
    }

    /// The options as tiles, from the one numbered `skipped`, and how many there was room for.
    /// Boards are shown as pictures where that fits.
    pub(crate) fn figure(&self, room: Size, skipped: usize, cover: &Cover) -> (Figure, usize) {
        let mut figure = Figure::new(room.width, room.height);
        let mut corner = Point::new(2.0, 2.0);
        let is_pictured =
            !self.chosen.rules.is_pile() && room.height >= LINE + PICTURE.height + 6.0;
        let all_fit = |picture: &Size| {
            let across = ((room.width - 2.0) / (picture.width + 16.0)).floor();
            across * (room.height / (picture.height + LINE + 4.0)).floor()
                >= self.options.listed.len() as f64
        };
        let picture = [2.0, 1.6, 1.3]
            .map(|scale| PICTURE * scale)
            .into_iter()
            .find(all_fit)
            .unwrap_or(PICTURE);
        let height = if is_pictured { LINE + picture.height + 4.0 } else { LINE };
        let lines = (room.height / height).floor().max(1.0);
        for (index, (leaves, value)) in self.options.listed.iter().enumerate().skip(skipped) {
            let value = Some(*value).filter(|_| !cover.hides_option(&self.chosen, leaves));
            let worth = value.map_or("?".into(), |value| value.to_string());
            let name = option_formula(&self.chosen, leaves, &worth);
            let is_long = is_pictured && Type::width(&name, 13.0) > picture.width + 8.0;
            let text =
                if is_long { format!("g = {}", words::ending(&worth, 7)) } else { name.clone() };
            let width = if is_pictured {
                picture.width + 12.0
            } else {
                (Type::width(&text, 13.0) + 2.0).min(room.width - 4.0)
            };
            if corner.x + width > room.width {
                corner = Point::new(2.0, corner.y + height);
            }
            if corner.y > lines * height {
                return (figure, index - skipped);
            }
            let rect = Rect::from_origin_size(corner, (width, height - 4.0));
            let (fill, ink) = if value == Some(Nimber::ZERO) {
                (Ink::PWash, Ink::P)
            } else {
                (Ink::Page, Ink::Text)
            };
            figure.tile(rect, 6.0, Some(fill), None);
            figure.label((rect.center().x, rect.y1 - 11.5), text, ink.plain(13.0));
            if is_pictured {
                figure.inset(
                    thumbnail(&self.chosen.at(leaves[0].clone()), picture),
                    corner + Vec2::new(6.0, 5.0),
                );
            }
            match leaves.len() == 1 || value.is_none() {
                true => figure.button(rect, 6.0, Tag::Option(index), name),
                false => figure.spot(rect, 6.0, Tag::Option(index), name),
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
