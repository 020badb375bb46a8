//! The screens, each as it was left.

use eframe::egui::Ui;

use super::help::help;
use super::{Explore, Games, Learn, LessonReader, Play, Prove, Teach};
use crate::game::Position;
use crate::gui::action::{Action, FileRequest};
use crate::gui::context::ViewContext;
use crate::gui::lesson_document::LessonDocument;
use crate::gui::mode::{Mode, Screen, SidePage};
use crate::gui::panels::{InventView, offer_of_argument, offer_of_game};
use crate::gui::theme::gutter;
use crate::gui::widgets::fill_column;
use crate::teach::page_kinds::PracticePage;
use crate::teach::{
    Deck, DeckEvent, Extent, Learner, Lesson, Match, Page, Round, SavedWork, Task, Turn,
};
use crate::view::ViewKind;

#[derive(Default)]
pub(crate) struct Screens {
    pub(crate) current: Screen,
    pub(crate) explore: Explore,
    pub(crate) prove: Prove,
    pub(crate) play: Play,
    pub(crate) learn: Learn,
    pub(crate) teach: Teach,
    pub(crate) games: Games,
    invent: InventView,
}

impl Screens {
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
                (None, Screen::Play) => self.play.show(ui, false, cx),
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
            self.teach.put_notes_away();
            self.learn.open_homework(&lesson);
            self.current = Screen::Learn;
        }
    }

    /// Goes to the screen that a page came from, set as it was. Returns whether there is one.
    pub(crate) fn open_page(&mut self, page: &Page, work: &SavedWork, learner: &Learner) -> bool {
        self.current = if let Some(Task::Play(start, terms)) = page.task() {
            self.play.game = Some(Match::freed(&start, &terms, work.game.as_ref()));
            Screen::Play
        } else if let Some(practice) = page.activity.of_kind::<PracticePage>() {
            self.learn.practise(Round::starting_with(practice.seeded, work, learner));
            Screen::Learn
        } else if page.proof().is_some() {
            *self.prove.deck() = Deck::new(page.clone(), Extent::Argument);
            Screen::Prove
        } else if page.activity.view(None).is_some() {
            self.explore.open_page(page);
            Screen::Explore
        } else {
            return false;
        };
        true
    }

    /// The match that Undo and Redo act on.
    pub(crate) fn game_on_show(&mut self) -> Option<&mut Match> {
        match self.current {
            Screen::Play => self.play.game.as_mut(),
            Screen::Learn => self.learn.game(),
            Screen::Teach => self.teach.reader.as_mut()?.game(),
            Screen::Explore | Screen::Prove => None,
        }
    }

    /// Someone else is at the keyboard. What was under way stays on record for whoever began it.
    pub(crate) fn change_learner(&mut self) {
        self.play = Play::default();
        self.learn.change_learner();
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

    pub(crate) fn turn(&mut self, turn: Turn) {
        match self.current {
            Screen::Explore => self.explore.turn(turn),
            Screen::Prove => self.prove.deck().apply(DeckEvent::Turn(turn)),
            Screen::Play | Screen::Learn | Screen::Teach => {
                if let Some(reader) = self.reader() {
                    reader.turn(turn);
                }
            }
        }
    }

    /// What is on screen, as a page for the user's lesson.
    pub(crate) fn page(&mut self, is_presenting: bool, cx: &ViewContext<'_>) -> FileRequest {
        let offer = match self.current {
            Screen::Explore if is_presenting => self.explore.presented(cx),
            Screen::Explore => self.explore.offer(cx),
            Screen::Prove if self.prove.deck().misfit().is_some() => {
                return FileRequest::Decline(
                    "Nothing was added, since this proof needs another position.",
                );
            }
            Screen::Prove => offer_of_argument(self.prove.deck()),
            Screen::Play if let Some(game) = &self.play.game => offer_of_game(game, cx),
            Screen::Play | Screen::Learn | Screen::Teach => cx.view(ViewKind::Board).into(),
        };
        FileRequest::Keep(Box::new(offer.page))
    }
}
