//! The views of a position, and how their controls stand.

use serde::{Deserialize, Serialize};

use crate::analysis::Axis;
use crate::draw::plot::{MOST_SIZES, Window};
use crate::game::{Part, Position, Rules, State};
use crate::rules::nim;
use crate::solve::{Solved, Stop};
use crate::syntax::NumberSet;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum View {
    #[default]
    Board,
    Xor,
    Bundles,
    Pairs,
    Mex,
    List,
    Graph,
    Plot,
    Guess,
    Steps,
}

impl View {
    pub(crate) const ALL: [Self; 10] = [
        Self::Board,
        Self::Xor,
        Self::Bundles,
        Self::Pairs,
        Self::Mex,
        Self::List,
        Self::Graph,
        Self::Plot,
        Self::Guess,
        Self::Steps,
    ];

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Board => "Board",
            Self::Xor => "XOR grid",
            Self::Bundles => "Bundles",
            Self::Pairs => "Bundles paired off",
            Self::Mex => "Mex table",
            Self::List => "Mex of a list",
            Self::Graph => "Game graph",
            Self::Plot => "Plot",
            Self::Guess => "Test a guess",
            Self::Steps => "Step by step",
        }
    }
}

/// Each view reads the fields that it has controls for, and passes over those that do not fit the
/// position. Everything is counted from 0.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Setting {
    /// The mex table: whose it is or which rules were typed, and the chosen cell.
    pub(crate) part: Option<usize>,
    pub(crate) moves: Option<Rules>,
    pub(crate) cell: Option<State>,
    /// How many cells of the table, or nodes of the graph, have been filled in one by one.
    pub(crate) filled: Option<u64>,
    /// The list whose mex is found.
    pub(crate) numbers: Option<NumberSet>,
    /// Whether the graph or the plot shows values, and not just P and N.
    pub(crate) values: bool,
    /// The plot: which numbers go across and up, and the first and last size of each.
    pub(crate) axes: Option<[usize; 2]>,
    pub(crate) range: Option<[[u64; 2]; 2]>,
    pub(crate) guess: String,
    pub(crate) step: usize,
}

impl Setting {
    /// The part whose table is shown: by default, the first that is not Nim.
    pub(crate) fn tabled(part: Option<usize>, position: &Position) -> usize {
        let parts = position.parts();
        let most_telling =
            || parts.iter().position(|part| !part.rules.value_is_size()).unwrap_or(0);
        part.filter(|&index| index < parts.len()).unwrap_or_else(most_telling)
    }

    /// The chosen cell of the mex table.
    pub(crate) fn chosen(&self, position: &Position) -> Part {
        let part = position.parts().get(Self::tabled(self.part, position));
        let rules = self.moves.clone().or(part.map(|part| part.rules.clone())).unwrap_or_else(nim);
        let own = part.filter(|part| part.rules == rules).map(|part| part.state.clone());
        let cell = self.cell.as_ref().and_then(|cell| match rules.is_pile() {
            true => Some(cell.clone()).filter(|cell| cell.len() == 1),
            false => rules.checked(cell).ok(),
        });
        Part { state: cell.or(own).unwrap_or(State::pile(8)), rules }
    }

    pub(crate) fn list(&self) -> NumberSet {
        self.numbers.clone().unwrap_or_else(|| NumberSet::new([0..=1, 3..=3, 5..=5], Vec::new()))
    }

    /// The stretches of a plot with this many axes, if they have been chosen.
    pub(crate) fn windows(&self, axes: usize) -> Option<[Window; 2]> {
        let most = MOST_SIZES[axes - 1] as u64;
        Some(
            self.range?
                .map(|[first, last]| Window::showing(first, last.clamp(first, first + most))),
        )
    }

    /// The axes of the plot, and the stretch of each.
    pub(crate) fn plotted(&self, position: &Position) -> Solved<(Vec<Axis>, [Window; 2])> {
        let all = Axis::all(position);
        let chosen = self.axes.filter(|&[x, y]| x != y && x.max(y) < all.len()).unwrap_or([0, 1]);
        let axes: Vec<Axis> = chosen.iter().filter_map(|&index| all.get(index).copied()).collect();
        let Some((first, last)) = axes.first().zip(axes.last()) else {
            return Err(Stop::Fault(
                "This position has no numbers to vary, so it has no plot.".into(),
            ));
        };
        let home = || Window::home([first.get(position), last.get(position)], 0);
        let windows = self.windows(axes.len()).unwrap_or_else(home);
        Ok((axes, windows))
    }
}
