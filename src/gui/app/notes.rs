//! How the user came, and what they are to be told.

use crate::gui::mode::Screen;
use crate::gui::screens::Banner;
use crate::platform::ProgressFile;

/// What the app has to tell the user.
#[derive(Default)]
pub(super) struct Notes {
    /// Why the last edit was not made.
    pub(super) refusal: Option<String>,
    /// The trouble with saving that has been put away.
    pub(super) dismissed: Option<String>,
    /// Whether the course has been visited, or was never begun, so that no learner need be welcomed back.
    pub(super) is_welcomed: bool,
    /// Someone who follows a link has come for what it holds, and is offered nothing else.
    pub(super) is_linked: bool,
    /// Whether it was started on a position, a file or a link.
    pub(super) has_opening: bool,
    pub(super) has_looked_for_links: bool,
    /// Whether the window was opened on homework. Whoever did that is not offered Teach, even afterwards.
    pub(super) has_come_for_homework: bool,
}

impl Notes {
    pub(super) fn banner<'a>(&self, file: &'a ProgressFile, screen: Screen) -> Option<Banner<'a>> {
        let trouble = file.trouble().filter(|&why| Some(why) != self.dismissed.as_deref());
        let offer = match file.progress().greeted {
            _ if file.folder().is_none() || self.is_linked || screen != Screen::Explore => None,
            false => Some(Banner::Greeting),
            true if self.is_welcomed => None,
            true => file.progress().learner().next_lesson().map(Banner::Return),
        };
        trouble.map(Banner::Trouble).or(offer)
    }
}
