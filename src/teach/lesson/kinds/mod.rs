//! The kinds of page. Each has a file, which says all that is particular to it.

mod argument;
mod free;
mod game;
mod picture;
mod posed;
mod practice;
mod problem_slides;
mod text;

use std::any::Any;
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

pub(crate) use argument::{Argument, ArgumentPage};
pub(crate) use free::FreePage;
pub(crate) use game::GamePage;
pub(crate) use picture::PicturePage;
#[cfg(test)]
pub(crate) use posed::PosedPage;
pub(crate) use practice::PracticePage;
pub(crate) use text::TextPage;

use super::keys::{KeyFault, PageKeys};
use super::{Page, Phase};
use crate::analysis::Cover;
use crate::draw::{Diagram, Tabletop};
use crate::explain::{Block, Illustration};
use crate::game::Position;
use crate::solve::{Solved, Solver};
use crate::teach::Task;
use crate::teach::comparable::Comparable;
use crate::view::{Drawn, View};

/// In the order of the editor's menu.
pub(crate) static CATEGORIES: [&Category; 8] = [
    &text::CATEGORY,
    &picture::CATEGORY,
    &argument::CATEGORY,
    &game::CATEGORY,
    &posed::QUESTION,
    &posed::WORKING,
    &practice::CATEGORY,
    &free::CATEGORY,
];

/// What a page's keys say that it shows, or `None` if they are not for this category.
pub(crate) type Read = Result<Option<Activity>, KeyFault>;

/// A line of the editor's menu, with the way to make its pages and to read them from a file.
pub(crate) struct Category {
    pub(crate) name: &'static str,
    pub(crate) purpose: &'static str,
    /// Whether its pages set something to do. Homework numbers those as its questions.
    pub(crate) sets_a_task: bool,
    /// What it can make of a position. A new page starts with the first.
    pub(crate) choices: fn(&Position) -> Vec<Activity>,
    pub(crate) read: fn(&PageKeys, &Position) -> Read,
}

impl PartialEq for Category {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// What a page has beside its words.
///
/// The window shows its [`task`](Self::task), or else its [`argument`](Self::argument), or else its
/// [`view`](Self::view), or else its words alone. The presenter and print go through its phases.
pub(crate) trait PageKind: Comparable + fmt::Debug + Send + Sync {
    fn category(&self) -> &'static Category;

    /// What tells it from the other choices of its category, if there are any.
    fn detail(&self) -> Option<String> {
        None
    }

    fn title(&self) -> String {
        self.detail().unwrap_or_else(|| self.category().name.into())
    }

    /// Sets the keys that its category's `read` reads it back from.
    fn write(&self, keys: &mut PageKeys);

    /// The editor's controls for it.
    fn settings(&self) -> Vec<Setting> {
        Vec::new()
    }

    /// Whether the page's position is seen on it.
    fn shows_position(&self) -> bool {
        true
    }

    /// The same, unless it takes only some numbers from that position.
    fn uses_position(&self) -> bool {
        self.shows_position()
    }

    fn has_picture(&self) -> bool {
        self.shows_position()
    }

    /// What it must become for another position, if it must change, or why it cannot.
    fn moved_to(&self, _position: &Position) -> Result<Option<Activity>, String> {
        Ok(None)
    }

    /// The page for a class that asks "What about this position?", once it has been moved there.
    fn what_if(&self, _page: &mut Page) {}

    /// Why it cannot be done on its position.
    fn fault(&self, _position: &Position, _solver: &mut Solver) -> Solved<Option<String>> {
        Ok(None)
    }

    fn task(&self, _page: &Page) -> Option<Task> {
        None
    }

    /// What names its task in saved work and hand-ins, in the words of a lesson file.
    fn question_key(&self, _position: &str) -> Option<String> {
        None
    }

    fn argument(&self) -> Option<&ArgumentPage> {
        None
    }

    /// The view that it is, as that stands at `phase`, or with none as the page sets it.
    fn view(&self, _phase: Option<Phase>) -> Option<View> {
        None
    }

    /// Whether on a screen its controls always take the place of its picture.
    fn is_live(&self) -> bool {
        false
    }

    /// What a class is shown in turn. The page adds phases for its hidden words and its afterword.
    fn phases(&self, page: &Page, _cover: &Cover, solver: &mut Solver) -> Solved<Vec<Phase>> {
        match self.task(page) {
            Some(Task::Solve(assignment)) => problem_slides::phases(&assignment, solver),
            _ => Ok(vec![Phase::Opening]),
        }
    }

    /// `own` is what the teacher has written for this phase.
    fn words(
        &self,
        page: &Page,
        phase: Phase,
        own: Vec<Block>,
        solver: &mut Solver,
    ) -> Solved<Vec<Block>> {
        match self.task(page) {
            Some(Task::Solve(assignment)) => {
                problem_slides::words(&assignment, page, phase, own, solver)
            }
            _ => Ok(own),
        }
    }

    fn picture(
        &self,
        page: &Page,
        phase: Phase,
        _cover: &Cover,
        solver: &mut Solver,
    ) -> Drawn<Option<Illustration>> {
        if let Some(Task::Solve(assignment)) = self.task(page) {
            return Ok(problem_slides::picture(&assignment, page, phase, solver)?);
        }
        let board =
            || Illustration::of(Diagram::Table(Tabletop::new(&page.position)), &page.layouts);
        Ok(self.shows_position().then(board))
    }
}

/// A control of the editor, with the activity that each use of it leads to.
pub(crate) enum Setting {
    Menu { name: &'static str, current: String, choices: Vec<(String, Activity)> },
    Switch { name: &'static str, is_on: bool, toggled: Activity },
    Button { name: &'static str, pressed: Activity },
}

impl Setting {
    /// A menu of `values`, each shown by its `label` and leading to what `with` makes of it.
    fn menu<T: Copy, Kind: PageKind>(
        name: &'static str,
        current: T,
        values: impl IntoIterator<Item = T>,
        label: impl Fn(T) -> String,
        with: impl Fn(T) -> Kind,
    ) -> Self {
        let choices =
            values.into_iter().map(|value| (label(value), Activity::new(with(value)))).collect();
        Self::Menu { name, current: label(current), choices }
    }
}

/// A page's kind, with its settings.
#[derive(Clone)]
pub(crate) struct Activity(Arc<dyn PageKind>);

impl Activity {
    pub(crate) fn new(kind: impl PageKind) -> Self {
        Self(Arc::new(kind))
    }

    pub(crate) fn is_task(&self) -> bool {
        self.category().sets_a_task
    }

    /// Its settings, if it is of this kind.
    pub(crate) fn of_kind<Kind: PageKind>(&self) -> Option<&Kind> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

/// The steps are a view in Explore, and an argument on a page.
impl From<View> for Activity {
    fn from(view: View) -> Self {
        match view {
            View::Steps(steps) => {
                Self::new(ArgumentPage::new(Argument::Steps(steps.approach), steps.step))
            }
            view => Self::new(PicturePage(view)),
        }
    }
}

impl Deref for Activity {
    type Target = dyn PageKind;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl PartialEq for Activity {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }
}

impl fmt::Debug for Activity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
