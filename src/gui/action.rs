//! Everything that a panel can ask to have done. Only the app does it.

use std::path::PathBuf;

use crate::analysis::{CoverChange, Secret};
use crate::draw::Layouts;
use crate::game::{Position, Rules};
use crate::gui::commands::Command;
use crate::gui::engine::Decision;
use crate::gui::export::Export;
use crate::gui::history::Cause;
use crate::gui::lesson_document::LessonEdit;
use crate::syntax::Condition;
use crate::teach::{Change, Homework, Lesson, Link, Page, Progress, Received};
use crate::view::View;

/// Something that a view wants done.
pub(super) enum Action {
    Edit(Position, Cause),
    /// The drag or the typing is over.
    EndGesture,
    Run(Command),
    /// Bring a view forward, with these settings.
    Show(View),
    /// Go to the proof of this position's pattern, in these words if there are any.
    ProvePattern(Position, Option<Condition>),
    /// Put the vertices of the pictures in these places.
    Arrange(Layouts),
    Decide(Decision),
    /// Puts a stored position that is refused into the position field.
    Mend(String),
    Lift(Secret),
    /// It takes effect after any edit, which would undo it.
    Cover(CoverChange),
    /// A model has taken an event, and must be drawn as it now is.
    Redraw,
    /// Take the position, the hidden answers and the layouts of a lesson's page.
    OpenPage(Box<Page>),
    /// A lesson has been left.
    CloseLesson,
    Send(FileRequest),
    /// Go to the pages of the user's own lesson.
    GoToLesson,
    /// Go through it, as one that was sent.
    ReadLesson,
    /// Start on some homework.
    OpenHomework(Box<Lesson>),
    /// Hand-ins have been dropped or chosen. A pupil may be carrying on from theirs.
    Receive(Vec<Received>),
    /// A pupil has chosen their own hand-in.
    CarryOnFrom(Box<Received>),
    /// Make this pupil's file, from all that is on record.
    HandIn {
        homework: Homework,
        pupil: String,
    },
    /// Shut the pupil's book. The homework stays open for the next.
    SignOut,
    /// Open the editor on the parts of the position that have these rules.
    ChangeRules(Rules),
    EditLesson(LessonEdit),
    Record(Change),
    TakeUp(usize),
    /// Put away the report of a trouble.
    Dismiss,
    /// Open the picker.
    Pick(PickFor),
    /// Bring a part's row and board into view.
    Reveal(usize),
}

/// What a game is being picked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum PickFor {
    #[default]
    Alone,
    Add,
    Replace(usize),
}

pub(super) enum FileRequest {
    Keep(Box<Page>),
    /// Says why a page was not kept.
    Decline(&'static str),
    Make(Box<Export>),
    Save,
    SaveAs,
    Replace(NextLesson),
    /// Write this to a file.
    TakeProgress(Box<Progress>),
    /// Read a file whose learners are to join these.
    BringProgress(Box<Progress>),
    /// Ask for a class's hand-ins.
    Collect,
    /// Ask for one, to carry on from.
    FindHandIn,
    /// Remove the lesson in hand from the shelf.
    Delete,
    Share(Link),
}

impl FileRequest {
    /// Whether it makes a file, a link or a lesson's page out of what the window holds.
    pub(super) fn copies_what_is_shown(&self) -> bool {
        match self {
            Self::Keep(_) | Self::Make(_) | Self::Save | Self::SaveAs | Self::Share(_) => true,
            Self::Replace(next) => matches!(next, NextLesson::Copy(_)),
            Self::Decline(_)
            | Self::TakeProgress(_)
            | Self::BringProgress(_)
            | Self::Collect
            | Self::FindHandIn
            | Self::Delete => false,
        }
    }
}

/// What is to take the place of the lesson in hand.
#[derive(Clone)]
pub(super) enum NextLesson {
    New,
    /// A file still to be chosen.
    Chosen,
    File(PathBuf),
    /// A copy on the shelf.
    Kept(PathBuf),
    /// A lesson that has no file: a copy of one that is built in, or a worksheet.
    Copy(Box<Lesson>),
    /// One that came in a link.
    Sent(Box<Lesson>),
    /// Nothing: the window closes.
    Quit,
}
