//! Where in the app the user is.

/// The activities. All are about the one position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Screen {
    #[default]
    Explore,
    Prove,
    Play,
    Learn,
    Teach,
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

/// A page that stands in for the activity until it is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SidePage {
    Games,
    Invent,
    Help,
}

/// What is being done on the screen. It decides what the bar and the keys act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Exploring,
    Proving,
    Playing,
    /// The course's contents, practice or the glossary.
    Studying,
    /// A game or an exercise has a position of its own, and does not show the one in the bar.
    Reading {
        shows_position: bool,
    },
    EditingLesson,
    /// Or making a worksheet, or looking at marks.
    Printing,
}

impl Mode {
    /// A lesson hides what its page says to, and leaves the other screens as they were.
    pub(super) fn has_own_cover(self) -> bool {
        match self {
            Self::Studying | Self::Reading { .. } => true,
            Self::Exploring
            | Self::Proving
            | Self::Playing
            | Self::EditingLesson
            | Self::Printing => false,
        }
    }

    pub(super) fn has_position_field(self) -> bool {
        match self {
            Self::Exploring | Self::Proving | Self::Playing => true,
            Self::Reading { shows_position } => shows_position,
            Self::Studying | Self::EditingLesson | Self::Printing => false,
        }
    }

    /// Whether anything on the screen is covered when answers are hidden.
    pub(super) fn has_answers(self) -> bool {
        match self {
            Self::Exploring | Self::Proving | Self::Playing | Self::Reading { .. } => true,
            Self::Studying | Self::EditingLesson | Self::Printing => false,
        }
    }
}
