//! The views of a position, each with its own settings and the figure that it makes.

mod board;
mod for_claim;
mod graph;
mod guess;
mod invent;
mod list;
mod mex;
mod plot;
mod position_view;
mod settings;
mod steps;
mod xor;

use std::ops::{Deref, DerefMut};

pub(crate) use board::BoardSettings;
pub(crate) use graph::GraphSettings;
pub(crate) use guess::GuessSettings;
pub(crate) use list::ListSettings;
pub(crate) use mex::MexSettings;
pub(crate) use plot::PlotSettings;
pub(crate) use position_view::PositionView;
pub(crate) use settings::{Drawn, NoFigure, Subject, ViewKeys, ViewSettings};
pub(crate) use steps::StepsSettings;

/// Makes [`View`] from one line for each kind of view.
macro_rules! views {
    ($($kind:ident($settings:ty),)*) => {
        /// One way to look at a position, as its controls stand.
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum View { $($kind($settings),)* }

        /// A view without its settings.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum ViewKind { $($kind,)* }

        impl View {
            /// Every view that has a name, as it starts.
            pub(crate) fn all() -> Vec<Self> {
                let each = [$(Vec::from_iter(<$settings>::all().into_iter().map(Self::$kind)),)*];
                each.concat()
            }

            pub(crate) fn kind(&self) -> ViewKind {
                match self { $(Self::$kind(_) => ViewKind::$kind,)* }
            }
        }

        impl From<ViewKind> for View {
            fn from(kind: ViewKind) -> Self {
                match kind { $(ViewKind::$kind => Self::$kind(Default::default()),)* }
            }
        }

        impl Deref for View {
            type Target = dyn ViewSettings;

            fn deref(&self) -> &Self::Target {
                match self { $(Self::$kind(settings) => settings,)* }
            }
        }

        impl DerefMut for View {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self { $(Self::$kind(settings) => settings,)* }
            }
        }
    };
}

views! {
    Board(BoardSettings),
    Xor(xor::XorSettings),
    Mex(MexSettings),
    List(ListSettings),
    Graph(GraphSettings),
    Plot(PlotSettings),
    Guess(GuessSettings),
    Steps(StepsSettings),
    Invent(invent::InventSettings),
}

impl View {
    /// The view that lesson files and the command line call `name`.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::all().into_iter().find(|view| view.name() == name)
    }

    pub(crate) fn with_keys(mut self, keys: &ViewKeys) -> Self {
        self.read(keys);
        self
    }
}

impl Default for View {
    fn default() -> Self {
        ViewKind::Board.into()
    }
}

impl Default for ViewKind {
    fn default() -> Self {
        View::default().kind()
    }
}

impl ViewKind {
    /// Whether it is there to be typed into, so that its figure alone would say little.
    pub(crate) fn is_worked_in(self) -> bool {
        matches!(self, Self::Guess | Self::Invent)
    }
}
