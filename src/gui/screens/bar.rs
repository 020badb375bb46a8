//! The bar: the screens, the position field, and the commands.

use eframe::egui::{Align2, Context, Id, Rect, Response, Ui, vec2};
use itertools::Itertools;

use super::learners::learner_menu;
use crate::figure::{Ink, words};
use crate::game::Position;
use crate::gui::action::Action;
use crate::gui::commands::Command;
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::mode::{Mode, Screen, SidePage};
use crate::gui::theme::{BODY, CONTROL, HEADING, Inks, font, has_motion, is_narrow};
use crate::gui::widgets::{Button, Field, Icon, Look, menu, menu_item, side_by_side, split, strip};
use crate::syntax::Parsed;

/// Narrower than this, the position field gets a line of its own, and the logo loses its name.
const ONE_LINE: f32 = 1000.0;
/// From this width on, there is room for words in place of icons.
const WORDY: f32 = 800.0;

/// The commands that have a button where there is room, and those that are always in the menu.
const OFTEN: [(Command, Icon); 3] = [
    (Command::Undo, Icon::Undo),
    (Command::HideAnswers, Icon::Eye),
    (Command::Present, Icon::Present),
];
const RARE: [Command; 3] = [Command::Help, Command::SwitchTheme, Command::SwitchMotion];

fn field_id() -> Id {
    Id::unique("position field")
}

pub(crate) fn focus_position_field(ctx: &Context) {
    Field::focus(ctx, field_id());
}

/// Shows a stored position that is refused in the field, with the reason, so that it can be mended.
pub(crate) fn offer_to_mend(ctx: &Context, text: String) {
    if let Err(error) = text.parse::<Position>() {
        Field::fill_in(ctx, field_id(), text, error);
    }
}

pub(crate) fn is_typing_a_position(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.has_focus(field_id()))
}

/// The position as text, to be edited. With no `place`, it takes the rest of the line. Bare
/// numbers are piles of the `subject`, if that is a game of piles, and otherwise of Nim.
pub(super) fn position_field(
    ui: &mut Ui,
    place: Option<Rect>,
    (text, size): (String, f32),
    subject: Option<&Position>,
    cx: &mut ViewContext<'_>,
) {
    let field = Field::new(field_id(), "Position", text).size(size);
    let field = field.hint("Type piles, such as 3 5 7");
    let rules = subject.and_then(|it| it.rules().all_equal_value().ok().zip(Some(it.ending())));
    let parse = |text: &str| -> Parsed<Position> {
        let typed: Position = text.parse()?;
        let is_bare = typed.is_nim() && !text.contains(char::is_alphabetic);
        Ok(match rules.filter(|(rules, _)| is_bare && rules.is_pile()) {
            Some((rules, ending)) => typed.with_pile_rules(rules).with_ending(ending),
            None => typed,
        })
    };
    let typed = match place {
        Some(place) => field.at(ui, place, parse),
        None => field.show(ui, None, parse),
    };
    if let Some(position) = typed.value {
        cx.edit(position, Cause::Typing(field_id()));
    }
    if typed.response.lost_focus() {
        cx.actions.push(Action::EndGesture);
    }
}

/// What the bar shows. In a narrow window, its screens and commands go along the bottom.
#[derive(Clone, Copy)]
pub(crate) struct Bar<'a> {
    pub(crate) screen: Screen,
    pub(crate) page: Option<SidePage>,
    pub(crate) can_undo: bool,
    pub(crate) can_redo: bool,
    pub(crate) can_present: bool,
    pub(crate) mode: Mode,
    /// Whether homework is open, and whose it is once they have said.
    pub(crate) is_homework: bool,
    pub(crate) pupil: Option<&'a str>,
    pub(crate) has_come_for_homework: bool,
}

impl Bar<'_> {
    pub(crate) fn top(self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let (width, has_field) = (ui.content_rect().width(), self.mode.has_position_field());
        if !is_narrow(ui) {
            split(ui, "bar", 0.0, |start, end| {
                start.horizontal(|ui| {
                    let (_, rect) = ui
                        .allocate_space(vec2(if width >= ONE_LINE { 92.0 } else { 20.0 }, CONTROL));
                    logo(ui, rect, width >= ONE_LINE);
                    ui.spacing_mut().item_spacing.x = 2.0;
                    for screen in self.screens() {
                        let tab = Button::new(screen.name())
                            .look(Look::Tab(self.current() == Some(screen)));
                        if tab.padding(8.0).show(ui).clicked() {
                            cx.run(Command::Go(screen));
                        }
                    }
                    if has_field && width >= ONE_LINE {
                        ui.add_space(10.0);
                        ui.vertical(|ui| self.position_line(ui, cx));
                    }
                });
                for (command, icon) in
                    OFTEN.into_iter().filter(|&(command, _)| self.offers(command))
                {
                    let is_worded = width >= WORDY && command != Command::Undo;
                    let mut button = if is_worded {
                        Button::new(command.name())
                    } else {
                        Button::icon(icon, command.name())
                    };
                    if command == Command::HideAnswers && (is_worded || cx.is_hiding()) {
                        button = button.look(Look::Switch(cx.is_hiding()));
                    }
                    let button = button.tip(command.hint(end)).enabled(self.can_run(command));
                    if button.show(end).clicked() {
                        cx.run(command);
                    }
                }
                self.who(end, cx);
                self.more(&Button::icon(Icon::More, "More").show(end), &[], cx);
            });
        }
        let is_wanted = !self.is_put_away(ui) || is_typing_a_position(ui);
        if has_field && width < ONE_LINE && is_wanted {
            self.position_line(ui, cx);
        }
    }

    pub(crate) fn bottom(self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        if !is_narrow(ui) || self.is_put_away(ui) {
            return;
        }
        let [screens @ .., more] =
            side_by_side(strip(ui, 36.0), [1.15, 1.0, 0.9, 1.0, 1.0, 0.65], 0.0);
        for (screen, rect) in self.screens().zip(screens) {
            let tab = Button::new(screen.name())
                .look(Look::Tab(self.current() == Some(screen)))
                .padding(2.0);
            if tab.at(ui, Id::unique(screen.name()), rect).clicked() {
                cx.run(Command::Go(screen));
            }
        }
        let more = Button::icon(Icon::More, "More").at(ui, Id::unique("more"), more);
        self.more(&more, &[Command::HideAnswers, Command::Present, Command::Undo], cx);
    }

    /// A pupil is not led to the lesson that a teacher has left at the same machine.
    fn screens(self) -> impl Iterator<Item = Screen> {
        let is_a_pupils =
            (self.is_homework || self.has_come_for_homework) && self.screen != Screen::Teach;
        Screen::ALL.into_iter().filter(move |&screen| screen != Screen::Teach || !is_a_pupils)
    }

    fn who(self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        if let Some(name) = self.pupil {
            let button = Button::new(words::both_ends(name, 10)).named(format!("Pupil: {name}"));
            menu(&button.with_menu().show(ui), 260.0, |ui| {
                if menu_item(ui, "Sign out of my homework", "", false).clicked() {
                    cx.actions.push(Action::SignOut);
                }
            });
        } else if !(self.is_homework && self.screen == Screen::Learn) {
            learner_menu(ui, cx);
        }
    }

    /// The menu of the rare commands, and of any `others` that have no button.
    fn more(self, button: &Response, others: &[Command], cx: &mut ViewContext<'_>) {
        menu(button, 260.0, |ui| {
            for &command in RARE.iter().chain(others).chain(&[Command::Redo]) {
                let name = match command {
                    Command::SwitchMotion if has_motion(ui) => "Turn motion off",
                    Command::SwitchMotion => "Turn motion on",
                    _ => command.name(),
                };
                let keys = if is_narrow(ui) { String::new() } else { command.key(ui) };
                let is_on = command == Command::HideAnswers && cx.is_hiding();
                // Undo and Redo come and go, so they stand last.
                if self.offers(command)
                    && self.can_run(command)
                    && menu_item(ui, name, &keys, is_on).clicked()
                {
                    cx.run(command);
                }
            }
        });
    }

    /// On a phone, a lesson has the whole window.
    fn is_put_away(self, ui: &Ui) -> bool {
        is_narrow(ui) && matches!(self.mode, Mode::Reading { .. })
    }

    fn current(self) -> Option<Screen> {
        self.page.is_none().then_some(self.screen)
    }

    /// Whether a command has any use on this screen. The lesson's editor has a Present of its own.
    fn offers(self, command: Command) -> bool {
        match command {
            Command::Undo => self.mode.has_position_field() || self.mode == Mode::EditingLesson,
            Command::HideAnswers => self.mode.has_answers(),
            Command::Present => self.can_present && self.mode != Mode::EditingLesson,
            _ => true,
        }
    }

    fn can_run(self, command: Command) -> bool {
        match command {
            Command::Undo => self.can_undo,
            Command::Redo => self.can_redo,
            _ => true,
        }
    }

    fn position_line(self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        split(ui, "position", 0.0, |start, end| {
            position_field(start, None, (cx.position.to_string(), BODY), None, cx);
            let look =
                if self.page == Some(SidePage::Games) { Look::Switch(true) } else { Look::Plain };
            if Button::new("Games").look(look).tip(Command::Games.hint(end)).show(end).clicked() {
                cx.run(Command::Games);
            }
            if is_narrow(end) {
                self.who(end, cx);
            }
        });
    }
}

fn logo(ui: &Ui, rect: Rect, with_name: bool) {
    let (centre, stroke) = (rect.left_center() + vec2(9.0, 0.0), ui.stroke(2.0, Ink::Accent));
    let painter = ui.painter();
    painter.circle_stroke(centre, 7.0, stroke);
    painter.hline(centre.x - 7.0..=centre.x + 7.0, centre.y, stroke);
    painter.vline(centre.x, centre.y - 7.0..=centre.y + 7.0, stroke);
    if with_name {
        painter.text(
            centre + vec2(15.0, 0.0),
            Align2::LEFT_CENTER,
            "Nimlab",
            font(HEADING, true),
            ui.ink(Ink::Text),
        );
    }
}
