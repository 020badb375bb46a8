//! A guess at the P-positions. Its figure is the plot that the guess is held against.

use std::collections::BTreeSet;

use crate::figure::Figure;
use crate::view::{Drawn, PlotSettings, Subject, ViewKeys, ViewSettings};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct GuessSettings {
    /// A condition as it is typed, or "value = " and a formula.
    pub(crate) guess: String,
    /// Or else the positions that are marked as P, each by its numbers.
    pub(crate) marked: BTreeSet<Vec<u64>>,
    pub(crate) plot: PlotSettings,
}

impl ViewSettings for GuessSettings {
    fn name(&self) -> &'static str {
        "guess"
    }

    fn title(&self) -> &'static str {
        "Find the pattern"
    }

    fn figure(&self, subject: &mut Subject<'_>) -> Drawn<Figure> {
        self.plot.figure(subject)
    }

    fn read(&mut self, keys: &ViewKeys) {
        self.guess.clone_from(&keys.guess);
        self.marked.clone_from(&keys.marked);
        self.plot.read(keys);
    }

    fn keys(&self) -> ViewKeys {
        ViewKeys { guess: self.guess.clone(), marked: self.marked.clone(), ..self.plot.keys() }
    }
}
