//! The screens, each as it was left.

use eframe::egui::Ui;

use super::help::help;
use super::{Explore, Games, Learn, LessonReader, Prove, Teach};
use crate::game::Position;
use crate::gui::action::{Action, FileRequest};
use crate::gui::context::ViewContext;
use crate::gui::lesson_document::LessonDocument;
use crate::gui::mode::{Mode, Screen, SidePage};
use crate::gui::panels::{Adjustable, InventView, PlayView, ProofView};
use crate::gui::theme::gutter;
use crate::gui::widgets::fill_column;
use crate::teach::{Activity, Lesson, Page, Seat};
use crate::view::ViewKind;

pub(crate) struct Screens {
    pub(crate) current: Screen,
    pub(crate) explore: Explore,
    pub(crate) prove: Prove,
    pub(crate) play: PlayView,
    pub(crate) learn: Learn,
    pub(crate) teach: Teach,
    pub(crate) games: Games,
    invent: InventView,
}

impl Screens {
    pub(crate) fn new(position: &Position) -> Self {
        let play = PlayView::new(position, Seat::First, None, Adjustable::All);
        let (explore, prove, learn, teach, games, invent) = Default::default();
        Self { current: Screen::Explore, explore, prove, play, learn, teach, games, invent }
    }

    /// Fills the window with the screen, or the page that stands in for it.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        page: Option<SidePage>,
        lesson: &LessonDocument,
        cx: &mut ViewContext<'_>,
    ) {
        fill_column(ui, &format!("{:?} {page:?}", self.current), |ui| {
            ui.spacing_mut().item_spacing.y = gutter(ui);
            match (page, self.current) {
                (Some(SidePage::Games), _) => self.games.show(ui, cx),
                (Some(SidePage::Invent), _) => self.invent.lay_out(ui, true, cx),
                (Some(SidePage::Help), _) => help(ui, cx),
                (None, Screen::Explore) => self.explore.show(ui, cx),
                (None, Screen::Prove) => self.prove.show(ui, cx),
                (None, Screen::Play) => self.play.show(ui, cx.position, cx),
                (None, Screen::Learn) => self.learn.show(ui, cx),
                (None, Screen::Teach) => self.teach.show(ui, lesson, cx),
            }
        });
    }

    pub(crate) fn mode(&self) -> Mode {
        match self.current {
            Screen::Explore => Mode::Exploring,
            Screen::Prove => Mode::Proving,
            Screen::Play => Mode::Playing,
            Screen::Learn => self.learn.reader.as_ref().map_or(Mode::Studying, LessonReader::mode),
            Screen::Teach => self.teach.mode(),
        }
    }

    /// The lesson that is being gone through on this screen.
    pub(crate) fn reader(&mut self) -> Option<&mut LessonReader> {
        match self.current {
            Screen::Learn => self.learn.reader.as_mut(),
            Screen::Teach => self.teach.reader.as_mut(),
            Screen::Explore | Screen::Prove | Screen::Play => None,
        }
    }

    /// The edits from a slider that is being dragged.
    pub(crate) fn drag(&mut self, ui: &Ui, position: &Position) -> Vec<Action> {
        let mut actions = self.explore.drag(ui, position);
        actions.extend(self.reader().into_iter().flat_map(|reader| reader.drag(ui, position)));
        actions
    }

    /// A teacher who is looking for the lesson that some hand-ins answer stays with their marks.
    pub(crate) fn open_homework(&mut self, lesson: Lesson) {
        let is_marking = self.current == Screen::Teach && self.teach.is_looking_for_a_lesson();
        self.teach.know_of(lesson.clone());
        if !is_marking {
            self.learn.open_homework(&lesson);
            self.current = Screen::Learn;
        }
    }

    /// Goes to the screen that a page came from, set as it was. Returns whether there is one.
    pub(crate) fn open_page(&mut self, page: &Page) -> bool {
        self.current = match &page.activity {
            Activity::View(view) => {
                self.explore.open_view(view, &page.position);
                Screen::Explore
            }
            Activity::Proof(proof, _) => {
                *self.prove.proof_view() = ProofView::new(proof);
                Screen::Prove
            }
            Activity::Play { seat, opponent, .. } => {
                self.play = PlayView::new(
                    &page.position,
                    seat.unwrap_or_default(),
                    Some(*opponent),
                    Adjustable::All,
                );
                Screen::Play
            }
            _ => return false,
        };
        true
    }

    /// The presenter would show a pupil the answers to their homework.
    pub(crate) fn can_present(&self) -> bool {
        self.current != Screen::Learn || self.learn.homework.is_none()
    }

    /// Whether a game or a question is being tried, whose controls must be made larger for a class.
    pub(crate) fn needs_large_controls(&mut self) -> bool {
        let is_by_itself = matches!(self.current, Screen::Play | Screen::Learn);
        self.reader().map_or(is_by_itself, |reader| reader.needs_large_controls())
    }

    /// What is in front, as a page for the presenter. A list or a form is presented as it is.
    pub(crate) fn presented_page(&mut self, cx: &ViewContext<'_>) -> Option<Page> {
        let offer = match self.current {
            Screen::Explore => self.explore.presented(cx),
            Screen::Prove => self.prove.proof_view().offer(cx),
            Screen::Play => self.play.offer(cx),
            Screen::Learn | Screen::Teach => return None,
        };
        Some(Page { position: cx.position.clone(), ..offer.page })
    }

    pub(crate) fn turn(&mut self, by: isize) {
        match self.current {
            Screen::Explore => self.explore.turn(by),
            Screen::Prove => self.prove.proof_view().turn(by),
            Screen::Play | Screen::Learn | Screen::Teach => {
                if let Some(reader) = self.reader() {
                    reader.turn(by);
                }
            }
        }
    }

    /// What is on screen, as a page for the user's lesson.
    pub(crate) fn page(&mut self, is_presenting: bool, cx: &ViewContext<'_>) -> FileRequest {
        let offer = match self.current {
            Screen::Explore if is_presenting => self.explore.presented(cx),
            Screen::Explore => self.explore.offer(cx),
            Screen::Prove if self.prove.proof_view().is_misfit() => {
                return FileRequest::Decline(
                    "Nothing was added, since this proof needs another position.",
                );
            }
            Screen::Prove => self.prove.proof_view().offer(cx),
            Screen::Play => self.play.offer(cx),
            Screen::Learn | Screen::Teach => cx.view(ViewKind::Board).into(),
        };
        FileRequest::Keep(Box::new(offer.page))
    }
}
