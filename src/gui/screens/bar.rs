//! The bar: the screens, the position field, and the commands.

use eframe::egui::{Align2, Context, Id, Rect, Ui, vec2};

use super::examples::examples;
use crate::figure::Ink;
use crate::gui::action::Action;
use crate::gui::commands::Command;
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::mode::{Screen, SidePage};
use crate::gui::theme::{BODY, CONTROL, HEADING, Inks, font, is_narrow};
use crate::gui::widgets::{Button, Field, Icon, Look, menu, menu_item, side_by_side, split, strip};

/// Narrower than this, the position field gets a line of its own.
const ONE_LINE: f32 = 960.0;
/// From this width on, there is room for words in place of icons.
const WORDY: f32 = 1200.0;

fn field_id() -> Id {
    Id::unique("position field")
}

pub(crate) fn focus_position_field(ctx: &Context) {
    Field::focus(ctx, field_id());
}

pub(crate) fn is_typing_a_position(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.has_focus(field_id()))
}

/// The position as text, to be edited. With no `place`, it takes the rest of the line.
pub(super) fn position_field(
    ui: &mut Ui,
    place: Option<Rect>,
    size: f32,
    cx: &mut ViewContext<'_>,
) {
    let field = Field::new(field_id(), "Position", cx.position.to_string()).size(size);
    let field = field.hint("Type piles, such as 3 5 7");
    let typed = match place {
        Some(place) => field.at(ui, place, str::parse),
        None => field.show(ui, None, str::parse),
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
pub(crate) struct Bar {
    pub(crate) screen: Screen,
    pub(crate) page: Option<SidePage>,
    pub(crate) can_undo: bool,
    pub(crate) can_redo: bool,
    pub(crate) can_present: bool,
    /// A screen that is not about the position has no field for it.
    pub(crate) has_field: bool,
    /// On a phone, a lesson has the whole window.
    pub(crate) is_in_lesson: bool,
}

impl Bar {
    pub(crate) fn top(self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let (width, has_field) = (ui.content_rect().width(), self.has_field || self.page.is_some());
        if !is_narrow(ui) {
            split(ui, "bar", 0.0, |start, end| {
                start.horizontal(|ui| {
                    let (_, rect) =
                        ui.allocate_space(vec2(if width >= WORDY { 92.0 } else { 20.0 }, CONTROL));
                    logo(ui, rect, width >= WORDY);
                    ui.spacing_mut().item_spacing.x = 2.0;
                    for screen in Screen::ALL {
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
                for (command, icon, is_enabled, is_on) in self.commands(cx) {
                    let is_worded = width >= WORDY
                        && matches!(command, Command::HideAnswers | Command::Present);
                    let button = if is_worded {
                        Button::new(command.name())
                    } else {
                        Button::icon(icon, command.name())
                    };
                    let button = if is_on || command == Command::HideAnswers {
                        button.look(Look::Switch(is_on))
                    } else {
                        button
                    };
                    if button.tip(command.hint(end)).enabled(is_enabled).show(end).clicked() {
                        cx.run(command);
                    }
                }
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
        for (screen, rect) in Screen::ALL.into_iter().zip(screens) {
            let tab = Button::new(screen.name())
                .look(Look::Tab(self.current() == Some(screen)))
                .padding(2.0);
            if tab.at(ui, Id::unique(screen.name()), rect).clicked() {
                cx.run(Command::Go(screen));
            }
        }
        menu(&Button::icon(Icon::More, "More").at(ui, Id::unique("more"), more), 300.0, |ui| {
            // Undo and Redo come and go, so they stand last.
            let mut commands = self.commands(cx);
            commands.rotate_left(2);
            for (command, _, _, is_on) in
                commands.into_iter().filter(|&(_, _, is_enabled, _)| is_enabled)
            {
                if menu_item(ui, command.name(), "", is_on).clicked() {
                    cx.run(command);
                }
            }
            if self.has_field {
                ui.separator();
                examples(ui, cx);
            }
        });
    }

    fn is_put_away(self, ui: &Ui) -> bool {
        is_narrow(ui) && self.is_in_lesson && self.page.is_none()
    }

    fn current(self) -> Option<Screen> {
        self.page.is_none().then_some(self.screen)
    }

    /// Each with its icon, whether it can be run, and whether it is on.
    fn commands(self, cx: &ViewContext<'_>) -> [(Command, Icon, bool, bool); 6] {
        [
            (Command::Undo, Icon::Undo, self.can_undo, false),
            (Command::Redo, Icon::Redo, self.can_redo, false),
            (Command::HideAnswers, Icon::Eye, true, cx.is_hiding()),
            (Command::Present, Icon::Present, self.can_present, false),
            (Command::SwitchTheme, Icon::Theme, true, false),
            (Command::Help, Icon::Help, true, self.page == Some(SidePage::Help)),
        ]
    }

    fn position_line(self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        split(ui, "position", 0.0, |start, end| {
            position_field(start, None, BODY, cx);
            let look =
                if self.page == Some(SidePage::Games) { Look::Switch(true) } else { Look::Plain };
            if Button::new("Games").look(look).tip(Command::Games.hint(end)).show(end).clicked() {
                cx.run(Command::Games);
            }
            if !is_narrow(end) {
                menu(&Button::new("Examples").with_menu().show(end), 400.0, |ui| examples(ui, cx));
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
