//! The bar across the top: the screens, the position field, and the commands.

use eframe::egui::{Align2, Context, Id, Rect, Ui, vec2};

use super::examples::examples_menu;
use crate::figure::Ink;
use crate::gui::action::Action;
use crate::gui::commands::Command;
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::mode::Screen;
use crate::gui::mode::SidePage;
use crate::gui::theme::{BODY, CONTROL, GAP, HEADING, Inks, PADDING, font};
use crate::gui::widgets::{Button, Cut, Field, Icon, Look, row};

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

/// The position as text, to be edited.
pub(super) fn position_field(ui: &mut Ui, rect: Rect, size: f32, cx: &mut ViewContext<'_>) {
    let field = Field::new(field_id(), "Position", cx.position.to_string()).size(size);
    let typed = field.hint("Type piles, such as 3 5 7").at(ui, rect, str::parse);
    if let Some(position) = typed.value {
        cx.edit(position, Cause::Typing(field_id()));
    }
    if typed.response.lost_focus() {
        cx.actions.push(Action::EndGesture);
    }
}

/// Shows the bar at the top of `window`, and returns what is left below it. A screen that is not
/// about the position has no field for it.
pub(crate) fn bar(
    ui: &mut Ui,
    mut window: Rect,
    cx: &mut ViewContext<'_>,
    [can_undo, can_redo]: [bool; 2],
    (screen, page): (Screen, Option<SidePage>),
    has_field: bool,
) -> Rect {
    let margins = |strip: Rect| strip.shrink2(vec2(PADDING, (strip.height() - CONTROL) / 2.0));
    let (is_narrow, is_wide) = (window.width() < ONE_LINE, window.width() >= WORDY);
    let mut line = margins(window.cut_top(if is_narrow { 42.0 } else { 56.0 }));
    logo(ui, line.cut_left(if is_wide { 100.0 } else { 28.0 }), is_wide);

    let mut tabs = row(ui, "screens", line);
    tabs.spacing_mut().item_spacing.x = 2.0;
    for choice in Screen::ALL {
        let tab = Button::new(choice.name()).look(Look::Tab(screen == choice && page.is_none()));
        if tab.padding(if window.width() < 600.0 { 4.0 } else { 8.0 }).show(&mut tabs).clicked() {
            cx.run(Command::Go(choice));
        }
    }
    line.cut_left(tabs.min_rect().width() + 12.0);

    let icon =
        |icon: Icon, command: Command| Button::icon(icon, command.name()).tip(command.hint(ui));
    let worded = |picture: Icon, command: Command| {
        if is_wide {
            Button::new(command.name()).tip(command.hint(ui))
        } else {
            icon(picture, command)
        }
    };
    let lit =
        |button: Button, is_on: bool| if is_on { button.look(Look::Switch(true)) } else { button };
    let commands = [
        (Command::Undo, icon(Icon::Undo, Command::Undo).enabled(can_undo)),
        (Command::Redo, icon(Icon::Redo, Command::Redo).enabled(can_redo)),
        (
            Command::HideAnswers,
            worded(Icon::Eye, Command::HideAnswers).look(Look::Switch(cx.is_hiding())),
        ),
        (Command::Present, worded(Icon::Present, Command::Present)),
        (Command::SwitchTheme, icon(Icon::Theme, Command::SwitchTheme)),
        (Command::Help, lit(icon(Icon::Help, Command::Help), page == Some(SidePage::Help))),
    ];
    let buttons = line
        .cut_right(commands.iter().map(|(_, button)| button.width(ui) + 4.0).sum::<f32>() - 4.0);
    line.cut_right(GAP);

    if has_field || page.is_some() {
        let own_line =
            |window: &mut Rect| margins(window.cut_top(CONTROL + GAP)).translate(vec2(0.0, -4.0));
        position_line(ui, if is_narrow { own_line(&mut window) } else { line }, page, cx);
    }

    let mut ui = row(ui, "commands", buttons);
    ui.spacing_mut().item_spacing.x = 4.0;
    for (command, button) in commands {
        if button.show(&mut ui).clicked() {
            cx.run(command);
        }
    }
    window
}

fn position_line(ui: &mut Ui, mut line: Rect, page: Option<SidePage>, cx: &mut ViewContext<'_>) {
    let games = Button::new("Games").look(if page == Some(SidePage::Games) {
        Look::Switch(true)
    } else {
        Look::Plain
    });
    let examples = Button::new("Examples").with_menu();
    let pickers = line.cut_right(games.width(ui) + examples.width(ui) + 4.0);
    line.cut_right(4.0);
    position_field(ui, line, BODY, cx);
    let mut pickers = row(ui, "pickers", pickers);
    pickers.spacing_mut().item_spacing.x = 4.0;
    if games.tip(Command::Games.hint(ui)).show(&mut pickers).clicked() {
        cx.run(Command::Games);
    }
    examples_menu(&examples.show(&mut pickers), cx);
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
