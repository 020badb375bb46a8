//! What each action and each command does.

use eframe::egui::{Ui, ViewportCommand};

use super::{App, Framing};
use crate::analysis::{Cover, CoverChange};
use crate::game::{Position, Rules};
use crate::gui::action::{Action, FileRequest, NextLesson, PickFor};
use crate::gui::commands::Command;
use crate::gui::document::with_another_pile;
use crate::gui::history::{Cause, Travel};
use crate::gui::lesson_document::LessonEdit;
use crate::gui::mode::{Mode, Screen, SidePage};
use crate::gui::panels::{GuessView, blank_game};
use crate::gui::screens::{focus_position_field, offer_to_mend};
use crate::gui::theme;
use crate::gui::widgets::Motion;
use crate::notation::{RuleForm, check_limits};
use crate::teach::Deck;
use crate::teach::{MatchEvent, Turn};
use crate::view::ViewKind;

pub(super) enum Undoable {
    Position,
    Lesson,
    Game,
}

fn in_a_game(travel: Travel) -> MatchEvent {
    match travel {
        Travel::Undo => MatchEvent::TakeBack,
        Travel::Redo => MatchEvent::Redo,
    }
}

impl App {
    pub(super) fn apply(&mut self, ui: &Ui, actions: Vec<Action>) {
        let (before, edition) = (self.document.position().clone(), self.document.edition());
        let mut staged = None;
        let mut cover_changes = Vec::new();
        for action in actions {
            match action {
                Action::Edit(position, cause) => self.edit(position, cause),
                Action::EndGesture => self.document.history.end_gesture(),
                Action::Show(view) => {
                    self.screens.explore.bring_forward(&view, self.document.position())
                }
                Action::ProvePattern(position, own) => {
                    *self.screens.prove.deck() = Deck::of_a_pattern(&position, own);
                    self.screens.current = Screen::Prove;
                }
                Action::Arrange(layouts) => self.layouts = layouts,
                Action::Decide(decision) => self.engine.decide(&decision),
                Action::Mend(text) => {
                    self.screens.current = Screen::Explore;
                    self.frame(Framing::Plain);
                    offer_to_mend(ui, text);
                }
                Action::Lift(secret) => self.cover().lift(secret),
                Action::Cover(change) => cover_changes.push(change),
                Action::Redraw => {}
                Action::OpenHomework(lesson) => {
                    self.frame(Framing::Plain);
                    self.files.stop_pointing_to_lesson();
                    self.screens.open_homework(*lesson);
                }
                Action::Receive(files) => self.receive(files),
                Action::CarryOnFrom(file) => self.carry_on_from(*file),
                Action::HandIn { homework, pupil } => self.hand_in(ui, &homework, &pupil),
                Action::SignOut => self.sign_out(),
                Action::ChangeRules(rules) => self.change_rules(ui, rules),
                Action::OpenPage(page) => {
                    self.edit(page.position.clone(), Cause::Fresh);
                    staged = Some(page);
                }
                Action::CloseLesson => {
                    self.covers.lesson = Cover::OFF;
                    self.frame(Framing::Plain);
                }
                Action::Send(request) => self.files.run(ui, request),
                Action::GoToLesson => {
                    self.screens.teach.go_to_lesson();
                    self.screens.current = Screen::Teach;
                    self.frame(Framing::Plain);
                }
                Action::ReadLesson => {
                    self.screens.teach.read_as_sent(self.files.document.lesson());
                    self.screens.current = Screen::Teach;
                }
                Action::EditLesson(edit) => self.files.document.edit(edit),
                Action::Record(change) => {
                    if self.progress.progress().changes_learner(&change) {
                        self.screens.change_learner();
                    }
                    self.note_work_since_link(&change);
                    self.progress.record(change);
                }
                Action::TakeUp(index) => {
                    self.screens.learn.take_up(index, self.progress.progress());
                    self.screens.current = Screen::Learn;
                    self.close_page();
                }
                Action::Dismiss => {
                    self.notes.dismissed = self.progress.trouble().map(str::to_owned)
                }
                Action::Pick(purpose) => {
                    self.screens.games.begin(purpose);
                    self.frame(Framing::Behind(SidePage::Games));
                }
                Action::Reveal(part) => self.screens.explore.show_picked(part),
                Action::Run(command) => self.run(ui, command),
            }
        }
        if self.document.edition() != edition {
            for cover in self.covers.both() {
                *cover = Cover::new(cover.is_on());
            }
        }
        if *self.document.position() != before {
            for cover in self.covers.both() {
                cover.move_on();
            }
            self.links.clear();
            if self.cover().is_on() {
                Motion::cut(ui);
            }
        }
        for change in cover_changes {
            // What is hidden again must not be seen to fade out.
            if !matches!(change, CoverChange::Lift(_)) {
                Motion::cut(ui);
            }
            self.cover().apply(change);
        }
        if let Some(page) = staged {
            Motion::cut(ui);
            (self.covers.lesson, self.layouts) = (page.cover, page.layouts);
        }
    }

    fn change_rules(&mut self, ui: &Ui, rules: Rules) {
        let whole = self.document.position().clone();
        let own = whole.edited(|parts| parts.retain(|part| part.rules == rules));
        self.edit(own.clone(), Cause::Nudge);
        self.run(ui, Command::Invent);
        self.set_aside = (own != whole).then_some((whole, rules));
    }

    /// The position, with any parts that were set aside for the editor.
    pub(super) fn whole_position(&self) -> Position {
        let edited = self.document.position();
        let Some((whole, rules)) = &self.set_aside else { return edited.clone() };
        // Undo may have brought them back already.
        if RuleForm::of(edited).is_none() {
            return edited.clone();
        }
        let together = whole.edited(|parts| {
            let first = parts.iter().position(|part| part.rules == *rules).unwrap_or(0);
            parts.retain(|part| part.rules != *rules);
            parts.splice(first..first, edited.parts().iter().cloned());
        });
        together.with_ending(edited.ending())
    }

    fn edit(&mut self, position: Position, cause: Cause) {
        // The editor works on the position itself.
        if self.page() != Some(SidePage::Invent) || RuleForm::of(&position).is_none() {
            self.close_page();
        }
        self.notes.refusal = check_limits(&position).err();
        if self.notes.refusal.is_none() {
            self.document.edit(position, cause);
        }
    }

    fn run(&mut self, ui: &Ui, command: Command) {
        self.notes.refusal = None;
        let (mode, shown) = (self.screens.mode(), self.page());
        match command {
            Command::Undo => self.travel(ui, Travel::Undo),
            Command::Redo => self.travel(ui, Travel::Redo),
            Command::TypePosition => {
                if !mode.has_position_field() && !self.is_presenting() {
                    self.screens.current = Screen::Explore;
                }
                focus_position_field(&self.ctx);
            }
            Command::SwitchTheme => theme::toggle(&self.ctx),
            Command::SwitchMotion => theme::set_motion(&self.ctx, !theme::has_motion(&self.ctx)),
            Command::HideAnswers => {
                Motion::cut(ui);
                *self.cover() = Cover::new(!self.cover().is_on());
                self.links.clear();
            }
            Command::Present if self.is_presenting() => self.frame(Framing::Plain),
            Command::Present if !self.screens.can_present() => {}
            Command::Present => {
                if self.screens.current == Screen::Teach
                    && !self.screens.teach.present(&self.files.document)
                {
                    self.screens.current = Screen::Explore;
                }
                if let Some(reader) = self.screens.reader() {
                    reader.begin_presenting();
                }
                self.frame(Framing::Presented(Box::default()));
            }
            Command::AddPage => self.wants_page = true,
            Command::Open => self.files.run(ui, FileRequest::Replace(NextLesson::Chosen)),
            Command::Save => self.files.run(ui, FileRequest::Save),
            Command::SaveAs => self.files.run(ui, FileRequest::SaveAs),
            Command::Help | Command::Leave if shown == Some(SidePage::Help) => {
                self.frame(self.under_help.map_or(Framing::Plain, Framing::Behind))
            }
            Command::Help => {
                self.under_help = shown;
                self.frame(Framing::Behind(SidePage::Help));
            }
            Command::Games => {
                self.screens.games.begin(PickFor::Alone);
                let is_open = shown == Some(SidePage::Games);
                self.frame(if is_open { Framing::Plain } else { Framing::Behind(SidePage::Games) });
            }
            Command::Invent => {
                if RuleForm::of(self.document.position()).is_none() {
                    self.edit(blank_game(), Cause::Fresh);
                }
                if !matches!(mode, Mode::Exploring | Mode::Playing) {
                    self.screens.current = Screen::Explore;
                }
                self.frame(Framing::Behind(SidePage::Invent));
            }
            Command::AddPile => {
                self.edit(with_another_pile(self.document.position()), Cause::Nudge);
                self.screens.explore.reveal(self.document.position().parts().len() - 1);
            }
            Command::Go(screen) => {
                if std::mem::replace(&mut self.screens.current, screen) != screen {
                    if let Some(reader) = self.screens.reader() {
                        reader.resume();
                    }
                    self.links.clear();
                }
                if self.is_presenting() && (screen == Screen::Teach || !self.screens.can_present())
                {
                    self.frame(Framing::Plain);
                }
                if screen == Screen::Teach {
                    self.files.stop_pointing_to_lesson();
                }
                self.close_page();
            }
            Command::Show(tab) => {
                self.screens.current = Screen::Explore;
                self.screens.explore.open(tab);
                if tab == ViewKind::Guess {
                    GuessView::focus(ui);
                }
                self.frame(Framing::Plain);
            }
            Command::Leave => match &mut self.framing {
                Framing::Plain => self.screens.explore.shrink(),
                Framing::Presented(presenter) if presenter.has_something_open() => {
                    presenter.close_something()
                }
                Framing::Behind(_) | Framing::Presented(_) => self.frame(Framing::Plain),
            },
            Command::NextStep | Command::PreviousStep => {
                let turn = if command == Command::NextStep { Turn::Next } else { Turn::Back };
                match &mut self.framing {
                    Framing::Plain => self.screens.turn(turn),
                    Framing::Presented(presenter) => presenter.turn(turn),
                    Framing::Behind(_) => {}
                }
            }
        }
    }

    /// A page in front of the screen is about the position, whatever is behind it.
    pub(super) fn mode(&self) -> Mode {
        if self.page().is_some() { Mode::Exploring } else { self.screens.mode() }
    }

    pub(super) fn frame(&mut self, framing: Framing) {
        let was_presenting = self.is_presenting();
        self.framing = framing;
        if self.set_aside.is_some()
            && !matches!(self.page(), Some(SidePage::Invent | SidePage::Help))
        {
            let whole = self.whole_position();
            self.set_aside = None;
            self.edit(whole, Cause::Nudge);
        }
        if was_presenting != self.is_presenting() {
            if let Some(page) =
                was_presenting.then(|| self.screens.teach.stop_presenting()).flatten()
            {
                self.files.document.edit(LessonEdit::Select(page));
            }
            self.links.clear();
            self.ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!was_presenting));
        }
    }

    fn close_page(&mut self) {
        if self.page().is_some() {
            self.frame(Framing::Plain);
        }
    }

    /// The history that Undo or Redo would now move through, if any.
    pub(super) fn history(&mut self, travel: Travel) -> Option<Undoable> {
        let game = if self.page().is_none() { self.screens.game_on_show() } else { None };
        if game.is_some_and(|game| game.allows(&in_a_game(travel))) {
            return Some(Undoable::Game);
        }
        match self.mode() {
            Mode::EditingLesson => self.files.document.can(travel).then_some(Undoable::Lesson),
            // Elsewhere it would change a position that is out of sight.
            mode if mode.has_position_field() || self.is_presenting() => {
                self.document.history.can(travel).then_some(Undoable::Position)
            }
            _ => None,
        }
    }

    fn travel(&mut self, ui: &Ui, travel: Travel) {
        match self.history(travel) {
            Some(Undoable::Position) => self.document.travel(travel),
            Some(Undoable::Lesson) => self.files.document.travel(travel),
            Some(Undoable::Game) => {
                if let Some(game) = self.screens.game_on_show() {
                    game.apply(in_a_game(travel), ui.input(|input| input.time));
                }
            }
            None => {}
        }
    }

    fn cover(&mut self) -> &mut Cover {
        self.covers.of(self.screens.mode())
    }
}
