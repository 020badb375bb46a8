//! One frame: take the input, draw the screen, apply the actions.

use eframe::egui::{Context, FocusDirection, Popup, Ui};

use super::commands::Command;
use super::desk::{Action, Desk, Purpose, Solve};
use super::document::{Cause, Document};
use super::engine::{Engine, Pending, Reply};
use super::links::Links;
use super::screens::{self, Explore, Games, Screen};
use super::theme::{self, Inks};
use super::views::with_another_pile;
use crate::figure::Ink;
use crate::game::{Part, Position};
use crate::notation::check_limits;
use crate::rules::nim;
use crate::solve::{Solution, Stop};

/// The Nimlab window.
pub struct App {
    ctx: Context,
    document: Document,
    engine: Engine,
    links: Links,
    screen: Screen,
    explore: Explore,
    games: Games,
    /// The last position that was solved, and why an edit since then was not made.
    last_good: Option<Position>,
    notice: Option<String>,
    was_typing: bool,
}

impl App {
    /// A window on `position`, or on the opening position.
    pub fn new(ctx: &Context, position: Option<Position>) -> Self {
        theme::install(ctx);
        let opening = || Position::new([3, 5, 7].map(|size| Part::pile(&nim(), size)));
        Self {
            ctx: ctx.clone(),
            document: Document::new(position.unwrap_or_else(opening)),
            engine: Engine::default(),
            links: Links::default(),
            screen: Screen::Explore,
            explore: Explore::default(),
            games: Games::default(),
            last_good: None,
            notice: None,
            was_typing: false,
        }
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        self.engine.begin_frame();
        // Escape takes the focus away before any widget runs, so ask who had it when the key came.
        let keys_are_free = !self.was_typing && !Popup::is_any_open(ui);
        let mut actions = self.explore.drag(ui, self.document.position());
        let commands =
            Command::ALL.into_iter().filter(|command| !command.yields() && command.consume(ui));
        actions.extend(commands.map(Action::Run));
        self.apply(actions);

        let mut actions = self.draw(ui);
        self.links.end_frame(ui);
        self.was_typing = ui.text_edit_focused();
        for command in Command::ALL
            .into_iter()
            .filter(|command| keys_are_free && command.yields() && command.consume(ui))
        {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            actions.push(Action::Run(command));
        }
        if !actions.is_empty() {
            self.apply(actions);
            // Draw again, so that no frame shows some views before an edit and some after it.
            ui.request_discard("an action changed what the views show");
            ui.request_repaint();
        }
        if !ui.will_discard() {
            self.engine.end_frame(ui, self.document.position());
        }
    }

    /// Solves the position, first going back from one whose rules turn out to have a fault.
    fn solve(&mut self) -> Reply<Solution> {
        let reply = self.engine.ask(Solve(self.document.position().clone()));
        match (&reply, &self.last_good) {
            (Ok(_), _) => self.last_good = Some(self.document.position().clone()),
            (Err(Pending { progress: Err(Stop::Fault(why)), .. }), Some(good)) => {
                self.notice = Some(why.clone());
                self.document.revert_to(good.clone());
                self.links.clear();
                return self.engine.ask(Solve(good.clone()));
            }
            _ => {}
        }
        reply
    }

    fn draw(&mut self, ui: &mut Ui) -> Vec<Action> {
        let solution = self.solve();
        let mut desk = Desk {
            position: self.document.position(),
            edition: self.document.edition(),
            solution,
            notice: self.notice.as_deref(),
            engine: &mut self.engine,
            links: &mut self.links,
            actions: Vec::new(),
        };
        let window = ui.content_rect();
        ui.painter().rect_filled(window, 0.0, ui.ink(Ink::Page));
        let below = screens::bar(ui, window, &mut desk, &self.document, self.screen);
        match self.screen {
            Screen::Explore => self.explore.show(ui, below, &mut desk),
            Screen::Games => self.games.show(ui, below, &mut desk),
            Screen::Help => screens::help(ui, below, &mut desk),
        }
        desk.actions
    }

    fn apply(&mut self, actions: Vec<Action>) {
        let before = self.document.position().clone();
        for action in actions {
            match action {
                Action::Edit(position, cause) => self.edit(position, cause),
                Action::EndGesture => self.document.end_gesture(),
                Action::Show(scene) => self.explore.bring_forward(&scene, self.document.position()),
                Action::Pick(purpose) => {
                    (self.screen, self.games.purpose) = (Screen::Games, purpose)
                }
                Action::Reveal(part) => self.explore.reveal(part),
                Action::Run(command) => self.run(command),
            }
        }
        if *self.document.position() != before {
            self.links.clear();
        }
    }

    fn edit(&mut self, position: Position, cause: Cause) {
        self.screen = Screen::Explore;
        self.notice = check_limits(&position).err().map(str::to_owned);
        if self.notice.is_none() {
            self.document.edit(position, cause);
        }
    }

    fn run(&mut self, command: Command) {
        self.notice = None;
        let toggle = |screen: Screen| if self.screen == screen { Screen::Explore } else { screen };
        match command {
            Command::Undo => self.document.undo(),
            Command::Redo => self.document.redo(),
            Command::TypePosition => screens::focus_position_field(&self.ctx),
            Command::SwitchTheme => theme::toggle(&self.ctx),
            Command::Help => self.screen = toggle(Screen::Help),
            Command::Games => {
                (self.screen, self.games.purpose) = (toggle(Screen::Games), Purpose::Alone)
            }
            Command::AddPile => {
                self.edit(with_another_pile(self.document.position()), Cause::Nudge);
                self.explore.reveal(self.document.position().parts().len() - 1);
            }
            Command::Show(tab) => {
                self.screen = Screen::Explore;
                self.explore.open(tab);
            }
            Command::Leave if self.screen != Screen::Explore => self.screen = Screen::Explore,
            Command::Leave => self.explore.shrink(),
            Command::NextStep | Command::PreviousStep if self.screen != Screen::Explore => {}
            Command::NextStep => self.explore.turn(1),
            Command::PreviousStep => self.explore.turn(-1),
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        theme::save(&self.ctx, storage);
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}
