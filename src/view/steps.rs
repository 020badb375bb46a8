//! The steps that solve a position. Its figure is the board that they start from.

use crate::analysis::Approach;
use crate::figure::Figure;
use crate::view::{BoardSettings, Drawn, Subject, ViewKeys, ViewSettings};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct StepsSettings {
    pub(crate) approach: Approach,
    pub(crate) step: usize,
}

impl ViewSettings for StepsSettings {
    fn name(&self) -> &'static str {
        match self.approach {
            Approach::Shortest => "reason",
            Approach::ByValues => "steps",
        }
    }

    fn title(&self) -> &'static str {
        match self.approach {
            Approach::Shortest => "Step by step",
            Approach::ByValues => "Steps by values",
        }
    }

    fn all() -> Vec<Self> {
        [Approach::Shortest, Approach::ByValues].map(|approach| Self { approach, step: 0 }).into()
    }

    fn figure(&self, subject: &mut Subject<'_>) -> Drawn<Figure> {
        BoardSettings::default().figure(subject)
    }

    fn read(&mut self, keys: &ViewKeys) {
        self.step = keys.step;
    }

    fn keys(&self) -> ViewKeys {
        ViewKeys { step: self.step, ..ViewKeys::default() }
    }
}
