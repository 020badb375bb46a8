//! A view that is made of this file and one line in `view/mod.rs`, and works everywhere.

use itertools::Itertools;
use kurbo::Rect;

use super::exports::labels;
use super::position;
use crate::analysis::{Cover, Secret, Shown};
use crate::export::Format;
use crate::figure::{Figure, Ink};
use crate::teach::{Lesson, Page};
use crate::tests::Solver;
use crate::view::{Drawn, PositionView, Subject, View, ViewSettings};

/// A bar for each part, as long as its value.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ToySettings;

impl ViewSettings for ToySettings {
    fn name(&self) -> &'static str {
        "bars"
    }

    fn title(&self) -> &'static str {
        "Bars"
    }

    fn figure(&self, subject: &mut Subject<'_>) -> Drawn<Figure> {
        let (solution, count) = (subject.solution()?, subject.position.parts().len().min(20));
        let mut figure = Figure::new(400.0, 30.0 * count as f64);
        figure.caption((0.0, -15.0), "Values", Ink::Quiet.plain(14.0));
        for part in 0..count {
            let top = 30.0 * part as f64;
            // The view never asks what is hidden. A hidden value just does not reach it.
            let value = solution.number(part).and_then(Shown::open);
            let length = 10.0 * value.map_or(0, |value| value.0.min(20)) as f64;
            figure.tile(Rect::new(0.0, top, length, top + 20.0), 2.0, Some(Ink::Accent), None);
            let text = value.map_or("?".into(), |value| value.to_string());
            figure.caption((length + 6.0, top + 10.0), text, Ink::Text.plain(14.0));
        }
        Ok(figure)
    }
}

pub(super) const LESSON: &str =
    "format = 1\ntitle = 'Toy'\n[[page]]\nposition = 'sub{1,3,4}(5) + nim(9)'\nview = 'bars'\n";

#[test]
fn it_is_read_written_previewed_hidden_and_exported() {
    let lesson = Lesson::read(LESSON.as_bytes()).unwrap();
    assert!(lesson.written().contains(r#"view = "bars""#));
    let words = |page: &Page| {
        let step = page.first_step(&mut Solver::default()).unwrap();
        labels(&step.picture.unwrap().figure((600.0, 400.0).into(), 1.0)).join(" ")
    };
    let mut page = lesson.pages[0].clone();
    assert_eq!(words(&page), "Values 3 9");
    page.cover = Cover::new(true);
    page.cover.lift(Secret::Value(page.position.parts()[1].clone()));
    assert_eq!(words(&page), "Values ? 9");

    let view = PositionView::new(position("12 5"), View::named("bars").unwrap());
    let figure = view.figure(&mut Solver::default()).unwrap();
    let svg = String::from_utf8(Format::Svg.figure(&figure, &view.title())).unwrap();
    assert!(svg.contains("Bars of nim(12,5)") && svg.contains(">12</text>"));
}
