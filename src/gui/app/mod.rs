//! One frame: take the input, draw the screen, apply the actions.

mod actions;
mod elsewhere;
mod homework;
mod links;
mod notes;
mod resuming;
mod starting;

use eframe::egui::{Context, FocusDirection, Popup, Ui, Vec2, ViewportCommand, vec2};

use self::links::LinkInAddress;
use self::notes::Notes;
use self::resuming::Guard;
use super::commands::Command;
use super::context::ViewContext;
use super::document::Document;
use super::engine::{Engine, Pending};
use super::file_actions::FileActions;
use super::links::Links;
use super::screens::{Banner, Presenter};
use super::theme::{self, Inks, PADDING};
use super::widgets::FocusKeeper;
use crate::analysis::{Cover, Hides, ShownSolution, Solve};
use crate::draw::Layouts;
use crate::figure::Ink;
use crate::game::{Position, Rules};
use crate::gui::action::Action;
use crate::gui::context::{Answers, Saving};
use crate::gui::engine::{Awaited, NoAnswer, repainter};
use crate::gui::history::Travel;
use crate::gui::mode::{Mode, Screen, SidePage};
use crate::gui::screens::{Bar, Screens};
use crate::gui::theme::{GAP, gutter, is_narrow};
use crate::gui::widgets::column;
use crate::gui::zoom::{PRESENTED, PRESENTED_GAME, Zoom, has_room};
use crate::platform::{HAS_PATHS, ProgressFile};
use crate::solve::Stop;
use crate::teach::{Change, Link};

const PRESENTING_KEY: &str = "presenting";
const ADDRESS_KEY: &str = "address";

/// The Nimlab window.
pub struct App {
    ctx: Context,
    document: Document,
    engine: Engine,
    links: Links,
    layouts: Layouts,
    covers: Covers,
    screens: Screens,
    framing: Framing,
    /// The page that the help was opened from, to go back to.
    under_help: Option<SidePage>,
    progress: ProgressFile,
    files: FileActions,
    notes: Notes,
    /// The link that it was started on, until the first frame.
    link: Option<Link>,
    link_in_address: Option<LinkInAddress>,
    /// A sum whose parts with these rules are in the editor, which has room for no others.
    set_aside: Option<(Position, Rules)>,
    /// When next to try saving progress, if the last try failed.
    next_retry: f64,
    /// When a key or the pointer was last used.
    last_active: f64,
    /// The position as it was last saved, and the last one that was solved.
    saved: Position,
    last_good: Option<Position>,
    /// The lesson of the course that is on record as being on screen.
    reading: Option<String>,
    /// Whether the shortcut has asked for what is on screen to be added to the lesson.
    wants_page: bool,
    was_typing: bool,
    keeper: FocusKeeper,
    zoom: Zoom,
    /// Whether the last run ended while presenting, so that the window comes back as a full screen.
    was_presenting: bool,
    /// As it was last written to the settings.
    guard: Guard,
}

/// How the screen is shown.
enum Framing {
    /// Under the bar.
    Plain,
    /// Not at all, until this page is left.
    Behind(SidePage),
    Presented(Box<Presenter>),
}

/// What is hidden on the screens, and what is in a lesson.
#[derive(Default)]
struct Covers {
    screens: Cover,
    lesson: Cover,
}

impl Covers {
    fn of(&mut self, mode: Mode) -> &mut Cover {
        if mode.has_own_cover() { &mut self.lesson } else { &mut self.screens }
    }

    fn both(&mut self) -> [&mut Cover; 2] {
        [&mut self.screens, &mut self.lesson]
    }
}

impl App {
    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        self.engine.begin_frame();
        let room = if self.screens.needs_large_controls() { PRESENTED_GAME } else { PRESENTED };
        self.zoom.update(ui, self.is_presenting().then_some(room));
        if !has_room(ui) {
            ui.painter().rect_filled(ui.content_rect(), 0.0, ui.ink(Ink::Page));
            // The zoom that makes room takes effect in the next pass.
            if ui.current_pass_index() == 0 {
                ui.request_discard("the window is too small for its zoom");
            }
            return;
        }
        if self.was_presenting && ui.input(|input| input.viewport().fullscreen) == Some(true) {
            self.was_presenting = false;
            ui.send_viewport_cmd(ViewportCommand::Fullscreen(self.is_presenting()));
        }
        // In front of a class, Space must go on turning the steps.
        if !self.is_presenting() {
            self.keeper.begin_frame(ui);
        }
        self.sign_out_if_absent(ui);
        self.catch_up_if_due(ui);
        self.take_links(ui);
        // Escape takes the focus away before any widget runs, so ask who had it when the key came.
        let is_asking = self.files.is_asking();
        let keys_are_free = !self.was_typing && !Popup::is_any_open(ui) && !is_asking;
        let mut actions = self.screens.drag(ui, self.document.position());
        let commands = Command::ALL
            .into_iter()
            .filter(|command| {
                !(is_asking || command.yields() || self.was_typing && command.types(ui))
            })
            .filter(|command| command.consume(ui));
        actions.extend(commands.map(Action::Run));
        // A clicker must work whatever has the keyboard, so it is asked before any control.
        let is_reading = self.page().is_none() && self.screens.reader().is_some();
        if !is_asking && (self.is_presenting() || is_reading) {
            for command in Command::clicked(ui) {
                Popup::close_all(ui);
                ui.memory_mut(|memory| memory.stop_text_input());
                actions.push(Action::Run(command));
            }
        }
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
        if let (true, Framing::Presented(presenter)) = (keys_are_free, &mut self.framing) {
            presenter.keys(ui, &mut self.screens);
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
        if !self.document.history.is_in_gesture() {
            self.save_place();
        }
        self.forget_outdated_link();
        self.files.tend_shelf(ui);
        self.keep_progress(ui);
    }

    /// Whether some file is still being written.
    #[cfg(test)]
    pub(crate) fn is_saving(&self) -> bool {
        self.progress.is_saving() || self.files.is_saving()
    }

    fn is_presenting(&self) -> bool {
        matches!(self.framing, Framing::Presented(_))
    }

    fn page(&self) -> Option<SidePage> {
        match self.framing {
            Framing::Behind(page) => Some(page),
            Framing::Plain | Framing::Presented(_) => None,
        }
    }

    /// Keeps the place in the course, or else the position.
    fn save_place(&mut self) {
        let reading = self.screens.reader().and_then(|reader| reader.reading().name_in_course());
        if self.reading.as_deref() != reading {
            self.reading = reading.map(str::to_owned);
            self.progress.record(Change::Reading(self.reading.clone()));
        }
        let position = self.whole_position();
        if reading.is_none() && self.saved != position {
            self.saved = position;
            self.progress.record(Change::Position(self.saved.to_string()));
        }
    }

    /// Solves the position, first going back from one whose rules turn out to have a fault.
    fn solve(&mut self) -> Awaited<ShownSolution> {
        let cover = self.covers.of(self.screens.mode());
        let reply = Solve(self.document.position().clone()).shown(&mut self.engine, cover);
        match (&reply, &self.last_good) {
            (Ok(_), _) => self.last_good = Some(self.document.position().clone()),
            (
                Err(Pending { progress: Err(NoAnswer::Stopped(Stop::Fault(why))), .. }),
                Some(good),
            ) => {
                self.notes.refusal = Some(why.clone());
                self.document.history.revert_to(good.clone());
                self.links.clear();
                return Solve(good.clone()).shown(&mut self.engine, cover);
            }
            _ => {}
        }
        reply
    }

    fn draw(&mut self, ui: &mut Ui) -> Vec<Action> {
        let solution = self.solve();
        let (mode, page, is_presenting) = (self.screens.mode(), self.page(), self.is_presenting());
        let [can_undo, can_redo] =
            [Travel::Undo, Travel::Redo].map(|travel| self.history(travel).is_some());
        let bar = Bar {
            screen: self.screens.current,
            page,
            can_undo,
            can_redo,
            can_present: self.screens.can_present(),
            mode: self.mode(),
            is_homework: self.screens.learn.homework.is_some(),
            has_come_for_homework: self.notes.has_come_for_homework,
            pupil: self
                .screens
                .learn
                .pupil()
                .and_then(|pupil| self.progress.progress().books.get(pupil))
                .map(|book| book.name.as_str()),
        };
        self.notes.is_welcomed |=
            self.screens.current == Screen::Learn || !self.progress.progress().learner().studying;
        let banner = self.notes.banner(&self.progress, self.screens.current);
        let banner = banner.filter(|it| page.is_none() || matches!(it, Banner::Trouble(_)));
        let mut cx = ViewContext {
            position: self.document.position(),
            edition: self.document.edition(),
            progress: self.progress.progress(),
            shelf: &self.files.shelf,
            saving: if HAS_PATHS { Saving::ToDisk } else { Saving::ByDownload },
            solution,
            notice: self.notes.refusal.as_deref(),
            answers: Answers::new(&mut self.engine, self.covers.of(mode)),
            links: &mut self.links,
            layouts: &self.layouts,
            actions: Vec::new(),
        };
        if std::mem::take(&mut self.wants_page) {
            cx.send(self.screens.page(is_presenting, &cx));
        }
        let window = ui.content_rect();
        ui.painter().rect_filled(window, 0.0, ui.ink(Ink::Page));
        if let Framing::Presented(presenter) = &mut self.framing {
            presenter.show(ui, &mut self.screens, &self.files.document, &mut cx);
            return cx.actions;
        }
        let margin = if is_narrow(ui) { Vec2::splat(GAP) } else { vec2(PADDING, 12.0) };
        column(ui, "Window", window.shrink2(margin), |ui| {
            ui.spacing_mut().item_spacing.y = gutter(ui);
            bar.top(ui, &mut cx);
            if let Some(banner) = banner {
                banner.show(ui, &mut cx);
            }
            self.screens.show(ui, page, &self.files.document, &mut cx);
            bar.bottom(ui, &mut cx);
        });
        cx.actions
    }
}

impl eframe::App for App {
    /// While the window is hidden, nothing else is called.
    fn logic(&mut self, ctx: &Context, _frame: &mut eframe::Frame) {
        let is_hidden = ctx.input(|input| input.viewport().visible()) == Some(false);
        self.files.keep_safe(ctx, is_hidden);
        self.progress.tick(&repainter(ctx));
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        self.show(ui);
        if let Some(storage) = frame.storage_mut() {
            self.keep_guard(storage);
        }
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        theme::save(&self.ctx, storage);
        self.zoom.save(&self.ctx, storage);
        eframe::set_value(storage, PRESENTING_KEY, &self.is_presenting());
        eframe::set_value(storage, ADDRESS_KEY, &self.files.address);
        self.files.keep_copy_if_touched();
        self.save_place();
        // A page that is closing has no next frame to start these in.
        self.files.tend_shelf(&self.ctx);
        self.progress.tick(&repainter(&self.ctx));
        self.ctx.request_repaint();
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}
