//! Opening a link, which has come with the page, from the command line, or by a paste.

use eframe::egui::{Event, Ui};

use super::{App, Framing};
use crate::analysis::CoverChange;
use crate::game::Position;
use crate::gui::action::{Action, FileRequest, NextLesson};
use crate::gui::commands::Command;
use crate::gui::history::Cause;
use crate::gui::mode::Screen;
use crate::gui::screens::is_typing_a_position;
use crate::platform::{arrived_link, forget_link};
use crate::teach::{Change, Lesson, Link, RecordKey};

/// What a reload would open again. The link is taken out of the address once that would undo any work.
pub(super) enum LinkInAddress {
    /// With the position that it set.
    View(Position),
    /// With its title.
    Lesson(String),
    Homework,
}

impl App {
    pub(super) fn forget_outdated_link(&mut self) {
        let is_outdated = match &self.link_in_address {
            None => false,
            Some(LinkInAddress::View(position)) => position != self.document.position(),
            Some(LinkInAddress::Lesson(title)) => {
                self.files.document.is_unsaved() || self.files.document.lesson().title != *title
            }
            Some(LinkInAddress::Homework) => self.screens.learn.homework.is_none(),
        };
        if is_outdated {
            self.link_in_address = None;
            forget_link();
        }
    }

    /// A game, a round or a page of the course comes back by itself, and the link would take its place.
    pub(super) fn note_work_since_link(&mut self, change: &Change) {
        let is_work = matches!(
            change,
            Change::Playing(Some(_))
                | Change::Puzzling(Some(_))
                | Change::Practising(Some(_))
                | Change::InLesson(RecordKey::Course(_), _)
        );
        if is_work && self.link_in_address.take().is_some() {
            forget_link();
        }
    }

    pub(super) fn take_links(&mut self, ui: &Ui) {
        let is_first_look = !std::mem::replace(&mut self.notes.has_looked_for_links, true);
        let arrived =
            arrived_link().filter(|text| Link::is_in(text)).or_else(|| self.pasted_link(ui));
        if let Some(link) = self.link.take() {
            return self.open_link(ui, link);
        }
        let Some(text) = arrived else { return };
        match (Link::read(&text), Link::position_text(&text)) {
            // A page that is reloaded still has its link, which must not undo what was hidden since.
            (Ok(link), _) if is_first_look => self.reopen_link(ui, link),
            (Ok(link), _) => self.open_link(ui, link),
            (Err(_), Some(position)) => self.apply(ui, vec![Action::Mend(position)]),
            (Err(why), None) => self.files.tell(Err(why)),
        }
    }

    fn reopen_link(&mut self, ui: &Ui, link: Link) {
        let is_a_view = matches!(link, Link::Position(_) | Link::Rule(_) | Link::Page(..));
        let (cover, was_playing) =
            (self.covers.screens.clone(), self.screens.current == Screen::Play);
        let before = self.document.position().clone();
        self.open_link(ui, link);
        self.notes.has_come_for_homework = self.screens.learn.homework.is_some();
        if cover.is_on() && !self.covers.screens.is_on() {
            self.covers.screens = cover;
        }
        if is_a_view && was_playing && *self.document.position() == before {
            self.frame(Framing::Plain);
            self.screens.current = Screen::Play;
        }
    }

    /// In any other field, a link is text.
    fn pasted_link(&self, ui: &Ui) -> Option<String> {
        let is_free =
            !self.files.is_asking() && (!ui.text_edit_focused() || is_typing_a_position(ui));
        let is_link =
            |event: &mut Event| is_free && matches!(event, Event::Paste(text) if Link::is_in(text));
        let Event::Paste(text) =
            ui.input_mut(|input| input.events.extract_if(.., is_link).last())?
        else {
            return None;
        };
        ui.memory_mut(|memory| memory.stop_text_input());
        Some(text)
    }

    /// A position can be undone, homework has answers of its own, and a lesson asks before it takes
    /// the place of one that is not saved. So no link loses any work.
    fn open_link(&mut self, ui: &Ui, link: Link) {
        let set = |position| {
            [Action::Run(Command::Go(Screen::Explore)), Action::Edit(position, Cause::Fresh)]
        };
        self.frame(Framing::Plain);
        self.notes.is_linked = true;
        self.files.stop_pointing_to_lesson();
        let actions = match link {
            Link::Position(position) => set(position).into(),
            Link::Rule(position) => {
                set(position).into_iter().chain([Action::Run(Command::Invent)]).collect()
            }
            Link::Lesson(lesson) => return self.open_sent_lesson(ui, lesson),
            Link::Page(page, work) => {
                match self.screens.open_page(&page, &work, self.progress.progress().learner()) {
                    true if !page.activity.shows_position() => Vec::new(),
                    true => vec![
                        Action::Edit(page.position, Cause::Fresh),
                        Action::Arrange(page.layouts),
                        Action::Cover(CoverChange::Restore(page.cover)),
                    ],
                    false => {
                        let lesson = Lesson { pages: vec![*page], ..Lesson::default() };
                        return self.open_sent_lesson(ui, Box::new(lesson));
                    }
                }
            }
        };

        self.apply(ui, actions);
        self.link_in_address = Some(LinkInAddress::View(self.document.position().clone()));
    }

    fn open_sent_lesson(&mut self, ui: &Ui, lesson: Box<Lesson>) {
        let (action, link) = if lesson.is_homework {
            (Action::OpenHomework(lesson), LinkInAddress::Homework)
        } else {
            let link = LinkInAddress::Lesson(lesson.title.clone());
            (Action::Send(FileRequest::Replace(NextLesson::Sent(lesson))), link)
        };
        self.apply(ui, vec![action]);
        self.link_in_address = Some(link);
    }
}
