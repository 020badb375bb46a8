//! Opening a link, which has come with the page, from the command line, or by a paste.

use eframe::egui::{Event, Ui};

use super::{App, Framing};
use crate::analysis::CoverChange;
use crate::gui::action::{Action, FileRequest, NextLesson};
use crate::gui::commands::Command;
use crate::gui::history::Cause;
use crate::gui::mode::Screen;
use crate::gui::screens::is_typing_a_position;
use crate::platform::arrived_link;
use crate::teach::{Lesson, Link};

impl App {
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
        let sent =
            |lesson: Lesson| Action::Send(FileRequest::Replace(NextLesson::Sent(Box::new(lesson))));
        let set = |position| {
            [Action::Run(Command::Go(Screen::Explore)), Action::Edit(position, Cause::Fresh)]
        };
        self.frame(Framing::Plain);
        self.notes.is_linked = true;
        let actions = match link {
            Link::Position(position) => set(position).into(),
            Link::Rule(position) => {
                set(position).into_iter().chain([Action::Run(Command::Invent)]).collect()
            }
            Link::Lesson(lesson) if lesson.is_homework => vec![Action::OpenHomework(lesson)],
            Link::Lesson(lesson) => vec![sent(*lesson)],
            Link::Page(page, work) => {
                match self.screens.open_page(&page, &work, self.progress.progress().learner()) {
                    true if !page.activity.shows_position() => Vec::new(),
                    true => vec![
                        Action::Edit(page.position, Cause::Fresh),
                        Action::Arrange(page.layouts),
                        Action::Cover(CoverChange::Restore(page.cover)),
                    ],
                    false => vec![sent(Lesson { pages: vec![*page], ..Lesson::default() })],
                }
            }
        };
        self.apply(ui, actions);
    }
}
