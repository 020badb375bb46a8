//! The mex of a list of numbers.

use itertools::Itertools;

use crate::analysis::{MexOf, Shown};
use crate::draw::NumberLine;
use crate::figure::{Figure, Ink, words};
use crate::game::Nimber;
use crate::syntax::NumberSet;
use crate::view::settings::{WIDTH, line};
use crate::view::{Drawn, Subject, ViewKeys, ViewSettings};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ListSettings {
    pub(crate) numbers: NumberSet,
}

impl Default for ListSettings {
    fn default() -> Self {
        Self { numbers: NumberSet::new([0..=1, 3..=3, 5..=5], Vec::new()) }
    }
}

impl ListSettings {
    /// As it stands in a field.
    pub(crate) fn typed(&self) -> String {
        self.numbers.items(6, "..").join(", ")
    }

    /// "mex{0, 1, 3} = ".
    pub(crate) fn formula(&self) -> String {
        format!(
            "mex{{{}}} = ",
            words::shortened(self.numbers.items(6, " to "), 10).into_iter().join(", ")
        )
    }

    pub(crate) fn number_line(&self, mex: Nimber, tile: f64, width: f64) -> Figure {
        let has = &|number| self.numbers.lists(number);
        NumberLine { mex, has, last: u64::MAX, tile, is_calculator: true }.figure(width)
    }
}

impl ViewSettings for ListSettings {
    fn name(&self) -> &'static str {
        "list"
    }

    fn title(&self) -> &'static str {
        "Mex of a list"
    }

    fn figure(&self, subject: &mut Subject<'_>) -> Drawn<Figure> {
        let Shown::Open(mex) = subject.ask(MexOf::list(&self.numbers))? else {
            return Ok(line(self.formula() + "?", Ink::Text.plain(22.0)));
        };
        let mut figure = self.number_line(*mex, 48.0, WIDTH);
        figure.append(line(format!("{}{mex}", self.formula()), Ink::Text.plain(22.0)), 10.0);
        Ok(figure)
    }

    fn read(&mut self, keys: &ViewKeys) {
        if let Some(numbers) = &keys.numbers {
            self.numbers = numbers.clone();
        }
    }

    fn keys(&self) -> ViewKeys {
        ViewKeys { numbers: Some(self.numbers.clone()), ..ViewKeys::default() }
    }
}
