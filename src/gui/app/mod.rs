//! One frame: take the input, draw the screen, apply the actions.

mod actions;

use eframe::egui::{Context, FocusDirection, Popup, Rect, Ui, vec2};

use super::commands::Command;
use super::context::{Action, ViewContext};
use super::document::Document;
use super::engine::{Engine, Pending};
use super::file_actions::{FileActions, FileRequest};
use super::links::Links;
use super::panels::{Adjustable, PlayView};
use super::screens::{
    self, Banner, Explore, Games, Learn, LessonReader, Presenter, Prove, Screen, SidePage, Teach,
};
use super::theme::{self, Inks, PADDING};
use super::widgets::{Cut, FocusKeeper};
use crate::analysis::{Cover, Hides, ShownSolution, Solve};
use crate::draw::Layouts;
use crate::figure::Ink;
use crate::files::{Opening, ProgressFile};
use crate::game::Position;
use crate::gui::context::Answers;
use crate::gui::engine::{Awaited, Halt};
use crate::rules::piles;
use crate::solve::Stop;
use crate::teach::{Change, Opponent, Seat};
use crate::view::ViewKind;

/// The Nimlab window.
pub struct App {
    ctx: Context,
    document: Document,
    engine: Engine,
    links: Links,
    screen: Screen,
    page: Option<SidePage>,
    /// While it is there, nothing else is shown.
    presenter: Option<Presenter>,
    /// A lesson hides what its page says to, and leaves the other screens as they were.
    cover: Cover,
    lesson_cover: Cover,
    progress: ProgressFile,
    /// The position as it was last saved, and the trouble that has been put away.
    saved: Position,
    dismissed: Option<String>,
    /// Whether a learner has come back, and not yet gone to the course.
    is_back: bool,
    play: PlayView,
    learn: Learn,
    teach: Teach,
    files: FileActions,
    layouts: Layouts,
    /// Whether the shortcut has asked for what is on screen to be added to the lesson.
    wants_page: bool,
    explore: Explore,
    prove: Prove,
    games: Games,
    /// The last position that was solved, and why an edit since then was not made.
    last_good: Option<Position>,
    notice: Option<String>,
    was_typing: bool,
    keeper: FocusKeeper,
}

impl App {
    /// A window on `position`, or on the opening position.
    pub fn new(ctx: &Context, position: Option<Position>) -> Self {
        Self::with(ctx, position.map(Opening::Position), ProgressFile::default())
    }

    /// With nothing to open, it starts on the last position.
    pub(crate) fn with(ctx: &Context, opening: Option<Opening>, progress: ProgressFile) -> Self {
        theme::install(ctx);
        let last = || {
            progress
                .progress()
                .position
                .as_ref()
                .and_then(|text| text.parse().ok())
                .unwrap_or_else(|| piles([3, 5, 7]))
        };
        let (position, file) = match opening {
            Some(Opening::Position(position)) => (position, None),
            Some(Opening::Lesson(file)) => (last(), Some(file)),
            None => (last(), None),
        };
        let (screen, mut teach) =
            (if file.is_some() { Screen::Teach } else { Screen::Explore }, Teach::default());
        file.iter().for_each(|file| teach.read(&file.lesson, 0));
        Self {
            ctx: ctx.clone(),
            play: PlayView::new(&position, Seat::First, Opponent::Perfect, Adjustable::All),
            saved: last(),
            document: Document::new(position),
            learn: Learn::default(),
            teach,
            files: FileActions::new(progress.folder(), file),
            layouts: Layouts::default(),
            wants_page: false,
            progress,
            dismissed: None,
            is_back: true,
            lesson_cover: Cover::OFF,
            engine: Engine::default(),
            links: Links::default(),
            screen,
            page: None,
            presenter: None,
            cover: Cover::OFF,
            explore: Explore::default(),
            prove: Prove::default(),
            games: Games::default(),
            last_good: None,
            notice: None,
            was_typing: false,
            keeper: FocusKeeper::default(),
        }
    }

    /// Lets it open the system's file dialogs.
    pub(super) fn using_dialogs(mut self) -> Self {
        self.files.go_live();
        self
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        self.engine.begin_frame();
        // In front of a class, Space must go on turning the steps.
        if self.presenter.is_none() {
            self.keeper.begin_frame(ui);
        }
        // Escape takes the focus away before any widget runs, so ask who had it when the key came.
        let is_asking = self.files.is_asking();
        let keys_are_free = !self.was_typing && !Popup::is_any_open(ui) && !is_asking;
        let mut actions = self.explore.drag(ui, self.document.position());
        let position = self.document.position().clone();
        actions.extend(self.reader().into_iter().flat_map(|reader| reader.drag(ui, &position)));
        let commands = Command::ALL
            .into_iter()
            .filter(|command| !is_asking && !command.yields() && command.consume(ui));
        actions.extend(commands.map(Action::Run));
        self.apply(ui, actions);
        let mut actions = self.draw(ui);
        actions.extend(self.files.show(ui, &mut self.engine));
        self.links.end_frame(ui);
        self.was_typing = ui.text_edit_focused();
        for command in Command::ALL
            .into_iter()
            .filter(|command| keys_are_free && command.yields() && command.consume(ui))
        {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            actions.push(Action::Run(command));
        }
        if keys_are_free && self.presenter.is_some() {
            actions.extend(screens::presenter_keys(ui).map(Action::Run));
        }
        if !actions.is_empty() {
            self.apply(ui, actions);
            // Draw again, so that no frame shows some views before an edit and some after it.
            ui.request_discard("an action changed what the views show");
            ui.request_repaint();
        }
        if !ui.will_discard() {
            self.engine.end_frame(ui, self.document.position());
        }
        if !self.document.is_in_gesture() {
            self.save_position();
        }
    }

    fn save_position(&mut self) {
        if self.saved != *self.document.position() {
            self.saved = self.document.position().clone();
            self.progress.record(Change::Position(self.saved.to_string()));
        }
    }

    /// The lesson that is being gone through on this screen.
    fn reader(&mut self) -> Option<&mut LessonReader> {
        match self.screen {
            Screen::Learn => self.learn.reader.as_mut(),
            Screen::Teach => self.teach.reader.as_mut(),
            _ => None,
        }
    }

    fn is_in_lesson(&self) -> bool {
        self.screen == Screen::Learn
            || (self.screen == Screen::Teach && self.teach.reader.is_some())
    }

    fn has_position_field(&self) -> bool {
        match self.screen {
            Screen::Learn => self.learn.reader.as_ref().is_some_and(LessonReader::shows_position),
            Screen::Teach => self
                .teach
                .reader
                .as_ref()
                .map_or(!self.teach.shows_worksheets(), LessonReader::shows_position),
            _ => true,
        }
    }

    fn is_editing_lesson(&self) -> bool {
        self.screen == Screen::Teach && self.teach.reader.is_none()
    }

    /// There, Undo would change something that is out of sight.
    fn is_making_worksheet(&self) -> bool {
        self.screen == Screen::Teach && self.teach.shows_worksheets()
    }

    /// Solves the position, first going back from one whose rules turn out to have a fault.
    fn solve(&mut self) -> Awaited<ShownSolution> {
        let cover = if self.is_in_lesson() { &self.lesson_cover } else { &self.cover };
        let reply = Solve(self.document.position().clone()).shown(&mut self.engine, cover);
        match (&reply, &self.last_good) {
            (Ok(_), _) => self.last_good = Some(self.document.position().clone()),
            (Err(Pending { progress: Err(Halt::Stopped(Stop::Fault(why))), .. }), Some(good)) => {
                self.notice = Some(why.clone());
                self.document.revert_to(good.clone());
                self.links.clear();
                return Solve(good.clone()).shown(&mut self.engine, cover);
            }
            _ => {}
        }
        reply
    }

    fn draw(&mut self, ui: &mut Ui) -> Vec<Action> {
        let solution = self.solve();
        let (is_in_lesson, has_field) = (self.is_in_lesson(), self.has_position_field());
        let history = if self.is_making_worksheet() {
            [false; 2]
        } else if self.is_editing_lesson() {
            self.files.document.history()
        } else {
            [self.document.can_undo(), self.document.can_redo()]
        };
        let mut cx = ViewContext {
            position: self.document.position(),
            edition: self.document.edition(),

            progress: self.progress.progress(),
            solution,
            notice: self.notice.as_deref(),
            answers: Answers::new(
                &mut self.engine,
                if is_in_lesson { &self.lesson_cover } else { &self.cover },
            ),
            links: &mut self.links,
            layouts: &self.layouts,
            actions: Vec::new(),
        };
        if std::mem::take(&mut self.wants_page) {
            let offer = match self.screen {
                Screen::Explore if self.presenter.is_some() => self.explore.steps().offer(&cx),
                Screen::Explore => self.explore.offer(&cx),
                Screen::Prove => self.prove.proof_view().offer(&cx),
                Screen::Play => self.play.offer(&cx),
                Screen::Learn | Screen::Teach => cx.view(ViewKind::Board).into(),
            };
            cx.send(match self.screen == Screen::Prove && self.prove.proof_view().is_misfit() {
                true => FileRequest::Decline(
                    "Nothing was added, since this proof needs another position.",
                ),
                false => FileRequest::Keep(Box::new(offer.page)),
            });
        }
        let window = ui.content_rect();
        ui.painter().rect_filled(window, 0.0, ui.ink(Ink::Page));
        let mut area = window;
        match (&mut self.presenter, self.screen) {
            (Some(presenter), Screen::Explore) => {
                presenter.steps(ui, window, self.explore.steps(), &mut cx);
                return cx.actions;
            }
            (Some(presenter), Screen::Prove) => {
                presenter.proof(ui, window, self.prove.proof_view(), &mut cx);
                return cx.actions;
            }
            (Some(presenter), Screen::Play | Screen::Learn | Screen::Teach) => {
                presenter.magnify(ui);
                area.cut_top(PADDING);
            }
            (None, _) => {
                area =
                    screens::bar(ui, window, &mut cx, history, (self.screen, self.page), has_field);
                self.is_back &= self.screen != Screen::Learn && cx.progress.studying;
                let offer = match cx.progress.greeted {
                    _ if self.progress.folder().is_none() || self.screen != Screen::Explore => None,
                    false => Some(Banner::Greeting),
                    true if self.is_back => cx.progress.next_lesson().map(Banner::Return),
                    true => None,
                };
                let trouble =
                    self.progress.trouble().filter(|&why| Some(why) != self.dismissed.as_deref());
                if let Some(banner) = trouble.map(Banner::Trouble).or(offer) {
                    banner.show(ui, &mut area, &mut cx);
                }
            }
        }
        let inside =
            Rect::from_min_max(area.min + vec2(PADDING, 0.0), area.max - vec2(PADDING, PADDING));
        match (self.page, self.screen) {
            (Some(SidePage::Games), _) => self.games.show(ui, area, &mut cx),
            (Some(SidePage::Help), _) => screens::help(ui, area, &mut cx),
            (None, Screen::Explore) => self.explore.show(ui, area, &mut cx),
            (None, Screen::Prove) => self.prove.show(ui, area, &mut cx),
            (None, Screen::Play) => self.play.show(ui, inside, self.document.position(), &mut cx),
            (None, Screen::Learn) => self.learn.show(ui, inside, &mut cx),
            (None, Screen::Teach) => self.teach.show(ui, inside, &mut self.files.document, &mut cx),
        }
        cx.actions
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        theme::save(&self.ctx, storage);
        self.files.keep_draft();
        self.save_position();
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}
