//! The picture of a slide.

use kurbo::Size;

use crate::analysis::Secret;
use crate::draw::{Diagram, Layouts, Sheet, TableInput};
use crate::figure::{Figure, Rich, Tag, Type};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Drawing {
    /// It can only be made larger or smaller.
    Fixed(Figure),
    /// It is laid out for the room that it gets.
    Fluid(Diagram, Layouts),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Illustration {
    pub(crate) drawing: Drawing,
    pub(crate) caption: Option<Rich>,
    /// What a click on each covered thing in it uncovers.
    pub(crate) secrets: Vec<(Tag, Secret)>,
}

impl Illustration {
    pub(crate) fn of(diagram: Diagram, layouts: &Layouts) -> Self {
        Self {
            drawing: Drawing::Fluid(diagram, layouts.clone()),
            caption: None,
            secrets: Vec::new(),
        }
    }

    pub(crate) fn fixed(figure: Figure) -> Self {
        Self { drawing: Drawing::Fixed(figure), caption: None, secrets: Vec::new() }
    }

    /// Whether it is better under a page's words than beside them.
    pub(crate) fn is_wide(&self) -> bool {
        match &self.drawing {
            Drawing::Fixed(figure) => {
                figure.size.width > 2.0 * figure.size.height && figure.size.width > 450.0
            }
            Drawing::Fluid(Diagram::Table(table), _) => {
                matches!(table.position().parts(), [pile] if pile.size().is_some_and(|size| size > 10))
            }
            Drawing::Fluid(diagram, _) => {
                matches!(
                    diagram,
                    Diagram::Sheet(Sheet { graph: None, .. })
                        | Diagram::Windows(_)
                        | Diagram::Sizes(_)
                )
            }
        }
    }

    pub(crate) fn is_landscape(&self) -> bool {
        match &self.drawing {
            Drawing::Fixed(figure) => figure.size.width > 1.25 * figure.size.height,
            Drawing::Fluid(diagram, _) => {
                self.is_wide() || matches!(diagram, Diagram::Graph { .. } | Diagram::Sheet(_))
            }
        }
    }

    /// As small as can be read, and no smaller than `room`. It is for a picture that has to scroll.
    pub(crate) fn legible(&self, room: Size) -> Figure {
        match &self.drawing {
            Drawing::Fixed(figure) => {
                let figure = figure.clone().scaled((Type::LEGIBLE + 0.5) / figure.smallest_type());
                let room = figure.size.max(room);
                figure.centred_in(room)
            }
            Drawing::Fluid(diagram, _) => self.figure(diagram.least_room(room).max(room), 1.0),
        }
    }

    /// It fills `room` as far as it can, with its type about `scale` times the usual size.
    pub(crate) fn figure(&self, room: Size, scale: f64) -> Figure {
        match &self.drawing {
            Drawing::Fixed(figure) => figure.clone().scaled(1.45 * scale).centred_in(room),
            Drawing::Fluid(diagram, layouts) => {
                let input = TableInput { layouts: layouts.clone(), ..TableInput::default() };
                diagram.figure(room / scale, &input).scaled(scale).centred_in(room)
            }
        }
    }
}
