//! The bar, and what fills the window below it.

mod banner;
mod bar;
mod examples;
mod explore;
mod games;
mod help;
mod learn;
mod present;
mod prove;
mod reader;
mod teach;

pub(super) use banner::Banner;
pub(super) use bar::{bar, focus_position_field};
pub(super) use explore::Explore;
pub(super) use games::Games;
pub(super) use help::help;
pub(super) use learn::Learn;
pub(super) use present::{Presenter, presenter_keys};
pub(super) use prove::Prove;
pub(super) use reader::LessonReader;
pub(super) use teach::Teach;

/// The activities. All are about the one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Screen {
    Explore,
    Prove,
    Play,
    Learn,
    Teach,
}

/// A page that stands in for the activity until it is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SidePage {
    Games,
    Help,
}

impl Screen {
    pub(super) const ALL: [Self; 5] =
        [Self::Explore, Self::Prove, Self::Play, Self::Learn, Self::Teach];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Explore => "Explore",
            Self::Prove => "Prove",
            Self::Play => "Play",
            Self::Learn => "Learn",
            Self::Teach => "Teach",
        }
    }
}
