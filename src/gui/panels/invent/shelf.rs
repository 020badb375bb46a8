//! Keeping an invented game under a name, and going on to play or explore it.

use eframe::egui::{Id, Ui};

use crate::gui::action::{Action, FileRequest};
use crate::gui::commands::Command;
use crate::gui::context::ViewContext;
use crate::gui::mode::Screen;
use crate::gui::widgets::{Button, Field, Icon, Look, confirmed, line, split};
use crate::teach::{Change, Link, MOST_GAMES, game_name};
use crate::view::View;

/// `guess` goes along to Explore.
pub(super) fn show(
    ui: &mut Ui,
    name: &mut String,
    (is_sound, is_a_page): (bool, bool),
    guess: Option<View>,
    cx: &mut ViewContext<'_>,
) {
    split(ui, "shelf", 330.0, |start, end| {
        line(start, "keep", |ui| {
            let id = Id::unique("name of the game");
            let field = Field::new(id, "Name of the game", name.clone()).hint("Name it to keep it");
            let typed = field.show(ui, Some(170.0), |text| Ok(text.to_owned()));
            *name = typed.value.unwrap_or(name.clone());
            keeping(ui, &game_name(name), id, is_sound, typed.is_entered, cx);
        });
        let link = Button::icon(Icon::Share, "Share a link to this game").enabled(is_sound);
        if is_a_page && link.show(end).clicked() {
            cx.send(FileRequest::Share(Link::Rule(cx.position.clone())));
        }
        let ways = [
            ("Play it", Screen::Play, Look::Plain),
            ("Explore it →", Screen::Explore, Look::Primary),
        ];
        for (text, screen, look) in ways.into_iter().filter(|_| is_a_page) {
            if Button::new(text).look(look).enabled(is_sound).show(end).clicked() {
                cx.run(Command::Go(screen));
                cx.actions.extend(guess.clone().map(Action::Show));
            }
        }
    });
}

/// The buttons beside the name, which is typed in `field`.
fn keeping(
    ui: &mut Ui,
    name: &str,
    field: Id,
    is_sound: bool,
    is_entered: bool,
    cx: &mut ViewContext<'_>,
) {
    let games = cx.progress.kept_games();
    let Some(kept) = games.iter().find(|game| game.name == name) else {
        let is_full = games.len() >= MOST_GAMES;
        let can_keep = is_sound && !is_full;
        let keep = Button::new(if is_full { "My games are full" } else { "Keep in my games" });
        if (keep.enabled(can_keep).show(ui).clicked() || is_entered) && can_keep {
            if name.is_empty() {
                Field::focus(ui, field);
            } else {
                cx.record([Change::new_game(name, cx.position)]);
            }
        }
        return;
    };

    let is_changed = kept.text != cx.position.to_string();
    let keep = Button::new(if is_changed { "Keep the changes" } else { "✓ In my games" });
    let keep = keep.enabled(is_changed && is_sound).show(ui);
    let warning = format!(
        "This replaces the game that you kept as “{name}”. To keep both, change the name first."
    );
    // A shared game is not replaced, so there is nothing to ask.
    let is_sure =
        if kept.is_shared() { keep.clicked() } else { confirmed(&keep, &warning, "Replace it") };
    if is_sure {
        cx.record([kept.replacement(cx.position)]);
    }

    let whose = if kept.is_shared() { "for everyone at this device" } else { "from your games" };
    let warning = format!("This removes “{name}” {whose}. It cannot be undone.");
    if confirmed(&Button::icon(Icon::Bin, "Remove from my games").show(ui), &warning, "Remove it") {
        cx.record([kept.removal()]);
    }
}
