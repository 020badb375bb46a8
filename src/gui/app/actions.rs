//! What each action and each command does.

use eframe::egui::{Ui, ViewportCommand};

use super::App;
use crate::analysis::Cover;
use crate::game::Position;
use crate::gui::commands::Command;
use crate::gui::context::{Action, PickFor};
use crate::gui::document::Cause;
use crate::gui::file_actions::{FileRequest, NextLesson};
use crate::gui::panels::{GuessView, with_another_pile};
use crate::gui::screens::{self, LessonReader, Presenter, Screen, SidePage};
use crate::gui::theme;
use crate::notation::check_limits;
use crate::view::ViewKind;

impl App {
    pub(super) fn apply(&mut self, ui: &Ui, actions: Vec<Action>) {
        let (before, edition) = (self.document.position().clone(), self.document.edition());
        let mut staged = None;
        for action in actions {
            match action {
                Action::Edit(position, cause) => self.edit(position, cause),
                Action::EndGesture => self.document.end_gesture(),
                Action::Show(view) => self.explore.bring_forward(&view, self.document.position()),
                Action::Arrange(layouts) => self.layouts = layouts,
                Action::Decide(decision) => self.engine.decide(&decision),
                Action::Lift(secret) => self.cover().lift(secret),
                Action::OpenPage(page) => {
                    self.edit(page.position.clone(), Cause::Fresh);
                    staged = Some(page);
                }
                Action::CloseLesson => {
                    self.lesson_cover = Cover::OFF;
                    self.present(false);
                }
                Action::Send(request) => self.files.run(ui, request),
                Action::EditLesson => {
                    self.teach.edit();
                    (self.screen, self.page) = (Screen::Teach, None);
                    self.present(false);
                }
                Action::Record(change) => self.progress.record(change),
                Action::TakeUp(index) => {
                    self.learn.take_up(index, self.progress.progress());
                    (self.screen, self.page) = (Screen::Learn, None);
                }
                Action::Dismiss => self.dismissed = self.progress.trouble().map(str::to_owned),
                Action::Pick(purpose) => {
                    (self.page, self.games.purpose) = (Some(SidePage::Games), purpose)
                }
                Action::Reveal(part) => self.explore.reveal(part),
                Action::Run(command) => self.run(ui, command),
            }
        }
        if self.document.edition() != edition {
            (self.cover, self.lesson_cover) =
                (Cover::new(self.cover.is_on()), Cover::new(self.lesson_cover.is_on()));
        }
        if *self.document.position() != before {
            self.cover.move_on();
            self.lesson_cover.move_on();
            self.links.clear();
        }
        if let Some(page) = staged {
            (self.lesson_cover, self.layouts) = (page.cover, page.layouts);
        }
    }

    fn edit(&mut self, position: Position, cause: Cause) {
        self.page = None;
        self.notice = check_limits(&position).err().map(str::to_owned);
        if self.notice.is_none() {
            self.document.edit(position, cause);
        }
    }

    fn run(&mut self, ui: &Ui, command: Command) {
        self.notice = None;
        let toggle = |page: SidePage| Some(page).filter(|_| self.page != Some(page));
        match command {
            Command::Undo if self.screen == Screen::Play && self.play.take_back(ui) => {}
            Command::Undo | Command::Redo if self.is_making_worksheet() => {}
            Command::Undo | Command::Redo if self.is_editing_lesson() => {
                self.files.document.travel(command == Command::Undo)
            }
            Command::Undo => self.document.undo(),
            Command::Redo => self.document.redo(),
            Command::TypePosition => {
                if !self.has_position_field() {
                    self.screen = Screen::Explore;
                }
                screens::focus_position_field(&self.ctx);
            }
            Command::SwitchTheme => theme::toggle(&self.ctx),
            Command::HideAnswers => {
                *self.cover() = Cover::new(!self.cover().is_on());
                self.links.clear();
            }
            Command::Present => {
                match self.files.document.lesson() {
                    _ if !self.is_editing_lesson() => {}
                    lesson if lesson.pages.is_empty() => self.screen = Screen::Explore,
                    lesson => self.teach.read(lesson, 0),
                }
                self.present(self.presenter.is_none());
            }
            Command::AddPage => self.wants_page = true,
            Command::Open => self.files.run(ui, FileRequest::Replace(NextLesson::Chosen)),
            Command::Save => self.files.run(ui, FileRequest::Save),
            Command::SaveAs => self.files.run(ui, FileRequest::SaveAs),
            Command::Help => {
                self.page = toggle(SidePage::Help);
                self.present(false);
            }
            Command::Games => {
                (self.page, self.games.purpose) = (toggle(SidePage::Games), PickFor::Alone);
                self.present(false);
            }
            Command::AddPile => {
                self.edit(with_another_pile(self.document.position()), Cause::Nudge);
                self.explore.reveal(self.document.position().parts().len() - 1);
            }
            Command::Go(screen) => {
                if std::mem::replace(&mut self.screen, screen) != screen {
                    self.reader().into_iter().for_each(LessonReader::resume);
                    self.links.clear();
                }
                if screen == Screen::Teach {
                    self.files.arrive();
                }
                self.page = None;
            }
            Command::Show(tab) => {
                (self.screen, self.page) = (Screen::Explore, None);
                self.explore.open(tab);
                if tab == ViewKind::Guess {
                    GuessView::focus(ui);
                }
                self.present(false);
            }
            Command::Leave if self.presenter.is_some() => self.present(false),
            Command::Leave if self.page.is_some() => self.page = None,
            Command::Leave => self.explore.shrink(),
            Command::NextStep => self.turn(1),
            Command::PreviousStep => self.turn(-1),
        }
    }

    fn present(&mut self, is_on: bool) {
        if is_on != self.presenter.is_some() {
            self.presenter.take().into_iter().for_each(|presenter| presenter.leave(&self.ctx));
            self.presenter = is_on.then(Presenter::default);
            self.page.take_if(|_| is_on);
            self.links.clear();
            self.ctx.send_viewport_cmd(ViewportCommand::Fullscreen(is_on));
        }
    }

    fn turn(&mut self, by: isize) {
        match self.screen {
            _ if self.page.is_some() => {}
            Screen::Explore if self.presenter.is_some() => self.explore.steps().turn(by),
            Screen::Explore => self.explore.turn(by),
            Screen::Prove => self.prove.proof_view().turn(by),
            Screen::Play | Screen::Learn | Screen::Teach => {
                self.reader().into_iter().for_each(|reader| reader.turn(by))
            }
        }
    }

    fn cover(&mut self) -> &mut Cover {
        if self.is_in_lesson() { &mut self.lesson_cover } else { &mut self.cover }
    }
}
