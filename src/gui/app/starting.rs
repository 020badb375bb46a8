//! What the window opens on.

use eframe::egui::Context;

use super::notes::Notes;
use super::resuming::Guard;
use super::{ADDRESS_KEY, App, Covers, Framing, PRESENTING_KEY};
use crate::draw::Layouts;
use crate::game::Position;
use crate::gui::document::Document;
use crate::gui::engine::Engine;
use crate::gui::file_actions::FileActions;
use crate::gui::links::Links;
use crate::gui::mode::Screen;
use crate::gui::screens::Screens;
use crate::gui::theme;
use crate::gui::widgets::FocusKeeper;
use crate::gui::zoom::Zoom;
use crate::platform::{Opening, ProgressFile};
use crate::rules::piles;
use crate::teach::{class_address, lesson_named};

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
        let learner = progress.progress().learner();
        let reading = if opening.is_none() {
            learner.reading.as_deref().and_then(lesson_named)
        } else {
            None
        };
        let mut notes = Notes { has_opening: opening.is_some(), ..Notes::default() };
        let link = if let Some(Opening::Link(link)) = &opening { Some(link.clone()) } else { None };
        let (position, mut file) = match opening {
            Some(Opening::Position(position)) => (position, None),
            Some(Opening::Lesson(file)) => (last(), Some(Ok(file))),
            Some(Opening::Unread(why)) => (last(), Some(Err(why))),
            Some(Opening::Link(_)) | None => (last(), None),
        };
        let mut screens = Screens::default();
        if let Some(Ok(homework)) =
            file.take_if(|file| file.as_ref().is_ok_and(|file| file.lesson.is_homework))
        {
            notes.has_come_for_homework = true;
            screens.open_homework(homework.lesson);
        } else if let Some(Ok(file)) = &file {
            screens.current = Screen::Teach;
            screens.teach.read_as_sent(&file.lesson);
        }
        if let Some(lesson) = reading {
            screens.current = Screen::Learn;
            screens.learn.take_up(lesson, progress.progress());
        }
        Self {
            ctx: ctx.clone(),
            reading: learner.reading.clone(),
            saved: last(),
            last_good: None,
            document: Document::new(position),
            engine: Engine::default(),
            links: Links::default(),
            layouts: Layouts::default(),
            covers: Covers::default(),
            screens,
            framing: Framing::Plain,
            under_help: None,
            files: FileActions::new(progress.folder(), file),
            progress,
            notes,
            link,
            link_in_address: None,
            set_aside: None,
            next_retry: 0.0,
            last_active: 0.0,
            wants_page: false,
            was_typing: false,
            keeper: FocusKeeper::default(),
            zoom: Zoom::default(),
            was_presenting: false,
            guard: Guard::default(),
        }
    }

    /// Lets it open the system's file dialogs.
    pub(in crate::gui) fn using_dialogs(mut self) -> Self {
        self.files.go_live();
        self
    }

    /// Takes up the settings of the last run.
    pub(crate) fn restored(mut self, storage: Option<&dyn eframe::Storage>) -> Self {
        theme::restore(&self.ctx, storage);
        if let Some(storage) = storage {
            self.zoom = Zoom::restored(storage);
            self.was_presenting = eframe::get_value(storage, PRESENTING_KEY).unwrap_or(false);
            self.resume(storage);
            let address: Option<String> = eframe::get_value(storage, ADDRESS_KEY).flatten();
            self.files.address = address.and_then(|address| class_address(&address).ok());
        }
        self
    }
}
