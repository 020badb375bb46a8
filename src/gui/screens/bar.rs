//! The bar across the top: the screens, the position field, and the commands.

use eframe::egui::{Align2, Context, Id, Rect, Ui, vec2};

use super::Screen;
use super::examples::examples_menu;
use crate::figure::Ink;
use crate::gui::commands::Command;
use crate::gui::desk::{Action, Desk};
use crate::gui::document::{Cause, Document};
use crate::gui::theme::{CONTROL, GAP, HEADING, Inks, PADDING, font};
use crate::gui::widgets::{Button, Cut, Field, Icon, Look, row};

/// Narrower than this, the position field gets a line of its own.
const ONE_LINE: f32 = 800.0;

fn field_id() -> Id {
    Id::unique("position field")
}

pub(crate) fn focus_position_field(ctx: &Context) {
    Field::focus(ctx, field_id());
}

/// Shows the bar at the top of `window`, and returns what is left below it.
pub(crate) fn bar(
    ui: &mut Ui,
    mut window: Rect,
    desk: &mut Desk<'_>,
    document: &Document,
    screen: Screen,
) -> Rect {
    let margins = |strip: Rect| strip.shrink2(vec2(PADDING, (strip.height() - CONTROL) / 2.0));
    let is_narrow = window.width() < ONE_LINE;
    let mut line = margins(window.cut_top(if is_narrow { 42.0 } else { 56.0 }));
    logo(ui, line.cut_left(if is_narrow { 28.0 } else { 100.0 }), !is_narrow);

    let mut tabs = row(ui, "screens", line);
    tabs.spacing_mut().item_spacing.x = 2.0;
    let screens = [
        (Screen::Explore, "Explore", Command::Leave),
        (Screen::Games, "Games", Command::Games),
        (Screen::Help, "Help", Command::Help),
    ];
    for (choice, name, command) in screens {
        if Button::new(name)
            .look(Look::Tab(screen == choice))
            .padding(if is_narrow { 6.0 } else { 10.0 })
            .show(&mut tabs)
            .clicked()
            && screen != choice
        {
            desk.run(command);
        }
    }
    line.cut_left(tabs.min_rect().width() + PADDING);

    let examples = Button::new("Examples").with_menu();
    let commands = [
        (Command::Undo, Button::new("Undo").enabled(document.can_undo())),
        (Command::Redo, Button::new("Redo").enabled(document.can_redo())),
        (Command::SwitchTheme, Button::icon(Icon::Theme, Command::SwitchTheme.name())),
    ];
    let width =
        commands.iter().map(|(_, button)| button.width(ui) + GAP).sum::<f32>() + examples.width(ui);
    let buttons = line.cut_right(width);
    line.cut_right(PADDING);

    let field = if is_narrow {
        margins(window.cut_top(CONTROL + GAP)).translate(vec2(0.0, -4.0))
    } else {
        line
    };
    let typed = Field::new(field_id(), "Position", desk.position.to_string())
        .hint("Type piles, such as 3 5 7")
        .at(ui, field, str::parse);
    if let Some(position) = typed.value {
        desk.edit(position, Cause::Typing(field_id()));
    }
    if typed.response.lost_focus() {
        desk.actions.push(Action::EndGesture);
    }

    let mut ui = row(ui, "commands", buttons);
    examples_menu(&examples.show(&mut ui), desk);
    for (command, button) in commands {
        let mut response = button.show(&mut ui);
        if command != Command::SwitchTheme {
            response = response.on_hover_text(command.hint(&ui));
        }
        if response.clicked() {
            desk.run(command);
        }
    }
    window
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
